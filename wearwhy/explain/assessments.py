"""Answers "Is this too casual?" and "Does this go with that?" from the findings."""

from wearwhy.clothes.garment import MAIN, Piece, Slot
from wearwhy.explain.gap_words import gap_reason
from wearwhy.explain.phrases import Voice, faults_among, is_fitted, is_said
from wearwhy.results import Dressed
from wearwhy.stylist.findings import Topic
from wearwhy.stylist.scoring import PairScores
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.stack import excludes
from wearwhy.stylist.thresholds import POINTS
from wearwhy.wording import capital, listed

_MOST_SAID, _AT_ONCE = 3, 80
_TOPICS = {
    "formality": (Topic.FORMALITY, Topic.PURPOSE),
    "warmth": (Topic.WEATHER,),
    "verdict": (Topic.FORMALITY, Topic.PURPOSE, Topic.WEATHER),
}


def how_it_suits(dressed: Dressed, pieces: list[Piece], aspect: str) -> str:
    """With no pieces named, the whole outfit."""
    say, worn = Voice(dressed.situation), {option.id: option for option in dressed.outfit.worn}
    named = [worn.get(piece.id) or dressed.shortlist.judged[piece.id] for piece in pieces]
    faults = [
        f"{option.name}: {listed(map(say, found))}."
        for option in named or [option for option in worn.values() if option.garment.slot in MAIN]
        if (found := [f for f in faults_among(option.findings) if f.topic in _TOPICS[aspect]])
    ]
    if not named:
        of_the_whole = faults_among(dressed.outfit.whole_findings)
        topics = (*_TOPICS[aspect], *[Topic.LAYERING] * (aspect != "formality"))
        faults += [f"There is {say(found)}." for found in of_the_whole if found.topic in topics]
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
    scores, rows = _on_any_day([piece for pair in wearable for piece in pair], situation)
    found = [
        f for one, other in wearable for f in scores.findings([rows[one.id], rows[other.id]]) if is_said(f)
    ]
    found.sort(key=lambda finding: (is_fitted(finding.claim), -abs(finding.points)))
    against = (f for f in found if f.points < -POINTS.worth_saying * 2 * is_fitted(f.claim))
    faults = list(dict.fromkeys(map(say, against)))[:_MOST_SAID]
    merits = list(dict.fromkeys(say(f) for f in found if f.points > POINTS.worth_saying * is_fitted(f.claim)))
    if faults_among(found) or (faults and sum(f.points for f in found) < -POINTS.worth_saying):
        return f"Not well: {'; '.join(faults)}."
    but = f" Against it, a little: {'; '.join(faults)}." * bool(faults)
    return f"Yes. {capital('; '.join(merits[:_MOST_SAID])) or 'They can be worn together'}.{but}"


def _on_any_day(pieces: list[Piece], situation: Situation) -> tuple[PairScores, dict[str, int]]:
    rows = {piece.id: situation.rack.hangers.rows_of[piece.id][0] for piece in pieces}
    return PairScores(situation.rack.only(sorted(rows.values())), None), rows


def partners(piece: Piece, closet: list[Piece], situation: Situation) -> list[Piece]:
    """The two that go best with it in each other place."""
    others = [
        other
        for other in closet
        if other != piece and other.slot in MAIN and not excludes(piece.garment, other.garment)
    ]
    points: dict[str, int] = {}
    for start in range(0, len(others), _AT_ONCE):
        scores, rows = _on_any_day([piece, *(some := others[start : start + _AT_ONCE])], situation)
        points |= {one.id: scores.points[scores.at[rows[piece.id]], scores.at[rows[one.id]]] for one in some}
    ranked = sorted(
        (other for other in others if points[other.id] > -POINTS.fault), key=lambda p: -points[p.id]
    )
    return [other for slot in Slot if slot in MAIN for other in [p for p in ranked if p.slot is slot][:2]]
