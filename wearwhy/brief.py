"""What a plan is made from: the user's brief, and sources that each step opens when it needs them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import NamedTuple

from wearwhy.clothes.garment import Piece
from wearwhy.errors import InputError
from wearwhy.reading.conditions import Stated, read_weather
from wearwhy.reading.requests import Request, read_request
from wearwhy.reading.times import When, hours_of
from wearwhy.services.forecasts import Outlook
from wearwhy.services.open_meteo import Forecast, Place
from wearwhy.stylist.looks import Entry
from wearwhy.stylist.situation import Occasion, Profile, Recent, Wishes
from wearwhy.stylist.taste import Taste
from wearwhy.stylist.thresholds import DRESS_CODES, DressCode
from wearwhy.stylist.weather import Unit
from wearwhy.stylist.weights import Weights, shipped_weights

EVERYDAY = "Casual everyday"


@dataclass(frozen=True)
class Brief:
    request: Request = field(default_factory=Request)  # with no text, the schedule decides
    assumed: Stated = field(default_factory=Stated)  # stands in for the forecast; the request outranks it
    weather_fault: str = ""  # why the weather given could not be read, for step 3 to report
    away: str = ""  # a destination, where the occasion's hours are local
    code: DressCode | None = None  # overrides the one read
    occasion: Occasion | None = None  # already settled, as on a timeline
    wishes: Wishes = field(default_factory=Wishes)

    def wishing(self, wishes: Wishes) -> "Brief":
        return replace(self, wishes=wishes)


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
    past_months: Callable[[Place, int], list[Forecast]] = lambda place, month: []
    diary: Callable[[date], Sequence[Entry]] = lambda day: ()
    saved: Callable[[], Sequence[Entry]] = tuple
    taste: Callable[[], Taste] = Taste
    recent: Callable[[], Sequence[Recent]] = tuple
    weights: Callable[[], Weights] = shipped_weights
    calendar_named: bool = False
    default_place: str = ""
    warnings: list[str] = field(default_factory=list)  # filled as sources are opened


def read_brief(text: str, weather: str, sources: Sources) -> Brief:
    """Weather given beside a request outranks what the request says."""
    request = read_request(text, sources.now.date(), sources.unit)
    if not weather.strip():
        return Brief(request)
    try:
        return Brief(replace(request, weather=Stated()), read_weather(weather, sources.unit))
    except InputError as error:
        return Brief(request, weather_fault=str(error))


def everyday(when: When, now: datetime) -> Occasion:
    casual = DRESS_CODES["casual"]
    hours = hours_of(when._replace(day=when.day or now.date()), casual, now)
    return Occasion(casual, EVERYDAY, *hours, "default", all_day=not (when.at or when.part))
