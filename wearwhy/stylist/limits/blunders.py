"""Pieces that are plainly wrong for the occasion or the weather."""

from collections.abc import Iterator

from wearwhy.stylist.day import Day
from wearwhy.stylist.findings import Effect, Found, Topic, rule
from wearwhy.stylist.purposes import single_purpose
from wearwhy.stylist.rack import Rack
from wearwhy.stylist.themes import purpose_of
from wearwhy.stylist.thresholds import LIMITS

_ON_THE_BODY = "base, shoes"
_ADDED = "layer, outerwear, accessory & !always & !hosiery"
_EVERYDAY = "can be:casual & !tailored & !collar & !traditional & !dress & !skirt & !needs_top"
_BARE = """whole & warmth:0, whole & warmth:1, bottom & short & !skirt, bottom & short & warmth:0,
    bottom & capris, shoes & open"""
_JEWELLERY = "earrings, necklace, watch, ring, bracelet, hair, belt, apron, tie"
_PLAIN_DAY = 4.5
_A_GOWN = 8.5


@rule("purpose#R1", Topic.PURPOSE, "Made for one purpose")
def one_purpose(rack: Rack, day: Day) -> Iterator[Found]:
    """A piece made for one purpose, such as cleats, scrubs or a ski jacket, is worn for it and never
    otherwise."""
    idle = single_purpose(rack) & ~(day.made_for.either | day.made_for.let_out)
    yield Found(
        "only_for",
        idle,
        Effect.EXCLUDED,
        lambda at: {"theme": purpose_of(rack.piece(at).garment) or "one use"},
    )


@rule("purpose#R4", Topic.PURPOSE, "At home")
def at_home(rack: Rack, day: Day) -> Iterator[Found]:
    """At home there is no coat, bag, umbrella or outdoor footwear, and no gap for them. Slippers stay in."""
    situation = day.situation
    if situation.at_home:
        indoors = rack[f"{_JEWELLERY}, always, special, traditional & accessory, shoes & lounge"]
        indoors = indoors | (rack["sneaker"] & situation.at_gym) | day.made_for.gear
        yield Found("not_at_home", rack["outerwear, shoes, accessory"] & ~indoors, Effect.EXCLUDED)
    else:
        yield Found("for_home", rack["shoes & lounge"] & ~day.made_for.either, Effect.EXCLUDED)
        yield Found(
            "in_the_way",
            rack["outerwear"] & situation.coat_is_in_the_way & ~day.made_for.either,
            Effect.EXCLUDED,
        )


@rule("formality#R6", Topic.FORMALITY, "Activewear, and only there")
def activewear(rack: Rack, day: Day) -> Iterator[Found]:
    """The gym takes activewear, and activewear stays out of work, dinner and formal events. What is made for
    the day's activity is right for it."""
    other = ~(day.made_for.either | day.made_for.let_out)
    if day.situation.at_gym:
        other &= ~rack["can be:athletic, layer & sporty, layer & technical, shoes & lounge"]
        nearest = rack[f"base & {_EVERYDAY}, sneaker & {_EVERYDAY}"]
        easy_coat = rack[f"outerwear & {_EVERYDAY} & !shape:coat"]
        yield Found("not_activewear", other & nearest, Effect.GAP)
        yield Found("wrong_for_workout", other & rack["main"] & ~nearest & ~easy_coat, Effect.EXCLUDED)
    elif day.code.kind != "casual":
        unseen = rack["bottom"] & day.situation.at_home
        other &= rack["athletic"] & ~unseen
        yield Found("too_sporty", other & rack[_ON_THE_BODY], Effect.GAP)
        yield Found("too_sporty", other & rack[_ADDED], Effect.EXCLUDED)


