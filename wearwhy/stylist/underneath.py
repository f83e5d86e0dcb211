"""What a piece calls for: a lining, sleeves, the rest of its set, or the rest of a traditional dress."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wearwhy.clothes.garment import CLOTHES, Garment, Slot, Trait
from wearwhy.clothes.selectors import Selector
from wearwhy.resources import read_toml
from wearwhy.stylist.day import Day
from wearwhy.stylist.findings import Array, Paired, Topic, rule
from wearwhy.stylist.rack import Rack, hue_of, set_of
from wearwhy.stylist.stack import PLAIN_SHAPES
from wearwhy.stylist.themes import Flag

_CAN_LINE = "under:top & plain & !athletic & !sheer & !swim & !sleep & !special & !base_layer"
LININGS = ", ".join(f"{_CAN_LINE} & shape:{shape}" for shape in PLAIN_SHAPES)
_SLEEVED = """under:top & plain & !sleeveless & !short_sleeve & !sheer & !bulky & !sporty & !long & !special
    & !private"""
_UNSEEN = "beige, white, cream, black"


class _Companion(NamedTuple):
    over: tuple[Selector, ...]
    under: tuple[Selector, ...]
    in_its_colour: tuple[Selector, ...]


_COMPANIONS = [
    _Companion(*(Selector.read_all(row.get(name, "")) for name in _Companion._fields))
    for row in read_toml("sets.toml")["underneath"]
]


class Demand(NamedTuple):
    """A row that calls for one of some others."""

    claim: str
    caller: int
    merits: Array  # above 0 for each row that would answer it


def calls(callers: Array, day: Day) -> Iterator[Demand]:
    """`callers` are rows of the whole rack. For each, the first call that can be answered in a place
    counts."""
    rack = day.situation.rack
    wanting = rack["in a set, sheer, whole & sleeveless"] | (
        rack["upper"] & (Flag.LINED in day.situation.flags)
    )
    for companion in _COMPANIONS:
        wanting = wanting | rack[companion.over]
    for at in callers[(wanting & rack["clothes"])[callers]].tolist():
        others = rack.owners != rack.owners[at]
        yield from (Demand(claim, at, 1 * merits * others) for claim, merits in _calls_of(at, rack, day))


def _calls_of(at: int, rack: Rack, day: Day) -> Iterator[tuple[str, Array]]:
    main, extra = rack.garment(at), rack["under, accessory"]
    its_hue = (rack.numbered(hue_of) == rack.numbered(hue_of)[at]) & bool(main.hue)
    unseen = 1 + (its_hue | rack[_UNSEEN])
    if (part := main.in_set) and not (part.apart and any(place in CLOTHES for _, place in part.others)):
        for other in (other for other, place in part.others if place in (Slot.OTHER, Slot.ACCESSORY)):
            yield "part_of_set", rack.among([other]) & extra
    for companion in (one for one in _COMPANIONS if rack[one.over][at]):
        named = _in_any_place(rack, companion.under) | (
            _in_any_place(rack, companion.in_its_colour) & its_hue
        )
        its_set = (rack.numbered(set_of) == rack.numbered(set_of)[at]) & bool(part)
        free = ~rack.each(_is_bound) | bool(part)
        merits = named * free * (1 + 6 * its_set + 2 * its_hue + rack["traditional"])
        yield "goes_with_it", merits * rack["under"]
        yield "goes_with", merits * rack["accessory"]
    if main.covers_both and main.has(Trait.SLEEVELESS) and not main.has(Trait.SWIM) and day.covers_up:
        yield "for_sleeves", rack[_SLEEVED] * unseen
    if main.has(Trait.SHEER) or (Flag.LINED in day.situation.flags and rack["upper"][at]):
        slips = rack["under & slip"] * (main.slot is not Slot.TOP)
        tops = rack[LININGS] * rack["upper"][at] * (not slips.any()) * (rack["sleeveless"] | (not part))
        yield (
            "under_sheer" if main.has(Trait.SHEER) else "goes_with_it",
            (slips | tops) * (unseen + 2 * rack["sleeveless"]),
        )


def _in_any_place(rack: Rack, selectors: tuple[Selector, ...]) -> Array:
    """All the rows of the pieces that it selects."""
    return np.isin(rack.owners, rack.owners[rack[selectors]])


def _is_bound(garment: Garment) -> bool:
    return bool(garment.in_set and not garment.in_set.apart)


@rule("layering#R6", Topic.LAYERING, "What goes underneath")
def answered(rack: Rack, day: Day) -> Iterator[Paired]:
    """A camisole or slip goes under a sheer piece, and a blouse under a sari. The other parts of a set come
    with it."""
    for claim, caller, merits in calls(rack.rows, day):
        yield Paired(claim, merits[rack.rows], rack.rows == caller)
