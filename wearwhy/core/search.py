"""Exact branch and bound: one option for each position, maximising option points plus pair penalties.

It knows nothing about clothes. Pair scores must be zero or less, which is what makes the bounds valid.
"""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar


class Scored(Protocol):
    @property
    def points(self) -> int: ...


T = TypeVar("T", bound=Scored)


class Best(NamedTuple, Generic[T]):
    choice: tuple[T, ...]
    points: int
    capped: bool  # the budget ran out, so a better choice may exist


def best_choice(positions: Sequence[Sequence[T]], pair: Callable[[T, T], int], max_nodes: int) -> Best[T]:
    """Each position's options must be sorted best first. Ties go to the choice found first."""
    search = _Search(positions, pair, max_nodes)
    # Solving ever longer tails first lets a penalty that no choice avoids tighten the bound at once.
    for start in reversed(range(len(positions))):
        search.solve_from(start)
    return Best(search.choice, search.tail_best[0], search.capped)


class _Search(Generic[T]):
    def __init__(self, positions: Sequence[Sequence[T]], pair: Callable[[T, T], int], budget: int) -> None:
        self.positions, self.pair, self.budget = positions, pair, budget
        self.tail_best = [0] * (len(positions) + 1)
        self.choice: tuple[T, ...] = ()
        self.points = 0
        self.capped = False

    def solve_from(self, start: int) -> None:
        self.choice = ()
        self._extend(start, (), 0)
        self.tail_best[start] = self.points

    def _beaten(self, bound: int) -> bool:
        return bool(self.choice) and bound <= self.points

    def _with(self, option: T, chosen: tuple[T, ...]) -> int:
        return option.points + sum([self.pair(other, option) for other in chosen])

    def _best_with(self, options: Sequence[T], chosen: tuple[T, ...]) -> int:
        best = self._with(options[0], chosen)
        for option in options:
            if option.points <= best:
                break
            best = max(best, self._with(option, chosen))
        return best

    def _extend(self, depth: int, chosen: tuple[T, ...], points: int) -> None:
        if depth == len(self.positions):
            self.choice, self.points = chosen, points
            return
        rest = self.tail_best[depth + 1]
        if chosen:
            rest = min(rest, sum(self._best_with(options, chosen) for options in self.positions[depth + 1 :]))
        for option in self.positions[depth]:
            if self._beaten(points + option.points + rest):
                return
            self.budget -= 1
            if self.budget < 0 and self.choice:
                self.capped = True
                return
            total = points + self._with(option, chosen)
            if not self._beaten(total + rest):
                self._extend(depth + 1, (*chosen, option), total)
