"""A second-hand search in ordinary words: "vintage graphic tee under $30, size M"."""

import re
from typing import NotRequired

from typing_extensions import TypedDict

from wearwhy.clothes.kinds import find_term
from wearwhy.reading.requests import check_length
from wearwhy.text import fold, with_digits

_MONEY = r"(?:bucks|dollars?|quid|pounds?|euros?|usd|gbp|eur|rupees)"
_AMOUNT = r"(?P<amount>\d{1,3}(?:,\d{3})+(?:\.\d\d?)?|\d{1,7}(?:[.,]\d\d?)?)(?![\d.]*s\b|\d)"
_CEILING = (
    r"(?:for |at |priced |costing |that costs? )?(?:under|below|less than|cheaper than|(?:no|not) more than|"
    r"(?:not|nothing) (?:over|above)|"
    r"up ?to|at most|max(?:imum)?(?: price)?(?: of)?|within|(?:my |on a |with a )?budget(?: is| of)?|around|"
    r"about|<=?|≤|(?:can |to )?spend):?"
)
_AT_MOST = r"(?:tops|max(?:imum)?|or (?:less|under|below|cheaper)|and under|at (?:the )?most|budget|limit)"
_PRICES = [
    re.compile(pattern)
    for pattern in (
        rf"(?:between |from )?[$£€]?(?P<least>\d+) ?(?:-|to|and) ?[$£€]{_AMOUNT}",
        rf"(?:between |from )?[$£€](?P<least>\d+) ?(?:-|to|and) ?{_AMOUNT}",
        rf"(?:between |from )?(?P<least>\d+) ?(?:-|to|and) ?{_AMOUNT} ?(?:{_MONEY}|[$£€])",
        rf"between (?P<least>\d+) and {_AMOUNT}",
        rf"(?<!\w){_CEILING} ?[$£€₹]? ?{_AMOUNT} ?(?:{_MONEY}|[$£€])?(?: {_AT_MOST})?",
        rf"(?<!over )(?<!above )(?<!least )(?:for )?[$£€₹] ?{_AMOUNT}(?: {_AT_MOST})?",
        rf"(?:for )?{_AMOUNT} ?(?:{_MONEY}|[$£€])(?: {_AT_MOST})?",
        rf"(?<!size )\b{_AMOUNT} {_AT_MOST}",
    )
]
_FLOOR = re.compile(
    r"(?<!not )(?<!nothing )(?<!no )\b(?:over|above|at least|more than"
    rf"|min(?:imum)?) [$£€₹]?{_AMOUNT} ?{_MONEY}?"
)
_LETTER = r"(?:(?:extra[ -]|x+-?)?(?:small|large)|medium|med|[2-4]xl?|x{0,3}[sl]|m)"
_NUMBER = r"(?:(?:us|uk|eu|au) ?)?\d\d?(?:\.5| 1/2)?(?: ?reg(?:ular)?|[rsl])?(?: ?(?:us|uk|eu)\b)?"
_WAIST = r"(?:w ?\d\d(?:[ /x]*l ?\d\d)?|\d\dw(?: ?x? ?\d\dl)?|\d\d ?x ?\d\d|waist \d\d|\d\d\"? waist)"
_SIZES = [
    re.compile(pattern)
    for pattern in (
        (
            r"(?:\b(?:in|i'?m|i am|i wear) (?:an? )?)?\b(?:size|"
            rf"sz)\.?:? ?(?:is )?(?:(?:wo)?men'?s )?(?P<size>{_WAIST}|{_NUMBER}|"
            rf"{_LETTER}(?:/{_LETTER})?)(?![\w.]\w|\w)"
        ),
        rf"(?:\bin )?\b(?P<size>{_WAIST}|(?:us|uk|eu|au) ?\d\d?(?:\.5)?|one size|[3-5]\d ?(?:r|reg"
        r"|regular)|[3-5]\dl)\b",
        (
            rf"\b(?:in|i'?m|i am|i wear) (?:an? )?(?P<size>{_LETTER}|\d\d?(?:\.5)?)\b(?! (?:wash|blue|grey|"
            r"gray|check|print|weight))"
        ),
        r"(?<![\w'.&-])(?P<size>xx?[sl]|xxxl|[2-4]xl|[sml](?:/[sml])?)(?![\w'.&-])",
        rf"(?<![\w'-])(?P<size>{_LETTER})(?= ?(?:,|$))",
        (
            r"\b(?P<size>medium|(?:extra[ -]|x-)?(?:small|large))\b(?!.*\b(?:wash|print|check|dots?|logo|"
            r"weight|bag|tote|hoops)\b)"
        ),
    )
]
_ASKING = re.compile(
    r"\b(?:(?:can|could) you|please|pls|find(?: me)?|get me|show me|search(?:ing)? for|shop(?:ping)? for|"
    r"hunting for|"
    r"(?:i'?m |i am )?look(?:ing)? for|i(?:'d| would) (?:like|love)|i (?:want|need)(?: to (?:buy|find))?|buy|"
    r"do you have|"
    r"(?:second|2nd)[ -]?hand|pre[ -]?(?:loved|owned)|thrift(?:ed)?|used|a pair of|some)\b|^\W*an? "
)
_TO_SHOP = re.compile(
    r"\b(?:second[ -]?hand|pre[ -]?loved|thrift(?:ed)? |for sale|where can i (?:buy|get|find))|"
    r"^(?:(?:can|could) you |please |i (?:want|need|would like) to |i'?m )?(?:find|buy|search|shop for|"
    r"looking for|looking to buy)\b"
)


