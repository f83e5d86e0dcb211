"""Parses one clause with data/grammar.toml."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from wearwhy.reading.intents import Do
from wearwhy.reading.matcher import PatternMatch, Patterns, best_cover, expand_all
from wearwhy.reading.mentions import SPELLINGS
from wearwhy.reading.targets import Names, Scope, Target
from wearwhy.resources import read_toml
from wearwhy.text import fold, respelled, with_digits

_DATA = read_toml("grammar.toml")
_FILLER, _MINOR = (frozenset(_DATA["words"][name].split()) for name in ("filler", "minor"))
_TOKEN = re.compile(r"\d{4}-\d\d-\d\d|(?<!\w)-?\d+(?:[:./]\d+)*|[^\W\d_]+|[°%]")
_SIGNS = {
    "->": " to ",
    "=>": " to ",
    "→": " to ",
    " > ": " rather than ",
    "in stead": "instead",
    "+": " and ",
    "&": " and ",
    "w/o": "without",
    "w/": "with ",
    **dict.fromkeys("£$€", " dollars "),
    **dict.fromkeys("➡➔➜", " to "),
    **dict.fromkeys("❌👎🚫⛔", " out "),
    **dict.fromkeys("✅👍👌👏😍🔥❤", " good "),
}
_ENDINGS = {
    "n't": " not",
    "'ll": " will",
    "'d": " would",
    "'m": " am",
    "'re": " are",
    "'ve": " have",
    "'s": " is",
}
_POINTERS = {"<it>": Scope.IT, "<rest>": Scope.REST, "<all>": Scope.ALL}
_SHAPES = {"-": "#date", "/": "#fraction", ":": "#clock"}
_ROLES = ("{a}", "{b}")
GAP, TAIL, END = "*", "...", "$"
_LONGEST_GAP = 4


class Meaning(NamedTuple):
    do: Do
    value: str
    weak: bool  # it holds only where nothing else in the clause is left unread
    rank: int


class _Grammar(NamedTuple):
    lists: Patterns[str]
    rules: Patterns[Meaning]
    spellings: list[str]


@cache
def _grammar() -> _Grammar:
    lists = [(phrase, f"<{name}>") for name, text in _DATA["lists"].items() for phrase in expand_all(text)]
    sections = ((False, _DATA["rules"]), (True, _DATA["weak"]))
    entries = [(weak, key, text) for weak, section in sections for key, text in section.items()]
    rules = [
        (sentence, Meaning(Do(key.partition(" ")[0]), key.partition(" ")[2], weak, rank))
        for rank, (weak, key, text) in enumerate(entries)
        for sentence in expand_all(text)
    ]
    words = {word for sentence, _ in (*lists, *rules) for word in sentence.split() if word.isalpha()}
    return _Grammar(Patterns(lists), Patterns(rules), sorted(words | _FILLER | _MINOR | set(SPELLINGS)))


def words_in(clause: str, names: Names) -> list[str]:
    """With contractions, slang and typos written out."""
    text = (
        fold(clause).replace("can't", "can not").replace("won't", "will not").replace("shan't", "shall not")
    )
    for short, long in (_SIGNS | _ENDINGS).items():
        text = text.replace(short, long)
    words = _TOKEN.findall(_with_digits(text.replace("'", "")))
    return [part for word in words for part in _mended(word, names).split()]


def _with_digits(text: str) -> str:
    """ "The blue one" is no number."""
    return "one".join(map(with_digits, re.split(r"(?<!twenty.)(?<!thirty.)\bone\b(?! deg)", text)))


def _mended(word: str, names: Names) -> str:
    if word in _DATA["slang"]:
        return str(_DATA["slang"][word])
    if (mended := respelled(word, names.spellings)) != word or word in names.spellings:
        return mended
    return respelled(word, _grammar().spellings)


def _shape(word: str) -> str:
    if not word[-1].isdigit():
        return word
    return next((shape for sign, shape in _SHAPES.items() if sign in word[1:]), "#")


@dataclass
class Parse:
    words: list[str]
    lattice: list[dict[str, list[int]]]
    targets: dict[int, tuple[int, Target]]  # by where each starts, with its end
    matches: list[PatternMatch[Meaning]]

    def has(self, symbol: str, among: list[int] | None = None) -> bool:
        return any(symbol in self.lattice[at] for at in (range(len(self.words)) if among is None else among))

    def starts_with(self, symbol: str) -> bool:
        openers = next((at for at, here in enumerate(self.lattice) if "<opener>" not in here), 0)
        return bool(self.words) and self.has(symbol, [0, openers])

    def left_by(self, matches: list[PatternMatch[Meaning]]) -> list[int]:
        """The words of substance that these do not account for."""
        steps = (step for match in matches for step in match.steps if step.symbol != GAP)
        read = {at for step in steps for at in range(step.start, step.end)}
        return [at for at, word in enumerate(self.words) if at not in read and _has_substance(word)]

    def outside(self, matches: list[PatternMatch[Meaning]]) -> str:
        """The words that are no part of these, or of a name."""
        spans = [(step.start, step.end) for match in matches for step in match.steps if step.symbol != GAP]
        spans += [(start, end) for start, (end, _) in self.targets.items()]
        return " ".join(word for at, word in enumerate(self.words) if not any(a <= at < b for a, b in spans))

    def said(self, match: PatternMatch[Meaning], *symbols: str) -> str:
        steps = (step for step in match.steps if step.symbol in symbols)
        said = " ".join(word for step in steps for word in self.words[step.start : step.end])
        return re.sub(r"(?<=\d) (?=(?:st|nd|rd|th)\b)", "", said)

    def in_role(self, match: PatternMatch[Meaning], *roles: str) -> tuple[Target, ...]:
        spans = (range(step.start, step.end) for step in match.steps if step.symbol in roles)
        return tuple(target for span in spans for target in self._targets_in(span))

    def first_list(self, at: int) -> tuple[Target, ...]:
        """What a later "it" means: the tie of "a tie with chinos", and both of "the tie and belt"."""
        return tuple(self._targets_in(range(at, max(_list_ends(self.words, self.targets, at)))))

    def _targets_in(self, span: range) -> list[Target]:
        named = [target for at, (_, target) in self.targets.items() if at in span]
        pointers = (
            scope for name, scope in _POINTERS.items() if span.stop in self.lattice[span.start].get(name, ())
        )
        return named or [Target(" ".join(self.words[span.start : span.stop]), scope=next(pointers, Scope.IT))]


def _has_substance(word: str) -> bool:
    return word not in _FILLER and word not in _MINOR


def parse(words: list[str], names: Names, place: list[str]) -> Parse:
    grammar = _grammar()
    lattice = [{_shape(word): [at + 1]} for at, word in enumerate(words)]
    for phrase in [match for at in range(len(words)) for match in grammar.lists.matches(lattice, at)]:
        lattice[phrase.start].setdefault(phrase.meaning, []).append(phrase.end)
    idioms = {
        at
        for start, here in enumerate(lattice)
        for end in here.get("<idiom>", ())
        for at in range(start, end)
    }
    visible = ["·" if at in idioms else word for at, word in enumerate(words)]
    targets = {start: (end, target) for start, end, target in names.find(visible)}
    for at in range(len(words)):
        if place and words[at : at + len(place)] == place:
            lattice[at]["<place>"] = [at + len(place)]
    _add_roles(words, lattice, targets)
    lattice.append({END: [len(words) + 1]})
    parsed = Parse(words, lattice, targets, [])
    skippable = {at for at, word in enumerate(words) if word in _FILLER}
    found = (match for at in range(len(words)) for match in grammar.rules.matches(lattice, at, skippable))
    parsed.matches = best_cover(((_points(match, words), match) for match in found), len(lattice))
    return parsed


def _add_roles(
    words: list[str], lattice: list[dict[str, list[int]]], targets: dict[int, tuple[int, Target]]
) -> None:
    for at, here in enumerate(lattice):
        ends = [*_list_ends(words, targets, at), *(end for name in _POINTERS for end in here.get(name, ()))]
        here |= dict.fromkeys(_ROLES, ends) if ends else {}
        here |= {"{piece}": ends[:1]} if at in targets else {}
        sort = targets[at][1].sort if at in targets else None
        here |= {"{colour}": ends[:1]} if sort and sort.color else {}
        room = next((n for n in range(_LONGEST_GAP) if at + n in targets), _LONGEST_GAP)
        here[GAP] = list(range(at + 1, min(at + room, len(words)) + 1))
        here[TAIL] = [len(words)]
    for start, (end, _) in targets.items():
        for inside in range(start + 1, end):
            lattice[inside] = {}  # The "down" of "down parka" is no direction.


def _list_ends(words: list[str], targets: dict[int, tuple[int, Target]], at: int) -> Iterator[int]:
    """After each of "the shirt, the tie and the belt"."""
    while at in targets:
        yield (at := targets[at][0])
        if words[at : at + 1] not in (["and"], ["or"], ["nor"]):
            return
        at += 1
        while at < len(words) and words[at] in _FILLER and at not in targets:
            at += 1


def _points(match: PatternMatch[Meaning], words: list[str]) -> float:
    """Accounting for more words wins, then doing so with fewer, surer and earlier rules."""
    steps = [step for step in match.steps if step.symbol not in (GAP, END)]
    # The name of a purchase is no word about the pieces that it resembles.
    weights = {TAIL: 1 if match.meaning.value == "bought" else 0.1, "<it>": 0.3}
    read = sum(
        weights.get(step.symbol, 1) * (3 if _has_substance(words[at]) else 1)
        for step in steps
        for at in range(step.start, step.end)
    )
    gaps = sum(step.end - step.start for step in match.steps if step.symbol == GAP)
    return read - 0.9 - 0.6 * match.meaning.weak - 0.3 * gaps - match.meaning.rank / 1000
