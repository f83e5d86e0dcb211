"""Step 5: choose the outfit as a whole, then match what goes under it and the accessories."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from wearwhy.clothes.garment import BASE, Piece, Role, Slot, Trait
from wearwhy.stylist.options import Option
from wearwhy.stylist.rules.book import Effect, Finding, PairScores, judge_pair
from wearwhy.stylist.search import Best, best_choice
from wearwhy.stylist.shortlist import Shortlist
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.stack import underneath
from wearwhy.stylist.thresholds import SEARCH
from wearwhy.stylist.underneath import under_positions

MAX_ACCESSORIES = 2
_DISPLAY_ORDER = [Slot.ONE_PIECE, Slot.SUIT, *Slot]
_ON_TOP_OF_THE_TWO = (Trait.ALWAYS, Trait.COLD, Trait.FOUL_WEATHER, Trait.SPECIAL, Trait.SAFETY)
_OF_EACH_FAMILY = 3

Position = list[Option]


@dataclass(frozen=True)
class Outfit:
    chosen: tuple[Option, ...]  # with an empty option for each slot left open
    positions: tuple[Position, ...]  # what each was chosen from
    points: int
    capped: bool

    @property
    def worn(self) -> list[Option]:
        """By slot, and each slot's main piece first."""
        filled = [option for option in self.chosen if option.piece]
        return sorted(
            filled,
            key=lambda o: (_DISPLAY_ORDER.index(o.slot), o.role in (Role.UNDER, Role.OVER), o.garment.family),
        )

    @property
    def pieces(self) -> list[Piece]:
        return [option.piece for option in self.worn if option.piece]

    def in_slot(self, slot: Slot) -> Option | None:
        return next((option for option in self.chosen if option.piece and option.garment.slot is slot), None)

    def findings(self, situation: Situation) -> list[Finding]:
        """Every finding that counts towards `points`."""
        return [finding for option in self.chosen for finding in option.findings] + self.pair_findings(
            situation
        )

    def pair_findings(self, situation: Situation) -> list[Finding]:
        return [
            f for a, b in combinations(self.chosen, 2) for f in judge_pair(a.garment, b.garment, situation)
        ]


def build_outfit(short: Shortlist, situation: Situation) -> Outfit:
    pairs = PairScores(situation)
    tried = [(_search(positions, pairs), positions) for positions in layouts(short, situation)]
    main, positions = max(tried, key=lambda result: result[0].points)
    extras = [] if short.complete else _finishing_positions(short, list(main.choice), situation)
    finish = _search(extras, pairs, worn=main.choice)
    capped = finish.capped or any(best.capped for best, _ in tried)
    return Outfit((*main.choice, *finish.choice), (*positions, *extras), main.points + finish.points, capped)


def layouts(short: Shortlist, situation: Situation) -> Iterator[list[Position]]:
    """The ways to be dressed: separates, a one-piece, a suit, or a one-piece over a top."""
    pools, kept = _contenders(short, situation), {option.garment.slot for option in short.kept}

    def required(slot: Slot) -> Position:
        return pools[slot] or [Option.empty(slot, required=True)]

    def optional(slot: Slot) -> Position:
        return pools[slot] if slot in kept else [Option.empty(slot), *([] if short.complete else pools[slot])]

    coat = (
        pools[Slot.OUTERWEAR] if situation.needs_coat and pools[Slot.OUTERWEAR] else optional(Slot.OUTERWEAR)
    )
    shoes = required(Slot.SHOES) if situation.needs_shoes else optional(Slot.SHOES)
    top, layer = required(Slot.TOP), optional(Slot.LAYER)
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


