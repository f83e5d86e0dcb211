"""Why each piece was chosen: its own findings, and the one by which it beat the runner-up."""

from collections import Counter
from typing import NamedTuple

from wearwhy.clothes.garment import BASE, Slot
from wearwhy.explain.phrases import Line, Voice
from wearwhy.results import Dressed
from wearwhy.stylist.options import Option
from wearwhy.stylist.outfit import Outfit, Position
from wearwhy.stylist.rules import notes
from wearwhy.stylist.rules.book import Effect, Finding, PairScores, judge_pair
from wearwhy.stylist.rules.pairing import FITTED
from wearwhy.stylist.rules.wishes import HELD
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.thresholds import POINTS
from wearwhy.wording import listed

# Worth a mention only when they decided.
_MINOR = ("freshness", "rotation", "taste")
_TOGETHER = ("sets", "pairing", "proportion", "layering", "accessory")
_MAX_MERITS = 3
_SUITS_THE_OCCASION = "formality#R1"
_NATURAL_CHOICE = "taste#R1"
_NAME_THE_COLD = ("right_weight", "light_side", "warm_cover", "too_light", "heavy_cover")


class Reason(NamedTuple):
    option: Option
    merits: list[Finding]  # ending with the one that decided
    drawbacks: list[Finding]
    rule: str  # the rule that decided
    rival: Option | None = None
    beaten: bool = False  # the rival lost, and did not only tie
    against: Finding | None = None  # what the rival lost by
    pairing: Finding | None = None  # what it won by, in company

    def about_the_piece(self, say: Voice) -> str:
        said = listed(map(say, self.merits)) or "the nearest you have"
        if self.drawbacks:
            said += f", though {listed(map(say, self.drawbacks))}"
        claims = {found.claim for found in (*self.merits, *self.drawbacks)}
        if self.option.garment.slot is Slot.OUTERWEAR and claims.isdisjoint(_NAME_THE_COLD):
            said += f", at {say.low}"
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
            f"{self.option.name}: {self.about_the_piece(say)}. {self.comparison(say)}".strip(), self.rule
        )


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


def reason_for(option: Option, dressed: Dressed) -> Reason:
    outfit, situation = dressed.outfit, dressed.situation
    if dressed.shortlist.insists_on(option):
        chosen = _own_choice(option, situation)
        return Reason(option, [chosen, *_merits(option, "")[:2]], [], chosen.rule)
    others = [other for other in outfit.chosen if other is not option]
    ours = in_company(option, others, situation)
    rival, theirs = _runner_up(option, outfit.positions[outfit.chosen.index(option)], others, situation)
    decided = next(iter(margins(ours, theirs)), ("", 0))[0] if rival else ""
    merits = _merits(option, decided)
    if option.garment.slot is Slot.LAYER:
        merits = [*_purpose_of_layer(ours, others, situation), *merits]
    faults = (
        f for f in theirs if f.rule == decided and f.claim and (f.points < 0 or f.chapter == "freshness")
    )
    against = next((f for f in faults if (f.claim, f.facts) not in [(o.claim, o.facts) for o in ours]), None)
    rule = decided or _leading_rule(option, situation)
    pairing = next((f for f in ours if f.rule == decided and _is_a_pairing(f) and f not in theirs), None)
    if decided == FITTED:
        against, pairing = Finding(FITTED, 0, "less_usual"), None
    drawbacks = _drawbacks(option)
    return Reason(option, merits[:_MAX_MERITS], drawbacks, rule, rival, bool(decided), against, pairing)


def _is_a_pairing(found: Finding) -> bool:
    return len(found.garments) == 2 and found.points > 0 and bool(found.claim) and found.chapter in _TOGETHER


def what_goes_together(outfit: Outfit, situation: Situation) -> list[Finding]:
    """The best point of each sort: a set, colour, proportion, finish."""
    best: dict[str, Finding] = {}
    merits = (f for f in outfit.pair_findings(situation) if _is_a_pairing(f) and f.claim != "makes_up_warmth")
    for found in sorted(merits, key=lambda f: (f.rule == FITTED, -sum(g.slot in BASE for g in f.garments))):
        best.setdefault(found.chapter, found)
    return [best[chapter] for chapter in _TOGETHER if chapter in best][:_MAX_MERITS]


def _own_choice(option: Option, situation: Situation) -> Finding:
    settled = situation.wishes.settled
    if settled is None or option.id in situation.wishes.kept:
        return Finding(notes.ASKED_FOR.id, 0, "your_pick")
    return Finding(notes.SETTLED.id, 0, "worn" if settled.worn else "kept")


def _runner_up(
    option: Option, position: Position, others: list[Option], situation: Situation
) -> tuple[Option | None, list[Finding]]:
    best, best_points, pairs = None, -POINTS.missing // 2, PairScores(situation)
    for rival in position:
        if rival.points + POINTS.recent <= best_points:
            break  # Good pairs seldom add more than that.
        if rival is option or rival.piece is None or rival.garment.family != option.garment.family:
            continue
        if (
            points := rival.points + sum([pairs(rival.garment, other.garment) for other in others])
        ) > best_points:
            best, best_points = rival, points
    return best, in_company(best, others, situation) if best else []


def _merits(option: Option, decided: str) -> list[Finding]:
    deciding, suits, others = [], [], []
    for found in (found for found in option.findings if found.claim and not found.effect):
        if found.rule == decided and (found.points >= 0 or found.chapter == "rotation"):
            deciding.append(found)
        elif found.rule == _SUITS_THE_OCCASION and found.points >= 0:
            suits.append(found)
        elif _worth_saying(found):
            others.append(found)
    room_for_the_obvious = 0 if option.garment.slot is Slot.ACCESSORY or decided == _NATURAL_CHOICE else 1
    if len(others) + len(deciding) > room_for_the_obvious:
        suits = []
    room = _MAX_MERITS - len(deciding) - (option.garment.slot is Slot.LAYER)
    return [*(suits + others)[:room], *deciding]


def _worth_saying(found: Finding) -> bool:
    if found.chapter == "learned":
        return found.points > 0
    if found.chapter == "taste":
        return found.points >= POINTS.taste // 2 and found.rule != _NATURAL_CHOICE
    return found.points >= 0 and found.chapter not in _MINOR and found.rule != HELD


def _drawbacks(option: Option) -> list[Finding]:
    grave = [found for found in option.findings if found.effect > Effect.SCORES]
    real = [
        f for f in option.findings if f.points <= -POINTS.stretch and f.chapter not in (*_MINOR, "wishes")
    ]
    return [found for found in grave or real if found.claim]


def _purpose_of_layer(ours: list[Finding], others: list[Option], situation: Situation) -> list[Finding]:
    without = in_company(Option.empty(Slot.LAYER), others, situation)
    purposes = {
        "layering#R1": "comes_off" if situation.weather.swings else "adds_warmth",
        "layering#R2": "sharpens",
    }
    return [
        Finding(rule, points, purposes[rule]) for rule, points in margins(ours, without) if rule in purposes
    ][:1]


def _leading_rule(option: Option, situation: Situation) -> str:
    if option.effect:
        return notes.RELAX.id
    if option.garment.slot is Slot.OUTERWEAR and situation.weather.needs_outerwear:
        return notes.OUTERWEAR.id
    spoken = [
        f for f in option.findings if f.claim and f.chapter not in (*_MINOR, "outfit") and f.rule != HELD
    ]
    return max(spoken, key=lambda found: found.points).rule if spoken else notes.WHOLE_OUTFIT.id
