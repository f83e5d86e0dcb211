"""Beam search: one option for each position, maximising options' points plus pairs' points.

It knows nothing about clothes. While there are no more part-made choices than the beam holds, it is exact.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wearwhy.stylist.findings import Array


class Beam(NamedTuple):
    choices: Array  # a line of options for each
    points: Array

    @classmethod
    def start(cls) -> "Beam":
        return cls(np.zeros((1, 0), int), np.zeros(1, np.int64))

    def gains(self, options: Array, own: Array, pairs: Array) -> Array:
        """What each option would add to each choice."""
        gains: Array = own[options] + pairs[:, options][self.choices].sum(1)
        return gains

    def extended(self, options: Array, gains: Array, width: int, allowed: Array | None = None) -> "Beam":
        totals = (self.points[:, None] + gains).ravel()
        possible = np.arange(totals.size) if allowed is None else np.flatnonzero(allowed)
        best = possible[highest(totals[possible], width)]
        lines, added = np.divmod(best, len(options))
        return Beam(np.column_stack([self.choices[lines], options[added]]), totals[best])

    def only(self, lines: Array) -> "Beam":
        return Beam(self.choices[lines], self.points[lines])


def highest(points: Array, count: int) -> Array:
    """Their places, the highest first. Ties go to the earlier."""
    least = np.partition(points, -count)[-count] if len(points) > count else points.min()
    places = np.flatnonzero(points >= least)
    ordered: Array = places[np.argsort(-points[places], kind="stable")][:count]
    return ordered


def merged(beams: Sequence[Beam], filler: int) -> Beam:
    longest = max(beam.choices.shape[1] for beam in beams)
    padded = (
        np.column_stack([beam.choices, np.full((len(beam.points), longest - beam.choices.shape[1]), filler)])
        for beam in beams
    )
    return Beam(np.concatenate(list(padded)), np.concatenate([beam.points for beam in beams]))
