"""A whole day: a look for each run of like occasions, with as few changes as will do."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from wearwhy.agent import make_plan
from wearwhy.core.schedule import shared_looks
from wearwhy.core.situation import Occasion
from wearwhy.planning.swaps import holding, ids_in
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.steps.plan import Plan, PlanPiece
from wearwhy.words import capital, listed

Worn = Mapping[str, Sequence[date]]  # for each piece, the other days on which it is planned
_NEAR_DAYS = 2


class DayLook(NamedTuple):
    occasion: Occasion | None  # None on a day with nothing planned
    plan: Plan
    change: str  # from the look before


def looks_on(day: date, sources: Sources) -> list[Occasion]:
    return shared_looks([occasion for occasion in sources.occasions(day) if occasion.end > sources.now])


def plan_day(
    day: date, brief: Brief, sources: Sources, pinned: Sequence[Sequence[str]] = ()
) -> list[DayLook]:
    """`pinned` holds each look to the pieces that it had before."""
    looks: list[DayLook] = []
    for index, occasion in enumerate(looks_on(day, sources) or [None]):
        if index < len(pinned):
            wishes = holding(brief.wishes, pinned[index], firmly_as="already planned for the day")
        else:
            wishes = holding(brief.wishes, _still_on(looks))
        plan = make_plan(
            replace(
                brief, occasion=occasion, amendments=() if occasion else (day.isoformat(),), wishes=wishes
            ),
            sources,
        ).plan
        looks.append(DayLook(occasion, plan, change_note(looks[-1].plan, plan) if looks else ""))
    return looks


def _still_on(looks: list[DayLook]) -> list[str]:
    """The last look that was not gym kit, which is not worn on afterwards, and the latest coat."""
    dressed = [look.plan for look in looks if not look.occasion or look.occasion.code.kind != "gym"]
    coats = [
        piece["id"] for look in looks[-1:] for piece in look.plan["outfit"] if piece["slot"] == "outerwear"
    ]
    return [*(ids_in(dressed[-1]) if dressed else ()), *coats]


def change_note(before: Plan, after: Plan) -> str:
    def noun(piece: PlanPiece) -> str:
        return {"top": "top", "shoes": "shoes"}.get(piece["slot"], piece["kind"])

    old, new = (
        [piece for piece in plan["outfit"] if piece["slot"] != "accessory"] for plan in (before, after)
    )
    staying = [piece for piece in new if piece["id"] in ids_in(before)]
    if not staying:
        return "A full change."
    old_slots, new_slots = ({piece["slot"] for piece in pieces} for pieces in (old, new))
    coming = [piece for piece in new if piece not in staying]
    moves = {
        "keep": staying,
        "swap": [piece for piece in coming if piece["slot"] in old_slots],
        "put on": [piece for piece in coming if piece["slot"] not in old_slots],
        "leave": [piece for piece in old if piece["slot"] not in new_slots],
    }
    if len(staying) == len(old) == len(new):
        return (
            "Only the accessories change."
            if set(ids_in(after)) - set(ids_in(before))
            else "No change needed."
        )
    return (
        capital(
            "; ".join(f"{verb} the {listed(map(noun, pieces))}" for verb, pieces in moves.items() if pieces)
        )
        + "."
    )


def as_if_worn(sources: Sources, worn: Worn, day: date) -> Sources:
    """Earlier days count as worn, and so do the next two where they are settled."""
    if not worn:
        return sources
    closet = sources.closet()
    pieces = []
    for piece in closet.pieces:
        days = [
            other for other in worn.get(piece.id, ()) if other != day and (other - day).days <= _NEAR_DAYS
        ]
        latest = max([*days, piece.last_worn or date.min])
        pieces.append(
            replace(piece, worn_count=piece.worn_count + len(days), last_worn=latest) if days else piece
        )
    return replace(sources, closet=lambda: closet._replace(pieces=tuple(pieces)))
