"""What an everyday word for clothes takes in."""

from collections.abc import Iterable

from wearwhy.clothes.garment import Garment, Slot, Trait
from wearwhy.clothes.kinds import KINDS, MATERIALS, PATTERNS, TERMS
from wearwhy.clothes.selectors import has_any
from wearwhy.resources import read_toml
from wearwhy.text import key_of, plural, words_of


def _kinds(*heads: str) -> set[str]:
    return {kind for kind in KINDS if words_of(kind)[-1] in heads}


_SET_NOUNS = {
    name: set(map(key_of, words))
    for name, words in read_toml("sets.toml")["nouns"].items()
    if name not in ("suit", "outfit")
}
_LEGS = {
    kind
    for kind, garment in KINDS.items()
    if garment.slot is Slot.BOTTOM and not garment.has(Trait.SKIRT, Trait.SHORT)
}
_KNITS = {kind for kind, garment in KINDS.items() if garment.slot is Slot.TOP and garment.has(Trait.KNIT)}
_FLAT_SHOES = {
    kind
    for kind, garment in KINDS.items()
    if garment.slot is Slot.SHOES != kind and not garment.has(Trait.HEEL, Trait.BOOT, Trait.SPORTY)
}
LOUD = set(PATTERNS.values()) - {"pinstripe", "herringbone", "cable"}
# Everyday words are wider than the kind of the same name: "shoes" takes in boots.
_BROAD: dict[str, Iterable[str]] = {
    "top tophalf upperhalf": [Slot.TOP],
    "bottom bottomhalf lowerhalf": [Slot.BOTTOM],
    "shoe footwear": [Slot.SHOES],
    "layer": [Slot.LAYER],
    "coat outerwear": [Slot.OUTERWEAR],
    "jacket": [Slot.OUTERWEAR, "blazer", "sport coat"],
    "suit": [Slot.SUIT, "set:suit"],
    "tux tuxedo": ["tuxedo", "dinner jacket"],
    "hood": [Trait.HOOD],
    "logo": ["graphic"],
    "sandal": _kinds("sandals", "slides", "flops"),
    "jean": _kinds("jeans"),
    "accessory": [Slot.ACCESSORY],
    "dress": [Trait.DRESS],
    "skirt": [Trait.SKIRT],
    "heel": [Trait.HEEL],
    "boot": [Trait.BOOT],
    "flatshoe": _FLAT_SHOES,
    "sneaker trainer": [Trait.SNEAKER],
    "trouser pant": _LEGS,
    "sweater jumper knit": _KNITS,
    "knitwear": [Trait.KNIT],
    "shirt": _kinds("shirt") - {"t-shirt"} | {"blouse"},
    "tee tshirt": ["t-shirt", "graphic tee", "long-sleeve tee"],
    "jewellery jewelry": ["earrings", "necklace", "bracelet", "ring", "brooch"],
    "pattern print": LOUD,
    "sleeveless": [Trait.SLEEVELESS],
    "tight": [Trait.FITTED],
    "revealing": [Trait.REVEALING],
    **{family: [family] for family in ("bag", "hat", "scarf", "tie", "belt", "watch")},
}
BROAD_FEATURES = {
    form: frozenset(features)
    for words, features in _BROAD.items()
    for word in words.split()
    for form in (word, plural(word))
}
_ALSO_GARMENTS = ("jeans", "cords", "flannel", "flanno", "fleece", "uggs")
NOUNS = {key: key for key in (*TERMS, *BROAD_FEATURES) if key not in MATERIALS or key in _ALSO_GARMENTS}


def features_of(noun: str) -> frozenset[str]:
    if noun in BROAD_FEATURES:
        return BROAD_FEATURES[noun]
    garment = TERMS[noun].garment
    narrower = (
        kind
        for kind, other in KINDS.items()
        if other.slot is garment.slot and kind.endswith(f" {garment.kind}")
    )
    sets = {name for name, words in _SET_NOUNS.items() if noun in words}
    sets |= (
        {"suit"} if garment.slot is Slot.SUIT and not garment.has(Trait.TRADITIONAL, Trait.EVENING) else set()
    )
    return frozenset({garment.kind, *narrower, *(f"set:{name}" for name in sets)})


def is_a(garment: Garment, word: str) -> bool:
    """Brogues are "shoes", and chinos are "trousers"."""
    return word in NOUNS and has_any(garment, features_of(word))
