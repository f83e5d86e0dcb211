"""Listings, indexed by the kind of garment, and the search over them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from heapq import nsmallest

from wearwhy.core.garment import Garment, Piece, Slot
from wearwhy.core.situation import Avoid
from wearwhy.importing.listings_file import Listing
from wearwhy.language.colors import find_colors
from wearwhy.language.garments import Item, to_piece
from wearwhy.language.mentions import features_of, read_clothes
from wearwhy.language.sizes import fits, size_tokens
from wearwhy.language.text import fold, key_of, respelled, spans, words_of
from wearwhy.language.vocabulary import KINDS, MATERIALS, PATTERNS, TERMS, find_term
from wearwhy.lazy import cached_property

MAX_RESULTS = 50
_FILLER = frozenset(
    {"a", "an", "the", "and", "or", "with", "in", "for", "of", "to", "me", "my", "some", "something"}
)
_LONG_COATS = ("coat", "trench", "cape")
_CONDITIONS = ("new", "excellent", "good")


@dataclass(frozen=True, slots=True)
class Entry:
    listing: Listing
    garment: Garment
    headline: frozenset[str]  # the words of its title, tags and colours
    small_print: frozenset[str]
    sizes: frozenset[str]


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


def _entry(listing: Listing) -> Entry:
    garment = as_piece(listing).garment
    known = f"{garment.hue} {garment.shade} {garment.material} {garment.pattern} {garment.kind}"
    headline = " ".join(
        [listing["title"], listing["brand"], known, *listing["style_tags"], *listing["colors"]]
    )
    return Entry(
        listing,
        garment,
        _stems(headline),
        _stems(f"{listing['description']} {listing['category']}"),
        _sizes(listing["size"]),
    )


_sizes = lru_cache(maxsize=4096)(size_tokens)


class Catalogue:
    def __init__(self, listings: Iterable[Listing]) -> None:
        self.entries = [_entry(listing) for listing in listings]
        self.by_kind: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            self.by_kind[entry.garment.kind].append(entry)

    @cached_property
    def _vocabulary(self) -> list[str]:
        return sorted({word for entry in self.entries for word in entry.headline if word.isalpha()})

    def in_size(self, entries: Iterable[Entry], size: str | None) -> Iterator[Entry]:
        if not size:
            return iter(entries)
        wanted, spelt = size_tokens(size), key_of(size)
        fitting = lru_cache(None)(lambda offered: fits(wanted, offered))
        return (e for e in entries if (fitting(e.sizes) if wanted else key_of(e.listing["size"]) == spelt))

    def search(
        self, description: str, size: str | None = None, max_price: float | None = None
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
        if term:
            entries = self._of_kind(term.garment, words)
        else:
            entries = (
                e
                for e in self.entries
                if wanted and (wanted <= e.headline or wanted <= e.headline | e.small_print)
            )
        affordable = (e for e in entries if max_price is None or e.listing["price"] <= max_price)
        affordable = (
            e for e in affordable if not (clothes.avoid and any(a.matches(e.garment) for a in clothes.avoid))
        )
        kind = term.garment.kind if term else ""
        hues = {color.hue for color in find_colors(" ".join(words))}
        materials = {MATERIALS[word] for word in words if word in MATERIALS}

        lean = bool({"warm", "winter"} & wanted) - bool(
            {"light", "lightweight", "summer"} & wanted and not hues
        )

        def rank(entry: Entry) -> tuple[int, bool, float, str]:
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

        return [entry.listing for entry in nsmallest(MAX_RESULTS, self.in_size(affordable, size), key=rank)]

    def _is_new(self, word: str) -> bool:
        return word not in TERMS and word not in MATERIALS and word not in PATTERNS

    def _of_kind(self, garment: Garment, words: list[str]) -> Iterator[Entry]:
        """The kind, its narrower kinds, and its wider kind where a listing's own words narrow it."""
        phrase = max(
            (
                words[a:b]
                for a, b, key in spans(words)
                if key in TERMS and TERMS[key].garment.kind == garment.kind
            ),
            key=len,
            default=garment.kind.split(),
        )
        head, narrowing = key_of(phrase[-1]), _stems(" ".join(phrase[:-1]))
        exact = _kinds_meant(key_of(garment.kind))
        wider = _kinds_meant(head) - exact if narrowing and head in TERMS else frozenset()
        for kind in exact:
            yield from self.by_kind.get(kind, ())
        for kind in wider:
            if KINDS[kind].slot is garment.slot:
                yield from (entry for entry in self.by_kind.get(kind, ()) if narrowing <= entry.headline)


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
