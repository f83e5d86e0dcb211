"""What an outfit needs underneath: a lining, thermals, or the rest of a traditional dress."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from wearwhy.clothes.garment import Garment, Slot, Trait
from wearwhy.clothes.selectors import Selector, features, selects
from wearwhy.resources import read_toml
from wearwhy.stylist.options import Option
from wearwhy.stylist.rules.book import Effect
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.stack import PLAIN_SHAPES, underneath
from wearwhy.stylist.themes import Flag
from wearwhy.stylist.thresholds import LIMITS, POINTS

_UNSEEN_HUES = ("beige", "white", "black", "")


class _Companion(NamedTuple):
    over: tuple[Selector, ...]
    place: str
    under: tuple[Selector, ...]
    in_its_colour: tuple[Selector, ...]


_COMPANIONS = [
    _Companion(
        Selector.read_all(row["over"]),
        row["place"],
        Selector.read_all(row["under"]),
        Selector.read_all(row.get("in_its_colour", "")),
    )
    for row in read_toml("sets.toml")["underneath"]
]

Fitting = Callable[[Option, Garment], Option | None]


def under_positions(
    worn: list[Option], judged: dict[str, Option], situation: Situation
) -> Iterator[list[Option]]:
    """The choices for each place underneath that this outfit calls for."""
    on = {option.id for option in worn}
    filled: set[str] = {option.slot for option in worn if option.garment.slot is Slot.OTHER}
    filled |= {option.garment.family for option in worn if option.garment.slot is Slot.ACCESSORY}
    for main in (option.garment for option in worn if option.piece):
        for place, fitting in _places(main, situation):
            fitted = ((option, fitting(option, main)) for option in judged.values() if place not in filled)
            if found := [
                under for option, under in fitted if under and option.id not in on and _is_free(option)
            ]:
                filled.add(place)
                yield found


def _is_free(option: Option) -> bool:
    return option.effect < Effect.UNAVAILABLE and not (
        option.effect and any(found.effect for found in option.findings if found.chapter == "wishes")
    )


@lru_cache(maxsize=4096)
def _companions(main: Garment) -> list[_Companion]:
    return [row for row in _COMPANIONS if selects(row.over, features(main))]


def _places(main: Garment, situation: Situation) -> Iterator[tuple[str, Fitting]]:
    for row in _companions(main):
        yield row.place, partial(_companion, row)
    upper = main.slot is Slot.TOP or main.covers_both
    covers = situation.wears_hijab or Flag.COVERED in situation.flags
    if (
        covers
        and main.covers_both
        and main.has(Trait.SLEEVELESS)
        and not (situation.at_home or main.has(Trait.SWIM))
    ):
        yield Slot.TOP, _sleeves
    asked = Flag.LINED in situation.flags and upper
    if (main.has(Trait.SHEER) or asked) and (upper or main.slot is Slot.BOTTOM):
        yield Slot.TOP if upper else Slot.BOTTOM, _lining
    unheated = Flag.UNHEATED in situation.flags and situation.felt.cold
    # From door to door, thermals are too much once indoors.
    indoors = situation.code.kind in ("dinner", "formal") and Flag.EXPOSED not in situation.flags
    threshold = LIMITS.thermals_indoors_at if indoors else LIMITS.thermals_at
    if (situation.comfort_f > threshold and not unheated) or main.has(Trait.BASE_LAYER, Trait.SWIM):
        return
    if upper:
        yield Slot.TOP, partial(_thermal, Slot.TOP)
    trousers = main.slot in (Slot.BOTTOM, Slot.SUIT) and not main.has(Trait.SKIRT, Trait.SHORT)
    if trousers and main.shape != "leggings" and situation.comfort_f <= LIMITS.freezing_below:
        yield Slot.BOTTOM, partial(_thermal, Slot.BOTTOM)


def _companion(row: _Companion, option: Option, main: Garment) -> Option | None:
    garment, described = option.garment, features(option.garment)
    named = selects(row.under, described) or (
        garment.hue == main.hue and selects(row.in_its_colour, described)
    )
    one_set = bool(garment.in_set and main.in_set and garment.in_set.id == main.in_set.id)
    if not named or (garment.in_set and not garment.in_set.apart and not main.in_set):
        return None
    in_keeping = garment.has(Trait.SHINY, Trait.ORNATE) == main.has(Trait.ORNATE)
    points = POINTS.held * (
        3 * one_set + (garment.hue == main.hue) + garment.has(Trait.TRADITIONAL) + in_keeping
    )
    if garment.slot is Slot.ACCESSORY:
        return Option(option.piece, garment, underneath(option, "goes_with", main, points).findings)
    return underneath(option, "goes_with_it", main, points)


def _lining(option: Option, main: Garment) -> Option | None:
    garment = option.garment
    place = garment.worn_as or garment.slot
    slip = garment.kind == "slip" and main.slot is not Slot.TOP
    if not slip and (main.slot is Slot.BOTTOM or not _goes_under_sheer(garment)):
        return None
    if main.in_set and not slip and not garment.has(Trait.SLEEVELESS):
        return None  # A tee would show under a set that is meant to be seen whole.
    unseen = garment.hue in (main.hue, *_UNSEEN_HUES)
    merit = unseen + garment.has(Trait.SLEEVELESS) + 3 * (place is main.slot)
    return underneath(
        option, "under_sheer" if main.has(Trait.SHEER) else "goes_with_it", main, POINTS.held * merit
    )


def _sleeves(option: Option, main: Garment) -> Option | None:
    garment = option.garment
    sleeved = garment.slot is Slot.TOP and not garment.has(Trait.SLEEVELESS, Trait.SHORT_SLEEVE, Trait.SHEER)
    if not sleeved or garment.loud or garment.has(Trait.BULKY, Trait.SPORTY, Trait.LONG, Trait.SPECIAL):
        return None
    merit = (garment.hue in (main.hue, *_UNSEEN_HUES)) + (garment.shape in PLAIN_SHAPES)
    return underneath(option, "for_sleeves", main, POINTS.held * merit)


def _thermal(place: Slot, option: Option, main: Garment) -> Option | None:
    garment = option.garment
    fits = garment.has(Trait.BASE_LAYER) and (garment.worn_as or garment.slot) is place
    return underneath(option, "base_layer", main) if fits else None


def _goes_under_sheer(garment: Garment) -> bool:
    plain = garment.shape in PLAIN_SHAPES and not garment.loud and garment.usual > 0
    return (
        plain
        and (garment.worn_as or garment.slot) is Slot.TOP
        and not garment.has(Trait.SHEER, Trait.SWIM, Trait.SLEEP, Trait.SPECIAL)
    )
