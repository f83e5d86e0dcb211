"""`rate_outfit`: the planner's own rules, run on pieces by name."""

from collections.abc import Iterable
from datetime import datetime
from itertools import combinations
from os import PathLike
from pathlib import Path

from typing_extensions import TypedDict

from wearwhy.agent import check_weather, determine_occasion
from wearwhy.api import expect, the_owner
from wearwhy.brief import Brief, Sources, read_brief
from wearwhy.clothes.garment import Piece, Slot
from wearwhy.clothes.items import MAX_NAME, Item
from wearwhy.clothes.sets import to_closet
from wearwhy.errors import InputError
from wearwhy.explain.phrases import Voice
from wearwhy.person.sources import Files, sources_for
from wearwhy.stylist.judge import Judge
from wearwhy.stylist.options import Option
from wearwhy.stylist.rules.book import Effect, Finding, judge_pair
from wearwhy.stylist.rules.pairing import FITTED
from wearwhy.stylist.situation import Situation, Wishes
from wearwhy.stylist.stack import excludes, stacked
from wearwhy.stylist.thresholds import POINTS
from wearwhy.wording import capital

MOST_PIECES = 30
_VERDICTS = (
    (POINTS.formality_step, "This is not ready to wear"),
    (POINTS.held, "Nearly: something is at odds"),
    (-POINTS.missing, "These go together"),
)
_HISTORY = ("freshness", "rotation", "outfit")


class RatedFinding(TypedDict):
    rule: str
    points: int
    text: str


class Rating(TypedDict):
    points: int | None
    findings: list[RatedFinding]
    unrecognised: list[str]
    error: str | None


def rate_outfit(
    names: Iterable[str],
    request: str | None = None,
    weather: str | None = None,
    profile: str | Path | None = None,
    now: datetime | None = None,
) -> Rating:
    """Judges pieces by name, owned or not. Bad input comes back in `error`; it does not raise.

    With no request it judges only how the pieces go together, and a missing slot is no fault.
    """
    try:
        expect("text", (str,), request=request, weather=weather)
        expect("a path", (str, PathLike), profile=profile)
        expect("a datetime", (datetime,), now=now)
        pieces = _pieces(names)
        known = tuple(piece for piece in pieces if piece.recognised)
        situation = (
            _situation(known, request or "", weather or "", profile, now)
            if request or weather or profile
            else None
        )
        findings = rate(known, situation, for_an_occasion=bool(request), in_weather=bool(request or weather))
    except InputError as error:
        return Rating(points=None, findings=[], unrecognised=[], error=str(error))
    unknown = [piece.name for piece in pieces if not piece.recognised]
    return Rating(
        points=sum(found["points"] for found in findings), findings=findings, unrecognised=unknown, error=None
    )


def _pieces(names: object) -> tuple[Piece, ...]:
    given = [names] if isinstance(names, str) else list(names) if isinstance(names, Iterable) else [None]
    if not given or not all(isinstance(name, str) and len(name) <= MAX_NAME for name in given):
        raise InputError(f"`names` must be a list of pieces' names, each of up to {MAX_NAME} characters.")
    if len(given) > MOST_PIECES:
        raise InputError(f"An outfit can have up to {MOST_PIECES} pieces, not {len(given):,}.")
    return to_closet(Item(f"{at:02}", str(name)) for at, name in enumerate(given))


def _situation(
    pieces: tuple[Piece, ...], request: str, weather: str, profile: str | Path | None, now: datetime | None
) -> Situation:
    with the_owner(now) as person:
        # Naming a closet keeps the sample's profile and week out of it; the file is never opened.
        sources = sources_for(person, Files("", profile))
        return situation_for(pieces, read_brief(request or "casual", weather, sources), sources)


