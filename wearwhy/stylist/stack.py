"""How pieces stack on a body: what may go over or under what."""

from collections.abc import Callable, Iterator

from wearwhy.clothes.garment import Garment, Piece, Slot, Trait
from wearwhy.stylist.options import Option
from wearwhy.stylist.rules import notes
from wearwhy.stylist.rules.book import Finding
from wearwhy.stylist.thresholds import POINTS

Placing = Callable[[Piece, Slot], Option]
_WORN_OPEN = ("flannel shirt", "denim shirt", "linen shirt", "hawaiian shirt", "oxford shirt", "shirt")
PLAIN_SHAPES = ("tank", "cami", "tee", "long_tee", "crop_top", "underwear")


def can_be_a_layer(garment: Garment) -> bool:
    jumper = garment.slot is Slot.TOP and garment.has(Trait.PULLOVER)
    return jumper or (garment.slot is Slot.OUTERWEAR and garment.has(Trait.MIDLAYER))


def excludes(one: Garment, other: Garment) -> bool:
    """Whether two garments want the same place in an outfit."""
    if one.slot is other.slot:
        return one.family == other.family and (one.slot is not Slot.OTHER or bool(one.family))
    slots = {one.slot, other.slot}
    if slots <= {Slot.BOTTOM, Slot.ONE_PIECE, Slot.SUIT} or slots == {Slot.SUIT, Slot.LAYER}:
        return True
    return slots == {Slot.TOP, Slot.ONE_PIECE} and not (
        one.has(Trait.NEEDS_TOP) or other.has(Trait.NEEDS_TOP)
    )


def stacks(one: Garment, other: Garment) -> bool:
    """Whether one of two tops could go over the other."""
    tops = [garment for garment in (one, other) if garment.slot in (Slot.TOP, Slot.ONE_PIECE)]
    return len(tops) == 2 and any(can_be_a_layer(top) or top.shape in PLAIN_SHAPES for top in tops)


def arranged(asked: list[Option], judge: Placing) -> list[Option]:
    """Pieces that were asked for, stacked where two want one place. Where they cannot be, the first stays."""
    kept: list[Option] = []
    for option in asked:
        rival = next((other for other in kept if excludes(option.garment, other.garment)), None)
        rest = [other for other in kept if other is not rival]
        ways = _stackings(option, rival, judge) if rival else [(option,)]
        fits = (
            way
            for way in ways
            if not any(excludes(one.garment, other.garment) for one in way for other in rest)
        )
        kept = next(([*rest, *way] for way in fits), kept)
    return kept


def stacked(options: list[Option], judge: Placing) -> list[Option]:
    """All of them, each where it can best go."""
    placed = {option.id: option for option in arranged(options, judge)}
    return [placed.get(option.id, option) for option in options]


def _stackings(one: Option, other: Option, judge: Placing) -> Iterator[tuple[Option, Option]]:
    """Each is a piece in a new place, and the piece that stays where it was."""
    ways = sorted([(one, other), (other, one)], key=lambda way: way[0].garment.warmth)
    for inner, outer in ways:
        if inner.piece and inner.garment.has(Trait.BASE_LAYER):
            yield underneath(inner, "for_warmth"), outer
    for outer, inner in reversed(ways):
        worn_open = outer.garment.kind in _WORN_OPEN and inner.garment.shape in PLAIN_SHAPES
        if (
            outer.piece
            and (worn_open or can_be_a_layer(outer.garment))
            and inner.garment.slot is not Slot.SUIT
        ):
            yield judge(outer.piece, Slot.LAYER), inner
    for inner, outer in sorted(
        ways, key=lambda way: (way[0].garment.has(Trait.SHEER), way[0].garment.shape not in PLAIN_SHAPES)
    ):
        garment = inner.garment
        top = garment.slot is Slot.TOP and (
            garment.shape in PLAIN_SHAPES
            or outer.garment.slot is Slot.ONE_PIECE
            or outer.garment.has(Trait.PULLOVER)
        )
        legs = garment.shape == "leggings" and outer.garment.has(Trait.SKIRT, Trait.DRESS, Trait.LONG)
        waistcoat = (
            garment.slot is Slot.LAYER and not garment.has(Trait.JACKET) and outer.garment.has(Trait.JACKET)
        )
        if top or legs or waistcoat:
            yield underneath(inner, ""), outer


def underneath(option: Option, claim: str, over: Garment | None = None, points: int = 0) -> Option:
    """Unseen, so that of its own findings only its wear history and the person's wishes still count."""
    garment = option.garment
    garment = (
        garment
        if garment.slot is Slot.OTHER
        else garment._replace(slot=Slot.OTHER, family=garment.slot.value)
    )
    own = [found for found in option.findings if found.chapter in ("freshness", "rotation", "wishes")]
    job = Finding(notes.UNDERNEATH.id, POINTS.weather_gear + points, claim, (garment, over or garment))
    return Option(option.piece, garment, [job, *own])
