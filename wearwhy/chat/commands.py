"""Messages that are commands or questions about the look in hand."""

from dataclasses import replace
from itertools import islice

from wearwhy.chat import feedback, replies
from wearwhy.chat.acts import Keep
from wearwhy.chat.conversation import Offer, Other, new_id
from wearwhy.chat.desk import Desk
from wearwhy.chat.replies import Reply
from wearwhy.chat.tweaks import in_outfit
from wearwhy.core.garment import Status
from wearwhy.explain.questions import why
from wearwhy.explain.telling import tell
from wearwhy.language.mentions import Mention
from wearwhy.language.remarks import Command, Remark
from wearwhy.planning.options import MAX_LOOKS, other_looks
from wearwhy.shop.shopper import Shopper
from wearwhy.steps.wardrobe import best_match
from wearwhy.words import counted

_NO_OTHER = Reply("The closet has no other look that suits.", understood="none")
_ELSEWHERE = {
    Command.PACK: "Packing is at the foot of the Week tab: tell it where, when and what for.",
    Command.BOUGHT: "Lovely. Add it by name in the Closet tab, and I’ll start using it.",
    Command.HISTORY: "What you have worn is in the wear log, at the foot of the Closet tab.",
}


def obey(desk: Desk, remark: Remark) -> Reply:
    match remark.command:
        case Command.UNDO:
            return feedback.undo(desk)
        case Command.START_OVER:
            desk.start_over()
            return Reply(
                "Starting over, with every rejection forgotten. Where are you off to?", replies.OCCASIONS
            )
        case Command.ANOTHER:
            if look := next(other_looks(desk.planned, desk.sources), None):
                desk.adopt(look)
            return Reply(replies.what_changed(desk)) if look else _NO_OTHER
        case Command.ALTERNATIVES:
            looks = islice(other_looks(desk.planned, desk.sources), MAX_LOOKS)
            desk.state.others = others = [Other(new_id(), look.resolved, tell(look).plan) for look in looks]
            return Reply(f"{counted(len(others), 'other look')}, under the outfit.") if others else _NO_OTHER
        case Command.WHY:
            return explain(desk, remark.about)
        case Command.WEAR:
            return feedback.wear(desk)
        case Command.LAUNDRY_DONE:
            desk.set_status(washed := desk.person.wardrobe.with_status(Status.LAUNDRY), Status.READY)
            desk.refresh()
            return Reply(f"{counted(len(washed), 'piece')} back in the closet.")
        case Command.PACK | Command.BOUGHT | Command.HISTORY:
            return Reply(_ELSEWHERE[remark.command], understood="none")
        case Command.THANKS:
            return Reply(replies.THANKS)
    return Reply(replies.HELP, replies.OCCASIONS, "none")


def explain(desk: Desk, about: Mention | None) -> Reply:
    dressed = desk.planned.checked()
    if about is None:
        return Reply(why(dressed).text)
    outfit, situation = dressed.outfit.pieces, dressed.situation
    absent = replace(situation, closet=tuple(piece for piece in situation.closet if piece not in outfit))
    asks_why_not = not {"not", "no", "didnt", "isnt", "cant", "wrong"}.isdisjoint(about.before.split())
    worn = None if asks_why_not else in_outfit(about, outfit)
    piece = worn or best_match(about, absent) or best_match(about, situation)
    if piece is None:
        return Reply(f"Nothing in the closet matches “{about.pattern.label}”.", understood="none")
    found = why(dressed, piece)
    return Reply(
        found.text, [Offer("Wear it anyway", Keep(piece.id))] if found.wearable else replies.FOLLOW_UPS
    )


def shop(desk: Desk, query: str) -> Reply:
    session = Shopper(desk.person).search(query, desk.sources)
    desk.mark_current()
    text, chosen, suggestion = session["message"], session["chosen"], session["outfit_suggestion"]
    if chosen and suggestion:
        text += (
            f" The best is {chosen['title']}{' (a sample listing)' * chosen['sample']}. {suggestion['text']}"
        )
    return Reply(text, [Offer("See it in Find", None)])
