"""Weather that the user states, such as "14C rain" or "it's freezing"."""

import re
from dataclasses import replace
from typing import NamedTuple

from wearwhy.errors import InputError
from wearwhy.stylist.thresholds import LIMITS
from wearwhy.stylist.weather import Unit, Weather, to_fahrenheit
from wearwhy.text import fold, with_digits

_NUMBER = r"(?:(?<![\w.])-|\bminus |(?<![\w.,]))\d{1,3}(?:[.,]\d+)?"
_UNIT = r"(?: ?°| ?degrees?| ?degs?\b)? ?(?P<unit>celsius|centigrade|fahrenheit|c|f)\b"
_DEGREES = r"(?: ?°| ?degrees?\b| ?degs?\b)"
_TEMPERATURE = re.compile(
    rf"(?:(?P<first>{_NUMBER})(?:°? ?[cf]?)(?: to | ?- ?))?(?P<value>{_NUMBER})(?:{_UNIT}|{_DEGREES})"
    rf"|\b(?:it'?s|it is|be) (?P<bare>{_NUMBER})(?= (?:out|outside|and)\b)|(?P<frost>\bminus \d\d?\b)"
)
_NOT_THE_WEATHER = re.compile(
    r"\b(?:room|gate|seat|flat|apartment|apt|suite|platform|row|unit|floor|class|not|was|instead of|"
    r"rather than|dew ?point:?) $"
)
_FELT = (
    r"\b(?:feel(?:s|ing)?(?: more)?(?: like)?|felt like|real ?feel|wind ?chill|heat index|humidex|apparent)"
    r"(?: of| is|:)? "
)
_LABEL = (
    rf"(?:{_FELT}|\b(?:highs?|lows?|max|min|hi|lo|[hl]:|(?:dropping|falling|rising|down|up) to)"
    r"(?: of| around| near|:)? ?)"
)
_FEELS_F = {
    "freezing|frigid|arctic|baltic|icy|frosty?|bitter|bitterly cold|below zero|sub-?zero": 25.0,
    "cold": 40.0,
    "chilly|nippy": 50.0,
    "cool": 56.0,
    "mild": 64.0,
    "scorching|scorcher|boiling|sweltering|heat ?wave|baking hot|roasting": 93.0,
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
    r"rain(?:s|y|ing)?|drizzl\w+|pour(?:ing)?|downpour|showers|showery|wet|muddy|storm(?:s|y)?|thunder\w*|monsoon|hail(?:ing)?|"
    r"spitting|bucketing|(?:chucking|tipping|lashing|pissing|pelting|hammering|throwing|peeing) (?:it )?down|"
    r"heavens \w* ?opened"
)
_SNOW = r"snow(?:s|y|ing)?|sleet\w*|blizzard|flurries"
_CHANCE = re.compile(
    rf"\b(?P<chance>\d+(?= ?%)|no|zero|low|slight|little|small|good|high|strong)"
    r"(?: ?%(?: chance| risk)?| chance| risk)"
    rf"(?: of)? (?P<falling>{_RAIN}|{_SNOW})\b|\b(?P<before>{_RAIN}|{_SNOW})(?: chance)?:? (?P<after>\d+) ?%"
)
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


def read_remark_on_weather(text: str, usual_unit: Unit) -> Stated:
    """Reads a clause that is known to be about the weather, where a bare number is a temperature."""
    plain = re.sub(r"\bnot -?\d+\S*", "", with_digits(fold(text)))
    plain = re.sub(r"between (\d+) and (\d+)", r"\1 to \2", plain)
    if not _TEMPERATURE.search(plain := _as_quoted(plain)):
        plain = re.sub(
            rf"({_NUMBER})(?![\d:%]| ?(?:[ap]m|min|hour|(?:st|nd|rd|th)\b|%|mph|km))", r"\1°", plain
        )
    return find_weather(plain, usual_unit, alone=True)


