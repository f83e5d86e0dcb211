"""What a rule is, and the register of them all.

A rule is one function. Its docstring is its text in the rule book, and it returns its points with the
claim that it makes. data/phrases.toml has the words for each claim.
"""

import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from wearwhy.clothes.garment import WORN, Garment, Piece, Slot
from wearwhy.stylist.situation import Outline, Situation
from wearwhy.stylist.thresholds import POINTS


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
PairRule = Callable[[Garment, Garment], Verdict | None]
DailyPairRule = Callable[[Garment, Garment, Situation], Verdict | None]


class _Paired(NamedTuple):
    rule_id: str
    rule: Callable[..., Verdict | None]
    sees_empty: bool
    swapped: bool = False


_CUTS_REMEMBERED = 2000
RULES: dict[str, Rule] = {}
_GARMENT_RULES: dict[Slot, list[tuple[str, GarmentRule]]] = defaultdict(list)
_WEATHER_RULES: dict[Slot, list[tuple[str, GarmentRule]]] = defaultdict(list)
_PIECE_RULES: dict[Slot, list[tuple[str, PieceRule]]] = defaultdict(list)
_ONLY_WHEN: dict[str, Callable[[Situation], object]] = {}
_PAIR_RULES: dict[tuple[Slot, Slot], list[_Paired]] = defaultdict(list)
_DAILY_RULES: dict[tuple[Slot, Slot], list[_Paired]] = defaultdict(list)
_LEARNED_RULES: dict[tuple[Slot, Slot], list[_Paired]] = defaultdict(list)
_SET_RULES: dict[tuple[Slot, Slot], list[_Paired]] = defaultdict(list)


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
    """For a rule about the cut alone. It is given the garment without its colour.

    Outside the weather and accessory chapters it is given `Situation.in_outline`, so that its findings last
    from one plan to the next.
    """
    weighs_weather = rule_id.startswith(("weather", "accessory"))
    return _registering(_WEATHER_RULES if weighs_weather else _GARMENT_RULES, rule_id, title, slots)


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


def _register_pair(
    table: dict[tuple[Slot, Slot], list[_Paired]],
    first: Iterable[Slot],
    second: Iterable[Slot],
    rule: _Paired,
) -> None:
    pairs = list(product(first, second))
    for one, other in pairs:
        table[one, other].append(rule)
        if (other, one) not in pairs:
            table[other, one].append(rule._replace(swapped=True))


def pair_rule(
    rule_id: str, title: str, first: Iterable[Slot], second: Iterable[Slot], *, sees_empty: bool = False
) -> Callable[[PairRule], PairRule]:
    """For two garments on any day. With `sees_empty`, either may be an empty slot, which has no kind."""

    def register(function: PairRule) -> PairRule:
        note(rule_id, title, inspect.getdoc(function) or title)
        _register_pair(_PAIR_RULES, first, second, _Paired(rule_id, function, sees_empty))
        return function

    return register


def daily_pair_rule(
    rule_id: str,
    title: str,
    first: Iterable[Slot],
    second: Iterable[Slot],
    *,
    sees_empty: bool = False,
    only_for_sets: bool = False,
    only_if_learned: bool = False,
) -> Callable[[DailyPairRule], DailyPairRule]:
    """For a pair rule that needs the situation, and so cannot be remembered from one plan to the next."""

    def register(function: DailyPairRule) -> DailyPairRule:
        note(rule_id, title, inspect.getdoc(function) or title)
        table = _SET_RULES if only_for_sets else _LEARNED_RULES if only_if_learned else _DAILY_RULES
        _register_pair(table, first, second, _Paired(rule_id, function, sees_empty))
        return function

    return register


def piece_rules(situation: Situation) -> dict[Slot, list[tuple[str, PieceRule]]]:
    idle = {rule_id for rule_id, in_play in _ONLY_WHEN.items() if not in_play(situation)}
    return {slot: [rule for rule in _PIECE_RULES[slot] if rule[0] not in idle] for slot in Slot}


@lru_cache(maxsize=32)
def _standing(outline: Outline) -> tuple[Situation, dict[Garment, list[Finding]]]:
    return outline.situation(), {}


def garment_rules(situation: Situation) -> Callable[[Garment], list[Finding]]:
    plain, known = _standing(situation.in_outline)
    if len(known) > _CUTS_REMEMBERED:
        known.clear()

    def apply(cut: Garment) -> list[Finding]:
        if (standing := known.get(cut)) is None:
            standing = known[cut] = apply_rules(_GARMENT_RULES[cut.slot], cut, cut, plain)
        return standing + apply_rules(_WEATHER_RULES[cut.slot], cut, cut, situation)

    return apply


def apply_rules(
    rules: list[tuple[str, Callable[[T, Situation], Verdict | None]]],
    subject: T,
    garment: Garment,
    situation: Situation,
) -> list[Finding]:
    # A one-piece does the work of a top and a bottom, so it is weighed against both.
    weight, garments = 2 if garment.covers_both else 1, (garment,)
    return [
        Finding(rule_id, verdict.points * weight, verdict.claim, garments, verdict.effect, verdict.facts)
        for rule_id, rule in rules
        if (verdict := rule(subject, situation))
    ]


def _apply_to_pair(
    rules: list[_Paired], one: Garment, other: Garment, *situation: Situation
) -> list[Finding]:
    findings, filled = [], one.kind and other.kind
    for rule_id, rule, sees_empty, swapped in rules:
        pair = (other, one) if swapped else (one, other)
        if (filled or (sees_empty and (pair[0].kind or pair[1].in_set))) and (
            verdict := rule(*pair, *situation)
        ):
            findings.append(Finding(rule_id, verdict.points, verdict.claim, pair, facts=verdict.facts))
    return findings


def _daily_rules(one: Garment, other: Garment, situation: Situation) -> list[_Paired]:
    slots = one.slot, other.slot
    rules = _DAILY_RULES[slots] + _SET_RULES[slots] if one.in_set or other.in_set else _DAILY_RULES[slots]
    return rules + _LEARNED_RULES[slots] if situation.taste.pairs else rules


def judge_pair(one: Garment, other: Garment, situation: Situation | None) -> list[Finding]:
    """With no situation, only how the two go together on any day."""
    daily = _apply_to_pair(_daily_rules(one, other, situation), one, other, situation) if situation else []
    return [*_on_any_day(_entry(one), _entry(other))[1], *daily]


class _Entry:
    """A garment that is quick to look up."""

    __slots__ = ("garment",)

    def __init__(self, garment: Garment) -> None:
        self.garment = garment


_entry = lru_cache(maxsize=4096)(_Entry)


@lru_cache(maxsize=32768)
def _on_any_day(one: _Entry, other: _Entry) -> tuple[int, list[Finding]]:
    a, b = one.garment, other.garment
    findings = _apply_to_pair(_PAIR_RULES[a.slot, b.slot], a, b)
    return sum([found.points for found in findings]), findings


class PairScores:
    """The points of `judge_pair`, quickly."""

    entry = staticmethod(_entry)

    def __init__(self, situation: Situation) -> None:
        self._situation = situation

    def __call__(self, one: Garment, other: Garment) -> int:
        return self.between(_entry(one), _entry(other))

    def between(self, one: _Entry, other: _Entry) -> int:
        points = _on_any_day(one, other)[0]
        if rules := _daily_rules(one.garment, other.garment, self._situation):
            for found in _apply_to_pair(rules, one.garment, other.garment, self._situation):
                points += found.points
        return points
