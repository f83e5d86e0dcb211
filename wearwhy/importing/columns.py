"""Matches a grid's header, in whatever words, to the fields that a reader wants."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from wearwhy.importing.grids import Grid, GridLine
from wearwhy.importing.statuses import ticked
from wearwhy.resources import read_toml
from wearwhy.text import respelled, words_of
from wearwhy.wording import listed

_COLUMNS = read_toml("columns.toml")
TITLE_ROWS = 15
_WIDEST = 200
BLANKS = {"n/a", "na", "null", "none", "nan", "-", "--", "—", "?", "unknown", "#n/a", "[]"}


class Skipped(NamedTuple):
    row: int
    reason: str


@dataclass
class Report:
    """All that a reader did not simply take."""

    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    nameless: list[str] = field(default_factory=list)  # the first row of each table that has no names

    def skip(self, row: int, reason: str, sheet: str = "") -> None:
        self.skipped.append(Skipped(row, f"{reason} (sheet {sheet})" if sheet else reason))

    @property
    def warnings(self) -> list[str]:
        return [*(f"Row {row} was skipped: {reason}." for row, reason in self.skipped), *self.notes]


class Record(NamedTuple):
    row: int
    values: dict[str, list[str]]  # each field that it has a column for: its cells, the leading one first
    headings: tuple[str, ...] = ()  # outermost first
    sheet: str = ""
    doubt: str = ""

    def first(self, name: str) -> str:
        return next(iter(self.values.get(name, ())), "")

    def joined(self, name: str) -> str:
        """Every cell of a field as one list, without the brackets and quotes of a list in a cell."""
        cells = self.values.get(name, ())
        plain = (
            re.sub(r"\s*[\"']?,\s*[\"']?", ", ", c[1:-1].strip("\"' ")) if re.fullmatch(r"\[.*]", c) else c
            for c in cells
        )
        return ", ".join(dict.fromkeys(cell.replace("\n", ", ") for cell in plain))


class Column(NamedTuple):
    rank: int
    field: str
    tick: str = ""  # what a tick in it means, as one under "Summer" does


class Schema:
    def __init__(self, section: str, essential: Sequence[str]) -> None:
        self.essential = set(essential)
        self._known = {
            # Categories run broad to narrow, so they keep the file's order.
            "".join(words_of(name)): Column(0 if field == "type" else rank, field)
            for field, names in _COLUMNS[section].items()
            for rank, name in enumerate(names)
        }
        self.column = lru_cache(maxsize=4096)(self._column)

    def _column(self, header: str) -> Column | None:
        if len(header) > 40:
            return None
        words = words_of(re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)|\[.*]|\b(?:USD|EUR|GBP)\b", " ", header))
        while words and "".join(words) not in self._known and words[0] in _COLUMNS["noise"]:
            words = words[1:]
        if header.endswith("?") and "".join(words) not in self._known:  # A form asks "What colour is it?"
            words = [word for word in words if word not in _COLUMNS["asking"]]
        key = "".join(words)
        return self._known.get(key) or self._known.get(respelled(key, list(self._known), shortest=6))

    def field_of(self, header: str) -> str:
        return column.field if (column := self.column(header)) else ""

    def is_plainly_a_header(self, cell: str) -> bool:
        """With no allowance for typos, which is quick enough for every cell of a file."""
        return cell.lower().replace(" ", "") in self._known

    def header_at(self, grid: Grid) -> int | None:
        """The line that names the most fields. Lines above it are titles."""

        def merit(line: GridLine) -> int:
            fields = {self.field_of(cell) for cell in line.filled[:_WIDEST]} - {""}
            enough = len(fields) > 1 or line is grid.lines[0] or len(line.filled) == 1
            return len(fields) if enough and fields & self.essential else 0

        top = grid.lines[: 1 if grid.keyed else TITLE_ROWS]
        best = max(top, key=merit)
        return top.index(best) if merit(best) else None


def records_under(
    header: list[str], columns: Sequence[Column | None], grid: Grid, report: Report
) -> Iterator[Record]:
    """The grid is the table's body."""
    used = {at for line in grid.lines for at, cell in enumerate(line.cells) if cell}
    unread = [cell or f"column {at + 1}" for at, cell in enumerate(header) if not columns[at] and at in used]
    if unread and (note := f"Columns not used: {listed(unread[:12])}.") not in report.notes:
        report.notes.append(note)
    for number, cells in grid.lines:
        if cells == header:
            report.skip(number, "it repeats the header", grid.name)
        elif len(header) == 1:
            yield record_of(number, columns, [f"{grid.separator} ".join(filter(None, cells))])
        elif any(cells[len(header) :]) and (last := columns[-1]) and last.field in ("notes", "tags"):
            rest = f"{grid.separator} ".join(filter(None, cells[len(header) - 1 :]))
            yield record_of(number, columns, [*cells[: len(header) - 1], rest])
        elif any(cells[len(header) :]):
            count = f"it has {len(cells)} cells where the header has {len(header)}"
            report.skip(number, f"{count}; put quotes round a cell that holds “{grid.separator}”", grid.name)
        else:
            yield record_of(number, columns, cells)


def record_of(number: int, columns: Sequence[Column | None], cells: Sequence[str]) -> Record:
    values: dict[str, list[str]] = {column.field: [] for column in columns if column}
    filled = [
        (column, at, cell)
        for at, (column, cell) in enumerate(zip(columns, cells, strict=False))
        if column and cell
    ]
    for column, _, cell in sorted(filled):
        if column.tick:
            values[column.field] += [column.tick] * bool(ticked(cell))
        elif cell.lower() not in BLANKS or column.field in ("name", "title", "id", "notes"):
            values[column.field].append(cell)
    return Record(number, values)
