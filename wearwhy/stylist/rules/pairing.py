"""Whether two pieces go together."""

from wearwhy.clothes.garment import BASE, CLOTHES, MAIN, WORN, Formality, Garment, Slot, Trait
from wearwhy.clothes.selectors import features
from wearwhy.resources import read_toml
from wearwhy.stylist.harmony import harmony
from wearwhy.stylist.rules.book import Verdict, pair_rule
from wearwhy.stylist.thresholds import POINTS

FITTED = "pairing#R8"
LOWER = (Slot.BOTTOM, Slot.ONE_PIECE, Slot.SUIT)
_WITH_A_BLAZER = ("tee", "long_tee", "tank", "sneaker")
_AT_ODDS, _CLASSICS = (
    {frozenset(pair.split(" + ")) for pair in read_toml("palettes.toml")["pairs"][name]}
    for name in ("at_odds", "classic")
)


def _made_as_one(one: Garment, other: Garment) -> bool:
    traditional = one.has(Trait.TRADITIONAL) and other.has(Trait.TRADITIONAL)
    return traditional or bool(one.in_set and other.in_set and one.in_set.id == other.in_set.id)


def _plain_blue_denim(garment: Garment) -> bool:
    return garment.material == "denim" and garment.hue in ("blue", "")


@pair_rule("pairing#R1", "Colours that clash", WORN, WORN)
def colors(one: Garment, other: Garment) -> Verdict | None:
    """Neutrals go with everything. Two bright colours clash, as do hues at odds such as red and green
    when either is bright. Any other two colours count a little against an outfit."""
    a, b = one.color, other.color
    if (
        not a
        or not b
        or a.mood == "neutral"
        or b.mood == "neutral"
        or a.hue == b.hue
        or _made_as_one(one, other)
    ):
        return None
    vivid, at_odds = (a.mood == "vivid") + (b.mood == "vivid"), frozenset((a.hue, b.hue)) in _AT_ODDS
    if vivid + at_odds >= 2:
        return Verdict(-POINTS.clash * 2, "colours_clash")
    points = POINTS.stretch if vivid or at_odds else POINTS.quibble
    return Verdict(-points, "colours_compete")


@pair_rule("pairing#R2", "One loud pattern", WORN, WORN)
def patterns(one: Garment, other: Garment) -> Verdict | None:
    """Two loud patterns fight each other, and pinstripes quarrel with any of them."""
    if _made_as_one(one, other) or not (one.loud or other.loud):
        return None
    if one.loud and other.loud:
        return Verdict(-POINTS.clash * 2, "two_patterns")
    pinstriped = "pinstripe" in (one.pattern, other.pattern) and one.slot in CLOTHES and other.slot in CLOTHES
    return Verdict(-POINTS.steer, "two_patterns") if pinstriped else None


@pair_rule("pairing#R3", "Matching formality", MAIN, MAIN)
def formality_gap(one: Garment, other: Garment) -> Verdict | None:
    """Pieces far apart in formality look like parts of two outfits, as does sportswear with tailoring."""
    if (one.in_set and other.in_set) or one.has(Trait.SPECIAL) or other.has(Trait.SPECIAL):
        return None
    low, high = (one, other) if one.usual <= other.usual else (other, one)
    sporty = low.usual is Formality.ATHLETIC or (low.has(Trait.SPORTY) and low.slot in BASE)
    polished = high.has(Trait.TAILORED, Trait.HEEL) or high.shape in ("dress_shoe", "loafer", "blouse")
    if sporty and (
        polished or (high.has(Trait.COLLAR, Trait.DRESS, Trait.SKIRT) and high.usual > Formality.CASUAL)
    ):
        weight = POINTS.quibble if high.slot is Slot.OUTERWEAR and low.slot is Slot.TOP else POINTS.clash
        return Verdict(-weight, "sporty_with_smart", facts={"easy": low, "smart": high})
    plain = not low.loud and not low.has(Trait.OLD, Trait.SHORT, Trait.SPORTY, Trait.TECHNICAL)
    easy_partner = low.shape in _WITH_A_BLAZER or low.material == "denim"
    if high.slot is Slot.LAYER and not high.has(Trait.EVENING) and plain and easy_partner:
        return None  # A blazer over a plain tee or jeans is a look of its own.
    apart = min(high.formality) - max(low.formality)
    if apart >= 2 or high.usual - low.usual >= 2:
        weight = (
            POINTS.clash if apart >= 1 and Slot.OUTERWEAR not in (low.slot, high.slot) else POINTS.quibble
        )
        return Verdict(-weight, "much_less_dressy", facts={"easy": low, "smart": high})
    return None


@pair_rule("pairing#R9", "Accessories in the same key", [Slot.ACCESSORY], [*LOWER, Slot.LAYER])
def accessory_key(accessory: Garment, garment: Garment) -> Verdict | None:
    """A sporty bag or cap does not finish a suit or evening wear."""
    sharp = garment.has(Trait.EVENING, Trait.PARTY) or (
        garment.has(Trait.TAILORED) and garment.usual >= Formality.BUSINESS
    )
    easy = max(accessory.formality) <= Formality.CASUAL and not accessory.has(
        Trait.COLD, Trait.SPECIAL, Trait.ROOMY
    )
    facts = {"easy": accessory, "smart": garment}
    return Verdict(-POINTS.held, "much_less_dressy", facts=facts) if sharp and easy else None


