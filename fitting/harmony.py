"""Fits data/harmony.csv: which of four pieces did a person put with these others?"""

import csv
import json
import math
import os
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
from coloraide import Color

from wearwhy.clothes.colors import PLAIN_COLORS, nearest_color
from wearwhy.clothes.items import read_garment
from wearwhy.resources import DATA
from wearwhy.stylist.harmony import AGREEMENTS, agreements, attributes

Outfit = dict[str, str]
Question = tuple[list[str], list[str]]
_HELD_OUT_EVERY = 5
_KEPT_WEIGHTS = 2500
_FEWEST_USES, _FEWEST_WORD_USES, _COMMON_WORD = 15, 40, 60
_CREDIT = """\
# Pair weights, made by `make harmony`. A row is two attributes, and what they add to the log odds that a
# person put the two pieces together. Fitted on Polyvore outfits made by its users, as cleaned in
# WangXin93/fashion_compatibility_mcn (MIT), less every fifth, which is held out. Colour pairs also draw on Ou
# and Luo (2006), and on Sanzo Wada's combinations, from mattdesl/dictionary-of-colour-combinations (MIT).
"""


def split(samples: Path) -> tuple[list[Outfit], list[Outfit]]:
    """Outfits to fit on, and those held out."""
    outfits = [
        json.loads(line) for line in (samples / "outfits.jsonl").read_text(encoding="utf-8").splitlines()
    ]
    return [outfit for at, outfit in enumerate(outfits) if at % _HELD_OUT_EVERY], outfits[::_HELD_OUT_EVERY]


def questions(outfits: list[Outfit], rounds: int) -> list[Question]:
    """The rest of an outfit, and four pieces of one category. The first is the real one."""
    random, by_category = Random(1), defaultdict(list)
    for outfit in outfits:
        for category, name in outfit.items():
            by_category[category].append(name)
    return [
        (
            [name for other, name in outfit.items() if other != category],
            [real, *random.sample(by_category[category], 3)],
        )
        for outfit in outfits * rounds
        for category, real in outfit.items()
    ]


def one_of_four(samples: Path, rate: Callable[[list[str]], int | None]) -> tuple[float, int]:
    """How many held-out questions a rating gets right, with a tie as its share, and how many there are."""
    asked, right = questions(split(samples)[1], rounds=1), 0.0
    for rest, offered in asked:
        points = [rate([*rest, name]) or 0 for name in offered]
        right += (points[0] == max(points)) / points.count(max(points))
    return right, len(asked)


def _ou_and_luo(first: str, second: str) -> float:
    (l1, c1, h1), (l2, c2, h2) = (
        Color(code).convert("lch-d65").coords(nans=False) for code in (first, second)
    )

    def hue_effect(light: float, chroma: float, hue: float) -> float:
        turn, u = math.radians(hue), (90 - hue) / 10
        own = -0.08 - 0.14 * math.sin(turn + math.radians(50)) - 0.07 * math.sin(2 * turn + math.pi / 2)
        return (0.5 + 0.5 * math.tanh(-2 + 0.5 * chroma)) * (
            own + (0.22 * light - 12.8) / 10 * math.exp(u - math.exp(u))
        )

    apart = math.hypot(2 * math.sqrt(c1 * c2) * math.sin(math.radians(h1 - h2) / 2), (c1 - c2) / 1.46)
    lightness = 0.42 + 0.54 * math.tanh(-3.88 + 0.029 * (l1 + l2)) + 0.15 * math.tanh(-2 + 0.2 * abs(l1 - l2))
    return (
        0.04
        + 0.53 * math.tanh(0.8 - 0.045 * apart)
        + lightness
        + hue_effect(l1, c1, h1)
        + hue_effect(l2, c2, h2)
    )


def _colour_tables(samples: Path, index: dict[str, int]) -> np.ndarray:
    """Two opinions on each pair of shades, which the fit weighs like any other evidence."""
    palettes = (samples / "colour_combinations.txt").read_text(encoding="utf-8").splitlines()
    shades = ({nearest_color(code).shade for code in palette.split()} for palette in palettes)
    wada = Counter(frozenset(pair) for palette in shades for pair in combinations(palette, 2))
    tables = np.zeros((2, len(index), len(index)), "f4")
    for one, other in combinations((color for color in PLAIN_COLORS if f"colour:{color.shade}" in index), 2):
        a, b = index[f"colour:{one.shade}"], index[f"colour:{other.shade}"]
        opinions = _ou_and_luo(one.hex, other.hex), math.log1p(wada[frozenset((one.shade, other.shade))])
        tables[:, a, b] = tables[:, b, a] = opinions
    return tables


