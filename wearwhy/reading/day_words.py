"""Joins what the vocabulary finds in a day's words with what the fitted reader makes of them."""

from contextlib import suppress
from datetime import date

from wearwhy.errors import InputError
from wearwhy.reading.requests import Request, read_request
from wearwhy.stylist.degrees import Reader, Said, read_day
from wearwhy.stylist.situation import Occasion
from wearwhy.stylist.themes import theme
from wearwhy.stylist.thresholds import DRESS_CODES, DressCode
from wearwhy.wording import capital

_LIKELY, _UNLIKELY = 0.6, 0.08


def likeliest_code(request: Request, reader: Reader) -> DressCode | None:
    """The vocabulary's, unless it has none, or the reader is sure of another kind of occasion."""
    named = request.code
    degrees = read_day(Said(request.text, named), list(map(theme, request.themes)), {}, reader)
    best = degrees.codes[0][0]
    sure = degrees.chance_of(best.kind) >= _LIKELY
    if named is None:
        return best if sure and best.kind != "casual" else None
    plain = named.id == named.kind and not (request.emphatic or request.themes)
    return best if sure and plain and degrees.chance_of(named.kind) < _UNLIKELY else named


def said_of(occasion: Occasion, asked: Request, today: date, reader: Reader) -> Said | None:
    """None where its dress code was chosen or corrected, so that its title no longer describes it."""
    with suppress(InputError):
        its_own = capital(asked.text).startswith(occasion.title)
        request = asked if its_own else read_request(occasion.title, today, "C")
        if occasion.code in (request.code, likeliest_code(request, reader) or DRESS_CODES["casual"]):
            return Said(request.text, request.code)
    return None
