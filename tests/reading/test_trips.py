"""Trips as people write them."""

from misses import each_case
from travelling import cases, trip_outcome

TRIPS = {" ".join(case["say"].split()): case for case in cases("reading/trips.jsonl")}


@each_case("reading/trips", TRIPS)
def test_a_trip_is_read_right(case):
    assert trip_outcome(case) == "right"
