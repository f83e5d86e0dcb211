"""From a name, and whatever else the owner wrote, to a garment."""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import Any

from wearwhy.clothes.colors import COLORS, DENIM, find_colors
from wearwhy.clothes.garment import (
    CLOTHES,
    Color,
    Formality,
    Garment,
    Piece,
    Slot,
    Status,
    Trait,
    formalities,
)
from wearwhy.clothes.kinds import KINDS, MATERIALS, PATTERNS, Term, find_term, rival_kinds
from wearwhy.clothes.labels import plain_kind, read_formality, read_seasons, read_slot, split_labels
from wearwhy.clothes.nouns import NOUNS, is_a
from wearwhy.resources import read_toml
from wearwhy.text import by_key, key_of, scan, spans, words_of
from wearwhy.wording import stem

_MODIFIERS = read_toml("modifiers.toml")
_EFFECTS = [(frozenset(map(key_of, effect["words"])), effect) for effect in _MODIFIERS["effect"]]
_NEVER_WORN_OUT = by_key(_MODIFIERS["never_worn_out"])
MAX_NAME = 200
_EXACTLY = "exactly "
_UNRECOGNISED = Garment(Slot.OTHER)
_BROAD_KINDS = {
    "top",
    "shirt",
    "trousers",
    "skirt",
    "dress",
    "jacket",
    "coat",
    "shoes",
    "boots",
    "handbag",
    "hat",
}
_OVER_THE_BODY = {Slot.TOP, Slot.LAYER, Slot.OUTERWEAR}


@dataclass(frozen=True)
class Item:
    """A piece in its owner's words. Only this is stored, so better vocabulary improves old closets."""

    id: str
    name: str
    type: str = ""
    color: str = ""
    formality: str = ""
    season: str = ""
    tags: str = ""
    material: str = ""
    price: float | None = None
    worn_count: int = 0
    last_worn: date | None = None
    status: Status = Status.READY
    notes: str = ""
    set_name: str = ""  # pieces that share one are parts of a set

    @property
    def labels(self) -> tuple[str, ...]:
        return self.type, self.color, self.formality, self.season, self.tags, self.material


def to_piece(item: Item) -> Piece:
    garment, accent, seasons = _read(item.name, *item.labels)
    in_words = item.color if not item.color.startswith("#") else ""
    color_name = in_words or (garment.color.name if garment.color else "")
    worn_count = max(item.worn_count, item.last_worn is not None)
    return Piece(
        item.id,
        item.name,
        garment,
        color_name,
        accent,
        seasons,
        item.status,
        worn_count,
        item.last_worn,
        item.price,
    )


def doubt_about(item: Item) -> str:
    """Why the reading of its kind needs a look, if it does."""
    garment, term = to_piece(item).garment, find_term(item.name)
    if not garment.kind:
        return "Not recognised"
    if (
        re.search(r"[!?]|\w\. [A-Z]\w+ \w+ |\b(?:I|it|probably|maybe)\b", item.name)
        and len(item.name.split()) > 5
    ):
        return "It reads like a remark, and not a name"
    if term is None or read_garment("", item.type).kind:
        return ""
    if term.respelt:
        return f"Read as “{garment.kind}”, from a word like it"
    rivals = rival_kinds(item.name)
    return f"Read as {garment.kind}, but it could be {rivals[0].kind}" if rivals else ""


def with_type(item: Item, typed: str) -> Item:
    """As corrected by its owner. Where the name would still outrank that, the type is marked as exact."""
    corrected, term = replace(item, type=typed), find_term(typed)
    if term is None or read_slot(typed) or typed.lower().startswith(_EXACTLY):
        return corrected
    overruled = to_piece(corrected).garment.kind != term.garment.kind
    return replace(item, type=f"{_EXACTLY}{typed}") if overruled else corrected


def read_garment(name: str, category: str = "") -> Garment:
    return _read(name, category, "", "", "", "", "")[0]


