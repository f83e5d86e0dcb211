"""Messages that are commands or questions about the plan in hand."""

from dataclasses import replace

from wearwhy.chat import replies
from wearwhy.chat.conversation import Offer
from wearwhy.chat.desk import Desk
from wearwhy.chat.replies import Reply
from wearwhy.chat.tweaks import in_outfit
from wearwhy.explain.questions import why
from wearwhy.language.mentions import Mention
from wearwhy.language.remarks import (
    Command,
    Remark,
)
from wearwhy.steps.dressing import best_match
from wearwhy.words import counted


def obey(desk: Desk, remark: Remark) -> Reply:
    match remark.command:
        case Command.UNDO:
            return Reply(
                f"Undone. {replies.what_changed(desk)}" if desk.undo() else "There is nothing to undo."
            )
        case Command.START_OVER:
            desk.start_over()
            return Reply(
                "Starting over, with every rejection forgotten. Where are you off to?", replies.OCCASIONS
            )
        case Command.ANOTHER:
            return Reply(
                replies.what_changed(desk) if desk.another() else "The closet has no other look that suits."
            )
        case Command.ALTERNATIVES:
            count = desk.offer_looks()
            return Reply(
                f"{counted(count, 'other look')}, under the outfit."
                if count
                else "The closet has no other look that suits."
            )
        case Command.WHY:
            return explain(desk, remark.about)
        case Command.WEAR:
            occasion = desk.plan["occasion"]
            if occasion and occasion["start"][:10] > str(desk.person.today):
                return Reply(f"Good choice for {occasion['when']}. Tap “Wear this” on the day to log it.")
            desk.wear()
            return Reply("Logged for today.")
        case Command.LAUNDRY_DONE:
            return Reply(f"{counted(desk.laundry_done(), 'piece')} back in the closet.")
        case Command.PACK | Command.BOUGHT | Command.HISTORY:
            return Reply(replies.ELSEWHERE[remark.command])
        case Command.THANKS:
            return Reply(replies.THANKS)
    return Reply(replies.HELP, replies.OCCASIONS)


def explain(desk: Desk, about: Mention | None) -> Reply:
    workings = desk.workings()
    if about is None:
        return Reply(why(workings).text)
    outfit = workings.outfit.pieces
    absent = replace(
        workings.situation,
        closet=tuple(p for p in workings.situation.closet if p not in outfit),
    )
    asks_why_not = any(
        word in about.before.split() for word in ("not", "no", "didnt", "isnt", "cant", "wrong")
    )
    worn = in_outfit(about, outfit) if not asks_why_not else None
    piece = worn or best_match(about, absent) or best_match(about, workings.situation)
    if piece is None:
        return Reply(f"Nothing in the closet matches “{about.pattern.label}”.")
    answer = why(workings, piece)
    return Reply(
        answer.text, [Offer("Wear it anyway", "keep", piece.id)] if answer.wearable else replies.FOLLOW_UPS
    )
