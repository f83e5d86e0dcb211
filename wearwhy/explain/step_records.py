"""Each step's result in words: its record, and its lines of the trail."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from wearwhy.clothes.garment import Slot
from wearwhy.explain.gap_words import gap_reason, suggestion
from wearwhy.explain.lessons import comfort_in_words
from wearwhy.explain.phrases import Line, Voice, line
from wearwhy.explain.public_plan import StepStatus
from wearwhy.explain.reasons import Reason
from wearwhy.explain.trail import describe_outfit
from wearwhy.results import Conditions, Determined, Dressed, Filtered
from wearwhy.stylist import step_rules
from wearwhy.stylist.findings import Finding, Topic
from wearwhy.stylist.palette import RATING_POINTS, UNIVERSAL, Rating, color_score
from wearwhy.stylist.situation import Occasion, Profile
from wearwhy.stylist.step_rules import COMFORT
from wearwhy.wording import capital, clock_time, counted, day_name, listed

# Each step, with why the next one follows it.
STEPS = {
    "Determine Occasion": "The profile comes before any network call.",
    "Load Style Profile": "The weather is needed for the occasion's hours.",
    "Check Weather": "Occasion and weather are known, so the closet can be filtered.",
    "Filter Wardrobe": "What is left is weighed as whole outfits.",
    "Build Outfit": "The outfit may lack something.",
    "Check for Wardrobe Gaps": "Colours are scored on the finished outfit.",
    "Color Coordination Check": "The plan is complete.",
}
_NAMES_SHOWN = 5
_SET_ASIDE = {
    Topic.FORMALITY: "wrong for the occasion",
    Topic.WEATHER: "wrong for the weather",
    Topic.PURPOSE: "not made for the day",
    Topic.SETS: "without the rest of its set",
}
_RATING_WORDS: dict[Rating, str] = {
    "best": "one of the palette's best colours",
    "good": "a good colour in the palette",
    "neutral": "neutral for the palette",
    "avoid": "outside the palette",
}


class StepRecord(NamedTuple):
    given: str
    output: str
    lines: list[Line]
    status: StepStatus = "ok"


def when_in_words(occasion: Occasion, today: date) -> str:
    day = day_name(occasion.start.date(), today)
    if occasion.all_day:
        return f"{day}, all day" if occasion.source == "calendar" else day
    if occasion.source == "calendar" and occasion.at not in (None, occasion.start):
        return f"{day} at {clock_time(occasion.at or occasion.start)}"
    return f"{day} from {clock_time(occasion.start)} to {clock_time(occasion.end)}"


def time_in_words(occasion: Occasion) -> str:
    """Only a time that somebody gave."""
    if occasion.source != "calendar":
        return f"from {clock_time(occasion.start)}" if occasion.source == "routine" else ""
    return "all day" if occasion.all_day else f"at {clock_time(occasion.at or occasion.start)}"


def occasion_record(found: Determined) -> StepRecord:
    occasion, today = found.occasion, found.today
    when, label = when_in_words(occasion, today), occasion.code.label
    if occasion.source == "request":
        said = line(step_rules.FROM_REQUEST, f"Dressing for {label}, {when}, as you asked.")
    elif occasion.source != "default":
        said = line(
            step_rules.FROM_SCHEDULE,
            f"Your {occasion.source} has “{occasion.title}” {when}, so this is for {label}.",
        )
    elif found.asked:
        said = line(step_rules.BY_DEFAULT, f"The request names no occasion, so this is for {label}, {when}.")
    else:
        nothing = f"Nothing{' more' * found.day_is_over} is planned {day_name(occasion.start.date(), today)}"
        coming = found.next_up
        after = f" Next comes “{coming.title}”, {when_in_words(coming, today)}." if coming else ""
        said = line(step_rules.BY_DEFAULT, f"{nothing}, so this is for {label}.{after}")
    status: StepStatus = "fallback" if occasion.source == "default" else "ok"
    return StepRecord(found.asked or "no request", f"{capital(label)}, {when}", [said], status)


def profile_record(profile: Profile) -> StepRecord:
    covered = listed(
        part for part, wanted in (("arms", profile.cover_arms), ("legs", profile.cover_legs)) if wanted
    )
    parts = [
        profile.skin_tone and f"{profile.skin_tone} skin tone",
        profile.body_shape and f"{profile.body_shape} shape",
        profile.fit and f"{profile.fit} fit",
        listed(profile.styles) and f"{listed(profile.styles)} style",
        profile.runs and f"runs {profile.runs}",
        *(f"no {avoid.label}" for avoid in profile.avoid),
        covered and f"covered {covered}",
    ]
    summary = ", ".join(filter(None, parts))
    sentence = f"Your profile: {summary}." if summary else "No style preferences are set, so none is applied."
    return StepRecord(
        "the profile", capital(summary) or "No preferences set", [line(step_rules.PROFILE, sentence)]
    )


def weather_record(sky: Conditions) -> StepRecord:
    summary, place = sky.weather.summary(sky.unit), sky.place or "no place"
    if sky.stated:
        return StepRecord(
            "stated weather",
            summary,
            [line(step_rules.FORECAST, f"Going by the weather you gave: {summary}.")],
        )
    lost = f"No place called “{sky.unknown_place}” was found, so your own is used."
    lines = [line(step_rules.FORECAST, lost, "notice")] if sky.unknown_place else []
    if sky.problem:
        lines.append(
            line(
                step_rules.ESTIMATE,
                f"There is no forecast, as {sky.problem}; {summary} is a seasonal estimate.",
            )
        )
        return StepRecord(place, f"{summary}, a seasonal estimate", lines, "fallback")
    lines.append(line(step_rules.FORECAST, f"The forecast for {place} in those hours feels like {summary}."))
    return StepRecord(place, f"{summary} in {place}", lines)


def closet_record(filtered: Filtered, say: Voice) -> StepRecord:
    short, closet = filtered.shortlist, filtered.situation.closet
    reasons: Counter[str] = Counter()
    for found, number in short.set_aside():
        reasons[
            (_SET_ASIDE.get(found.topic) or say(found)) if found else "in the way of what you asked for"
        ] += number
    aside = listed(f"{number} {reason}" for reason, number in reasons.most_common())
    output = f"{short.size:,} of {counted(len(closet), 'piece')} could be worn"
    summary = f"{output}; set aside {aside}." if aside else f"{output}."
    lines = [line(step_rules.FILTER, summary if closet else "The closet is empty.")]
    if slots := listed((slot.label for slot in short.relaxed), "or"):
        lines.append(
            line(
                step_rules.RELAX,
                f"No {slots} passed the filter, so it is relaxed there to allow the nearest.",
            )
        )
    if shift := filtered.situation.taste.comfort:
        lines.append(line(COMFORT, comfort_in_words(shift, filtered.situation.unit)))
    if unknown := [f"'{piece.name}'" for piece in closet if not piece.recognised]:
        more = [f"{len(unknown) - _NAMES_SHOWN} more"] if len(unknown) > _NAMES_SHOWN else []
        names = listed([*unknown[:_NAMES_SHOWN], *more])
        lines.append(
            line(step_rules.UNRECOGNISED, f"Not recognised, so left out until given a type: {names}.")
        )
    lines += [
        line(step_rules.ASKED_FOR, f"Nothing in the closet matches “{name}”.", "notice")
        for name in filtered.unmatched
    ]
    return StepRecord(f"the {filtered.origin} closet", output, lines, "fallback" if short.relaxed else "ok")


def outfit_record(dressed: Dressed, reasons: list[Reason], together: list[Finding], say: Voice) -> StepRecord:
    names, lines = (
        listed(piece.name for piece in dressed.outfit.pieces),
        list(describe_outfit(dressed, reasons, together, say)),
    )
    given = counted(dressed.shortlist.size, "piece")
    return (
        StepRecord(given, names, lines) if names else StepRecord(given, "Nothing to wear", lines, "fallback")
    )


def gaps_record(dressed: Dressed, say: Voice) -> StepRecord:
    gaps, given = dressed.gaps, counted(len(dressed.outfit.pieces), "piece")
    if not gaps:
        return StepRecord(given, "No gaps", [line(step_rules.GAP, "Nothing is missing.")])
    lines = [
        line(
            step_rules.OUTERWEAR if gap.slot is Slot.OUTERWEAR else step_rules.GAP,
            f"{gap_reason(gap, say)} {suggestion(gap)}",
        )
        for gap in gaps
    ]
    output = (
        f"{capital(listed(gap.slot.label for gap in gaps))}: look for {listed(gap.wanted for gap in gaps)}"
    )
    return StepRecord(given, output, lines, "gap_found")


def colors_record(dressed: Dressed) -> StepRecord:
    pieces, situation = dressed.outfit.pieces, dressed.situation
    given = listed(piece.color_name or "unknown" for piece in pieces)
    if not situation.profile.use_palette:
        off = line(
            step_rules.PALETTE, "Palettes are switched off in your profile, so colours are not scored."
        )
        return StepRecord(given, "Palettes are switched off", [off])
    lines = []
    for piece in pieces:
        rating, color = dressed.ratings[piece.id], piece.garment.color
        verdict = f"{color.name} is {_RATING_WORDS[rating]}" if color else "colour unknown"
        points = f"{RATING_POINTS[rating]:+}" if RATING_POINTS[rating] else "0"
        lines.append(line(step_rules.COLOR_SCORE, f"{piece.name}: {verdict} ({points})."))
    palette, score = situation.palette or UNIVERSAL, color_score(dressed.ratings.values())
    advice = (
        f"Colour score {score} of 100. The {palette.name} palette favours {palette.advice}, with "
        f"{palette.metal} for metals; it is a styling convention, not science."
    )
    output = f"{score} of 100 on the {palette.name} palette"
    return StepRecord(
        given, output, [*lines, line(step_rules.PALETTE, advice)], "ok" if situation.palette else "fallback"
    )
