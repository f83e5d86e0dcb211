"""Joins a person's saved data, any files named for one call, and the sample into a plan's sources."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wearwhy.brief import Closet, Sources, everyday
from wearwhy.clothes.garment import Piece
from wearwhy.clothes.sets import to_closet
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import File, read_file, text_of
from wearwhy.importing.samples import sample_profile
from wearwhy.importing.trees import parse_json
from wearwhy.person.account import Person
from wearwhy.person.agenda import Schedule
from wearwhy.person.learned_taste import Tastes
from wearwhy.reading.profiles import read_profile
from wearwhy.reading.times import When
from wearwhy.reading.zones import city_of, unit_of, zone_named
from wearwhy.remembering import remembered
from wearwhy.store.shown import shown_since
from wearwhy.stylist.looks import Entry, Verb
from wearwhy.stylist.schedule import shared_looks
from wearwhy.stylist.situation import Occasion, Profile, Recent
from wearwhy.stylist.taste import Taste
from wearwhy.wording import listed


class Files(NamedTuple):
    """Each is used for one call, in place of what is saved."""

    wardrobe: str | Path | File | None = None
    profile: str | Path | None = None
    calendar: str | Path | None = None


NO_FILES = Files()
_A_FORTNIGHT = timedelta(14)


def sources_for(person: Person, files: Files = NO_FILES) -> Sources:
    warnings: list[str] = []

    @cache
    def sample() -> str | None:
        return None if files.wardrobe is not None else person.wardrobe.sample

    @cache
    def profile() -> Profile:
        if files.profile is not None:
            return _profile_in(read_file(files.profile, "profile"), warnings)
        name = sample()
        return read_profile(
            (sample_profile(name) if name else {}) | person.profile.given(), "the profile"
        ).to_profile()

    @cache
    def closet() -> Closet:
        if files.wardrobe is None:
            return person.wardrobe.closet()
        file = files.wardrobe if isinstance(files.wardrobe, File) else read_file(files.wardrobe, "wardrobe")
        return _closet_in(file, now.date(), warnings)

    now, units, nearest_city = person.now, None, ""
    with suppress(InputError):  # Step 2 reports a profile that cannot be read.
        units = profile().units
        now = person.given_now or now.astimezone(zone_named(profile().timezone) or now.tzinfo)
        # Trying out the sample, a visitor gets real weather with no set-up.
        nearest_city = city_of(person.browser_zone) if sample() else ""
    occasions = cache(Schedule(person, now, sample, warnings, files.calendar).occasions)

    @cache
    def diary(day: date) -> list[Entry]:
        entries = person.wardrobe.diary.on(day) if files.wardrobe is None else []
        return _with_occasions(entries, lambda: shared_looks(occasions(day)) or [everyday(When(day), now)])

    weather = person.services.weather
    return Sources(
        now=now,
        unit=units or unit_of(now.tzinfo),
        closet=closet,
        profile=profile,
        occasions=occasions,
        diary=diary,
        saved=cache(lambda: person.wardrobe.diary.saved() if files.wardrobe is None else []),
        taste=cache(Tastes(person).learned) if files.wardrobe is None else Taste,
        recent=cache(lambda: _recent(person) if files.wardrobe is None else []),
        outlook=cache(lambda place: weather.outlook(place, lambda: person.within_ration("places"))),
        past_months=cache(lambda place, month: weather.past_months(place, month, now.date())),
        calendar_named=files.calendar is not None,
        default_place=person.services.location or nearest_city,
        warnings=warnings,
    )


def _recent(person: Person) -> list[Recent]:
    """A look counts as passed over once its day has gone by."""
    worn = [entry.look for entry in person.wardrobe.diary.worn(person.today - _A_FORTNIGHT)]
    closet = person.wardrobe.showing.name
    shown = (
        one
        for one in shown_since(person.owner, person.today)
        if one.closet == closet and one.day < person.today
    )
    return [
        *(Recent(look.day, frozenset(look.pieces), worn=True) for look in worn),
        *(
            Recent(
                one.day,
                frozenset(one.pieces).difference(*(look.pieces for look in worn if look.day >= one.day)),
                worn=False,
            )
            for one in shown
        ),
    ]


def _profile_in(file: File, warnings: list[str]) -> Profile:
    form = read_profile(
        parse_json(text_of(file), f"The profile file {file.name}"), f"the profile file {file.name}"
    )
    if unread := form.unread():
        warnings.append(f"Not understood in {file.name}, so not applied: {listed(unread)}.")
    return form.to_profile()


def _closet_in(file: File, today: date, warnings: list[str]) -> Closet:
    pieces, notes = _read_closet((hashlib.sha256(file.data).digest(), file.name, today), file, today)
    warnings += notes
    return Closet(pieces, "file")


@remembered(8)
def _read_closet(_key: object, file: File, today: date) -> tuple[tuple[Piece, ...], list[str]]:
    found = read_closet(file, today)
    return to_closet(found.items), found.report.warnings


def _with_occasions(entries: list[Entry], occasions: Callable[[], list[Occasion]]) -> list[Entry]:
    """Looks that were kept with no occasion belong to the day's last looks, in order."""
    loose = [entry for entry in entries if entry.verb is Verb.KEPT and entry.look.occasion is None]
    placed = dict(zip(reversed(loose), reversed(occasions()), strict=False)) if loose else {}
    return [replace(e, look=replace(e.look, occasion=placed[e])) if e in placed else e for e in entries]
