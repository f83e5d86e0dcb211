"""What a calendar event asks of its guest, judged by its title."""

import re
from collections.abc import Mapping
from dataclasses import replace

from wearwhy.reading.activities import read_themes
from wearwhy.reading.mentions import read_clothes
from wearwhy.reading.occasions import read_occasion, tidy
from wearwhy.stylist.schedule import Event
from wearwhy.stylist.thresholds import DRESS_CODES

REMINDER = "reminder"
_A_TASK = re.compile(
    r"\b(?:reminder|remind|remember|to wear|to-?do|bins?(?: day| night| out|$)|bin collection|trash|garbage|"
    r"recycling|rubbish|"
    r"rent|payday|bills?$|due|deadline|expires?|renewal$|pills?|meds|medication|alarm)\b(?! diligence)"
    r"|^\W*(?:pay|renew|cancel|order|buy|book(?! club)|rsvp|send|submit|water|call (?!with)|text|email|"
    r"take out|put out)\b"
)
_A_DATE_TO_KNOW = re.compile(r"\b(?:birthday|anniversary|name day|valentine|new year|thanksgiving)")
_A_GATHERING = re.compile(r"\b(?:party|dinner|drinks|lunch|brunch|gala|ball|meal|night)\b")


def classified(event: Event, corrections: Mapping[str, str]) -> Event:
    """A correction is a dress code's id or "reminder", and holds for the whole series."""
    correction = corrections.get(event.series, "")
    if correction == REMINDER or correction in DRESS_CODES:
        return replace(event, code=DRESS_CODES.get(correction), reminder=correction == REMINDER)
    title = tidy(event.title)
    reading = read_occasion(read_clothes(title).rest)
    only_a_date = _A_DATE_TO_KNOW.search(title) and not _A_GATHERING.search(title)
    untimed = event.all_day or event.start == event.end
    is_task = _A_TASK.search(title) and not re.search(r"\b(?:vow|water polo|water aerobics)\b", title)
    called_off = re.match(r"\W*(?:cancell?ed|postponed|declined)\b", title)
    if is_task or called_off or (only_a_date and untimed):
        return replace(event, reminder=True)
    code, themes = read_themes(title, reading)
    # A call in a calendar may well be taken at the office.
    themes = tuple(name for name in themes if name != "video_call")
    return replace(event, code=code if reading.sure or code is not reading.code else None, themes=themes)
