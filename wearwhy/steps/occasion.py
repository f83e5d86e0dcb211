"""Step 1: the occasion, from the request, else the schedule, else casual."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from wearwhy.core.rules import notes
from wearwhy.core.schedule import under_way_or_next
from wearwhy.core.settings import DRESS_CODES
from wearwhy.core.situation import Occasion
from wearwhy.language.requests import Request, amended, read_request
from wearwhy.language.times import When, hours_of
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.steps.log import Outcome
from wearwhy.steps.plan import StepStatus
from wearwhy.words import capital, clock_time, day_name

EVERYDAY = "Casual everyday"
_LOOK_AHEAD_DAYS = 14


def determine_occasion(brief: Brief, sources: Sources) -> Outcome[tuple[Request, Occasion]]:
    today = sources.now.date()
    if sources.calendar_named:
        sources.occasions(today)  # A named file that cannot be read is an error, even beside a request.
    request = read_request(brief.text, today, sources.unit)
    for remark in brief.amendments:
        request = amended(request, read_request(remark, today, sources.unit))
    occasion = brief.occasion or _requested(request, brief, sources.now) or _scheduled(request.when, sources)
    if brief.code in DRESS_CODES:
        occasion = replace(occasion, code=DRESS_CODES[brief.code])
    when, label = when_in_words(occasion, today), occasion.code.label
    if occasion.source == "request":
        line = notes.FROM_REQUEST.says(f"Dressing for {label}, {when}, as you asked.")
    elif occasion.source != "default":
        line = notes.FROM_SCHEDULE.says(
            f"Your {occasion.source} has “{occasion.title}” {when}, so this is for {label}."
        )
    elif request.text:
        line = notes.BY_DEFAULT.says(f"The request names no occasion, so this is for {label}, {when}.")
    else:
        nothing = f"Nothing{' more' * bool(sources.occasions(occasion.start.date()))} is planned"
        day = day_name(occasion.start.date(), today)
        line = notes.BY_DEFAULT.says(f"{nothing} {day}, so this is for {label}.{_next_up(occasion, sources)}")
    status: StepStatus = "fallback" if occasion.source == "default" else "ok"
    return Outcome(
        (request, occasion), request.text or "no request", f"{capital(label)}, {when}", [line], status
    )


def when_in_words(occasion: Occasion, today: date) -> str:
    day = day_name(occasion.start.date(), today)
    return (
        day if occasion.all_day else f"{day} from {clock_time(occasion.start)} to {clock_time(occasion.end)}"
    )


def _requested(request: Request, brief: Brief, now: datetime) -> Occasion | None:
    code, chosen = request.code, DRESS_CODES.get(brief.code)
    if chosen and request.text and not (code and code.kind == chosen.kind):
        code = chosen  # Another kind of occasion has other hours.
    if code:
        return Occasion(code, capital(request.text[:200]), *hours_of(request.when, code, now))
    return _everyday(request.when, now) if request.text else None


def _scheduled(when: When, sources: Sources) -> Occasion:
    everyday = _everyday(when, sources.now)
    day = everyday.start.date()
    midnight = everyday.start.replace(hour=0, minute=0, second=0, microsecond=0)
    since = everyday.start if when.at or when.part else midnight
    return under_way_or_next(sources.occasions(day), max(since, sources.now)) or everyday


def _everyday(when: When, now: datetime) -> Occasion:
    casual = DRESS_CODES["casual"]
    hours = hours_of(when._replace(day=when.day or now.date()), casual, now)
    return Occasion(casual, EVERYDAY, *hours, "default", all_day=not (when.at or when.part))


def _next_up(after: Occasion, sources: Sources) -> str:
    days = (after.start.date() + timedelta(ahead) for ahead in range(1, _LOOK_AHEAD_DAYS + 1))
    coming = next((occasion for day in days for occasion in sources.occasions(day)), None)
    return f" Next comes “{coming.title}”, {when_in_words(coming, sources.now.date())}." if coming else ""
