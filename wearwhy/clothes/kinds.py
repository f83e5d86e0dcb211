"""The kinds of garment in data/garments.csv, and finding one in a name. The head noun decides."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from wearwhy.clothes.garment import Garment, Slot, Trait, formalities
from wearwhy.resources import DATA, read_toml
from wearwhy.text import by_key, fold, is_english, key_of, plural, respelled, scan, spans, words_of


class Term(NamedTuple):
    garment: Garment
    weak: bool  # decides only when a name has no other term
    respelt: bool = False


def _load() -> Iterator[tuple[str, Term]]:
    lines = (DATA / "garments.csv").read_text(encoding="utf-8").splitlines()
    for row in csv.DictReader(line for line in lines if not line.startswith("#")):
        terms = row["terms"].split("|")
        slot, _, family = row["slot"].partition(":")
        traits = frozenset(map(Trait, row["traits"].split()))
        levels, warmth = formalities(row["formality"]), int(row["warmth"])
        garment = Garment(Slot(slot), terms[0].lstrip("~"), row["shape"], levels, warmth, traits, family)
        yield from ((term.lstrip("~"), Term(garment, term.startswith("~"))) for term in terms)


def _other_number(phrase: str, term: Term) -> tuple[str, Term]:
    key = key_of(phrase)
    if not key.endswith("s") or key.endswith("ss"):
        return plural(key), term
    singular = key[:-2] if key.endswith(("sses", "ches")) else key[:-1]
    return singular, term._replace(weak=term.weak or singular in _MODIFIERS["descriptions"])


_LISTED = list(_load())
_MODIFIERS = read_toml("modifiers.toml")
TERMS = dict(_other_number(*entry) for entry in _LISTED) | {key_of(phrase): term for phrase, term in _LISTED}
KINDS = {term.garment.kind: term.garment for _, term in _LISTED}
MATERIALS = by_key(_MODIFIERS["materials"])
PATTERNS = by_key(_MODIFIERS["patterns"])
_DECOYS = dict.fromkeys(map(key_of, _MODIFIERS["not_garments"]), True)
_NOUNS = sorted({words_of(phrase)[-1] for phrase, term in _LISTED if not term.weak})
_JOINING = frozenset({"set", "and"})
_PARTS = ("top", "blouse", "shirt", "skirt", "trousers", "pants", "bottoms")
_AFTERTHOUGHT = re.compile(
    r"\s[-/|]\s|[,;(|]|\b(?:with|in|for|by|from|con|de)\b|\bw/|(?<=dress) (?:and|&|\+) "
)


def without_decoys(words: Sequence[str]) -> list[str]:
    """Blanks phrases such as "tie dye" that hold a garment's name, unless they begin a real term."""
    kept = list(words)
    for start, end, _ in scan(words, _DECOYS):
        if not any(key in TERMS for first, last, key in spans(words) if first == start and last > end):
            kept[start:end] = "·" * (end - start)
    return kept


def head_term(words: Sequence[str]) -> Term | None:
    """The term that ends furthest right, and of those the longest."""
    terms = [(start, end, key) for start, end, key in spans(words) if key in TERMS]
    whole = [a for a in terms if not any(b != a and b[0] <= a[0] and a[1] <= b[1] for b in terms)]
    if not whole:
        return None
    if any(
        TERMS[key].garment.slot is Slot.SHOES and TERMS[key].garment.kind != "shoes" for _, _, key in whole
    ):
        whole = [span for span in whole if TERMS[span[2]].garment.kind != "shoes"]
    start, end, key = max(whole, key=lambda span: (not TERMS[span[2]].weak, span[1], -span[0]))
    term = TERMS[key]
    if not _JOINING.isdisjoint(words) and (
        together := _as_a_set([TERMS[key].garment for _, _, key in whole])
    ):
        return Term(together, weak=False)
    if part := _part_of(term.garment, words[end:]):
        return Term(part, weak=False)
    before = next((TERMS[other].garment for _, last, other in whole if last == start), None)
    if before and before.has(Trait.TRADITIONAL) and key in _PARTS and before.slot is Slot.ONE_PIECE:
        return Term(
            KINDS["choli"] if before.has(Trait.NEEDS_BLOUSE) else _as_part(term.garment, before), weak=False
        )
    if end - start == 1:
        # An earlier word may narrow a plain head: "linen button-front shirt", "wrap midi dress".
        earlier = [TERMS.get(phrase + key) for _, _, phrase in spans(words[:start])]
        earlier = [*(TERMS[other] for _, _, other in whole if _is_a_make_of(TERMS[other], term)), *earlier]
        narrower = [other for other in earlier if other and _refines(other.garment, term.garment)]
        return narrower[-1] if narrower else term
    return term


