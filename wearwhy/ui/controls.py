"""Gradio's components, as this page sets them up."""

from collections.abc import Sequence
from itertools import count
from typing import Any, TypeVar

import gradio as gr
from pydantic import TypeAdapter, ValidationError

from wearwhy.errors import InputError
from wearwhy.importing.grids import clean

T = TypeVar("T")
Updates = dict[Any, Any]
_NUMBERS = count()


def display(value: str = "", **options: Any) -> gr.HTML:
    return gr.HTML(value, apply_default_css=False, js_on_load=None, **options)


def heading(text: str) -> gr.HTML:
    return display(f'<div class="ww"><h2>{text}</h2></div>')


def hidden(value: str = "") -> gr.Textbox:
    """Held by the browser, so that it says what that screen shows however long ago it was drawn."""
    return gr.Textbox(value, visible=False)


def button(label: str, *classes: str, **options: Any) -> gr.Button:
    variant = "primary" if "primary" in classes else "secondary"
    options = {"visible": bool(label), "elem_id": f"button-{next(_NUMBERS)}"} | options
    return gr.Button(label, variant=variant, scale=0, min_width=0, elem_classes=["pill", *classes], **options)  # type: ignore[arg-type]


def labelled(label: str) -> Any:
    """For a button that shows only while it has a label."""
    return gr.update(value=label, visible=bool(label))


def field(label: str, hint: str = "", max_lines: int = 1, **options: Any) -> gr.Textbox:
    return gr.Textbox(label=label, placeholder=hint, max_lines=max_lines, min_width=150, **options)


def picker(label: str, choices: Sequence[Any] = (), **options: Any) -> gr.Dropdown:
    """Any value is let through to the handler, which checks it: the server forgets a page's choices."""
    return gr.Dropdown(
        list(choices), label=label, allow_custom_value=True, value=None, min_width=150, **options
    )


def card(**options: Any) -> gr.Column:
    return gr.Column(elem_classes="card", **options)


def row(**options: Any) -> gr.Row:
    return gr.Row(elem_classes="controls", **options)


def fold(label: str) -> gr.Accordion:
    return gr.Accordion(label, open=False, elem_classes="fold")


def reveal(elem_id: str, after: Sequence[Any]) -> None:
    """Scrolls a part into view, and moves the keyboard there."""
    for event in after:
        event.then(None, js=f"() => window.wearwhy.reveal('{elem_id}')")


def text_in(value: object) -> str:
    """A field's text on one line. It comes from a browser, so it may be anything."""
    return clean(value).replace("\n", " ")


def number_in(value: object) -> int:
    return int(text) if (text := str(value)).isdecimal() and len(text) < 7 else 0


def decoded(form: TypeAdapter[T], text: object) -> T:
    try:
        return form.validate_json(text if isinstance(text, str) else "")
    except ValidationError:
        raise InputError("This page is out of date; reload it.") from None
