"""Turning pieces down, wearing a look, and taking either back. Each goes through the diary."""

from collections.abc import Mapping
from dataclasses import replace

from wearwhy.chat.conversation import Change
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.chat.replies import Reply, what_changed
from wearwhy.clothes.garment import Status
from wearwhy.errors import InputError
from wearwhy.stylist.looks import Entry, Verb
from wearwhy.stylist.situation import Complaint, Hold, Rejection, Wishes
from wearwhy.wording import day_name


def reject(
    hand: LookInHand,
    rejections: Mapping[str, Rejection],
    wishes: Wishes | None = None,
    hold: Hold = Hold.STAYING,
) -> None:
    look = hand.look
    hand.person.wardrobe.find(list(rejections))
    with hand.person.owner.change():
        for piece_id, why in rejections.items():
            hand.record(Entry(Verb.TURNED_DOWN, look, (piece_id,), why))
        hand.set_status(
            [id for id, why in rejections.items() if why.complaint is Complaint.IN_THE_WASH], Status.LAUNDRY
        )
    hand.change.rejected += rejections
    hand.adjust((wishes or hand.brief.wishes).rejecting(rejections), hold)


def wear(hand: LookInHand) -> Reply:
    """A look for a later day is kept for that day."""
    look, today = hand.look, hand.person.today
    if not look.pieces:
        raise InputError("There is no outfit to log yet.")
    entry, day = Entry(Verb.KEPT if look.day > today else Verb.WORN, look), day_name(look.day, today)
    replaced = hand.record(entry)
    # Logging makes its pieces recently worn, so without this they would be replaced at once.
    brief = hand.brief.wishing(replace(hand.brief.wishes.forgiving(look.pieces), settled=entry.settled))
    if tuple(piece["id"] for piece in hand.told.plan["outfit"]) == look.pieces:
        hand.show(brief, look)
        hand.mark_current()
    else:
        hand.adopt(replace(brief, occasion=look.occasion))
    done = f"{'Kept' if entry.verb is Verb.KEPT else 'Logged'} for {day.removeprefix('on ')}"
    return Reply(f"{done}, in place of the earlier look for this occasion." if replaced else f"{done}.")


def unwear(hand: LookInHand) -> Reply:
    entry = hand.decided(look := hand.look)
    if entry is None or not entry.look.is_same_as(look):
        return Reply("That look is not in the diary.", understood="none")
    hand.take_back(entry)
    hand.adopt(
        hand.plan_of(
            hand.showing._replace(brief=hand.brief.wishing(replace(hand.brief.wishes, settled=None)))
        )
    )
    return Reply("Taken out of the diary.")


def undo(hand: LookInHand, change_id: str = "") -> Reply:
    """The change named, else the latest. Whatever was done after it stands."""
    changes = hand.state.changes
    look = hand.showing.look
    # On a stale screen, the latest change is the one that made the look which that screen shows.
    seen = [one for one in changes if not hand.stale or (look and one.after and look.is_same_as(one.after))]
    change = next((one for one in reversed(seen) if change_id in ("", one.id)), None)
    if change is None:
        return Reply(
            "That is undone already." if change_id else "There is nothing to undo.", understood="none"
        )
    latest = change is changes[-1]
    _put_back(hand, change)
    changes.remove(change)
    if latest or (look and change.after and look.is_same_as(change.after) and not change.rejected):
        hand.take(hand.plan_of(change.before))
    elif look and change.after and change.before.look and look.is_for(change.after.occasion):
        held = set(look.pieces) - set(change.after.pieces).difference(change.before.look.pieces)
        went = set(change.before.look.pieces).difference(change.after.pieces)
        wishes = hand.brief.wishes.forgiving(change.rejected).holding(held | went, Hold.PLANNED)
        hand.adopt(hand.brief.wishing(wishes))
    else:
        hand.adjust(hand.brief.wishes.forgiving(change.rejected))
    for later in changes:
        wishes = later.before.brief.wishes.forgiving(change.rejected if not latest else ())
        later.before = later.before._replace(brief=later.before.brief.wishing(wishes))
    reply = Reply(f"Undone{_what_it_was(change)}. {what_changed(hand)}")
    hand.state.banner = None
    hand.begin()  # An undo is not itself a change.
    return reply


def _what_it_was(change: Change) -> str:
    if change.added or change.statuses:
        return ", and the closet is as it was"
    return (
        ", and the diary is as it was" if change.removed or (change.recorded and not change.rejected) else ""
    )


def _put_back(hand: LookInHand, change: Change) -> None:
    """Leaves alone whatever has been changed again since."""
    wardrobe = hand.person.wardrobe
    as_left = [piece.id for piece in wardrobe.closet().pieces if change.set_to.get(piece.id) is piece.status]
    with hand.person.owner.change():
        if change.recorded:
            wardrobe.take_back(change.recorded)
        for entry in change.removed:
            if not any(entry.supersedes(newer) for newer in wardrobe.diary.on(entry.look.day)):
                wardrobe.record(entry)
        for piece_id in as_left:
            wardrobe.set_status([piece_id], change.statuses[piece_id])
        for piece_id in change.added:
            wardrobe.showing.discard(piece_id)
    hand.closet_changed()
