"""The seven steps."""

from typing import NamedTuple

from wearwhy.core.outfit import Outfit
from wearwhy.core.shortlist import Shortlist
from wearwhy.core.situation import Situation
from wearwhy.errors import InputError
from wearwhy.steps.dressing import check_colors, check_gaps, choose_outfit, filter_wardrobe
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.steps.log import StepLog
from wearwhy.steps.occasion import determine_occasion, when_in_words
from wearwhy.steps.plan import (
    Plan,
    blank_plan,
    color_part,
    gap_part,
    occasion_part,
    piece_part,
    weather_part,
)
from wearwhy.steps.profile import load_profile
from wearwhy.steps.trace import Call
from wearwhy.steps.weather import check_weather


class Workings(NamedTuple):
    situation: Situation
    shortlist: Shortlist
    outfit: Outfit


class Planned(NamedTuple):
    plan: Plan
    trace: list[Call]
    workings: Workings | None  # None beside an error

    def checked(self) -> Workings:
        if self.workings is None:
            raise InputError(self.plan["error"])
        return self.workings


def make_plan(brief: Brief, sources: Sources) -> Planned:
    """Bad input ends the plan with an error record; it does not raise."""
    plan, today = blank_plan(brief.wishes.rejected), sources.now.date()
    step, workings = StepLog(plan), None
    try:
        request, occasion = step(determine_occasion(brief, sources))
        plan["occasion"] = occasion_part(occasion, when_in_words(occasion, today))

        profile = step(load_profile(sources))

        weather, unit, southern, place = step(check_weather(brief, request, occasion, profile, sources))
        situation = Situation((), occasion, weather, today, profile, brief.wishes, unit, southern)
        plan["weather"] = weather_part(situation, place)

        situation, shortlist = step(filter_wardrobe(brief, request, situation, sources))
        plan["skipped"] = [piece.name for piece in situation.rejected]

        outfit, reasons = step(choose_outfit(shortlist, situation))
        plan["outfit"] = [piece_part(piece, reasons[piece.id].merits) for piece in outfit.pieces]

        plan["gaps"] = [gap_part(gap) for gap in step(check_gaps(outfit, shortlist, situation))]

        plan["color_score"] = color_part(step(check_colors(outfit, situation)))
        workings = Workings(situation, shortlist, outfit)
    except InputError as error:
        step.fail(str(error))
    plan["warnings"] = list(dict.fromkeys(sources.warnings))
    return Planned(plan, step.trace.calls, workings)
