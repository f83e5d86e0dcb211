"""What each column of a closet's table holds: by its header, and where that says nothing, by its cells."""

import re
from collections.abc import Callable

from wearwhy.clothes.colors import find_colors
from wearwhy.clothes.garment import Status
from wearwhy.clothes.kinds import MATERIALS, TERMS, find_term
from wearwhy.clothes.labels import read_formality, read_seasons
from wearwhy.importing.columns import BLANKS, Column, Schema
from wearwhy.importing.grids import GridLine
from wearwhy.importing.headings import is_another_thing, is_shelf, is_total
from wearwhy.importing.statuses import remarked_status, ticked
from wearwhy.text import key_of, words_of

SCHEMA = Schema("closet", essential=("name", "type"))
_SAMPLED = 200
_WIDEST = 200
# In order: the first field whose test most of a column's cells pass claims that column.
_LOOKS_LIKE: dict[str, Callable[[str], object]] = {
    "material": lambda cell: key_of(cell) in MATERIALS and key_of(cell) != "jeans",
    "type": lambda cell: is_shelf(cell) or key_of(cell) in TERMS,
    "name": lambda cell: find_term(cell[:200]),
    "last_worn": lambda cell: re.fullmatch(r"\d{1,4}[./-]\d\d?[./-]\d{1,4}", cell),
    "price": lambda cell: re.search(r"[$€£₹¥]|^\d+[.,]\d\d$", cell),
    "color": find_colors,
    "status": remarked_status,
    "season": lambda cell: read_seasons(cell) or words_of(cell)[:1] in (["all"], ["any"]),
    "formality": read_formality,
}
_TICKED: dict[str, Callable[[str], object]] = {
    "type": is_shelf,
    "season": read_seasons,
    "formality": read_formality,
}


def sample_of(lines: list[GridLine], at: int) -> list[str]:
    cells = (line.cells[at] for line in lines[:_SAMPLED] if at < len(line.cells))
    return [cell for cell in cells if cell and cell.lower() not in BLANKS]


def _share(test: Callable[[str], object], cells: list[str]) -> float:
    return sum(bool(test(cell)) for cell in cells) / (len(cells) or 1)


def garment_share(cells: list[str]) -> float:
    """Of names of pieces, and not of categories, cloths or remarks."""
    named = [cell for cell in cells if not is_total(cell)]
    return _share(
        lambda c: (
            len(c) < 400
            and find_term(c)
            and not is_shelf(c)
            and not is_another_thing(c)
            and not _LOOKS_LIKE["material"](c)
        ),
        named,
    )


def guessed_columns(lines: list[GridLine]) -> list[Column]:
    fields = []
    for at in range(min(_WIDEST, max(len(line.cells) for line in lines))):
        cells = sample_of(lines, at)
        passed = (name for name, test in _LOOKS_LIKE.items() if _share(test, cells) > 0.55)
        codes = (
            at == 0
            and len(set(cells)) == len(cells)
            and _share(re.compile(r"\w*[-_]?\d+").fullmatch, cells) == 1
        )
        fields.append("id" if codes else next(passed, "notes"))
    return [Column(0, field) for field in fields]


def columns_of(header: list[str], body: list[GridLine]) -> list[Column | None]:
    samples = [sample_of(body, at) for at in range(min(_WIDEST, len(header)))]
    columns = [_column(name, cells) for name, cells in zip(header, samples, strict=False)]
    fields = [column.field if column else "" for column in columns]
    shares = {
        at: garment_share(samples[at])
        for at, field in enumerate(fields)
        if field in ("name", "formality", "")
    }
    named = [at for at in shares if fields[at] == "name" and samples[at]]
    leading = min(named, key=lambda at: columns[at] or (), default=None)
    best = max(shares, key=lambda at: shares[at] * len(samples[at]), default=None)
    typed = any(field == "type" and garment_share(samples[at]) > 0.5 for at, field in enumerate(fields))
    if best is not None and shares[best] > 0.4 and len(samples[best]) >= 0.4 * min(len(body), _SAMPLED):
        poor = leading is not None and shares[leading] < shares[best] / 2 and columns[leading].rank > 0  # type: ignore[union-attr]
        if (
            poor
            or (leading is None and not typed)
            or (leading is not None and not shares[leading] and "type" not in fields)
        ):
            columns[best] = Column(-1, "name")
    return columns + [None] * (len(header) - len(columns))


def _column(header: str, cells: list[str]) -> Column | None:
    column, ticks = (
        SCHEMA.column(header),
        bool(cells) and all(ticked(c) is not None or c.isdigit() for c in cells),
    )
    if (
        column
        and column.field == "owned"
        and _share(lambda c: ticked(c) is not None or c.isdigit(), cells) < 0.5
    ):
        # "Bought" more often holds a date or a shop.
        return Column(0, "status") if _share(remarked_status, cells) > 0.5 else None
    if column and column.field in ("owned", "keep") and not cells:
        return None
    if (
        column
        and column.field == "owned"
        and _share(lambda cell: cell.isdigit() and int(cell[:9]) > 1900, cells) > 0.5
    ):
        return None
    if column and column.field == "keep" and not ticks:
        return Column(0, "status")
    if column and column.field == "worn_count" and cells and not any(map(str.isdigit, "".join(cells))):
        return None
    if column:
        return column
    if ticks and _share(lambda cell: ticked(cell) is not None, cells) == 1:
        return next((Column(1, field, header) for field, test in _TICKED.items() if test(header)), None)
    statuses = {remarked_status(cell) for cell in cells}
    if _share(remarked_status, cells) > 0.6 and statuses - {None, Status.READY}:
        return Column(1, "status")
    return Column(9, "remark") if statuses - {None, Status.READY} else None
