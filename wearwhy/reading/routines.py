"""The weekly routine, in habits: "weekdays 9–5: work", "gym MWF 7am and dinner every other Friday"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from wearwhy.errors import InputError
from wearwhy.reading.activities import read_themes
from wearwhy.reading.occasions import read_occasion
from wearwhy.reading.requests import check_length
from wearwhy.reading.times import MONTH, WEEKDAY, WEEKDAYS, When, hours_of, read_day, read_when
from wearwhy.stylist.schedule import Habit
from wearwhy.stylist.thresholds import DRESS_CODES
from wearwhy.text import fold, respelled, with_digits

_LETTERS = {"m": 0, "t": 1, "tu": 1, "w": 2, "th": 3, "r": 3, "f": 4, "sa": 5, "su": 6}
_LETTER = "(?:tu|th|sa|su|[mtwrf])"
_GROUPS = {
    r"(?:week|work) ?days?|weeknights?|(?:during|in) the week|5 days a week": range(5),
    r"weekends?": range(5, 7),
    r"(?:every|each) ?(?:single )?(?:day|morning|evening|night)|daily|7 days a week": range(7),
}
_THROUGH = r" ?(?:-|to|through|thru|till?|until) ?"
_ONE = rf"\b(?:{WEEKDAY}|{'|'.join(_GROUPS)})\b(?:\.(?=[,&/-]| (?:and|to|&|{WEEKDAY}\b|\d)))?"
_LIST = rf"{_ONE}(?:(?:{_THROUGH}|(?:[ ,/&+]|and|n|or|on)+){_ONE})*"
_EXCEPT = r"\b(?:except(?: for)?|apart from|but(?: not)?|not|other than|excluding|excl\.?|bar|minus)(?: on)? "
_OFF = re.compile(rf"\(?{_EXCEPT}({_LIST})\)?|[,(] ?(?:with )?({_ONE}) off\b\)?|[,(] ?off ({_LIST})\)?")
_CLOCK = r"(?:2[0-4]|[01]?\d)(?:[:.h][0-5]\d)?(?![:.]\d) ?(?:[ap]\.?m\b\.?)?"
_TIME = re.compile(
    rf"(?:(?:from|at|between|around|@) ?)?(?<![\d:.]){_CLOCK}(?:{_THROUGH}{_CLOCK})?(?![\d-]| ?(?:min"
    r"|h(?:ou)?r|k\b))"
)
_FORTNIGHTLY = re.compile(
    r"\b(?:every (?:other|second|2nd|2)(?: weeks?\b)?|alternat(?:e|ing)(?: weeks\b)?|(?:every "
    r"|once a )?fortnight(?:ly)?|bi-?weekly)\b"
)
_SINCE = re.compile(
    rf"\(?\b(?:from|starting(?: on)?) (\d{{4}}-\d\d-\d\d|(?:next|this) week|\d\d?\w* (?:{MONTH})"
    rf"|(?:{MONTH}) \d\d?\w*)\b\)?"
)
_ENDING = re.compile(r"\b(?:until|till?) $|\b(?:finish|knock off|clock off|leave work|done)\b")
_BREAK = re.compile(r"(,|\. | / | ?[&+|] ?|\b(?:and|then|plus|but)\b)")
_SMALL_WORDS = r"(?:\b(?:at|from|to|on|every|each|and|is|are|so|i(?:'?m)?|a|the|for|in|until)\b|[ ,:=@./&-])+"
_ANY_MIDNIGHT = datetime.combine(date(2001, 1, 1), time())
_A_SHIFT = timedelta(hours=4)


@dataclass
class _Part:
    words: str
    days: frozenset[int]
    timing: str

    @property
    def what(self) -> str:
        rest = _TIME.sub(" ", re.sub(r"<\w*>", " ", _FORTNIGHTLY.sub(" ", self.words)))
        return re.sub(rf"^{_SMALL_WORDS}|{_SMALL_WORDS}$", "", " ".join(rest.split())[:200])

    @property
    def kind(self) -> str:
        code = read_themes(self.what, read_occasion(self.what))[0]
        return code.kind if code else ""


def read_routine(text: str) -> tuple[Habit, ...]:
    check_length(text)
    return tuple(
        habit for line in re.split(r"[\n;]", text) if line.strip() for habit in _habits(line.strip())
    )


def anchored(text: str, today: date) -> str:
    """Writes down which week "every other Tuesday" starts in, so that it means the same next month."""

    def dated(line: re.Match[str]) -> str:
        plain = _spelt_out(line[0])
        if re.search(r"\b(?:(?:a|each|every|the) month|every (?:third|3rd|[34]) )", plain):
            raise _not_weekly(line[0].strip())
        if not _FORTNIGHTLY.search(plain):
            return line[0]
        since = _SINCE.search(plain)
        rest = re.sub(_SINCE.pattern, "", line[0], flags=re.IGNORECASE).rstrip(" ,")
        return f"{rest} (from {(since and read_day(since[1], today)) or today})"

    return re.sub(r"[^\n;]+", dated, text)


def _not_weekly(line: str) -> InputError:
    return InputError(f"The routine is by the week or fortnight, so put “{line[:60]}” in a calendar instead.")


def _habits(line: str) -> Iterator[Habit]:
    plain = _spelt_out(line)
    if re.search(r"\bmonthly\b", plain):
        raise _not_weekly(line)
    since = _SINCE.search(plain)
    parts = list(_parts(_marked(_SINCE.sub(" ", plain))))
    if not any(part.days for part in parts):
        raise InputError(f"The routine line “{line[:60]}” names no days; write it like “weekdays 9–5: work”.")
    for at, part in enumerate(parts):
        neighbours = [*parts[at::-1], *parts[at:]]  # What a part leaves unsaid, it shares.
        what = next((other.what for other in neighbours if other.kind or len(other.what) > 8), part.what)
        written = re.search(re.escape(what), line, re.IGNORECASE)
        habit = _habit(written[0] if written else what, next(o.days for o in neighbours if o.days), part)
        if since and _FORTNIGHTLY.search(part.words):
            habit = habit._replace(fortnightly_from=read_day(since[1], _ANY_MIDNIGHT.date()))
        yield habit


def _habit(title: str, days: frozenset[int], part: _Part) -> Habit:
    code, themes = read_themes(title, read_occasion(title))
    if code and code.kind != "work" and re.search(r"(?i)\b(?:job|shifts?)$|^i work (?:at|in|as)\b", title):
        code, themes = DRESS_CODES["work"], ()  # "Reception job" is no reception.
    when = read_when(f"{part.timing}, {re.sub(r'[0-9]', '', part.what)}", _ANY_MIDNIGHT.date())._replace(
        day=None, after=None
    )
    guessed = code is None
    code = code or DRESS_CODES["work" if _is_a_shift(when) else "casual"]
    if (
        not (when.exact or when.part)
        and re.search(
            r"(?i)\b(?:pub|bar|quiz|beers?|club|choir|practice|training|a-side|nights|evenings)\b", title
        )
        and when.at
        and when.at.hour < 9
    ):
        when = when._replace(part=(18, 23))
    start, end = hours_of(when, code, _ANY_MIDNIGHT)
    if lasting := re.search(r"\b(\d\d?(?:\.5)?|an) ?(min|h(?:ou)?r)", part.words) if not when.until else None:
        amount = 1 if lasting[1] == "an" else float(lasting[1])
        length = timedelta(minutes=amount * (1 if lasting[2] == "min" else 60))
        end = start + length if timedelta() < length <= 4 * _A_SHIFT else end
    return Habit(days, start.time(), end.time(), title or code.label, code, themes, guessed=guessed)


def _is_a_shift(when: When) -> bool:
    if not (when.at and when.until):
        return False
    start, end = (datetime.combine(_ANY_MIDNIGHT, moment) for moment in (when.at, when.until))
    return (end - start) % timedelta(1) > _A_SHIFT


def _spelt_out(line: str) -> str:
    """Days and times, each in one spelling."""

    def names(match: re.Match[str]) -> str:
        letters = re.findall(_LETTER, match[0].replace("thru", "-"))
        return ("-" if "-" in match[0] and len(letters) == 2 else " ").join(
            WEEKDAYS[_LETTERS[one]] for one in letters
        )

    text = re.sub(r"\b([a-z]+) (thirty|fifteen|forty[ -]five)\b", r"\1:\2", " ".join(fold(line).split()))
    text = re.sub(r"\b1 (\w+) on,? (?:and )?1 (?:\1 )?off\b", r"every other \1", with_digits(text))
    text = re.sub(rf"\bmoved from {WEEKDAY} to\b", "", text)
    text = re.sub(r"[a-z]{6,}", lambda word: respelled(word[0], (*WEEKDAYS, "weekdays")), text).replace(
        "'s ", "s "
    )
    text = re.sub(
        rf"\b(?:{_LETTER}(?: ?[-/,&] ?{_LETTER})+|m?(?:tu?)?w?(?:th"
        r"|r)?f?(?<=\w\w)(?<!\bth)(?<!\bmr))\b(?<=\w)",
        names,
        text,
    )
    text = re.sub(
        r"(?<![\d-])([01]\d|2[0-3])([0-5]\d)\b(?!-\d\d-)|(?<=\d{4}-)([01]\d|2[0-3])([0-5]\d)\b",
        lambda m: f"{m[1] or m[3]}:{m[2] or m[4]}",
        text,
    )
    text = re.sub(r"\b(\d)([0-5]\d)(?= ?[ap]m?\b)", r"\1:\2", text)
    text = re.sub(r"\b(?:'?til|untill)\b", "until", re.sub(r"\bwe[dn]\w{1,4}day", "wednesday", text))
    text = re.sub(r"\bwks?\b", "weeks", text)
    text = re.sub(r"\b(\d\d?)h(\d\d)?\b", lambda m: f"{m[1]}:{m[2] or '00'}" if int(m[1]) > 4 else m[0], text)
    text = re.sub(
        r"\bquarter (past|to) (\d\d?)",
        lambda m: f"{m[2]}:15" if m[1] == "past" else f"{int(m[2]) - 1}:45",
        text,
    )
    text = re.sub(r"\b\d\d?[ -]a[ -]side\b", "five-a-side", text).replace("happy hr", "happy hour")
    text = re.sub(r"(?<=\d)([ap])\b(?!\.m)", r"\1m", re.sub(r"(?<=\d) ?(?:ish|o'?clock)\b", "", text))
    text = re.sub(r"\bhalf (?:past )?(\d\d?)\b", r"\1:30", re.sub(r"\bbetween (\S+) and ", r"\1-", text))
    return re.sub(r"\b(?:noon|midday)\b", "12pm", text).replace("midnight", "12am")


def _marked(text: str) -> str:
    """Each list of days becomes one word, such as <024>, less any that are excepted."""
    off = {day for match in _OFF.finditer(text) for day in _weekdays(match[match.lastindex or 0])}
    rest = _OFF.sub(" ", text)
    if off and not re.search(_ONE, rest):
        rest += " daily"
    return re.sub(_LIST, lambda m: f"<{''.join(map(str, _weekdays(m[0]) - off or _weekdays(m[0])))}>", rest)


def _weekdays(text: str) -> set[int]:
    short = [name[:3] for name in WEEKDAYS]
    days = {day for words, group in _GROUPS.items() if re.search(rf"\b(?:{words})\b", text) for day in group}
    for first, last in re.findall(rf"\b({WEEKDAY})\b\.?(?:{_THROUGH}({WEEKDAY})\b)?", text):
        start = short.index(first[:3])
        days |= {(start + step) % 7 for step in range((short.index((last or first)[:3]) - start) % 7 + 1)}
    return days


def _part(words: str) -> _Part:
    days = frozenset(int(day) for marked in re.findall(r"<([0-6]*)>", words) for day in marked)
    timing = _TIME.search(bare := re.sub(r"<\w*>", " ", _FORTNIGHTLY.sub(" ", words)))
    clock = re.sub(r"^\D+", "", timing[0]) if timing else ""
    if timing and _ENDING.search(bare[: timing.start()]) and not re.search(_THROUGH, clock):
        return _Part(words, days, f"at 9am-{clock}")
    return _Part(words, days, clock and f"at {clock}")


def _parts(text: str) -> Iterator[_Part]:
    """A new habit starts where days or a time are given a second time, or another occasion gets its own."""
    days_lead = bool(re.match(r"\W*<", text))
    unbroken = (
        r"(>[^<,]*\d(?: ?[ap]m)?) (?=<)"
        if days_lead
        else r"(>(?: [\d:.apm-]+)?) (?=[a-z]+(?<!and)(?<!then)(?<!\bn) <)"
    )
    first, *rest = _BREAK.split(re.sub(unbroken, r"\1, ", text))
    part = _part(first)
    for at in range(0, len(rest), 2):
        following, remainder = _part(rest[at + 1]), _part("".join(rest[at + 1 :]))
        repeats = (part.days and following.days) or (part.timing and following.timing and part.days)
        other = part.days and following.kind and part.kind not in ("", following.kind) and remainder.days
        if repeats or other:
            yield part
            part = following
        else:
            part = _part(part.words + rest[at] + rest[at + 1])
    yield part
