"""The import preview: pieces read from a file, a list or photos are corrected here before they are saved."""

from collections.abc import Callable
from typing import Any

import gradio as gr
from pydantic import TypeAdapter

from wearwhy.account.drafts import Draft
from wearwhy.account.person import Person
from wearwhy.core.garment import Piece
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.language.garments import Item, to_piece
from wearwhy.ui.controls import (
    Updates,
    button,
    card,
    decoded,
    display,
    field,
    fold,
    hidden,
    labelled,
    picker,
    reveal,
    row,
    text_in,
)
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block
from wearwhy.ui.tabs.closet_editor import edited
from wearwhy.ui.transfers import PHOTOS, on_file
from wearwhy.words import counted

_ROWS = 200
_EDITABLE = ("name", "type", "color", "formality")
_HEADERS = ["#", "Add", "Name", "Type", "Colour", "Formality", "Read as"]
# Where the page starts, and each row's id and cells as they were drawn.
_DRAWN = TypeAdapter(tuple[int, list[tuple[str, list[str]]]])
Change = Callable[..., Updates]


class Preview:
    def __init__(self, gate: Gate) -> None:
        self.gate, self.drawn = gate, hidden("[0, []]")

    def lay_out_sources(self) -> None:
        with row():
            self.file, self.photos = (
                button("Import a file", elem_id="closet-file"),
                button("Add photos", elem_id="photo-files"),
            )
            display(block("muted", "CSV, Excel, ODS, JSON or a plain list. You see it before it is saved."))
        with fold("Paste a list"):
            self.pasted = field(
                "One piece a line",
                "white oxford shirt\ndark jeans\nbrown Chelsea boots",
                lines=5,
                max_lines=15,
            )
            with row():
                self.paste = button("Preview")

    def lay_out_table(self) -> None:
        with card(visible=False, elem_id="preview") as self.panel:
            with row():
                self.title = display()
                self.update, self.save, self.discard = (
                    button("Update preview"),
                    button("Save to my closet", "primary"),
                    button("Discard"),
                )
            self.notes = display()
            self.table = gr.Dataframe(
                headers=_HEADERS,
                datatype=["number", "bool", "str", "str", "str", "str", "str"],
                label="Pieces to add",
                show_label=False,
                type="array",
                interactive=True,
                wrap=True,
                static_columns=[0, 6],
                column_count=len(_HEADERS),
                column_widths=["64px", "96px", "250px", "130px", "120px", "120px", "270px"],
                buttons=[],
            )
            with row():
                self.more = button("")
            with row(visible=False) as self.suggesting:
                self.photo = picker(
                    "Photo", info="“Suggest name” sends that one photo to Groq. Nothing else does."
                )
                self.suggest = button("Suggest name")

    def connect(
        self, tab: gr.Tab, draw_closet: Callable[..., Updates], closet: list[Any], view: list[Any]
    ) -> None:
        gate, table = self.gate, [self.drawn, self.table]
        own = [
            self.panel,
            self.title,
            self.notes,
            self.more,
            self.suggesting,
            self.photo,
            self.pasted,
            *table,
        ]

        def after_edits(change: Change, pages_on: int = 0) -> Change:
            """Whatever is tapped, what has been typed into the table is kept first."""

            def handle(person: Person, *given: Any) -> Updates:
                *values, drawn, cells = given[: -len(view)]
                draft, start = Draft(person), decoded(_DRAWN, drawn)[0]
                draft.drop(_keep_edits(draft, drawn, cells))
                told = change(draft, *values)
                return (
                    self._draw(draft, start + pages_on * _ROWS)
                    | draw_closet(person, *given[-len(view) :])
                    | told
                )

            return handle

        def listen(name: str, trigger: Any, change: Change, *inputs: Any, pages_on: int = 0) -> Any:
            return gate.listen(
                name, [trigger], after_edits(change, pages_on), [*own, *closet], [*inputs, *table, *view]
            )

        listen("closet", tab.select, lambda draft: {})
        listen("update_preview", self.update.click, lambda draft: {})
        listen("more_preview", self.more.click, lambda draft: {}, pages_on=1)
        listen("save_preview", self.save.click, self._save)
        listen("suggest", self.suggest.click, self._suggest, self.photo)
        arrivals = [
            listen("paste", self.paste.click, self._paste, self.pasted),
            on_file(gate, self.file, after_edits(self._read), [*own, *closet], [*table, *view]),
            on_file(
                gate,
                self.photos,
                after_edits(self._add_photo),
                [*own, *closet],
                [*table, *view],
                accept=PHOTOS,
                many=True,
            ),
        ]
        reveal("preview", arrivals)
        gate.listen("discard", [self.discard.click], self._discard, own)
        gate.listen("edit_preview", [self.table.input], self._note_edits, [], table, redraw=True)

    def _note_edits(self, person: Person, drawn: object, cells: list[list[Any]]) -> Updates:
        _keep_edits(Draft(person), drawn, cells)
        return {}

    def _read(self, draft: Draft, file: File) -> Updates:
        known = draft.add_file(file)
        return (
            self.gate.tell(f"{counted(known, 'piece')} in it {'is' if known == 1 else 'are'} here already.")
            if known
            else {}
        )

    def _paste(self, draft: Draft, text: str | None) -> Updates:
        return self._read(draft, File("The list", (text or "").encode(errors="replace"))) | {self.pasted: ""}

    def _add_photo(self, draft: Draft, file: File) -> Updates:
        try:
            draft.add_photo(file)
        except InputError as error:
            draft.note([str(error)])  # The photos after it go on.
        return {}

    def _suggest(self, draft: Draft, piece_id: object) -> Updates:
        return self.gate.tell(
            f"The model suggests “{draft.suggest_name(text_in(piece_id))}”. Check it, then save."
        )

    def _save(self, draft: Draft) -> Updates:
        added = draft.save()
        return self.gate.tell(
            f"Added {counted(added, 'piece')} to your closet." if added else "Nothing is waiting to be added."
        )

    def _discard(self, person: Person) -> Updates:
        (draft := Draft(person)).discard()
        return self._draw(draft, 0)

    def _draw(self, draft: Draft, start: int) -> Updates:
        items = sorted(draft.closet.items(), key=lambda item: to_piece(item).recognised)
        start = start if 0 <= start < len(items) else 0
        shown, notes = items[start : start + _ROWS], draft.notes
        pieces = list(map(to_piece, shown))
        picture = Pictures(draft.closet, pieces)
        numbered = list(enumerate(pieces, start + 1))
        with_photos = [
            (f"{number}. {piece.name}", piece.id) for number, piece in numbered if piece.id in picture.photos
        ]
        return {
            self.panel: gr.update(visible=bool(items or notes)),
            self.title: block("title", f"Check {counted(len(items), 'piece')} before saving"),
            self.notes: block("preview_notes", notes, numbered, picture),
            self.table: [
                [n, True, *_cells(item), _reading(piece)]
                for (n, piece), item in zip(numbered, shown, strict=True)
            ],
            self.drawn: _DRAWN.dump_json((start, [(item.id, _cells(item)) for item in shown])).decode(),
            self.more: labelled(
                "" if len(items) <= _ROWS else "Next rows →" if start + _ROWS < len(items) else "First rows"
            ),
            self.suggesting: gr.update(visible=self.gate.has_model and bool(with_photos)),
            self.photo: gr.update(choices=with_photos),
        }


