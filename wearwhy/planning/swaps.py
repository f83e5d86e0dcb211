"""Planning without some pieces, while the rest of the outfit stays."""

from collections.abc import Mapping

from wearwhy.agent import make_plan
from wearwhy.brief import Brief, Sources
from wearwhy.results import Planned
from wearwhy.stylist.situation import Rejection

_MOST_ROUNDS = 6  # After that many swaps, little of the first outfit is left to keep.


def plan_without(brief: Brief, rejections: Mapping[str, Rejection], sources: Sources) -> Planned:
    """With no earlier plan to hand, it is made again, so that a swap leaves the rest of it alone."""
    wishes, pending = brief.wishes, dict(rejections)
    for _ in range(min(len(pending), _MOST_ROUNDS)):
        planned = make_plan(brief.wishing(wishes), sources)
        worn = () if planned.error else planned.look.pieces
        swapped = {piece_id: pending.pop(piece_id) for piece_id in worn if piece_id in pending}
        if swapped:
            wishes = wishes.rejecting(swapped).holding(worn)
        if not (swapped and pending):
            break
    return make_plan(brief.wishing(brief.wishes.rejecting(rejections).holding(wishes.held)), sources)
