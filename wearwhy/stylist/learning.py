"""Fits taste from the diary. It is a pure function of the diary, the closet, the date and any corrections.

A piece is turned down if any of its attributes is disliked. Blame for each rejection is shared among the
attributes in proportion to their strength, and the strengths are then worked out again from that blame. So
"green" takes the blame for three green things, and "shirts" does not, once a blue shirt has been worn.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import combinations
from typing import NamedTuple

from wearwhy.clothes.garment import MAIN, Piece
from wearwhy.stylist.looks import Entry, Verb
from wearwhy.stylist.situation import NOT_TO_HAND, Complaint
from wearwhy.stylist.taste import OF_COLOUR, Attribute, Lesson, Taste, attributes_of, attributes_of_pair
from wearwhy.stylist.thresholds import LEARNING

COMFORT = "comfort"
_FOR = {Verb.WORN: 1.0, Verb.KEPT: 0.5, Verb.SAVED: 1.0, Verb.PRAISED: 1.0}
_WARMTH = {Complaint.TOO_WARM: 1, Complaint.TOO_COLD: -1}
# What a reason can be about. With no reason, it is anything but the level of dress.
_BLAMES = {
    Complaint.WRONG_COLOR: ("piece", *OF_COLOUR, "colours"),
    Complaint.UNCOMFORTABLE: ("piece", "kind", "material", "cut"),
    Complaint.TOO_FORMAL: ("piece", "kind", "level"),
    Complaint.TOO_CASUAL: ("piece", "kind", "level"),
}
_PAIRS = ("colours", "kinds")
_ROUNDS, _WHIM, _FAINTEST = 8, 0.03, 0.08


class Corrections(NamedTuple):
    """By an attribute's key."""

    forgotten: Mapping[str, date]  # evidence up to that day no longer counts
    stated: Mapping[str, int]  # 1 for a like, and −1 for a dislike


class _Event(NamedTuple):
    verb: Verb
    piece: str
    day: date
    occasion: str
    attributes: tuple[Attribute, ...]


def learn(entries: Sequence[Entry], closet: Iterable[Piece], today: date, corrections: Corrections) -> Taste:
    pieces = {piece.id: piece for piece in closet}
    events = [
        event
        for event in dict.fromkeys(event for entry in reversed(entries) for event in _events(entry, pieces))
        if event.verb in (Verb.WORN, Verb.KEPT) or not _is_forgotten(event, corrections)
    ]
    lessons = {lesson.about: lesson for lesson in (*_likes(events, today), *_dislikes(events, today))}
    for key, way in corrections.stated.items():
        sort, occasion, value = key.split(":", 2)
        about = Attribute(sort, value, occasion)
        lessons[about] = Lesson(about, way, stated=True)
    return Taste(
        {about: lesson for about, lesson in lessons.items() if about.sort not in _PAIRS},
        {about: lesson for about, lesson in lessons.items() if about.sort in _PAIRS},
        _comfort(entries, today, corrections.forgotten.get(COMFORT, date.min)),
    )


def _fade(day: date, today: date) -> float:
    return float(0.5 ** (max(0, (today - day).days) / LEARNING.half_life_days))


def _events(entry: Entry, pieces: Mapping[str, Piece]) -> Iterator[_Event]:
    look, complaint = entry.look, entry.reason.complaint
    occasion = look.occasion.code.kind if look.occasion else ""
    worn = [pieces[id] for id in look.pieces if id in pieces]
    main = [piece for piece in worn if piece.slot in MAIN]
    if entry.verb in _FOR:
        for piece in worn:
            yield _Event(entry.verb, piece.id, look.day, occasion, attributes_of(piece))
        if entry.verb is Verb.WORN:
            pairs = {
                pair for a, b in combinations(worn, 2) for pair in attributes_of_pair(a.garment, b.garment)
            }
            yield _Event(entry.verb, "", look.day, occasion, tuple(sorted(pairs)))
    elif entry.verb is Verb.TURNED_DOWN and (complaint is None or complaint in _BLAMES):
        for piece in (pieces[id] for id in entry.blamed if id in pieces and entry.reason != NOT_TO_HAND):
            others = [other.garment for other in main if other is not piece]
            found = (
                *attributes_of(piece),
                *(a for other in others for a in attributes_of_pair(piece.garment, other)),
            )
            blamed = [a for a in found if (a.sort in _BLAMES[complaint] if complaint else a.sort != "level")]
            if complaint in (Complaint.TOO_FORMAL, Complaint.TOO_CASUAL):
                blamed = [attribute._replace(occasion=occasion) for attribute in blamed]
            yield _Event(entry.verb, piece.id, look.day, occasion, tuple(dict.fromkeys(blamed)))


