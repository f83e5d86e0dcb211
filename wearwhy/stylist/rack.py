"""A closet as arrays. A row is one piece in one place on the body, so a jumper has a row as a top, and
another as a layer. The first rows are empty: one blank, then one for each main slot."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from wearwhy.clothes.garment import BASE, MAIN, Garment, Piece, Slot, Trait
from wearwhy.clothes.selectors import Selector, features
from wearwhy.stylist.attributes import for_a_day, for_a_pair, place_of
from wearwhy.stylist.degrees import USES, PieceDegrees, closet_inputs, read_piece
from wearwhy.stylist.findings import Array
from wearwhy.stylist.stack import placements
from wearwhy.stylist.themes import job_implied_by
from wearwhy.stylist.weights import Weights

BLANK = 0
EMPTY = {slot: at for at, slot in enumerate(MAIN, 1)}
_NOTHING = PieceDegrees(0, 0, np.zeros(len(USES)), 0)
# How much it shows that a piece is the same as yesterday's, or is to its owner's taste.
_PROMINENCE = {
    Slot.ONE_PIECE: 1.3,
    Slot.TOP: 1,
    Slot.SUIT: 0.7,
    Slot.BOTTOM: 0.7,
    Slot.LAYER: 0.6,
    Slot.SHOES: 0.5,
    Slot.OUTERWEAR: 0.4,
    Slot.ACCESSORY: 0.3,
    Slot.OTHER: 0.1,
}


class _Row(NamedTuple):
    garment: Garment
    place: str
    degrees: PieceDegrees
    terms: frozenset[str]


def _terms(placed: Garment, own: Garment) -> frozenset[str]:
    """Its features, and these: worn (seen in the outfit), main, base, whole (it covers top and bottom),
    private (nightwear, swimwear or underwear), moved (to be a layer), under and "under:top"; or "none" and
    "none:top"."""
    described = features(placed)
    if placed.slot is Slot.OTHER:
        where = {"clothes", "upper", "lower", *Slot}
        return described - where | {
            "under",
            f"under:{placed.family}",
            *["private"] * (own.slot is Slot.OTHER),
        }
    derived = {
        "worn": True,
        "main": placed.slot in MAIN,
        "base": placed.slot in BASE,
        "whole": placed.covers_both,
        "private": own.slot is Slot.OTHER,
        "moved": placed.slot is Slot.LAYER is not own.slot,
        "in a set": placed.in_set,
    }
    return described | {name for name, holds in derived.items() if holds}


@lru_cache(maxsize=8192)
def _rows_of(name: str, garment: Garment, weights: Weights) -> tuple[_Row, ...]:
    degrees = read_piece(name, garment, weights.piece_reader)
    return tuple(
        _Row(placed, place_of(placed, garment.worn_as or garment.slot), degrees, _terms(placed, garment))
        for placed in placements(garment)
    )


@lru_cache(maxsize=8192)
def _day_profiles(name: str, garment: Garment, weights: Weights) -> Array:
    """For each of its rows, its points with each attribute of a day: its own, then its place's."""
    grid, profiles = weights.piece_and_day, []
    for row in _rows_of(name, garment, weights):
        own = grid.rows.vector(for_a_day(row.garment, row.degrees, row.place))
        place = grid.rows.vector({f"place: {row.place}": 1})
        profiles.append(np.stack([own - place - weights.usual_piece.row(row.place), place]) @ grid.values)
    return np.stack(profiles)


class Hangers:
    """All of a rack that does not change as its pieces are worn or washed."""

    def __init__(self, described: tuple[tuple[str, str, Garment], ...], weights: Weights) -> None:
        self.weights = weights
        self._order = sorted(range(len(described)), key=lambda at: described[at][:2])
        self._described = described
        slots = (Slot.OTHER, *EMPTY)
        self.rows = [_Row(Garment(s), "", _NOTHING, frozenset({"none", f"none:{s}"})) for s in slots]
        owners, self.rows_of = [-1] * len(slots), dict[str, range]()
        for at in self._order:
            name, piece_id, garment = described[at]
            own = _rows_of(name, garment, weights)
            self.rows_of[piece_id] = range(len(self.rows), len(self.rows) + len(own))
            self.rows += own
            owners += [at] * len(own)
        self.owners = np.array(owners)
        self.own_rows = np.array([self.rows_of[piece_id][0] for _, piece_id, _ in described], int)
        self._with_term: dict[str, list[int]] = defaultdict(list)
        for at, row in enumerate(self.rows):
            for term in row.terms:
                self._with_term[term].append(at)
        self._columns: dict[Hashable, Array] = {}

    def column(self, key: Hashable, make: Callable[[], Array]) -> Array:
        if (known := self._columns.get(key)) is None:
            known = self._columns[key] = make()
            known.flags.writeable = False
        return known

    def having(self, terms: Iterable[str]) -> Array:
        """Rows with any of them."""
        mask = np.zeros(len(self.rows), bool)
        mask[[at for term in terms for at in self._with_term.get(term, ())]] = True
        return mask

    def selected(self, selectors: Iterable[Selector]) -> Array:
        mask = np.zeros(len(self.rows), bool)
        for required, barred in selectors:
            if all(term in self._with_term for term in required):
                each = [self.having([term]) for term in required]
                mask |= np.logical_and.reduce(
                    [*each, ~self.having([*barred, "none"] if not each else barred)]
                )
        return mask

    @cached_property
    def day_profiles(self) -> Array:
        own = (_day_profiles(*self._described[at][::2], self.weights) for at in self._order)
        nothing = np.zeros((1 + len(EMPTY), 2, len(self.weights.piece_and_day.columns.names)), np.float32)
        return np.concatenate([nothing, *own])

    @cached_property
    def leanings(self) -> dict[str, float]:
        """What this closet says of its owner, for reading their days."""
        own = (self.rows[at] for at in sorted(self.own_rows))
        return closet_inputs([row.degrees for row in own if "base" in row.terms], self.job)

    @cached_property
    def job(self) -> str:
        return job_implied_by([self._described[at][2] for at in self._order])

    @cached_property
    def pair_vector(self) -> Callable[[int], Array]:
        weights, rows = self.weights, self.rows

        @lru_cache(maxsize=256)
        def of_row(at: int) -> Array:
            garment, place, degrees, _ = rows[at]
            own = weights.pairs.rows.vector(for_a_pair(garment, degrees, place) if place else {})
            return own - weights.usual_in_pairs.row(place)

        return of_row


