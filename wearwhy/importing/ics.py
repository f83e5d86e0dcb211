"""Reads calendars. Events are indexed as text and parsed only when their days are asked for, so that a
ten-year file opens quickly and one broken event cannot spoil the rest."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import accumulate
from math import prod
from threading import Lock
from typing import TYPE_CHECKING, Any

from cachetools import LRUCache

from wearwhy.errors import InputError
from wearwhy.importing.file_limits import MEGABYTE, check_bytes
from wearwhy.importing.files import MAX_FILE_BYTES, File, open_archive, text_of, unpacked
from wearwhy.reading.zones import zone_named
from wearwhy.stylist.schedule import Event

if TYPE_CHECKING:
    from icalendar import vRecur

UNTITLED = "Untitled event"
_UNREADABLE = "its dates or repeat rule cannot be read"
_MAX_TITLE = 200
_MAX_NOTES = 10
_MAX_RULES = 5000
_MARGIN = timedelta(2)  # covers any difference of zone
_DAY_STAMP = re.compile(r"^(?:DTSTART|DTEND|RECURRENCE-ID)[^\n]*?:\s*(\d{8})", re.MULTILINE | re.IGNORECASE)
_EXTRA_DATES = re.compile(r"^RDATE[;:].*$", re.MULTILINE | re.IGNORECASE)
_IN_UTC = re.compile(r"^DTSTART.*\dZ$", re.MULTILINE | re.IGNORECASE)
_GUEST = re.compile(r"(?:ATTENDEE|ORGANIZER)[;:]", re.IGNORECASE)
_MAYBE_DECLINED = "X-MAYBE-DECLINED"
# Nothing else is read, so notes, guests and places are never stored.
_KEPT = re.compile(
    r"^(?:UID|SUMMARY|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|STATUS|SEQUENCE)[;:].*$",
    re.MULTILINE | re.IGNORECASE,
)


def calendar_text(file: File) -> str:
    """An .ics file, or a ZIP of them, cut down to titles and times."""
    check_bytes(file.name, len(file.data), file.limits.unpacked_bytes)
    if file.is_zip:
        with open_archive(file) as archive:
            names = [
                name
                for name in dict.fromkeys(archive.namelist())
                if name.lower().endswith(".ics") and "__MACOSX" not in name
            ]
            texts = [_unfolded(File(name, unpacked(archive, archive.getinfo(name)))) for name in names]
    else:
        texts = [_unfolded(file)]
    calendars = [part for text in texts for part in re.split(r"(?im)^\s*BEGIN:VCALENDAR\s*$", text)[1:]]
    if not calendars:
        raise InputError(f"{file.name} holds no calendar; export an .ics file, or Google's ZIP of them.")
    text = "".join(map(_cut_down, calendars))
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"{file.name} has more than the limit of {MAX_FILE_BYTES // MEGABYTE} MB of events.")
    return text


def _unfolded(file: File) -> str:
    # Folding may split a character's bytes, so it is undone before decoding as well as after.
    data = file.data if b"\x00" in file.data[:100] else re.sub(rb"\r?\n[ \t]", b"", file.data)
    return re.sub(r"[ \t]+\n", "\n", re.sub(r"\n[ \t]", "", text_of(File(file.name, data))))


def _blocks(text: str, name: str) -> list[str]:
    """A block that lacks its end stops at the next one."""
    parts = re.split(rf"(?im)^BEGIN:{name}$", text)[1:]
    return [re.split(rf"(?im)^END:{name}$", part, maxsplit=1)[0] for part in parts]


def _cut_down(calendar: str) -> str:
    head = re.findall(r"(?im)^X-WR-TIMEZONE[;:].*$", calendar)[:1]
    zones = [f"BEGIN:VTIMEZONE{block}END:VTIMEZONE" for block in _blocks(calendar, "VTIMEZONE")]
    own_lines = [list(_own_lines(block)) for block in _blocks(calendar, "VEVENT")]
    guests = [_guests(lines) for lines in own_lines]
    owners = _likely_owners(_field(calendar, "X-WR-CALNAME").lower(), list(filter(None, guests)))
    events = []
    for lines, declined_by in zip(own_lines, guests, strict=True):
        kept, declined = list(filter(_KEPT.match, lines)), [declined_by.get(owner) for owner in owners]
        if any(declined) and all(declined):
            kept = [line for line in kept if not line.upper().startswith("STATUS")] + ["STATUS:CANCELLED"]
        elif any(declined):
            kept.append(f"{_MAYBE_DECLINED}:TRUE")
        events.append("\n".join(["BEGIN:VEVENT", *kept, "END:VEVENT"]))
    return "\n".join(["BEGIN:VCALENDAR", *head, *zones, *events, "END:VCALENDAR\n"])


def _own_lines(event: str) -> Iterator[str]:
    """An alarm or a venue inside an event has an id and a title of its own."""
    depth = 0
    for line in event.split("\n"):
        name = line.partition(":")[0].upper()
        depth = max(0, depth + (name == "BEGIN") - (name == "END"))
        if depth == 0:
            yield line


def _guests(lines: list[str]) -> dict[str, bool]:
    """Whether each address has declined."""
    declined: dict[str, bool] = defaultdict(bool)
    for line in map(str.lower, filter(_GUEST.match, lines)):
        declined[line.rpartition(":")[2]] |= ";partstat=declined" in line.replace('"', "")
    return declined


def _likely_owners(calendar_name: str, invitations: list[dict[str, bool]]) -> list[str]:
    """Google names a calendar after its owner's address. Otherwise it is whoever is in most invitations."""
    counts = Counter(address for guests in invitations for address in guests)
    if calendar_name in counts or re.fullmatch(r"[^\s@]+@[^\s@]+", calendar_name):
        return [calendar_name]
    most = max(counts.values(), default=0)
    return [address for address, count in counts.items() if count == most > len(invitations) / 2]


