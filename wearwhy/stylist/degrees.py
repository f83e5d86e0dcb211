"""Reads pieces and days by degree: how dressy, how warm, what for, and what the day needs.

Each reader is a small network over hashed words, runs of letters and what the vocabulary has made of them.
"""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wearwhy.clothes.garment import Formality, Garment
from wearwhy.clothes.selectors import features
from wearwhy.stylist.findings import Array
from wearwhy.stylist.themes import Theme
from wearwhy.stylist.thresholds import DRESS_CODES, DressCode
from wearwhy.text import spans, words_of
from wearwhy.wording import stem

USES = (
    "home",
    "sport",
    "outdoors",
    "everyday",
    "office",
    "night out",
    "ceremony",
    "beach",
    "uniform",
    "tradition",
)
NEEDS = (
    *("walk", "move", "mess", "outside", "indoors", "sober", "festive", "romantic"),
    *("impress", "cosy", "modest", "travel", "carry", "water", "evening"),
)
CODES = (
    *("casual", "outdoors", "smart_day", "relaxed_work", "work", "sharp_work"),
    *("easy_dinner", "dinner", "fine_dinner", "ceremony", "black_tie", "gym"),
)
BUCKETS = 1 << 15
# The degrees of dress, from 0 for pyjamas to 10 for black tie, that each of an owner's labels allows.
_LABELLED_DRESS = {
    Formality.ATHLETIC: (1, 2),
    Formality.CASUAL: (2, 4),
    Formality.SMART_CASUAL: (4.5, 5.5),
    Formality.BUSINESS: (6, 7),
    Formality.FORMAL: (7.5, 10),
}
_LABELLED_USES = {
    Formality.ATHLETIC: ("sport",),
    Formality.CASUAL: ("everyday",),
    Formality.SMART_CASUAL: ("everyday", "office", "night out"),
    Formality.BUSINESS: ("office",),
    Formality.FORMAL: ("ceremony",),
}
_USUAL_DRESS, _USUAL_USES = 4.2, np.array([0.2, 0.1, 0.15, 0.55, 0.3, 0.35, 0.15, 0.1, 0.04, 0.06])
_TOO_FEW_TO_TELL, _ENOUGH_TO_TELL = 12, 30


@dataclass(frozen=True, eq=False)
class Reader:
    """Its first outputs are degrees, and the rest are chances."""

    embedding: Array  # a row of bytes for each bucket
    step: float  # what one unit of those is
    hidden_bias: Array
    output: Array
    output_bias: Array
    degrees: int

    def __call__(self, inputs: Mapping[str, float]) -> Array:
        summed = np.fromiter(inputs.values(), float) @ self.embedding[buckets_of(inputs)]
        read: Array = np.maximum(summed * self.step + self.hidden_bias, 0) @ self.output + self.output_bias
        read[self.degrees :] = 1 / (1 + np.exp(-read[self.degrees :].clip(-30, 30)))
        return read.round(3)


def buckets_of(inputs: Mapping[str, float]) -> list[int]:
    return [zlib.crc32(name.encode()) % BUCKETS for name in inputs]


def _text_inputs(text: str) -> dict[str, float]:
    words = [word for word in words_of(text) if len(word) > 1]
    scale = max(1, len(words)) ** -0.25
    spelt = [f"<{word}>" for word in words]
    runs = (
        word[at : at + size] for word in spelt for size in (3, 4, 5) for at in range(len(word) - size + 1)
    )
    return (
        dict.fromkeys((f"letters:{run}" for run in runs), 0.35 * scale)
        | dict.fromkeys((f"words:{one} {other}" for one, other in pairwise(words)), 0.7 * scale)
        | dict.fromkeys((f"word:{word}" for word in words), scale)
    )


def piece_inputs(name: str, garment: Garment) -> dict[str, float]:
    """Its type, tags and seasons are read as more words of its name."""
    in_its_name = {f"~{stem(key)}" for _, _, key in spans(words_of(name))}
    known = sorted(term for term in features(garment) - in_its_name if not term.startswith("set:"))
    tags = " ".join(term[1:] for term in known if term.startswith("~"))
    in_its_slot = (garment.warmth, garment.usual.key, garment.material, garment.shade)
    return (
        _text_inputs(f"{name} {tags}")
        | {term: 0.7 for term in known if not term.startswith("~")}
        | {f"{garment.slot}:{value}": 0.7 for value in in_its_slot}
    )


