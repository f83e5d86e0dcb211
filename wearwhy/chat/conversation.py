"""The state of a conversation. The page keeps it for the day, so that it survives a reload."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from pydantic import TypeAdapter, ValidationError

from wearwhy.brief import Brief
from wearwhy.chat.acts import Act
from wearwhy.clothes.garment import Status
from wearwhy.explain.changes import Changes
from wearwhy.explain.narrator import Retold
from wearwhy.explain.public_plan import Plan
from wearwhy.explain.telling import Told
from wearwhy.store.owners import Owner
from wearwhy.stylist.looks import Entry, Look
from wearwhy.stylist.weather import Unit

DOCUMENT = "conversation"
_MESSAGES_KEPT = 40
_DEPTH = 12
_SHOWINGS_KEPT = 40


def new_id() -> str:
    return secrets.token_hex(6)


class Message(NamedTuple):
    role: Literal["user", "assistant"]
    text: str


class Offer(NamedTuple):
    """A one-tap reply."""

    label: str
    act: Act | None  # None leads to the Find tab


class Showing(NamedTuple):
    """A look as it was put on a screen. An action names one of these."""

    id: str
    brief: Brief
    look: Look | None  # None beside an error


class Other(NamedTuple):
    """A look on offer beside the one in hand."""

    id: str
    brief: Brief
    plan: Plan
    change: str = ""


@dataclass
class Change:
    """All that one turn did, which is what an undo takes back."""

    before: Showing
    id: str = field(default_factory=new_id)
    after: Look | None = None
    rejected: list[str] = field(default_factory=list)
    recorded: list[str] = field(default_factory=list)  # the diary's entries
    removed: list[Entry] = field(default_factory=list)
    statuses: dict[str, Status] = field(default_factory=dict)  # as they were
    set_to: dict[str, Status] = field(default_factory=dict)
    added: list[str] = field(default_factory=list)  # new pieces


class Banner(NamedTuple):
    change: str
    moves: Changes


@dataclass
class Conversation:
    day: date
    closet: str  # which closet it is about
    showings: list[Showing]  # the last is in hand
    told: Told | None = None
    unit: Unit | None = None  # that it is shown in
    stamp: str = ""  # what that was made from
    decided: str = ""  # the diary's entry for its occasion at the time
    retold: Retold | None = None
    banner: Banner | None = None
    others: list[Other] = field(default_factory=list)
    timeline: list[Other] | None = None  # None until it is asked for
    messages: list[Message] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    done: list[str] = field(default_factory=list)  # recent actions, each with the showing that it named
    link: str = ""  # the last one followed
    waiting: str = ""  # a message that the model may read, if the person agrees
    spoken_of: list[str] = field(default_factory=list)  # the pieces that "it" would mean next

    def forget_the_oldest(self) -> None:
        """So that a late turn costs no more than an early one."""
        del self.messages[:-_MESSAGES_KEPT], self.showings[:-_SHOWINGS_KEPT]
        del self.changes[:-_DEPTH], self.done[:-_DEPTH]


_FORMAT = TypeAdapter(Conversation)


def load_conversation(owner: Owner) -> Conversation | None:
    with suppress(ValidationError):
        return _FORMAT.validate_json(owner.read_json(DOCUMENT))
    return None


def save_conversation(owner: Owner, state: Conversation) -> None:
    state.forget_the_oldest()
    owner.write_json(DOCUMENT, _FORMAT.dump_json(state).decode())