def _cells(item: Item) -> list[str]:
    return [getattr(item, name) for name in _EDITABLE]


def _reading(piece: Piece) -> str:
    garment = piece.garment
    parts = (f"{garment.kind} ({piece.slot.label})", piece.color_name, garment.usual.label)
    return ", ".join(filter(None, parts)) if piece.recognised else "⚠ Not recognised: give it a type"


def _keep_edits(draft: Draft, drawn: object, cells: list[list[Any]] | None) -> list[str]:
    """Saves the cells that differ from what was drawn, and gives the pieces that were unticked."""
    start, rows = decoded(_DRAWN, drawn)
    by_number, items = {str(number): row for number, row in enumerate(rows, start + 1)}, draft.closet.items()
    waiting, changed, unticked = {item.id: item for item in items}, [], []
    for number, wanted, *typed in (line for line in cells or () if len(line) == len(_HEADERS)):
        piece_id, before = by_number.get(text_in(number), ("", []))
        if piece_id in waiting:
            now = zip(_EDITABLE, map(text_in, typed), before, strict=False)
            if changes := {name: text for name, text, old in now if text != text_in(old)}:
                changed.append(edited(waiting[piece_id], changes))
            unticked += [piece_id] * (wanted in (False, "false"))
    if changed:
        draft.closet.update(changed)
    return unticked
