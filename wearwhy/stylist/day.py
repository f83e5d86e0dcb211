"""A situation as the rules see it: what is worked out once, for all of them."""

from functools import cached_property

from wearwhy.clothes.garment import Slot
from wearwhy.stylist.attributes import DRESS_STEPS, Attributes, named, softly, temperature_attributes
from wearwhy.stylist.findings import Array
from wearwhy.stylist.purposes import MadeFor, made_for
from wearwhy.stylist.situation import Situation

WHOLE_LOOK, UNDER_THE_COAT = "the whole look", "under the coat"


def day_attributes(situation: Situation, temp_f: float) -> Attributes:
    degrees, code, felt = situation.degrees, situation.code, situation.felt
    moods = {name: getattr(code, name) for name in ("sharp", "quiet", "sober", "no_white", "practical")}
    settings = {
        "at home": float(situation.at_home),
        "for sport": degrees.uses["sport"],
        "outside": degrees.needs["outside"],
        "when dressed up": min(1, max(0, degrees.dress - 4) / 3),
    }
    return (
        {"usual: any day": 1.0}
        | named("level: ", softly(degrees.dress, DRESS_STEPS))
        | temperature_attributes(temp_f + situation.comfort_shift, settings)
        | named("sky: ", {"rain": felt.rain, "snow": felt.snow, "wind": felt.windy})
        | named("purpose: ", degrees.uses | degrees.needs)
        | named("purpose: a day that is ", {code.kind: 0.5, "at home": situation.at_home})
        | named("purpose: a day that is ", {name: 0.7 * holds for name, holds in moods.items()})
        | named("purpose: a theme that is ", dict.fromkeys(situation.flags, 0.5))
    )


class Day:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.code, self.wishes = situation, situation.code, situation.wishes
        self.weather, self.degrees = situation.felt, situation.degrees
        self.made_for: MadeFor = made_for(situation.rack, situation)

    def _vector(self, temp_f: float) -> Array:
        return self.situation.weights.piece_and_day.columns.vector(day_attributes(self.situation, temp_f))

    @cached_property
    def at_its_coldest(self) -> Array:
        return self._vector(self.situation.weather.low_f)

    @cached_property
    def for_most_of_it(self) -> Array:
        """What cannot come off is chosen for the warmer hours."""
        weather = self.situation.weather
        return self._vector((weather.low_f + 2 * weather.high_f) / 3)

    def usual_warmth(self, of: str) -> float:
        """Of a slot's piece or of a look, among what people wear on such a day."""
        comes_off = of in (Slot.OUTERWEAR, Slot.LAYER, WHOLE_LOOK)
        vector = self.at_its_coldest if comes_off else self.for_most_of_it
        return float(self.situation.weights.usual_warmth.row(of) @ vector)

    @cached_property
    def covers_up(self) -> bool:
        return not self.situation.at_home and bool(self.situation.rack["hijab"].any())
