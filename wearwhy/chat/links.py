"""A link to the look as it now stands. It carries the plan, never a typed sentence or an event's title."""

from dataclasses import replace
from datetime import time
from urllib.parse import parse_qsl, urlencode

from wearwhy.brief import read_brief
from wearwhy.chat.acts import FollowLink
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.clothes.nouns import NOUNS
from wearwhy.errors import InputError
from wearwhy.reading.mentions import ADJECTIVES
from wearwhy.reading.requests import Request, amended
from wearwhy.reading.times import When, read_day
from wearwhy.stylist.situation import NOT_TO_HAND, Avoid, Hold, Wishes
from wearwhy.stylist.themes import theme
from wearwhy.stylist.thresholds import DRESS_CODES
from wearwhy.text import scan

_FIELDS = ("request", "weather", "code", "day", "place", "look", "themes", "hours", "avoid", "lean")
_LONGEST_PLACE, _LONGEST_LABEL, _MOST_AVOIDS, _FURTHEST_LEAN = 100, 60, 40, 9


def link_to(hand: LookInHand) -> str:
    look, when, wishes = hand.showing.look, hand.brief.request.when, hand.brief.wishes
    if look is None or (occasion := look.occasion) is None:
        return ""
    timed = occasion.source in ("calendar", "routine") or when != When(when.day)
    values = {
        "code": occasion.code.id,
        "themes": " ".join(dict.fromkeys((*occasion.themes, *wishes.moods))),
        "day": str(look.day) if look.day != hand.person.today else "",
        "hours": f"{occasion.start:%H%M}-{occasion.end:%H%M}" if timed and not occasion.all_day else "",
        "weather": _stated_weather(hand),
        "place": _found_place(hand),
        "avoid": ",".join(map(_written, wishes.avoid)),
        "lean": f"{wishes.warmer} {wishes.dressier}" if wishes.warmer or wishes.dressier else "",
        "look": ",".join(look.pieces),
    }
    return urlencode({name: value for name, value in values.items() if value}, safe=",")


def _stated_weather(hand: LookInHand) -> str:
    if (weather := hand.told.plan["weather"]) and weather["source"] == "given":
        return weather["summary"]
    stated = hand.brief.assumed.updated(hand.brief.request.weather)
    said = {"rain": stated.rain, "snow": stated.snow, "dry": stated.rain is False, "windy": stated.windy}
    return " ".join(word for word, holds in said.items() if holds)


def _found_place(hand: LookInHand) -> str:
    """Until it is found on the map, a place is only some of the person's words."""
    place = hand.brief.request.place
    sky = hand.planned.conditions if place else None
    return place if sky and sky.place and not sky.unknown_place else ""


def _written(avoid: Avoid) -> str:
    """Of its label, only the words for clothes, colours and cloth."""
    words = avoid.label.split()
    spans = (*scan(words, NOUNS), *scan(words, ADJECTIVES))
    known = [word for at, word in enumerate(words) if any(start <= at < end for start, end, _ in spans)]
    sort = avoid.color, avoid.material, avoid.pattern, "only" * avoid.other_colors
    return ".".join((" ".join(known or words[:1]).replace(".", ""), *sort, *sorted(avoid.features)))


def _read_avoid(written: str) -> Avoid:
    label, color, material, pattern, only, *features = written.split(".")
    return Avoid(label[:_LONGEST_LABEL], frozenset(features), color, material, bool(only), pattern)


def read_link(query: str) -> FollowLink | None:
    asked = dict(parse_qsl(query.lstrip("?")))
    link = FollowLink(**{name: asked.get(name, "") for name in _FIELDS})  # type: ignore[arg-type]
    return link if link.request or link.weather or link.code else None


def follow(hand: LookInHand, link: FollowLink) -> None:
    """It is someone else's text, so it only ever plans. Another closet gets its own look."""
    brief = read_brief(link.request, link.weather, hand.sources)
    try:
        request, wishes = _request(link, brief.request), _wishes(link, hand.brief.wishes.for_a_new_occasion())
    except (ValueError, KeyError):
        raise InputError("That link is damaged or cut short, so it was not followed.") from None
    day = read_day(link.day[:10], today := hand.person.today)
    later = Request(when=When(day if day and day >= today else None), place=link.place[:_LONGEST_PLACE])
    hand.start(
        replace(amended(request, later), weather=request.weather),
        assumed=brief.assumed,
        weather_fault=brief.weather_fault,
        code=DRESS_CODES.get(link.code) if link.request else None,
        wishes=wishes,
    )
    pieces = link.look.split(",")
    if set(pieces) <= {piece.id for piece in hand.sources.closet().pieces}:
        others = {id: NOT_TO_HAND for id in hand.look.pieces if id not in pieces}
        wishes = hand.brief.wishes.keeping([id for id in pieces if id not in hand.look.pieces])
        if set(pieces) != set(hand.look.pieces):
            hand.adopt(hand.brief.wishing(wishes.rejecting(others).holding(pieces, Hold.PLANNED)))


def _request(link: FollowLink, in_words: Request) -> Request:
    """A link that is written by hand may give its request in words."""
    if link.request or not link.code:
        return in_words
    code, themes, when = DRESS_CODES[link.code], tuple(dict.fromkeys(link.themes.split())), When()
    if link.hours:
        at, until = (time.fromisoformat(hour).replace(tzinfo=None) for hour in link.hours.split("-"))
        when = When(at=at, until=until, exact=True)
    activities = [one.label for one in map(theme, themes) if one.code]
    return Request([*activities, code.label][0], code, emphatic=True, when=when, themes=themes)


def _wishes(link: FollowLink, own: Wishes) -> Wishes:
    warmer, dressier = (
        max(-_FURTHEST_LEAN, min(_FURTHEST_LEAN, int(n))) for n in (link.lean or "0 0").split()
    )
    avoid = tuple(map(_read_avoid, filter(None, link.avoid.split(",")[:_MOST_AVOIDS])))
    return replace(own, avoid=avoid, warmer=warmer, dressier=dressier)
