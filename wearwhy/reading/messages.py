"""A chat message, read into typed intents, with whatever could not be read."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wearwhy.clothes.garment import Piece
from wearwhy.reading.clauses import (
    Clause,
    clauses_of,
    is_another_errand,
    is_foreign,
    is_sure,
    loose_question,
)
from wearwhy.reading.grammar import TAIL, Meaning
from wearwhy.reading.intents import CHANGES, CIRCUMSTANCES, EDITS, GOING, Do, Intent, Understanding
from wearwhy.reading.matcher import PatternMatch
from wearwhy.reading.places import find_place
from wearwhy.reading.targets import Names, Scope, Target, place_of
from wearwhy.text import words_of

_MOST_CLAUSES = 24
_CAPTURED = (TAIL, "<day>", "<hour>", "<past>", "<place>")
_OF_NOTE = ("<day>", "<degrees>", "<sky>", "<negation>")
_ABSENCES = ("laundry", "lent", "away")
_OF_A_RETURN = frozenset(
    {"until", "till", "til", "back", "dry", "ready", "clean", "fixed", "collect", "returned"}
)
_IT = Target("it", scope=Scope.IT)


def read_message(text: str, names: Names, worn: Sequence[Piece]) -> Understanding:
    place = find_place(text)
    unbroken = text.replace(place, place.replace(",", ""))  # "Paris, Texas" is not two clauses.
    clauses = list(clauses_of(unbroken, names, words_of(place)))

    def holds(symbol: str) -> bool:
        return any(clause.parse.has(symbol) for clause in clauses)

    errand = bool(clauses) and is_another_errand(clauses[0]) and not holds("<dressing>")
    reader = _MessageReader(worn, place, errand or holds("<elsewhere>"))
    for clause in clauses[:_MOST_CLAUSES]:
        reader.read(clause)
    reader.unread += clauses[_MOST_CLAUSES:]
    understanding = reader.finished()
    if clauses and not (understanding.intents or understanding.unread or understanding.guesses):
        courtesy = Intent(Do.PRAISE) if holds("<thanks>") or holds("<good>") else Intent(Do.COMMAND, "hello")
        return Understanding((courtesy,))
    asks = any(clause.question for clause in clauses) and not understanding.of(*CIRCUMSTANCES, *EDITS)
    dressing = holds("<dressing>")
    ordering = any(clause.parse.starts_with("<ordering>") for clause in reader.unread)
    aside = (asks or ordering or holds("<elsewhere>")) and not dressing
    far_off = holds("<far_off>") and not dressing
    return replace(understanding, aside=aside, planning=dressing or holds("<planning>"), far_off=far_off)


class _MessageReader:
    """Follows what is being spoken of from clause to clause."""

    def __init__(self, worn: Sequence[Piece], place: str, elsewhere: bool) -> None:
        self._worn, self._place, self._elsewhere = worn, place, elsewhere
        self._topic: tuple[Target, ...] = ()
        self._named: list[Target] = []
        self._intents: list[Intent] = []
        self._guesses: list[Intent] = []
        self._only_named: list[tuple[Intent, Clause]] = []  # pieces that are on, with no word of what to do
        self._listing: Intent | None = None  # "Lose the tie, belt and watch" goes on after its comma.
        self._bare_not: Intent | None = None  # "Not the top, change the jeans" keeps the top.
        self._loose: list[str] = []
        self.unread: list[Clause] = []

    def read(self, clause: Clause) -> None:
        parsed, taken = clause.parse, []
        listing, self._listing = self._listing, None
        spared, self._bare_not = self._bare_not, None
        far_off = parsed.has("<far_off>") and not parsed.has("<day>") and "today" not in parsed.words
        named = {at: target for at, (_, target) in parsed.targets.items() if not is_foreign(parsed, at)}
        for match in parsed.matches:
            before = tuple(target for at, target in named.items() if at < match.start)
            intent = self._intent(clause, match, before[-1:] or self._topic)
            bare = match.meaning.weak and intent.do is Do.WEAR and self._all_on(intent.targets)
            if bare and listing:  # "Don't change the shirt, just the shoes" turns the verb round.
                turned = listing.do is Do.KEEP and parsed.words[0] in ("just", "only")
                intent = replace(listing, do=Do.SWAP if turned else listing.do, targets=intent.targets)
            if not is_sure(clause, match, intent, elsewhere=self._elsewhere):
                denied = intent.do is Do.CLOSET and (parsed.has("<negation>") or parsed.has("<unfulfilled>"))
                idle = clause.question or self._elsewhere or (far_off and intent.do is Do.WHEN)
                self._guesses += [intent] * (not (idle or denied))
                continue
            taken.append(match)
            if self._is_of_a_return(intent, clause):
                continue
            if bare and not listing:
                self._only_named.append((intent, clause))
                continue
            if spared and intent.do is Do.SWAP and not intent.others and intent.targets != spared.targets:
                self._intents[-1] = replace(spared, do=Do.KEEP)
            self._intents.append(intent)
            spared = None
            self._bare_not = intent if intent.do is Do.REJECT and parsed.words[:2] == ["not", "the"] else None
            ends_in_a_piece = match.end == len(parsed.words) and match.steps[-1].symbol == "{a}"
            self._listing = intent if ends_in_a_piece and intent.do in (*GOING, Do.KEEP) else None
        if named:
            self._topic = parsed.first_list(min(named))
            self._named += named.values() if not clause.question else ()
        instructions = [m for m in taken if not m.meaning.weak and m.meaning.do is not Do.NOTHING]
        self._loose.append("" if far_off else parsed.outside(instructions))
        self._note_the_rest(clause, taken)

    def _is_of_a_return(self, intent: Intent, clause: Clause) -> bool:
        """Of a piece in the wash, "it will be dry on Monday" gives the outfit no new day or weather."""
        words = clause.parse.words
        if not (intent.do is Do.WHEN or (intent.do is Do.WEATHER and "dry" in words)) or "instead" in words:
            return False
        here = any(match.meaning.value in _ABSENCES for match in clause.parse.matches)
        earlier = any(other.value in _ABSENCES for other in self._intents)
        return here or (earlier and not _OF_A_RETURN.isdisjoint(words))

    def _note_the_rest(self, clause: Clause, taken: list[PatternMatch[Meaning]]) -> None:
        parsed, done = clause.parse, {match.meaning.do for match in taken}
        left = parsed.left_by(taken)
        if clause.question and done.isdisjoint((Do.ASK, Do.COMMAND)):
            question = None if self._elsewhere else loose_question(parsed)
            self._intents += [replace(question, words=clause.text)] if question else []
            self.unread += [] if question else [clause._replace(parse=replace(parsed, matches=[]))]
        elif left and Do.ASK not in done:
            number = any(parsed.words[at][-1].isdigit() for at in left)
            if (
                len(left) > 1
                or not taken
                or number
                or any(parsed.has(s, left) for s in ("{piece}", *_OF_NOTE))
            ):
                self.unread.append(clause._replace(parse=replace(parsed, matches=taken)))

    def _all_on(self, targets: tuple[Target, ...]) -> bool:
        return all(target.among(self._worn) for target in targets)

    def _intent(self, clause: Clause, match: PatternMatch[Meaning], topic: tuple[Target, ...]) -> Intent:
        parsed, (do, value, *_) = clause.parse, match.meaning
        targets, others = parsed.in_role(match, "{a}", "{piece}", "{colour}"), parsed.in_role(match, "{b}")
        if not targets and not others and not value and do in EDITS:
            targets = (_IT,)
        targets = tuple(one for t in targets for one in (topic if t.scope is Scope.IT and topic else (t,)))
        partner = next((target for target in (*targets, *others, *topic) if target.noun), None)
        if partner and do is not Do.ONLY:
            targets, others = (self._narrowed(group, partner, do) for group in (targets, others))
        either_way = (
            do is Do.SWAP and others and targets and (match.meaning.weak or match.steps[0].symbol == "<swap>")
        )
        if either_way and not targets[0].among(self._worn) and others[0].among(self._worn):
            targets, others = others, targets  # "Burgundy for the tie", "substitute this for that"
        if (
            do is Do.REJECT
            and targets == topic
            and not any(t.among(self._worn) for t in topic)
            and self._intents
        ):
            targets = (_IT,)  # The "these" of "my blue jeans, not these" is what is on.
        if do is Do.SWAP and targets and targets[0].pieces:
            others = tuple(other.beside(targets[0], self._worn) for other in others)
        if value == "newest":
            targets = tuple(target._replace(pieces=target.pieces[-1:]) for target in targets)
        words = {Do.WEATHER: clause.text, Do.PLACE: self._place}.get(do) or _captured(clause, match)
        return Intent(do, value, targets, others, words)

    def _narrowed(self, targets: tuple[Target, ...], partner: Target, do: Do) -> tuple[Target, ...]:
        """“No brown” is about everything, where “not the brown” is about what was just named."""
        return tuple(
            target
            if target.noun or (do is Do.DROP and not target.definite)
            else target.beside(partner, self._worn)
            for target in targets
        )

    def finished(self) -> Understanding:
        intents = _without_interjections(self._intents)
        if not any(intent.do in (*EDITS, Do.CLOSET) for intent in intents):
            intents += self._by_contrast()
        spoken_for = {p.id for intent in intents for t in intent.targets + intent.others for p in t.pieces}
        for intent, clause in self._only_named:
            if any(spoken_for.isdisjoint(piece.id for piece in target.pieces) for target in intent.targets):
                among_others = any(other.do in (Do.WEAR, Do.ADD) for other in intents)
                (intents if among_others else self._guesses).append(intent)
                self.unread += [clause] * (not among_others and clause not in self.unread)
        # What is said round a piece that must go, and names nothing else, is the reason.
        going = any(intent.do in GOING for intent in intents)
        reasons = [clause for clause in self.unread if going and _is_only_a_reason(clause, spoken_for)]
        reason = ", ".join(re.sub(r"(?i)^(?:because|cos|cuz|since|so) ", "", c.text) for c in reasons)
        reason = next((intent.words for intent in intents if intent.do is Do.REASON), "") or reason
        intents = [replace(intent, words=reason) if intent.do in GOING else intent for intent in intents]
        unread = tuple(clause.text for clause in self.unread if clause not in reasons)
        return Understanding(tuple(intents), tuple(self._guesses), unread, tuple(self._loose))

    def _by_contrast(self) -> list[Intent]:
        """Naming a piece that is on, and one that could take its place, asks for the swap."""
        on = [target for target in self._named if target.among(self._worn)]
        off = [target for target in self._named if target.pieces and target.noun and target not in on]
        hedged = any(clause.parse.has("<negation>") for clause in self.unread) or self._elsewhere
        if len(off) != 1 or hedged or any(intent.do is Do.ASK for intent in self._intents):
            return []
        places = set(map(place_of, off[0].pieces))
        rivals = [target for target in on if place_of(target.among(self._worn)[0]) in places]
        return [Intent(Do.SWAP, "", (rival,), (off[0].beside(rival, self._worn),)) for rival in rivals[:1]]


def _is_only_a_reason(clause: Clause, spoken_for: set[str]) -> bool:
    parsed = clause.parse
    left = parsed.left_by(parsed.matches)
    named = (target for at, (_, target) in parsed.targets.items() if at in left)
    more = any(spoken_for.isdisjoint(piece.id for piece in target.pieces) for target in named)
    return not (clause.question or more or parsed.matches or any(parsed.has(s, left) for s in _OF_NOTE))


def _captured(clause: Clause, match: PatternMatch[Meaning]) -> str:
    if match.meaning.do is Do.REASON:
        return clause.text
    if match.meaning.value == "bought" and match.steps[0].symbol == "<buy>":
        verb = clause.parse.words[match.steps[0].end - 1]
        return re.split(rf"(?i)\b{verb}\b", clause.text, maxsplit=1)[-1].strip()  # The name stays as typed.
    kept = next((at for at, step in enumerate(match.steps) if step.symbol == "<not_then>"), None)
    return clause.parse.said(match._replace(steps=match.steps[:kept]), *_CAPTURED)


def _without_interjections(intents: list[Intent]) -> list[Intent]:
    """The “no” of “no, I meant tomorrow” turns nothing down, nor does “hi” ask for help."""

    def is_loose(intent: Intent) -> bool:
        aimless = intent.do in (*EDITS, Do.CLOSET) and any(t.scope is Scope.IT for t in intent.targets)
        return (aimless and not intent.others) or (intent.do is Do.COMMAND and intent.value == "hello")

    firm = [intent for intent in intents if not is_loose(intent)]
    answered = any(intent.do in (*CHANGES, Do.COMMAND, Do.ASK) or intent.value == "day" for intent in firm)
    return firm if answered else list(intents)
