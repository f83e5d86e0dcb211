"""What goes over what, and when a layer is called for."""

from wearwhy.core.garment import Garment, Slot, Trait
from wearwhy.core.rules.book import Verdict, never_together, pair_rule
from wearwhy.core.settings import LIMITS, POINTS
from wearwhy.core.situation import Situation

UPPER = (Slot.TOP, Slot.ONE_PIECE)
_SHORT_JACKETS = ("denim_jacket", "zip_jacket", "biker_jacket", "gilet")


@pair_rule("layering#R1", "A layer for the cold", UPPER, [Slot.LAYER], sees_empty=True)
def layer_for_warmth(upper: Garment, layer: Garment, situation: Situation) -> Verdict | None:
    """A thin top gets a layer when it is cool, and a sleeveless one always does in the cold. A cold start
    to a warm day gets a layer that comes off."""
    weather = situation.weather
    if situation.at_gym or upper.warmth >= 3 or (layer.kind and layer.warmth >= 2):
        return None
    if upper.has(Trait.EVENING, Trait.JACKET) or upper.shape == "sari":
        return None
    if weather.cold and upper.has(Trait.SLEEVELESS):
        return Verdict(-POINTS.blunder, "bare_arms")
    if weather.swings:
        return Verdict(-POINTS.wants_layer, "nothing_to_shed")
    felt = weather.low_f + situation.comfort_shift
    # Just under the coat threshold, the jacket is the layer.
    jacket_does = weather.needs_outerwear and felt >= LIMITS.layer_below and not upper.has(Trait.SLEEVELESS)
    limit = LIMITS.layer_below if upper.warmth == 2 else LIMITS.tee_layer_below
    if felt >= limit or jacket_does:
        return None
    weight = 2 if felt <= LIMITS.freezing_below else 1
    return Verdict(-POINTS.wants_layer * weight, "too_little_over")


@pair_rule("layering#R2", "A jacket for sharp occasions", UPPER, [Slot.LAYER], sees_empty=True)
def jacket_for_sharpness(top: Garment, layer: Garment, situation: Situation) -> Verdict | None:
    """An interview, a big day or a formal event wants a jacket over separates, and at work over a dress too,
    unless it is very hot."""
    if not situation.code.sharp or layer.has(Trait.JACKET) or top.has(Trait.JACKET):
        return None
    complete = top.slot is Slot.ONE_PIECE or top.has(Trait.TRADITIONAL)
    if complete and (situation.code.kind != "work" or top.shape in ("robe", "sari")):
        return None
    if situation.weather.high_f >= LIMITS.blazer_below:
        return None
    return Verdict(-POINTS.wants_layer, "no_jacket")


@pair_rule("layering#R3", "Layers that sit well", UPPER, [Slot.LAYER])
def layers_sit_well(upper: Garment, layer: Garment, situation: Situation) -> Verdict | None:
    """No jacket over a jacket, knit over a thick knit, hood on a hood, or blazer over a bulky top. A
    waistcoat or sweater vest takes a shirt."""
    claim = "sits_badly"
    if upper.has(Trait.JACKET) and layer.has(Trait.JACKET):
        return never_together(claim)
    bulky = upper.warmth >= 4 or upper.has(Trait.HOOD) or (upper.warmth == 3 and not layer.has(Trait.JACKET))
    vest_without_shirt = layer.shape == "waistcoat" and not upper.has(Trait.COLLAR, Trait.TRADITIONAL)
    too_plain = layer.has(Trait.SPORTY) and upper.has(Trait.DRESS, Trait.COLLAR)
    shirt_on_shirt = layer.shape == "overshirt" and (upper.has(Trait.DRESS) or upper.shape == "blouse")
    if bulky or vest_without_shirt or too_plain or shirt_on_shirt:
        return Verdict(-POINTS.clash * 2, claim)
    if upper.has(Trait.TRADITIONAL) and layer.has(Trait.JACKET):
        return Verdict(-POINTS.quibble * 3, claim)
    return None


@pair_rule("layering#R4", "Coats that cover", [Slot.SUIT, Slot.LAYER, Slot.ONE_PIECE], [Slot.OUTERWEAR])
def coat_covers(under: Garment, coat: Garment, situation: Situation) -> Verdict | None:
    """A short jacket does not go over a tailored jacket or evening wear."""
    if coat.shape in _SHORT_JACKETS and (
        under.has(Trait.JACKET, Trait.EVENING) or under.shape == "overshirt"
    ):
        return Verdict(-POINTS.clash, "coat_too_short")
    return None


@pair_rule("layering#R5", "Layers for the bottom half", [Slot.LAYER, Slot.OUTERWEAR], [Slot.BOTTOM])
def tailoring_over_shorts(over: Garment, bottom: Garment, situation: Situation) -> Verdict | None:
    """Tailored jackets and long coats do not go with shorts."""
    if bottom.shape == "shorts" and over.has(Trait.TAILORED):
        return Verdict(-POINTS.clash, "over_shorts")
    return None
