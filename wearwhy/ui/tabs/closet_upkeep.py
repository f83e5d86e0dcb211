"""Everyday upkeep: editing several pieces at once, wears between washes, and the wear log."""

from collections.abc import Callable
from datetime import date
from typing import Any

import gradio as gr

from wearwhy.closet.editing import edited
from wearwhy.clothes.garment import Piece, Status
from wearwhy.errors import InputError
from wearwhy.importing.statuses import stated_status
from wearwhy.person.account import Person
from wearwhy.store.washing import read_wears
from wearwhy.stylist.looks import Entry
from wearwhy.ui.controls import Updates, button, display, field, fold, picker, row, text_in
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import block
from wearwhy.ui.tabs.closet_editor import LABELS, STATUSES, day_in
from wearwhy.ui.undoing import in_place_of
from wearwhy.wording import counted, listed

_MOST_LISTED = 1000
_ALL = "*"
_FIELDS = {"status": "Status"} | {name: label for name, label in LABELS.items() if name != "name"}


class Upkeep:
    def __init__(self) -> None:
        with fold("Edit several"):
            self.pieces = picker("Pieces", multiselect=True, info="From those that the search above finds.")
            with row():
                self.field = gr.Dropdown(
                    [(label, name) for name, label in _FIELDS.items()], label="Set their"
                )
                self.value, self.apply = field("To", "lent, winter, wool…"), button("Change them")
        with fold("Wears between washes"), row():
            self.counts = gr.Checkbox(label="Put pieces in the wash as I wear them")
            self.wears = field(
                "My own numbers", "jeans 10, shirts 2", info="Otherwise tops 1, trousers 3, knits 5, jeans 8."
            )
            self.save = button("Save washing")
        with fold("Wear log"):
            self.log = display()
            with row():
                self.entry, self.moved_to = (
                    picker("Look", scale=3),
                    field("It was really on", "2026-03-09, or yesterday"),
                )
                self.move, self.unlog = button("Move"), button("Take back")
        self.outputs = [self.pieces, self.log, self.entry]

    def connect(
        self,
        gate: Gate,
        tab: gr.Tab,
        found: Callable[..., list[Piece]],
        draw: Callable[..., Updates],
        outputs: list[Any],
        view: list[Any],
    ) -> None:
        def edit(person: Person, chosen: object, name: object, value: object, *shown: object) -> Updates:
            ids = list(map(text_in, chosen)) if isinstance(chosen, list) else []
            ids = [piece.id for piece in found(person, *shown[:-1])] if _ALL in ids else ids
            done = _edit(person, ids, text_in(name), text_in(value))
            drawn = draw(person, *shown)
            return drawn | {self.pieces: drawn[self.pieces] | {"value": []}} | gate.tell(done)

        def wash(person: Person, counts: object, wears: object, *shown: object) -> Updates:
            person.wardrobe.count_wears(read_wears(text_in(wears)) if counts is True else None)
            done = "Wears count from today." if counts is True else "Pieces go in the wash only when you say."
            return draw(person, *shown) | gate.tell(done)

        def relog(person: Person, moving: int, entry_id: object, day: object, *shown: object) -> Updates:
            done = _relog(person, entry_id, (day or "") if moving else None)
            drawn = draw(person, *shown)
            return drawn | {self.entry: drawn[self.entry] | {"value": None}} | gate.tell(done)

        gate.listen(
            "edit_several", [self.apply.click], edit, outputs, [self.pieces, self.field, self.value, *view]
        )
        gate.listen("washing", [self.save.click], wash, outputs, [self.counts, self.wears, *view])
        gate.listen("show_washing", [tab.select], self._washing, [self.counts, self.wears], redraw=True)
        gate.listen(
            "log", [], relog, outputs, [self.entry, self.moved_to, *view], among=[self.unlog, self.move]
        )

    def _washing(self, person: Person) -> Updates:
        washing = person.wardrobe.washing
        own = ", ".join(f"{kind} {wears}" for kind, wears in washing.wears.items()) if washing else ""
        return {self.counts: True, self.wears: own} if washing else {}

    def draw(self, person: Person, found: list[Piece]) -> Updates:
        log, choices = _log(person), [(piece.name, piece.id) for piece in found[:_MOST_LISTED]]
        return {
            self.pieces: gr.update(choices=[(f"All {len(found):,} found", _ALL), *choices]),
            self.log: block("wear_log", [label for label, _ in log]),
            self.entry: gr.update(choices=log),
        }


def _edit(person: Person, ids: list[str], name: str, value: str) -> str:
    if not ids or name not in _FIELDS:
        raise InputError("Choose the pieces, and what to set.")
    wardrobe, pieces = person.wardrobe, counted(len(ids), "piece")
    what = f"changing the {_FIELDS[name].lower()} of {pieces}"
    with wardrobe.changing() as stored, wardrobe.losses.editing(stored, what):
        if name != "status":
            stored.update(edited(item, {name: value}) for item in wardrobe.find(ids))
            return f"Changed {pieces}."
        if not (status := stated_status(value)):
            raise InputError(f"A status is one of: {listed(map(str.lower, STATUSES.values()), 'or')}.")
        wardrobe.set_status(ids, Status(status))
        return f"{STATUSES[status]}: {pieces}."


def _relog(person: Person, entry_id: object, moved_to: object | None) -> str:
    wardrobe = person.wardrobe
    entry = next((entry for entry in wardrobe.diary.worn() if entry.id == entry_id), None)
    if entry is None:
        raise InputError("Choose a look from the list.")
    was = _dated(entry.look.day, person)
    if moved_to is None:
        with wardrobe.undoably(f"taking back the look of {was}"):
            wardrobe.take_back([entry.id])
        return f"Took back the look of {was}."
    day = day_in(moved_to, person)
    with wardrobe.undoably(f"moving the look of {was}"):
        wardrobe.take_back([entry.id])
        replaced = wardrobe.record(Entry(entry.verb, entry.look.moved_to(day)))
    return f"Moved to {_dated(day, person)}{in_place_of(replaced)}."


def _dated(day: date, person: Person) -> str:
    return f"{day:%A} {day.day} {day:%B}" + f" {day.year}" * (day.year != person.today.year)


def _log(person: Person) -> list[tuple[str, str]]:
    names = {piece.id: piece.name for piece in person.wardrobe.closet().pieces}

    def label(entry: Entry) -> str:
        day, occasion = entry.look.day, entry.look.occasion
        when = f"{_dated(day, person)}{f', for {occasion.code.label}' if occasion else ''}"
        return f"{when}: {listed(names[piece] for piece in entry.look.pieces)}"

    return [(label(entry), entry.id) for entry in reversed(person.wardrobe.diary.worn())]
