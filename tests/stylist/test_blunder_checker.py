"""Made-up plans show that the blunder checker catches each blunder and passes good outfits."""

import pytest
from blunders import BASE, CLOSETS, FACTS, TRUTH, closet_names, find_blunders

TEE, SHIRT, TANK = "white cotton t-shirt", "white dress shirt", "white ribbed tank top"
JEANS, SHORTS, TROUSERS = "dark blue jeans", "navy chino shorts", "black tailored trousers"
SNEAKERS, OXFORDS = "white leather sneakers", "black leather oxfords"
SANDALS, SUEDE = "tan leather sandals", "tan suede loafers"
PARKA, DENIM, OVERCOAT = "olive winter parka", "blue denim jacket", "camel wool overcoat"
DRESS, GOWN, SUIT = "green wrap dress", "emerald silk evening gown", "charcoal two-piece suit"
CASUAL = [TEE, JEANS, SNEAKERS]
SMART = [SHIRT, TROUSERS, OXFORDS]
GYM = ["grey gym t-shirt", "navy gym shorts", "blue running shoes"]


def make_plan(worn, kind="casual", low=68, high=None, gaps=(), title="", suggestion=""):
    return {
        "error": None,
        "occasion": {"kind": kind, "title": title},
        "weather": {"low_f": low, "high_f": low if high is None else high},
        "outfit": [{"name": name} for name in worn],
        "gaps": [{"slot": slot, "reason": "", "suggestion": suggestion} for slot in gaps],
    }


def check(worn, *, spare=(), wet=False, unavailable=(), asked=(), **plan):
    """The numbers of the blunders found, with a closet of the worn and spare pieces."""
    found = find_blunders(
        make_plan(worn, **plan), [*worn, *spare], wet=wet, unavailable=unavailable, asked=asked
    )
    return {int(sentence.split(":")[0].removeprefix("Blunder ")) for sentence in found}


@pytest.mark.parametrize(
    ("worn", "given"),
    [
        ([*CASUAL, "steel watch", "brown leather belt"], {"spare": list(TRUTH)}),
        ([DRESS, "black leather pumps"], {"kind": "dinner"}),
        ([SUIT, SHIRT, OXFORDS, OVERCOAT], {"kind": "formal", "low": 30}),
        (SMART, {"kind": "formal", "gaps": ["suit"]}),
        (SMART, {"kind": "formal", "title": "Funeral", "gaps": ["suit"], "spare": [GOWN]}),
        ([TEE, JEANS], {"gaps": ["shoes"]}),
        ([TEE, JEANS], {"gaps": ["shoes"], "spare": [SNEAKERS], "unavailable": [SNEAKERS]}),
        (CASUAL, {"low": 60}),
        ([*CASUAL, DENIM], {"low": 32, "spare": [PARKA]}),
        ([*CASUAL, DENIM], {"low": 20, "gaps": ["outerwear"]}),
        ([TEE, SHORTS, SNEAKERS, PARKA], {"low": 40, "gaps": ["bottom"]}),
        ([TANK, "grey merino cardigan", JEANS, SNEAKERS, PARKA], {"low": 40}),
        ([TEE, JEANS, SUEDE], {"wet": True, "gaps": ["shoes"]}),
        ([*GYM, PARKA], {"kind": "gym", "low": 30}),
        (GYM, {"kind": "gym", "low": 40, "gaps": ["outerwear"], "spare": [OVERCOAT]}),
        ([*CASUAL, PARKA, "steel watch"], {"low": 20, "gaps": ["accessory"], "suggestion": "Warm gloves"}),
        (["red bikini top", *CASUAL], {"asked": ["red bikini top"]}),
        ([TEE, JEANS, SANDALS, PARKA], {"low": 40, "wet": True, "asked": [SANDALS], "spare": [SNEAKERS]}),
    ],
)
def test_good_plans_pass(worn, given):
    assert check(worn, **given) == set()


