"""Asks Open-Meteo, with a cache, a deadline, and a rest after any failure."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import date
from functools import partial
from threading import BoundedSemaphore, Lock
from typing import Any, NamedTuple

from cachetools import LRUCache
from dateutil.relativedelta import relativedelta

from wearwhy.adapters.background import in_background, wait_for
from wearwhy.adapters.cache import Cache
from wearwhy.adapters.open_meteo import HOURLY, HOURLY_IN_THE_PAST, Forecast, Place, read_forecast, read_place

FORECAST_URL = "https://api.open-meteo.com/v1/forecast"
GEOCODING_URL = "https://geocoding-api.open-meteo.com/v1/search"
_ARCHIVE_URL = "https://archive-api.open-meteo.com/v1/archive"
_YEARS_ON_RECORD = 2
DEADLINE_SECONDS = 2.4
_FORECAST_SECONDS = 30 * 60
_PLACE_SECONDS = 30 * 24 * 3600
_REST_SECONDS = 120
_IN_FLIGHT = 4  # The service allows an address five.
_COORDINATES = re.compile(r"\s*(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)\s*")
_WRONG_SHAPE = (LookupError, TypeError, ValueError, AttributeError)
_SILENT = "the weather service did not answer"


class Outlook(NamedTuple):
    place: Place | None = None
    forecast: Forecast | None = None
    problem: str = ""  # why there is no forecast, as a phrase
    unknown_place: bool = False


class _UnavailableError(Exception):
    pass


class _UnknownPlaceError(_UnavailableError):
    pass


class WeatherService:
    def __init__(self, forecast_url: str, geocoding_url: str, cache: Cache) -> None:
        self._forecast_url, self._geocoding_url, self._cache = forecast_url, geocoding_url, cache
        own_archive = "archive".join(forecast_url.rsplit("forecast", 1))
        self._archive_url = _ARCHIVE_URL if forecast_url == FORECAST_URL else own_archive
        self._asking: dict[str, Future[Outlook]] = {}
        self._parsed: LRUCache[int, tuple[Any, Forecast]] = LRUCache(64)
        self._lock, self._slots = Lock(), BoundedSemaphore(_IN_FLIGHT)

    def outlook(self, place_name: str, may_ask: Callable[[], bool] = lambda: True) -> Outlook:
        """Never raises, and never takes longer than the deadline."""
        known = self._look(place_name, online=False)
        if known.forecast or known.problem:
            return known
        if place_name not in self._asking and not may_ask():
            return Outlook(known.place, problem="you have asked about many places; try again in a minute")
        with self._lock:
            # Everyone who wants the same place waits on one request.
            asking = self._asking.get(place_name) or in_background(
                lambda: self._look(place_name, online=True)
            )
            self._asking[place_name] = asking
            queued = len(self._asking) > _IN_FLIGHT
        try:
            return wait_for(asking, DEADLINE_SECONDS)
        except TimeoutError:
            place = self._look(place_name, online=False).place
            if not queued:  # Time spent waiting for a turn is no fault of the service's.
                self._rest(self._forecast_url if place else self._geocoding_url, _SILENT)
            return Outlook(place, problem=_SILENT)
        finally:
            with self._lock:
                self._asking.pop(place_name, None)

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
        try:
            return list(filter(None, (wait_for(one, DEADLINE_SECONDS) for one in asking)))
        except TimeoutError:
            self._rest(self._archive_url, _SILENT)
            return []

    def forget(self) -> None:
        self._cache.clear()

    def _look(self, name: str, online: bool) -> Outlook:
        place = None
        try:
            place, ahead = self._place(name, online), {"forecast_days": 16, "hourly": HOURLY}
            return Outlook(place, place and self._hours(self._forecast_url, place, ahead, online))
        except _UnavailableError as error:
            return Outlook(place, problem=str(error), unknown_place=isinstance(error, _UnknownPlaceError))

    def _place(self, name: str, online: bool) -> Place | None:
        if match := _COORDINATES.fullmatch(name):
            place = Place("your location", float(match[1]), float(match[2]))
            if abs(place.latitude) > 90 or abs(place.longitude) > 180:
                raise _UnavailableError(f"“{name}” is not a latitude and longitude")
            return place
        town, _, region = (part.strip() for part in name.partition(","))
        for query in dict.fromkeys((name, town)):
            reply = self._get(self._geocoding_url, {"name": query, "count": 10}, _PLACE_SECONDS, online)
            if reply is None:
                return None
            if found := read_place(reply, region):
                return found
        raise _UnknownPlaceError(f"no place called “{name}” was found")

    def _hours(self, url: str, place: Place, asked: dict[str, Any], online: bool) -> Forecast | None:
        # Two decimals is about a kilometre: finer than the forecast, and shared between neighbours.
        where = {"latitude": round(place.latitude, 2), "longitude": round(place.longitude, 2)}
        seconds = _PLACE_SECONDS if "end_date" in asked else _FORECAST_SECONDS
        reply = self._get(url, where | {"timezone": "auto"} | asked, seconds, online)
        if reply is None:
            return None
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
            return None
        reply = self._fetch(url, query, key)
        self._cache.put(key, reply, seconds)
        return reply

    def _fetch(self, url: str, query: dict[str, Any], key: str) -> Any:
        import requests

        try:
            with self._slots:
                response = requests.get(url, params=query, timeout=DEADLINE_SECONDS + 2)
        except (requests.RequestException, ValueError):
            raise self._rest(url, _SILENT) from None
        if response.status_code != 200:
            # A 400 is about this one question; anything else is about the service.
            scope = key if response.status_code == 400 else url
            cause = (
                "is over its limit" if response.status_code == 429 else f"gave error {response.status_code}"
            )
            raise self._rest(scope, f"the weather service {cause}")
        try:
            reply = response.json()
            read_forecast(reply) if "hourly" in query else read_place(reply, "")
        except _WRONG_SHAPE:
            raise self._rest(url, "the weather service's reply could not be read") from None
        return reply

    def _rest(self, scope: str, problem: str) -> _UnavailableError:
        self._cache.put(f"resting {scope}", problem, _REST_SECONDS)
        return _UnavailableError(problem)
