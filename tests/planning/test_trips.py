"""Reading a trip, and packing for it."""

from datetime import date

import pytest
from helpers import BASICS, TODAY, brief_of, names, sources_of
from servers import forecast
from travelling import cases

from wearwhy.brief import Brief
from wearwhy.errors import InputError
from wearwhy.person.sources import sources_for
from wearwhy.planning.packing import pack, things
from wearwhy.reading.trips import form_of, read_trip, trip_in

TRIP = "4 days in Lisbon from Friday, two work days and a dinner"


@pytest.mark.parametrize(
    ("text", "place", "first", "length", "activities"),
    [
        (TRIP, "Lisbon", "03-13", 4, {"work": 2, "dinner": 1}),
        ("weekend in Paris with a wedding on Saturday", "Paris", "03-14", 2, {"wedding": 1}),
        ("3 nights in New York from tomorrow, gym every day", "New York", "03-11", 4, {"gym": 4}),
        ("March 20 to 22 in Rome for work", "Rome", "03-20", 3, {"work": 1}),
        ("a week from Friday in Rome", "Rome", "03-13", 7, {}),
        ("business trip to Oslo 17-19 March", "Oslo", "03-17", 3, {"work": 3}),
        ("3 days in Rome in July", "Rome", "07-10", 3, {}),
        ("4 days Oslo", "Oslo", "03-10", 4, {}),
        ("Paris Dec 28 to Jan 3", "Paris", "12-28", 7, {}),
        ("Lisbon Jan 4-8", "Lisbon", "01-04", 5, {}),
        ("Berlin Mon-Wed", "Berlin", "03-16", 3, {}),
        ("Palm Beach next weekend", "Palm Beach", "03-21", 2, {}),
        ("Paris, Texas for 2 days", "Paris, Texas", "03-10", 2, {}),
        ("Rome 2 days then Milan 3 days", "Rome and Milan", "03-10", 5, {}),
    ],
)
def test_reading_a_trip(text, place, first, length, activities):
    trip = read_trip(text, TODAY)
    assert (trip.place, f"{trip.days[0]:%m-%d}", len(trip.days)) == (place, first, length)
    assert {one.id: one.times for one in trip.activities} == activities


def test_an_activity_keeps_its_own_day():
    trip = read_trip("5 days in Berlin from Friday and an interview Monday", TODAY)
    assert (trip.days[0], trip.activities[0].day) == (date(2026, 3, 13), date(2026, 3, 16))


def test_the_fields_say_all_that_was_read():
    for case in (case for case in cases("reading/trips.jsonl") if case["days"]):
        trip = read_trip(case["say"], TODAY)
        assert trip_in(form_of(trip), TODAY)[:3] == trip[:3]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Lisbon", "how long"),
        ("400 days in Lisbon", "1 to 30"),
        ("2 days, 5 work days", "will not fit"),
        ("Lisbon 8-4 June", "wrong way round"),
        ("Lisbon June 30 to June 31", "not a date"),
    ],
)
def test_a_trip_that_cannot_be_packed(text, cause):
    with pytest.raises(InputError, match=cause):
        read_trip(text, TODAY)


def listed(packing):
    return [label for label, _ in things(packing)]


def test_a_trip_packs_few_pieces_for_the_destinations_weather(meteo, person):
    meteo.replies["/forecast"] = forecast(start=TODAY)
    packing = pack(TRIP, Brief(), sources_for(person))
    kinds = [[plan["occasion"]["kind"] for plan in day["plans"]] for day in packing["days"]]
    assert kinds == [["work"], ["casual", "dinner"], ["casual"], ["work"]]
    assert meteo.requests["/forecast"][0]["latitude"] == "38.72"
    worn = {name for day in packing["days"] for plan in day["plans"] for name in names(plan)}
    assert worn | {"Underwear × 4", "Socks × 4", "Sleepwear"} <= set(listed(packing))
    assert len(packing["checklist"]) < packing["pieces_if_planned_apart"]
    assert any(note.startswith("Wear on the way") for note in packing["notes"])


def test_a_piece_asked_for_is_packed_and_adds_no_workout():
    closet = [*BASICS, "blue swim trunks", "red swim trunks", "striped pyjamas"]
    packing = pack("2 days in Lisbon, with my blue swim trunks", brief_of(weather="20C"), sources_of(closet))
    assert {"blue swim trunks", "striped pyjamas"} <= set(listed(packing)) and "Sleepwear" not in listed(
        packing
    )
    assert {plan["occasion"]["kind"] for day in packing["days"] for plan in day["plans"]} == {"casual"}


