"""How well two garments go together, by weights fitted on outfits that people made (data/harmony.csv)."""

import csv
from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from wearwhy.clothes.garment import Garment, Slot
from wearwhy.resources import DATA

AGREEMENTS = (
    "same shade",
    "same hue",
    "same colourful hue",
    "a rare word in both names",
    "a common word in both names",
)
_MOST_SHARED = 2


class Model(NamedTuple):
    pairs: dict[str, dict[str, float]]
    agreements: dict[str, float]
    common_words: frozenset[str]
    offset: float  # so that two pieces picked at random come to nothing


@cache
def _model() -> Model:
    pairs: dict[str, dict[str, float]] = defaultdict(dict)
    singles: dict[str, dict[str, float]] = defaultdict(dict)
    lines = (DATA / "harmony.csv").read_text(encoding="utf-8").splitlines()
    for one, other, weight in csv.reader(line for line in lines if not line.startswith("#")):
        if ":" in one:
            pairs[one][other] = pairs[other][one] = float(weight)
        else:
            singles[one][other] = float(weight)
    return Model(dict(pairs), singles["agreement"], frozenset(singles["common"]), singles["offset"][""])


def attributes(garment: Garment) -> list[str]:
    """Each reads as "what: value"."""
    color = garment.color
    named = {
        "kind": garment.kind,
        "shape": garment.shape,
        "formality": garment.usual.label,
        "warmth": str(garment.warmth) if garment.slot is not Slot.ACCESSORY else "",
        "colour": garment.shade,
        "hue": garment.hue,
        "mood": color.mood if color else "",
        "material": garment.material,
        "pattern": garment.pattern if garment.loud else "",
    }
    return [
        *(f"{name}:{value}" for name, value in named.items() if value),
        *(f"trait:{trait}" for trait in sorted(garment.traits)),
        *(f"word:{word}" for word in sorted(garment.style_words)),
    ]


def agreements(one: Garment, other: Garment, common_words: frozenset[str]) -> tuple[int, ...]:
    """In the order of AGREEMENTS."""
    shared, same_hue = one.style_words & other.style_words, bool(one.hue) and one.hue == other.hue
    colourful = same_hue and one.color is not None and one.color.mood != "neutral"
    rare = len(shared - common_words)
    return (
        same_hue and one.shade == other.shade,
        same_hue,
        colourful,
        min(rare, _MOST_SHARED),
        min(len(shared) - rare, _MOST_SHARED),
    )


@lru_cache(maxsize=1024)
def _pull(garment: Garment) -> dict[str, float]:
    """Its weight with each attribute that another garment may have."""
    total: dict[str, float] = {}
    for own in _known(garment):
        for attribute, weight in _model().pairs[own].items():
            total[attribute] = total.get(attribute, 0) + weight
    return total


@lru_cache(maxsize=4096)
def _known(garment: Garment) -> tuple[str, ...]:
    return tuple(attribute for attribute in attributes(garment) if attribute in _model().pairs)


def harmony(one: Garment, other: Garment) -> float:
    """Log odds that a person put them together, against two pieces picked at random."""
    model, pull = _model(), _pull(one)
    agreed = zip(AGREEMENTS, agreements(one, other, model.common_words), strict=True)
    fitted = sum([pull.get(attribute, 0) for attribute in _known(other)])
    return round(
        fitted + sum([model.agreements[name] * count for name, count in agreed if count]) + model.offset, 4
    )
