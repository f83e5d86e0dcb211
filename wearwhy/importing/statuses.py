"""Whether a piece is owned and to hand, from the words in data/intake.toml."""

import re
from functools import lru_cache

from wearwhy.clothes.garment import Status
from wearwhy.resources import read_toml
from wearwhy.text import by_key, key_of, scan, spans, words_of

_DATA = read_toml("intake.toml")
_NEGATIONS = frozenset({"not", "never", "no", "isnt", "wasnt", "havent", "didnt"})
_OF_ANOTHER = frozenset({"other", "others", "old", "last", "previous", "original", "matching"})
_NOT_YET = frozenset({"to", "for", "maybe", "might", "should"})
_CLAUSES = re.compile(r"[,;.()\[\]/\n]|\s[-–—]+\s|\b(?:but|then)\b")


def _listed(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",") if phrase.strip()]


def phrases(name: str) -> frozenset[str]:
    return frozenset(map(key_of, _listed(_DATA["words"][name])))


_OPENS, _ALONE = (
    by_key({status: _listed(row[part]) for status, row in _DATA["status"].items()})
    for part in ("opens", "alone")
)
_ANY = _ALONE | _OPENS
_KEYS = {key: key for key in _ANY}
_TICKS = {mark: answer == "yes" for answer in ("yes", "no") for mark in _listed(_DATA["words"][answer])}
_ONLY_AS_A_WHOLE, _STILL_OWNED, _TITLE = map(phrases, ("only_as_a_whole", "still_owned", "title"))
_UNWEARABLE = phrases("unwearable")


def ticked(cell: str) -> bool | None:
    """None for anything but a yes or a no."""
    return _TICKS.get(cell.lower())


@lru_cache(maxsize=4096)
def stated_status(cell: str) -> Status | None:
    """From a status column. The last word on it stands: "lent once, back home now" is ready."""
    if key_of(cell) == "never":
        return Status.NEVER
    found = None
    for words in map(words_of, _CLAUSES.split(cell)):
        said = [
            _negated(Status(status), words) if _NEGATIONS.intersection(words[:start]) else Status(status)
            for start, end, status in scan(words, _ANY)
            if len(words) == end - start
            or not _ONLY_AS_A_WHOLE.intersection(words[start:end][: end - start == 1])
        ]
        away = next((status for status in said if status is not Status.READY), None)
        back = any(_OPENS.get(key) == Status.READY for _, _, key in spans(words)) or words[:1] == ["back"]
        found = away or (Status.READY if said and (back or not found) else found)
    return found


def _negated(status: Status, words: list[str]) -> Status:
    if status is not Status.READY:
        return Status.READY
    if {"clean", "washed", "available", "ready"}.intersection(words):
        return Status.LAUNDRY
    return (
        Status.ARCHIVED
        if {"kept", "keeping", "keep", "delivered", "received"}.intersection(words)
        else status
    )


def doubt_in_note(note: str) -> str:
    unwearable = any(key in _UNWEARABLE for _, _, key in spans(words_of(note[:200])))
    return f"Noted “{note[:40]}”, but it will be suggested unless its status is changed" * unwearable


def is_only_intended(cell: str) -> bool:
    """ "To donate" and "maybe return" have not happened yet."""
    return not _NOT_YET.isdisjoint(words_of(cell)[:1]) or key_of(cell) in ("donate", "return", "toss", "bin")


def remarked_status(remark: str) -> Status | None:
    """From a note, which may be about anything."""
    found = None
    for words in map(words_of, _CLAUSES.split(remark)):
        words = words[1:] if words[:1] in (["i"], ["now"], ["currently"], ["was"]) else words
        opening = next(
            (
                status
                for start, end, status in scan(words[:5], _OPENS)
                if start == 0 and _OF_ANOTHER.isdisjoint(words[end:][:2])
            ),
            None,
        )
        alone = (
            _ALONE.get(key := key_of(" ".join(words)))
            if key_of(" ".join(words)) not in _STILL_OWNED
            else None
        )
        if opening or (
            alone and (alone != Status.READY or not found) and key not in ("out", "charity", "goodwill")
        ):
            found = Status(opening or alone or "")
    return found


@lru_cache(maxsize=1024)
def heading_status(heading: str) -> Status | None:
    """None where a heading says nothing of it, or covers both, as "Wardrobe and wishlist" does."""
    heading = re.sub(r"\(.*=.*\)|(?<=[a-z])(?=[A-Z])", " ", heading)
    words = words_of(heading)
    found = {
        Status(_ANY[key])
        for _, _, key in scan(words, _KEYS)
        if key not in _STILL_OWNED and (key not in _ONLY_AS_A_WHOLE or key == key_of(heading))
    }
    away = sorted(found - {Status.READY})
    both = re.search(r"[&+/]|\b(?:and|vs|or)\b", heading) and (
        Status.READY in found or _TITLE.intersection(words)
    )
    if len(words) > 8 or "=" in heading or both:
        return None
    if away and _NEGATIONS.isdisjoint(words[:1]) | (key_of(heading) in _OPENS):
        return away[0]
    return Status.READY if found else None
