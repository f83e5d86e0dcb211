"""A demo's share of the owner's free tier."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from helpers import NOW
from servers import PLACES

from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.services.groq_model import EACH_VISITOR, OVERALL, Allowance, ModelError
from wearwhy.wiring import connect


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, time=lambda: clock.now)
    monkeypatch.setattr("limits.storage.memory.time", clock)
    return clock


def spend_until_refused(allowance, visitors, tokens=1200):
    for spent, visitor in enumerate(visitors):
        try:
            allowance.spend(visitor, tokens)
        except ModelError:
            return spent
    return None


def test_one_visitor_cannot_use_up_the_allowance(clock):
    allowance = Allowance()
    assert spend_until_refused(allowance, ["ann"] * 9) == EACH_VISITOR[0].calls
    assert spend_until_refused(allowance, ["bob"]) is None
    clock.now = 61
    assert spend_until_refused(allowance, ["ann"]) is None


def test_a_crowd_stays_under_the_free_tier(clock):
    def one_each_half_minute():
        for clock.now in range(0, 86_400, 30):
            yield str(clock.now)

    assert spend_until_refused(Allowance(), map(str, range(99))) * 1200 < 8000
    assert spend_until_refused(Allowance(), map(str, range(99)), tokens=1) == OVERALL[0].calls < 30
    assert spend_until_refused(Allowance(), one_each_half_minute()) == OVERALL[1].tokens // 1200
    assert OVERALL[1].tokens < 200_000


def test_a_refusal_says_whose_share_is_gone_and_costs_nothing():
    allowance = Allowance()
    allowance.spend("ann", 6000)
    for visitor, whose in [("ann", "your"), ("bob", "the")] * 5:
        with pytest.raises(ModelError, match=f"^{whose} share"):
            allowance.spend(visitor, 2000)
    allowance.spend("bob", 1000)


def test_one_visitors_burst_of_towns_leaves_the_forecast_on_for_others(meteo):
    meteo.replies["/search"] = lambda asked: (
        (429, {}) if len(meteo.requests["/search"]) > 30 else {"results": [PLACES["lisbon"]]}
    )
    services = connect(demo=True)
    greedy, other = (sources_for(Person(services, name, now=NOW)) for name in "ab")
    with ThreadPoolExecutor(20) as pool:
        outlooks = list(pool.map(greedy.outlook, (f"Town {n}" for n in range(80))))
    assert sum("many places" in outlook.problem for outlook in outlooks) >= 60
    assert other.outlook("Amsterdam").forecast
