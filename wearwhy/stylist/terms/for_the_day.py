"""How well one piece suits the occasion and the weather."""

from collections.abc import Iterator

import numpy as np

from wearwhy.clothes.garment import MAIN
from wearwhy.clothes.selectors import Selector
from wearwhy.clothes.sets import is_half_of_a_suit
from wearwhy.resources import read_toml
from wearwhy.stylist.day import Day
from wearwhy.stylist.degrees import USES
from wearwhy.stylist.findings import Array, Found, Topic, rule
from wearwhy.stylist.limits.availability import BARE_ARMS, BARE_LEGS
from wearwhy.stylist.purposes import theme_of
from wearwhy.stylist.rack import Rack
from wearwhy.stylist.themes import Flag, listed_in
from wearwhy.stylist.thresholds import LIMITS

DINNER_DRESS = "one_piece & dress & !needs_blouse & !casual & !athletic"
_REAL_CHILL_F = 5
_NEEDED, _OPTIONAL = "base, shoes", "layer, outerwear, accessory"
_BRIGHT = "worn & patterned, worn & vivid"
_SOAKS = """shoes & canvas, shoes & satin, shoes & velvet, canvas sneakers, bag & straw, bag & suede,
    clothes & suede"""
_KEPT_FOR = [
    (name.replace("_", " "), Selector.read_all(row["names"]), frozenset(listed_in(row, "when")))
    for name, row in read_toml("kept_for.toml").items()
]


def beyond(amount: Array, allowed: float) -> Array:
    return np.maximum(amount - allowed, 0)


@rule("formality#R1", Topic.FORMALITY, "Dress suits the day")
def dress(rack: Rack, day: Day) -> Iterator[Found]:
    """Pieces and days are each read on a scale from pyjamas to black tie. A piece within a step of the day is
    right for it, and each further step counts against it. A level that you give a piece outranks the
    reading."""
    main, over = rack["main"] * rack.heft, rack.dress - day.degrees.dress
    if Flag.TOP_HALF in day.situation.flags:
        main = main * ~rack["bottom"]
    yield Found("right_level", main * (np.abs(over) <= 1))
    yield Found("relaxed_side", main * beyond(-over, 1))
    yield Found("dressy_side", main * beyond(over, 1))
    yield Found("past_its_best", rack["worn & old"] * max(0, day.degrees.dress - 2.5) / 2)
    yield Found("not_what_it_seems", rack["worn"] * rack.doubt)


@rule("formality#R3", Topic.FORMALITY, "Formal prefers a dress or a suit")
def formal_pieces(rack: Rack, day: Day) -> Iterator[Found]:
    """A formal event prefers a dress or a suit that is formal enough, and evening dress where that is the
    code. With neither, that is a gap. A sharp occasion favours a suit."""
    if day.code.kind == "formal":
        halves = rack["set:suit & bottom, set:suit & layer"] * rack.each(is_half_of_a_suit) / 2
        yield Found(
            "formal_piece", (rack["one_piece, suit"] + halves) * rack["can be:formal, can be:business"]
        )
    elif day.code.sharp:
        yield Found("sharp_suit", rack["suit & !evening"] * min(1, max(0, day.degrees.dress - 5.5)))
    if day.code.evening != "out":
        yield Found("evening_wear" if day.code.evening == "expected" else "grand", rack["worn & evening"])


@rule("formality#R4", Topic.FORMALITY, "Dinner prefers a dress")
def dress_for_dinner(rack: Rack, day: Day) -> Iterator[Found]:
    """Dinner prefers a dress that is at least smart casual. That decides between outfits that are equally
    right for the evening, and yields to the weather and to recent wear."""
    if day.code.kind == "dinner" and not day.situation.at_home:
        yield Found("dinner_dress", rack[DINNER_DRESS] * min(1, max(0, day.degrees.dress - 3.5) / 1.5))


@rule("formality#R5", Topic.FORMALITY, "The mood of the occasion")
def mood(rack: Rack, day: Day) -> Iterator[Found]:
    """A funeral is dark and sober, an interview keeps colours and patterns quiet, and a wedding guest
    leaves white to the couple."""
    code = day.code
    if code.no_white:
        # A white thobe or kurta set is what its wearer is expected to come in.
        bridal = rack["lower & white & !traditional, lower & cream & !traditional, lower & white & dress"]
        yield Found("bridal_white", bridal)
    if code.sober:
        festive = rack[
            f"{_BRIGHT}, worn & shiny, worn & ornate, clothes & velvet, clothes & satin, worn & party"
        ]
        yield Found("not_sober", festive * rack.heft)
        yield Found(
            "not_dark",
            rack["main & pastel & !collar, main & muted & !dark, lower & light, layer & light"] * rack.heft,
        )
        yield Found("dark_and_sober", (rack["worn & dark"] & ~festive) * rack.heft)
    elif code.quiet:
        yield Found("bold", rack[f"{_BRIGHT}, clothes & shiny, clothes & ornate"] * rack.heft)


