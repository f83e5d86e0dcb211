"""Which occasion a sentence or a calendar title names.

Phrases of the vocabulary vote, and each vote is weighed by its place in the sentence: a plan
that is cancelled, over, merely watched or only the purpose of an errand counts for little or nothing.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from wearwhy.reading.matcher import expand
from wearwhy.reading.vocabulary import Sense, find, patterns
from wearwhy.resources import read_toml
from wearwhy.stylist.thresholds import DRESS_CODES, DressCode
from wearwhy.text import fold, plural, respelled, words_of

_SLANG = read_toml("slang.toml")
_WEIGHTS = {"sure": 10.0, "likely": 5.0, "hint": 1.6}
# Everyday activities surround the one that needs dressing for, and a formal one outranks the rest.
_KIND_WEIGHTS = {"casual": 0.72, "formal": 1.15}
_ENOUGH = 2.0
_CLEARLY_NAMED = 6.0


class Cue(NamedTuple):
    code: DressCode | None
    weight: float


class Reading(NamedTuple):
    code: DressCode | None  # None when nothing named an occasion
    sure: bool
    others: tuple[DressCode, ...] = ()  # further activities in the same sentence
    emphatic: bool = False


_CALENDAR_WORDS = """tomorrow tonight today morning afternoon evening monday tuesday wednesday thursday friday
saturday sunday cancelled canceled postponed"""


@cache
def _spellings() -> list[str]:
    voting = [phrase for pattern, sense in patterns() if sense.vote for phrase in expand(pattern)]
    words = words_of(" ".join((*voting, _CALENDAR_WORDS)))
    return sorted({form for word in words for form in (word, plural(word))})


def _cue(sense: Sense) -> Cue:
    weight = _WEIGHTS[sense.vote] * _KIND_WEIGHTS.get(sense.code.kind, 1) if sense.code else 0
    return Cue(sense.code, weight)


def _any_of(words: str) -> str:
    return rf"\b(?:{'|'.join(' '.join(phrase.split()) for phrase in words.split(','))})\b"


_CLAUSE_BREAK = re.compile(
    r"[,;.!?()\n+]|\s-+\s|--|\b(?:but|so|then|because|cos|since|although|though|however|and now|and i|"
    r"and we)\b"
    r"|\b(?=(?:instead of|rather than|after|before|followed by|just|only|now)\b)(?<!not )(?<!n't )"
)
_NOT_HAPPENING = re.compile(
    _any_of(
        """no, not, never, nothing, dont, doesnt, didnt, isnt, arent, wasnt, cant, cannot, wont, without,
        skip, skipping, skipped, ditch, ditching, ditched, scrap, scrapped, forget, bunking, missing, missed,
        bailing on, bailed on, cancelled, canceled, cancelling, canceling, cancel, called off, postponed,
        instead of, rather than, out of, quit, off from, off of, break from, away from, swapping, swapped,
        too tired for, enough of"""
    )
)
_EAGER = re.compile(
    r"\b(?:cant|cannot) wait\b|\b(?:not sure|no idea|no clue|dont know|nothing to wear|never been)\b"
)
_CALLED_OFF = re.compile(
    _any_of(
        """cancelled, canceled, postponed, called off, rained off, rained out, fell through, scrapped,
        bailed, flaked, revoked, rescheduled, (?:got|was|been|is) (?:pushed|moved|bumped|dropped|axed),
        shut, closed, (?:is|are|was) off(?! to), not approved, (?:isnt|not) happening,
        (?:is|are) (?:over|done), can wait"""
    )
    + r"|(?<!day)(?<!days) off$"
)
_BEHIND_US = re.compile(
    _any_of(
        """already, finished, done with, after, post, from, last night, yesterday, last week, thought, was
        going to, were going to, was meant to, was supposed to, used to, came from, burning off, recovering
        from, ive been, have been"""
    )
)
_WATCHING = re.compile(
    _any_of("watch, watching, cheering, streaming, bingeing, catching up on, spectating, tickets to")
)
_IN_THE_STANDS = re.compile(
    _any_of(
        """tickets?, seats?, bleachers?, the stands, sidelines?, touchline, stadium, spectator, supporting,
        tailgate, tailgating, courtside, terraces,
        (?:kid|son|daughter|niece|nephew|grandson|granddaughter)(?:'s|s'|s)"""
    )
)
_ON_SCREEN = re.compile(r"\bon (?:the )?(?:tv|telly|television|netflix|youtube|big screen)\b")
_ERRAND = re.compile(
    _any_of(
        """buy, buying, shopping for, picking up, pick up, collecting, dropping, drop off, returning,
        ordering, wrapping, addressing, ironing, packing, booking, baking, choosing, browsing, reading about,
        driving my, taking my (?:son|daughter|kid|kids), taking the kids"""
    )
)
_ASIDE = re.compile(
    _any_of("for, about, called, named, opposite, near, next to, behind, who, where, met, at a, with")
)
_THE_POINT = re.compile(
    _any_of(
        "outfit is for, look for, dressing for, dress for, off to, turns out, back on, instead(?! of), it "
        "is, now"
    )
)
# After one of these nouns a cue only describes: "yoga teacher", "wedding invitations".
_DESCRIBED = frozenset(
    words_of(
        """friend friends buddy mate teacher instructor shoes clothes gear kit bag outfit stuff thing
        invitation invitations invites magazine gift present cake photos planning prep supplies ground idea
        documentary movie shop store highlights video game fan fans"""
    )
) - {"outfit", "clothes", "game", "thing", "gear", "kit"}
_A_REAL_RUN = re.compile(
    _any_of(
        """i, to, ill, gonna, will, and, or, the, quick, short, big, early, late, little, daily, slow, fast,
        recovery, training, beach, park, group, club, charity, night, lunchtime, \\w+day, \\d\\w*, mile, k,
        km, minute, hour, first, for, go"""
    )
    + "$"
)
_SOMEBODY = re.compile(
    r"(?:my|a|an|the|our|his|her|some|up|with|old|friends?|family|mum|mom|dad|grandma|everyone|someone|him|them|you)\b"
)


_PICTURED = {
    ord(picture): f" {word} "
    for word, pictures in {"ski": "⛷🎿🏂", "beach": "🏖", "hike": "🥾", "gym": "🏋", "wedding": "💒👰"}.items()
    for picture in pictures
}


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """Folds a sentence, and mends its slang and typos."""

    def mend(match: re.Match[str]) -> str:
        word = match[0]
        if word in ("tues", "weds", "thur", "thurs", "sept"):
            return word
        known = find([word], lambda sense: sense.vote)
        mended = str(_SLANG.get(word) or (word if known else respelled(word, _spellings())))
        return word if mended == plural(word) else mended

    return re.sub(
        r"(?<![\w'])\w+(?![\w])",
        mend,
        fold(text).translate(_PICTURED).replace("w/o", "without").replace("w/", "with "),
    )


@lru_cache(maxsize=4096)
def read_occasion(text: str) -> Reading:
    sentence = tidy(text)
    votes: dict[str, list[Cue]] = defaultdict(list)
    for clause in clauses(sentence):
        for cue in _votes(clause):
            if cue.code and cue.weight:
                votes[cue.code.kind].append(cue)
    scores = {kind: _total(cues) for kind, cues in votes.items()}
    ranked = sorted(scores, key=lambda kind: -scores[kind])
    if not ranked or scores[ranked[0]] < _ENOUGH:
        return Reading(None, sure=False)
    others = tuple(_code(votes[kind], "") for kind in ranked[1:] if scores[kind] >= _CLEARLY_NAMED)
    best = scores[ranked[0]]
    return Reading(
        _code(votes[ranked[0]], sentence), best >= _WEIGHTS["hint"] * 2, others, best >= _CLEARLY_NAMED
    )


def _total(cues: list[Cue]) -> float:
    weights = sorted((cue.weight for cue in cues), reverse=True)
    return weights[0] + 0.3 * sum(weights[1:3])


def _code(cues: list[Cue], sentence: str) -> DressCode:
    """The most particular code named: an interview at the office is an interview."""
    strongest = max(cue.weight for cue in cues)
    codes = [cue.code for cue in cues if cue.code and cue.weight >= strongest * 0.6]
    code = max(codes, key=lambda code: (code.sober, code.no_white, code.quiet, code.id != code.kind))
    if code.no_white and DRESS_CODES["black_tie"] in codes:
        return DRESS_CODES["black_tie_wedding"]
    for clause in clauses(sentence) if code.id == code.kind and code.kind != "formal" else ():
        words = words_of(clause)
        for hit in find(words, lambda sense: sense.leans and not sense.inflected):
            start = hit.start
            if "".join(words[start : start + 2]) == "smartcasual" or words[start - 1 : start] in (
                ["smart"],
                ["business"],
            ):
                continue
            negated = _NOT_HAPPENING.search(" ".join(words[max(0, start - 3) : start]))
            if not negated and not (words[start] in ("big", "special") and code.kind != "work"):
                return DRESS_CODES[getattr(code, hit.sense.leans) or code.id]
    return code


def clauses(sentence: str) -> list[str]:
    # "Cancelled: board meeting" is one thought, and the colon of "7:30" is no break at all.
    joined = re.sub(r"\b(cancell?ed|postponed)\s*[:\]-]", r"\1 ", sentence)
    return [
        part for clause in re.split(r":\s", joined) for part in _CLAUSE_BREAK.split(clause) if part.strip()
    ]


def _votes(clause: str) -> Iterator[Cue]:
    words = words_of(clause)
    found = [(hit.start, hit.end, _cue(hit.sense)) for hit in find(words, lambda sense: sense.vote)]
    real = [(start, end, cue) for start, end, cue in found if cue.weight > _WEIGHTS["hint"] * 1.2]
    boost = 1.3 if _THE_POINT.search(" ".join(words)) else 1.0
    for start, end, cue in found:
        if cue.code is None:
            continue
        earlier = [span for span in real if span[1] <= start]
        main_plan = any(other.code and other.code.kind != "casual" for _, _, other in earlier)
        before, after = " ".join(words[:start]), " ".join(words[end:])
        since_last = " ".join(words[earlier[-1][1] if earlier else 0 : start])
        alternative = bool(earlier) and since_last in ("", "or", "nor", "or the", "the")
        if is_off(before if alternative else since_last, after):
            yield from _in_its_absence(cue, words[start:end])
        elif words[start:end] == ["run"] and start and not _A_REAL_RUN.search(before):
            yield Cue(DRESS_CODES["casual"], cue.weight)  # a tip run, a bakery run
        elif cue.code.kind != "casual" and (_WATCHING.search(before) or _ON_SCREEN.search(after)):
            yield Cue(DRESS_CODES["casual"], 6) if cue.code.kind == "gym" or not _goes_in_person(cue) else cue
        else:
            owns = re.search(rf"\b{words[end - 1]}'s (?!(?:day|night|table)\b)", clause) is not None
            heads = [
                other
                for first, _, other in real
                if first == end and other.code and other.code.kind != cue.code.kind
            ]
            describes = (
                owns
                or after.partition(" ")[0] in _DESCRIBED
                or re.match(r"(?:\w+ )?(?:shopping|fitting)\b", after) is not None
                or (cue.code.kind != "formal" and any(h.weight >= cue.weight * 0.7 for h in heads))
            )
            weight = cue.weight * boost * _standing(cue, before, since_last, main_plan, describes)
            yield cue._replace(weight=weight * _as_a_verb(words[start:end], before, after))
    if _ERRAND.search(" ".join(words)):
        yield Cue(DRESS_CODES["casual"], 3.5)


def _goes_in_person(cue: Cue) -> bool:
    """People dress up to watch a wedding or a play, and not to watch the Oscars."""
    return cue.code is not None and cue.code.id in ("wedding", "ceremony", "dinner", "fine_dinner")


def is_off(before: str, after: str) -> bool:
    if called_off := _CALLED_OFF.search(" ".join(after.split()[:5])):
        return not re.search(r"\b(?:not|isnt|wasnt|never) (?:been )?$", after[: called_off.start()])
    negations = list(_NOT_HAPPENING.finditer(before))
    if not negations or _EAGER.search(before):
        return False
    between = before[negations[-1].end() :].split()
    return len(between) <= 7 and not {"miss", "late", "forget", "wear"} & set(between) and not _turns(between)


def _turns(between: list[str]) -> bool:
    """In "nothing fancy for dinner" and "no heels at work", the negation has ended before the cue."""
    filler = {"going", "go", "up", "time", "dressing", "be", "need", "an", "outfit", "it", "here", "heading"}
    turn = next((at for at, word in enumerate(between) if word in ("for", "at", "to", "and")), 0)
    return turn > 0 and between[turn] != "to" and not filler & set(between[:turn])


def _in_its_absence(cue: Cue, words: list[str]) -> Iterator[Cue]:
    """A cancelled day off means work, and any other cancelled plan leaves a casual day."""
    if cue.code and cue.code.kind != "casual":
        yield Cue(DRESS_CODES["casual"], _ENOUGH if cue.weight > _WEIGHTS["hint"] * 1.2 else 0)
    elif "rest" in words:
        yield Cue(DRESS_CODES["gym"], 3)
    elif {"off", "leave", "holiday", "vacation"} & set(words):
        yield Cue(DRESS_CODES["work"], 3)
    if cue.code and cue.code.id == "relaxed_work":
        yield Cue(DRESS_CODES["work"], 4)


def _standing(cue: Cue, before: str, since_last: str, follows_a_cue: bool, describes: bool) -> float:
    """How much of its weight a cue keeps, given its part in the clause."""
    dressed = cue.code is not None and cue.code.kind != "casual"
    if describes:
        return 0.25
    celebrated = "celebrat" in before and cue.code is not None and cue.code.kind == "work"
    if (
        celebrated
        or re.search(r"\b(?:meant|supposed) to\b", before)
        or (_BEHIND_US.search(" ".join(before.split()[-4:])) and "after all" not in before)
    ):
        return 0.3
    if dressed and _ERRAND.search(before) and not re.search(r"\b(?:and|on the way|en route)\b", since_last):
        return 0.2
    return 0.55 if follows_a_cue and _ASIDE.search(since_last) else 1.0


def _as_a_verb(phrase: list[str], before: str, after: str) -> float:
    """“Meeting Alex” is no meeting, and what “would work” is no job."""
    if phrase == ["meeting"] and after and not re.search(r"\b(?:a|the|my|our|big|team|important)$", before):
        noun = re.match(r"(?:with|at|in|on|about|to|this|next|all|and|is|room|re|\w+day|\d)\w*\b", after)
        return 1.0 if noun else 0.1 if _SOMEBODY.match(after) or before in ("", "im", "i am") else 0.8
    if phrase == ["work"] and re.search(r"\b(?:would|will|could|might|that|this|should|it)$", before):
        return 0.0
    return 1.0


def is_behind(before: str) -> bool:
    return bool(_BEHIND_US.search(" ".join(before.split()[-3:]))) and "after all" not in before


def is_incidental(before: str, after: str) -> bool:
    """ "Buying a surfboard" is no surfing, and a "gym buddy" no gym."""
    bought = re.search(
        r"\b(?:buy|buying|shopping for|returning|(?:book|film|documentary) about)(?: \w+){0,2}$", before
    )
    return bool(bought) or after.partition(" ")[0] in (
        "buddy",
        "buddies",
        "friend",
        "shop",
        "store",
        "magazine",
    )


def is_watched(sentence: str) -> bool:
    if re.search(
        r"(?:^|\b(?:i'?m|i am|i'?ll be|we'?re) )(?:playing|competing|racing)\b|\bi play\b", sentence
    ):
        return False
    return bool(_WATCHING.search(sentence) or _ON_SCREEN.search(sentence) or _IN_THE_STANDS.search(sentence))
