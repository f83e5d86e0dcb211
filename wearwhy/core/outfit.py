"""Step 5: choose the outfit as a whole, then match accessories to it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from wearwhy.core.garment import BASE, Piece, Slot, Trait
from wearwhy.core.rules.book import Finding, judge_pair
from wearwhy.core.search import Best, best_choice
from wearwhy.core.settings import MAX_NODES
from wearwhy.core.shortlist import Option, Shortlist
from wearwhy.core.situation import Situation

MAX_ACCESSORIES = 2
_DISPLAY_ORDER = [Slot.ONE_PIECE, Slot.SUIT, *Slot]

Position = list[Option]


@dataclass(frozen=True)
class Outfit:
    chosen: tuple[Option, ...]  # with an empty option for each slot left open
    positions: tuple[Position, ...]  # what each was chosen from
    points: int
    capped: bool

    @property
    def worn(self) -> list[Option]:
        filled = [option for option in self.chosen if option.piece]
        return sorted(
            filled, key=lambda option: (_DISPLAY_ORDER.index(option.garment.slot), option.garment.family)
        )

    @property
    def pieces(self) -> list[Piece]:
        return [option.piece for option in self.worn if option.piece]

    def in_slot(self, slot: Slot) -> Option | None:
        return next((option for option in self.worn if option.garment.slot is slot), None)

    def findings(self, situation: Situation) -> list[Finding]:
        """Every finding that counts towards `points`."""
        return [finding for option in self.chosen for finding in option.findings] + self.pair_findings(
            situation
        )

    def pair_findings(self, situation: Situation) -> list[Finding]:
        return [
            f for a, b in combinations(self.chosen, 2) for f in judge_pair(a.garment, b.garment, situation)
        ]


class PairScores:
    """Pair penalties, each worked out once."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._known: dict[tuple[Option, Option], int] = {}

    def __call__(self, one: Option, other: Option) -> int:
        points = self._known.get((one, other))
        if points is None:
            points = sum([found.points for found in judge_pair(one.garment, other.garment, self._situation)])
            self._known[one, other] = points
        return points


def build_outfit(short: Shortlist, situation: Situation) -> Outfit:
    pairs = PairScores(situation)
    tried = [(_search(positions, pairs), positions) for positions in layouts(short, situation)]
    main, positions = max(tried, key=lambda result: result[0].points)
    extras = [] if short.complete else _accessory_positions(short, main.choice)
    finish = _search(extras, pairs, worn=main.choice)
    capped = finish.capped or any(best.capped for best, _ in tried)
    return Outfit((*main.choice, *finish.choice), (*positions, *extras), main.points + finish.points, capped)


def layouts(short: Shortlist, situation: Situation) -> Iterator[list[Position]]:
    """The ways to be dressed: separates, a suit, a one-piece, or a one-piece over a top."""
    pools = short.pools
    kept = {option.garment.slot for option in short.kept}

    def required(slot: Slot) -> Position:
        return pools[slot] or [Option.empty(slot, required=True)]

    def optional(slot: Slot) -> Position:
        if slot in kept:
            return pools[slot]
        return _best_first([Option.empty(slot), *([] if short.complete else pools[slot])])

    must_wear_coat = situation.weather.needs_outerwear and pools[Slot.OUTERWEAR]
    coat = pools[Slot.OUTERWEAR] if must_wear_coat else optional(Slot.OUTERWEAR)
    shoes, top, layer = required(Slot.SHOES), required(Slot.TOP), optional(Slot.LAYER)
    whole = [option for option in pools[Slot.ONE_PIECE] if option.garment.covers_both]
    bibs = [option for option in pools[Slot.ONE_PIECE] if not option.garment.covers_both]
    # A tie that was asked for shapes the outfit, where other accessories follow it.
    asked = [[option] for option in short.kept if option.garment.slot in (Slot.ACCESSORY, Slot.OTHER)]
    for base in (
        [required(Slot.BOTTOM), top, layer],
        [whole, layer],
        [pools[Slot.SUIT], top],
        [bibs, top, layer],
    ):
        slots = {position[0].garment.slot for position in base if position}
        if all(base) and kept & {*BASE, Slot.LAYER} <= slots:
            yield [*asked, *base, shoes, coat]


def _accessory_positions(short: Shortlist, main: tuple[Option, ...]) -> list[Position]:
    asked = [option.garment for option in main if option.garment.slot is Slot.ACCESSORY]
    taken = {garment.family for garment in asked}
    always: dict[str, Position] = {}
    cold: dict[str, Position] = {}
    extras: Position = []
    for option in short.pools[Slot.ACCESSORY]:
        garment = option.garment
        if garment.family in taken:
            continue
        if garment.has(Trait.ALWAYS):
            always.setdefault(garment.family, []).append(option)
        elif option.points > 0:
            (cold.setdefault(garment.family, []) if garment.has(Trait.COLD) else extras).append(option)

    def or_nothing(options: Position) -> Position:
        return [*options, Option.empty(Slot.ACCESSORY)]

    room = MAX_ACCESSORIES - sum(not garment.has(Trait.ALWAYS, Trait.COLD) for garment in asked)
    free = [or_nothing(extras)] * max(room, 0)
    return [*always.values(), *(or_nothing(options) for options in cold.values()), *free]


def _best_first(options: Iterable[Option]) -> Position:
    return sorted(options, key=lambda option: -option.points)


class _Candidate(NamedTuple):
    points: int  # with its penalties against what is worn already
    option: Option


def _search(positions: list[Position], pairs: PairScores, worn: tuple[Option, ...] = ()) -> Best[Option]:
    def candidates(position: Position) -> list[_Candidate]:
        # Pair rules cannot tell equal garments apart, so only the best of each needs trying.
        distinct = {option.garment: option for option in reversed(position)}.values()
        scored = (_Candidate(o.points + sum([pairs(other, o) for other in worn]), o) for o in distinct)
        return sorted(scored, key=lambda one: (-one.points, one.option.name, one.option.id))

    best = best_choice(list(map(candidates, positions)), lambda a, b: pairs(a.option, b.option), MAX_NODES)
    return Best(tuple(one.option for one in best.choice), best.points, best.capped)
