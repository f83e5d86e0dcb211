"""What only shows in a look as a whole. `looks` has a look in each line, as rows of the rack."""

from collections.abc import Iterator

import numpy as np

from wearwhy.stylist.day import UNDER_THE_COAT, WHOLE_LOOK, Day
from wearwhy.stylist.findings import Array, Found, Topic, rule
from wearwhy.stylist.rack import Rack, hue_of
from wearwhy.stylist.terms.for_the_day import beyond
from wearwhy.stylist.thresholds import LIMITS

FOCAL = "worn & patterned, worn & vivid, worn & statement, clothes & shiny, clothes & ornate"


def warmth_above(rack: Rack, looks: Array, *, with_the_coat: bool) -> Array:
    counted = rack["upper, suit, layer, under:top & base_layer"] | (rack["outerwear"] & with_the_coat)
    total: Array = (rack.warmth * counted)[looks].sum(1)
    return total


@rule("layering#R8", Topic.LAYERING, "Warmth is the stack's")
def total_warmth(rack: Rack, looks: Array, day: Day) -> Iterator[Found]:
    """All that is worn above the waist is added up, with and without the coat, and set against what people
    wear on such a day."""
    over = warmth_above(rack, looks, with_the_coat=True) - day.usual_warmth(WHOLE_LOOK)
    indoors = warmth_above(rack, looks, with_the_coat=False) - day.usual_warmth(UNDER_THE_COAT)
    yield Found("too_little_in_all", beyond(-over, 0.5))
    yield Found("too_much_in_all", beyond(over, 0.5))
    yield Found("thin_under_the_coat", beyond(-indoors, 0.5) * day.weather.needs_outerwear)
    yield Found("too_many_layers", beyond(indoors, 1))
    if day.situation.comfort_f < LIMITS.tights_below:
        bare = rack["base & skirt & !long, base & dress & !long"][looks].any(1)
        covered = rack["hosiery, under:bottom, shape:tall_boot"][looks].any(1)
        yield Found("bare_legs", np.where(bare & ~covered, min(2, (60 - day.situation.comfort_f) / 15), 0))


@rule("formality#R8", Topic.FORMALITY, "The look's level")
def overall_dress(rack: Rack, looks: Array, day: Day) -> Iterator[Found]:
    """One piece may dress the rest up or down, so the look's average counts too."""
    seen = (rack["base, layer, shoes"] * rack.heft)[looks]
    over = (rack.dress[looks] * seen).sum(1) / np.maximum(seen.sum(1), 1) - day.degrees.dress
    yield Found("underdressed", beyond(-over, 0.5) * seen.any(1))
    yield Found("overdressed", beyond(over, 0.5))


@rule("pairing#R2", Topic.PAIRING, "A palette, and one focal point")
def palette(rack: Rack, looks: Array, day: Day) -> Iterator[Found]:
    """A look keeps to a few colours, and one piece draws the eye."""
    focal = (rack[FOCAL] & ~rack["traditional, in a set & !top"])[looks].sum(1)
    hues = np.sort(
        np.where(rack["worn & vivid, worn & muted, worn & pastel"], rack.numbered(hue_of), -1)[looks]
    )
    colours = (np.diff(hues, prepend=-1) > 0).sum(1)
    yield Found("one_focal_point", focal == 1)
    yield Found("too_busy", beyond(focal, 1))
    yield Found("too_many_colours", beyond(colours, 2))


RULES = (total_warmth, overall_dress, palette)
