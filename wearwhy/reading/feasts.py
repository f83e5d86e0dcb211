"""Days that people name without a date."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import TH, relativedelta

_Finder = Callable[[int], date]
# Each is one day.
_DAYS: dict[str, _Finder] = {
    "good friday": lambda year: easter(year) - timedelta(2),
    "easter monday": lambda year: easter(year) + timedelta(1),
    "easter (?:sun)?day": easter,
    "(?:christmas|xmas) eve": lambda year: date(year, 12, 24),
    "(?:christmas|xmas) day": lambda year: date(year, 12, 25),
    "boxing day": lambda year: date(year, 12, 26),
    "new year'?s eve|nye(?! (?:dinner|party|in))": lambda year: date(year, 12, 31),
    "new year'?s day": lambda year: date(year, 1, 1),
    "valentine'?s(?: day)?(?! weekend)": lambda year: date(year, 2, 14),
}
# Each is a few days, and this is when people set off for it.
_SEASONS: dict[str, _Finder] = {
    "christmas(?! market| party| shop)|xmas": lambda year: date(year, 12, 23),
    "new year'?s?|nye": lambda year: date(year, 12, 30),
    "easter": lambda year: easter(year) - timedelta(2),
    "hallowe'?en": lambda year: date(year, 10, 30),
    "valentine'?s": lambda year: date(year, 2, 12),
    "thanksgiving": lambda year: date(year, 11, 1) + relativedelta(weekday=TH(4)) - timedelta(1),
}


def _next(find: _Finder, today: date) -> date:
    return find(today.year + (find(today.year) < today))


def with_feasts_dated(text: str, today: date) -> str:
    for words, find in _DAYS.items():
        text = re.sub(rf"\b(?:{words})\b", f"{_next(find, today):%d %B}".lower(), text)
    return text


def names_a_season(text: str) -> bool:
    return any(re.search(rf"\b(?:{words})\b", text) for words in _SEASONS)


def season_in(text: str, today: date) -> date | None:
    found = (_next(find, today) for words, find in _SEASONS.items() if re.search(rf"\b(?:{words})\b", text))
    return next(found, None)
