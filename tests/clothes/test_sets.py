"""What becomes of a set when a part of it goes."""

import pytest
from helpers import ask, names

from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item

SETS = {
    "suit": [Item("gone", "navy suit jacket"), Item("left", "navy suit trousers")],
    "three-piece": [
        Item("gone", "navy suit jacket"),
        Item("left", "navy suit trousers"),
        Item("third", "navy suit waistcoat"),
    ],
    "co-ord": [Item("gone", "green co-ord top"), Item("left", "green co-ord trousers")],
    "named": [
        Item("gone", "red blouse", set_name="Sunday"),
        Item("left", "black trousers", set_name="Sunday"),
    ],
}
REST = [Item("shirt", "white shirt"), Item("shoes", "brown loafers"), Item("rival", "ripped denim shorts")]


def worn():
    return names(ask("work", weather="21C"))


@pytest.mark.parametrize("kind", SETS)
@pytest.mark.parametrize(
    "status", [Status.SOLD, Status.DONATED, Status.ARCHIVED, Status.NEVER, Status.WISHLIST, None]
)
def test_the_rest_stands_alone_when_a_part_is_gone(person, kind, status):
    gone, left, *_ = person.wardrobe.add([*SETS[kind], *REST])
    if status:
        person.wardrobe.set_status([gone.id], status)
    else:
        person.wardrobe.losses.delete(person.wardrobe.own, gone)
    assert set(worn()) - {"navy suit waistcoat"} == {left.name, "white shirt", "brown loafers"}


@pytest.mark.parametrize("status", [Status.LAUNDRY, Status.LENT])
def test_a_suit_waits_for_a_part_that_will_be_back(person, status):
    person.wardrobe.add([*SETS["suit"], *REST, Item("chinos", "chinos")])
    person.wardrobe.set_status(["gone"], status)
    assert "chinos" in worn()


def test_a_new_jacket_takes_the_place_of_a_donated_one(person):
    person.wardrobe.add([*SETS["suit"], Item("new", "navy suit jacket")])
    person.wardrobe.set_status(["gone"], Status.DONATED)
    assert [bool(piece.garment.in_set) for piece in person.wardrobe.closet().pieces] == [False, True, True]
