"""Week: seven days of looks."""

from datetime import date

import gradio as gr

from wearwhy.brief import Brief
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.planning.week import (
    LOOKS,
    WeekDay,
    as_calendar,
    keep_day,
    let_go_of_day,
    load_pins,
    plan_week,
    replan_day,
    save_pins,
)
from wearwhy.ui.controls import Updates, button, decoded, display, hidden, row
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block, part
from wearwhy.ui.shelf import Shelf, ShelfRow
from wearwhy.ui.tabs.find_tab import Find
from wearwhy.ui.tabs.gap_panel import GapShelf
from wearwhy.ui.tabs.week_schedule import ScheduleForms
from wearwhy.ui.tabs.week_trip import TripCard
from wearwhy.ui.transfers import on_download
from wearwhy.ui.undoing import UndoBar, in_place_of

_KEEP, _REPLAN = range(2)


class Week:
    def __init__(self, gate: Gate, tab: gr.Tab) -> None:
        self.gate, self.shown = gate, hidden()
        with row():
            self.title = display()
            upload = button("Upload a calendar", elem_id="calendar-file")
            refresh, export = button("Refresh days not kept"), button("Export .ics")
        self.undo = UndoBar()
        self.days, self.gaps, self.credit = (
            Shelf("days", 7, ["Keep", "Re-plan"]),
            GapShelf("week-gaps"),
            display(),
        )
        outputs = [
            self.title,
            self.shown,
            self.credit,
            *self.days.outputs,
            *self.gaps.outputs,
            *self.undo.outputs,
        ]
        self.undo.connect(gate, "week", self._draw, outputs, [])
        ScheduleForms(gate, tab, upload, self._draw, outputs)
        self.trip = TripCard(gate, tab)
        self.days.listen(gate, self._on_a_day, outputs, [self.shown])
        gate.listen("refresh_week", [refresh.click], self._refresh, outputs)
        on_download(gate, "week_file", export, _as_file)

    def connect(self, gate: Gate, find: Find) -> None:
        for gaps in (self.gaps, self.trip.gaps):
            gaps.lead_to(gate, find)

    def _on_a_day(self, person: Person, which: int, key: str, shown: object) -> Updates:
        day, _, kept = key.partition(" ")
        looks = decoded(LOOKS, shown)
        chosen = [look for look in looks if str(look.day) == day]
        person.wardrobe.find([piece for look in chosen for piece in look.pieces])
        if not chosen or chosen[0].day < person.today:
            raise InputError("That day is over; open Week again.")
        on = date.fromisoformat(day)
        if which == _REPLAN:
            replan_day(person, looks, on)
            return self._draw(person)
        what = f"letting go of {on:%A}’s look" if kept else "keeping a look over another"
        with person.wardrobe.undoably(what) as removed:
            (let_go_of_day if kept else keep_day)(person, looks, on)
        said = f"{on:%A} is no longer kept." if kept else f"Kept for {on:%A}{in_place_of(removed)}."
        return self._draw(person) | (self.gate.tell(said) if removed else {})

    def _refresh(self, person: Person) -> Updates:
        save_pins(person, [])
        return self._draw(person)

    def _draw(self, person: Person) -> Updates:
        sources = sources_for(person)
        week = plan_week(Brief(), sources, pins=load_pins(person))
        looks = [look for day in week for look in day.looks]
        picture, sampled = Pictures.for_plans(person, (look.plan for look in looks)), person.wardrobe.sample
        days = self.days.show([_day(day, picture) for day in week], part("warnings", sources.warnings))
        return (
            days
            | self.undo.draw(person)
            | self.gaps.of(gap for look in looks for gap in look.plan["gaps"])
            | {
                self.title: block(
                    "title",
                    "The week ahead",
                    "sample events" if sampled and not person.calendars.listed() else "",
                ),
                self.shown: LOOKS.dump_json([look.planned.look for look in looks]).decode(),
                self.credit: block("credit", [look.plan for look in looks]),
            }
        )


def _day(day: WeekDay, picture: Pictures) -> ShelfRow:
    name, key = f"{day.date:%A}{' (kept)' * day.kept}", f"{day.date}{' kept' * day.kept}"
    return ShelfRow(
        part("day", day, picture), name, key, without=(_REPLAN,) * day.kept, pressed=(_KEEP,) * day.kept
    )


def _as_file(person: Person) -> File:
    sources = sources_for(person)
    return File("wearwhy-week.ics", as_calendar(plan_week(Brief(), sources, pins=load_pins(person)), sources))
