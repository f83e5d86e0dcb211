"""A day's occasions, from the calendar and the weekly routine merged."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from wearwhy.stylist.situation import Occasion
from wearwhy.stylist.thresholds import DRESS_CODES, KINDS, DressCode

_AND = " + "
_STAYING_IN = ("home", "video_call")  # These hold for a shared look only if they hold for all of it.
_CASUAL = DRESS_CODES["casual"]


class Habit(NamedTuple):
    """One line of the weekly routine."""

    weekdays: frozenset[int]  # Monday is 0
    start: time
    end: time
    title: str
    code: DressCode
    themes: tuple[str, ...] = ()
    fortnightly_from: date | None = None
    guessed: bool = False  # its words name no occasion

    def falls_on(self, day: date) -> bool:
        skipped = self.fortnightly_from and (day - self.fortnightly_from).days // 7 % 2
        return day.weekday() in self.weekdays and not skipped


@dataclass(frozen=True)
class Event:
    title: str
    start: datetime
    end: datetime
    all_day: bool = False
    series: str = ""  # the same for every repeat
    code: DressCode | None = None  # None when the title names no occasion
    reminder: bool = False  # sets no dress code
    themes: tuple[str, ...] = ()


def occasions_on(
    day: date, zone: tzinfo | None, events: Iterable[Event], routine: Sequence[Habit]
) -> list[Occasion]:
    """In order of time. A timed event outranks an all-day one, and either outranks the routine."""
    midnight = datetime.combine(day, time(), zone)
    habits = [_from_habit(habit, midnight) for habit in routine if habit.falls_on(day)]
    real = [event for event in events if not event.reminder]
    timed = [_from_event(event, habits) for event in real if not event.all_day and _is_on(event, midnight)]
    whole_day = [_all_day(event, event.code, midnight) for event in real if event.all_day and event.code]
    whole_day = sorted(whole_day, key=_dressiness)[-1:]
    if whole_day and whole_day[0].code.kind not in ("dinner", "gym"):
        # A day off, a conference or a wedding takes the place of the working day.
        habits = [habit for habit in habits if habit.code.kind != "work"]
    background = [part for occasion in habits for part in _around(occasion, whole_day)] + whole_day
    parts = [part for occasion in background for part in _around(occasion, timed)]
    return sorted([*timed, *parts], key=lambda occasion: (occasion.start, occasion.end))


def _is_on(event: Event, midnight: datetime) -> bool:
    """Last night's party is not today's, though it ended after midnight."""
    return event.start >= midnight or event.end > midnight + timedelta(hours=6)


def _from_habit(habit: Habit, midnight: datetime) -> Occasion:
    start = datetime.combine(midnight, habit.start, midnight.tzinfo)
    end = datetime.combine(midnight + timedelta(habit.end <= habit.start), habit.end, midnight.tzinfo)
    return Occasion(habit.code, habit.title, start, end, "routine", themes=habit.themes)


def _from_event(event: Event, habits: list[Occasion]) -> Occasion:
    usual = next((habit.code for habit in habits if habit.start <= event.start < habit.end), _CASUAL)
    end = event.end if event.end > event.start else event.start + timedelta(hours=1)
    return Occasion(event.code or usual, event.title, event.start, end, "calendar", themes=event.themes)


def _all_day(event: Event, code: DressCode, midnight: datetime) -> Occasion:
    start, end = (midnight + timedelta(hours=hour) for hour in code.hours)
    return Occasion(code, event.title, start, end, "calendar", all_day=True, themes=event.themes)


def _around(occasion: Occasion, others: list[Occasion]) -> list[Occasion]:
    """What is left of an occasion once others have taken their hours."""
    parts = [occasion]
    for other in others:
        before = [replace(part, end=min(part.end, other.start)) for part in parts]
        after = [replace(part, start=max(part.start, other.end)) for part in parts]
        parts = [part for part in before + after if part.end > part.start]
    return parts


def _dressiness(occasion: Occasion) -> tuple[int, int, bool]:
    code = occasion.code
    return KINDS.index(code.kind) % 4, min(code.right), code.quiet


def shared_looks(occasions: Sequence[Occasion]) -> list[Occasion]:
    """Neighbours of one kind share a look, dressed for the sharpest of them. Nobody changes for an errand."""
    looks: list[Occasion] = []
    for occasion in occasions:
        last = looks[-1] if looks else None
        if last and (last.code.kind == occasion.code.kind or _passing_errand(occasion, last)):
            sharpest = max(last, occasion, key=lambda one: (_dressiness(one), one.source == "calendar"))
            alike = last.source == occasion.source == "calendar" and last.code.kind == occasion.code.kind
            titles = (
                list(dict.fromkeys((*last.title.split(_AND), occasion.title)))[:3]
                if alike
                else [sharpest.title]
            )
            looks[-1] = replace(
                sharpest,
                themes=tuple(
                    name
                    for name in sharpest.themes
                    if name not in _STAYING_IN or name in set(last.themes) & set(occasion.themes)
                ),
                title=_AND.join(titles),
                start=last.start,
                at=sharpest.at or sharpest.start,
                end=max(last.end, occasion.end),
            )
        else:
            looks.append(occasion)
    return looks


def _passing_errand(occasion: Occasion, last: Occasion) -> bool:
    short = occasion.end - occasion.start <= timedelta(hours=2) and not occasion.all_day
    return occasion.code is _CASUAL and last.code.kind == "work" and short and occasion.start <= last.end


def under_way_or_next(occasions: Sequence[Occasion], now: datetime) -> Occasion | None:
    """Dressed for the whole of its look: a desk morning before an interview starts sharp."""
    ahead = [occasion for occasion in occasions if occasion.end > now]
    if not ahead:
        return None
    timed = [occasion for occasion in ahead if not occasion.all_day]
    if ahead[0].all_day and any(occasion.source == "calendar" for occasion in timed):
        ahead = timed
    under_way = [occasion for occasion in ahead if occasion.start <= now]
    if len(under_way) > 1:
        ahead = [max(under_way, key=_dressiness), *(occasion for occasion in ahead if occasion.start > now)]
    look = shared_looks(ahead)[0]
    if look.code is ahead[0].code:
        look = replace(ahead[0], end=look.end)
    return look
