"""The public plan: plain and JSON-ready."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from wearwhy.results import Conditions
from wearwhy.stylist.alternatives import Alternative
from wearwhy.stylist.options import Option
from wearwhy.stylist.palette import Rating
from wearwhy.stylist.situation import Occasion
from wearwhy.stylist.weather import to_celsius

StepStatus = Literal["ok", "fallback", "gap_found", "error"]


class PlanOccasion(TypedDict):
    kind: str
    title: str
    start: str
    source: str
    end: str
    dress_code: str
    label: str  # the dress code in words, such as "an interview"
    when: str
    time: str  # "at 10 am", "all day", or nothing


class PlanWeather(TypedDict):
    temp_f: float
    temp_c: float
    season: str
    source: str
    low_f: float
    high_f: float
    rain: bool
    snow: bool
    place: str
    summary: str  # in the user's unit


class PlanPiece(TypedDict):
    id: str
    name: str
    slot: str
    role: str
    color: str
    kind: str
    formality: str
    reason: str
    alternatives: list[str]  # the ids of pieces that could take its place, the best first


class PlanStep(TypedDict):
    step: int
    name: str
    status: StepStatus
    output: str


class PlanGap(TypedDict):
    slot: str
    reason: str
    suggestion: str
    search: str


class ColorFlag(TypedDict):
    id: str
    rating: Rating


class ColorScore(TypedDict):
    score: int
    flags: list[ColorFlag]


class RejectedContext(TypedDict):
    ids: list[str]
    reasons: dict[str, str]


class Narration(TypedDict):
    text: str
    source: Literal["llm", "rules"]
    note: str


class Plan(TypedDict):
    error: str | None
    occasion: PlanOccasion | None  # None only beside an error
    weather: PlanWeather | None
    outfit: list[PlanPiece]
    steps: list[PlanStep]
    reasoning: list[str]
    gaps: list[PlanGap]
    color_score: ColorScore
    rejected_context: RejectedContext
    skipped: list[str]  # the names of the rejected pieces
    warnings: list[str]
    narration: NotRequired[Narration]


def blank_plan(rejected: Mapping[str, str]) -> Plan:
    return Plan(
        error=None,
        occasion=None,
        weather=None,
        outfit=[],
        steps=[],
        reasoning=[],
        gaps=[],
        color_score=ColorScore(score=0, flags=[]),
        rejected_context=RejectedContext(ids=list(rejected), reasons=dict(rejected)),
        skipped=[],
        warnings=[],
    )


def occasion_part(occasion: Occasion, when: str, time: str) -> PlanOccasion:
    return PlanOccasion(
        kind=occasion.code.kind,
        title=occasion.title,
        start=occasion.start.isoformat(timespec="seconds"),
        source=occasion.source,
        end=occasion.end.isoformat(timespec="seconds"),
        dress_code=occasion.code.id,
        label=occasion.code.label,
        when=when,
        time=time,
    )


def weather_part(sky: Conditions, day: date) -> PlanWeather:
    weather = sky.weather
    return PlanWeather(
        temp_f=round(weather.temp_f, 2),
        temp_c=round(to_celsius(weather.temp_f), 1),
        season=weather.season(day, sky.southern),
        source=weather.source,
        low_f=round(weather.low_f, 2),
        high_f=round(weather.high_f, 2),
        rain=weather.rain,
        snow=weather.snow,
        place=sky.place,
        summary=weather.summary(sky.unit),
    )


def piece_part(option: Option, reason: str = "", alternatives: Sequence[Alternative] = ()) -> PlanPiece:
    piece = option.piece
    assert piece is not None
    garment = piece.garment
    return PlanPiece(
        id=piece.id,
        name=piece.name,
        slot=option.slot.value,
        role=option.role.value,
        color=piece.color_name,
        kind=garment.kind,
        formality=garment.usual.key,
        reason=reason,
        alternatives=[one.piece_id for one in alternatives],
    )
