"""Looks that a person puts together themselves."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from wearwhy.agent import make_plan
from wearwhy.brief import Brief, Sources, read_brief
from wearwhy.clothes.garment import Piece, Status
from wearwhy.errors import InputError
from wearwhy.explain.telling import tell
from wearwhy.planning.other_looks import other_looks
from wearwhy.reading.conditions import read_weather
from wearwhy.results import Planned
from wearwhy.stylist.findings import Effect
from wearwhy.stylist.thresholds import DRESS_CODES, KINDS
from wearwhy.wording import listed

WAYS = 3
_OTHER_SKIES = ("20C", "10C", "28C", "0C")


def finished(ids: Sequence[str], request: str, sources: Sources) -> Planned:
    """Those pieces stay, and the rest is planned."""
    brief = read_brief(request or "casual", "", sources)
    planned = make_plan(brief.wishing(brief.wishes.keeping(ids)), sources)
    closet = planned.checked().situation.by_id
    if dropped := [closet[id].name for id in ids if id not in planned.look.pieces]:
        why = " ".join(tell(planned).notices)
        raise InputError(f"Nothing was changed, as the look cannot be finished with {listed(dropped)}. {why}")
    return planned


def ways_to_wear(piece: Piece, sources: Sources) -> list[Planned]:
    """For different occasions where it suits several, in today's weather if it suits that."""
    if piece.status is not Status.READY or not piece.recognised:
        raise InputError(f"{piece.name} is not ready to wear, so it cannot be planned with.")
    blank = read_brief("", "", sources)
    for sky in ("", *_OTHER_SKIES):
        assumed = read_weather(sky, sources.unit) if sky else blank.assumed
        plans = [
            make_plan(
                Brief(
                    replace(blank.request, text=kind, code=DRESS_CODES[kind]),
                    assumed,
                    wishes=blank.wishes.keeping([piece.id]),
                ),
                sources,
            )
            for kind in KINDS
        ]
        suited = [
            planned
            for planned in plans
            if planned.checked().shortlist.judged[piece.id].effect is Effect.SCORES
        ]
        if suited:
            break
    ranked = sorted(
        suited or plans[:1],
        key=lambda p: (len(p.checked().gaps), -p.checked().shortlist.judged[piece.id].points),
    )
    ways = {frozenset(planned.look.pieces): planned for planned in reversed(ranked)}
    distinct = [planned for planned in ranked if ways[frozenset(planned.look.pieces)] is planned][:WAYS]
    more = (look for look in other_looks(ranked[0], sources) if frozenset(look.look.pieces) not in ways)
    return [*distinct, *islice(more, WAYS - len(distinct))]
