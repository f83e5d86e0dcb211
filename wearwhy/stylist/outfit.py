"""Step 5: choose the outfit as a whole, with what goes under it and the accessories."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wearwhy.clothes.garment import BASE, MAIN, Piece, Role, Slot
from wearwhy.stylist.findings import Array, Effect, Finding, Topic
from wearwhy.stylist.options import Option
from wearwhy.stylist.rack import BLANK, EMPTY, position_of, set_of
from wearwhy.stylist.scoring import LookScores, PairScores, PieceScores
from wearwhy.stylist.search import Beam, highest, merged
from wearwhy.stylist.shortlist import Shortlist, best_first
from wearwhy.stylist.stack import fits_under_a_suit
from wearwhy.stylist.themes import Flag
from wearwhy.stylist.thresholds import POINTS, SEARCH
from wearwhy.stylist.underneath import calls

MAX_ACCESSORIES = 2
_DISPLAY_ORDER = [Slot.ONE_PIECE, Slot.SUIT, *Slot]
_ON_TOP_OF_THE_TWO = """always, cold, foul_weather, special, safety, hosiery, in a set, traditional & scarf,
    traditional & hat, traditional & belt"""


@dataclass(frozen=True)
class Outfit:
    chosen: tuple[Option, ...]  # with an empty option for each slot left open
    pairs: PairScores  # of its own rows, and of those that they were chosen from
    whole_findings: list[Finding]

    @cached_property
    def worn(self) -> list[Option]:
        """By slot, and each slot's main piece first."""
        filled = [option for option in self.chosen if option.piece]
        return sorted(
            filled,
            key=lambda o: (_DISPLAY_ORDER.index(o.slot), o.role in (Role.UNDER, Role.OVER), o.garment.family),
        )

    @property
    def pieces(self) -> list[Piece]:
        return [option.piece for option in self.worn if option.piece]

    @property
    def rows(self) -> list[int]:
        return [option.row for option in self.chosen]

    def in_slot(self, slot: Slot) -> Option | None:
        return next((option for option in self.chosen if option.piece and option.garment.slot is slot), None)

    @cached_property
    def pair_findings(self) -> list[Finding]:
        return self.pairs.findings(self.rows)

    @property
    def findings(self) -> list[Finding]:
        return [
            *(f for option in self.chosen for f in option.findings),
            *self.pair_findings,
            *self.whole_findings,
        ]

    @property
    def points(self) -> int:
        return sum(found.points for found in self.findings)


def outfit_of(rows: Sequence[int], scores: PieceScores, pairs: PairScores | None = None) -> Outfit:
    """What is underneath, or is there because another piece calls for it, is not out of place."""
    rows = [row for row in rows if row != BLANK]
    called = {row for call in calls(np.array(rows, int), scores.day) for row in rows if call.merits[row]}
    options = [
        _excused(option)
        if row in called or (option.role is Role.UNDER and not scores.rack["private"][row])
        else option
        for row, option in zip(rows, map(scores.option, rows), strict=True)
    ]
    whole = LookScores(np.array([[BLANK, *rows]]), scores.day).findings(0)
    return Outfit(
        tuple(options), pairs or PairScores(scores.rack.only(sorted({BLANK, *rows})), scores.day), whole
    )


def _excused(option: Option) -> Option:
    findings = [found for found in option.findings if found.points or not found.effect]
    return Option(option.piece, option.garment, findings, option.row)


def build_outfit(short: Shortlist) -> Outfit:
    contest = Contest(short)
    return outfit_of(contest.best_looks().choices[0].tolist(), short.scores, contest.pairs)


