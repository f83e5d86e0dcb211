"""One scenario a row: this closet, asked this way, wears these pieces and not those."""

from dataclasses import replace
from datetime import timedelta

import pytest
from helpers import BASICS, TODAY, gap_slots, names, plan, trail

from wearwhy import freshness
from wearwhy.clothes.garment import Status
from wearwhy.reading.mentions import read_avoids
from wearwhy.stylist.freshness import FLOOR
from wearwhy.stylist.palette import SWATCHES, color_score, palette_for
from wearwhy.stylist.situation import Profile
from wearwhy.stylist.thresholds import POINTS
from wearwhy.stylist.weights import WRITTEN

GYM = ["running top", "running shorts", "running shoes"]
CASUAL = ["white t-shirt", "blue jeans", "white sneakers"]


def worn(name, days, count=1):
    return {"name": name, "worn_count": count, "last_worn": TODAY - timedelta(days)}


SCENARIOS = {
    "outerwear below 60°F": ("work", "59.9F", [*BASICS, "trench coat"], ["trench coat"], []),
    "none at 60°F exactly": ("work", "60F", [*BASICS, "trench coat"], [], ["trench coat"]),
    "15.5°C is below it": ("work", "15.5C", [*BASICS, "trench coat"], ["trench coat"], []),
    "a parka at −5°C": ("errands", "-5C", [*CASUAL, "parka", "denim jacket"], ["parka"], []),
    "a light jacket at 13°C": ("errands", "13C", [*CASUAL, "parka", "denim jacket"], ["denim jacket"], []),
    "a rain layer when warm": ("errands", "22C rain", [*CASUAL, "rain jacket"], ["rain jacket"], []),
    "no suede in the rain": ("work", "18C rain", [*BASICS[:2], "suede loafers", "derbies"], ["derbies"], []),
    "no tailored coat over gym kit": ("gym", "5C", [*GYM, "wool overcoat"], GYM, ["wool overcoat"]),
    "dinner prefers a dress": ("dinner", "20C", [*BASICS, "wrap dress"], ["wrap dress"], ["white shirt"]),
    "but not a casual one": ("dinner", "26C", [*BASICS, "sundress"], BASICS, ["sundress"]),
    "nor one just worn": ("dinner", "20C", [*BASICS, worn("wrap dress", 1)], BASICS, ["wrap dress"]),
    "nor one too thin": ("dinner", "2C", [*BASICS, "slip dress"], [], ["slip dress"]),
    "formal prefers a suit": ("wedding", "20C", [*BASICS, "navy suit", "blazer"], ["navy suit"], ["blazer"]),
    "no gown at a funeral": (
        "funeral",
        "20C",
        ["black evening gown", "black sheath dress"],
        ["black sheath dress"],
        [],
    ),
    "a funeral is dark": (
        "funeral",
        "20C",
        ["red sheath dress", "navy sheath dress"],
        ["navy sheath dress"],
        [],
    ),
    "no white at a wedding": (
        "wedding",
        "20C",
        ["white cocktail dress", "teal cocktail dress"],
        ["teal cocktail dress"],
        [],
    ),
    "an interview is sharper": (
        "interview",
        "20C",
        [*BASICS, "blue jeans", "blazer"],
        ["blazer"],
        ["blue jeans"],
    ),
    "a tie needs a collar": (
        "interview",
        "15C",
        ["navy suit", "merino roll neck", "silk tie"],
        [],
        ["silk tie"],
    ),
    "and gets one": ("interview", "20C", ["navy suit", "white shirt", "silk tie"], ["silk tie"], []),
    "dungarees need a top": (
        "errands",
        "20C",
        ["dungarees", "white t-shirt"],
        ["dungarees", "white t-shirt"],
        [],
    ),
    "colours do not clash": (
        "errands",
        "20C",
        ["red t-shirt", "green jeans", "zinc grey jeans"],
        ["zinc grey jeans"],
        [],
    ),
    "one loud pattern": (
        "work",
        "20C",
        ["floral blouse", "white blouse", "plaid skirt"],
        ["white blouse"],
        [],
    ),
    "no satin for brunch": (
        "brunch",
        "24C",
        ["black satin blouse", "white blouse", "chinos"],
        ["white blouse"],
        [],
    ),
    "no festive dress for work": ("work", "20C", ["a silk midi dress", "shirt dress"], ["shirt dress"], []),
    "a jacket over a dress for an interview": (
        "interview",
        "20C",
        ["sheath dress", "blazer"],
        ["blazer"],
        [],
    ),
    "no white trousers in the wet": (
        "work",
        "18C rain",
        ["shirt", "white chinos", "zinc grey chinos"],
        ["zinc grey chinos"],
        [],
    ),
    "no low shoes in snow": ("work", "-2C snow", [*BASICS, "tan brogues"], ["tan brogues"], []),
    "no fashion boots on a hike": (
        "hike",
        "8C",
        [*CASUAL, "suede knee-high boots", "tote"],
        CASUAL,
        ["tote"],
    ),
    "running shoes before trainers": ("gym", "20C", ["a trainers", *GYM], GYM, []),
    "a smart dress is nearest to formal": (
        "wedding",
        "20C",
        [{"name": "dress", "formality": "smart casual"}, "blouse", "chinos"],
        ["dress"],
        [],
    ),
    "sleepwear, if asked for": (
        "wear my silk pyjama top",
        "20C",
        [*BASICS, "silk pyjama top"],
        ["silk pyjama top"],
        [],
    ),
    "no swimwear": (
        "errands",
        "33C",
        ["bikini top", "swim shorts", "pyjamas"],
        [],
        ["bikini top", "swim shorts", "pyjamas"],
    ),
    "a sports bra is activewear": ("gym", "25C", ["sports bra", "leggings"], ["sports bra"], []),
    "always worn is extra": (
        "work, wearing my earrings and my tote",
        "2C",
        [*BASICS, "hijab", "earrings", "tote", "gloves"],
        ["hijab", "earrings", "tote", "gloves"],
        [],
    ),
    "the owner's seasons filter": (
        "work",
        "28C",
        [{"name": "a shirt", "season": "winter"}, *BASICS],
        ["white shirt"],
        [],
    ),
    "fall passes in spring": (
        "work",
        "17C",
        [{"name": "a shirt", "season": "fall"}, *BASICS[1:]],
        ["a shirt"],
        [],
    ),
    "recent wear loses": (
        "work",
        "20C",
        [worn("a shirt", 2), worn("b shirt", 3, count=50), "chinos"],
        ["b shirt"],
        [],
    ),
    "rotation takes the longest rested": (
        "work",
        "20C",
        [worn("a shirt", 8, 9), worn("b shirt", 9, 9), "chinos"],
        ["b shirt"],
        [],
    ),
    "freshness never beats formality": (
        "work",
        "20C",
        [worn("shirt", 0, 99), "t-shirt", "chinos"],
        ["shirt"],
        [],
    ),
    "a piece asked for is worn": ("work in my flip flops", "0C", [*BASICS, "flip flops"], ["flip flops"], []),
    "what is unknown is not guessed": ("work", "20C", ["doohickey", *BASICS[1:]], [], ["doohickey"]),
}


