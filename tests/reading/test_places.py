"""Names that mean several places, or none."""

from dataclasses import replace

import pytest
from browsing import serving
from helpers import NOW, ask, trail

from wearwhy.chat.acts import SetWeather
from wearwhy.chat.session import PageChat
from wearwhy.person.home_place import check_place
from wearwhy.reading.places import find_place
from wearwhy.wiring import connect

TYNE = "Newcastle upon Tyne, England, United Kingdom"
NEWCASTLES = ("Newcastle, New South Wales, Australia", TYNE)
FIELDS = ("name", "admin1", "country", "country_code", "latitude", "longitude", "population")
TOWNS = [
    dict(zip(FIELDS, town, strict=True))
    for town in (
        ("Newcastle", "New South Wales", "Australia", "AU", -32.9, 151.8, 320_000),
        ("Newcastle upon Tyne", "England", "United Kingdom", "GB", 55.0, -1.6, 300_000),
        ("Austin", "Texas", "United States", "US", 30.3, -97.7, 960_000),
        ("Austin", "Minnesota", "United States", "US", 43.7, -93.0, 25_000),
        ("Lisbon", "Lisbon", "Portugal", "PT", 38.7, -9.1, 520_000),
    )
]
STATES = {"tx": "texas", "mn": "minnesota"}


@pytest.fixture(autouse=True)
def geocoding(meteo):
    """A name's start, and after a comma one exact country or state."""

    def search(query):
        name, _, region = query["name"].lower().partition(", ")
        found = [
            town
            for town in TOWNS
            if town["name"].lower().startswith(name)
            and STATES.get(region, region) in ("", town["admin1"].lower(), town["country"].lower())
        ]
        return {"results": found} if found else {}

    meteo.replies["/search"] = search


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("Austin", "Austin, Texas"),
        ("Austin TX", "Austin, Texas"),
        ("austin mn", "Austin, Minnesota"),
        ("Austin Minnesota", "Austin, Minnesota"),
        ("Austin, MN, USA", "Austin, Minnesota"),
        ("Lisbon, PT", "Lisbon, Portugal"),
        (TYNE, "Newcastle upon Tyne, United Kingdom"),
        ("38.7,-9.1", "your location"),
    ],
)
def test_a_plain_name_is_taken(person, typed, place):
    assert check_place(person, typed) == (True, "", ())
    assert person.services.weather.outlook(typed).place.name == place


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("Newcastle, Tyne and Wear", NEWCASTLES),
        ("Newcastle", NEWCASTLES),
        ("Newcastle, UK", (TYNE,)),
        ("Lisbn", ("Lisbon, Portugal",)),
        ("Lisb", ("Lisbon, Portugal",)),
        ("Qwzzxv", ()),
        (",", ()),
        ("95,200", ()),
    ],
)
def test_a_name_in_doubt_leaves_the_saved_place(person, typed, choices):
    person.save_profile({"place": "Austin"})
    chat = PageChat(person)
    turn = chat.tap(SetWeather(typed, ""))
    assert (person.profile.place, turn["understood"]) == ("Austin", "none")
    assert "still Austin" in turn["reply"]
    offers = [offer for offer in chat.hand.state.offers if isinstance(offer.act, SetWeather)]
    assert tuple(offer.label for offer in offers) == choices
    for offer in offers:
        chat.tap(offer.act)
        assert person.profile.place == offer.label


def test_with_no_network_a_place_is_saved_and_said_to_be_unchecked(meteo, person):
    meteo.replies["/search"] = (503, {})
    assert "could not be checked" in PageChat(person).tap(SetWeather("Lisbon", ""))["reply"]
    assert person.profile.place == "Lisbon"


@pytest.mark.parametrize("said", ["in Newcastle, Tyne and Wear", "in Newcastel"])
def test_the_chat_keeps_its_place_until_one_is_chosen(person, said):
    person.save_profile({"place": "Lisbon"})
    chat = PageChat(person)
    chat.say("dinner in Austin TX")
    turn = chat.say(said)
    assert (turn["plan"]["weather"]["place"], turn["understood"]) == ("Austin, Texas", "part")
    assert tuple(offer.label for offer in chat.hand.state.offers) == NEWCASTLES
    plan = chat.tap(chat.hand.state.offers[1].act)["plan"]
    assert (plan["occasion"]["kind"], plan["weather"]["place"], person.profile.place) == (
        "dinner",
        "Newcastle upon Tyne, United Kingdom",
        "Lisbon",
    )


def test_a_plan_for_one_namesake_offers_the_other(person):
    chat = PageChat(person)
    reply = chat.say("dinner in Newcastle")["reply"]
    assert "in Newcastle, Australia" in reply and f"Did you mean “{TYNE}”?" in reply
    assert chat.hand.state.offers[0].label == TYNE


def test_a_saved_place_in_an_unknown_region_gets_no_namesakes_forecast(person):
    person.save_profile({"place": "Newcastle, Tyne and Wear"})
    plan = ask()
    assert (plan["weather"]["source"], TYNE in trail(plan)) == ("seasonal", True)


def test_and_joins_a_regions_name_only():
    assert find_place("dinner in Newcastle, Tyne and Wear") == "Newcastle, Tyne and Wear"
    assert find_place("dinner in Paris, Texas and Sam is coming") == "Paris, Texas"


def test_choosing_on_the_page(visit, person):
    person.save_profile({"place": "Lisbon"})
    with serving(replace(connect(), clock=lambda: NOW)) as url:
        user = visit(url)
        user.unfold("Place and weather")
        user.page.get_by_label("Your place", exact=True).fill("Austn")
        user.tap("Update")
        user.tap("Austin, Texas, United States")
        assert (
            user.page.get_by_label("Your place", exact=True).input_value() == "Austin, Texas, United States"
        )
        user.open("Profile")
        user.page.get_by_label("Place", exact=True).fill("Newcastle, Tyne and Wear")
        user.page.get_by_label("Covered arms").check()
        user.tap("Save profile")
        assert (person.profile.place, person.profile.cover_arms) == ("Austin, Texas, United States", True)
        with user.acting():
            user.page.locator("#places button:visible").last.click()
        assert person.profile.place == user.page.get_by_label("Place", exact=True).input_value() == TYNE
