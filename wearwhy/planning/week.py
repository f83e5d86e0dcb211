"""The week ahead. Earlier days count as worn for later ones, so it rotates."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from wearwhy.brief import Brief, Sources
from wearwhy.clothes.garment import BASE
from wearwhy.errors import InputError
from wearwhy.person.account import Person
from wearwhy.planning.days import DayLook, as_if_worn, looks_on, plan_day
from wearwhy.store.exports import week_ics
from wearwhy.stylist.looks import Entry, Look, Verb
from wearwhy.wording import listed

MAX_DAYS = 31
LOOKS = TypeAdapter(list[Look])
_PINS = "week as shown"


class WeekDay(NamedTuple):
    date: date
    looks: list[DayLook]
    kept: bool


def plan_week(brief: Brief, sources: Sources, days: int = 7, pins: Sequence[Look] = ()) -> list[WeekDay]:
    if not 1 <= days <= MAX_DAYS:
        raise InputError(f"A week can be planned for 1 to {MAX_DAYS} days, not {days}.")
    dates, week = [sources.now.date() + timedelta(ahead) for ahead in range(days)], []
    kept = [entry.look for day in dates for entry in sources.diary(day) if entry.verb is Verb.KEPT]
    settled = [*kept, *pins]
    for day in dates:
        worn = defaultdict(list)
        for piece_id, other in {(piece_id, look.day) for look in settled for piece_id in look.pieces}:
            worn[piece_id].append(other)
        wishes = replace(brief.wishes, seen=_turned_down(sources.diary(day)))
        looks = plan_day(
            looks_on(day, sources, with_past=True),
            brief.wishing(wishes),
            as_if_worn(sources, worn, day),
            pins,
        )
        settled = [*(look for look in settled if look.day != day), *(look.planned.look for look in looks)]
        week.append(
            WeekDay(day, looks, any(one.is_for(look.planned.look.occasion) for one in kept for look in looks))
        )
    return week


def _turned_down(entries: Sequence[Entry]) -> frozenset[str]:
    """The pieces of the day's re-planned looks. Once every piece has had its turn, they all get another."""
    seen = frozenset[str]()
    for entry in entries:
        if entry.verb is Verb.TURNED_DOWN and not entry.blamed:
            pieces = frozenset(entry.look.pieces)
            seen = pieces if pieces <= seen else seen | pieces
    return seen


def keep_day(person: Person, shown: list[Look], day: date) -> None:
    """`shown` is the week on the screen. The other days are pinned as they stand, so that none moves."""
    with person.owner.change():
        for look in (look for look in shown if look.day == day):
            person.wardrobe.record(Entry(Verb.KEPT, look))
        save_pins(person, shown)


def let_go_of_day(person: Person, shown: list[Look], day: date) -> None:
    """Only of the looks on the screen: another device may have kept more since."""
    with person.owner.change():
        kept = [entry for entry in person.wardrobe.diary.on(day) if entry.verb is Verb.KEPT]
        person.wardrobe.take_back(e.id for e in kept if any(look.is_for(e.look.occasion) for look in shown))
        save_pins(person, shown)


def replan_day(person: Person, shown: list[Look], day: date) -> None:
    with person.owner.change():
        for entry in (Entry(Verb.TURNED_DOWN, look) for look in shown if look.day == day):
            person.wardrobe.take_back([entry.id])  # If it was turned down before, it is now the latest.
            person.wardrobe.record(entry)
        save_pins(person, [look for look in shown if look.day != day])


def load_pins(person: Person) -> list[Look]:
    with suppress(ValidationError):
        return [look for look in LOOKS.validate_python(person.owner.read(_PINS)) if look.day >= person.today]
    return []


def save_pins(person: Person, looks: list[Look]) -> None:
    person.owner.write(_PINS, LOOKS.dump_python(looks, mode="json") or None)


def as_calendar(week: list[WeekDay], sources: Sources) -> bytes:
    def entry(day: WeekDay) -> tuple[date, str, str]:
        looks = [look.planned.checked() for look in day.looks]
        mains = listed(piece.name for piece in looks[0].outfit.pieces if piece.slot in BASE)
        lines = (
            f"{look.situation.occasion.title}: {listed(p.name for p in look.outfit.pieces)}" for look in looks
        )
        return day.date, f"To wear: {mains}", "\n".join(lines)

    return week_ics(map(entry, week), sources.now)
