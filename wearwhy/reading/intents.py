"""What a chat message can ask for, as values."""

from dataclasses import dataclass
from enum import StrEnum, auto

from wearwhy.reading.targets import Target


class Do(StrEnum):
    WEAR = auto()
    ADD = auto()  # as well as what is on
    SWAP = auto()  # for `others`, or for anything else of its sort
    REJECT = auto()
    DROP = auto()  # and put nothing in its place, if the outfit can do without
    KEEP = auto()
    ONLY = auto()  # all in one colour
    LEAN = auto()
    MOOD = auto()
    WHEN = auto()
    PLACE = auto()
    WEATHER = auto()
    OCCASION = auto()
    CLOSET = auto()
    ASK = auto()
    PRAISE = auto()
    COMMAND = auto()
    REASON = auto()  # why a piece should go
    NOTHING = auto()  # read, and it asks for no change


EDITS = (Do.WEAR, Do.ADD, Do.SWAP, Do.REJECT, Do.DROP, Do.KEEP, Do.ONLY)
GOING = (Do.SWAP, Do.REJECT, Do.DROP)
CIRCUMSTANCES = (Do.WHEN, Do.PLACE, Do.WEATHER)
CHANGES = (*EDITS, *CIRCUMSTANCES, Do.LEAN, Do.MOOD, Do.OCCASION, Do.CLOSET)


@dataclass(frozen=True)
class Intent:
    do: Do
    value: str = ""  # which lean, question, command or news; data/grammar.toml lists them
    targets: tuple[Target, ...] = ()
    others: tuple[Target, ...] = ()
    words: str = ""  # the day, weather, name or reason


@dataclass(frozen=True)
class Understanding:
    intents: tuple[Intent, ...] = ()
    guesses: tuple[Intent, ...] = ()  # not sure enough to act on
    unread: tuple[str, ...] = ()  # clauses, as they were typed
    loose: tuple[str, ...] = ()  # each clause, less its clothes and its instructions
    aside: bool = False  # it is a question, or about something other than clothes
    planning: bool = False  # it speaks of something to dress for
    far_off: bool = False  # it speaks of the past, or of next year

    def of(self, *sorts: Do) -> list[Intent]:
        return [intent for intent in self.intents if intent.do in sorts]
