"""Step 4: judge every piece, and keep those that could be worn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from wearwhy.clothes.garment import BASE, MAIN, Garment, Piece, Slot
from wearwhy.stylist.findings import Array, Effect, Finding, Topic
from wearwhy.stylist.options import Option
from wearwhy.stylist.rack import Rack, position_of
from wearwhy.stylist.scoring import PairScores, PieceScores
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.stack import arranged, excludes
from wearwhy.stylist.thresholds import SEARCH


class Judged(Mapping[str, Option]):
    """Each piece in its usual place, by id. Findings are spelt out only for those that are asked about."""

    def __init__(self, scores: PieceScores) -> None:
        self._scores = scores

    def __getitem__(self, piece_id: str) -> Option:
        return self._scores.of_piece(piece_id)

    def __iter__(self) -> Iterator[str]:
        return iter(self._scores.situation.by_id)

    def __len__(self) -> int:
        return len(self._scores.situation.closet)

    def among(self, selectors: str) -> Iterator[Option]:
        """The best first."""
        scores, own = self._scores, self._scores.rack.hangers.own_rows
        return map(scores.option, best_first(np.sort(own[scores.rack[selectors][own]]), scores).tolist())


@dataclass(frozen=True)
class Shortlist:
    scores: PieceScores
    allowed: Array  # a mask of the rows that the search may use
    kept: list[Option]
    relaxed: list[Slot]
    complete: bool  # a settled look is all there, so nothing optional is added to it

    @property
    def judged(self) -> Judged:
        return Judged(self.scores)

    def pool(self, selectors: str) -> Array:
        return best_first(np.flatnonzero(self.allowed & self.scores.rack[selectors]), self.scores)

    @property
    def in_play(self) -> Array:
        """For each piece of the closet."""
        return np.isin(np.arange(len(self.scores.rack.closet)), self.scores.rack.owners[self.allowed])

    @property
    def size(self) -> int:
        return int(self.in_play.sum())

    def set_aside(self) -> Iterator[tuple[Finding | None, int]]:
        """An example of each objection, with how many pieces it keeps out; None for those that only make
        way."""
        scores = self.scores
        rows = scores.rack.hangers.own_rows[~self.in_play]
        gravest = np.where(scores.effects[rows] > 0, scores.effects_by_limit[:, rows].argmax(0), -1)
        for limit, first, count in zip(
            *np.unique(gravest, return_index=True, return_counts=True), strict=True
        ):
            yield (scores.option(rows[first]).objection if limit >= 0 else None), int(count)

    def insists_on(self, option: Option) -> bool:
        return any(option.id == kept.id for kept in self.kept)


def best_first(rows: Array, scores: PieceScores) -> Array:
    """Rows are in the order of their names, which breaks ties."""
    ordered: Array = rows[np.argsort(-scores.points[rows], kind="stable")]
    return ordered


def rows_as_worn(pieces: list[Piece], rack: Rack) -> dict[str, int]:
    """Each in its usual place, or stacked where two want one. A piece that finds no place is left out."""
    rows_of = rack.hangers.rows_of
    placed = arranged({piece.id: rack.garment(rows_of[piece.id][0]) for piece in pieces})
    rows = {
        id: [row for row in rows_of[id] if position_of(rack.garment(row)) == position_of(garment)]
        for id, garment in placed.items()
    }
    return {piece_id: found[0] for piece_id, found in rows.items() if found}


def shortlist(situation: Situation) -> Shortlist:
    scores, look = PieceScores(situation), situation.wishes.settled
    rack, judged = scores.rack, Judged(scores)
    settled = (
        [id for id in look.pieces if id in situation.by_id and _stays(judged[id], situation)] if look else []
    )
    asked = (
        situation.by_id[id]
        for id in dict.fromkeys((*reversed(situation.wishes.kept), *settled))
        if id in situation.by_id
    )
    rows = rows_as_worn([piece for piece in asked if judged[piece.id].effect < Effect.UNAVAILABLE], rack)
    kept = list(map(scores.option, rows.values()))

    free = ~rack["none"] & ~rack.among(rows)
    for slot in MAIN if kept else ():
        if any(
            excludes(option.garment, Garment(slot))
            for option in kept
            if option.garment.slot is slot or slot in BASE
        ):
            free &= ~rack[slot.value]
    allowed = free & (scores.effects == Effect.SCORES)
    allowed[list(rows.values())] = True
    relaxed = []
    for slot in _emptied(allowed, rack, situation):
        reserves = free & rack[slot.value] & (scores.effects <= Effect.GAP)
        allowed |= reserves
        relaxed += [slot] * bool(reserves.any())
    return Shortlist(scores, allowed, kept, relaxed, look is not None and len(settled) == len(look.pieces))


def _stays(option: Option, situation: Situation) -> bool:
    """Of a look that is kept or worn."""
    if (situation.wishes.settled and situation.wishes.settled.worn) or option.effect is Effect.UNAVAILABLE:
        return option.effect is not Effect.UNAVAILABLE
    by_weather = [found.effect for found in option.findings if found.topic is Topic.WEATHER and found.effect]
    return Effect.GAP not in by_weather and not (
        by_weather and situation.felt.hot and option.garment.warmth >= 3
    )


def _emptied(allowed: Array, rack: Rack, situation: Situation) -> list[Slot]:
    def any_of(selectors: str) -> bool:
        return bool((allowed & rack[selectors]).any())

    needed = [Slot.SHOES] * situation.needs_shoes + [Slot.OUTERWEAR] * situation.needs_coat
    dressed = any_of("whole") or (any_of("top") and any_of("lower"))
    return [slot for slot in (*(() if dressed else BASE), *needed) if not any_of(slot.value)]


def best_beside(pieces: list[Piece], others: list[Piece], situation: Situation) -> Option | None:
    """The one that suits the day, and whichever of the others it could be worn with."""
    if not pieces:
        return None
    scores = PieceScores(situation)
    rows_of = scores.rack.hangers.rows_of
    rows = np.array(sorted(rows_of[piece.id][0] for piece in pieces))
    leaders = sorted(best_first(rows, scores).tolist(), key=lambda row: scores.effects[row])[
        : SEARCH.contenders * 2
    ]
    company = [rows_of[other.id][0] for other in others]
    pairs = PairScores(scores.rack.only(sorted({*leaders, *company})), scores.day)

    def demerit(row: int) -> tuple[int, int]:
        beside = [
            pairs.at[other] for other in company if not excludes(*map(scores.rack.garment, (row, other)))
        ]
        return scores.effects[row], -scores.points[row] - pairs.points[pairs.at[row], beside].sum()

    return scores.option(min(leaders, key=demerit))
