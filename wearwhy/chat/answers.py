"""Answers to questions about the look in hand, the weather and the closet. They change nothing."""

from collections.abc import Callable
from datetime import date
from itertools import combinations, product

from wearwhy.chat import replies
from wearwhy.chat.acts import Keep
from wearwhy.chat.conversation import Offer
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.chat.piece_changes import on_body
from wearwhy.chat.replies import Reply
from wearwhy.clothes.garment import Piece, Slot, Status
from wearwhy.explain.assessments import how_it_suits, how_they_go, partners
from wearwhy.explain.phrases import CLAIMS
from wearwhy.explain.trail import umbrella_advice
from wearwhy.explain.why_not import why
from wearwhy.reading.intents import Intent
from wearwhy.reading.requests import read_request
from wearwhy.reading.targets import Scope, Target
from wearwhy.reading.times import read_past_day
from wearwhy.stylist.freshness import FORGOTTEN_DAYS
from wearwhy.wording import counted, day_name, listed

_MOST_LISTED = 12
_NOT_OWNED = [status for status in Status if not status.owned]


def answer(hand: LookInHand, question: Intent) -> Reply:
    unknown = [
        t.label for t in (*question.targets, *question.others) if t.scope is Scope.PIECES and not t.pieces
    ]
    if unknown and question.value not in ("list", "weather", "recap", "need"):
        return Reply(f"Nothing in the closet matches “{unknown[0]}”.", understood="none")
    found = _ANSWERS[question.value](hand, question)
    return found if isinstance(found, Reply) else Reply(found)


def _worn(hand: LookInHand) -> list[Piece]:
    return hand.planned.checked().outfit.pieces


def _one_each(hand: LookInHand, targets: tuple[Target, ...]) -> list[Piece]:
    """What is on, else what would suit best."""
    judged = hand.planned.checked().shortlist.judged
    return [
        next(iter(on_body(target, _worn(hand))), None)
        or min(target.pieces, key=lambda piece: (judged[piece.id].effect, -judged[piece.id].points))
        for target in targets
        if target.pieces
    ]


def _owned(hand: LookInHand, question: Intent) -> list[Piece]:
    named = [target for target in question.targets if target.scope is Scope.PIECES]
    pieces = (piece for target in named for piece in target.pieces) if named else hand.names.closet
    return [piece for piece in dict.fromkeys(pieces) if piece.status not in _NOT_OWNED]


def _names(pieces: list[Piece], note: Callable[[Piece], str] = lambda piece: "") -> str:
    shown = [piece.name + (f" ({said})" if (said := note(piece)) else "") for piece in pieces[:_MOST_LISTED]]
    return listed([*shown, *[f"{len(pieces) - len(shown)} more"] * (len(pieces) > len(shown))])


def _why(hand: LookInHand, question: Intent) -> Reply:
    off = tuple(
        target._replace(
            pieces=tuple(p for p in target.pieces if p not in _worn(hand)) or target.pieces, noun=""
        )
        for target in question.targets
    )
    piece = next(iter(_one_each(hand, off if question.value == "why not" else question.targets)), None)
    found = why(hand.planned.checked(), piece)
    anyway = [Offer("Wear it anyway", Keep(piece.id))] if piece and found.wearable else None
    return Reply(found.text, anyway or replies.FOLLOW_UPS)


def _list(hand: LookInHand, question: Intent) -> str:
    if not (pieces := _owned(hand, question)):
        return f"You have no {listed((target.label for target in question.targets), 'or')} in the closet."
    names = _names(pieces, lambda piece: CLAIMS.get(piece.status, ""))
    sought = listed((f"“{target.label}”" for target in question.targets), "or")
    if not all(target.exact for target in question.targets):
        return f"You have no {sought}. The nearest: {names}."
    return f"You have {len(pieces)}{sought and f' for {sought}'}: {names}."


def _size(hand: LookInHand, question: Intent) -> str:
    pieces = _owned(hand, question)
    slots = (f"{slot.label} {count}" for slot in Slot if (count := sum(p.slot is slot for p in pieces)))
    return f"The closet has {counted(len(pieces), 'piece')}: {listed(slots)}."


def _last_wear(piece: Piece, today: date) -> str:
    if piece.last_worn is None:
        return f"{counted(piece.worn_count, 'wear')}, with no date" if piece.worn_count else "no wear logged"
    days = (today - piece.last_worn).days
    when = day_name(piece.last_worn, today) + f", {days} days ago" * (days > 1)
    return f"last worn {when}; {counted(piece.worn_count, 'wear')} in all"


def _last_worn(hand: LookInHand, question: Intent) -> str:
    pieces = _owned(hand, question)[:_MOST_LISTED]
    return "\n".join(f"{piece.name}: {_last_wear(piece, hand.person.today)}." for piece in pieces) or _list(
        hand, question
    )


