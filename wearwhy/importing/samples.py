"""The sample closets, each with a profile, a routine and a week, all relative to today."""

from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Any

from wearwhy.clothes.items import Item
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import read_file
from wearwhy.resources import DATA, read_toml
from wearwhy.stylist.schedule import Event

_PEOPLE = read_toml("samples/people.toml")
SAMPLES = tuple(_PEOPLE)


@lru_cache(maxsize=8)
def sample_items(name: str, today: date) -> tuple[Item, ...]:
    return tuple(read_closet(read_file(DATA / "samples" / f"{name}.csv", "sample"), today).items)


def sample_profile(name: str) -> dict[str, Any]:
    return dict(_PEOPLE[name]["profile"])


def sample_routine(name: str) -> str:
    return str(_PEOPLE[name]["routine"])


def sample_events(name: str, now: datetime) -> list[Event]:
    events = []
    for days, hour, hours, title in _PEOPLE[name]["events"]:
        start = datetime.combine(now.date() + timedelta(days), time(hour), now.tzinfo)
        events.append(Event(title, start, start + timedelta(hours=hours), series=f"sample {title}"))
    return events
