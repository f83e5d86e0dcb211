"""Everything that the planner may consider, frozen. Feedback is part of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from typing import Literal, NamedTuple

from wearwhy.core.garment import Piece, Slot
from wearwhy.core.palette import Palette, palette_for
from wearwhy.core.settings import LIMITS, DressCode
from wearwhy.core.weather import Unit, Weather, degrees
from wearwhy.lazy import cached_property

OccasionSource = Literal["request", "calendar", "routine", "default"]


@dataclass(frozen=True)
class Occasion:
    code: DressCode
    title: str
    start: datetime
    end: datetime
    source: OccasionSource = "request"
    all_day: bool = False


class Avoid(NamedTuple):
    """Something not to wear. A piece must match every part that is set: "red heels" is two parts."""

    label: str
    features: frozenset[str] = frozenset()  # kinds, traits, materials, patterns, families or slots
    color: str = ""  # a hue or a shade
    material: str = ""


@dataclass(frozen=True)
class Profile:
    place: str = ""
    units: Unit | None = None
    timezone: str = ""
    runs: str = ""  # "warm" or "cold"
    skin_tone: str = ""
    use_palette: bool = True
    body_shape: str = ""
    fit: str = ""
    styles: tuple[str, ...] = ()
    avoid: tuple[Avoid, ...] = ()
    cover_arms: bool = False
    cover_legs: bool = False
    sizes: tuple[str, ...] = ()


class Complaint(StrEnum):
    TOO_FORMAL = "too formal"
    TOO_CASUAL = "too casual"
    TOO_WARM = "too warm"
    TOO_COLD = "too cold"
    WRONG_COLOR = "wrong colour"
    UNCOMFORTABLE = "uncomfortable"
    IN_THE_WASH = "in the wash"


@dataclass(frozen=True)
class Wishes:
    rejected: Mapping[str, str] = field(default_factory=dict)  # id: the reason, in the user's words
    complaints: Mapping[str, Complaint] = field(default_factory=dict)  # id: what that reason means
    kept: tuple[str, ...] = ()  # asked for by name
    held: frozenset[str] = frozenset()  # already on, so they stay unless they must go
    firmly: bool = False  # held against anything short of real unsuitability
    held_because: str = "staying as it was"
    seen: frozenset[str] = frozenset()  # in looks already offered
    avoid: tuple[Avoid, ...] = ()
    warmer: int = 0
    dressier: int = 0


@dataclass(frozen=True)
class Situation:
    closet: tuple[Piece, ...]
    occasion: Occasion
    weather: Weather
    today: date
    profile: Profile = field(default_factory=Profile)
    wishes: Wishes = field(default_factory=Wishes)
    unit: Unit = "F"
    southern: bool = False

    @cached_property
    def code(self) -> DressCode:
        return self.occasion.code

    @cached_property
    def day(self) -> date:
        return self.occasion.start.date()

    @cached_property
    def at_gym(self) -> bool:
        return self.code.kind == "gym"

    @cached_property
    def season(self) -> str:
        return self.weather.season(self.day, self.southern)

    @cached_property
    def low(self) -> str:
        return degrees(self.weather.low_f, self.unit)

    @cached_property
    def high(self) -> str:
        return degrees(self.weather.high_f, self.unit)

    @cached_property
    def comfort_shift(self) -> int:
        return {"warm": LIMITS.runs_shift, "cold": -LIMITS.runs_shift}.get(self.profile.runs, 0)

    @cached_property
    def palette(self) -> Palette | None:
        """The owner's own palette; None when the tone is unknown or palettes are off."""
        return palette_for(self.profile.skin_tone) if self.profile.use_palette else None

    @cached_property
    def by_id(self) -> dict[str, Piece]:
        return {piece.id: piece for piece in self.closet}

    @property
    def rejected(self) -> list[Piece]:
        return [self.by_id[piece_id] for piece_id in self.wishes.rejected if piece_id in self.by_id]

    @cached_property
    def has_history(self) -> bool:
        return any(piece.worn_count or piece.last_worn for piece in self.closet)

    @cached_property
    def longest_layer_rest(self) -> int | None:
        """In days, among the layers that suit; None if one has never been worn."""
        layers = (
            piece
            for piece in self.closet
            if piece.slot is Slot.LAYER and piece.garment.usual in self.code.right
        )
        rests = [self.days_unworn(piece) for piece in layers]
        return None if None in rests else max((days or 0 for days in rests), default=None)

    @cached_property
    def warmest(self) -> dict[Slot, int]:
        by_warmth = sorted(self.closet, key=lambda piece: piece.garment.warmth)
        return {piece.slot: piece.garment.warmth for piece in by_warmth}

    @cached_property
    def wears_hijab(self) -> bool:
        return any(piece.garment.kind == "hijab" for piece in self.closet)

    def days_unworn(self, piece: Piece) -> int | None:
        """Days from the last wear to the occasion."""
        return None if piece.last_worn is None else max(0, (self.day - piece.last_worn).days)