def situation_for(pieces: tuple[Piece, ...], brief: Brief, sources: Sources) -> Situation:
    found, taste = determine_occasion(brief, sources), sources.profile()
    sky = check_weather(brief, found.occasion, taste, sources)
    return Situation(
        pieces,
        found.occasion,
        sky.weather,
        found.today,
        taste,
        Wishes(avoid=brief.request.avoid),
        sky.unit,
        sky.southern,
    )


def rate(
    pieces: tuple[Piece, ...], situation: Situation | None, *, for_an_occasion: bool, in_weather: bool
) -> list[RatedFinding]:
    """The weightiest first."""
    say = Voice(situation)
    judge = (
        Judge(situation)
        if situation
        else lambda piece, place=None: Option(
            piece, piece.garment.placed(place) if place else piece.garment, []
        )
    )
    options = stacked([judge(piece) for piece in pieces], judge)
    chapters = ("profile", "taste", "wishes", *(("weather",) if in_weather else ()))
    rated = [
        RatedFinding(rule=found.rule, points=_points(found), text=f"{capital(option.name)}: {say(found)}.")
        for option in options
        for found in option.findings
        if found.claim
        and found.chapter not in _HISTORY
        and (for_an_occasion or (found.chapter in chapters and found.rule != "taste#R1"))
    ]
    empty = list(_empty_slots(options, situation)) if situation and for_an_occasion else []
    rated += [
        RatedFinding(rule=f.rule, points=-POINTS.blunder, text=f"There is {say(f)}.")
        for o in empty
        for f in o.findings
    ]
    for one, other in combinations([*options, *empty], 2):
        found_in_pair = judge_pair(one.garment, other.garment, situation if for_an_occasion else None)
        if (
            one.piece
            and other.piece
            and excludes(one.garment, other.garment)
            and for_an_occasion
            and one.slot is not Slot.ACCESSORY
        ):
            found_in_pair.append(
                Finding("outfit#R2", -POINTS.blunder, "one_place", (one.garment, other.garment))
            )
        rated += [
            RatedFinding(
                rule=found.rule,
                points=found.points,
                text=f"{capital(say(found) or _mildly(found, one, other))}.",
            )
            for found in found_in_pair
            if found.points
        ]
    return sorted(rated, key=lambda found: -abs(found["points"]))


def verdict_on(findings: list[RatedFinding]) -> tuple[str, list[str], list[str]]:
    """A few words, then the main points for and against."""
    worst = -min((found["points"] for found in findings), default=0)
    verdict = next(words for limit, words in _VERDICTS if worst >= limit)
    merits = dict.fromkeys(
        f["text"] for f in findings if f["points"] >= POINTS.quibble // 2 and f["rule"] != FITTED
    )
    faults = dict.fromkeys(
        f["text"] for f in findings if f["points"] <= -POINTS.quibble and f["rule"] != FITTED
    )
    return verdict, list(merits)[:3], list(faults)[:4]


def _points(found: Finding) -> int:
    """The planner leaves an excluded piece out, where here it has to count against the outfit."""
    return found.points - POINTS.formality_step * (found.effect >= Effect.EXCLUDED)


def _mildly(found: Finding, one: Option, other: Option) -> str:
    way = "more" if found.points > 0 else "less"
    return f"{one.name} with {other.name} is a little {way} usual than most pairs"


def _empty_slots(options: list[Option], situation: Situation) -> Iterable[Option]:
    filled = {option.garment.slot for option in options}
    whole = any(option.garment.covers_both for option in options)
    needed = {
        Slot.TOP: not whole,
        Slot.BOTTOM: filled.isdisjoint((Slot.ONE_PIECE, Slot.SUIT)),
        Slot.SHOES: situation.needs_shoes,
        Slot.OUTERWEAR: situation.needs_coat,
    }
    yield from (
        Option.empty(slot, required=True) for slot, wanted in needed.items() if wanted and slot not in filled
    )
    if filled.isdisjoint((Slot.LAYER, Slot.SUIT)):
        yield Option.empty(Slot.LAYER)
