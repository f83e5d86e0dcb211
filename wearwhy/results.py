"""What the seven steps found, as facts."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from time import perf_counter
from typing import NamedTuple, TypeVar

from wearwhy.brief import Brief
from wearwhy.errors import InputError
from wearwhy.stylist.alternatives import Alternative, alternatives
from wearwhy.stylist.gaps import Gap
from wearwhy.stylist.looks import Entry, Look
from wearwhy.stylist.outfit import Outfit
from wearwhy.stylist.palette import Rating
from wearwhy.stylist.shortlist import Shortlist
from wearwhy.stylist.situation import Occasion, Profile, Situation
from wearwhy.stylist.weather import Unit, Weather

T = TypeVar("T")


class Determined(NamedTuple):
    occasion: Occasion
    today: date
    asked: str
    day_is_over: bool = False  # nothing more is planned, though something was
    next_up: Occasion | None = None


class Conditions(NamedTuple):
    weather: Weather
    unit: Unit
    southern: bool
    place: str = ""
    stated: bool = False
    problem: str = ""  # why there is no forecast
    unknown_place: str = ""  # asked for and not found, so the person's own was used


class Filtered(NamedTuple):
    situation: Situation
    shortlist: Shortlist
    origin: str
    unmatched: list[str]  # asked for, and not in the closet
    recalled: Entry | None  # the look that the diary already had for the occasion


@dataclass(frozen=True)
class Dressed:
    """Steps 4 to 7."""

    filtered: Filtered
    outfit: Outfit
    gaps: list[Gap]
    ratings: dict[str, Rating]

    @property
    def situation(self) -> Situation:
        return self.filtered.situation

    @property
    def shortlist(self) -> Shortlist:
        return self.filtered.shortlist

    @cached_property
    def alternatives(self) -> dict[str, list[Alternative]]:
        return alternatives(self.outfit, self.shortlist.scores)


@dataclass
class Planned:
    """Beside an error, the results stop at the step that failed."""

    brief: Brief
    determined: Determined | None = None
    profile: Profile | None = None
    conditions: Conditions | None = None
    dressed: Dressed | None = None
    error: str | None = None
    warnings: list[str] = field(default_factory=list)
    moments: list[float] = field(default_factory=lambda: [perf_counter()])  # the start, then each step's end

    def step(self, result: T) -> T:
        self.moments.append(perf_counter())
        return result

    def checked(self) -> Dressed:
        if self.dressed is None:
            raise InputError(self.error)
        return self.dressed

    @property
    def look(self) -> Look:
        dressed = self.checked()
        situation, ids = dressed.situation, tuple(piece.id for piece in dressed.outfit.pieces)
        return Look(ids, situation.day, situation.occasion, self.brief.request.text)

    @property
    def resolved(self) -> Brief:
        """The brief, with the clothes that its request mentions now among its wishes."""
        wishes = replace(self.checked().situation.wishes, settled=self.brief.wishes.settled)
        return replace(
            self.brief,
            request=replace(self.brief.request, wear=(), avoid=(), liked=(), hints=frozenset()),
            wishes=wishes,
        )