@pytest.mark.parametrize(
    ("request_text", "weather", "closet", "wears", "leaves"), SCENARIOS.values(), ids=SCENARIOS
)
def test_scenario(request_text, weather, closet, wears, leaves):
    outfit = set(names(plan(closet, request_text, weather)))
    assert set(wears) <= outfit
    assert not set(leaves) & outfit


@pytest.mark.parametrize(
    ("wears", "days", "score"),
    [(0, 0, 1.0), (0, None, 1.0), (4, 2, 0.5), (4, 3, 0.75), (1, 5, 0.9375), (100, 0, 0.5), (2, None, 0.875)],
)
def test_freshness(wears, days, score):
    assert freshness(worn_count=wears, days_since_last=days) == score > FLOOR


def test_the_tiers_of_written_points_keep_their_order():
    taste = (
        sum(WRITTEN[claim] for claim in ("your_fit", "your_style", "your_shape", "best_colour"))
        - WRITTEN["off_palette"]
    )
    recent_wear, history = -WRITTEN["worn_lately"], -WRITTEN["worn_lately"] - WRITTEN["rested"]
    assert 0 < taste < recent_wear < history < -WRITTEN["disliked"] < WRITTEN["staying"] < POINTS.unsuitable


def test_a_recent_wear_outweighs_every_taste_bonus():
    profile = Profile(skin_tone="warm", fit="fitted", styles=("romantic",), body_shape="hourglass")
    closet = [worn("rust fitted silk wrap blouse", 2, 9), worn("fuchsia shirt", 3, 9), "chinos"]
    assert "fuchsia shirt" in names(plan(closet, profile=profile))


