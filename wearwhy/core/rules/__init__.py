"""The rules. Importing a module registers its rules; `book` holds and applies them.

They run in this order, and judging stops once a piece is out, so what makes a piece unavailable
comes first and what only scores it comes last.
"""

from importlib import import_module

for _module in (
    "closet",
    "wishes",
    "occasion",
    "accessories",
    "weather",
    "history",
    "taste",
    "pairing",
    "layering",
    "notes",
):
    import_module(f"{__name__}.{_module}")
