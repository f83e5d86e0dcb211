"""Step 4: the closet, what was asked of it, and the pieces that could be worn."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from wearwhy.core.diary import Entry, decided_for
from wearwhy.core.garment import CLOTHES, Piece
from wearwhy.core.judge import best_beside
from wearwhy.core.rules.book import Effect
from wearwhy.core.shortlist import Shortlist, shortlist
from wearwhy.core.situation import Situation, Wishes
from wearwhy.language.mentions import Mention, matching
from wearwhy.language.requests import Request
from wearwhy.steps.inputs import Sources
from wearwhy.words import listed


class Filtered(NamedTuple):
    situation: Situation
    shortlist: Shortlist
    origin: str
    unmatched: list[str]  # asked for, and not in the closet
    recalled: Entry | None  # the look that the diary already had for the occasion


def filter_wardrobe(request: Request, situation: Situation, sources: Sources) -> Filtered:
    closet, wishes = sources.closet(), situation.wishes
    wishes = replace(wishes, avoid=wishes.avoid + request.avoid, hints=wishes.hints | request.hints)
    situation = replace(situation, closet=closet.pieces, wishes=wishes, taste=sources.taste())
    if unknown := [piece_id for piece_id in wishes.rejected if piece_id not in situation.by_id]:
        sources.warnings.append(
            f"No piece has the id {listed(unknown, 'or')}, so there is nothing to reject."
        )
    found = _asked_for(request.wear, situation)
    meant = (*found.values(), *(_otherwise_left_out(mention, situation) for mention in request.liked))
    whole = _other_parts(request.wear, found, situation)
    kept = tuple(dict.fromkeys((*wishes.kept, *(piece.id for piece in (*meant, *whole) if piece))))
    wishes = replace(wishes, kept=kept, liked=(*wishes.liked, *(one.pattern for one in request.liked)))
    recalled = decided_for(situation.occasion, sources.diary(situation.day)) if _is_open(wishes) else None
    situation = replace(situation, wishes=replace(wishes, settled=recalled.settled) if recalled else wishes)
    unmatched = [label for label, piece in found.items() if piece is None]
    return Filtered(situation, shortlist(situation), closet.origin, unmatched, recalled)


def _is_open(wishes: Wishes) -> bool:
    """Any wish but a rejection asks for something other than the look in the diary."""
    return wishes == Wishes(wishes.rejected, wishes.spent, hints=wishes.hints)


def _asked_for(mentions: tuple[Mention, ...], situation: Situation) -> dict[str, Piece | None]:
    """Of several pieces that "my boots" could mean, the one that suits best, beside the others asked for."""
    choices = {mention.pattern.label: matching(mention, situation.closet) for mention in mentions}
    found: dict[str, Piece | None] = dict.fromkeys(choices)
    for label in sorted(choices, key=lambda label: len(choices[label])):
        best = best_beside(choices[label], [piece for piece in found.values() if piece], situation)
        found[label] = best.piece if best else None
    return found


def _other_parts(
    mentions: tuple[Mention, ...], found: dict[str, Piece | None], situation: Situation
) -> Iterator[Piece]:
    """ "My ivory suit" asks for the trousers too, where "my suit jacket" does not."""
    for mention in mentions:
        if (piece := found[mention.pattern.label]) and (tie := piece.garment.tie):
            parts = (situation.by_id[id] for id, place in tie.others if place in CLOTHES)
            whole = mention.noun == tie.noun or f"set:{tie.noun}" in mention.pattern.features
            yield from (part for part in parts if whole and part.id not in situation.ruled_out)


def _otherwise_left_out(mention: Mention, situation: Situation) -> Piece | None:
    """ "Scrubs today" and "shirt and tie" ask for what the day alone would not bring out."""
    best = best_beside([p for p in situation.closet if mention.pattern.matches(p.garment)], [], situation)
    if best is None or not Effect.SCORES < best.effect < Effect.UNAVAILABLE:
        return None
    return None if best.objection.chapter in ("weather", "wishes") or mention.broad else best.piece
