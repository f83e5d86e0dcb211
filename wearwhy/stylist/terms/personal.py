"""A person's taste: as their profile gives it, and as the diary has taught it."""

from collections.abc import Iterator
from math import prod

import numpy as np

from wearwhy.resources import read_toml
from wearwhy.stylist.day import Day
from wearwhy.stylist.findings import Facts, Found, Paired, Topic, rule
from wearwhy.stylist.rack import Rack, kind_of, shade_of
from wearwhy.stylist.taste import Lesson

_TASTE = read_toml("taste.toml")
FITS: dict[str, list[str]] = _TASTE["fit"]
STYLES: dict[str, list[str]] = _TASTE["style"]
BODY_SHAPES: dict[str, dict[str, str]] = _TASTE["body_shape"]
_PALETTE_CLAIMS = {"best": "best_colour", "good": "good_colour", "avoid": "off_palette"}
_CERTAIN = 0.5  # A dislike this strong counts in full.


@rule("taste#R2", Topic.TASTE, "Your fit, style and shape")
def preferences(rack: Rack, day: Day) -> Iterator[Found]:
    """A piece in the fit that you prefer, in one of your styles, or in a cut that highlights, balances or
    supports your shape gets a small bonus for each."""
    profile, shows = day.situation.profile, rack.prominence * rack["worn"]
    if profile.fit in FITS:
        yield Found(
            "your_fit", rack.having(FITS[profile.fit]) * rack["clothes"] * shows, facts={"fit": profile.fit}
        )
    left = shows
    for name in (name for name in profile.styles if name in STYLES):
        yield Found("your_style", (own := rack.having(STYLES[name])) * left, facts={"style": name})
        left = left * ~own
    left = shows * rack["clothes"]
    for trait, benefit in BODY_SHAPES.get(profile.body_shape, {}).items():
        yield Found("your_shape", rack[trait] * left, facts={"benefit": benefit})
        left = left * ~rack[trait]


@rule("taste#R5", Topic.TASTE, "Your colours")
def palette(rack: Rack, day: Day) -> Iterator[Found]:
    """A piece in your palette gets a small bonus, and one outside it a small penalty."""
    if own := day.situation.palette:
        shades = rack.each(shade_of)
        for rating, claim in _PALETTE_CLAIMS.items():
            rated = np.isin(shades, [shade for shade in own.ratings if own.ratings[shade] == rating])
            yield Found(claim, rated * rack.prominence * rack["worn"])


def _leaning(lessons: list[Lesson]) -> tuple[float, Facts]:
    """From −1 to 1. A dislike outweighs any like, unless the person has said that they like the piece."""
    dislikes = [lesson for lesson in lessons if lesson.strength < 0]
    if dislikes and not any(one.stated and one.strength > 0 and one.about.sort == "piece" for one in lessons):
        chance = 1 - prod(1 + lesson.strength for lesson in dislikes)
        return -min(1, chance / _CERTAIN), {"lesson": min(dislikes, key=lambda one: one.strength)}
    liked = max(lessons, key=lambda lesson: lesson.strength, default=None)
    return (liked.strength if liked else 0), {"lesson": liked}


@rule("learned#R1", Topic.LEARNED, "What you turn down, and what you love")
def learned(rack: Rack, day: Day) -> Iterator[Found]:
    """Turning a piece down counts against it, and against a colour, kind, cloth, pattern or cut that such
    pieces share. Wearing it answers that, and saving or praising it counts for it. Evidence fades by half in
    45 days. A dislike can outweigh rotation, and never a limit or a piece that you ask for."""
    if (taste := day.situation.taste).lessons:
        found = [_leaning(taste.about(piece, day.code.kind)) for piece in rack.closet]
        leanings = rack.by_piece([amount for amount, _ in found])
        for claim, amount in (("liked", leanings), ("disliked", -leanings)):
            yield Found(claim, np.maximum(amount, 0), facts=lambda at: found[rack.owners[at]][1])


@rule("learned#R2", Topic.LEARNED, "Pairs that you turn down")
def learned_pairs(rack: Rack, day: Day) -> Iterator[Paired]:
    """Two colours or kinds that you turn down together, and wear apart, count against an outfit."""
    for about, lesson in day.situation.taste.pairs.items():
        if about.occasion in ("", day.code.kind) and lesson.strength < 0:
            values = rack.each(shade_of if about.sort == "colours" else kind_of)
            one, other = ((values == half) & rack["worn"] for half in about.value.split("+"))
            amount, facts = _leaning([lesson])
            yield Paired("disliked", one * -amount / (1 + bool((one & other).any())), other, facts=facts)
