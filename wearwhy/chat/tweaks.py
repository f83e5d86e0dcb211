"""Follow-ups that change the plan in hand: its circumstances, and its pieces."""

from dataclasses import replace

from wearwhy.chat import replies
from wearwhy.chat.desk import Desk, keeping
from wearwhy.core.garment import Piece, Slot
from wearwhy.core.rules.wishes import is_avoided
from wearwhy.language.conditions import Stated
from wearwhy.language.mentions import Mention, matching
from wearwhy.language.remarks import (
    Remark,
)
from wearwhy.language.requests import Request
from wearwhy.language.times import When
from wearwhy.planning.swaps import holding, ids_in
from wearwhy.steps.dressing import best_match
from wearwhy.words import listed


def amend(desk: Desk, text: str, request: Request) -> None:
    """Another day, time, place or weather. An occasion from the schedule belongs to its own day."""
    brief = desk.brief
    moved = request.when != When()
    wishes = holding(brief.wishes, () if moved else ids_in(desk.plan))
    weather = "" if request.weather != Stated() or request.place else brief.weather
    amendments = (*brief.amendments[-7:], text)
    desk.adopt(
        replace(
            brief,
            amendments=amendments,
            wishes=wishes,
            weather=weather,
            occasion=None if moved else brief.occasion,
        )
    )


def tweak(desk: Desk, remark: Remark, request: Request) -> str:
    """Returns a note if some part could not be done."""
    situation, _, outfit = desk.workings()
    notes, wanted, reasons = [], [], {}
    for mention in (*remark.keep, *request.wear):
        worn = in_outfit(mention, outfit.pieces) if mention in remark.keep else None
        if piece := worn or best_match(mention, situation):
            wanted.append(piece.id)
        else:
            notes.append(f"Nothing in the closet matches “{mention.pattern.label}”.")
    for mention, reason in remark.swap:
        owned = matching(mention, situation.closet) if reason else []
        if piece := in_outfit(mention, outfit.pieces):
            reasons[piece.id] = reason
        elif len(owned) == 1:
            reasons[owned[0].id] = reason
            notes.append(f"{owned[0].name} will be left out.")
        elif owned:
            notes.append(
                f"Which {mention.pattern.label}: {listed((piece.name for piece in owned[:6]), 'or')}?"
            )
        else:
            notes.append(f"The outfit has no {mention.pattern.label} to change.")
    before = desk.plan
    if wanted or reasons or request.avoid:
        wishes = keeping(desk.brief.wishes, [piece_id for piece_id in wanted if piece_id not in reasons])
        ruled_out = {
            p.id for p in outfit.pieces if any(is_avoided(p.garment, avoid) for avoid in request.avoid)
        }
        kept = tuple(piece_id for piece_id in wishes.kept if piece_id in wanted or piece_id not in ruled_out)
        desk.reject(reasons, replace(wishes, kept=kept, avoid=(*wishes.avoid, *request.avoid)))
    if (remark.warmer or remark.dressier) and not desk.lean(remark.warmer, remark.dressier):
        way = {(1, 0): "warmer", (-1, 0): "cooler", (0, 1): "dressier", (0, -1): "more casual"}
        notes.append(
            f"Nothing {way.get((remark.warmer, remark.dressier), 'like that')} in the closet would still "
            "suit."
        )
    changed = ids_in(before) != ids_in(desk.plan)
    return " ".join([*notes, replies.what_changed(desk)] if notes and changed else notes)


def in_outfit(mention: Mention, worn: list[Piece]) -> Piece | None:
    """“Change the top” of a dress means the dress."""
    whole = [piece for piece in worn if piece.slot in (Slot.ONE_PIECE, Slot.SUIT)]
    halves = mention.pattern.features & {Slot.TOP, Slot.BOTTOM}
    return next(iter(matching(mention, worn) or (whole if halves else [])), None)
