"""One turn: an act on the look in hand, and the reply."""

import hashlib
from dataclasses import replace

from wearwhy.chat import favourites, replies, wear_reject_undo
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
from wearwhy.chat.links import follow
from wearwhy.chat.look_in_hand import GONE, LookInHand
from wearwhy.chat.replies import Reply
from wearwhy.chat.typed_messages import PLAN_TODAY, carry_out, respond
from wearwhy.clothes.garment import Status
from wearwhy.errors import InputError
from wearwhy.person.home_place import check_place
from wearwhy.reading.complaints import read_rejection
from wearwhy.reading.conditions import Stated, read_weather
from wearwhy.reading.intents import Do, Intent, Understanding
from wearwhy.reading.requests import Request, check_length
from wearwhy.stylist.thresholds import dress_code
from wearwhy.wording import capital, listed

_ECHOED = 300


def take_turn(hand: LookInHand, act: Act, on: str = "") -> Reply:
    """`on` names the showing that the act was made on. The same act on the same showing is done once."""
    state, key = hand.state, hashlib.sha256(f"{on} {act!r}".encode(errors="replace")).hexdigest()[:12]
    if (on and key in state.done) or (isinstance(act, FollowLink) and key == state.link):
        hand.refresh()
        return Reply("", state.offers, "none")
    hand.turn_to("" if isinstance(act, Undo) else on)
    said = _in_words(hand, act)
    state.spoken_of = state.spoken_of if isinstance(act, Say) else []
    try:
        reply = _perform(hand, act)
        state.done.append(key)
    except InputError as error:
        reply = Reply(str(error), state.offers, "none")
    hand.commit()
    state.messages += [
        Message("user", said[:_ECHOED] + "…" * (len(said) > _ECHOED)),
        Message("assistant", reply.text),
    ]
    state.offers, state.link = reply.offers, key if isinstance(act, FollowLink) else state.link
    return reply


def _perform(hand: LookInHand, act: Act) -> Reply:
    match act:
        case Say(text):
            return respond(hand, text.strip() or PLAN_TODAY)
        case FollowLink():
            follow(hand, act)
            return Reply(replies.setting(hand))
        case DressFor(name):
            request, code = hand.brief.request, dress_code(name)
            hand.start(request if request.text else Request(code.label), code=code)
            return Reply(replies.setting(hand))
        case SetWeather():
            return _set_weather(hand, act)
        case GoTo(place):
            check_length(place)
            return carry_out(hand, Understanding((Intent(Do.PLACE, words=place),)))
        case Wear(wear):
            return wear_reject_undo.wear(hand) if wear else wear_reject_undo.unwear(hand)
        case Undo(change):
            return wear_reject_undo.undo(hand, change)
        case Save(name):
            return favourites.save(hand, name)
        case PutOn(saved):
            return favourites.put_on(hand, saved)
        case Felt(complaint):
            return favourites.feel(hand, complaint)
        case Reject():
            _reject(hand, act)
        case Keep(piece, keep):
            wishes = hand.brief.wishes
            released = replace(wishes, kept=tuple(id for id in wishes.kept if id != piece))
            hand.adjust(wishes.keeping([piece]) if keep else released)
        case Choose(other_id):
            others = (*hand.state.others, *(hand.state.timeline or ()))
            if not (other := next((other for other in others if other.id == other_id), None)):
                raise InputError(GONE)
            hand.adopt(other.brief)
    return Reply(replies.what_changed(hand))


def _reject(hand: LookInHand, act: Reject) -> None:
    if not act.pieces:
        raise InputError("Tick at least one piece to change.")
    check_length(act.words)
    wear_reject_undo.reject(hand, dict.fromkeys(act.pieces, read_rejection(act.words, act.complaint)))
    if act.for_good:
        hand.set_status(act.pieces, Status.NEVER)
        hand.mark_current()


def _set_weather(hand: LookInHand, act: SetWeather) -> Reply:
    assumed = read_weather(act.weather, hand.sources.unit) if act.weather.strip() else Stated()
    verdict = check_place(hand.person, act.place)
    if not verdict.accepted:
        offers = [Offer(choice, replace(act, place=choice)) for choice in verdict.choices]
        return Reply(verdict.remark, offers or replies.FOLLOW_UPS, "none")
    if act.place.strip() != hand.person.profile.place:
        hand.person.save_profile({"place": act.place})
        hand.closet_changed()
    brief = hand.brief
    request = replace(brief.request, weather=Stated()) if act.weather.strip() else brief.request
    hand.adopt(replace(brief, request=request, assumed=assumed, wishes=brief.wishes.holding(())))
    return Reply(f"{replies.setting(hand)} {verdict.remark}".strip())


def _in_words(hand: LookInHand, act: Act) -> str:
    """The person's side of the conversation."""

    def names(*ids: str) -> str:
        return listed(piece.name for piece in hand.person.wardrobe.closet().pieces if piece.id in ids)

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