@lru_cache(maxsize=32768)
def _read(
    name: str, category: str, color: str, formality: str, season: str, tags: str, material: str
) -> tuple[Garment, str | None, frozenset[str]]:
    garment = _kind(name, split_labels(category), split_labels(tags))
    words = _describing_words(f"{material}, {name}, {category}, {tags}")
    colors = find_colors(color) or (_colors_in_name(name) if key_of(color) != "denim" else [DENIM])
    garment = garment._replace(
        material=next((found for _, _, found in scan([*words, *words_of(garment.kind)], MATERIALS)), ""),
        pattern=next((found for _, _, found in scan([*words, *words_of(color)], PATTERNS)), "solid"),
    )
    garment = garment._replace(color=_main_color(colors, garment))
    seasons = read_seasons(season)
    if garment.kind:
        exact = category.lower().startswith(_EXACTLY)
        garment = _modified(garment, {key for _, _, key in spans(words)}, keeps_its_kind=exact)
        garment = _as_labelled(garment, read_formality(formality) or read_formality(tags), seasons, tags)
    said = [words_of(text) for text in (name, category, tags, formality, " ".join(seasons))]
    garment = garment._replace(
        words=frozenset(stem(key) for part in said for _, _, key in spans(part)),
        style_words=frozenset(word for word in said[0] if word not in COLORS and len(word) > 2),
    )
    return garment, colors[1].hex if len(colors) > 1 else None, seasons


def _kind(name: str, categories: list[str], tags: list[str]) -> Garment:
    """The owner's category and tags outrank the name, but a dress is a dress and swimwear is swimwear."""
    if categories and categories[0].lower().startswith(_EXACTLY) and (exact := find_term(categories[0])):
        return exact.garment
    named = find_term(name)
    slot = next(filter(None, map(read_slot, categories or tags)), None)
    labels = categories or ([] if named and not named.weak else tags)
    typed = [term for label in reversed(labels) if not read_slot(label) and (term := find_term(label))]
    ranked: list[Term] = sorted(filter(None, [named, *typed]), key=lambda term: term.weak)
    candidates = [term.garment for term in ranked]
    if not candidates:
        return plain_kind(slot) if slot else _UNRECOGNISED
    best = candidates[0]
    if best.kind in _BROAD_KINDS:
        best = next(
            (other for other in candidates if other.slot is best.slot and other.kind not in _BROAD_KINDS),
            best,
        )
    if best.has(Trait.TRADITIONAL, Trait.BASE_LAYER) and not slot and not typed:
        return best  # A kurta pyjama is no nightwear, and long underwear is a layer.
    private = next((_NEVER_WORN_OUT[word] for word in words_of(name) if word in _NEVER_WORN_OUT), None)
    if private and best.slot in (*CLOTHES, Slot.OTHER):
        return _never_worn_out(KINDS[private], best)
    if best.kind == "sports bra" or (best.slot is Slot.OTHER and not ranked[0].weak):
        return best
    if best.slot is Slot.ONE_PIECE and slot in (None, Slot.TOP, Slot.BOTTOM):
        return best
    if slot is None:
        return _by_type(best, typed, labels)
    whole = (Slot.ONE_PIECE,) if slot in (Slot.TOP, Slot.BOTTOM) else ()
    return next(
        (garment for garment in (best, *candidates) if garment.slot in (slot, *whole)), _rehomed(best, slot)
    )


def _never_worn_out(kind: Garment, named: Garment) -> Garment:
    """Swim shorts are swimwear, and still sit where shorts do."""
    if named.slot is Slot.OTHER:
        return named if named.traits & kind.traits else kind
    purpose = kind.traits & {Trait.SWIM, Trait.SLEEP, Trait.UNDERWEAR}
    return named._replace(
        slot=Slot.OTHER, kind=kind.kind, family=named.slot.value, traits=named.traits | purpose
    )


def _by_type(best: Garment, typed: list[Term], labels: list[str]) -> Garment:
    """A type such as "Shirts" is a shelf, so a name that is just as much a top or a jacket stays itself, as
    does one that is a sort of the type: a roll neck is a "sweater"."""
    owners = next((term.garment for term in typed if not term.weak or term.garment.slot is best.slot), best)
    same_shelf = {best.slot, owners.slot} in (
        {best.slot},
        {Slot.LAYER, Slot.OUTERWEAR},
        {Slot.TOP, Slot.LAYER},
    )
    label = key_of(labels[-1]) if labels else ""
    is_a_shelf = (
        owners.kind in (*_BROAD_KINDS, "sweater", "t-shirt")
        or label.endswith(("s", "wear", "knit"))
        or label not in NOUNS
    )
    return best if same_shelf and (is_a_shelf or is_a(best, label) or best.shape == owners.shape) else owners


