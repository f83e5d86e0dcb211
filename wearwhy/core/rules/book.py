"""What a rule is, and the register of them all.

A rule is one function. Its docstring is its text in the rule book, and it returns its points with the
claim that it makes. data/phrases.toml has the words for each claim.
"""

import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from itertools import product
from typing import NamedTuple, TypeVar

from wearwhy.core.garment import WORN, Garment, Piece, Slot
from wearwhy.core.settings import POINTS
from wearwhy.core.situation import Situation


class Effect(IntEnum):
    SCORES = 0
    UNSUITABLE = 1  # left out, unless that would empty a required slot
    GAP = 2  # the same, and wearing it all the same is reported as a gap
    EXCLUDED = 3  # left out, unless asked for by name
    UNAVAILABLE = 4  # left out whatever happens


T = TypeVar("T")
R = TypeVar("R", bound=Callable[..., object])


Facts = Mapping[str, object]


# Slotted classes, because a plan makes thousands and these are the quickest to make.
@dataclass(slots=True)
class Verdict:
    points: int
    claim: str  # empty if not worth saying
    effect: Effect = Effect.SCORES
    facts: Facts | None = None


@dataclass(slots=True)
class Finding:
    rule: str
    points: int
    claim: str
    garments: tuple[Garment, ...] = ()  # in the rule's own order
    effect: Effect = Effect.SCORES
    facts: Facts | None = None

    @property
    def chapter(self) -> str:
        return self.rule.partition("#")[0]


class Rule(NamedTuple):
    id: str
    title: str
    text: str


GarmentRule = Callable[[Garment, Situation], Verdict | None]
PieceRule = Callable[[Piece, Situation], Verdict | None]
PairRule = Callable[[Garment, Garment, Situation], Verdict | None]

RULES: dict[str, Rule] = {}
_GARMENT_RULES: dict[Slot, list[tuple[str, GarmentRule]]] = defaultdict(list)
_PIECE_RULES: dict[Slot, list[tuple[str, PieceRule]]] = defaultdict(list)
_ONLY_WHEN: dict[str, Callable[[Situation], object]] = {}
_PAIR_RULES: dict[tuple[Slot, Slot], list[tuple[str, PairRule, bool, bool]]] = defaultdict(list)


def unsuitable(points: int, claim: str) -> Verdict:
    return Verdict(-points, claim, Effect.UNSUITABLE)


def blunder(claim: str) -> Verdict:
    return Verdict(-POINTS.blunder, claim, Effect.GAP)


def excluded(claim: str) -> Verdict:
    return Verdict(0, claim, Effect.EXCLUDED)


def never_together(claim: str) -> Verdict:
    return Verdict(-POINTS.missing, claim)


def note(rule_id: str, title: str, text: str) -> Rule:
    """Registers a rule that the steps cite but that scores nothing."""
    if rule_id in RULES:
        raise ValueError(f"Two rules share the id {rule_id}.")
    RULES[rule_id] = Rule(rule_id, title, " ".join(text.split()))
    return RULES[rule_id]


def _registering(
    table: dict[Slot, list[tuple[str, R]]], rule_id: str, title: str, slots: Iterable[Slot]
) -> Callable[[R], R]:
    def register(function: R) -> R:
        note(rule_id, title, inspect.getdoc(function) or title)
        for slot in slots:
            table[slot].append((rule_id, function))
        return function

    return register


def garment_rule(
    rule_id: str, title: str, slots: Iterable[Slot] = WORN
) -> Callable[[GarmentRule], GarmentRule]:
    """For a rule about the cut alone. It is given the garment without its colour."""
    return _registering(_GARMENT_RULES, rule_id, title, slots)


def piece_rule(
    rule_id: str,
    title: str,
    slots: Iterable[Slot] = WORN,
    *,
    when: Callable[[Situation], object] | None = None,
) -> Callable[[PieceRule], PieceRule]:
    """For a rule that needs a piece's colour, history or identity. `when` says if it is in play at all."""
    if when:
        _ONLY_WHEN[rule_id] = when
    return _registering(_PIECE_RULES, rule_id, title, slots)


def pair_rule(
    rule_id: str, title: str, first: Iterable[Slot], second: Iterable[Slot], *, sees_empty: bool = False
) -> Callable[[PairRule], PairRule]:
    """A penalty, never a reward. With `sees_empty`, the second garment may be an empty slot (no kind)."""

    def register(function: PairRule) -> PairRule:
        note(rule_id, title, inspect.getdoc(function) or title)
        pairs = list(product(first, second))
        for one, other in pairs:
            _PAIR_RULES[one, other].append((rule_id, function, False, sees_empty))
            if (other, one) not in pairs:
                _PAIR_RULES[other, one].append((rule_id, function, True, sees_empty))
        return function

    return register


class Judge:
    """Judges pieces for one situation, weighing each cut of garment only once."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._by_cut: dict[Garment, tuple[list[Finding], bool]] = {}
        idle = {rule_id for rule_id, in_play in _ONLY_WHEN.items() if not in_play(situation)}
        self._rules = {slot: [rule for rule in _PIECE_RULES[slot] if rule[0] not in idle] for slot in Slot}

    def __call__(self, piece: Piece) -> list[Finding]:
        situation, cut = self._situation, piece.cut
        if (known := self._by_cut.get(cut)) is None:
            findings = _apply(_GARMENT_RULES[cut.slot], cut, cut, situation)
            known = self._by_cut[cut] = findings, any(found.effect >= Effect.EXCLUDED for found in findings)
        findings, is_out = known
        # For a piece that is out anyway, all that is left to learn is whether it is unavailable too.
        rules = self._rules[Slot.OTHER if is_out and piece.id not in situation.wishes.insisted else cut.slot]
        return findings + _apply(rules, piece, piece.garment, situation)


def _apply(
    rules: list[tuple[str, Callable[[T, Situation], Verdict | None]]],
    subject: T,
    garment: Garment,
    situation: Situation,
) -> list[Finding]:
    # A one-piece does the work of a top and a bottom, so it is weighed against both.
    weight = 2 if garment.covers_both else 1
    garments = (garment,)
    return [
        Finding(rule_id, verdict.points * weight, verdict.claim, garments, verdict.effect, verdict.facts)
        for rule_id, rule in rules
        if (verdict := rule(subject, situation))
    ]


def judge_pair(one: Garment, other: Garment, situation: Situation) -> list[Finding]:
    findings = []
    for rule_id, rule, swapped, sees_empty in _PAIR_RULES[one.slot, other.slot]:
        first, second = (other, one) if swapped else (one, other)
        if first.kind and (second.kind or sees_empty) and (verdict := rule(first, second, situation)):
            findings.append(
                Finding(rule_id, verdict.points, verdict.claim, (first, second), facts=verdict.facts)
            )
    return findings
