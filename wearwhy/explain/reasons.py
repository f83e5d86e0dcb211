"""Why each piece was chosen: its own findings, and the one by which it beat the runner-up."""

from collections import Counter
from typing import NamedTuple

from wearwhy.clothes.garment import BASE, Role, Slot
from wearwhy.explain.phrases import Line, Voice, faults_among, is_fitted, is_said, last_wear
from wearwhy.results import Dressed
from wearwhy.stylist import step_rules, underneath
from wearwhy.stylist.findings import Finding, Rule, Topic
from wearwhy.stylist.options import Option
from wearwhy.stylist.outfit import Outfit
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.terms import history, together, wishes
from wearwhy.stylist.thresholds import POINTS
from wearwhy.wording import listed

_TOGETHER = (Topic.SETS, Topic.PAIRING, Topic.PROPORTION, Topic.LAYERING, Topic.ACCESSORY)
_JOBS = (underneath.answered, together.layer_called_for)
_OF_THE_PERSON = (Topic.HISTORY, Topic.TASTE, Topic.WISHES)
_MAX_MERITS = 3
_AS_GOOD = 60  # points


class Reason(NamedTuple):
    option: Option
    merits: list[Finding]  # ending with the one that decided
    drawbacks: list[Finding]
    rule: Rule  # the rule that decided
    rival: Option | None = None
    beaten: bool = False  # the rival lost, and did not only tie
    against: Finding | None = None  # what the rival lost by
    pairing: Finding | None = None  # what it won by, in company

    def about_the_piece(self, say: Voice) -> str:
        said = listed(dict.fromkeys(map(say, self.merits))) or "the nearest you have"
        if self.drawbacks:
            said += f", though {listed(dict.fromkeys(map(say, self.drawbacks)))}"
        if self.option.garment.slot is Slot.OUTERWEAR and say.low not in said:
            said += f", at {say.low}"
        if self.rule is history.rotation and (piece := self.option.piece) and piece.last_worn:
            said += f"; {last_wear(piece.last_worn, say.today)}"
        return said

    def comparison(self, say: Voice) -> str:
        if self.rival is None:
            return ""
        if not self.beaten:
            return f"{self.rival.name} would do just as well."
        if self.against:
            return f"Picked over {self.rival.name} ({say(self.against)})."
        return f"Picked over {self.rival.name}{f', for {say(self.pairing)}' if self.pairing else ''}."

    def line(self, say: Voice) -> Line:
        return Line(
            f"{self.option.name}: {self.about_the_piece(say)}. {self.comparison(say)}".strip(), self.rule.id
        )


def margins(ours: list[Finding], theirs: list[Finding]) -> list[tuple[Rule, int]]:
    """Points gained on each rule, largest first."""
    gained: Counter[Rule] = Counter()
    for findings, sign in ((ours, 1), (theirs, -1)):
        for finding in findings:
            gained[finding.rule] += sign * finding.points
    if gained.total() > gained[wishes.held]:
        del gained[wishes.held]  # It would have won without being on already.
    return [(rule, points) for rule, points in gained.most_common() if points > 0]


def _in_company(option: Option, others: list[int], outfit: Outfit) -> list[Finding]:
    return option.findings + outfit.pairs.findings([option.row], others)


def reason_for(option: Option, dressed: Dressed) -> Reason:
    outfit, scores = dressed.outfit, dressed.shortlist.scores
    if dressed.shortlist.insists_on(option):
        chosen = _own_choice(option, dressed.situation)
        return Reason(option, [chosen, *_merits(option.findings, None)[:1]], [], chosen.rule)
    others = [row for row in outfit.rows if row != option.row]
    ours = _in_company(option, others, outfit)
    jobs = [f for f in ours if f.rule in _JOBS and f.points > 0 and f.garments[0] is option.garment]
    jobs = sorted(jobs, key=lambda found: -found.points)[:1]
    if not dressed.alternatives[option.id]:
        merits = [*jobs, *_merits(option.findings, None)][:_MAX_MERITS]
        return Reason(option, merits, _drawbacks(option), _leading_rule(option, merits, dressed.situation))
    runner_up = dressed.alternatives[option.id][0]
    rival, beaten = scores.option(runner_up.row), runner_up.points < -_AS_GOOD
    theirs = _in_company(rival, others, outfit) + runner_up.whole_findings
    decided = next((rule for rule, _ in margins(ours + outfit.whole_findings, theirs) if beaten), None)
    merits = [*jobs, *_merits(option.findings, decided)[len(jobs) - _MAX_MERITS :]]
    pairing = next((f for f in ours if f.rule is decided and _is_a_pairing(f) and f not in theirs), None)
    rule = decided or _leading_rule(option, merits, dressed.situation)
    against = _lost_by(decided, ours + outfit.whole_findings, theirs)
    return Reason(option, merits, _drawbacks(option), rule, rival, beaten, against, pairing)