def _rehomed(garment: Garment, slot: Slot) -> Garment:
    if slot is Slot.OTHER or {garment.slot, slot} <= _OVER_THE_BODY:
        return garment._replace(slot=slot)
    return plain_kind(slot)


def _describing_words(text: str) -> list[str]:
    """Without the "light" of "light grey" and the "lace" of "lace-up", which say nothing of the cloth."""
    words = words_of(text)
    pairs = zip(words, [*words[1:], ""], strict=True) if words else ()
    misleading = {("lace", "up"), ("lace", "ups"), ("light", "wash")}
    return [a for a, b in pairs if (a, b) not in misleading and not (a == "light" and b in COLORS)]


def _colors_in_name(name: str) -> list[Color]:
    """A plain colour word outranks one that may be a thing: "black pearl bracelet", "Stone Road red tee"."""
    return sorted(
        find_colors(name), key=lambda color: color.name in ("stone", "pearl", "steel", "sky", "rose")
    )


def _main_color(colors: list[Color], garment: Garment) -> Color | None:
    if garment.material != "denim":
        return colors[0] if colors else None
    if not colors:
        return DENIM
    return colors[0]._replace(shade=DENIM.shade, mood=DENIM.mood) if colors[0].shade == "blue" else colors[0]


def _modified(garment: Garment, phrases: set[str], keeps_its_kind: bool) -> Garment:
    phrases |= {garment.material, garment.pattern, garment.shade}
    for words, effect in _EFFECTS:
        if (
            not words.isdisjoint(phrases)
            and _applies(effect, garment)
            and not (keeps_its_kind and "becomes" in effect)
        ):
            garment = _apply(effect, garment)
    return garment


def _applies(effect: dict[str, Any], garment: Garment) -> bool:
    return (
        garment.slot in effect.get("slots", [garment.slot])
        and garment.kind in effect.get("kinds", [garment.kind])
        and garment.pattern in effect.get("patterns", [garment.pattern])
        and not (effect.get("if_bare") and (garment.color or garment.material))
        and garment.kind not in effect.get("not_kinds", ())
        and garment.traits.isdisjoint(effect.get("unless", ()))
    )


def _apply(effect: dict[str, Any], garment: Garment) -> Garment:
    if kind := KINDS.get(effect.get("becomes", "")):
        garment = kind._replace(color=garment.color, material=garment.material, pattern=garment.pattern)
    garment = garment._replace(pattern=effect.get("pattern", garment.pattern))
    levels = formalities(effect.get("formality", "")) or garment.formality
    levels = tuple(dict.fromkeys(levels + formalities(effect.get("also", ""))))
    (ceiling,) = formalities(effect.get("at_most", "f"))
    warmth = effect.get("warmth", garment.warmth) + effect.get("warmer", 0)
    traits = garment.traits | set(map(Trait, effect.get("add", ())))
    return garment._replace(
        shape=effect.get("shapes", {}).get(garment.shape, garment.shape),
        formality=tuple(level for level in levels if level <= ceiling) or (ceiling,),
        warmth=max(effect.get("warmth_at_least", 0), min(warmth, effect.get("warmth_at_most", 5))),
        traits=traits - set(effect.get("remove", ())),
    )


def _as_labelled(garment: Garment, levels: set[Formality], seasons: frozenset[str], tags: str) -> Garment:
    if levels:
        garment = garment._replace(
            formality=tuple(sorted(levels, key=lambda x: (abs(x - garment.usual), -x))), formality_given=True
        )
        if min(levels) < Formality.BUSINESS:
            garment = garment._replace(traits=garment.traits - {Trait.EVENING})
    if seasons == {"summer"} and garment.slot is Slot.ONE_PIECE:
        garment = garment._replace(warmth=min(garment.warmth, 1))
    if "always" in words_of(tags) and garment.slot is Slot.ACCESSORY:
        garment = garment._replace(traits=garment.traits - {Trait.COLD, Trait.SUN} | {Trait.ALWAYS})
    return garment
