"""How well two garments go together, by weights fitted on outfits that people made (data/harmony.csv)."""

import csv
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from wearwhy.clothes.garment import Garment, Slot
from wearwhy.resources import DATA
from wearwhy.stylist.findings import Array
from wearwhy.stylist.weights import WeightGrid

AGREEMENTS = (
    "same shade",
    "same hue",
    "same colourful hue",
    "a rare word in both names",
    "a common word in both names",
)
_MOST_SHARED, _LARGEST = 2, 2.5


class _Harmony(NamedTuple):
    pairs: WeightGrid
    agreements: list[float]
    common_words: frozenset[str]
    offset: float  # so that two pieces picked at random come to nothing


@cache
def _harmony() -> _Harmony:
    pairs, singles = [], defaultdict[str, dict[str, float]](dict)
    lines = (DATA / "harmony.csv").read_text(encoding="utf-8").splitlines()
    for one, other, weight in csv.reader(line for line in lines if not line.startswith("#")):
        if ":" in one:
            pairs += [(one, other, float(weight)), (other, one, float(weight))]
        else:
            singles[one][other] = float(weight)
    agreed = [singles["agreement"][name] for name in AGREEMENTS]
    return _Harmony(WeightGrid.of(pairs), agreed, frozenset(singles["common"]), singles["offset"][""])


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


def _shared(sets: Sequence[Collection[str]]) -> Array:
    """How many members each two of them have in common."""
    numbers: dict[str, int] = {}
    cells = [(at, numbers.setdefault(member, len(numbers))) for at, own in enumerate(sets) for member in own]
    members = np.zeros((len(sets), len(numbers)), np.float32)
    members[[at for at, _ in cells], [number for _, number in cells]] = 1
    return members @ members.T


def agreements(garments: Sequence[Garment], common_words: frozenset[str]) -> Array:
    """For each pair, in the order of AGREEMENTS."""
    colors = [garment.color for garment in garments]
    shared = (
        [[color.shade] if color else [] for color in colors],
        [[color.hue] if color else [] for color in colors],
        [[color.hue] if color and color.mood != "neutral" else [] for color in colors],
        [garment.style_words - common_words for garment in garments],
        [garment.style_words & common_words for garment in garments],
    )
    return np.stack([_shared(sets) for sets in shared], -1).clip(0, _MOST_SHARED)


@lru_cache(maxsize=2048)
def _vectors(garment: Garment) -> Array:
    """Its attributes, and its weight with each attribute that another garment may have."""
    pairs = _harmony().pairs
    own = pairs.rows.vector(dict.fromkeys(attributes(garment), 1))
    return np.stack([own, own @ pairs.values])


def harmony(garments: Sequence[Garment]) -> Array:
    """For each pair, the log odds that a person put them together, against two pieces picked at random."""
    fitted, vectors = _harmony(), np.stack(list(map(_vectors, garments)))
    agreed = np.einsum("abc,c->ab", agreements(garments, fitted.common_words), fitted.agreements)
    odds: Array = vectors[:, 0] @ vectors[:, 1].T + agreed + fitted.offset
    return odds.clip(-_LARGEST, _LARGEST)
