"""Whether a piece suits the occasion."""

from wearwhy.clothes.garment import BASE, CLOTHES, MAIN, Formality, Garment, Piece, Slot, Trait
from wearwhy.stylist.freshness import RECENT_DAYS
from wearwhy.stylist.rules.book import (
    Effect,
    Verdict,
    blunder,
    excluded,
    garment_rule,
    piece_rule,
    unsuitable,
)
from wearwhy.stylist.rules.weather import discomfort
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.themes import Flag
from wearwhy.stylist.thresholds import POINTS

_SOBER_HUES = {"black", "grey", "silver"}


def _weather_excuses(garment: Garment, situation: Situation) -> bool:
    """Everyday coats and snow boots are how people really get to work or to dinner."""
    if situation.code.kind == "formal" or Formality.CASUAL not in garment.formality:
        return False
    if garment.slot is Slot.OUTERWEAR:
        return not situation.code.sharp or garment.warmth >= 4 or Trait.WATERPROOF in garment.traits
    return situation.felt.snow and Trait.FOUL_WEATHER in garment.traits


def _at_the_gym(garment: Garment) -> Verdict:
    everyday = Formality.CASUAL in garment.formality and not garment.has(
        Trait.TAILORED, Trait.COLLAR, Trait.TRADITIONAL, Trait.DRESS, Trait.SKIRT, Trait.NEEDS_TOP
    )
    if garment.slot is Slot.LAYER:
        sporty = garment.has(Trait.SPORTY, Trait.TECHNICAL) or Formality.ATHLETIC in garment.formality
        return Verdict(0, "over_gym_clothes") if sporty else excluded("more_than_needed")
    if Formality.ATHLETIC in garment.formality:
        made_for_it = garment.usual is Formality.ATHLETIC or garment.slot is not Slot.SHOES
        return Verdict(0, "for_workout") if made_for_it else Verdict(-POINTS.stretch, "everyday_trainers")
    if garment.slot is Slot.OUTERWEAR and everyday and garment.shape != "coat":
        sporty = garment.has(Trait.TECHNICAL, Trait.SPORTY)
        return Verdict(0 if sporty else -POINTS.passable, "over_gym_clothes")
    wearable = garment.has(Trait.SNEAKER) if garment.slot is Slot.SHOES else garment.slot in BASE
    if not (everyday and wearable):
        return excluded("wrong_for_workout")
    if garment.material in ("denim", "leather") and garment.slot in BASE:
        return Verdict(-POINTS.blunder * 3, "not_activewear", Effect.GAP)
    nearly = garment.has(Trait.SPORTY, Trait.SNEAKER) or garment.shape in (
        "tee",
        "tank",
        "shorts",
        "leggings",
    )
    further = 0 if nearly else POINTS.stretch if garment.shape == "polo" else POINTS.formality_step
    return Verdict(-POINTS.blunder - further, "not_activewear", Effect.GAP)


def _out_of_band(garment: Garment, situation: Situation) -> Verdict:
    code = situation.code
    steps = min(abs(level - right) for level in garment.formality for right in code.right)
    too = "too_dressy" if garment.usual > max(code.right) else "too_casual"
    claim = "too_sporty" if garment.usual is Formality.ATHLETIC else too
    if garment.slot not in BASE and garment.slot is not Slot.SHOES:
        return excluded(claim)
    points = -POINTS.formality_step * max(steps, 1)
    if garment.usual is Formality.ATHLETIC or (code.kind == "formal" and too == "too_casual"):
        return Verdict(points - POINTS.blunder, claim, Effect.GAP)
    return Verdict(points, claim, Effect.GAP if steps > 1 else Effect.UNSUITABLE)


@garment_rule("formality#R1", "Formality suits the occasion")
def formality(garment: Garment, situation: Situation) -> Verdict | None:
    """Each occasion has a band of equally right formalities. A neighbouring level costs points, and
    anything further is set aside. The gym takes activewear, and activewear stays out of work, dinner
    and formal events. Everyday coats and snow boots pass where the weather calls for them."""
    code = situation.code
    unseen = (
        Flag.TOP_HALF in situation.flags and garment.slot is Slot.BOTTOM and garment.usual <= max(code.right)
    )
    if (
        Trait.ALWAYS in garment.traits
        or garment.family == "hosiery"
        or (situation.at_home and garment.slot is Slot.SHOES)
    ):
        return None
    if situation.at_home and code.kind == "casual" and garment.usual is Formality.ATHLETIC:
        return None
    if unseen and not code.sharp:
        return Verdict(0, "off_camera")
    if situation.at_gym:
        return _at_the_gym(garment)
    usual, lowest = garment.usual, min(code.right)
    too_sporty = usual is Formality.ATHLETIC and code.kind != "casual"
    too_casual = usual <= Formality.CASUAL and code.kind == "formal"
    if not too_sporty and not too_casual:
        if not code.right.isdisjoint(garment.formality):
            # Most accessories, smart shoes and suits that can go a level up are just as right there.
            at_ease = (
                garment.has(Trait.COLD)
                or usual is Formality.BUSINESS
                or garment.shape == "running_shoe"
                or garment.family in ("belt", "watch")
            )
            if usual < lowest == max(garment.formality) and not at_ease:
                return Verdict(-POINTS.stretch, "relaxed_side")
            return Verdict(0, "right_level")
        if not code.passable.isdisjoint(garment.formality):
            if usual < lowest:
                return Verdict(-POINTS.passable * 2, "a_little_relaxed")
            return Verdict(-POINTS.passable, "a_little_dressy")
    if _weather_excuses(garment, situation):
        return Verdict(-POINTS.passable, "relaxed_side")
    return _out_of_band(garment, situation)


