"""What goes over what, and when a layer is called for."""

from wearwhy.clothes.garment import Garment, Slot, Trait
from wearwhy.stylist.rules.book import Verdict, daily_pair_rule, never_together, pair_rule
from wearwhy.stylist.rules.weather import discomfort
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.themes import Flag
from wearwhy.stylist.thresholds import LIMITS, POINTS

UPPER = (Slot.TOP, Slot.ONE_PIECE)
_SHORT_JACKETS = ("denim_jacket", "zip_jacket", "biker_jacket", "gilet")


@daily_pair_rule("layering#R1", "A layer for the cold", UPPER, [Slot.LAYER], sees_empty=True)
def layer_for_warmth(upper: Garment, layer: Garment, situation: Situation) -> Verdict | None:
    """A thin top gets a layer when it is cool, and a sleeveless one always does in the cold. A cold start
    to a warm day gets a layer that comes off."""
    if Flag.LAYERS in situation.flags and not layer.kind:
        return Verdict(-POINTS.steer, "nothing_to_put_on")
    chill = _chill(upper, situation)
    if chill and layer.kind and layer.warmth >= 2:
        # It earns its place, so that a shirt with a cardigan takes turns with a jumper.
        return Verdict(POINTS.extra_piece - POINTS.freshness - POINTS.taste, "")
    return chill


def _chill(upper: Garment, situation: Situation) -> Verdict | None:
    """What is wrong with wearing nothing over it."""
    weather = situation.felt
    a_shirt_in_the_cold = (
        upper.has(Trait.COLLAR) or upper.shape == "blouse"
    ) and situation.comfort_f <= LIMITS.cold_at
    warm = upper.warmth >= 3 and not upper.has(Trait.BASE_LAYER) and not a_shirt_in_the_cold
    going_out = weather.needs_outerwear and not situation.at_home
    coatless = going_out and Slot.OUTERWEAR not in situation.warmest
    warm &= not (coatless and situation.comfort_f <= LIMITS.layer_below)
    if situation.at_gym or warm or upper.has(Trait.SWIM, Trait.SLEEP, Trait.EVENING, Trait.JACKET):
        return None
    if upper.shape == "sari" or (
        upper.shape == "robe" and upper.has(Trait.TRADITIONAL) and upper.warmth >= 2
    ):
        return None
    if weather.cold and upper.has(Trait.SLEEVELESS):
        return Verdict(-POINTS.blunder, "bare_arms")
    if weather.swings:
        return Verdict(-POINTS.wants_layer, "nothing_to_shed")
    felt = situation.comfort_f
    # Just under the coat threshold, the jacket is the layer.
    jacket_does = going_out and felt >= LIMITS.layer_below and not upper.has(Trait.SLEEVELESS)
    limit = LIMITS.layer_below if upper.warmth >= 2 else LIMITS.tee_layer_below
    limit += LIMITS.runs_shift * (upper.has(Trait.SLEEVELESS) and upper.slot is Slot.TOP)
    if coatless:
        jacket_does, limit = False, max(limit, LIMITS.outerwear_below)
    if felt >= limit or jacket_does:
        return None
    if not weather.needs_outerwear and not upper.has(Trait.SLEEVELESS):
        return Verdict(-POINTS.recent, "too_little_over")
    return Verdict(-POINTS.wants_layer * (2 if felt <= LIMITS.cold_at else 1), "too_little_over")


@daily_pair_rule("layering#R9", "A layer to cover", UPPER, [Slot.LAYER], sees_empty=True)
def layer_to_cover(upper: Garment, layer: Garment, situation: Situation) -> Verdict | None:
    """Where shoulders are to be covered, a piece that bares them gets a layer with sleeves."""
    if Flag.COVERED not in situation.flags or not upper.has(Trait.SLEEVELESS, Trait.LOW_CUT):
        return None
    return None if layer.kind and not layer.has(Trait.SLEEVELESS) else Verdict(-POINTS.kit, "bare_shoulders")


@daily_pair_rule("layering#R2", "A jacket for sharp occasions", UPPER, [Slot.LAYER], sees_empty=True)
def jacket_for_sharpness(top: Garment, layer: Garment, situation: Situation) -> Verdict | None:
    """An interview, a big day or a formal event wants a jacket over separates, and at work over a dress too,
    unless it is very hot."""
    if (
        not situation.code.sharp
        or top.has(Trait.TRADITIONAL)
        or layer.has(Trait.JACKET)
        or top.has(Trait.JACKET)
    ):
        return None
    complete = top.slot is Slot.ONE_PIECE or top.has(Trait.TRADITIONAL)
    if complete and (situation.code.kind != "work" or top.shape in ("robe", "sari")):
        return None
    if situation.felt.high_f >= LIMITS.blazer_below:
        return None
    return Verdict(-POINTS.wants_layer, "no_jacket")