@rule("formality#R2", Topic.FORMALITY, "Formal and evening wear")
def formal_wear(rack: Rack, day: Day) -> Iterator[Found]:
    """A formal event takes nothing casual. Evening wear is for evening-dress events only, and party pieces
    stay out of work, errands and sober occasions."""
    code, made = day.code, day.made_for
    if code.kind == "formal":
        casual = (
            rack["casual & !cold & !foul_weather & !can be:formal, shoes & casual & !can be:formal"]
            & ~made.either
        )
        casual = casual | (rack["hat & casual & !always"] & ~made.either)
        yield Found("too_casual", casual & rack[_ON_THE_BODY], Effect.GAP)
        yield Found("too_casual", casual & rack[_ADDED] & ~rack["watch, belt"], Effect.EXCLUDED)
    other = ~(made.gear | (made.kit & rack["traditional"]))
    if code.evening == "out":
        grand = other & rack["evening"] & ~(rack["dress"] & (rack.dress < _A_GOWN))
        yield Found("too_grand", grand & rack[_ON_THE_BODY], Effect.GAP)
        yield Found("too_grand", grand & rack[_ADDED], Effect.EXCLUDED)
    if code.kind == "work" or code.sober or (code.kind == "casual" and day.degrees.dress < _PLAIN_DAY):
        yield Found("too_festive", ~made.either & rack["base & party & !evening"], Effect.GAP)


@rule("weather#R6", Topic.WEATHER, "Nothing bare in the cold")
def cold(rack: Rack, day: Day) -> Iterator[Found]:
    """At 45°F (7.2°C) or below: no shorts, open shoes or summer dresses, outside the gym. Below freezing, no
    light jacket."""
    if day.weather.freezing:
        yield Found("too_light", rack["outerwear & !heavy"] & ~day.made_for.gear, Effect.GAP)
    if day.weather.cold and not day.situation.at_gym:
        its_own = day.made_for.gear & ~rack["lounge, sleep"]
        yield Found("too_light", rack[_BARE] & ~its_own, Effect.GAP)


@rule("weather#R7", Topic.WEATHER, "Nothing heavy in the heat")
def heat(rack: Rack, day: Day) -> Iterator[Found]:
    """At 75°F (23.9°C) or above: no winter coats, heavy knits, lined boots or winter accessories. A day's
    heat does not cancel a festival's dress."""
    if day.weather.hot:
        made = day.made_for
        heavy = rack["main & heavy, upper & warm, layer & warm, accessory & cold & !always"]
        heavy = heavy & ~(made.gear & rack["base, shoes, safety"]) & ~(made.kit & rack["base & traditional"])
        needed = rack[_ON_THE_BODY] | (rack["outerwear"] & day.weather.needs_outerwear)
        yield Found("too_heavy", heavy & needed, Effect.GAP)
        yield Found("too_heavy", heavy & ~needed, Effect.EXCLUDED)


@rule("weather#R8", Topic.WEATHER, "No suede or open shoes in the wet")
def wet(rack: Rack, day: Day) -> Iterator[Found]:
    """Rain or snow rules out suede shoes and coats, and open shoes."""
    if day.weather.wet:
        yield Found("wet_suede", rack["suede & shoes, suede & outerwear"] & ~day.made_for.gear, Effect.GAP)
        yield Found("open_to_wet", rack["shoes & open & !suede"] & ~day.made_for.gear, Effect.GAP)


@rule("weather#R9", Topic.WEATHER, "No coat when it is mild")
def mild(rack: Rack, day: Day) -> Iterator[Found]:
    """From 60°F (15.6°C) up there is no outerwear, except a light layer against rain or wind."""
    weather = day.weather
    if not weather.needs_outerwear:
        windy = weather.windy and weather.low_f < LIMITS.windbreak_below
        of_use = (rack["waterproof & !warm"] & (weather.wet or windy)) | (rack["windproof & !warm"] & windy)
        yield Found("not_needed", rack["outerwear"] & ~of_use & ~day.made_for.gear, Effect.EXCLUDED)


RULES = (one_purpose, at_home, activewear, formal_wear, cold, heat, wet, mild)
