"""A list of pictures, with real buttons laid over each.

The buttons are made once and never redrawn, which keeps a redraw quick and the keyboard's place. The
browser holds each row's key, so a tap names what was on that screen.
"""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import gradio as gr
from markupsafe import Markup
from pydantic import TypeAdapter

from wearwhy.person.account import Person
from wearwhy.ui.controls import Updates, button, decoded, display, hidden
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import render

_KEYS = TypeAdapter(list[str])


class ShelfRow(NamedTuple):
    markup: Markup
    name: str  # completes each button's accessible name
    key: str
    look: str = ""  # a class of the stylesheet's, with "--across-LOOK" for how many fit on a line
    without: tuple[int, ...] = ()  # the buttons that it does not have
    pressed: tuple[int, ...] = ()
    labels: tuple[str, ...] = ()  # its own, on a shelf whose buttons have none


class Shelf:
    def __init__(self, name: str, size: int, labels: Sequence[str], waiting: str = "") -> None:
        self.name, self.size, self._across = name, size, len(labels)
        self._buttons: list[gr.Button] = []
        with gr.Row(elem_id=name, elem_classes="shelf"):
            self._pictures, self._keys = display(waiting), hidden()
            for at in range(size):
                with gr.Row(elem_id=f"{name}-{at}", elem_classes="over"):
                    self._buttons += [
                        button(label or "…", "small", elem_id=f"{name}-{at}-{place}")
                        for place, label in enumerate(labels)
                    ]
        self.outputs = [self._pictures, self._keys, *([] if any(labels) else self._buttons)]

    def show(self, rows: Sequence[ShelfRow], header: str = "") -> Updates:
        rows = [
            row._replace(without=tuple(range(len(row.labels), self._across))) if row.labels else row
            for row in rows
        ]
        markup = render("shelf.html", name=self.name, rows=rows, header=header, size=self.size)
        labels = {
            self._buttons[at * self._across + place]: label
            for at, row in enumerate(rows[: self.size])
            for place, label in enumerate(row.labels)
        }
        return {self._pictures: markup, self._keys: json.dumps([row.key for row in rows])} | labels

    def listen(
        self, gate: Gate, handler: Callable[..., Updates], outputs: Sequence[Any], inputs: Sequence[Any] = ()
    ) -> Any:
        """Calls `handler(person, which button, the row's key, *inputs)`."""

        def tapped(person: Person, place: int, keys: object, *values: object) -> Updates:
            at, which = divmod(place, self._across)
            key = decoded(_KEYS, keys)[at : at + 1]
            return handler(person, which, *key, *values) if key else {}

        return gate.listen(self.name, [], tapped, outputs, [self._keys, *inputs], among=self._buttons)
