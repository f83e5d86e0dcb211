"""The whole day round the plan in hand: today's schedule, or the several activities that a request named."""

from dataclasses import replace

from wearwhy.chat.desk import Desk
from wearwhy.core.situation import Occasion
from wearwhy.language.requests import read_request
from wearwhy.language.times import hours_of
from wearwhy.planning.days import DayLook, plan_day
from wearwhy.planning.swaps import ids_in
from wearwhy.words import capital


def timeline_of(desk: Desk) -> list[DayLook]:
    """Empty unless the day needs more than one look."""
    brief, in_hand, sources = desk.brief, desk.plan["occasion"], desk.sources
    if brief.amendments or not in_hand:
        return []
    occasions = _named(desk) if brief.text else sources.occasions(desk.person.today)
    if len(occasions) < 2:
        return []
    ahead = [occasion for occasion in occasions if occasion.end > sources.now]
    first_in_hand = bool(ahead) and ahead[0].code.kind == in_hand["kind"]
    pinned = [ids_in(desk.plan)] if first_in_hand else []
    day = occasions[0].start.date()
    looks = plan_day(
        day, desk.fresh_brief(brief.text), replace(sources, occasions=lambda _: occasions), pinned
    )
    return looks if len(looks) > 1 else []


def _named(desk: Desk) -> list[Occasion]:
    now = desk.sources.now
    activities = read_request(desk.brief.text, now.date(), desk.sources.unit).activities
    occasions = [Occasion(code, capital(code.label), *hours_of(when, code, now)) for code, when in activities]
    return sorted(occasions, key=lambda occasion: occasion.start)
