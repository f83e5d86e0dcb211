"""What the steps found, as facts."""

from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import NamedTuple, TypeVar

from wearwhy.core.diary import Look
from wearwhy.core.gaps import Gap
from wearwhy.core.outfit import Outfit
from wearwhy.core.palette import Rating
from wearwhy.core.shortlist import Shortlist
from wearwhy.core.situation import Profile, Situation
from wearwhy.errors import InputError
from wearwhy.steps.inputs import Brief
from wearwhy.steps.occasion import Determined
from wearwhy.steps.wardrobe import Filtered
from wearwhy.steps.weather import Conditions

T = TypeVar("T")


class Dressed(NamedTuple):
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
