"""What a piece of clothing is."""

from dataclasses import dataclass
from datetime import date
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple


class Slot(StrEnum):
    TOP = auto()
    BOTTOM = auto()
    ONE_PIECE = auto()
    SUIT = auto()
    LAYER = auto()
    OUTERWEAR = auto()
    SHOES = auto()
    ACCESSORY = auto()
    OTHER = auto()

    @property
    def label(self) -> str:
        return self.value.replace("_", "-")


BASE = (Slot.TOP, Slot.BOTTOM, Slot.ONE_PIECE, Slot.SUIT)
CLOTHES = (*BASE, Slot.LAYER, Slot.OUTERWEAR)
MAIN = (*CLOTHES, Slot.SHOES)
WORN = (*MAIN, Slot.ACCESSORY)


class Formality(IntEnum):
    ATHLETIC = 0
    CASUAL = 1
    SMART_CASUAL = 2
    BUSINESS = 3
    FORMAL = 4

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def label(self) -> str:
        return self.key.replace("_", " ")


def formalities(letters: str) -> tuple[Formality, ...]:
    """Reads the data files' shorthand: "sc" is smart casual, then casual."""
    return tuple(Formality("acsbf".index(letter)) for letter in letters)


class Trait(StrEnum):
    ALWAYS = auto()  # worn with everything, such as glasses or a hijab
    A_LINE = auto()
    BASE_LAYER = auto()  # worn next to the skin for warmth
    BEACH = auto()
    BELTED = auto()
    BOOT = auto()
    BULKY = auto()  # too thick to go under a slim jacket
    COLD = auto()  # an accessory worn for warmth
    COLLAR = auto()  # takes a tie
    CREASES = auto()
    CROPPED = auto()  # ends at or above the waist
    DELICATE = auto()  # spoilt by mess or rough use
    DRESS = auto()
    EVENING = auto()
    FAUX = auto()  # its leather, fur or silk is imitation
    FITTED = auto()
    FOUL_WEATHER = auto()  # only worth wearing in rain or snow
    FRENCH_CUFF = auto()
    HANDS_FREE = auto()  # a bag worn on the body
    HEEL = auto()
    HIGH_NECK = auto()
    HIGH_VIS = auto()
    HIGH_WAIST = auto()
    HOOD = auto()
    JACKET = auto()  # is or includes a tailored jacket
    KNIT = auto()
    LACED = auto()
    LONG = auto()
    LOOPS = auto()  # takes a belt
    LOUNGE = auto()  # for home, and not for going out
    LOW_CUT = auto()  # bares the shoulders, chest or back
    MIDLAYER = auto()  # outerwear that can also go under a coat
    NEEDS_BLOUSE = auto()  # worn over a blouse of its own, as a sari is
    NEEDS_TOP = auto()
    NON_SLIP = auto()
    OFFICE = auto()
    OLD = auto()  # no loss if it is spoilt
    OPEN = auto()  # open shoes
    OPEN_FRONT = auto()
    ORNATE = auto()  # embroidered or jewelled, for celebrations
    OVERSIZED = auto()
    PARTY = auto()
    PULLOVER = auto()  # a top that can go over a shirt, kurta or dress
    RELAXED = auto()
    REVEALING = auto()
    ROOMY = auto()  # a bag that takes a laptop
    SAFETY = auto()  # steel toes, armour, a helmet or eye protection
    SHEER = auto()  # needs something under it
    SHINY = auto()
    SHORT = auto()  # ends above the knee
    SHORT_SLEEVE = auto()
    SKIRT = auto()
    SLEEP = auto()
    SLEEVELESS = auto()
    SLIP_ON = auto()
    SNEAKER = auto()
    SOFT = auto()
    SPECIAL = auto()  # made for one activity, and worn only when asked for
    SPORTY = auto()
    STATEMENT = auto()  # draws the eye
    STIFF = auto()
    STRETCH = auto()
    STURDY = auto()  # stands up to rough ground or rough work
    SUN = auto()
    SUPPORTIVE = auto()  # shoes for hours on one's feet
    SWIM = auto()
    TAILORED = auto()
    TECHNICAL = auto()
    TRADITIONAL = auto()
    TRAILING = auto()  # has sleeves, ends or drops that hang loose
    UNDERWEAR = auto()
    V_NECK = auto()
    WATERPROOF = auto()
    WIDE = auto()
    WINDPROOF = auto()
    WRAP = auto()


