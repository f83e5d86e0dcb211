"""The activities, traditions and moods that a sentence names, and the words that may point at clothes."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from wearwhy.core.settings import DressCode
from wearwhy.core.themes import Flag, listed_in, rows, theme
from wearwhy.language.occasions import Reading, clauses, is_behind, is_off, is_watched, tidy
from wearwhy.language.text import fold, key_of, plural, scan, spans, words_of
from wearwhy.resources import read_toml
from wearwhy.words import stem

_NO_HINT = frozenset(read_toml("labels.toml")["no_hint"].split())
_ANY_DAY = ("casual", "gym")


@cache
def _cues() -> dict[str, list[str]]:
    cues = defaultdict(list)
    for name, row in rows().items():
        for key in {form for cue in listed_in(row, "cues") for form in (key_of(cue), plural(key_of(cue)))}:
            cues[key].append(name)
    return dict(cues)


def _named(sentence: str) -> Iterator[str]:
    said = {key for _, _, key in spans(words_of(sentence))}
    for words in map(words_of, clauses(sentence)):
        for start, end, names in scan(words, _cues()):
            before, after = " ".join(words[:start]), " ".join(words[end:])
            for found in map(theme, names):
                if is_off(before, after) or (found.code and is_behind(before)):
                    continue
                if Flag.SPORT in found.flags and is_watched(sentence):
                    yield "spectating"
                elif said.isdisjoint(map(key_of, listed_in(rows()[found.id], "unless"))):
                    yield found.id


@lru_cache(maxsize=1024)
def read_themes(text: str, reading: Reading) -> tuple[DressCode | None, tuple[str, ...]]:
    """The dress code, now that themes may supply one, and the themes that belong with it."""
    found = [theme(name) for name in dict.fromkeys((*_named(fold(text)), *_named(tidy(text))))]
    found.sort(key=lambda one: one.code is None)
    code, implied = reading.code, next((one.code for one in found if one.code), None)
    if implied and (
        code is None or not (reading.emphatic or code.kind == implied.kind or implied.kind == "casual")
    ):
        code = implied
    kind = code.kind if code else "casual"
    fitting = (
        one.id
        for one in found
        if one.code is None
        or kind in (one.code.kind, *listed_in(rows()[one.id], "also"))
        or (kind in _ANY_DAY and not any(other.kind == one.code.kind for other in reading.others))
    )
    return code, tuple(fitting)


def read_hints(sentence: str) -> frozenset[str]:
    """Words that a piece's name, tags or seasons may share, such as "riding", "fancy" or "spring"."""
    hints = set()
    for words in map(words_of, clauses(sentence)):
        for at, word in enumerate(words):
            if (
                len(word) > 2
                and word.isalpha()
                and word not in _NO_HINT
                and not is_off(" ".join(words[:at]), "")
            ):
                hints.add(stem("fall" if word == "autumn" else word))
    return frozenset(hints)
