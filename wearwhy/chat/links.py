"""A link to the look as it now stands."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from wearwhy.chat.acts import FollowLink
from wearwhy.chat.desk import Desk
from wearwhy.core.settings import DRESS_CODES
from wearwhy.core.situation import NOT_TO_HAND, Hold
from wearwhy.language.requests import Request, amended
from wearwhy.language.times import When, read_day
from wearwhy.steps.inputs import read_brief

_FIELDS = ("request", "weather", "code", "day", "place", "look")


def link_to(desk: Desk) -> str:
    weather, request, look = desk.told.plan["weather"], desk.brief.request, desk.showing.look
    code = look.occasion.code if look and look.occasion else None
    values = (
        request.text or (code.label if code else ""),
        weather["summary"] if weather and weather["source"] == "given" else "",
        code.id if code and code is not request.code else "",
        str(look.day) if look and look.day != desk.person.today else "",
        request.place,
        ",".join(look.pieces) if look else "",
    )
    return urlencode({name: value for name, value in zip(_FIELDS, values, strict=True) if value})


def read_link(query: str) -> FollowLink | None:
    asked = dict(parse_qsl(query.lstrip("?")))
    request, weather, code, day, place, look = (asked.get(name, "") for name in _FIELDS)
    return FollowLink(request, weather, code, day, place[:100], look) if request or weather else None


def follow(desk: Desk, link: FollowLink) -> None:
    """It is someone else's text, so it only ever plans. Another closet gets its own look."""
    brief, today = read_brief(link.request, link.weather, desk.sources), desk.person.today
    day = read_day(link.day[:10], today)
    later = Request(when=When(day if day and day >= today else None), place=link.place)
    request = replace(amended(brief.request, later), weather=brief.request.weather)
    desk.start(
        request, assumed=brief.assumed, weather_fault=brief.weather_fault, code=DRESS_CODES.get(link.code)
    )
    pieces = link.look.split(",")
    if set(pieces) <= {piece.id for piece in desk.sources.closet().pieces}:
        others = {id: NOT_TO_HAND for id in desk.look.pieces if id not in pieces}
        wishes = desk.brief.wishes.keeping([id for id in pieces if id not in desk.look.pieces])
        if set(pieces) != set(desk.look.pieces):
            desk.adopt(desk.brief.wishing(wishes.rejecting(others).holding(pieces, Hold.PLANNED)))
