"""The attributes that fitted terms are made of. Each reads as "family: name", and so does a term: a piece's
"shape: loafer" with a day's "purpose: walk", or "colour: navy" beside "colour: camel"."""

from collections.abc import Mapping

from wearwhy.clothes.garment import CLOTHES, Garment, Slot, Trait
from wearwhy.stylist.degrees import USES, PieceDegrees

Attributes = dict[str, float]
DAY_FAMILIES = ("level", "temperature", "sky", "purpose", "usual")
PAIR_FAMILIES = ("colour", "cut", "level", "weight", "place")
DRESS_STEPS = {"gym kit": 1, "plain casual": 3, "neat": 4.5, "smart": 6, "dressed up": 7.5, "black tie": 10}
_WARMTH_STEPS = {"bare": 0, "light": 1, "medium": 2, "warm": 3, "very warm": 4, "arctic": 5}
_TEMPERATURES_F = {"bitter": 12, "freezing": 32, "cold": 45, "cool": 56, "mild": 66, "warm": 77, "hot": 90}


def softly(value: float, steps: Mapping[str, float]) -> Attributes:
    """Shares a value between the two steps on either side of it."""
    below = max((name for name in steps if steps[name] <= value), key=steps.__getitem__, default=None)
    above = min((name for name in steps if steps[name] > value), key=steps.__getitem__, default=None)
    if below is None or above is None:
        return {str(below or above): 1.0}
    share = (value - steps[below]) / (steps[above] - steps[below])
    return {below: 1 - share, above: share}


def named(prefix: str, values: Mapping[str, float]) -> Attributes:
    return {f"{prefix}{name}": float(value) for name, value in values.items() if value}


def temperature_attributes(temp_f: float, settings: Mapping[str, float]) -> Attributes:
    """`settings` are the sorts of day on which the same temperature calls for other clothes."""
    chill = max(-1, min(1, (60 - temp_f) / 30))
    return named("temperature: ", softly(temp_f, _TEMPERATURES_F)) | {
        f"temperature: {'cold' if chill > 0 else 'heat'} {setting}": abs(chill) * share
        for setting, share in settings.items()
    }


def place_of(garment: Garment, own_slot: Slot) -> str:
    """Where it is worn, in as much detail as changes what is usual there."""
    if garment.slot is Slot.OTHER:
        return "underneath"
    if garment.slot is Slot.ACCESSORY and garment.has(Trait.ALWAYS, Trait.COLD):
        return "always worn" if garment.has(Trait.ALWAYS) else "cold gear"
    return f"{own_slot} as a layer" if garment.slot is Slot.LAYER is not own_slot else garment.slot.value


def _of_cut(garment: Garment) -> list[str]:
    shape = garment.family if garment.slot is Slot.ACCESSORY else garment.shape
    return [f"{garment.slot} {shape}", *sorted(garment.traits), *filter(None, [garment.material])]


def _of_colour(garment: Garment) -> list[str]:
    color, pattern = garment.color, ["patterned", garment.pattern] * garment.loud
    return (
        [color.shade, f"{color.mood} colours", *["dark"] * color.dark, *pattern]
        if color
        else ["unknown", *pattern]
    )


def for_a_day(garment: Garment, degrees: PieceDegrees, place: str) -> Attributes:
    """What is underneath is unseen, so only why it is there counts."""
    if garment.slot is Slot.OTHER:
        jobs = [trait for trait in (Trait.BASE_LAYER, Trait.SWIM) if garment.has(trait)]
        return {f"cut: {job} as a {garment.family} underneath": 1.0 for job in jobs}
    dress, uses = softly(degrees.dress, DRESS_STEPS), dict(zip(USES, degrees.uses.tolist(), strict=True))
    in_general = garment.slot in CLOTHES
    return (
        {f"place: {place}": 1.0, f"kind: {garment.kind}": 1.0}
        | dict.fromkeys((f"cut: {name}" for name in _of_cut(garment)), 1.0)
        | dict.fromkeys((f"cut: {trait} {garment.slot}" for trait in sorted(garment.traits)), 0.7)
        | dict.fromkeys((f"colour: {name}" for name in _of_colour(garment)), 0.7)
        | named("level: ", dress if in_general else {})
        | named(f"level: {garment.slot} that is ", dress)
        | named(f"weight: {garment.slot} that is ", softly(degrees.warmth, _WARMTH_STEPS))
        | named("use: ", uses)
        | named(f"use: {garment.slot} for ", uses)
    )


def for_a_pair(garment: Garment, degrees: PieceDegrees, place: str) -> Attributes:
    """Each is paired only with those of its own family."""
    if garment.slot is Slot.OTHER:
        return {}
    part = "clothes" if garment.slot in CLOTHES else garment.slot
    return (
        {f"place: {place}": 1.0}
        | dict.fromkeys((f"colour: {name}" for name in _of_colour(garment)), 0.7)
        | {f"colour: {garment.hue or 'unknown'} {garment.slot}": 0.5}
        | dict.fromkeys((f"cut: {name}" for name in _of_cut(garment)), 0.7)
        | named(f"level: {part} that is ", softly(degrees.dress, DRESS_STEPS))
        | named("level: for ", dict(zip(USES, degrees.uses.tolist(), strict=True)))
        | named(f"weight: {garment.slot} that is ", softly(degrees.warmth, _WARMTH_STEPS))
    )


def family_of(attribute: str) -> str:
    return attribute.partition(":")[0]
