"""Everything that the planner may consider, frozen. Feedback is part of it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import StrEnum, auto
from functools import cached_property
from typing import Literal, NamedTuple

from wearwhy.clothes.garment import Garment, Piece, Slot
from wearwhy.clothes.selectors import has_any
from wearwhy.stylist.degrees import DayDegrees, Said, read_day
from wearwhy.stylist.palette import Palette, palette_for
from wearwhy.stylist.rack import Rack
from wearwhy.stylist.taste import Taste
from wearwhy.stylist.themes import Flag, Need, Theme, rows, tailored, theme
from wearwhy.stylist.thresholds import LIMITS, DressCode
from wearwhy.stylist.weather import Unit, Weather
from wearwhy.stylist.weights import Weights, shipped_weights

_COOL_ROOM_F, _MILD_ROOM_F = 57, 65
_PERHAPS, _WORTH_OFFERING, _MOST_LIKELY, _SURELY = 0.03, 0.3, 0.88, 0.85
OccasionSource = Literal["request", "calendar", "routine", "default"]


@dataclass(frozen=True)
class Occasion:
    code: DressCode
    title: str
    start: datetime
    end: datetime
    source: OccasionSource = "request"
    all_day: bool = False
    themes: tuple[str, ...] = ()  # its activity, tradition or mood
    at: datetime | None = field(default=None, compare=False)  # when it begins, if its look is put on earlier

    def is_same_as(self, other: "Occasion") -> bool:
        """Of one kind and at one time, so that a person wears one look for both."""
        overlap = self.start < other.end and other.start < self.end
        return overlap and self.code.kind == other.code.kind and self.start.date() == other.start.date()


class Avoid(NamedTuple):
    """A sort of piece, usually one not to wear. It must match every part: "red heels" is two parts."""

    label: str
    features: frozenset[str] = frozenset()  # kinds, traits, materials, patterns, families or slots
    color: str = ""  # a hue or a shade
    material: str = ""
    other_colors: bool = False  # "all black" avoids what is of the kind and is not that colour
    pattern: str = ""

    def matches(self, garment: Garment) -> bool:
        if self.features and not has_any(garment, self.features):
            return False
        colored = not self.color or self.color in (garment.hue, garment.shade)
        if self.other_colors:
            return garment.loud or (garment.color is not None and not colored)
        return colored and self.material in ("", garment.material) and self.pattern in ("", garment.pattern)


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


class Rejection(NamedTuple):
    words: str = ""  # the person's own
    complaint: Complaint | None = None  # what was ticked, or what the words mean


NOT_TO_HAND = Rejection("not to hand")  # It says nothing of taste.


class Hold(StrEnum):
    """Why pieces stay unless they must go."""

    STAYING = auto()
    PLANNED = auto()  # against anything short of real unsuitability
    PACKED = auto()
    STILL_ON = auto()  # from other weather or an earlier occasion, so only if it suits this one as well


class Slant(StrEnum):
    """What sets another look apart."""

    UNWORN = auto()
    BOLDER = auto()


class Settled(NamedTuple):
    """A whole look that is already decided."""

    pieces: tuple[str, ...]
    worn: bool  # and not only kept


@dataclass(frozen=True)
class Wishes:
    rejected: Mapping[str, Rejection] = field(default_factory=dict)
    spent: frozenset[str] = frozenset()  # rejected for another occasion, so their reasons no longer steer
    kept: tuple[str, ...] = ()  # asked for by name
    settled: Settled | None = None
    held: frozenset[str] = frozenset()
    hold: Hold = Hold.STAYING
    seen: frozenset[str] = frozenset()  # in looks already offered
    slant: Slant | None = None
    avoid: tuple[Avoid, ...] = ()
    liked: tuple[Avoid, ...] = ()  # mentioned in passing
    hints: frozenset[str] = frozenset()  # words of the request, as stems
    moods: tuple[str, ...] = ()  # themes asked for later
    warmer: int = 0
    dressier: int = 0

    @cached_property
    def insisted(self) -> tuple[str, ...]:
        return (*(self.settled.pieces if self.settled else ()), *self.kept)

    def rejecting(self, rejections: Mapping[str, Rejection]) -> "Wishes":
        kept = tuple(piece_id for piece_id in self.kept if piece_id not in rejections)
        return replace(
            self, rejected={**self.rejected, **rejections}, spent=self.spent.difference(rejections), kept=kept
        )

    def forgiving(self, ids: Collection[str]) -> "Wishes":
        return replace(self, rejected={key: why for key, why in self.rejected.items() if key not in ids})

    def keeping(self, ids: Collection[str]) -> "Wishes":
        """Asking for a piece takes back its rejection."""
        others = (piece_id for piece_id in self.kept if piece_id not in ids)
        return replace(self.forgiving(ids), kept=(*others, *ids))

    def holding(self, ids: Iterable[str], hold: Hold = Hold.STAYING) -> "Wishes":
        return replace(self, held=frozenset(ids), hold=hold, settled=None)

    def for_a_new_occasion(self) -> "Wishes":
        return Wishes(self.rejected, frozenset(self.rejected))


class Recent(NamedTuple):
    """A look from the last fortnight, or one that is planned for a day near this one."""

    day: date
    pieces: frozenset[str]
    worn: bool  # and not only shown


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
    taste: Taste = field(default_factory=Taste)
    said: Said | None = None  # by default, the name of the dress code
    known: DayDegrees | None = None  # in place of reading them
    recent: tuple[Recent, ...] = ()
    weights: Weights = field(default_factory=shipped_weights)

    @cached_property
    def rack(self) -> Rack:
        return Rack.of(self.closet, self.weights)

    @cached_property
    def _named_themes(self) -> tuple[Theme, ...]:
        names = dict.fromkeys((*self.occasion.themes, *self.wishes.moods))
        return tuple(theme(name) for name in names if name in rows())

    @cached_property
    def degrees(self) -> DayDegrees:
        said = self.said or Said(self.occasion.code.label, self.occasion.code)
        return self.known or read_day(
            said, self._named_themes, self.rack.hangers.leanings, self.weights.day_reader
        )

    @cached_property
    def next_reading(self) -> DressCode | None:
        """Another dress code that a request may well mean, and that would call for other clothes."""
        if self.said is None or self.occasion.source != "request" or self.at_home:
            return None
        (likeliest, surest), code = self.degrees.codes[0], self.code
        others = (other for other, chance in self.degrees.codes if chance >= _WORTH_OFFERING)
        unlike = (
            o for o in others if o.right.isdisjoint(code.right) or (o.kind == "gym") != (code.kind == "gym")
        )
        named = any(one.dress or (one.code and likeliest.kind == code.kind) for one in self.themes)
        return next(unlike, None) if surest < _SURELY and not named else None

    @cached_property
    def code(self) -> DressCode:
        return tailored(self.occasion.code, self.themes)

    @cached_property
    def themes(self) -> tuple[Theme, ...]:
        """ "Work" is the job whose gear fills the closet, unless the rest of a whole closet says
        otherwise."""
        themes, uses, hangers = self._named_themes, self.degrees.uses, self.rack.hangers
        settled = any(one.code or one.dress or Flag.HOME in one.flags for one in themes)
        at_a_desk = hangers.leanings and max(uses["uniform"], uses["outdoors"]) < _WORTH_OFFERING
        if settled or at_a_desk or self.occasion.code.id not in ("work", "relaxed_work") or not hangers.job:
            return themes
        return theme(hangers.job), *themes

    @cached_property
    def topics(self) -> frozenset[str]:
        """Every name for the day: its dress code, its themes and the words of the request."""
        code = self.occasion.code
        flags = (flag.value for flag in self.flags)
        return frozenset((code.id, code.kind, *(one.id for one in self.themes), *flags, *self.wishes.hints))

    @cached_property
    def needs(self) -> tuple[Need, ...]:
        return tuple(dict.fromkeys(need for one in self.themes for need in one.needs))

    @cached_property
    def flags(self) -> frozenset[Flag]:
        return frozenset(flag for one in self.themes for flag in one.flags)

    @cached_property
    def at_home(self) -> bool:
        on_a_call = {Flag.HOME, Flag.TOP_HALF} <= self.flags
        return on_a_call or self.degrees.uses["home"] > (
            _PERHAPS if Flag.HOME in self.flags else _MOST_LIKELY
        )

    @cached_property
    def felt(self) -> Weather:
        """The weather that the clothes meet. A home is dry, and follows the day only a little way down."""
        if not self.at_home:
            return self.weather
        if Flag.UNHEATED in self.flags:
            room = max(self.weather.low_f, LIMITS.cold_at)
            return Weather(room, room, self.weather.source)
        room = max(self.weather.high_f, _COOL_ROOM_F if self.weather.cold else _MILD_ROOM_F)
        return Weather(room, room, self.weather.source)

    @cached_property
    def needs_coat(self) -> bool:
        declined = any(
            Slot.OUTERWEAR in avoid.features and not (avoid.color or avoid.material)
            for avoid in self.wishes.avoid
        )
        return self.felt.needs_outerwear and not (declined or self.at_home or self.coat_is_in_the_way)

    @cached_property
    def coat_is_in_the_way(self) -> bool:
        """What is done indoors still has a journey."""
        return Flag.NO_COAT in self.flags and Flag.INDOORS not in self.flags

    @cached_property
    def needs_shoes(self) -> bool:
        return not self.at_home and Flag.BAREFOOT not in self.flags

    @cached_property
    def comfort_f(self) -> float:
        return self.felt.low_f + self.comfort_shift

    @cached_property
    def ruled_out(self) -> frozenset[str]:
        """Parts of sets that the person has turned down or said not to wear."""
        avoids = [avoid for avoid in self.wishes.avoid + self.profile.avoid if not avoid.other_colors]
        parts = (
            p for p in self.closet if p.garment.in_set and any(avoid.matches(p.garment) for avoid in avoids)
        )
        return frozenset((*self.wishes.rejected, *(piece.id for piece in parts)))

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
    def comfort_shift(self) -> int:
        runs = {"warm": LIMITS.runs_shift, "cold": -LIMITS.runs_shift}.get(
            self.profile.runs, 0
        ) + self.taste.comfort
        exposed = Flag.EXPOSED in self.flags and self.felt.needs_outerwear
        return (
            runs - LIMITS.wind_chill * (self.felt.windy and not self.felt.hot) - LIMITS.runs_shift * exposed
        )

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
    def complaints(self) -> list[tuple[Piece, Complaint]]:
        wishes = self.wishes
        meant = ((piece, wishes.rejected[piece.id].complaint) for piece in self.rejected)
        return [
            (piece, complaint) for piece, complaint in meant if complaint and piece.id not in wishes.spent
        ]

    @cached_property
    def has_history(self) -> bool:
        return any(piece.worn_count or piece.last_worn for piece in self.closet)

    @cached_property
    def warmest(self) -> dict[Slot, int]:
        by_warmth = sorted(self.closet, key=lambda piece: piece.garment.warmth)
        return {piece.slot: piece.garment.warmth for piece in by_warmth}

    def days_unworn(self, piece: Piece) -> int | None:
        """Days from the last wear to the occasion."""
        return None if piece.last_worn is None else max(0, (self.day - piece.last_worn).days)