class Contest:
    """The leading rows for each position, and the search among them. It counts in places within `rows`."""

    def __init__(self, short: Shortlist) -> None:
        self.short, self.scores, self.rack = short, short.scores, short.scores.rack
        self._kept = np.array([option.row for option in short.kept], int)
        self._pools = self._main_contenders()
        mains = np.concatenate(list(self._pools.values()))
        self._answers = self._answers_to(mains)
        self.extras = self._extra_contenders()
        self.rows = np.unique(np.concatenate([[BLANK, *EMPTY.values()], mains, *self.extras]))
        self.pairs = PairScores(self.rack.only(self.rows), self.scores.day)

    def _main_contenders(self) -> dict[Slot, Array]:
        """The leaders of each slot, and the other parts of their sets."""
        pools = {slot: self.short.pool(slot.value) for slot in MAIN}
        sets = self.rack.numbered(set_of)
        leading = [sets[pool[: SEARCH.contenders]] for pool in pools.values()]
        in_play = np.isin(sets, np.concatenate(leading)) & (sets >= 0)
        return {
            slot: pool[(np.arange(len(pool)) < SEARCH.contenders) | in_play[pool]]
            for slot, pool in pools.items()
        }

    def _answers_to(self, mains: Array) -> dict[int, dict[int, list[int]]]:
        """For each position, and each row that calls for something there, the rows that would answer."""
        scores, positions = self.scores, self.rack.numbered(position_of)
        ruled_out = [at for at, (rule, _) in enumerate(scores.limits) if rule.topic is Topic.WISHES]
        free = (scores.effects < Effect.UNAVAILABLE) & ~scores.effects_by_limit[ruled_out].any(0)
        answers: dict[int, dict[int, list[int]]] = {}
        for _, caller, merits in () if self.short.complete else calls(mains, scores.day):
            able = best_first(np.flatnonzero(merits * free), scores)
            if len(able := able[np.argsort(-merits[able], kind="stable")]):
                own = able[positions[able] == positions[able[0]]][: SEARCH.of_each_family]
                answers.setdefault(positions[able[0]], {}).setdefault(caller, own.tolist())
        return answers

    def _extra_contenders(self) -> list[Array]:
        """A position for each family of accessory, and for each place underneath."""
        positions, extra = self.rack.numbered(position_of), "accessory, under"
        found = {
            at: list(dict.fromkeys(r for rows in own.values() for r in rows))
            for at, own in self._answers.items()
        }
        leaders: dict[int, list[int]] = {}
        pool = self.short.pool(extra)
        hopeful = (self.scores.points[pool] > -POINTS.grave_fault * 2) | self.rack["always"][pool]
        for row in () if self.short.complete else pool[hopeful].tolist():
            if len(own := leaders.setdefault(positions[row], [])) < SEARCH.of_each_family:
                own.append(row)
        families = {
            at: list(dict.fromkeys([*leaders.get(at, ()), *found.get(at, ())])) for at in (*leaders, *found)
        }
        families |= {int(positions[row]): [row] for row in self._kept.tolist() if self.rack[extra][row]}
        # Those that were asked for come first, so that they count among the two.
        return sorted(map(np.array, families.values()), key=lambda rows: rows[0] not in self._kept)

    def layouts(self) -> Iterator[list[Array]]:
        """The ways to be dressed: separates, a one-piece, a suit, or a one-piece over a top."""
        pools, situation = self._pools, self.scores.situation
        kept = {option.garment.slot for option in self.short.kept}

        def required(slot: Slot) -> Array:
            return pools[slot] if len(pools[slot]) else np.array([EMPTY[slot]])

        def optional(slot: Slot, pool: Array, nothing: int) -> Array:
            return pool if slot in kept else np.array([nothing, *([] if self.short.complete else pool)])

        def as_needed(slot: Slot, needed: bool) -> Array:
            return required(slot) if needed else optional(slot, pools[slot], EMPTY[slot])

        top, layers, dresses = required(Slot.TOP), pools[Slot.LAYER], pools[Slot.ONE_PIECE]
        layer, whole = optional(Slot.LAYER, layers, EMPTY[Slot.LAYER]), self.rack["whole"][dresses]
        under_a_suit = optional(Slot.LAYER, layers[self.rack.each(fits_under_a_suit)[layers]], BLANK)
        rest = as_needed(Slot.SHOES, situation.needs_shoes), as_needed(Slot.OUTERWEAR, situation.needs_coat)
        for slots, base in (
            ({Slot.BOTTOM, Slot.TOP}, [required(Slot.BOTTOM), top, layer]),
            ({Slot.ONE_PIECE}, [dresses[whole], layer]),
            ({Slot.SUIT, Slot.TOP}, [pools[Slot.SUIT], top, under_a_suit]),
            ({Slot.ONE_PIECE, Slot.TOP}, [dresses[~whole], top, layer]),
        ):
            if all(map(len, base)) and kept.intersection(BASE) <= slots:
                yield [*base, *rest]

    def best_looks(self, count: int = 1) -> Beam:
        """As rows of the rack, the best first."""
        own, pairs = self.scores.points[self.rows].astype(np.int64), self.pairs.points.copy()
        owners = self.rack.owners[self.rows]
        pairs[(owners[:, None] == owners) & (owners >= 0)] = -100 * POINTS.never_together
        # What was asked for shapes the rest, so it is weighed from the start.
        asked = [rows for rows in self.extras if rows[0] in self._kept]
        beams = []
        for positions in self.layouts():
            beam = Beam.start()
            for options in (np.searchsorted(self.rows, rows) for rows in (*asked, *positions)):
                beam = beam.extended(options, beam.gains(options, own, pairs), SEARCH.beam)
            beams.append(beam)
        beam = merged(beams, BLANK)
        whole = self._as_wholes(beam)
        best = highest(beam.points + whole, SEARCH.finished)
        beam, whole = beam.only(best), whole[best]
        mains = beam.choices.shape[1]
        provisional = {
            line.tobytes(): points for line, points in zip(beam.choices, whole.tolist(), strict=True)
        }
        beam = beam._replace(points=beam.points + whole)
        for rows in self.extras[len(asked) :]:
            beam = self._finished(beam, rows, own, pairs)
        settled = beam.points - [
            provisional[line.tobytes()] for line in np.ascontiguousarray(beam.choices[:, :mains])
        ]
        points = settled + self._as_wholes(beam)
        best = highest(points, count)
        return Beam(self.rows[beam.choices[best]], points[best])

    def _as_wholes(self, beam: Beam) -> Array:
        return LookScores(self.rows[beam.choices], self.scores.day).points

    def _finished(self, beam: Beam, rows: Array, own: Array, pairs: Array) -> Beam:
        options = np.searchsorted(self.rows, [BLANK, *rows])
        gains, allowed = beam.gains(options, own, pairs), self.may_finish(self.rows[beam.choices], rows)
        if allowed[:, 0].all() and not (allowed[:, 1:] & (gains[:, 1:] > -POINTS.grave_fault)).any():
            return beam
        return beam.extended(options, gains, SEARCH.beam, allowed)

    @cached_property
    def _among_the_two(self) -> Array:
        counted: Array = (
            self.rack["accessory"] & ~self.rack[_ON_TOP_OF_THE_TWO] & ~self.scores.day.made_for.gear
        )
        return counted

    def may_finish(self, looks: Array, rows: Array) -> Array:
        """For each look: whether it may have nothing in this position, and whether it may have each row."""
        called = np.zeros((len(looks), len(rows)), bool)
        for caller, answers in self._answers.get(self.rack.numbered(position_of)[rows[0]], {}).items():
            called |= np.outer((looks == caller).any(1), np.isin(rows, answers))
        room = self._among_the_two[looks].sum(1) < MAX_ACCESSORIES
        free = self.short.allowed[rows] & (room[:, None] | ~self._among_the_two[rows])
        situation = self.scores.situation
        seen = not situation.at_home or Flag.TOP_HALF in situation.flags
        always = free & self.rack["accessory & always"][rows] & seen
        needed = np.where(called.any(1, keepdims=True), called, always)
        return np.column_stack([~needed.any(1), np.where(needed.any(1, keepdims=True), needed, free)])
