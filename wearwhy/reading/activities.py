"""The activities, traditions and moods that a sentence names, and the words that may point at clothes."""

import re
from collections.abc import Iterator
from functools import lru_cache

from wearwhy.reading.occasions import Reading, clauses, is_behind, is_incidental, is_off, is_watched, tidy
from wearwhy.reading.vocabulary import find_themes
from wearwhy.resources import read_toml
from wearwhy.stylist.themes import Flag, Theme, listed_in, rows, theme
from wearwhy.stylist.thresholds import DressCode
from wearwhy.text import fold, words_of
from wearwhy.wording import stem

_NO_HINT = frozenset(read_toml("labels.toml")["no_hint"].split())
_NEGATIONS = frozenset({"no", "not", "nothing", "without"})
_AT_WORK = re.compile(
    r"(?<!after )(?<!before )(?<!with )(?<!from )\b(?:work(?:ing)?|office|shift|job)\b"
    r"|\b(?:interview|meeting|client|conference|present|teach|court|board)"
)
_ANY_DAY = ("casual", "gym")


def _named(sentence: str) -> Iterator[str]:
    for name, before, after in find_themes(sentence, clauses(sentence)):
        found = theme(name)
        if is_off(before, after):
            yield from listed_in(rows()[name], "opposite")
        elif Flag.SPORT in found.flags and is_watched(sentence):
            yield "spectating"
        elif not (found.code and (is_behind(before) or is_incidental(before, after))):
            yield name


@lru_cache(maxsize=1024)
def read_themes(text: str, reading: Reading) -> tuple[DressCode | None, tuple[str, ...]]:
    """The dress code, now that themes may supply one, and the themes that belong with it."""
    found = [theme(name) for name in dict.fromkeys((*_named(fold(text)), *_named(tidy(text))))]
    if any(Flag.SPORT in one.flags and one.only and Flag.INDOORS not in one.flags for one in found):
        found = [one for one in found if one.id != "home"]  # A team that is at home is on a pitch.
    found.sort(key=lambda one: one.code is None)
    implied = next((one.code for one in found if one.code), None)
    code = implied if implied and _outranks(implied, reading, fold(text)) else reading.code
    return code, tuple(one.id for one in found if _belongs(one, code.kind if code else "casual", reading))


def _outranks(implied: DressCode, reading: Reading, sentence: str) -> bool:
    if reading.code is None or (implied.evening == "expected" and reading.code.kind in ("dinner", "work")):
        return True
    if reading.code.kind == "work" and implied.kind in _ANY_DAY and not _AT_WORK.search(sentence):
        return True  # "Karate grading" and "first day on the slopes" only sound like work.
    return not (reading.emphatic or reading.code.kind == implied.kind or implied.kind == "casual")


def _belongs(one: Theme, kind: str, reading: Reading) -> bool:
    if one.code is None or kind in (one.code.kind, *listed_in(rows()[one.id], "also")):
        return True
    day_off = one.code.kind == "work" and reading.emphatic
    return (
        kind in _ANY_DAY and not day_off and not any(other.kind == one.code.kind for other in reading.others)
    )


def read_hints(sentence: str) -> frozenset[str]:
    """Words that a piece's name, tags or seasons may share, such as "riding", "fancy" or "spring"."""
    hints = set()
    for words in map(words_of, clauses(sentence)):
        for at, word in enumerate(words):
            if (
                len(word) > 2
                and word.isalpha()
                and word not in _NO_HINT
                and _NEGATIONS.isdisjoint(words[:at][-5:])
                and not is_off(" ".join(words[:at]), "")
            ):
                hints |= {stem("fall" if word == "autumn" else word), *_roots(word)}
    return frozenset(hints)


def _roots(word: str) -> list[str]:
    """ "Ushering" is for the usher dress, and "softest" for the soft shoes."""
    root = re.sub(r"(?<=\w{4})(?:ing|est)$", "", word)
    return [] if root in _NO_HINT else [stem(root)]
