"""Weather that the user states, such as "14C rain" or "it's freezing"."""

import re
from dataclasses import replace
from typing import NamedTuple

from wearwhy.core.weather import Unit, Weather, to_fahrenheit
from wearwhy.errors import InputError
from wearwhy.language.text import fold

_NUMBER = r"(?:(?<![\w.])-|\bminus |(?<![\w.,]))\d{1,3}(?:[.,]\d+)?"
_UNIT = r"(?: ?°| ?degrees?| ?degs?\b)? ?(?P<unit>celsius|centigrade|fahrenheit|c|f)\b"
_DEGREES = r"(?: ?°| ?degrees?\b| ?degs?\b)"
_TEMPERATURE = re.compile(
    rf"(?:(?P<first>{_NUMBER})(?:°? ?[cf]?)(?: to | ?- ?))?(?P<value>{_NUMBER})(?:{_UNIT}|{_DEGREES})"
    rf"|\b(?:it'?s|it is|be) (?P<bare>{_NUMBER})(?= (?:out|outside|and)\b)|(?P<frost>\bminus \d\d?\b)"
)
_ROOM = re.compile(r"\b(?:room|gate|seat|flat|apartment|apt|suite|platform|row|unit|floor|class) $")
_FEELS_F = {
    "freezing|frigid|arctic|icy|frosty|bitterly cold|below zero|sub-?zero": 25.0,
    "cold": 40.0,
    "chilly|nippy": 50.0,
    "cool": 56.0,
    "mild": 64.0,
    "scorching|boiling|sweltering|heat ?wave|baking hot|roasting": 93.0,
    "hot|humid|muggy": 85.0,
    "warm": 75.0,
}
_ABOUT_THE_DAY = (
    r"(?:it'?s|it is|it'?ll be|will be|going to be|gonna be)(?: \w+)? (?:{0})\b|"
    r"\b(?:{0}) (?:and \w+ )?(?:out|outside|weather|day|morning|evening|night|afternoon|today|tonight|"
    r"tomorrow)\b"
)
_ALWAYS_WEATHER = re.compile(
    r"\b(?:freezing|chilly|nippy|scorching|sweltering|heat ?wave|humid|muggy|frosty)\b"
)
_RAIN = (
    r"rain(?:s|y|ing)?|drizzl\w+|pouring|downpour|showers|showery|wet|muddy|storm(?:s|y)?|thunder\w*|monsoon"
)
_SNOW = r"snow(?:s|y|ing)?|sleet\w*|blizzard|flurries"
_NOT_FALLING = r"(?! ?(?:jacket|coat|boots?|check|white|suit|day off))"
_PLAUSIBLE_F = (-80, 140)
_HOTTEST_C = 45


class Stated(NamedTuple):
    """Any part may be missing, and then the forecast supplies it."""

    low_f: float | None = None
    high_f: float | None = None
    unit: Unit | None = None
    rain: bool | None = None
    snow: bool | None = None
    windy: bool = False

    def over(self, weather: Weather) -> Weather:
        if self.rain is not None or self.snow is not None:
            weather = replace(weather, rain=bool(self.rain), snow=bool(self.snow))
        if self.snow and self.low_f is None and not weather.cold:
            return replace(weather, low_f=30.0, high_f=30.0, source="given")
        return replace(weather, windy=self.windy or weather.windy)

    def updated(self, later: "Stated") -> "Stated":
        said = {
            name: value for name, value in later._asdict().items() if value is not getattr(Stated(), name)
        }
        return self._replace(**said)

    @property
    def complete(self) -> Weather | None:
        if self.low_f is None or self.high_f is None:
            return None
        return self.over(Weather(self.low_f, self.high_f, "given"))


def read_weather(text: str, usual_unit: Unit) -> Stated:
    """Reads text that is only about the weather, and refuses what is not."""
    plain = fold(text).strip()
    stated = find_weather(
        re.sub(rf"^({_NUMBER})(?=$|,? (?!to |below|[cf]\b|deg|cel|cen|fah)[a-z])", r"\1°", plain),
        usual_unit,
        alone=True,
    )
    if stated == Stated():
        raise InputError(
            f"The weather “{text[:60]}” is not understood; write it like 58F, 14C rain or -5C snow."
        )
    return stated


def find_weather(sentence: str, usual_unit: Unit, *, alone: bool = False) -> Stated:
    """Finds weather within a folded sentence. "Hot yoga" and "a rain jacket" are not weather."""
    sentence = re.sub(
        r"\b(\d+)(?: degrees)? below (?:zero|0) ?([cf]\b)?", lambda m: f"-{m[1]}°{m[2] or ''}", sentence
    )
    dry = re.search(
        rf"\b(?:dry(?! clean)|sunny|clear skies|(?:no|not|stopped|without) (?:{_RAIN}|{_SNOW}))\b", sentence
    )
    rain, snow = (
        not dry and bool(re.search(rf"\b(?:{words})\b{_NOT_FALLING}", sentence)) for words in (_RAIN, _SNOW)
    )
    stated = Stated(rain=rain, snow=snow) if dry or rain or snow else Stated()
    stated = stated._replace(
        windy=bool(re.search(r"\b(?:windy|gusty|blustery|gales?|breezy|wind)\b", sentence))
    )
    for match in _TEMPERATURE.finditer(sentence):
        if not _ROOM.search(sentence[: match.start()]):
            return _with_temperature(stated, match, usual_unit)
    for words, temp_f in _FEELS_F.items():
        plain = re.search(rf"(?<!not )(?<!too )\b(?:{words})\b", sentence)
        if plain and (
            alone or _ALWAYS_WEATHER.match(plain[0]) or re.search(_ABOUT_THE_DAY.format(words), sentence)
        ):
            return stated._replace(low_f=temp_f, high_f=temp_f)
    return stated


def _with_temperature(stated: Stated, match: re.Match[str], usual_unit: Unit) -> Stated:
    numbers = filter(None, match.group("first", "value", "bare", "frost"))
    values = [float(number.replace("minus ", "-").replace(",", ".")) for number in numbers]
    unit: Unit = "F" if max(values) > _HOTTEST_C else usual_unit
    if match["unit"]:
        unit = "F" if match["unit"].startswith("f") else "C"
    temps = [value if unit == "F" else to_fahrenheit(value) for value in values]
    if not all(_PLAUSIBLE_F[0] <= temp <= _PLAUSIBLE_F[1] for temp in temps):
        raise InputError(
            f"{values[-1]:g}°{unit} is not a temperature that weather reaches; check the number and unit."
        )
    return stated._replace(low_f=min(temps), high_f=max(temps), unit=unit)


def without_temperatures(sentence: str) -> str:
    return _TEMPERATURE.sub(" ", sentence)
