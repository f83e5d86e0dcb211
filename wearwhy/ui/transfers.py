"""Files to and from the browser. They travel inside events, because Gradio's file cache is public."""

import base64
import json
from collections.abc import Callable, Sequence
from typing import Any

import gradio as gr
from pydantic import Base64Bytes, TypeAdapter

from wearwhy.importing.file_limits import check_bytes, limits_for
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.ui.controls import Updates, decoded, hidden, text_in
from wearwhy.ui.gate import Gate

PHOTOS = "image/*,.heic,.heif"
_SENT: TypeAdapter[tuple[str, bytes | None]] = TypeAdapter(tuple[str, Base64Bytes | None])


def on_file(
    gate: Gate,
    button: gr.Button,
    handler: Callable[..., Updates],
    outputs: Sequence[Any],
    inputs: Sequence[Any] = (),
    *,
    accept: str = "",
    many: bool = False,
    chosen_by: gr.Button | None = None,
    from_script: str = "",
) -> Any:
    """Calls `handler(person, file, *inputs)` for each file chosen, or the one `chosen_by` a button."""

    def received(person: Person, sent: object, *values: object) -> Updates:
        if not sent:
            return {}
        name, data = decoded(_SENT, sent)
        name, limits = text_in(name[:120]), limits_for(gate.demo)
        # The browser sends only the name of a file that is too large.
        check_bytes(name, limits.upload_bytes + 1 if data is None else len(data), limits.upload_bytes)
        return handler(person, File(name, data or b"", limits), *values)

    name = str(button.elem_id)
    asking = (
        f"again('{chosen_by.elem_id}')" if chosen_by else f"choose('{name}', '{accept}', {json.dumps(many)})"
    )
    js = f"async (who, _, ...rest) => [who, await {from_script or f'window.wearwhy.{asking}'}, ...rest]"
    event = gate.listen(name, [button.click], received, outputs, [gate.upload, *inputs], js=js)
    event.then(None, js=f"() => window.wearwhy.next('{name}')")
    return event


def on_download(gate: Gate, name: str, button: gr.Button, make: Callable[[Person], File]) -> None:
    parcel = hidden()

    def send(person: Person) -> Updates:
        file = make(person)
        return {parcel: json.dumps([file.name, base64.b64encode(file.data).decode()])}

    gate.listen(name, [button.click], send, [parcel]).then(
        None, parcel, parcel, js="(sent) => window.wearwhy.save(sent)"
    )
