"""When a trip starts and how long it is, from a folded sentence whose numbers are digits."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from dateutil.relativedelta import SA, relativedelta

from wearwhy.errors import InputError
from wearwhy.reading.feasts import season_in, with_feasts_dated
from wearwhy.reading.times import MONTH, MONTHS, WEEKDAY, read_day
from wearwhy.wording import counted

MAX_TRIP_DAYS = 30
EXAMPLE = "4 days in Lisbon from Friday, two work days and a dinner"
_TH = r"(?:st|nd|rd|th)"
_UNIT = r"(?:days?|d|n(?:ights?|ites?|ts?)?|w(?:ee)?ks?|fortnights?|months?|h(?:ou)?rs?)\b"
_DAY = rf"\d\d?{_TH}?\b(?![ -]?{_UNIT}|[°/]|:\d| ?[ap]m\b)"
_ON = rf"(?:{WEEKDAY}\.?,? )?(?:the )?"
_TO = r" ?(?:-+>?|→|~|to|'?till?|until|thr(?:u|ough)(?: to)?) ?"
_BOTH = r" ?(?:and|&|\+|/) ?"
_YEAR = r"(?:,? 20\d\d\b)?"
_NUMERIC = (
    r"(?<![\d/.])(\d\d?)(?:/|\.(?=\d\d?(?:\.|\b)))(\d\d?)(?:[/.](?:20)?(\d\d)\b|\.)?(?![\d/]| ?" + _UNIT + ")"
)
_EXACT = (
    rf"\b\d{{4}}-\d\d-\d\d|\b{_ON}(?:{_DAY} (?:of )?(?:{MONTH})\b(?! {_DAY}(?! ?(?:{MONTH})"
    r"|[ a-z]*(?:s|times)\b))"
    rf"|(?:{MONTH})\.? (?:the )?{_DAY}){_YEAR}|\b{_ON}\d\d?{_TH}\b(?! (?:birthday|bday|anniv|wedding|time))"
)
_RELATIVE = (
    r"\b(?:(?:the )?day after tomorrow|tomorrow|today|tonight|(?:a|\d) weeks? (?:from )?(?:today|tomorrow)"
    r"|in (?:\d\d?|a) (?:day|week)s?(?: time)?"
    rf"|(?:(?:this|next|coming) )*{WEEKDAY}"
    r"(?<!the sun)(?<![^t] and sun)(?<!some sun)(?<!of sun)(?<!for sun))\b"
)
_MOMENT = re.compile(rf"(?P<exact>{_EXACT})|{_RELATIVE}")
_ORDINALS = str.split(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_TAKEN_BACK = re.compile(
    r"\W*(?:no,? wait|wait,? no|no|sorry|actually|i mean|oops|make that)\W+(?:actually |it'?s )?"
)
_RETURNING = (
    r"(?:back|return(?:ing)?|home|until|'?till?|thr(?:u|ough)|leav(?:e|ing)|ends?|ending|check-? ?out)"
)
_ENDS = re.compile(r"\b(?:back|home|return(?:ing)?|until|till?|through):? (?:on )?$")
_LENGTH = re.compile(
    rf"(?<!\bin )(?<![\d/.-])\b(\d{{1,4}}(?:\.5)?|an?(?= )|a? ?couple(?: of)?|a? ?few)[ -]?(?:full "
    rf"|whole )?({_UNIT})"
    r"(?! out\b| (?:from )?(?:today|tomorrow))( and a half)?"
)
_NAMED_LENGTHS = {
    r"day trip|same (?:day|evening|night)|for the day|back (?:that|the same) ": 1,
    r"long weekend|bank holiday": 3,
    r"weekend|overnight|(?:stay(?:ing)?|for) (?:the night|over)": 2,
    r"fortnight": 14,
    r"(?<!next )(?<!this )(?<!last )(?<!first )(?<!second )(?<!in a )(?<!a )week|all (?:next|this) week": 7,
}


class Moment(NamedTuple):
    words: str
    start: int
    end: int
    exact: bool


class Dates(NamedTuple):
    first: date
    length: int
    assumed: list[str]

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(ahead) for ahead in range(self.length)]


def spelt_out(sentence: str, today: date) -> tuple[str, list[str]]:
    """Gives each end of a range its own month, and writes numeric dates with the month's name."""
    text = re.sub(r"\b(?:wknd|w/e|wkend|week-end)\b", "weekend", with_feasts_dated(sentence, today))
    text = re.sub(r"\b\d\d?:\d\d(?: ?[ap]m)?\b|\b\d\d? ?[ap]m\b|\bmy \d\d(?:st|th)\b", "", text)
    text = re.sub(
        rf"\b([23]0[ -])?({'|'.join(_ORDINALS)})\b(?! (?:week|day|night|time|half|class|interview|trip))",
        lambda m: f"{int((m[1] or '0')[:2]) + _ORDINALS.index(m[2]) + 1}th",
        text,
    )
    text = re.sub(r"(?<=_) ?\((\d\d?)\)", rf" \1 {'nights' if 'night' in text else 'days'}", text)
    text = re.sub(rf"\b({MONTH})(?=\d)|(\d{_TH}?)(?=(?:{MONTH})\b)", r"\g<0> ", text)
    text = re.sub(rf"\b{WEEKDAY}\.?,? (?=(?:the )?{_DAY} (?:of )?(?:{MONTH})\b|(?:{MONTH})\.? \d)", "", text)
    text = re.sub(r"(?<![\d/-])(\d\d?)/(\d\d?)-(\d\d?)\b(?![/.]\d)", r"\1/\2-\1/\3", text)
    text = re.sub(r"(?<![\d/.-])(\d\d?)-(\d\d?)/(\d\d?)\b", r"\1/\3-\2/\3", text)
    text = re.sub(r"\b(\d\d?)d ?\d\d?n\b", r"\1 days", text)
    text = re.sub(
        r"((?:then|and|,|\+) \d\d?) (?=in _)", rf"\1 {'nights' if 'night' in text else 'days'} ", text
    )
    text = re.sub(rf"\b((?:{MONTH}) \d\d?)/(\d\d?)\b", r"\1-\2", text)
    text, assumed = _named_months(text, today)
    link = rf"(?:{_TO}|{_BOTH}){_ON}"
    text = re.sub(
        rf"\b({MONTH})\.? (?:the )?({_DAY}){link}({_DAY})(?! (?:of )?(?:{MONTH})\b)({_YEAR})",
        lambda m: _in_one_month(m[0], m[2], m[3], m[1], m[4]),
        text,
    )
    text = re.sub(
        rf"(?<![\d-])(?P<named>\b(?:{MONTH})\.? )?\b({_DAY}){link}({_DAY}) (?:of )?({MONTH})\b({_YEAR})",
        lambda m: m[0] if m["named"] else _in_one_month(m[0], m[2], m[3], m[4], m[5]),
        text,
    )
    for one, other in reversed(list(pairwise(moments(text)))):
        if _TAKEN_BACK.fullmatch(text[one.end : other.start]):
            text = text[: one.start] + text[other.start :]
    return text, assumed


