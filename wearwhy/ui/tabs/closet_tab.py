"""Closet: adding a piece, and the grid of them."""

import hashlib
import secrets
from typing import Any

import gradio as gr

from wearwhy.closet.editing import edited
from wearwhy.closet.transfer import export
from wearwhy.clothes.garment import Piece, Slot, Status
from wearwhy.clothes.items import Item, to_piece
from wearwhy.clothes.nouns import is_a
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.importing.samples import SAMPLES
from wearwhy.person.account import Person
from wearwhy.text import fold as folded
from wearwhy.ui.controls import (
    Updates,
    button,
    card,
    display,
    field,
    heading,
    hidden,
    labelled,
    number_in,
    reveal,
    row,
    text_in,
)
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block, part
from wearwhy.ui.shelf import Shelf, ShelfRow
from wearwhy.ui.tabs.closet_editor import STATUSES, Editor
from wearwhy.ui.tabs.closet_preview import Preview
from wearwhy.ui.tabs.closet_upkeep import Upkeep
from wearwhy.ui.transfers import on_download
from wearwhy.ui.undoing import UndoBar
from wearwhy.wording import capital, counted

PAGE_SIZE = 48
_ON_A_FREE_HOST = (
    "This demo’s server may forget your closet. This browser keeps a copy and brings it back, unless its "
    "data is cleared; Profile has a backup to download."
)
_VIEW = 4  # the search, two filters and the page


