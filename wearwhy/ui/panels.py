"""A tab that is one HTML panel: an action changes something, and the panel is drawn again."""

from collections.abc import Callable, Mapping
from typing import Any

import gradio as gr

from wearwhy.account.person import Person
from wearwhy.ui.actions import Action, Notice, perform
from wearwhy.ui.gate import Gate

Handlers = Mapping[str, Callable[[Person, Action], Notice | None]]
View = Callable[[Person, Action, Notice], str]


def panel(name: str, value: str = "") -> Any:
    """page.js turns its buttons and forms into submit events, or select events when they lead to another
    tab."""
    wire = "window.wearwhy.wire(element, watch, (data) => trigger(data.leaves ? 'select' : 'submit', data));"
    return gr.HTML(value, js_on_load=wire, elem_id=name, apply_default_css=False)


def panel_tab(gate: Gate, tab: gr.Tab, handlers: Handlers, view: View) -> Any:
    shown = panel(str(tab.id), '<div class="ww"><p class="muted">Loading…</p></div>')

    def act(person: Person, action: Action) -> str:
        return view(person, action, perform(handlers, person, action))

    gate.listen(f"_{tab.id}", [tab.select, shown.submit], act, [shown])
    return shown
