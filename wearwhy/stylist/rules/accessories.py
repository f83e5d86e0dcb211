"""Which accessories are worth adding."""

from wearwhy.clothes.garment import BASE, Formality, Garment, Slot, Trait
from wearwhy.clothes.selectors import features
from wearwhy.stylist.rules.book import (
    Verdict,
    daily_pair_rule,
    excluded,
    garment_rule,
    never_together,
    pair_rule,
)
from wearwhy.stylist.rules.weather import WINTER_COAT
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.themes import Flag
from wearwhy.stylist.thresholds import LIMITS, POINTS

ACCESSORY = [Slot.ACCESSORY]
_WITH_TAILORING = ("tie", "pocket square", "cufflinks", "tie clip")
_JEWELLERY = ("earrings", "necklace", "bracelet")
_LAST_SUNNY_HOUR = 17


@garment_rule("accessory#R1", "Weather gear", ACCESSORY)
def weather_gear(garment: Garment, situation: Situation) -> Verdict | None:
    """Hats, scarves and gloves come out at 45°F (7.2°C) or below, on top of the two accessories. An
    umbrella is for rain, and sun gear for warm, dry days off."""
    weather = situation.felt
    if Trait.ALWAYS in garment.traits:
        return None
    if Trait.COLD in garment.traits:
        if min(weather.low_f, situation.comfort_f) > LIMITS.cold_gear_at or weather.hot:
            return excluded("not_needed_in_heat" if weather.hot else "not_needed")
        if situation.at_gym and (garment.material == "leather" or garment.has(Trait.TRAILING)):
            return excluded("wrong_for_workout")
        if garment.warmth > WINTER_COAT and situation.comfort_f > LIMITS.thermals_at:
            return excluded("not_needed")
        if garment.kind == "beanie" and situation.code.kind == "dinner" and not weather.freezing:
            return excluded("more_than_needed")
        return Verdict(POINTS.weather_gear + POINTS.held * garment.warmth * weather.freezing, "for_warmth")
    if Trait.FOUL_WEATHER in garment.traits:
        return (
            Verdict(POINTS.weather_gear, "for_rain")
            if weather.rain and not situation.at_gym
            else excluded("no_rain")
        )
    if Trait.SUN in garment.traits:
        if garment.family == "eyewear" and Flag.GLARE in situation.flags:
            return Verdict(POINTS.weather_gear, "for_glare")
        warm_day = (
            weather.high_f >= LIMITS.sun_gear_from
            and situation.occasion.start.hour < _LAST_SUNNY_HOUR
            and Flag.EVENING not in situation.flags
        )
        off_duty = situation.code.kind == "casual" and (
            garment.family == "eyewear" or Formality.CASUAL in situation.code.right
        )
        if not warm_day or weather.wet or not off_duty or Flag.INDOORS in situation.flags:
            return excluded("no_sun")
        brim = garment.shape == "brim_hat" and weather.hot and bool(situation.needs)
        out_in_it = weather.hot or situation.code.practical or garment.family == "eyewear"
        if not out_in_it:
            return Verdict(-POINTS.finishing, "no_job")
        return Verdict(
            POINTS.finishing + POINTS.quibble * 2 * weather.hot + POINTS.weather_gear * brim, "for_sun"
        )
    return None


@garment_rule("accessory#R2", "Accessories with a job", ACCESSORY)
def finishing(garment: Garment, situation: Situation) -> Verdict | None:
    """Up to two accessories of different families, besides what you always wear, and each has a job: a bag
    carries, a belt and a watch finish smart clothes, and jewellery lifts an evening. Ties, pocket squares and
    cufflinks wait for sharp occasions, and work bags for work. None is added just to make up two."""
    code, family = situation.code, garment.family
    if Trait.ALWAYS in garment.traits:
        return Verdict(POINTS.finishing, "always_worn")
    if family == "hosiery":
        cold = situation.comfort_f < LIMITS.tights_below
        if not cold or situation.at_gym or ("~fishnet" in features(garment) and code.kind != "dinner"):
            return excluded("not_needed")
        return Verdict(
            POINTS.weather_gear + POINTS.held * (garment.warmth >= 4 and situation.felt.cold), "warm_legs"
        )
    if garment.has(Trait.COLD, Trait.SUN, Trait.FOUL_WEATHER):
        return None
    if family in _WITH_TAILORING:
        if not code.sharp or code.kind == "dinner":
            return excluded("more_than_needed")
        return Verdict(POINTS.finishing + POINTS.held * (family == "tie"), "finishes_tailoring")
    if code.practical and not (garment.has(Trait.HANDS_FREE) or Formality.ATHLETIC in garment.formality):
        return excluded("in_the_way")
    evening = code.kind in ("dinner", "formal") and not code.sober
    roomy = (
        garment.shape in ("tote", "backpack", "duffel")
        and code.kind in ("dinner", "formal")
        and code.id != "easy_dinner"
    )
    if roomy or (garment.has(Trait.OFFICE) and code.kind != "work"):
        return excluded("too_much_bag")
    smart = min(code.right) >= Formality.SMART_CASUAL
    if family == "bag":
        busy = Formality.ATHLETIC in code.right or Flag.EXPOSED in situation.flags
        if busy and not situation.at_gym and not garment.has(Trait.HANDS_FREE, Trait.SUN):
            return Verdict(-POINTS.finishing, "in_the_way")
        if situation.felt.wet and garment.material in ("straw", "suede"):
            return excluded("soaks")
        for_work = code.kind == "work" and garment.has(Trait.ROOMY, Trait.OFFICE)
        if evening and garment.has(Trait.PARTY) and code.id != "easy_dinner":
            return Verdict(POINTS.finishing + POINTS.held, "lifts_evening")
        return Verdict(
            POINTS.finishing + POINTS.quibble * (1 + 2 * for_work), "carries_work" if for_work else "carries"
        )
    if family in _JEWELLERY and (evening or (smart and not garment.has(Trait.STATEMENT, Trait.PARTY))):
        return Verdict(
            POINTS.finishing + POINTS.quibble * evening, "lifts_evening" if evening else "quiet_polish"
        )
    if smart and family in ("belt", "watch"):
        return Verdict(POINTS.finishing, "finishes_waist" if family == "belt" else "quiet_polish")
    return Verdict(-POINTS.finishing, "no_job")


