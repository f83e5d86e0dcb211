"""Another day, time, place or weather for the look in hand."""

from dataclasses import replace
from datetime import timedelta

from wearwhy.chat.acts import GoTo
from wearwhy.chat.conversation import Offer
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.chat.replies import Outcome, did_you_mean
from wearwhy.explain.phrases import Voice
from wearwhy.reading.conditions import Stated, read_remark_on_weather
from wearwhy.reading.intents import Do, Understanding
from wearwhy.reading.requests import Request, amended
from wearwhy.reading.times import When, read_when
from wearwhy.stylist.findings import Effect, Topic
from wearwhy.stylist.situation import Hold

_SHIFTS = {"later": timedelta(1), "earlier": timedelta(-1)}


def circumstances_in(understanding: Understanding, hand: LookInHand) -> Request:
    """Where a message says a thing twice, its last word holds."""
    today, look, when, weather = hand.sources.now.date(), hand.showing.look, When(), Stated()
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
        weather = weather.updated(read_remark_on_weather(intent.words, hand.unit))
    place = next((intent.words for intent in understanding.of(Do.PLACE)), "")
    return Request(when=when, place=place, weather=weather)


def amend(hand: LookInHand, later: Request) -> list[str]:
    """An occasion from the schedule belongs to its own day. Says which wishes new weather has overtaken."""
    if _is_looked_up(hand, later) and hand.sources.outlook(later.place).unknown_place:
        later = replace(later, place="")
    brief, moved = hand.brief, later.when != When()
    request, warned = brief.request, _weather_blunders(hand)
    if request.text and request.when.day is None and hand.showing.look and moved:
        request = replace(request, when=request.when._replace(day=hand.showing.look.day))
    if request.when.at and not request.when.until and hand.look.occasion:
        request = replace(request, when=request.when._replace(at=hand.look.occasion.start.time(), exact=True))
    wishes = brief.wishes.holding(hand.look.pieces if request.text or not moved else (), Hold.STILL_ON)
    occasion = None if moved else brief.occasion
    hand.adopt(replace(brief, request=amended(request, later), wishes=wishes, occasion=occasion))
    if later.weather != Stated():
        return _let_go_of_blunders(hand, warned)
    dropped = request.weather != hand.brief.request.weather
    return ["The weather that you gave was for the earlier plan; say it again if it still holds."] * dropped


def _weather_blunders(hand: LookInHand) -> dict[str, str]:
    dressed = hand.planned.checked()
    say, asked_for = Voice(dressed.situation), dressed.situation.wishes.kept
    return {
        option.id: f"You had asked for {option.name}, but that is now {say(found)}."
        for option in dressed.outfit.worn
        for found in option.findings
        if option.id in asked_for and found.topic is Topic.WEATHER and found.effect >= Effect.GAP
    }


def _let_go_of_blunders(hand: LookInHand, warned: dict[str, str]) -> list[str]:
    """Shorts asked for at 14°C were not asked for at 2°C."""
    overtaken = {id: why for id, why in _weather_blunders(hand).items() if id not in warned}
    if overtaken:
        wishes = hand.brief.wishes
        hand.adjust(replace(wishes, kept=tuple(id for id in wishes.kept if id not in overtaken)))
    return list(overtaken.values())


def _is_looked_up(hand: LookInHand, said: Request) -> bool:
    return bool(said.place) and not hand.brief.assumed.updated(said.weather).complete


def remark_on_place(hand: LookInHand, said: Request, outcome: Outcome) -> None:
    """Why a place that was named has made no difference, and which others it may mean."""
    if not _is_looked_up(hand, said):
        outcome.missed += [f"I did not look up “{said.place}”, as you gave the weather."] * bool(said.place)
        return
    found = hand.sources.outlook(said.place)
    offers = [Offer(choice, GoTo(choice)) for choice in found.choices[bool(found.place) :]]
    outcome.offers += offers
    if found.unknown_place:
        outcome.missed.append(f"I found no place called “{said.place}”, so the place has not changed.")
    elif not found.place:
        outcome.missed.append(f"There is no forecast for “{said.place}”, as {found.problem}.")
    if offers:
        (outcome.done if found.place else outcome.missed).append(did_you_mean(offers))