def _as_quoted(sentence: str) -> str:
    """Forecasts leave the unit off all but one of their figures, and people misspell it."""
    sentence = re.sub(r"\b(?:fah?ren?he\w+|celcius)\b", lambda match: match[0][0], sentence)
    labelled = re.sub(
        rf"({_LABEL})({_NUMBER})(?![\d%°:]| ?(?:[cf]|deg\w*|cel\w*|[ap]m|mph|km\w*)\b)", r"\1\2°", sentence
    )
    return (
        labelled
        if _TEMPERATURE.search(sentence) or len(re.findall(_LABEL + _NUMBER, sentence)) > 1
        else sentence
    )


def _by_its_chance(match: re.Match[str]) -> str:
    chance, falling = match["chance"] or match["after"], match["falling"] or match["before"]
    likely = int(chance) >= LIMITS.wet_chance if chance.isdigit() else chance in ("good", "high", "strong")
    return f" {falling} " if likely else f" no {falling} "


def _that_count(sentence: str) -> list[re.Match[str]]:
    """What it feels like outranks what it is; a high and a low make a range; and a correction replaces."""
    found = [m for m in _TEMPERATURE.finditer(sentence) if not _NOT_THE_WEATHER.search(sentence[: m.start()])]
    felt = [match for match in found if re.search(rf"(?:{_FELT})$", sentence[: match.start()])]
    return [*felt, *(match for match in found if match not in felt and not felt)]


def find_weather(sentence: str, usual_unit: Unit, *, alone: bool = False) -> Stated:
    """Finds weather within a folded sentence. "Hot yoga" and "a rain jacket" are not weather."""
    sentence = re.sub(
        r"\b(\d+)(?:°| degrees)? below(?: zero| 0°?|$) ?([cf]\b)?",
        lambda m: f"-{m[1]}°{m[2] or ''}",
        sentence,
    )
    sentence = _CHANCE.sub(_by_its_chance, _as_quoted(sentence))
    dry = re.search(
        rf"\b(?:dry(?! clean)|sunny|clear skies|(?:no|not|stopped|without) (?:{_RAIN}|{_SNOW}))\b", sentence
    )
    rain, snow = (
        not dry and bool(re.search(rf"\b(?:{words})\b{_NOT_FALLING}", sentence)) for words in (_RAIN, _SNOW)
    )
    stated = Stated(rain=rain, snow=snow) if dry or rain or snow else Stated()
    stated = stated._replace(
        windy=bool(
            re.search(
                r"(?<!no )(?<!not )(?<!light )\b(?:windy|gusty|blustery|gales?|breezy|wind(?! ?chill))\b",
                sentence,
            )
        )
    )
    if found := _that_count(sentence):
        return _with_temperatures(stated, found, usual_unit)
    for words, temp_f in _FEELS_F.items():
        plain = re.search(rf"(?<!not )(?<!too )\b(?:{words})\b", sentence)
        if plain and (
            alone or _ALWAYS_WEATHER.match(plain[0]) or re.search(_ABOUT_THE_DAY.format(words), sentence)
        ):
            return stated._replace(low_f=temp_f, high_f=temp_f)
    return stated


def _with_temperatures(stated: Stated, found: list[re.Match[str]], usual_unit: Unit) -> Stated:
    named = [match["unit"] for match in _TEMPERATURE.finditer(found[0].string) if match["unit"]]
    # "18C (64F)" is one temperature, given twice.
    own: str = found[0]["unit"] or next(iter(named), "")
    found = [match for match in found if (match["unit"] or own)[:1] == own[:1]]
    numbers = filter(None, (n for match in found for n in match.group("first", "value", "bare", "frost")))
    values = [float(number.replace("minus ", "-").replace(",", ".")) for number in numbers]
    unit: Unit = "F" if max(values) > _HOTTEST_C else usual_unit
    if own:
        unit = "F" if own.startswith("f") else "C"
    temps = [value if unit == "F" else to_fahrenheit(value) for value in values]
    if not all(_PLAUSIBLE_F[0] <= temp <= _PLAUSIBLE_F[1] for temp in temps):
        raise InputError(
            f"{values[-1]:g}°{unit} is not a temperature that weather reaches; check the number and unit."
        )
    return stated._replace(low_f=min(temps), high_f=max(temps), unit=unit)


def without_temperatures(sentence: str) -> str:
    return _TEMPERATURE.sub(" ", sentence)
