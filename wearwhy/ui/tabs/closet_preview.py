"""The import preview: pieces read from a file, a list or photos are corrected here before they are saved."""

import json
import secrets
from collections.abc import Callable
from typing import Any

import gradio as gr
from pydantic import TypeAdapter

from wearwhy.closet.import_preview import PASTED, Draft, Waiting
from wearwhy.closet.preview_questions import MOST_ANSWERS, answers_to
from wearwhy.clothes.garment import Piece, Status
from wearwhy.clothes.items import to_piece
from wearwhy.errors import Busy, InputError
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.store.documents import DraftRow
from wearwhy.store.updating import in_words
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
    number_in,
    picker,
    reveal,
    row,
    text_in,
)
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block, part
from wearwhy.ui.shelf import Shelf, ShelfRow
from wearwhy.ui.tabs.closet_editor import STATUSES
from wearwhy.ui.tabs.closet_naming import Naming
from wearwhy.ui.transfers import PHOTOS, on_file
from wearwhy.wording import counted

_ROWS, _CARDS = 200, 12
_EDITABLE = ("name", "type", "color", "formality")
_HEADERS = ["#", "Add", "Name", "Read as", "Type", "Colour", "Formality"]
# A name for this drawing of the table, where it starts, and each row's id and cells as they were drawn.
_DRAWN = TypeAdapter(tuple[str, int, list[tuple[str, list[str]]]])
_OUT = "out"  # A row's first cell, when it is unticked or deleted.
_ASKED = TypeAdapter(tuple[str, list[str]])  # A card's piece, and its answers as they were drawn.
Change = Callable[..., Updates]


