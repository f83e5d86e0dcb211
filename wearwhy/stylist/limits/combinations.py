"""Pieces that are never worn together, or never without something."""

from collections.abc import Iterator

import numpy as np

from wearwhy.clothes.garment import BASE, CLOTHES, Garment, Slot
from wearwhy.stylist.day import Day
from wearwhy.stylist.findings import Paired, Topic, rule
from wearwhy.stylist.rack import Rack, set_of
from wearwhy.stylist.themes import Flag

_LEGS = "bottom, one_piece, suit"


@rule("layering#R3", Topic.LAYERING, "One of each on the body")
def doubles(rack: Rack) -> Iterator[Paired]:
    """No jacket over a jacket, shirt over a shirt, jumper over a jumper or swimsuit over a swimsuit, and
    nothing on a covered head but a warm hat over a kippah."""
    yield Paired("sits_badly", rack["upper & jacket"], rack["layer & jacket"])
    yield Paired("sits_badly", rack["upper & pullover"], rack["layer & pullover"])
    yield Paired("sits_badly", rack["upper & collar"], rack["moved & collar & !pullover & !jacket"])
    yield Paired("two_of_a_kind", rack["under & swim"], rack["lower & swim"])
    yield Paired(
        "two_of_a_kind", rack["under:one_piece & swim"], rack["under:top & swim, under:bottom & swim"]
    )
    yield Paired("two_on_the_head", rack["head covering & !kippah"], rack["hat, hair"])
    yield Paired("two_on_the_head", rack["kippah"], rack["hat & !cold, hair"])


@rule("accessory#R3", Topic.ACCESSORY, "Accessories need their place")
def has_a_place(rack: Rack) -> Iterator[Paired]:
    """A tie or cufflinks need a collared shirt, and tights a skirt, a dress or shorts."""
    yield Paired("no_collar", rack["tie, cufflinks, tie clip"], rack["top & !collar, whole"])
    yield Paired("no_hem", rack["hosiery"], rack[_LEGS] & ~rack["skirt, dress, shape:shorts"])


@rule("layering#R9", Topic.LAYERING, "A layer to cover")
def covering(rack: Rack, day: Day) -> Iterator[Paired]:
    """A sleeveless top gets a layer with sleeves at 45°F (7.2°C) or below, and so does anything that bares
    the shoulders where they are to be covered."""
    sleeveless = rack["none:layer, layer & sleeveless"]
    if day.weather.cold and not day.situation.at_gym:
        yield Paired("bare_arms", rack["top & sleeveless"], sleeveless)
    if Flag.COVERED in day.situation.flags:
        yield Paired("bare_shoulders", rack["upper & sleeveless, upper & low_cut"], sleeveless)


@rule("sets#R2", Topic.SETS, "Sets stay together")
def sets(rack: Rack, day: Day) -> Iterator[Paired]:
    """The parts of a set are worn together, and parts of two suits never mix. A part that you rule out or
    reject frees the rest."""
    if not (parts := list(rack.garments_in(rack["clothes & in a set"]))):
        return
    apart, halves = ~rack.same(set_of), rack["set:suit & bottom"]
    yield Paired("two_suits", rack["set:suit & layer"], halves, apart)
    in_its_place = np.zeros_like(apart)
    for at, garment in parts:
        for place in _places_of_the_rest(garment, day):
            in_its_place[at] |= rack[f"{place}, none:{place}"] | (rack["whole, suit"] & (place in BASE))
    yield Paired("set_split", rack["under & swim & in a set"], rack["under & swim"], apart)
    yield Paired("set_split", rack["in a set"], rack["main, none"], in_its_place & apart)


def _places_of_the_rest(garment: Garment, day: Day) -> list[Slot]:
    part, situation = garment.in_set, day.situation
    assert part is not None
    as_a_suit = part.noun == "suit" and day.code.kind == "formal"
    if part.apart and not (as_a_suit or Flag.MATCHING in situation.flags or garment.kind == "choli"):
        return []
    return [place for other, place in part.others if place in CLOTHES and other not in situation.ruled_out]


ON_ANY_DAY = (doubles, has_a_place)
ON_THE_DAY = (covering, sets)
