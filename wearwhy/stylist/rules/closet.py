"""Whether a piece can be worn at all."""

from wearwhy.clothes.garment import Formality, Garment, Piece, Slot, Status, Trait
from wearwhy.stylist.rules.book import Effect, Verdict, excluded, garment_rule, piece_rule, unsuitable
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.thresholds import POINTS

REJECTED = "wishes#R1"
_LINERS = ("camisole", "tank top", "slip", "undershirt", "bodysuit")
_MILD = frozenset({"spring", "fall"})


@piece_rule(REJECTED, "Rejected pieces", Slot, when=lambda situation: situation.wishes.rejected)
def rejected(piece: Piece, situation: Situation) -> Verdict | None:
    """A piece that you reject stays out of every slot until you start over."""
    return Verdict(0, "rejected", Effect.UNAVAILABLE) if piece.id in situation.wishes.rejected else None


@piece_rule(
    "closet#R4",
    "Unavailable pieces",
    Slot,
    when=lambda situation: any(p.status is not Status.READY for p in situation.closet),
)
def unavailable(piece: Piece, situation: Situation) -> Verdict | None:
    """Pieces in the wash, lent, archived, not yet owned or marked "never suggest" are left out of every
    slot."""
    if piece.status is Status.READY:
        return None
    return Verdict(0, piece.status.broadly.value, Effect.UNAVAILABLE)


@garment_rule("closet#R5", "Not outfit pieces", Slot)
def not_an_outfit_piece(garment: Garment, situation: Situation) -> Verdict | None:
    """Underwear, sleepwear and swimwear are worn only when asked for, or when the day or the layering calls
    for them. Thermal leggings go under something."""
    if garment.slot is Slot.OTHER:
        return excluded("not_for_outfits" if garment.kind else "unrecognised")
    if Trait.BASE_LAYER in garment.traits and garment.slot is Slot.BOTTOM:
        return excluded("goes_underneath")
    active = situation.at_gym or situation.at_home or situation.code.practical
    if Trait.BASE_LAYER in garment.traits and not active:
        return Verdict(-POINTS.steer, "goes_underneath")
    return None


@piece_rule("closet#R6", "Your seasons", when=lambda situation: any(p.seasons for p in situation.closet))
def owners_seasons(piece: Piece, situation: Situation) -> Verdict | None:
    """Only seasons that you gave can filter a piece. In mild weather both spring and fall pieces pass, and
    so does a season that you ask for."""
    if not piece.seasons or situation.season in piece.seasons:
        return None
    if not piece.seasons.isdisjoint(situation.wishes.hints):
        return None
    if situation.season in _MILD and piece.seasons & _MILD:
        return None
    return unsuitable(POINTS.steer, "out_of_season")


@garment_rule("closet#R7", "Past its best")
def past_its_best(garment: Garment, situation: Situation) -> Verdict | None:
    """What you call old, stained or crumpled is for home and messy jobs."""
    easy = Formality.CASUAL in situation.code.right and situation.code.kind != "dinner"
    if Trait.OLD not in garment.traits or (easy and situation.at_home) or situation.code.practical:
        return None
    return Verdict(-(POINTS.quibble * 6 if easy else POINTS.steer), "past_its_best")


@garment_rule("outfit#R3", "Extra pieces earn their place", [Slot.LAYER, Slot.OUTERWEAR])
def extra_piece(garment: Garment, situation: Situation) -> Verdict:
    """A layer or coat is added only when the weather or the occasion calls for one."""
    return Verdict(-POINTS.extra_piece, "one_more_thing")


@piece_rule("layering#R7", "Something under sheer", [Slot.TOP, Slot.ONE_PIECE])
def sheer(piece: Piece, situation: Situation) -> Verdict | None:
    """A sheer piece waits until there is something to wear under it, and for after work."""
    if Trait.SHEER not in piece.garment.traits or piece.garment.has(Trait.TRADITIONAL):
        return None
    liners = (other.garment for other in situation.closet if other.status is Status.READY)
    if any(garment.kind in _LINERS and Trait.SHEER not in garment.traits for garment in liners):
        return Verdict(-POINTS.held * (situation.code.kind != "dinner"), "needs_lining")
    return unsuitable(POINTS.formality_step, "nothing_under")
