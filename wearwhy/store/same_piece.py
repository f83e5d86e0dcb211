"""Is this row the same piece? Every import asks here.

A row plainly matches by its name and colour, or by an id that can be trusted. Anything less is a guess, which
is for the owner to confirm.
"""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace

from wearwhy.clothes.items import Item, to_piece
from wearwhy.importing.closet_file import fingerprint
from wearwhy.importing.rows import Row
from wearwhy.text import key_of

Key = Callable[[Item], Hashable]  # What gives nothing pairs with nothing.
_RANDOM_ID = re.compile(r"(?i)(?=.*[a-f])[0-9a-f-]{24,}")


class Pairing:
    """A piece is known by what it is now, by its `earlier` rows, and by its fingerprint on arrival."""

    def __init__(
        self,
        rows: Sequence[Row],
        pieces: Sequence[Item],
        earlier: Sequence[Mapping[str, Item]] = (),
        origins: Mapping[str, str] | None = None,
    ) -> None:
        self._rows, self.unpaired, self._origins = [row.item for row in rows], list(pieces), origins or {}
        self._versions = {p.id: [*(rows[p.id] for rows in earlier if p.id in rows), p] for p in pieces}
        self._numbered = {row.item.id for row in rows if row.record.first("id")}
        self.pairs: dict[str, Item] = {}  # by the row's id
        self.by_id: set[str] = set()
        self._trusts_numbers = self._numbering_agrees()
        self._by_id(lambda item: (_name(item), _color(item)))
        self._by_words()
        self._by_id(_name)
        self._by_id(_look)
        self._by_id(lambda item: to_piece(item).slot, unmistakable=True)
        lacking_color = self._but_for_a_blank_color()
        listed = sum(len(versions) > 1 for versions in self._versions.values()) or len(pieces)
        # Whether the file goes over old ground, or is another list with a few names in common.
        self.familiar = 2 * len(self.pairs) > min(len(rows), listed)
        self.guessed = set() if self.familiar else lacking_color
        self.guessed |= self._by(_name) | self._by(self._trusted_id, self._own_ids)
        if self.familiar:
            self.guessed |= self._by(
                _look, lambda piece: map(_look, self._versions[piece.id][:-1] or [piece])
            )

    def _by(self, key: Key, keys: Callable[[Item], Iterable[Hashable]] | None = None) -> set[str]:
        """Pairs what is still free, in order, so that two equal rows need two pieces."""
        rows = [(row, own) for row in self._rows if row.id not in self.pairs and (own := key(row))]
        waiting: dict[Hashable, deque[Item]] = defaultdict(deque)
        for piece in self.unpaired if rows else ():
            for own in set(keys(piece) if keys else map(key, self._versions[piece.id])):
                waiting[own].append(piece)
        taken: dict[str, str] = {}
        for row, own in rows:
            twins = waiting[own]
            while twins and twins[0].id in taken:
                twins.popleft()
            if twins:
                self.pairs[row.id], taken[twins[0].id] = twins[0], row.id
        self.unpaired = [piece for piece in self.unpaired if piece.id not in taken]
        return set(taken.values())

    def _by_words(self) -> None:
        """The closest first, so that twins stay apart when their rows change places."""
        self._by(lambda item: replace(item, id=""))
        for detail in ("notes", "price", "material", "type"):
            self._by(_with_detail(detail))
        self._by(lambda item: (_name(item), _color(item)))
        self._by(fingerprint, lambda piece: [self._origins.get(piece.id)])

    def _but_for_a_blank_color(self) -> set[str]:
        def uncolored(key: Key) -> set[str]:
            return self._by(key, lambda piece: () if piece.color else map(key, self._versions[piece.id]))

        paired = uncolored(lambda item: replace(item, id="", color="")) | uncolored(_name)
        namesakes = Counter(map(_name, self.unpaired))
        return paired | self._by(
            lambda row: not row.color and namesakes[_name(row)] == 1 and _name(row), lambda p: [_name(p)]
        )

    def _by_id(self, also: Key, *, unmistakable: bool = False) -> None:
        def key(row: Item) -> Hashable:
            trusted = self._is_unmistakable(row.id) if unmistakable else self._trusted_id(row)
            return trusted and (row.id, also(row))

        self.by_id |= self._by(
            key, lambda p: [(own, also(v)) for own in self._own_ids(p) for v in self._versions[p.id]]
        )

    def _own_ids(self, piece: Item) -> set[str]:
        """Its id here, and in the file that it came from."""
        return {version.id for version in self._versions[piece.id]}

    def _trusted_id(self, row: Item) -> str:
        trusted = row.id in self._numbered and (self._trusts_numbers or self._is_unmistakable(row.id))
        return row.id if trusted else ""

    def _is_unmistakable(self, row_id: str) -> bool:
        made_here = made_by_wearwhy(row_id, self._origins)
        return row_id in self._numbered and (made_here or bool(_RANDOM_ID.fullmatch(row_id)))

    def _numbering_agrees(self) -> bool:
        """Any file may count from item-001, and a spreadsheet renumbers its rows."""
        holders: dict[str, list[Item]] = defaultdict(list)
        for versions in self._versions.values():
            for own in {version.id for version in versions}:
                holders[own] += versions
        agrees = Counter(
            any(_name(row) == _name(v) and _color(v) in ("", _color(row)) for v in holders[row.id])
            for row in self._rows
            if row.id in self._numbered and row.id in holders
        )
        return agrees[True] >= 2 * max(agrees[False], 1)


def with_name(name: str, pieces: Iterable[Item]) -> Item | None:
    """The piece that a photo's file is named after, if there is only one."""
    namesakes = [piece for piece in pieces if _name(piece) == key_of(name)]
    return namesakes[0] if len(namesakes) == 1 else None


def by_origin(arriving: Mapping[str, str], present: Mapping[str, str]) -> dict[str, str]:
    """The id here of each piece of a backup that is here. Both give origins by id."""
    ids = {piece_id: piece_id for piece_id, origin in arriving.items() if present.get(piece_id) == origin}
    moved = defaultdict(list)
    for piece_id, origin in present.items():
        if piece_id not in ids:
            moved[origin].append(piece_id)
    return ids | {
        own: moved[origin].pop(0) for own, origin in arriving.items() if own not in ids and moved[origin]
    }


def made_by_wearwhy(piece_id: str, origins: Mapping[str, str]) -> bool:
    return origins.get(piece_id) == piece_id.partition("-")[0]


def _name(item: Item) -> str:
    return key_of(item.name)


def _color(item: Item) -> str:
    return key_of(item.color)


def _with_detail(name: str) -> Key:
    return lambda item: getattr(item, name) and (_name(item), _color(item), getattr(item, name))


def _look(item: Item) -> Hashable:
    """What is left of a piece that has been renamed."""
    piece = to_piece(item)
    return piece.garment.kind or _name(item), key_of(piece.color_name)
