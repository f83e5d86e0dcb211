"""The trail's lines for the outfit (step 5) and its colours (step 7)."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from wearwhy.core.freshness import FORGOTTEN_DAYS
from wearwhy.core.garment import Piece, Slot, Trait
from wearwhy.core.outfit import Outfit
from wearwhy.core.palette import RATING_POINTS, UNIVERSAL, Rating, color_score
from wearwhy.core.rules import notes
from wearwhy.core.rules.book import Effect, Line, judge_pair
from wearwhy.core.rules.closet import REJECTED
from wearwhy.core.rules.occasion import is_dinner_dress
from wearwhy.core.rules.wishes import REMEDIES, STEERED, stands_in_for
from wearwhy.core.settings import POINTS
from wearwhy.core.shortlist import Shortlist
from wearwhy.core.situation import Situation
from wearwhy.explain.reasons import Reason

_RATING_WORDS: dict[Rating, str] = {
    "best": "one of the palette's best colours",
    "good": "a good colour in the palette",
    "neutral": "neutral for the palette",
    "avoid": "outside the palette",
}


def describe_outfit(
    outfit: Outfit, reasons: Mapping[str, Reason], short: Shortlist, situation: Situation
) -> Iterator[Line]:
    yield from _rejections(outfit, situation)
    yield from _requests(short, situation)
    for option in outfit.worn:
        yield reasons[option.id].line(option.name)
    yield from _no_dinner_dress(outfit, short, situation)
    yield from _no_evening_wear(outfit, situation)
    yield from _compromises(outfit, situation)
    for piece in outfit.pieces:
        days = (situation.today - piece.last_worn).days if piece.last_worn and piece.worn_count else 0
        if days >= FORGOTTEN_DAYS:
            yield notes.COMING_BACK.says(
                f"{piece.name}, unworn for {days} days, is coming back into rotation."
            )
    yield from _weather_tips(outfit, situation)
    if outfit.capped:
        yield notes.WHOLE_OUTFIT.says(
            "The search reached its limit, so this is the best found, not proven best."
        )


def _rejections(outfit: Outfit, situation: Situation) -> Iterator[Line]:
    wishes, rejected = situation.wishes, situation.rejected
    for piece in rejected:
        yield Line(f"Skipping '{piece.name}' — you flagged it as: {wishes.rejected[piece.id]}", REJECTED)
    for piece in rejected:
        if complaint := wishes.complaints.get(piece.id):
            quality, improves = REMEDIES[complaint]
            standing_in = [new for new in outfit.pieces if stands_in_for(new.garment, piece.garment)]
            found = next((new.name for new in standing_in if improves(new.garment, piece.garment)), None)
            result = (
                f"found {found}"
                if found
                else "nothing that suits is, so this is the nearest"
                if standing_in
                else "left it off"
            )
            yield Line(f"“{complaint.capitalize()}” called for something {quality}: {result}.", STEERED)


def _requests(short: Shortlist, situation: Situation) -> Iterator[Line]:
    for option in (short.judged[id] for id in situation.wishes.kept if id in short.judged):
        if option not in short.kept:
            unavailable = option.effect is Effect.UNAVAILABLE
            why = option.objection.words if unavailable else "in the way of another piece you asked for"
            yield notes.ASKED_FOR.says(f"You asked for {option.name}, but that piece is {why}.")
        elif option.effect:
            yield notes.ASKED_FOR.says(
                f"Caution: you asked for {option.name}, which is {option.objection.words}."
            )


def _no_dinner_dress(outfit: Outfit, short: Shortlist, situation: Situation) -> Iterator[Line]:
    if situation.code.kind != "dinner" or outfit.in_slot(Slot.ONE_PIECE) or short.kept:
        return
    dresses = [o for o in short.judged.values() if is_dinner_dress(o.garment) and o.effect < Effect.EXCLUDED]
    if dresses:
        best = max(dresses, key=lambda option: option.points)
        if best.objection.points < -POINTS.recent and best.objection.words:
            text = (
                f"Dinner prefers a dress, but the best one, {best.name}, is passed over "
                f"({best.objection.words})."
            )
            yield Line(text, "formality#R4")


def _no_evening_wear(outfit: Outfit, situation: Situation) -> Iterator[Line]:
    grand = any(piece.garment.has(Trait.EVENING, Trait.TRADITIONAL) for piece in outfit.pieces)
    if situation.code.evening == "expected" and outfit.pieces and not grand:
        text = "Caution: strict evening dress means a gown or a tuxedo, and this is the nearest to hand."
        yield Line(text, "formality#R2")


def _compromises(outfit: Outfit, situation: Situation) -> Iterator[Line]:
    for one, other in combinations(outfit.worn, 2):
        for found in judge_pair(one.garment, other.garment, situation):
            if found.points <= -POINTS.clash:
                yield Line(f"A compromise: {found.words}. The other choices scored lower.", found.rule)


def _weather_tips(outfit: Outfit, situation: Situation) -> Iterator[Line]:
    garments, weather = [piece.garment for piece in outfit.pieces], situation.weather
    hemmed = any(g.has(Trait.DRESS, Trait.SKIRT) and not g.has(Trait.LONG) for g in garments)
    if weather.cold and hemmed:
        yield notes.WEATHER_TIP.says(f"At {situation.low}, warm tights will help.")
    if (
        garments
        and weather.rain
        and not any(g.has(Trait.WATERPROOF) and g.slot is not Slot.SHOES for g in garments)
    ):
        yield notes.WEATHER_TIP.says("Nothing here keeps the rain off, so take an umbrella.")


def rate_colors(pieces: list[Piece], situation: Situation) -> dict[str, Rating]:
    if not situation.profile.use_palette:
        return {piece.id: "neutral" for piece in pieces}
    palette = situation.palette or UNIVERSAL
    return {piece.id: palette.rate(piece.garment.shade) for piece in pieces}


def describe_colors(
    pieces: list[Piece], ratings: Mapping[str, Rating], situation: Situation
) -> Iterator[Line]:
    if not situation.profile.use_palette:
        yield notes.PALETTE.says("Palettes are switched off in your profile, so colours are not scored.")
        return
    for piece in pieces:
        rating, color = ratings[piece.id], piece.garment.color
        points = f"{RATING_POINTS[rating]:+}".replace("+0", "0")
        verdict = f"{color.name} is {_RATING_WORDS[rating]}" if color else "colour unknown"
        yield notes.COLOR_SCORE.says(f"{piece.name}: {verdict} ({points}).")
    palette = situation.palette or UNIVERSAL
    yield notes.PALETTE.says(
        f"Colour score {color_score(ratings.values())} of 100. The {palette.name} palette favours "
        f"{palette.advice}, with {palette.metal} for metals; it is a styling convention, not science."
    )
