"""Packs for a trip: a look for each occasion, from few pieces."""

from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from typing_extensions import TypedDict

from wearwhy.agent import make_plan
from wearwhy.core.garment import Slot
from wearwhy.core.settings import DRESS_CODES, DressCode
from wearwhy.core.situation import Hold, Occasion
from wearwhy.explain.plan import Plan, PlanGap, PlanPiece
from wearwhy.explain.telling import tell
from wearwhy.language.conditions import Stated, find_weather
from wearwhy.language.occasions import tidy
from wearwhy.language.trips import Trip, read_trip
from wearwhy.planning.days import as_if_worn
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.steps.results import Planned
from wearwhy.words import capital

# Days that a piece is worn before another is packed. Coats, shoes and accessories have no limit.
_WEARS = {Slot.TOP: 2, Slot.ONE_PIECE: 2, Slot.BOTTOM: 4}


class PackedDay(TypedDict):
    date: str
    plans: list[Plan]


class Packing(TypedDict):
    place: str
    days: list[PackedDay]
    checklist: list[PlanPiece]
    gaps: list[PlanGap]
    pieces_if_planned_apart: int


def pack(text: str, brief: Brief, sources: Sources) -> Packing:
    trip = read_trip(text, sources.now.date())
    stated = find_weather(tidy(text), sources.unit)
    brief = replace(brief, away=trip.place, assumed=stated if brief.assumed == Stated() else brief.assumed)
    sources = replace(sources, diary=lambda day: ())  # What is kept for home says nothing of a trip.
    occasions = _itinerary(trip, sources.now)
    # The dressiest look has the fewest choices, so the others are built round it.
    hardest_first = sorted(occasions, key=lambda occasion: -min(occasion.code.right))
    together = _plans(hardest_first, brief, sources, reuse=True)
    plans = {occasion: tell(planned).plan for occasion, planned in zip(hardest_first, together, strict=True)}
    packed = {piece["id"]: piece for plan in plans.values() for piece in plan["outfit"]}
    apart = {id for planned in _plans(occasions, brief, sources, reuse=False) for id in planned.look.pieces}
    return Packing(
        place=trip.place,
        days=[
            PackedDay(date=str(day), plans=[plans[o] for o in occasions if o.start.date() == day])
            for day in trip.days
        ],
        checklist=sorted(
            packed.values(), key=lambda piece: (list(Slot).index(Slot(piece["slot"])), piece["name"])
        ),
        gaps=list({gap["search"]: gap for plan in plans.values() for gap in plan["gaps"]}.values()),
        pieces_if_planned_apart=len(apart),
    )


def _plans(occasions: list[Occasion], brief: Brief, sources: Sources, reuse: bool) -> list[Planned]:
    plans, worn, slots = [], defaultdict[str, list[date]](list), dict[str, Slot]()
    for occasion in occasions:
        day = occasion.start.date()
        held = frozenset(
            piece_id
            for piece_id, days in worn.items()
            if reuse and _wearable_again(slots[piece_id], days, day)
        )
        wishes = brief.wishes.holding(held, Hold.PACKED)
        plans.append(
            make_plan(replace(brief, occasion=occasion, wishes=wishes), as_if_worn(sources, worn, day))
        )
        for piece in plans[-1].checked().outfit.pieces:
            slots[piece.id] = piece.slot
            worn[piece.id] += [day] * (day not in worn[piece.id])
    return plans


def _wearable_again(slot: Slot, days: list[date], day: date) -> bool:
    next_to_the_skin = slot in (Slot.TOP, Slot.ONE_PIECE)
    running = next_to_the_skin and any(abs(other - day).days == 1 for other in days)
    return day in days or (len(days) < _WEARS.get(slot, len(days) + 1) and not running)


def _itinerary(trip: Trip, now: datetime) -> list[Occasion]:
    """Work goes on weekdays first and formal events on weekends; a day left free is casual."""
    booked: dict[tuple[date, str], DressCode] = {}
    for code, times, named_day in sorted(
        trip.activities, key=lambda activity: (activity.day is None, activity.times)
    ):
        part = "morning" if code.kind == "gym" else "evening" if code.hours[0] >= 18 else "day"
        free = [day for day in trip.days if (day, part) not in booked]
        free.sort(key=lambda day: (day != named_day, (day.weekday() > 4) == (code.kind == "work")))
        booked |= {(day, part): code for day in free[:times]}
    booked = {(day, "day"): DRESS_CODES["casual"] for day in trip.days} | booked
    occasions = []
    for (day, part), code in booked.items():
        hours = (
            (7, 8)
            if part == "morning"
            else (9, 18)
            if code.id == "casual" and (day, "evening") in booked
            else code.hours
        )
        start, end = (datetime.combine(day, time(), now.tzinfo) + timedelta(hours=hour) for hour in hours)
        occasions.append(Occasion(code, capital(code.label), start, end))
    return sorted(occasions, key=lambda occasion: occasion.start)
