"""Joins a person's saved data, any files named for one call, and the sample into a plan's sources."""

import hashlib
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wearwhy.account.person import Person
from wearwhy.account.schedule import Schedule
from wearwhy.core.garment import Piece
from wearwhy.core.situation import Profile
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import File, read_file, text_of
from wearwhy.importing.grids import parse_json
from wearwhy.importing.samples import sample_profile
from wearwhy.language.garments import to_piece
from wearwhy.language.profiles import read_profile
from wearwhy.language.zones import city_of, unit_of, zone_named
from wearwhy.memo import Memo
from wearwhy.steps.inputs import Closet, Sources
from wearwhy.words import listed

_FILES: Memo[tuple[tuple[Piece, ...], list[str]]] = Memo(8)


class Files(NamedTuple):
    """Each is used for one call, in place of what is saved."""

    wardrobe: str | Path | File | None = None
    profile: str | Path | None = None
    calendar: str | Path | None = None


NO_FILES = Files()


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
    schedule = Schedule(person, now, sample, warnings, files.calendar)
    return Sources(
        now=now,
        unit=units or unit_of(now.tzinfo),
        closet=closet,
        profile=profile,
        occasions=cache(schedule.occasions),
        outlook=cache(person.services.weather.outlook),
        calendar_named=files.calendar is not None,
        default_place=person.services.location or nearest_city,
        warnings=warnings,
    )


def _profile_in(file: File, warnings: list[str]) -> Profile:
    form = read_profile(
        parse_json(text_of(file), f"The profile file {file.name}"), f"the profile file {file.name}"
    )
    if unread := form.unread():
        warnings.append(f"Not understood in {file.name}, so not applied: {listed(unread)}.")
    return form.to_profile()


def _closet_in(file: File, today: date, warnings: list[str]) -> Closet:
    def read() -> tuple[tuple[Piece, ...], list[str]]:
        found = read_closet(file, today)
        return tuple(map(to_piece, found.items)), found.report.warnings

    pieces, notes = _FILES.get((hashlib.sha256(file.data).digest(), file.name, today), read)
    warnings += notes
    return Closet(pieces, "file")
