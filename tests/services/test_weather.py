"""The forecast, over HTTP from a loopback server."""

import json
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from helpers import BASICS, TODAY, ask, names, trail, write
from servers import HANG_UP, STALL, forecast

from wearwhy.api import the_owner
from wearwhy.services import forecasts
from wearwhy.services.cache import Cache
from wearwhy.services.open_meteo import read_forecast, read_towns


@pytest.fixture(autouse=True)
def in_amsterdam(monkeypatch):
    monkeypatch.setenv("WEARWHY_LOCATION", "Amsterdam")


def local(celsius, **more):
    return forecast(celsius, TODAY, "Europe/Amsterdam", 3600, **more)


def test_each_occasion_gets_its_own_hours_from_one_call(meteo):
    meteo.replies["/forecast"] = local(lambda at: at.hour, precipitation=lambda at: 2 * (at.hour == 19))
    work, dinner = ask("work")["weather"], ask("dinner")["weather"]
    assert (work["source"], work["summary"], work["temp_c"]) == ("forecast", "9°C to 17°C", 9)
    # The 19:00 figure is the hour before dinner.
    assert (dinner["summary"], dinner["place"]) == ("19°C to 22°C", "Amsterdam, Netherlands")
    assert ask("dinner at 6")["weather"]["rain"]
    assert [len(meteo.requests[path]) for path in ("/search", "/forecast")] == [1, 1]


def test_a_cold_morning_and_warm_afternoon_get_a_layer_that_comes_off(meteo):
    meteo.replies["/forecast"] = local(lambda at: 16 if at.hour < 11 else 25)
    plan = ask(wardrobe=write("c.txt", "\n".join([*BASICS, "navy blazer", "wool jumper"])))
    assert names(plan)[:3] == ["white shirt", "navy chinos", "navy blazer"]
    assert "there to put on and take off" in trail(plan)


def test_snow_and_wind(meteo):
    meteo.replies["/forecast"] = local(lambda at: -2, snowfall=0.4, wind_speed_10m=40)
    assert ask()["weather"]["summary"] == "-2°C with snow and wind"


def test_the_unit_is_the_users_choice(meteo):
    meteo.replies["/forecast"] = local(lambda at: 10)
    assert ask(profile=write("p.json", '{"units": "F"}'))["weather"]["summary"] == "50°F"


def test_a_named_place_is_forecast_in_its_own_time(meteo):
    meteo.replies["/forecast"] = forecast(lambda at: at.hour, TODAY, "America/Argentina/Buenos_Aires", -10800)
    assert ask("dinner in Buenos Aires")["weather"]["summary"] == "19°C to 22°C"


def test_an_unknown_place_in_a_request_falls_back_to_home(meteo):
    meteo.replies["/forecast"] = local(lambda at: 10)
    assert "No place called “Narnia” was found, so your own is used" in trail(ask("work in Narnia"))


def test_stated_weather_and_an_unreadable_profile_ask_nobody(meteo):
    assert ask(weather="10C")["weather"]["source"] == "given"
    assert ask(profile="none.json")["error"]
    assert not meteo.requests


@pytest.mark.parametrize("path", ["/search", "/forecast"])
@pytest.mark.parametrize(
    "failure",
    [
        *((status, {"error": True, "reason": "no"}) for status in (400, 429, 500, 503)),
        b"Unexpected error",
        [],
        {"results": 3},
        HANG_UP,
        STALL,
    ],
    ids=str,
)
def test_any_failure_gives_an_estimate_and_is_retried_only_once(meteo, monkeypatch, path, failure):
    monkeypatch.setattr(forecasts, "DEADLINE_SECONDS", 0.5 if failure == STALL else 20)
    meteo.replies[path] = failure
    for _ in range(3):
        plan = ask()
        assert (plan["weather"]["source"], plan["steps"][2]["status"], plan["error"]) == (
            "seasonal",
            "fallback",
            None,
        )
    assert len(meteo.requests[path]) <= 2


def test_the_cache_and_the_rest_outlive_the_process_and_then_expire(meteo, tmp_path):
    now = [0.0]

    def in_a_new_process():
        urls = f"{meteo.url}/forecast", f"{meteo.url}/search"
        return forecasts.WeatherService(*urls, Cache(tmp_path, lambda: now[0])).outlook("52.4, 4.9")

    meteo.replies["/forecast"] = (429, {})
    assert in_a_new_process().problem == in_a_new_process().problem == "the weather service is over its limit"
    meteo.replies["/forecast"], now[0] = forecast(), 200
    assert in_a_new_process().forecast
    assert in_a_new_process().forecast
    assert len(meteo.requests["/forecast"]) == 2


def test_the_cache_makes_no_folder_to_read_and_survives_damage(tmp_path):
    folder = tmp_path / "cache"
    assert Cache(folder).get("place") is None
    assert not folder.exists()
    Cache(folder).put("place", "Paris", 60)
    for path in folder.iterdir():
        path.write_text("damaged" * 100)
    cache = Cache(folder)
    assert cache.get("place") is None
    cache.put("place", "Rome", 60)
    assert cache.get("place") == "Rome"


def test_july_in_buenos_aires_is_winter_with_the_forecast_down(meteo, monkeypatch):
    meteo.replies["/forecast"] = (500, {})
    july = datetime(2026, 7, 15, 8, tzinfo=ZoneInfo("America/Argentina/Buenos_Aires"))
    for place, now in (("Buenos Aires", july.astimezone(ZoneInfo("UTC"))), ("", july)):
        monkeypatch.setenv("WEARWHY_LOCATION", place)
        plan = ask(now=now)
        assert (plan["weather"]["source"], plan["weather"]["season"]) == ("seasonal", "winter")
        assert "outerwear" in [piece["slot"] for piece in plan["outfit"]]


def recorded(samples, name):
    return json.loads((samples / "weather" / name).read_text(encoding="utf-8"))


def test_recorded_fahrenheit_across_a_clock_change(samples, meteo):
    meteo.replies["/forecast"] = reply = recorded(samples, "forecast_toronto_dst_imperial.json")
    plan = ask("work from 10 to 11", now=datetime(2026, 3, 9, 8, tzinfo=ZoneInfo("America/Toronto")))
    # After the change, ten o'clock is labelled 09:00.
    at = reply["hourly"]["time"].index("2026-03-09T09:00")
    assert plan["weather"]["low_f"] == min(reply["hourly"]["apparent_temperature"][at : at + 2])


def test_recorded_replies_with_missing_parts(samples, meteo):
    meteo.replies["/search"] = recorded(samples, "geocoding_missing_fields.json")
    meteo.replies["/forecast"] = reply = recorded(samples, "forecast_new_york_metric.json")
    day = date.fromisoformat(reply["hourly"]["time"][30][:10])
    plan = ask(now=datetime(day.year, day.month, day.day, 8, tzinfo=ZoneInfo("America/New_York")))
    assert (plan["weather"]["source"], plan["weather"]["place"]) == ("forecast", "Antarctica")
    assert read_forecast(recorded(samples, "forecast_day16_nulls.json")).hours == []
    assert read_towns(recorded(samples, "geocoding_empty.json")) == []
    assert read_towns(recorded(samples, "geocoding_enschede.json"))[0].place.name.startswith("Enschede, ")


def test_deleting_my_data_forgets_the_places_looked_up(meteo, home):
    ask()
    assert list((home / "cache").iterdir())
    with the_owner() as person:
        person.erase()
    assert not (home / "cache").exists()
