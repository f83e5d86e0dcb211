"""What a rule is, and what it finds. data/phrases.toml has the words for each claim."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wearwhy.clothes.garment import Garment

Array = NDArray[Any]
Facts = Mapping[str, object]


class Topic(Enum):
    """The chapters of the rule book, in order."""

    OCCASION = "The occasion"
    PROFILE = "Your profile"
    WEATHER = "Weather"
    CLOSET = "The closet"
    FORMALITY = "Formality"
    PURPOSE = "Activities, traditions and moods"
    SETS = "Sets"
    OUTFIT = "The whole outfit"
    PAIRING = "Pieces together"
    PROPORTION = "Proportion"
    LAYERING = "Layers"
    ACCESSORY = "Accessories"
    HISTORY = "Freshness and rotation"
    TASTE = "Taste"
    LEARNED = "What was learned"
    WISHES = "What you ask for"
    GAPS = "Gaps"
    COLOR = "Colour"


class Effect(IntEnum):
    SCORES = 0
    UNSUITABLE = 1  # left out, unless that would empty a required slot
    GAP = 2  # the same, and wearing it all the same is reported as a gap
    EXCLUDED = 3  # left out, unless asked for by name
    UNAVAILABLE = 4  # left out whatever happens


class Found(NamedTuple):
    """A claim, and how much it holds of each row of a rack, or of each look."""

    claim: str
    amount: Array
    effect: Effect = Effect.SCORES
    facts: Facts | Callable[[int], Facts] | None = None


class Paired(NamedTuple):
    """A claim about each row in `one` beside each row in `other`, where the matrix `also` holds."""

    claim: str
    one: Array
    other: Array
    also: Array | None = None
    facts: Facts | Callable[[int, int], Facts] | None = None

    def amounts(self) -> Array:
        outer = np.outer(self.one, self.other)
        return outer if self.also is None else outer * self.also


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    topic: Topic
    title: str
    text: str
    find: Callable[..., Iterable[Any]] = field(default=tuple, repr=False)


def rule(rule_id: str, topic: Topic, title: str) -> Callable[[Callable[..., Iterable[Any]]], Rule]:
    """The function's docstring is the rule's text in the rule book."""
    return lambda find: Rule(rule_id, topic, title, " ".join((inspect.getdoc(find) or title).split()), find)


def step_rule(rule_id: str, topic: Topic, title: str, text: str) -> Rule:
    """A rule that a step cites, and that scores nothing."""
    return Rule(rule_id, topic, title, " ".join(text.split()))


@dataclass(slots=True)
class Finding:
    rule: Rule
    points: int
    claim: str
    garments: tuple[Garment, ...] = ()  # in the rule's own order
    effect: Effect = Effect.SCORES
    facts: Facts | None = None

    @property
    def topic(self) -> Topic:
        return self.rule.topic
