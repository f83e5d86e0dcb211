"""The whole day round the look in hand: its schedule, or the several activities that a request named."""

from dataclasses import replace

from wearwhy.chat.conversation import Other, new_id
from wearwhy.chat.desk import Desk
from wearwhy.core.schedule import shared_looks
from wearwhy.core.situation import Hold, Occasion
from wearwhy.language.times import hours_of
from wearwhy.planning.days import looks_on, plan_day
from wearwhy.planning.week import load_pins, plan_week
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


def as_in_the_week(desk: Desk) -> None:
    """A later day gets the look that Week shows for it, where earlier days count as worn."""
    look, ahead = desk.look, (desk.look.day - desk.person.today).days
    if 0 < ahead < 7 and not desk.decided(look):
        day = plan_week(desk.blank, desk.sources, ahead + 1, load_pins(desk.person))[-1]
        for shown in (one.planned.look for one in day.looks if one.planned.look.is_for(look.occasion)):
            desk.adopt(desk.brief.wishing(desk.brief.wishes.holding(shown.pieces, Hold.PLANNED)))
