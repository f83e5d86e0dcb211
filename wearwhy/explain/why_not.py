"""Answers "Why?" and "Why not my red dress?" by planning again with that piece kept."""

from dataclasses import replace
from typing import NamedTuple

from wearwhy.clothes.garment import Piece
from wearwhy.explain.phrases import Voice, is_said, reason_given
from wearwhy.explain.reasons import margins, reason_for
from wearwhy.results import Dressed
from wearwhy.stylist.findings import Effect, Finding, Rule, Topic
from wearwhy.stylist.outfit import Outfit, build_outfit
from wearwhy.stylist.shortlist import shortlist
from wearwhy.stylist.thresholds import POINTS
from wearwhy.wording import listed

_FINDINGS_SHOWN = 3
_WORTH_SAYING = 0.1  # as a share of the largest margin


class Answer(NamedTuple):
    text: str
    wearable: bool = False  # it could be worn all the same


def why(dressed: Dressed, piece: Piece | None = None) -> Answer:
    options = [option for option in dressed.outfit.worn if piece is None or option.id == piece.id]
    if piece and not options:
        return _why_not(dressed, piece)
    say = Voice(dressed.situation)
    lines = [reason_for(option, dressed).line(say).text for option in options]
    return Answer(
        "\n".join(lines) or "There is no outfit yet, because the closet has nothing that can be worn."
    )


def _why_not(dressed: Dressed, piece: Piece) -> Answer:
    situation, short, outfit, say = (
        dressed.situation,
        dressed.shortlist,
        dressed.outfit,
        Voice(dressed.situation),
    )
    option, wishes = short.judged[piece.id], situation.wishes
    if rejection := wishes.rejected.get(piece.id):
        return Answer(f"{piece.name} was set aside: you flagged it as: {reason_given(rejection)}.", True)
    if option.effect:
        wearable = piece.recognised and option.effect < Effect.UNAVAILABLE
        return Answer(f"{piece.name} was set aside: {say(option.objection)}.", wearable)
    tried = replace(situation, wishes=wishes.keeping([piece.id]))
    other = build_outfit(shortlist(tried))
    displaced = [worn for worn in outfit.worn if worn.id not in {rival.id for rival in other.worn}]
    if asked := [worn.name for worn in displaced if short.insists_on(worn)]:
        return Answer(f"{piece.name} would displace {listed(asked)}, which you chose.", True)
    winners = listed(worn.name for worn in displaced) or "the outfit without it"
    if other.points >= outfit.points:
        return Answer(f"{piece.name} would do just as well as {winners}.", True)
    lost_on = margins(outfit.findings, other.findings)[:_FINDINGS_SHOWN]
    weighty = (rule for rule, points in lost_on if points >= lost_on[0][1] * _WORTH_SAYING)
    lines = [f"• {text}." for rule in weighty if (text := _evidence(rule, outfit, other, say))]
    return Answer(
        "\n".join([f"{piece.name} could be worn, but lost to {winners}{':' if lines else '.'}", *lines]), True
    )


def _evidence(rule: Rule, winner: Outfit, loser: Outfit, say: Voice) -> str:
    def on_rule(outfit: Outfit, rival: Outfit) -> list[str]:
        def telling(findings: list[Finding]) -> list[Finding]:
            """What counts for the winner, or against the loser."""
            own = (
                f for f in findings if f.rule is rule and is_said(f) and abs(f.points) >= POINTS.worth_saying
            )
            return [f for f in own if (f.points > 0) is (outfit is winner) or f.topic is Topic.HISTORY]

        shared = {option.id for option in rival.worn}
        own = (
            f"{o.name} ({say(f)})" for o in outfit.worn if o.id not in shared for f in telling(o.findings)[:1]
        )
        theirs = set(map(say, telling([*rival.pair_findings, *rival.whole_findings])))
        together = map(say, telling([*outfit.pair_findings, *outfit.whole_findings]))
        return [*own, *dict.fromkeys(words for words in together if words not in theirs)]

    theirs, ours = listed(on_rule(loser, winner)), listed(on_rule(winner, loser))
    if not theirs:
        return ours and f"This outfit has {ours}"
    return f"It would mean {theirs}" + (f", while this outfit has {ours}" if ours else "")
