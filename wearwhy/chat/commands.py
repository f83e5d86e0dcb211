"""Messages that are commands."""

from collections.abc import Callable
from itertools import islice

from wearwhy.chat import replies, wear_reject_undo
from wearwhy.chat.conversation import Offer, Other, new_id
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.chat.replies import Reply
from wearwhy.clothes.garment import Status
from wearwhy.explain.changes import what_sets_it_apart
from wearwhy.explain.telling import tell
from wearwhy.planning.other_looks import OTHER_LOOKS, other_looks
from wearwhy.shop.shopper import Shopper
from wearwhy.stylist.situation import Hold
from wearwhy.wording import counted

_PACKING = "Packing is at the foot of the Week tab: tell it where, when and what for."


def obey(hand: LookInHand, command: str, respond: Callable[[LookInHand, str], Reply]) -> Reply:
    """`respond` reads a message that was waiting for leave to use the model."""
    match command:
        case "undo":
            return wear_reject_undo.undo(hand)
        case "first look":
            return _first_look(hand)
        case "start over":
            hand.start_over()
            return Reply(
                "Starting over, with every rejection forgotten. Where are you off to?", replies.OCCASIONS
            )
        case "another":
            if look := next(other_looks(hand.planned, hand.sources), None):
                hand.adopt(look)
                return Reply(
                    f"{replies.what_changed(hand)} {what_sets_it_apart(look.checked().outfit)}".strip()
                )
            return _no_other(hand)
        case "alternatives":
            looks = islice(other_looks(hand.planned, hand.sources), OTHER_LOOKS)
            hand.state.others = others = [
                Other(new_id(), look.resolved, tell(look).plan, what_sets_it_apart(look.checked().outfit))
                for look in looks
            ]
            return (
                Reply(f"{counted(len(others), 'other look')}, under the outfit.")
                if others
                else _no_other(hand)
            )
        case "wear":
            return wear_reject_undo.wear(hand)
        case "laundry done":
            hand.set_status(washed := hand.person.wardrobe.with_status(Status.LAUNDRY), Status.READY)
            hand.adjust(hand.brief.wishes.forgiving(washed), Hold.PLANNED)
            return Reply(f"{counted(len(washed), 'piece')} back in the closet.")
        case "pack":
            return Reply(_PACKING, understood="none")
        case "model on" | "model off":
            return _set_model(hand, command == "model on", respond)
    return Reply(replies.HELP, replies.OCCASIONS, "none")


def _first_look(hand: LookInHand) -> Reply:
    """Unlike an undo, it leaves the closet and the diary as they are now."""
    request, occasion = hand.brief.request, hand.look.occasion
    shown = (
        (brief, look)
        for _, brief, look in hand.state.showings
        if look and look.is_for(occasion) and brief.request == request
    )
    brief, first = next(shown, (hand.brief, hand.look))
    hand.adopt(hand.brief.wishing(brief.wishes.holding(first.pieces, Hold.PLANNED)))
    whole = hand.look.is_same_as(first)
    back = "Back to the first look" if whole else "As near to the first look as the closet and weather allow"
    return Reply(f"{back}. {replies.what_changed(hand)}", understood="all" if whole else "part")


def _no_other(hand: LookInHand) -> Reply:
    wishes = hand.brief.wishes
    narrowed = bool(wishes.kept or wishes.rejected or wishes.avoid)
    given = ", given what you have kept and ruled out; “start over” forgets that" * narrowed
    return Reply(
        f"The closet has no other look that suits{given}.",
        understood="none",
    )


def _set_model(hand: LookInHand, allowed: bool, respond: Callable[[LookInHand, str], Reply]) -> Reply:
    if hand.person.services.model is None:
        return Reply(
            "No model is set up here, so your messages go nowhere.", understood="none" if allowed else "all"
        )
    hand.person.let_a_model_read(allowed)
    hand.mark_current()
    waiting, hand.state.waiting = hand.state.waiting, ""
    if not allowed:
        return Reply("Your messages will not be sent to the model.")
    return respond(hand, waiting) if waiting else Reply("Messages that I cannot follow will go to the model.")


def shop(hand: LookInHand, query: str) -> Reply:
    session = Shopper(hand.person).search(query, hand.sources)
    hand.mark_current()
    text, chosen, suggestion = session["message"], session["chosen"], session["outfit_suggestion"]
    if chosen and suggestion:
        text += (
            f" The best is {chosen['title']}{' (a sample listing)' * chosen['sample']}. {suggestion['text']}"
        )
    return Reply(text, [Offer("See it in Find", None)])
