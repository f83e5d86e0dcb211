"""Rows of text cells, and reading them from delimited text."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from wearwhy.errors import InputError

_SEPARATORS = ",;\t|"
_ALIGNING = re.compile(r"(?<=\S) {2,}+(?=\S)")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad\u200e\u200f"))
_CONTROLS = re.compile(r"\x1b\[[\d;]*[A-Za-z]|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]")
# An apostrophe keeps a spreadsheet from running a formula; exports add one, and imports take it off.
# Where the separator is a semicolon or a tab, a cell begins after each of those, and after a line break.
_CELL_START, _FORMULA = r'((?:^|[;\t\r\n])[ "]*)', r"(?='*[=+\-@])"
_UNGUARDED, _GUARDED = re.compile(_CELL_START + _FORMULA), re.compile(f"{_CELL_START}'{_FORMULA}")


class GridLine(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Grid(NamedTuple):
    name: str  # of the sheet, in a workbook of several
    lines: list[GridLine]  # without blank ones
    separator: str = ""  # of delimited text
    keyed: bool = False  # the first line is a header for certain
    headings: tuple[str, ...] = ()  # that it is under, outermost first
    text: str = ""  # what delimited text was before it was split, in case it is no table


class Budget:
    """Stops a reader as soon as a file is too long, before it has all been laid out in memory."""

    def __init__(self, file_name: str, max_rows: int, max_cells: int) -> None:
        self.file_name, self.max_rows, self.max_cells = file_name, max_rows, max_cells
        self._rows, self._cells = max_rows + max_rows // 4, max_cells  # Headings and totals take rows too.

    def afresh(self) -> "Budget":
        return Budget(self.file_name, self.max_rows, self.max_cells)

    def spend(self, cells: int) -> None:
        self._rows, self._cells = self._rows - 1, self._cells - cells
        if self._rows < 0 or cells > self.max_rows:
            raise InputError(f"{self.file_name} has more than the limit of {self.max_rows:,} rows.")
        if self._cells < 0:
            raise InputError(f"{self.file_name} has more than the limit of {self.max_cells:,} cells.")


def clean(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    elif isinstance(value, datetime):
        value = value.date()
    text = "" if value is None else str(value)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE)).encode(errors="replace").decode()
    text = "\n".join(filter(None, (" ".join(line.split()) for line in _CONTROLS.sub("", text).splitlines())))
    return _GUARDED.sub(r"\1", text) if "'" in text else text


def guarded(cell: str) -> str:
    return _UNGUARDED.sub(r"\1'", cell)


def lines_of(rows: Iterable[tuple[int, Sequence[object]]], budget: Budget) -> list[GridLine]:
    lines = []
    for number, row in rows:
        if row.count("") < len(row):
            budget.spend(len(row))
            if any(cells := [clean(cell) if cell != "" else "" for cell in row]):
                lines.append(GridLine(number, cells))
    return lines


def delimited(text: str, budget: Budget) -> Grid:
    hint = re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE)
    if hint:
        text = "\n" + text[hint.end() :]
    separator = hint[1] if hint and hint[1] in _SEPARATORS else _separator(text)
    if _is_aligned_with_spaces(text[:5000]):
        text, separator = _ALIGNING.sub("\t", re.sub(r"(?m)^[-= ]+$", "", text)), "\t"
    lines = lines_of(enumerate(_rows(text, separator, budget.file_name), 1), budget)
    if separator == "|":
        lines = [line for line in lines if not all(re.fullmatch(r"[:-]*", cell) for cell in line.cells)]
    return Grid("", lines, separator, text=text)


def _is_aligned_with_spaces(sample: str) -> bool:
    lines = [line for line in sample.split("\n") if line.strip()]
    aligned = sum(bool(_ALIGNING.search(line)) for line in lines)
    return aligned > max(2, 0.6 * len(lines)) and not re.search(
        r"[\t|]|[,;] {2}| [,;]|^ *[-*•] {2}", sample, re.MULTILINE
    )


def _rows(text: str, separator: str, file_name: str) -> Iterator[list[str]]:
    """A quote left open would swallow the rows after it, so a row of several lines must be well formed."""
    lines, start = io.StringIO(text + "\n\n").readlines(), 0
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for row in rows:
            if rows.line_num > start + 1:
                next(csv.reader(lines[start : rows.line_num], rows.dialect, strict=True))
            start = rows.line_num
            yield row
    except csv.Error:
        fault = 'opens a quote (") that is not closed' if '"' in lines[start] else "is too long"
        raise InputError(f"Line {start + 1} of {file_name} {fault}; correct it and try again.") from None


def _separator(text: str) -> str:
    """The one that splits the most rows to one width. More columns are less likely to be chance."""

    def merit(separator: str) -> float:
        rows = csv.reader(io.StringIO(text[:5000]), delimiter=separator, skipinitialspace=True)
        widths = Counter(len(row) for row in rows if row)
        return max((count * (1 - 1 / width) for width, count in widths.items()), default=0)

    return max(_SEPARATORS, key=merit)
