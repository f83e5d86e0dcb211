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
    """Phrases in its favour. What decided is always among the first three."""
    spoken = [found for found in option.findings if found.words and not found.effect]
    deciding = [
        f.words for f in spoken if f.rule == decided and (f.points >= 0 or f.rule.startswith("rotation"))
    ]
    major = [f for f in spoken if f.points >= 0 and not f.rule.startswith(_MINOR) and f.rule != HELD]
    personal = [
        f for f in spoken if f.points >= POINTS.taste and f.rule.startswith("taste") and f.rule != "taste#R1"
    ]
    if option.garment.slot is Slot.ACCESSORY and decided != "formality#R1":
        major = [found for found in major if found.rule != "formality#R1"] or [
            Finding(found.rule, 0, f"a finishing touch that is {found.words}") for found in major
        ]
        return [*(found.words for found in major + personal if found.words not in deciding), *deciding][
            -_MAX_MERITS:
        ]
    # That a piece suits the occasion goes without saying once there is more to say.
    if decided == "taste#R1" or len(major) + len(personal) + len(deciding) > 2:
        major = [found for found in major if found.rule != "formality#R1"]
    rest = [found.words for found in major + personal if found.words not in deciding]
    return [*rest[: _MAX_MERITS - 1 - (option.garment.slot is Slot.LAYER)], *deciding] if deciding else rest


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
