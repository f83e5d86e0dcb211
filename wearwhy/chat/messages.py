"""Reads a chat message, acts on the plan in hand, and replies."""

from collections.abc import Callable
from dataclasses import replace

from wearwhy.chat import replies
from wearwhy.chat.commands import explain, obey
from wearwhy.chat.conversation import Message
from wearwhy.chat.desk import Desk
from wearwhy.chat.replies import Reply
from wearwhy.chat.tweaks import amend, in_outfit, tweak
from wearwhy.errors import InputError
from wearwhy.explain.prose import plain_narration
from wearwhy.language.intents import (
    asks_for_an_outfit,
    is_a_new_subject,
    is_about_the_plan,
    is_elaboration,
    is_off_topic,
)
from wearwhy.language.mentions import find_mentions
from wearwhy.language.occasions import tidy
from wearwhy.language.remarks import Remark, read_remark
from wearwhy.language.requests import Request, check_length, read_request
from wearwhy.language.shopping import is_shopping

PLAN_TODAY = "Plan today’s outfit"
_ECHOED = 300
_FEW_WORDS = 8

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
        return obey(desk, remark)
    if is_shopping(text):
        return shopper(text)
    request = read_request(remark.rest, desk.sources.now.date(), desk.sources.unit)
    if _is_another_occasion(desk, remark, request):
        desk.start(remark.rest)
        if remark.tweaks:
            tweak(desk, remark, Request())
        more = " The other looks are under “The whole day”." if request.activities else ""
        return Reply(replies.understood(desk) + more)
    what_about = request.circumstances and desk.brief.text and "about" in text.lower()
    if asks_for_an_outfit(text) and not remark.tweaks and not what_about:
        return _from_the_schedule(desk, text if request.circumstances else "")
    only_circumstances = request.circumstances and not is_a_new_subject(text, request.place)
    if remark.tweaks or request.wear or request.avoid or only_circumstances:
        return _follow_up(desk, remark, request)
    return _make_the_best_of(desk, remark, request)


def _is_another_occasion(desk: Desk, remark: Remark, request: Request) -> bool:
    if request.code is None:
        return False
    if remark.tweaks and (in_hand := desk.plan["occasion"]) and request.code.id == in_hand["dress_code"]:
        return False
    # "It's outdoors" and "the coffee stain shows" are about the occasion in hand.
    return request.emphatic or not (desk.brief.text and (remark.tweaks or is_elaboration(request.text)))


def _from_the_schedule(desk: Desk, when: str) -> Reply:
    desk.adopt(replace(desk.fresh_brief(""), amendments=(when,) if when else ()), compare=False)
    assumed = desk.plan["steps"][0]["status"] == "fallback"
    return Reply(replies.understood(desk), replies.OCCASIONS if assumed else replies.FOLLOW_UPS)


def _follow_up(desk: Desk, remark: Remark, request: Request) -> Reply:
    if request.circumstances:
        amend(desk, remark.rest, request)
    outcome = tweak(desk, remark, request) or replies.what_changed(desk)
    if request.circumstances:
        return Reply(f"{replies.understood(desk)} {outcome}")
    return Reply(" ".join([*(f"No {avoid.label}, then." for avoid in request.avoid), outcome]))


def _make_the_best_of(desk: Desk, remark: Remark, request: Request) -> Reply:
    """No occasion and no instruction. An occasion that the user gave earlier is never thrown away."""
    text = request.text
    if is_about_the_plan(text):
        return Reply(plain_narration(desk.plan))
    mention = next(
        (m for m in find_mentions(tidy(text)) if not m.vague and (m.noun or m.pattern.color)), None
    )
    if mention and len(text.split()) <= _FEW_WORDS:
        if mention.noun and in_outfit(mention, desk.workings().outfit.pieces):
            return explain(desk, mention)
        return _follow_up(desk, remark, replace(request, wear=(mention,)))
    if is_off_topic(text):
        return Reply(replies.HELP, replies.OCCASIONS)
    in_hand = desk.plan["occasion"]
    if desk.brief.text and in_hand:
        if request.circumstances and is_elaboration(text):
            return _follow_up(desk, remark, request)
        assumed = f"I didn’t catch a new occasion, so I assumed it is still {in_hand['label']}."
    else:
        desk.start(text)
        assumed = f"I didn’t catch an occasion, so I assumed a casual day. {replies.understood(desk)}"
    return Reply(f"{assumed} Or is it one of these?", replies.OCCASIONS)
