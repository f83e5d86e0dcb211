"""Names whose meaning depends on what else is in the closet (data/company.toml)."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wearwhy.clothes.garment import Piece
from wearwhy.clothes.items import Item, to_piece
from wearwhy.resources import read_toml

_READINGS = [
    (frozenset(row["beside"]), re.compile(row["name"], re.IGNORECASE), row["means"])
    for row in read_toml("company.toml")["reading"]
]


def read_in_company(items: list[Item]) -> Iterator[Piece]:
    pieces = list(map(to_piece, items))
    kinds = {piece.garment.kind for piece in pieces}
    readings = [(pattern, means) for beside, pattern, means in _READINGS if beside & kinds]
    for item, piece in zip(items, pieces, strict=True):
        meant = (pattern.sub(means, item.name) for pattern, means in readings if pattern.search(item.name))
        name = "" if item.type else next(meant, "")
        yield replace(to_piece(replace(item, name=name)), name=item.name) if name else piece