class Color(NamedTuple):
    name: str
    hex: str
    shade: str
    hue: str
    mood: str
    dark: bool = False


_QUIET_PATTERNS = {"solid", "pinstripe", "herringbone", "cable"}


class Role(StrEnum):
    """Where a piece sits in an outfit."""

    UNDER = auto()
    MAIN = auto()
    OVER = auto()
    LAYER = auto()
    OUTER = auto()
    SHOES = auto()
    ACCESSORY = auto()


class SetPart(NamedTuple):
    """What makes a piece part of a set."""

    id: str
    name: str
    noun: str  # such as "suit" or "co-ord"
    place: Slot  # where this part goes when the set is worn; OTHER is underneath
    others: tuple[tuple[str, Slot], ...]  # each other part's id and place
    apart: bool  # it may also be worn without them


class Garment(NamedTuple):
    """What a piece is, apart from its history."""

    slot: Slot
    kind: str = ""  # empty when not recognised
    shape: str = "hanger"
    formality: tuple[Formality, ...] = (Formality.CASUAL,)  # the usual level first
    warmth: int = 2
    traits: frozenset[Trait] = frozenset()
    family: str = ""  # of an accessory; for slot OTHER, where it sits
    color: Color | None = None
    pattern: str = "solid"
    material: str = ""
    words: frozenset[str] = frozenset()  # the words and short phrases of its name, tags and seasons, as stems
    style_words: frozenset[str] = frozenset()  # the words of its name that are no colour
    in_set: SetPart | None = None
    formality_given: bool = False  # by its owner

    @property
    def usual(self) -> Formality:
        return self.formality[0]

    @property
    def loud(self) -> bool:
        return self.pattern not in _QUIET_PATTERNS

    @property
    def shade(self) -> str:
        return self.color.shade if self.color else ""

    @property
    def hue(self) -> str:
        return self.color.hue if self.color else ""

    @property
    def covers_both(self) -> bool:
        return self.slot is Slot.ONE_PIECE and Trait.NEEDS_TOP not in self.traits

    def has(self, *traits: Trait) -> bool:
        """Whether it has any of them."""
        return not self.traits.isdisjoint(traits)

    @property
    def worn_as(self) -> Slot | None:
        """Where nightwear, swimwear or a piece underneath sits."""
        return Slot(self.family) if self.slot is Slot.OTHER and self.family else None

    def placed(self, slot: Slot) -> "Garment":
        return self._replace(slot=slot, family=self.kind if slot is Slot.ACCESSORY else "")


class Status(StrEnum):
    READY = auto()
    LAUNDRY = auto()
    LENT = auto()
    ARCHIVED = auto()
    NEVER = auto()
    WISHLIST = auto()
    SOLD = auto()
    DONATED = auto()

    @property
    def broadly(self) -> "Status":
        """Sold and donated are ways of being archived."""
        return Status.ARCHIVED if self in (Status.SOLD, Status.DONATED) else self

    @property
    def owned(self) -> bool:
        return self.broadly not in (Status.ARCHIVED, Status.WISHLIST)


@dataclass(frozen=True, slots=True)
class Piece:
    id: str
    name: str
    garment: Garment
    color_name: str = ""  # in the owner's words
    accent: str | None = None  # a second colour, as hex
    seasons: frozenset[str] = frozenset()  # only those that the owner gave
    status: Status = Status.READY
    worn_count: int = 0
    last_worn: date | None = None
    price: float | None = None

    @property
    def slot(self) -> Slot:
        return self.garment.slot

    @property
    def recognised(self) -> bool:
        return bool(self.garment.kind)
