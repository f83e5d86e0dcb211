"""The week ahead. Earlier days count as worn for later ones, so it rotates."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from wearwhy.account.person import Person
from wearwhy.core.garment import BASE
from wearwhy.errors import InputError
from wearwhy.planning.days import DayLook, as_if_worn, plan_day
from wearwhy.planning.swaps import ids_in
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.storage.exports import week_ics
from wearwhy.words import listed

MAX_DAYS = 31
_DOCUMENT = "week"


@dataclass(frozen=True)
class Pin:
    looks: list[list[str]] = field(default_factory=list)
    seen: frozenset[str] = frozenset()  # main pieces already turned down for the day
    kept: bool = False  # by the user, and not just while another day was re-planned


class Day(NamedTuple):
    date: date
    looks: list[DayLook]
    kept: bool


Pins = dict[date, Pin]
_FORMAT = TypeAdapter(Pins)


def plan_week(brief: Brief, sources: Sources, days: int = 7, pins: Pins | None = None) -> list[Day]:
    if not 1 <= days <= MAX_DAYS:
        raise InputError(f"A week can be planned for 1 to {MAX_DAYS} days, not {days}.")
    pins, week = pins or {}, []
    settled = {day: [piece_id for look in pin.looks for piece_id in look] for day, pin in pins.items()}
    for day in (sources.now.date() + timedelta(ahead) for ahead in range(days)):
        worn = defaultdict(list)
        for other, ids in settled.items():
            for piece_id in set(ids):
                worn[piece_id].append(other)
        pin = pins.get(day, Pin())
        wishes = replace(brief.wishes, seen=pin.seen)
        looks = plan_day(day, replace(brief, wishes=wishes), as_if_worn(sources, worn, day), pin.looks)
        if error := looks[0].plan["error"]:
            raise InputError(error)
        settled[day] = [piece_id for look in looks for piece_id in ids_in(look.plan)]
        as_kept = [set(ids_in(look.plan)) for look in looks] == [
            set(look) for look in pin.looks[-len(looks) :]
        ]
        week.append(Day(day, looks, pin.kept and as_kept))
    return week


def _pinned(day: Day, pins: Pins) -> Pin:
    return replace(pins.get(day.date, Pin()), looks=[ids_in(look.plan) for look in day.looks])


def keep_day(week: list[Day], pins: Pins, chosen: date) -> Pins:
    """Keeps a day, or lets it go if it was kept."""
    return pins | {
        day.date: replace(_pinned(day, pins), kept=not day.kept) for day in week if day.date == chosen
    }


def replan_day(week: list[Day], pins: Pins, chosen: date) -> Pins:
    """Every other day is pinned as it stands, so that only this one moves."""
    new = {day.date: _pinned(day, pins) for day in week}
    for day in (day for day in week if day.date == chosen):
        mains = frozenset(p["id"] for look in day.looks for p in look.plan["outfit"] if p["slot"] in BASE)
        seen = new[chosen].seen
        new[chosen] = Pin(seen=mains if mains <= seen else seen | mains)
    return new


def load_pins(person: Person) -> Pins:
    """What was logged as worn today is today's look. A pin from another closet is dropped."""
    pins: Pins = {}
    with suppress(ValidationError):
        pins = _FORMAT.validate_python(person.owner.read(_DOCUMENT))
    owned = {piece.id for piece in person.wardrobe.closet().pieces}
    pins = {
        day: pin
        for day, pin in pins.items()
        if day >= person.today and all(owned & set(look) for look in pin.looks)
    }
    worn = [piece_id for piece_id, _ in person.wardrobe.showing.wears(since=person.today)]
    return ({person.today: Pin([worn])} if worn else {}) | pins


def save_pins(person: Person, pins: Pins) -> None:
    person.owner.write(_DOCUMENT, _FORMAT.dump_python(pins, mode="json") or None)


def as_calendar(week: list[Day], sources: Sources) -> bytes:
    def entry(day: Day) -> tuple[date, str, str]:
        plans = [look.plan for look in day.looks]
        names = [listed(piece["name"] for piece in plan["outfit"]) for plan in plans]
        titles = [plan["occasion"]["title"] for plan in plans if plan["occasion"]]
        mains = listed(piece["name"] for piece in plans[0]["outfit"] if piece["slot"] in BASE)
        return (
            day.date,
            f"To wear: {mains}",
            "\n".join(f"{title}: {worn}" for title, worn in zip(titles, names, strict=True)),
        )

    return week_ics(map(entry, week), sources.now)
