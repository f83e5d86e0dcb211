"""Step 1: the occasion, from the request, else the schedule, else casual."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from wearwhy.core.schedule import under_way_or_next
from wearwhy.core.settings import DRESS_CODES
from wearwhy.core.situation import Occasion
from wearwhy.language.times import When, hours_of
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.words import capital

EVERYDAY = "Casual everyday"
_LOOK_AHEAD_DAYS = 14


class Determined(NamedTuple):
    occasion: Occasion
    today: date
    asked: str
    day_is_over: bool = False  # nothing more is planned, though something was
    next_up: Occasion | None = None


def determine_occasion(brief: Brief, sources: Sources) -> Determined:
    today, request = sources.now.date(), brief.request
    if sources.calendar_named:
        sources.occasions(today)  # A named file that cannot be read is an error, even beside a request.
    occasion = brief.occasion or _requested(brief, sources.now) or _scheduled(request.when, sources)
    found = Determined(replace(occasion, code=brief.code or occasion.code), today, request.text)
    if occasion.source != "default" or request.text:
        return found
    day = occasion.start.date()
    days = (day + timedelta(ahead) for ahead in range(1, _LOOK_AHEAD_DAYS + 1))
    coming = next((other for later in days for other in sources.occasions(later)), None)
    return found._replace(day_is_over=bool(sources.occasions(day)), next_up=coming)


def _requested(brief: Brief, now: datetime) -> Occasion | None:
    request, code = brief.request, brief.request.code
    themes = request.themes
    if brief.code and request.text and not (code and code.kind == brief.code.kind):
        code, themes = brief.code, themes if code is None else ()  # Another kind of occasion has other hours.
    if code:
        return Occasion(code, capital(request.text[:200]), *hours_of(request.when, code, now), themes=themes)
    return replace(everyday(request.when, now), themes=themes) if request.text else None


def _scheduled(when: When, sources: Sources) -> Occasion:
    free = everyday(when, sources.now)
    midnight = free.start.replace(hour=0, minute=0, second=0, microsecond=0)
    since = free.start if when.at or when.part else midnight
    return under_way_or_next(sources.occasions(free.start.date()), max(since, sources.now)) or free


def everyday(when: When, now: datetime) -> Occasion:
    casual = DRESS_CODES["casual"]
    hours = hours_of(when._replace(day=when.day or now.date()), casual, now)
    return Occasion(casual, EVERYDAY, *hours, "default", all_day=not (when.at or when.part))
