"""Skin-tone palettes and the colour score."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from wearwhy.resources import read_toml

Rating = Literal["best", "good", "neutral", "avoid"]
START_SCORE = 60
RATING_POINTS: dict[Rating, int] = {"best": 8, "good": 4, "neutral": 0, "avoid": -10}

_DATA = read_toml("palettes.toml")
SWATCHES: dict[str, str] = _DATA["swatches"]


@dataclass(frozen=True)
class Palette:
    name: str
    ratings: Mapping[str, Rating]
    advice: str
    metal: str

    def rate(self, shade: str) -> Rating:
        return self.ratings.get(shade, "neutral")


def _palette(name: str, undertone: str, depth: str | None) -> Palette:
    row = _DATA["undertone"][undertone]
    ratings: dict[str, Rating] = dict.fromkeys(_DATA["depth"].get(depth, ()), "good")
    for rating in RATING_POINTS:
        ratings |= dict.fromkeys(row.get(rating, ()), rating)
    return Palette(name, ratings, row["advice"], row["metal"])


UNIVERSAL = _palette("universal", "universal", None)


@lru_cache(maxsize=128)
def palette_for(skin_tone: str) -> Palette | None:
    """None for words that name no tone. A depth with no undertone counts as neutral."""
    words = set(re.findall(r"[a-z]+", skin_tone.lower()))

    def first_named(options: Iterable[str]) -> str | None:
        return next((option for option in options if words & set(_DATA["words"][option])), None)

    undertone, depth = first_named(("olive", "warm", "cool", "neutral")), first_named(_DATA["depth"])
    if not undertone and not depth:
        return None
    name = " ".join(filter(None, (depth, undertone or "neutral")))
    return _palette(name, undertone or "neutral", depth)


def color_score(ratings: Iterable[Rating]) -> int:
    return max(0, min(100, START_SCORE + sum(RATING_POINTS[rating] for rating in ratings)))
