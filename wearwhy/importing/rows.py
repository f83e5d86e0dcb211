"""From one record of a closet file to its pieces."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple, TypeVar

from wearwhy.clothes.colors import COLORS
from wearwhy.clothes.garment import Slot, Status
from wearwhy.clothes.items import MAX_NAME, Item, read_garment
from wearwhy.clothes.kinds import find_term
from wearwhy.clothes.labels import read_formality, read_slot, split_labels
from wearwhy.importing.cells import read_count, read_date, read_price
from wearwhy.importing.columns import Record, Report
from wearwhy.importing.headings import (
    is_another_category,
    is_another_thing,
    is_label,
    is_sentence,
    is_shelf,
    is_total,
    shelf_type,
    without_pictures,
)
from wearwhy.importing.piece_names import names_in_a_list
from wearwhy.importing.statuses import (
    doubt_in_note,
    heading_status,
    is_only_intended,
    remarked_status,
    stated_status,
    ticked,
)
from wearwhy.text import key_of
from wearwhy.wording import capital

T = TypeVar("T")

_FLAGS = (Status.SOLD, Status.DONATED, Status.ARCHIVED, Status.WISHLIST, Status.LENT, Status.LAUNDRY)
_STATUS_FIELDS = {"status", "owned", "keep", "available", *_FLAGS}
_STATUS_TAGS = {
    **dict.fromkeys(("laundry", "in laundry", "in the wash", "dirty"), Status.LAUNDRY),
    **dict.fromkeys(("archived", "archive"), Status.ARCHIVED),
    **{status.value: status for status in (Status.WISHLIST, Status.SOLD, Status.DONATED, Status.LENT)},
    "never suggest": Status.NEVER,
}
_QUANTITY = re.compile(
    r"^(\d\d?) ?[x×] +"
    r"|^([1-9]|1[0-2]) (?:pairs? (?:of )?|"
    r"(?!(?i:piece|pocket|tone|inch|in\b|button|stripe|eye|hole|panel|way|ply|quarter))"
    r"(?=\D.*s$|[A-Z]\D))"
    r"| +\(?[x×] ?(\d\d?)\)?$| \((\d\d?)(?: pairs?| of them)?\)$"
)
_PRICE = re.compile(r"[ ,(–—-]+([$€£₹] ?\d[\d.,]*)\)?$")
_HASHTAG = re.compile(r" #([^\W\d][\w/-]*)")
_REMARK = re.compile(r"\s[-–—]+>?\s|\s?[(\[]|, |: ")
_FILE_NAME = re.compile(r"(?i)(.+)\.(?:jpe?g|png|webp|heic|ini|db)")
_STRUCK = re.compile(r"~~(.+?)~~.*")


class Row(NamedTuple):
    item: Item
    doubt: str
    given: frozenset[str]  # the fields that the file has a place for, even if it is blank
    record: Record


class RowReader:
    def __init__(self, today: date, day_first: bool | None, report: Report) -> None:
        self._today, self._day_first, self._report = today, day_first, report

    def rows(self, record: Record) -> Iterator[Row]:
        struck = _STRUCK.fullmatch(record.first("name") or record.first("type"))
        for cells in record.values.values():
            cells[:] = [_STRUCK.sub(r"\1", cell) if cell[:1] == "~" else cell for cell in cells]
        name = without_pictures(record.first("name")) or _name_from_parts(record)
        if (listed_file := _FILE_NAME.fullmatch(name)) and not record.first("id"):
            name = listed_file[1].replace("-", " ") if find_term(listed_file[1]) else ""
        name = name if " " in name or record.first("id") else name.replace("_", " ")
        quantity = self._read(record, "quantity", read_count)
        if reason := _reason_to_skip(record, name, quantity):
            self._report.skip(record.row, reason, record.sheet)
            return
        status, doubt = (Status.ARCHIVED, "") if struck else _status(record)
        item = self._item(record, status)
        whole = record.first("id") or "whole" in record.values or "order" in record.values
        several = not whole and (
            {"color", "price"}.isdisjoint(record.values) or bool(re.search(r"[;|\n]", name))
        )
        for part in names_in_a_list(name) if several else [name.replace("\n", " ")]:
            if len(part) > MAX_NAME or any(len(text) > 2 * MAX_NAME for text in item.labels):
                self._report.skip(
                    record.row, f"“{part[:30]}…” has a name or label over {MAX_NAME} characters"
                )
                continue
            if part != name and is_another_thing(part):
                self._report.skip(record.row, f"“{part[:60]}” is not clothing", record.sheet)
                continue
            piece = replace(item, name=part)
            piece = piece if record.first("id") else _with_remarks(piece)
            piece = _recognised(_counted(piece, quantity), record)
            said = piece.status is not Status.READY or not _STATUS_FIELDS.isdisjoint(record.values)
            given = frozenset(record.values) - {"status"} | ({"status"} if said else set())
            noted = "" if said else doubt_in_note(piece.notes)
            yield Row(piece, doubt or record.doubt or noted, given, record)

    def _item(self, record: Record, status: Status) -> Item:
        formality, tags = record.joined("formality"), record.joined("tags")
        if formality and not read_formality(formality) and not tags:
            tags, formality = formality, ""
        return Item(
            id=record.first("id")[:MAX_NAME],
            name="",
            type=without_pictures(record.joined("type")),
            color=record.joined("color"),
            formality=formality,
            season=record.joined("season"),
            tags=tags,
            material=record.joined("material"),
            price=self._read(record, "price", read_price),
            worn_count=self._read(record, "worn_count", read_count) or 0,
            last_worn=self._read(
                record, "last_worn", lambda text: read_date(text, self._today, self._day_first)
            ),
            status=status,
            set_name=record.first("set_name")[:MAX_NAME],
            notes="; ".join([*record.values.get("notes", ()), *record.values.get("name", ())[1:]]),
        )

    def _read(self, record: Record, field: str, read: Callable[[str], T]) -> T | None:
        text = record.first(field)
        try:
            return read(text) if text else None
        except ValueError as error:
            label = field.replace("_", " ")
            self._report.notes.append(f"Row {record.row}: {label} “{text[:40]}” {error}. It was left blank.")
            return None


def _name_from_parts(record: Record) -> str:
    labels = [
        without_pictures(label) for cell in record.values.get("type", ()) for label in split_labels(cell)
    ]
    kind = max(
        reversed(labels), key=lambda label: (not read_slot(label), find_term(label) is not None), default=""
    )
    color = record.first("color")
    if "name" in record.values and not (
        color or record.first("brand") or (find_term(kind) and not is_shelf(kind))
    ):
        return ""  # An empty row of a template.
    return capital(kind if color.startswith("#") else f"{color} {kind}".strip()) if kind else ""


def _reason_to_skip(record: Record, name: str, quantity: int | None) -> str:
    if not key_of(name):
        return "it has no name"
    if record.first("id") and record.first("status") in tuple(Status) and "set_name" in record.values:
        return ""  # An export holds pieces alone.
    term, filed = find_term(name[:MAX_NAME]), record.joined("type")
    lone = sum(map(bool, record.values.values())) == 1
    if (is_total(name) and (not term or not filed or name.lower().startswith(("ex", "e.g", "eg")))) or (
        lone and is_sentence(name) and "whole" not in record.values
    ):
        return f"“{name[:60]}” is a total or a note"
    if is_shelf(name) and is_label(name) and (lone or " " in name) and (" " in name or read_slot(name)):
        return f"“{name[:60]}” is a heading"
    if not any(map(str.isalpha, name)) and not filed and not any(map(shelf_type, record.headings)):
        return f"“{name[:60]}” is not a name"
    elsewhere = any(map(is_another_category, (filed, *record.headings[-1:]))) and (not term or term.weak)
    if (is_another_thing(name) and read_garment("", filed).slot is Slot.OTHER) or elsewhere:
        return f"“{name[:60]}” is not clothing"
    return f"“{name[:60]}” has a quantity of 0" if quantity == 0 and not record.first("status") else ""


def _is_set(cell: str) -> bool:
    return bool(cell) and ticked(cell) is not False and key_of(cell) not in ("0", "000")


def _status(record: Record) -> tuple[Status, str]:
    """And any doubt about it. A column outranks a heading, and a heading a remark."""
    flagged = [flag for flag in _FLAGS if _is_set(record.first(flag))]
    if "owned" in record.values:
        owned = _is_set(record.first("owned"))
        flagged = [flag for flag in flagged if not (owned and flag is Status.WISHLIST)]
        gone = remarked_status(record.joined("notes"))
        flagged += [] if owned else [gone if gone and not gone.owned else Status.WISHLIST]
    flagged += [Status.ARCHIVED] * (ticked(record.first("keep")) is False)
    flagged += [Status.LAUNDRY] * (ticked(record.first("available")) is False)
    cells = record.values.get("status", [])
    stated = [(stated_status(cell), cell) for cell in cells]
    for status, cell in stated:
        if status and status is not Status.READY:
            intended = is_only_intended(cell) and status.broadly is Status.ARCHIVED
            return status, f"“{cell[:40]}” was read as gone already" * intended
    flagged += [Status.SOLD] * (record.first("type").lower() in ("sold", "sale"))
    if flagged:
        return flagged[0], ""
    doubt = next((f"The status “{cell[:40]}” is not understood" for status, cell in stated if not status), "")
    if (stated and not doubt) or _is_set(record.first("owned")) or ticked(record.first("keep")):
        return Status.READY, doubt
    said = [
        next(filter(None, map(heading_status, reversed(record.headings))), None),
        *(_STATUS_TAGS.get(tag) for tag in split_labels(record.joined("tags").lower())),
        *(map(remarked_status, (*record.values.get("notes", ()), *record.values.get("remark", ())))),
        *(heading_status(label) for label in record.values.get("type", ()) if not find_term(label)),
    ]
    return next((status for status in said if status and status is not Status.READY), Status.READY), doubt


def _with_remarks(item: Item) -> Item:
    """Takes a status, a price and tags off the end of a name."""
    name, tags = _HASHTAG.sub("", item.name), _HASHTAG.findall(item.name)
    status = next((_STATUS_TAGS[tag] for tag in tags if tag in _STATUS_TAGS), item.status)
    for mark in reversed(list(_REMARK.finditer(name))):
        remarked = remarked_status(remark := name[mark.end() :].strip(")] "))
        if mark.start() and remarked and remarked is not Status.READY:
            name, status = name[: mark.start()], remarked if status is Status.READY else status
            item = replace(item, notes="; ".join(filter(None, (item.notes, remark))))
    if item.price is None and (price := _PRICE.search(name)) and price.start():
        name, item = name[: price.start()], replace(item, price=read_price(price[1][:15]))
    return replace(item, name=name, status=status, tags=", ".join(filter(None, (item.tags, *tags))))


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


def _recognised(item: Item, record: Record) -> Item:
    """A heading, or else the brand, settles what the piece's own words leave open."""
    shelf = next(filter(None, map(shelf_type, reversed(record.headings))), "")
    term = find_term(item.name)
    if read_garment("", item.type).kind or (term and not (term.weak and shelf)):
        return item
    if shelf and key_of(item.name) in COLORS and not read_slot(shelf):
        return replace(item, name=f"{item.name} {read_garment('', shelf).kind}")
    if shelf:
        fits = (
            term and term.garment.slot is read_garment(item.name, shelf).slot is read_garment("", shelf).slot
        )
        return item if fits else replace(item, type=shelf)
    branded = f"{record.first('brand')} {item.name}"
    return replace(item, name=branded) if find_term(branded) and len(branded) <= MAX_NAME else item
