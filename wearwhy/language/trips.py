"""A trip in ordinary words: "4 days in Lisbon from Friday, two work days and a dinner"."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from wearwhy.core.settings import DressCode
from wearwhy.errors import InputError
from wearwhy.language.occasions import read_occasion, tidy
from wearwhy.language.places import find_place
from wearwhy.language.requests import check_length
from wearwhy.language.text import with_digits
from wearwhy.language.times import MONTHS, read_day

MAX_TRIP_DAYS = 30
_LENGTH = re.compile(r"\b(\d{1,4}|an?)[ -](day|night|week|fortnight)s?\b(?! out\b| of (?!holiday|vacation))")
_NAMED_LENGTHS = {
    "long weekend": 3,
    "weekend": 2,
    "overnight": 2,
    "few days": 3,
    "couple of days": 2,
    "week": 7,
}
_DATE_RANGE = re.compile(
    r"\b(\d\d?)(?:st|nd|rd|th)? ?(?:-|to) ?(\d\d?)(?:st|nd|rd|th)? (?=(?:of )?[a-z]{3})(\w+(?: \w+)?)"
)


class Activity(NamedTuple):
    code: DressCode
    times: int
    day: date | None


class Trip(NamedTuple):
    place: str
    days: list[date]
    activities: list[Activity]


def read_trip(text: str, today: date) -> Trip:
    check_length(text)
    sentence = with_digits(tidy(text))
    # "March 20 to 22" is read as "20 to 22 March", and "a week from Friday" is a length and a start.
    sentence = re.sub(
        rf"\b({'|'.join(MONTHS)}) (\d\d?(?:\w\w)? ?(?:-|to) ?\d\d?(?:st|nd|rd|th)?)\b", r"\2 \1", sentence
    )
    sentence = re.sub(r"\bweeks? (?=from |on )", r"\g<0>, ", sentence)
    clauses = re.split(
        r"[,;:]|\b(?:and|with|plus|including|for (?=an? |\d)(?!\S+ (?:day|night|week)))", sentence
    )
    first, length = _dates(sentence, clauses, today)
    if not 1 <= length <= MAX_TRIP_DAYS:
        raise InputError(f"A trip can be packed for 1 to {MAX_TRIP_DAYS} days, not {length}.")
    days = [first + timedelta(ahead) for ahead in range(length)]
    activities = [
        activity for clause in clauses if (activity := _activity(clause, days, whole=clause is clauses[0]))
    ]
    place = find_place(text) or find_place(
        f"in {text}" if text[:1].isupper() and not _LENGTH.match(sentence) else ""
    )
    return Trip(place, days, activities)


def _dates(sentence: str, clauses: list[str], today: date) -> tuple[date, int]:
    if (span := _DATE_RANGE.search(sentence)) and (last := read_day(f"{span[2]} {span[3]}", today)):
        return last - timedelta(int(span[2]) - int(span[1])), int(span[2]) - int(span[1]) + 1
    before, *after = re.split(
        r" (?:to|until|till|through|back) (?=(?:on |the )?(?:\d|(?:mon|tues|wednes|thurs|fri|satur|sun)day))",
        sentence,
        maxsplit=1,
    )
    leaving = re.search(r"\b(?:from|leaving|starting|arriving)\b[^,]*", before)
    dated = (clause for clause in clauses if clause is clauses[0] or not read_occasion(clause).sure)
    first = read_day(leaving[0], today) if leaving else None
    first = first or next(
        filter(
            None,
            (
                read_day(clause.partition(f" to {after[0][:6]}")[0] if after else clause, today)
                for clause in dated
            ),
        ),
        today,
    )
    if after and (last := read_day("on " + after[0].partition(",")[0].removeprefix("on "), first)):
        return first, (last - first).days + 1
    if match := _LENGTH.search(re.sub(r"\bin (?:\d\d?|a) (?:day|week)s?\b", "", sentence)):
        count = int(match[1]) if match[1].isdigit() else 1
        return first, count * {"week": 7, "fortnight": 14}.get(match[2], 1) + (match[2] == "night")
    if length := next(
        (days for words, days in _NAMED_LENGTHS.items() if re.search(rf"(?<!next )\b{words}\b", sentence)),
        None,
    ):
        return first, length
    raise InputError(
        "Say how long the trip is, such as “4 days in Lisbon from Friday, two work days and a dinner”."
    )


def _activity(clause: str, days: list[date], whole: bool) -> Activity | None:
    """In the opening clause, work or hiking is the point of the whole trip."""
    reading = read_occasion(clause)
    code = reading.code
    if not code or not reading.sure or code.id == "casual":
        return None
    count = re.match(r"\s*(\d\d?)\b", clause)
    daily = re.search(r"\b(?:every|each|daily|nightly)\b", clause) or (
        whole and (code.kind == "work" or code.practical)
    )
    if daily:
        return Activity(code, len(days), None)
    several = (
        2 if re.search(r"\b(?:twice|couple|few|some)\b|(?:dinner|meeting|run|workout|hike)s\b", clause) else 1
    )
    if count and not whole and int(count[1]) > len(days):
        raise InputError(f"“{clause.strip()}” will not fit into a trip of {len(days)} days.")
    day = None if whole else read_day(clause, days[0])
    return Activity(code, int(count[1]) if count and not whole else several, day if day in days else None)
