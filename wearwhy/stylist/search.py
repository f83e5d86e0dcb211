"""Exact branch and bound: one option for each position, maximising option points plus pair points.

It knows nothing about clothes. A pair may reward, so each option's bound allows for the best that it could
gain from every later position.
"""

from collections.abc import Callable, Sequence
from operator import add
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Best(NamedTuple, Generic[T]):
    choice: tuple[T, ...]
    points: int
    capped: bool  # the budget ran out, so a better choice may exist


def best_choice(
    positions: Sequence[Sequence[T]], own: Callable[[T], int], pair: Callable[[T, T], int], max_nodes: int
) -> Best[T]:
    """Ties go to the choice found first, which follows the order of the options."""
    # For each option, its points with each option of each later position.
    pairs = [
        [[[pair(one, other) for other in later] for later in positions[at + 1 :]] for one in options]
        for at, options in enumerate(positions)
    ]
    search = _Search(pairs, max_nodes)
    search.extend((), 0, [[own(option) for option in options] for options in positions])
    choice = tuple(options[at] for options, at in zip(positions, search.choice or (), strict=True))
    return Best(choice, search.points, search.capped)


class _Search:
    def __init__(self, pairs: list[list[list[list[int]]]], budget: int) -> None:
        self.pairs, self.budget, self.capped = pairs, budget, False
        self.ahead = [[sum(map(max, rows)) for rows in options] for options in pairs]
        self.choice: tuple[int, ...] | None = None
        self.points = 0

    def extend(self, chosen: tuple[int, ...], points: int, gains: list[list[int]]) -> None:
        """`gains` holds what each open option would add beside those chosen."""
        if not gains:
            if self.choice is None or points > self.points:
                self.choice, self.points = chosen, points
            return
        depth = len(chosen)
        hopes = list(map(add, gains[0], self.ahead[depth]))
        rest = sum(
            [
                max(map(add, later, ahead))
                for later, ahead in zip(gains[1:], self.ahead[depth + 1 :], strict=True)
            ]
        )
        for at in sorted(range(len(hopes)), key=hopes.__getitem__, reverse=True):
            if self.choice is not None:
                if points + hopes[at] + rest <= self.points:
                    return
                self.budget -= 1
                if self.budget < 0:
                    self.capped = True
                    return
            later = [
                list(map(add, gain, row)) for gain, row in zip(gains[1:], self.pairs[depth][at], strict=True)
            ]
            self.extend((*chosen, at), points + gains[0][at], later)