def _field(block: str, name: str) -> str:
    match = re.search(rf'(?im)^{name}(?:;(?:"[^"\n]*"|[^:"\n])*)?:(.*)$', block)
    return match[1].strip() if match else ""


@dataclass
class _Series:
    key: str
    title: str
    zone: tzinfo | None  # where its UTC times repeat
    blocks: list[str]
    first: str  # the days that it may touch, as YYYYMMDD
    last: str
    query: Any = None
    since: date = date.min  # the query knows nothing before this


class Calendar:
    def __init__(self, text: str) -> None:
        self._notes: dict[str, None] = {}
        self._series = [
            series for part in text.split("BEGIN:VCALENDAR\n")[1:] for series in self._index(part)
        ]
        if sum(series.last == "9" for series in self._series) > _MAX_RULES:
            raise InputError(
                f"The calendar has more than the limit of {_MAX_RULES:,} endlessly repeating events."
            )
        self._days: LRUCache[tuple[date, str], list[Event]] = LRUCache(64)
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._series)

    @property
    def series(self) -> set[str]:
        return {series.key for series in self._series}

    @property
    def titles(self) -> dict[str, str]:
        return {series.key: series.title for series in self._series}

    @property
    def most_at_once(self) -> int:
        """The events that must be parsed to know the busiest day."""
        edges = [edge for one in self._series for edge in ((one.first, -1), (one.last, 1))]
        return -min(accumulate(step for _, step in sorted(edges)), default=0)

    @property
    def notes(self) -> list[str]:
        return list(self._notes)[:_MAX_NOTES]

    def events_on(self, day: date, zone: tzinfo) -> list[Event]:
        """Between the user's own midnights, less the cancelled ones."""
        with self._lock:
            if (day, str(zone)) not in self._days:
                early, late = (f"{moment:%Y%m%d}" for moment in (day - _MARGIN, day + _MARGIN))
                near = [series for series in self._series if series.first <= late and series.last >= early]
                events = [event for series in near for event in self._occurrences(series, day, zone)]
                self._days[day, str(zone)] = sorted(events, key=lambda event: (event.start, event.title))
            return self._days[day, str(zone)]

    def _skip(self, title: str, why: str) -> None:
        self._notes[f"The event “{title[:60]}” was skipped: {why}."] = None

    def _index(self, calendar: str) -> Iterator[_Series]:
        calendar = _with_private_zones(calendar)
        home = zone_named(_field(calendar, "X-WR-TIMEZONE"))
        grouped: dict[str, list[str]] = defaultdict(list)
        for block in _blocks(calendar, "VEVENT"):
            if _field(block, "DTSTART")[:8].isdigit():
                grouped[_field(block, "UID") or block].append(block)
            else:
                self._skip(_field(block, "SUMMARY") or UNTITLED, "it has no start that can be read")
        for uid, blocks in grouped.items():
            text = "".join(blocks)
            title, days = _field(text, "SUMMARY") or UNTITLED, _DAY_STAMP.findall(text) or ["0"]
            try:
                rules, lasts_days = _rules(text), _lasts_days(text)
                ends = [date.strftime(r["UNTIL"][0], "%Y%m%d") if "UNTIL" in r else "9" for r in rules]
            except (ValueError, TypeError):
                self._skip(title, _UNREADABLE)
                continue
            if _too_frequent(rules):
                self._skip(title, "it repeats more often than a day can be dressed for")
            else:
                long_repeats = rules and int(max(days)) - int(min(days)) > 1
                extra_days = re.findall(r"\d{8}(?=[T,]|$)", ",".join(_EXTRA_DATES.findall(text)))
                last = "9" if long_repeats or lasts_days or extra_days else max(days + ends)
                key = hashlib.sha256(uid.encode()).hexdigest()[:16]
                zone = home if _IN_UTC.search(text) else None
                yield _Series(key, title, zone, blocks, min(days + extra_days), last)

    def _occurrences(self, series: _Series, day: date, zone: tzinfo) -> list[Event]:
        start, end = (datetime.combine(day + timedelta(days), time(), zone) for days in (0, 1))
        try:
            if series.query is None or day < series.since:
                series.since = day - timedelta(60)
                series.query = _query(series)
            found = series.query.between(start, end)
            live = [part for part in found if str(part.get("STATUS", "")).upper() != "CANCELLED"]
            if any(_MAYBE_DECLINED in part for part in live):
                doubt = "the file does not say whether that was you, so it is kept"
                self._notes[f"Someone declined “{series.title[:60]}”; {doubt}."] = None
            return [_event(part, series.key, zone) for part in live]
        except Exception:  # The libraries raise many kinds of error on broken events.
            self._skip(series.title, _UNREADABLE)
            series.last = ""
            return []


