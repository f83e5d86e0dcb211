"""What a plan is made from: the user's brief, and sources that each step opens when it needs them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from wearwhy.adapters.weather import Outlook
from wearwhy.core.garment import Piece
from wearwhy.core.situation import Occasion, Profile, Wishes
from wearwhy.core.weather import Unit


@dataclass(frozen=True)
class Brief:
    text: str = ""  # with none, the schedule decides
    amendments: tuple[str, ...] = ()  # later remarks, each of which may change the day, place or weather
    weather: str = ""
    away: str = ""  # a destination, where the occasion's hours are local
    code: str = ""  # a dress code that overrides the one read
    occasion: Occasion | None = None  # already settled, as on a timeline
    wishes: Wishes = field(default_factory=Wishes)
    settled: bool = False  # the clothes that `text` mentions are in `wishes` already


class Closet(NamedTuple):
    pieces: tuple[Piece, ...]
    origin: str  # "file", "saved" or "sample"


@dataclass(frozen=True)
class Sources:
    now: datetime  # in the user's zone
    unit: Unit
    closet: Callable[[], Closet]
    profile: Callable[[], Profile]
    occasions: Callable[[date], list[Occasion]]
    outlook: Callable[[str], Outlook]
    calendar_named: bool = False
    default_place: str = ""
    warnings: list[str] = field(default_factory=list)  # filled as sources are opened