_hangers = lru_cache(maxsize=24)(Hangers)
_selectors = lru_cache(maxsize=1024)(Selector.read_all)


class Rack:
    """Indexing it with a selector, as in data/themes/needs.toml, gives a mask of its rows."""

    def __init__(
        self, closet: tuple[Piece, ...], hangers: Hangers, rows: Array | slice = slice(None)
    ) -> None:
        self.closet, self.hangers, self._rows = closet, hangers, rows
        self.rows = np.arange(len(hangers.rows))[rows]

    @classmethod
    def of(cls, closet: tuple[Piece, ...], weights: Weights) -> "Rack":
        return cls(closet, _hangers(tuple([(p.name, p.id, p.garment) for p in closet]), weights))

    def only(self, rows: Sequence[int] | Array) -> "Rack":
        return Rack(self.closet, self.hangers, np.asarray(rows, int))

    def __getitem__(self, selectors: str | tuple[Selector, ...]) -> Array:
        def select() -> Array:
            return self.hangers.selected(_selectors(selectors) if isinstance(selectors, str) else selectors)

        return self.hangers.column(selectors, select)[self._rows]

    def having(self, terms: Iterable[str]) -> Array:
        return self.hangers.having(terms)[self._rows]

    def each(self, value_of: Callable[[Garment], object]) -> Array:
        """Remembered by the function, which must read nothing but the garment."""
        rows = self.hangers.rows
        return self.hangers.column(value_of, lambda: np.array([value_of(r.garment) for r in rows]))[
            self._rows
        ]

    def by_piece(self, values: Sequence[object]) -> Array:
        """From a value for each piece of the closet. An empty row gets 0."""
        return np.array([*values, False]).take(self.owners)

    def among(self, ids: Iterable[str]) -> Array:
        mask = np.zeros(len(self.hangers.rows), bool)
        mask[[at for piece_id in ids for at in self.hangers.rows_of.get(piece_id, ())]] = True
        return mask[self._rows]

    def garment(self, at: int) -> Garment:
        return self.hangers.rows[int(self.rows[at])].garment

    def piece(self, at: int) -> Piece:
        return self.closet[int(self.hangers.owners[self.rows[at]])]

    def garments_in(self, mask: Array) -> Iterator[tuple[int, Garment]]:
        return ((at, self.garment(at)) for at in np.flatnonzero(mask).tolist())

    def _degree(self, name: str) -> Array:
        rows = self.hangers.rows
        values = self.hangers.column((name,), lambda: np.array([getattr(r.degrees, name) for r in rows]))
        return values[self._rows]

    @property
    def dress(self) -> Array:
        return self._degree("dress")

    @property
    def warmth(self) -> Array:
        return self._degree("warmth")

    @property
    def uses(self) -> Array:
        return self._degree("uses")

    @property
    def doubt(self) -> Array:
        return self._degree("doubt")

    @property
    def owners(self) -> Array:
        """Each row's place in the closet, or −1."""
        return self.hangers.owners[self._rows]

    @property
    def prominence(self) -> Array:
        return self.each(_prominence)

    @property
    def heft(self) -> Array:
        """A one-piece does the work of a top and a bottom."""
        return self.each(_heft)

    def numbered(self, value_of: Callable[[Garment], str]) -> Array:
        """A number for each value, and −1 for an empty one."""

        def number() -> Array:
            values = np.array([value_of(row.garment) for row in self.hangers.rows])
            return np.where(values == "", -1, np.unique(values, return_inverse=True)[1])

        return self.hangers.column(("numbered", value_of), number)[self._rows]

    def same(self, value_of: Callable[[Garment], str]) -> Array:
        """Which pairs of rows share a value that is not empty."""
        numbers = self.numbered(value_of)
        alike: Array = (numbers[:, None] == numbers) & (numbers >= 0)
        return alike


def _prominence(garment: Garment) -> float:
    return _PROMINENCE[garment.slot] * bool(garment.kind) * (not garment.has(Trait.ALWAYS))


def _heft(garment: Garment) -> int:
    return 2 if garment.covers_both else 1


def shade_of(garment: Garment) -> str:
    return garment.shade


def hue_of(garment: Garment) -> str:
    return garment.hue


def set_of(garment: Garment) -> str:
    return garment.in_set.id if garment.in_set else ""


def position_of(garment: Garment) -> str:
    """An outfit has at most one piece in each."""
    return f"{garment.slot}:{garment.family}"


def kind_of(garment: Garment) -> str:
    return garment.kind
