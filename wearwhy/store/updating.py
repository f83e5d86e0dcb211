"""What importing a file again does: which rows are new, which change a piece, and what is missing.

Each piece's row is remembered as it was last imported, and as it was last exported. A cell counts only if it
differs from that, so an edit made in Wearwhy outlives a file that is older than it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from wearwhy.clothes.items import Item
from wearwhy.importing.closet_file import fingerprint
from wearwhy.importing.rows import Row
from wearwhy.store.pieces import StoredCloset
from wearwhy.store.same_piece import Pairing, made_by_wearwhy

IMPORTED, EXPORTED = "imported rows", "exported rows"
IMPORTED_ROWS = TypeAdapter(dict[str, Item])
_FIELDS = [field.name for field in fields(Item) if field.name != "id"]
_DESCRIPTION = ("name", "type", "color", "material", "price", "notes")
_HISTORY = ("worn_count", "last_worn")
_BLANK = Item("", "")


class Match(NamedTuple):
    row: Item  # to be remembered
    saved: Item
    changes: dict[str, Any]

    @property
    def updated(self) -> Item:
        return replace(self.saved, **self.changes)

    @property
    def question(self) -> str:
        differences = in_words(self.saved, self.updated)
        return f"It may be your “{self.saved.name}”" + f" ({differences})" * bool(differences)


class Comparison(NamedTuple):
    matches: dict[str, Match]  # by the row's id; other rows are new
    guesses: dict[str, Match]  # new too, unless their owner says otherwise
    missing: list[Item]  # from an earlier import, and not in this one
    record: str  # the document that remembers rows of this file


def compare(closet: StoredCloset, rows: Sequence[Row]) -> Comparison:
    origins, remembered = closet.origins(), {name: _recalled(closet, name) for name in (IMPORTED, EXPORTED)}
    exported = any(
        row.given >= {"id", "set_name", *_HISTORY} or made_by_wearwhy(row.record.first("id"), origins)
        for row in rows
    )
    record = EXPORTED if exported else IMPORTED
    pairing = Pairing(rows, closet.items(), list(remembered.values()), origins)
    history, found = {item.id: item for item in closet.items_with_history()}, Comparison({}, {}, [], record)
    for row in rows:
        if not (piece := pairing.pairs.get(row.item.id)):
            continue
        before, now = remembered[record].get(piece.id), history[piece.id]
        continues = pairing.familiar or row.item.id in pairing.by_id
        if before is None and exported and continues:
            before = now
        elif before is None and origins[piece.id] == fingerprint(row.item):
            before = replace(_BLANK, name=row.item.name, type=row.item.type, color=row.item.color)
        changes = _changes(row, before, piece, now, may_clear=continues and before is not None)
        contradicts = not continues and any(name in changes and getattr(piece, name) for name in _DESCRIPTION)
        unsure = contradicts or row.item.id in pairing.guessed
        match = Match(replace(before or _BLANK, id=row.item.id, **said_in(row)), piece, changes)
        (found.guesses if unsure else found.matches)[row.item.id] = match
    missing = [p for p in pairing.unpaired if p.id in remembered[record] and p.status.owned]
    return (
        found._replace(missing=missing) if pairing.familiar and len(missing) <= len(found.matches) else found
    )


def said_in(row: Row) -> dict[str, Any]:
    """Its cells, with the blank ones. A column that the file lacks says nothing."""
    cells = {name: getattr(row.item, name) for name in _FIELDS}
    return {name: cell for name, cell in cells.items() if name in row.given or cell != getattr(_BLANK, name)}


def _changes(
    row: Row, before: Item | None, saved: Item, with_history: Item, *, may_clear: bool
) -> dict[str, Any]:
    changes = {}
    for name, value in said_in(row).items():
        now, clears = getattr(with_history, name), value in (None, "")
        if (clears and not may_clear) or value == now or (before and value == getattr(before, name)):
            continue
        if name not in _HISTORY:
            changes[name] = value
        elif value and (not now or value > now):  # A file's history may be behind the diary's.
            changes[name] = value - now + saved.worn_count if name == "worn_count" else value
    return changes


def _recalled(closet: StoredCloset, record: str) -> dict[str, Item]:
    return IMPORTED_ROWS.validate_python(closet.owner.read(record, {}))


def remember(closet: StoredCloset, rows: Mapping[str, Item], record: str) -> None:
    """By the id of the piece that each row is now."""
    present = closet.origins()
    known = {
        piece: row for piece, row in (_recalled(closet, record) | dict(rows)).items() if piece in present
    }
    closet.owner.write(record, IMPORTED_ROWS.dump_python(known, mode="json", exclude_defaults=True) or None)


def in_words(before: Item, after: Item) -> str:
    def shown(value: object) -> str:
        return f"{value:.2f}" if isinstance(value, float) else "blank" if value in (None, "") else str(value)

    return "; ".join(
        f"{name.replace('color', 'colour').replace('_', ' ')} {shown(old)} → {shown(new)}"
        for name in _FIELDS
        if (old := getattr(before, name)) != (new := getattr(after, name))
    )


def with_edits(item: Item, before: Item, after: Item) -> Item:
    """Only what differs between those two is changed."""
    edits = {name: getattr(after, name) for name in _FIELDS if getattr(after, name) != getattr(before, name)}
    return replace(item, **edits)
