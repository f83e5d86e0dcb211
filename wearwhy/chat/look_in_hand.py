"""The look in hand for one turn, and the record of what that turn changes."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from wearwhy.agent import make_plan
from wearwhy.brief import Brief, read_brief
from wearwhy.chat.conversation import DOCUMENT, Banner, Change, Conversation, Showing, new_id
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.explain.changes import Changes, changes_between
from wearwhy.explain.telling import Told, tell
from wearwhy.person.account import Person
from wearwhy.person.sources import Files, sources_for
from wearwhy.reading.requests import Request
from wearwhy.reading.targets import Names
from wearwhy.results import Planned
from wearwhy.store.shown import note_shown
from wearwhy.stylist.looks import Entry, Look, decided_for
from wearwhy.stylist.situation import Complaint, Hold, Wishes
from wearwhy.stylist.weather import Unit

GONE = "That outfit is from an earlier conversation, so nothing was changed. Here is the one in hand."
_FRESH_SECONDS = 1800

_names_of = lru_cache(maxsize=8)(Names)


class LookInHand:
    """A new day or another closet starts a new conversation."""

    def __init__(self, person: Person, state: Conversation | None, files: Files, weather: str = "") -> None:
        self.person, self._files, self.sources = person, files, sources_for(person, files)
        self.blank, closet = read_brief("", weather, self.sources), person.wardrobe.showing.name
        if state is None or (state.day, state.closet) != (person.today, closet):
            state = Conversation(person.today, closet, [Showing(new_id(), self.blank, None)])
        self.state, self.unseen, self.stale = state, False, False
        self._planned: Planned | None = None
        self._names: Names | None = None
        self.begin()

    @property
    def showing(self) -> Showing:
        return self.state.showings[-1]

    @property
    def brief(self) -> Brief:
        return self.showing.brief

    @property
    def told(self) -> Told:
        assert self.state.told is not None
        return self.state.told

    @property
    def look(self) -> Look:
        if self.unseen or self.showing.look is None:
            raise InputError(GONE if self.unseen else self.told.plan["error"])
        return self.showing.look

    @property
    def planned(self) -> Planned:
        """The workings behind the look in hand."""
        self._planned = self._planned or self.plan_of(self.showing)
        return self._planned

    @property
    def moves(self) -> Changes:
        """What has come and gone in this turn."""
        return changes_between(self._shown.plan, self.told.plan) if self._shown else Changes([], [])

    @property
    def new_notices(self) -> list[str]:
        """Each is said once, and not again on every later turn."""
        return [notice for notice in self.told.notices if not (self._shown and notice in self._shown.notices)]

    @property
    def names(self) -> Names:
        pieces = self.sources.closet().pieces
        if self._names is None or self._names.closet is not pieces:
            self._names = _names_of(pieces)
        return self._names

    @property
    def unit(self) -> Unit:
        """A bare number is in the unit that the look in hand is shown in."""
        return self.state.unit or self.sources.unit

    def named(self, showing_id: str) -> Showing | None:
        return next((showing for showing in self.state.showings if showing.id == showing_id), None)

    def turn_to(self, showing_id: str) -> None:
        """Takes in hand the look that a screen shows, which is not the latest if that screen is stale."""
        named = self.named(showing_id)
        if named is None or named.look is None:
            self.refresh()
            self.unseen = bool(showing_id) and named is None
        elif named.brief != self.brief or named.look != self.showing.look:
            since = {
                id: why
                for id, why in self.brief.wishes.rejected.items()
                if id not in named.brief.wishes.rejected
            }
            self.take(self.plan_of(named))
            self.state.banner = None
            self.stale = True
            self.show(self.brief.wishing(self.brief.wishes.rejecting(since)), named.look)
        self.begin()

    def refresh(self) -> None:
        """Plans again if the closet, profile, calendars or diary have changed, or half an hour has passed."""
        if self.state.stamp == self._stamp():
            return
        before, wishes = self.showing.look, replace(self._without_the_washed(), settled=None)
        planned = make_plan(self.brief.wishing(wishes), self.sources)
        if not planned.error:
            entry = self.decided(planned.look)
            if entry and (entry.id != self.state.decided or (before and entry.look.is_same_as(before))):
                planned = make_plan(self.brief.wishing(replace(wishes, settled=entry.settled)), self.sources)
            elif before and not before.is_for(planned.look.occasion):
                planned = make_plan(self.brief.wishing(wishes.for_a_new_occasion()), self.sources)
        self.take(planned)
        if not (before and self.showing.look and before.is_same_as(self.showing.look)):
            self.state.banner = None

    def begin(self) -> None:
        self.change, self._shown, self._comparing = Change(self.showing), self.state.told, True

    def commit(self) -> None:
        """Ends the turn as one change, which one undo takes back."""
        change, state = self.change, self.state
        touched = change.recorded or change.removed or change.statuses or change.added
        if touched or self.brief != change.before.brief:
            change.after = self.showing.look
            state.changes.append(change)
            if self.moves or not self._comparing:
                state.banner = Banner(change.id, self.moves) if self._comparing else None
        if self.showing is change.before:
            self.show(self.brief, self.showing.look)  # A new id, so that the same tap can be made again.

    def start(self, request: Request, **settings: object) -> None:
        """A new occasion. Rejections last until the person starts over."""
        wishes = self.brief.wishes.for_a_new_occasion()
        fresh = replace(self.blank, request=request, assumed=self.brief.assumed, wishes=wishes)
        self.unseen, self._comparing, self.state.link = False, False, ""
        self.adopt(replace(fresh, **settings))  # type: ignore[arg-type]

    def start_over(self) -> None:
        self.state.messages, self.unseen, self._comparing = [], False, False
        self.take(make_plan(self.blank, self.sources))

    def adopt(self, brief: Brief | Planned) -> None:
        """Bad input raises, and leaves the look in hand as it was."""
        planned = brief if isinstance(brief, Planned) else make_plan(brief, self.sources)
        planned.checked()
        self.take(planned)

    def adjust(self, wishes: Wishes, hold: Hold = Hold.STAYING) -> None:
        """Changes the wishes, and leaves the rest of the outfit alone where it can."""
        self.adopt(self.brief.wishing(wishes.holding(self.look.pieces, hold)))

    def show(self, brief: Brief, look: Look | None) -> None:
        self.state.showings.append(Showing(new_id(), brief, look))

    def plan_of(self, showing: Showing) -> Planned:
        """From its own brief, for its own reasons. If the closet or the clock has moved, it is held."""
        brief, look = showing.brief, showing.look
        planned = make_plan(brief, self.sources)
        if look is None or planned.error or planned.look.is_same_as(look):
            return planned
        held = brief.wishes.holding(look.pieces, Hold.PLANNED)
        return make_plan(replace(brief, occasion=look.occasion, wishes=held), self.sources)

    def decided(self, look: Look) -> Entry | None:
        return decided_for(look.occasion, self.sources.diary(look.day)) if look.occasion else None

    def record(self, entry: Entry) -> list[Entry] | None:
        """Gives the entries that it replaces, or None if the diary had it already."""
        replaced = self.person.wardrobe.record(entry)
        if replaced is not None:
            self.change.recorded.append(entry.id)
            self.change.removed += replaced
        self.closet_changed()
        return replaced

    def take_back(self, entry: Entry) -> None:
        self.person.wardrobe.take_back([entry.id])
        self.change.removed.append(entry)
        self.closet_changed()

    def set_status(self, ids: Collection[str], status: Status) -> None:
        if items := self.person.wardrobe.find(list(ids)):
            self.change.statuses = {item.id: item.status for item in items} | self.change.statuses
            self.change.set_to |= dict.fromkeys(ids, status)
            self.person.wardrobe.set_status(list(ids), status)
            self.closet_changed()

    def add(self, items: list[Item]) -> None:
        self.change.added += [item.id for item in self.person.wardrobe.add_to_showing(items)]
        self.closet_changed()

    def closet_changed(self) -> None:
        self.sources, self._planned = sources_for(self.person, self._files), None

    def mark_current(self) -> None:
        """The plan in hand stands for the closet as it now is."""
        entry = self.showing.look and self.decided(self.showing.look)
        self.state.stamp, self.state.decided = self._stamp(), entry.id if entry else ""

    def take(self, planned: Planned) -> None:
        state, told = self.state, tell(planned)
        if state.told is None or told.plan != state.told.plan:
            state.retold, state.others = None, []
        state.told, state.timeline, self._planned = told, None, planned
        state.unit = planned.conditions.unit if planned.conditions else None
        self.show(*((planned.brief, None) if planned.error else (planned.resolved, planned.look)))
        self.mark_current()
        if (look := self.showing.look) and look.day == self.person.today and self._files.wardrobe is None:
            note_shown(self.person.owner, state.closet, look)

    def _without_the_washed(self) -> Wishes:
        wishes = self.brief.wishes
        washing = {id for id, why in wishes.rejected.items() if why.complaint is Complaint.IN_THE_WASH}
        return wishes.forgiving(
            washing.intersection(self.person.wardrobe.with_status(Status.READY)) if washing else ()
        )

    def _stamp(self) -> str:
        person = self.person
        documents = "".join(
            revision for name, revision in person.owner.revisions().items() if name != DOCUMENT
        )
        period = int(person.now.timestamp() // _FRESH_SECONDS)
        return f"{person.wardrobe.showing.revision()} {documents} {period} {person.now.tzinfo}"
