"""Whether a message names a new occasion, or only mentions one."""

import re
from dataclasses import replace

from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.reading.intents import EDITS, Do, Understanding
from wearwhy.reading.requests import Request, read_request
from wearwhy.reading.times import When
from wearwhy.stylist.situation import Occasion
from wearwhy.stylist.themes import theme

_FEW_WORDS = 6
_CORRECTING = re.compile(r"(?i)\b(?:no|not|actually|instead|i meant?|turns out)\b")
_IT_IS = re.compile(r"(?i)(?:(?:actually|oh|btw|turns out),? )*it(?: is|['’]?s| will be|['’]ll be)\b")
_ABOUT_THE_LOOK = (Do.SWAP, Do.REJECT, Do.CLOSET, Do.ASK)


def stated_occasion(hand: LookInHand) -> Occasion | None:
    """The one in hand, if the person named it."""
    return hand.showing.look.occasion if hand.brief.request.text and hand.showing.look else None


def named_loosely(hand: LookInHand, understanding: Understanding) -> list[Request]:
    """The clauses that name an occasion in words that are no garment's or instruction's."""
    read = (read_request(clause, hand.sources.now.date(), hand.unit) for clause in understanding.loose)
    return [clause for clause in read if clause.code]


def opens_an_occasion(hand: LookInHand, understanding: Understanding, request: Request) -> bool:
    """A first message has the benefit of the doubt. After that, the occasion is not lightly dropped."""
    if request.code is None:
        return False
    naming, edits = named_loosely(hand, understanding), understanding.of(*EDITS, Do.LEAN)
    about_the_look = any(
        intent.do in _ABOUT_THE_LOOK and any(target.pieces for target in intent.targets)
        for intent in understanding.intents
    )
    if understanding.far_off and not naming:
        return False
    if (in_hand := stated_occasion(hand)) is None:
        return bool(naming and request.emphatic) or not (about_the_look or (edits and not naming))
    if not naming or about_the_look or understanding.aside:
        return False
    if _IT_IS.match(request.text) and request.themes and not any(theme(name).code for name in request.themes):
        return False  # An interview that is over Zoom is still an interview.
    activities = {name for name in request.themes if theme(name).code}.difference(in_hand.themes)
    if activities and understanding.planning and _CORRECTING.match(request.text):
        return True
    if re.match(r"(?:it|there|that) (?:is|will)\b(?! (?:for|actually|an?)\b)", understanding.loose[0]):
        return False  # "It's outdoors on a rooftop" says more of the same occasion.
    words = sum(len(clause.split()) for clause in understanding.loose)
    brief = words <= _FEW_WORDS
    if request.code.kind == in_hand.code.kind:
        particular = request.code.id not in (in_hand.code.id, request.code.kind) or request.themes
        meant = brief or understanding.planning
        return not (edits or understanding.of(Do.PRAISE)) and (brief or bool(particular and meant))
    if all(clause.code and clause.code.kind == in_hand.code.kind for clause in naming):
        return False
    if any(re.search(r"\b(?:look|looks|feel|feels) like\b", clause.text) for clause in naming):
        return False
    if edits or understanding.of(Do.WEATHER, Do.WHEN):
        bare = not edits and len(request.text.split()) <= _FEW_WORDS // 2
        leads = not edits or naming[0].text == understanding.loose[0]
        elsewhen = leads and request.when.day not in (None, in_hand.start.date())
        return bare or elsewhen or request.emphatic or any(clause.emphatic for clause in naming)
    idle_talk = any(target.noun for guess in understanding.guesses for target in guess.targets)
    dated = request.emphatic and request.when.day is not None
    plain = request.emphatic or words <= _FEW_WORDS // 2
    return (understanding.planning and (plain or brief)) or dated or (plain and not idle_talk)


def on_the_same_day(hand: LookInHand, request: Request) -> Request:
    """“I'm the best man” and “not hiking, just shopping” are about the day and place already given."""
    in_hand, earlier = stated_occasion(hand), hand.brief.request
    if not (in_hand and request.code and earlier.when.day) or request.when.day or request.when.after:
        return request
    if request.code.kind != in_hand.code.kind and not _CORRECTING.search(request.text):
        return request
    weather = request.weather if request.place else earlier.weather.updated(request.weather)
    untimed = request.when == When() and request.code.kind == in_hand.code.kind
    when = earlier.when if untimed else request.when._replace(day=earlier.when.day)
    return replace(request, when=when, place=request.place or earlier.place, weather=weather)
