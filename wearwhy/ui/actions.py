"""What the page sends when a button or form inside a panel is used, and what a handler says back."""

import base64
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.importing.grids import clean

T = TypeVar("T")


class Action:
    """It comes from a browser, so any part may be missing or of the wrong type."""

    def __init__(self, data: object = None) -> None:
        self._data: dict[str, Any] = data if isinstance(data, dict) else {}
        fields = self._data.get("fields")
        self._fields: dict[str, Any] = fields if isinstance(fields, dict) else {}
        self.name, self.value = _text(self._data.get("act")), _text(self._data.get("value"))

    def many(self, field: str) -> list[str]:
        values = self._fields.get(field)
        return [_text(value) for value in values] if isinstance(values, list) else []

    def text(self, field: str) -> str:
        return next(iter(self.many(field)), "")

    def line(self, field: str) -> str:
        return clean(self.text(field)).replace("\n", " ")

    def number(self, field: str) -> int:
        text = self.text(field)
        return int(text) if text.isdecimal() and len(text) < 7 else 0

    def set(self, field: str, value: str) -> None:
        self._fields[field] = [value]

    def file(self) -> File:
        try:
            upload = self._data["file"]
            return File(clean(upload["name"])[:120], base64.b64decode(upload["data"]))
        except (KeyError, TypeError, ValueError):
            raise InputError("No file arrived; choose it again.") from None


class Notice(NamedTuple):
    text: str = ""
    failed: bool = False
    undo: tuple[str, str] | None = None  # an action and its value
    download: File | None = None


def perform(
    handlers: Mapping[str, Callable[[T, Action], Notice | None]], subject: T, action: Action
) -> Notice:
    """Bad input becomes a notice. An unknown action only redraws."""
    try:
        return (action.name in handlers and handlers[action.name](subject, action)) or Notice()
    except InputError as error:
        return Notice(str(error), failed=True)


def _text(value: object) -> str:
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""
