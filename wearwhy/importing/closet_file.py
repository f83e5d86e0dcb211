"""Reads whatever closet file a person has. Every row is imported, or listed with a reason."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice

from wearwhy.clothes.items import Item, doubt_about, read_garment
from wearwhy.errors import InputError
from wearwhy.importing.cells import day_comes_first
from wearwhy.importing.closet_columns import SCHEMA
from wearwhy.importing.columns import Report
from wearwhy.importing.file_limits import OWN_LIMITS, check_count
from wearwhy.importing.files import File
from wearwhy.importing.formats import read_grids
from wearwhy.importing.headings import is_aside
from wearwhy.importing.rows import Row, RowReader
from wearwhy.importing.tables import records_in
from wearwhy.text import key_of

MAX_PIECES = OWN_LIMITS.pieces


@dataclass(frozen=True)
class ClosetFile:
    rows: list[Row]
    report: Report

    @property
    def items(self) -> list[Item]:
        return [row.item for row in self.rows]


def fingerprint(item: Item) -> str:
    """The same for the same piece, whichever file or row it came from."""
    text = "\n".join(part.casefold() for part in (item.name, item.type, item.color))
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def read_closet(file: File, today: date) -> ClosetFile:
    report, most = Report(), file.limits.pieces
    found = (record for grid in read_grids(file, SCHEMA, most, report) for record in records_in(grid, report))
    records = list(islice(found, most + 1))
    check_count(file.name, len(records), most, "pieces")
    if report.nameless and not records:
        raise InputError(
            f"{file.name} has no column of names; its first row is: {report.nameless[0]}. "
            "Call one column “name”."
        )
    report.notes += [f"A table with no column of names was not read: {row}." for row in report.nameless[:5]]
    reader = RowReader(today, day_comes_first(record.first("last_worn") for record in records), report)
    rows = list(islice((row for record in records for row in reader.rows(record)), most + 1))
    check_count(file.name, len(rows), most, "pieces")
    for sift in (
        _on_sheets_of_their_own,
        _outside_asides,
        _less_outfits,
        _clothes_among_other_things,
        _less_returns,
    ):
        rows = list(sift(rows, report))
    report.skipped.sort()
    return ClosetFile(
        [row._replace(doubt=row.doubt or doubt_about(row.item)) for row in _with_ids(rows, report)], report
    )


def _is_known(row: Row) -> bool:
    return bool(read_garment(row.item.name, row.item.type).kind or read_garment(row.item.tags).kind)


def _skip(row: Row, why: str, report: Report) -> None:
    report.skip(row.record.row, f"“{row.item.name[:60]}” {why}", row.record.sheet)


def _outside_asides(rows: list[Row], report: Report) -> Iterator[Row]:
    """A title that is over everything is no aside, and nor is the only list that there is."""
    shared = set.intersection(*(set(row.record.headings) for row in rows)) if rows else set()
    asides = {heading for row in rows for heading in row.record.headings} - shared
    asides = set(filter(is_aside, asides))
    if not any(
        asides.isdisjoint(row.record.headings) and row.item.status.owned and _is_known(row) for row in rows
    ):
        asides = set()
    for row in rows:
        if under := [heading for heading in row.record.headings if heading in asides]:
            _skip(row, f"is under “{under[0][:40]}”, which is not a list of pieces", report)
        else:
            yield row


def _on_sheets_of_their_own(rows: list[Row], report: Report) -> Iterator[Row]:
    """Drops a sheet that names no clothes, that lists categories, or that repeats another."""
    sheets: dict[str, list[Row]] = {}
    for row in rows:
        sheets.setdefault(row.record.sheet, []).append(row)
    named = any(row.record.first("name") and _is_known(row) for row in rows)
    seen: set[tuple[str, str]] = set()
    for own in sheets.values():
        keys = [(key_of(row.item.name), key_of(row.item.color)) for row in own]
        repeats = (
            len(own) > 2
            and sum(key in seen for key in keys) >= 0.8 * len(own)
            and all(r.item.status.owned for r in own)
        )
        look_up = named and not any("name" in row.record.values for row in own)
        if len(sheets) > 1 and (repeats or look_up or not any(map(_is_known, own))):
            report.notes.append(f"The sheet {own[0].record.sheet} adds no clothes, so it was not read.")
            continue
        if not is_aside(own[0].record.sheet):
            seen |= {*keys, *((name, "") for name, _ in keys)}
        yield from sorted(own, key=lambda row: row.record.row)


def _less_outfits(rows: list[Row], report: Report) -> Iterator[Row]:
    names = {key_of(row.item.name) for row in rows}
    for row in rows:
        parts = row.item.name.split("+")
        if len(parts) > 1 and sum(key_of(part) in names for part in parts) > len(parts) / 2:
            _skip(row, "is an outfit of pieces that are listed already", report)
        else:
            yield row


def _clothes_among_other_things(rows: list[Row], report: Report) -> Iterator[Row]:
    """In an order history or a household list, what is not recognised is most likely not clothing."""
    others = sum(reason.endswith("is not clothing") for _, reason in report.skipped)
    with_clothes = {row.record.headings for row in rows if _is_known(row)}
    for row in rows:
        mixed = others > 1 or "order" in row.record.values
        apart = with_clothes and row.record.headings not in with_clothes
        if (mixed or apart) and not _is_known(row):
            _skip(row, "is not recognised as clothing", report)
        else:
            yield row


def _less_returns(rows: list[Row], report: Report) -> Iterator[Row]:
    """A return may be a row of its own, beside the row of its order. Of two sizes, one may be kept."""

    def order(row: Row) -> tuple[str, ...]:
        return row.record.first("order"), row.item.name, row.item.color, row.record.first("size")

    returned = Counter(order(row) for row in rows if row.record.first("order") and not row.item.status.owned)
    for row in rows:
        if row.item.status.owned and returned[order(row)] > 0:
            returned[order(row)] -= 1
            _skip(row, "was returned", report)
        else:
            yield row


def _with_ids(rows: list[Row], report: Report) -> Iterator[Row]:
    """Ids come from the file or from the piece's own words, so reordering rows changes none."""
    given = {row.item.id for row in rows}
    taken: set[str] = set()
    copies: Counter[str] = Counter()
    for row in rows:
        item, piece_id = row.item, row.item.id
        if piece_id in taken:
            report.notes.append(f"The id {piece_id} is used twice, so “{item.name}” was given another.")
        while not piece_id or piece_id in taken or (piece_id != item.id and piece_id in given):
            copies[base := fingerprint(item)] += 1
            piece_id = base if copies[base] == 1 else f"{base}-{copies[base]}"
        taken.add(piece_id)
        yield row._replace(item=replace(item, id=piece_id))
