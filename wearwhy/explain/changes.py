"""How one look differs from another, in words."""

from typing import NamedTuple

from wearwhy.clothes.garment import Piece, Slot
from wearwhy.explain.phrases import CLAIMS
from wearwhy.explain.public_plan import Plan, PlanPiece
from wearwhy.stylist.outfit import Outfit
from wearwhy.stylist.terms import wishes
from wearwhy.wording import capital, listed


class Moved(NamedTuple):
    id: str
    name: str
    why: str


class Changes(NamedTuple):
    went: list[Moved]
    came: list[Moved]

    def __bool__(self) -> bool:
        return bool(self.went or self.came)


def changes_between(before: Plan, after: Plan) -> Changes:
    old, new = ({piece["id"] for piece in plan["outfit"]} for plan in (before, after))
    came, flagged = (
        [piece for piece in after["outfit"] if piece["id"] not in old],
        after["rejected_context"]["reasons"],
    )

    def why_it_went(gone: PlanPiece) -> str:
        if gone["id"] in flagged:
            return f"you flagged it as: {flagged[gone['id']]}"
        rival = next(
            (piece["name"] for piece in came if piece["slot"] == gone["slot"] != Slot.ACCESSORY), None
        )
        return f"made way for {rival}" if rival else "no longer part of the best outfit"

    went = [Moved(p["id"], p["name"], why_it_went(p)) for p in before["outfit"] if p["id"] not in new]
    return Changes(went, [Moved(piece["id"], piece["name"], piece["reason"]) for piece in came])


def what_sets_it_apart(outfit: Outfit) -> str:
    """Of another look. Nothing, where the closet had nothing long unworn or bolder that would suit."""
    own = [
        (o.name, f.claim)
        for o in outfit.worn
        for f in o.findings
        if f.rule is wishes.another and f.points > 0
    ]
    if not own:
        return ""
    return f"{capital(CLAIMS[own[0][1]])}: {listed(name for name, _ in own)}."


def change_note(before: list[Piece], after: list[Piece]) -> str:
    """What to do between two looks of one day."""
    old, new = ([piece for piece in pieces if piece.slot is not Slot.ACCESSORY] for pieces in (before, after))
    had = {piece.id for piece in before}
    staying, coming = ([piece for piece in new if (piece.id in had) is stays] for stays in (True, False))
    if not staying:
        return "A full change."
    if len(staying) == len(old) == len(new):
        return "No change needed." if had >= {piece.id for piece in after} else "Only the accessories change."
    old_slots, new_slots = ({piece.slot for piece in pieces} for pieces in (old, new))
    moves = {
        "keep": staying,
        "swap": [piece for piece in coming if piece.slot in old_slots],
        "put on": [piece for piece in coming if piece.slot not in old_slots],
        "leave": [piece for piece in old if piece.slot not in new_slots],
    }
    return (
        capital(
            "; ".join(f"{verb} the {listed(map(_noun, pieces))}" for verb, pieces in moves.items() if pieces)
        )
        + "."
    )


def _noun(piece: Piece) -> str:
    return piece.slot.value if piece.slot in (Slot.TOP, Slot.SHOES) else piece.garment.kind
