"""Whether a piece suits the weather."""

from wearwhy.clothes.garment import BASE, MAIN, Formality, Garment, Piece, Slot, Trait
from wearwhy.stylist.rules.book import Verdict, blunder, excluded, garment_rule, piece_rule
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.themes import Flag
from wearwhy.stylist.thresholds import LIMITS, POINTS, comfortable_warmth

WINTER_COAT = 4
_GYM_AIR_F = 62
_SHORT_WALK_F = 46
_COOLED_OFFICE_F = 82
_SWELTERING_F = 88


def discomfort(garment: Garment, situation: Situation) -> int:
    """Steps of warmth outside the comfortable range: negative is too thin, positive too warm."""
    weather, slot = situation.felt, garment.slot
    low, high = weather.low_f, weather.high_f
    if slot in (Slot.OUTERWEAR, Slot.LAYER):
        high = low  # it comes off when the day warms up
    elif weather.swings:
        low = (low + high) / 2 if slot in (Slot.BOTTOM, Slot.SHOES) else high
    if slot is Slot.LAYER and Flag.LAYERS in situation.flags:
        low = high = min(low, _GYM_AIR_F)
    if (situation.at_gym or Flag.INDOORS in situation.flags) and slot in (
        Slot.TOP,
        Slot.SHOES,
        Slot.ONE_PIECE,
    ):
        low, high = max(low, _GYM_AIR_F), max(high, _GYM_AIR_F)
    if situation.at_gym and slot is Slot.TOP:
        high += LIMITS.runs_shift
    if slot in BASE and situation.code.kind == "work" and min(situation.code.right) > Formality.CASUAL:
        low, high = min(low, _COOLED_OFFICE_F), min(high, _COOLED_OFFICE_F)
    if slot is Slot.SHOES and situation.code.sharp and not weather.wet:
        low = max(low, _SHORT_WALK_F)  # Smart shoes go from door to door.
    least = comfortable_warmth(slot, low + situation.comfort_shift)[0]
    most = comfortable_warmth(slot, high + situation.comfort_shift)[1]
    return min(0, garment.warmth - min(least, most)) or max(0, garment.warmth - most)


@garment_rule("weather#R5", "Warmth follows the temperature", MAIN)
def comfort(garment: Garment, situation: Situation) -> Verdict:
    """Each slot has a comfortable range of warmth for the felt temperature: a parka at −5°C, a light
    jacket at 13°C. Each step outside it costs points. Running warm or cold shifts the range."""
    weather = situation.felt
    out_of_season = garment.material == "linen" and garment.slot in BASE and situation.weather.cold
    steps = discomfort(garment, situation) or -out_of_season
    comes_off = garment.slot in (Slot.OUTERWEAR, Slot.LAYER)
    if steps < 0 and (weather.needs_outerwear or garment.slot is not Slot.OUTERWEAR):
        # A coat is the main defence against the cold, so a thin one counts double.
        on_ice = garment.slot is Slot.SHOES and weather.freezing and situation.code.kind == "casual"
        weight = 2 if garment.slot is Slot.OUTERWEAR else 3 if on_ice else 1
        return Verdict(POINTS.comfort_step * steps * weight, "light_side")
    if steps > 0 and garment.slot is Slot.SUIT and garment.has(Trait.EVENING):
        return Verdict(-POINTS.quibble, "warm_side")  # Black tie has no summer alternative.
    if steps > 0:
        # One step can be unbuttoned, and two cannot.
        return Verdict(-POINTS.comfort_step * (2 * steps - 1), "warm_cover" if comes_off else "warm_side")
    if comes_off:
        return Verdict(0, "right_weight")
    if weather.hot and garment.warmth <= 1:
        return Verdict(0, "light_enough")
    if weather.needs_outerwear and garment.warmth >= 3:
        return Verdict(0, "warm_enough")
    return Verdict(0, "")


def is_bare(garment: Garment) -> bool:
    if garment.slot is Slot.ONE_PIECE:
        return garment.warmth <= 1
    if garment.slot is Slot.BOTTOM and garment.kind != "capris":
        return Trait.SHORT in garment.traits and (Trait.SKIRT not in garment.traits or garment.warmth == 0)
    return garment.has(Trait.SLEEVELESS, Trait.OPEN) or garment.kind == "capris"


@garment_rule("weather#R6", "Nothing bare in the cold", [*BASE, Slot.SHOES, Slot.OUTERWEAR])
def cold(garment: Garment, situation: Situation) -> Verdict | None:
    """At 45°F (7.2°C) or below: no shorts, open shoes, summer dresses or sleeveless tops, outside the
    gym. Below freezing, no light jacket."""
    weather = situation.felt
    if garment.slot is Slot.OUTERWEAR:
        too_light = weather.freezing and garment.warmth < WINTER_COAT
    else:
        too_light = weather.cold and not situation.at_gym and is_bare(garment)
    return blunder("too_light") if too_light else None


@garment_rule("weather#R7", "Nothing heavy in the heat", MAIN)
def heat(garment: Garment, situation: Situation) -> Verdict | None:
    """At 75°F (23.9°C) or above: no winter coats, heavy knits or lined boots."""
    heavy = 3 if garment.slot in (Slot.TOP, Slot.ONE_PIECE, Slot.LAYER) else WINTER_COAT
    if not situation.felt.hot or garment.warmth < heavy:
        return None
    if garment.slot is Slot.LAYER and Flag.LAYERS in situation.flags and garment.warmth == heavy:
        return None
    claim = "too_heavy"
    needed = garment.slot is Slot.OUTERWEAR and situation.felt.needs_outerwear
    return excluded(claim) if garment.slot in (Slot.LAYER, Slot.OUTERWEAR) and not needed else blunder(claim)


