"""Follow-ups that change the look in hand: its circumstances, and its pieces."""

from dataclasses import replace

from wearwhy.chat import feedback, replies
from wearwhy.chat.desk import Desk
from wearwhy.chat.replies import Reply
from wearwhy.core.garment import Piece, Slot
from wearwhy.core.situation import Rejection
from wearwhy.language.complaints import read_rejection
from wearwhy.language.mentions import Mention, matching
from wearwhy.language.remarks import Remark
from wearwhy.language.requests import Request, amended
from wearwhy.language.text import words_of
from wearwhy.language.times import When
from wearwhy.planning.options import leaning
from wearwhy.steps.wardrobe import best_match
from wearwhy.words import listed


def by_whole_name(desk: Desk, text: str) -> Reply | None:
    """“Wear the NAME” and “not the NAME” hold for any name, whatever words are in it."""
    words = words_of(text)
    if words[:2] not in (["wear", "the"], ["not", "the"]) or desk.showing.look is None:
        return None
    named = [piece.id for piece in desk.sources.closet().pieces if words_of(piece.name) == words[2:]]
    if not named:
        return None
    piece_id = max(named, key=lambda id: id in desk.look.pieces)
    if words[0] == "wear":
        desk.adjust(desk.brief.wishes.keeping([piece_id]))
    else:
        feedback.reject(desk, {piece_id: Rejection()})
    return Reply(replies.what_changed(desk))


def amend(desk: Desk, request: Request) -> None:
    """Another day, time, place or weather. An occasion from the schedule belongs to its own day."""
    brief, moved = desk.brief, request.when != When()
    wishes = brief.wishes.holding(() if moved else desk.look.pieces)
    occasion = None if moved else brief.occasion
    desk.adopt(replace(brief, request=amended(brief.request, request), wishes=wishes, occasion=occasion))


def tweak(desk: Desk, remark: Remark, request: Request) -> list[str]:
    """Gives a sentence for each part that could not be done."""
    dressed = desk.planned.checked()
    situation, outfit = dressed.situation, dressed.outfit.pieces
    missed, wanted, rejections = [], [], {}
    for mention in (*remark.keep, *request.wear):
        worn = in_outfit(mention, outfit) if mention in remark.keep else None
        if piece := worn or best_match(mention, situation):
            wanted.append(piece.id)
        else:
            missed.append(f"Nothing in the closet matches “{mention.pattern.label}”.")
    for mention, reason in remark.swap:
        owned = matching(mention, situation.closet) if reason else []
        if piece := in_outfit(mention, outfit) or (owned[0] if len(owned) == 1 else None):
            rejections[piece.id] = read_rejection(reason)
        elif owned:
            missed.append(
                f"Which {mention.pattern.label}: {listed((piece.name for piece in owned[:6]), 'or')}?"
            )
        else:
            missed.append(f"The outfit has no {mention.pattern.label} to change.")
    if wanted or rejections or request.avoid:
        wishes = desk.brief.wishes.keeping([piece_id for piece_id in wanted if piece_id not in rejections])
        ruled_out = {p.id for p in outfit if any(avoid.matches(p.garment) for avoid in request.avoid)}
        kept = tuple(piece_id for piece_id in wishes.kept if piece_id in wanted or piece_id not in ruled_out)
        feedback.reject(desk, rejections, replace(wishes, kept=kept, avoid=(*wishes.avoid, *request.avoid)))
    if remark.warmer or remark.dressier:
        if leant := leaning(desk.planned, desk.sources, remark.warmer, remark.dressier):
            desk.adopt(leant)
        else:
            ways = {(1, 0): "warmer", (-1, 0): "cooler", (0, 1): "dressier", (0, -1): "more casual"}
            way = ways.get((remark.warmer, remark.dressier), "like that")
            missed.append(f"Nothing {way} in the closet would still suit.")
    return missed


def in_outfit(mention: Mention, worn: list[Piece]) -> Piece | None:
    """“Change the top” of a dress means the dress."""
    whole = [piece for piece in worn if piece.slot in (Slot.ONE_PIECE, Slot.SUIT)]
    halves = mention.pattern.features & {Slot.TOP, Slot.BOTTOM}
    return next(iter(matching(mention, worn) or (whole if halves else [])), None)
