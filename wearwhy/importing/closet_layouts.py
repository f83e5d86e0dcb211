"""Closet files that have no header of field names: plain lists, bare tables and a column per category."""

import re
from collections.abc import Callable, Iterator

from wearwhy.importing.columns import Column, Record, Report, record_of
from wearwhy.importing.grids import Grid
from wearwhy.language.colors import find_colors
from wearwhy.language.labels import read_formality, read_seasons, read_slot
from wearwhy.language.text import key_of, words_of
from wearwhy.language.vocabulary import MATERIALS, TERMS, find_term
from wearwhy.words import listed

_BULLET = re.compile(r"^(?:[-*•·▪◦–—☐☑✓]+|\[[ xX]?]|\d{1,4}[.)])\s+(?:\[[ xX]?]\s+)?|^[•·▪◦]")
_SHELVES = {
    "dresses",
    "skirts",
    "shirts",
    "jackets",
    "coats",
    "sweaters",
    "jumpers",
    "knitwear",
    "bags",
    "jewellery",
}
_SAMPLED = 200
# In order: the first field whose test most of a column's cells pass claims that column.
_LOOKS_LIKE: dict[str, Callable[[str], object]] = {
    "type": lambda cell: read_slot(cell) or key_of(cell) in TERMS,
    "name": find_term,
    "last_worn": lambda cell: re.fullmatch(r"\d{1,4}[./-]\d\d?[./-]\d{1,4}", cell),
    "price": lambda cell: re.search(r"[$€£₹¥]|^\d+[.,]\d\d$", cell),
    "color": find_colors,
    "season": lambda cell: read_seasons(cell) or words_of(cell)[:1] in (["all"], ["any"]),
    "formality": read_formality,
    "material": lambda cell: key_of(cell) in MATERIALS,
}


def is_shelf(text: str) -> bool:
    return read_slot(text) is not None or key_of(text) in _SHELVES


def headerless_records(grid: Grid, report: Report) -> Iterator[Record]:
    first = [cell for cell in grid.lines[0].cells if cell]
    if len(first) > 1 and all(map(is_shelf, first)) and len(set(map(read_slot, first))) > 1:
        return _column_per_category(grid)
    if sum(sum(map(bool, line.cells)) > 1 for line in grid.lines) >= max(2, 0.8 * len(grid.lines)):
        fields = _guess_fields(grid)
        if fields.count("name") == 1 or ("type" in fields and "name" not in fields):
            return _bare_table(grid, fields, report)
    return _plain_list(grid, report)


def _column_per_category(grid: Grid) -> Iterator[Record]:
    shelves = grid.lines[0].cells
    for number, cells in grid.lines[1:]:
        for at, name in enumerate(cells):
            if name:
                yield Record(number, {"name": [name], "group": shelves[at : at + 1]})


def _guess_fields(grid: Grid) -> list[str]:
    lines = grid.lines[:_SAMPLED]
    fields = []
    for at in range(max(len(line.cells) for line in lines)):
        cells = [line.cells[at] for line in lines if at < len(line.cells) and line.cells[at]]
        passed = (
            name
            for name, test in _LOOKS_LIKE.items()
            if sum(bool(test(c)) for c in cells) > 0.55 * len(cells)
        )
        unique_codes = (
            at == 0 and len(set(cells)) == len(cells) and all(re.fullmatch(r"\w*[-_]?\d+", c) for c in cells)
        )
        fields.append("id" if unique_codes else next(passed, "") if cells else "")
    return fields


def _bare_table(grid: Grid, fields: list[str], report: Report) -> Iterator[Record]:
    read_as = listed(f"column {at} as {field or 'notes'}" for at, field in enumerate(fields, 1))
    report.notes.append(f"No header was understood, so the cells decided: {read_as}.")
    columns = [Column(0, field or "notes") for field in fields]
    lines = grid.lines
    if not any(test(cell) for cell in lines[0].cells for test in _LOOKS_LIKE.values()):
        report.skip(
            lines[0].number, f"it looks like a header: {listed(filter(None, lines[0].cells))}", grid.name
        )
        lines = lines[1:]
    for number, cells in lines:
        yield record_of(number, columns + [Column(0, "notes")] * (len(cells) - len(columns)), cells)


def _plain_list(grid: Grid, report: Report) -> Iterator[Record]:
    shelf = ""
    for number, cells in grid.lines:
        text = _BULLET.sub("", f"{grid.separator.strip() or ','} ".join(filter(None, cells)))
        label, colon, rest = (part.strip("#*= ") for part in text.partition(":"))
        marked = (colon and not rest) or text.startswith("# ") or text.startswith("##")
        if marked or (is_shelf(label) and (colon or label.lower().endswith(("s", "wear")))):
            shelf, text = label, rest
            if not rest:
                report.skip(number, f"“{label}” is a heading", grid.name)
                continue
        yield Record(number, {"name": [text], "group": [shelf], "listed": ["yes"]})
