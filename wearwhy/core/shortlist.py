"""Step 4: judge every piece, and keep those that could be worn."""

from dataclasses import dataclass

from wearwhy.core.garment import BASE, Garment, Piece, Slot, Trait
from wearwhy.core.rules import notes
from wearwhy.core.rules.book import Effect, Finding, Judge
from wearwhy.core.settings import POINTS
from wearwhy.core.situation import Situation

_SCORES = Effect.SCORES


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
        missing = Finding(notes.MISSING.id, -POINTS.missing, "missing", (Garment(slot),))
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
    complete: bool  # a settled look is all there, so nothing optional is added to it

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

    settled = _still_right(situation, judged)
    kept = _wearable_together(
        [*(judged[id] for id in reversed(situation.wishes.kept) if id in judged), *settled]
    )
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
    look = situation.wishes.settled
    return Shortlist(judged, pools, kept, relaxed, look is not None and len(settled) == len(look.pieces))


def _still_right(situation: Situation, judged: dict[str, Option]) -> list[Option]:
    if (settled := situation.wishes.settled) is None:
        return []
    out = {Effect.UNAVAILABLE}
    if not settled.worn:
        out |= {Effect.GAP, Effect.EXCLUDED} if situation.weather.hot else {Effect.GAP}
    return [judged[id] for id in settled.pieces if id in judged and judged[id].effect not in out]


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
    for option in dict.fromkeys(asked):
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
