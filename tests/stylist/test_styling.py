"""Sets, layers, activities, traditions and the reasons given for them."""

import ast

import pytest
from helpers import FIXTURES, ROOT, names, pieces, plan, told, trail
from misses import each_case
from styling import faults, read_cases

from fitting.stylist.corpus import FOLDER
from wearwhy.clothes.colors import COLORS
from wearwhy.clothes.garment import Formality, Slot, Status, Trait
from wearwhy.clothes.kinds import KINDS, MATERIALS, PATTERNS
from wearwhy.clothes.selectors import Selector
from wearwhy.reading.matcher import expand_all
from wearwhy.stylist.themes import listed_in, rows, theme

SUIT = ["navy suit jacket", "navy suit trousers", "white shirt", "black oxfords"]


@each_case("stylist/examples", {case["request"]: case for case in read_cases(FIXTURES / "styling.jsonl")})
def test_an_example_of_each_kind(case):
    assert faults(case) == []


@each_case(
    "stylist/cases",
    {f"{case['request']} ({case['weather']})": case for case in read_cases(FOLDER / "cases.jsonl")},
)
def test_the_cases_that_it_is_fitted_on(case):
    assert faults(case) == []


def test_every_selector_names_something_that_a_garment_can_be():
    derived = [
        "clothes",
        "upper",
        "lower",
        "patterned",
        "plain",
        "thin",
        "warm",
        "heavy",
        "dark",
        "light",
        "bright",
        "solid",
    ]
    of_rows = ["worn", "main", "base", "whole", "private", "moved", "in a set", "under", "none", "set:suit"]
    colours = {value for color in COLORS.values() for value in (color.hue, color.shade, color.mood)}
    known = {*Slot, *Trait, *KINDS, *MATERIALS.values(), *PATTERNS.values(), *colours, *derived, *of_rows}
    known |= {f"{prefix}{level.key}" for level in Formality for prefix in ("", "can be:")}
    known |= {f"{prefix}:{slot}" for prefix in ("under", "none") for slot in Slot}
    known |= {term for g in KINDS.values() for term in (g.family, f"shape:{g.shape}", f"warmth:{g.warmth}")}
    in_themes = [
        row.get(key, "")
        for row in rows().values()
        for key in ("only", "kit", "wants", "prefers", "shuns", "dislikes", "implied_by")
    ]
    in_rules = [
        node.slice.value
        for path in (ROOT / "wearwhy").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Subscript)
        and ast.unparse(node.value).endswith("rack")
        and isinstance(node.slice, ast.Constant)
    ]
    selectors = (selector for text in (*in_themes, *in_rules) for selector in Selector.read_all(text))
    terms = {term for selector in selectors for term in selector.required | selector.barred}
    assert len(in_rules) > 100
    assert sorted(term for term in terms if term not in known and term[0] != "~") == []


def test_every_theme_loads_and_its_guards_are_well_formed():
    for name, row in rows().items():
        assert theme(name).label
        assert set(listed_in(row, "opposite")) <= rows().keys()
        phrases = expand_all(row.get("unless", ""))
        assert [phrase for phrase in phrases if set(phrase) & set("()[]|") or phrase.count("&") > 1] == []


def test_an_owner_can_make_a_set_and_break_one():
    made = pieces({"name": "red top", "set_name": "Sunday"}, {"name": "blue skirt", "set_name": "sunday"})
    broken = pieces({"name": SUIT[0], "set_name": "none"}, SUIT[1])
    assert [piece.garment.in_set.name for piece in made] == ["Sunday"] * 2
    assert [piece.garment.in_set for piece in broken] == [None, None]


def test_a_coat_and_trousers_of_one_cloth_are_no_set():
    assert [p.garment.in_set for p in pieces("charcoal wool overcoat", "charcoal wool trousers")] == [
        None,
        None,
    ]


def test_a_suit_waits_for_its_other_half():
    closet = [SUIT[0], {"name": SUIT[1], "status": Status.LAUNDRY}, *SUIT[2:], "grey trousers"]
    assert SUIT[0] not in names(plan(closet, "interview"))


def test_each_piece_says_where_it_sits():
    closet = ["sheer blouse", "camisole", "trousers", "blazer", "wool coat", "ankle boots", "gloves"]
    roles = {p["name"]: (p["slot"], p["role"]) for p in plan(closet, "interview", "-3C")["outfit"]}
    assert (roles["camisole"], roles["sheer blouse"]) == (("top", "under"), ("top", "main"))
    assert [roles[name][1] for name in closet[3:]] == ["layer", "outer", "shoes", "accessory"]


def test_wind_brings_out_the_windbreaker():
    closet = ["long sleeve tee", "jeans", "sneakers", "windbreaker"]
    assert ["windbreaker" in names(plan(closet, "errands", sky)) for sky in ("17C", "17C very windy")] == [
        False,
        True,
    ]


def test_work_means_scrubs_in_a_closet_of_scrubs():
    closet = ["navy scrub top", "navy scrub pants", "blouse", "chinos", "loafers", "Hokas"]
    assert names(plan(closet, "work"))[:2] == ["navy scrub top", "navy scrub pants"]
    assert "blouse" in names(plan(closet, "interview"))


def test_what_is_kept_for_work_stays_there():
    closet = ["a work polo", "z polo", "jeans", "sneakers"]
    assert "z polo" in names(plan(closet, "errands"))


def test_a_black_tie_event_with_no_evening_dress_is_a_gap():
    assert "no gown or tuxedo" in plan(SUIT, "black tie gala")["gaps"][0]["reason"]


def test_a_tuxedo_on_a_hot_night_is_worn_and_is_no_gap():
    made = plan(["black tuxedo", "beige linen suit", "white dress shirt", "black oxfords"], "gala", "29C")
    assert ("black tuxedo" in names(made), made["gaps"]) == (True, [])


@pytest.mark.parametrize(("sky", "advice"), [("15C", "No umbrella"), ("18C rain", "take an umbrella")])
def test_it_says_yes_or_no_to_an_umbrella(sky, advice):
    assert advice in trail(plan(SUIT, "work", sky))


def test_the_narration_says_why_the_pieces_go_together_and_keeps_their_names():
    prose = told(["oversized navy jumper", "camel skinny trousers", "AF1s"], "errands", "17C").prose
    for part in ("navy with camel, a classic pairing", "balancing the full", "the AF1s"):
        assert part in prose
    assert "last worn" not in prose
    assert "the LBD" in told(["LBD", "heels"], "dinner").prose


def test_swimwear_alone_gets_a_tip_for_the_way_there():
    assert "something loose on the way" in trail(plan(["red bikini", "flip flops"], "beach day", "30C"))
