"""A person's calendars, weekly routine and corrections."""

import hashlib
import re
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from itertools import count

from wearwhy.errors import InputError
from wearwhy.importing.calendar_load import check_load
from wearwhy.importing.files import File
from wearwhy.importing.ics import Calendar, calendar_text
from wearwhy.reading.event_titles import REMINDER
from wearwhy.reading.routines import anchored, read_routine
from wearwhy.remembering import remembered
from wearwhy.services.feeds import checked_address, masked
from wearwhy.store.documents import Subscription
from wearwhy.store.owners import Owner
from wearwhy.stylist.thresholds import DRESS_CODES

MAX_CALENDARS = 10
_REFRESH_AFTER = timedelta(minutes=30)
_COPY_NUMBER = re.compile(r" ?\(\d+\)")


def _megabytes(calendar: Calendar) -> int:
    """About what it takes once a week of it is parsed. It is capped, so that any calendar can be kept."""
    return min(15, 1 + len(calendar) // 2000 + calendar.most_at_once // 25)


@remembered(60, _megabytes)
def _opened(_key: object, text: Callable[[], str]) -> Calendar:
    return Calendar(text())


def parsed(file: File) -> Calendar:
    return _opened(hashlib.sha256(file.data).digest(), lambda: calendar_text(file))


class Calendars:
    def __init__(self, owner: Owner, now: datetime, fetch: Callable[[str], File] | None) -> None:
        self._owner, self._now, self._fetch = owner, now, fetch

    def listed(self) -> list[Subscription]:
        return [Subscription(**entry) for entry in self._owner.read("calendars", [])]

    def upload(self, file: File) -> Calendar:
        """It replaces earlier exports of the same calendar. Another of the same name is numbered."""
        check_load([text := calendar_text(file)], file.limits)
        titles, uploads = Calendar(text).titles, [entry for entry in self.listed() if not entry.address]
        outdated = [entry.key for entry in uploads if self._is_outdated(entry, file.name[:100], titles)]
        taken = [entry.name for entry in uploads if entry.key not in outdated]
        numbered = (file.name[:100] + f" ({number})" * (number > 1) for number in count(1))
        name = next(name for name in numbered if name not in taken)
        key = outdated[0] if outdated else _key(f"{name} {sorted(titles)}")
        others = [self._owner.read(f"calendar/{e.key}", "") for e in uploads if e.key not in outdated]
        if others:
            check_load([text, *others], file.limits)
        with self._owner.change():
            for other in outdated[1:]:
                self.remove(other)
            return self._save(Subscription(key, name), text)

    def _is_outdated(self, entry: Subscription, name: str, titles: dict[str, str]) -> bool:
        """Two calendars may share an invitation, so under another name most events must match."""
        earlier = Calendar(self._owner.read(f"calendar/{entry.key}", "")).titles
        if _COPY_NUMBER.sub("", entry.name) == _COPY_NUMBER.sub("", name):
            return not earlier or not titles or bool(earlier.keys() & titles.keys())
        return len(earlier.items() & titles.items()) > len(earlier) / 2

    def subscribe(self, address: str) -> Calendar:
        if self._fetch is None:
            raise InputError("This demo does not fetch addresses; upload the calendar as an .ics file.")
        address, now = checked_address(address), self._now.isoformat()
        return self._save(
            Subscription(_key(address), masked(address), address, now, now),
            calendar_text(self._fetch(address)),
        )

    def remove(self, key: str) -> None:
        with self._owner.change():
            self._owner.write(
                "calendars", [entry._asdict() for entry in self.listed() if entry.key != key] or None
            )
            self._owner.write(f"calendar/{key}", None)

    def opened(self, warnings: list[str]) -> list[Calendar]:
        """Refreshes feeds that are due. One that fails keeps its last copy, and says so."""
        for entry in self.listed():
            if entry.address and self._now - datetime.fromisoformat(entry.checked) > _REFRESH_AFTER:
                self._refresh(entry)
        entries = self.listed()
        for entry in (entry for entry in entries if entry.problem):
            copied = datetime.fromisoformat(entry.copied).astimezone(self._now.tzinfo)
            warnings.append(f"{entry.problem} The copy from {copied.day} {copied:%B, %H:%M} is used.")
        revisions = self._owner.revisions() if entries else {}
        documents = (f"calendar/{entry.key}" for entry in entries)
        return [_opened(revisions.get(name), partial(self._owner.read, name, "")) for name in documents]

    def _refresh(self, entry: Subscription) -> None:
        now = self._now.isoformat()
        try:
            if self._fetch:
                self._save(
                    entry._replace(checked=now, copied=now, problem=""),
                    calendar_text(self._fetch(entry.address)),
                )
        except InputError as error:
            self._list(entry._replace(checked=now, problem=str(error)))

    def _save(self, entry: Subscription, text: str) -> Calendar:
        calendar, document = Calendar(text), f"calendar/{entry.key}"
        with self._owner.change():
            self._list(entry)
            if text != self._owner.read(document):
                self._owner.write(document, text)
        return calendar

    def _list(self, entry: Subscription) -> None:
        entries = {other.key: other for other in self.listed()} | {entry.key: entry}
        if len(entries) > MAX_CALENDARS:
            raise InputError(f"There is room for {MAX_CALENDARS} calendars; remove one first.")
        self._owner.write("calendars", [other._asdict() for other in entries.values()])

    @property
    def routine(self) -> str | None:
        """None until the person has written one; empty if they have cleared it."""
        routine: str | None = self._owner.read("routine")
        return routine

    def set_routine(self, text: str) -> None:
        read_routine(text)
        read_routine(text := anchored(text.strip(), self._now.date()))
        self._owner.write("routine", text)

    @property
    def corrections(self) -> dict[str, str]:
        return dict(self._owner.read("corrections", {}))

    def correct(self, series: str, code: str) -> None:
        """Anything but a dress code or "reminder" goes back to the title's own reading."""
        corrections = self.corrections | {series: code}
        valid = {
            key: value for key, value in corrections.items() if value in DRESS_CODES or value == REMINDER
        }
        self._owner.write("corrections", valid or None)


def _key(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:12]
