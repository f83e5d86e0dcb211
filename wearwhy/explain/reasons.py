"""Why each piece was chosen: its own findings, and the one by which it beat the runner-up."""

from collections import Counter
from typing import NamedTuple

from wearwhy.core.garment import Slot
from wearwhy.core.outfit import Outfit, Position
from wearwhy.core.rules import notes
from wearwhy.core.rules.book import Effect, Finding, Line, judge_pair
from wearwhy.core.rules.wishes import HELD
from wearwhy.core.settings import POINTS
from wearwhy.core.shortlist import Option, Shortlist
from wearwhy.core.situation import Situation
from wearwhy.words import listed

# Worth a mention only when they decided.
_MINOR = ("freshness", "rotation", "taste")
_MAX_MERITS = 3
_SUITS_THE_OCCASION = "formality#R1"
_NATURAL_CHOICE = "taste#R1"


class Reason(NamedTuple):
    merits: str  # about the piece alone
    comparison: str  # a sentence about the runner-up, or empty
    rule: str  # the rule that decided

    def line(self, name: str) -> Line:
        return Line(f"{name}: {self.merits}. {self.comparison}".strip(), self.rule)


def in_company(option: Option, others: list[Option], situation: Situation) -> list[Finding]:
    """An option's own findings, and those of its pairs with the others."""
    return option.findings + [
        f for other in others for f in judge_pair(option.garment, other.garment, situation)
    ]


def margins(ours: list[Finding], theirs: list[Finding]) -> list[tuple[str, int]]:
    """Points gained on each rule, largest first."""
    gained: Counter[str] = Counter()
    for findings, sign in ((ours, 1), (theirs, -1)):
        for finding in findings:
            gained[finding.rule] += sign * finding.points
    if gained.total() > gained[HELD]:
        del gained[HELD]  # It would have won without being on already.
    return [(rule, points) for rule, points in gained.most_common() if points > 0]


def words_for(rule: str, findings: list[Finding]) -> str:
    return next((found.words for found in findings if found.rule == rule and found.words), "")


def reason_for(option: Option, outfit: Outfit, short: Shortlist, situation: Situation) -> Reason:
    if option in short.kept:
        return Reason(listed(["your pick", *_merits(option, "")[:2]]), "", notes.ASKED_FOR.id)
    others = [other for other in outfit.chosen if other is not option]
    ours = in_company(option, others, situation)
    position = outfit.positions[outfit.chosen.index(option)]
    rival, theirs = _runner_up(option, position, others, situation)
    decided = next(iter(margins(ours, theirs)), ("", 0))[0] if rival else ""
    merits = _merits(option, decided)
    if option.garment.slot is Slot.LAYER:
        merits = [*_purpose_of_layer(ours, others, situation), *merits]
    said = listed(merits[:_MAX_MERITS] if merits else ["the nearest you have"])
    if drawbacks := _drawbacks(option):
        said += f", though {listed(drawbacks)}"
    if option.garment.slot is Slot.OUTERWEAR and situation.low not in said:
        said += f", at {situation.low}"
    comparison = _comparison(rival, decided, ours, theirs)
    return Reason(said, comparison, decided or _leading_rule(option, situation))


def _runner_up(
    option: Option, position: Position, others: list[Option], situation: Situation
) -> tuple[Option | None, list[Finding]]:
    best: tuple[Option | None, list[Finding]] = (None, [])
    best_points = -POINTS.missing // 2
    for rival in position:
        if rival.points <= best_points:
            break
        if rival is option or rival.piece is None or rival.garment.family != option.garment.family:
            continue
        findings = in_company(rival, others, situation)
        if (points := sum(found.points for found in findings)) > best_points:
            best, best_points = (rival, findings), points
    return best


def _merits(option: Option, decided: str) -> list[str]:
    """Phrases in its favour, ending with the one that decided."""
    deciding, suits, others = [], [], []
    for found in (found for found in option.findings if found.words and not found.effect):
        if found.rule == decided and (found.points >= 0 or found.rule.startswith("rotation")):
            deciding.append(found.words)
        elif found.rule == _SUITS_THE_OCCASION and found.points >= 0:
            suits.append(found.words)
        elif _worth_saying(found):
            others.append(found.words)
    if option.garment.slot is Slot.ACCESSORY:
        suits = [] if others or deciding else [f"a finishing touch that is {words}" for words in suits]
    elif decided == _NATURAL_CHOICE or len(others) + len(deciding) > 1:
        suits = []  # It goes without saying once there is more to say.
    room = _MAX_MERITS - len(deciding) - (option.garment.slot is Slot.LAYER)
    return [*(suits + others)[:room], *deciding]


def _worth_saying(found: Finding) -> bool:
    if found.rule.startswith("taste"):
        return found.points >= POINTS.taste and found.rule != _NATURAL_CHOICE
    return found.points >= 0 and not found.rule.startswith(_MINOR) and found.rule != HELD


def _drawbacks(option: Option) -> list[str]:
    grave = [found for found in option.findings if found.effect > Effect.SCORES]
    real = [
        f
        for f in option.findings
        if f.points <= -POINTS.stretch and not f.rule.startswith((*_MINOR, "wishes"))
    ]
    return [found.words for found in grave or real if found.words]


def _purpose_of_layer(ours: list[Finding], others: list[Option], situation: Situation) -> list[str]:
    without = in_company(Option.empty(Slot.LAYER), others, situation)
    purposes = {
        "layering#R1": f"there to come off as {situation.low} turns to {situation.high}"
        if situation.weather.swings
        else "there for warmth",
        "layering#R2": "there to sharpen the look",
    }
    return [purposes[rule] for rule, _ in margins(ours, without) if rule in purposes][:1]


def _comparison(rival: Option | None, decided: str, ours: list[Finding], theirs: list[Finding]) -> str:
    if rival is None:
        return ""
    if not decided:
        return f"{rival.name} would do just as well."
    their_words, our_words = words_for(decided, theirs), words_for(decided, ours)
    against = any(found.rule == decided and found.points < 0 for found in theirs)
    if their_words and their_words != our_words and (against or decided.startswith("freshness")):
        return f"Picked over {rival.name} ({their_words})."
    return f"That put it ahead of {rival.name}." if our_words else f"Picked over {rival.name}."


def _leading_rule(option: Option, situation: Situation) -> str:
    if option.effect:
        return notes.RELAX.id
    if option.garment.slot is Slot.OUTERWEAR and situation.weather.needs_outerwear:
        return notes.OUTERWEAR.id
    spoken = [
        f
        for f in option.findings
        if f.words and not f.rule.startswith((*_MINOR, "outfit")) and f.rule != HELD
    ]
    return max(spoken, key=lambda found: found.points).rule if spoken else notes.WHOLE_OUTFIT.id
