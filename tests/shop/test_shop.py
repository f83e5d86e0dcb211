"""The shopping tools and the loop that drives them."""

import json
import re
from dataclasses import replace

import pytest
from captioning import captions, mean_overlap
from helpers import BASICS, sources_of, write
from servers import CHAT, completion

from wearwhy import tools
from wearwhy.chat.session import PageChat
from wearwhy.clothes.items import Item
from wearwhy.clothes.sizes import fits, size_tokens
from wearwhy.person.sources import sources_for
from wearwhy.reading.shopping import read_query
from wearwhy.shop.find_loop import MAX_CALLS, find
from wearwhy.shop.fit_card import NO_OUTFIT
from wearwhy.shop.shopper import Shopper, key_of_listing, sample_catalogue, tools_for
from wearwhy.shop.should_i_buy import judge_purchase
from wearwhy.shop.trying_on import OpenGap

TEE = {"id": "t", "title": "Vintage black graphic tee", "price": 22, "platform": "Depop"}


@pytest.fixture
def real(person):
    return tools_for(person, sources_for(person), sample_catalogue())


def calls(session):
    return [call["call"] for call in session["trace"]]


@pytest.mark.parametrize(
    ("text", "description", "size", "price"),
    [
        ("vintage graphic tee under $30, size M", "vintage graphic tee", "M", 30),
        ("jeans, forty bucks tops", "jeans", None, 40),
        ("a coat for no more than £25", "coat", None, 25),
        ("boots size 8.5 up to a hundred and twenty dollars", "boots", "8.5", 120),
        ("90s Levi's 501 jeans W30 L30", "90s levi's 501 jeans", "W30 L30", None),
        ("I'm looking for a blazer in a medium, $19.99 max", "blazer", "M", 19.99),
        ("crop tops $10-$20 extra small", "crop tops", "XS", 20),
        ("small floral print dress", "small floral print dress", None, None),
        ("medium graphic tee under 1.5k", "graphic tee", "M", 1500),
        ("three-piece suit size 40R", "three-piece suit", "40R", None),
    ],
)
def test_reading_a_query(text, description, size, price):
    assert {**read_query(text), "min_price": 0} == {
        "min_price": 0,
        "description": description,
        "size": size,
        "max_price": price,
    }


@pytest.mark.parametrize(
    ("wanted", "fitting", "not_fitting"),
    [
        ("M", ["S/M", "M/L", "Medium", "m", "One Size"], ["XM", "Men's L", "L"]),
        ("L", ["M/L", "Large"], ["XL", "W30 L30", "XL (fits like L)"]),
        ("XL", ["XL (oversized)", "X-Large", "extra large"], ["XXL", "2XL", "L"]),
        ("S", ["S"], ["US 8", "XS", "Women's M"]),
        ("8", ["US 8", "8", "8.0"], ["US 8.5", "18", "8 1/2", "One Size"]),
        ("US 8", ["8", "UK 6 / US 8"], ["UK 8"]),
        ("W30", ["W30 L32", "30x32", "30"], ["W32 L30"]),
        ("W30 L30", ["30W 30L", "W30"], ["W30 L32"]),
    ],
)
def test_sizes_match_by_token(wanted, fitting, not_fitting):
    assert [size for size in fitting + not_fitting if fits(size_tokens(wanted), size_tokens(size))] == fitting


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("dress shirt", ["White dress shirt"]),
        ("shirt dress", ["Blue shirt dress"]),
        ("jumper", ["Grey wool sweater"]),
        ("sweter", ["Grey wool sweater"]),
        ("denim jacket", ["Denim jacket"]),
        ("blue jeans", ["Blue jeans", "Black jeans"]),
        ("graphic tee", ["Band tee"]),
        ("tiara", []),
        ("", []),
    ],
)
def test_search_understands_clothes(query, found):
    titles = [
        ("White dress shirt"),
        "Blue shirt dress",
        "Grey wool sweater",
        "Denim jacket",
        "Leather jacket",
        "Black jeans",
        "Blue jeans",
        "Band tee",
        "Plain tee",
        "Sweater vest",
    ]
    listings = write("l.csv", "Title;Price\n" + "".join(f"{title};20,00 €\n" for title in titles))
    assert [listing["title"] for listing in tools.search_listings(query, listings=listings)] == found


def test_prices_are_inclusive_and_samples_are_labelled():
    found = tools.search_listings("graphic tee", "M", 22)
    assert max(listing["price"] for listing in found) == 22
    assert all(listing["sample"] for listing in found)


def test_each_tool_has_a_result_for_nothing():
    assert tools.search_listings("graphic tee", max_price=0) == []
    for empty in ([], {"items": []}, write("empty.csv", "name\n")):
        advice = tools.suggest_outfit(TEE, empty)
        assert advice["outfits"] == []
        assert "in general" in advice["text"]
    assert {tools.create_fit_card(empty, TEE) for empty in (None, "", " ", [])} == {NO_OUTFIT}
    assert tools.compare_price(TEE | {"title": "Tiara"})["verdict"] == "too few to compare"
    assert tools.trends("99")["styles"] == []


def test_the_tools_work_together():
    suggestion = tools.suggest_outfit(TEE, ["blue jeans", "white sneakers", "silk blouse"])
    assert [piece["name"] for piece in suggestion["outfits"][0]["outfit"]] == [
        TEE["title"],
        "blue jeans",
        "white sneakers",
    ]
    assert tools.compare_price(TEE | {"price": 90})["verdict"] == "above typical"
    assert "this catalogue" in tools.trends("M")["text"]


