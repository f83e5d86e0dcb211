"""Where a closet can and cannot dress its owner: a grid of occasions by weather."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time

from wearwhy.clothes.garment import Piece
from wearwhy.stylist.gaps import Gap, find_gaps
from wearwhy.stylist.outfit import Outfit, build_outfit
from wearwhy.stylist.shortlist import shortlist
from wearwhy.stylist.situation import Occasion, Profile, Situation
from wearwhy.stylist.thresholds import DRESS_CODES, KINDS
from wearwhy.stylist.weather import Unit, Weather

SKIES = {
    "mild": Weather(66.2, 66.2),
    "cool": Weather(53.6, 53.6),
    "hot": Weather(86, 86),
    "cold": Weather(41, 41),
    "rain": Weather(53.6, 53.6, rain=True),
    "snow": Weather(23, 23, snow=True),
}


def dress(situation: Situation) -> tuple[Outfit, list[Gap]]:
    short = shortlist(situation)
    outfit = build_outfit(short)
    return outfit, find_gaps(outfit, short)


def typical(
    kind: str, weather: Weather, closet: tuple[Piece, ...], profile: Profile, today: date, unit: Unit
) -> Situation:
    code = DRESS_CODES[kind]
    start, end = (datetime.combine(today, time(hour)) for hour in code.hours)
    return Situation(closet, Occasion(code, code.label, start, end), weather, today, profile, unit=unit)


def grid(
    closet: tuple[Piece, ...], profile: Profile, today: date, unit: Unit
) -> Iterator[tuple[str, Situation]]:
    """Each situation, with the name of its sky."""
    for sky, weather in SKIES.items():
        for kind in KINDS:
            yield sky, typical(kind, weather, closet, profile, today, unit)


def with_piece(situation: Situation, piece: Piece) -> Situation:
    return replace(situation, closet=(*situation.closet, piece))
