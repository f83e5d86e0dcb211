"""A message's clauses, and whether a match in one is sure enough to act on."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wearwhy.reading.grammar import Meaning, Parse, parse, words_in
from wearwhy.reading.intents import CHANGES, CIRCUMSTANCES, EDITS, Do, Intent
from wearwhy.reading.matcher import PatternMatch
from wearwhy.reading.targets import Names, Scope

_BREAK = re.compile(
    r"(?:[,.](?!\d)|(?<!\d)[,.]|[;!?\n]|\s[-–—]+\s|—|(?<![\d:(])\b\d\))+"
    r"|\b(?=(?:so|because|(?-i:(?<!a )(?<!my )(?<!the )cos)|cuz|since|"
    r"although|though|however|otherwise|wait no|no wait)\b"
    r"(?! (?:much|many|good|cold|hot|boring)\b))"
    r"|(?<=^no) (?=its?\b|i meant?\b|make it\b)"
    r"|\band (?=i (?:want|need|would)|i'd |want to )"
    r"|(?<!thing )(?<!all )\b(?=but\b(?! (?:these|those|this|that)\W*$))",
    re.IGNORECASE,
)
MOST_WORDS = 60
# How many unread words a weak match can stand beside.
_NOISE_ALLOWED = {Do.WHEN: 1, Do.WEATHER: 3, Do.PRAISE: MOST_WORDS, Do.REASON: MOST_WORDS}
_OPEN_QUESTIONS = ("how", "what", "which", "who", "where", "when")


class Clause(NamedTuple):
    text: str
    parse: Parse
    question: bool
    queried: bool  # it ends in a question mark, as a polite request may


def clauses_of(text: str, names: Names, place: list[str]) -> Iterator[Clause]:
    start, asking = 0, False
    for end, after in [*(found.span() for found in _BREAK.finditer(text)), (len(text), len(text))]:
        said, mark, start = text[start:end].strip(), text[end:after], after
        if words := words_in(said, names):
            parsed, queried = parse(words[:MOST_WORDS], names, place), "?" in mark
            request = parsed.starts_with("<requesting>")
            asking = not request and (parsed.starts_with("<asking>") or (asking and queried))
            of_the_sky = parsed.has("<weather>") and not any(map(str.isdigit, said))
            unclear = queried and not request and (of_the_sky or len(parsed.left_by(parsed.matches)) > 1)
            yield Clause(said, parsed, asking or unclear, queried)
        asking = asking and not re.search(r"[.!?]", mark)


def is_another_errand(clause: Clause) -> bool:
    """“Change my flight to Thursday” is an order, and its object is nothing to wear."""
    parsed = clause.parse
    left = [at for at in parsed.left_by(parsed.matches) if at > 0]
    verb_ends = parsed.lattice[0].get("<ordering>", ())
    return not parsed.targets and bool(left) and any(0 <= left[0] - end <= 1 for end in verb_ends)


def is_sure(clause: Clause, match: PatternMatch[Meaning], intent: Intent, *, elsewhere: bool) -> bool:
    """`elsewhere` is whether the message holds words that belong to some other assistant's work."""
    parsed, do = clause.parse, intent.do
    left = parsed.left_by(parsed.matches)
    named = [at for at in parsed.targets if match.start <= at < match.end]
    if do is Do.ASK:
        aimless = intent.value == "list" and any(target.scope is Scope.IT for target in intent.targets)
        about_clothes = bool(named) or (len(left) < 2 and intent.value != "why") or _is_short(parsed)
        return about_clothes and not aimless and not (elsewhere and not named)
    if any(is_foreign(parsed, at) for at in named) or (
        clause.question and not _may_be_asked(intent, parsed, left)
    ):
        return False
    if do in (*CHANGES, Do.COMMAND) and _is_hedged(clause, match, intent, elsewhere):
        return False
    if do is Do.COMMAND and intent.value in ("undo", "first look", "start over") and len(left) > 1:
        return False
    if match.meaning.weak:
        return len(left) <= _NOISE_ALLOWED.get(do, 0) or (do is Do.WEAR and _is_in_a_run(parsed, match))
    pointing = do in (*EDITS, Do.CLOSET, Do.COMMAND) and not (named and _has_a_noun(intent))
    return len(left) <= 2 or not pointing or do is Do.ONLY or (_has_a_noun(intent) and len(left) <= 4)


