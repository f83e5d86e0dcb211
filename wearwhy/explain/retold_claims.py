"""Checks what a retelling claims of the day and of each piece against the plan's own reasons."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wearwhy.clothes.colors import COLORS
from wearwhy.explain.figures import day_counts
from wearwhy.resources import read_toml
from wearwhy.text import fold, words_of

_DATA = read_toml("retelling.toml")
_PHRASES = _DATA["phrases"]
CLAUSE = re.compile(r"[,;:]|\b(?:so|since|because|while|but|though|although)\b")
_DENIED = re.compile(r"\b(?:no|not|nothing|none|without|neither|nor|if|in case|unless)\b|n't\b")
_NOT_A_NAME = frozenset(
    words_of("the and for with from light dark long short big good old rain work day warm")
)


class RetoldFacts(NamedTuple):
    """A piece that is worn, and all that the plan says of it."""

    name: str
    kind: str
    why: str


class _Spot(NamedTuple):
    start: int
    end: int
    piece: RetoldFacts


@cache
def _table(name: str) -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    return [(re.compile(rf"\b(?:{key})\b"), re.compile(value)) for key, value in _DATA[name].items()]


def false_claims(prose: str, told: str, worn: list[RetoldFacts], absent: list[str]) -> Iterator[str]:
    """The prose and `told`, which is all that the model was given, are folded."""
    words = _own_words(worn, absent)
    for sentence in re.split(r"(?<=[.!?])\s+|\n", prose):
        spots = [
            _Spot(*found.span(), words[found[0]])
            for found in re.finditer(r"[^\W_]+", sentence)
            if found[0] in words
        ]
        yield from _of_the_day(sentence, told)
        yield from _of_pieces(sentence, spots)
        yield from _left_out(sentence, spots)
        yield from _advice(sentence, told)


def _own_words(worn: list[RetoldFacts], absent: list[str]) -> dict[str, RetoldFacts]:
    """Each word that points at one piece and no other."""
    said = [{*words_of(piece.name), *words_of(piece.kind)[-1:]} for piece in worn]
    elsewhere = {word for name in absent for word in words_of(name)}
    return {
        word: piece
        for piece, own in zip(worn, said, strict=True)
        for word in own - elsewhere - _NOT_A_NAME
        if len(word) > 2 and word not in COLORS and sum(word in other for other in said) == 1
    }


def _clause_before(sentence: str, at: int) -> str:
    return CLAUSE.split(sentence[:at])[-1]


def _of_the_day(sentence: str, told: str) -> Iterator[str]:
    for claim, evidence in _table("day"):
        for found in claim.finditer(sentence) if not evidence.search(told) else ():
            if found[0] not in told and not _DENIED.search(_clause_before(sentence, found.start())):
                yield "changed the day, the occasion or the weather"


def _subjects(sentence: str, spots: list[_Spot], start: int, end: int) -> list[RetoldFacts]:
    """The pieces that words could be about: those of their own clause, else the last one named."""
    opening = start - len(_clause_before(sentence, start))
    closing = end + len(CLAUSE.split(sentence[end:])[0])
    own = [spot.piece for spot in spots if opening <= spot.start < closing]
    earlier = [spot.piece for spot in spots if spot.start < opening][-1:]
    named_first = any(opening <= spot.start < start for spot in spots)
    return own if named_first else [*own, *earlier]


def _of_pieces(sentence: str, spots: list[_Spot]) -> Iterator[str]:
    def about(found: re.Match[str]) -> list[str]:
        denied = _DENIED.search(_clause_before(sentence, found.start()))
        return (
            [] if denied else [fold(" ".join(piece)) for piece in _subjects(sentence, spots, *found.span())]
        )

    for claim, evidence in _table("piece"):
        for subjects in map(about, claim.finditer(sentence)):
            if subjects and not any(map(evidence.search, subjects)):
                yield "gave a reason that the plan does not"
    for caveat, opposite in _table("opposite"):
        for subjects in map(about, opposite.finditer(sentence)):
            if subjects and all(map(caveat.search, subjects)):
                yield "reversed a caution"
    for found in re.finditer(r"\b(\d+)[ -]days?\b", sentence):
        pieces = _subjects(sentence, spots, *found.span())
        together = "respectively" in sentence or re.search(r"\d(?: and|,) $", sentence[: found.start()])
        if pieces and not together and not any(int(found[1]) in day_counts(p.why) for p in pieces):
            yield "gave a number to the wrong piece"


def _left_out(sentence: str, spots: list[_Spot]) -> Iterator[str]:
    for start, end, _ in spots:
        before, after = _clause_before(sentence, start), sentence[end:]
        skipped = re.search(_PHRASES["skipping"], before) and not re.search(_PHRASES["not_really"], before)
        left_behind = re.search(_PHRASES["leaving"], before) and re.match(_PHRASES["behind"], after)
        if skipped or left_behind or re.match(_PHRASES["left"], after):
            yield "left out a piece that is in the plan"


def _advice(sentence: str, told: str) -> Iterator[str]:
    """Only plain words for or against count, since there are many ways to hedge."""
    against = {"(?:umbrella|brolly)": "no umbrella" in told, "tights": False}
    advised = {"(?:umbrella|brolly)": "umbrella" in told, "tights": "tights will help" in told}
    for thing in filter(advised.get, advised):
        for clause in CLAUSE.split(sentence):
            declined = re.search(_PHRASES["declining"].replace("THING", thing), clause)
            urged = not declined and re.search(_PHRASES["urging"].replace("THING", thing), clause)
            if urged if against[thing] else declined and not re.search(_PHRASES["not_really"], clause):
                yield "reversed a piece of advice"