class PieceDegrees(NamedTuple):
    dress: float
    warmth: float
    uses: Array  # the chance of each of USES
    doubt: float  # the chance that the vocabulary has put it in the wrong slot


def read_piece(name: str, garment: Garment, reader: Reader) -> PieceDegrees:
    """A level of dress that the owner gave outranks the reading."""
    read = reader(piece_inputs(name, garment))
    dress, warmth, uses, doubt = read[0], read[1], read[2:-1], read[-1]
    if garment.formality_given:
        least, most = _LABELLED_DRESS[min(garment.formality)][0], _LABELLED_DRESS[max(garment.formality)][1]
        given = np.isin(USES, [use for level in garment.formality for use in _LABELLED_USES[level]])
        agrees = least - 1 <= dress <= most + 1
        dress, uses = min(max(dress, least), most), np.maximum(uses * (1 if agrees else 0.3), 0.85 * given)
    return PieceDegrees(float(np.clip(dress, 0, 10)), float(np.clip(warmth, 0, 5)), uses, float(doubt))


class Said(NamedTuple):
    """The words for a day, and the dress code that the vocabulary finds in them."""

    words: str
    code: DressCode | None


def closet_inputs(clothes: Sequence[PieceDegrees], job: str) -> dict[str, float]:
    """How its owner's clothes differ from most people's. A handful says nothing, but for a job's gear."""
    trust = 1 if job else min(1, (len(clothes) - _TOO_FEW_TO_TELL) / (_ENOUGH_TO_TELL - _TOO_FEW_TO_TELL))
    if trust <= 0 or not clothes:
        return {}
    dress, uses = np.array([one.dress for one in clothes]), np.mean([one.uses for one in clothes], 0)
    leanings = {
        "dress": dress.mean() - _USUAL_DRESS,
        "uniforms": min(2, sum(one.uses[USES.index("uniform")] ** 2 for one in clothes)),
        **({f"job {job}": 1, "a job": 1} if job else {}),
        "smart": 4 * np.mean(dress >= 5.5) - 1,
        **dict(zip(USES, 4 * (np.sqrt(uses) - np.sqrt(_USUAL_USES)), strict=True)),
    }
    return {f"closet:{name}": round(trust * float(value), 2) for name, value in leanings.items()}


def day_inputs(said: Said, themes: Sequence[Theme], closet: Mapping[str, float]) -> dict[str, float]:
    code = said.code
    known = [
        f"code:{code and code.id}",
        f"kind:{code and code.kind}",
        *(f"theme:{one.id}" for one in themes),
        *(f"need:{need.good}" for one in themes for need in one.needs),
        *(f"flag:{flag}" for one in themes for flag in sorted(one.flags)),
        *(f"level:{level.key}" for one in themes for level in one.dress),
    ]
    for_its_kind = {f"{name} for {code and code.kind}": value for name, value in closet.items()}
    return _text_inputs(said.words) | dict.fromkeys(known, 1.0) | {**closet, **for_its_kind}


class DayDegrees(NamedTuple):
    dress: float
    uses: dict[str, float]
    needs: dict[str, float]
    codes: list[tuple[DressCode, float]]  # the likeliest first

    def chance_of(self, kind: str) -> float:
        return sum(chance for code, chance in self.codes if code.kind == kind)


def read_day(said: Said, themes: Sequence[Theme], closet: Mapping[str, float], reader: Reader) -> DayDegrees:
    read = reader(day_inputs(said, themes, closet))
    uses, needs, codes = np.split(read[1:], [len(USES), len(USES) + len(NEEDS)])
    chances = zip(CODES, (codes / max(codes.sum(), 0.01)).tolist(), strict=True)
    return DayDegrees(
        float(np.clip(read[0], 0, 10)),
        dict(zip(USES, uses.tolist(), strict=True)),
        dict(zip(NEEDS, needs.tolist(), strict=True)),
        sorted(((DRESS_CODES[name], chance) for name, chance in chances), key=lambda one: -one[1]),
    )
