"""`run_agent`: one call from a request to a plan."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime
from os import PathLike
from pathlib import Path

from wearwhy.brief import Brief, Sources, read_brief
from wearwhy.errors import InputError
from wearwhy.explain.public_plan import Plan
from wearwhy.explain.telling import Told, tell
from wearwhy.person.account import Person
from wearwhy.person.sources import Files, sources_for
from wearwhy.planning.swaps import plan_without
from wearwhy.reading.complaints import read_rejection
from wearwhy.results import Planned
from wearwhy.stylist.situation import Rejection
from wearwhy.wiring import connect, local_zone

_YEARS = range(1900, 3000)


def run_agent(
    request: str | None = None,
    wardrobe: str | Path | None = None,
    profile: str | Path | None = None,
    calendar: str | Path | None = None,
    now: datetime | None = None,
    weather: str | None = None,
    rejected_ids: Iterable[str] | None = None,
    rejection_reasons: Mapping[str, str] | None = None,
) -> Plan:
    """Plans one outfit. Bad input comes back in the plan's `error`; it does not raise.

    With no request, the calendar and routine decide. Paths are used for this call only; with none, the
    saved data is used, else the sample. `now` is aware, and its zone is the user's.
    """
    try:
        expect("text", (str,), request=request, weather=weather)
        expect("a path", (str, PathLike), wardrobe=wardrobe, profile=profile, calendar=calendar)
        expect("a datetime", (datetime,), now=now)
        expect("a list of ids", (Iterable,), rejected_ids=rejected_ids)
        expect("a dict of id to reason", (Mapping,), rejection_reasons=rejection_reasons)
        ids = [rejected_ids] if isinstance(rejected_ids, str) else rejected_ids or ()
        reasons = dict.fromkeys(ids, "") | dict(rejection_reasons or {})
        with the_owner(now) as person:
            sources = sources_for(person, Files(wardrobe, profile, calendar))
            return tell_plan(request or "", weather or "", reasons, sources).plan
    except InputError as error:
        return failed_plan(error)


def tell_plan(request: str, weather: str, reasons: Mapping[str, str], sources: Sources) -> Told:
    try:
        return tell(plan_without(read_brief(request, weather, sources), read_rejections(reasons), sources))
    except InputError as error:
        return _failure(error)


def read_rejections(reasons: Mapping[str, str]) -> dict[str, Rejection]:
    return {str(piece_id): read_rejection(str(reason or "")) for piece_id, reason in reasons.items()}


def failed_plan(error: InputError) -> Plan:
    return _failure(error).plan


def _failure(error: InputError) -> Told:
    planned = Planned(Brief())
    planned.error = planned.step(str(error))
    return tell(planned)


def read_moment(text: str) -> datetime:
    try:
        return aware(datetime.fromisoformat(text))
    except InputError:
        raise
    except ValueError:
        raise InputError(f"“{text[:40]}” is not an ISO 8601 time, such as 2026-03-10T08:00+01:00.") from None


def aware(moment: datetime) -> datetime:
    """A time with no zone is in this computer's."""
    if moment.year not in _YEARS:
        raise InputError(f"The year {moment.year} is outside {_YEARS[0]} to {_YEARS[-1]}.")
    return moment if moment.tzinfo else moment.replace(tzinfo=local_zone())


@contextmanager
def the_owner(now: datetime | None = None) -> Iterator[Person]:
    """The person whose computer this is."""
    services = connect()
    with closing(services.database):
        person = Person(services, now=now and aware(now))
        person.expire_losses()
        yield person


def expect(what: str, types: tuple[type, ...], **arguments: object) -> None:
    for name, value in arguments.items():
        if value is not None and not isinstance(value, types):
            raise InputError(f"`{name}` must be {what}, not {type(value).__name__}.")
