"""Typed views of the numbers in data/thresholds.toml and data/dress_codes.toml."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic_core import core_schema

from wearwhy.clothes.garment import Formality, Slot, formalities
from wearwhy.resources import read_toml


@dataclass(frozen=True)
class Limits:
    outerwear_below: int
    cold_at: int
    freezing_below: int
    hot_at: int
    winter_below: int
    summer_from: int
    cold_gear_at: int
    sun_gear_from: int
    layer_below: int
    tee_layer_below: int
    swing: int
    blazer_below: int
    runs_shift: int
    thermals_indoors_at: float
    thermals_at: int
    tights_below: int
    wind_chill: int
    windbreak_below: int
    windy_kmh: int
    wet_chance: int
    wet_mm: float


@dataclass(frozen=True)
class Points:
    taste: int
    freshness: int
    rotation_step: int
    recent: int
    liked: int
    disliked: int
    quibble: int
    held: int
    stretch: int
    comfort_step: int
    wants_layer: int
    passable: int
    clash: int
    steer: int
    dress_for_dinner: int
    formal_pieces: int
    formality_step: int
    kit: int
    harmony: int
    harmony_limit: int
    blunder: int
    missing: int
    extra_piece: int
    finishing: int
    weather_gear: int
    nudge: int


@dataclass(frozen=True)
class Learning:
    window_days: int
    half_life_days: int
    doubt: float
    change_of_mind: float
    comfort_step: int
    comfort_limit: int


@dataclass(frozen=True)
class Search:
    max_nodes: int
    contenders: int
    large_closet: int
    contenders_if_large: int


@dataclass(frozen=True)
class DressCode:
    id: str
    kind: str
    label: str
    right: frozenset[Formality]
    passable: frozenset[Formality]
    hours: tuple[int, int]
    favours: frozenset[str]
    evening: str = "out"
    sharp: bool = False  # calls for a jacket, and takes a tie
    quiet: bool = False  # no loud colours or patterns
    sober: bool = False
    no_white: bool = False
    practical: bool = False
    dressier: str | None = None
    easier: str | None = None

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        """It is stored as its id, so that stored looks follow the data as that improves."""
        return core_schema.no_info_plain_validator_function(
            lambda value: value if isinstance(value, cls) else dress_code(str(value)),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda code: code.id),
        )


def _dress_code(name: str, row: dict[str, Any]) -> DressCode:
    typed: dict[str, Any] = {
        "right": frozenset(formalities(row["right"])),
        "passable": frozenset(formalities(row.get("passable", ""))),
        "hours": tuple(row["hours"]),
        "favours": frozenset(row["favours"]),
    }
    return DressCode(id=name, **(row | typed))


_THRESHOLDS = read_toml("thresholds.toml")
LIMITS = Limits(**_THRESHOLDS["weather"])
POINTS = Points(**_THRESHOLDS["points"])
LEARNING = Learning(**_THRESHOLDS["learning"])
SEARCH = Search(**_THRESHOLDS["search"])
DRESS_CODES = {name: _dress_code(name, row) for name, row in read_toml("dress_codes.toml").items()}
KINDS = ("casual", "work", "dinner", "formal", "gym")


def dress_code(name: str) -> DressCode:
    return DRESS_CODES.get(name, DRESS_CODES["casual"])


@lru_cache(maxsize=256)
def comfortable_warmth(slot: Slot, temp_f: float) -> tuple[int, int]:
    """The least and the most warmth that is comfortable in a slot."""
    bands = _THRESHOLDS["comfort"][slot]
    _, least, most = next((band for band in bands if temp_f <= band[0]), bands[-1])
    return least, most
