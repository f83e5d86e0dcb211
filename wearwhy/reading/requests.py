"""A request in ordinary words, read into its parts."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from wearwhy.errors import InputError
from wearwhy.reading.activities import read_hints, read_themes
from wearwhy.reading.conditions import Stated, find_weather, without_temperatures
from wearwhy.reading.mentions import Mention, read_clothes
from wearwhy.reading.occasions import Reading, read_occasion, tidy
from wearwhy.reading.places import find_place
from wearwhy.reading.times import When, read_when
from wearwhy.stylist.situation import Avoid
from wearwhy.stylist.thresholds import DressCode
from wearwhy.stylist.weather import Unit

MAX_CHARACTERS = 2000


class NamedOccasion(NamedTuple):
    code: DressCode
    when: When


@dataclass(frozen=True)
class Request:
    text: str = ""
    code: DressCode | None = None
    emphatic: bool = False  # the occasion was named outright, and not just implied
    activities: tuple[NamedOccasion, ...] = ()  # when it names several
    when: When = field(default_factory=When)
    place: str = ""
    weather: Stated = field(default_factory=Stated)
    wear: tuple[Mention, ...] = ()
    avoid: tuple[Avoid, ...] = ()
    liked: tuple[Mention, ...] = ()
    hints: frozenset[str] = frozenset()
    themes: tuple[str, ...] = ()

    @property
    def circumstances(self) -> bool:
        return self.when != When() or bool(self.place) or self.weather != Stated()


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"That is {len(text):,} characters long; please keep it to {MAX_CHARACTERS:,} or fewer."
        )


@lru_cache(maxsize=256)
def read_request(text: str, today: date, unit: Unit) -> Request:
    check_length(text)
    text = " ".join(text.split())
    sentence = tidy(text)
    clothes = read_clothes(sentence)
    reading = read_occasion(without_temperatures(clothes.rest))
    code, themes = read_themes(text, reading)
    timing = without_temperatures(sentence)
    when = read_when(timing, today)
    activities = _activities(timing, reading, when, today)
    return Request(
        text=text,
        code=code,
        themes=themes,
        liked=clothes.liked,
        hints=read_hints(clothes.unopposed),
        emphatic=reading.emphatic,
        activities=activities,
        when=next((own for code, own in activities if reading.code and code.kind == reading.code.kind), when),
        place=find_place(text),
        weather=find_weather(clothes.rest, unit),
        wear=clothes.wear,
        avoid=clothes.avoid,
    )


def _activities(sentence: str, reading: Reading, shared: When, today: date) -> tuple[NamedOccasion, ...]:
    """In "work then drinks at 6" the time belongs to one activity, though a day is shared by all."""
    kinds = {code.kind for code in (reading.code, *reading.others) if code}
    found = []
    for part in re.split(r"[,;]|\b(?:then|and|but|followed by)\b", sentence) if reading.others else ():
        if (code := read_occasion(part).code) and code.kind in kinds:
            when = read_when(part, today)
            found.append(NamedOccasion(code, when._replace(day=when.day or shared.day)))
    return tuple(found) if len({activity.code.kind for activity in found}) > 1 else ()


def amended(request: Request, later: Request) -> Request:
    """Takes the day, time, place and weather from a later remark, wherever it gives them."""
    when = later.when if later.when.at or later.when.part or later.when.after else request.when
    moved = bool(later.place) or later.when.day not in (None, request.when.day)
    return replace(
        request,
        when=when._replace(day=later.when.day or request.when.day),
        place=later.place or request.place,
        # Weather stated for one day or place says nothing of another.
        weather=(Stated() if moved else request.weather).updated(later.weather),
    )
