"""Packs for a trip: a look for each occasion from few pieces, and all else that it needs."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from typing_extensions import TypedDict

from wearwhy.agent import check_weather, make_plan
from wearwhy.brief import Brief, Sources
from wearwhy.clothes.garment import Piece, Slot, Status
from wearwhy.explain.public_plan import Plan, PlanGap, PlanPiece, piece_part
from wearwhy.explain.telling import tell
from wearwhy.planning.days import as_if_worn
from wearwhy.planning.essentials import circumstances, essentials
from wearwhy.planning.itinerary import itinerary
from wearwhy.reading.conditions import Stated, find_weather
from wearwhy.reading.gazetteer import located
from wearwhy.reading.mentions import matching, read_clothes
from wearwhy.reading.occasions import tidy
from wearwhy.reading.trips import Trip, read_trip
from wearwhy.results import Planned
from wearwhy.stylist.options import Option
from wearwhy.stylist.situation import NOT_TO_HAND, Hold, Occasion
from wearwhy.stylist.thresholds import DRESS_CODES
from wearwhy.stylist.weather import Weather, degrees
from wearwhy.wording import counted, listed

# Days that a piece is worn between washes. Coats, shoes and accessories have no limit.
_WEARS = {Slot.TOP: 2, Slot.ONE_PIECE: 2, Slot.BOTTOM: 4}
_BULKY = (Slot.SHOES, Slot.OUTERWEAR, Slot.LAYER)
_WASH_AFTER, _WASH_AFTER_WITH_CARRY_ON = 7, 5
_AROUND_THE_MEAN_F = 7
_ON_THE_SLOPES = Stated(23, 34)


class PackedDay(TypedDict):
    date: str
    plans: list[Plan]


class Extra(TypedDict):
    name: str
    count: int


class Packing(TypedDict):
    place: str
    days: list[PackedDay]
    checklist: list[PlanPiece]
    gaps: list[PlanGap]
    pieces_if_planned_apart: int
    extras: list[Extra]  # what the closet does not list
    notes: list[str]


class _Packer(NamedTuple):
    trip: Trip
    brief: Brief
    sources: Sources

    @property
    def cycle(self) -> int:
        """Days between washes. Nobody washes for the sake of the last two."""
        most = _WASH_AFTER_WITH_CARRY_ON if self.trip.carry_on else _WASH_AFTER
        return len(self.trip.days) if len(self.trip.days) <= most + 2 else most

    def brief_for(self, occasion: Occasion) -> Brief:
        return replace(self.brief, occasion=occasion, away=self.trip.places[occasion.start.date()])

    def plans(self, occasions: list[Occasion], asked_for: list[Piece] | None) -> list[Planned]:
        """With None, each is planned with no thought of the suitcase."""
        plans, worn = [], defaultdict[str, list[date]](list)
        slots = {piece.id: piece.slot for piece in asked_for or ()}
        for occasion in occasions:
            day, brief = occasion.start.date(), self.brief_for(occasion)
            held = [id for id in slots if asked_for is not None and self._again(slots[id], worn[id], day)]
            brief, sources = (
                brief.wishing(brief.wishes.holding(held, Hold.PACKED)),
                as_if_worn(self.sources, worn, day),
            )
            planned = make_plan(brief, sources)
            if self.trip.carry_on and asked_for is not None:
                planned = self._lighter(planned, slots, sources)
            plans.append(planned)
            for piece in planned.checked().outfit.pieces:
                slots[piece.id] = piece.slot
                worn[piece.id] += [day] * (day not in worn[piece.id])
        return plans

    def _again(self, slot: Slot, days: list[date], day: date) -> bool:
        running = slot in (Slot.TOP, Slot.ONE_PIECE) and any(abs(other - day).days == 1 for other in days)
        since_washed = [other for other in days if self._wash(other) == self._wash(day)]
        return day in days or (len(since_washed) < _WEARS.get(slot, len(days) + 1) and not running)

    def _wash(self, day: date) -> int:
        return (day - self.trip.days[0]).days // self.cycle

    def _lighter(self, planned: Planned, packed: dict[str, Slot], sources: Sources) -> Planned:
        """With no more shoes, coats or layers than are packed already, if those will do."""
        full = [slot for slot in _BULKY if slot in packed.values()]
        others = {p.id: NOT_TO_HAND for p in sources.closet().pieces if p.slot in full and p.id not in packed}
        if others.keys().isdisjoint(planned.look.pieces):
            return planned
        spared = replace(planned.brief.wishes.rejecting(others), spent=frozenset(others))
        lighter = make_plan(planned.brief.wishing(spared), sources)
        return lighter if len(lighter.checked().gaps) <= len(planned.checked().gaps) else planned

    def waking_hours(self, day: date, place: str) -> Weather:
        occasion = self._all_day(day)
        brief = replace(self.brief, occasion=occasion, away=place)
        weather = check_weather(brief, occasion, self.sources.profile(), self.sources).weather
        only_a_mean = weather.source == "seasonal" and weather.low_f == weather.high_f
        spread = _AROUND_THE_MEAN_F * only_a_mean
        return replace(weather, low_f=weather.low_f - spread, high_f=weather.high_f + spread)

    def _all_day(self, day: date) -> Occasion:
        midnight = self.sources.now.replace(day.year, day.month, day.day, 0, 0, 0, 0)
        return Occasion(
            DRESS_CODES["casual"], "On the way", midnight + timedelta(hours=7), midnight + timedelta(hours=23)
        )

    def casually(self, weather: Weather, packed: list[Piece]) -> Planned:
        stated = Stated(weather.low_f, weather.low_f, self.sources.unit, weather.rain, weather.snow)
        wishes = self.brief.wishes.holding((piece.id for piece in packed), Hold.PACKED)
        brief = replace(self.brief, assumed=stated, occasion=self._all_day(self.trip.days[0]), wishes=wishes)
        return make_plan(brief, self.sources)


def pack(text: str, brief: Brief, sources: Sources) -> Packing:
    return pack_for(read_trip(text, sources.now.date()), brief, sources)


def pack_for(trip: Trip, brief: Brief, sources: Sources) -> Packing:
    clothes, notes = read_clothes(tidy(trip.said)), list(trip.assumed)
    stated = find_weather(clothes.rest, sources.unit) if brief.assumed == Stated() else brief.assumed
    wishes = replace(brief.wishes, avoid=brief.wishes.avoid + clothes.avoid)
    # What is kept for home says nothing of a trip.
    packer = _Packer(
        trip,
        replace(brief, assumed=stated, wishes=wishes),
        replace(sources, diary=lambda day: (), saved=tuple, recent=tuple),
    )
    usual = packer.waking_hours(*next(iter(trip.places.items())))
    if usual.source == "seasonal" and not usual.freezing and any(one.id == "ski" for one in trip.activities):
        packer = packer._replace(brief=replace(packer.brief, assumed=_ON_THE_SLOPES))
        notes.append("There is no forecast, so this is for a ski resort’s usual cold.")
    closet = [
        piece for piece in sources.closet().pieces if piece.status.owned and piece.id not in wishes.rejected
    ]
    asked_for = []
    for mention in (*clothes.wear, *(one for one in clothes.liked if one.noun and not one.vague)):
        found = sorted(matching(mention, closet), key=lambda piece: piece.status is not Status.READY)[:1]
        asked_for += found
        notes += [f"Nothing in the closet matches “{mention.pattern.label}”."] * (
            not found and mention in clothes.wear
        )
    notes += [
        f"{piece.name} is not ready to wear." for piece in asked_for if piece.status is not Status.READY
    ]

    occasions = itinerary(trip, sources.now.tzinfo)
    # The dressiest look has the fewest choices, so the others are built round it.
    hardest_first = sorted(occasions, key=lambda occasion: -min(occasion.code.right))
    together = packer.plans(hardest_first, asked_for)
    plans = {occasion: tell(planned).plan for occasion, planned in zip(hardest_first, together, strict=True)}
    packed = [*asked_for, *(piece for planned in together for piece in planned.checked().outfit.pieces)]
    skies = [packer.waking_hours(day, place) for day, place in trip.places.items()]
    coldest = packer.casually(min(skies, key=lambda sky: sky.low_f), packed)
    packed += [piece for piece in coldest.checked().outfit.pieces if piece.slot is Slot.OUTERWEAR]
    gaps = [gap for plan in plans.values() for gap in plan["gaps"]]
    gaps += [gap for gap in tell(coldest).plan["gaps"] if gap["slot"] == Slot.OUTERWEAR]
    on_the_way = _on_the_way(packer, skies[0], packed)
    packed = [piece for piece in closet if piece.id in {one.id for one in packed}]  # Each once, as it is now.
    unopposed = [piece for piece in closet if not any(avoid.matches(piece.garment) for avoid in wishes.avoid)]
    needed = list(
        essentials(
            circumstances(trip, skies, packed, closet),
            min(len(trip.days), packer.cycle + 1),
            packed,
            unopposed,
        )
    )
    besides = {piece for one in needed for piece in one.pieces} | set(packed)
    apart = {id for planned in packer.plans(occasions, None) for id in planned.look.pieces}
    in_outfits = {id for planned in together for id in planned.look.pieces}
    told = {piece["id"]: piece for plan in plans.values() for piece in plan["outfit"]}
    return Packing(
        place=trip.place,
        days=[
            PackedDay(date=str(day), plans=[plans[o] for o in occasions if o.start.date() == day])
            for day in trip.days
        ],
        checklist=[
            told.get(piece.id) or piece_part(Option(piece, piece.garment, []))
            for piece in sorted(besides, key=lambda p: (list(Slot).index(p.slot), p.name, p.id))
        ],
        gaps=list({gap["search"]: gap for gap in gaps}.values()),
        pieces_if_planned_apart=len(apart | {piece.id for piece in besides} - in_outfits),
        extras=[Extra(name=one.name, count=one.lacking) for one in needed if one.lacking],
        notes=[*notes, *_on_the_weather(packer, skies), *_on_washing(packer, together), *on_the_way],
    )


def _on_the_weather(packer: _Packer, skies: list[Weather]) -> Iterator[str]:
    unit = packer.sources.unit if packer.brief.assumed.unit is None else packer.brief.assumed.unit
    for place in (
        dict.fromkeys(filter(None, packer.trip.places.values())) if skies[0].source != "given" else ()
    ):
        outlook = packer.sources.outlook(place)
        if not outlook.place and not located(place):
            yield f"“{place}” could not be found, so its weather is only a guess from your own."
    low, high = min(sky.low_f for sky in skies), max(sky.high_f for sky in skies)
    estimated = sum(sky.source == "seasonal" for sky in skies)
    basis = (
        f" {'That is' if estimated == len(skies) else 'Some days are'} an estimate, not a forecast."
        * bool(estimated)
    )
    yield f"Packed for {' to '.join(dict.fromkeys((degrees(low, unit), degrees(high, unit))))}.{basis}"


def _on_washing(packer: _Packer, plans: list[Planned]) -> Iterator[str]:
    days = packer.trip.days
    if washes := days[packer.cycle - 1 : -2 : packer.cycle]:
        when = listed(f"{day:%A} {day.day} {day:%B}" for day in washes)
        yield f"This is clothes for {counted(packer.cycle, 'day')}: plan a wash on {when}."
        return
    worn = {
        (piece, p.look.day) for p in plans for piece in p.checked().outfit.pieces if piece.slot is Slot.TOP
    }
    often = [
        piece.name
        for piece, wears in Counter(piece for piece, _ in worn).items()
        if wears > _WEARS[Slot.TOP] and piece.garment.warmth < 3
    ]
    if often:
        yield f"Worn three times or more, so plan a wash: {listed(sorted(often))}."


def _on_the_way(packer: _Packer, arrival: Weather, packed: list[Piece]) -> list[str]:
    """Whatever that look needs joins the list."""
    pieces = [
        p for p in packer.casually(arrival, packed).checked().outfit.pieces if p.slot is not Slot.ACCESSORY
    ]
    if len(packer.trip.days) == 1 or not pieces:
        return []
    packed += pieces
    colder = packer.waking_hours(packer.trip.days[0], "").cold and not arrival.needs_outerwear
    return [
        f"Wear on the way: {listed(piece.name for piece in pieces)}."
        + " It may be cold as you set off, so take a coat." * colder
    ]


def as_text(packing: Packing) -> Iterator[str]:
    yield from (f"[ ] {label}" for label, _ in things(packing))
    yield from (f"Gap: {gap['reason']} {gap['suggestion']}" for gap in packing["gaps"])
    yield from packing["notes"]


def things(packing: Packing) -> list[tuple[str, str]]:
    """Each line of the list, and a key that stays with it when the list changes."""
    extras = [
        (one["name"] + f" × {one['count']}" * (one["count"] > 1), f"+{one['name']}")
        for one in packing["extras"]
    ]
    return [*((piece["name"], piece["id"]) for piece in packing["checklist"]), *extras]
