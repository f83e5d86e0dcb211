"""The find loop: read the query, search, choose, style, write the card. One session carries the state."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from typing_extensions import TypedDict

from wearwhy.clothes.colors import find_colors
from wearwhy.errors import InputError
from wearwhy.explain.public_plan import Narration
from wearwhy.explain.trace import Call, Trace
from wearwhy.importing.listings_file import Listing, price_of
from wearwhy.reading.mentions import read_clothes
from wearwhy.reading.shopping import Query
from wearwhy.shop.catalogue import MAX_RESULTS
from wearwhy.shop.market import PriceCheck, search_links
from wearwhy.shop.trying_on import Suggestion, Worth
from wearwhy.wording import counted, listed

MAX_CALLS = 12
TRIED_ON = 3
_LOOSENINGS: tuple[list[str], ...] = ([], ["size"], ["price"], ["size", "price"])


class Session(TypedDict):
    error: str | None
    message: str
    query: Query
    results: list[Listing]
    relaxed: list[str]
    searches: int
    worth: list[Worth]
    chosen: Listing | None
    price_check: PriceCheck | None
    outfit_suggestion: Suggestion | None
    fit_card: str | None
    fit_card_note: str
    links: dict[str, str]
    trace: list[Call]


@dataclass(frozen=True)
class Tools:
    read_query: Callable[[str], Query]
    search_listings: Callable[[str, str | None, float | None, float], list[Listing]]
    try_on: Callable[[Listing], Worth]
    compare_price: Callable[[Listing], PriceCheck]
    suggest_outfit: Callable[[Listing], Suggestion]
    create_fit_card: Callable[[Suggestion, Listing], Narration]


Policy = Callable[[Session], tuple[str | None, str]]


def _loosenings(query: Query) -> list[list[str]]:
    given = {
        "size": query["size"] is not None,
        "price": query["max_price"] is not None or "min_price" in query,
    }
    return [dropped for dropped in _LOOSENINGS if all(given[name] for name in dropped)]


def next_call(session: Session) -> tuple[str | None, str]:
    """The next tool, or None to stop, and why."""
    if not session["results"]:
        untried = _loosenings(session["query"])[session["searches"] :]
        if not untried:
            return None, "Nothing is left to loosen, so the loop stops with no outfit and no card."
        return "search_listings", f"Nothing matched, so search without the {listed(untried[0])}." if untried[
            0
        ] else "Search as asked."
    if session["chosen"] is None:
        return "try_on", "There are matches, so try the leading ones on."
    if session["price_check"] is None:
        return "compare_price", "One is chosen, so check its price."
    if session["outfit_suggestion"] is None:
        return "suggest_outfit", "Build outfits round it."
    if session["fit_card"] is None:
        return "create_fit_card", "There is an outfit to write about."
    return None, "The card is written."


def find(text: str, tools: Tools, policy: Policy = next_call) -> Session:
    """A failing tool ends the loop with `error` set and the results so far. Bad input raises InputError."""
    trace, query = Trace(), tools.read_query(text)
    if not query["description"]:
        raise InputError("Say what to look for, such as “vintage graphic tee under $30, size M”.")
    session = Session(
        error=None,
        message="",
        query=query,
        results=[],
        relaxed=[],
        searches=0,
        worth=[],
        chosen=None,
        price_check=None,
        outfit_suggestion=None,
        fit_card=None,
        fit_card_note="",
        links=search_links(query),
        trace=trace.calls,
    )
    name, why = policy(session)
    trace.add("read_query", text, str(query), why)
    while name and not session["error"]:
        if len(trace.calls) >= MAX_CALLS:
            session["error"] = f"The search was stopped after {MAX_CALLS} calls without finishing."
            break
        try:
            given, result = _call(name, session, tools)
            following, why = policy(session)
        except InputError:
            raise
        except Exception as error:
            session["error"] = f"The search stopped, because {name} failed: {error}"
            given, result, following, why = "", f"error: {error}", None, "A failed call stops the loop."
        trace.add(name, given, result, why)
        name = following
    session["message"] = session["error"] or _message(session)
    if chosen := session["chosen"]:
        session["message"] = " ".join([session["message"], *_caveats(text, chosen)])
    return session


def _call(name: str, session: Session, tools: Tools) -> tuple[str, str]:
    """Runs one tool on the session, and gives its input and result in words."""
    query, chosen, suggestion = session["query"], session["chosen"], session["outfit_suggestion"]
    if name == "search_listings":
        options = _loosenings(query)
        dropped = options[min(session["searches"], len(options) - 1)]
        size, price = (
            (None if "size" in dropped else query["size"]),
            (None if "price" in dropped else query["max_price"]),
        )
        least = 0 if "price" in dropped else query.get("min_price", 0)
        session["results"] = tools.search_listings(query["description"], size, price, least)
        session["searches"] += 1
        session["relaxed"] = list(dropped) if session["results"] else []
        return (
            f"{query['description']}, size {size or 'any'}, price {'any' if price is None else price}",
            counted(len(session["results"]), "listing"),
        )
    if name == "try_on" and session["results"]:
        leading = session["results"][:TRIED_ON]
        session["worth"] = [tools.try_on(listing) for listing in leading]
        closing = [
            listing for listing, tried in zip(leading, session["worth"], strict=True) if tried["closes_gap"]
        ]
        session["chosen"] = best = (closing or leading)[0]
        return listed(
            listing["id"] for listing in leading
        ), f"{best['title']}: the best match{' that closes the gap' * bool(closing)}"
    if name == "compare_price" and chosen:
        session["price_check"] = check = tools.compare_price(chosen)
        return price_of(chosen), check["text"]
    if name == "suggest_outfit" and chosen:
        suggestion = tools.suggest_outfit(chosen)
        if not suggestion["text"]:
            raise ValueError("it suggested nothing.")
        session["outfit_suggestion"] = suggestion
        return chosen["title"], suggestion["text"]
    if name == "create_fit_card" and chosen and suggestion:
        card = tools.create_fit_card(suggestion, chosen)
        session["fit_card"], session["fit_card_note"] = card["text"], card["note"]
        return chosen["title"], f"{card['text']} (by {card['source']})"
    raise ValueError("it was called out of order, before its input existed.")


def _caveats(text: str, chosen: Listing) -> Iterator[str]:
    """What was asked for and not honoured."""
    if (asked_in := re.search("[$£€₹]", text)) and asked_in[0] != chosen["currency"]:
        yield f"Prices here are in {chosen['currency']}, and your limit was not converted."
    colors = find_colors(
        read_clothes(text.lower()).rest if re.search(r"\b(?:no|not)\b", text.lower()) else text
    )
    offered = {color.hue for color in find_colors(" ".join([chosen["title"], *chosen["colors"]]))}
    if colors and offered and colors[0].hue not in offered:
        yield f"The best match is not {colors[0].name}."


def _message(session: Session) -> str:
    query, chosen = session["query"], session["chosen"]
    if chosen is None:
        dropped = listed((name for name in _loosenings(query)[-1]), "or")
        tried = f", even without the {dropped}" if dropped else ""
        return (
            f"No listing matches “{query['description']}”{tried}. Try a plainer name for the garment, or the "
            "shops’ own searches."
        )
    least, most = query.get("min_price"), query["max_price"]
    prices = (
        least and f"{price_of(chosen, least)} or more",
        most is not None and f"{price_of(chosen, most)} or less",
    )
    limits = {
        "size": f"in size {query['size']}",
        "price": f"at {listed(price for price in prices if isinstance(price, str))}",
    }
    if session["relaxed"]:
        asked = " ".join(limits[name] for name in _loosenings(query)[-1])
        return (
            f"Nothing matched {asked}, so the {listed(session['relaxed'])} limit was dropped: "
            f"{counted(len(session['results']), 'listing')}."
        )
    if len(session["results"]) == MAX_RESULTS:
        return f"The best {MAX_RESULTS} listings found; add a size, a colour or a price to see others."
    return f"{counted(len(session['results']), 'listing')} found."
