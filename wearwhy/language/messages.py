"""A chat message, read into typed intents, with whatever could not be read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from wearwhy.core.garment import Piece
from wearwhy.language.grammar import TAIL, Meaning, Parse, parse, words_in
from wearwhy.language.intents import CHANGES, CIRCUMSTANCES, EDITS, Do, Intent, Understanding
from wearwhy.language.matcher import Match
from wearwhy.language.places import find_place
from wearwhy.language.targets import Names, Scope, Target
from wearwhy.language.text import words_of

_BREAK = re.compile(
    r"(?:[,.](?!\d)|(?<!\d)[,.]|[;!?\n()]|\s[-–—]+\s|—|(?<![\d:])\b\d\))+"
    r"|\b(?=(?:so|because|cos|cuz|since|although|though|however|otherwise)\b"
    r"(?! (?:much|many|good|cold|hot)\b))"
    r"|(?<!thing )(?<!all )\b(?=but\b(?! (?:these|those|this|that)\W*$))",
    re.IGNORECASE,
)
_MOST_CLAUSES, _MOST_WORDS = 24, 60
_CAPTURED = (TAIL, "<day>", "<hour>", "<past>", "<place>")
_OF_NOTE = ("{piece}", "<day>", "<degrees>", "<sky>")
_NOISE_ALLOWED = {Do.WHEN: 1, Do.WEATHER: 3, Do.PRAISE: _MOST_WORDS, Do.REASON: _MOST_WORDS}
_GOING = (Do.SWAP, Do.REJECT, Do.DROP)
_IT = Target("it", scope=Scope.IT)


class _Clause(NamedTuple):
    text: str
    parse: Parse
    question: bool


def read_message(text: str, names: Names, worn: Sequence[Piece]) -> Understanding:
    place = find_place(text)
    clauses = list(_clauses(text, names, words_of(place)))
    reader = _Reader(worn, place, any(clause.parse.has("<elsewhere>") for clause in clauses))
    for clause in clauses[:_MOST_CLAUSES]:
        reader.read(clause)
    reader.unread += clauses[_MOST_CLAUSES:]
    return reader.finished(any(clause.question for clause in clauses))


def is_a_plan(text: str) -> bool:
    """Whether it speaks of something that the writer is going to do."""
    names = Names(())
    return parse(words_in(text, names)[:_MOST_WORDS], names, []).has("<planning>")


def _clauses(text: str, names: Names, place: list[str]) -> Iterator[_Clause]:
    start, asking = 0, False
    for end, after in [*(found.span() for found in _BREAK.finditer(text)), (len(text), len(text))]:
        said, mark, start = text[start:end].strip(), text[end:after], after
        if words := words_in(said, names):
            parsed = parse(words[:_MOST_WORDS], names, place)
            request = parsed.starts_with("<requesting>")
            asking = not request and (parsed.starts_with("<asking>") or (asking and "?" in mark))
            yield _Clause(said, parsed, asking or ("?" in mark and bool(parsed.left_by(parsed.matches))))
        asking = asking and not re.search(r"[.!?]", mark)


class _Reader:
    """Follows what is being spoken of from clause to clause."""

    def __init__(self, worn: Sequence[Piece], place: str, elsewhere: bool) -> None:
        self._worn, self._place, self._elsewhere = worn, place, elsewhere
        self._topic: tuple[Target, ...] = ()
        self._intents: list[Intent] = []
        self._guesses: list[Intent] = []
        self._listing: Intent | None = None  # "Lose the tie, belt and watch" goes on after its comma.
        self._loose: list[str] = []
        self.unread: list[_Clause] = []

    def read(self, clause: _Clause) -> None:
        parsed, taken = clause.parse, []
        earlier, listing, self._listing = self._topic, self._listing, None
        for match in parsed.matches:
            before = tuple(target for at, (_, target) in parsed.targets.items() if at < match.start)
            intent = self._intent(clause, match, before[-1:] or earlier)
            if match.meaning.weak and intent.do is Do.WEAR and listing and self._all_on(intent.targets):
                intent = replace(listing, targets=intent.targets)
            if self._is_sure(clause, match, intent):
                taken.append(match)
                self._intents.append(intent)
                ends_in_a_piece = match.end == len(parsed.words) and match.steps[-1].symbol == "{a}"
                self._listing = intent if ends_in_a_piece and intent.do in (*_GOING, Do.KEEP) else None
            elif not clause.question and not self._elsewhere:
                self._guesses.append(intent)
        named = tuple(target for at, (_, target) in parsed.targets.items() if not _is_foreign(parsed, at))
        self._topic = named or earlier
        self._loose.append(parsed.outside([match for match in taken if not match.meaning.weak]))
        if clause.question and not any(match.meaning.do in (Do.ASK, Do.COMMAND) for match in taken):
            self._ask_loosely(clause)
        elif left := parsed.left_by(taken):
            asked = any(match.meaning.do is Do.ASK for match in taken)
            if not asked and (len(left) > 1 or not taken or any(parsed.has(s, left) for s in _OF_NOTE)):
                self.unread.append(clause._replace(parse=replace(parsed, matches=taken)))

    def _all_on(self, targets: tuple[Target, ...]) -> bool:
        return all(target.among(self._worn) for target in targets)

    def _intent(self, clause: _Clause, match: Match[Meaning], topic: tuple[Target, ...]) -> Intent:
        parsed, (do, value, *_) = clause.parse, match.meaning
        targets = parsed.in_role(match, "{a}") + parsed.in_role(match, "{piece}")
        others = parsed.in_role(match, "{b}")
        if not targets and not others and not value and do in EDITS:
            targets = (_IT,)
        targets = tuple(one for t in targets for one in (topic if t.scope is Scope.IT and topic else (t,)))
        partner = next((t for t in (*targets, *others, *topic) if t.noun), None)
        if partner and do is not Do.ONLY:
            targets, others = (self._narrowed(group, partner, do) for group in (targets, others))
        if do is Do.SWAP and targets and targets[0].pieces:
            others = tuple(other.beside(targets[0], self._worn) for other in others)
        words = {Do.WEATHER: clause.text, Do.PLACE: self._place}.get(do) or _captured(clause, match)
        return Intent(do, value, targets, others, words)

    def _narrowed(self, targets: tuple[Target, ...], partner: Target, do: Do) -> tuple[Target, ...]:
        """ "No brown" is about everything, where "not the brown" is about what was just named."""
        return tuple(
            target
            if target is partner or target.noun or (do is Do.DROP and not target.definite)
            else target.beside(partner, self._worn)
            for target in targets
        )

    def _is_sure(self, clause: _Clause, match: Match[Meaning], intent: Intent) -> bool:
        parsed, do = clause.parse, intent.do
        left = parsed.left_by(parsed.matches)
        named = [at for at in parsed.targets if match.start <= at < match.end]
        if any(_is_foreign(parsed, at) for at in named) and do is not Do.ASK:
            return False
        if do is Do.ASK:
            vague = any(target.scope is Scope.IT for target in intent.targets) and intent.value == "list"
            about_clothes = bool(named) or (len(left) < 2 and intent.value != "why") or _is_short(parsed)
            return about_clothes and not vague and not (self._elsewhere and not named)
        if clause.question and (do is not Do.COMMAND or left):
            return False
        if do in (*CHANGES, Do.COMMAND):
            earlier = [at for at in left if at < match.end]
            if parsed.has("<negation>", earlier) or (do in EDITS and parsed.has("<unreal>", earlier)):
                return False
            if self._elsewhere and not any(target.noun and target.pieces for target in intent.targets):
                return False
        if match.meaning.weak:
            return len(left) <= _NOISE_ALLOWED.get(do, 0) or (
                do is Do.WEAR and self._is_in_a_run(parsed, match)
            )
        pointing = do in (*EDITS, Do.CLOSET, Do.COMMAND) and not any(
            t.noun for t in intent.targets + intent.others
        )
        return len(left) <= 2 or not pointing or do is Do.ONLY

    def _is_in_a_run(self, parsed: Parse, match: Match[Meaning]) -> bool:
        """A name at the end of a clause of other instructions is one more."""
        others = [other for other in parsed.matches if other is not match and not other.meaning.weak]
        return match.end == len(parsed.words) and any(other.meaning.do in CHANGES for other in others)

    def _ask_loosely(self, clause: _Clause) -> None:
        """A question that no pattern fits may still plainly be about the weather or the look."""
        parsed = clause.parse
        named = tuple(target for _, target in parsed.targets.values() if target.sort is None or target.noun)
        about_the_look = bool(named) or parsed.has("<it>") or parsed.has("<all>") or "i" in parsed.words
        yes_or_no = parsed.words[0] not in ("how", "what", "which", "who", "where", "when")
        topics = {
            "weather": parsed.has("<weather>"),
            "warmth": parsed.has("<warmth>") and about_the_look and yes_or_no,
            "formality": parsed.has("<formality>") and about_the_look and yes_or_no,
            "need": bool(named) and yes_or_no and not {"need", "bring", "take"}.isdisjoint(parsed.words[:4]),
            "verdict": yes_or_no and about_the_look and (parsed.has("<good>") or "sure" in parsed.words),
        }
        topic = next((name for name, holds in topics.items() if holds), None)
        if topic and not self._elsewhere:
            self._intents.append(Intent(Do.ASK, topic, named))
        else:
            self.unread.append(clause)

    def finished(self, asks: bool) -> Understanding:
        intents = _without_interjections(self._intents)
        going = [at for at, intent in enumerate(intents) if intent.do in _GOING]
        # What is said round a piece that must go, and names nothing else, is the reason.
        reasons = [c for c in self.unread if going and not c.question and not self._names_more(c, intents)]
        reason = ", ".join(re.sub(r"(?i)^(?:because|cos|cuz|since|so) ", "", c.text) for c in reasons)
        reason = next((intent.words for intent in intents if intent.do is Do.REASON), "") or reason
        for at in going:
            intents[at] = replace(intents[at], words=reason)
        unread = tuple(clause.text for clause in self.unread if clause not in reasons)
        aside = self._elsewhere or (asks and not any(i.do in (*CIRCUMSTANCES, *EDITS) for i in intents))
        return Understanding(
            tuple(intents), tuple(self._guesses), unread, tuple(c.text for c in reasons), aside
        )

    def _names_more(self, clause: _Clause, intents: list[Intent]) -> bool:
        parsed = clause.parse
        left = parsed.left_by(parsed.matches)
        dealt_with = {p.id for intent in intents for t in intent.targets + intent.others for p in t.pieces}
        named = (target for at, (_, target) in parsed.targets.items() if at in left)
        more = any(dealt_with.isdisjoint(piece.id for piece in target.pieces) for target in named)
        return more or bool(parsed.matches) or any(parsed.has(symbol, left) for symbol in _OF_NOTE[1:])


def _captured(clause: _Clause, match: Match[Meaning]) -> str:
    if match.meaning.do is Do.REASON:
        return clause.text
    kept = next((at for at, step in enumerate(match.steps) if step.symbol == "<not_then>"), None)
    return clause.parse.said(match._replace(steps=match.steps[:kept]), *_CAPTURED)


def _is_short(parsed: Parse) -> bool:
    return len(parsed.left_by([])) <= 3 or parsed.has("<all>") or "you" in parsed.words[:4]


def _is_foreign(parsed: Parse, at: int) -> bool:
    """ "His coat" and "the timing belt" are not in the closet."""
    if at == 0:
        return False
    left = parsed.left_by(parsed.matches)
    qualified = at - 1 in left and at > 1 and parsed.words[at - 2] in ("the", "a", "my", "our")
    modifies = (
        parsed.targets[at][0] in left
        and not parsed.targets[at][1].noun
        and not parsed.targets[at][1].definite
    )
    owned = any(at in parsed.lattice[start].get("<others>", ()) for start in range(max(0, at - 2), at))
    return owned or modifies or (qualified and len(left) > 1)


def _without_interjections(intents: list[Intent]) -> list[Intent]:
    """The "no" of "no, I meant tomorrow" turns nothing down, nor does "hi" ask for help."""

    def is_loose(intent: Intent) -> bool:
        aimless = intent.do in (*EDITS, Do.CLOSET) and any(t.scope is Scope.IT for t in intent.targets)
        return aimless or (intent.do is Do.COMMAND and intent.value in ("hello", "today"))

    firm = [intent for intent in intents if not is_loose(intent)]
    return firm if any(intent.do in (*CHANGES, Do.COMMAND, Do.ASK) for intent in firm) else list(intents)