class Preview:
    def __init__(self, gate: Gate) -> None:
        self.gate, self.drawn, self.first_card = gate, hidden('["", 0, []]'), hidden("0")
        self.naming = Naming(gate)

    def lay_out_sources(self) -> None:
        with row():
            self.file, self.photos = (
                button("Import a file", elem_id="closet-file"),
                button("Add photos", elem_id="photo-files"),
            )
            self.camera = button("Take a photo", elem_id="camera")
            display(block("muted", "A spreadsheet, a note or a plain list. You see it before it is saved."))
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
            with row():
                self.archive = button("")
            self.cards = Shelf("doubts", _CARDS, [""] * MOST_ANSWERS)
            with row():
                self.more_cards = button("")
            self.table = gr.Dataframe(
                headers=_HEADERS,
                datatype=["number", "bool", "str", "str", "str", "str", "str"],
                label="Pieces to add",
                show_label=False,
                type="array",
                interactive=True,
                wrap=True,
                static_columns=[0, 3],
                column_count=(len(_HEADERS), "fixed"),  # type: ignore[arg-type]
                column_widths=["56px", "80px", "220px", "320px", "130px", "120px", "120px"],
                buttons=[],
            )
            with row():
                self.more = button("")
            with row(visible=False) as self.joining:
                self.photo, self.piece = picker("This photo"), picker("shows a piece that I have")
                self.join = button("Join them")
            with row(visible=False) as self.suggesting:
                self.suggest = button("Suggest names")
                display(
                    block("muted", "This sends the photos in doubt, or else all, to Groq. Nothing else does.")
                )

    def connect(
        self, tab: gr.Tab, draw_closet: Callable[..., Updates], closet: list[Any], view: list[Any]
    ) -> None:
        gate, table = self.gate, [self.first_card, self.drawn, self.table]
        own = [
            self.panel,
            self.title,
            self.notes,
            self.more,
            self.suggesting,
            self.joining,
            self.photo,
            self.piece,
            self.archive,
            self.more_cards,
            *self.cards.outputs,
            self.pasted,
            self.naming.progress,
            *table,
        ]

        def after_edits(change: Change, pages_on: int = 0, cards_on: int = 0) -> Change:
            """Whatever is tapped, what has been typed into the table is kept first."""

            def handle(person: Person, *given: Any) -> Updates:
                *values, first_card, drawn, cells = given[: -len(view)]
                draft, start = Draft(person), decoded(_DRAWN, drawn)[1]
                _keep_edits(draft, drawn, cells)
                told = change(draft, *values)
                return (
                    self._draw(draft, start + pages_on * _ROWS, number_in(first_card) + cards_on * _CARDS)
                    | draw_closet(person, *given[-len(view) :])
                    | told
                )

            return handle

        def listen(name: str, trigger: Any, change: Change, *inputs: Any, **turning: int) -> Any:
            return gate.listen(
                name, [trigger], after_edits(change, **turning), [*own, *closet], [*inputs, *table, *view]
            )

        listen("closet", tab.select, lambda draft: {})
        listen("update_preview", self.update.click, lambda draft: {})
        listen("more_preview", self.more.click, lambda draft: {}, pages_on=1)
        listen("save_preview", self.save.click, self._save)
        listen("more_cards", self.more_cards.click, lambda draft: {}, cards_on=1)
        self.naming.connect(self.suggest.click, listen)
        listen("join", self.join.click, self._join, self.photo, self.piece)
        listen("archive_missing", self.archive.click, self._archive)
        self.cards.listen(gate, after_edits(self._answer), [*own, *closet], [*table, *view])
        arrivals = [
            listen("paste", self.paste.click, self._paste, self.pasted),
            on_file(gate, self.file, after_edits(self._read), [*own, *closet], [*table, *view]),
        ]
        for source in (self.photos, self.camera):
            read = on_file(gate, source, self._add_photo, [], accept=PHOTOS, many=True)
            # Drawing the table closes the cell that is being typed in, so that waits for a pause.
            pause = read.then(None, js="() => window.wearwhy.pause()")
            show = after_edits(lambda draft: {})
            arrivals.append(
                gate.listen(
                    f"{source.elem_id}_read",
                    [pause.then],
                    show,
                    [*own, *closet],
                    [*table, *view],
                    redraw=True,
                )
            )
        reveal("preview", arrivals)
        gate.listen("discard", [self.discard.click], self._discard, own)
        gate.listen("edit_preview", [self.table.input], self._note_edits, [], table[1:], redraw=True)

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
        return self._read(draft, File(PASTED, (text or "").encode(errors="replace"))) | {self.pasted: ""}

    def _add_photo(self, person: Person, file: File) -> Updates:
        draft = Draft(person)
        try:
            draft.add_photo(file)
        except Busy:
            raise
        except InputError as error:
            draft.note([str(error)])  # The photos after it go on.
        return {}

    def _answer(self, draft: Draft, which: int, key: str) -> Updates:
        """Only if that card still asks what it did on the screen."""
        piece_id, labels = decoded(_ASKED, key)
        waiting = next((one for one in draft.waiting() if one.item.id == piece_id), None)
        offered = answers_to(waiting, _without_photos(draft)) if waiting else []
        for answer in (answer for answer in offered if [answer.label] == labels[which : which + 1]):
            if answer.joins:
                draft.join(piece_id, answer.joins)
            elif answer.same:
                draft.take_as_same(piece_id)
            elif answer.changes is None:
                draft.mark({piece_id: {"left_out": True}})
            else:
                draft.correct({piece_id: answer.changes})
        return {}

    def _join(self, draft: Draft, photo: object, piece: object) -> Updates:
        draft.join(text_in(photo), text_in(piece))
        return {}

    def _archive(self, draft: Draft) -> Updates:
        return self.gate.tell(f"Archived {counted(draft.archive_missing(), 'piece')}, with their history.")

    def _save(self, draft: Draft) -> Updates:
        added, updated = draft.save()
        done = [f"Added {counted(added, 'piece')} to your closet."] * bool(added)
        done += [f"Updated {counted(updated, 'piece')}."] * bool(updated)
        return self.gate.tell(" ".join(done) or "Nothing is waiting to be added.")

    def _discard(self, person: Person) -> Updates:
        (draft := Draft(person)).discard()
        return self._draw(draft, 0, 0)

    def _draw(self, draft: Draft, start: int, first_card: int) -> Updates:
        waiting, notes, missing = draft.waiting(), draft.notes, draft.missing
        start = start if 0 <= start < len(waiting) else 0
        shown, pictured = list(enumerate(waiting[start : start + _ROWS], start + 1)), draft.closet.pictured()
        photos = [
            (f"{number}. {one.item.name}", one.item.id) for number, one in shown if one.item.id in pictured
        ]
        wanted = [one for one in waiting if not one.about.left_out]
        changed = sum(bool(one.about.replaces) for one in wanted)
        unpictured = _without_photos(draft) if photos else []
        counts = (len(wanted) - changed, changed, len(missing), sum(bool(one.doubt) for one in waiting))
        drawn = secrets.token_hex(4), start, [(one.item.id, _cells(one)) for _, one in shown]
        return self._draw_cards(draft, waiting, first_card, unpictured) | {
            self.panel: gr.update(visible=bool(waiting or notes or missing)),
            self.title: block("title", f"Check {counted(len(waiting), 'piece')} before saving"),
            self.notes: block("preview_notes", counts, notes, [item.name for item in missing]),
            self.archive: labelled(f"Archive the {len(missing):,} missing" if missing else ""),
            self.table: [
                [n, not one.about.left_out, one.item.name, _reading(one), *_cells(one)[2:]]
                for n, one in shown
            ],
            self.drawn: _DRAWN.dump_json(drawn).decode(),
            self.more: labelled(
                ""
                if len(waiting) <= _ROWS
                else "Next rows →"
                if start + _ROWS < len(waiting)
                else "First rows"
            ),
            self.suggesting: gr.update(visible=self.gate.has_model and bool(photos)),
            self.joining: gr.update(visible=bool(unpictured)),
            self.photo: gr.update(choices=photos),
            self.piece: gr.update(choices=[(piece.name, piece.id) for piece in unpictured[:1000]]),
        }

    def _draw_cards(
        self, draft: Draft, waiting: list[Waiting], first: int, unpictured: list[Piece]
    ) -> Updates:
        """A card for each doubt and each photo."""
        pictured = draft.closet.pictured()
        cards = [(n, one) for n, one in enumerate(waiting, 1) if one.doubt or one.item.id in pictured]
        cards = [(n, one) for n, one in cards if not one.about.left_out]
        first = first if first < len(cards) else 0
        shown = [(number, one, to_piece(one.item)) for number, one in cards[first : first + _CARDS]]
        picture, rows = Pictures(draft.closet, [piece for _, _, piece in shown]), []
        for number, one, piece in shown:
            labels = tuple(answer.label for answer in answers_to(one, unpictured))
            markup = part("doubt", number, piece, picture, _reading(one), bool(one.doubt))
            rows.append(ShelfRow(markup, piece.name, json.dumps([piece.id, labels]), labels=labels))
        rest = len(cards) - first - _CARDS
        return self.cards.show(rows) | {
            self.first_card: str(first),
            self.more_cards: labelled(
                f"{rest:,} more →" if rest > 0 else "Back to the first" if first else ""
            ),
        }


