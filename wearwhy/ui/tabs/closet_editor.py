"""The form for one piece. Nothing else redraws it, so what is typed stays until it is saved."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

import gradio as gr
from pydantic import TypeAdapter

from wearwhy.closet.editing import edited
from wearwhy.closet.photographs import Framing, framed, pictures_from
from wearwhy.clothes.garment import Piece, Status
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.importing.cells import read_date
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.reading.times import WEEKDAYS, read_past_day
from wearwhy.store.pieces import PictureRole
from wearwhy.ui.controls import Updates, button, card, decoded, display, field, hidden, row, text_in
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block
from wearwhy.ui.transfers import PHOTOS, on_file
from wearwhy.wording import listed

STATUSES = {
    Status.READY: "Ready to wear",
    Status.LAUNDRY: "In the wash",
    Status.LENT: "Lent out",
    Status.NEVER: "Never suggest",
    Status.ARCHIVED: "Archived",
    Status.SOLD: "Sold",
    Status.DONATED: "Donated",
    Status.WISHLIST: "On the wishlist",
}
LABELS = {
    "name": "Name",
    "type": "Type",
    "color": "Colour",
    "formality": "Formality",
    "season": "Seasons",
    "material": "Material",
    "tags": "Tags",
    "set_name": "Set",
    "price": "Price",
    "notes": "Notes",
}


class _Opened(NamedTuple):
    closet: str
    piece: str
    fields: dict[str, str]  # as they were, so that saving changes only what was edited here


_OPENED = TypeAdapter(_Opened)


class Editor:
    def __init__(self, gate: Gate) -> None:
        self.gate, self.opened = gate, hidden()
        with card(visible=False, elem_id="editor") as self.panel, gr.Row():
            with gr.Column(scale=0, min_width=220):
                self.picture = display()
                with row():
                    self.photo, self.no_photo = button("Set photo", elem_id="piece-photo"), button("No photo")
                with row():
                    self.framings = [button(framing.value, "small") for framing in Framing]
            with gr.Column(min_width=280):
                self.about = display()
                with row(elem_id="fields"):
                    self.fields: dict[str, Any] = {name: field(label) for name, label in LABELS.items()}
                    choices = [(label, status.value) for status, label in STATUSES.items()]
                    self.fields["status"] = gr.Dropdown(choices, label="Status", min_width=150)
                with row():
                    self.save, self.close, self.delete = (
                        button("Save", "primary"),
                        button("Close"),
                        button("Delete"),
                    )
                with row():
                    self.worn_on, self.wore = (
                        field("Worn on", "today, yesterday or 2026-03-09"),
                        button("Log a wear"),
                    )
        self.outputs = [
            self.panel,
            self.opened,
            self.picture,
            self.about,
            *self.framings,
            *self.fields.values(),
        ]

    def connect(self, draw_closet: Callable[..., Updates], closet: list[Any], view: list[Any]) -> None:
        def redrawing(change: Callable[..., Updates]) -> Callable[..., Updates]:
            return lambda person, *given: (
                change(person, *given[: -len(view)]) | draw_closet(person, *given[-len(view) :])
            )

        gate, outputs, opened = self.gate, [*self.outputs, *closet], self.opened
        saving = [self.save.click, *(self.fields[name].submit for name in LABELS)]
        gate.listen("save", saving, redrawing(self._save), outputs, [opened, *self.fields.values(), *view])
        gate.listen("delete", [self.delete.click], redrawing(self._delete), outputs, [opened, *view])
        gate.listen("wore", [self.wore.click], redrawing(self._wore), outputs, [opened, self.worn_on, *view])
        no_photo = redrawing(lambda person, piece: self._set_photo(person, None, piece))
        gate.listen("no_photo", [self.no_photo.click], no_photo, outputs, [opened, *view])
        on_file(gate, self.photo, redrawing(self._set_photo), outputs, [opened, *view], accept=PHOTOS)
        gate.listen("frame", [], redrawing(self._frame), outputs, [opened, *view], among=self.framings)
        gate.listen("close", [self.close.click], lambda _: self._closed(), [self.panel, opened])

    def _closed(self) -> Updates:
        return {self.panel: gr.update(visible=False), self.opened: ""}

    def turn_to(self, person: Person, piece_id: str, opened: object, *values: object) -> Updates:
        """Edits to the piece that was open are saved, so that tapping another loses nothing."""
        unsaved = opened and self._changes(opened, values)
        return (self._save(person, opened, *values) if unsaved else {}) | self.open(person, piece_id)

    def open(self, person: Person, piece_id: str) -> Updates:
        (item,) = person.wardrobe.find([piece_id])
        piece, texts = _piece(person, piece_id), {name: str(getattr(item, name)) for name in self.fields}
        texts["price"], garment = "" if item.price is None else f"{item.price:.2f}", piece.garment
        texts["status"] = piece.status.value
        hints = {
            "type": garment.kind or "top, boots…",
            "color": piece.color_name,
            "formality": garment.usual.label,
            "season": "all year",
            "material": garment.material,
            "set_name": garment.in_set.name if garment.in_set else "none",
        }
        opened = _OPENED.dump_json(_Opened(person.wardrobe.showing.name, item.id, texts)).decode()
        return (
            {self.fields[name]: text for name, text in texts.items()}
            | {
                self.fields[name]: gr.update(value=texts[name], placeholder=hint)
                for name, hint in hints.items()
            }
            | {self.panel: gr.update(visible=True), self.opened: opened}
            | self._describe(person, item.id)
        )

    def _describe(self, person: Person, piece_id: str) -> Updates:
        piece, closet = _piece(person, piece_id), person.wardrobe.closet().pieces
        tie = piece.garment.in_set
        rest = [other.name for other in closet if tie and other.id in dict(tie.others)]
        picture = Pictures(person.wardrobe.showing, [piece])
        return {
            self.picture: block("tile", piece, picture),
            self.about: block("about", piece, listed(rest)),
        } | {control: gr.update(visible=bool(picture.photos)) for control in self.framings}

    def _changes(self, opened: object, values: tuple[object, ...]) -> dict[str, str]:
        before, typed = decoded(_OPENED, opened).fields, zip(self.fields, map(text_in, values), strict=True)
        return {name: text for name, text in typed if text != text_in(before.get(name))}

    def _save(self, person: Person, opened: object, *values: object) -> Updates:
        if not opened:
            return {}  # A second tap.
        with person.wardrobe.changing() as stored:
            changes, item = self._changes(opened, values), _item(person, opened)
            with person.wardrobe.losses.editing(stored, f"editing “{item.name}”"):
                stored.update([item := edited(item, changes)])
                if "status" in changes:
                    person.wardrobe.set_status([item.id], item.status)
        return self._closed() | self.gate.tell(f"Saved “{item.name}”.")

    def _delete(self, person: Person, opened: object) -> Updates:
        if not opened:
            return {}
        with person.wardrobe.changing() as stored:
            person.wardrobe.losses.delete(stored, item := _item(person, opened))
        return self._closed() | self.gate.tell(f"Deleted “{item.name}”.")

    def _wore(self, person: Person, opened: object, day: object) -> Updates:
        person.wardrobe.wear([(item := _item(person, opened)).id], worn_on := day_in(day, person))
        return self._describe(person, item.id) | self.gate.tell(f"Logged for {worn_on}.")

    def _set_photo(self, person: Person, file: File | None, opened: object) -> Updates:
        pictures = pictures_from(person, file) if file else {}
        with person.wardrobe.changing() as stored:
            lost = person.wardrobe.losses.set_pictures(stored, item := _item(person, opened), pictures)
        told = self.gate.tell(f"{'Replaced' if file else 'Removed'} the photo of “{item.name}”.")
        return self._describe(person, item.id) | (told if lost else {})

    def redrawn(self, person: Person, opened: object) -> Updates:
        """The open piece's picture and facts, and none of its fields."""
        with suppress(InputError):
            return self._describe(person, _item(person, opened).id)
        return self._closed()

    def _frame(self, person: Person, which: int, opened: object) -> Updates:
        stored, piece_id = person.wardrobe.showing, _item(person, opened).id
        if photo := stored.pictures([piece_id]).get(piece_id):
            stored.set_picture(piece_id, framed(person, photo, list(Framing)[which]), PictureRole.CUTOUT)
        return self._describe(person, piece_id)


def _piece(person: Person, piece_id: str) -> Piece:
    return next(piece for piece in person.wardrobe.closet().pieces if piece.id == piece_id)


def _item(person: Person, opened: object) -> Item:
    closet, piece_id, _ = decoded(_OPENED, opened)
    items = person.wardrobe.items(with_history=False) if closet == person.wardrobe.showing.name else []
    if not (item := next((item for item in items if item.id == piece_id), None)):
        raise InputError("That piece is no longer in the closet.")
    return item


def day_in(value: object, person: Person) -> date:
    if re.fullmatch(
        rf"(?:last |on )?(?:{'|'.join(WEEKDAYS)})|\d{{1,3}} days ago", said := text_in(value).lower()
    ):
        return read_past_day(said, person.today)
    try:
        return read_date(text_in(value) or "today", person.today) or person.today
    except ValueError as error:
        raise InputError(f"The date “{text_in(value)[:40]}” {error}.") from None