def test_at_most_two_accessories_of_different_families():
    closet = [*BASICS, "gold earrings", "gold hoop earrings", "tote", "watch", "gold necklace"]
    kinds = [piece["kind"] for piece in plan(closet)["outfit"] if piece["slot"] == "accessory"]
    assert 0 < len(kinds) == len(set(kinds)) <= 2


def test_the_gym_gap_names_the_warmest_coat_only_in_real_cold():
    closet = [*GYM, "trench coat", "wool overcoat"]
    assert "warmest coat, wool overcoat" in plan(closet, "gym", "45F")["gaps"][0]["reason"]
    assert "warmest" not in plan(closet, "gym", "46F")["gaps"][0]["reason"]


def test_an_emptied_slot_is_relaxed_and_says_so():
    made = plan([{"name": "white shirt", "season": "winter"}, *BASICS[1:]], weather="28C")
    assert "white shirt" in names(made)
    assert "[closet#R2]" in trail(made)
    assert made["steps"][3]["status"] == "fallback"


def test_formal_without_a_dress_or_suit_is_a_gap():
    assert "suit" in gap_slots(plan(BASICS, "wedding"))


@pytest.mark.parametrize(
    ("closet", "request_text", "weather", "reasons"),
    [
        (["sports bra", "leggings", "trainers"], "gym", "20C", []),
        (["navy suit jacket", "navy suit trousers", "white shirt", "oxfords"], "wedding", "20C", []),
        (
            [*CASUAL, "parka"],
            "errands",
            "40 to 78F",
            ["Your nearest outerwear, parka, is too heavy for 78°F."],
        ),
        (
            [*BASICS[:2], {"name": "boots", "status": Status.LAUNDRY}],
            "work",
            "20C",
            ["Your shoes are all in the wash."],
        ),
    ],
)
def test_a_gap_gives_its_true_reason(closet, request_text, weather, reasons):
    assert [gap["reason"] for gap in plan(closet, request_text, weather)["gaps"]] == reasons


def test_a_forgotten_piece_is_coming_back():
    assert "unworn for 30 days, is coming back" in trail(plan([worn("shirt", 30)]))
    assert "coming back" not in trail(plan([worn("shirt", 29)]))


def test_colour_score_adds_up_and_clamps():
    made = plan(["camel shirt", "navy chinos", "fuchsia loafers", "watch"], profile=Profile(skin_tone="warm"))
    assert [flag["rating"] for flag in made["color_score"]["flags"]] == ["best", "good", "avoid", "neutral"]
    assert made["color_score"]["score"] == 60 + 8 + 4 - 10
    assert "not science" in made["reasoning"][-1]
    assert (color_score(["best"] * 9), color_score(["avoid"] * 9)) == (100, 0)


def test_every_swatch_has_a_palette_and_an_unknown_tone_falls_back():
    assert all(map(palette_for, [*SWATCHES, "warm olive"]))
    assert plan(BASICS, profile=Profile(skin_tone="teal"))["steps"][6]["status"] == "fallback"


@pytest.mark.parametrize(
    ("setting", "wears", "says"),
    [
        ({"fit": "relaxed"}, "z oversized shirt", "relaxed fit you like"),
        ({"styles": ("romantic",)}, "z silk blouse", "romantic style"),
        ({"body_shape": "hourglass"}, "z wrap blouse", "highlights your waist"),
        ({"skin_tone": "cool"}, "z cobalt shirt", "best colours"),
        ({"avoid": read_avoids("no shirts")}, "z merino sweater", "ruled out"),
        ({"runs": "cold"}, "a shirt", "runs cold"),
        ({"cover_legs": True}, "a shirt", "not covering the legs"),
        ({"use_palette": False}, "a shirt", "switched off"),
    ],
)
def test_each_profile_setting_shows_in_the_trail(setting, wears, says):
    closet = ["a shirt", wears, "beige chinos", "zebra mini skirt"]
    made = plan(list(dict.fromkeys(closet)), profile=replace(Profile(), **setting))
    assert wears in names(made)
    assert says in trail(made)


def test_running_cold_or_warm_moves_the_choice():
    closet = [*CASUAL, "puffer jacket", "leather jacket"]
    assert "leather jacket" in names(plan(closet, "errands", "52F", Profile(runs="warm")))
    assert "puffer jacket" in names(plan(closet, "errands", "52F", Profile(runs="cold")))
