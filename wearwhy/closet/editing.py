"""An owner's corrections to a piece, from any form."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wearwhy.clothes.colors import find_colors
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import MAX_NAME, Item, to_piece, with_type
from wearwhy.errors import InputError
from wearwhy.importing.cells import read_price
from wearwhy.reading.requests import MAX_CHARACTERS


def edited(item: Item, changes: Mapping[str, str]) -> Item:
    if changes.get("name") == "":
        raise InputError("A piece needs a name.")
    values: dict[str, Any] = dict(changes)
    for name, text in changes.items():
        if len(text) > (limit := MAX_CHARACTERS if name == "notes" else MAX_NAME):
            raise InputError(f"The {name} is over {limit:,} characters.")
    if "status" in changes:
        if changes["status"] not in ("", *Status):
            raise InputError(f"“{changes['status'][:30]}” is not a status.")
        values["status"] = Status(changes["status"] or Status.READY)
    if "price" in changes:
        try:
            values["price"] = read_price(changes["price"]) if changes["price"] else None
        except ValueError:
            raise InputError(f"“{changes['price'][:30]}” is not a price.") from None
    new = replace(item, **values)
    if "color" not in changes and find_colors(new.name)[:1] not in ([], find_colors(item.name)[:1]):
        new = replace(new, color="")  # A colour that has just been typed outranks an older one.
    if "type" in changes:
        return with_type(new, new.type)
    # A nickname does not make a piece unknown.
    return new if to_piece(new).recognised else replace(new, type=new.type or to_piece(item).garment.kind)
