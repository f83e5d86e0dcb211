"""The whole day round the look in hand: its schedule, or the several activities that a request named."""

from dataclasses import replace

from wearwhy.chat.conversation import Other, new_id
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.planning.days import looks_on, plan_day
from wearwhy.planning.week import load_pins, plan_week
from wearwhy.reading.times import hours_of
from wearwhy.stylist.schedule import shared_looks
from wearwhy.stylist.situation import Hold, Occasion
from wearwhy.wording import capital


def timeline_of(hand: LookInHand) -> list[Other]:
    """Empty unless the day needs more than one look."""
    if hand.state.timeline is None:
        hand.state.timeline = _timeline(hand)
    return hand.state.timeline


def _timeline(hand: LookInHand) -> list[Other]:
    brief, look, now = hand.brief, hand.showing.look, hand.sources.now
    if look is None:
        return []
    named = [
        Occasion(code, capital(code.label), *hours_of(when, code, now))
        for code, when in brief.request.activities
    ]
    ahead = sorted(
        (occasion for occasion in named if occasion.end > now), key=lambda occasion: occasion.start
    )
    occasions = shared_looks(ahead) if brief.request.text else looks_on(look.day, hand.sources)
    if len(occasions) < 2:
        return []
    fresh = replace(brief, code=None, wishes=brief.wishes.for_a_new_occasion())
    looks = plan_day(occasions, fresh, hand.sources, [look])
    return [Other(new_id(), one.planned.resolved, one.plan, one.change) for one in looks]


def as_in_the_week(hand: LookInHand) -> None:
    """A later day gets the look that Week shows for it, where earlier days count as worn."""
    look, ahead = hand.look, (hand.look.day - hand.person.today).days
    if 0 < ahead < 7 and not hand.decided(look):
        day = plan_week(hand.blank, hand.sources, ahead + 1, load_pins(hand.person))[-1]
        for shown in (one.planned.look for one in day.looks if one.planned.look.is_for(look.occasion)):
            hand.adopt(hand.brief.wishing(hand.brief.wishes.holding(shown.pieces, Hold.PLANNED)))
