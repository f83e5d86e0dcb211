"""Reading a request."""

import pytest
from helpers import BASICS, NOW, TODAY, labelled, sources_of
from hypothesis import given, settings
from hypothesis import strategies as st
from misses import each_case

from wearwhy.api import tell_plan
from wearwhy.errors import InputError
from wearwhy.reading.conditions import read_weather
from wearwhy.reading.messages import read_message
from wearwhy.reading.profiles import read_profile
from wearwhy.reading.requests import read_request
from wearwhy.reading.shopping import read_query
from wearwhy.reading.targets import Names
from wearwhy.reading.times import hours_of
from wearwhy.reading.trips import read_trip


def read(text):
    return read_request(text, TODAY, "C")


@pytest.mark.parametrize(
    ("text", "code"),
    {
        "work on Friday": "work",
        "a spin class": "gym",
        "going out for a run": "gym",
        ("wedding dress shopping"): "casual",
        "workout": "gym",
        "networking": "work",
        "interview at the office": "interview",
        "a wake": "funeral",
        ("black tie wedding"): "black_tie_wedding",
        "fancy dinner": "fine_dinner",
        "casual dinner": "easy_dinner",
        "nothing fancy for dinner": "dinner",
        "smart casual for dinner": "dinner",
        "weeding": "casual",
        "weding": "wedding",
        "no gym today, just the office": "work",
        "buying flowers for the gala": "casual",
        ("dinner in my running shoes"): "dinner",
        "black tie dinner": "black_tie",
        "can't wait for the wedding": "wedding",
    }.items(),
)
def test_how_dressy(text, code):
    assert read(text).code.id == code


@pytest.mark.parametrize(
    ("text", "hour_now", "start"),
    [
        ("dinner Sat", 8, "03-14 19:00"),
        ("wedding 3/21", 8, "03-21 14:00"),
        (("meeting in 2 hours"), 8, "03-10 10:00"),
        ("interview a week from today", 8, "03-17 09:00"),
        ("dinner at quarter to 8", 8, "03-10 19:45"),
        ("work", 8, "03-10 09:00"),
        ("work", 11, "03-10 09:00"),
        ("work", 18, "03-11 09:00"),
        ("work today", 18, "03-10 18:00"),
        ("dinner", 8, "03-10 19:00"),
        ("dinner", 23, "03-11 19:00"),
        ("dinner at nine", 8, "03-10 21:00"),
        ("dinner at half past seven", 8, "03-10 19:30"),
        ("gym at 7", 6, "03-10 07:00"),
        ("gym at 7", 12, "03-10 19:00"),
        (("gym tomorrow morning"), 12, "03-11 08:00"),
        ("interview Friday 2:30pm", 8, "03-13 14:30"),
        ("meeting next tuesday", 8, "03-17 09:00"),
        ("wedding on the 14th", 8, "03-14 14:00"),
        ("wedding on the 2nd", 8, "04-02 14:00"),
        ("gala on 3 April", 8, "04-03 19:00"),
        ("work 2026-03-20", 8, "03-20 09:00"),
        (("work from 10 to 6"), 8, "03-10 10:00"),
        ("dinner at 58F", 8, "03-10 19:00"),
        (("errands in the sun"), 8, "03-10 09:00"),
        ("dinner in 3 days", 8, "03-13 19:00"),
    ],
)
def test_day_and_time(text, hour_now, start):
    request = read(text)
    assert f"{hours_of(request.when, request.code, NOW.replace(hour=hour_now))[0]:%m-%d %H:%M}" == start


@pytest.mark.parametrize(
    ("text", "low", "high", "falling"),
    [
        ("5 below zero C", 23, 23, ""),
        ("58F", 58, 58, ""),
        (("14C rain"), 57.2, 57.2, "rain"),
        ("-5C snow", 23, 23, "snow"),
        ("−5 °C", 23, 23, ""),
        ("minus 5", 23, 23, ""),
        ("70 degrees", 70, 70, ""),
        ("20", 68, 68, ""),
        ("5-20C", 41, 68, ""),
        ("-10 to -5C", 14, 23, ""),
        ("12,5C", 54.5, 54.5, ""),
        (("58 f, no rain"), 58, 58, ""),
        ("freezing", 25, 25, ""),
    ],
)
def test_stated_weather(text, low, high, falling):
    weather = read_weather(text, "C").complete
    assert (weather.low_f, weather.high_f, weather.falling) == (low, high, falling)


@pytest.mark.parametrize(
    "text", ["hot yoga", "meeting in room 4C", "errands in my rain jacket", "baby shower", "a cool bar"]
)
def test_what_is_not_weather(text):
    assert not any(read(text).weather)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (("dinner in New York tomorrow"), "New York"),
        ("work in Paris, Texas", "Paris, Texas"),
        ("errands in lisbon", "Lisbon"),
        ("wedding in June", ""),
        ("walk in the park", ""),
        ("work in jeans", ""),
        (("dinner in São Paulo, 8pm"), "São Paulo"),
    ],
)
def test_places(text, place):
    assert read(text).place == place


@pytest.mark.parametrize(
    ("text", "wear", "avoid"),
    [
        ("work with my camel skirt", ["camel skirt"], []),
        ("dinner, no heels or wool, nothing red", [], ["heels", "wool", "red"]),
        ("navy suit for work", ["navy suit"], []),
        ("work, my cargo shorts are in the laundry", [], ["cargo shorts"]),
        ("I wore my jeans yesterday", [], ["jeans"]),
        ("I don't want to wear a dress", [], ["dress"]),
        ("dropping my suit at the cleaner", [], ["suit"]),
        ("returning my black boots", [], []),
        ("it's not black tie", [], []),
    ],
)
def test_pieces_to_wear_and_avoid(text, wear, avoid):
    request = read(text)
    assert [mention.pattern.label for mention in request.wear] == wear
    assert [pattern.label for pattern in request.avoid] == avoid


WORDS = (
    "no not my the at in on to for from 7 30 99 0 - : , pm C F degrees Friday May 31st tomorrow dinner gym "
    "red dress shoes days size $ under é 🙂"
)


@settings(max_examples=800)
@given(st.text(max_size=60) | st.lists(st.sampled_from(WORDS.split()), max_size=10).map(" ".join))
def test_any_text_is_read_or_refused_clearly(text):
    made = tell_plan(text, "", {}, sources_of(BASICS)).plan
    assert made["error"] or made["outfit"] or made["gaps"]
    for reader in (
        lambda text: read_message(text, Names(()), []),
        read_query,
        lambda text: read_trip(text, TODAY),
        lambda text: read_weather(text, "F"),
    ):
        try:
            assert reader(text) is not None
        except InputError as error:
            assert str(error).endswith(".")


def test_a_profile_names_an_exception_that_it_cannot_keep_and_takes_any_case():
    form = read_profile({"avoid": "pink, heels except black boots", "runs": "Cold"}, "the profile")
    assert (form.runs, form.unread()) == ("cold", ["avoid “except black boots”"])
    assert [avoid.label for avoid in form.to_profile().avoid] == ["pink", "heels"]


@pytest.mark.parametrize("club", ["chess", "golf", "youth"])
def test_not_every_club_is_a_night_out(club):
    code = read(f"{club} club tonight").code
    assert code is None or code.kind == "casual"


@each_case("reading/requests", {text: (kinds, text) for kinds, text in labelled("reading/requests.tsv")})
def test_occasions_of_everyday_sentences(case):
    kinds, text = case
    code = read(text).code
    assert (code.kind if code else "casual") in kinds