def _in_one_month(written: str, first: str, last: str, month: str, year: str) -> str:
    """In "Jan 4 and 2 dinners" the second number is no date."""
    days = [int(re.sub(r"\D", "", day)) for day in (first, last)]
    if not re.search(_TO, written.removeprefix(month)) and days[1] - days[0] != 1:
        return written
    return f"{days[0]} {month}{year} to {days[1]} {month}{year}"


def _named_months(text: str, today: date) -> tuple[str, list[str]]:
    """Day first or month first, whichever makes the shorter, then the sooner, trip."""
    if not re.search(_NUMERIC, text):
        return text, []
    readings = {}
    for day, month in ((1, 2), (2, 1)):
        found = list(re.finditer(_NUMERIC, text))
        if all(1 <= int(m[month]) <= 12 and 1 <= int(m[day]) <= 31 for m in found):
            written = {
                m[0]: f"{m[day]} {MONTHS[int(m[month]) - 1]}{f' 20{m[3]}' if m[3] else ''}" for m in found
            }
            apart = (int(found[-1][month]) - int(found[0][month])) % 12
            reading = re.sub(_NUMERIC, lambda m, written=written: written[m[0]], text)  # type: ignore[misc]
            readings[reading] = (apart, (int(found[0][month]) - today.month) % 12, found[0][0], written)
    if not readings:
        return text, []
    best = min(readings, key=lambda reading: readings[reading][:2])
    _, _, first, written = readings[best]
    unsure = len(readings) > 1 and len({merit[0] for merit in readings.values()}) == 1
    return best, [f"“{first}” was read as {written[first].title()}."] * unsure


def moments(text: str) -> list[Moment]:
    return [Moment(m[0], *m.span(), bool(m["exact"])) for m in _MOMENT.finditer(text)]


def day_of(moment: Moment, since: date) -> date:
    words = re.sub(rf"^{WEEKDAY}\.?,? ", "", moment.words) if moment.exact else moment.words
    words = words.removeprefix("the ")
    if not moment.exact and (weekday := re.search(rf"\b{WEEKDAY}$", words)):
        words = words.replace(weekday[0], weekday[0][:3])
    day = read_day(f"on {words}", since)
    if day is None:
        raise InputError(f"“{moment.words}” is not a date in the calendar.")
    return day


