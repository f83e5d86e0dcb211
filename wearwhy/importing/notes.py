"""Closets that are kept as a note or a message: lists under headings, with sentences in between."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from wearwhy.clothes.colors import COLORS
from wearwhy.clothes.garment import Status
from wearwhy.clothes.kinds import TERMS, find_term
from wearwhy.importing.closet_columns import SCHEMA
from wearwhy.importing.columns import Record, Report
from wearwhy.importing.grids import Grid, GridLine
from wearwhy.importing.headings import (
    is_another_thing,
    is_label,
    is_plural_kind,
    is_sentence,
    is_shelf,
    is_total,
)
from wearwhy.importing.note_lines import BULLET, NoteLine, note_lines
from wearwhy.importing.piece_names import names_in_a_list, names_in_a_sentence
from wearwhy.importing.statuses import heading_status, phrases
from wearwhy.text import key_of

_DETAILS, _SIGN_OFFS = phrases("details"), phrases("sign_offs")
_LABELLED = re.compile(r"([^:]{1,40}):(?: (.*)|([^\d/].*))")
_CHATTER = re.compile(r"(?i)^(?:(?:ok|okay|so|oh|and|also|then|now|right),? )+")
_TICK_MEANS_OWNED = re.compile(
    r"(?:tick|check|cross|\[x]|[✓✔✅☑])\w*[^.\n]{0,20}\b(?:own|have|got|bought)", re.IGNORECASE
)
_A_LIST_TO_FILL = re.compile(r"checklist|essentials|staples|template", re.IGNORECASE)


def is_list_like(grid: Grid) -> bool:
    """Whether text is set out with bullets or as Markdown, so that its commas and tabs part no columns."""
    lines = [line for line in grid.text[:20_000].split("\n") if line.strip()]
    below_comments = next((line for line in grid.lines if not line.filled[0].startswith("#")), None)
    if below_comments and sum(map(SCHEMA.is_plainly_a_header, below_comments.cells)) > 1:
        lines = list(dropwhile(lambda line: line.startswith("#"), lines))
    marked = sum(
        bool(BULLET.match(line) or re.match(r"#+ |\[?\d+[/.]\d+[/.]\d+, \d+:", line)) for line in lines
    )
    piped = sum("|" in line for line in lines)
    return marked > 0.3 * len(lines) or (
        0 < piped < len(lines) and bool(re.search(r"(?m)^\|? ?:?--+:? ?\|", grid.text))
    )


def parts_of_note(grid: Grid, report: Report) -> Iterator[Record | Grid]:
    """Its records, and any tables that it holds."""
    return _Note(grid, report).parts()


def _is_piece(text: str) -> bool:
    return find_term(text[:200]) is not None and not is_shelf(text) and not is_sentence(text)


def _details(text: str) -> dict[str, str]:
    """From "Colour: white | Size: M". Empty unless the line opens with such a key."""
    found = {}
    for part in re.split(r" \| |; |, (?=\w+:)", text):
        key, colon, value = part.partition(":")
        field = SCHEMA.field_of(key) if colon and len(key) < 25 else ""
        if not (value.strip() and (field or key_of(key) in _DETAILS)):
            break
        if (
            field != "notes"
            and (heading_status(key) or is_label(key) or field == "name")
            and _is_piece(value)
            and key_of(key) != "name"
        ):
            break
        found[field or "unused"] = value.strip(" \"'")
    return found


class _Note:
    def __init__(self, grid: Grid, report: Report) -> None:
        self._grid, self._report, self._lines = grid, report, note_lines(grid)
        self._headings: list[tuple[str, int, str]] = []  # each one's style, indent and text
        self._found: list[Record | Grid] = []
        self._last: tuple[NoteLine, Record] | None = None
        pieces = [line for line in self._lines[:400] if _is_piece(line.text) and not line.style]
        self._is_prose = len(pieces) < 3
        self._bullets = sum(line.bulleted for line in pieces) > 0.7 * len(pieces) > 0
        self._shouting = sum(line.text.isupper() for line in pieces) > len(pieces) / 2
        self._paragraphs = 1 < sum(line.after_a_gap for line in self._lines) < 0.45 * len(self._lines)
        ticks = {line.ticked for line in self._lines} - {None}
        opening = " ".join(line.text for line in self._lines[:6])
        self._ticks_own = len(ticks) > 1 and bool(_TICK_MEANS_OWNED.search(grid.text[:2000]))
        self._ticks_may_own = len(ticks) > 1 and bool(_A_LIST_TO_FILL.search(opening))

    def parts(self) -> Iterator[Record | Grid]:
        before = None
        for line, after in zip(self._lines, [*self._lines[1:], None], strict=False):
            signed = before and key_of(before.text) in _SIGN_OFFS and len(line.text.split()) < 3
            if signed:
                self._skip(line, "a signature")
            else:
                self._read(line, after)
            before = line
        return iter(self._found)

    @property
    def _above(self) -> tuple[str, ...]:
        return (*self._grid.headings, *(text for _, _, text in self._headings))

    def _skip(self, line: NoteLine, what: str) -> None:
        self._report.skip(line.number, f"“{line.text[:60]}” is {what}", self._grid.name)

    def _read(self, line: NoteLine, after: NoteLine | None) -> None:
        while (
            self._headings
            and self._headings[-1][0].startswith("nest")
            and line.indent <= self._headings[-1][1]
        ):
            self._headings.pop()
        if line.cells is not None:
            self._add_row(line)
        elif (details := _details(line.text)) and (self._last or "name" in details):
            self._add_details(line, details)
        elif self._last and re.search(r"(?i)\bqty\b", line.text) and not find_term(line.text[:200]):
            self._skip(line, "a size and a price")
        elif self._last and line.indent > self._last[0].indent + 1 and self._describes(line):
            self._last[1].values.setdefault("notes", []).append(line.text)
        elif style := self._heading_style(line, after):
            self._open(line, style)
        elif is_total(line.text):
            self._skip(line, "a total or a note")
        else:
            self._add_pieces(line)

    def _describes(self, line: NoteLine) -> bool:
        term = find_term(line.text[:200])
        return term is None or term.weak or is_sentence(line.text)

    def _add_row(self, line: NoteLine) -> None:
        table = self._found[-1] if self._found else None
        if not isinstance(table, Grid) or line.after_a_gap or table.headings != self._above:
            self._found.append(table := Grid(self._grid.name, [], "|", headings=self._above))
        if any(line.cells or ()):
            table.lines.append(GridLine(line.number, line.cells or []))

    def _add_details(self, line: NoteLine, details: dict[str, str]) -> None:
        if "name" in details:
            self._add(line, details.pop("name"))
        if quantity := re.match(r"(\d+) +\W?\d", details.get("quantity", "")):
            details["quantity"] = quantity[1]
        for field, value in details.items() if self._last else ():
            self._last[1].values.setdefault(field, []).append(value.strip("[]"))  # type: ignore[index]

    def _heading_style(self, line: NoteLine, after: NoteLine | None) -> str:
        text, term = line.text, find_term(line.text[:200])
        over_details = after is not None and bool(_details(after.text)) and "name" not in _details(after.text)
        if over_details and term and not is_label(text):
            return ""
        if line.style:
            over_prose = after is None or after.style == line.style or is_sentence(after.text)
            piece = _is_piece(text) and over_prose and not (is_plural_kind(text) or is_label(text))
            return "" if piece else line.style
        if after is None or line.spoken or _LABELLED.fullmatch(text) or is_total(text):
            return ""
        nests = after.indent > line.indent + 1 and (line.bulleted or not after.bulleted)
        generic = (
            is_shelf(text) or is_another_thing(text) or is_label(text) or is_plural_kind(text) or not term
        )
        if nests and generic and not is_sentence(text):
            return f"nest {line.indent}"
        if line.bulleted:
            return "bullet" if is_shelf(text) and is_label(text) else ""
        shouted = text.isupper() and not self._shouting and (generic or len(text) > 8)
        over_a_list = (
            after.bulleted and (self._bullets or line.after_a_gap) and generic and len(text.split()) < 9
        )
        opens = line.after_a_gap and not after.after_a_gap and self._paragraphs
        over_its_kind = opens and is_plural_kind(text) and self._shares_a_slot(text, after.text)
        unknown = opens and not term and _is_piece(after.text) and not is_sentence(text)
        labelled = is_label(text) and (is_shelf(text) or not is_sentence(text) or bool(heading_status(text)))
        title = line is self._lines[0] and after.after_a_gap and not term and not self._is_prose
        title = title or (line is self._lines[0] and after.bulleted and self._bullets)
        if (
            title
            or labelled
            or over_a_list
            or over_its_kind
            or unknown
            or (shouted and generic and len(text) > 4)
        ):
            return "capitals" if shouted else "plain"
        return ""

    @staticmethod
    def _shares_a_slot(kind: str, name: str) -> bool:
        own, other = find_term(kind), find_term(name[:200])
        return bool(own and (other is None or other.garment.slot is own.garment.slot))

    def _open(self, line: NoteLine, style: str) -> None:
        """A heading ends the last one in its style, and all that came since. A category in plain text does
        not end the wishlist that it is in."""
        styles = [own for own, _, _ in self._headings]
        ends = [
            at
            for at, own in enumerate(styles)
            if own == style or (style[0] == "#" and not style.startswith(own))
        ]
        at = ends[0] if ends else len(styles)
        inside = ends and self._last is None and is_shelf(line.text) and not is_shelf(self._headings[-1][2])
        if inside and style[0] != "#":
            self._headings[-1] = (f"outer {style}", *self._headings[-1][1:])
            at = len(styles)
        elif not is_shelf(line.text) and f"outer {style}" in styles:
            at = styles.index(f"outer {style}")
        self._headings[at:], self._last = [(style, line.indent, line.text)], None
        self._skip(line, "a heading")

    def _add_pieces(self, line: NoteLine) -> None:
        text, label = line.text.rstrip(":"), ""
        key, dash, rest = text.partition(" - ")
        text = f"{key}: {rest}" if dash and is_shelf(key) else text
        if labelled := _LABELLED.fullmatch(text):
            key, rest = _CHATTER.sub("", labelled[1]), labelled[2] or labelled[3] or ""
            colours = [part.strip() for part in re.split(r",|\band\b", rest)]
            if key_of(key) in TERMS and all(key_of(colour) in COLORS for colour in colours):
                text = ", ".join(f"{colour} {key}" for colour in colours)
            elif not find_term(key) or is_shelf(key) or is_plural_kind(key):
                term = find_term(rest[:200])
                if not (
                    is_shelf(key)
                    or is_plural_kind(key)
                    or (term and (is_label(key) or not (term.weak and self._bullets)))
                ):
                    return self._skip(line, "a remark")
                text, label = rest, key
        if is_sentence(text) or (". " in text and len(text) > 120):
            found = list(names_in_a_sentence(text, every=self._is_prose or line.bulleted or line.spoken))
            for name, status in found:
                self._add(line, name, (label, status), "Taken from a sentence")
            return None if found else self._skip(line, "a remark")
        aside = (
            not line.bulleted
            and (self._bullets or line.spoken or not self._found)
            and not find_term(text[:200])
        )
        if aside and not label and (self._bullets or line.spoken or re.search(r"\d{4}|\d:\d", text)):
            return self._skip(line, "a remark")
        for name in names_in_a_list(text, certain=bool(label) or line.spoken):
            self._add(line, name, (label,))
        return None

    def _add(self, line: NoteLine, name: str, under: tuple[str, ...] = (), doubt: str = "") -> None:
        values, headings = {"name": [name], "whole": []}, (*self._above, *filter(None, under))
        wished = any(heading_status(heading) is Status.WISHLIST for heading in headings)
        if line.ticked and wished:
            values["status"], doubt = ["bought"], "Ticked on a wishlist, so read as bought"
        elif line.ticked is False and (self._ticks_own or self._ticks_may_own):
            values["status"], doubt = (
                ["wishlist"],
                "" if self._ticks_own else "Not ticked, so read as not owned",
            )
        self._found.append(record := Record(line.number, values, headings, self._grid.name, doubt))
        self._last = line, record
