"""Saving a look, putting a saved one on, and the praise and afterthoughts that teach taste."""

from dataclasses import replace

from wearwhy.account.tastes import Tastes, felt
from wearwhy.chat import replies
from wearwhy.chat.acts import PutOn
from wearwhy.chat.circumstances import amend
from wearwhy.chat.conversation import Offer
from wearwhy.chat.desk import Desk
from wearwhy.chat.openings import stated_occasion
from wearwhy.chat.replies import Reply
from wearwhy.core.diary import Entry, Verb
from wearwhy.core.rules.book import Effect
from wearwhy.core.settings import POINTS
from wearwhy.core.situation import Complaint, Settled
from wearwhy.errors import InputError
from wearwhy.language.intents import Intent
from wearwhy.language.looks import MAX_LOOK_NAME, felt_yesterday, look_named_in, name_to_save_as
from wearwhy.language.requests import Request, read_request
from wearwhy.language.targets import Scope
from wearwhy.language.text import key_of
from wearwhy.words import capital, listed

_MOST_OFFERED = 2


def heard(desk: Desk, text: str) -> Reply | None:
    """None if the message is about something else."""
    if (name := name_to_save_as(text)) is not None:
        return save(desk, name)
    if complaint := felt_yesterday(text):
        return feel(desk, complaint)
    saved = {entry.name: entry for entry in desk.sources.saved()}
    if (name := look_named_in(text, saved)) is None:
        return None
    entry, request = saved[name], read_request(text, desk.sources.now.date(), desk.unit)
    if request.code and not ((in_hand := stated_occasion(desk)) and in_hand.code == request.code):
        desk.start(replace(request, wear=(), liked=(), hints=frozenset()))
        return put_on(desk, entry.id)
    reply = put_on(desk, entry.id)
    if request.circumstances:
        amend(desk, request)
        reply = put_on(desk, entry.id)
    return reply


def save(desk: Desk, name: str) -> Reply:
    """Saving the same pieces again renames them."""
    look, saved = desk.look, desk.sources.saved()
    if not look.pieces:
        raise InputError("There is no outfit to save yet.")
    twins = [entry for entry in saved if set(entry.look.pieces) == set(look.pieces)]
    taken = {key_of(entry.name) for entry in saved if entry not in twins}
    base = name[:MAX_LOOK_NAME] or (
        twins[0].name if twins else capital(desk.planned.checked().situation.code.label)
    )
    name = next(
        free
        for n in range(1, len(taken) + 2)
        if key_of(free := f"{base} {n}" if n > 1 else base) not in taken
    )
    for twin in twins:
        desk.take_back(twin)
    desk.record(Entry(Verb.SAVED, look, name=name))
    desk.mark_current()
    former = listed(f"“{twin.name}”" for twin in twins if twin.name != name)
    renamed = f" It was called {former}." if former else ""
    return Reply(f"Saved as “{name}”, in the Looks tab.{renamed} Ask for it with “wear {name}”.")


def put_on(desk: Desk, entry_id: str) -> Reply:
    """A piece that is not to hand, or is wrong for the weather, is replaced, and the reply says so."""
    entry = next((entry for entry in desk.sources.saved() if entry.id == entry_id), None)
    if entry is None:
        raise InputError("That look is no longer saved.")
    if not stated_occasion(desk) and (occasion := entry.look.occasion):
        desk.start(Request(occasion.code.label, occasion.code, themes=occasion.themes))
    wishes = replace(desk.brief.wishes.forgiving(entry.look.pieces), kept=(), held=frozenset())
    desk.adopt(desk.brief.wishing(replace(wishes, settled=Settled(entry.look.pieces, worn=False))))
    dressed = desk.planned.checked()
    went = [dressed.shortlist.judged[id] for id in entry.look.pieces if id not in desk.look.pieces]
    came = [piece.name for piece in dressed.outfit.pieces if piece.id not in entry.look.pieces]
    away = [
        f"{o.name} is {'not to hand' if o.effect is Effect.UNAVAILABLE else 'wrong for the day'}"
        for o in went
    ]
    repair = [f"{capital(listed(away))}."] * bool(away) + [f"I added {listed(came)}."] * bool(came)
    return Reply(" ".join([f"Your “{entry.name}”.", replies.occasion_and_sky(desk), *repair]))


def on_offer(desk: Desk) -> list[Offer]:
    """Saved looks that suit the day in hand, with at most one piece to replace."""
    saved = desk.sources.saved()
    if not saved:
        return []
    judged, offers = desk.planned.checked().shortlist.judged, []
    for entry in reversed(saved):
        own = [
            judged[id] for id in entry.look.pieces if id in judged and id not in desk.brief.wishes.rejected
        ]
        ready = [option for option in own if option.effect < Effect.UNAVAILABLE]
        faults = (f for o in ready for f in o.findings if f.effect or f.points <= -POINTS.comfort_step * 2)
        same_sort = (
            not entry.look.occasion
            or entry.look.occasion.code.kind == desk.planned.checked().situation.code.kind
        )
        fresh = set(entry.look.pieces) != set(desk.look.pieces)
        if same_sort and fresh and len(ready) >= max(2, len(entry.look.pieces) - 1) and not any(faults):
            offers.append(Offer(f"Wear “{entry.name}”", PutOn(entry.id)))
    return offers[:_MOST_OFFERED]


def praise(desk: Desk, intents: list[Intent]) -> None:
    """It belongs to the change that it followed, so that "undo" still takes that change back."""
    look = desk.showing.look
    targets = [target for intent in intents for target in intent.targets]
    if look is None or not targets or desk.unseen:
        return
    whole = any(target.scope in (Scope.IT, Scope.ALL) for target in targets)
    named = {piece.id for target in targets for piece in target.pieces}
    if pieces := tuple(id for id in look.pieces if whole or id in named):
        entry = Entry(Verb.PRAISED, replace(look, pieces=pieces))
        if desk.person.wardrobe.record(entry) is not None and desk.state.changes:
            desk.state.changes[-1].recorded.append(entry.id)
        desk.closet_changed()
        desk.mark_current()


def feel(desk: Desk, complaint: Complaint | None) -> Reply:
    look = Tastes(desk.person).unrated_yesterday()
    if look is None:
        return Reply(
            "There is no look from yesterday left to rate, so nothing has changed.", understood="none"
        )
    desk.record(felt(look, complaint))
    desk.adjust(desk.brief.wishes)
    way = "warmer" if complaint is Complaint.TOO_COLD else "lighter"
    return Reply(
        f"Noted. I will dress you a little {way}." if complaint else "Good. Nothing needs to change."
    )
