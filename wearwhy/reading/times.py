"""The day and time that a request names, and the hours that follow from them."""

import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from wearwhy.errors import InputError
from wearwhy.stylist.thresholds import DressCode
from wearwhy.text import with_digits

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = tuple(
    str.split("january february march april may june july august september october november december")
)
WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|days?|sdays?|nesdays?|rsdays?|urdays?)?"
# "Sun", "sat" and "wed" are ordinary words too, so they count only where a day would stand.
_WEEKDAY = re.compile(
    rf"\b(?:(next|this|on|from|last) )?({'|'.join(WEEKDAYS)}|mon|tues?|weds|thu(?:rs?)?|fri)s?\b"
    r"|(?:\b(next|this|on|from) |(?<!the )(?<!some )(?<!and )(?<!no )(?<!of )(?<!in )(?<!i ))\b(sun|sat|"
    r"wed)\b"
    r"(?(3)|(?=$|[,.!?]| (?:at|night|morning|afternoon|evening|\d)))"
)
MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS) + "|sept"
_DATES = (
    re.compile(r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)\b"),
    re.compile(rf"\b(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month>{MONTH})\b(?:,? (?P<year>20\d\d))?"),
    re.compile(
        rf"\b(?P<month>{MONTH})\.? (?:the )?(?P<day>\d\d?)(?:st|nd|rd|th)?\b(?![:°])(?:,? (?P<year>20\d\d))?"
    ),
    re.compile(
        r"\b(?:(?:on|from|for) the|^on) (?P<day>\d\d?)(?:st|nd|rd|th)\b"
        r"(?! (?:floor|time|hole|ave|street|birthday|"
        r"anniv))"
    ),
)
_CLOCK = r"(\d\d?)(?:[:.h]([0-5]\d))? ?([ap]\.?m\b\.?)?"
_NOT_A_TIME = (
    r"(?![\d%°]|[.:]\d| ?(?:[cfk]|km|kg|degrees?|deg|kilos?|miles?|people|days?|nights?|hours?|mins?|minutes|"
    r"st|nd|rd|th)\b)"
)
_RANGE = re.compile(rf"(?<![\d:-])(?:between )?{_CLOCK} ?(?:-|to|till|until|and) ?{_CLOCK}{_NOT_A_TIME}(?!-)")
_TIMES = (
    re.compile(r"\b(\d\d?)(?:[:.]([0-5]\d))? ?([ap]\.?m\b)"),
    re.compile(r"(?<![\d-])(\d\d?):([0-5]\d)\b()"),
    re.compile(rf"(?:\b(?:at|by|around|booked for)|@) ?{_CLOCK}{_NOT_A_TIME}"),
    re.compile(r"\b(\d\d?)()() o'?clock"),
)
_PARTS_OF_DAY = {
    "first thing|dawn|sunrise|before (?:breakfast|brekkie|work)": (6, 9),
    "morning|breakfast": (8, 12),
    "brunch": (10, 13),
    "lunch|lunchtime": (12, 14),
    "afternoon": (13, 17),
    "tonight|evening(?! (?:dress|wear|gown))|(?<!last )night|after (?:work|dark|the office)": (18, 23),
}
_FEASTS = {
    "new year'?s eve|nye": (12, 31),
    "new year'?s day": (1, 1),
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "valentine'?s day": (2, 14),
}
_USUAL_HOURS = {"gym": 1, "dinner": 3, "work": 3, "casual": 3, "formal": 5}


class When(NamedTuple):
    day: date | None = None
    at: time | None = None
    until: time | None = None
    exact: bool = False  # am or pm is beyond doubt
    part: tuple[int, int] | None = None
    after: timedelta | None = None  # from now


