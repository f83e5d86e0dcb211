"""Answers "Why?" and "Why not my red dress?" by planning again with that piece kept."""

from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from wearwhy.agent import Workings
from wearwhy.core.garment import Piece
from wearwhy.core.outfit import Outfit, build_outfit
from wearwhy.core.rules import notes
from wearwhy.core.rules.book import RULES, Effect, Line, judge_pair
from wearwhy.core.shortlist import shortlist
from wearwhy.core.situation import Situation
from wearwhy.explain.reasons import margins, reason_for
from wearwhy.words import listed

_FINDINGS_SHOWN = 3
_WORTH_SAYING = 0.1  # as a share of the largest margin


class Answer(NamedTuple):
    text: str
    wearable: bool = False  # it could be worn all the same


def why(workings: Workings, piece: Piece | None = None) -> Answer:
    situation, short, outfit = workings
    options = [option for option in outfit.worn if piece is None or option.id == piece.id]
    if piece and not options:
        return why_not(workings, piece)
    reasons = [(option.name, reason_for(option, outfit, short, situation)) for option in options]
    lines = [str(reason.line(name)) for name, reason in reasons]
    return Answer(
        "\n".join(lines) or "There is no outfit yet, because the closet has nothing that can be worn."
    )


def why_not(workings: Workings, piece: Piece) -> Answer:
    situation, short, outfit = workings
    option = short.judged[piece.id]
    if option.effect:
        found = option.objection
        words = (
            f"you flagged it as: {situation.wishes.rejected[piece.id]}"
            if piece in situation.rejected
            else found.words
        )
        wearable = piece.recognised and (option.effect < Effect.UNAVAILABLE or piece in situation.rejected)
        return Answer(str(Line(f"{piece.name} was set aside: {words}.", found.rule)), wearable)
    tried = replace(situation, wishes=replace(situation.wishes, kept=(*situation.wishes.kept, piece.id)))
    other = build_outfit(shortlist(tried), tried)
    displaced = [worn for worn in outfit.worn if worn.id not in {rival.id for rival in other.worn}]
    if asked := [worn.name for worn in displaced if worn in short.kept]:
        return Answer(
            str(notes.ASKED_FOR.says(f"{piece.name} would displace {listed(asked)}, which you asked for.")),
            True,
        )
    winners = listed(worn.name for worn in displaced) or "the outfit without it"
    behind = outfit.points - other.points
    if behind <= 0:
        how = (
            "would do just as well as"
            if behind == 0
            else "would work too; accessories are matched last, and so it lost to"
        )
        return Answer(str(notes.WHOLE_OUTFIT.says(f"{piece.name} {how} {winners}.")), True)
    lost_on = margins(outfit.findings(situation), other.findings(tried))[:_FINDINGS_SHOWN]
    lines = [
        str(Line(f"• {_evidence(rule, outfit, other, situation)}. That is {points / 1000:.2g} points.", rule))
        for rule, points in lost_on
        if points >= lost_on[0][1] * _WORTH_SAYING
    ]
    opening = (
        f"{piece.name} could be worn, but its best outfit lost to {winners} by {behind / 1000:.2g} points. "
        "It lost most on:"
    )
    return Answer("\n".join([opening, *lines]), True)


def _evidence(rule: str, winner: Outfit, loser: Outfit, situation: Situation) -> str:
    def on_rule(outfit: Outfit, rival: Outfit) -> list[str]:
        shared = {option.id for option in rival.worn}
        own = [
            f"{o.name} ({f.words})"
            for o in outfit.worn
            if o.id not in shared
            for f in o.findings
            if f.rule == rule and f.words and (f.points or rule.startswith("rotation"))
        ]
        pairs = (
            f for a, b in combinations(outfit.chosen, 2) for f in judge_pair(a.garment, b.garment, situation)
        )
        return own + [found.words for found in pairs if found.rule == rule]

    theirs, ours = on_rule(loser, winner), on_rule(winner, loser)
    sides = (listed(theirs), f"{'while ' * bool(theirs)}this outfit has {listed(ours)}" if ours else "")
    return f"{RULES[rule].title}: {', '.join(filter(None, sides))}".rstrip(": ")
