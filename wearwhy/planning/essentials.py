"""What a trip needs besides its outfits."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wearwhy.core.features import Selector, features, selects
from wearwhy.core.garment import Piece, Status
from wearwhy.resources import read_toml


class Essential(NamedTuple):
    name: str
    pieces: list[Piece]  # the closet's own
    lacking: int  # how many more to find


def essentials(
    circumstances: set[str], changes: int, packed: Sequence[Piece], closet: Sequence[Piece]
) -> Iterator[Essential]:
    """`changes` is how many days pass between washes."""
    packed = list(packed)
    for row in read_toml("trips.toml")["essentials"]:
        if "when" in row and circumstances.isdisjoint(row["when"].split(", ")):
            continue
        wanted, needed = Selector.read_all(row.get("own", "")), changes if row.get("each") else 1
        needed -= sum(selects(wanted, features(piece.garment)) for piece in packed)
        spare = dict.fromkeys(
            piece
            for selector in wanted
            for piece in closet
            if piece.status is Status.READY
            and piece not in packed
            and selects([selector], features(piece.garment))
        )
        own = list(spare)[: max(0, needed)]
        packed += own
        if needed > 0:
            yield Essential(row["name"], own, needed - len(own))