def read_when(sentence: str, today: date) -> When:
    """The sentence is folded already."""
    text = with_digits(sentence)
    text = re.sub(r"\b(?:noon|midday)\b", "12pm", text).replace("at midnight", "at 11:59pm")
    text = re.sub(r"\b(?:a )?quarter past (\d\d?)\b", r"\1:15", text)
    text = re.sub(r"\b(?:a )?quarter to (\d\d?)\b", lambda match: f"{(int(match[1]) - 1) or 12}:45", text)
    if impossible := re.search(r"\bat (?:(?:2[5-9]|[3-9]\d):\d\d|\d\d?:[6-9]\d)\b", text):
        raise InputError(f"“{impossible[0][3:]}” is not a time of day.")
    if soon := re.search(r"\bin (\d\d?|an?) (hour|hr|min)", text):
        return When(
            after=timedelta(
                minutes=(int(soon[1]) if soon[1].isdigit() else 1) * (1 if soon[2] == "min" else 60)
            )
        )
    text = re.sub(r"\bhalf (?:past )?(\d\d?)\b", r"\1:30", text)
    part = next(
        (hours for words, hours in _PARTS_OF_DAY.items() if re.search(rf"\b(?:{words})\b", text)), None
    )
    when = When(read_day(text, today), part=part)
    for pattern in _DATES:
        text = pattern.sub(" ", text)
    if span := read_span(text):
        return when._replace(
            at=span[0], until=span[1], exact=span[1].hour >= 12 or bool(re.search(r"\d ?am\b|\b0\d", text))
        )
    for pattern in _TIMES:
        if (match := pattern.search(text)) and (at := _time(*match.groups())):
            return when._replace(at=at, exact=bool(match[3]) or at.hour > 12 or match[1].startswith("0"))
    return when


def read_span(text: str) -> tuple[time, time] | None:
    """Reads "9-5", "7 to 9pm" and "22:00-06:00"."""
    match = _RANGE.search(text)
    if not match or (" and " in match[0] and "between" not in match[0]):
        return None
    start, end = _time(*match.groups()[:3]), _time(*match.groups()[3:])
    if not start or not end:
        return None
    if not match[3] and not match[1].startswith("0"):
        same_half = bool(match[6]) and start.hour + 12 <= end.hour
        start = _later(start) if same_half or (start.hour < 6 and not match[6]) else start
    if not match[6] and not match[4].startswith("0") and end <= start < _later(end):
        end = _later(end)
    return start, end


def _later(moment: time) -> time:
    return moment.replace(hour=moment.hour + 12) if moment.hour < 12 else moment


def _time(hour: str, minute: str | None, half: str | None) -> time | None:
    if int(hour) > (12 if half else 24):
        return None
    return time(int(hour) % 12 + 12 * half.startswith("p") if half else int(hour) % 24, int(minute or 0))


def read_day(text: str, today: date) -> date | None:
    for pattern in _DATES:
        if match := pattern.search(text):
            return _next_date(match.groupdict(), match[0], today)
    if match := re.search(r"(?<![\d/])(\d\d?)/(\d\d?)(?:/(20\d\d))?(?![\d/])", text.replace("24/7", "")):
        first, second = int(match[1]), int(match[2])
        if max(first, second) > 12 or first == second:
            return _next_date(
                {"day": str(max(first, second)), "month": str(min(first, second)), "year": match[3]},
                match[0],
                today,
            )
        if text[: match.start()].endswith("on "):
            raise InputError(f"“{match[0]}” could be day/month or month/day; write the month’s name.")
    if match := re.search(r"\b(\d|a) weeks? (?:from |on )?(today|tomorrow|\w+day)\b", text):
        return (read_day(match[2], today) or today) + timedelta(weeks=1 if match[1] == "a" else int(match[1]))
    for name, (month, day) in _FEASTS.items():
        if re.search(rf"\b(?:{name})\b", text) and not re.search(r"\b(?:today|tonight|tomorrow)\b", text):
            feast = date(today.year, month, day)
            return feast if feast >= today else feast.replace(year=today.year + 1)
    if "day after tomorrow" in text:
        return today + timedelta(2)
    if re.search(r"\btomorrow\b", text):
        return today + timedelta(1)
    if match := re.search(r"\b(?:in|on) (\d\d?|a) (day|week)s?\b", text):
        return today + timedelta((1 if match[1] == "a" else int(match[1])) * (7 if match[2] == "week" else 1))
    if re.search(r"\b(?:today|tonight|right now|this (?:morning|afternoon|evening))\b", text):
        return today
    if (match := _WEEKDAY.search(text)) and match[1] != "last":
        weekday = [name[:3] for name in WEEKDAYS].index((match[2] or match[4])[:3])
        if "next week" in text:
            return today + timedelta(7 - today.weekday() + weekday)
        ahead = (weekday - today.weekday()) % 7
        return today + timedelta(ahead or 7 * ("next" in (match[1], match[3])))
    if re.search(r"\bweekend\b", text):
        return today + timedelta(
            max(0, 5 - today.weekday()) + 7 * ("next weekend" in text and today.weekday() > 3)
        )
    return today + timedelta(7 - today.weekday()) if re.search(r"\bnext week\b", text) else None


