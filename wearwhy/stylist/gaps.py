"""Step 6: what the closet could not supply, and what to look for."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from wearwhy.clothes.garment import BASE, Formality, Garment, Slot, Trait
from wearwhy.resources import read_toml
from wearwhy.stylist.options import Option
from wearwhy.stylist.outfit import Outfit
from wearwhy.stylist.rules.book import Effect, Finding
from wearwhy.stylist.shortlist import Shortlist
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.thresholds import POINTS

_WANTED = read_toml("gaps.toml")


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


def find_gaps(outfit: Outfit, short: Shortlist, situation: Situation) -> list[Gap]:
    gaps: dict[Slot, Gap] = {}
    for gap in (*_formal(outfit, short, situation), *_unfilled(outfit, short, situation)):
        gaps.setdefault(gap.slot, gap)
    return list(gaps.values())


def _formal(outfit: Outfit, short: Shortlist, situation: Situation) -> Iterator[Gap]:
    mains = [option for option in outfit.worn if option.garment.slot in (*BASE, Slot.LAYER)]
    by_tradition = any(
        f.claim in ("its_kit", "its_gear")
        for o in mains
        if o.garment.has(Trait.TRADITIONAL)
        for f in o.findings
    )
    if situation.code.kind != "formal" or by_tradition:
        return
    strict = situation.code.evening == "expected"
    if any(_is_evening_dress(o.garment) for o in mains) if strict else _wears_a_suit_in_halves(outfit):
        return
    whole = [o for o in short.judged.values() if o.garment.slot in (Slot.ONE_PIECE, Slot.SUIT)]
    formal = [
        o
        for o in whole
        if (o.garment.has(Trait.EVENING) if strict else situation.code.right & set(o.garment.formality))
    ]
    if any(
        short.insists_on(option) or (not option.effect and (option in outfit.chosen or _faultless(option)))
        for option in formal
    ):
        return
    worn = outfit.in_slot(Slot.ONE_PIECE) or outfit.in_slot(Slot.SUIT)
    wears_dresses = any(
        o.garment.has(Trait.DRESS, Trait.SKIRT, Trait.HEEL) and o.effect < Effect.EXCLUDED
        for o in short.judged.values()
    )
    slot = (
        Slot.SUIT
        if _wears_a_suit_in_halves(outfit)
        else worn.garment.slot
        if worn
        else Slot.ONE_PIECE
        if wears_dresses
        else Slot.SUIT
    )
    nearest = max(formal, key=lambda option: option.points, default=None)
    yield Gap(
        slot,
        Cause.NO_EVENING_DRESS if strict and not nearest else Cause.NOT_FORMAL,
        _wanted(slot, situation),
        nearest,
        (nearest.objection,) if nearest else (),
    )


def _is_evening_dress(garment: Garment) -> bool:
    """National dress counts, where it is the formal kind."""
    return (garment.has(Trait.EVENING) and garment.slot is not Slot.TOP) or (
        garment.has(Trait.TRADITIONAL) and Formality.FORMAL in garment.formality
    )


def _faultless(option: Option) -> bool:
    about_the_day = (
        found for found in option.findings if found.chapter in ("weather", "formality", "profile")
    )
    return all(found.points > -POINTS.stretch for found in about_the_day)


def _wears_a_suit_in_halves(outfit: Outfit) -> bool:
    halves = [outfit.in_slot(slot) for slot in (Slot.LAYER, Slot.BOTTOM)]
    suited = [
        half.garment for half in halves if half and half.garment.in_set and half.garment.in_set.noun == "suit"
    ]
    return len(suited) == 2 and any(
        "suit" in half.words or not (half.in_set and half.in_set.apart) for half in suited
    )


def _unfilled(outfit: Outfit, short: Shortlist, situation: Situation) -> Iterator[Gap]:
    for option in outfit.chosen:
        slot = option.garment.slot
        if slot is Slot.OUTERWEAR:
            yield from _outerwear(option, short, situation)
        elif option.piece is None and option.findings:
            yield _empty(slot, short, situation)
        elif (
            option.effect is Effect.GAP
            and option.id not in situation.wishes.kept
            and not _covered(option, outfit)
        ):
            faults = tuple(found for found in option.findings if found.effect)
            yield Gap(slot, Cause.ONLY_NEAREST, _wanted(slot, situation), option, faults)


def _empty(slot: Slot, short: Shortlist, situation: Situation) -> Gap:
    owned, wanted = (
        [option for option in short.judged.values() if option.garment.slot is slot],
        _wanted(slot, situation),
    )
    if not owned:
        return Gap(slot, Cause.NONE_OWNED, wanted)
    if all(option.effect is Effect.UNAVAILABLE for option in owned):
        return Gap(slot, Cause.NONE_TO_HAND, wanted, objections=tuple(option.objection for option in owned))
    return Gap(slot, Cause.NONE_SUITS, wanted)


def _covered(option: Option, outfit: Outfit) -> bool:
    """A sleeveless top is no gap in the cold once there is a layer over it."""
    only_cold = all(found.rule == "weather#R6" for found in option.findings if found.effect is Effect.GAP)
    over = outfit.in_slot(Slot.LAYER) or outfit.in_slot(Slot.SUIT)
    return only_cold and option.garment.slot is Slot.TOP and over is not None


def _outerwear(option: Option, short: Shortlist, situation: Situation) -> Iterator[Gap]:
    if not situation.needs_coat or option.id in situation.wishes.kept:
        return
    if option.piece and option.effect < Effect.GAP:
        return
    gap = _empty(Slot.OUTERWEAR, short, situation)
    if option.piece:
        gap = gap._replace(cause=Cause.ONLY_NEAREST, nearest=option, objections=(option.objection,))
    coats = [
        o for o in short.judged.values() if o.garment.slot is Slot.OUTERWEAR and o.effect < Effect.UNAVAILABLE
    ]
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
