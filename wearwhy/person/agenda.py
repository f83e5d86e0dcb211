"""A person's days: the events of their calendars, and the occasions that follow with the routine."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import cache
from pathlib import Path

from wearwhy.importing.files import read_file
from wearwhy.importing.ics import Calendar
from wearwhy.importing.samples import sample_events, sample_routine
from wearwhy.person.account import Person
from wearwhy.person.calendars import parsed
from wearwhy.reading.event_titles import classified
from wearwhy.reading.routines import read_routine
from wearwhy.stylist.schedule import Event, occasions_on
from wearwhy.stylist.situation import Occasion


class Schedule:
    """A sample's events and routine apply only with its closet, each until the person has their own.

    A calendar named for one call replaces both.
    """

    def __init__(
        self,
        person: Person,
        now: datetime,
        sample: Callable[[], str | None],
        warnings: list[str],
        file: str | Path | None = None,
    ) -> None:
        self._person, self._now, self._sample = person, now, sample
        self._warnings, self._file = warnings, file
        # On Python 3.11 a cached_property would make every visitor wait for one person's calendars.
        self._calendars = cache(lambda: _calendars_of(person, file, warnings))
        self._habits = cache(lambda: read_routine(self.routine_text))

    @property
    def routine_text(self) -> str:
        own = self._person.calendars.routine
        return (
            sample_routine(name)
            if own is None and self._file is None and (name := self._sample())
            else own or ""
        )

    def events(self, day: date) -> list[Event]:
        calendars, corrections = self._calendars(), self._person.calendars.corrections
        events = [
            event for calendar in calendars for event in calendar.events_on(day, self._now.tzinfo or UTC)
        ]
        self._warnings += [note for c in calendars for note in c.notes if note not in self._warnings]
        if not calendars and (sample := self._sample()):
            events = [event for event in sample_events(sample, self._now) if event.start.date() == day]
        # The same invitation often sits in two calendars.
        distinct = {(event.start, event.title): event for event in events}
        return [classified(distinct[key], corrections) for key in sorted(distinct)]

    def occasions(self, day: date) -> list[Occasion]:
        return occasions_on(day, self._now.tzinfo, self.events(day), self._habits())


def _calendars_of(person: Person, file: str | Path | None, warnings: list[str]) -> list[Calendar]:
    return person.calendars.opened(warnings) if file is None else [parsed(read_file(file, "calendar"))]