def _next_date(parts: dict[str, str], written: str, today: date) -> date:
    name = parts.get("month")
    month = name and (int(name) if name.isdigit() else [full[:3] for full in MONTHS].index(name[:3]) + 1)
    years = [int(parts["year"])] if parts.get("year") else range(today.year, today.year + 5)
    for year in years:
        for number in [month] if month else range(1, 13):
            try:
                day = date(year, number, int(parts["day"]))
            except ValueError:
                continue
            if day >= today or parts.get("year"):
                return day
    raise InputError(f"“{written}” is not a date in the calendar.")


def hours_of(when: When, code: DressCode, now: datetime) -> tuple[datetime, datetime]:
    """With no time given an occasion has its usual hours. Once they are over, it means tomorrow."""
    if when.after:
        return now + when.after, now + when.after + timedelta(hours=_USUAL_HOURS[code.kind])
    midnight = datetime.combine(when.day or now.date(), time(), now.tzinfo)
    first, last = code.hours
    if when.part and not (code.kind == "dinner" and when.part[1] > first):
        first, last = when.part
    start, end = midnight + timedelta(hours=first), midnight + timedelta(hours=last)
    if code.kind == "gym" and not when.at and now < end:
        # A workout is an hour somewhere in those hours, and the next one is the best guess.
        start = max(start, now.replace(minute=0, second=0, microsecond=0) + timedelta(hours=now.minute > 0))
        end = start + timedelta(hours=1)
    elif code.kind == "gym" and not when.at:
        end = start + timedelta(hours=1)
    if when.at:
        start = datetime.combine(midnight, when.at, now.tzinfo)
        if not when.exact and _means_pm(start, when, code, now):
            start += timedelta(hours=12)
            when = when._replace(until=when.until and _later(when.until))
        whole_day = code.id in ("work", "relaxed_work") and start.hour < 12
        end = end if whole_day else start + timedelta(hours=_USUAL_HOURS[code.kind])
        if when.until:
            end = datetime.combine(midnight + timedelta(when.until <= start.time()), when.until, now.tzinfo)
    if end > now:
        return start, end
    if when.day is None:
        return start + timedelta(1), end + timedelta(1)
    return (start, end) if when.at or when.day < now.date() else (now, now + timedelta(hours=2))


def _means_pm(morning: datetime, when: When, code: DressCode, now: datetime) -> bool:
    if morning.hour >= 12:
        return False
    if when.part:
        return when.part[0] >= 12
    if code.kind == "dinner" or code.hours[0] >= 18 or morning.hour < (5 if code.kind == "gym" else 7):
        return True
    # "Gym at 7", said at noon, is this evening.
    return (
        code.kind != "work"
        and morning.hour < 9
        and morning + timedelta(hours=1) < now < morning + timedelta(hours=12)
    )


def read_past_day(text: str, today: date) -> date:
    """Today, unless it says otherwise."""
    if match := re.search(r"\b(\d{1,3}) days ago", text):
        return today - timedelta(int(match[1]))
    if "yesterday" in text or "last night" in text:
        return today - timedelta(1 + ("day before" in text))
    weekday = next((number for number, name in enumerate(WEEKDAYS) if name in text), None)
    return today if weekday is None else today - timedelta((today.weekday() - weekday) % 7 or 7)
