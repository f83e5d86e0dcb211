"""Terms between attributes, each with a weight of its own. Their amounts are already points."""

from collections.abc import Iterator

import numpy as np

from wearwhy.stylist.attributes import DAY_FAMILIES
from wearwhy.stylist.day import Day
from wearwhy.stylist.findings import Array, Found, Paired, Rule, Topic, rule
from wearwhy.stylist.rack import Rack


def _points(rack: Rack, day: Day, family: str, *, of_its_place: bool = False) -> Array:
    columns = day.situation.weights.piece_and_day.columns.of_family(family)
    profiles = rack.hangers.day_profiles[:, int(of_its_place), columns]
    comes_off = rack["layer, outerwear, accessory, under"]
    return np.where(comes_off, profiles @ day.at_its_coldest[columns], profiles @ day.for_most_of_it[columns])


@rule("formality#R7", Topic.FORMALITY, "What is worn at this level of dress")
def level(rack: Rack, day: Day) -> Iterator[Found]:
    """Each kind, cut, cloth and colour counts as it does in stylists' choices for days as dressy as this."""
    yield Found("for_the_level", _points(rack, day, "level"))


@rule("weather#R10", Topic.WEATHER, "What is worn in this weather")
def weather(rack: Rack, day: Day) -> Iterator[Found]:
    """Each kind, cut, cloth and colour counts as it does in stylists' choices for this temperature, and for
    rain, snow and wind."""
    yield Found("for_the_temperature", _points(rack, day, "temperature"))
    yield Found("for_the_sky", _points(rack, day, "sky"))


@rule("taste#R1", Topic.TASTE, "A natural choice")
def natural_choice(rack: Rack, day: Day) -> Iterator[Found]:
    """Each kind, cut, cloth and colour counts as it does in stylists' choices for days with the same purpose
    and needs, and for any day."""
    yield Found("for_the_purpose", _points(rack, day, "purpose"))
    yield Found("reached_for", _points(rack, day, "usual"))


@rule("outfit#R3", Topic.OUTFIT, "Extra pieces earn their place")
def place(rack: Rack, day: Day) -> Iterator[Found]:
    """A layer, a coat or an accessory counts as much as such a day calls for one."""
    yield Found(
        "its_place", np.sum([_points(rack, day, family, of_its_place=True) for family in DAY_FAMILIES], 0)
    )


@rule("pairing#R3", Topic.PAIRING, "What stylists put together")
def together(rack: Rack) -> Iterator[Paired]:
    """Two pieces count as their colours, cuts, levels of dress and weights do when stylists choose."""
    hangers, worn = rack.hangers, rack["worn"]
    vectors = np.stack([hangers.pair_vector(at) for at in rack.rows.tolist()])
    for family, own in hangers.weights.pair_families.items():
        points = vectors[:, own] @ hangers.weights.pairs.values[own, own] @ vectors[:, own].T
        yield Paired(f"{family}s_together", worn, worn, np.triu(points, 1))


FOR_PIECES = (level, weather, natural_choice, place)
RULES: tuple[Rule, ...] = (*FOR_PIECES, together)
