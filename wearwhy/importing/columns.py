"""Matches a grid's header, in whatever words, to the fields that a reader wants."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wearwhy.importing.grids import Grid, Line
from wearwhy.language.text import respelled, words_of
from wearwhy.resources import read_toml
from wearwhy.words import listed

_COLUMNS = read_toml("columns.toml")
_TITLE_ROWS = 15
_BLANKS = {"n/a", "na", "null", "none", "nan", "-", "--", "—", "?", "unknown", "#n/a", "[]"}


class Skipped(NamedTuple):
    row: int
    reason: str


@dataclass
class Report:
    """All that a reader did not simply take."""

    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def skip(self, row: int, reason: str, sheet: str = "") -> None:
        self.skipped.append(Skipped(row, f"{reason} (sheet {sheet})" if sheet else reason))

    @property
    def warnings(self) -> list[str]:
        return [*(f"Row {row} was skipped: {reason}." for row, reason in self.skipped), *self.notes]


class Record(NamedTuple):
    row: int
    values: dict[str, list[str]]  # a field's cells, the leading column first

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


class Schema:
    def __init__(self, section: str, essential: Sequence[str]) -> None:
        self._essential = set(essential)
        self._known = {
            "".join(words_of(name)): Column(
                0 if field == "type" else rank, field
            )  # categories run broad to narrow
            for field, names in _COLUMNS[section].items()
            for rank, name in enumerate(names)
        }

    def column(self, header: str) -> Column | None:
        if len(header) > 40:
            return None
        words = words_of(re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)|\[.*]|\b(?:USD|EUR|GBP)\b", " ", header))
        while words and "".join(words) not in self._known and words[0] in _COLUMNS["noise"]:
            words = words[1:]
        key = "".join(words)
        return self._known.get(key) or self._known.get(respelled(key, list(self._known), shortest=6))

    def is_header(self, cell: str) -> bool:
        return self.column(cell) is not None

    def header_at(self, grid: Grid) -> int | None:
        """The line that names the most fields. Lines above it are titles."""

        def merit(line: Line) -> int:
            fields = {column.field for cell in line.cells if (column := self.column(cell))}
            enough = len(fields) > 1 or line is grid.lines[0] or sum(map(bool, line.cells)) == 1
            return len(fields) if enough and fields & self._essential else 0

        top = grid.lines[: 1 if grid.keyed else _TITLE_ROWS]
        best = max(top, key=merit)
        return top.index(best) if merit(best) else None

    def records(self, grid: Grid, header_at: int, report: Report) -> Iterator[Record]:
        header, body = grid.lines[header_at].cells, grid.lines[header_at + 1 :]
        columns = [self.column(cell) for cell in header]
        used = {at for line in body for at, cell in enumerate(line.cells) if cell}
        unread = [
            cell or f"column {at + 1}" for at, cell in enumerate(header) if not columns[at] and at in used
        ]
        if unread:
            report.notes.append(f"Columns not used: {listed(unread[:12])}.")
        if header_at:
            report.notes.append(
                f"Rows above the header on row {grid.lines[header_at].number} were read as a title."
            )
        for number, cells in body:
            if cells == header:
                report.skip(number, "it repeats the header", grid.name)
            elif len(header) == 1:
                yield record_of(number, columns, [f"{grid.separator} ".join(filter(None, cells))])
            elif any(cells[len(header) :]):
                count = f"it has {len(cells)} cells where the header has {len(header)}"
                report.skip(
                    number, f"{count}; put quotes round a cell that holds “{grid.separator}”", grid.name
                )
            else:
                yield record_of(number, columns, cells)


def record_of(number: int, columns: Sequence[Column | None], cells: Sequence[str]) -> Record:
    values: dict[str, list[str]] = {}
    filled = [
        (column, at, cell)
        for at, (column, cell) in enumerate(zip(columns, cells, strict=False))
        if column and cell
    ]
    for column, _, cell in sorted(filled):
        if cell.lower() not in _BLANKS or column.field in ("name", "title", "id", "notes"):
            values.setdefault(column.field, []).append(cell)
    return Record(number, values)