class ClosetTab:
    def __init__(self, gate: Gate, tab: gr.Tab) -> None:
        self.gate, self.page, self.form = gate, hidden("0"), hidden()
        preview = Preview(gate)
        with card():
            heading("Add your clothes")
            display(block("muted", _ON_A_FREE_HOST), visible=gate.demo)
            with row():
                self.name, add = field("Type a name", "navy merino roll neck"), button("Add", "primary")
            preview.lay_out_sources()
        preview.lay_out_table()
        self.editor, self.undo = Editor(gate), UndoBar()
        with row():
            self.title = display()
            self.sample, self.laundry, export_button = button(""), button(""), button("Export CSV")
        with row():
            search = field("Search", "blue, wool, boots…", scale=4)
            slots = [("All", ""), *((capital(slot.label), slot.value) for slot in Slot)]
            shows = [
                ("In use", ""),
                *((label, status.value) for status, label in STATUSES.items()),
                ("Not recognised", "unknown"),
            ]
            filters: list[Any] = [
                search,
                gr.Dropdown(slots, label="Kind", min_width=150),
                gr.Dropdown(shows, label="Show", min_width=150),
            ]
        self.grid = Shelf("grid", PAGE_SIZE, ["Edit"])
        with row(elem_id="pager"):
            self.back, self.place, self.next = button(""), display(), button("")
        self.upkeep = Upkeep()
        view: list[Any] = [*filters, self.page]
        outputs = [
            *self.grid.outputs,
            self.title,
            self.sample,
            self.laundry,
            self.page,
            self.back,
            self.place,
            self.next,
            *self.upkeep.outputs,
            *self.undo.outputs,
            self.form,
        ]
        editing = [*outputs, *self.editor.outputs]
        self.editor.connect(self._draw, outputs, view)
        self.undo.connect(gate, "closet", self._after_undo, editing, [self.editor.opened, *view])
        preview.connect(tab, self._draw, outputs, view)
        gate.listen(
            "filter",
            [control.change for control in filters],
            self._draw,
            outputs,
            filters,
            redraw=True,
        )
        gate.listen("page", [], self._turn_page, outputs, view, among=[self.back, self.next])
        gate.listen(
            "add",
            [add.click, self.name.submit],
            self._add,
            [*editing, self.name],
            [self.form, self.name, *view],
        )
        gate.listen("sample", [self.sample.click], self._choose_sample, outputs, [self.sample, *view])
        gate.listen("laundry", [self.laundry.click], self._laundry_done, outputs, view)
        self.upkeep.connect(gate, tab, _found, self._draw, outputs, view)
        form = [*view, self.editor.opened, *self.editor.fields.values()]
        reveal("editor", [self.grid.listen(gate, self._open, editing, form)])
        on_download(
            gate,
            "closet_file",
            export_button,
            lambda person: File("wearwhy-closet.csv", export(person, ".csv")),
        )

    def _open(self, person: Person, _button: int, piece_id: str, *given: object) -> Updates:
        view, form = given[:_VIEW], given[_VIEW:]
        opened = self.editor.turn_to(person, piece_id, *form)
        return opened | (self._draw(person, *view) if self.gate.notice in opened else {})

    def _after_undo(self, person: Person, opened: object, *view: object) -> Updates:
        return self._draw(person, *view) | self.editor.redrawn(person, opened)

    def _add(self, person: Person, form: object, name: object, *view: object) -> Updates:
        """The id comes from the form as it was drawn, so sending that form twice adds one piece."""
        wardrobe, piece_id = (
            person.wardrobe,
            hashlib.sha256(f"{text_in(form)} {text_in(name)}".encode()).hexdigest()[:8],
        )
        if not text_in(name):
            raise InputError("Type a name, such as “navy merino roll neck”.")
        item, was_sample = edited(Item(piece_id, ""), {"name": text_in(name)}), wardrobe.sample
        if piece_id in wardrobe.own.origins():
            return {}
        twin = " You already had one of that name." if wardrobe.has_one_like(item) else ""
        wardrobe.add([item])
        drawn, garment = self._draw(person, *view) | {self.name: ""}, to_piece(item).garment
        if not garment.kind:
            told = self.gate.tell(
                f"Added “{item.name}”, but it is not recognised. Give it a type so that it can be worn."
            )
            return drawn | self.editor.open(person, item.id) | told
        mine = " Your own closet now takes the sample’s place." if was_sample else ""
        return drawn | self.gate.tell(
            f"Added “{item.name}”: {garment.kind}, {garment.usual.label}.{mine}{twin}"
        )

    def _choose_sample(self, person: Person, label: object, *view: object) -> Updates:
        person.wardrobe.choose_sample(next((name for name in SAMPLES if label == _sample_label(name)), ""))
        return self._draw(person, *view)

    def _laundry_done(self, person: Person, *view: object) -> Updates:
        person.wardrobe.set_status(washed := person.wardrobe.with_status(Status.LAUNDRY), Status.READY)
        return self._draw(person, *view) | self.gate.tell(
            f"{counted(len(washed), 'piece')} back in the closet."
        )

    def _turn_page(
        self, person: Person, forwards: int, search: object, slot: object, show: object, page: object
    ) -> Updates:
        return self._draw(person, search, slot, show, number_in(page) + (1 if forwards else -1))

    def _draw(self, person: Person, search: object, slot: object, show: object, page: object = 0) -> Updates:
        wardrobe, matching = person.wardrobe, _found(person, search, slot, show)
        pieces, sample = wardrobe.closet().pieces, wardrobe.sample
        last = max(0, len(matching) - 1) // PAGE_SIZE
        number = min(number_in(page), last)
        shown = matching[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]
        picture, washing = Pictures(wardrobe.showing, shown), len(wardrobe.with_status(Status.LAUNDRY))
        rows = [ShelfRow(part("item", piece, picture, STATUSES), piece.name, piece.id) for piece in shown]
        unknown = sum(not piece.recognised for piece in pieces)
        return (
            self.grid.show(rows, part("grid_notes", unknown, not rows))
            | self.upkeep.draw(person, matching)
            | self.undo.draw(person)
            | {
                self.title: block("closet_title", sample, len(matching)),
                self.sample: labelled(
                    next((_sample_label(name) for name in SAMPLES if sample and name != sample), "")
                ),
                self.laundry: labelled(f"Laundry done ({washing})" if washing else ""),
                self.page: str(number),
                self.back: labelled("← Previous" if number else ""),
                self.place: block("muted", f"Page {number + 1} of {last + 1}" if last else ""),
                self.next: labelled("Next →" if number < last else ""),
                self.form: secrets.token_hex(8),
            }
        )


def _sample_label(name: str) -> str:
    return f"Try the {name} sample"


def _found(person: Person, search: object, slot: object, show: object) -> list[Piece]:
    words, order, pieces = folded(text_in(search)).split(), list(Slot), person.wardrobe.closet().pieces
    found = [p for p in pieces if slot in (None, "", p.slot) and _is_shown(p, show) and _has_words(p, words)]
    return sorted(found, key=lambda piece: (piece.recognised, order.index(piece.slot)))


def _is_shown(piece: Piece, show: object) -> bool:
    if show == "unknown":
        return not piece.recognised
    return show in (piece.status, piece.status.broadly) if show else piece.status.owned


def _has_words(piece: Piece, words: list[str]) -> bool:
    garment = piece.garment
    text = (
        folded(f"{piece.name} {piece.color_name} {garment.kind} {garment.hue} {garment.material}")
        if words
        else ""
    )
    return all(word in text or is_a(garment, word) for word in words)
