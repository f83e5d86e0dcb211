"""Rejecting pieces, and saying what changed."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from typing_extensions import TypedDict

from wearwhy.agent import Planned, make_plan
from wearwhy.core.garment import Slot
from wearwhy.core.rules.wishes import UNSTATED_REASON
from wearwhy.core.situation import Wishes
from wearwhy.language.complaints import read_complaint
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.steps.plan import Plan


class Change(TypedDict):
    name: str
    why: str


class Changes(TypedDict):
    went: list[Change]
    came: list[Change]


def ids_in(plan: Plan) -> list[str]:
    return [piece["id"] for piece in plan["outfit"]]


def rejecting(wishes: Wishes, reasons: Mapping[str, str]) -> Wishes:
    worded = {piece_id: " ".join(reason.split()) or UNSTATED_REASON for piece_id, reason in reasons.items()}
    meant = {
        piece_id: complaint for piece_id, reason in worded.items() if (complaint := read_complaint(reason))
    }
    return replace(
        wishes,
        rejected={**wishes.rejected, **worded},
        complaints={**wishes.complaints, **meant},
        kept=tuple(piece_id for piece_id in wishes.kept if piece_id not in reasons),
    )


def holding(wishes: Wishes, ids: Iterable[str], firmly_as: str = "") -> Wishes:
    """With `firmly_as`, that is the reason given, and only real unsuitability moves them."""
    return replace(
        wishes, held=frozenset(ids), firmly=bool(firmly_as), held_because=firmly_as or Wishes.held_because
    )


def plan_without(brief: Brief, reasons: Mapping[str, str], sources: Sources) -> Planned:
    """With no earlier plan to hand, it is made again, so that a swap leaves the rest of it alone."""
    wishes, pending = brief.wishes, dict(reasons)
    while pending:
        worn = ids_in(make_plan(replace(brief, wishes=wishes), sources).plan)
        swapped = {piece_id: pending.pop(piece_id) for piece_id in worn if piece_id in pending}
        if not swapped:
            break
        wishes = holding(rejecting(wishes, swapped), worn)
    return make_plan(replace(brief, wishes=holding(rejecting(brief.wishes, reasons), wishes.held)), sources)


def changes_between(before: Plan, after: Plan) -> Changes:
    old, new, flagged = ids_in(before), ids_in(after), after["rejected_context"]["reasons"]
    came = [piece for piece in after["outfit"] if piece["id"] not in old]

    def why_it_went(piece_id: str, slot: str) -> str:
        if piece_id in flagged:
            return f"you flagged it as: {flagged[piece_id]}"
        rival = next((piece["name"] for piece in came if piece["slot"] == slot != Slot.ACCESSORY), None)
        return f"made way for {rival}" if rival else "no longer part of the best outfit"

    went = [
        Change(name=p["name"], why=why_it_went(p["id"], p["slot"]))
        for p in before["outfit"]
        if p["id"] not in new
    ]
    return Changes(went=went, came=[Change(name=piece["name"], why=piece["reason"]) for piece in came])
