"""Activities, traditions and moods, and the pieces that are made for one purpose."""

from enum import IntEnum

from wearwhy.clothes.garment import BASE, WORN, Formality, Garment, Piece, Slot, Trait
from wearwhy.clothes.selectors import features, has_any, selects
from wearwhy.stylist.rules.book import Effect, Verdict, excluded, garment_rule, piece_rule
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.themes import Flag, Theme, purpose_of
from wearwhy.stylist.thresholds import POINTS

_AT_HOME = ("earrings", "necklace", "watch", "ring", "bracelet", "hair", "belt", "apron")


class Fit(IntEnum):
    NONE = 0
    KIT = 1  # just right for the day
    ONLY = 2  # made for it alone


def _made_for(garment: Garment, situation: Situation) -> tuple[Fit, Theme | None]:
    described = features(garment)
    for theme in situation.themes:
        if selects(theme.only, described):
            return Fit.ONLY, theme
    for theme in situation.themes:
        if selects(theme.kit, described):
            # A theme's everyday kit does not bring out another activity's gear.
            alone = garment.has(Trait.SPECIAL) or purpose_of(garment)
            named = any(
                selects([kit], described)
                for kit in theme.kit
                if garment.kind in kit.required
                or any(t[0] == "~" for t in kit.required)
                or kit.required & {"swim", "sleep", "safety", "high_vis"}
            )
            if named or not (alone or garment.slot is Slot.OTHER):
                return Fit.ONLY if alone else Fit.KIT, theme
    return Fit.NONE, None


def fit_of(piece: Piece, situation: Situation) -> Fit:
    if not (situation.themes or piece.garment.in_set):
        return Fit.NONE
    fit = _made_for(piece.garment, situation)[0]
    return Fit.ONLY if not fit and _comes_with_its_set(piece, situation) else fit


def _comes_with_its_set(piece: Piece, situation: Situation) -> bool:
    """Asking for a scrub top or a bikini top lets the other half out too."""
    tie = piece.garment.in_set
    return tie is not None and not tie.apart and tie.id in situation.insisted_sets


def _if_needed(garment: Garment, points: int) -> int:
    """A layer, coat or accessory may win its place by this, but is not put on for it."""
    return min(points, POINTS.recent) if garment.slot in (Slot.LAYER, Slot.OUTERWEAR) else points


@piece_rule("purpose#R1", "Made for one purpose")
def single_purpose(piece: Piece, situation: Situation) -> Verdict | None:
    """A piece made for one purpose, such as cleats, scrubs or a ski jacket, is worn for it and never
    otherwise. What is just right for the day's activity or tradition outranks formality and rotation."""
    garment = piece.garment
    fit, theme = _made_for(garment, situation) if situation.themes else (Fit.NONE, None)
    if theme:
        essential = fit is Fit.ONLY or garment.has(
            Trait.TRADITIONAL, Trait.SAFETY, Trait.EVENING, Trait.JACKET
        )
        essential &= fit is Fit.ONLY or garment.shape != "waistcoat"
        needed = garment.slot is Slot.OUTERWEAR and situation.needs_coat
        points = POINTS.kit * fit if essential or needed else _if_needed(garment, POINTS.kit)
        return Verdict(points, "its_gear" if fit is Fit.ONLY else "its_kit", facts={"theme": theme.label})
    if _comes_with_its_set(piece, situation):
        return None
    if purpose := purpose_of(garment):
        return Verdict(0, "only_for", Effect.EXCLUDED, {"theme": purpose})
    special = Trait.SPECIAL in garment.traits and not (garment.kind == "choli" and garment.in_set)
    return excluded("single_purpose") if special else None


@piece_rule("purpose#R2", "What the day rules out", when=lambda situation: situation.needs)
def shunned(piece: Piece, situation: Situation) -> Verdict | None:
    """An activity, tradition or mood rules some things out while there is anything else, and counts against
    others: heels on a shift, silk at the potter's wheel, bare shoulders in a temple."""
    described = features(piece.garment)
    if fit_of(piece, situation) is Fit.ONLY or piece.garment.has(Trait.ALWAYS):
        return None
    if faults := [need for need in situation.needs if selects(need.shuns, described)]:
        # A coat that the day rules out is left off, unless the cold is the greater harm.
        spared = piece.slot is Slot.OUTERWEAR and not situation.felt.cold
        effect = Effect.EXCLUDED if spared else Effect.UNSUITABLE
        return Verdict(-POINTS.kit * (1 + len(faults)), "theme", effect, {"words": faults[0].bad})
    fault = next((need for need in situation.needs if selects(need.dislikes, described)), None)
    return fault and Verdict(-POINTS.stretch, "theme", facts={"words": fault.bad})


