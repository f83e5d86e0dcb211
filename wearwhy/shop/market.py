"""What the catalogue says about prices and styles, and where to look for real stock."""

from collections import Counter
from statistics import median
from typing import Literal
from urllib.parse import urlencode

from typing_extensions import TypedDict

from wearwhy.importing.listings_file import Listing, price_of
from wearwhy.reading.shopping import Query
from wearwhy.shop.catalogue import Catalogue, as_piece
from wearwhy.wording import listed

_FEWEST_COMPARABLE = 3
_MOST_READ = 3000
_FAIR_WITHIN = 0.15
_TRENDS_SHOWN = 5
# Each site's search page, and its names for the words and the price ceiling.
_SITES = {
    "eBay": ("https://www.ebay.com/sch/i.html", "_nkw", "_udhi"),
    "Vinted": ("https://www.vinted.com/catalog", "search_text", "price_to"),
    "Depop": ("https://www.depop.com/search/", "q", "priceMax"),
    "Poshmark": ("https://poshmark.com/search", "query", ""),
}


class PriceCheck(TypedDict):
    verdict: Literal["below typical", "typical", "above typical", "too few to compare"]
    median: float | None
    compared: int
    text: str


class Trends(TypedDict):
    styles: list[str]
    text: str


def check_price(listing: Listing, catalogue: Catalogue) -> PriceCheck:
    kind = as_piece(listing).garment.kind
    others = [
        entry.listing
        for entry in catalogue.naming([kind])[:_MOST_READ]
        if kind and entry.garment.kind == kind
    ]
    prices = [o["price"] for o in others if o["id"] != listing["id"] and o["currency"] == listing["currency"]]
    if len(prices) < _FEWEST_COMPARABLE:
        text = "As for the price, similar listings here are too few to compare."
        return PriceCheck(verdict="too few to compare", median=None, compared=len(prices), text=text)
    usual, price = median(prices), listing["price"]
    check = PriceCheck(verdict="typical", median=usual, compared=len(prices), text="")
    if abs(price - usual) > usual * _FAIR_WITHIN:
        check["verdict"] = "below typical" if price < usual else "above typical"
    check["text"] = (
        f"{price_of(listing)} is {check['verdict']}: {len(prices):,} similar listings here have a median of "
        f"{price_of(listing, usual)}."
    )
    return check


def common_styles(size: str | None, catalogue: Catalogue) -> Trends:
    tags = Counter(
        tag.lower()
        for entry in catalogue.in_size(catalogue.entries, size)
        for tag in entry.listing["style_tags"]
    )
    styles, where = [tag for tag, _ in tags.most_common(_TRENDS_SHOWN)], f" in size {size}" if size else ""
    if not styles:
        return Trends(styles=[], text=f"The catalogue has no style tags{where}.")
    return Trends(
        styles=styles,
        text=f"Common in this catalogue{where}, which says nothing of wider fashion: {listed(styles)}.",
    )


def search_links(query: Query) -> dict[str, str]:
    words = " ".join(filter(None, (query["description"], query["size"] and f"size {query['size']}")))
    price = query["max_price"]
    return {
        site: (
            f"{address}?{urlencode({terms: words} | ({ceiling: f'{price:g}'} if ceiling and price else {}))}"
        )
        for site, (address, terms, ceiling) in _SITES.items()
    }