def _rules(text: str) -> list["vRecur"]:
    """Read as the library will read them, so that no spelling slips past the checks."""
    from icalendar import vRecur
    from icalendar.parser import Contentline

    lines = re.findall(r"(?im)^RRULE[;:].+$", text)
    return [vRecur.from_ical(Contentline(line).parts()[2]) for line in lines]


def _lasts_days(text: str) -> bool:
    from icalendar import vDuration

    lengths = re.findall(r"(?im)^DURATION.*:(.+)$", text)
    return any(vDuration.from_ical(length.strip()) > timedelta(1) for length in lengths)


def _too_frequent(rules: list["vRecur"]) -> bool:
    times = (prod(len(rule.get(part, [0])) for part in ("BYHOUR", "BYMINUTE", "BYSECOND")) for rule in rules)
    return sum(times) > 12 or any(
        {"SECONDLY", "MINUTELY", "HOURLY"} & {*rule.get("FREQ", ())} for rule in rules
    )


def _with_private_zones(calendar: str) -> str:
    """The library remembers zone definitions by name for the whole process, so each gets a name of its
    own. An abbreviation such as EST means what the file says, which may include summer time."""
    import icalendar

    for block in _blocks(calendar, "VTIMEZONE")[:50]:
        name = _field(block, "TZID")
        with suppress(Exception):  # Times in a zone that cannot be read are taken as the user's own.
            rules = _rules(block)
            yearly = all(rule["FREQ"] == ["YEARLY"] for rule in rules)
            needs_defining = name.isalnum() or icalendar.timezone.tzp.timezone(name) is None
            if yearly and not _too_frequent(rules) and needs_defining:
                private = f"zone-{hashlib.sha256(block.encode()).hexdigest()[:12]}"
                definition = re.sub(r"(?im)^TZID.*$", f"TZID:{private}", block)
                icalendar.Calendar.from_ical(
                    f"BEGIN:VCALENDAR\nBEGIN:VTIMEZONE{definition}END:VTIMEZONE\nEND:VCALENDAR"
                )
                plain = re.escape(name.replace("\\", ""))
                calendar = re.sub(rf'TZID="?{plain}"?(?=[:;])', f"TZID={private}", calendar)
    return calendar