def _unworn(hand: LookInHand, question: Intent) -> str:
    today = hand.person.today
    pieces = sorted(_owned(hand, question), key=lambda piece: piece.last_worn or date.min)
    resting = [
        p for p in pieces if not p.worn_count or (today - (p.last_worn or today)).days >= FORGOTTEN_DAYS
    ]
    if not resting:
        return f"Everything has been worn in the last {FORGOTTEN_DAYS} days."
    days = _names(resting, lambda p: f"{(today - p.last_worn).days} days" if p.last_worn else "never")
    return f"Not worn in the last {FORGOTTEN_DAYS} days: {days}."


def _most_worn(hand: LookInHand, question: Intent) -> str:
    pieces = sorted((p for p in _owned(hand, question) if p.worn_count), key=lambda piece: -piece.worn_count)
    return (
        f"Most worn: {_names(pieces[:3], lambda p: counted(p.worn_count, 'wear'))}."
        if pieces
        else "No wear is logged yet."
    )


def _history(hand: LookInHand, question: Intent) -> str:
    today = hand.person.today
    day = read_past_day(question.words, today)
    logged = {
        id for entry in hand.person.wardrobe.diary.worn() if entry.look.day == day for id in entry.look.pieces
    }
    pieces = [piece for piece in hand.names.closet if piece.id in logged or piece.last_worn == day]
    when = day_name(day, today)
    return f"You wore {_names(pieces)} {when}." if pieces else f"Nothing is logged as worn {when}."


def _laundry(hand: LookInHand, question: Intent) -> str:
    washing = [piece for piece in hand.names.closet if piece.status is Status.LAUNDRY]
    return f"In the wash: {_names(washing)}." if washing else "Nothing is in the wash."


def _lent(hand: LookInHand, question: Intent) -> str:
    lent = [piece for piece in hand.names.closet if piece.status is Status.LENT]
    return f"Lent out: {_names(lent)}." if lent else "Nothing is lent out."


def _weather(hand: LookInHand, question: Intent) -> Reply:
    dressed, asked = hand.planned.checked(), read_request(question.words, hand.person.today, hand.unit)
    known = f"{replies.sky(hand)} {umbrella_advice(dressed.outfit, dressed.situation)}"
    if asked.place not in ("", hand.brief.request.place) or asked.when.day not in (None, hand.look.day):
        there = "I only have the weather for this look; move it to that day or place to see that."
        return Reply(f"{there} {replies.occasion_and_sky(hand)}", understood="none")
    return Reply(known)


def _recap(hand: LookInHand, question: Intent) -> str:
    return f"{replies.occasion_and_sky(hand)} You are in {_names(_worn(hand))}."


def _suits(hand: LookInHand, question: Intent) -> str:
    return how_it_suits(hand.planned.checked(), _one_each(hand, question.targets), question.value)


def _need(hand: LookInHand, question: Intent) -> str:
    dressed, target = hand.planned.checked(), question.targets[0]
    if on := on_body(target, _worn(hand)):
        return why(dressed, on[0]).text
    slots = {piece.slot for piece in target.pieces} | set(target.sort.features if target.sort else ())
    gaps = [gap["reason"] for gap in hand.told.plan["gaps"] if gap["slot"] in slots]
    return " ".join(gaps) or f"No: this look needs no {target.label}. {replies.sky(hand)}"


def _together(hand: LookInHand, question: Intent) -> str:
    ones, others = (_one_each(hand, targets) for targets in (question.targets, question.others))
    if ones and others:
        pairs = list(product(ones, others))
    else:
        named = ones or others
        pairs = list(combinations(named or _worn(hand), 2)) or list(product(named, _worn(hand)))
    return how_they_go(pairs, hand.planned.checked().situation)


def _partners(hand: LookInHand, question: Intent) -> str:
    if not (named := _one_each(hand, question.targets)):
        return _together(hand, question)
    ready = [piece for piece in _owned(hand, Intent(question.do)) if piece.status is Status.READY]
    best = partners(named[0], ready, hand.planned.checked().situation)
    return (
        f"With {named[0].name}: {_names(best)}." if best else f"Nothing here goes well with {named[0].name}."
    )


_ANSWERS: dict[str, Callable[[LookInHand, Intent], str | Reply]] = {
    "why": _why,
    "why not": _why,
    "list": _list,
    "size": _size,
    "last worn": _last_worn,
    "unworn": _unworn,
    "most worn": _most_worn,
    "history": _history,
    "laundry": _laundry,
    "lent": _lent,
    "partners": _partners,
    "weather": _weather,
    "recap": _recap,
    "together": _together,
    "need": _need,
    **dict.fromkeys(("warmth", "formality", "verdict"), _suits),
}
QUESTIONS = tuple(_ANSWERS)
