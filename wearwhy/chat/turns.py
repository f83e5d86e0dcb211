"""One turn: an act on the look in hand, and the reply."""

import hashlib
from dataclasses import replace

from wearwhy.account.places import check_place
from wearwhy.chat import favourites, feedback, replies
from wearwhy.chat.acts import (
    Act,
    Choose,
    DressFor,
    Felt,
    FollowLink,
    GoTo,
    Keep,
    PutOn,
    Reject,
    Save,
    Say,
    SetWeather,
    Undo,
    Wear,
)
from wearwhy.chat.conversation import Message, Offer
from wearwhy.chat.desk import GONE, Desk
from wearwhy.chat.links import follow
from wearwhy.chat.messages import PLAN_TODAY, carry_out, respond
from wearwhy.chat.replies import Reply
from wearwhy.core.garment import Status
from wearwhy.core.settings import dress_code
from wearwhy.errors import InputError
from wearwhy.language.complaints import read_rejection
from wearwhy.language.conditions import Stated, read_weather
from wearwhy.language.intents import Do, Intent, Understanding
from wearwhy.language.requests import Request, check_length
from wearwhy.words import capital, listed

_ECHOED = 300


def take_turn(desk: Desk, act: Act, on: str = "") -> Reply:
    """`on` names the showing that the act was made on. The same act on the same showing is done once."""
    state, key = desk.state, hashlib.sha256(f"{on} {act!r}".encode(errors="replace")).hexdigest()[:12]
    if (on and key in state.done) or (isinstance(act, FollowLink) and key == state.link):
        desk.refresh()
        return Reply("", state.offers, "none")
    desk.turn_to("" if isinstance(act, Undo) else on)
    said = _in_words(desk, act)
    state.spoken_of = state.spoken_of if isinstance(act, Say) else []
    try:
        reply = _perform(desk, act)
        state.done.append(key)
    except InputError as error:
        reply = Reply(str(error), state.offers, "none")
    desk.commit()
    state.messages += [
        Message("user", said[:_ECHOED] + "…" * (len(said) > _ECHOED)),
        Message("assistant", reply.text),
    ]
    state.offers, state.link = reply.offers, key if isinstance(act, FollowLink) else state.link
    return reply


def _perform(desk: Desk, act: Act) -> Reply:
    match act:
        case Say(text):
            return respond(desk, text.strip() or PLAN_TODAY)
        case FollowLink():
            follow(desk, act)
            return Reply(replies.setting(desk))
        case DressFor(name):
            request, code = desk.brief.request, dress_code(name)
            desk.start(request if request.text else Request(code.label), code=code)
            return Reply(replies.setting(desk))
        case SetWeather():
            return _set_weather(desk, act)
        case GoTo(place):
            check_length(place)
            return carry_out(desk, Understanding((Intent(Do.PLACE, words=place),)))
        case Wear(wear):
            return feedback.wear(desk) if wear else feedback.unwear(desk)
        case Undo(change):
            return feedback.undo(desk, change)
        case Save(name):
            return favourites.save(desk, name)
        case PutOn(saved):
            return favourites.put_on(desk, saved)
        case Felt(complaint):
            return favourites.feel(desk, complaint)
        case Reject():
            _reject(desk, act)
        case Keep(piece, keep):
            wishes = desk.brief.wishes
            released = replace(wishes, kept=tuple(id for id in wishes.kept if id != piece))
            desk.adjust(wishes.keeping([piece]) if keep else released)
        case Choose(other_id):
            others = (*desk.state.others, *(desk.state.timeline or ()))
            if not (other := next((other for other in others if other.id == other_id), None)):
                raise InputError(GONE)
            desk.adopt(other.brief)
    return Reply(replies.what_changed(desk))


def _reject(desk: Desk, act: Reject) -> None:
    if not act.pieces:
        raise InputError("Tick at least one piece to change.")
    check_length(act.words)
    feedback.reject(desk, dict.fromkeys(act.pieces, read_rejection(act.words, act.complaint)))
    if act.for_good:
        desk.set_status(act.pieces, Status.NEVER)
        desk.mark_current()


def _set_weather(desk: Desk, act: SetWeather) -> Reply:
    assumed = read_weather(act.weather, desk.sources.unit) if act.weather.strip() else Stated()
    verdict = check_place(desk.person, act.place)
    if not verdict.accepted:
        offers = [Offer(choice, replace(act, place=choice)) for choice in verdict.choices]
        return Reply(verdict.remark, offers or replies.FOLLOW_UPS, "none")
    if act.place.strip() != desk.person.profile.place:
        desk.person.save_profile({"place": act.place})
        desk.closet_changed()
    brief = desk.brief
    request = replace(brief.request, weather=Stated()) if act.weather.strip() else brief.request
    desk.adopt(replace(brief, request=request, assumed=assumed, wishes=brief.wishes.holding(())))
    return Reply(f"{replies.setting(desk)} {verdict.remark}".strip())


def _in_words(desk: Desk, act: Act) -> str:
    """The person's side of the conversation."""

    def names(*ids: str) -> str:
        return listed(piece.name for piece in desk.person.wardrobe.closet().pieces if piece.id in ids)

    match act:
        case Say(text):
            return text.strip() or PLAN_TODAY
        case FollowLink(request, weather):
            return ", ".join(filter(None, (request or "The plan in a link", weather)))
        case SetWeather(place, weather):
            return ", ".join(filter(None, (place, weather))) or "Use the forecast"
        case GoTo(place):
            return place
        case Reject():
            why = read_rejection(act.words, act.complaint).words
            return f"{'Never suggest' if act.for_good else 'Swap'} {names(*act.pieces)}{why and f': {why}'}"
        case Keep(piece, keep):
            return f"{'Keep' if keep else 'Let go of'} {names(piece)}"
        case DressFor(code):
            return capital(dress_code(code).label)
        case Save():
            return "Save this look"
        case Felt(complaint):
            return f"Yesterday was {complaint or 'just right'}"
        case Wear(wear):
            return "Wear this" if wear else "Take this back"
    return "Undo" if isinstance(act, Undo) else "That look"