def _query(series: _Series) -> Any:
    import icalendar
    import recurring_ical_events

    for block in series.blocks:
        _check_rule_ends(block)
    events = "".join(
        f"BEGIN:VEVENT{_brought_forward(block, series.since)}END:VEVENT\n" for block in series.blocks
    )
    head = f"X-WR-TIMEZONE:{series.zone}\n" if series.zone else ""
    calendar = icalendar.Calendar.from_ical(f"BEGIN:VCALENDAR\n{head}{events}END:VCALENDAR")
    for event in calendar.walk("VEVENT"):
        _end_rules_locally(event, series.zone)
    return recurring_ical_events.of(calendar)


def _end_rules_locally(event: Any, home: tzinfo | None) -> None:
    """An UNTIL with no zone is in the event's own, and one with no time takes in the whole day."""
    start = event["DTSTART"].dt
    if not isinstance(start, datetime):
        return
    zone = home if home and start.tzname() == "UTC" else start.tzinfo
    for rule in (rule for rule in event.rrules if "UNTIL" in rule):
        until = rule["UNTIL"][0]
        if not isinstance(until, datetime):
            until = datetime.combine(until, time(23, 59, 59))
        if zone and not until.tzinfo:
            until = min(until, datetime.max - _MARGIN).replace(tzinfo=zone).astimezone(UTC)
        rule["UNTIL"] = [until]


def _brought_forward(block: str, since: date) -> str:
    """A daily or weekly rule is followed from its start, so one from long ago is restarted in step."""
    rules = _rules(block)
    if len(rules) != 1 or "COUNT" in rules[0] or rules[0]["FREQ"] not in (["DAILY"], ["WEEKLY"]):
        return block
    period = timedelta(weeks=rules[0].get("INTERVAL", [1])[0])
    start = datetime.strptime(_field(block, "DTSTART")[:8], "%Y%m%d").date()
    until = [date(end.year, end.month, end.day) for end in rules[0].get("UNTIL", ())]
    skipped = max(0, (min([since, *until]) - start) // period - 60) * period

    def moved(match: re.Match[str]) -> str:
        return f"{match[1]}{datetime.strptime(match[2], '%Y%m%d') + skipped:%Y%m%d}"

    return re.sub(r"(?im)^(DT(?:START|END)[^\n]*?:\s*)(\d{8})", moved, block)


def _check_rule_ends(block: str) -> None:
    """A rule that never matches, such as every 30 February, would be followed to the year 9999."""
    from dateutil.rrule import rrulestr

    for rule in _rules(block):
        start = datetime.strptime(_field(block, "DTSTART")[:8], "%Y%m%d")
        if min(rule.get("INTERVAL", [1])) < 1 or (start.year < 1900 and rule["FREQ"] != ["YEARLY"]):
            raise ValueError(rule)
        rule.pop("UNTIL", None)
        rule.pop("COUNT", None)
        near_the_end = datetime(9970, 1, 1)
        near_the_end += timedelta((start - near_the_end).days % 7)
        next(iter(rrulestr(rule.to_ical().decode(), dtstart=near_the_end)))


def _event(part: Any, series: str, zone: tzinfo) -> Event:
    def local(moment: date) -> datetime:
        if not isinstance(moment, datetime):
            return datetime.combine(moment, time(), zone)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

    start, end = part["DTSTART"].dt, part.get("DTEND", part["DTSTART"]).dt
    title = " ".join(str(part.get("SUMMARY") or "").split())[:_MAX_TITLE] or UNTITLED
    all_day = not isinstance(start, datetime) or local(end) - local(start) >= timedelta(hours=23)
    return Event(title, local(start), local(end), all_day, series)
