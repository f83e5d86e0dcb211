"""Saving a look, putting a saved one on, and the praise and afterthoughts that teach taste."""

from dataclasses import replace

from wearwhy.chat import replies
from wearwhy.chat.acts import PutOn
from wearwhy.chat.circumstances import amend
from wearwhy.chat.conversation import Offer
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.chat.new_occasions import stated_occasion
from wearwhy.chat.replies import Reply
from wearwhy.errors import InputError
from wearwhy.person.learned_taste import Tastes, felt
from wearwhy.reading.intents import Intent
from wearwhy.reading.requests import Request, read_request
from wearwhy.reading.saved_looks import MAX_LOOK_NAME, felt_yesterday, look_named_in, name_to_save_as
from wearwhy.reading.targets import Scope
from wearwhy.stylist.findings import Effect, Topic
from wearwhy.stylist.looks import Entry, Verb
from wearwhy.stylist.situation import Complaint, Settled
from wearwhy.stylist.thresholds import POINTS
from wearwhy.text import key_of
from wearwhy.wording import capital, listed

_MOST_OFFERED = 2


def heard(hand: LookInHand, text: str) -> Reply | None:
    """None if the message is about something else."""
    if (name := name_to_save_as(text)) is not None:
        return save(hand, name)
    if complaint := felt_yesterday(text):
        return feel(hand, complaint)
    saved = {entry.name: entry for entry in hand.sources.saved()}
    if (name := look_named_in(text, saved)) is None:
        return None
    entry, request = saved[name], read_request(text, hand.sources.now.date(), hand.unit)
    if request.code and not ((in_hand := stated_occasion(hand)) and in_hand.code == request.code):
        hand.start(replace(request, wear=(), liked=(), hints=frozenset()))
        return put_on(hand, entry.id)
    reply = put_on(hand, entry.id)
    if request.circumstances:
        amend(hand, request)
        reply = put_on(hand, entry.id)
    return reply


def save(hand: LookInHand, name: str) -> Reply:
    """Saving the same pieces again renames them."""
    look, saved = hand.look, hand.sources.saved()
    if not look.pieces:
        raise InputError("There is no outfit to save yet.")
    twins = [entry for entry in saved if set(entry.look.pieces) == set(look.pieces)]
    taken = {key_of(entry.name) for entry in saved if entry not in twins}
    base = name[:MAX_LOOK_NAME] or (
        twins[0].name if twins else capital(hand.planned.checked().situation.code.label)
    )
    name = next(
        free
        for n in range(1, len(taken) + 2)
        if key_of(free := f"{base} {n}" if n > 1 else base) not in taken
    )
    for twin in twins:
        hand.take_back(twin)
    hand.record(Entry(Verb.SAVED, look, name=name))
    hand.mark_current()
    former = listed(f"“{twin.name}”" for twin in twins if twin.name != name)
    renamed = f" It was called {former}." if former else ""
    return Reply(f"Saved as “{name}”, in the Looks tab.{renamed} Ask for it with “wear {name}”.")


def put_on(hand: LookInHand, entry_id: str) -> Reply:
    """A piece that is not to hand, or is wrong for the weather, is replaced, and the reply says so."""
    entry = next((entry for entry in hand.sources.saved() if entry.id == entry_id), None)
    if entry is None:
        raise InputError("That look is no longer saved.")
    if not stated_occasion(hand) and (occasion := entry.look.occasion):
        hand.start(Request(occasion.code.label, occasion.code, themes=occasion.themes))
    wishes = replace(hand.brief.wishes.forgiving(entry.look.pieces), kept=(), held=frozenset())
    hand.adopt(hand.brief.wishing(replace(wishes, settled=Settled(entry.look.pieces, worn=False))))
    dressed = hand.planned.checked()
    went = [dressed.shortlist.judged[id] for id in entry.look.pieces if id not in hand.look.pieces]
    came = [piece.name for piece in dressed.outfit.pieces if piece.id not in entry.look.pieces]
    away = [
        f"{o.name} is {'not to hand' if o.effect is Effect.UNAVAILABLE else 'wrong for the day'}"
        for o in went
    ]
    repair = [f"{capital(listed(away))}."] * bool(away) + [f"I added {listed(came)}."] * bool(came)
    return Reply(" ".join([f"Your “{entry.name}”.", replies.occasion_and_sky(hand), *repair]))


def on_offer(hand: LookInHand) -> list[Offer]:
    """Saved looks that suit the day in hand, with at most one piece to replace."""
    saved = hand.sources.saved()
    if not saved:
        return []
    judged, offers = hand.planned.checked().shortlist.judged, []
    for entry in reversed(saved):
        own = [
            judged[id] for id in entry.look.pieces if id in judged and id not in hand.brief.wishes.rejected
        ]
        ready = [option for option in own if option.effect < Effect.UNAVAILABLE]
        faults = (
            f
            for o in ready
            for f in o.findings
            if f.effect or (f.points <= -POINTS.grave_fault and f.topic is not Topic.HISTORY)
        )
        same_sort = (
            not entry.look.occasion
            or entry.look.occasion.code.kind == hand.planned.checked().situation.code.kind
        )
        fresh = set(entry.look.pieces) != set(hand.look.pieces)
        if same_sort and fresh and len(ready) >= max(2, len(entry.look.pieces) - 1) and not any(faults):
            offers.append(Offer(f"Wear “{entry.name}”", PutOn(entry.id)))
    return offers[:_MOST_OFFERED]


def praise(hand: LookInHand, intents: list[Intent]) -> None:
    """It belongs to the change that it followed, so that "undo" still takes that change back."""
    look = hand.showing.look
    targets = [target for intent in intents for target in intent.targets]
    if look is None or not targets or hand.unseen:
        return
    whole = any(target.scope in (Scope.IT, Scope.ALL) for target in targets)
    named = {piece.id for target in targets for piece in target.pieces}
    if pieces := tuple(id for id in look.pieces if whole or id in named):
        entry = Entry(Verb.PRAISED, replace(look, pieces=pieces))
        if hand.person.wardrobe.record(entry) is not None and hand.state.changes:
            hand.state.changes[-1].recorded.append(entry.id)
        hand.closet_changed()
        hand.mark_current()


def feel(hand: LookInHand, complaint: Complaint | None) -> Reply:
    look = Tastes(hand.person).unrated_yesterday()
    if look is None:
        return Reply(
            "There is no look from yesterday left to rate, so nothing has changed.", understood="none"
        )
    hand.record(felt(look, complaint))
    hand.adjust(hand.brief.wishes)
    way = "warmer" if complaint is Complaint.TOO_COLD else "lighter"
    return Reply(
        f"Noted. I will dress you a little {way}." if complaint else "Good. Nothing needs to change."
    )
