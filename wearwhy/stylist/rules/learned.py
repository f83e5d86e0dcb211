"""What the diary has taught."""

from math import prod

from wearwhy.clothes.garment import MAIN, WORN, Garment, Piece
from wearwhy.stylist.rules.book import Verdict, daily_pair_rule, note, piece_rule
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.taste import Lesson
from wearwhy.stylist.thresholds import POINTS

_CERTAIN = 0.5  # A dislike this strong counts in full.


def _verdict(lessons: list[Lesson]) -> Verdict | None:
    """A dislike outweighs any like, unless the person has said that they like it."""
    if not lessons:
        return None
    dislikes = [lesson for lesson in lessons if lesson.strength < 0]
    if dislikes and not any(one.stated and one.strength > 0 and one.about.sort == "piece" for one in lessons):
        chance = 1 - prod(1 + lesson.strength for lesson in dislikes)
        points = -round(POINTS.disliked * min(1, chance / _CERTAIN))
        return Verdict(points, "learned", facts={"lesson": min(dislikes, key=lambda one: one.strength)})
    liked = max(lessons, key=lambda lesson: lesson.strength)
    return Verdict(round(POINTS.liked * liked.strength), "learned", facts={"lesson": liked})


@piece_rule(
    "learned#R1", "What you turn down, and what you love", when=lambda situation: situation.taste.lessons
)
def learned(piece: Piece, situation: Situation) -> Verdict | None:
    """Turning a piece down counts against it, and against a colour, kind, cloth, pattern or cut that such
    pieces share. Wearing it answers that, and saving or praising it counts for it. Evidence fades by half in
    45 days. A dislike can outweigh rotation, and never the weather, the dress code or a piece you ask for."""
    return _verdict(situation.taste.about(piece, situation.code.kind))


@daily_pair_rule("learned#R2", "Pairs that you turn down", WORN, MAIN, only_if_learned=True)
def learned_pair(one: Garment, other: Garment, situation: Situation) -> Verdict | None:
    """Two colours or kinds that you turn down together, and wear apart, count against an outfit."""
    return _verdict(situation.taste.about_pair(one, other, situation.code.kind))


COMFORT = note(
    "learned#R3",
    "Too cold or too warm, afterwards",
    """Each day that you call too cold or too warm moves the temperature that you are dressed for by 2°F, up
    to 8°F (4°C). The fixed limits for coats and bare legs stay where they are.""",
)
