"""Finds the cues of data/themes in a sentence. data/themes/needs.toml explains how they are written."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wearwhy.reading.matcher import expand_all
from wearwhy.resources import read_toml
from wearwhy.stylist.themes import rows
from wearwhy.text import joined, key_of, plural, scan, spans, words_of

_LABELS = read_toml("labels.toml")
_SKIPPED, _TRAILING = (frozenset(_LABELS[name].split()) for name in ("cue_filler", "cue_trailer"))
_PERSONAL = frozenset({"im", "am", "my", "our"})
_LIGHT = _SKIPPED - _PERSONAL
_LONGEST = 8
_END = "theend"


class Found(NamedTuple):
    theme: str
    before: str  # the rest of its clause
    after: str


class _Cues(NamedTuple):
    single: dict[str, tuple[str, ...]]
    paired: dict[str, list[tuple[frozenset[str], str]]]  # the other half, and the theme


def _without(skipped: frozenset[str], words: list[str]) -> list[str]:
    return [word for word in words if word not in skipped]


def _keys(cue: str) -> tuple[str, ...]:
    """It also matches with its small words changed, but "my wedding" is not anyone's wedding."""
    words = (
        cue.split()
        if cue.replace(" ", "").isalnum() and cue.isascii()
        else words_of(cue.replace("$", f" {_END}"))
    )
    plain = _without(_LIGHT if words[0] in _PERSONAL else _SKIPPED, words)
    return (joined(words), joined(plain)) if 1 < len(plain) < len(words) else (joined(words),)


@cache
def _cues() -> _Cues:
    single: dict[str, tuple[str, ...]] = {}
    paired: dict[str, list[tuple[frozenset[str], str]]] = defaultdict(list)
    for name, row in rows().items():
        for cue in row.get("cues", "").lower().split(","):
            first, _, second = cue.partition("&")
            others = frozenset(map(key_of, expand_all(second)))
            for key in {key for phrase in expand_all(first) for key in _keys(phrase)}:
                for form in (key, plural(key)):
                    if others:
                        paired[form].append((others, name))
                    else:
                        single[form] = (*single.get(form, ()), name)
    return _Cues(single, dict(paired))


@cache
def _guards(name: str) -> frozenset[str]:
    return frozenset(map(key_of, expand_all(rows()[name].get("unless", ""))))


def find_cues(sentence: str, clauses: list[str]) -> Iterator[Found]:
    said = {key for _, _, key in spans(words_of(sentence), _LONGEST)}
    said |= {key.removesuffix("s") for key in said}
    found = (one for clause in clauses for one in _in_clause(words_of(clause), said))
    return (one for one in found if said.isdisjoint(_guards(one.theme)))


def _in_clause(words: list[str], said: set[str]) -> Iterator[Found]:
    cues = _cues()
    last = next((at for at in range(len(words), 0, -1) if words[at - 1] not in _TRAILING), 0)
    forms = (words, _without(_LIGHT, words), _without(_SKIPPED, words), [*words[:last], _END])
    for form in dict.fromkeys(map(tuple, forms)):
        hits = [
            (start, end, name) for start, end, names in scan(form, cues.single, _LONGEST) for name in names
        ]
        for start, end, key in spans(form):
            hits += [(start, end, name) for other, name in cues.paired.get(key, ()) if other & said]
        for start, end, name in hits:
            if form[-1] != _END or end == len(form):
                # In "no trainers no sportswear", the first "no" does not undo the second.
                before = () if form[start] in ("no", "nothing") else form[:start]
                yield Found(name, " ".join(before), " ".join(form[end:]))
