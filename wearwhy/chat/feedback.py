"""Turning pieces down, wearing a look, and taking either back. Each goes through the diary."""

from collections.abc import Mapping
from dataclasses import replace

from wearwhy.chat.conversation import Change
from wearwhy.chat.desk import Desk
from wearwhy.chat.replies import Reply, what_changed
from wearwhy.core.diary import Entry, Verb
from wearwhy.core.garment import Status
from wearwhy.core.situation import Complaint, Hold, Rejection, Wishes
from wearwhy.errors import InputError
from wearwhy.words import day_name


def reject(
    desk: Desk, rejections: Mapping[str, Rejection], wishes: Wishes | None = None, hold: Hold = Hold.STAYING
) -> None:
    look = desk.look
    desk.person.wardrobe.find(list(rejections))
    with desk.person.owner.change():
        for piece_id, why in rejections.items():
            desk.record(Entry(Verb.TURNED_DOWN, look, (piece_id,), why))
        desk.set_status(
            [id for id, why in rejections.items() if why.complaint is Complaint.IN_THE_WASH], Status.LAUNDRY
        )
    desk.change.rejected += rejections
    desk.adjust((wishes or desk.brief.wishes).rejecting(rejections), hold)


def wear(desk: Desk) -> Reply:
    """A look for a later day is kept for that day."""
    look, today = desk.look, desk.person.today
    if not look.pieces:
        raise InputError("There is no outfit to log yet.")
    entry, day = Entry(Verb.KEPT if look.day > today else Verb.WORN, look), day_name(look.day, today)
    replaced = desk.record(entry)
    # Logging makes its pieces recently worn, so without this they would be replaced at once.
    brief = desk.brief.wishing(replace(desk.brief.wishes.forgiving(look.pieces), settled=entry.settled))
    if tuple(piece["id"] for piece in desk.told.plan["outfit"]) == look.pieces:
        desk.show(brief, look)
        desk.mark_current()
    else:
        desk.adopt(replace(brief, occasion=look.occasion))
    done = f"{'Kept' if entry.verb is Verb.KEPT else 'Logged'} for {day.removeprefix('on ')}"
    return Reply(f"{done}, in place of the earlier look for this occasion." if replaced else f"{done}.")


def unwear(desk: Desk) -> Reply:
    entry = desk.decided(look := desk.look)
    if entry is None or not entry.look.is_same_as(look):
        return Reply("That look is not in the diary.", understood="none")
    desk.take_back(entry)
    desk.adopt(
        desk.plan_of(
            desk.showing._replace(brief=desk.brief.wishing(replace(desk.brief.wishes, settled=None)))
        )
    )
    return Reply("Taken out of the diary.")


def undo(desk: Desk, change_id: str = "") -> Reply:
    """The change named, else the latest. Whatever was done after it stands."""
    changes = desk.state.changes
    look = desk.showing.look
    # On a stale screen, the latest change is the one that made the look which that screen shows.
    seen = [one for one in changes if not desk.stale or (look and one.after and look.is_same_as(one.after))]
    change = next((one for one in reversed(seen) if change_id in ("", one.id)), None)
    if change is None:
        return Reply(
            "That is undone already." if change_id else "There is nothing to undo.", understood="none"
        )
    latest = change is changes[-1]
    _put_back(desk, change)
    changes.remove(change)
    if latest or (look and change.after and look.is_same_as(change.after) and not change.rejected):
        desk.take(desk.plan_of(change.before))
    elif look and change.after and change.before.look and look.is_for(change.after.occasion):
        held = set(look.pieces) - set(change.after.pieces).difference(change.before.look.pieces)
        went = set(change.before.look.pieces).difference(change.after.pieces)
        wishes = desk.brief.wishes.forgiving(change.rejected).holding(held | went, Hold.PLANNED)
        desk.adopt(desk.brief.wishing(wishes))
    else:
        desk.adjust(desk.brief.wishes.forgiving(change.rejected))
    for later in changes:
        wishes = later.before.brief.wishes.forgiving(change.rejected if not latest else ())
        later.before = later.before._replace(brief=later.before.brief.wishing(wishes))
    reply = Reply(f"Undone{_what_it_was(change)}. {what_changed(desk)}")
    desk.state.banner = None
    desk.begin()  # An undo is not itself a change.
    return reply


def _what_it_was(change: Change) -> str:
    if change.added or change.statuses:
        return ", and the closet is as it was"
    return (
        ", and the diary is as it was" if change.removed or (change.recorded and not change.rejected) else ""
    )


def _put_back(desk: Desk, change: Change) -> None:
    """Leaves alone whatever has been changed again since."""
    wardrobe = desk.person.wardrobe
    as_left = [piece.id for piece in wardrobe.closet().pieces if change.set_to.get(piece.id) is piece.status]
    with desk.person.owner.change():
        if change.recorded:
            wardrobe.take_back(change.recorded)
        for entry in change.removed:
            if not any(entry.supersedes(newer) for newer in wardrobe.diary.on(entry.look.day)):
                wardrobe.record(entry)
        for piece_id in as_left:
            wardrobe.set_status([piece_id], change.statuses[piece_id])
        for piece_id in change.added:
            wardrobe.showing.discard(piece_id)
    desk.closet_changed()
