"""The seven steps, in order. Each gives facts, which explain/ puts into words."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from wearwhy.brief import Brief, Sources, everyday
from wearwhy.clothes.garment import CLOTHES, Piece
from wearwhy.errors import InputError
from wearwhy.reading.day_words import likeliest_code, said_of
from wearwhy.reading.mentions import Mention, matching
from wearwhy.reading.requests import Request
from wearwhy.reading.times import When, hours_of
from wearwhy.reading.zones import latitude_of, zone_named
from wearwhy.results import Conditions, Determined, Dressed, Filtered, Planned
from wearwhy.services.forecasts import Outlook
from wearwhy.services.open_meteo import usual
from wearwhy.stylist.degrees import Said
from wearwhy.stylist.findings import Effect, Topic
from wearwhy.stylist.gaps import find_gaps
from wearwhy.stylist.looks import decided_for
from wearwhy.stylist.outfit import build_outfit
from wearwhy.stylist.palette import UNIVERSAL, Rating
from wearwhy.stylist.schedule import under_way_or_next
from wearwhy.stylist.shortlist import best_beside, shortlist
from wearwhy.stylist.situation import Occasion, Profile, Situation, Wishes
from wearwhy.stylist.weather import seasonal_estimate
from wearwhy.wording import capital, listed

_LOOK_AHEAD_DAYS = 14


def make_plan(brief: Brief, sources: Sources) -> Planned:
    """Bad input ends the plan with an error; it does not raise."""
    planned = Planned(brief)
    step = planned.step
    try:
        planned.determined = found = step(determine_occasion(brief, sources))
        planned.profile = profile = step(sources.profile())
        planned.conditions = sky = step(check_weather(brief, found.occasion, profile, sources))
        filtered = step(filter_wardrobe(brief.request, _situation(brief, found, sky, sources), sources))
        outfit = step(build_outfit(filtered.shortlist))
        gaps = step(find_gaps(outfit, filtered.shortlist))
        ratings = step(check_colors(outfit.pieces, filtered.situation))
        planned.dressed = Dressed(filtered, outfit, gaps, ratings)
    except InputError as error:
        planned.error = step(str(error))
    planned.warnings = list(dict.fromkeys(sources.warnings))
    return planned


def situation_for(pieces: tuple[Piece, ...], brief: Brief, sources: Sources) -> Situation:
    """Steps 1 to 3, for judging pieces that are given."""
    found = determine_occasion(brief, sources)
    sky = check_weather(brief, found.occasion, sources.profile(), sources)
    return replace(_situation(brief, found, sky, sources), closet=pieces)


def _situation(brief: Brief, found: Determined, sky: Conditions, sources: Sources) -> Situation:
    request, weights = brief.request, sources.weights()
    wishes = replace(
        brief.wishes, avoid=brief.wishes.avoid + request.avoid, hints=brief.wishes.hints | request.hints
    )
    unnamed = found.occasion.source == "default" and request.text and not brief.code
    said = (
        Said(request.text, None)
        if unnamed
        else said_of(found.occasion, request, found.today, weights.day_reader)
    )
    return Situation(
        (),
        found.occasion,
        sky.weather,
        found.today,
        sources.profile(),
        wishes,
        sky.unit,
        sky.southern,
        said=said,
        weights=weights,
    )


def determine_occasion(brief: Brief, sources: Sources) -> Determined:
    today, request = sources.now.date(), brief.request
    if sources.calendar_named:
        sources.occasions(today)  # A named file that cannot be read is an error, even beside a request.
    occasion = brief.occasion or _requested(brief, sources) or _scheduled(request.when, sources)
    found = Determined(replace(occasion, code=brief.code or occasion.code), today, request.text)
    if occasion.source != "default" or request.text:
        return found
    day = occasion.start.date()
    days = (day + timedelta(ahead) for ahead in range(1, _LOOK_AHEAD_DAYS + 1))
    coming = next((other for later in days for other in sources.occasions(later)), None)
    return found._replace(day_is_over=bool(sources.occasions(day)), next_up=coming)


def _requested(brief: Brief, sources: Sources) -> Occasion | None:
    request, now = brief.request, sources.now
    code = likeliest_code(request, sources.weights().day_reader) if request.text else request.code
    themes = request.themes
    if brief.code and request.text and not (code and code.kind == brief.code.kind):
        code, themes = brief.code, themes if code is None else ()  # Another kind of occasion has other hours.
    if code:
        return Occasion(code, capital(request.text[:200]), *hours_of(request.when, code, now), themes=themes)
    return replace(everyday(request.when, now), themes=themes) if request.text else None


def _scheduled(when: When, sources: Sources) -> Occasion:
    free = everyday(when, sources.now)
    midnight = free.start.replace(hour=0, minute=0, second=0, microsecond=0)
    since = free.start if when.at or when.part else midnight
    return under_way_or_next(sources.occasions(free.start.date()), max(since, sources.now)) or free


def check_weather(brief: Brief, occasion: Occasion, profile: Profile, sources: Sources) -> Conditions:
    if brief.weather_fault:
        raise InputError(brief.weather_fault)
    request = brief.request
    stated = request.weather if request.weather.complete else brief.assumed.updated(request.weather)
    unit, latitude = (
        profile.units or stated.unit or brief.assumed.unit or sources.unit,
        latitude_of(sources.now.tzinfo),
    )
    if weather := stated.complete:
        return Conditions(weather, unit, latitude < 0, stated=True)

    home, away, unknown = profile.place or sources.default_place, brief.away or request.place, ""
    outlook = sources.outlook(away or home) if away or home else Outlook(problem="no place is set")
    if request.place and home and outlook.unknown_place:
        away, unknown, outlook = "", away, sources.outlook(home)
    latitude = outlook.place.latitude if outlook.place else latitude_of(sources.now.tzinfo, away or home)
    forecast = climate = None
    if outlook.forecast and outlook.place:
        start, end = _hours_there(occasion, outlook.forecast.zone if away else "")
        forecast = outlook.forecast.between(sources.now if start < sources.now < end else start, end)
        if forecast is None and start > sources.now:
            climate = usual(sources.past_months(outlook.place, start.month), start, end)
    return Conditions(
        stated.over(forecast or climate or seasonal_estimate(occasion.start.date(), latitude)),
        unit,
        southern=latitude < 0,
        place=outlook.place.name if outlook.place else "",
        problem="" if forecast else outlook.problem or "those hours are outside the forecast",
        unknown_place=unknown,
    )


def _hours_there(occasion: Occasion, zone_name: str) -> tuple[datetime, datetime]:
    """ "Dinner in Tokyo at 7" is at seven in Tokyo."""
    zone = zone_named(zone_name) or occasion.start.tzinfo
    return occasion.start.replace(tzinfo=zone), occasion.end.replace(tzinfo=zone)


def filter_wardrobe(request: Request, situation: Situation, sources: Sources) -> Filtered:
    closet, wishes = sources.closet(), situation.wishes
    situation = replace(
        situation, closet=closet.pieces, taste=sources.taste(), recent=tuple(sources.recent())
    )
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
        if (piece := found[mention.pattern.label]) and (tie := piece.garment.in_set):
            parts = (situation.by_id[id] for id, place in tie.others if place in CLOTHES)
            whole = mention.noun == tie.noun or f"set:{tie.noun}" in mention.pattern.features
            yield from (part for part in parts if whole and part.id not in situation.ruled_out)


def _otherwise_left_out(mention: Mention, situation: Situation) -> Piece | None:
    """ "Scrubs today" and "shirt and tie" ask for what the day alone would not bring out."""
    best = best_beside([p for p in situation.closet if mention.pattern.matches(p.garment)], [], situation)
    if best is None or not Effect.SCORES < best.effect < Effect.UNAVAILABLE:
        return None
    return None if best.objection.topic in (Topic.WEATHER, Topic.WISHES) or mention.broad else best.piece


def check_colors(pieces: list[Piece], situation: Situation) -> dict[str, Rating]:
    palette, wanted = situation.palette or UNIVERSAL, situation.profile.use_palette
    return {piece.id: palette.rate(piece.garment.shade) if wanted else "neutral" for piece in pieces}
