"""Searching by qualities, and whether to buy."""

import pytest
from helpers import BASICS, sources_of

from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.person.sources import sources_for
from wearwhy.shop.shopper import Shopper, key_of_listing
from wearwhy.shop.should_i_buy import judge_purchase

STOCK = """title,price,size,status
Down puffer jacket,60,M,
Wool overcoat,90,M,for sale
Linen duster coat,20,M,
Waterproof shell jacket,45,M,
Yellow rain mac,25,M,
Black shift dress,30,M,
Red shift dress,30,M,
Navy blazer,40,40R,
Grey blazer,15,42R,
Tweed blazer,80,40 Regular,
Black blazer,35,40R,Sold
SOLD Cream blazer,35,40R,
"""


@pytest.fixture
def shopper(person):
    Shopper(person).load_listings(File("stock.csv", STOCK.encode()))
    return Shopper(person)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("winter coat", {"Down puffer jacket", "Wool overcoat"}),
        ("raincoat", {"Waterproof shell jacket", "Yellow rain mac"}),
        ("little black dress", {"Black shift dress"}),
        ("blazer 40R", {"Navy blazer", "Tweed blazer"}),
        ("blazer $20-$50", {"Navy blazer"}),
        ("blazer over $50", {"Tweed blazer"}),
        ("blazer", {"Navy blazer", "Grey blazer", "Tweed blazer"}),
    ],
)
def test_what_a_search_finds(person, shopper, query, found):
    assert {listing["title"] for listing in shopper.search(query, sources_for(person))["results"]} == found


def test_a_denim_jacket_is_not_tried_on_for_the_gym(person):
    Shopper(person).load_listings(File("stock.csv", b"title,price\nDenim jacket,20"))
    closet = [*BASICS, "running shorts", "running tee", "running leggings", "running shoes"]
    session = Shopper(person).search("denim jacket", sources_of(closet))
    assert not any("gym" in new or "formal" in new for new in session["worth"][0]["new_situations"])
    assert {plan["occasion"]["kind"] for plan in session["outfit_suggestion"]["outfits"]} <= {
        "casual",
        "dinner",
    }


def test_a_purchase_joins_the_sample_in_view_once(person, shopper):
    before = len(person.wardrobe.items())
    listing = shopper.search("tweed blazer", sources_for(person))["chosen"]
    for _ in range(2):
        shopper.bought(key_of_listing(listing))
    assert (len(person.wardrobe.items()), person.wardrobe.sample) == (before + 1, "womenswear")


def test_should_i_buy_this(person):
    new, twin = (
        judge_purchase(name, sources_for(person)) for name in ("olive linen shirt", "white cotton shirt")
    )
    assert new.looks and all(
        "Olive linen shirt" in [piece.name for piece in look.pieces] for look in new.looks
    )
    assert (twin.answer, twin.reasons[-1]) == (
        "Probably not.",
        "You already own nearly the same: White cotton shirt.",
    )
    with pytest.raises(InputError, match="Name the garment"):
        judge_purchase("zorblat", sources_for(person))
