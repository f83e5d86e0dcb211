"""Step 6: what the closet could not supply, and what to look for."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from wearwhy.clothes.garment import BASE, Formality, Garment, Slot, Trait
from wearwhy.clothes.sets import is_half_of_a_suit
from wearwhy.resources import read_toml
from wearwhy.stylist.findings import Effect, Finding
from wearwhy.stylist.limits import combinations
from wearwhy.stylist.options import Option
from wearwhy.stylist.outfit import Outfit
from wearwhy.stylist.shortlist import Shortlist
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.terms import for_the_day
from wearwhy.stylist.thresholds import POINTS

_WANTED = read_toml("gaps.toml")
_SMART_DAY, _DRESSIEST_SEPARATES, _FAR = 5.5, 8, 2.5


class Cause(StrEnum):
    NOT_FORMAL = auto()  # no dress or suit is right
    NO_EVENING_DRESS = auto()
    NONE_OWNED = auto()
    NONE_TO_HAND = auto()
    NONE_SUITS = auto()
    ONLY_NEAREST = auto()  # something is worn, for want of better


class Gap(NamedTuple):
    slot: Slot
    cause: Cause
    wanted: str  # a description from data/gaps.toml
    nearest: Option | None = None
    objections: tuple[Finding, ...] = ()
    spare_coat: Option | None = None  # for the journey

    @property
    def search(self) -> str:
        return self.wanted.removeprefix("a ").removeprefix("an ")


def find_gaps(outfit: Outfit, short: Shortlist) -> list[Gap]:
    gaps: dict[Slot, Gap] = {}
    situation = short.scores.situation
    for gap in (*_formal(outfit, short, situation), *_unfilled(outfit, short, situation)):
        gaps.setdefault(gap.slot, gap)
    return list(gaps.values())


def _formal(outfit: Outfit, short: Shortlist, situation: Situation) -> Iterator[Gap]:
    mains = [option for option in outfit.worn if option.garment.slot in (*BASE, Slot.LAYER)]
    its_own = short.scores.day.made_for.either
    if situation.code.kind != "formal" or any(
        its_own[o.row] and o.garment.has(Trait.TRADITIONAL) for o in mains
    ):
        return
    strict = situation.code.evening == "expected"
    if any(_is_evening_dress(o.garment) for o in mains) if strict else _wears_a_suit_in_halves(outfit):
        return
    levels = ["evening"] if strict else [f"can be:{level.key}" for level in sorted(situation.code.right)]
    formal = ", ".join(f"{slot} & {level}" for slot in (Slot.ONE_PIECE, Slot.SUIT) for level in levels)
    worn, scores = outfit.in_slot(Slot.ONE_PIECE) or outfit.in_slot(Slot.SUIT), short.scores
    nearest = next(short.judged.among(formal), None)
    if worn and scores.rack[formal][worn.row] and (short.insists_on(worn) or not worn.effect):
        return
    if nearest and not worn and not nearest.effect and (short.kept or not _faults(nearest)):
        return
    if worn and not strict and not worn.effect:
        near_enough = scores.rack.dress[worn.row] >= situation.degrees.dress - 1
        if near_enough or (nearest and not nearest.effect):
            return
    wears_dresses = (scores.rack["dress, skirt, heel"] & (scores.effects < Effect.EXCLUDED)).any()
    usual = Slot.ONE_PIECE if wears_dresses and not _wears_a_suit_in_halves(outfit) else Slot.SUIT
    slot = worn.garment.slot if worn else usual
    yield Gap(
        slot,
        Cause.NO_EVENING_DRESS if strict and not nearest else Cause.NOT_FORMAL,
        _wanted(slot, situation),
        nearest,
        tuple(_faults(nearest)[:1] or [nearest.objection]) if nearest else (),
    )


def _faults(option: Option) -> list[Finding]:
    """For the day, the gravest first."""
    found = (
        f
        for f in option.findings
        if f.effect or (f.rule in for_the_day.RULES and f.points < -POINTS.worth_saying)
    )
    return sorted(found, key=lambda one: (-one.effect, one.points))


def _is_evening_dress(garment: Garment) -> bool:
    """National dress counts, where it is the formal kind."""
    return (garment.has(Trait.EVENING) and garment.slot is not Slot.TOP) or (
        garment.has(Trait.TRADITIONAL) and Formality.FORMAL in garment.formality
    )


def _wears_a_suit_in_halves(outfit: Outfit) -> bool:
    halves = [outfit.in_slot(slot) for slot in (Slot.LAYER, Slot.BOTTOM)]
    suited = [
        half.garment for half in halves if half and half.garment.in_set and half.garment.in_set.noun == "suit"
    ]
    return len(suited) == 2 and any(map(is_half_of_a_suit, suited))


def _unfilled(outfit: Outfit, short: Shortlist, situation: Situation) -> Iterator[Gap]:
    bare = [f for f in outfit.pair_findings if f.rule is combinations.covering]
    for option in outfit.chosen:
        slot = option.garment.slot
        if slot is Slot.OUTERWEAR:
            yield from _outerwear(option, short, situation)
        elif option.piece is None and option.findings:
            yield _empty(slot, short, situation)
        elif option.piece and option.id not in situation.wishes.kept:
            faults = [found for found in option.findings if found.effect and option.effect is Effect.GAP]
            faults += [found for found in bare if found.garments[0] is option.garment]
            if faults := faults or _far_too_casual(option, short):
                yield Gap(slot, Cause.ONLY_NEAREST, _wanted(slot, situation), option, tuple(faults))


def _far_too_casual(option: Option, short: Shortlist) -> list[Finding]:
    """For a smart day, when nothing else in its slot comes near either."""
    scores, slot = short.scores, option.garment.slot
    dress, wanted = scores.rack.dress, min(scores.day.degrees.dress, _DRESSIEST_SEPARATES)
    if (
        slot not in (Slot.TOP, Slot.BOTTOM, Slot.SHOES)
        or wanted < _SMART_DAY
        or dress[option.row] > wanted - _FAR
    ):
        return []
    others = scores.rack[slot.value if slot is Slot.SHOES else f"{slot}, whole, suit"] & (scores.effects == 0)
    if scores.day.made_for.either[option.row] or (dress[others] > wanted - _FAR).any():
        return []
    return [found for found in option.findings if found.rule is for_the_day.dress and found.points < 0][:1]


def _empty(slot: Slot, short: Shortlist, situation: Situation) -> Gap:
    owned, wanted = list(short.judged.among(f"{slot} & !private")), _wanted(slot, situation)
    if not owned:
        return Gap(slot, Cause.NONE_OWNED, wanted)
    if all(option.effect is Effect.UNAVAILABLE for option in owned):
        return Gap(slot, Cause.NONE_TO_HAND, wanted, objections=tuple(option.objection for option in owned))
    return Gap(slot, Cause.NONE_SUITS, wanted)


def _outerwear(option: Option, short: Shortlist, situation: Situation) -> Iterator[Gap]:
    if not situation.needs_coat or option.id in situation.wishes.kept:
        return
    if option.piece and option.effect < Effect.GAP:
        return
    gap = _empty(Slot.OUTERWEAR, short, situation)
    if option.piece:
        gap = gap._replace(cause=Cause.ONLY_NEAREST, nearest=option, objections=(option.objection,))
    coats = [o for o in short.judged.among("outerwear") if o.effect < Effect.UNAVAILABLE]
    warmest = max(coats, key=lambda coat: (coat.garment.warmth, coat.points), default=None)
    warmer = warmest and (not option.piece or warmest.garment.warmth > option.garment.warmth)
    yield gap._replace(spare_coat=warmest if situation.weather.cold and warmer else None)


def _wanted(slot: Slot, situation: Situation) -> str:
    weather, code = situation.weather, situation.code
    conditions = {
        "wet": weather.wet and (slot is not Slot.OUTERWEAR or not weather.cold),
        "cold": not weather.hot and (weather.cold if slot in (*BASE, Slot.OUTERWEAR) else weather.freezing),
        "hot": weather.hot,
        "any": True,
    }
    tables = (_WANTED.get(name, {}).get(slot, {}) for name in (code.id, code.kind, "casual"))
    table = next(table for table in tables if table)
    return str(next(table[name] for name, holds in conditions.items() if holds and name in table))