def fit(samples: Path) -> list[tuple[str, str, float]]:
    outfits, _ = split(samples)
    garments = {name: read_garment(name) for outfit in outfits for name in outfit.values()}
    uses = Counter(attribute for garment in garments.values() for attribute in attributes(garment))
    names = sorted(
        a for a, n in uses.items() if n >= (_FEWEST_WORD_USES if a.startswith("word:") else _FEWEST_USES)
    )
    common = frozenset(
        a.removeprefix("word:") for a in names if a.startswith("word:") and uses[a] >= _COMMON_WORD
    )
    index, row_of = (
        {name: at for at, name in enumerate(names)},
        {name: at for at, name in enumerate(garments)},
    )
    described = np.zeros((len(garments), len(names)), "f4")
    for name, garment in garments.items():
        described[row_of[name], [index[a] for a in attributes(garment) if a in index]] = 1

    asked = questions(outfits, 2)
    worn = np.stack([described[[row_of[name] for name in rest]].sum(0) for rest, _ in asked])
    offered = described[np.array([[row_of[name] for name in four] for _, four in asked])]
    agreed = np.array(
        [
            agreements([garments[name] for name in (*four, *rest)], common)[:4, 4:].sum(1)
            for rest, four in asked
        ],
        "f4",
    )
    tables = _colour_tables(samples, index)
    opinions = np.stack([np.einsum("qf,qcf->qc", worn @ table, offered) for table in tables], -1)
    pairs, singles = _descend(worn, offered, np.concatenate([agreed, opinions], -1))
    pairs += np.tensordot(singles[len(AGREEMENTS) :], tables, 1)
    pairs *= np.abs(pairs) >= np.sort(np.abs(pairs), axis=None)[-2 * _KEPT_WEIGHTS]

    by_chance = np.einsum("qf,qcf->qc", worn @ pairs, offered) + agreed @ singles[: len(AGREEMENTS)]
    offset = -by_chance[:, 1:].mean(1).sum() / sum(len(rest) for rest, _ in asked)
    return [
        ("offset", "", offset),
        *(("agreement", name, weight) for name, weight in zip(AGREEMENTS, singles, strict=False)),
        *((names[a], names[b], pairs[a, b]) for a, b in zip(*np.nonzero(np.triu(pairs)), strict=True)),
        *(("common", word, 0) for word in sorted(common)),
    ]


def _descend(worn: np.ndarray, offered: np.ndarray, evidence: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Softmax regression with momentum. The pair weights are symmetric, and shrunk."""
    pairs, singles = np.zeros((worn.shape[1],) * 2, "f4"), np.zeros(evidence.shape[-1], "f4")
    pairs_speed, singles_speed = pairs.copy(), singles.copy()
    for _ in range(60):
        scores = np.einsum("qf,qcf->qc", worn @ pairs, offered) + evidence @ singles
        odds = np.exp(scores - scores.max(1, keepdims=True))
        error = (odds / odds.sum(1, keepdims=True) - np.eye(4, dtype="f4")[0]) / len(worn)
        slope = worn.T @ np.einsum("qc,qcf->qf", error, offered)
        pairs_speed = 0.85 * pairs_speed + slope + slope.T + 0.03 * pairs
        singles_speed = 0.85 * singles_speed + np.einsum("qc,qck->k", error, evidence)
        pairs, singles = pairs - 0.1 * pairs_speed, singles - 0.5 * singles_speed
    return pairs, singles


if __name__ == "__main__":
    rows = fit(Path(os.environ["WEARWHY_SAMPLES"]))
    with (DATA / "harmony.csv").open("w", encoding="utf-8", newline="") as file:
        file.write(_CREDIT)
        csv.writer(file, lineterminator="\n").writerows(
            (one, other, f"{weight:.3f}") for one, other, weight in rows
        )
