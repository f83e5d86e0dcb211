"""Step 6: what the closet could not supply, and what to look for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wearwhy.core.garment import BASE, Slot, Trait
from wearwhy.core.outfit import Outfit
from wearwhy.core.rules import notes
from wearwhy.core.rules.book import Effect, Line
from wearwhy.core.settings import POINTS
from wearwhy.core.shortlist import Option, Shortlist
from wearwhy.core.situation import Situation
from wearwhy.resources import read_toml
from wearwhy.words import listed

_WANTED = read_toml("gaps.toml")


class Gap(NamedTuple):
    slot: Slot
    reason: str
    wanted: str

    @property
    def suggestion(self) -> str:
        return f"Look for {self.wanted}."

    @property
    def search(self) -> str:
        return re.sub(r"^an? ", "", self.wanted)

    @property
    def line(self) -> Line:
        rule = notes.OUTERWEAR if self.slot is Slot.OUTERWEAR else notes.GAP
        return rule.says(f"{self.reason} {self.suggestion}")


def find_gaps(outfit: Outfit, short: Shortlist, situation: Situation) -> list[Gap]:
    reasons: dict[Slot, str] = {}
    for slot, reason in (*_formal(outfit, short, situation), *_unfilled(outfit, short, situation)):
        reasons.setdefault(slot, reason)
    return [Gap(slot, reason, _wanted(slot, situation)) for slot, reason in reasons.items()]


def _formal(outfit: Outfit, short: Shortlist, situation: Situation) -> Iterator[tuple[Slot, str]]:
    if situation.code.kind != "formal" or _wears_a_suit_in_halves(outfit):
        return
    whole = [o for o in short.judged.values() if o.garment.slot in (Slot.ONE_PIECE, Slot.SUIT)]
    formal = [option for option in whole if situation.code.right & set(option.garment.formality)]
    if any(
        option in short.kept or (not option.effect and (option in outfit.chosen or _faultless(option)))
        for option in formal
    ):
        return
    worn = outfit.in_slot(Slot.ONE_PIECE) or outfit.in_slot(Slot.SUIT)
    wears_dresses = any(
        o.garment.has(Trait.DRESS, Trait.SKIRT, Trait.HEEL) and o.effect < Effect.EXCLUDED
        for o in short.judged.values()
    )
    slot = worn.garment.slot if worn else Slot.ONE_PIECE if wears_dresses else Slot.SUIT
    nearest = max(formal, key=lambda option: option.points, default=None)
    detail = f": the nearest, {nearest.name}, is {nearest.objection.words}" if nearest else ""
    yield slot, f"No dress or suit in the closet is right for {situation.code.label}{detail}."


def _faultless(option: Option) -> bool:
    about_the_day = (
        found for found in option.findings if found.rule.startswith(("weather", "formality", "profile"))
    )
    return all(found.points > -POINTS.stretch for found in about_the_day)


def _wears_a_suit_in_halves(outfit: Outfit) -> bool:
    halves = [outfit.in_slot(slot) for slot in (Slot.LAYER, Slot.BOTTOM)]
    return all(half and re.search(r"(?i)\b(?:suit|tux|tuxedo)\b", half.name) for half in halves)


def _unfilled(outfit: Outfit, short: Shortlist, situation: Situation) -> Iterator[tuple[Slot, str]]:
    for option in outfit.chosen:
        slot = option.garment.slot
        if slot is Slot.OUTERWEAR:
            yield from _outerwear(option, short, situation)
        elif option.piece is None and option.findings:
            yield slot, _why_empty(slot, short, situation)
        elif option.effect is Effect.GAP and option not in short.kept and not _covered(option, outfit):
            faults = listed(found.words for found in option.findings if found.effect)
            yield (
                slot,
                (
                    f"Your nearest {slot.label}, {option.name}, {'are' if slot is Slot.SHOES else 'is'} "
                    f"{faults}."
                ),
            )


def _why_empty(slot: Slot, short: Shortlist, situation: Situation) -> str:
    noun = "shoes" if slot is Slot.SHOES else f"{slot.label}s"
    owned = [option for option in short.judged.values() if option.garment.slot is slot]
    if not owned:
        return f"The closet has no {noun}."
    if all(option.effect is Effect.UNAVAILABLE for option in owned):
        return (
            f"Your {noun} are all {listed(dict.fromkeys(option.objection.words for option in owned), 'or')}."
        )
    return f"None of your {noun} can be worn for {situation.code.label}."


def _covered(option: Option, outfit: Outfit) -> bool:
    """A sleeveless top is no gap in the cold once there is a layer over it."""
    only_cold = all(found.rule == "weather#R6" for found in option.findings if found.effect is Effect.GAP)
    over = outfit.in_slot(Slot.LAYER) or outfit.in_slot(Slot.SUIT)
    return only_cold and option.garment.slot is Slot.TOP and over is not None


def _outerwear(option: Option, short: Shortlist, situation: Situation) -> Iterator[tuple[Slot, str]]:
    if not situation.weather.needs_outerwear or option in short.kept:
        return
    if option.piece and option.effect < Effect.GAP:
        return
    coats = [
        o for o in short.judged.values() if o.garment.slot is Slot.OUTERWEAR and o.effect < Effect.UNAVAILABLE
    ]
    if option.piece:
        reason = f"Your nearest outerwear, {option.name}, is {option.objection.words}."
    elif coats:
        reason = f"It feels like {situation.low}, and none of your outerwear suits {situation.code.label}."
    else:
        reason = f"It feels like {situation.low}, and there is no outerwear to hand."
    warmest = max(coats, key=lambda coat: (coat.garment.warmth, coat.points), default=None)
    if (
        situation.weather.cold
        and warmest
        and (not option.piece or warmest.garment.warmth > option.garment.warmth)
    ):
        reason += f" For the journey, take your warmest coat, {warmest.name}."
    yield Slot.OUTERWEAR, reason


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
