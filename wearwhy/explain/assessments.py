"""Answers "Is this too casual?" and "Does this go with that?" from the findings."""

from wearwhy.clothes.garment import MAIN, Piece, Slot
from wearwhy.explain.gap_words import gap_reason
from wearwhy.explain.phrases import Voice
from wearwhy.results import Dressed
from wearwhy.stylist.rules.book import judge_pair
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.stack import excludes
from wearwhy.stylist.thresholds import POINTS
from wearwhy.wording import capital, listed

_MOST_SAID = 3
_CHAPTERS = {
    "formality": ("formality", "purpose"),
    "warmth": ("weather",),
    "verdict": ("formality", "purpose", "weather"),
}


def how_it_suits(dressed: Dressed, pieces: list[Piece], aspect: str) -> str:
    """With no pieces named, the whole outfit."""
    say, worn = Voice(dressed.situation), {option.id: option for option in dressed.outfit.worn}
    named = [worn.get(piece.id) or dressed.shortlist.judged[piece.id] for piece in pieces]
    faults = [
        f"{option.name}: {listed(map(say, found))}."
        for option in named or [option for option in worn.values() if option.garment.slot in MAIN]
        if (
            found := [
                f
                for f in option.findings
                if f.chapter in _CHAPTERS[aspect] and f.claim and (f.effect or f.points <= -POINTS.held)
            ]
        )
    ]
    if not named:
        thin = [
            f
            for f in dressed.outfit.pair_findings(dressed.situation)
            if f.rule == "layering#R1" and f.points < 0
        ]
        faults += [f"There is {say(found)}." for found in thin if aspect != "formality"]
        faults += [gap_reason(gap, say) for gap in dressed.gaps if not gap.nearest]
    if faults:
        return " ".join(["Mind this.", *faults])
    sky = dressed.situation.weather.summary(dressed.situation.unit)
    fitting = {"formality": say.occasion, "warmth": sky}.get(aspect, f"{say.occasion} and {sky}")
    return f"{listed(option.name for option in named) or 'This look'}: right for {fitting}."


def how_they_go(pairs: list[tuple[Piece, Piece]], situation: Situation) -> str:
    say = Voice(situation)
    wearable = [(one, other) for one, other in pairs if not excludes(one.garment, other.garment)]
    if not wearable:
        return "Those go in the same place, so it would be one or the other."
    found = [f for one, other in wearable for f in judge_pair(one.garment, other.garment, None) if f.claim]
    found.sort(key=lambda finding: -abs(finding.points))
    faults = list(dict.fromkeys(say(f) for f in found if f.points <= -POINTS.quibble))[:_MOST_SAID]
    merits = list(dict.fromkeys(say(f) for f in found if f.points > 0))[:_MOST_SAID]
    if any(finding.points <= -POINTS.held for finding in found):
        return f"Not well: {'; '.join(faults)}."
    but = f" Against it, a little: {'; '.join(faults)}." * bool(faults)
    return f"Yes. {capital('; '.join(merits)) or 'Nothing in them clashes'}.{but}"


def partners(piece: Piece, closet: list[Piece]) -> list[Piece]:
    """The two that go best with it in each other place."""
    points = {
        other.id: sum(finding.points for finding in judge_pair(piece.garment, other.garment, None))
        for other in closet
        if other != piece and not excludes(piece.garment, other.garment)
    }
    ranked = sorted((other for other in closet if points.get(other.id, -1) >= 0), key=lambda p: -points[p.id])
    return [other for slot in Slot if slot in MAIN for other in [p for p in ranked if p.slot is slot][:2]]
