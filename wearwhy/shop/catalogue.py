"""Listings, indexed by their words, and the search over them."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from heapq import nsmallest
from typing import NamedTuple

from wearwhy.clothes.colors import find_colors
from wearwhy.clothes.garment import Garment, Piece, Slot
from wearwhy.clothes.items import Item, to_piece
from wearwhy.clothes.kinds import KINDS, MATERIALS, PATTERNS, TERMS, find_term
from wearwhy.clothes.nouns import features_of
from wearwhy.clothes.selectors import Selector, features, selects
from wearwhy.clothes.sizes import fits, size_tokens
from wearwhy.importing.listings_file import Listing
from wearwhy.reading.mentions import read_clothes
from wearwhy.resources import read_toml
from wearwhy.stylist.situation import Avoid
from wearwhy.text import fold, key_of, respelled, spans, words_of
from wearwhy.wording import stem

MAX_RESULTS = 50
_FILLER = frozenset(
    {"a", "an", "the", "and", "or", "with", "in", "for", "of", "to", "me", "my", "some", "something"}
)
_LONG_COATS = ("coat", "trench", "cape")
_CONDITIONS = ("new", "excellent", "good")


class IndexedListing:
    """A listing is read only once a search might want it."""

    def __init__(self, listing: Listing) -> None:
        self.listing = listing

    @cached_property
    def garment(self) -> Garment:
        return as_piece(self.listing).garment

    @cached_property
    def headline(self) -> frozenset[str]:
        """The words of its title, tags and colours."""
        garment, listing = self.garment, self.listing
        known = f"{garment.hue} {garment.shade} {garment.material} {garment.pattern} {garment.kind}"
        return _stems(
            " ".join([listing["title"], listing["brand"], known, *listing["style_tags"], *listing["colors"]])
        )

    @cached_property
    def small_print(self) -> frozenset[str]:
        return _stems(f"{self.listing['description']} {self.listing['category']}")


def as_item(listing: Listing) -> Item:
    """A shop's shelf ("outerwear" for a blazer) counts only where the title names no garment."""
    term = find_term(listing["title"])
    category = "" if term and not term.weak else listing["category"]
    return Item(
        f"listing-{listing['id']}",
        listing["title"],
        category,
        ", ".join(listing["colors"]),
        price=listing["price"],
    )


def as_piece(listing: Listing) -> Piece:
    return to_piece(as_item(listing))


def _stems(text: str) -> frozenset[str]:
    return frozenset(PATTERNS.get(word, word).removesuffix("s") for word in words_of(text)) - _FILLER


_sizes = lru_cache(maxsize=4096)(size_tokens)


class Catalogue:
    def __init__(self, listings: Iterable[Listing]) -> None:
        self.entries = [IndexedListing(listing) for listing in listings]
        self._by_word: dict[str, list[int]] = defaultdict(list)
        for at, listing in enumerate(entry.listing for entry in self.entries):
            for word in set(words_of(f"{listing['title']} {listing['category']}")):
                self._by_word[word].append(at)

    @cached_property
    def _vocabulary(self) -> list[str]:
        listings = [entry.listing for entry in self.entries]
        labels = {label for one in listings for label in (one["brand"], *one["style_tags"], *one["colors"])}
        return sorted(word for word in {*self._by_word, *words_of(" ".join(labels))} if word.isalpha())

    def naming(self, kinds: Iterable[str]) -> list[IndexedListing]:
        """Those with a word that ends a name for one of the kinds, which is quick to tell."""
        endings = {ending for kind in kinds for ending in _endings().get(kind, ())}
        found = {at for word in endings & self._by_word.keys() for at in self._by_word[word]}
        return [self.entries[at] for at in sorted(found)]

    def in_size(self, entries: Iterable[IndexedListing], size: str | None) -> Iterator[IndexedListing]:
        if not size:
            return iter(entries)
        wanted, spelt = size_tokens(size), key_of(size)
        fitting = lru_cache(None)(lambda offered: fits(wanted, offered))
        return (
            e
            for e in entries
            if (fitting(_sizes(e.listing["size"])) if wanted else key_of(e.listing["size"]) == spelt)
        )

    def search(
        self, description: str, size: str | None = None, max_price: float | None = None, min_price: float = 0
    ) -> list[Listing]:
        """Best first. A listing of the wrong kind is no match; colour, cloth and style only rank."""
        clothes = read_clothes(fold(description))
        if clothes.avoid:
            description = re.sub(
                rf"\b(?:no|not|nothing|without|or|{'|'.join(a.label for a in clothes.avoid)})\b",
                " ",
                fold(description),
            )
        term = find_term(description)
        words = [
            respelled(word, self._vocabulary) if self._is_new(word) else word
            for word in words_of(description)
        ]
        wanted = _stems(" ".join(words))
        sort = _sort_named(words)
        if sort:
            entries = self.naming(
                kind for kind, garment in KINDS.items() if selects(sort.among, features(garment))
            )
        elif term:
            exact, wider, narrowing = _kinds_for(term.garment, words)
            entries = self.naming(exact | wider)
        else:
            entries = [entry for entry in self.entries if wanted and _mentions(entry.listing, wanted)]

        def matches(entry: IndexedListing) -> bool:
            garment = entry.garment
            if any(avoid.matches(garment) for avoid in clothes.avoid):
                return False
            if sort:
                described = features(garment) | {
                    f"~{stem(word)}" for word in entry.headline | entry.small_print
                }
                return selects(sort.among, described) and selects(sort.having, described)
            return (
                not term or garment.kind in exact or (garment.kind in wider and narrowing <= entry.headline)
            )

        ceiling = math.inf if max_price is None else max_price
        affordable = (entry for entry in entries if min_price <= entry.listing["price"] <= ceiling)
        kind = term.garment.kind if term else ""
        hues = {color.hue for color in find_colors(" ".join(words))}
        materials = {MATERIALS[word] for word in words if word in MATERIALS}

        lean = bool({"warm", "winter"} & wanted) - bool(
            {"light", "lightweight", "summer"} & wanted and not hues
        )

        def rank(entry: IndexedListing) -> tuple[int, bool, float, str]:
            garment, listing = entry.garment, entry.listing
            score = (
                3 * len(wanted & entry.headline)
                + len(wanted & entry.small_print)
                + 2 * (garment.kind == kind)
            )
            score += (
                3 * (garment.hue in hues) + 2 * (garment.material in materials) + 2 * lean * garment.warmth
            )
            return (
                -score,
                not listing["condition"].lower().startswith(_CONDITIONS),
                listing["price"],
                listing["id"],
            )

        return [
            entry.listing
            for entry in nsmallest(MAX_RESULTS, filter(matches, self.in_size(affordable, size)), key=rank)
        ]

    def _is_new(self, word: str) -> bool:
        return word not in TERMS and word not in MATERIALS and word not in PATTERNS


