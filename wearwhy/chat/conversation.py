"""The state of a conversation, kept for the day so that it survives a reload."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from pydantic import TypeAdapter, ValidationError

from wearwhy.account.person import Person
from wearwhy.planning.swaps import Changes
from wearwhy.steps.inputs import Brief
from wearwhy.steps.plan import Narration, Plan
from wearwhy.steps.trace import Call

DOCUMENT = "conversation"
_MESSAGES_KEPT = 40
_UNDO_DEPTH = 12


class Message(NamedTuple):
    role: Literal["user", "assistant"]
    text: str


class Offer(NamedTuple):
    """A one-tap reply."""

    label: str
    action: Literal["say", "code", "keep", "find"]
    value: str


class Earlier(NamedTuple):
    brief: Brief
    washed: tuple[str, ...] = ()  # put in the wash by the change that followed
    worn: tuple[str, ...] = ()  # logged as worn by it


@dataclass
class Conversation:
    day: date
    closet: str  # which closet it is about
    brief: Brief = field(default_factory=Brief)
    plan: Plan | None = None
    trace: list[Call] = field(default_factory=list)
    stamp: str = ""  # what the plan was made from
    changes: Changes | None = None
    narration: Narration | None = None  # the model's, once it has been asked
    looks: list[tuple[Brief, Plan]] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    earlier: list[Earlier] = field(default_factory=list)


_FORMAT = TypeAdapter(Conversation)


def load_conversation(person: Person) -> Conversation:
    """A new day, another closet or another version's format starts a new one."""
    closet = person.wardrobe.showing.name
    with suppress(ValidationError):
        stored = _FORMAT.validate_python(person.owner.read(DOCUMENT))
        if (stored.day, stored.closet) == (person.today, closet):
            return stored
    return Conversation(person.today, closet)


def save_conversation(person: Person, conversation: Conversation) -> None:
    del conversation.messages[:-_MESSAGES_KEPT], conversation.earlier[:-_UNDO_DEPTH]
    person.owner.write(DOCUMENT, _FORMAT.dump_python(conversation, mode="json"))
