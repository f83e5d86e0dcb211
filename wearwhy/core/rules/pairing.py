"""Whether two pieces go together."""

from wearwhy.core.garment import BASE, CLOTHES, MAIN, WORN, Formality, Garment, Slot, Trait
from wearwhy.core.rules.book import Verdict, pair_rule
from wearwhy.core.settings import POINTS
from wearwhy.core.situation import Situation

LOWER = (Slot.BOTTOM, Slot.ONE_PIECE, Slot.SUIT)
_AT_ODDS = [
    {"red", "green"}, {"red", "orange"}, {"red", "pink"}, {"red", "purple"}, {"orange", "pink"},
    {"orange", "purple"}, {"orange", "green"}, {"yellow", "purple"}, {"green", "purple"}, {"yellow", "pink"},
]  # fmt: skip


def _plain_blue_denim(garment: Garment) -> bool:
    return garment.material == "denim" and garment.hue in ("blue", "")


@pair_rule("pairing#R1", "Colours that clash", WORN, WORN)
def colors(one: Garment, other: Garment, situation: Situation) -> Verdict | None:
    """Neutrals go with everything. Two bright colours clash, as do hues at odds such as red and green
    when either is bright. Any other two colours count a little against an outfit."""
    a, b = one.color, other.color
    if not a or not b or a.mood == "neutral" or b.mood == "neutral" or a.hue == b.hue:
        return None
    vivid, at_odds = (a.mood == "vivid") + (b.mood == "vivid"), {a.hue, b.hue} in _AT_ODDS
    if vivid + at_odds >= 2:
        return Verdict(-POINTS.clash * 2, "colours_clash")
    points = POINTS.stretch if vivid or at_odds else POINTS.quibble
    return Verdict(-points, "colours_compete")


@pair_rule("pairing#R2", "One loud pattern", WORN, WORN)
def patterns(one: Garment, other: Garment, situation: Situation) -> Verdict | None:
    """Two loud patterns fight each other."""
    return Verdict(-POINTS.clash * 2, "two_patterns") if one.loud and other.loud else None


@pair_rule("pairing#R3", "Matching formality", MAIN, MAIN)
def formality_gap(one: Garment, other: Garment, situation: Situation) -> Verdict | None:
    """Pieces far apart in formality look like parts of two outfits, as does sportswear with tailoring."""
    if situation.at_gym:
        return None
    low, high = (one, other) if one.usual <= other.usual else (other, one)
    sporty = low.usual is Formality.ATHLETIC or (low.has(Trait.SPORTY) and low.slot in BASE)
    polished = high.has(Trait.TAILORED, Trait.HEEL) or high.shape in ("dress_shoe", "loafer", "blouse")
    if sporty and (
        polished or (high.has(Trait.COLLAR, Trait.DRESS, Trait.SKIRT) and high.usual > Formality.CASUAL)
    ):
        weight = POINTS.quibble if high.slot is Slot.OUTERWEAR and low.slot is Slot.TOP else POINTS.clash
        return Verdict(-weight, "sporty_with_smart", facts={"easy": low, "smart": high})
    apart = min(high.formality) - max(low.formality)
    if apart >= 2 or high.usual - low.usual >= 2:
        weight = (
            POINTS.clash if apart >= 1 and Slot.OUTERWEAR not in (low.slot, high.slot) else POINTS.quibble
        )
        return Verdict(-weight, "much_less_dressy", facts={"easy": low, "smart": high})
    return None


@pair_rule("pairing#R4", "Too much of one thing", CLOTHES, CLOTHES)
def sameness(one: Garment, other: Garment, situation: Situation) -> Verdict | None:
    """Blue denim on blue denim, separates in one colour other than black, and navy beside black all
    look like near misses."""
    if _plain_blue_denim(one) and _plain_blue_denim(other):
        return Verdict(-POINTS.stretch, "double_denim")
    if Slot.BOTTOM not in (one.slot, other.slot) or one.has(Trait.TRADITIONAL):
        return None
    if one.shade == other.shade and one.has(Trait.TAILORED) and other.has(Trait.TAILORED):
        return None  # as good as a suit
    covered = Slot.OUTERWEAR in (one.slot, other.slot)
    if {one.shade, other.shade} == {"navy", "black"}:
        odd_suit = one.has(Trait.JACKET) or other.has(Trait.JACKET)
        return Verdict(-POINTS.quibble * (4 if odd_suit else 1), "navy_with_black")
    if one.color and one.hue == other.hue and one.shade != "black" and not covered:
        if one.shade == other.shade:
            return Verdict(-POINTS.quibble * (3 if one.color.mood == "neutral" else 8), "top_to_toe")
        if one.hue != "blue":
            return Verdict(-POINTS.quibble, "two_shades")
    return None