@pair_rule("layering#R3", "Layers that sit well", UPPER, [Slot.LAYER])
def layers_sit_well(upper: Garment, layer: Garment) -> Verdict | None:
    """No jacket over a jacket, knit over a thick knit, hood on a hood, or blazer over a bulky top. A
    waistcoat or sweater vest takes a shirt."""
    claim = "sits_badly"
    if upper.has(Trait.JACKET) and layer.has(Trait.JACKET):
        return never_together(claim)
    if upper.has(Trait.PULLOVER) and layer.has(Trait.PULLOVER):
        return never_together(claim)
    if layer.has(Trait.PULLOVER) and upper.slot is Slot.ONE_PIECE and upper.shape != "tunic":
        return Verdict(-POINTS.clash, claim)
    thick = upper.warmth >= 3 and not upper.has(Trait.BASE_LAYER, Trait.COLLAR)
    roomy = layer.has(Trait.JACKET, Trait.MIDLAYER, Trait.OVERSIZED)
    bulky = upper.has(Trait.BULKY) or upper.warmth >= 4 or upper.has(Trait.HOOD) or (thick and not roomy)
    if layer.has(Trait.PULLOVER) and upper.has(Trait.COLLAR) and layer.has(Trait.KNIT):
        return (
            Verdict(-POINTS.clash, claim)
            if layer.shape == "turtleneck" and layer.kind != "quarter-zip"
            else Verdict(POINTS.quibble, "knit_over_collar")
        )
    if layer.shape == "turtleneck" and layer.kind != "quarter-zip" and not upper.has(Trait.BASE_LAYER):
        return Verdict(-POINTS.clash, claim)
    vest_without_shirt = layer.shape == "waistcoat" and not upper.has(Trait.COLLAR, Trait.TRADITIONAL)
    too_plain = layer.has(Trait.SPORTY) and (upper.has(Trait.DRESS, Trait.COLLAR) or upper.shape == "blouse")
    shirt_on_shirt = layer.shape == "overshirt" and (upper.has(Trait.DRESS) or upper.shape == "blouse")
    if bulky or vest_without_shirt or too_plain or shirt_on_shirt:
        return Verdict(-POINTS.clash * 2, claim)
    if upper.has(Trait.TRADITIONAL) and layer.has(Trait.JACKET):
        return Verdict(-POINTS.quibble * 3, claim)
    return None


@pair_rule(
    "layering#R4", "Coats that cover", [Slot.TOP, Slot.SUIT, Slot.LAYER, Slot.ONE_PIECE], [Slot.OUTERWEAR]
)
def coat_covers(under: Garment, coat: Garment) -> Verdict | None:
    """A short jacket does not go over a tailored jacket or evening wear, nor a slim one over a bulky knit."""
    if under.has(Trait.BULKY, Trait.OVERSIZED) and coat.has(Trait.FITTED):
        return Verdict(-POINTS.clash * 2, "sits_badly")
    if (
        under.has(Trait.MIDLAYER)
        and under.slot is Slot.LAYER
        and (coat.has(Trait.MIDLAYER, Trait.TAILORED) or coat.shape in _SHORT_JACKETS)
    ):
        return Verdict(-POINTS.clash * 2, "sits_badly")
    if coat.shape in _SHORT_JACKETS and (
        under.has(Trait.JACKET, Trait.EVENING) or under.shape == "overshirt"
    ):
        return Verdict(-POINTS.clash, "coat_too_short")
    return None


@daily_pair_rule("layering#R8", "Warmth is the stack's", [Slot.LAYER], [Slot.OUTERWEAR])
def stack_warmth(layer: Garment, coat: Garment, situation: Situation) -> Verdict | None:
    """A warm layer makes up for a coat that is a little thin, and is too much under a winter coat on a mild
    day."""
    if layer.warmth < 3:
        return None
    if discomfort(coat, situation) < 0:
        return Verdict(POINTS.comfort_step, "makes_up_warmth")
    return (
        Verdict(-POINTS.comfort_step, "too_many_layers")
        if coat.warmth >= 4 and situation.comfort_f > LIMITS.layer_below
        else None
    )


@pair_rule("layering#R5", "Layers for the bottom half", [Slot.LAYER, Slot.OUTERWEAR], [Slot.BOTTOM])
def tailoring_over_shorts(over: Garment, bottom: Garment) -> Verdict | None:
    """Tailored jackets and long coats do not go with shorts."""
    if bottom.shape == "shorts" and over.has(Trait.TAILORED):
        return Verdict(-POINTS.clash, "over_shorts")
    return None