def _lost_by(rule: Rule | None, ours: list[Finding], theirs: list[Finding]) -> Finding | None:
    """The rival's fault on that rule. A fitted term has words for being behind, whatever its own sign."""
    behind: Counter[str] = Counter()
    for findings, sign in ((ours, 1), (theirs, -1)):
        for found in (found for found in findings if found.rule is rule):
            behind[found.claim] += sign * found.points
    for claim, points in behind.most_common():
        own = next((f for f in theirs if f.claim == claim), None)
        if rule and points > 0 and is_fitted(claim):
            return Finding(rule, -points, claim)
        if own and points > 0 and is_said(own) and (own.points < 0 or own.topic is Topic.HISTORY):
            return own
    return None


def _is_a_pairing(found: Finding) -> bool:
    written = found.rule not in _JOBS and not is_fitted(found.claim)
    return len(found.garments) == 2 and found.points > 0 and written and found.topic in _TOGETHER


def what_goes_together(outfit: Outfit) -> list[Finding]:
    """The best point of each sort: a set, colour, proportion, finish."""
    best: dict[Topic, Finding] = {}
    merits = filter(_is_a_pairing, outfit.pair_findings)
    for found in sorted(merits, key=lambda f: (-sum(g.slot in BASE for g in f.garments), -f.points)):
        best.setdefault(found.topic, found)
    return [best[topic] for topic in _TOGETHER if topic in best][:_MAX_MERITS]


def _own_choice(option: Option, situation: Situation) -> Finding:
    settled = situation.wishes.settled
    if settled is None or option.id in situation.wishes.kept:
        return Finding(step_rules.ASKED_FOR, 0, "your_pick")
    return Finding(step_rules.SETTLED, 0, "worn" if settled.worn else "kept")


def _merits(findings: list[Finding], decided: Rule | None) -> list[Finding]:
    """The weightiest of each topic that has nothing against it. A fitted term speaks only for want of plainer
    words."""
    faulted = {found.topic for found in faults_among(findings, POINTS.worth_saying)}
    said = [
        f
        for f in findings
        if f.points > 0 and is_said(f) and (f.rule is not wishes.held or f.rule is decided)
    ]
    best: dict[Topic, Finding] = {}
    for found in sorted(said, key=lambda f: -f.points):
        general = is_fitted(found.claim) or found.topic is Topic.HISTORY
        if not general and found.topic not in faulted:
            best.setdefault(found.topic, found)
    if Topic.PURPOSE in best:  # It says more than a right level of dress does.
        best = {topic: found for topic, found in best.items() if found.claim != "right_level"}
    merits = list(best.values())[:_MAX_MERITS]
    fallback = (
        f for f in said if is_fitted(f.claim) and f.points >= POINTS.worth_saying and f.topic not in faulted
    )
    merits = merits or sorted(fallback, key=lambda f: -f.points)[:1]
    return sorted(merits, key=lambda found: found.rule is decided)


def _drawbacks(option: Option) -> list[Finding]:
    faults = faults_among(f for f in option.findings if f.effect or f.topic not in _OF_THE_PERSON)
    return [found for found in faults if found.effect] or faults[:2]


def _leading_rule(option: Option, merits: list[Finding], situation: Situation) -> Rule:
    if option.effect:
        return step_rules.RELAX
    if option.role is Role.OUTER and situation.weather.needs_outerwear:
        return step_rules.OUTERWEAR
    return merits[0].rule if merits else step_rules.WHOLE_OUTFIT