def test_captions_keep_their_form_and_vary():
    cards = captions()
    for listing, caption in cards:
        assert 2 <= len(re.findall(r"[.?!](?: |$)", caption)) <= 4
        assert [
            caption.lower().count(part.lower()) for part in (listing["title"], "$", listing["platform"])
        ] == [1, 1, 1]
    assert mean_overlap(caption for _, caption in cards) < 0.2


@pytest.mark.parametrize(
    ("prose", "used"),
    [
        ("This vintage black graphic tee was $22 on Depop. It loves my blue jeans.", True),
        ("This vintage black graphic tee was $20 on Depop. It loves my blue jeans.", False),
        ("This vintage black graphic tee was $22 on Depop. Depop rules.", False),
        ("This vintage black graphic tee was $22 on Depop. It loves my leather jacket.", False),
    ],
)
def test_the_models_caption_is_checked(groq, prose, used):
    groq.replies[CHAT] = completion(prose)
    assert (tools.create_fit_card(tools.suggest_outfit(TEE, ["blue jeans"]), TEE) == prose) is used


def test_the_loop_runs_in_order_and_can_be_audited(real):
    session = find("graphic tee size M", real)
    assert calls(session) == [
        "read_query",
        "search_listings",
        "try_on",
        "compare_price",
        "suggest_outfit",
        "create_fit_card",
    ]
    assert all(
        call["input"] and call["result"] and call["why_next"] and call["ms"] >= 0 for call in session["trace"]
    )
    assert json.loads(json.dumps(session))["links"]["eBay"].endswith("?_nkw=graphic+tee+size+M")


@pytest.mark.parametrize(
    ("query", "relaxed", "searches"),
    [
        ("tuxedo size XXS", ["size"], 2),
        ("tuxedo under $1", ["price"], 2),
        ("graphic tee size M under $1", ["price"], 3),
        ("tuxedo XXS $1", ["size", "price"], 4),
    ],
)
def test_the_loop_loosens_in_order_and_says_so(real, query, relaxed, searches):
    session = find(query, real)
    assert (session["relaxed"], calls(session).count("search_listings")) == (relaxed, searches)
    assert f"the {' and '.join(relaxed)} limit" in session["message"]


def test_with_no_match_there_is_no_outfit_no_card_and_no_model_call(groq, real):
    session = find("wetsuit size M under $9", real)
    assert (session["outfit_suggestion"], session["fit_card"], session["error"]) == (None, None, None)
    assert "Try" in session["message"]
    assert not groq.requests


@pytest.mark.parametrize(
    ("query", "caveat"),
    [("lime tuxedo", "not lime"), ("tee under £30", "not converted")],
)
def test_what_is_not_honoured_is_said(real, query, caveat):
    assert caveat in find(query, real)["message"]


def test_a_wrong_tool_order_is_stopped(real):
    session = find("tee", real, policy=lambda session: ("create_fit_card", "Too eager."))
    assert "out of order" in session["error"]
    assert session["fit_card"] is None


def test_a_loop_that_would_not_end_is_stopped(real):
    session = find("tee", real, policy=lambda session: ("search_listings", "Again."))
    assert len(session["trace"]) == MAX_CALLS
    assert "stopped after" in session["error"]


@pytest.mark.parametrize(
    "broken", [lambda listing: 1 / 0, lambda listing: {"text": "", "outfits": []}], ids=["raising", "empty"]
)
def test_a_failing_tool_keeps_the_results_and_writes_no_card(real, broken):
    session = find("tee", replace(real, suggest_outfit=broken))
    assert "suggest_outfit failed" in session["error"]
    assert session["results"]
    assert session["fit_card"] is None


def test_from_a_gap_to_the_closet(person):
    person.wardrobe.add([Item(name, name) for name in BASICS])
    chat, shopper = PageChat(person), Shopper(person)
    (gap,) = chat.say("work, 2C")["plan"]["gaps"]
    open_gap = OpenGap(situation=chat.hand.planned.checked().situation, slot=gap["slot"])
    session = shopper.search(gap["search"], chat.hand.sources, open_gap)
    worth, key = session["worth"][0], key_of_listing(session["chosen"])
    assert (worth["closes_gap"], worth["already_own"]) == (True, [])
    assert "work when cold" in worth["new_situations"]
    assert set(worth["goes_with"]) == set(BASICS)
    shopper.wish_for(key)
    shopper.bought(key)
    assert (shopper.wishlist, PageChat(person).say("thanks")["plan"]["gaps"]) == ([], [])
    assert shopper.search(gap["search"], sources_for(person))["worth"][0]["already_own"] == [
        session["chosen"]["title"]
    ]


def test_the_profiles_sizes_are_the_default(person):
    person.save_profile({"sizes": "M, W30, shoes US 8"})
    sizes = [
        Shopper(person).search(query, sources_for(person))["query"]["size"]
        for query in ("tee", "jeans", "boots", "scarf", "tee size L")
    ]
    assert sizes == ["M", "M / W30", "US 8", None, "L"]


def test_a_piece_for_one_purpose_is_not_judged_by_everyday_outfits():
    assert "cannot say" in judge_purchase("navy scrubs", sources_of(BASICS)).answer
