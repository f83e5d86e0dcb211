"""The trail's lines for the outfit (step 5)."""

from collections.abc import Iterator
from itertools import combinations

from wearwhy.clothes.garment import Role, Slot, Trait
from wearwhy.explain.phrases import Line, Voice, line, reason_given, remedy
from wearwhy.explain.reasons import Reason
from wearwhy.results import Dressed
from wearwhy.stylist.freshness import FORGOTTEN_DAYS
from wearwhy.stylist.outfit import Outfit
from wearwhy.stylist.rules import notes
from wearwhy.stylist.rules.book import Effect, Finding, judge_pair
from wearwhy.stylist.rules.closet import REJECTED
from wearwhy.stylist.rules.occasion import is_dinner_dress
from wearwhy.stylist.rules.wishes import REMEDIES, STEERED, stands_in_for
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.thresholds import POINTS
from wearwhy.wording import listed


def describe_outfit(
    dressed: Dressed, reasons: list[Reason], together: list[Finding], say: Voice
) -> Iterator[Line]:
    outfit, situation = dressed.outfit, dressed.situation
    yield from _rejections(outfit, situation)
    if allowed_for := listed(dict.fromkeys(theme.label for theme in situation.themes)):
        yield line(notes.THEMES, f"Allowing for {allowed_for}.")
    yield from _requests(dressed, say)
    yield from (reason.line(say) for reason in reasons)
    yield from (Line(f"Together: {say(f)}.", f.rule) for f in together)
    yield from _no_dinner_dress(dressed, say)
    yield from _compromises(outfit, situation, say)
    for piece in outfit.pieces:
        days = (situation.today - piece.last_worn).days if piece.last_worn and piece.worn_count else 0
        if days >= FORGOTTEN_DAYS:
            yield line(
                notes.COMING_BACK, f"{piece.name}, unworn for {days} days, is coming back into rotation."
            )
    yield from _weather_tips(outfit, situation, say)
    if outfit.capped:
        yield line(
            notes.WHOLE_OUTFIT, "The search reached its limit, so this is the best found, not proven best."
        )


def _rejections(outfit: Outfit, situation: Situation) -> Iterator[Line]:
    for piece in situation.rejected:
        reason = reason_given(situation.wishes.rejected[piece.id])
        yield Line(f"Skipping '{piece.name}' — you flagged it as: {reason}", REJECTED)
    for old, complaint in situation.complaints:
        standing_in = [new for new in outfit.pieces if stands_in_for(new.garment, old.garment)]
        better = [f"found {new.name}" for new in standing_in if REMEDIES[complaint](new.garment, old.garment)]
        result = next(
            iter(better), "nothing that suits is, so this is the nearest" if standing_in else "left it off"
        )
        yield Line(f"“{complaint.capitalize()}” called for something {remedy(complaint)}: {result}.", STEERED)


def _requests(dressed: Dressed, say: Voice) -> Iterator[Line]:
    short, wishes = dressed.shortlist, dressed.situation.wishes
    for option in (short.judged[id] for id in dict.fromkeys(wishes.insisted) if id in short.judged):
        if option.id not in wishes.kept:
            if not short.insists_on(option) and option.effect and option.id not in wishes.rejected:
                yield line(
                    notes.SETTLED, f"Your look had {option.name}, which is {say(option.objection)}.", "notice"
                )
        elif not short.insists_on(option):
            unavailable = option.effect is Effect.UNAVAILABLE
            why = say(option.objection) if unavailable else "in the way of another piece you asked for"
            yield line(notes.ASKED_FOR, f"You asked for {option.name}, but that piece is {why}.", "notice")
        elif option.effect and option in short.kept:
            text = f"Caution: you asked for {option.name}, which is {say(option.objection)}."
            yield line(notes.ASKED_FOR, text, "caution")


def _no_dinner_dress(dressed: Dressed, say: Voice) -> Iterator[Line]:
    short = dressed.shortlist
    if dressed.situation.code.kind != "dinner" or dressed.outfit.in_slot(Slot.ONE_PIECE) or short.kept:
        return
    dresses = [o for o in short.judged.values() if is_dinner_dress(o.garment) and o.effect < Effect.EXCLUDED]
    best = max(dresses, key=lambda option: option.points, default=None)
    if best and best.objection.points < -POINTS.recent and best.objection.claim:
        text = (
            f"Dinner prefers a dress, but the best one, {best.name}, is passed over ({say(best.objection)})."
        )
        yield Line(text, "formality#R4")


def _compromises(outfit: Outfit, situation: Situation, say: Voice) -> Iterator[Line]:
    for one, other in combinations(outfit.worn, 2):
        for found in judge_pair(one.garment, other.garment, situation):
            if found.points <= -POINTS.clash:
                yield Line(f"A compromise: {say(found)}. The other choices scored lower.", found.rule)


def _weather_tips(outfit: Outfit, situation: Situation, say: Voice) -> Iterator[Line]:
    garments = [piece.garment for piece in outfit.pieces]
    if situation.at_home or not garments:
        return
    hemmed = any(g.has(Trait.DRESS, Trait.SKIRT) and not g.has(Trait.LONG) for g in garments)
    if situation.weather.cold and hemmed and not any(g.family == "hosiery" for g in garments):
        yield line(notes.WEATHER_TIP, f"At {say.low}, warm tights will help.", "tip")
    clothes = [option.garment for option in outfit.worn if option.role in (Role.MAIN, Role.LAYER, Role.OUTER)]
    if clothes and all(garment.has(Trait.SWIM) for garment in clothes):
        yield line(notes.WEATHER_TIP, "Cover up with something loose on the way there and back.", "tip")
    for piece in outfit.pieces:
        if piece.garment.has(Trait.NEEDS_BLOUSE) and not any(o.role is Role.UNDER for o in outfit.worn):
            yield line(notes.UNDERNEATH, f"Wear {piece.name} with its own blouse.", "tip")
    yield line(notes.UMBRELLA, umbrella_advice(outfit, situation), "tip" if situation.weather.rain else "")


def umbrella_advice(outfit: Outfit, situation: Situation) -> str:
    weather, coat = situation.weather, outfit.in_slot(Slot.OUTERWEAR)
    if situation.at_home:
        return "No umbrella: you are staying in."
    if not weather.rain:
        if weather.source == "seasonal":
            return "With no forecast, look at the sky before you decide on an umbrella."
        return f"No umbrella: {'snow brushes off' if weather.snow else 'no rain is expected'}."
    if weather.windy:
        return "No umbrella: the wind would turn it inside out, so use a hood."
    if any(piece.garment.family == "umbrella" for piece in outfit.pieces):
        return "Take the umbrella, for the rain."
    if coat and coat.garment.has(Trait.WATERPROOF):
        if coat.garment.has(Trait.TECHNICAL, Trait.HOOD):
            return f"No umbrella needed: {coat.name} keeps the rain off."
        return f"Take an umbrella too: {coat.name} keeps the rain off your clothes, but not your head."
    return "Nothing here keeps the rain off, so take an umbrella."
