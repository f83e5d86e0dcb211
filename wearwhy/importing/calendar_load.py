"""Keeps a visitor's calendars to what a shared server can follow without holding others up."""

from wearwhy.importing.file_limits import DEMO_LIMITS, FileLimits, check_count
from wearwhy.importing.ics import Calendar

DEMO_EVENTS = 3000
DEMO_EVENTS_AT_ONCE = 150
_DEMO_VALUES = 40_000  # lines, and the dates listed in them
_WHOLE = "With that file, this demo's calendar"


def check_load(texts: list[str], limits: FileLimits) -> None:
    """`texts` are all of one person's calendars, cut down."""
    if limits is DEMO_LIMITS:
        text = "".join(texts)
        check_count(_WHOLE, text.upper().count("BEGIN:VEVENT"), DEMO_EVENTS, "events")
        check_count(_WHOLE, text.count("\n") + text.count(","), _DEMO_VALUES, "lines and dates")
        check_count(_WHOLE, Calendar(text).most_at_once, DEMO_EVENTS_AT_ONCE, "events that repeat or overlap")
