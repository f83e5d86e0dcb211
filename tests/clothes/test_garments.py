"""Reading a garment from its name and its owner's labels."""

import pytest
from helpers import labelled, pieces
from misses import each_case
from retail import name_gives_the_slot, retailers_rows

from wearwhy.closet.editing import edited
from wearwhy.clothes.garment import Formality, Slot, Trait
from wearwhy.clothes.items import Item, doubt_about, read_garment, to_piece
from wearwhy.clothes.kinds import KINDS
from wearwhy.ui.drawing import SHAPES


def garment(**fields):
    return pieces(fields)[0].garment


@pytest.mark.parametrize(
    ("name", "slot"),
    {
        "dress shirt": "top",
        "shirt dress": "one_piece",
        "dress pants": "bottom",
        "short-sleeve top": "top",
        ("high-top sneakers"): "shoes",
        "denim jacket": "outerwear",
        "boot-cut jeans": "bottom",
        "tie-dye tee": "top",
        ("dress with belt"): "one_piece",
        "suit jacket": "layer",
        "tuxedo loafer": "shoes",
        "Black Tie": "accessory",
        "sweater vest": "layer",
        "swim shorts": "other",
        "pyjama top": "other",
        "sports bra": "top",
        "Cap-Toe Oxford in Black Calf": "shoes",
        "Blazer and trouser set": "suit",
        "turtle neck": "top",
        "grey cardigen": "layer",
        "SALWAR KAMEEZ": "one_piece",
        ("pantalón negro"): "bottom",
        "wellies": "shoes",
    }.items(),
)
def test_the_head_noun_decides(name, slot):
    assert read_garment(name).slot == slot


def test_a_name_gives_everything():
    found = read_garment("navy merino roll neck")
    assert (found.slot, found.kind, found.shade, found.material, found.warmth) == (
        "top",
        "roll neck",
        "navy",
        "merino",
        3,
    )
    assert Formality.BUSINESS in found.formality
    assert read_garment("waxed jacket").has(Trait.WATERPROOF)
    assert read_garment("gingham shirt").pattern == "check"
    assert read_garment("light grey puffer").warmth == read_garment("puffer").warmth


@pytest.mark.parametrize(
    ("color", "shade"),
    [
        ("oatmeal", "beige"),
        ("cognac", "camel"),
        ("oxblood", "burgundy"),
        ("chambray", "light blue"),
        ("#000080", "navy"),
        ("#fff", "white"),
    ],
)
def test_colours(color, shade):
    assert garment(name="shirt", color=color).shade == shade


@pytest.mark.parametrize("name", ["doohickey", "blue", "the usual", "shirk", "Boost", ""])
def test_nothing_is_guessed(name):
    assert not read_garment(name).kind


@pytest.mark.parametrize(
    ("fields", "slot"),
    [
        ({"name": "hoodie", "type": "outerwear"}, "outerwear"),
        ({"name": "old faithful", "type": "Shoes"}, "shoes"),
        ({"name": "old faithful", "tags": "blue, bottoms"}, "bottom"),
        ({"name": "maxi dress", "type": "bottom"}, "one_piece"),
        ({"name": "jumpsuit", "type": "top"}, "one_piece"),
        ({"name": "bikini top", "type": "top"}, "other"),
    ],
)
def test_the_owners_category_outranks_the_name(fields, slot):
    assert garment(**fields).slot == slot


def test_the_owners_formality_outranks_the_name():
    assert garment(name="jeans", formality="business").formality == (Formality.BUSINESS,)


def test_every_kind_has_a_drawing():
    assert {found.shape for found in KINDS.values()} <= SHAPES
    assert sum(found.slot is not Slot.OTHER for found in KINDS.values()) >= 300


@pytest.mark.parametrize(
    ("name", "slot"),
    [
        ("Sorels", "shoes"),
        ("Keens", "shoes"),
        ("Rothy's", "shoes"),
        ("G-Shock", "accessory"),
        ("Spanx", "other"),
        ("red Banarasi", "one_piece"),
        ("Kanjeevaram", "one_piece"),
        ("shirt dress", "one_piece"),
        ("dress shirt", "top"),
    ],
)
def test_names_as_people_say_them(name, slot):
    assert (to_piece(Item("", name)).slot, doubt_about(Item("", name))) == (slot, "")


@pytest.mark.parametrize(
    ("name", "typed", "kind"),
    [
        ("navy shirt", "polo", "polo shirt"),
        ("oxford shirt", "polo", "polo shirt"),
        ("navy polo", "shirt", "shirt"),
        ("skinny jeans", "chinos", "chinos"),
        ("chelsea boots", "loafers", "loafers"),
        ("silk dress", "skirt", "skirt"),
        ("wool coat", "jacket", "jacket"),
    ],
)
def test_the_owners_type_always_wins(name, typed, kind):
    assert to_piece(edited(Item("", name), {"type": typed})).garment.kind == kind


@each_case("clothes/shop_names", {name: (slots, name) for slots, name in labelled("clothes/shop_names.tsv")})
def test_names_from_other_shops(case):
    slots, name = case
    assert read_garment(name).slot in slots


@each_case("clothes/retailers_names", {f"row {n}": row for n, row in enumerate(retailers_rows(), 2)})
def test_a_retailers_names(row):
    assert name_gives_the_slot(row), row["productDisplayName"]
