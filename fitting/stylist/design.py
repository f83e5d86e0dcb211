"""One person's contrasts as arrays, from the planner's own rules and attributes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy import sparse

from fitting.stylist.contrasts import Contrasting, completed, judged
from fitting.stylist.corpus import Wearer
from fitting.stylist.readers import as_labelled
from fitting.stylist.situations import situation_of
from wearwhy.errors import InputError
from wearwhy.stylist import book
from wearwhy.stylist.attributes import for_a_day
from wearwhy.stylist.findings import Array, Paired
from wearwhy.stylist.rack import BLANK, Rack
from wearwhy.stylist.scoring import LookScores
from wearwhy.stylist.shortlist import shortlist
from wearwhy.stylist.terms import fitted
from wearwhy.stylist.weights import Columns, Weights


class Design(NamedTuple):
    """A line of the sparse arrays is a look, less the first look of its contrast."""

    for_days: Array  # rows by their attributes
    for_pairs: Array
    days: Array  # days by their attributes
    rows_on_days: sparse.csr_array
    pairs: sparse.csr_array
    claims: sparse.csr_array
    sizes: list[int]  # of each contrast
    weights: list[float]
    good: Array


def _pair_claims(found: Iterable[Paired]) -> dict[str, Array]:
    amounts: dict[str, Array] = {}
    for one in found:
        if one.one.any() and one.other.any():
            own = one.amounts().astype(np.float32)
            amounts[one.claim] = amounts.get(one.claim, 0) + own + own.T
    return amounts


def _table(amounts: Mapping[str, Array], claims: Columns, size: int) -> Array:
    table = np.zeros((size, len(claims.names)), np.float32)
    for claim, own in amounts.items():
        if claim in claims.at:
            table[:, claims.at[claim]] = own.ravel()
    return table


def _pairs_of(members: Array) -> sparse.csr_array:
    """For each look, which pairs of rows it holds."""
    size = members.shape[1]
    width = int(members.sum(1).max())
    rows = np.argsort(~members, kind="stable")[:, :width]
    first, second = np.triu_indices(width, 1)
    held = np.take_along_axis(members, rows, 1)[:, second]
    cells = (rows[:, first] * size + rows[:, second])[held]
    return sparse.csr_array(
        (np.ones(len(cells), np.float32), cells, np.cumsum([0, *held.sum(1)])), shape=(len(members), size**2)
    )


def design_of(wearer: Wearer, weights: Weights, claims: Columns, contrasts: Contrasting) -> Design | None:
    rack: Rack | None = None
    days: list[Array] = []
    members, amounts, sizes, worths, good, of_day = [], [], [], [], [], []
    for labelled in wearer.days:
        if contrasts is judged and not (labelled.case or any(one.grade != "W" for one in labelled.verdicts)):
            continue
        try:
            situation = situation_of(wearer, labelled, weights)
        except InputError:
            continue
        if contrasts is not judged and labelled.labels:
            situation = replace(situation, known=as_labelled(labelled.labels, situation.degrees))
        short = shortlist(situation)
        scores, whole = short.scores, short.scores.rack
        if rack is None:
            rack = whole.only(np.flatnonzero(~whole["under & !base_layer & !swim"]))
        if not (found := [one for one in contrasts(wearer, labelled, short) if one.bad]):
            continue
        looks = [completed(look, whole) for one in found for look in (*one.good, *one.bad)]
        padded = np.array([look + [BLANK] * (max(map(len, looks)) - len(look)) for look in looks])
        held = np.zeros((len(looks), len(rack.rows)), bool)
        np.put_along_axis(held, np.searchsorted(rack.rows, padded), True, 1)
        held[:, BLANK] = False

        own: dict[str, Array] = defaultdict(partial(np.zeros, len(looks)))
        for _, one in scores.terms:
            if one.claim in claims.at and one.amount.any():
                own[one.claim] += held @ one.amount[rack.rows].astype(np.float32)
        daily = (
            one
            for rule in book.PAIRS_ON_THE_DAY
            for one in rule.find(rack, scores.day)
            if one.claim in claims.at
        )
        for claim, matrix in _pair_claims(daily).items():
            own[claim] += ((held @ matrix) * held).sum(1) / 2
        for _, one in LookScores(padded, scores.day).found:
            own[one.claim] += one.amount
        amounts.append(_table(own, claims, len(looks)))
        members.append(held)
        of_day += [len(days)] * len(looks)
        days.append(scores.day.at_its_coldest)
        sizes += [len(one.good) + len(one.bad) for one in found]
        worths += [one.weight for one in found]
        good += [at < len(one.good) for one in found for at in range(len(one.good) + len(one.bad))]
    if rack is None or not days:
        return None

    held, size = np.concatenate(members), len(rack.rows)
    firsts = np.repeat(np.cumsum([0, *sizes[:-1]]), sizes)
    lines, rows = np.nonzero(held)
    on_days = sparse.csr_array(
        (np.ones(len(rows), np.float32), (lines, rows * len(days) + np.array(of_day)[lines])),
        shape=(len(held), size * len(days)),
    )
    pairs = _pairs_of(held)
    standing = (
        one for rule in book.PAIRS_ON_ANY_DAY if rule is not fitted.together for one in rule.find(rack)
    )
    claimed = np.concatenate(amounts) + pairs @ _table(_pair_claims(standing), claims, size**2)
    described = [rack.hangers.rows[row] for row in rack.rows]
    for_days = [
        weights.piece_and_day.rows.vector(for_a_day(row.garment, row.degrees, row.place) if row.place else {})
        - weights.usual_piece.row(row.place)
        for row in described
    ]
    return Design(
        np.stack(for_days),
        np.stack([rack.hangers.pair_vector(row) for row in rack.rows.tolist()]),
        np.stack(days),
        on_days - on_days[firsts],
        pairs - pairs[firsts],
        sparse.csr_array((claimed - claimed[firsts]).round(4)),
        sizes,
        worths,
        np.array(good),
    )
