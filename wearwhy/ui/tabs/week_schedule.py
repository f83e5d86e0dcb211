"""What lies behind the week: calendars, corrections to their events, and the routine."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

import gradio as gr

from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.importing.ics import Calendar
from wearwhy.person.account import Person
from wearwhy.person.agenda import Schedule
from wearwhy.person.calendars import MAX_CALENDARS
from wearwhy.planning.week import save_pins
from wearwhy.reading.event_titles import REMINDER
from wearwhy.reading.routines import read_routine
from wearwhy.reading.times import WEEKDAYS
from wearwhy.stylist.schedule import Event, Habit
from wearwhy.stylist.thresholds import DRESS_CODES
from wearwhy.ui.controls import (
    Updates,
    button,
    card,
    display,
    field,
    fold,
    heading,
    hidden,
    picker,
    row,
    text_in,
)
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import block, part
from wearwhy.ui.shelf import Shelf, ShelfRow
from wearwhy.ui.transfers import on_file
from wearwhy.wording import capital, clock_time, counted, listed

_NO_CALENDAR = (
    "None of your own yet. Upload an .ics file, or Google’s ZIP of them. Only titles and times are kept."
)


class ScheduleForms:
    def __init__(
        self,
        gate: Gate,
        tab: gr.Tab,
        upload: gr.Button,
        draw_week: Callable[[Person], Updates],
        week: list[Any],
    ) -> None:
        self.gate, self._draw_week, self.stored_routine = gate, draw_week, hidden()
        with gr.Row():
            with card(min_width=320):
                heading("Calendars")
                self.calendars = Shelf("calendars", MAX_CALENDARS, ["Remove"])
                with row(visible=not gate.demo):
                    self.address = field(
                        "Or subscribe to an address", "https://… or webcal://…", type="password"
                    )
                    subscribe = button("Subscribe")
                with fold("Correct an event’s occasion"), row():
                    codes = [(capital(code.label), code.id) for code in DRESS_CODES.values()]
                    self.event = picker("Event")
                    code = picker(
                        "It is", [("As its title reads", "title"), *codes, ("Only a reminder", REMINDER)]
                    )
                    correct = button("Correct every repeat")
            with card(min_width=320):
                heading("Weekly routine")
                self.routine = field(
                    "One habit a line", "weekdays 9–5: work\nTue, Thu 7am: gym", lines=3, max_lines=12
                )
                with row():
                    save = button("Save routine")
                self.habits = display()
        outputs = [
            *week,
            *self.calendars.outputs,
            self.event,
            self.address,
            self.routine,
            self.habits,
            self.stored_routine,
        ]
        gate.listen("week", [tab.select], self._arrive, outputs, [self.stored_routine])
        gate.listen(
            "subscribe", [subscribe.click, self.address.submit], self._subscribe, outputs, [self.address]
        )
        gate.listen("correct", [correct.click], self._correct, outputs, [self.event, code])
        gate.listen("routine", [save.click], self._save_routine, outputs, [self.routine])
        self.calendars.listen(gate, self._remove, outputs)
        on_file(gate, upload, self._upload, outputs, accept=".ics,.zip,text/calendar")

    def _arrive(self, person: Person, stored_routine: object) -> Updates:
        """What is being typed stays, unless the stored routine has changed."""
        routine = _schedule(person).routine_text
        return self._draw(person) | (
            {} if routine == stored_routine else {self.routine: routine, self.stored_routine: routine}
        )

    def _upload(self, person: Person, file: File) -> Updates:
        before, calendar = person.calendars.listed(), person.calendars.upload(file)
        after = person.calendars.listed()
        gone = listed(entry.name for entry in before if entry not in after)
        said = "added" if len(after) > len(before) else f"replaced {gone or 'its earlier export'}"
        return self._added(person, calendar, said)

    def _subscribe(self, person: Person, address: object) -> Updates:
        return self._added(person, person.calendars.subscribe(text_in(address))) | {self.address: ""}

    def _added(self, person: Person, calendar: Calendar, said: str = "added") -> Updates:
        save_pins(person, [])
        return self._draw(person) | self.gate.tell(
            f"Calendar {said}, with {counted(len(calendar), 'event')}."
        )

    def _remove(self, person: Person, _which: int, key: str) -> Updates:
        person.calendars.remove(key)
        return self._draw(person)

    def _correct(self, person: Person, series: object, code: object) -> Updates:
        if series not in list(_events(person)) or code not in ("title", REMINDER, *DRESS_CODES):
            raise InputError("Choose an event, and what it is, from the lists.")
        person.calendars.correct(str(series), str(code))
        return self._draw(person) | self.gate.tell("Corrected, for every repeat.")

    def _save_routine(self, person: Person, text: str | None) -> Updates:
        person.calendars.set_routine(text or "")
        save_pins(person, [])
        return self._arrive(person, None) | self.gate.tell("Routine saved.")

    def _draw(self, person: Person) -> Updates:
        rows = [
            ShelfRow(part("line", entry.name), entry.name, entry.key) for entry in person.calendars.listed()
        ]
        habits = read_routine(_schedule(person).routine_text)
        events = [(_described(event), series) for series, event in _events(person).items()]
        return (
            self._draw_week(person)
            | self.calendars.show(rows, "" if rows else part("muted", _NO_CALENDAR))
            | {
                self.event: gr.update(choices=events),
                self.habits: block("habits", list(map(_as_read, habits))),
            }
        )


def _schedule(person: Person) -> Schedule:
    return Schedule(person, person.now, lambda: person.wardrobe.sample, [])


def _events(person: Person) -> dict[str, Event]:
    """The first of each series this week."""
    schedule, firsts = _schedule(person), dict[str, Event]()
    for event in (event for ahead in range(7) for event in schedule.events(person.today + timedelta(ahead))):
        firsts.setdefault(event.series, event)
    return firsts


def _described(event: Event) -> str:
    reading = "a reminder" if event.reminder else event.code.label if event.code else "no occasion"
    return f"{event.title}, {event.start:%A}: {reading}"


def _as_read(habit: Habit) -> str:
    days = listed(WEEKDAYS[day][:3].title() for day in sorted(habit.weekdays))
    weeks = f", every other week from {since.day} {since:%B}" if (since := habit.fortnightly_from) else ""
    doubt = f" (a guess, as “{habit.title}” names no occasion)" * habit.guessed
    return f"{days}{weeks}, {clock_time(habit.start)} to {clock_time(habit.end)}: {habit.code.label}{doubt}"
