"""A person's days: the events of their calendars, and the occasions that follow with the routine."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from pathlib import Path

from wearwhy.importing.files import read_file
from wearwhy.importing.ics import Calendar
from wearwhy.importing.samples import sample_events, sample_routine
from wearwhy.lazy import cached_property
from wearwhy.person.account import Person
from wearwhy.person.calendars import parsed
from wearwhy.reading.event_titles import classified
from wearwhy.reading.routines import read_routine
from wearwhy.stylist.schedule import Event, Habit, occasions_on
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
        self._person, self._now, self._sample, self._warnings, self._file = (
            person,
            now,
            sample,
            warnings,
            file,
        )

    @cached_property
    def calendars(self) -> list[Calendar]:
        if self._file is not None:
            return [parsed(read_file(self._file, "calendar"))]
        return self._person.calendars.opened(self._warnings)

    @cached_property
    def _sample_week(self) -> str | None:
        return None if self.calendars else self._sample()

    @cached_property
    def routine_text(self) -> str:
        own = self._person.calendars.routine
        return (
            sample_routine(name)
            if own is None and self._file is None and (name := self._sample())
            else own or ""
        )

    @cached_property
    def _habits(self) -> tuple[Habit, ...]:
        return read_routine(self.routine_text)

    @cached_property
    def _corrections(self) -> dict[str, str]:
        return self._person.calendars.corrections

    def events(self, day: date) -> list[Event]:
        events = [
            event for calendar in self.calendars for event in calendar.events_on(day, self._now.tzinfo or UTC)
        ]
        self._warnings += [note for c in self.calendars for note in c.notes if note not in self._warnings]
        if self._sample_week:
            events = [
                event for event in sample_events(self._sample_week, self._now) if event.start.date() == day
            ]
        # The same invitation often sits in two calendars.
        distinct = {(event.start, event.title): event for event in events}
        return [classified(distinct[key], self._corrections) for key in sorted(distinct)]

    def occasions(self, day: date) -> list[Occasion]:
        return occasions_on(day, self._now.tzinfo, self.events(day), self._habits)