@garment_rule("formality#R2", "Evening wear")
def evening_wear(garment: Garment, situation: Situation) -> Verdict | None:
    """Evening wear is for evening-dress events only, where it comes first. Party pieces stay out of
    work, errands and sober occasions."""
    code = situation.code
    if Trait.EVENING in garment.traits:
        if code.evening == "expected":
            return Verdict(POINTS.clash, "evening_wear")
        if code.evening == "allowed":
            return Verdict(-POINTS.clash, "grand")
        claim = "too_grand"
        return blunder(claim) if garment.slot in (*BASE, Slot.SHOES) else excluded(claim)
    if Trait.PARTY in garment.traits and (code.kind in ("work", "casual") or code.sober):
        claim = "too_festive"
        return blunder(claim) if garment.slot in BASE else unsuitable(POINTS.formality_step, claim)
    return None


@garment_rule("formality#R3", "Formal prefers a dress or a suit", [Slot.ONE_PIECE, Slot.SUIT])
def formal_pieces(garment: Garment, situation: Situation) -> Verdict | None:
    """A formal event prefers a dress or a suit that is formal enough. With neither, that is a gap."""
    if situation.code.kind != "formal":
        return None
    if situation.code.right.isdisjoint(garment.formality):
        near = not situation.code.passable.isdisjoint(garment.formality)
        return Verdict(POINTS.nudge, "nearer_than_separates") if near else None
    return Verdict(
        POINTS.formal_pieces * (1 if garment.covers_both else 2),
        "formal_piece",
    )


def is_dinner_dress(garment: Garment) -> bool:
    dress = Trait.DRESS in garment.traits and Trait.NEEDS_BLOUSE not in garment.traits
    return dress and garment.usual >= Formality.SMART_CASUAL


