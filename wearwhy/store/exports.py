"""Files for other programs: the closet as CSV, and the week as a calendar."""

import csv
import io
from collections.abc import Iterable
from dataclasses import astuple, fields
from datetime import date, datetime, timedelta

from wearwhy.clothes.items import Item
from wearwhy.importing.grids import guarded


def closet_csv(items: Iterable[Item]) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(field.name for field in fields(Item))
    writer.writerows(map(_cell, astuple(item)) for item in items)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> str:
    text = "" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)
    return guarded(text)


def week_ics(days: Iterable[tuple[date, str, str]], now: datetime) -> bytes:
    """An all-day note for each day, title and description."""
    import icalendar

    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Wearwhy//EN")
    calendar.add("version", "2.0")
    for day, title, description in days:
        event = icalendar.Event()
        event.add("uid", f"{day}@wearwhy")
        event.add("dtstamp", now)
        event.add("dtstart", day)
        event.add("dtend", day + timedelta(1))
        event.add("summary", title)
        event.add("description", description)
        event.add("transp", "TRANSPARENT")
        calendar.add_component(event)
    return bytes(calendar.to_ical())
