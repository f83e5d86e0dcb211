"""Colour names as shops use them, and the nearest name to a hex colour."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from wearwhy.clothes.garment import Color
from wearwhy.resources import read_toml
from wearwhy.text import key_of, scan, words_of

if TYPE_CHECKING:
    from coloraide import Color as Measured

_SHADES = read_toml("colors.toml")
COLORS: dict[str, Color] = {
    key_of(name): Color(name, code, shade, row["hue"], row["mood"], row.get("dark", False))
    for shade, row in _SHADES.items()
    for name, code in row["names"].items()
}
DENIM = COLORS["denimblue"]
# The first name of each shade stands for it.
PLAIN_COLORS = [COLORS[key_of(next(iter(row["names"])))] for row in _SHADES.values()]
_HEX = re.compile(r"#([0-9a-f]{6}|[0-9a-f]{3})\b|^((?=.*\d)[0-9a-f]{6})$", re.IGNORECASE)


def find_colors(text: str) -> list[Color]:
    if codes := [long or bare for long, bare in _HEX.findall(text.strip())]:
        return [nearest_color(f"#{code}") for code in codes]
    return [color for _, _, color in scan(words_of(text), COLORS)]


@lru_cache(maxsize=1024)
def nearest_color(code: str) -> Color:
    """The colour itself, under the plain name of the shade that looks most like it."""
    named = {color.hex: color for color in COLORS.values() if color.shade not in ("gold", "silver", "denim")}
    lab = _lab(code)
    shade = named[min(named, key=lambda other: lab.delta_e(_lab(other), method="ok"))].shade
    plain = next(color for color in PLAIN_COLORS if color.shade == shade)
    return plain._replace(hex=lab.convert("srgb").to_string(hex=True))


def nearest_of(code: str, names: Sequence[str]) -> str:
    return min(names, key=lambda name: _lab(code).delta_e(_lab(COLORS[key_of(name)].hex), method="ok"))


@lru_cache(maxsize=1024)
def _lab(code: str) -> "Measured":
    from coloraide import Color as Measured

    return Measured(code).convert("lab-d65")
