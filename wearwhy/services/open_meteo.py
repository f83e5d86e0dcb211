"""Open-Meteo's replies, read into places and hourly forecasts."""

import math
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from statistics import median
from typing import Any, NamedTuple

from wearwhy.stylist.thresholds import LIMITS
from wearwhy.stylist.weather import Weather, to_fahrenheit
from wearwhy.text import fold

HOURLY = (
    "temperature_2m,apparent_temperature,precipitation_probability,precipitation,snowfall,"
    "wind_speed_10m,weather_code"
)
HOURLY_IN_THE_PAST = HOURLY.replace("precipitation_probability,", "")
_OFTEN = 0.4
_HOUR = 3600
_RIVAL_SHARE = 0.1
_SAME_WEATHER_DEGREES = 0.5
_SNOW_CODES = {71, 73, 75, 77, 85, 86}
_RAIN_CODES = {51, 53, 55, 56, 57, 61, 63, 65, 66, 67, 80, 81, 82, 95, 96, 99}
_TO_METRIC = {"inch": 25.4, "mp/h": 1.609, "mph": 1.609, "m/s": 3.6, "kn": 1.852}


class Place(NamedTuple):
    name: str
    latitude: float
    longitude: float


class Town(NamedTuple):
    place: Place
    name: str
    address: str  # in full, so that looking it up gives this town again
    regions: set[str]
    population: int

    def is_in(self, regions: list[str]) -> bool:
        return self.regions.issuperset(map(fold, regions))

    def rivals(self, other: "Town") -> bool:
        """Big enough to be the one that was meant, and far enough to have other weather."""
        apart = math.dist(self.place[1:], other.place[1:]) > _SAME_WEATHER_DEGREES
        return apart and self.population >= other.population * _RIVAL_SHARE


class _Hour(NamedTuple):
    at: float  # seconds since the epoch
    felt_f: float
    falling: str  # at that instant
    fell: str  # in the hour before
    wind_kmh: float


@dataclass(frozen=True)
class Forecast:
    zone: str
    hours: list[_Hour]

    def between(self, start: datetime, end: datetime) -> Weather | None:
        """None when those hours are not forecast."""
        first, last = start.timestamp(), end.timestamp()
        times = [hour.at for hour in self.hours]
        during = self.hours[bisect_right(times, first - _HOUR) : bisect_left(times, last + _HOUR)]
        if not during or during[0].at > first + 3 * _HOUR or during[-1].at < last - 3 * _HOUR:
            return None
        wet = {hour.falling for hour in during if hour.at < last} | {
            hour.fell for hour in during if hour.at > first
        }
        felt = [hour.felt_f for hour in during]
        windy = max(hour.wind_kmh for hour in during) >= LIMITS.windy_kmh
        return Weather(min(felt), max(felt), "forecast", "rain" in wet, "snow" in wet, windy)


def usual(months: list[Forecast], start: datetime, end: datetime) -> Weather | None:
    """The middling weather of those hours of the day, over every day on record."""
    days: list[Weather] = []
    for month in (month for month in months if month.hours):
        first = datetime.fromtimestamp(month.hours[0].at, start.tzinfo).date()
        shifts = (first - start.date() + timedelta(ahead) for ahead in range(32))
        days += filter(None, (month.between(start + shift, end + shift) for shift in shifts))
    if not days:
        return None
    rain, snow = (
        sum(getattr(day, falling) for day in days) > _OFTEN * len(days) for falling in ("rain", "snow")
    )
    return Weather(
        median(day.low_f for day in days), median(day.high_f for day in days), "seasonal", rain, snow
    )


def read_forecast(reply: Any) -> Forecast:
    """Raises a LookupError, TypeError, AttributeError or ValueError on a reply of the wrong shape."""
    hourly = reply["hourly"]
    units = {"temperature_2m": "°C", "apparent_temperature": "°C"} | reply.get("hourly_units", {})
    hours = []
    for index, label in enumerate(hourly["time"]):
        values = {name: _value(hourly.get(name), index, units.get(name, "")) for name in HOURLY.split(",")}
        known = {name: value for name, value in values.items() if value is not None}
        felt = known.get("apparent_temperature", known.get("temperature_2m"))
        if felt is None:
            continue
        # Labels keep the offset of the moment of asking, even past a clock change.
        at = datetime.fromisoformat(label).replace(tzinfo=UTC).timestamp() - reply.get(
            "utc_offset_seconds", 0
        )
        code = known.get("weather_code")
        falling = "snow" if code in _SNOW_CODES else "rain" if code in _RAIN_CODES else ""
        wet = (
            known.get("precipitation", 0) >= LIMITS.wet_mm
            or known.get("precipitation_probability", 0) >= LIMITS.wet_chance
        )
        frozen = falling == "snow" or known.get("temperature_2m", felt) <= 32
        fell = "snow" if known.get("snowfall", 0) > 0 or (wet and frozen) else "rain" if wet else ""
        hours.append(_Hour(at, felt, falling, fell, known.get("wind_speed_10m", 0)))
    return Forecast(str(reply.get("timezone", "")), sorted(hours))


def _value(series: list[Any] | None, index: int, unit: str) -> float | None:
    """Temperatures in °F, and the rest metric. Any value may be null."""
    value = series[index] if series and index < len(series) else None
    if value is None or not math.isfinite(value):
        return None
    return to_fahrenheit(value) if unit == "°C" else float(value) * _TO_METRIC.get(unit, 1)


def read_towns(reply: Any) -> list[Town]:
    """In the service's order. An airport counts only when there is nothing else."""
    results = reply.get("results") or []
    towns = [result for result in results if not result.get("feature_code", "").startswith("AIR")]
    return list(map(_town, towns or results))


def _town(result: dict[str, Any]) -> Town:
    def named(*regions: str) -> str:
        return ", ".join(dict.fromkeys(filter(None, (result["name"], *map(result.get, regions)))))

    short = named("admin1" if result.get("country_code") == "US" else "country")
    return Town(
        Place(short, float(result["latitude"]), float(result["longitude"])),
        result["name"],
        named("admin1", "country"),
        {fold(result.get(key) or "") for key in ("admin1", "admin2", "country", "country_code")},
        int(result.get("population") or 0),
    )
