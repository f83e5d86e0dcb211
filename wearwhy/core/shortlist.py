"""Step 4: judge every piece, and keep those that could be worn."""

from collections import Counter
from dataclasses import dataclass

from wearwhy.core.garment import BASE, Garment, Piece, Slot, Trait
from wearwhy.core.rules import notes
from wearwhy.core.rules.book import Effect, Finding, Judge, Line
from wearwhy.core.settings import POINTS
from wearwhy.core.situation import Situation
from wearwhy.words import counted, listed

_NAMES_SHOWN = 5
_SCORES = Effect.SCORES
_GROUPS = {
    "formality": "wrong for the occasion",
    "weather": "wrong for the weather",
    "accessory": "not called for",
}


class Option:
    """A judged piece, or (with no piece) a slot left empty."""

    __slots__ = ("effect", "findings", "garment", "id", "name", "piece", "points")

    def __init__(self, piece: Piece | None, garment: Garment, findings: list[Finding]) -> None:
        self.piece, self.garment, self.findings = piece, garment, findings
        self.id, self.name = (piece.id, piece.name) if piece else ("", "")
        self.points, self.effect = 0, _SCORES
        for finding in findings:
            self.points += finding.points
            if finding.effect > self.effect:
                self.effect = finding.effect

    @classmethod
    def empty(cls, slot: Slot, *, required: bool = False) -> "Option":
        missing = Finding(notes.MISSING.id, -POINTS.missing, f"no {slot.label}")
        return cls(None, Garment(slot), [missing] if required else [])

    @property
    def objection(self) -> Finding:
        """The gravest finding."""
        return max(self.findings, key=lambda finding: (finding.effect, -finding.points))


@dataclass(frozen=True)
class Shortlist:
    judged: dict[str, Option]
    pools: dict[Slot, list[Option]]  # best first
    kept: list[Option]
    relaxed: list[Slot]

    @property
    def size(self) -> int:
        return sum(len(pool) for pool in self.pools.values())


def shortlist(situation: Situation) -> Shortlist:
    judge = Judge(situation)
    options = [Option(piece, piece.garment, judge(piece)) for piece in situation.closet]
    judged = {option.id: option for option in options}
    options.sort(key=lambda option: (-option.points, option.name, option.id))
    pools: dict[Slot, list[Option]] = {slot: [] for slot in Slot}
    reserves: dict[Slot, list[Option]] = {slot: [] for slot in Slot}
    for option in options:
        if option.effect <= Effect.GAP:
            (reserves if option.effect else pools)[option.garment.slot].append(option)

    kept = _wearable_together([judged[id] for id in reversed(situation.wishes.kept) if id in judged])
    for option in kept:
        slot = option.garment.slot
        others = [o for o in pools[slot] if o is not option] if slot in (Slot.ACCESSORY, Slot.OTHER) else []
        pools[slot] = [option, *others]
    for slot in set(BASE) - {option.garment.slot for option in kept}:
        if any(excludes(option.garment, Garment(slot)) for option in kept):
            pools[slot], reserves[slot] = [], []

    relaxed = [slot for slot in _emptied(pools, situation) if reserves[slot]]
    for slot in relaxed:
        pools[slot] = reserves[slot]
    return Shortlist(judged, pools, kept, relaxed)


def excludes(one: Garment, other: Garment) -> bool:
    """Whether two garments cannot be part of one outfit."""
    if one.slot is other.slot:
        return one.slot is not Slot.OTHER and one.family == other.family
    slots = {one.slot, other.slot}
    if slots <= {Slot.BOTTOM, Slot.ONE_PIECE, Slot.SUIT} or slots == {Slot.SUIT, Slot.LAYER}:
        return True
    return slots == {Slot.TOP, Slot.ONE_PIECE} and not (
        one.has(Trait.NEEDS_TOP) or other.has(Trait.NEEDS_TOP)
    )


def _wearable_together(asked: list[Option]) -> list[Option]:
    kept: list[Option] = []
    for option in asked:
        if option.effect < Effect.UNAVAILABLE and not any(excludes(option.garment, k.garment) for k in kept):
            kept.append(option)
    return kept


def _emptied(pools: dict[Slot, list[Option]], situation: Situation) -> list[Slot]:
    needed = [Slot.SHOES]
    if situation.weather.needs_outerwear:
        needed.append(Slot.OUTERWEAR)
    has_lower = pools[Slot.BOTTOM] or pools[Slot.SUIT] or pools[Slot.ONE_PIECE]
    dressed = (pools[Slot.TOP] and has_lower) or any(o.garment.covers_both for o in pools[Slot.ONE_PIECE])
    return [slot for slot in (*(() if dressed else BASE), *needed) if not pools[slot]]


def describe_shortlist(short: Shortlist, situation: Situation) -> list[Line]:
    if not situation.closet:
        return [notes.FILTER.says("The closet is empty.")]
    in_play = {option.id for pool in short.pools.values() for option in pool}
    objections = [o.objection for id, o in short.judged.items() if id not in in_play and o.effect]
    reasons = Counter(_GROUPS.get(found.rule.partition("#")[0], found.words) for found in objections)
    if displaced := len(short.judged) - len(in_play) - len(objections):
        reasons["in the way of what you asked for"] = displaced
    aside = listed(f"{number} {reason}" for reason, number in reasons.most_common())
    summary = f"{len(in_play):,} of {counted(len(situation.closet), 'piece')} could be worn"
    lines = [notes.FILTER.says(f"{summary}; set aside {aside}." if aside else f"{summary}.")]
    if short.relaxed:
        slots = listed((slot.label for slot in short.relaxed), "or")
        lines.append(
            notes.RELAX.says(f"No {slots} passed the filter, so it is relaxed there to allow the nearest.")
        )
    if unknown := [f"'{piece.name}'" for piece in situation.closet if not piece.recognised]:
        more = [f"{len(unknown) - _NAMES_SHOWN} more"] if len(unknown) > _NAMES_SHOWN else []
        names = listed([*unknown[:_NAMES_SHOWN], *more])
        lines.append(notes.UNRECOGNISED.says(f"Not recognised, so left out until given a type: {names}."))
    return lines
