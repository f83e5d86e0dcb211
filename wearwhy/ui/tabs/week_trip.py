"""Packing: a trip as it was understood, and a list whose ticks are saved."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import gradio as gr
from pydantic import TypeAdapter

from wearwhy.brief import Brief
from wearwhy.errors import InputError
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.planning.packing import as_text, pack_for, things
from wearwhy.reading.trip_dates import EXAMPLE
from wearwhy.reading.trips import Trip, TripForm, form_of, read_trip, trip_in
from wearwhy.store.documents import SAVED_TRIP, TRIP, SavedTrip
from wearwhy.ui.controls import (
    Updates,
    button,
    card,
    decoded,
    display,
    field,
    fold,
    heading,
    hidden,
    row,
    text_in,
)
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block
from wearwhy.ui.tabs.gap_panel import GapShelf

_MOST_THINGS = 150
_KEYS = TypeAdapter(list[str])


class TripCard:
    def __init__(self, gate: Gate, tab: gr.Tab) -> None:
        self.keys, self.text, self.seen = hidden("[]"), hidden(), hidden("[]")
        with card(elem_id="trip"):
            heading("Pack for a trip")
            with row():
                said = field("Where, when and what for?", EXAMPLE)
                go = button("Pack", "primary")
            with gr.Column(visible=False) as self.result:
                with row():
                    labels = ("Where", "First day", "Last day", "What for")
                    self.fields = [said, *(field(label) for label in labels)]
                    correct = button("Correct")
                self.summary, self.gaps = display(), GapShelf("trip-gaps")
                # By place, all of which are choices from the start, so a tick is valid even after a restart.
                places = [("…", at) for at in range(_MOST_THINGS)]
                self.ticks = gr.CheckboxGroup(places, label="Packed", elem_id="packed")
                with row():
                    copy, forget = button("Copy as text", elem_id="copy-trip"), button("Forget this trip")
                with fold("Day by day"):
                    self.days = display()
        outputs = [
            *self.fields,
            self.result,
            self.summary,
            self.ticks,
            self.days,
            self.keys,
            self.text,
            self.seen,
        ]
        outputs += self.gaps.outputs
        gate.listen("trip", [tab.select], self._reopen, outputs, redraw=True)
        gate.listen("pack", [go.click, said.submit], self._read, outputs, [said], waiting="Packing…")
        correcting = [correct.click, *(box.submit for box in self.fields[1:])]
        gate.listen("correct_trip", correcting, self._correct, outputs, self.fields, waiting="Packing…")
        gate.listen(
            "tick",
            [self.ticks.input],
            self._tick,
            [self.seen],
            [self.keys, self.seen, self.ticks],
            redraw=True,
        )
        gate.listen("forget_trip", [forget.click], self._forget, outputs)
        copy.click(None, [self.text, self.ticks], js="(text, ticks) => window.wearwhy.copyList(text, ticks)")

    def _read(self, person: Person, said: object) -> Updates:
        return self._show(person, read_trip(text_in(said), person.today))

    def _correct(self, person: Person, *fields: object) -> Updates:
        return self._show(person, trip_in(TripForm(*map(text_in, fields)), person.today))

    def _reopen(self, person: Person) -> Updates:
        with suppress(InputError):
            if saved := _saved(person):
                trip = trip_in(saved.form, person.today)
                if trip.days[-1] >= person.today:
                    return self._show(person, trip._replace(assumed=saved.assumed))
        return {}

    def _forget(self, person: Person) -> Updates:
        person.owner.write(TRIP, None)
        return {self.result: gr.update(visible=False), self.fields[0]: ""}

    def _tick(self, person: Person, keys: object, seen: object, ticks: list[int] | None) -> Updates:
        """Only what this screen changed is saved, as another may have ticked more."""
        now = [key for at, key in enumerate(decoded(_KEYS, keys)) if at in (ticks or ())]
        before = set(decoded(_KEYS, seen))
        if saved := _saved(person):
            ticked = set(saved.ticked) - (before - set(now)) | (set(now) - before)
            _save(person, replace(saved, ticked=sorted(ticked)))
        return {self.seen: _KEYS.dump_json(now).decode()}

    def _show(self, person: Person, trip: Trip) -> dict[Any, Any]:
        packing, form, earlier = pack_for(trip, Brief(), sources_for(person)), form_of(trip), _saved(person)
        ticked = earlier.ticked if earlier and _overlaps(earlier, trip, person) else []
        _save(person, SavedTrip(form, ticked, trip.assumed))
        lines = things(packing)[:_MOST_THINGS]
        plans = [plan for day in packing["days"] for plan in day["plans"]]
        title = f"Packing for {trip.place or 'a trip'}, {form.first} to {form.last}"
        return (
            dict(zip(self.fields, form, strict=True))
            | self.gaps.of(packing["gaps"])
            | {
                self.result: gr.update(visible=True),
                self.summary: block("packing", packing, plans),
                self.ticks: gr.update(
                    choices=[(label, at) for at, (label, _) in enumerate(lines)],
                    value=[at for at, (_, key) in enumerate(lines) if key in ticked],
                ),
                self.keys: _KEYS.dump_json([key for _, key in lines]).decode(),
                self.seen: _KEYS.dump_json([key for _, key in lines if key in ticked]).decode(),
                self.text: "\n".join([title, *as_text(packing)]),
                self.days: block("trip_days", packing, Pictures.for_plans(person, plans)),
            }
        )


def _saved(person: Person) -> SavedTrip | None:
    stored = person.owner.read(TRIP)
    return SAVED_TRIP.validate_python(stored) if stored else None


def _overlaps(saved: SavedTrip, trip: Trip, person: Person) -> bool:
    """Whether it is that trip corrected, and not another."""
    before = trip_in(saved.form, person.today)
    return before.days[-1] >= person.today and (before.place == trip.place or before.days[0] in trip.days)


def _save(person: Person, trip: SavedTrip) -> None:
    if trip != _saved(person):
        person.owner.write_json(TRIP, SAVED_TRIP.dump_json(trip).decode())
