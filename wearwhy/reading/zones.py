"""What a time zone's name says about its user: hemisphere, nearest city and unit of temperature."""

from datetime import tzinfo
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo

from wearwhy.reading.gazetteer import located
from wearwhy.stylist.weather import Unit

_FAHRENHEIT_COUNTRIES = {"US", "PR", "GU", "VI", "AS", "MP", "BS", "BZ", "KY", "PW", "LR"}
_TEMPERATE_NORTH = 42.0


class _Zone(NamedTuple):
    country: str
    latitude: float


def _lines(name: str) -> list[list[str]]:
    text = files("tzdata").joinpath("zoneinfo", name).read_text(encoding="utf-8")
    return [line.split() for line in text.splitlines() if line and not line.startswith("#")]


@cache
def _zones() -> dict[str, _Zone]:
    return {name: _Zone(country, float(position[:3])) for country, position, name, *_ in _lines("zone.tab")}


@cache
def _old_names() -> dict[str, str]:
    return {line[2]: line[1] for line in _lines("tzdata.zi") if line[0] == "L"}


def _current_name(zone: tzinfo | None) -> str:
    """Browsers still say Asia/Calcutta for Asia/Kolkata."""
    name = str(zone)
    return name if name in _zones() or "/" not in name else _old_names().get(name, name)


def zone_named(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (KeyError, ValueError, OSError):
        return None


def latitude_of(zone: tzinfo | None, place: str = "") -> float:
    """Of the place if it is known, else of the zone's own city."""
    known = (located(place) if place else None) or _zones().get(_current_name(zone))
    return known.latitude if known else _TEMPERATE_NORTH


def unit_of(zone: tzinfo | None) -> Unit:
    known = _zones().get(_current_name(zone))
    return "F" if known is None or known.country in _FAHRENHEIT_COUNTRIES else "C"


def city_of(zone: tzinfo | None) -> str:
    name = _current_name(zone)
    return name.rpartition("/")[2].replace("_", " ") if name in _zones() else ""


@cache
def zone_cities() -> frozenset[str]:
    ordinary_words = {
        "center",
        "wake",
        "reunion",
        "jersey",
        "christmas",
        "easter",
        "midway",
        "resolute",
        "oral",
    }
    return frozenset(name.rpartition("/")[2].replace("_", " ").lower() for name in _zones()) - ordinary_words
