"""Step 3: stated weather, else the forecast for the occasion's hours, else a seasonal estimate."""

from typing import NamedTuple

from wearwhy.adapters.open_meteo import Forecast
from wearwhy.adapters.weather import Outlook
from wearwhy.core.rules import notes
from wearwhy.core.rules.book import Line
from wearwhy.core.situation import Occasion, Profile
from wearwhy.core.weather import Unit, Weather, seasonal_estimate
from wearwhy.language.conditions import read_weather
from wearwhy.language.requests import Request
from wearwhy.language.zones import latitude_of, zone_named
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.steps.log import Outcome


class Conditions(NamedTuple):
    weather: Weather
    unit: Unit
    southern: bool
    place: str = ""


def check_weather(
    brief: Brief, request: Request, occasion: Occasion, profile: Profile, sources: Sources
) -> Outcome[Conditions]:
    stated = read_weather(brief.weather, sources.unit) if brief.weather.strip() else request.weather
    unit, latitude = profile.units or stated.unit or sources.unit, latitude_of(sources.now.tzinfo)
    if weather := stated.complete:
        line = notes.FORECAST.says(f"Going by the weather you gave: {weather.summary(unit)}.")
        return Outcome(
            Conditions(weather, unit, latitude < 0), "stated weather", weather.summary(unit), [line]
        )

    home, lines = profile.place or sources.default_place, list[Line]()
    away = brief.away or request.place
    outlook = sources.outlook(away or home) if away or home else Outlook(problem="no place is set")
    if request.place and home and outlook.unknown_place:
        lines.append(notes.FORECAST.says(f"No place called “{away}” was found, so your own is used."))
        away, outlook = "", sources.outlook(home)
    place = outlook.place.name if outlook.place else ""
    latitude = outlook.place.latitude if outlook.place else latitude_of(sources.now.tzinfo, away or home)
    forecast = outlook.forecast and _for_the_hours(outlook.forecast, occasion, sources, abroad=bool(away))
    weather = stated.over(forecast or seasonal_estimate(occasion.start.date(), latitude))
    summary = weather.summary(unit)
    if forecast:
        lines.append(notes.FORECAST.says(f"The forecast for {place} in those hours feels like {summary}."))
    else:
        why = outlook.problem or "those hours are outside the forecast"
        lines.append(
            notes.ESTIMATE.says(f"There is no forecast, as {why}; {summary} is a seasonal estimate.")
        )
    output = f"{summary} in {place}" if forecast else f"{summary}, a seasonal estimate"
    conditions = Conditions(weather, unit, latitude < 0, place)
    return Outcome(conditions, place or "no place", output, lines, "ok" if forecast else "fallback")


def _for_the_hours(forecast: Forecast, occasion: Occasion, sources: Sources, abroad: bool) -> Weather | None:
    start, end = occasion.start, occasion.end
    if abroad and (zone := zone_named(forecast.zone)):
        # "Dinner in Tokyo at 7" is at seven in Tokyo.
        start, end = start.replace(tzinfo=zone), end.replace(tzinfo=zone)
    return forecast.between(sources.now if start < sources.now < end else start, end)