@daily_pair_rule(
    "accessory#R3", "Accessories need their place", ACCESSORY, [*BASE, Slot.LAYER], sees_empty=True
)
def has_a_place(accessory: Garment, garment: Garment, situation: Situation) -> Verdict | None:
    """A tie or cufflinks need a collared shirt, and they and a pocket square need a jacket. A belt needs
    belt loops, a bow tie evening wear, and a dupatta traditional dress."""
    slot = garment.slot
    upper = slot is Slot.TOP or garment.covers_both
    if (
        accessory.family in ("tie", "cufflinks", "tie clip")
        and upper
        and not (slot is Slot.TOP and garment.has(Trait.COLLAR))
    ):
        return never_together("no_collar")
    if accessory.family in _WITH_TAILORING and accessory.family != "cufflinks":
        jacketless = slot in (Slot.LAYER, Slot.ONE_PIECE) and not garment.has(Trait.JACKET)
        mismatched = (
            slot is Slot.SUIT
            and accessory.family == "tie"
            and accessory.has(Trait.EVENING) != garment.has(Trait.EVENING)
        )
        if jacketless or mismatched or (garment.has(Trait.SKIRT) and garment.kind != "kilt"):
            return Verdict(-POINTS.formality_step, "no_tailoring")
    if accessory.family == "hosiery" and slot in (Slot.BOTTOM, Slot.ONE_PIECE, Slot.SUIT):
        hemmed = garment.has(Trait.SKIRT, Trait.DRESS) and not garment.has(Trait.TRADITIONAL)
        return None if hemmed or garment.shape == "shorts" else never_together("no_hem")
    if accessory.family == "cufflinks" and slot is Slot.TOP:
        return None if garment.has(Trait.FRENCH_CUFF) else Verdict(-POINTS.steer, "no_cuffs")
    if accessory.family == "tie clip" and slot is Slot.TOP:
        return Verdict(-POINTS.held, "no_job")
    if accessory.kind == "belt":
        no_loops = slot in (Slot.BOTTOM, Slot.ONE_PIECE, Slot.SUIT) and not garment.has(Trait.LOOPS)
        if (
            no_loops
            and garment.has(Trait.DRESS)
            and not garment.has(Trait.FITTED, Trait.BELTED, Trait.TRADITIONAL)
        ):
            return Verdict(-POINTS.held, "no_loops")  # It can still draw a waist, if one is asked for.
        if no_loops or (slot is Slot.TOP and garment.has(Trait.LONG)):
            return Verdict(-POINTS.formality_step, "no_loops")
    if (
        accessory.has(Trait.TRADITIONAL)
        and upper
        and not garment.has(Trait.TRADITIONAL)
        and not accessory.has(Trait.ALWAYS, Trait.SPECIAL)
        and not (accessory.shape == "headscarf" and any(one.id == "covered_head" for one in situation.themes))
    ):
        return Verdict(-POINTS.formality_step, "odd_together")
    if accessory.kind == "dupatta" and garment.shape == "sari":
        return never_together("odd_together")
    at_the_neck = accessory.family == "scarf" and not accessory.has(Trait.COLD, Trait.ALWAYS)
    if at_the_neck and (
        garment.shape in ("turtleneck", "hoodie", "sari")
        or (upper and situation.felt.hot and not accessory.has(Trait.TRADITIONAL))
    ):
        return Verdict(-POINTS.clash, "odd_together")
    return None


@pair_rule("accessory#R4", "Leathers match", ACCESSORY, [Slot.SHOES])
def leathers(accessory: Garment, shoes: Garment) -> Verdict | None:
    """A belt follows the shoes, black with black and brown with brown. A bag preferably does too."""
    hues = {"brown" if garment.shade == "burgundy" else garment.hue for garment in (accessory, shoes)}
    if accessory.family in ("belt", "bag") and hues in ({"black"}, {"brown"}):
        return Verdict(POINTS.quibble, "leathers_match")
    if accessory.family in ("belt", "bag") and hues == {"black", "brown"}:
        weight = POINTS.steer if accessory.family == "belt" else POINTS.quibble
        return Verdict(-weight, "leathers_differ")
    return None


@pair_rule("accessory#R5", "Accessories together", ACCESSORY, ACCESSORY)
def together(one: Garment, other: Garment) -> Verdict | None:
    """One accessory from each family, one metal at a time, and nothing that a head covering would cover."""
    families = {one.family, other.family}
    if len(families) == 1:
        return never_together("two_of_a_kind")
    under_a_warm_hat = any(a.kind == "kippah" and b.has(Trait.COLD) for a, b in ((one, other), (other, one)))
    if "head covering" in families and families & {"hat", "hair"} and not under_a_warm_hat:
        return never_together("two_on_the_head")
    if families in (
        {"head covering", "earrings"},
        {"tie", "necklace"},
        {"scarf", "necklace"},
        {"hat", "hair"},
    ):
        return Verdict(-POINTS.clash, "crowded")
    if {one.shade, other.shade} == {"gold", "silver"}:
        return Verdict(-POINTS.held, "mixed_metals")
    return None
