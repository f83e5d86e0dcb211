"""Matches sentence patterns, written as data, against a lattice of words. It knows nothing about clothes.

In a pattern, `(a|b)` is a choice and `[a]` is optional. Any other run of characters is one symbol.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)]")

# For each position, the symbols that start there, each with where it may end.
Lattice = Sequence[dict[str, list[int]]]


def expand(pattern: str) -> list[str]:
    """Every sentence that a pattern allows."""
    if not (group := _INNERMOST.search(pattern)):
        return [" ".join(pattern.split())]
    choices = group[1].split("|") if group[2] is None else [*group[2].split("|"), ""]
    before, after = pattern[: group.start()], pattern[group.end() :]
    return list(dict.fromkeys([whole for choice in choices for whole in expand(before + choice + after)]))


def expand_all(patterns: str) -> list[str]:
    """Patterns are separated by commas."""
    return [sentence for pattern in patterns.split(",") for sentence in expand(pattern) if sentence]


class Step(NamedTuple):
    symbol: str
    start: int
    end: int


class PatternMatch(NamedTuple, Generic[T]):
    meaning: T
    steps: tuple[Step, ...]

    @property
    def start(self) -> int:
        return self.steps[0].start

    @property
    def end(self) -> int:
        return self.steps[-1].end


class Patterns(Generic[T]):
    """A trie of symbols."""

    def __init__(self, entries: Iterable[tuple[str, T]] = ()) -> None:
        self._next: dict[str, Patterns[T]] = {}
        self._meanings: list[T] = []
        for sentence, meaning in entries:
            node = self
            for symbol in sentence.split():
                node = node._next.get(symbol) or node._next.setdefault(symbol, Patterns())
            node._meanings.append(meaning)

    def matches(
        self, lattice: Lattice, at: int, skippable: Collection[int] = ()
    ) -> Iterator[PatternMatch[T]]:
        """All that start here. Skippable positions may lie between a pattern's symbols."""
        return self._walk(lattice, at, skippable, ())

    def _walk(
        self, lattice: Lattice, at: int, skippable: Collection[int], steps: tuple[Step, ...]
    ) -> Iterator[PatternMatch[T]]:
        while at < len(lattice):
            for symbol, ends in lattice[at].items():
                for end in ends if (node := self._next.get(symbol)) else ():
                    assert node is not None
                    longer = (*steps, Step(symbol, at, end))
                    yield from (PatternMatch(meaning, longer) for meaning in node._meanings)
                    if node._next:
                        yield from node._walk(lattice, end, skippable, longer)
            if not steps or at not in skippable:
                return
            at += 1


def best_cover(scored: Iterable[tuple[float, PatternMatch[T]]], length: int) -> list[PatternMatch[T]]:
    """The matches that do not overlap and together score most."""
    ending: list[list[tuple[float, PatternMatch[T]]]] = [[] for _ in range(length + 1)]
    for points, match in scored:
        ending[match.end].append((points, match))
    best: list[tuple[float, list[PatternMatch[T]]]] = [(0, [])]
    for here in ending[1:]:
        longer = ((best[match.start][0] + points, [*best[match.start][1], match]) for points, match in here)
        best.append(max([best[-1], *longer], key=lambda cover: cover[0]))
    return best[-1][1]
