"""What a trip needs besides its outfits."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wearwhy.clothes.garment import Piece, Status, Trait
from wearwhy.clothes.selectors import Selector, features, selects
from wearwhy.reading.trips import Trip
from wearwhy.resources import read_toml
from wearwhy.stylist.weather import Weather

_WOMENSWEAR = Selector.read_all("dress, skirt, heel, blouse, bra")


class Essential(NamedTuple):
    name: str
    pieces: list[Piece]  # the closet's own
    lacking: int  # how many more to find


def circumstances(
    trip: Trip, skies: Sequence[Weather], packed: Sequence[Piece], closet: Sequence[Piece]
) -> set[str]:
    """The words that an essential's `when` may use."""
    holds = {
        name: any(getattr(sky, name) for sky in skies) for name in ("hot", "cold", "freezing", "rain", "snow")
    }
    womenswear = any(selects(_WOMENSWEAR, features(piece.garment)) for piece in closet)
    skirts = any(piece.garment.has(Trait.DRESS, Trait.SKIRT) for piece in packed)
    holds |= {
        "nights": len(trip.days) > 1,
        "unknown": any(sky.source == "seasonal" for sky in skies),
        "bras": womenswear and len(trip.days) > 1,
        "bare legs": skirts and any(sky.needs_outerwear for sky in skies),
        "dinner suit": not womenswear and any(one.code.evening == "expected" for one in trip.activities),
    }
    doing = {name for one in trip.activities for name in (one.id, *one.themes)}
    return doing | {name for name in holds if holds[name]}


def essentials(
    holding: set[str], changes: int, packed: Sequence[Piece], closet: Sequence[Piece]
) -> Iterator[Essential]:
    """`changes` is how many days pass between washes."""
    packed = list(packed)
    for row in read_toml("trips.toml")["essentials"]:
        if "when" in row and holding.isdisjoint(row["when"].split(", ")):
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
