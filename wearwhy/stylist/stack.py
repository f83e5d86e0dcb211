"""How pieces stack on a body: what may go over or under what."""

from collections.abc import Iterator

from wearwhy.clothes.garment import Garment, Slot, Trait

_WORN_OPEN = ("flannel shirt", "denim shirt", "linen shirt", "hawaiian shirt", "oxford shirt", "shirt")
PLAIN_SHAPES = ("tank", "cami", "tee", "long_tee", "crop_top", "underwear")


def can_be_a_layer(garment: Garment) -> bool:
    jumper = garment.slot is Slot.TOP and garment.has(Trait.PULLOVER)
    return jumper or (garment.slot is Slot.OUTERWEAR and garment.has(Trait.MIDLAYER))


def fits_under_a_suit(layer: Garment) -> bool:
    return layer.shape == "waistcoat" or (layer.has(Trait.KNIT) and not layer.has(Trait.BULKY, Trait.LONG))


def underneath(garment: Garment) -> Garment:
    return (
        garment
        if garment.slot is Slot.OTHER
        else garment._replace(slot=Slot.OTHER, family=garment.slot.value)
    )


def placements(garment: Garment) -> list[Garment]:
    """Every place where it can go, its usual one first."""
    slot, part = garment.slot, garment.in_set
    places = [garment]
    if garment.worn_as:
        places.insert(int(garment.has(Trait.UNDERWEAR)), garment.placed(garment.worn_as))
    elif part and part.place not in (slot, Slot.OTHER):
        places.insert(int(part.apart), garment.placed(part.place))
    if can_be_a_layer(places[0]) or can_be_a_layer(garment) or garment.kind in _WORN_OPEN:
        places.append(garment.placed(Slot.LAYER))
    if slot in (Slot.TOP, Slot.BOTTOM, Slot.ONE_PIECE) or (
        slot is Slot.LAYER and not garment.has(Trait.JACKET)
    ):
        places.append(underneath(garment))
    return list(dict.fromkeys(places))


def excludes(one: Garment, other: Garment) -> bool:
    """Whether two garments want the same place in an outfit."""
    if one.slot is other.slot:
        return one.family == other.family and (one.slot is not Slot.OTHER or bool(one.family))
    slots = {one.slot, other.slot}
    if slots == {Slot.SUIT, Slot.LAYER}:
        return not fits_under_a_suit(one if one.slot is Slot.LAYER else other)
    if slots == {Slot.TOP, Slot.ONE_PIECE}:
        return not (one.has(Trait.NEEDS_TOP) or other.has(Trait.NEEDS_TOP))
    return slots <= {Slot.BOTTOM, Slot.ONE_PIECE, Slot.SUIT}


def stacks(one: Garment, other: Garment) -> bool:
    """Whether one of two tops could go over the other."""
    tops = [garment for garment in (one, other) if garment.slot in (Slot.TOP, Slot.ONE_PIECE)]
    return len(tops) == 2 and any(can_be_a_layer(top) or top.shape in PLAIN_SHAPES for top in tops)


def arranged(asked: dict[str, Garment]) -> dict[str, Garment]:
    """By id, stacked where two want one place. Where they cannot be, the first stays and the other is left
    out."""
    placed: dict[str, Garment] = {}
    for own, garment in asked.items():
        rival = next((other for other in placed if excludes(garment, placed[other])), None)
        rest = {other: placed[other] for other in placed if other != rival}
        ways = _stackings({own: garment, rival: placed[rival]}) if rival is not None else [{own: garment}]
        fits = (way for way in ways if not any(excludes(a, b) for a in way.values() for b in rest.values()))
        placed = next((rest | way for way in fits), placed)
    return placed


def _stackings(both: dict[str, Garment]) -> Iterator[dict[str, Garment]]:
    """In each, one of the two has moved."""
    first, second = both
    ways = sorted([(first, second), (second, first)], key=lambda way: both[way[0]].warmth)
    yield from (
        both | {inner: underneath(both[inner])} for inner, _ in ways if both[inner].has(Trait.BASE_LAYER)
    )
    for outer, inner in reversed(ways):
        worn_open = both[outer].kind in _WORN_OPEN and both[inner].shape in PLAIN_SHAPES
        if (worn_open or can_be_a_layer(both[outer])) and both[inner].slot is not Slot.SUIT:
            yield both | {outer: both[outer].placed(Slot.LAYER)}
    for inner, outer in sorted(
        ways, key=lambda way: (both[way[0]].has(Trait.SHEER), both[way[0]].shape not in PLAIN_SHAPES)
    ):
        if _goes_under(both[inner], both[outer]):
            yield both | {inner: underneath(both[inner])}


def _goes_under(inner: Garment, outer: Garment) -> bool:
    if inner.has(Trait.SWIM):
        return not outer.has(Trait.SWIM) and inner.slot is not Slot.BOTTOM
    if inner.slot is Slot.TOP:
        return inner.shape in PLAIN_SHAPES or outer.slot is Slot.ONE_PIECE or outer.has(Trait.PULLOVER)
    if inner.slot is Slot.BOTTOM:
        return inner.shape == "leggings" and outer.has(Trait.SKIRT, Trait.DRESS, Trait.LONG)
    return inner.slot is Slot.LAYER and not inner.has(Trait.JACKET) and outer.has(Trait.JACKET)
