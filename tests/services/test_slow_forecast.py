"""A forecast that comes slowly, or fails now and then."""

from threading import Event

import pytest
from servers import HANG_UP, forecast

from wearwhy.services import forecasts
from wearwhy.services.cache import Cache

HERE = "52.4, 4.9"


@pytest.fixture
def now():
    return [0.0]


@pytest.fixture
def service(meteo, now):
    return forecasts.WeatherService(
        f"{meteo.url}/forecast", f"{meteo.url}/search", Cache(None, lambda: now[0])
    )


@pytest.mark.parametrize("failure", [HANG_UP, (503, {}), b"Unexpected error"], ids=str)
def test_one_miss_does_not_stop_the_next_plan_asking(meteo, service, failure):
    meteo.replies["/forecast"] = failure
    assert service.outlook(HERE).problem
    meteo.replies["/forecast"] = forecast()
    assert service.outlook(HERE).forecast


def test_misses_in_a_row_rest_longer_until_an_answer_comes(meteo, service, now):
    def calls_by(second, place=HERE):
        now[0] = second
        service.outlook(place)
        return len(meteo.requests["/forecast"])

    meteo.replies["/forecast"] = HANG_UP
    assert [calls_by(second) for second in (0, 1, 10, 20, 40, 60)] == [1, 2, 2, 3, 3, 4]
    meteo.replies["/forecast"] = forecast()
    assert calls_by(130) == 5
    meteo.replies["/forecast"] = HANG_UP
    assert [calls_by(131, "1, 1") for _ in range(3)] == [6, 7, 7]


def test_a_late_answer_serves_the_next_plan(meteo, service, monkeypatch):
    release, asked = Event(), []
    meteo.replies["/forecast"] = lambda _: release.wait(60) and forecast()

    def too_slow(future, _seconds):
        asked.append(future)
        raise TimeoutError

    monkeypatch.setattr(forecasts, "wait_for", too_slow)
    assert [service.outlook(HERE).problem for _ in range(3)] == ["the weather service did not answer"] * 3
    release.set()
    asked[0].result(60)
    assert service.outlook(HERE).forecast
    assert len(meteo.requests["/forecast"]) == 1


def test_each_call_has_a_deadline_of_its_own(service, monkeypatch):
    clock = [0.0]

    def nearly_too_slow(future, seconds):
        assert seconds == forecasts.DEADLINE_SECONDS
        clock[0] += seconds - 1
        return future.result(60)

    monkeypatch.setattr(forecasts, "monotonic", lambda: clock[0])
    monkeypatch.setattr(forecasts, "wait_for", nearly_too_slow)
    assert service.outlook("Lisbon, Portugal").forecast
    assert clock[0] > 2 * forecasts.DEADLINE_SECONDS
