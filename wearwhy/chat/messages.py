"""Reads a chat message once, and acts on the look in hand."""

from dataclasses import replace

from wearwhy.chat import replies
from wearwhy.chat.commands import explain, obey, shop
from wearwhy.chat.desk import Desk
from wearwhy.chat.replies import Reply
from wearwhy.chat.tweaks import amend, by_whole_name, in_outfit, tweak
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
from wearwhy.language.requests import Request, amended, check_length, read_request
from wearwhy.language.shopping import is_shopping

PLAN_TODAY = "Plan today’s outfit"
_FEW_WORDS = 8


def answer(desk: Desk, text: str) -> Reply:
    check_length(text)
    if named := by_whole_name(desk, text):
        return named
    remark = read_remark(text)
    if remark.command:
        return obey(desk, remark)
    if is_shopping(text):
        return shop(desk, text)
    request = read_request(remark.rest, desk.sources.now.date(), desk.sources.unit)
    if _is_another_occasion(desk, remark, request):
        desk.start(request)
        missed = tweak(desk, remark, Request()) if remark.tweaks else []
        more = ["The other looks are under “The whole day”."] * bool(request.activities)
        unmet = missed or desk.planned.checked().filtered.unmatched
        return Reply(" ".join([replies.setting(desk), *missed, *more]), understood="part" if unmet else "all")
    what_about = request.circumstances and desk.brief.request.text and "about" in text.lower()
    if asks_for_an_outfit(text) and not remark.tweaks and not what_about:
        desk.start(amended(Request(), request))
        assumed = desk.told.plan["steps"][0]["status"] == "fallback"
        return Reply(replies.setting(desk), replies.OCCASIONS if assumed else replies.FOLLOW_UPS)
    only_circumstances = request.circumstances and not is_a_new_subject(text, request.place)
    if remark.tweaks or request.wear or request.avoid or only_circumstances:
        return _follow_up(desk, remark, request)
    return _make_the_best_of(desk, remark, request)


def _is_another_occasion(desk: Desk, remark: Remark, request: Request) -> bool:
    in_hand = desk.showing.look and desk.showing.look.occasion
    if request.code is None or (remark.tweaks and in_hand and request.code is in_hand.code):
        return False
    # "It's outdoors" and "the coffee stain shows" are about the occasion in hand.
    return request.emphatic or not (
        desk.brief.request.text and (remark.tweaks or is_elaboration(request.text))
    )


def _follow_up(desk: Desk, remark: Remark, request: Request) -> Reply:
    if request.circumstances:
        amend(desk, request)
    missed = tweak(desk, remark, request)
    opening = (
        [replies.setting(desk)] if request.circumstances else [f"No {a.label}, then." for a in request.avoid]
    )
    changed = desk.brief != desk.change.before.brief
    outcome = [replies.what_changed(desk)] if desk.moves or not missed else []
    return Reply(
        " ".join([*opening, *missed, *outcome]),
        understood=("part" if changed else "none") if missed else "all",
    )


def _make_the_best_of(desk: Desk, remark: Remark, request: Request) -> Reply:
    """No occasion and no instruction. An occasion that the user gave earlier is never thrown away."""
    text = request.text
    if is_about_the_plan(text):
        return Reply(desk.told.prose, understood="part")
    mention = next(
        (m for m in find_mentions(tidy(text)) if not m.vague and (m.noun or m.pattern.color)), None
    )
    if mention and len(text.split()) <= _FEW_WORDS:
        if mention.noun and in_outfit(mention, desk.planned.checked().outfit.pieces):
            return explain(desk, mention)
        return _follow_up(desk, remark, replace(request, wear=(mention,)))
    if is_off_topic(text):
        return Reply(replies.HELP, replies.OCCASIONS, "none")
    if desk.brief.request.text and (in_hand := desk.told.plan["occasion"]):
        if request.circumstances and is_elaboration(text):
            return _follow_up(desk, remark, request)
        assumed = f"I didn’t catch a new occasion, so I assumed it is still {in_hand['label']}."
        return Reply(f"{assumed} Or is it one of these?", replies.OCCASIONS, "none")
    desk.start(request)
    assumed = f"I didn’t catch an occasion, so I assumed a casual day. {replies.setting(desk)}"
    return Reply(f"{assumed} Or is it one of these?", replies.OCCASIONS, "part")