@pytest.mark.parametrize(
    ("text", "needed"), [("3 beach days", "Swimwear"), ("3 days skiing", "Ski trousers")]
)
def test_an_activity_brings_its_gear_and_is_no_workout(text, needed):
    packing = pack(text, Brief(), sources_of(BASICS))
    assert needed in listed(packing)
    assert "gym" not in {plan["occasion"]["kind"] for day in packing["days"] for plan in day["plans"]}


def test_a_long_trip_says_when_to_wash_and_carry_on_washes_sooner(person):
    full, light = (
        pack(f"2 weeks in Rome, work, 3 dinners{more}", brief_of(weather="16C"), sources_for(person))
        for more in ("", ", carry-on only")
    )
    assert "plan a wash on Monday 16 March." in " ".join(full["notes"])
    assert len(light["checklist"]) <= len(full["checklist"])
    assert "plan a wash on Saturday 14 March and Thursday 19 March." in " ".join(light["notes"])


def test_a_coat_is_packed_for_the_coldest_hour(meteo, person):
    meteo.replies["/forecast"] = forecast(lambda at: 22 if 8 <= at.hour <= 22 else 4, TODAY)
    packing = pack("2 days in Lisbon from Friday", Brief(), sources_for(person))
    assert "outerwear" in {piece["slot"] for piece in packing["checklist"]}


def test_beyond_the_forecast_the_places_own_past_is_the_estimate(meteo, person):
    meteo.replies["/forecast"] = forecast(start=TODAY)
    meteo.replies["/archive"] = lambda asked: forecast(
        lambda at: 31, date.fromisoformat(asked["start_date"]), days=31
    )
    packing = pack("3 days in Lisbon in July", Brief(), sources_for(person))
    weather = packing["days"][0]["plans"][0]["weather"]
    assert (weather["source"], weather["temp_c"]) == ("seasonal", 31)
    assert sorted(asked["end_date"] for asked in meteo.requests["/archive"]) == ["2024-07-31", "2025-07-31"]
    assert "an estimate, not a forecast" in " ".join(packing["notes"])


def test_with_no_network_latitude_counts_and_an_unknown_place_is_named(person):
    miami, oslo, nowhere = (
        pack(f"3 days in {place} in January", Brief(), sources_for(person))
        for place in ("Miami", "Oslo", "Zorblax")
    )
    assert (
        miami["days"][0]["plans"][0]["weather"]["temp_c"]
        > 14
        > 0
        > oslo["days"][0]["plans"][0]["weather"]["temp_c"]
    )
    assert "“Zorblax” could not be found" in " ".join(nowhere["notes"])


def test_black_tie_with_no_dinner_suit_lists_its_trimmings():
    packing = pack("2 days in Vienna, black tie gala", brief_of(weather="10C"), sources_of(BASICS))
    assert {"Black dress shoes", "Bow tie and cufflinks"} <= set(listed(packing)) and packing["gaps"]


def test_a_beach_trip_packs_something_to_go_over_swimwear():
    closet = ["red bikini", "white tank", "denim cutoffs", "silk blouse", "linen pants", "flip flops"]
    packing = pack("3 days in Cancun, beach every day", brief_of(weather="30C"), sources_of(closet))
    assert {"red bikini", "white tank", "denim cutoffs"} <= set(listed(packing))


def test_a_trips_purpose_is_packed_for_or_named():
    court, game, unknown = (
        read_trip(f"3 days in Chicago from Monday, {plan}", TODAY)
        for plan in ("court every day", "a wedding and a Chivas game", "a product demo to investors")
    )
    assert [(one.id, one.times) for one in court.activities] == [("work", 3)]
    assert game.place == "Chicago"
    assert unknown.assumed == ["Nothing is packed for “a product demo to investors”."]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Liverpool match this weekend", "Liverpool"),
        ("3 days in Paris, with my shift dress", "Paris"),
        ("2 days in London, a palace court and shopping", "London"),
    ],
)
def test_words_that_only_sound_like_work_or_a_team(text, place):
    trip = read_trip(text, TODAY)
    assert (trip.place, [one.id for one in trip.activities]) == (place, [])
