"""The names of the pieces in one line or cell."""

import re
from collections.abc import Iterator

from wearwhy.clothes.colors import find_colors
from wearwhy.clothes.garment import Status
from wearwhy.clothes.kinds import MATERIALS, TERMS, Term, find_term
from wearwhy.importing.headings import is_sentence
from wearwhy.importing.statuses import phrases, remarked_status, stated_status
from wearwhy.text import key_of, spans, words_of

_OWNING, _BEFORE_A_NAME = phrases("owning"), phrases("before_a_name")
_OUTSIDE_BRACKETS = r"(?![^()]{0,200}\))"
_AND = re.compile(rf" (?:and|&) {_OUTSIDE_BRACKETS}")
_ARTICLE = re.compile(r"^(?:(?:and|plus|also|an?|my|some|the(?! north| row))\s+)+", re.IGNORECASE)


def _parts(text: str, separators: str) -> list[str]:
    return [part.strip(" .") for part in re.split(separators + _OUTSIDE_BRACKETS, text) if part.strip(" .")]


def _garment(part: str) -> Term | None:
    remark = key_of(part) in MATERIALS and key_of(part) not in ("jeans", "cords", "uggs", "fleece")
    aside = re.match(r"(?:with|for|from|goes|matches|like|not|was)\b", part) or is_sentence(part)
    return None if remark or aside else find_term(part[:200])


def names_in_a_list(text: str, *, certain: bool = False) -> list[str]:
    """A line holds several pieces only if its parts are garments: "shirt, linen" is one.

    It is `certain` to be a list after a label such as "Shoes:".
    """
    if each := _one_in_each_colour(text):
        return each
    described = re.match(r"([^,;|\n]+?) [-–—] [^-–—]*$", text)
    if described and not certain and _garment(described[1]):
        return [text]
    for separators in (r"[;|\n\t•]", r",(?!\d)| / "):
        parts = _parts(text, separators)
        terms = list(map(_garment, parts))
        found = [term for term in terms if term]
        describes = len(found) == 2 and found[1].weak and found[0].garment.slot is found[1].garment.slot
        enough = len(found) >= max(2, 0.5 * len(parts)) and not (describes and len(parts[-1].split()) < 3)
        if len(parts) > 1 and (enough or (certain and (len(found) > 1 or not found))):
            return [
                _ARTICLE.sub("", name)
                for part in _rejoined(parts, terms)
                for name in _pair(part, listed=True)
            ]
    return _pair(text.replace("\n", " "), listed=certain)


def _one_in_each_colour(text: str) -> list[str]:
    """ "Chinos - one beige one olive" are two."""
    name, *colours = re.split(r"(?i)(?:[ ,:(–—-]|\band\b)+(?:one|1) (?:in )?", text[:200].rstrip(")"))
    if len(colours) < 2 or not all(len(colour.split()) < 3 and find_colors(colour) for colour in colours):
        return []
    name = re.sub(r"(?i)^(?:\d|two|three|four) (?:pairs (?:of )?)?", "", name)
    return [f"{colour} {name}" for colour in colours] if _garment(name) else []


def _rejoined(parts: list[str], terms: list[Term | None]) -> list[str]:
    """A colour or a remark on its own belongs to the piece before it."""
    names: list[str] = []
    for part, term in zip(parts, terms, strict=True):
        remark = is_sentence(part) or remarked_status(part) or key_of(part) in MATERIALS
        if names and not term and (remark or (len(part.split()) == 1 and find_colors(part))):
            names[-1] += f", {part}"
        else:
            names.append(part)
    return names


def _pair(text: str, listed: bool) -> list[str]:
    """ "Docs and white Converse" are two, where "kurta and churidar" may be one."""
    halves = _AND.split(text)
    terms = [_garment(half) for half in halves] if 1 < len(halves) < 5 and listed else [None]
    one_set = any("set" in words_of(half) or "matching" in words_of(half) for half in halves)
    return halves if all(terms) and not one_set else [text]


def names_in_a_sentence(text: str, *, every: bool) -> Iterator[tuple[str, str]]:
    """Each name, with its sentence's status. Unless `every`, only where it says that they are owned."""
    for sentence in re.split(r"(?<=[.!?])\s+|\bbut\b", text):
        first = next((start for start, _, key in spans(words_of(sentence)) if key in TERMS), 0)
        lead = words_of(sentence)[:first]
        said = {key for _, _, key in spans(lead)}
        if sentence.endswith("?") or not (every or said & _OWNING):
            continue
        status = stated_status(" ".join(word for word in lead if word not in ("have", "got")))
        if "used" in lead:
            status = Status.ARCHIVED
        elif not {"given", "gave"}.isdisjoint(lead):
            status = Status.DONATED
        elif "borrowed" in lead or lead[-2:] == ["has", "my"]:
            status = Status.LENT
        elif not {"dont", "no", "not", "never"}.isdisjoint(lead):
            status = Status.WISHLIST
        for part in _parts(sentence, r"(?:[,;:]| or )"):
            for half in _pair_in_prose(part):
                if name := _name_in(half):
                    yield name, status.value if status else ""


def _pair_in_prose(part: str) -> list[str]:
    halves: list[str] = []
    for half in _AND.split(part):
        if halves and not find_term(halves[-1][:200]) and find_colors(" ".join(halves[-1].split()[-1:])):
            halves[-1] += f" and {half}"  # "a black and white dress"
        else:
            halves.append(half)
    return halves


def _name_in(clause: str) -> str:
    tokens = clause.strip(".!").split()
    keys = [key_of(token) for token in tokens]
    ends = [
        end
        for _, end, key in spans(keys)
        if key in TERMS and not (TERMS[key].weak and keys[end - 1] in _BEFORE_A_NAME)
    ]
    if not ends:
        return ""
    end = max(ends)
    stops = [
        at
        for at in range(end - 1)
        if keys[at] in _BEFORE_A_NAME and not (keys[at] == "and" and at and find_colors(tokens[at - 1]))
    ]
    return " ".join(tokens[max(max(stops, default=-1) + 1, end - 6) : end])
