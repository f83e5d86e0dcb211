"""Which pieces of a closet are parts of one set, from their names or from their owner."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from wearwhy.clothes.garment import Garment, Piece, SetPart, Slot, Status, Trait
from wearwhy.clothes.items import Item
from wearwhy.clothes.local_names import read_in_company
from wearwhy.resources import read_toml
from wearwhy.text import by_key, key_of, scan, words_of
from wearwhy.wording import capital

_DATA = read_toml("sets.toml")
_NOUNS = by_key(_DATA["nouns"])
_PART_WORDS = frozenset(_DATA["part_words"].split())
_NO_SET = frozenset(map(key_of, _DATA["no_set"]))
_APART = frozenset(_DATA["apart"].split())
_MOST_ALIKE = 40  # in one colour; past that, only equal descriptions are compared


def to_closet(items: Iterable[Item]) -> tuple[Piece, ...]:
    """A piece that will not be worn again is in no set, so that the other parts do not wait for it."""
    items = list(items)
    pieces = {piece.id: piece for piece in read_in_company(items)}
    items = [item for item in items if item.status.owned and item.status is not Status.NEVER]
    named: dict[str, list[Piece]] = defaultdict(list)
    for item in items:
        if item.set_name and key_of(item.set_name) not in _NO_SET:
            named[key_of(item.set_name)].append(pieces[item.id])
    labels = {item.id: item.set_name for item in items}
    free = [pieces[item.id] for item in items if not item.set_name and pieces[item.id].recognised]
    for parts in (*named.values(), *_inferred(free)):
        for piece in _tied(parts, labels[parts[0].id]) if len(parts) > 1 else ():
            pieces[piece.id] = piece
    return tuple(pieces.values())


def _noun(piece: Piece) -> str:
    return next((noun for _, _, noun in scan(words_of(piece.name), _NOUNS)), "")


def _description(piece: Piece) -> frozenset[str]:
    """Its name, less the words for which part it is."""
    own = (*words_of(piece.name)[-1:], *words_of(piece.garment.kind)[-1:])
    return frozenset(words_of(f"{piece.name} {piece.color_name}")).difference(_PART_WORDS, own)


def _place(piece: Piece) -> str:
    garment = piece.garment
    if garment.shape == "waistcoat" or garment.slot is Slot.ACCESSORY:
        return garment.kind
    return Slot.LAYER if garment.slot is Slot.OUTERWEAR else garment.worn_as or garment.slot


def _inferred(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """The most alike pairs are joined first, and a set has one part for each place on the body."""
    alike: dict[object, list[tuple[Piece, str, frozenset[str]]]] = defaultdict(list)
    for piece in pieces:
        if piece.slot is not Slot.SHOES and piece.slot is not Slot.SUIT:
            alike[piece.garment.shade].append((piece, _noun(piece), _description(piece)))
    links = []
    for group in alike.values():
        marked = (
            group if len(group) <= _MOST_ALIKE else [entry for entry in group if entry[1]][: 10 * _MOST_ALIKE]
        )
        links += [(strength, a[0], b[0]) for a, b in combinations(marked, 2) if (strength := _likeness(a, b))]
    sets = {piece.id: [piece] for piece in pieces}
    for _, one, other in sorted(links, key=lambda link: (-link[0], *sorted((link[1].name, link[2].name)))):
        joined = sets[one.id] + sets[other.id]
        if len(set(map(_place, joined))) == len(joined):
            sets |= dict.fromkeys((piece.id for piece in joined), joined)
    for piece in pieces:
        parts = sets[piece.id]
        if parts[0] is piece and any(
            _place(part) in (Slot.BOTTOM, Slot.ONE_PIECE) or _noun(part) == "twinset" for part in parts
        ):
            yield parts


def _likeness(one: tuple[Piece, str, frozenset[str]], other: tuple[Piece, str, frozenset[str]]) -> float:
    (a, a_noun, a_words), (b, b_noun, b_words) = one, other
    garments, shared = (a.garment, b.garment), len(a_words & b_words)
    if _place(a) == _place(b) or (
        a.garment.pattern != b.garment.pattern and a.garment.loud and b.garment.loud
    ):
        return 0
    overlap = shared / (len(a_words | b_words) or 1)
    traditional = all(garment.has(Trait.TRADITIONAL) for garment in garments)
    if a_noun and a_noun == b_noun:
        return 2 + overlap if a.garment.shade or a_words <= b_words or b_words <= a_words or shared > 1 else 0
    if any(garment.slot in (Slot.ACCESSORY, Slot.ONE_PIECE) for garment in garments):
        return 1 + overlap if traditional and a.garment.shade else 0
    if traditional and a.garment.shade:
        return 1 + overlap
    if (
        "suit" in (a_noun, b_noun)
        and a.garment.shade
        and all(garment.has(Trait.TAILORED) for garment in garments)
    ):
        return (
            0.5 + overlap
            if Slot.OUTERWEAR not in (a.slot, b.slot) and a.garment.material == b.garment.material
            else 0
        )
    return overlap if overlap == 1 and shared > 1 and Slot.OUTERWEAR not in (a.slot, b.slot) else 0


def _tied(parts: list[Piece], owners_name: str) -> Iterator[Piece]:
    nouns = [noun for noun in map(_noun, parts) if noun]
    jacket = any(part.garment.has(Trait.JACKET) for part in parts)
    noun = "suit" if jacket and any(part.slot is Slot.BOTTOM for part in parts) else next(iter(nouns), "set")
    certain = bool(owners_name) or len(nouns) > 1
    name = owners_name or capital(
        f"{parts[0].color_name or parts[0].garment.pattern.replace('solid', '')} {noun}".strip()
    )
    places = {part.id: _place_in_set(part, parts, jacket) for part in parts}
    lost_its_jacket = (
        not jacket and noun == "suit" and any(part.garment.shape == "waistcoat" for part in parts)
    )
    for part in parts:
        others = tuple((other.id, places[other.id]) for other in parts if other is not part)
        apart = not certain or lost_its_jacket or not _APART.isdisjoint(part.garment.words)
        tie = SetPart(min(other.id for other in parts), name, noun, places[part.id], others, apart)
        yield replace(part, garment=part.garment._replace(in_set=tie))


def _place_in_set(part: Piece, parts: list[Piece], jacket: bool) -> Slot:
    """A track top goes on as a layer, a waistcoat with no jacket or top as the top, and the rest on top."""
    place, slots = part.garment.worn_as or part.slot, {other.slot for other in parts}
    if part.garment.shape == "waistcoat":
        return (
            Slot.OTHER if jacket else Slot.LAYER if Slot.TOP in slots or _noun(part) == "suit" else Slot.TOP
        )
    if place is Slot.TOP and Slot.ONE_PIECE in slots:
        return Slot.OTHER
    return Slot.LAYER if place is Slot.OUTERWEAR and part.garment.warmth < 4 else place


def is_half_of_a_suit(garment: Garment) -> bool:
    """By its name or its owner's word. A blazer and trousers that only match are not one."""
    part = garment.in_set
    return bool(part and part.noun == "suit" and ("suit" in garment.words or not part.apart))
