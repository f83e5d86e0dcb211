from collections import Counter
from datetime import date, datetime

import pytest

from wearwhy.reading import trip_activities, vocabulary
from wearwhy.reading.event_titles import classified
from wearwhy.reading.matcher import expand
from wearwhy.reading.requests import read_request
from wearwhy.reading.routines import read_routine
from wearwhy.reading.trips import form_of, read_trip, trip_in
from wearwhy.resources import read_toml
from wearwhy.stylist.schedule import Event
from wearwhy.stylist.themes import rows
from wearwhy.text import key_of

TODAY = date(2026, 10, 14)


@pytest.fixture
def new_entry(monkeypatch):
    entry = {"label": "kites and gliders", "code": "outdoors", "cues": "kite (meet|buggying)"}
    built = (vocabulary._index, trip_activities._by_label, trip_activities._clauses)
    monkeypatch.setitem(rows(), "kites", entry)
    for table in built:
        table.cache_clear()
    yield
    for table in built:
        table.cache_clear()


def test_one_entry_teaches_requests_calendars_routines_and_trips(new_entry):
    trip = read_trip("4 days in Lisbon from Friday, 2 kite meets", TODAY)
    readings = [
        read_request("kite buggying tomorrow", TODAY, "C"),
        classified(Event("Kite meet", datetime(2026, 10, 14, 9), datetime(2026, 10, 14, 11)), {}),
        *read_routine("Saturdays 10-12: kite buggying"),
        *trip.activities,
    ]
    assert [(one.code.id, one.themes) for one in readings] == [("outdoors", ("kites",))] * 4
    assert trip.activities[0].times == 2
    assert trip_in(form_of(trip), TODAY).activities == trip.activities


def test_no_phrase_stands_twice():
    written = Counter(
        tuple(map(key_of, phrase.replace("$", " theend").replace("^", "thestart").split("&")))
        for pattern, _ in vocabulary.patterns()
        for phrase in expand(pattern)
    )
    assert [phrase for phrase, times in written.items() if times > 1] == []


def test_every_phrase_is_well_formed_and_means_something_that_exists():
    trips = {"", "none", *read_toml("trips.toml")["activities"]}
    for pattern, sense in vocabulary.patterns():
        assert not any(set(phrase) & set("()[]|") or phrase.count("&") > 1 for phrase in expand(pattern))
        assert set(sense.themes) <= rows().keys(), pattern
        assert sense.trip in trips and sense.leans in ("", "dressier", "easier"), pattern
        if sense.vote:
            assert (sense.code or sense.vote == "neutral") and not set(pattern) & set("&$"), pattern


def test_an_entry_that_only_names_a_dress_code_is_no_theme():
    request = read_request("running errands", TODAY, "C")
    assert (request.code.id, request.themes) == ("casual", ())


@pytest.mark.parametrize(
    ("said", "activities"),
    [
        ("3 days in Leeds from Friday, camping", ["camping"]),
        ("New Orleans over Halloween, Oct 29 to Nov 1", []),
        ("3 days in Leeds from Friday, business class", []),
        ("3 days in Leeds from Friday, court on Monday", ["work"]),
    ],
)
def test_a_trip_tells_activities_from_words_that_resemble_them(said, activities):
    assert [one.id for one in read_trip(said, TODAY).activities] == activities
