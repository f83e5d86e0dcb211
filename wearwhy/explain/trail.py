"""The trail's lines for the outfit (step 5)."""

from collections.abc import Iterator

from wearwhy.clothes.garment import Role, Slot, Trait
from wearwhy.explain.phrases import Line, Voice, faults_among, line, reason_given, remedy
from wearwhy.explain.reasons import Reason
from wearwhy.results import Dressed
from wearwhy.stylist import book, step_rules, underneath
from wearwhy.stylist.attributes import DRESS_STEPS
from wearwhy.stylist.findings import Effect, Finding
from wearwhy.stylist.freshness import FORGOTTEN_DAYS
from wearwhy.stylist.limits import availability
from wearwhy.stylist.options import Option
from wearwhy.stylist.outfit import Outfit
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.terms import for_the_day
from wearwhy.stylist.terms.wishes import REMEDIES, stands_in_for, steered
from wearwhy.stylist.thresholds import POINTS
from wearwhy.wording import listed


def describe_outfit(
    dressed: Dressed, reasons: list[Reason], together: list[Finding], say: Voice
) -> Iterator[Line]:
    outfit, situation = dressed.outfit, dressed.situation
    yield from _rejections(outfit, situation)
    if other := situation.next_reading:
        assumed = min(DRESS_STEPS, key=lambda name: abs(DRESS_STEPS[name] - situation.degrees.dress))
        text = f"It is not clear how dressy this is, so I assumed {assumed}. It could also be {other.label}."
        yield line(step_rules.BY_DEGREE, text, "notice")
    if allowed_for := listed(dict.fromkeys(theme.label for theme in situation.themes)):
        yield line(step_rules.THEMES, f"Allowing for {allowed_for}.")
    yield from _requests(dressed, say)
    yield from (reason.line(say) for reason in reasons)
    yield from (Line(f"Together: {say(f)}.", f.rule.id) for f in together)
    yield from _no_dinner_dress(dressed, say)
    yield from _compromises(outfit, say)
    for piece in outfit.pieces:
        days = (situation.today - piece.last_worn).days if piece.last_worn and piece.worn_count else 0
        if days >= FORGOTTEN_DAYS:
            yield line(
                step_rules.COMING_BACK, f"{piece.name}, unworn for {days} days, is coming back into rotation."
            )
    yield from _weather_tips(outfit, situation, say)


def _rejections(outfit: Outfit, situation: Situation) -> Iterator[Line]:
    for piece in situation.rejected:
        reason = reason_given(situation.wishes.rejected[piece.id])
        yield Line(f"Skipping '{piece.name}' — you flagged it as: {reason}", availability.rejected.id)
    for old, complaint in situation.complaints:
        standing_in = [new for new in outfit.pieces if stands_in_for(new.garment, old.garment)]
        better = [f"found {new.name}" for new in standing_in if REMEDIES[complaint](new.garment, old.garment)]
        result = next(
            iter(better), "nothing that suits is, so this is the nearest" if standing_in else "left it off"
        )
        yield Line(
            f"“{complaint.capitalize()}” called for something {remedy(complaint)}: {result}.", steered.id
        )


def _requests(dressed: Dressed, say: Voice) -> Iterator[Line]:
    short, wishes = dressed.shortlist, dressed.situation.wishes
    for option in (short.judged[id] for id in dict.fromkeys(wishes.insisted) if id in short.judged):
        if option.id not in wishes.kept:
            if not short.insists_on(option) and option.effect and option.id not in wishes.rejected:
                yield line(
                    step_rules.SETTLED,
                    f"Your look had {option.name}, which is {say(option.objection)}.",
                    "notice",
                )
        elif not short.insists_on(option):
            unavailable = option.effect is Effect.UNAVAILABLE
            why = say(option.objection) if unavailable else "in the way of another piece you asked for"
            yield line(
                step_rules.ASKED_FOR, f"You asked for {option.name}, but that piece is {why}.", "notice"
            )
        elif faults := faults_among(_of_the_day(option)):
            text = f"Caution: you asked for {option.name}, which is {say(faults[0])}."
            yield line(step_rules.ASKED_FOR, text, "caution")


def _of_the_day(option: Option) -> list[Finding]:
    return [found for found in option.findings if found.effect or found.rule in book.OF_THE_DAY]


def _no_dinner_dress(dressed: Dressed, say: Voice) -> Iterator[Line]:
    short = dressed.shortlist
    if dressed.situation.code.kind != "dinner" or dressed.outfit.in_slot(Slot.ONE_PIECE) or short.kept:
        return
    best = next((o for o in short.judged.among(for_the_day.DINNER_DRESS) if o.effect < Effect.EXCLUDED), None)
    faults = faults_among(best.findings, POINTS.worth_saying) if best else []
    if best and faults:
        text = f"Dinner prefers a dress, but the best one, {best.name}, is passed over ({say(faults[0])})."
        yield line(for_the_day.dress_for_dinner, text)


def _compromises(outfit: Outfit, say: Voice) -> Iterator[Line]:
    among_the_worn = [
        found for found in outfit.pair_findings if all(garment.kind for garment in found.garments)
    ]
    for found in faults_among(among_the_worn, POINTS.fault * 3 // 2):
        yield line(found.rule, f"A compromise: {say(found)}. The other choices scored lower.")


def _weather_tips(outfit: Outfit, situation: Situation, say: Voice) -> Iterator[Line]:
    garments = [piece.garment for piece in outfit.pieces]
    if situation.at_home or not garments:
        return
    hemmed = any(g.has(Trait.DRESS, Trait.SKIRT) and not g.has(Trait.LONG) for g in garments)
    if situation.weather.cold and hemmed and not any(g.family == "hosiery" for g in garments):
        yield line(step_rules.WEATHER_TIP, f"At {say.low}, warm tights will help.", "tip")
    clothes = [option.garment for option in outfit.worn if option.role in (Role.MAIN, Role.LAYER, Role.OUTER)]
    if clothes and all(garment.has(Trait.SWIM) for garment in clothes):
        yield line(step_rules.WEATHER_TIP, "Cover up with something loose on the way there and back.", "tip")
    for piece in outfit.pieces:
        if piece.garment.has(Trait.NEEDS_BLOUSE) and not any(o.role is Role.UNDER for o in outfit.worn):
            yield line(underneath.answered, f"Wear {piece.name} with its own blouse.", "tip")
    yield line(
        step_rules.UMBRELLA, umbrella_advice(outfit, situation), "tip" if situation.weather.rain else ""
    )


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