def _is_forgotten(event: _Event, corrections: Corrections) -> bool:
    keys = (a._replace(occasion=scope).key for a in event.attributes for scope in ("", event.occasion))
    return bool(corrections.forgotten) and any(
        event.day <= corrections.forgotten.get(k, date.min) for k in keys
    )


def _suspects(events: list[_Event]) -> set[Attribute]:
    """One piece tells of itself alone. What is worn for other occasions may be disliked for just one."""
    rejected, worn_for = defaultdict(set), defaultdict(set)
    for event in events:
        for attribute in event.attributes:
            if event.verb is Verb.TURNED_DOWN:
                rejected[attribute].add((event.piece, event.day, event.occasion))
            elif event.occasion:
                worn_for[attribute].add(event.occasion)
    suspects = set()
    for attribute, cases in rejected.items():
        pieces = {piece for piece, _, _ in cases}
        if attribute.sort == "piece" or (len(cases) > 1 if attribute.sort in _PAIRS else len(pieces) > 1):
            suspects.add(attribute)
            occasions = {occasion for _, _, occasion in cases}
            suspects |= {
                attribute._replace(occasion=one) for one in occasions if one and worn_for[attribute] - {one}
            }
    return suspects


def _dislikes(events: list[_Event], today: date) -> Iterator[Lesson]:
    """The events come newest first. Each discounts the older ones that say otherwise, as tastes change."""
    suspects = _suspects(events)
    trials = []
    for event in events:
        scoped = (one for plain in event.attributes for one in (plain, Attribute(*plain[:2], event.occasion)))
        if own := [attribute for attribute in dict.fromkeys(scoped) if attribute in suspects]:
            trials.append((event, _fade(event.day, today), own))
    strength = dict.fromkeys(sorted(suspects), 0.2)
    for _ in range(_ROUNDS):
        against, towards = dict.fromkeys(strength, 0.0), dict.fromkeys(strength, 0.0)
        old_against, old_towards = dict.fromkeys(strength, 1.0), dict.fromkeys(strength, 1.0)
        for event, fade, own in trials:
            total = sum([strength[attribute] for attribute in own]) + _WHIM
            for attribute in own:
                if event.verb is Verb.TURNED_DOWN:
                    share = strength[attribute] / total
                    against[attribute] += fade * share * old_against[attribute]
                    old_towards[attribute] *= 1 - LEARNING.change_of_mind * share
                else:
                    towards[attribute] += fade * _FOR[event.verb] * old_towards[attribute]
                    old_against[attribute] *= 1 - LEARNING.change_of_mind
        doubt = {a: LEARNING.doubt * (2 if a.sort in _PAIRS else 1) for a in strength}
        strength = {a: against[a] / (against[a] + towards[a] + doubt[a]) for a in strength}
    counts = Counter((a, event.verb) for event, _, own in trials for a in own)
    for attribute, found in strength.items():
        if found >= _FAINTEST:
            yield Lesson(attribute, -found, counts[attribute, Verb.TURNED_DOWN], counts[attribute, Verb.WORN])


def _likes(events: list[_Event], today: date) -> Iterator[Lesson]:
    """Wearing what was offered only answers a dislike, or the same few pieces would come round for ever."""
    praised, refused = (
        defaultdict(list),
        {a for e in events if e.verb is Verb.TURNED_DOWN for a in e.attributes},
    )
    for event in (event for event in events if event.verb in (Verb.SAVED, Verb.PRAISED)):
        for attribute in event.attributes:
            praised[attribute].append(event)
    for attribute, own in praised.items():
        general = attribute.sort in ("hue", "kind", "material", "pattern") and len({e.piece for e in own}) > 2
        weight = sum(_fade(event.day, today) for event in own)
        if attribute.sort == "piece" or (general and attribute not in refused):
            yield Lesson(
                attribute, weight / (weight + LEARNING.doubt * (3 if general else 1)), praised=len(own)
            )


def _comfort(entries: Sequence[Entry], today: date, forgotten: date) -> int:
    """A day counts once. What was felt afterwards counts double, and today's guesses not yet."""
    days: dict[date, float] = {}
    for entry in sorted(entries, key=lambda entry: entry.verb is Verb.FELT):
        way = _WARMTH.get(entry.reason.complaint, 0) if entry.reason.complaint else 0
        if entry.verb is Verb.FELT or (way and entry.look.day < today):
            days[entry.look.day] = way * (1 if entry.verb is Verb.FELT else 0.5)
    shift = LEARNING.comfort_step * sum(
        way * _fade(day, today) for day, way in days.items() if day > forgotten
    )
    return round(max(-LEARNING.comfort_limit, min(LEARNING.comfort_limit, shift)))
