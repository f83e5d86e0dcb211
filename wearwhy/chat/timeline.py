"""The whole day round the look in hand: its schedule, or the several activities that a request named."""

from dataclasses import replace

from wearwhy.chat.conversation import Other, new_id
from wearwhy.chat.desk import Desk
from wearwhy.core.schedule import shared_looks
from wearwhy.core.situation import Occasion
from wearwhy.language.times import hours_of
from wearwhy.planning.days import looks_on, plan_day
from wearwhy.words import capital


def timeline_of(desk: Desk) -> list[Other]:
    """Empty unless the day needs more than one look."""
    if desk.state.timeline is None:
        desk.state.timeline = _timeline(desk)
    return desk.state.timeline


def _timeline(desk: Desk) -> list[Other]:
    brief, look, now = desk.brief, desk.showing.look, desk.sources.now
    if look is None:
        return []
    named = [
        Occasion(code, capital(code.label), *hours_of(when, code, now))
        for code, when in brief.request.activities
    ]
    ahead = sorted(
        (occasion for occasion in named if occasion.end > now), key=lambda occasion: occasion.start
    )
    occasions = shared_looks(ahead) if brief.request.text else looks_on(look.day, desk.sources)
    if len(occasions) < 2:
        return []
    fresh = replace(brief, code=None, wishes=brief.wishes.for_a_new_occasion())
    looks = plan_day(occasions, fresh, desk.sources, [look])
    return [Other(new_id(), one.planned.resolved, one.plan, one.change) for one in looks]
