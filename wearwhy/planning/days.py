"""A whole day: a look for each run of like occasions, with as few changes as will do."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from wearwhy.agent import make_plan
from wearwhy.brief import Brief, Sources, everyday
from wearwhy.clothes.garment import Slot
from wearwhy.explain.changes import change_note
from wearwhy.explain.public_plan import Plan
from wearwhy.explain.telling import Told, tell
from wearwhy.reading.times import When
from wearwhy.results import Planned
from wearwhy.stylist.looks import Entry, Look, Verb, decided_for
from wearwhy.stylist.schedule import shared_looks
from wearwhy.stylist.situation import Hold, Occasion, Recent, Wishes

Worn = Mapping[str, Sequence[date]]  # for each piece, the other days on which it is planned
_NEAR_DAYS = 2


class DayLook(NamedTuple):
    planned: Planned
    told: Told
    change: str  # from the look before

    @property
    def plan(self) -> Plan:
        return self.told.plan


def looks_on(day: date, sources: Sources, *, with_past: bool = False) -> list[Occasion]:
    """What is still to come. A look in the diary has its place even if the schedule has none for it."""
    ahead = shared_looks([occasion for occasion in sources.occasions(day) if occasion.end > sources.now])
    for entry in sources.diary(day):
        own = entry.look.occasion
        if own is None or entry.verb not in (Verb.KEPT, Verb.WORN):
            continue
        over, unmatched = own.end <= sources.now, not any(own.is_same_as(other) for other in ahead)
        if own.source == "request" and not over:
            ahead = [*(occasion for occasion in ahead if not occasion.is_same_as(own)), own]
        elif unmatched and (with_past if over else own.source == "default"):
            ahead.append(own)
    return sorted(ahead, key=lambda occasion: occasion.start) or [everyday(When(day), sources.now)]


def plan_day(
    occasions: list[Occasion], brief: Brief, sources: Sources, pinned: Sequence[Look] = ()
) -> list[DayLook]:
    """The diary's looks come first, then those that are `pinned` because they have been shown."""
    looks: list[DayLook] = []
    for occasion in occasions:
        wishes = _wishes(occasion, brief.wishes, sources.diary(occasion.start.date()), pinned, looks)
        planned = make_plan(replace(brief, occasion=occasion, wishes=wishes), sources)
        pieces = planned.checked().outfit.pieces
        change = change_note(looks[-1].planned.checked().outfit.pieces, pieces) if looks else ""
        looks.append(DayLook(planned, tell(planned), change))
    return looks


def _wishes(
    occasion: Occasion,
    wishes: Wishes,
    entries: Sequence[Entry],
    pinned: Sequence[Look],
    earlier: list[DayLook],
) -> Wishes:
    if decided_for(occasion, entries):
        return wishes.for_a_new_occasion()  # With no other wish, the planner takes the diary's look.
    for look in pinned:
        if look.is_for(occasion) and look.occasion and look.occasion.code is occasion.code:
            return wishes.holding(look.pieces, Hold.PLANNED)
    loose = [id for e in entries if e.verb is Verb.WORN and e.look.occasion is None for id in e.look.pieces]
    return (
        wishes.holding(loose, Hold.PLANNED)
        if loose and not earlier
        else wishes.holding(_still_on(earlier), Hold.STILL_ON)
    )


def _still_on(looks: list[DayLook]) -> list[str]:
    """The last look that was not gym kit, which is not worn on afterwards, and the latest coat."""
    results = [look.planned.checked() for look in looks]
    dressed = [result for result in results if not result.situation.at_gym]
    coats = [
        piece for result in results[-1:] for piece in result.outfit.pieces if piece.slot is Slot.OUTERWEAR
    ]
    return [piece.id for piece in (*(dressed[-1].outfit.pieces if dressed else ()), *coats)]


def as_if_worn(sources: Sources, worn: Worn, day: date) -> Sources:
    """Earlier days count as worn, and so do the next two where they are settled."""
    if not worn:
        return sources
    closet, pieces = sources.closet(), []
    for piece in closet.pieces:
        days = [
            other for other in worn.get(piece.id, ()) if other != day and (other - day).days <= _NEAR_DAYS
        ]
        latest = max([*days, piece.last_worn or date.min])
        pieces.append(
            replace(piece, worn_count=piece.worn_count + len(days), last_worn=latest) if days else piece
        )
    others = {other for days in worn.values() for other in days} - {day}
    looks = [
        Recent(other, frozenset(id for id in worn if other in worn[id]), worn=True)
        for other in sorted(others)
    ]
    return replace(
        sources,
        closet=lambda: closet._replace(pieces=tuple(pieces)),
        recent=lambda: [*sources.recent(), *looks],
    )