@pytest.mark.parametrize(
    ("number", "worn", "given"),
    [
        (1, [*CASUAL, SHIRT], {}),
        (1, [*CASUAL, "gold hoop earrings", "pearl stud earrings"], {}),
        (1, [DRESS, JEANS, SNEAKERS], {}),
        (1, [SUIT, *SMART], {"kind": "work"}),
        (2, [TEE, JEANS], {}),
        (2, [TEE, SNEAKERS], {}),
        (2, [SUIT, OXFORDS], {"kind": "work"}),
        (2, ["blue denim dungarees", SNEAKERS], {}),
        (2, CASUAL, {"gaps": ["shoes"]}),
        (2, [DRESS, OXFORDS], {"kind": "work", "gaps": ["bottom"]}),
        (2, [TEE, JEANS], {"gaps": ["shoes"], "spare": [SNEAKERS]}),
        (2, CASUAL, {"low": 55, "gaps": ["outerwear"], "spare": [DENIM]}),
        (2, SMART, {"kind": "formal"}),
        (2, SMART, {"kind": "formal", "title": "Charity gala", "gaps": ["suit"], "spare": [GOWN]}),
        (2, [SUIT, SHIRT, OXFORDS], {"kind": "formal", "gaps": ["one_piece"]}),
        (2, [*CASUAL, "steel watch"], {"gaps": ["accessory"], "suggestion": "A plain watch"}),
        (3, CASUAL, {"unavailable": [JEANS]}),
        (3, CASUAL, {"unavailable": [JEANS], "asked": [JEANS]}),
        (4, [*CASUAL, "blue striped pyjamas"], {}),
        (5, CASUAL, {"low": 59.9, "high": 70}),
        (6, [TEE, SHORTS, SNEAKERS, PARKA], {"low": 45}),
        (6, [TEE, JEANS, SANDALS, PARKA], {"low": 45}),
        (6, [TANK, JEANS, SNEAKERS, PARKA], {"low": 45}),
        (6, ["yellow floral sundress", SNEAKERS, PARKA], {"low": 45}),
        (6, [*CASUAL, DENIM], {"low": 31}),
        (6, [*CASUAL, PARKA], {"low": 58, "high": 75}),
        (6, ["oatmeal chunky aran jumper", JEANS, SNEAKERS], {"low": 80}),
        (6, [*CASUAL, "grey wool beanie"], {"low": 80}),
        (7, [TEE, JEANS, SUEDE], {"wet": True}),
        (7, [TEE, JEANS, SANDALS], {"wet": True}),
        (8, [SHIRT, "plum yoga pants", OXFORDS], {"kind": "work"}),
        (8, [GYM[0], JEANS, GYM[2]], {"kind": "gym"}),
        (8, [*GYM[:2], OXFORDS], {"kind": "gym"}),
        (8, [*GYM, OVERCOAT], {"kind": "gym", "low": 40, "gaps": ["outerwear"]}),
        (8, [SUIT, TEE, OXFORDS], {"kind": "formal"}),
        (8, [GOWN, OXFORDS], {"kind": "work"}),
        (8, [GOWN, SNEAKERS], {"title": "Errands"}),
    ],
)
def test_each_blunder_is_caught_alone(number, worn, given):
    assert check(worn, **given) == {number}


def test_a_gap_is_no_excuse_while_the_closet_has_an_alternative():
    assert check([TEE, JEANS, SUEDE], wet=True, gaps=["shoes"], spare=[SNEAKERS]) == {2, 7}
    assert check([GOWN, OXFORDS], kind="work", gaps=["one_piece"], spare=SMART) == {8}


def test_what_cannot_be_judged_does_not_pass():
    with pytest.raises(ValueError, match="mystery cloak"):
        check(["mystery cloak"])
    with pytest.raises(ValueError, match="No such file"):
        find_blunders({"error": "No such file."}, [])


def test_the_table_is_consistent():
    for piece in TRUTH.values():
        assert piece.slot in BASE | {"layer", "outerwear", "shoes", "accessory", "other"}, piece
        assert bool(piece.family) == (piece.slot == "accessory"), piece
        assert piece.facts <= FACTS.keys(), piece
        assert piece.suits <= {"casual", "work", "dinner", "formal", "gym"}, piece
        assert piece.closets <= set(CLOSETS), piece
        assert not (piece.has("casual", "active") and "formal" in piece.suits), piece


@pytest.mark.parametrize("closet", CLOSETS)
def test_closets_are_of_ordinary_size(closet):
    assert 25 <= len(closet_names(closet)) <= 45
