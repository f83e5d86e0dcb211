"""How fresh a piece is, from its wear history."""

from typing import NamedTuple

FLOOR = 0.40
RECENT_DAYS = 3
FORGOTTEN_DAYS = 30
_PENALTY = 0.25
COUNTED_WEARS = 4


class Penalties(NamedTuple):
    wear: float
    recency: float


def penalties(worn_count: int, days_since_last: int | None) -> Penalties:
    if worn_count <= 0:
        return Penalties(0.0, 0.0)
    recent = days_since_last is not None and days_since_last < RECENT_DAYS
    return Penalties(_PENALTY * min(worn_count, COUNTED_WEARS) / COUNTED_WEARS, _PENALTY * recent)


def freshness(worn_count: int, days_since_last: int | None = None) -> float:
    """1.0 for a piece never worn, less up to 0.25 for wear, less 0.25 if worn under three days ago."""
    return max(FLOOR, 1.0 - sum(penalties(worn_count, days_since_last)))
