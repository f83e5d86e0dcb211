"""What the owner's own words say of a piece: in its name, and in the request."""

from functools import lru_cache

from wearwhy.clothes.garment import Garment, Piece, Slot, Trait
from wearwhy.clothes.selectors import Selector, features, selects
from wearwhy.resources import read_toml
from wearwhy.stylist.rules.book import Verdict, piece_rule
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.themes import listed_in
from wearwhy.stylist.thresholds import POINTS

_MOST_HINTS = 2
_KEPT_FOR = [
    (name.replace("_", " "), Selector.read_all(row["names"]), frozenset(listed_in(row, "when")))
    for name, row in read_toml("kept_for.toml").items()
]


def _any_is_mentioned(situation: Situation) -> bool:
    hints = situation.wishes.hints
    return bool(situation.wishes.liked) or not all(
        hints.isdisjoint(p.garment.words) for p in situation.closet
    )


@piece_rule("wishes#R10", "In your own words", when=_any_is_mentioned)
def hinted(piece: Piece, situation: Situation) -> Verdict | None:
    """A kind of piece that you mention is worn if one suits. A piece whose name, tags or seasons share a word
    with your request is favoured."""
    garment, wishes = piece.garment, situation.wishes
    shared = min(len(garment.words & wishes.hints), _MOST_HINTS)
    if any(pattern.matches(garment) for pattern in wishes.liked):
        return Verdict(POINTS.kit + POINTS.held * shared, "mentioned")
    if not shared:
        return None
    slight = garment.slot is Slot.ACCESSORY and shared == 1
    return Verdict(POINTS.quibble if slight else POINTS.stretch * shared, "mentioned")


@lru_cache(maxsize=32768)
def _kept_for(garment: Garment) -> tuple[tuple[str, frozenset[str]], ...]:
    return tuple((label, when) for label, names, when in _KEPT_FOR if selects(names, features(garment)))


@piece_rule("purpose#R6", "Kept for something")
def kept_for(piece: Piece, situation: Situation) -> Verdict | None:
    """A piece whose name says what you keep it for, such as a work polo or a church hat, is favoured then,
    and otherwise waits while there is anything else."""
    garment = piece.garment
    if not (purposes := _kept_for(garment)):
        return None
    label = next((label for label, when in purposes if not when.isdisjoint(situation.topics)), None)
    if label is None:
        return Verdict(-POINTS.steer, "kept_for", facts={"theme": purposes[0][0]})
    optional = garment.slot in (Slot.LAYER, Slot.OUTERWEAR, Slot.ACCESSORY) and not garment.has(Trait.ALWAYS)
    named = not garment.words.isdisjoint(situation.wishes.hints)
    return Verdict(
        POINTS.held if named and not optional else POINTS.quibble * 2, "kept_for", facts={"theme": label}
    )