def _is_a_make_of(make: Term, head: Term) -> bool:
    """ "Scarpa boots" are what Scarpas are, and "Craghoppers trousers" what Craghoppers are."""
    if head.garment.kind == "boots":
        return make.weak and make.garment.has(Trait.BOOT)
    return make.weak and head.garment.kind == "trousers" and make.garment.has(Trait.TECHNICAL, Trait.STURDY)


def _part_of(whole: Garment, after: Sequence[str]) -> Garment | None:
    """A "baju kurung top" is a top, in the cloth and for the occasions of the whole."""
    plain = TERMS.get(after[0]) if after and whole.slot is Slot.ONE_PIECE else None
    if plain is None or plain.garment.slot not in (Slot.TOP, Slot.BOTTOM) or whole.has(Trait.NEEDS_BLOUSE):
        return None
    return _as_part(plain.garment, whole)


def _as_part(part: Garment, whole: Garment) -> Garment:
    traits = whole.traits & {Trait.TRADITIONAL, Trait.SPECIAL, Trait.LONG, Trait.SPORTY}
    return part._replace(formality=whole.formality, traits=part.traits | traits)


def _as_a_set(parts: list[Garment]) -> Garment | None:
    """An upper and a lower half sold together are worn together."""
    slots = {part.slot for part in parts}
    if Slot.BOTTOM not in slots or slots.isdisjoint({Slot.TOP, Slot.LAYER}):
        return None
    if any(part.has(Trait.JACKET) for part in parts):
        return KINDS["suit"]
    return KINDS["kurta set" if any(part.has(Trait.TRADITIONAL) for part in parts) else "co-ord set"]


def _refines(narrow: Garment, broad: Garment) -> bool:
    same_place = narrow.slot is broad.slot or (
        broad.kind in ("vest", "jacket") and narrow.slot is not Slot.TOP
    )
    return same_place and narrow.kind != broad.kind


@lru_cache(maxsize=32768)
def find_term(name: str) -> Term | None:
    """Reads the first part of a name that holds a garment: "dress with belt" is a dress."""
    parts = [without_decoys(words_of(part)) for part in _AFTERTHOUGHT.split(fold(name))]
    terms = [term for part in parts if (term := head_term(part))]
    if strong := next((term for term in terms if not term.weak), None):
        return strong
    guesses = (head_term([_meant(word) for word in part]) for part in parts)
    guessed = (term._replace(respelt=True) for term in guesses if term)
    return min((*terms, *guessed), key=lambda term: term.weak, default=None)


def _meant(word: str) -> str:
    """The garment that a typo was meant for, or that ends a compound such as "Wintermantel"."""
    ending = next(
        (word[at:] for at in range(3, len(word) - 4) if word[at:] in TERMS and not TERMS[word[at:]].weak), ""
    )
    return ending if ending and not is_english(word) else respelled(word, _NOUNS, shortest=4)


def rival_kinds(name: str) -> list[Garment]:
    """What the name's other terms, as telling as the one that decided, would make it."""
    head, words = find_term(name), without_decoys(words_of(_AFTERTHOUGHT.split(fold(name))[0]))
    terms = [term for _, _, term in scan(words, TERMS)]
    return [t.garment for t in terms if head and head.weak and t.garment.slot is not head.garment.slot]
