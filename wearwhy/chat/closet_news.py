"""What a message says has happened to the closet: washed, lent, sold, bought, worn."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wearwhy.chat import wear_reject_undo
from wearwhy.chat.acts import Say
from wearwhy.chat.conversation import Offer
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.chat.piece_changes import on_body
from wearwhy.chat.replies import Outcome
from wearwhy.clothes.garment import Piece, Status
from wearwhy.clothes.items import MAX_NAME, Item
from wearwhy.clothes.nouns import NOUNS
from wearwhy.reading.intents import Intent
from wearwhy.reading.mentions import ADJECTIVES
from wearwhy.reading.targets import Target
from wearwhy.reading.times import read_past_day
from wearwhy.stylist.looks import Entry, Look, Verb
from wearwhy.stylist.situation import NOT_TO_HAND, Complaint, Hold, Rejection
from wearwhy.text import scan, words_of
from wearwhy.wording import capital, day_name, listed

_MOST_CHOICES = 5
# For each piece of news: the status, what the reply says, and a sentence that says it of one piece.
NEWS = {
    "laundry": (Status.LAUNDRY, "In the wash until you say “laundry done”", "The {} is in the wash"),
    "lent": (Status.LENT, "Lent out until you say it is back", "I lent the {}"),
    "archived": (Status.ARCHIVED, "Archived", "I sold the {}"),
    "ready": (Status.READY, "Back in the closet", "The {} is back"),
    "away": (None, "Left out until you start over", "The {} is unavailable"),
    "wore": (None, "Logged", "I wore the {}"),
    "did not wear": (None, "Taken out of the diary", "I did not wear the {}"),
}
PAST = ("wore", "did not wear")
_A_GIFT = re.compile(
    r"(?i)\bfor (?:my (?!birthday|\w*self|holiday|trip|interview)|him\b|her\b|them\b|a friend)"
    r"|as a (?:gift|present)"
)
_SEVERAL = re.compile(
    r"(?i)^(?:[2-9]|two|three|four|five|six|a few|several|a couple of) (?:new )?(?:pairs of )?"
)
_LEADING = re.compile(
    r"(?i)^(?:(?:an?(?! few| couple)|some|the|my|myself|new|pair|of|lovely|nice|this|these|brand) )+"
)
_AFTER_A_NAME = re.compile(
    r" (?:today|yesterday|last \w+|this \w+|on \w+day|for|at|from|in the|online|and i|so)\b.*"
)


def hear(hand: LookInHand, intent: Intent, outcome: Outcome) -> None:
    if intent.value == "bought":
        _add(hand, intent, outcome)
        return
    pieces = [piece for target in intent.targets for piece in _meant(hand, target, intent, outcome)]
    if not pieces:
        return
    (status, done, _), ids = NEWS[intent.value], [piece.id for piece in pieces]
    if intent.value == "did not wear":
        if not _unlog(hand, ids, intent.words):
            outcome.missed.append("I found no such wear on its own; whole looks are taken back in Insights.")
            return
    elif intent.value == "wore":
        day = read_past_day(intent.words, hand.person.today)
        hand.record(Entry(Verb.WORN, Look(tuple(ids), day)))
        done += f" for {day_name(day, hand.person.today).removeprefix('on ')}"
        hand.adopt(hand.brief.wishing(hand.brief.wishes.holding(hand.look.pieces, Hold.PLANNED)))
    elif status in (None, Status.LAUNDRY):
        why = Rejection(Complaint.IN_THE_WASH, Complaint.IN_THE_WASH) if status else NOT_TO_HAND
        wear_reject_undo.reject(hand, dict.fromkeys(ids, why), hold=Hold.PLANNED)
    else:
        assert status is not None
        hand.set_status(ids, status)
        wishes = hand.brief.wishes.forgiving(ids)
        kept = tuple(id for id in wishes.kept if id not in ids or status is Status.READY)
        hand.adjust(replace(wishes, kept=kept), Hold.PLANNED)
    outcome.done.append(f"{done}: {listed(piece.name for piece in pieces)}.")


def _unlog(hand: LookInHand, ids: list[str], when: str) -> bool:
    day = read_past_day(when, hand.person.today) if when else None
    worn = hand.person.wardrobe.diary.worn()
    entries = [
        entry for entry in worn if set(entry.look.pieces) == set(ids) and day in (None, entry.look.day)
    ]
    if entries:
        hand.take_back(max(entries, key=lambda entry: entry.look.day))
        hand.adjust(hand.brief.wishes, Hold.PLANNED)
    return bool(entries)


def _meant(hand: LookInHand, target: Target, intent: Intent, outcome: Outcome) -> list[Piece]:
    """The closet is changed only for a piece that is beyond doubt."""
    returning, rejected = intent.value == "ready", hand.brief.wishes.rejected
    away = [piece for piece in target.pieces if piece.status is not Status.READY or piece.id in rejected]
    on = on_body(target, hand.planned.checked().outfit.pieces) if intent.value not in PAST else []
    pieces = (away if returning else on[:1] or [p for p in target.pieces if p not in away]) or list(
        target.pieces
    )
    if target.every and target.exact and target.pieces:
        return away if returning else list(target.pieces)
    if len(pieces) == 1 and target.exact:
        return pieces
    if not pieces:
        outcome.missed.append(f"Nothing in the closet matches “{target.label}”.")
        return []
    choices = [piece.name for piece in pieces[:_MOST_CHOICES]]
    asking = f"Which {target.label}:" if target.exact else f"Nothing is quite “{target.label}”. Do you mean"
    outcome.missed.append(f"{asking} {listed(choices, 'or')}?")
    when = f" {intent.words}" * (intent.value in PAST and bool(intent.words))
    outcome.offers += [Offer(name, Say(NEWS[intent.value][2].format(name) + when)) for name in choices]
    return []


def _add(hand: LookInHand, intent: Intent, outcome: Outcome) -> None:
    names = list(names_bought(intent.words)) or [target.label for target in intent.targets]
    items = [Item("", capital(_SEVERAL.sub("", name)[:MAX_NAME])) for name in names]
    if any(map(_SEVERAL.match, names)):
        outcome.missed.append("Several alike are taken as one piece; add the others in the Closet tab.")
    twins = hand.names.called
    if owned := [item.name for item in items if twins(words_of(item.name))]:
        outcome.missed.append(f"The closet already has {listed(owned)}; add a second in the Closet tab.")
    if new := [item for item in items if item.name not in owned]:
        hand.add(new)
        hand.state.spoken_of = hand.change.added[-len(new) :]
        hand.adjust(hand.brief.wishes, Hold.PLANNED)
        outcome.done.append(f"Added to the closet: {listed(item.name for item in new)}.")


def names_bought(words: str) -> Iterator[str]:
    """“A black and white dress and boots” is two things."""
    held = ""
    for part in () if _A_GIFT.search(words) else _AFTER_A_NAME.sub("", words).split(" and "):
        name = held + _LEADING.sub("", part)
        garment = any(scan(words_of(name), NOUNS))
        held = f"{name} and " * (
            not garment and words_of(name)[-1:] != [] and words_of(name)[-1] in ADJECTIVES
        )
        if garment:
            yield name
