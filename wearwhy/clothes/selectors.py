"""Everything that can be said of a garment as one set of words, and selectors over those words."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wearwhy.clothes.garment import BASE, CLOTHES, Garment, Slot, Trait
from wearwhy.wording import stem

_LIGHT_SHADES = ("white", "cream", "beige", "light blue")
_UPPER, _LOWER = (Slot.TOP, Slot.ONE_PIECE), (Slot.BOTTOM, Slot.ONE_PIECE, Slot.SUIT)


@lru_cache(maxsize=32768)
def features(garment: Garment) -> frozenset[str]:
    """data/themes/needs.toml lists them. A word of the name has a ~ before it."""
    place, color = garment.worn_as or garment.slot, garment.color
    derived = {
        "clothes": place in CLOTHES,
        "upper": place in _UPPER,
        "lower": place in _LOWER,
        "patterned" if garment.loud else "plain": True,
        "thin": garment.warmth <= 1 and place in BASE,
        "warm": garment.warmth >= 3,
        "heavy": garment.warmth >= 4,
        "dark": color and color.dark,
        "light": color and (color.mood == "pastel" or color.shade in _LIGHT_SHADES),
    }
    named = (place, garment.kind, garment.family, garment.material, garment.pattern, garment.usual.key)
    return frozenset(
        (
            *filter(None, named),
            *garment.traits,
            f"shape:{garment.shape}",
            f"warmth:{garment.warmth}",
            *(f"can be:{level.key}" for level in garment.formality),
            *((color.hue, color.shade, color.mood) if color else ()),
            *(name for name, holds in derived.items() if holds),
            *(f"~{word}" for word in garment.words),
            *((f"set:{garment.in_set.noun}",) if garment.in_set and garment.in_set.noun else ()),
            *(("bright",) if color and color.mood == "vivid" and not garment.has(Trait.SPORTY) else ()),
        )
    )


def has_any(garment: Garment, wanted: frozenset[str]) -> bool:
    return not wanted.isdisjoint(features(garment))


class Selector(NamedTuple):
    required: frozenset[str]
    barred: frozenset[str]

    @classmethod
    def read(cls, text: str) -> "Selector":
        """Such as "shoes & !open & ~riding"."""
        terms = [" ".join(term.split()) for term in text.split("&")]
        return cls(
            *(
                frozenset(_term(t.lstrip("! ")) for t in terms if t.startswith("!") is no)
                for no in (False, True)
            )
        )

    @classmethod
    def read_all(cls, text: str) -> tuple["Selector", ...]:
        return tuple(cls.read(part) for part in text.split(",") if part.strip())


def _term(text: str) -> str:
    return f"~{stem(text)}" if text.startswith("~") else text


def selects(selectors: Iterable[Selector], described: frozenset[str]) -> bool:
    return any(required <= described and barred.isdisjoint(described) for required, barred in selectors)