def _contenders(short: Shortlist, situation: Situation) -> dict[Slot, Position]:
    """The leaders of each slot, beside whatever was asked for, and the other parts of their sets."""
    most = SEARCH.contenders if len(situation.closet) <= SEARCH.large_closet else SEARCH.contenders_if_large
    pairs, pools = PairScores(situation), {}
    for slot, pool in short.pools.items():
        if short.kept and len(pool) > most and slot is not Slot.ACCESSORY:
            pool = sorted(
                pool[: 4 * most],
                key=lambda o: -o.points - sum(pairs(o.garment, k.garment) for k in short.kept),
            )
        pools[slot] = pool[:most]
    sets = {option.garment.in_set.id for pool in pools.values() for option in pool if option.garment.in_set}
    for slot, pool in short.pools.items() if sets else ():
        pools[slot] += [
            o for o in pool if o.garment.in_set and o.garment.in_set.id in sets and o not in pools[slot]
        ]
    return pools


def _finishing_positions(short: Shortlist, main: list[Option], situation: Situation) -> list[Position]:
    parts = _other_parts(short, main)
    worn = [*main, *parts]
    under = [
        sorted(found, key=lambda o: (-o.points, o.name))[:_OF_EACH_FAMILY]
        for found in under_positions(worn, short.judged, situation)
    ]
    return [
        *([part] for part in parts),
        *under,
        *_accessory_positions(short, [*worn, *(found[0] for found in under)]),
    ]


def _other_parts(short: Shortlist, main: list[Option]) -> list[Option]:
    """A set's waistcoat, blouse or scarf, once the rest of it is on."""
    on = {option.id for option in main}
    families = {option.garment.family for option in main}
    wanted = {
        part: place
        for option in main
        if (tie := option.garment.in_set)
        and all(id in on for id, place in tie.others if place in (*BASE, Slot.LAYER))
        for part, place in tie.others
        if place in (Slot.OTHER, Slot.ACCESSORY) and part not in on
    }
    able = (
        short.judged[id]
        for id in wanted
        if not any(
            f.effect >= Effect.EXCLUDED and f.chapter in ("wishes", "closet")
            for f in short.judged[id].findings
        )
    )
    return [
        underneath(part, "part_of_set")
        if wanted[part.id] is Slot.OTHER
        else Option(part.piece, part.garment, underneath(part, "part_of_set").findings)
        for part in able
        if (part.garment.family or part.garment.slot) not in families
    ]


def _is_extra(option: Option) -> bool:
    garment = option.garment
    kit = garment.has(Trait.TRADITIONAL) and garment.family in ("scarf", "hat", "belt")
    own_gear = any(found.claim == "its_gear" for found in option.findings)
    return garment.has(*_ON_TOP_OF_THE_TWO) or garment.family == "hosiery" or kit or own_gear


def _accessory_positions(short: Shortlist, worn: list[Option]) -> list[Position]:
    asked = [option for option in worn if option.garment.slot is Slot.ACCESSORY]
    taken = {option.garment.family for option in asked}
    extra: dict[str, Position] = {}
    ordinary: dict[str, Position] = {}
    for option in short.pools[Slot.ACCESSORY]:
        family = option.garment.family
        if family not in taken and (option.points > 0 or option.garment.has(Trait.ALWAYS)):
            (extra if _is_extra(option) else ordinary).setdefault(family, []).append(option)
    nothing = Option.empty(Slot.ACCESSORY)
    room = MAX_ACCESSORIES - sum(not _is_extra(option) and not option.garment.in_set for option in asked)
    free = [nothing, *(option for family in ordinary.values() for option in family[:_OF_EACH_FAMILY])]
    on_top = (family[: 2 * _OF_EACH_FAMILY] for family in extra.values())
    return [
        *(family if family[0].garment.has(Trait.ALWAYS) else [nothing, *family] for family in on_top),
        *[free] * max(room, 0),
    ]


def _search(positions: list[Position], pairs: PairScores, worn: tuple[Option, ...] = ()) -> Best[Option]:
    entries = {option: pairs.entry(option.garment) for options in (*positions, worn) for option in options}
    own = {o: o.points + sum([pairs.between(entries[other], entries[o]) for other in worn]) for o in entries}
    # What would lose to wearing nothing there need not be paired with the rest.
    positions = [[o for o in options if not worn or options[0].piece or own[o] >= 0] for options in positions]
    return best_choice(
        positions, own.__getitem__, lambda a, b: pairs.between(entries[a], entries[b]), SEARCH.max_nodes
    )
