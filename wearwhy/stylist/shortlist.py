"""Step 4: judge every piece, and keep those that could be worn."""

from dataclasses import dataclass
from itertools import islice

from wearwhy.clothes.garment import BASE, Garment, Slot
from wearwhy.stylist.judge import Judge
from wearwhy.stylist.options import Option
from wearwhy.stylist.rules.book import Effect
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.stack import arranged, can_be_a_layer, excludes

_LAYERS_TRIED = 10


@dataclass(frozen=True)
class Shortlist:
    judged: dict[str, Option]
    pools: dict[Slot, list[Option]]  # best first
    kept: list[Option]
    relaxed: list[Slot]
    complete: bool  # a settled look is all there, so nothing optional is added to it

    @property
    def size(self) -> int:
        return len({option.id for pool in self.pools.values() for option in pool})

    def insists_on(self, option: Option) -> bool:
        return any(option.id == kept.id for kept in self.kept)


def shortlist(situation: Situation) -> Shortlist:
    judge = Judge(situation)
    options = [judge(piece, enough=Effect.UNSUITABLE) for piece in situation.closet]
    judged = {option.id: option for option in options}
    options.sort(key=_order)
    pools: dict[Slot, list[Option]] = {slot: [] for slot in Slot}
    reserves: dict[Slot, list[Option]] = {slot: [] for slot in Slot}
    for option in options:
        if option.effect <= Effect.GAP:
            (reserves if option.effect else pools)[option.garment.slot].append(option)
    pools[Slot.LAYER] = sorted([*pools[Slot.LAYER], *_as_layers(options, judge)], key=_order)

    settled = _still_right(situation, judged)
    asked = [*(judged[id] for id in reversed(situation.wishes.kept) if id in judged), *settled]
    kept = arranged([option for option in dict.fromkeys(asked) if option.effect < Effect.UNAVAILABLE], judge)
    ids = {option.id for option in kept}
    for slot in Slot if kept else ():
        own = [option for option in kept if option.garment.slot is slot]
        others = [option for option in pools[slot] if option.id not in ids]
        pools[slot] = [*own, *others] if not own or slot in (Slot.ACCESSORY, Slot.OTHER) else own
        if not own and slot in BASE and any(excludes(option.garment, Garment(slot)) for option in kept):
            pools[slot], reserves[slot] = [], []

    relaxed = []
    for slot in _emptied(pools, situation):
        in_full = sorted((judge(option.piece) for option in reserves[slot] if option.piece), key=_order)
        judged |= {option.id: option for option in in_full if option.id not in ids}
        pools[slot] = [option for option in in_full if option.effect <= Effect.GAP and option.id not in ids]
        relaxed += [slot] * bool(pools[slot])
    look = situation.wishes.settled
    return Shortlist(judged, pools, kept, relaxed, look is not None and len(settled) == len(look.pieces))


def _order(option: Option) -> tuple[int, str, str]:
    return -option.points, option.name, option.id


def _as_layers(options: list[Option], judge: Judge) -> list[Option]:
    """Jumpers that could go over a shirt, and fleeces that could go under a coat."""
    able = (
        o.piece for o in options if o.piece and o.effect < Effect.UNAVAILABLE and can_be_a_layer(o.garment)
    )
    layers = (judge(piece, Slot.LAYER) for piece in islice(able, _LAYERS_TRIED))
    return [layer for layer in layers if not layer.effect]


def _still_right(situation: Situation, judged: dict[str, Option]) -> list[Option]:
    if (settled := situation.wishes.settled) is None:
        return []

    def stays(option: Option) -> bool:
        if settled.worn or option.effect is Effect.UNAVAILABLE:
            return option.effect is not Effect.UNAVAILABLE
        by_weather = max(
            (found.effect for found in option.findings if found.chapter == "weather"), default=Effect.SCORES
        )
        return by_weather is not Effect.GAP and not (
            situation.felt.hot and option.garment.warmth >= 3 and option.effect
        )

    return [judged[id] for id in settled.pieces if id in judged and stays(judged[id])]


def _emptied(pools: dict[Slot, list[Option]], situation: Situation) -> list[Slot]:
    needed = [Slot.SHOES] * situation.needs_shoes + [Slot.OUTERWEAR] * situation.needs_coat
    has_lower = pools[Slot.BOTTOM] or pools[Slot.SUIT] or pools[Slot.ONE_PIECE]
    dressed = (pools[Slot.TOP] and has_lower) or any(o.garment.covers_both for o in pools[Slot.ONE_PIECE])
    return [slot for slot in (*(() if dressed else BASE), *needed) if not pools[slot]]
