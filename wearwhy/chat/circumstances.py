"""Another day, time, place or weather for the look in hand."""

from dataclasses import replace
from datetime import timedelta

from wearwhy.chat.desk import Desk
from wearwhy.core.situation import Hold
from wearwhy.language.conditions import Stated, read_remark_on_weather
from wearwhy.language.intents import Do, Understanding
from wearwhy.language.requests import Request, amended
from wearwhy.language.times import When, read_when

_SHIFTS = {"later": timedelta(1), "earlier": timedelta(-1)}


def circumstances_in(understanding: Understanding, desk: Desk) -> Request:
    """Where a message says a thing twice, its last word holds."""
    today, look, when, weather = desk.sources.now.date(), desk.showing.look, When(), Stated()
    for intent in understanding.of(Do.WHEN):
        if intent.value and look:
            said = When(max(today, look.day + _SHIFTS[intent.value]))
        else:
            said = read_when(f"on {intent.words}", today)
        when = (
            said._replace(day=said.day or when.day)
            if said[1:] != When()[1:]
            else when._replace(day=said.day or when.day)
        )
    for intent in understanding.of(Do.WEATHER):
        weather = weather.updated(read_remark_on_weather(intent.words, desk.unit))
    place = next((intent.words for intent in understanding.of(Do.PLACE)), "")
    return Request(when=when, place=place, weather=weather)


def amend(desk: Desk, later: Request) -> None:
    """An occasion from the schedule belongs to its own day."""
    brief, moved = desk.brief, later.when != When()
    request = brief.request
    if request.text and request.when.day is None and desk.showing.look and moved:
        request = replace(request, when=request.when._replace(day=desk.showing.look.day))
    wishes = brief.wishes.holding(desk.look.pieces if request.text or not moved else (), Hold.STAYING)
    occasion = None if moved else brief.occasion
    desk.adopt(replace(brief, request=amended(request, later), wishes=wishes, occasion=occasion))


def unused_place(desk: Desk, place: str) -> list[str]:
    """Why a place that was named has made no difference."""
    sky = desk.planned.conditions
    if not place or sky is None or (sky.place and not sky.unknown_place):
        return []
    if sky.stated:
        return [f"I did not look up “{place}”, as you gave the weather."]
    return [] if sky.unknown_place else [f"There is no forecast for “{place}”, as {sky.problem}."]