class Query(TypedDict):
    description: str
    size: str | None
    max_price: float | None
    min_price: NotRequired[float]


def read_query(text: str) -> Query:
    check_length(text)
    rest = with_digits(
        re.sub(
            r"\bone(?= (?:size|piece|shoulder))|\b(?:two|three)(?=[ -]piece)",
            lambda m: m[0].upper(),
            fold(text),
        )
    ).lower()
    rest = re.sub(
        r"\ba (ten|five)r\b|\ba tenner\b", lambda match: "£5" if match[1] == "five" else "£10", rest
    )
    rest = re.sub(r"\b(\d+(?:\.\d)?)k\b", lambda match: f"{float(match[1]) * 1000:.0f}", rest)
    price = size = least = None
    if match := _FLOOR.search(rest):
        least, rest = _amount(match["amount"]), rest.replace(match[0], " ", 1)
    if match := next(filter(None, (pattern.search(rest) for pattern in _PRICES)), None):
        price = _amount(match["amount"])
        if other := match.groupdict().get("least"):
            least, price = sorted((float(other), price))
        rest = rest.replace(match[0], " ", 1).strip(" ,.")
    if match := next(filter(None, (pattern.search(rest) for pattern in _SIZES)), None):
        size = _as_written(match["size"])
        rest = rest[: match.start()] + " " + rest[match.end() :]
    description = " ".join(re.sub(r"[,.;:!?()]", " ", _ASKING.sub(" ", _ASKING.sub(" ", rest))).split())
    description = re.sub(r"(?: (?:in|for|and|but|at|a|that is))+$", "", description)
    query = Query(description=description, size=size, max_price=price)
    return {**query, "min_price": least} if least else query


def _amount(text: str) -> float:
    return float(re.sub(r",(?=\d{3})", "", text).replace(",", "."))


def _as_written(size: str) -> str:
    spelt = re.sub(r"(small|medium|med|large)", lambda match: match[0][0], size.replace("extra", "x"))
    return (
        "One Size" if size == "one size" else (re.sub("[ -]", "", spelt) if spelt != size else size).upper()
    )


def is_shopping(text: str) -> bool:
    """It names a garment, and a price, a size or a wish to buy. "Find me an outfit" is not shopping."""
    plain = fold(text)
    if re.search(r"\b(?:outfit|to wear|my (?!size|budget))", plain):
        return False
    query = read_query(text)
    priced = query["max_price"] is not None and re.search(rf"[$£€₹]|{_MONEY}|under|budget", plain)
    return find_term(query["description"]) is not None and bool(
        priced or "size" in plain or _TO_SHOP.search(plain)
    )
