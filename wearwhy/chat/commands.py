"""Messages that are commands."""

from collections.abc import Callable
from itertools import islice

from wearwhy.chat import feedback, replies
from wearwhy.chat.conversation import Offer, Other, new_id
from wearwhy.chat.desk import Desk
from wearwhy.chat.replies import Reply
from wearwhy.core.garment import Status
from wearwhy.core.situation import Hold
from wearwhy.explain.telling import tell
from wearwhy.planning.options import MAX_LOOKS, other_looks
from wearwhy.shop.shopper import Shopper
from wearwhy.words import counted

_PACKING = "Packing is at the foot of the Week tab: tell it where, when and what for."


def obey(desk: Desk, command: str, respond: Callable[[Desk, str], Reply]) -> Reply:
    """`respond` reads a message that was waiting for leave to use the model."""
    match command:
        case "undo":
            return feedback.undo(desk)
        case "first look":
            return _first_look(desk)
        case "start over":
            desk.start_over()
            return Reply(
                "Starting over, with every rejection forgotten. Where are you off to?", replies.OCCASIONS
            )
        case "another":
            if look := next(other_looks(desk.planned, desk.sources), None):
                desk.adopt(look)
            return Reply(replies.what_changed(desk)) if look else _no_other(desk)
        case "alternatives":
            looks = islice(other_looks(desk.planned, desk.sources), MAX_LOOKS)
            desk.state.others = others = [Other(new_id(), look.resolved, tell(look).plan) for look in looks]
            return (
                Reply(f"{counted(len(others), 'other look')}, under the outfit.")
                if others
                else _no_other(desk)
            )
        case "wear":
            return feedback.wear(desk)
        case "laundry done":
            desk.set_status(washed := desk.person.wardrobe.with_status(Status.LAUNDRY), Status.READY)
            desk.adjust(desk.brief.wishes.forgiving(washed), Hold.PLANNED)
            return Reply(f"{counted(len(washed), 'piece')} back in the closet.")
        case "pack":
            return Reply(_PACKING, understood="none")
        case "model on" | "model off":
            return _set_model(desk, command == "model on", respond)
    return Reply(replies.HELP, replies.OCCASIONS, "none")


def _first_look(desk: Desk) -> Reply:
    """Unlike an undo, it leaves the closet and the diary as they are now."""
    request, occasion = desk.brief.request, desk.look.occasion
    shown = (
        (brief, look)
        for _, brief, look in desk.state.showings
        if look and look.is_for(occasion) and brief.request == request
    )
    brief, first = next(shown, (desk.brief, desk.look))
    desk.adopt(desk.brief.wishing(brief.wishes.holding(first.pieces, Hold.PLANNED)))
    whole = desk.look.is_same_as(first)
    back = "Back to the first look" if whole else "As near to the first look as the closet and weather allow"
    return Reply(f"{back}. {replies.what_changed(desk)}", understood="all" if whole else "part")


def _no_other(desk: Desk) -> Reply:
    wishes = desk.brief.wishes
    narrowed = bool(wishes.kept or wishes.rejected or wishes.avoid)
    given = ", given what you have kept and ruled out; “start over” forgets that" * narrowed
    return Reply(
        f"The closet has no other look that suits{given}.",
        understood="none",
    )


def _set_model(desk: Desk, allowed: bool, respond: Callable[[Desk, str], Reply]) -> Reply:
    if desk.person.services.model is None:
        return Reply(
            "No model is set up here, so your messages go nowhere.", understood="none" if allowed else "all"
        )
    desk.person.let_a_model_read(allowed)
    desk.mark_current()
    waiting, desk.state.waiting = desk.state.waiting, ""
    if not allowed:
        return Reply("Your messages will not be sent to the model.")
    return respond(desk, waiting) if waiting else Reply("Messages that I cannot follow will go to the model.")


def shop(desk: Desk, query: str) -> Reply:
    session = Shopper(desk.person).search(query, desk.sources)
    desk.mark_current()
    text, chosen, suggestion = session["message"], session["chosen"], session["outfit_suggestion"]
    if chosen and suggestion:
        text += (
            f" The best is {chosen['title']}{' (a sample listing)' * chosen['sample']}. {suggestion['text']}"
        )
    return Reply(text, [Offer("See it in Find", None)])