def read_dates(text: str, today: date, events: list[Moment], legs: int) -> Dates:
    """`events` are the moments that say when an activity is, and `legs` is how many places there are."""
    found = moments(text)
    since = _counted_from(text, found, today)
    outer = [moment for at, moment in enumerate(found) if moment not in events or at in (0, len(found) - 1)]
    if span := _span(text, outer, since) or _span(text, found, since):
        dates = Dates(span[0], (span[1] - span[0]).days + 1, [])
    else:
        dates = _from_a_length(text, since, found, events, legs)
    if not 1 <= dates.length <= MAX_TRIP_DAYS:
        raise InputError(f"A trip can be packed for 1 to {MAX_TRIP_DAYS} days, not {dates.length}.")
    return dates._replace(
        assumed=[*dates.assumed, *_unused(text, dates, [m for m in found if m not in events], since)]
    )


def _counted_from(text: str, found: list[Moment], today: date) -> date:
    """In "Thanksgiving, Wed to Sun" and "in March, the 3rd to the 9th" the days are not this week's."""
    dated = next((moment for moment in found if re.search(rf"\b(?:{MONTH})\b", moment.words)), None)
    if not found or re.search(r"\b(?:today|tonight|tomorrow|this|next (?!month))", text):
        return today
    if dated:
        spans = [
            one
            for one, other in pairwise(found)
            if re.fullmatch(f"{_TO}|{_BOTH}", text[one.end : other.start])
        ]
        undated = bool(spans) and not any(re.search(rf"\b(?:{MONTH})\b", one.words) for one in spans)
        return max(today, day_of(dated, today) - timedelta(12 if spans[0].exact else 3)) if undated else today
    if season := season_in(text, today):
        return max(today, season - timedelta(12 if found[0].exact else 3))
    return max(today, _month_in(text, today) or today)


def _unused(text: str, dates: Dates, own: list[Moment], since: date) -> Iterator[str]:
    """What looks like part of the dates, and does not agree with how they were read."""
    strays = [
        one.words
        for one in own
        if day_of(one, min(since, dates.first)) not in dates.days
        and day_of(one, dates.first) not in dates.days
    ]
    strays += re.findall(
        r"\b(?:(?:night|day) (?:before|after)|right after|\w+ days? (?:before|early|later))\b",
        _MOMENT.sub(" ", text),
    )
    strays += re.findall(
        r"(?<![\w×(-])(?!20\d\d)\d[\d/.-]+(?= ?(?:[,;_]|$| (?:to|until|till?)\b))",
        _LENGTH.sub(" ", _MOMENT.sub(" ", text)),
    )
    if longest := max((days for days, _ in stays(text) if days > dates.length + 1), default=0):
        strays.append(counted(longest, "day"))
    if strays:
        yield f"Check the dates: “{strays[0]}” was not used."


def _from_a_length(text: str, today: date, found: list[Moment], events: list[Moment], legs: int) -> Dates:
    length, assumed = _length(text, legs), list[str]()
    own = sorted((moment for moment in found if moment not in events), key=lambda moment: not moment.exact)
    ending = next((moment for moment in own if _ENDS.search(text[: moment.start])), None)
    undated = _MOMENT.sub(" ", text)
    first = day_of(own[0], today) if own and own[0] is not ending else _roughly(undated, today, assumed)
    if ending:
        last = day_of(ending, first or today)
        first = first or (max(today, last - timedelta(length - 1)) if length else today)
        length = (last - first).days + 1
    if first is None and events:
        days = sorted(day_of(event, today) for event in [one for one in events if one.exact] or events)
        first = days[0] if length is None or (days[-1] - today).days >= length else None
        length = length or (days[-1] - days[0]).days + 2 if len(days) > 1 else length
    if first and re.search(rf"\b(?:whole|all|month) (?:of )?(?:{MONTH})\b", undated):
        return Dates(first.replace(day=1), min(MAX_TRIP_DAYS, (first + relativedelta(day=31)).day), [])
    if length is None:
        if first is None:
            raise InputError(f"Say how long the trip is, such as “{EXAMPLE}”.")
        length = 2 if found else 5 if "week" in text else 7
        assumed.append(f"No length was given, so this is for {counted(length, 'day')}.")
    if first is None:
        first = today + timedelta(max(0, 5 - today.weekday())) if "weekend" in text else today
        assumed.append(f"No start was given, so this is from {'today' if first == today else 'Saturday'}.")
    if "long weekend" in text and not found and first.weekday() == 5:
        first = max(today, first - timedelta(1))
    return Dates(first, length, assumed)


