"""Runs the rules, and prices what they find."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from wearwhy.stylist import book, step_rules
from wearwhy.stylist.day import Day
from wearwhy.stylist.findings import Array, Effect, Finding, Found, Paired, Rule, Topic
from wearwhy.stylist.options import Option
from wearwhy.stylist.rack import Rack
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.terms import fitted, history
from wearwhy.stylist.thresholds import POINTS
from wearwhy.stylist.weights import Weights

_COSTS = {Effect.UNSUITABLE: POINTS.unsuitable, Effect.GAP: POINTS.gap}


def _worth(rule: Rule, claim: str, weights: Weights) -> float:
    if rule in book.PAIR_LIMITS:
        return -POINTS.never_together
    return 1 if rule in fitted.RULES else weights.claims.get(claim, 0)


def _table(found: Sequence[tuple[Rule, Found]], worths: Sequence[float], size: int) -> Array:
    amounts = np.array([one.amount for _, one in found], np.float32).reshape(len(found), size)
    points: Array = np.rint(amounts * np.array(worths, np.float32)[:, None]).astype(np.int32)
    return points


class PieceScores:
    """For each row of a situation's rack: its points, and the gravest limit that it breaks."""

    def __init__(self, situation: Situation) -> None:
        self.situation, self.rack, self.day = situation, situation.rack, Day(situation)
        rack, size = self.rack, len(self.rack.rows)
        self.limits, self.terms = (
            [(rule, found) for rule in rules for found in rule.find(rack, self.day)]
            for rules in (book.PIECE_LIMITS, (*book.PIECE_TERMS, *fitted.FOR_PIECES))
        )
        required = rack["none:top, none:bottom"] | (rack["none:shoes"] & situation.needs_shoes)
        self.terms.append((step_rules.MISSING, Found("missing", required)))
        self.effects_by_limit = _table(self.limits, [found.effect for _, found in self.limits], size)
        self._costs = (
            _table(self.limits, [-_COSTS.get(found.effect, 0) for _, found in self.limits], size) * rack.heft
        )
        self._points = _table(
            self.terms, [_worth(r, f.claim, situation.weights) for r, f in self.terms], size
        )
        self.effects: Array = self.effects_by_limit.max(0)
        if situation.has_history or situation.recent:
            self._keep_history_among_the_good()
        self.points: Array = self._points.sum(0) + self._costs.sum(0)

    def _keep_history_among_the_good(self) -> None:
        of_the_day = [rule in book.OF_THE_DAY for rule, _ in self.terms]
        suits = self._points[of_the_day].sum(0) - POINTS.gap * (self.effects > 0)
        worn = self._points[[rule.topic is Topic.HISTORY for rule, _ in self.terms]].sum(0)
        rule = history.among_the_good
        found = [(rule, one) for one in rule.find(self.rack, self.day, suits, worn)]
        self.terms += found
        self._points = np.vstack([self._points, _table(found, [1], len(suits))])

    def _findings(
        self, found: list[tuple[Rule, Found]], holds: Array, points: Array, row: int
    ) -> Iterator[Finding]:
        garments = (self.rack.garment(row),)
        (places,) = holds[:, row].nonzero()
        for at, own in zip(places.tolist(), points[places, row].tolist(), strict=True):
            rule, (claim, _, effect, facts) = found[at]
            yield Finding(rule, own, claim, garments, effect, facts(row) if callable(facts) else facts)

    def option(self, row: int) -> Option:
        row = int(row)
        findings = [
            *self._findings(self.limits, self.effects_by_limit, self._costs, row),
            *self._findings(self.terms, self._points, self._points, row),
        ]
        return Option(
            self.rack.piece(row) if self.rack.owners[row] >= 0 else None,
            self.rack.garment(row),
            findings,
            row,
        )

    def of_piece(self, piece_id: str) -> Option:
        """In its usual place."""
        return self.option(self.rack.hangers.rows_of[piece_id][0])


class PairScores:
    """For each two of some rows. With no day, only how they go together on any."""

    def __init__(self, rack: Rack, day: Day | None) -> None:
        self.rack, size = rack, len(rack.rows)
        self.at = {row: at for at, row in enumerate(rack.rows.tolist())}
        found: list[tuple[Rule, Paired]] = [
            *((rule, one) for rule in book.PAIRS_ON_ANY_DAY for one in rule.find(rack)),
            *((rule, one) for rule in book.PAIRS_ON_THE_DAY if day for one in rule.find(rack, day)),
        ]
        self.found = [(rule, one) for rule, one in found if one.one.any() and one.other.any()]
        worths = np.array(
            [_worth(rule, one.claim, rack.hangers.weights) for rule, one in self.found], np.float32
        )
        ones, others = (
            np.array([one[side] for _, one in self.found], np.float32).reshape(-1, size) for side in (1, 2)
        )
        self._points = (ones * worths[:, None])[:, :, None] * others[:, None, :]
        for table, (_, one) in zip(self._points, self.found, strict=True):
            if one.also is not None:
                table *= one.also
        np.rint(self._points, out=self._points)

    @cached_property
    def points(self) -> Array:
        one_way = self._points.sum(0, dtype=np.float64).astype(np.int64)
        points: Array = one_way + one_way.T
        np.fill_diagonal(points, 0)
        return points

    def findings(self, rows: Sequence[int], beside: Sequence[int] | None = None) -> list[Finding]:
        """Among the rows, or between them and those beside them."""
        own, others = ([self.at[row] for row in some] for some in (rows, rows if beside is None else beside))
        pairs = [(a, b) for a in own for b in others if a != b]
        pairs += [(b, a) for a, b in pairs] if beside is not None else []
        points = self._points[:, [a for a, _ in pairs], [b for _, b in pairs]]
        findings = []
        for at, pair in np.argwhere(points).tolist():
            (rule, found), (a, b) = self.found[at], pairs[pair]
            facts = found.facts(a, b) if callable(found.facts) else found.facts
            garments = self.rack.garment(a), self.rack.garment(b)
            findings.append(Finding(rule, int(points[at, pair]), found.claim, garments, facts=facts))
        return findings


class LookScores:
    """For each of some looks, as a whole."""

    def __init__(self, looks: Array, day: Day) -> None:
        rack, weights = day.situation.rack, day.situation.weights
        self.found = [(rule, one) for rule in book.LOOK_TERMS for one in rule.find(rack, looks, day)]
        self._points = _table(
            self.found, [_worth(r, one.claim, weights) for r, one in self.found], len(looks)
        )
        self.points: Array = self._points.sum(0)

    def findings(self, look: int) -> list[Finding]:
        own = zip(self.found, self._points[:, look].tolist(), strict=True)
        return [Finding(rule, points, found.claim) for (rule, found), points in own if points]
