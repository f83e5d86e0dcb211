"""A trip in ordinary words, "4 days in Lisbon from Friday, two work days and a dinner", or as fields."""

import re
from datetime import date
from itertools import groupby
from typing import NamedTuple

from wearwhy.errors import InputError
from wearwhy.reading.occasions import tidy
from wearwhy.reading.requests import check_length
from wearwhy.reading.trip_activities import Activity, read_activities, unread_occasions
from wearwhy.reading.trip_dates import day_of, moments, read_dates, spelt_out, stays
from wearwhy.reading.trip_places import find_places
from wearwhy.stylist.thresholds import DressCode
from wearwhy.text import with_digits
from wearwhy.wording import counted, listed

_MOST_PLACES = 8


class Outing(NamedTuple):
    id: str
    label: str
    code: DressCode
    themes: tuple[str, ...]
    times: int
    day: date | None


class Trip(NamedTuple):
    said: str  # which may also name pieces, weather and luggage
    places: dict[date, str]  # where each day is spent
    activities: list[Outing]
    assumed: list[str]

    @property
    def days(self) -> list[date]:
        return list(self.places)

    @property
    def place(self) -> str:
        return listed(dict.fromkeys(filter(None, self.places.values())))

    @property
    def carry_on(self) -> bool:
        return bool(
            re.search(
                r"(?i)carry[ -]?on|(?:hand|cabin) (?:luggage|bag)|one bag|pack(?:ing)? light", self.said
            )
        )


class TripForm(NamedTuple):
    """What was understood, in words that a person can correct."""

    said: str = ""
    where: str = ""
    first: str = ""
    last: str = ""
    activities: str = ""


def _plain(text: str, today: date) -> tuple[str, list[str]]:
    return spelt_out(with_digits(tidy(" ".join(text.split()))), today)


def read_trip(text: str, today: date) -> Trip:
    check_length(text)
    rest = re.sub(r"(?<=[^\W\d]{4})(?=\d)", " ", text)
    places = find_places(rest)
    for place in sorted(places, key=lambda place: -place.start):
        rest = f"{rest[: place.start]}_{rest[place.end :]}"
    sentence, assumed = _plain(rest, today)
    activities = read_activities(sentence)
    dates = read_dates(sentence, today, [one.moment for one in activities if one.moment], len(places))
    lengths = [days for days, _ in stays(sentence)]
    assumed += [f"Nothing is packed for “{clause}”." for clause in unread_occasions(sentence)]
    return _trip(
        text, [place.name for place in places], lengths, dates.days, activities, assumed + dates.assumed
    )


def trip_in(form: TripForm, today: date) -> Trip:
    check_length(" ".join(form[1:]))
    first, last = (_plain(text, today)[0] for text in (form.first, form.last))
    if unread := [text for text in (first, last) if not moments(text)]:
        raise InputError(f"“{unread[0]}” is not a date; write it like 14 March.")
    dates = read_dates(f"{moments(first)[0].words} to {moments(last)[0].words}", today, [], 0)
    legs = [re.sub(r"\(.*", "", leg).strip() for leg in form.where.split(";") if leg.strip()]
    lengths = [int(days) for days in re.findall(r"\((\d\d?)", form.where)]
    clauses = [clause for clause in _plain(form.activities, today)[0].split(",") if clause.strip()]
    unread = [f"“{clause.strip()}” was not understood." for clause in clauses if not read_activities(clause)]
    return _trip(form.said, legs, lengths, dates.days, read_activities(",".join(["_", *clauses])), unread)


def form_of(trip: Trip) -> TripForm:
    legs = [(place, len(list(days))) for place, days in groupby(trip.places.values())]
    where = "; ".join(f"{place} ({counted(days, 'day')})" for place, days in legs) if legs[1:] else legs[0][0]
    outings = (
        f"{one.times} × {one.label}{f' on {_written(one.day)}' if one.day else ''}" for one in trip.activities
    )
    return TripForm(trip.said, where, _written(trip.days[0]), _written(trip.days[-1]), ", ".join(outings))


def _written(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b %Y}"


def _trip(
    said: str,
    places: list[str],
    lengths: list[int],
    days: list[date],
    activities: list[Activity],
    assumed: list[str],
) -> Trip:
    if len(places) > _MOST_PLACES:
        raise InputError(f"A trip can be packed for {_MOST_PLACES} places, not {len(places)}.")
    if len(places) > 1 and len(lengths) == len(places) and sum(lengths) <= len(days):
        legs = [place for place, length in zip(places, lengths, strict=True) for _ in range(length)]
        legs += places[-1:] * (len(days) - len(legs))
    else:
        legs = [places[at * len(places) // len(days)] if places else "" for at in range(len(days))]
        assumed += ["The days are shared evenly between the places."] * (len(places) > 1)
    assumed += ["No place was recognised, so this is for your own weather."] * (not places)
    outings = [_outing(activity, days, assumed) for activity in activities]
    return Trip(said, dict(zip(days, legs, strict=True)), outings, assumed)


def _outing(activity: Activity, days: list[date], assumed: list[str]) -> Outing:
    if activity.times and activity.times > len(days) + 2:
        raise InputError(
            f"“{activity.times} × {activity.label}” will not fit into a trip of {counted(len(days), 'day')}."
        )
    day = day_of(activity.moment, days[0]) if activity.moment else None
    if day and day not in days:
        assumed.append(f"The {activity.label} on {day:%A} {day.day} {day:%B} falls outside these dates.")
    usual = (
        sum(day.weekday() < 5 for day in days) if activity.share == 1 else round(activity.share * len(days))
    )
    times = min(len(days), activity.times or (1 if day and activity.share < 1 else max(1, usual)))
    return Outing(
        activity.id, activity.label, activity.code, activity.themes, times, day if day in days else None
    )
