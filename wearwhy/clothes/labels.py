"""An owner's own labels: category, formality and season."""

import re

from wearwhy.clothes.garment import Formality, Garment, Slot, formalities
from wearwhy.clothes.kinds import KINDS
from wearwhy.resources import read_toml
from wearwhy.text import by_key, key_of, scan, words_of

_LABELS = read_toml("labels.toml")
_SLOTS = by_key(_LABELS["slots"])
_FORMALITY = by_key(_LABELS["formality"])
_SEASONS = by_key(_LABELS["seasons"])
_WHOLE_YEAR = 4


def split_labels(text: str) -> list[str]:
    return [label.strip() for label in re.split(r"[,;|/>]", text) if label.strip()]


def read_slot(label: str) -> Slot | None:
    slot = _SLOTS.get(key_of(label))
    return Slot(slot) if slot else None


def plain_kind(slot: Slot) -> Garment:
    return KINDS[_LABELS["plain_kinds"][slot]]


def read_formality(text: str) -> set[Formality]:
    """The levels named, and those between: what is both casual and formal also does for work."""
    named = {level for _, _, letters in scan(words_of(text), _FORMALITY) for level in formalities(letters)}
    dressed = named - {Formality.ATHLETIC}
    return named | {level for level in Formality if dressed and min(dressed) <= level <= max(dressed)}


def read_seasons(text: str) -> frozenset[str]:
    """Empty when the piece is for all year, or no season is named."""
    named = frozenset(
        season for _, _, seasons in scan(words_of(text), _SEASONS) for season in seasons.split()
    )
    return frozenset() if len(named) == _WHOLE_YEAR else named