@garment_rule("weather#R8", "Rain and snow")
def wet(garment: Garment, situation: Situation) -> Verdict | None:
    """No suede or open shoes in rain or snow, where boots and waterproofs come first. Rain boots and
    snow boots wait for weather that needs them."""
    weather = situation.felt
    if not weather.wet:
        idle = garment.slot is Slot.SHOES and Trait.FOUL_WEATHER in garment.traits
        if idle and not (situation.comfort_f <= LIMITS.thermals_at and garment.warmth >= WINTER_COAT):
            return Verdict(-POINTS.formality_step, "for_foul_weather")
        return None
    if garment.material == "suede" and garment.slot in (Slot.SHOES, Slot.OUTERWEAR):
        return blunder("wet_suede")
    if garment.material == "suede":
        return Verdict(-POINTS.steer, "wet_suede")
    if garment.slot is Slot.SHOES:
        return _shoes_in_the_wet(garment, situation)
    if garment.slot is Slot.OUTERWEAR:
        if Trait.WATERPROOF in garment.traits:
            # Snow brushes off a wool coat, where rain soaks it.
            points = POINTS.passable + POINTS.comfort_step if weather.rain else POINTS.quibble
            return Verdict(points, "keeps_dry")
        out_in_it = weather.rain and (
            Flag.EXPOSED in situation.flags or any(theme.id == "on_foot" for theme in situation.themes)
        )
        return Verdict(-(POINTS.steer if out_in_it else POINTS.quibble), "not_waterproof")
    return None


def _shoes_in_the_wet(shoes: Garment, situation: Situation) -> Verdict | None:
    if Trait.OPEN in shoes.traits:
        return blunder("open_to_wet")
    if situation.at_gym:
        return None
    made_for_worse = not situation.code.practical if shoes.kind == "rain boots" else not situation.felt.snow
    if shoes.has(Trait.FOUL_WEATHER) and made_for_worse and not situation.felt.freezing:
        return None
    if shoes.has(Trait.WATERPROOF) or (shoes.has(Trait.BOOT) and not situation.felt.hot):
        return Verdict(POINTS.comfort_step, "good_in_wet")
    if situation.felt.snow and shoes.shape in ("sneaker", "running_shoe", "loafer", "flat", "heel"):
        return Verdict(-POINTS.comfort_step, "low_for_snow")
    if (
        shoes.material in ("canvas", "satin", "velvet")
        or shoes.kind == "canvas sneakers"
        or shoes.has(Trait.DELICATE)
    ):
        return Verdict(-POINTS.comfort_step, "soaks")
    return None


@garment_rule("weather#R9", "No coat when it is mild", [Slot.OUTERWEAR])
def mild(garment: Garment, situation: Situation) -> Verdict | None:
    """From 60°F (15.6°C) up there is no outerwear, except a light layer against rain or wind."""
    weather = situation.felt
    windbreak = (
        weather.windy
        and weather.low_f < LIMITS.windbreak_below
        and garment.has(Trait.WINDPROOF, Trait.WATERPROOF)
    )
    if weather.needs_outerwear or (
        (windbreak or (weather.wet and garment.has(Trait.WATERPROOF))) and garment.warmth <= 2
    ):
        sweltering = weather.low_f >= LIMITS.summer_from and garment.has(Trait.TAILORED)
        return excluded("heavy_cover") if sweltering else None
    return excluded("not_needed")


@garment_rule("weather#R11", "Wind", [*BASE, Slot.OUTERWEAR, Slot.ACCESSORY])
def wind(garment: Garment, situation: Situation) -> Verdict | None:
    """Wind makes a day feel colder, brings out a windproof layer, and leaves light skirts and brims at
    home."""
    if not situation.felt.windy:
        return None
    if garment.slot is Slot.OUTERWEAR:
        stops_it = garment.has(Trait.WINDPROOF, Trait.WATERPROOF)
        return (
            Verdict(POINTS.steer if garment.has(Trait.WINDPROOF) else POINTS.held, "stops_wind")
            if stops_it
            else None
        )
    if garment.shape in ("brim_hat", "umbrella"):
        return excluded("blows_away")
    floaty = (
        garment.has(Trait.SKIRT, Trait.DRESS)
        and not garment.has(Trait.FITTED, Trait.TRADITIONAL)
        and garment.warmth < 3
    )
    return Verdict(-POINTS.stretch, "blows_about") if floaty else None


@piece_rule("weather#R10", "Cloth for the season", [Slot.BOTTOM])
def seasonal_cloth(piece: Piece, situation: Situation) -> Verdict | None:
    """White trousers and skirts wait for dry, mild days, and long denim gives way in real heat."""
    garment, weather = piece.garment, situation.felt
    if weather.cold and not garment.words.isdisjoint(("cropped", "crop", "summer")):
        return Verdict(-POINTS.comfort_step, "light_side")
    if garment.hue == "white" and (weather.cold or weather.wet):
        return Verdict(-POINTS.stretch, "pale_for_wet" if weather.wet else "pale_for_cold")
    if weather.high_f >= _SWELTERING_F and garment.shape == "joggers":
        return Verdict(-POINTS.formality_step, "heavy_cloth")
    if (
        garment.material == "denim"
        and weather.high_f >= LIMITS.blazer_below
        and not garment.has(Trait.SHORT, Trait.SKIRT)
    ):
        return Verdict(-POINTS.quibble * 3, "heavy_cloth")
    return None