@piece_rule("purpose#R3", "What the day calls for", when=lambda situation: situation.needs)
def wanted(piece: Piece, situation: Situation) -> Verdict | None:
    """An activity, tradition or mood favours what serves it: grip on a wet floor, soft things on a hard
    day."""
    garment, described = piece.garment, features(piece.garment)
    merits = [
        (POINTS.steer if strong else POINTS.held, need.good)
        for need in situation.needs
        if (strong := selects(need.wants, described)) or selects(need.prefers, described)
    ]
    if not merits:
        return None
    points = max(merits)[0] + POINTS.quibble * (len(merits) - 1)
    if garment.slot is Slot.ACCESSORY and max(merits)[0] < POINTS.steer:
        points = POINTS.finishing
    needed = garment.slot is Slot.OUTERWEAR and situation.needs_coat
    return Verdict(
        points if needed else _if_needed(garment, points), "theme", facts={"words": max(merits)[1]}
    )


@garment_rule("purpose#R4", "At home", WORN)
def at_home(garment: Garment, situation: Situation) -> Verdict | None:
    """At home there is no coat, bag, umbrella or outdoor footwear, and no gap for them. A video call dresses
    the top half. Lounge wear stays in."""
    slot = garment.slot
    if not situation.at_home:
        if slot is Slot.OUTERWEAR and situation.coat_is_in_the_way:
            return excluded("in_the_way")
        return (
            Verdict(-POINTS.formality_step, "for_home", Effect.UNSUITABLE)
            if Trait.LOUNGE in garment.traits
            else None
        )
    on_camera = Flag.TOP_HALF in situation.flags
    if slot is Slot.SHOES:
        if Trait.LOUNGE in garment.traits and situation.code.kind not in ("dinner", "formal"):
            return Verdict(POINTS.finishing, "for_home")
        return None if situation.at_gym and garment.has(Trait.SNEAKER) else excluded("not_at_home")
    dressing_up = on_camera or Formality.CASUAL not in situation.code.right or situation.code.kind == "dinner"
    indoor_accessory = garment.family in (*_AT_HOME, "tie") and dressing_up
    always = Trait.ALWAYS in garment.traits and (dressing_up or garment.family == "eyewear")
    if slot is Slot.OUTERWEAR or (
        slot is Slot.ACCESSORY
        and not (indoor_accessory or always or garment.has(Trait.SPECIAL, Trait.TRADITIONAL))
    ):
        return excluded("not_at_home")
    if slot in BASE and not situation.at_gym and (slot is Slot.BOTTOM if on_camera else not dressing_up):
        if garment.has(Trait.TAILORED, Trait.STIFF, Trait.PARTY) or garment.material in ("denim", "leather"):
            return Verdict(-POINTS.held, "stiff_at_home")
        easy = (
            garment.has(Trait.SOFT, Trait.LOUNGE, Trait.STRETCH, Trait.RELAXED) or garment.shape == "shorts"
        )
        return Verdict(POINTS.steer if slot is Slot.BOTTOM else POINTS.held, "easy_at_home") if easy else None
    if on_camera and slot is not Slot.BOTTOM and slot in BASE:
        shows = (
            garment.has(Trait.SLEEVELESS, Trait.REVEALING, Trait.OLD, Trait.SLEEP)
            or garment.pattern == "graphic"
        )
        if shows or garment.has(Trait.SPORTY):
            return Verdict(-(POINTS.steer if shows else POINTS.held), "off_duty_on_camera")
    return None


@piece_rule("purpose#R5", "A matching set", when=lambda situation: Flag.MATCHING in situation.flags)
def matching(piece: Piece, situation: Situation) -> Verdict | None:
    """Asking for a matching set favours the parts of one."""
    whole = has_any(piece.garment, frozenset({"co-ord set", "tracksuit", "twinset"}))
    return Verdict(POINTS.kit, "part_of_set") if whole or piece.garment.in_set else None
