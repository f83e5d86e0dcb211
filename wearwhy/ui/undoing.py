"""Undo for what was deleted or replaced: a button for the latest, and a list of the rest."""

from collections.abc import Callable
from typing import Any

import gradio as gr

from wearwhy.person.account import Person
from wearwhy.stylist.looks import Entry
from wearwhy.ui.controls import Updates, button, hidden, labelled, picker, row, text_in
from wearwhy.ui.gate import Gate
from wearwhy.wording import capital


def in_place_of(replaced: list[Entry] | None) -> str:
    return ", in place of the earlier look for that occasion" if replaced else ""


class UndoBar:
    def __init__(self) -> None:
        self._latest_id = hidden()
        with row(visible=False) as self._row:
            self._latest = button("", "undo")
            self._earlier = picker("Something earlier", visible=False, elem_classes="earlier")
            self._undo = button("")
        self.outputs = [self._row, self._latest_id, self._latest, self._earlier, self._undo]

    def connect(
        self, gate: Gate, name: str, draw: Callable[..., Updates], outputs: list[Any], view: list[Any]
    ) -> None:
        def undo(person: Person, loss_id: object, *shown: object) -> Updates:
            loss = person.wardrobe.losses.undo(text_in(loss_id))
            return draw(person, *shown) | gate.tell(f"Undone: {loss.what}.")

        gate.listen(f"undo_{name}", [self._latest.click], undo, outputs, [self._latest_id, *view])
        gate.listen(f"undo_earlier_{name}", [self._undo.click], undo, outputs, [self._earlier, *view])

    def draw(self, person: Person) -> Updates:
        losses = person.wardrobe.losses.listed()
        if not losses:
            return {self._row: gr.update(visible=False)}
        latest, *earlier = losses
        choices = [(capital(loss.what), loss.id) for loss in earlier]
        return {
            self._row: gr.update(visible=True),
            self._latest_id: latest.id,
            self._latest: labelled(f"Undo {latest.what}"),
            self._earlier: gr.update(
                choices=choices, value=choices[0][1] if choices else None, visible=bool(choices)
            ),
            self._undo: labelled("Undo that" * bool(choices)),
        }
