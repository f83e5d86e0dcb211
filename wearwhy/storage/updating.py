"""What importing a file again does: which rows are new, which change a piece, and what is missing.

Each piece's row is remembered as it was last imported. A cell counts only if it differs from that, so an
edit made in Wearwhy outlives importing the same file again.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from wearwhy.importing.closet_file import fingerprint
from wearwhy.importing.rows import Row
from wearwhy.language.garments import Item
from wearwhy.language.text import key_of
from wearwhy.storage.closets import StoredCloset

IMPORTED = "imported rows"
IMPORTED_ROWS = TypeAdapter(dict[str, Item])
_FIELDS = [field.name for field in fields(Item) if field.name != "id"]
_IDENTITY = ("name", "type", "color")
_UNMISTAKABLE_ID = 8


class Match(NamedTuple):
    row: Item
    saved: Item
    changes: dict[str, Any]

    @property
    def updated(self) -> Item:
        return replace(self.saved, **self.changes)


class Comparison(NamedTuple):
    matches: dict[str, Match]  # by the row's id; other rows are new
    missing: list[Item]  # from an earlier import, and not in this one


def compare(closet: StoredCloset, rows: Sequence[Row]) -> Comparison:
    saved, origins, earlier = closet.items(), closet.origins(), _imported(closet)
    pairing = _Pairing([row.item for row in rows], saved)
    pairing.by(lambda row: (row.id, key_of(row.name)), lambda piece: [(piece.id, key_of(piece.name))])
    pairing.by(lambda row: row.id, lambda piece: [piece.id] * (len(piece.id) >= _UNMISTAKABLE_ID))
    pairing.by(
        fingerprint,
        lambda piece: {origins[piece.id], fingerprint(piece), fingerprint(earlier.get(piece.id, piece))},
    )
    # Another file may hold another "T-shirt", or number its rows from 1 too.
    if same_file := 2 * len(pairing.pairs) >= len(rows):
        pairing.by(lambda row: key_of(row.name), lambda piece: [key_of(earlier.get(piece.id, piece).name)])
        numbered_alike = sum(row == piece.id for row, piece in pairing.pairs.items()) * 2 > len(pairing.pairs)
        pairing.by(lambda row: row.id, lambda piece: [piece.id] * numbered_alike)
    history, matches = {item.id: item for item in closet.items_with_history()}, {}
    for row in rows:
        if piece := pairing.pairs.get(row.item.id):
            before = earlier.get(piece.id)
            if before is None and origins[piece.id] == fingerprint(row.item):
                before = replace(Item("", ""), **{name: getattr(row.item, name) for name in _IDENTITY})
            matches[row.item.id] = Match(row.item, piece, _changes(row, before, piece, history[piece.id]))
    missing = [piece for piece in pairing.unpaired if piece.id in earlier and piece.status.owned]
    return Comparison(matches, missing if same_file and len(missing) <= len(matches) else [])


class _Pairing:
    def __init__(self, rows: list[Item], saved: list[Item]) -> None:
        self._rows, self.unpaired = rows, saved
        self.pairs: dict[str, Item] = {}

    def by(self, key: Callable[[Item], Hashable], keys: Callable[[Item], Iterable[Hashable]]) -> None:
        """Pairs what is still free, in order, so that two equal rows need two pieces."""
        waiting, taken = defaultdict(list), set()
        for piece in reversed(self.unpaired):
            for own in keys(piece):
                waiting[own].append(piece)
        for row in self._rows:
            twins = waiting.get(key(row), []) if row.id not in self.pairs else []
            while twins and twins[-1].id in taken:
                twins.pop()
            if twins:
                self.pairs[row.id] = twins.pop()
                taken.add(self.pairs[row.id].id)
        self.unpaired = [piece for piece in self.unpaired if piece.id not in taken]


def _changes(row: Row, before: Item | None, saved: Item, with_history: Item) -> dict[str, Any]:
    changes, blank = {}, Item("", "")
    for name in _FIELDS:
        value, now = getattr(row.item, name), getattr(with_history, name)
        says = name in row.given or value != getattr(blank, name)
        clears = value == getattr(blank, name) and before is None and name != "status"
        if not says or clears or value == now or (before and value == getattr(before, name)):
            continue
        if name not in ("worn_count", "last_worn"):
            changes[name] = value
        elif value and (not now or value > now):  # A file's history may be behind the diary's.
            changes[name] = value - now + saved.worn_count if name == "worn_count" else value
    return changes


def _imported(closet: StoredCloset) -> dict[str, Item]:
    return IMPORTED_ROWS.validate_python(closet.owner.read(IMPORTED, {}))


def remember(closet: StoredCloset, rows: Mapping[str, Item]) -> None:
    """By the id of the piece that each row is now."""
    present = closet.origins()
    known = {piece: row for piece, row in (_imported(closet) | dict(rows)).items() if piece in present}
    closet.owner.write(IMPORTED, IMPORTED_ROWS.dump_python(known, mode="json", exclude_defaults=True) or None)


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
