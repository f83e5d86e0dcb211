"""The phrases for occasions and activities, and how they are found in a sentence.

They stand in data/themes and data/occasions.toml. data/themes/needs.toml explains how they are written.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from wearwhy.reading.matcher import expand, expand_all
from wearwhy.resources import read_toml
from wearwhy.stylist.themes import listed_in, rows
from wearwhy.stylist.thresholds import DRESS_CODES, DressCode
from wearwhy.text import joined, key_of, plural, scan, spans, words_of

_LABELS = read_toml("labels.toml")
_SKIPPED, _TRAILING = (frozenset(_LABELS[name].split()) for name in ("cue_filler", "cue_trailer"))
_PERSONAL = frozenset({"im", "am", "my", "our"})
_LIGHT = _SKIPPED - _PERSONAL
_LONGEST = 8
_START, _END = "thestart", "theend"
_LISTS = ("sure", "likely", "hint", "neutral", "cues")


class Sense(NamedTuple):
    """All that a phrase means."""

    themes: tuple[str, ...] = ()
    vote: str = ""  # how firmly it names its code
    code: DressCode | None = None
    leans: str = ""
    trip: str = ""
    partners: frozenset[str] = frozenset()  # of which one must be said too
    inflected: bool = False  # it is the plural of what was written


class Hit(NamedTuple):
    start: int
    end: int
    senses: list[Sense]

    @property
    def sense(self) -> Sense:
        """ "Classes" has a meaning of its own, which comes before that of "class"."""
        return min(self.senses, key=lambda sense: sense.inflected)


def patterns() -> Iterator[tuple[str, Sense]]:
    """The whole vocabulary, as it is written."""
    for entry in read_toml("occasions.toml").values():
        yield from _patterns_of(entry, ())
    for name, entry in rows().items():
        yield from _patterns_of(entry, (name,))


def _patterns_of(entry: dict[str, Any], themes: tuple[str, ...]) -> Iterator[tuple[str, Sense]]:
    for group in (entry, *entry.get("senses", ())):
        named = group.get("names") or entry.get("names") or entry.get("code")
        for field in _LISTS:
            sense = Sense(
                (*themes, *listed_in(group, "with")),
                "" if field == "cues" else field,
                DRESS_CODES[named] if named and field != "neutral" else None,
                group.get("leans", ""),
                group.get("trip", ""),
            )
            yield from ((pattern.lower(), sense) for pattern in listed_in(group, field))


def _without(skipped: frozenset[str], words: list[str]) -> list[str]:
    return [word for word in words if word not in skipped]


def _keys(phrase: str, sense: Sense) -> Iterator[tuple[str, Sense]]:
    """It calls for its themes with its small words changed too, but "my wedding" is not anyone's wedding."""
    simple = phrase.replace(" ", "").isalnum() and phrase.isascii()
    words = phrase.split() if simple else words_of(phrase.replace("$", f" {_END}").replace("^", _START))
    yield joined(words), sense
    plain = _without(_LIGHT if words[0] in _PERSONAL else _SKIPPED, words)
    if sense.themes and 1 < len(plain) < len(words):
        yield joined(plain), Sense(sense.themes, partners=sense.partners)


@cache
def _index() -> dict[str, list[Sense]]:
    index = defaultdict(list)
    for pattern, meant in patterns():
        first, _, second = pattern.partition("&")
        paired = meant._replace(partners=frozenset(map(key_of, expand_all(second)))) if second else meant
        for phrase in expand(first):
            for key, sense in _keys(phrase, paired):
                index[key].append(sense)
                index[plural(key)].append(sense._replace(inflected=True))
    return dict(index)


def find(words: Sequence[str], wanted: Callable[[Sense], object]) -> list[Hit]:
    """The phrases with a wanted sense, left to right, longest first and never overlapping."""
    present = {}
    for start, _, key in spans(words, _LONGEST):
        known = _index().get(key, []) + ([] if start else _index().get(_START + key, []))
        if senses := [sense for sense in known if wanted(sense) and not sense.partners]:
            present[key] = senses
    return [Hit(*hit) for hit in scan(words, present, _LONGEST)]


class Sighting(NamedTuple):
    theme: str
    before: str  # the rest of its clause
    after: str


def find_themes(sentence: str, clauses: list[str]) -> Iterator[Sighting]:
    said = {key for _, _, key in spans(words_of(sentence), _LONGEST)}
    said |= {key.removesuffix("s") for key in said}
    found = (one for clause in clauses for one in _in_clause(words_of(clause), said))
    return (one for one in found if said.isdisjoint(_guards(one.theme)))


@cache
def _guards(name: str) -> frozenset[str]:
    return frozenset(map(key_of, expand_all(rows()[name].get("unless", ""))))


def _in_clause(words: list[str], said: set[str]) -> Iterator[Sighting]:
    last = next((at for at in range(len(words), 0, -1) if words[at - 1] not in _TRAILING), 0)
    forms = (words, _without(_LIGHT, words), _without(_SKIPPED, words), [*words[:last], _END])
    for form in dict.fromkeys(map(tuple, forms)):
        pairs = (
            Hit(start, end, [sense for sense in _index().get(key, ()) if sense.partners & said])
            for start, end, key in spans(form)
        )
        for start, end, senses in (*find(form, lambda sense: sense.themes), *pairs):
            if senses and (form[-1] != _END or end == len(form)):
                # In "no trainers no sportswear", the first "no" does not undo the second.
                before = "" if form[start] in ("no", "nothing") else " ".join(form[:start])
                after = " ".join(form[end:])
                yield from (Sighting(name, before, after) for sense in senses for name in sense.themes)