@pair_rule("pairing#R5", "Shoes for the hem", LOWER, [Slot.SHOES])
def shoes(lower: Garment, shoes: Garment, situation: Situation) -> Verdict | None:
    """Shorts take light shoes; gowns and saris take no boots or sneakers; suits take closed shoes; and
    black tailoring takes no brown shoes."""
    heavy = shoes.has(Trait.BOOT) and not shoes.has(Trait.TECHNICAL)
    if lower.shape == "shorts" and (heavy or shoes.has(Trait.HEEL) or shoes.shape == "dress_shoe"):
        return Verdict(-POINTS.clash * 2, "shoes_at_odds")
    grand = lower.has(Trait.EVENING) or (
        lower.has(Trait.TRADITIONAL) and lower.has(Trait.DRESS) and lower.shape != "robe"
    )
    if grand and shoes.has(Trait.BOOT, Trait.SNEAKER):
        return Verdict(-POINTS.clash * 2, "shoes_at_odds")
    odd = (lower.slot is Slot.SUIT and shoes.has(Trait.OPEN)) or (
        lower.has(Trait.DRESS, Trait.SKIRT) and shoes.shape == "dress_shoe" and shoes.kind != "shoes"
    )
    if odd or (
        shoes.shape == "tall_boot"
        and lower.has(Trait.WIDE, Trait.TAILORED)
        and not lower.has(Trait.SKIRT, Trait.DRESS)
    ):
        return Verdict(-POINTS.stretch, "shoes_at_odds")
    if shoes.hue == "brown" and lower.shade == "black":
        return Verdict(-(POINTS.clash if lower.has(Trait.TAILORED) else POINTS.quibble), "brown_with_black")
    if shoes.has(Trait.TRADITIONAL) and not lower.has(Trait.TRADITIONAL):
        return Verdict(-POINTS.quibble, "shoes_at_odds")
    return None


@pair_rule("pairing#R6", "The top for the bottom", [Slot.TOP], LOWER)
def top_and_bottom(top: Garment, lower: Garment, situation: Situation) -> Verdict | None:
    """A suit takes a shirt, blouse or fine knit, and a tuxedo a white shirt. A salwar or churidar takes
    a kurta, and a long tunic takes trousers. Heavy knits and shorts belong to different seasons."""
    misfit = Verdict(-POINTS.clash * 2, "at_odds")
    if lower.slot is Slot.SUIT or lower.has(Trait.NEEDS_TOP):
        if top.has(Trait.LONG, Trait.HOOD) or top.warmth >= 4:
            return misfit
        if lower.has(Trait.EVENING) and not (top.has(Trait.COLLAR) and top.hue in ("white", "")):
            return misfit
        plain = lower.slot is Slot.SUIT and not top.has(Trait.COLLAR) and top.shape != "blouse"
        return Verdict(-POINTS.quibble * 3, misfit.claim) if plain else None
    if lower.has(Trait.TRADITIONAL) and not lower.has(Trait.SKIRT) and top.shape != "tunic":
        return misfit
    if top.has(Trait.LONG) and lower.has(Trait.SHORT, Trait.SKIRT):
        return Verdict(-POINTS.quibble, misfit.claim) if lower.has(Trait.LONG) else misfit
    if (
        lower.shape == "shorts"
        and (top.warmth >= 3 or top.kind == "dress shirt")
        and not top.has(Trait.SPORTY)
    ):
        return Verdict(-POINTS.stretch, misfit.claim)
    return None
