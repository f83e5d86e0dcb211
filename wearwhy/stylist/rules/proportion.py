"""Proportion and finish."""

from wearwhy.clothes.garment import CLOTHES, WORN, Garment, Slot, Trait
from wearwhy.stylist.rules.book import Verdict, pair_rule
from wearwhy.stylist.thresholds import POINTS

_LONG_COATS = ("coat", "trench", "cape")


@pair_rule("proportion#R1", "Volume above or below", [Slot.TOP, Slot.LAYER], [Slot.BOTTOM])
def volume(upper: Garment, lower: Garment) -> Verdict | None:
    """Volume belongs on top or below, and a slim half balances a full one. A cropped top suits a high waist,
    and leggings want a longer top."""
    if upper.has(Trait.TRADITIONAL) or (upper.has(Trait.SPORTY) and lower.has(Trait.SPORTY)):
        return None
    full_above, full_below = upper.has(Trait.OVERSIZED, Trait.WIDE), lower.has(Trait.WIDE, Trait.OVERSIZED)
    if (full_above or (upper.has(Trait.LONG) and upper.slot is Slot.TOP)) and (
        full_below or (full_above and lower.has(Trait.RELAXED, Trait.A_LINE, Trait.LONG))
    ):
        return Verdict(-POINTS.steer, "volume_twice")
    if upper.slot is Slot.TOP and upper.has(Trait.CROPPED) and lower.shape == "leggings" and upper.usual:
        return Verdict(-POINTS.quibble * 5, "at_odds")
    if (full_above or upper.has(Trait.BULKY, Trait.LONG)) and lower.has(Trait.FITTED):
        return Verdict(POINTS.quibble, "slim_below")
    if upper.slot is Slot.TOP and upper.has(Trait.CROPPED) and lower.has(Trait.HIGH_WAIST):
        return Verdict(POINTS.quibble, "crop_and_waist")
    if (
        upper.slot is Slot.TOP
        and upper.has(Trait.FITTED, Trait.CROPPED)
        and (full_below or lower.has(Trait.A_LINE, Trait.RELAXED))
    ):
        return Verdict(POINTS.quibble, "slim_above")
    return None


@pair_rule("proportion#R2", "Hem and coat", [Slot.BOTTOM, Slot.ONE_PIECE], [Slot.OUTERWEAR])
def hem_and_coat(lower: Garment, coat: Garment) -> Verdict | None:
    """A longer skirt or dress takes a long coat or a short jacket, and not a sporty one."""
    if not lower.has(Trait.SKIRT, Trait.DRESS) or lower.has(Trait.SHORT):
        return None
    if coat.shape in _LONG_COATS:
        return Verdict(POINTS.quibble // 2, "long_line")
    return Verdict(-POINTS.quibble * 2, "at_odds") if coat.has(Trait.TECHNICAL) and lower.usual > 1 else None


@pair_rule("proportion#R3", "Hem and shoe", [Slot.BOTTOM, Slot.ONE_PIECE], [Slot.SHOES])
def hem_and_shoe(lower: Garment, shoes: Garment) -> Verdict | None:
    """Tall boots take a skirt or slim trousers, and wide trousers fall well over a heel."""
    hemmed = lower.has(Trait.SKIRT, Trait.DRESS)
    if shoes.shape == "tall_boot" and not shoes.has(Trait.FOUL_WEATHER):
        if hemmed or lower.has(Trait.FITTED):
            return Verdict(POINTS.quibble // 2, "boots_and_hem")
        full = lower.has(Trait.WIDE, Trait.TAILORED, Trait.RELAXED, Trait.OVERSIZED)
        return Verdict(-POINTS.stretch, "shoes_at_odds") if full and shoes.kind != "cowboy boots" else None
    if lower.has(Trait.WIDE) and not hemmed and shoes.has(Trait.HEEL):
        return Verdict(POINTS.quibble // 2, "heel_and_hem")
    return None


@pair_rule("proportion#R4", "One statement", WORN, WORN)
def one_statement(one: Garment, other: Garment) -> Verdict | None:
    """One piece draws the eye, and the rest let it. Festive dress is allowed its sparkle."""
    if one.has(Trait.TRADITIONAL, Trait.EVENING) or other.has(Trait.TRADITIONAL, Trait.EVENING):
        return None
    if one.has(Trait.STATEMENT) and other.has(Trait.STATEMENT) and not (one.in_set and other.in_set):
        return Verdict(-POINTS.steer, "two_statements")
    both_leather = (
        one.material == other.material == "leather" and one.slot in CLOTHES and other.slot in CLOTHES
    )
    return Verdict(-POINTS.clash, "double_leather") if both_leather and not one.has(Trait.SAFETY) else None
