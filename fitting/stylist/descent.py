"""Fits the weights: a softmax of each contrast's good looks against all of its looks, with L2, by L-BFGS."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy import optimize, sparse

from fitting.stylist.design import Design
from wearwhy.stylist.attributes import family_of
from wearwhy.stylist.findings import Array
from wearwhy.stylist.weights import WRITTEN, Columns, Weights

POINTS = 1000
# How far each sort of weight is expected to lie from zero, in log odds. Looser ones fit held-out verdicts
# better, and dress people worse: the search finds whatever noise there is.
_SPREADS = {"claim": 1.0, "day": 0.105, "pair": 0.045, "place": 0.5, "kind": 0.065}
_FAINTEST = 12  # points; a term below this is dropped


class _Loss:
    """Its argument is every weight over its spread, so that the penalty is a plain sum of squares."""

    def __init__(self, designs: Sequence[Design], start: Weights, claims: Columns) -> None:
        self.designs, self.families = designs, list(start.pair_families.values())
        grid, paired = start.piece_and_day, start.pairs.rows.names
        by_row = np.array([_SPREADS.get(family_of(name), _SPREADS["day"]) for name in grid.rows.names])
        by_pair = np.array([_SPREADS.get(family_of(name), _SPREADS["pair"]) for name in paired])
        self.spreads = [
            np.full(len(claims.names), _SPREADS["claim"]),
            np.outer(by_row, np.ones(len(grid.columns.names))),
            *(np.sqrt(np.outer(by_pair[own], by_pair[own])) for own in self.families),
        ]
        sizes = [size for one in designs for size in one.sizes]
        self.starts, self.sizes = np.cumsum([0, *sizes[:-1]]), sizes
        self.worths = np.array([weight for one in designs for weight in one.weights])
        self.good = np.concatenate([one.good for one in designs])
        self.rows_on_days, self.pairs = (
            sparse.block_diag([getattr(one, name) for one in designs], format="csr")
            for name in ("rows_on_days", "pairs")
        )
        self.claims = sparse.vstack([one.claims for one in designs], format="csr")

    def unpacked(self, flat: Array) -> list[Array]:
        parts = np.split(flat, np.cumsum([spread.size for spread in self.spreads])[:-1])
        claims, days, *pairs = (
            (part.reshape(spread.shape) * spread).astype(np.float32)
            for part, spread in zip(parts, self.spreads, strict=True)
        )
        return [claims, days, *((one + one.T) / np.float32(2**0.5) for one in pairs)]

    def misfit(self, flat: Array) -> tuple[float, Array]:
        """With its slope for each look's score."""
        claims, days, *pairs = self.unpacked(flat)
        on_days = np.concatenate([(one.for_days @ (days @ one.days.T)).ravel() for one in self.designs])
        together = np.concatenate(
            [
                (
                    np.hstack(
                        [
                            one.for_pairs[:, own] @ table
                            for own, table in zip(self.families, pairs, strict=True)
                        ]
                    )
                    @ self._by_family(one).T
                ).ravel()
                for one in self.designs
            ]
        )
        scores = (self.rows_on_days @ on_days + self.pairs @ together + self.claims @ claims).astype(float)
        odds = np.exp(
            np.maximum(scores - np.repeat(np.maximum.reduceat(scores, self.starts), self.sizes), -60)
        )
        total, of_good = np.add.reduceat(odds, self.starts), np.add.reduceat(odds * self.good, self.starts)
        slope = odds * (
            np.repeat(self.worths / total, self.sizes)
            - self.good * np.repeat(self.worths / of_good, self.sizes)
        )
        return float(self.worths @ np.log(total / of_good)), slope.astype(np.float32)

    def _by_family(self, design: Design) -> Array:
        return np.hstack([design.for_pairs[:, own] for own in self.families])

    def __call__(self, flat: Array) -> tuple[float, Array]:
        loss, slope = self.misfit(flat)
        on_days, together = slope @ self.rows_on_days, slope @ self.pairs
        slopes = [slope @ self.claims, *(np.zeros(spread.shape, np.float32) for spread in self.spreads[1:])]
        for one in self.designs:
            rows, days = len(one.for_days), len(one.days)
            (own_days, on_days), (own_pairs, together) = (
                np.split(on_days, [rows * days]),
                np.split(together, [rows**2]),
            )
            slopes[1] += (one.for_days.T @ own_days.reshape(rows, days)) @ one.days
            pulled = own_pairs.reshape(rows, rows) @ one.for_pairs
            for total, own in zip(slopes[2:], self.families, strict=True):
                total += one.for_pairs[:, own].T @ pulled[:, own]
        slopes[2:] = [(one + one.T) / 2**0.5 for one in slopes[2:]]
        scaled = np.concatenate(
            [(one * spread).ravel() for one, spread in zip(slopes, self.spreads, strict=True)]
        )
        return loss, scaled


def descend(
    designs: Sequence[Design], start: Weights, bounds: Mapping[str, tuple[float, float]], steps: int
) -> Weights:
    """`bounds` has the least and the most points for each claim that is fitted."""
    claims = Columns(bounds)
    loss = _Loss(designs, start, claims)
    known = [
        np.array([start.claims.get(name, 0) for name in claims.names]),
        start.piece_and_day.values,
        *(start.pairs.values[own, own] / 2**0.5 for own in loss.families),
    ]
    flat = np.concatenate(
        [(one / POINTS / spread).ravel() for one, spread in zip(known, loss.spreads, strict=True)]
    )
    least, most = np.full(len(flat), -np.inf), np.full(len(flat), np.inf)
    least[: len(bounds)], most[: len(bounds)] = (
        np.array([bounds[name] for name in claims.names]).T / POINTS / _SPREADS["claim"]
    )
    # Claims are in every contrast, so their slopes are steep. Stretching them evens the steps.
    stretch = np.where(np.arange(len(flat)) < len(bounds), 0.2, 1)

    def stretched(at: Array) -> tuple[float, Array]:
        away = at * stretch
        value, slope = loss(away)
        return value + float(away @ away) / 2, (slope + away) * stretch

    limits = optimize.Bounds(least / stretch, most / stretch)
    best = optimize.minimize(
        stretched,
        flat.clip(least, most) / stretch,
        jac=True,
        method="L-BFGS-B",
        bounds=limits,
        options={"maxiter": steps, "maxcor": 8},
    )
    fitted, days, *by_family = (np.rint(one * POINTS) for one in loss.unpacked(best.x * stretch))
    pairs = np.zeros_like(start.pairs.values)
    for own, table in zip(loss.families, by_family, strict=True):
        pairs[own, own] = table
    return replace(
        start,
        claims=dict(zip(claims.names, fitted.tolist(), strict=True)) | WRITTEN,
        piece_and_day=replace(start.piece_and_day, values=days * (np.abs(days) >= _FAINTEST)),
        pairs=replace(start.pairs, values=pairs * (np.abs(pairs) >= _FAINTEST)),
    )