@piece_rule("formality#R4", "Dinner prefers a dress", [Slot.ONE_PIECE])
def dress_for_dinner(piece: Piece, situation: Situation) -> Verdict | None:
    """Dinner prefers a dress that is at least smart casual, unless it is wrong for the weather or was
    worn in the last three days."""
    if situation.code.kind != "dinner" or not is_dinner_dress(piece.garment):
        return None
    days = situation.days_unworn(piece)
    if (days is not None and days < RECENT_DAYS) or discomfort(piece.garment, situation):
        return None
    # A dress from just above the band is still the dinner dress that was asked for.
    excused = POINTS.passable * situation.code.right.isdisjoint(piece.garment.formality)
    relaxed = Formality.CASUAL in situation.code.right
    return Verdict(
        POINTS.dress_for_dinner + (0 if relaxed else excused // 2),
        "dinner_dress",
    )


@piece_rule(
    "formality#R5",
    "The mood of the occasion",
    when=lambda situation: situation.code.quiet or situation.code.no_white,
)
def mood(piece: Piece, situation: Situation) -> Verdict | None:
    """A funeral is dark and sober, an interview keeps colours and patterns quiet, and a wedding guest
    leaves white to the couple."""
    garment, code, color = piece.garment, situation.code, piece.garment.color
    bridal = garment.slot in (Slot.ONE_PIECE, Slot.SUIT, Slot.BOTTOM) and garment.hue == "white"
    # A white thobe or kurta set is what its wearer is expected to come in.
    if code.no_white and bridal and (garment.has(Trait.DRESS) or not garment.has(Trait.TRADITIONAL)):
        return blunder("bridal_white")
    if not code.quiet:
        return _at_a_celebration(garment) if code.no_white else None
    if garment.has(Trait.ORNATE, Trait.SHINY) and garment.slot is not Slot.SHOES:
        return Verdict(-POINTS.steer, "bold")
    bright = garment.loud or (color is not None and color.mood == "vivid")
    if not code.sober:
        if color and not bright and color.mood == "muted" and not color.dark and color.hue != "blue":
            return Verdict(-POINTS.quibble, "colourful")
        return Verdict(-POINTS.stretch, "bold") if bright else None
    if not bright and color and (color.dark or color.hue in _SOBER_HUES):
        return Verdict(0, "dark_and_sober" if color.dark else "sober")
    plain_top = garment.slot is Slot.TOP and (garment.hue == "white" or garment.shade == "light blue")
    if not bright and (color is None or plain_top):
        return Verdict(-POINTS.quibble * (not garment.has(Trait.COLLAR)), "")
    if not bright and color and color.mood == "neutral" and garment.slot not in BASE:
        return Verdict(-POINTS.passable, "not_dark")
    claim = "not_sober"
    # Staying warm, and what is always worn, matter more than colour.
    if garment.slot is Slot.OUTERWEAR or garment.has(Trait.ALWAYS):
        return Verdict(-POINTS.steer, claim)
    return unsuitable(POINTS.formality_step * (2 if bright else 1), claim)


def _at_a_celebration(garment: Garment) -> Verdict | None:
    if garment.family == "tie" and garment.shade == "black" and not garment.has(Trait.EVENING):
        return Verdict(-POINTS.held, "mourning_black")
    best = garment.has(Trait.ORNATE) or (garment.has(Trait.COLLAR) and garment.hue == "white")
    return Verdict(POINTS.held, "fit_to_celebrate") if best and garment.slot in BASE else None


@garment_rule("formality#R6", "Fit for the activity", MAIN)
def practical(garment: Garment, situation: Situation) -> Verdict | None:
    """A day outdoors wants shoes to walk in and clothes to move in. Beachwear and bare cuts wait for
    heat and days off, and open-fronted pieces want something underneath."""
    code = situation.code
    if code.practical:
        sturdy = garment.has(Trait.SNEAKER, Trait.WATERPROOF) or garment.shape in ("work_boot", "ankle_boot")
        if garment.slot is Slot.SHOES and (garment.has(Trait.HEEL) or not sturdy):
            return Verdict(-POINTS.formality_step, "not_for_walking")
        if garment.has(Trait.TECHNICAL) or garment.shape == "running_shoe":
            return Verdict(POINTS.stretch * (garment.slot is not Slot.LAYER), "for_outdoors")
        if (
            garment.slot in CLOTHES
            and garment.has(Trait.DRESS, Trait.SKIRT, Trait.TAILORED)
            and not garment.has(Trait.WATERPROOF)
        ):
            return Verdict(-POINTS.steer, "hard_to_move")
    if garment.slot is Slot.TOP and Trait.OPEN_FRONT in garment.traits and not garment.has(Trait.TAILORED):
        return Verdict(-POINTS.formality_step, "needs_something_under")
    if garment.has(Trait.BASE_LAYER) and garment.slot in BASE and not (situation.at_gym or code.practical):
        return Verdict(-(POINTS.steer if garment.slot is Slot.BOTTOM else POINTS.stretch), "bare_side")
    if code.kind == "work" and (garment.has(Trait.REVEALING, Trait.SHORT) or garment.shape == "sandal"):
        return Verdict(-POINTS.steer, "off_duty")
    for_under = garment.kind == "camisole" and not garment.material and code.kind == "casual"
    if garment.has(Trait.BEACH) or garment.shape == "sports_bra" or for_under:
        return Verdict(-POINTS.stretch, "bare_side")
    return None


@garment_rule("formality#R7", "The right register")
def register(garment: Garment, situation: Situation) -> Verdict | None:
    """Days off and relaxed evenings leave satin, evening bags, high heels and office tailoring at home.
    A silk, velvet or embroidered dress waits for after work, and hiking gear for the trail."""
    code = situation.code
    lustrous = garment.material in ("satin", "velvet") or (
        garment.material == "silk" and garment.has(Trait.DRESS)
    )
    festive = Formality.FORMAL in garment.formality and Formality.BUSINESS not in garment.formality
    if code.kind == "work" and festive and garment.slot is Slot.ONE_PIECE:
        return Verdict(-POINTS.stretch, "festive")
    if (
        code.kind in ("work", "casual")
        and garment.has(Trait.ORNATE, Trait.SHINY)
        and garment.has(Trait.TRADITIONAL)
    ):
        return Verdict(-POINTS.stretch, "festive")
    in_town = not (code.practical or situation.at_gym or situation.felt.snow)
    if in_town and garment.kind in ("hiking boots", "hiking trousers"):
        return Verdict(-POINTS.stretch, "for_the_trail")
    if code.kind != "casual" and code.id != "easy_dinner":
        return None
    if (lustrous and garment.slot in BASE) or garment.has(Trait.PARTY):
        return Verdict(-POINTS.steer, "glossy")
    office = garment.usual >= Formality.BUSINESS and garment.slot in (*BASE, Slot.SHOES)
    if office or (garment.shape == "heel" and garment.has(Trait.HEEL)):
        return Verdict(-POINTS.stretch, "businesslike")
    return None