def _span(text: str, found: list[Moment], today: date) -> tuple[date, date] | None:
    """From the first range's start to the last one's end, as each city may have its own."""
    spans = []
    for one, other in pairwise(found):
        between = text[one.end : other.start]
        returning = re.search(rf"\b{_RETURNING}\b:?(?: \w+){{0,2}} +$", between)
        if _ENDS.search(text[: one.start]) and re.search(r"\b(?:leav|going|out|from|depart|fly)", between):
            spans.append((other, one))
        elif re.fullmatch(rf"(?: (?:morning|night|evening|am|pm))?{_TO}", between) or returning:
            spans.append((one, other))
        elif re.fullmatch(_BOTH, between):
            first = day_of(one, today)
            spans += [(one, other)] * (day_of(other, first) - first == timedelta(1))
    spans = [span for span in spans if span[0].exact] or spans
    if not spans:
        return None
    first = day_of(spans[0][0], today)
    if not spans[0][0].exact and "next week" in text.replace("next weekend", ""):
        first += timedelta(7 * (first.isocalendar()[:2] == today.isocalendar()[:2]))
    ends = [
        day_of(end, first + timedelta(not end.exact and end.words == start.words and "to" not in end.words))
        for start, end in spans
    ]
    # "Next Friday to next Monday" and "Friday to tomorrow" count from the start.
    last = max((end for end in ends if (end - first).days < MAX_TRIP_DAYS), default=ends[0])
    if last < first or (last - first).days > 365 - MAX_TRIP_DAYS:
        raise InputError(
            f"The dates are the wrong way round: “{spans[0][1].words}” is before “{spans[0][0].words}”."
        )
    return first, last


def stays(text: str) -> list[tuple[int, bool]]:
    """Each length that is named, and whether it counts nights."""
    found = []
    for number, unit, half in _LENGTH.findall(text):
        count = (
            float(number) if number[0].isdigit() else 3 if "few" in number else 2 if "couple" in number else 1
        )
        days = {"w": 7, "f": 14, "m": 30, "h": 1 / 24}.get(unit[0], 1) * (count + 0.5 * bool(half))
        if unit[0] != "h" or count in (24, 36, 48, 72):
            found.append((int(days + 0.5), unit[0] == "n"))
    return found


def _length(text: str, legs: int) -> int | None:
    named = next(
        (days for words, days in _NAMED_LENGTHS.items() if re.search(rf"\b(?:{words})\b", text)), None
    )
    found = stays(text)
    if len(found) == legs > 1:
        return sum(days for days, _ in found) + any(nights for _, nights in found)
    longest = max((days + nights for days, nights in found), default=None)
    if longest is None and named is None:  # "3 beach days and 2 work days"
        return sum(map(int, re.findall(r"\b(\d\d?) [a-z]+ days?\b", text))) or None
    return named if longest is None or (named == 7 and longest < 7) else longest


def _roughly(text: str, today: date, assumed: list[str]) -> date | None:
    if re.search(r"\b(?:this|next|coming) week(?:end)?\b", text):
        saturday = today + timedelta(5 - today.weekday())
        if "next weekend" in text:
            assumed.append("“Next weekend” was read as the one after this week’s.")
            return saturday + timedelta(7)
        return (
            max(today, saturday)
            if "weekend" in text
            else today
            if "this week" in text
            else saturday + timedelta(2)
        )
    season, month = season_in(text, today), _month_in(text, today)
    nth = re.search(r"\b(first|1st|second|2nd|third|3rd|last) week(end)? (?:of|in)\b", text)
    if month and nth:
        ordinal = {"f": 1, "1": 1, "s": 2, "2": 2, "t": 3, "3": 3, "l": 4}[nth[1][0]]
        weekend = (
            relativedelta(day=31, weekday=SA(-1)) if ordinal == 4 else relativedelta(weekday=SA(ordinal))
        )
        first = month + (weekend if nth[2] else relativedelta(day=7 * ordinal - 6))
    elif month:
        part = (
            1
            if re.search("early|start of|beginning", text)
            else 22
            if re.search(r"\b(?:late|end of)", text)
            else 10
        )
        first = month.replace(day=part)
    elif season:
        first = season
    else:
        return None
    first = max(today, first + relativedelta(weekday=SA) if "weekend" in text else first)
    assumed.append(f"No start was given to the day, so this is from {first.day} {first:%B}.")
    return first


def _month_in(text: str, today: date) -> date | None:
    month = re.search(rf"\b(?<!\bi )(?<!\bwe )(?:{MONTH}|next month)\b(?! (?:be|go|need|have|do)\b)", text)
    if month is None:
        return None
    names = [name[:3] for name in MONTHS]
    ahead = 1 if month[0] == "next month" else (names.index(month[0][:3]) + 1 - today.month) % 12
    year = re.match(r",? (20\d\d)\b", text[month.end() :])
    first = today + relativedelta(months=ahead, day=1)
    return first.replace(year=int(year[1])) if year else first
