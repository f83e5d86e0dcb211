"""Which accessories are worth adding."""

from wearwhy.core.garment import BASE, Formality, Garment, Slot, Trait
from wearwhy.core.rules.book import Verdict, excluded, garment_rule, never_together, pair_rule
from wearwhy.core.settings import LIMITS, POINTS
from wearwhy.core.situation import Situation

ACCESSORY = [Slot.ACCESSORY]
_WITH_TAILORING = ("tie", "pocket square", "cufflinks")
_LAST_SUNNY_HOUR = 17


@garment_rule("accessory#R1", "Weather gear", ACCESSORY)
def weather_gear(garment: Garment, situation: Situation) -> Verdict | None:
    """Hats, scarves and gloves come out at 45°F (7.2°C) or below, on top of the two accessories. An
    umbrella is for rain, and sun gear for warm, dry days off."""
    weather = situation.weather
    if Trait.ALWAYS in garment.traits:
        return None
    if Trait.COLD in garment.traits:
        if weather.low_f > LIMITS.cold_gear_at or weather.hot:
            return excluded("not_needed_in_heat" if weather.hot else "not_needed")
        if situation.at_gym and garment.material == "leather":
            return excluded("wrong_for_workout")
        if garment.kind == "beanie" and situation.code.kind == "dinner" and not weather.freezing:
            return excluded("more_than_needed")
        return Verdict(POINTS.weather_gear, "for_warmth")
    if Trait.FOUL_WEATHER in garment.traits:
        return Verdict(POINTS.weather_gear, "for_rain") if weather.rain else excluded("no_rain")
    if Trait.SUN in garment.traits:
        warm_day = weather.high_f >= LIMITS.sun_gear_from and situation.occasion.start.hour < _LAST_SUNNY_HOUR
        if not warm_day or weather.wet or situation.code.kind != "casual":
            return excluded("no_sun")
        return Verdict(POINTS.quibble, "for_sun")
    return None


@garment_rule("accessory#R2", "Finishing touches", ACCESSORY)
def finishing(garment: Garment, situation: Situation) -> Verdict:
    """Up to two accessories of different families finish an outfit, besides what you always wear. Ties,
    pocket squares and cufflinks wait for sharp occasions, and work bags for work."""
    code = situation.code
    if Trait.ALWAYS in garment.traits:
        return Verdict(POINTS.finishing, "always_worn")
    if garment.family in _WITH_TAILORING:
        if not code.sharp or code.kind == "dinner":
            return excluded("more_than_needed")
        return Verdict(POINTS.finishing + POINTS.held * (garment.family == "tie"), "finishes_tailoring")
    if code.practical and not (
        garment.has(Trait.COLD, Trait.SUN, Trait.FOUL_WEATHER) or Formality.ATHLETIC in garment.formality
    ):
        return excluded("in_the_way")
    roomy = garment.shape in ("tote", "backpack", "duffel") and (
        code.kind == "formal" or code.id in ("dinner", "party", "fine_dinner")
    )
    if roomy or (garment.has(Trait.OFFICE) and code.kind != "work"):
        return excluded("too_much_bag")
    return Verdict(POINTS.finishing, "")


@pair_rule("accessory#R3", "Accessories need their place", ACCESSORY, [*BASE, Slot.LAYER], sees_empty=True)
def has_a_place(accessory: Garment, garment: Garment, situation: Situation) -> Verdict | None:
    """A tie or cufflinks need a collared shirt, and they and a pocket square need a jacket. A belt needs
    belt loops, a bow tie evening wear, and a dupatta traditional dress."""
    slot = garment.slot
    upper = slot is Slot.TOP or garment.covers_both
    if (
        accessory.family in ("tie", "cufflinks")
        and upper
        and not (slot is Slot.TOP and garment.has(Trait.COLLAR))
    ):
        return never_together("no_collar")
    if accessory.family in _WITH_TAILORING:
        jacketless = slot in (Slot.LAYER, Slot.ONE_PIECE) and not garment.has(Trait.JACKET)
        mismatched = (
            slot is Slot.SUIT
            and accessory.family == "tie"
            and accessory.has(Trait.EVENING) != garment.has(Trait.EVENING)
        )
        if jacketless or mismatched or garment.has(Trait.SKIRT):
            return Verdict(-POINTS.formality_step, "no_tailoring")
    if accessory.kind == "belt":
        no_loops = slot in (Slot.BOTTOM, Slot.ONE_PIECE, Slot.SUIT) and not garment.has(Trait.LOOPS)
        if no_loops or (slot is Slot.TOP and garment.has(Trait.LONG)):
            return Verdict(-POINTS.formality_step, "no_loops")
    if accessory.has(Trait.TRADITIONAL) and upper and not garment.has(Trait.TRADITIONAL):
        return Verdict(-POINTS.formality_step, "odd_together")
    at_the_neck = accessory.family == "scarf" and not accessory.has(Trait.COLD, Trait.ALWAYS)
    if at_the_neck and (
        garment.shape in ("turtleneck", "hoodie", "sari")
        or (upper and situation.weather.hot and not accessory.has(Trait.TRADITIONAL))
    ):
        return Verdict(-POINTS.clash, "odd_together")
    return None


@pair_rule("accessory#R4", "Leathers match", ACCESSORY, [Slot.SHOES])
def leathers(accessory: Garment, shoes: Garment, situation: Situation) -> Verdict | None:
    """A belt follows the shoes, black with black and brown with brown. A bag preferably does too."""
    hues = {"brown" if garment.shade == "burgundy" else garment.hue for garment in (accessory, shoes)}
    if accessory.family in ("belt", "bag") and hues == {"black", "brown"}:
        weight = POINTS.clash if accessory.family == "belt" else POINTS.quibble
        return Verdict(-weight, "leathers_differ")
    return None


@pair_rule("accessory#R5", "Accessories together", ACCESSORY, ACCESSORY)
def together(one: Garment, other: Garment, situation: Situation) -> Verdict | None:
    """One accessory from each family, one metal at a time, and nothing that a head covering would cover."""
    families = {one.family, other.family}
    if len(families) == 1:
        return never_together("two_of_a_kind")
    if "head covering" in families and families & {"hat", "hair"}:
        return never_together("two_on_the_head")
    if families in (
        {"head covering", "earrings"},
        {"tie", "necklace"},
        {"scarf", "necklace"},
        {"hat", "hair"},
    ):
        return Verdict(-POINTS.clash, "crowded")
    if {one.shade, other.shade} == {"gold", "silver"}:
        return Verdict(-POINTS.quibble * 3, "mixed_metals")
    return None
