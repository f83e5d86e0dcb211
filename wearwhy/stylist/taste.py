"""What has been learned of a person's taste, and the attributes that it is about."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from wearwhy.clothes.garment import Garment, Piece, Trait

_CUTS = (
    *(Trait.DRESS, Trait.SKIRT, Trait.HEEL, Trait.BOOT, Trait.SNEAKER, Trait.OPEN, Trait.KNIT, Trait.COLLAR),
    *(Trait.FITTED, Trait.OVERSIZED, Trait.WIDE, Trait.SHORT, Trait.SLEEVELESS, Trait.HIGH_NECK, Trait.HOOD),
    Trait.JACKET,
)
OF_COLOUR = ("hue", "shade", "mood")


class Attribute(NamedTuple):
    sort: str  # piece, hue, shade, mood, kind, material, pattern, cut or level; of a pair, colours or kinds
    value: str  # of a pair, its two halves in order, with a + between
    occasion: str = ""  # the kind that it holds for; empty for all

    @property
    def key(self) -> str:
        return f"{self.sort}:{self.occasion}:{self.value}"


class Lesson(NamedTuple):
    about: Attribute
    strength: float  # from −1, disliked, to 1
    turned_down: int = 0
    worn: int = 0
    praised: int = 0
    stated: bool = False  # the person has said so themselves


@dataclass(frozen=True)
class Taste:
    lessons: Mapping[Attribute, Lesson] = field(default_factory=dict)
    pairs: Mapping[Attribute, Lesson] = field(default_factory=dict)
    comfort: int = 0  # in °F, and above 0 for someone who is often too warm

    def about(self, piece: Piece, occasion: str) -> list[Lesson]:
        return list(_among(self.lessons, attributes_of(piece), occasion))

    def about_pair(self, one: Garment, other: Garment, occasion: str) -> list[Lesson]:
        if not self._paired.issuperset((one.shade, other.shade)) and not self._paired.issuperset(
            (one.kind, other.kind)
        ):
            return []
        return list(_among(self.pairs, attributes_of_pair(one, other), occasion))

    @cached_property
    def _paired(self) -> frozenset[str]:
        return frozenset(half for attribute in self.pairs for half in attribute.value.split("+"))


def _among(
    lessons: Mapping[Attribute, Lesson], attributes: tuple[Attribute, ...], occasion: str
) -> Iterator[Lesson]:
    for sort, value, _ in attributes:
        for scope in ("", occasion):
            if lesson := lessons.get((sort, value, scope)):  # type: ignore[call-overload]
                yield lesson


def attributes_of(piece: Piece) -> tuple[Attribute, ...]:
    return Attribute("piece", piece.id), *_of_garment(piece.garment)


@lru_cache(maxsize=8192)
def _of_garment(garment: Garment) -> tuple[Attribute, ...]:
    named = {
        "hue": garment.hue,
        "shade": garment.shade * (garment.shade != garment.hue),
        "mood": garment.color.mood * (garment.color.mood in ("vivid", "pastel")) if garment.color else "",
        "kind": garment.kind,
        "material": "wool" if garment.material in ("merino", "tweed") else garment.material,
        "pattern": garment.pattern * (garment.pattern != "solid"),
        "level": garment.usual.label,
    }
    cuts = [*(trait.value for trait in _CUTS if trait in garment.traits), *["patterned"] * garment.loud]
    return (
        *(Attribute(*pair) for pair in named.items() if pair[1]),
        *(Attribute("cut", cut) for cut in cuts),
    )


@lru_cache(maxsize=32768)
def attributes_of_pair(one: Garment, other: Garment) -> tuple[Attribute, ...]:
    halves = {"colours": (one.shade, other.shade), "kinds": (one.kind, other.kind)}
    return tuple(Attribute(sort, "+".join(sorted(both))) for sort, both in halves.items() if all(both))
