"""The plan in hand, and every way to change it. Buttons and chat both come here."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from wearwhy.account.person import Person
from wearwhy.account.sources import sources_for
from wearwhy.agent import Planned, Workings, make_plan
from wearwhy.chat.conversation import DOCUMENT, Conversation, Earlier, load_conversation, save_conversation
from wearwhy.core.garment import Status
from wearwhy.core.situation import Complaint, Occasion, Wishes
from wearwhy.language.complaints import read_complaint
from wearwhy.language.requests import check_length
from wearwhy.lazy import cached_property
from wearwhy.planning.options import MAX_LOOKS, leaning, other_looks
from wearwhy.planning.swaps import changes_between, holding, ids_in, rejecting
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.steps.plan import Plan

_FRESH_SECONDS = 1800


class Desk:
    """Methods raise InputError on bad input, and then leave the plan as it was."""

    def __init__(self, person: Person) -> None:
        self.person, self.state = person, load_conversation(person)
        self._current = False  # whether the plan is known to match the closet

    @cached_property
    def sources(self) -> Sources:
        return sources_for(self.person)

    @property
    def brief(self) -> Brief:
        return self.state.brief

    @property
    def plan(self) -> Plan:
        """Made again if the closet, profile or calendars have changed since, or half an hour has passed."""
        if self.state.plan is None or not (self._current or self.state.stamp == self._stamp()):
            before = self.state.plan
            self._forget_what_is_washed()
            plan = self._take(self.brief, make_plan(self.brief, self.sources))
            self.state.changes = self.state.changes if before and ids_in(before) == ids_in(plan) else None
        self._current = True
        assert self.state.plan is not None
        return self.state.plan

    def workings(self) -> Workings:
        return make_plan(self.brief, self.sources).checked()

    def save(self) -> None:
        save_conversation(self.person, self.state)

    def fresh_brief(self, text: str) -> Brief:
        """For a new occasion. Rejections last until the user starts over."""
        return Brief(text, weather=self.brief.weather, wishes=Wishes(rejected=self.brief.wishes.rejected))

    def start(self, text: str = "", occasion: Occasion | None = None, held: tuple[str, ...] = ()) -> None:
        brief = self.fresh_brief(text)
        self.adopt(replace(brief, occasion=occasion, wishes=holding(brief.wishes, held)), compare=False)

    def start_over(self) -> None:
        self.state = Conversation(self.state.day, self.state.closet, earlier=[Earlier(self.brief)])

    def adopt(
        self,
        brief: Brief,
        planned: Planned | None = None,
        *,
        compare: bool = True,
        washed: tuple[str, ...] = (),
    ) -> None:
        planned = planned or make_plan(brief, self.sources)
        settled = replace(brief, wishes=planned.checked().situation.wishes, settled=True)
        before = self.state.plan
        if settled != self.brief:
            self.state.earlier.append(Earlier(self.brief, washed))
        self._take(settled, planned)
        self.state.changes = changes_between(before, planned.plan) if before and compare else None

    def adjust(self, wishes: Wishes, washed: tuple[str, ...] = ()) -> None:
        """Changes the wishes, and leaves the rest of the outfit alone where it can."""
        shown = ids_in(self.state.plan or self.plan)
        self.adopt(replace(self.brief, wishes=holding(wishes, shown)), washed=washed)

    def reject(self, reasons: Mapping[str, str], wishes: Wishes | None = None) -> None:
        for reason in reasons.values():
            check_length(reason)
        self.person.wardrobe.find(list(reasons))
        wishes = rejecting(wishes or self.brief.wishes, reasons)
        washed = tuple(
            piece_id for piece_id in reasons if wishes.complaints.get(piece_id) is Complaint.IN_THE_WASH
        )
        if washed:
            self._set_status(washed, Status.LAUNDRY)
        self.adjust(wishes, washed)

    def keep(self, piece_id: str, *, on: bool = True) -> None:
        self.adjust(
            keeping(self.brief.wishes, [piece_id]) if on else _without_kept(self.brief.wishes, piece_id)
        )

    def never_suggest(self, ids: list[str]) -> None:
        self._set_status(tuple(ids), Status.NEVER)

    def laundry_done(self) -> int:
        self._closet_changed()
        return self.person.wardrobe.laundry_done()

    def _forget_what_is_washed(self) -> None:
        wishes = self.brief.wishes
        washing = {
            piece_id
            for piece_id, why in wishes.rejected.items()
            if read_complaint(why) is Complaint.IN_THE_WASH
        }
        if washing:
            clean = {
                p.id for p in self.sources.closet().pieces if p.id in washing and p.status is Status.READY
            }
            self.state.brief = replace(self.brief, wishes=_unrejected(wishes, clean))

    def lean(self, warmer: int, dressier: int) -> bool:
        look = leaning(self.brief, self.sources, warmer, dressier)
        if look:
            self.adopt(*look)
        return look is not None

    def another(self) -> bool:
        look = next(other_looks(self.brief, self.plan, self.sources), None)
        if look:
            self.adopt(*look)
        return look is not None

    def offer_looks(self) -> int:
        looks = islice(other_looks(self.brief, self.plan, self.sources), MAX_LOOKS)
        self.state.looks = [(look.brief, look.planned.plan) for look in looks]
        return len(self.state.looks)

    def undo(self) -> bool:
        if not self.state.earlier:
            return False
        (brief, washed, worn), before = self.state.earlier.pop(), self.state.plan
        if washed:
            self._set_status(washed, Status.READY)
        if worn:
            self.person.wardrobe.unwear(worn, self.person.today)
        plan = self._take(brief, make_plan(brief, self.sources))
        self.state.changes = changes_between(before, plan) if before else None
        return True

    def wear(self) -> None:
        """Logging the outfit makes it recently worn, so it is held, or it would be replaced at once."""
        worn = ids_in(self.plan)
        logged = {piece_id for piece_id, _ in self.person.wardrobe.showing.wears(since=self.person.today)}
        self.person.wardrobe.wear(worn, self.person.today)
        if new := tuple(piece_id for piece_id in worn if piece_id not in logged):
            self.state.earlier.append(Earlier(self.brief, worn=new))
        self.state.brief = replace(
            self.brief, wishes=holding(self.brief.wishes, worn, firmly_as="what you have on")
        )
        self.state.stamp = self._stamp()

    def unwear(self) -> None:
        self.person.wardrobe.unwear(ids_in(self.plan), self.person.today)
        self.state.stamp = self._stamp()

    def _set_status(self, ids: tuple[str, ...], status: Status) -> None:
        self.person.wardrobe.set_status(ids, status)
        self._closet_changed()

    def _closet_changed(self) -> None:
        self.__dict__.pop("sources", None)
        self._current = False

    def _take(self, brief: Brief, planned: Planned) -> Plan:
        state = self.state
        if planned.plan != state.plan:
            state.narration, state.looks = None, []
        state.brief, state.plan, state.trace, state.stamp = brief, planned.plan, planned.trace, self._stamp()
        self._current = True
        return planned.plan

    def _stamp(self) -> str:
        documents = [revision for name, revision in self.person.owner.revisions().items() if name != DOCUMENT]
        period = int(self.person.now.timestamp() // _FRESH_SECONDS)
        return (
            f"{self.person.wardrobe.showing.revision()} {''.join(documents)} {period} "
            f"{self.person.now.tzinfo}"
        )


def keeping(wishes: Wishes, ids: list[str]) -> Wishes:
    """Asking for a piece takes back its rejection."""
    return replace(_unrejected(wishes, set(ids)), kept=tuple(dict.fromkeys((*wishes.kept, *ids))))


def _unrejected(wishes: Wishes, ids: set[str]) -> Wishes:
    return replace(
        wishes,
        rejected={piece_id: reason for piece_id, reason in wishes.rejected.items() if piece_id not in ids},
        complaints={piece_id: meant for piece_id, meant in wishes.complaints.items() if piece_id not in ids},
    )


def _without_kept(wishes: Wishes, piece_id: str) -> Wishes:
    return replace(wishes, kept=tuple(kept for kept in wishes.kept if kept != piece_id))
