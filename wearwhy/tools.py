"""The typed shopping tools. Each states its result for "nothing", and bad input raises ValueError.

`listings` and `wardrobe` are paths; with None, the saved data is used, else the samples.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from wearwhy.api import expect, the_owner
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.importing.listings_file import Listing, read_listings
from wearwhy.person.sources import Files, sources_for
from wearwhy.shop.fit_card import write_card
from wearwhy.shop.market import PriceCheck, Trends, check_price, common_styles
from wearwhy.shop.shopper import catalogue_for
from wearwhy.shop.trying_on import Suggestion, style

__all__ = [
    "Listing",
    "PriceCheck",
    "Suggestion",
    "Trends",
    "compare_price",
    "create_fit_card",
    "search_listings",
    "suggest_outfit",
    "trends",
]


def search_listings(
    description: str,
    size: str | None = None,
    max_price: float | None = None,
    *,
    listings: str | Path | None = None,
) -> list[Listing]:
    """Up to 50 listings of the kind described, best first; the price is inclusive. Nothing: an empty list."""
    if not isinstance(description, str):
        raise InputError("`description` must be text.")
    expect("a number", (int, float), max_price=max_price)
    with the_owner() as person:
        found = catalogue_for(person, listings).search(
            description, None if size is None else str(size), max_price
        )
    return [_copied(listing) for listing in found]


def suggest_outfit(
    new_item: Mapping[str, Any], wardrobe: str | Path | Sequence[Any] | Mapping[str, Any] | None = None
) -> Suggestion:
    """One or two plans with the listing kept. The wardrobe may also be a list of names or rows.
    Nothing (an empty wardrobe): general styling advice in `text`, and no `outfits`."""
    with the_owner() as person:
        source = (
            wardrobe
            if wardrobe is None or isinstance(wardrobe, str | Path)
            else _as_file("wardrobe", wardrobe)
        )
        return style(_listing(new_item), sources_for(person, Files(source)))


def create_fit_card(outfit: Suggestion | str | None, new_item: Mapping[str, Any]) -> str:
    """A caption of two to four sentences, naming the piece, price and platform once each.
    Nothing (an empty outfit): a message that says to call suggest_outfit first."""
    if not outfit or isinstance(outfit, str):
        outfit = Suggestion(text=outfit or "", outfits=[])
    if not isinstance(outfit, Mapping) or not {"text", "outfits"} <= outfit.keys():
        raise InputError("`outfit` must be what suggest_outfit returned, or text.")
    with the_owner() as person:
        return write_card(outfit, _listing(new_item), person.services.model)["text"]


def compare_price(item: Mapping[str, Any], *, listings: str | Path | None = None) -> PriceCheck:
    """The price against the median of listings of its kind. Nothing (under three): "too few to compare"."""
    with the_owner() as person:
        return check_price(_listing(item), catalogue_for(person, listings))


def trends(size: str | None = None, *, listings: str | Path | None = None) -> Trends:
    """The style tags most common in the catalogue, labelled as that. Nothing: no `styles`, and text that
    says so."""
    with the_owner() as person:
        return common_styles(None if size is None else str(size), catalogue_for(person, listings))


def _as_file(name: str, value: object) -> File:
    return File(f"The {name}.json", json.dumps(value, default=str).encode())


def _copied(listing: Listing) -> Listing:
    """The catalogue is shared between calls, so a caller must not be able to change it."""
    return listing | {"colors": list(listing["colors"]), "style_tags": list(listing["style_tags"])}


def _listing(item: object) -> Listing:
    if not isinstance(item, Mapping):
        raise InputError("The item must be a listing, with a title and a price.")
    listings, _ = read_listings(_as_file("item", [dict(item)]), sample=bool(item.get("sample")))
    if not listings:
        raise InputError("The item must be a listing, with a title and a price, that is not sold.")
    return listings[0] | {"currency": str(item.get("currency") or listings[0]["currency"])}
