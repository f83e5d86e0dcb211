"""The weather of an occasion's hours, and a seasonal estimate for when there is no forecast."""

import math
from dataclasses import dataclass
from datetime import date
from typing import Literal

from wearwhy.stylist.thresholds import LIMITS
from wearwhy.wording import listed

Unit = Literal["F", "C"]
WeatherSource = Literal["given", "forecast", "seasonal"]


def to_fahrenheit(celsius: float) -> float:
    return round(celsius * 9 / 5 + 32, 2)


def to_celsius(fahrenheit: float) -> float:
    return (fahrenheit - 32) * 5 / 9


def _sides(temp_f: float) -> tuple[bool, ...]:
    weather = Weather(temp_f, temp_f)
    return weather.freezing, weather.cold, weather.needs_outerwear, weather.hot


def degrees(temp_f: float, unit: Unit) -> str:
    """Whole degrees, with a decimal only where rounding would cross a rule's threshold."""
    value = temp_f if unit == "F" else to_celsius(temp_f)
    rounded_f = round(value) if unit == "F" else to_fahrenheit(round(value))
    misleads = _sides(temp_f) != _sides(rounded_f)
    return f"{round(value, 1 if misleads else 0) + 0:g}°{unit}"


@dataclass(frozen=True)
class Weather:
    low_f: float
    high_f: float
    source: WeatherSource = "given"
    rain: bool = False
    snow: bool = False
    windy: bool = False

    @property
    def wet(self) -> bool:
        return self.rain or self.snow

    @property
    def needs_outerwear(self) -> bool:
        return self.low_f < LIMITS.outerwear_below

    @property
    def cold(self) -> bool:
        return self.low_f <= LIMITS.cold_at

    @property
    def freezing(self) -> bool:
        return self.low_f < LIMITS.freezing_below

    @property
    def hot(self) -> bool:
        return self.high_f >= LIMITS.hot_at

    @property
    def swings(self) -> bool:
        """A cool start or end to a much warmer day."""
        cool = self.low_f < LIMITS.tee_layer_below <= self.high_f
        return cool and self.high_f - self.low_f >= LIMITS.swing

    @property
    def temp_f(self) -> float:
        """The one figure that matters most: the coldest if it calls for a coat, else the warmest."""
        return self.low_f if self.needs_outerwear else self.high_f

    @property
    def falling(self) -> str:
        return "snow" if self.snow else "rain" if self.rain else ""

    def summary(self, unit: Unit) -> str:
        span = " to ".join(dict.fromkeys(degrees(temp_f, unit) for temp_f in (self.low_f, self.high_f)))
        extras = listed(
            word for word, holds in (("snow", self.snow), ("rain", self.rain), ("wind", self.windy)) if holds
        )
        return f"{span} with {extras}" if extras else span

    def season(self, day: date, southern: bool) -> str:
        mean = (self.low_f + self.high_f) / 2
        # An estimate by latitude is too rough to overrule the calendar in the coldest months.
        midwinter = day.month in ((6, 7, 8) if southern else (12, 1, 2))
        if mean < LIMITS.winter_below or (self.source == "seasonal" and midwinter and self.needs_outerwear):
            return "winter"
        if mean >= LIMITS.summer_from:
            return "summer"
        return "spring" if (day.month <= 6) != southern else "fall"


def seasonal_estimate(day: date, latitude: float) -> Weather:
    """A yearly wave that cools and widens away from the equator, peaking in late July or January."""
    mean_c = 27 - 0.55 * max(0.0, abs(latitude) - 20)
    amplitude = math.copysign(min(10.0, 0.3 * max(0.0, abs(latitude) - 10)), latitude)
    wave = math.cos(2 * math.pi * (day.timetuple().tm_yday - 202) / 365)
    temp_f = to_fahrenheit(round(mean_c + amplitude * wave))
    return Weather(temp_f, temp_f, "seasonal")