@rule("purpose#R2", Topic.PURPOSE, "What a piece is for")
def purpose(rack: Rack, day: Day) -> Iterator[Found]:
    """A piece counts as far as what it is for is what the day is for. The day's own gear and kit come first,
    and outrank rotation."""
    situation, made = day.situation, day.made_for
    wanted = np.array(list(day.degrees.uses.values()))
    shared = rack.uses @ wanted / max(wanted.sum(), 0.1)
    for_some_days = rack["main, accessory & !always & !cold"]
    yield Found(
        "made_for_such_days",
        for_some_days * beyond(shared, 0.5) * rack.heft,
        facts=lambda at: {"use": USES[(rack.uses[at] * wanted).argmax()]},
    )
    yield Found("made_for_other_days", for_some_days * beyond(-shared, -0.35) * rack.heft)
    comes_off, kit = rack["layer, outerwear & !special"], made.kit & ~rack["traditional, swim"]
    yield Found("only_swimwear", rack["upper & swim & !special"] & (not situation.at_home))
    for claim, mask in (
        ("its_gear", (made.gear & ~comes_off) * rack.heft),
        ("its_outer_gear", made.gear & comes_off),
        ("its_swimwear", made.kit & rack["swim"]),
        ("its_tradition", (made.kit & rack["traditional"]) * rack.heft),
        ("its_kit", (kit & rack[_NEEDED]) * rack.heft),
        ("its_extra_kit", kit & rack[_OPTIONAL]),
    ):
        yield Found(claim, mask, facts=lambda at: theme_of(rack, at, situation))


@rule("purpose#R3", Topic.PURPOSE, "What the day calls for")
def needs(rack: Rack, day: Day) -> Iterator[Found]:
    """An activity, tradition or mood favours what serves it, and counts against what does not: grip on a wet
    floor, no silk at the potter's wheel."""
    worn = rack["worn & !always"]
    stated = {theme.needs[0] for theme in day.situation.themes if theme.code is None}
    for need in day.situation.needs:
        good, bad = {"words": need.good}, {"words": need.bad}
        wanted, other = rack[need.wants] & worn, worn & ~day.made_for.gear
        yield Found("serves_a_wish" if need in stated else "serves_the_day", wanted, facts=good)
        yield Found("helps_the_day", rack[need.prefers] & worn & ~wanted, facts=good)
        yield Found("against_the_day", rack[need.shuns] & other & (need not in stated), facts=bad)
        yield Found("hinders_the_day", rack[need.dislikes] & other & ~rack[need.shuns], facts=bad)
    if day.covers_up:
        unsaid = rack["dress & shape:dress & !sleeveless & !short_sleeve, skirt & ~skirt & !short & !~midi"]
        yield Found("less_covering", rack[f"{BARE_ARMS}, {BARE_LEGS}"] * np.where(unsaid, 0.3, 1) * rack.heft)


@rule("purpose#R6", Topic.PURPOSE, "In your own words")
def own_words(rack: Rack, day: Day) -> Iterator[Found]:
    """A piece whose name, tags or seasons share a word with your request is favoured. One whose name says
    what you keep it for, such as a work polo or a church hat, is favoured then, and otherwise waits."""
    worn = rack["worn"]
    yield Found("named_alike", rack.having(f"~{word}" for word in day.wishes.hints) & worn)
    kept = [
        (label, rack[names] & worn, not when.isdisjoint(day.situation.topics))
        for label, names, when in _KEPT_FOR
    ]
    its_day = np.logical_or.reduce([mask & today for _, mask, today in kept])
    for label, mask, today in kept:
        if mask.any():
            claim, holds = ("kept_for_this", mask) if today else ("kept_for", mask & ~its_day)
            yield Found(claim, holds, facts={"theme": label})


@rule("weather#R5", Topic.WEATHER, "Warmth follows the temperature")
def warmth(rack: Rack, day: Day) -> Iterator[Found]:
    """Each piece's warmth is set against what people wear in its slot on such a day: a parka at −5°C, a light
    jacket at 13°C. Running warm or cold shifts that."""
    over = rack.warmth * rack["main"] - sum(rack[slot.value] * day.usual_warmth(slot) for slot in MAIN)
    body, covers = rack[_NEEDED] * rack.heft, rack["layer, outerwear"]
    yield Found("light_side", (body + rack["layer"]) * beyond(-over, 0.6))
    yield Found("thin_coat", rack["outerwear"] * beyond(-over, 0.3))
    yield Found("warm_side", body * beyond(over, 0.6))
    yield Found("warm_cover", covers * beyond(over, 0.4))
    if day.weather.hot:
        yield Found("light_enough", body * (rack.warmth < 1.2))
    elif day.weather.needs_outerwear:
        yield Found("warm_enough", body * (rack.warmth > 2.6))


