"""One person at one moment: their clock, closet, profile and calendars."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, tzinfo

from wearwhy.errors import InputError
from wearwhy.importing.cells import currency_signs
from wearwhy.importing.rows import Row
from wearwhy.person.caches import empty_caches
from wearwhy.person.calendars import Calendars
from wearwhy.reading.profiles import ProfileForm, read_profile
from wearwhy.reading.zones import zone_named
from wearwhy.store.documents import CONSENT
from wearwhy.store.owners import Owner, Quota
from wearwhy.store.wardrobe import Wardrobe
from wearwhy.wiring import Services, local_zone

OWNER = "owner"
DEMO_QUOTA = Quota(pieces=500, megabytes=10)


class Person:
    def __init__(
        self,
        services: Services,
        name: str = OWNER,
        *,
        browser_zone: tzinfo | None = None,
        now: datetime | None = None,
    ) -> None:
        self.services, self.browser_zone, self.given_now = services, browser_zone, now
        self.owner = Owner(services.database, name, DEMO_QUOTA if services.demo else None)
        self._now = now

    # On Python 3.11 a cached_property has one lock for all instances, which must not wait for the database.
    @property
    def now(self) -> datetime:
        """In the profile's zone, else the browser's. The clock is read once."""
        if self._now is None:
            zone = None
            with suppress(InputError):  # The step that needs the profile reports it.
                zone = zone_named(self.profile.timezone)
            self._now = self.services.clock().astimezone(zone or self.browser_zone or local_zone())
        return self._now

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def wardrobe(self) -> Wardrobe:
        return Wardrobe(self.owner, self.today)

    @property
    def calendars(self) -> Calendars:
        return Calendars(self.owner, self.now, self.services.fetch_feed)

    @property
    def profile(self) -> ProfileForm:
        """Only what the person has set themselves."""
        return read_profile(self.owner.read("profile", {}), "the saved profile")

    @property
    def lets_a_model_read(self) -> bool | None:
        """None until they have been asked. It is not in the profile, so no profile file can grant it."""
        answer = self.owner.read(CONSENT)
        return None if answer is None else answer == "yes"

    def let_a_model_read(self, allowed: bool) -> None:
        self.owner.write(CONSENT, "yes" if allowed else "no")

    @property
    def currency(self) -> str:
        """As they have set it, else as their closet's file wrote its prices."""
        return self.profile.currency or str(self.owner.read("currency", ""))

    def note_currency(self, rows: Iterable[Row]) -> None:
        signs = Counter(sign for row in rows for sign in currency_signs(row.record.first("price")))
        if signs:
            self.owner.write("currency", signs.most_common(1)[0][0])

    def within_ration(self, what: str) -> bool:
        return self.services.rations is None or self.services.rations.allows(self.owner.name, what)

    def ration(self, what: str) -> None:
        if not self.within_ration(what):
            raise InputError(
                f"That is more {what} than this demo allows one visitor for now; try again later."
            )

    def expire_losses(self) -> None:
        if not self.given_now:  # Planning for a date next month must not age anything.
            with suppress(InputError):  # A database that cannot be written can still be read.
                self.wardrobe.losses.expire()

    def erase(self) -> None:
        self.owner.erase()
        empty_caches()
        if not self.services.demo:  # A demo's forecasts are shared, and never on disk.
            self.services.weather.forget()

    def save_profile(self, fields: dict[str, object]) -> ProfileForm:
        form = read_profile(self.profile.given() | fields, "the profile")
        self.owner.write("profile", form.given() or None)
        return form
