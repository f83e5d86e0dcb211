"""Wears between washes. They come from the diary, so taking a wear back takes a piece out of the wash."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from pydantic import BaseModel, PositiveInt

from wearwhy.clothes.garment import Garment, Piece, Status
from wearwhy.clothes.nouns import NOUNS, is_a
from wearwhy.clothes.selectors import Selector, features, selects
from wearwhy.errors import InputError
from wearwhy.resources import read_toml
from wearwhy.stylist.looks import Entry
from wearwhy.text import key_of

WASHING = "washing"
_USUAL = [(Selector.read_all(what), wears) for what, wears in read_toml("thresholds.toml")["washing"].items()]


class Washing(BaseModel):
    since: date  # when it was switched on
    wears: dict[str, PositiveInt] = {}  # the owner's own numbers, by a word for a kind
    washed: dict[str, date] = {}

    def limit(self, garment: Garment) -> int | None:
        own = (wears for word, wears in self.wears.items() if is_a(garment, key_of(word)))
        usual = (wears for what, wears in _USUAL if selects(what, features(garment)))
        return next(own, None) or next(usual, None)

    def applied(self, pieces: Sequence[Piece], worn: Iterable[Entry], today: date) -> tuple[Piece, ...]:
        """A piece goes in the wash on the day after its last clean wear."""
        days = {(piece, entry.look.day) for entry in worn for piece in entry.look.pieces}
        wears = Counter(piece for piece, day in days if self.washed.get(piece, self.since) <= day < today)

        def is_due(piece: Piece) -> bool:
            limit = wears[piece.id] and piece.status is Status.READY and self.limit(piece.garment)
            return bool(limit and wears[piece.id] >= limit)

        return tuple(replace(piece, status=Status.LAUNDRY) if is_due(piece) else piece for piece in pieces)


def read_wears(text: str) -> dict[str, int]:
    """From "jeans 10, shirts 2"."""
    wears = {}
    for part in filter(None, map(str.strip, re.split(r"[,;\n]", text))):
        match = re.fullmatch(r"(\D{1,40}?)[:= ]*([1-9]\d{0,2})", part)
        if not match or key_of(match[1]) not in NOUNS:
            raise InputError(f"“{part[:40]}” is not a kind of garment and a number, such as “jeans 10”.")
        wears[match[1]] = int(match[2])
    return wears