def _without_photos(draft: Draft) -> list[Piece]:
    return [to_piece(item) for item in draft.without_photos() if item.status.owned]


def _cells(waiting: Waiting) -> list[str]:
    return [_OUT * waiting.about.left_out, *(text_in(getattr(waiting.item, name)) for name in _EDITABLE)]


def _reading(waiting: Waiting) -> str:
    item, piece = waiting.item, to_piece(waiting.item)
    if before := waiting.about.replaces:
        return f"Changed: {in_words(before, item) or 'it gets this photo'}"
    garment, status = piece.garment, STATUSES[item.status].lower() * (item.status is not Status.READY)
    parts = (f"{garment.kind} ({piece.slot.label})", piece.color_name, garment.usual.label, status)
    read_as = ", ".join(filter(None, parts)) if piece.recognised else "give it a type"
    return f"⚠ {waiting.doubt}: {read_as}" if waiting.doubt else read_as


def _keep_edits(draft: Draft, drawn: object, cells: list[list[Any]] | None) -> None:
    """Saves what has changed in the table since it was drawn, or since it was last sent."""
    table, start, rows = decoded(_DRAWN, drawn)
    if cells is None or any(len(line) != len(_HEADERS) for line in cells):
        return
    lines = [
        (text_in(number), [_OUT * (wanted in (False, "false")), *map(text_in, (name, *typed))])
        for number, wanted, name, _, *typed in cells
    ]
    numbered = {str(n): row for n, row in enumerate(rows, start + 1)}
    shown, about = dict(lines), {one.item.id: one.about for one in draft.waiting()}
    changed, marks = {}, {}
    for number, (piece_id, before) in numbered.items():
        last_table, last_sent = about.get(piece_id, DraftRow()).sent
        before = list(last_sent) if last_table == table else before
        now = shown.get(number, [_OUT, *before[1:]])
        if now != before:
            marks[piece_id] = {"left_out": now[0] == _OUT, "sent": (table, tuple(now))}
            texts = zip(_EDITABLE, now[1:], before[1:], strict=False)
            changed[piece_id] = {field: text for field, text, old in texts if text != old}
    if marks:
        draft.correct({piece_id: changes for piece_id, changes in changed.items() if changes})
        draft.mark(marks)
    added = [
        ({field: text for field, text in zip(_EDITABLE, texts, strict=True) if text}, out == _OUT)
        for number, (out, *texts) in lines
        if number not in numbered and texts[0]
    ]
    if table and (added or any(row.source == table for row in about.values())):
        draft.add_typed(table, added)
