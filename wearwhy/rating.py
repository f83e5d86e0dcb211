"""`rate_outfit`: the planner's own rules, run on pieces by name."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from typing_extensions import TypedDict

from wearwhy.agent import situation_for
from wearwhy.api import expect, the_owner
from wearwhy.brief import read_brief
from wearwhy.clothes.garment import Piece, Slot
from wearwhy.clothes.items import MAX_NAME, Item
from wearwhy.clothes.sets import to_closet
from wearwhy.errors import InputError
from wearwhy.explain.phrases import Voice, is_fitted, is_said
from wearwhy.person.sources import Files, sources_for
from wearwhy.stylist import step_rules
from wearwhy.stylist.findings import Effect, Finding, Topic
from wearwhy.stylist.outfit import outfit_of
from wearwhy.stylist.rack import BLANK, EMPTY, Rack
from wearwhy.stylist.scoring import PairScores, PieceScores
from wearwhy.stylist.shortlist import rows_as_worn
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.stack import excludes
from wearwhy.stylist.terms import fitted
from wearwhy.stylist.thresholds import POINTS
from wearwhy.stylist.weights import shipped_weights
from wearwhy.wording import capital

MOST_PIECES = 30
_OF_THE_PERSON = (Topic.PROFILE, Topic.TASTE, Topic.WISHES)


class RatedFinding(TypedDict):
    rule: str
    points: int
    text: str


class Rated(NamedTuple):
    finding: Finding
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
        rated = rate(known, situation, for_an_occasion=bool(request), in_weather=bool(request or weather))
    except InputError as error:
        return Rating(points=None, findings=[], unrecognised=[], error=str(error))
    findings = [RatedFinding(rule=found.rule.id, points=found.points, text=text) for found, text in rated]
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


def rate(
    pieces: tuple[Piece, ...], situation: Situation | None, *, for_an_occasion: bool, in_weather: bool
) -> list[Rated]:
    """The weightiest first. Where there is a situation, the pieces are among its closet."""
    say, rack = Voice(situation), situation.rack if situation else Rack.of(pieces, shipped_weights())
    placed = rows_as_worn(list(pieces), rack)
    crowded = [rack.hangers.rows_of[piece.id][0] for piece in pieces if piece.id not in placed]
    rows = [*placed.values(), *crowded]
    if situation and for_an_occasion:
        outfit = outfit_of([*rows, *_empty_rows(rows, situation)], PieceScores(situation))
        options, together = list(outfit.chosen), [*outfit.pair_findings, *outfit.whole_findings]
    else:
        options = list(map(PieceScores(situation).option, rows)) if situation else []
        together = PairScores(rack.only(sorted({BLANK, *rows})), None).findings(rows)
    topics = (*_OF_THE_PERSON, *[Topic.WEATHER] * in_weather)
    rated = [
        Rated(
            _as_rated(found),
            f"{capital(option.name)}: {say(found)}." if option.piece else f"There is {say(found)}.",
        )
        for option in options
        for found in option.findings
        if found.topic is not Topic.HISTORY
        and (for_an_occasion or (found.topic in topics and found.rule is not fitted.natural_choice))
    ]
    if situation and for_an_occasion and situation.needs_coat and not rack["outerwear"][rows].any():
        rated.append(Rated(Finding(step_rules.OUTERWEAR, -POINTS.gap, "missing"), "There is no outerwear."))
    for row in crowded:
        rival = next((own for own in placed.values() if excludes(rack.garment(row), rack.garment(own))), row)
        garments = rack.garment(rival), rack.garment(row)
        together.append(Finding(step_rules.MISSING, -POINTS.gap * for_an_occasion, "one_place", garments))
    rated += [Rated(found, f"{capital(_with_its_pieces(found, say))}.") for found in together]
    return sorted(rated, key=lambda one: -abs(one.finding.points))


def _as_rated(found: Finding) -> Finding:
    """The planner leaves an excluded piece out, where here it has to count against the outfit."""
    return replace(
        found, points=max(found.points, -POINTS.gap) - POINTS.unsuitable * (found.effect >= Effect.EXCLUDED)
    )


def _with_its_pieces(found: Finding, say: Voice) -> str:
    kinds = " with the ".join(garment.kind for garment in found.garments)
    return f"the {kinds}: {say(found)}" if is_fitted(found.claim) else say(found)


def verdict_on(rated: list[Rated]) -> tuple[str, list[str], list[str]]:
    """A few words, then the main points for and against."""
    plain = [one for one in rated if is_said(one.finding) and not is_fitted(one.finding.claim)]
    crowded = [one for one in plain if one.finding.rule is step_rules.MISSING]
    merits = dict.fromkeys(text for found, text in plain if found.points > 0)
    faults = dict.fromkeys(
        text
        for found, text in (*crowded, *plain)
        if found.points <= -POINTS.worth_saying * 2 or (found, text) in crowded
    )
    worst = -min((one.finding.points for one in plain), default=0)
    if crowded or worst >= POINTS.unsuitable:
        verdict = "This is not ready to wear"
    else:
        verdict = "Nearly: something is at odds" if worst >= POINTS.fault else "These go together"
    return verdict, list(merits)[:3], list(faults)[:4]


def _empty_rows(rows: list[int], situation: Situation) -> list[int]:
    filled = {
        Slot.TOP: "top, whole",
        Slot.BOTTOM: "lower",
        Slot.LAYER: "layer, suit",
        Slot.SHOES: "shoes",
    }
    return [EMPTY[slot] for slot, selectors in filled.items() if not situation.rack[selectors][rows].any()]