@rule("weather#R11", Topic.WEATHER, "Rain, snow and wind")
def sky(rack: Rack, day: Day) -> Iterator[Found]:
    """In the wet, boots and waterproofs come first, and rain boots wait for it. Wind brings out a windproof
    layer, and leaves light skirts and brims at home."""
    weather = day.weather
    if weather.wet:
        yield Found("keeps_dry", rack["outerwear & waterproof"] * (1 if weather.rain else 0.3))
        yield Found(
            "good_in_wet", rack["shoes & waterproof, shoes & boot & !suede"] & (not day.situation.at_gym)
        )
        yield Found("soaks", rack[_SOAKS])
        yield Found("low_for_snow", rack["shoes & !boot"] & (weather.snow and not day.situation.at_gym))
        yield Found("pale_for_wet", rack["bottom & white"])
    elif not weather.freezing:
        yield Found("for_foul_weather", rack["worn & foul_weather"] & ~day.made_for.either)
    if weather.windy:
        yield Found("stops_wind", rack["outerwear & windproof, outerwear & waterproof"])
        yield Found(
            "blows_about",
            rack["shape:brim_hat, umbrella"]
            | (rack["base & skirt, base & dress"] & ~rack["fitted, traditional, warm"]),
        )


@rule("accessory#R1", Topic.ACCESSORY, "Weather gear")
def weather_gear(rack: Rack, day: Day) -> Iterator[Found]:
    """Hats, scarves, gloves and thermals are for the cold, an umbrella for rain, and sun gear for warm, dry
    days. All but sun gear come on top of the two accessories."""
    weather, chill = day.weather, LIMITS.cold_gear_at - min(day.weather.low_f, day.situation.comfort_f)
    cold_gear, sun_gear = rack["accessory & cold & !always"], rack["accessory & sun & !always"]
    yield Found("for_warmth" if chill >= 0 else "needless", cold_gear * min(2, 0.5 + abs(chill) / 10))
    yield Found("in_real_cold", cold_gear & (chill >= _REAL_CHILL_F))
    yield Found("base_layer", rack["under & base_layer"] * min(2, max(0, chill) / 15))
    yield Found("for_rain", rack["accessory & foul_weather"] & weather.rain)
    sunny = weather.high_f >= LIMITS.sun_gear_from and not weather.wet
    if Flag.GLARE in day.situation.flags:
        yield Found("for_glare", sun_gear & rack["eyewear"])
    else:
        yield Found("for_sun" if sunny else "no_sun", sun_gear * (1 - sunny * day.degrees.needs["evening"]))
    yield Found("warm_legs" if day.situation.comfort_f < LIMITS.tights_below else "needless", rack["hosiery"])


@rule("accessory#R2", Topic.ACCESSORY, "Accessories with a job")
def finishing(rack: Rack, day: Day) -> Iterator[Found]:
    """Up to two accessories of different families, besides what you always wear, and each has a job: a bag
    carries, a belt and a watch finish smart clothes, jewellery lifts an evening, and a tie finishes
    tailoring."""
    degrees = day.degrees
    smart, festive = (
        min(1, max(0, degrees.dress - 4) / 2),
        max(degrees.uses["night out"], degrees.uses["ceremony"]),
    )
    yield Found("always_worn", rack["accessory & always"])
    yield Found("carries", rack["bag"] * (0.2 + degrees.needs["carry"]))
    yield Found(
        "carries_work", rack["bag & roomy, bag & office"] * degrees.uses["office"] * (day.code.kind == "work")
    )
    jewellery = rack["earrings, necklace, bracelet, bag & party"]
    yield Found("lifts_evening", jewellery * festive * (not day.code.sober))
    yield Found("quiet_polish", rack["watch"] * smart)
    yield Found("finishes_waist", rack["belt"] * smart)
    yield Found(
        "finishes_tailoring", rack["tie, pocket square, cufflinks"] * min(1, max(0, degrees.dress - 5.5) / 2)
    )


RULES = (
    purpose,
    needs,
    own_words,
    dress,
    formal_pieces,
    dress_for_dinner,
    mood,
    warmth,
    sky,
    weather_gear,
    finishing,
)
