"""Typed views of the numbers in data/thresholds.toml and data/dress_codes.toml."""

from dataclasses import dataclass
from typing import Any

from pydantic_core import core_schema

from wearwhy.clothes.garment import Formality, formalities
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
    tee_layer_below: int
    swing: int
    runs_shift: int
    thermals_at: int
    tights_below: int
    wind_chill: int
    windbreak_below: int
    windy_kmh: int
    wet_chance: int
    wet_mm: float


@dataclass(frozen=True)
class Points:
    unsuitable: int
    gap: int
    never_together: int
    worth_saying: int
    fault: int
    grave_fault: int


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
    contenders: int
    of_each_family: int
    beam: int
    finished: int


@dataclass(frozen=True)
class DressCode:
    id: str
    kind: str
    label: str
    right: frozenset[Formality]
    hours: tuple[int, int]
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
        "hours": tuple(row["hours"]),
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
