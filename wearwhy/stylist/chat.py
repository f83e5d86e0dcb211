"""Reads a chat message, acts on the plan in hand, and replies."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from wearwhy.core.garment import Piece, Slot
from wearwhy.core.rules.wishes import is_avoided
from wearwhy.errors import InputError
from wearwhy.language.conditions import Stated
from wearwhy.language.mentions import Mention, matching
from wearwhy.language.remarks import (
    Command,
    Remark,
    asks_for_an_outfit,
    is_a_new_subject,
    is_off_topic,
    read_remark,
)
from wearwhy.language.requests import Request, check_length, read_request
from wearwhy.language.shopping import is_shopping
from wearwhy.language.times import When
from wearwhy.planner.dressing import best_match
from wearwhy.stylist import replies
from wearwhy.stylist.conversation import Message, Offer
from wearwhy.stylist.desk import Desk, keeping
from wearwhy.stylist.questions import why
from wearwhy.stylist.swaps import holding, ids_in
from wearwhy.words import counted, listed

PLAN_TODAY = "Plan today’s outfit"
_ECHOED = 300


class Reply(NamedTuple):
    text: str
    offers: list[Offer] = replies.FOLLOW_UPS


Shopper = Callable[[str], Reply]


def exchange(desk: Desk, said: str, answer: Callable[[], Reply]) -> None:
    """Records one turn. Bad input becomes the reply."""
    try:
        reply = answer()
    except InputError as error:
        reply = Reply(str(error), desk.state.offers)
    shown = said if len(said) <= _ECHOED else f"{said[:_ECHOED]}…"
    desk.state.messages += [Message("user", shown), Message("assistant", reply.text)]
    desk.state.offers = reply.offers


def say(desk: Desk, text: str, shopper: Shopper) -> None:
    text = text.strip() or PLAN_TODAY
    exchange(desk, text, lambda: _answer(desk, text, shopper))


def _answer(desk: Desk, text: str, shopper: Shopper) -> Reply:
    check_length(text)
    remark = read_remark(text)
    if remark.command:
        return _command(desk, remark)
    if is_shopping(text):
        return shopper(text)
    request = read_request(remark.rest, desk.sources.now.date(), desk.sources.unit)
    tweaks = bool(remark.keep or remark.swap or remark.warmer or remark.dressier)
    in_hand = desk.plan["occasion"]
    same_occasion = request.code and in_hand and request.code.id == in_hand["dress_code"]
    if request.code and not (tweaks and same_occasion):
        desk.start(remark.rest if tweaks else text)
        if tweaks:
            _tweak(desk, remark, Request())
        return Reply(replies.understood(desk), [*replies.also(request.others), *replies.FOLLOW_UPS])
    circumstances = request.when != When() or request.place or request.weather != Stated()
    if (
        asks_for_an_outfit(text)
        and not tweaks
        and not (circumstances and desk.brief.text and "about" in text)
    ):
        desk.start()
        if circumstances:
            desk.adopt(replace(desk.brief, amendments=(text,)), compare=False)
        return Reply(
            replies.understood(desk),
            replies.FOLLOW_UPS if desk.plan["steps"][0]["status"] == "ok" else replies.OCCASIONS,
        )
    if (
        tweaks
        or request.wear
        or request.avoid
        or (circumstances and not is_a_new_subject(text, request.place))
    ):
        if circumstances:
            _amend(desk, remark.rest, request)
        note = _tweak(desk, remark, request)
        return Reply(
            (
                f"{replies.understood(desk) if circumstances else ''} {note or replies.what_changed(desk)}"
            ).strip()
        )
    if is_off_topic(text):
        return Reply(replies.HELP, replies.OCCASIONS)
    desk.start(text)
    return Reply(
        (
            f"I didn’t catch an occasion, so I assumed a casual day. {replies.understood(desk)} Or is it one "
            "of these?"
        ),
        replies.OCCASIONS,
    )


def _amend(desk: Desk, text: str, request: Request) -> None:
    """Another day, time, place or weather. An occasion from the schedule belongs to its own day."""
    brief = desk.brief
    moved = request.when != When()
    wishes = holding(brief.wishes, () if moved else ids_in(desk.plan))
    weather = "" if request.weather != Stated() or request.place else brief.weather
    amendments = (*brief.amendments[-7:], text)
    desk.adopt(
        replace(
            brief,
            amendments=amendments,
            wishes=wishes,
            weather=weather,
            occasion=None if moved else brief.occasion,
        )
    )


def _tweak(desk: Desk, remark: Remark, request: Request) -> str:
    """Returns a note if some part could not be done."""
    situation, _, outfit = desk.workings()
    notes, wanted, reasons = [], [], {}
    for mention in (*remark.keep, *request.wear):
        worn = _in_outfit(mention, outfit.pieces) if mention in remark.keep else None
        if piece := worn or best_match(mention, situation):
            wanted.append(piece.id)
        else:
            notes.append(f"Nothing in the closet matches “{mention.pattern.label}”.")
    for mention, reason in remark.swap:
        owned = matching(mention, situation.closet) if reason else []
        if piece := _in_outfit(mention, outfit.pieces):
            reasons[piece.id] = reason
        elif len(owned) == 1:
            reasons[owned[0].id] = reason
            notes.append(f"{owned[0].name} will be left out.")
        elif owned:
            notes.append(
                f"Which {mention.pattern.label}: {listed((piece.name for piece in owned[:6]), 'or')}?"
            )
        else:
            notes.append(f"The outfit has no {mention.pattern.label} to change.")
    before = desk.plan
    if wanted or reasons or request.avoid:
        wishes = keeping(desk.brief.wishes, [piece_id for piece_id in wanted if piece_id not in reasons])
        ruled_out = {
            p.id for p in outfit.pieces if any(is_avoided(p.garment, avoid) for avoid in request.avoid)
        }
        kept = tuple(piece_id for piece_id in wishes.kept if piece_id in wanted or piece_id not in ruled_out)
        desk.reject(reasons, replace(wishes, kept=kept, avoid=(*wishes.avoid, *request.avoid)))
    if (remark.warmer or remark.dressier) and not desk.lean(remark.warmer, remark.dressier):
        way = {(1, 0): "warmer", (-1, 0): "cooler", (0, 1): "dressier", (0, -1): "more casual"}
        notes.append(
            f"Nothing {way.get((remark.warmer, remark.dressier), 'like that')} in the closet would still "
            "suit."
        )
    changed = ids_in(before) != ids_in(desk.plan)
    return " ".join([*notes, replies.what_changed(desk)] if notes and changed else notes)


def _in_outfit(mention: Mention, worn: list[Piece]) -> Piece | None:
    """ "Change the top" of a dress means the dress."""
    whole = [piece for piece in worn if piece.slot in (Slot.ONE_PIECE, Slot.SUIT)]
    halves = mention.pattern.features & {Slot.TOP, Slot.BOTTOM}
    return next(iter(matching(mention, worn) or (whole if halves else [])), None)


def _command(desk: Desk, remark: Remark) -> Reply:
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
            return _explain(desk, remark.about)
        case Command.WEAR:
            desk.wear()
            return Reply("Logged for today.")
        case Command.LAUNDRY_DONE:
            return Reply(f"{counted(desk.laundry_done(), 'piece')} back in the closet.")
        case Command.THANKS:
            return Reply(replies.THANKS)
    return Reply(replies.HELP, replies.OCCASIONS)


def _explain(desk: Desk, about: Mention | None) -> Reply:
    workings = desk.workings()
    if about is None:
        return Reply(why(workings).text)
    absent = replace(
        workings.situation,
        closet=tuple(p for p in workings.situation.closet if p not in workings.outfit.pieces),
    )
    asks_why_not = any(
        word in about.before.split() for word in ("not", "no", "didnt", "isnt", "cant", "wrong")
    )
    worn = _in_outfit(about, workings.outfit.pieces) if not asks_why_not else None
    piece = worn or best_match(about, absent) or best_match(about, workings.situation)
    if piece is None:
        return Reply(f"Nothing in the closet matches “{about.pattern.label}”.")
    answer = why(workings, piece)
    return Reply(
        answer.text, [Offer("Wear it anyway", "keep", piece.id)] if answer.wearable else replies.FOLLOW_UPS
    )