def _may_be_asked(intent: Intent, parsed: Parse, left: list[int]) -> bool:
    """“What should I wear tomorrow?” is a question that asks for something to be done."""
    for_a_look = any(match.meaning.value == "today" for match in parsed.matches)
    return not left and (intent.do is Do.COMMAND or (for_a_look and intent.do in CIRCUMSTANCES))


def _has_a_noun(intent: Intent) -> bool:
    return any(target.noun for target in intent.targets + intent.others)


def _is_hedged(clause: Clause, match: PatternMatch[Meaning], intent: Intent, elsewhere: bool) -> bool:
    """By a "not" or an "if" that its pattern does not account for."""
    parsed = clause.parse
    firm = [other for other in parsed.matches if other is match or not other.meaning.weak]
    earlier = [at for at in parsed.left_by(firm) if at < match.end]
    return (
        parsed.has("<negation>", earlier)
        or (
            intent.do in (*EDITS, Do.WEATHER)
            and parsed.has("<unreal>", earlier)
            and not parsed.has("<degrees>")
        )
        or (
            intent.do is Do.LEAN
            and match.start > 1
            and any(at < match.start for at in earlier)
            and "my" in parsed.words
        )
        or (intent.do is Do.CLOSET and (clause.queried or _may_not_have_happened(parsed, match, earlier)))
        or (elsewhere and not any(t.noun and t.pieces for t in intent.targets + intent.others))
    )


def _may_not_have_happened(parsed: Parse, match: PatternMatch[Meaning], earlier: list[int]) -> bool:
    """“I almost sold it”, or it was someone else who bought it."""
    before = parsed.words[: match.start]
    by_another = any(at < match.start for at in earlier) and not {"i", "we", "and"} & set(before[-3:])
    return parsed.has("<unfulfilled>", list(range(match.start))) or (
        match.meaning.value == "bought" and by_another and not parsed.has("<past>", earlier)
    )


def _is_in_a_run(parsed: Parse, match: PatternMatch[Meaning]) -> bool:
    """A name among other instructions or names is one more."""
    others = [other for other in parsed.matches if other is not match]
    beside_a_name = any(
        o.meaning == match.meaning and (o.end == match.start or o.start == match.end) for o in others
    )
    instructed = any(other.meaning.do in CHANGES and not other.meaning.weak for other in others)
    listed = beside_a_name and not parsed.has("<dislike>", parsed.left_by(parsed.matches))
    return listed or (instructed and match.end == len(parsed.words))


def _is_short(parsed: Parse) -> bool:
    return len(parsed.left_by([])) <= 3 or parsed.has("<all>") or "you" in parsed.words[:4]


def is_foreign(parsed: Parse, at: int) -> bool:
    """“His coat”, “the timing belt” and “olive trees” are not in the closet."""
    left, (end, target) = parsed.left_by(parsed.matches), parsed.targets[at]
    qualified = at - 1 in left and at > 1 and parsed.words[at - 2] in ("the", "a", "my", "our")
    modifies = end in left and not target.noun and not target.definite
    owned = any(at in parsed.lattice[start].get("<others>", ()) for start in range(max(0, at - 2), at))
    return owned or modifies or (qualified and len(left) > 1)


def loose_question(parsed: Parse) -> Intent | None:
    """A question that no pattern fits may still plainly be about the weather or the look."""
    named = tuple(
        t
        for at, (_, t) in parsed.targets.items()
        if (t.sort is None or t.noun) and not is_foreign(parsed, at)
    )
    yes_or_no = parsed.words[0] not in _OPEN_QUESTIONS
    short = len(parsed.left_by([])) <= 6
    about_the_look = yes_or_no and (
        bool(named) or parsed.has("<all>") or (short and (parsed.has("<it>") or "i" in parsed.words))
    )
    topics = {
        "weather": parsed.has("<weather>"),
        "list": bool(named)
        and parsed.words[0] == "where"
        and len(parsed.left_by([])) <= 5
        and "my" in parsed.words,
        "warmth": about_the_look and parsed.has("<warmth>"),
        "formality": about_the_look and parsed.has("<formality>"),
        "need": bool(named) and yes_or_no and not {"need", "bring", "take"}.isdisjoint(parsed.words[:4]),
        "verdict": about_the_look and short and (parsed.has("<good>") or "sure" in parsed.words),
    }
    return next((Intent(Do.ASK, topic, named) for topic, holds in topics.items() if holds), None)
