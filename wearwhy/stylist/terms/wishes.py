"""What the user has said about this plan."""

from collections.abc import Callable, Iterator

import numpy as np

from wearwhy.clothes.garment import BASE, Garment, Piece, Slot, Trait
from wearwhy.stylist.day import Day
from wearwhy.stylist.findings import Found, Paired, Topic, rule
from wearwhy.stylist.freshness import FORGOTTEN_DAYS
from wearwhy.stylist.rack import Rack, position_of
from wearwhy.stylist.situation import Complaint, Hold, Situation, Slant
from wearwhy.stylist.terms.history import days_unworn
from wearwhy.stylist.terms.whole_look import FOCAL
from wearwhy.stylist.themes import Flag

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
_REMEDY_CLAIMS = {Complaint.IN_THE_WASH: "same_kind", Complaint.WRONG_COLOR: "new_colour"}


def _stiffness(garment: Garment) -> int:
    stiff = len(garment.traits & {Trait.HEEL, Trait.FITTED, Trait.TAILORED, Trait.COLLAR, Trait.BOOT})
    return (
        stiff + garment.has(Trait.HEEL) - garment.has(Trait.RELAXED, Trait.SPORTY, Trait.SNEAKER, Trait.KNIT)
    )


def stands_in_for(new: Garment, old: Garment) -> bool:
    if old.slot is Slot.ACCESSORY:
        return new.family == old.family
    return new.slot is old.slot or (old.slot in (Slot.ONE_PIECE, Slot.SUIT) and new.slot in BASE)


def _warmest_of_its_slot(old: Piece, situation: Situation) -> bool:
    return old.slot in (Slot.TOP, Slot.ONE_PIECE) and old.garment.warmth >= situation.warmest[old.slot]


@rule("wishes#R4", Topic.WISHES, "Reasons act")
def steered(rack: Rack, day: Day) -> Iterator[Found]:
    """Your reason steers the replacement: too formal, too casual, too warm, too cold, wrong colour,
    uncomfortable, or in the wash (which looks for the same kind again)."""
    left = rack["worn & !moved"] * rack.heft
    for old, complaint in reversed(day.situation.complaints):
        facts, improves, was = {"old": old, "complaint": complaint}, REMEDIES[complaint], old.garment
        rivals = left * rack.by_piece([stands_in_for(piece.garment, was) for piece in rack.closet])
        better = rack.by_piece([improves(piece.garment, was) for piece in rack.closet])
        yield Found(_REMEDY_CLAIMS.get(complaint, "remedy"), rivals * better, facts=facts)
        if complaint in _DIRECTED:
            worse = rack.by_piece([improves(was, piece.garment) for piece in rack.closet])
            yield Found("further_from_remedy", rivals * worse, facts=facts)
        if complaint is Complaint.TOO_COLD and _warmest_of_its_slot(old, day.situation):
            yield Found("warmth_it_lacked", rack["layer"], facts=facts)
        left = left * (rivals == 0)


@rule("wishes#R5", Topic.WISHES, "Change as little as possible")
def held(rack: Rack, day: Day) -> Iterator[Found]:
    """After a swap, later in a day or on a trip, what is already on or packed stays, unless it clashes or
    no longer suits. Nothing is added for its own sake."""
    wishes = day.wishes
    if not wishes.held:
        return
    on = rack.among(wishes.held)
    if wishes.hold in (Hold.PACKED, Hold.STILL_ON):
        # These are to choose from, so none is put on for the sake of it.
        worth_keeping = rack["one_piece, suit, shoes" if day.code.kind == "formal" else "base, shoes"]
        yield Found(wishes.hold.value, on * worth_keeping * rack.heft)
        yield Found("one_more_to_bring", ~on & rack["layer, outerwear, accessory"])
        return
    was_the_top = rack["moved & !pullover"] & ((on & rack["top"]).sum() == 1)
    yield Found(wishes.hold.value, on * rack.heft * ~(rack["under & !base_layer & !swim"] | was_the_top))
    positions = rack.numbered(position_of)
    vacated = np.isin(positions, positions[on & rack.among(wishes.rejected) & ~rack["moved, under"]])
    # A new top could go under a jumper that stays, and so be added for nothing.
    added = rack["layer, accessory, under & base_layer"] | (rack["top"] & (on & rack["top"]).any())
    yield Found("one_more_change", ~on & ~vacated & added)


@rule("wishes#R6", Topic.WISHES, "Another look")
def another(rack: Rack, day: Day) -> Iterator[Found]:
    """Another look favours main pieces that have not been offered yet. The second brings out what has gone
    unworn, and the third is a little bolder."""
    wishes = day.wishes
    if wishes.seen:
        seen = rack.among(wishes.seen)
        yield Found("already_offered", seen * rack["base, shoes"] * rack.prominence)
        yield Found("offered_together", seen & rack["whole"])
    if wishes.slant is Slant.UNWORN and day.situation.has_history:
        yield Found(
            "brings_out", (days_unworn(rack, day) >= FORGOTTEN_DAYS) * rack["base, shoes"] * rack.prominence
        )
    if wishes.slant is Slant.BOLDER and not day.code.quiet:
        yield Found("bolder", rack[f"{FOCAL}, worn & muted & !blue"] * rack["base, shoes"] * rack.prominence)


@rule("wishes#R11", Topic.WISHES, "Not the same again")
def offered_together(rack: Rack, day: Day) -> Iterator[Paired]:
    """Another look does not repeat a top and bottom that have both been offered."""
    if day.wishes.seen:
        seen = rack.among(day.wishes.seen)
        yield Paired("offered_together", seen & rack["top"], seen & rack["lower"])


@rule("wishes#R7", Topic.WISHES, "Warmer, cooler, dressier or more casual")
def leaning(rack: Rack, day: Day) -> Iterator[Found]:
    """Asking for one of these tilts every slot that way, within the limits."""
    warmer, dressier, main = day.wishes.warmer, day.wishes.dressier, rack["main"] * rack.heft
    if warmer:
        amount = warmer * 1.5 * (rack.warmth - 2 * ~rack["layer"])
        yield Found("as_asked", main * amount, facts={"quality": "warm" if warmer > 0 else "light"})
    if dressier:
        amount = dressier * (rack.dress - day.degrees.dress)
        yield Found("as_asked", main * amount, facts={"quality": "dressy" if dressier > 0 else "relaxed"})


@rule("wishes#R10", Topic.WISHES, "What you mention")
def mentioned(rack: Rack, day: Day) -> Iterator[Found]:
    """A kind of piece that you mention is worn if one suits, and so is a matching set if you ask for one."""
    if liked := day.wishes.liked:
        named = rack.by_piece([any(one.matches(piece.garment) for one in liked) for piece in rack.closet])
        yield Found("mentioned", named * rack["worn"] * np.where(rack["moved"], 0.3, 1))
    if Flag.MATCHING in day.situation.flags:
        yield Found(
            "asked_for_a_set",
            rack["base & in a set, base & co-ord set, base & tracksuit, base & twinset"] * rack.heft,
        )
