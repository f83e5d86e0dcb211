"""A note's lines without their dress: bullets, tick boxes, Markdown, and a chat's times and names."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from wearwhy.clothes.kinds import find_term
from wearwhy.importing.grids import Grid, clean
from wearwhy.importing.headings import without_pictures
from wearwhy.importing.statuses import ticked

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

BULLET = re.compile(r"\s*(?:(?:[-*+–—>]+|\d{1,4}[.)]|[a-z]\))\s+|[•·▪◦●○‣■→]\s*|-(?=[^\W\d]))")
_TICK = re.compile(r"(\[ ?]|☐|⬜|□)\s*|(\[[xX]]|☑|☒|✓|✔|✅)\ufe0f?\s*")
_CHAT = re.compile(
    r"\[?\d{1,4}[./-]\d\d?[./-]\d{2,4},? \d\d?:\d\d(?::\d\d)?(?:\s?[APap][Mm])?(?:] | - )(?:[^:]{1,40}: )?"
    r"|[^,\[]{1,40}, \[[\d./]{6,10} \d\d?:\d\d(?: [AP]M)?]"
)
_MARKED_HEADING = re.compile(
    r"(#{1,6}) ?([^#\d].*|(?<= )\d.*)|([-=*]{2,}|~{3,}) ?([^*~=].*?) ?\3:?|\[([^]]{2,30})]"
)
_RULE = re.compile(r"([-=_*~])\1{2,}")
_WIKI_LINK = re.compile(r"(!?)\[\[(?:[^]|]*[|/])?([^]|]*)]]")
_MARKUP = re.compile(r"[*_`<\[\\&]")
_TABLE_RULE = re.compile(r"\|? ?:?-+:? ?(?:\| ?:?-+:? ?)+\|?|\| ?:?-+:? ?\|")


class NoteLine(NamedTuple):
    number: int
    text: str
    indent: int = 0
    bulleted: bool = False
    ticked: bool | None = None
    style: str = ""  # of a line that is set out as a heading
    after_a_gap: bool = False
    spoken: bool = False  # a message in a chat
    cells: list[str] | None = None  # of a row of a table


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt()


def plain(text: str) -> str:
    """A link leaves its words. Striking out stays, as it says that a piece has gone."""
    if _MARKUP.search(text) and len(text) < 2000:
        text = _WIKI_LINK.sub(lambda link: "" if link[1] else link[2], text)
        parts = _markdown().parseInline(text)[0].children or []
        text = "".join(part.content for part in parts if part.type in ("text", "code_inline"))
    return clean(re.sub(r"\(?https?://\S+", "", text))


def _raw_lines(grid: Grid) -> Iterator[tuple[int, str]]:
    if not grid.text:
        yield from (
            (line.number, ", ".join(cell for cell in line.filled if ticked(cell) is None).replace("\n", "; "))
            for line in grid.lines
        )
        return
    lines, hidden = grid.text.split("\n"), False
    front_matter = lines[0].strip() == "---" and "---" in lines[1:40] and ":" in lines[1]
    start = lines.index("---", 1) + 1 if front_matter else 0
    for number, line in enumerate(lines[start:], start + 1):
        if line.startswith("```"):
            hidden = not hidden and line.strip("` ") not in (
                "",
                "csv",
                "text",
                "txt",
                "md",
                "markdown",
                "yaml",
            )
        elif not hidden and line.strip(" \t,;") and (line[0] != ">" or find_term(line[:200])):
            line = line.rstrip(",;\t ") if line.endswith((",,", ";", "\t")) else line
            quoted = len(line) > 1 and line[0] == line[-1] == '"' and line.count('"') == 2
            yield number, line[1:-1] if quoted else line


def note_lines(grid: Grid) -> list[NoteLine]:
    lines: list[NoteLine] = []
    last = 0
    for number, raw in _raw_lines(grid):
        gap, last, text = number > last + 1 or not lines, number, raw.strip()
        if _TABLE_RULE.fullmatch(text) and lines and not gap:
            lines[-1] = lines[-1]._replace(cells=lines[-1].cells or _cells(lines[-1].text))
        elif "|" in text and (text.startswith("|") or (lines and lines[-1].cells and not gap)):
            lines.append(NoteLine(number, text, after_a_gap=gap, cells=_cells(text)))
        elif _RULE.fullmatch(text):
            if lines and not gap and not lines[-1].bulleted and (len(lines) < 2 or lines[-1].after_a_gap):
                lines[-1] = lines[-1]._replace(style=f"underlined {text[0]}")
        elif (line := _line(number, raw, gap)).text:
            lines.append(line)
    return lines


def _cells(row: str) -> list[str]:
    return [
        plain(cell)
        for cell in re.split(r"(?<!\\)\|", row.strip("|") if row[0] != "|" else row[1:].removesuffix("|"))
    ]


def _line(number: int, raw: str, gap: bool) -> NoteLine:
    wide = raw.expandtabs(4)
    indent, spoken = len(wide) - len(wide.lstrip()), _CHAT.match(text := clean(raw))
    text = text[spoken.end() :] if spoken else text
    if marked := _MARKED_HEADING.fullmatch(text):
        words, style = marked[2] or marked[4] or marked[5], marked[1] or marked[3] or "[]"
        return NoteLine(number, plain(words), style=style, after_a_gap=gap)
    bullet = BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    tick = _TICK.match(text)
    text = plain(text[tick.end() :] if tick else text)
    bare = without_pictures(text)
    style = ":" if bare.endswith(":") else ""
    return NoteLine(
        number, bare, indent, bool(bullet or tick), tick and bool(tick[2]), style, gap, bool(spoken)
    )
