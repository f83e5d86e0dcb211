"""What the user has said about this plan."""

from collections.abc import Callable

from wearwhy.clothes.garment import BASE, MAIN, Garment, Piece, Slot, Trait
from wearwhy.stylist.rules.book import Effect, Verdict, garment_rule, piece_rule
from wearwhy.stylist.situation import Complaint, Hold, Situation
from wearwhy.stylist.thresholds import POINTS

STEERED = "wishes#R4"
HELD = "wishes#R5"


def _stiffness(garment: Garment) -> int:
    stiff = len(garment.traits & {Trait.HEEL, Trait.FITTED, Trait.TAILORED, Trait.COLLAR, Trait.BOOT})
    return (
        stiff + garment.has(Trait.HEEL) - garment.has(Trait.RELAXED, Trait.SPORTY, Trait.SNEAKER, Trait.KNIT)
    )


# For each complaint: whether a garment answers it, next to the rejected one.
REMEDIES: dict[Complaint, Callable[[Garment, Garment], bool]] = {
    Complaint.TOO_FORMAL: lambda new, old: new.usual < old.usual,
    Complaint.TOO_CASUAL: lambda new, old: new.usual > old.usual,
    Complaint.TOO_WARM: lambda new, old: new.warmth < old.warmth,
    Complaint.TOO_COLD: lambda new, old: new.warmth > old.warmth,
    Complaint.WRONG_COLOR: lambda new, old: bool(new.hue) and new.hue != old.hue,
    Complaint.UNCOMFORTABLE: lambda new, old: _stiffness(new) < _stiffness(old),
    Complaint.IN_THE_WASH: lambda new, old: new.shape == old.shape,
}
_DIRECTED = (Complaint.TOO_FORMAL, Complaint.TOO_CASUAL, Complaint.TOO_WARM, Complaint.TOO_COLD)


def _warmest_of_its_slot(old: Piece, situation: Situation) -> bool:
    upper = old.slot in (Slot.TOP, Slot.ONE_PIECE)
    return upper and old.garment.warmth >= situation.warmest[old.slot]


def stands_in_for(new: Garment, old: Garment) -> bool:
    if old.slot is Slot.ACCESSORY:
        return new.family == old.family
    return new.slot is old.slot or (old.slot in (Slot.ONE_PIECE, Slot.SUIT) and new.slot in BASE)


@piece_rule(
    "wishes#R3",
    "Things to avoid",
    Slot,
    when=lambda situation: situation.wishes.avoid or situation.profile.avoid,
)
def avoided(piece: Piece, situation: Situation) -> Verdict | None:
    """A kind, colour or material that you rule out, in a request or in your profile, is left out."""
    for avoid in situation.wishes.avoid + situation.profile.avoid:
        if avoid.matches(piece.garment):
            if avoid.other_colors:
                return Verdict(-POINTS.kit, "other_colour", Effect.UNSUITABLE, {"avoid": avoid})
            return Verdict(0, "ruled_out", Effect.EXCLUDED, {"avoid": avoid})
    return None


@piece_rule(STEERED, "Reasons act", when=lambda situation: situation.complaints)
def steered(piece: Piece, situation: Situation) -> Verdict | None:
    """Your reason steers the replacement: too formal, too casual, too warm, too cold, wrong colour,
    uncomfortable, or in the wash (which looks for the same kind again)."""
    for old, complaint in reversed(situation.complaints):
        facts = {"old": old, "complaint": complaint}
        if (
            piece.slot is Slot.LAYER
            and complaint is Complaint.TOO_COLD
            and _warmest_of_its_slot(old, situation)
        ):
            return Verdict(POINTS.steer, "warmth_it_lacked", facts=facts)
        if stands_in_for(piece.garment, old.garment):
            improves = REMEDIES[complaint]
            if not improves(piece.garment, old.garment):
                worse = complaint in _DIRECTED and improves(old.garment, piece.garment)
                return Verdict(-POINTS.comfort_step, "further_from_remedy", facts=facts) if worse else None
            if complaint is Complaint.IN_THE_WASH:
                return Verdict(POINTS.held, "same_kind", facts=facts)
            return Verdict(
                POINTS.steer, "new_colour" if complaint is Complaint.WRONG_COLOR else "remedy", facts=facts
            )
    return None


@piece_rule(HELD, "Change as little as possible", when=lambda situation: situation.wishes.held)
def held(piece: Piece, situation: Situation) -> Verdict | None:
    """After a swap, later in a day or on a trip, what is already on or packed stays, unless it clashes or
    no longer suits."""
    wishes = situation.wishes
    if piece.id not in wishes.held:
        return None
    return Verdict(POINTS.steer if wishes.hold is Hold.PLANNED else POINTS.held, wishes.hold.value)


@piece_rule("wishes#R6", "Another option", [*BASE, Slot.SHOES], when=lambda situation: situation.wishes.seen)
def already_seen(piece: Piece, situation: Situation) -> Verdict | None:
    """Another option favours main pieces that have not been offered yet."""
    if piece.id not in situation.wishes.seen:
        return None
    return Verdict(-(POINTS.held if piece.slot is Slot.SHOES else POINTS.steer), "already_offered")


@garment_rule("wishes#R7", "Warmer or cooler", MAIN)
def warmer(garment: Garment, situation: Situation) -> Verdict | None:
    """Asking for warmer or cooler tilts every slot that way."""
    if not (lean := situation.wishes.warmer):
        return None
    warmth = garment.warmth - (0 if garment.slot is Slot.LAYER else 2)
    return _leaning(lean * warmth, "warm" if lean > 0 else "light")


@garment_rule("wishes#R8", "Dressier or more casual", MAIN)
def dressier(garment: Garment, situation: Situation) -> Verdict | None:
    """Asking for dressier or more casual tilts every slot that way, within what the occasion allows."""
    if not (lean := situation.wishes.dressier):
        return None
    level = max(garment.usual, 1) - (1 if garment.slot is Slot.LAYER and lean < 0 else 2)
    return _leaning(lean * level, "dressy" if lean > 0 else "relaxed")


def _leaning(steps: int, quality: str) -> Verdict | None:
    if not steps:
        return None
    return Verdict(POINTS.nudge * steps, "as_asked" if steps > 0 else "less_so", facts={"quality": quality})
