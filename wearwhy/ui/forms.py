"""The piece editor's fields, read into an item."""

from dataclasses import replace

from wearwhy.core.garment import Status
from wearwhy.errors import InputError
from wearwhy.importing.cells import read_price
from wearwhy.language.garments import MAX_NAME, Item
from wearwhy.language.requests import check_length
from wearwhy.ui.actions import Action

_LABELS = ("name", "type", "color", "formality", "season", "tags", "material")


def edited(item: Item, action: Action, suffix: str = "") -> Item:
    """Fields that the form did not send stay as they are."""
    texts = {name: action.line(name + suffix) for name in _LABELS if action.many(name + suffix)}
    if texts.get("name") == "":
        raise InputError("A piece needs a name.")
    if too_long := next(
        (name for name, text in texts.items() if len(text) > MAX_NAME and text != getattr(item, name)), None
    ):
        raise InputError(f"The {too_long} is over {MAX_NAME} characters.")
    item = replace(item, **texts)  # type: ignore[arg-type]
    if action.many("notes" + suffix):
        check_length(action.text("notes" + suffix))
        item = replace(item, notes=action.line("notes" + suffix))
    if action.text("status" + suffix) in list(Status):
        item = replace(item, status=Status(action.text("status" + suffix)))
    if action.many("price" + suffix):
        price = action.line("price" + suffix)
        try:
            item = replace(item, price=read_price(price) if price else None)
        except ValueError:
            raise InputError(f"“{price[:30]}” is not a price.") from None
    return item