@pair_rule("pairing#R4", "Too much of one thing", CLOTHES, CLOTHES)
def sameness(one: Garment, other: Garment) -> Verdict | None:
    """Blue denim on blue denim, separates in one colour other than black, and navy beside black all
    look like near misses."""
    if one.in_set and other.in_set and one.in_set.id == other.in_set.id:
        return None
    if one.material == other.material == "denim":
        weight = POINTS.steer if Slot.OUTERWEAR in (one.slot, other.slot) else POINTS.formality_step
        return Verdict(
            -weight if _plain_blue_denim(one) and _plain_blue_denim(other) else -POINTS.quibble * 3,
            "double_denim",
        )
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
def shoes(lower: Garment, shoes: Garment) -> Verdict | None:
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
        lower.has(Trait.DRESS, Trait.SKIRT)
        and shoes.shape == "dress_shoe"
        and shoes.kind != "shoes"
        and lower.kind != "kilt"
    )
    slouchy = (
        shoes.formality == (Formality.CASUAL,) and shoes.has(Trait.SLIP_ON) and not shoes.has(Trait.BOOT)
    )
    if odd or (slouchy and Formality.CASUAL not in lower.formality):
        return Verdict(-POINTS.stretch, "shoes_at_odds")
    if shoes.hue == "brown" and lower.shade == "black":
        return Verdict(-(POINTS.clash if lower.has(Trait.TAILORED) else POINTS.quibble), "brown_with_black")
    if shoes.has(Trait.TRADITIONAL) and not lower.has(Trait.TRADITIONAL):
        return Verdict(-POINTS.quibble, "shoes_at_odds")
    return None


@pair_rule("pairing#R6", "The top for the bottom", [Slot.TOP], LOWER)
def top_and_bottom(top: Garment, lower: Garment) -> Verdict | None:
    """A suit takes a shirt, blouse or fine knit, and a tuxedo a white shirt. A salwar or churidar takes
    a kurta, and a long tunic takes trousers. Heavy knits and shorts belong to different seasons."""
    misfit = Verdict(-POINTS.clash * 2, "at_odds")
    if lower.slot is Slot.SUIT or lower.has(Trait.NEEDS_TOP):
        under_a_suit = lower.slot is Slot.SUIT and not lower.has(Trait.TRADITIONAL)
        if (
            top.has(Trait.LONG, Trait.HOOD)
            or top.warmth >= 4
            or (under_a_suit and top.has(Trait.TRADITIONAL))
        ):
            return misfit
        if lower.has(Trait.EVENING) and not (top.has(Trait.COLLAR) and top.hue in ("white", "")):
            return misfit
        plain = lower.slot is Slot.SUIT and not top.has(Trait.COLLAR) and top.shape != "blouse"
        return Verdict(-POINTS.quibble * 3, misfit.claim) if plain else None
    if (
        lower.has(Trait.TRADITIONAL)
        and not lower.has(Trait.SKIRT)
        and top.shape != "tunic"
        and not top.has(Trait.TRADITIONAL)
        and lower.shape != "long_skirt"
    ):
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


@pair_rule("pairing#R7", "Colours that work", [Slot.TOP, Slot.LAYER, Slot.OUTERWEAR, Slot.SHOES], LOWER)
def colors_that_work(one: Garment, other: Garment) -> Verdict | None:
    """A pattern stands out against plain, and a colour against a neutral. Light sets off dark, and some
    pairs, such as navy and camel, are classics."""
    a, b = one.color, other.color
    if _made_as_one(one, other):
        return None
    points = POINTS.quibble // 2
    if one.loud != other.loud and one.slot is not Slot.SHOES:
        bold, quiet = (one, other) if one.loud else (other, one)
        calm = quiet.color is not None and quiet.color.mood == "neutral"
        return Verdict(points, "plain_with_pattern", facts={"bold": bold, "quiet": quiet}) if calm else None
    if not a or not b or one.loud:
        return None
    if a.hue == b.hue:
        column = a.shade == b.shade == "black" and one.slot is Slot.TOP
        return Verdict(1, "one_column") if column else None
    if frozenset((a.shade, b.shade)) in _CLASSICS:
        return Verdict(points, "classic_colours")
    if (a.mood == "neutral") != (b.mood == "neutral"):
        bold, quiet = (other, one) if a.mood == "neutral" else (one, other)
        return Verdict(points // 2, "colour_on_neutral", facts={"bold": bold, "quiet": quiet})
    if one.slot is Slot.SHOES:
        return None
    if (a.dark or b.dark) and any("light" in features(garment) for garment in (one, other)):
        return Verdict(points, "light_and_dark")
    at_ease = a.mood == "neutral" and {a.shade, b.shade} != {"navy", "black"}
    return Verdict(1, "two_neutrals") if at_ease else None


@pair_rule(FITTED, "What people put together", WORN, WORN)
def fitted(one: Garment, other: Garment) -> Verdict:
    """Weights fitted on outfits that people made rank the outfits that pass the written rules, by colour,
    material, kind, pattern and style words."""
    points = max(
        -POINTS.harmony_limit, min(POINTS.harmony_limit, round(POINTS.harmony * harmony(one, other)))
    )
    notable = abs(points) >= POINTS.harmony_limit // 2
    return Verdict(points, "" if not notable else "often_paired" if points > 0 else "seldom_paired")
