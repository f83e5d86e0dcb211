"""`Chat`: a conversation with the stylist."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from datetime import datetime
from os import PathLike
from pathlib import Path

from typing_extensions import TypedDict

from wearwhy.api import aware, expect, failed_plan, the_owner
from wearwhy.chat.acts import Act, Say
from wearwhy.chat.conversation import Conversation, load_conversation, save_conversation
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.chat.performing import take_turn
from wearwhy.chat.replies import Understood
from wearwhy.errors import InputError
from wearwhy.explain.public_plan import Plan
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import read_file
from wearwhy.person.account import Person
from wearwhy.person.sources import NO_FILES, Files
from wearwhy.store.database import Database


class Turn(TypedDict):
    reply: str
    plan: Plan
    understood: Understood


class Chat:
    """The page's own chat, with no page. Each one starts a fresh conversation.

    With a `wardrobe` path it stores nothing, and what is said about the closet lasts as long as the object.
    With none it uses the saved closet, and stores what the page would. `weather` stands in for the forecast.
    """

    _on = ""  # the showing that a turn is made on; by default, the latest

    def __init__(
        self,
        wardrobe: str | Path | None = None,
        profile: str | Path | None = None,
        calendar: str | Path | None = None,
        now: datetime | None = None,
        weather: str | None = None,
    ) -> None:
        expect("a path", (str, PathLike), wardrobe=wardrobe, profile=profile, calendar=calendar)
        expect("a datetime", (datetime,), now=now)
        expect("text", (str,), weather=weather)
        self._files, self._now, self._weather = (
            Files(wardrobe, profile, calendar),
            now and aware(now),
            weather or "",
        )
        self._wardrobe = wardrobe
        self._state: Conversation | None = None
        self._memory: Database | None = None
        self._notes: list[str] = []

    def say(self, message: str) -> Turn:
        """Bad input comes back as the reply; it does not raise."""
        try:
            expect("text", (str,), message=message)
            return self._turn(Say(message or ""))
        except InputError as error:
            return Turn(reply=str(error), plan=failed_plan(error), understood="none")

    def _turn(self, act: Act) -> Turn:
        with self._hand() as hand:
            reply = take_turn(hand, act, self._on)
        plan = deepcopy(hand.told.plan)  # A caller may change it.
        plan["warnings"][:0] = self._notes
        return Turn(reply=reply.text, plan=plan, understood=reply.understood)

    @contextmanager
    def _hand(self) -> Iterator[LookInHand]:
        with the_owner(self._now) as owner:
            person, files = self._borrowing(owner)
            hand = LookInHand(person, self._state, files, self._weather)
            yield hand
            self._state = hand.state
            self._state.forget_the_oldest()

    def _borrowing(self, owner: Person) -> tuple[Person, Files]:
        """A named closet is copied, with the owner's settings, into a database that is never written out."""
        if self._wardrobe is None:
            return owner, self._files
        first, self._memory = self._memory is None, self._memory or Database(None)
        person = Person(replace(owner.services, database=self._memory), now=self._now)
        if first:
            for name in owner.owner.revisions():
                person.owner.write_json(name, owner.owner.read_json(name))
            try:
                closet = read_closet(read_file(self._wardrobe, "wardrobe"), person.today)
                person.wardrobe.add(closet.items)
                self._notes = closet.report.warnings
            except InputError:
                pass  # The plan reads the file again, and reports the fault at its step.
        return person, self._files if person.wardrobe.sample else self._files._replace(wardrobe=None)


class PageChat(Chat):
    """The same chat, for one request from the page. It carries on the saved conversation, and takes taps."""

    def __init__(self, person: Person, on: str = "") -> None:
        super().__init__()
        self.hand, self._on = LookInHand(person, load_conversation(person.owner), NO_FILES), on

    def tap(self, act: Act) -> Turn:
        return self._turn(act)

    def catch_up(self) -> None:
        with self._hand() as hand:
            hand.refresh()

    def save(self) -> None:
        save_conversation(self.hand.person.owner, self.hand.state)

    @contextmanager
    def _hand(self) -> Iterator[LookInHand]:
        yield self.hand
        self.save()
