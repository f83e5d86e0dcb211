"""Reads whatever closet file a person has. Every row is imported, or listed with a reason."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import TypeVar

from wearwhy.core.garment import Status
from wearwhy.errors import InputError
from wearwhy.importing.cells import day_comes_first, read_count, read_date, read_price
from wearwhy.importing.closet_layouts import headerless_records, is_shelf
from wearwhy.importing.columns import Record, Report, Schema
from wearwhy.importing.files import File
from wearwhy.importing.grids import Grid, read_grids
from wearwhy.language.garments import MAX_NAME, Item, read_garment
from wearwhy.language.labels import read_formality, read_slot, split_labels
from wearwhy.language.text import key_of
from wearwhy.language.vocabulary import find_term
from wearwhy.words import capital

MAX_PIECES = 20_000
T = TypeVar("T")

_SCHEMA = Schema("closet", essential=("name", "type"))
_YES = {"1", "true", "yes", "y", "x", "si", "ja", "oui"}
_NO = {"0", "false", "no", "n", "nein", "non"}
_NOT_OWNED = re.compile(r"want|wish|to ?buy|not ?owned|ordered|considering|planned")
_STATUSES = {
    Status.NEVER: r"^never$|never ?suggest",
    Status.LENT: r"\blent\b|loaned|on loan",
    Status.LAUNDRY: r"laundry|\bwash\b|washing|dirty|cleaners?|unavailable",
    Status.ARCHIVED: r"archiv|sold|donated|retired|stor(?:ed|age)|lost|returned|inactive",
}
_STATUS_TAGS = ("laundry", "in laundry", "in the wash", "dirty", "archived", "archive", "never suggest")
_QUANTITY = re.compile(
    r"^(\d\d?) ?[x×] +|^([2-9]) (?:pairs? of |(?!piece|pocket|tone|inch|in\b|button|stripe|eye|way|"
    r"ply)(?=\D.*s$))| +\(?[x×] ?(\d\d?)\)?$"
)


@dataclass(frozen=True)
class ClosetFile:
    items: list[Item]
    report: Report


def fingerprint(item: Item) -> str:
    """The same for the same piece, whichever file or row it came from."""
    text = "\n".join(part.casefold() for part in (item.name, item.type, item.color))
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def read_closet(file: File, today: date) -> ClosetFile:
    report = Report()
    grids = read_grids(file, _SCHEMA.is_header, MAX_PIECES)
    records = [record for grid in grids for record in _records(grid, file.name, report)]
    reader = _RowReader(today, day_comes_first(record.first("last_worn") for record in records), report)
    items = [item for record in records for item in reader.items(record)]
    if len(items) > MAX_PIECES:
        raise InputError(f"{file.name} has more than the limit of {MAX_PIECES:,} pieces.")
    report.skipped.sort()
    return ClosetFile(list(_with_ids(items, report)), report)


def _records(grid: Grid, file_name: str, report: Report) -> Iterator[Record]:
    header_at = _SCHEMA.header_at(grid)
    above = [cell for line in grid.lines[: header_at or 0] for cell in line.cells]
    if header_at is not None and sum(find_term(cell) is not None for cell in above) < 2:
        records = list(_SCHEMA.records(grid, header_at, report))
    elif (
        any(find_term(cell) for line in grid.lines[:200] for cell in line.cells)
        or len(grid.lines[0].cells) == 1
    ):
        lines = grid.lines[grid.keyed :]
        records = list(headerless_records(grid._replace(lines=lines), report)) if lines else []
        if grid.name and not any(
            find_term(record.first("name") or record.joined("type")) for record in records
        ):
            report.notes.append(f"The sheet {grid.name} names no clothes, so it was not read.")
            return
    elif grid.name:
        report.notes.append(f"The sheet {grid.name} has no name column, so it was not read.")
        return
    else:
        found = ", ".join(grid.lines[0].cells[:8])[:120]
        raise InputError(
            f"{file_name} has no column of names; its first row is: {found}. Call one column “name”."
        )
    for record in records:
        record.values.setdefault("group", [grid.name])
        yield record


class _RowReader:
    def __init__(self, today: date, day_first: bool | None, report: Report) -> None:
        self._today, self._day_first, self._report = today, day_first, report

    def items(self, record: Record) -> Iterator[Item]:
        category = record.joined("type")
        name = record.first("name") or _name_from_parts(record)
        quantity = self._read(record, "quantity", read_count)
        if reason := _reason_to_skip(record, name, quantity):
            self._report.skip(record.row, reason)
            return
        names = (
            _pieces_in(name, "listed" in record.values or bool(category))
            if not record.first("id")
            else [name.replace("\n", " ")]
        )
        formality = record.joined("formality")
        if formality and not read_formality(formality) and not record.first("tags"):
            record.values["tags"], formality = [formality], ""
        item = Item(
            id=record.first("id")[:MAX_NAME],
            name="",
            type=category,
            color=record.joined("color"),
            formality=formality,
            season=record.joined("season"),
            tags=record.joined("tags"),
            material=record.joined("material"),
            price=self._read(record, "price", read_price),
            worn_count=self._read(record, "worn_count", read_count) or 0,
            last_worn=self._read(
                record, "last_worn", lambda text: read_date(text, self._today, self._day_first)
            ),
            status=_status(record),
            set_name=record.first("set_name")[:MAX_NAME],
            notes="; ".join([*record.values.get("notes", ()), *record.values.get("name", ())[1:]]),
        )
        for name in names:
            if len(name) > MAX_NAME or any(len(text) > 2 * MAX_NAME for text in item.labels):
                self._report.skip(
                    record.row, f"“{name[:30]}…” has a name or label over {MAX_NAME} characters"
                )
            else:
                yield _shelved(_counted(replace(item, name=name), quantity), record.first("group"))

    def _read(self, record: Record, field: str, read: Callable[[str], T]) -> T | None:
        text = record.first(field)
        try:
            return read(text) if text else None
        except ValueError as error:
            label = field.replace("_", " ")
            self._report.notes.append(f"Row {record.row}: {label} “{text[:40]}” {error}. It was left blank.")
            return None


def _name_from_parts(record: Record) -> str:
    labels = [label for cell in record.values.get("type", ()) for label in split_labels(cell)]
    kind = max(
        reversed(labels), key=lambda label: (not read_slot(label), find_term(label) is not None), default=""
    )
    color = record.first("color")
    return capital(kind if color.startswith("#") else f"{color} {kind}".strip()) if kind else ""


def _reason_to_skip(record: Record, name: str, quantity: int | None) -> str:
    if not key_of(name):
        return "it has no name"
    if key_of(name) in ("total", "totals", "subtotal", "grandtotal", "sum"):
        return "it is a total"
    if _NOT_OWNED.search(record.first("status").lower()) or record.first("owned").lower() in _NO:
        return f"“{name[:60]}” is not owned ({record.first('status') or 'owned: no'})"
    return f"“{name[:60]}” has a quantity of 0" if quantity == 0 else ""


def _pieces_in(cell: str, comma_separated: bool) -> list[str]:
    """A cell holds several pieces only if its parts are garments: "shirt, linen" is one."""
    for separators, share, fewest in ((r"[;|\n]", 0.5, 2), (",", 1.0, 2 if comma_separated else 3)):
        parts = [part.strip() for part in re.split(separators, cell) if part.strip()]
        if len(parts) >= fewest:
            garments = sum(
                (term := find_term(part)) is not None and (share < 1 or not term.weak) for part in parts
            )
            if garments >= max(2, share * len(parts)):
                return parts
    return [cell.replace("\n", " ")]


def _counted(item: Item, quantity: int | None) -> Item:
    """Several of one piece are a single choice, so they are one piece with a note."""
    if match := _QUANTITY.search(item.name):
        item, quantity = (
            replace(item, name=_QUANTITY.sub("", item.name)),
            int(next(filter(None, match.groups()))),
        )
    if not quantity or quantity == 1:
        return item
    return replace(item, notes="; ".join(filter(None, (f"{quantity} owned", item.notes))))


def _shelved(item: Item, shelf: str) -> Item:
    """A heading or group settles only what the piece's own words leave open."""
    if item.type or not is_shelf(shelf) or read_garment(item.name).kind:
        return item
    return replace(item, type=shelf)


def _status(record: Record) -> Status:
    if record.first("archived").lower() in _YES:
        return Status.ARCHIVED
    if record.first("laundry").lower() in _YES or record.first("available").lower() in _NO:
        return Status.LAUNDRY
    tags = [tag for tag in split_labels(record.joined("tags").lower()) if tag in _STATUS_TAGS]
    words = record.first("status").lower() or " ".join(tags)
    return next((status for status, pattern in _STATUSES.items() if re.search(pattern, words)), Status.READY)


def _with_ids(items: list[Item], report: Report) -> Iterator[Item]:
    """Ids come from the file or from the piece's own words, so reordering rows changes none."""
    given = {item.id for item in items}
    taken: set[str] = set()
    copies: Counter[str] = Counter()
    for item in items:
        piece_id = item.id
        if piece_id in taken:
            report.notes.append(f"The id {piece_id} is used twice, so “{item.name}” was given another.")
        while not piece_id or piece_id in taken or (piece_id != item.id and piece_id in given):
            copies[base := fingerprint(item)] += 1
            piece_id = base if copies[base] == 1 else f"{base}-{copies[base]}"
        taken.add(piece_id)
        yield replace(item, id=piece_id)
