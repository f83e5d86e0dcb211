"""Other looks for the same occasion: different, warmer or cooler, dressier or easier."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from wearwhy.agent import Planned, make_plan
from wearwhy.core.garment import BASE, MAIN, Slot
from wearwhy.core.settings import DRESS_CODES
from wearwhy.planning.swaps import holding, ids_in
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.steps.plan import Plan

MAX_LOOKS = 3
_HARDEST_LEAN = 6


class Look(NamedTuple):
    brief: Brief
    planned: Planned


def _main_ids(plan: Plan, slots: tuple[Slot, ...] = BASE) -> frozenset[str]:
    return frozenset(piece["id"] for piece in plan["outfit"] if piece["slot"] in slots)


def other_looks(brief: Brief, plan: Plan, sources: Sources) -> Iterator[Look]:
    """Each differs from the plan and from the others in its main pieces, and has no more gaps."""
    offered = {_main_ids(plan)}
    # Once every piece has had its turn, they all get another.
    for seen in (brief.wishes.seen, frozenset[str]()):
        latest = plan
        for _ in range(MAX_LOOKS):
            seen |= _main_ids(latest, (*BASE, Slot.SHOES))
            other = replace(brief, wishes=replace(holding(brief.wishes, ()), seen=seen))
            planned = make_plan(other, sources)
            latest = planned.plan
            if (
                _main_ids(latest) not in offered
                and len(latest["gaps"]) <= len(plan["gaps"])
                and not latest["error"]
            ):
                offered.add(_main_ids(latest))
                yield Look(other, planned)


def leaning(brief: Brief, sources: Sources, warmer: int, dressier: int) -> Look | None:
    """Leans harder until the outfit really moves that way; None if the closet cannot."""
    start = make_plan(brief, sources)
    code = start.checked().situation.code
    shifted = (code.dressier if dressier > 0 else code.easier) if dressier else None
    for force in range(1, _HARDEST_LEAN + 1):
        wishes = holding(brief.wishes, ids_in(start.plan))
        wishes = replace(
            wishes, warmer=wishes.warmer + warmer * force, dressier=wishes.dressier + dressier * force
        )
        tried = replace(brief, wishes=wishes, code=DRESS_CODES[shifted].id if shifted else brief.code)
        planned = make_plan(tried, sources)
        (warmth, polish), (old_warmth, old_polish) = _measure(planned), _measure(start)
        moved = (not warmer or (warmth - old_warmth) * warmer > 0) and (
            not dressier or (polish - old_polish) * dressier > 0
        )
        if moved and len(planned.plan["gaps"]) <= len(start.plan["gaps"]):
            return Look(tried, planned)
    return None


def _measure(planned: Planned) -> tuple[int, float]:
    garments = [piece.garment for piece in planned.checked().outfit.pieces if piece.slot in MAIN]
    weighed = [garment for garment in garments for _ in range(1 + garment.covers_both)]
    return sum(g.warmth for g in weighed), sum(g.usual for g in weighed) / max(1, len(weighed))
