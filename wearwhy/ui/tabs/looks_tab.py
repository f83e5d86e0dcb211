"""Looks: those that are saved, and the diary as a month's calendar."""

import calendar
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

import gradio as gr

from wearwhy.brief import Brief, everyday
from wearwhy.chat.acts import PutOn
from wearwhy.errors import InputError
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.planning.days import plan_day
from wearwhy.reading.saved_looks import MAX_LOOK_NAME
from wearwhy.reading.times import When, hours_of, read_when
from wearwhy.stylist.looks import Entry, Look, Verb
from wearwhy.stylist.situation import Occasion
from wearwhy.ui.controls import (
    Updates,
    button,
    card,
    display,
    field,
    hidden,
    labelled,
    number_in,
    row,
    text_in,
)
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block, part
from wearwhy.ui.shelf import Shelf, ShelfRow
from wearwhy.ui.tabs.looks_builder import Builder
from wearwhy.ui.tabs.today_tab import Today
from wearwhy.ui.undoing import UndoBar, in_place_of
from wearwhy.wording import day_name, listed

_PAGE = 12
_WEAR = 0


class Looks:
    def __init__(self, gate: Gate, tab: gr.Tab, today: Today) -> None:
        self.gate, self.today, self.first, self.opened, self.month = (
            gate,
            today,
            hidden("0"),
            hidden(),
            hidden(),
        )
        self.saved = Shelf("saved", _PAGE, ["Wear", "More"])
        with row():
            self.more = button("")
        with card(visible=False, elem_id="saved-look") as self.panel:
            self.title = display()
            with row():
                self.day, place = field("Put it on a day", "Friday, or 14 March"), button("Keep for that day")
                self.name, rename = field("Name"), button("Rename")
                remove = button("Unsave")
        self.undo, self.builder = UndoBar(), Builder(gate)
        with card():
            with row(elem_id="pager"):
                earlier, self.month_name, later = button("← Earlier"), display(), button("Later →")
            self.diary = display()
        shown: list[Any] = [
            *self.saved.outputs,
            self.more,
            self.first,
            self.month,
            self.month_name,
            self.diary,
            *self.undo.outputs,
        ]
        view, editing = [self.first, self.month], [*shown, self.panel, self.opened, self.title, self.name]
        self.builder.connect(tab, self._draw, shown, view)
        self.undo.connect(gate, "looks", self._draw, shown, view)
        gate.listen("looks", [tab.select], self._draw, shown, view, redraw=True)
        gate.listen("more_looks", [self.more.click], self._turn_page, shown, view)
        gate.listen("month", [], self._turn_month, shown, view, among=[earlier, later])
        self.saved.listen(gate, self._on_a_look, [*editing, *today.arrival])
        gate.listen(
            "place_look", [place.click, self.day.submit], self._place, editing, [self.opened, self.day, *view]
        )
        gate.listen(
            "rename_look", [], self._rename, editing, [self.opened, self.name, *view], among=[remove, rename]
        )

    def _on_a_look(self, person: Person, which: int, key: str) -> Updates:
        if which == _WEAR:
            return self.today.arrive_with(person, PutOn(key))
        name = _saved(person, key).name
        return {
            self.panel: gr.update(visible=True),
            self.opened: key,
            self.title: block("title", name),
            self.name: name,
        }

    def _place(self, person: Person, key: object, day: object, *view: object) -> Updates:
        look, when = _saved(person, key).look, read_when(text_in(day).lower(), person.today)
        if when.day is None or when.day < person.today:
            raise InputError("Give a day to come, such as “Friday” or “14 March”.")
        occasion = _occasion_on(person, look, when)
        with person.wardrobe.undoably("keeping a look over another") as replaced:
            person.wardrobe.record(Entry(Verb.KEPT, replace(look, day=when.day, occasion=occasion)))
        kept = f"Kept for {occasion.code.label}, {day_name(when.day, person.today)}{in_place_of(replaced)}."
        kept += _repairs(person, look, occasion)
        return self._draw(person, *view) | {self.panel: gr.update(visible=False)} | self.gate.tell(kept)

    def _rename(self, person: Person, renaming: int, key: object, name: object, *view: object) -> Updates:
        entry, name = _saved(person, key), text_in(name)[:MAX_LOOK_NAME]
        if renaming and not name:
            raise InputError("A saved look needs a name.")
        with person.wardrobe.undoably(f"{'renaming' if renaming else 'unsaving'} “{entry.name}”"):
            person.wardrobe.take_back([entry.id])
            if renaming:
                person.wardrobe.record(Entry(Verb.SAVED, entry.look, name=name))
        told = self.gate.tell(f"Renamed to “{name}”." if renaming else f"Unsaved “{entry.name}”.")
        return self._draw(person, *view) | {self.panel: gr.update(visible=False)} | told

    def _turn_page(self, person: Person, first: object, month: object) -> Updates:
        return self._draw(person, number_in(first) + _PAGE, month)

    def _turn_month(self, person: Person, forwards: int, first: object, month: object) -> Updates:
        return self._draw(person, first, max(1, _month_in(month, person) + (1 if forwards else -1)))

    def _draw(self, person: Person, first: object, month: object) -> Updates:
        wardrobe, months = person.wardrobe, _month_in(month, person)
        saved, by_id = wardrobe.diary.saved()[::-1], {piece.id: piece for piece in wardrobe.closet().pieces}
        start, opening = (
            number_in(first) * (number_in(first) < len(saved)),
            date(months // 12, months % 12 + 1, 1),
        )
        weeks = calendar.Calendar().monthdatescalendar(opening.year, opening.month)
        entries = wardrobe.diary.entries(opening, opening + timedelta(31))
        logged = [
            e for e in entries if e.verb is Verb.WORN or (e.verb is Verb.KEPT and e.look.day >= person.today)
        ]
        days: dict[date, list[list[Any]]] = {}
        for entry in logged:
            days.setdefault(entry.look.day, []).append([by_id[id] for id in entry.look.pieces])
        page = saved[start : start + _PAGE]
        picture = Pictures(
            wardrobe.showing, {by_id[id] for entry in (*page, *logged) for id in entry.look.pieces}
        )
        rows = [
            ShelfRow(part("saved_look", e.name, [by_id[id] for id in e.look.pieces], picture), e.name, e.id)
            for e in page
        ]
        return (
            self.saved.show(rows, part("saved_header", len(saved)))
            | self.undo.draw(person)
            | {
                self.first: str(start),
                self.more: labelled("More saved looks" * (len(saved) > _PAGE)),
                self.month: str(months),
                self.month_name: block("title", f"{opening:%B %Y}"),
                self.diary: block("month", weeks, opening.month, days, person.today, picture),
            }
        )


def _month_in(value: object, person: Person) -> int:
    """Counted from year 0."""
    months = number_in(value)
    return months if 1900 * 12 < months < 3000 * 12 else person.today.year * 12 + person.today.month - 1


def _saved(person: Person, key: object) -> Entry:
    if entry := next((entry for entry in person.wardrobe.diary.saved() if entry.id == key), None):
        return entry
    raise InputError("That look is no longer saved.")


def _repairs(person: Person, look: Look, occasion: Occasion) -> str:
    """How the look that Week will show differs from the one that was kept."""
    (planned,) = plan_day([occasion], Brief(), sources_for(person))
    shown = planned.planned.look.pieces
    went = [item.name for item in person.wardrobe.find([id for id in look.pieces if id not in shown])]
    came = [piece["name"] for piece in planned.plan["outfit"] if piece["id"] not in look.pieces]
    changes = [f"loses {listed(went)}"] * bool(went) + [f"gains {listed(came)}"] * bool(came)
    return f" For that day’s weather and wash, it {', and '.join(changes)}." * bool(changes)


def _occasion_on(person: Person, look: Look, when: When) -> Occasion:
    """That day's own occasion of the look's kind, else the look's occasion at its usual hours."""
    own, planned = look.occasion, sources_for(person).occasions(when.day or person.today)
    alike = [occasion for occasion in planned if own is None or occasion.code.kind == own.code.kind]
    if alike or own is None:
        return alike[0] if alike else everyday(when, person.now)
    start, end = hours_of(when, own.code, person.now)
    return replace(own, start=start, end=end, source="request")
