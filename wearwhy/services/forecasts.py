"""Asks Open-Meteo, with a cache, a deadline, and a rest after repeated failures."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import date
from functools import partial
from threading import BoundedSemaphore, Lock
from time import monotonic
from typing import TYPE_CHECKING, Any, NamedTuple

from cachetools import LRUCache, TTLCache
from dateutil.relativedelta import relativedelta

from wearwhy.reading.gazetteer import likely_meant, town_and_regions
from wearwhy.services.background import in_background, wait_for
from wearwhy.services.cache import Cache
from wearwhy.services.open_meteo import (
    HOURLY,
    HOURLY_IN_THE_PAST,
    Forecast,
    Place,
    Town,
    read_forecast,
    read_towns,
)
from wearwhy.text import fold
from wearwhy.wording import listed

if TYPE_CHECKING:
    from requests import Response

FORECAST_URL = "https://api.open-meteo.com/v1/forecast"
GEOCODING_URL = "https://geocoding-api.open-meteo.com/v1/search"
_ARCHIVE_URL = "https://archive-api.open-meteo.com/v1/archive"
_YEARS_ON_RECORD = 2
DEADLINE_SECONDS = 6.0  # for each call
_LATE_SECONDS = 20  # An answer that misses its deadline still serves the next plan.
_FORECAST_SECONDS = 30 * 60
_PLACE_SECONDS = 30 * 24 * 3600
_RESTS = (0, 15, 30, 60, 120)  # seconds, after each miss in a row
_MISS_SECONDS = 600
MOST_CHOICES = 4
_IN_FLIGHT = 4  # The service allows an address five.
_COORDINATES = re.compile(r"\s*(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)\s*")
_WRONG_SHAPE = (LookupError, TypeError, ValueError, AttributeError)
_SILENT = "the weather service did not answer"


class Outlook(NamedTuple):
    place: Place | None = None
    forecast: Forecast | None = None
    problem: str = ""  # why there is no forecast, as a phrase
    unknown_place: bool = False
    choices: tuple[str, ...] = ()  # what a name in doubt may mean, the likeliest first


class _UnavailableError(Exception):
    pass


class _NotCachedError(Exception):
    pass


class WeatherService:
    def __init__(self, forecast_url: str, geocoding_url: str, cache: Cache) -> None:
        self._forecast_url, self._geocoding_url, self._cache = forecast_url, geocoding_url, cache
        own_archive = "archive".join(forecast_url.rsplit("forecast", 1))
        self._archive_url = _ARCHIVE_URL if forecast_url == FORECAST_URL else own_archive
        self._asking: TTLCache[str, tuple[Future[Any], float]] = TTLCache(512, _LATE_SECONDS)
        self._parsed: LRUCache[int, tuple[Any, Forecast]] = LRUCache(64)
        self._lock, self._slots = Lock(), BoundedSemaphore(_IN_FLIGHT)

    def outlook(self, place_name: str, may_ask: Callable[[], bool] = lambda: True) -> Outlook:
        """Never raises."""
        with suppress(_NotCachedError):
            return self._look(place_name, online=False)
        if not may_ask():
            return Outlook(problem="you have asked about many places; try again in a minute")
        return self._look(place_name, online=True)

    def past_months(self, place: Place, month: int, today: date) -> list[Forecast]:
        """That month's weather in recent years; none if it cannot be had in time."""
        latest = today - relativedelta(months=(today.month - month - 1) % 12 + 1, day=1)
        firsts = [latest - relativedelta(years=back) for back in range(_YEARS_ON_RECORD)]

        def on_record(first: date) -> Forecast | None:
            dates = {"start_date": str(first), "end_date": str(first + relativedelta(day=31))}
            with suppress(_UnavailableError):
                return self._hours(self._archive_url, place, dates | {"hourly": HOURLY_IN_THE_PAST}, True)
            return None

        asking = [in_background(partial(on_record, first)) for first in firsts]
        return list(filter(None, (one.result() for one in asking)))

    def forget(self) -> None:
        self._cache.clear()

    def _look(self, name: str, online: bool) -> Outlook:
        found, ahead = Outlook(), {"forecast_days": 16, "hourly": HOURLY}
        try:
            found = self._find(name, online)
            forecast = found.place and self._hours(self._forecast_url, found.place, ahead, online)
            return found._replace(forecast=forecast)
        except _UnavailableError as error:
            return found._replace(problem=str(error))

    def _find(self, name: str, online: bool) -> Outlook:
        """A town in another region, or spelled another way, is offered and never taken."""
        if match := _COORDINATES.fullmatch(name):
            place = Place("your location", float(match[1]), float(match[2]))
            if abs(place.latitude) > 90 or abs(place.longitude) > 180:
                return Outlook(problem=f"“{name}” is not a latitude and longitude", unknown_place=True)
            return Outlook(place)

        def search(query: str) -> list[Town]:
            return read_towns(
                self._get(self._geocoding_url, {"name": query, "count": 10}, _PLACE_SECONDS, online)
            )

        town, *regions = town_and_regions(name)
        # The service knows a region's code, such as TX, but no county.
        narrowed = search(f"{town}, {regions[0]}") if regions else []
        namesakes = narrowed or search(town)
        if towns := [one for one in namesakes if one.is_in(regions)] or narrowed:
            first, rivals = towns[0], [one for one in towns[1:] if one.rivals(towns[0])]
            as_typed = fold(town) == fold(first.name)
            sure = fold(name) == fold(first.address) or (as_typed and not rivals)
            return Outlook(first.place, choices=() if sure else _addresses([first, *rivals]))
        if not namesakes and (meant := likely_meant(town)):
            namesakes = search(meant)
        choices = _addresses(sorted(namesakes, key=lambda one: (not one.is_in(regions), -one.population)))
        near = f" (did you mean {listed((f'“{choice}”' for choice in choices), 'or')}?)" * bool(choices)
        return Outlook(
            problem=f"no place called “{name}” was found{near}", unknown_place=True, choices=choices
        )

    def _hours(self, url: str, place: Place, asked: dict[str, Any], online: bool) -> Forecast:
        # Two decimals is about a kilometre: finer than the forecast, and shared between neighbours.
        where = {"latitude": round(place.latitude, 2), "longitude": round(place.longitude, 2)}
        seconds = _PLACE_SECONDS if "end_date" in asked else _FORECAST_SECONDS
        reply = self._get(url, where | {"timezone": "auto"} | asked, seconds, online)
        with self._lock:
            if id(reply) not in self._parsed:
                self._parsed[id(reply)] = (reply, read_forecast(reply))
            return self._parsed[id(reply)][1]

    def _get(self, url: str, query: dict[str, Any], seconds: int, online: bool) -> Any:
        key = f"{url} {query}".lower()
        if (reply := self._cache.get(key)) is not None:
            return reply
        if problem := self._cache.get(f"resting {url}") or self._cache.get(f"resting {key}"):
            raise _UnavailableError(problem)
        if not online:
            raise _NotCachedError
        import requests  # Before the clock starts, as a small host takes seconds over it.

        send = partial(requests.get, url, params=query, timeout=_LATE_SECONDS)
        with self._lock:  # Everyone who wants the same thing waits on one request.
            to_blame = key not in self._asking and len(self._asking) < _IN_FLIGHT
            if key not in self._asking:
                asking = in_background(lambda: self._fetch(send, url, key, seconds))
                self._asking[key] = asking, monotonic() + DEADLINE_SECONDS
            asking, deadline = self._asking[key]
        try:
            return wait_for(asking, max(0, deadline - monotonic()))
        except TimeoutError:
            # Time spent waiting for a turn is no fault of the service's.
            raise self._missed(url, _SILENT) if to_blame else _UnavailableError(_SILENT) from None

    def _fetch(self, send: Callable[[], "Response"], url: str, key: str, seconds: int) -> Any:
        try:
            reply = self._reply(send, url, key)
            self._cache.put(key, reply, seconds)
            if self._cache.get(f"misses {url}"):
                self._cache.put(f"misses {url}", 0, _MISS_SECONDS)
                self._cache.put(f"resting {url}", "", _MISS_SECONDS)
            return reply
        finally:
            with self._lock:
                self._asking.pop(key, None)

    def _reply(self, send: Callable[[], "Response"], url: str, key: str) -> Any:
        try:
            with self._slots:
                response = send()
        except (OSError, ValueError):
            raise self._missed(url, _SILENT) from None
        if response.status_code == 429:
            raise self._rest(url, "the weather service is over its limit", _RESTS[-1])
        if response.status_code == 400:  # It is about this one question, and not the service.
            raise self._rest(key, "the weather service gave error 400", _RESTS[-1])
        if response.status_code != 200:
            raise self._missed(url, f"the weather service gave error {response.status_code}")
        try:
            reply = response.json()
            read_towns(reply) if url == self._geocoding_url else read_forecast(reply)
        except _WRONG_SHAPE:
            raise self._missed(url, "the weather service's reply could not be read") from None
        return reply

    def _missed(self, url: str, problem: str) -> _UnavailableError:
        misses = self._cache.get(f"misses {url}") or 0
        self._cache.put(f"misses {url}", min(misses + 1, len(_RESTS) - 1), _MISS_SECONDS)
        return self._rest(url, problem, _RESTS[misses])

    def _rest(self, scope: str, problem: str, seconds: int) -> _UnavailableError:
        if seconds:
            self._cache.put(f"resting {scope}", problem, seconds)
        return _UnavailableError(problem)


def _addresses(towns: list[Town]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(town.address for town in towns))[:MOST_CHOICES]
