"""Looks, and what has happened to them."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum, auto

from wearwhy.stylist.situation import Occasion, Rejection, Settled


@dataclass(frozen=True)
class Look:
    pieces: tuple[str, ...]
    day: date
    occasion: Occasion | None = None  # None for pieces that were logged with no plan
    request: str = ""

    def is_for(self, occasion: Occasion | None) -> bool:
        return bool(self.occasion and occasion and self.occasion.is_same_as(occasion))

    def moved_to(self, day: date) -> "Look":
        by, occasion = day - self.day, self.occasion
        moved = occasion and replace(occasion, start=occasion.start + by, end=occasion.end + by)
        return replace(self, day=day, occasion=moved)

    def is_same_as(self, other: "Look") -> bool:
        same_time = self.is_for(other.occasion) or (self.day, self.occasion) == (other.day, other.occasion)
        return same_time and set(self.pieces) == set(other.pieces)


class Verb(StrEnum):
    KEPT = auto()
    WORN = auto()
    TURNED_DOWN = auto()
    SAVED = auto()
    PRAISED = auto()
    FELT = auto()  # too warm or too cold, said afterwards


@dataclass(frozen=True)
class Entry:
    verb: Verb
    look: Look
    blamed: tuple[str, ...] = ()  # the pieces turned down; none when it was the look as a whole
    reason: Rejection = field(default_factory=Rejection)
    name: str = ""  # of a saved look
    id: str = ""  # made from the rest, so that recording a thing twice records it once

    def __post_init__(self) -> None:
        if not self.id:
            look, occasion = self.look, self.look.occasion
            parts = (self.verb, look.day, occasion and occasion.code.kind, occasion and occasion.start)
            text = "\n".join(map(str, (*parts, *sorted(look.pieces), "", *self.blamed, self.name)))
            object.__setattr__(self, "id", hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16])

    @property
    def settled(self) -> Settled:
        return Settled(self.look.pieces, worn=self.verb is Verb.WORN)

    def supersedes(self, other: "Entry") -> bool:
        """An occasion has one look kept for it, and one worn."""
        alike = self.verb is other.verb and self.verb in (Verb.KEPT, Verb.WORN)
        return alike and self.id != other.id and self.look.is_for(other.look.occasion)


def decided_for(occasion: Occasion, entries: Iterable[Entry]) -> Entry | None:
    """What was worn for it, else what is kept for it. Asking for another dress code needs another look."""
    fitting = [
        entry
        for entry in entries
        if entry.verb in (Verb.KEPT, Verb.WORN)
        and (own := entry.look.occasion)
        and own.is_same_as(occasion)
        and (own.code.id == occasion.code.id or "request" not in (own.source, occasion.source))
    ]
    return max(fitting, key=lambda entry: entry.verb is Verb.WORN, default=None)
