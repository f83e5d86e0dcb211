"""Step 3: stated weather, else the forecast for the occasion's hours, else a seasonal estimate."""

from datetime import datetime
from typing import NamedTuple

from wearwhy.adapters.open_meteo import usual
from wearwhy.adapters.weather import Outlook
from wearwhy.core.situation import Occasion, Profile
from wearwhy.core.weather import Unit, Weather, seasonal_estimate
from wearwhy.errors import InputError
from wearwhy.language.zones import latitude_of, zone_named
from wearwhy.steps.inputs import Brief, Sources


class Conditions(NamedTuple):
    weather: Weather
    unit: Unit
    southern: bool
    place: str = ""
    stated: bool = False
    problem: str = ""  # why there is no forecast
    unknown_place: str = ""  # asked for and not found, so the person's own was used


def check_weather(brief: Brief, occasion: Occasion, profile: Profile, sources: Sources) -> Conditions:
    if brief.weather_fault:
        raise InputError(brief.weather_fault)
    request = brief.request
    stated = request.weather if request.weather.complete else brief.assumed.updated(request.weather)
    unit, latitude = (
        profile.units or stated.unit or brief.assumed.unit or sources.unit,
        latitude_of(sources.now.tzinfo),
    )
    if weather := stated.complete:
        return Conditions(weather, unit, latitude < 0, stated=True)

    home, away, unknown = profile.place or sources.default_place, brief.away or request.place, ""
    outlook = sources.outlook(away or home) if away or home else Outlook(problem="no place is set")
    if request.place and home and outlook.unknown_place:
        away, unknown, outlook = "", away, sources.outlook(home)
    latitude = outlook.place.latitude if outlook.place else latitude_of(sources.now.tzinfo, away or home)
    forecast = climate = None
    if outlook.forecast and outlook.place:
        start, end = _hours_there(occasion, outlook.forecast.zone if away else "")
        forecast = outlook.forecast.between(sources.now if start < sources.now < end else start, end)
        if forecast is None and start > sources.now:
            climate = usual(sources.past_months(outlook.place, start.month), start, end)
    return Conditions(
        stated.over(forecast or climate or seasonal_estimate(occasion.start.date(), latitude)),
        unit,
        southern=latitude < 0,
        place=outlook.place.name if outlook.place else "",
        problem="" if forecast else outlook.problem or "those hours are outside the forecast",
        unknown_place=unknown,
    )


def _hours_there(occasion: Occasion, zone_name: str) -> tuple[datetime, datetime]:
    """ "Dinner in Tokyo at 7" is at seven in Tokyo."""
    zone = zone_named(zone_name) or occasion.start.tzinfo
    return occasion.start.replace(tzinfo=zone), occasion.end.replace(tzinfo=zone)
