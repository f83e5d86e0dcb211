"""The place that a request names."""

import re

from wearwhy.clothes.kinds import find_term
from wearwhy.reading.gazetteer import is_region
from wearwhy.reading.occasions import read_occasion
from wearwhy.reading.times import MONTHS, WEEKDAYS
from wearwhy.reading.zones import zone_cities
from wearwhy.text import fold, is_english

_WORD = r"[^\W\d_][^\W\d_'’-]*(?:-[^\W\d_]+)*"
_LEAD = re.compile(
    r"\b(?:in|(?:trip|flying|fly|flight|travell?ing|travel|train|off|going|heading|driving|days?|weekend|"
    r"week) to|visiting|(?:what|how) about|pack(?:ing)? for) "
    r"(?=\w)",
    re.IGNORECASE,
)
_NAME = re.compile(rf"(?:(?:St|Mt|Ft)\. )?{_WORD}(?: {_WORD}){{0,3}}")
_LINKS = {"de", "del", "da", "do", "la", "upon", "am", "of"}
_NOT_PLACES = {
    *MONTHS,
    *WEEKDAYS,
    "i",
    "the",
    "celsius",
    "fahrenheit",
    "room",
    "christmas",
    "easter",
    "english",
}


def find_place(text: str) -> str:
    """A capitalised name after "in" or "trip to", or a lower-case one that is a city or no English word."""
    for lead in _LEAD.finditer(text):
        match = _NAME.match(text, lead.end())
        name = _trimmed(match[0].split()) if match else ""
        if name and not find_term(name) and not read_occasion(name).sure:
            qualifier = _region(text[lead.end() + len(name) :])
            return f"{name}, {qualifier}" if qualifier and not read_occasion(qualifier).code else name
    return ""


def _region(rest: str) -> str:
    """ "Tyne and Wear" is one region, and "Texas and Rome" is not."""
    match = re.match(rf", ({_WORD}(?: (?!and\b){_WORD})?)(?: and ({_WORD}))?", rest)
    if not match:
        return ""
    first, second = (_capitalised(part.split()) for part in match.groups(""))
    return f"{first} and {second}" if second and first == match[1] and not is_region(first) else first


def _trimmed(words: list[str]) -> str:
    if name := _capitalised(words):
        return name
    for length in range(len(words), 0, -1):
        if fold(name := " ".join(words[:length])) in zone_cities():
            return name.title()
    unknown = len(words[0]) > 3 and "-" not in words[0] and not is_english(fold(words[0]))
    return words[0].title() if unknown and fold(words[0]) not in _NOT_PLACES else ""


def _capitalised(words: list[str]) -> str:
    name: list[str] = []
    for word in words:
        if fold(word) in _NOT_PLACES or not (word[0].isupper() or (name and word in _LINKS)):
            break
        name.append(word)
    while name and name[-1] in _LINKS:
        name.pop()
    return " ".join(name)
