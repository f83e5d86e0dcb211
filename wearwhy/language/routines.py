"""The weekly routine, a habit a line: "weekdays 9–5: work"."""

import re
from datetime import date, datetime, time

from wearwhy.core.schedule import Habit
from wearwhy.errors import InputError
from wearwhy.language.occasions import read_occasion
from wearwhy.language.requests import check_length
from wearwhy.language.text import fold
from wearwhy.language.themes import read_themes
from wearwhy.language.times import WEEKDAYS, hours_of, read_when

_SHORT = [name[:3] for name in WEEKDAYS]
_DAY = r"(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|days?|sdays?|nesdays?|rsdays?|urdays?)?\b"
_GROUPS = {r"weekdays?|workdays?": range(5), r"weekends?": range(5, 7), r"every ?day|daily": range(7)}
_TIMING = re.compile(
    rf"\b(?:{_DAY}|{'|'.join(_GROUPS)}|at|from|to|on|every|and|[\d:.]+(?: ?[ap]m)?)\b|[,–-]", re.IGNORECASE
)
_ANY_MIDNIGHT = datetime.combine(date(2001, 1, 1), time())


def read_routine(text: str) -> tuple[Habit, ...]:
    check_length(text)
    return tuple(_habit(line.strip()) for line in re.split(r"[\n;]", text) if line.strip())


def _habit(line: str) -> Habit:
    plain = fold(line)
    weekdays = _weekdays(plain)
    title = re.split(r":(?!\d\d)", line)[-1].strip()
    code, themes = read_themes(title, read_occasion(title))
    if re.search(r"\b(?:every (?:other|second|2)|alternate|fortnightly|biweekly|monthly)\b", plain):
        raise InputError(f"The routine is the same every week, so put “{line[:60]}” in a calendar instead.")
    if title == line:
        title = " ".join(_TIMING.sub(" ", line).split()).strip(" ,-–") or line
    if not weekdays or not code:
        missing = "occasion, such as work or gym" if weekdays else "days"
        raise InputError(
            f"The routine line “{line[:60]}” names no {missing}; write it like “weekdays 9–5: work”."
        )
    timing = re.sub(rf"\b(?:{_DAY}|{'|'.join(_GROUPS)}) (?=\d\d?\b(?! ?(?:-|to)))", "at ", plain)
    start, end = hours_of(read_when(timing, _ANY_MIDNIGHT.date())._replace(day=None), code, _ANY_MIDNIGHT)
    return Habit(weekdays, start.time(), end.time(), title, code, themes)


def _weekdays(text: str) -> frozenset[int]:
    days = {day for words, group in _GROUPS.items() if re.search(rf"\b(?:{words})\b", text) for day in group}
    for first, last in re.findall(rf"\b{_DAY}(?: ?(?:-|to|through|thru) ?{_DAY})?", text):
        start = _SHORT.index(first)
        days |= {(start + step) % 7 for step in range((_SHORT.index(last or first) - start) % 7 + 1)}
    return frozenset(days)