class _Sort(NamedTuple):
    among: tuple[Selector, ...]
    having: tuple[Selector, ...]


def _sort_named(words: list[str]) -> _Sort | None:
    rows = (
        row
        for row in read_toml("shop.toml")["sorts"]
        if re.search(rf"\b(?:{row['names']})s?\b", " ".join(words))
    )
    return next(
        (_Sort(Selector.read_all(row["among"]), Selector.read_all(row["having"])) for row in rows), None
    )


def _mentions(listing: Listing, wanted: frozenset[str]) -> bool:
    texts = (listing["title"], listing["brand"], listing["description"], listing["category"])
    text = " ".join((*texts, *listing["style_tags"], *listing["colors"]))
    return any(word[:4] in fold(text) for word in wanted) and wanted <= _stems(text)


@cache
def _endings() -> dict[str, set[str]]:
    endings: dict[str, set[str]] = defaultdict(set)
    for key, term in TERMS.items():
        endings[term.garment.kind] |= {key[start:] for start in range(max(1, len(key) - 2))}
    return dict(endings)


def _kinds_for(garment: Garment, words: list[str]) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
    """The kind and its narrower kinds; its wider kinds; and the words that narrow one of those to it."""
    phrases = (
        words[a:b] for a, b, key in spans(words) if key in TERMS and TERMS[key].garment.kind == garment.kind
    )
    phrase = max(phrases, key=len, default=garment.kind.split())
    head, narrowing = key_of(phrase[-1]), _stems(" ".join(phrase[:-1]))
    exact = _kinds_meant(key_of(garment.kind))
    wider = _kinds_meant(head) - exact if narrowing and head in TERMS else frozenset()
    return exact, frozenset(kind for kind in wider if KINDS[kind].slot is garment.slot), narrowing


@lru_cache(maxsize=512)
def _kinds_meant(noun: str) -> frozenset[str]:
    pattern = Avoid("", features_of("bag" if noun == "handbag" else noun))
    kinds = {kind: garment for kind, garment in KINDS.items() if pattern.matches(garment)}
    # In a shop these everyday words are narrower than in a remark about an outfit.
    misses: dict[str, Callable[[Garment], bool]] = {
        "jacket": lambda garment: garment.shape in _LONG_COATS,
        "coat": lambda garment: (
            garment.slot is Slot.OUTERWEAR
            and garment.kind.endswith(("jacket", "gilet"))
            and garment.warmth < 4
        ),
        "shirt": lambda garment: garment.kind in ("blouse", "football shirt"),
        "trousers": lambda garment: garment.shape == "leggings" or garment.kind.endswith("jeans"),
    }
    return frozenset(
        kind for kind, garment in kinds.items() if noun not in misses or not misses[noun](garment)
    )
