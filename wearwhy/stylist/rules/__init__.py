"""The rules. Importing a module registers its rules; `book` holds and applies them."""

from importlib import import_module

# A piece's reasons are given in this order.
for _module in (
    "closet",
    "wishes",
    "purposes",
    "words",
    "sets",
    "occasion",
    "weather",
    "accessories",
    "history",
    "taste",
    "learned",
    "pairing",
    "proportion",
    "layering",
    "notes",
):
    import_module(f"{__name__}.{_module}")
