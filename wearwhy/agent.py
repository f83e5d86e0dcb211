"""The seven steps."""

from wearwhy.core.gaps import find_gaps
from wearwhy.core.outfit import build_outfit
from wearwhy.core.situation import Situation
from wearwhy.errors import InputError
from wearwhy.steps.colors import check_colors
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.steps.occasion import determine_occasion
from wearwhy.steps.results import Dressed, Planned
from wearwhy.steps.wardrobe import filter_wardrobe
from wearwhy.steps.weather import check_weather


def make_plan(brief: Brief, sources: Sources) -> Planned:
    """Bad input ends the plan with an error; it does not raise."""
    planned = Planned(brief)
    step = planned.step
    try:
        planned.determined = step(determine_occasion(brief, sources))
        occasion, today = planned.determined.occasion, planned.determined.today

        planned.profile = profile = step(sources.profile())

        planned.conditions = sky = step(check_weather(brief, occasion, profile, sources))
        situation = Situation((), occasion, sky.weather, today, profile, brief.wishes, sky.unit, sky.southern)

        filtered = step(filter_wardrobe(brief.request, situation, sources))
        situation, shortlist = filtered.situation, filtered.shortlist

        outfit = step(build_outfit(shortlist, situation))

        gaps = step(find_gaps(outfit, shortlist, situation))

        ratings = step(check_colors(outfit.pieces, situation))
        planned.dressed = Dressed(filtered, outfit, gaps, ratings)
    except InputError as error:
        planned.error = step(str(error))
    planned.warnings = list(dict.fromkeys(sources.warnings))
    return planned
