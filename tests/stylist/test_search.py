"""The search is exact, and the trail tells the truth about it."""

import re
from datetime import timedelta
from itertools import combinations, product
from typing import NamedTuple

from blunders import TRUTH
from helpers import TODAY, pieces, plan, planned
from hypothesis import given, settings
from hypothesis import strategies as st

from wearwhy.clothes.garment import MAIN
from wearwhy.explain.telling import tell
from wearwhy.stylist.outfit import layouts
from wearwhy.stylist.rules.book import RULES, judge_pair
from wearwhy.stylist.search import best_choice
from wearwhy.stylist.situation import Wishes

REQUESTS = st.sampled_from(["errands", "work", "interview", "dinner", "wedding", "gym"])
SKIES = st.sampled_from(["-6C snow", "5C", "12C rain", "8 to 22C", "21C", "31C"])
PIECE = st.builds(
    lambda name, count, days: {
        "name": name,
        "worn_count": count,
        "last_worn": TODAY - timedelta(days) if count else None,
    },
    st.sampled_from(sorted(TRUTH)),
    st.integers(0, 6),
    st.integers(0, 60),
)
CLOSETS = st.lists(PIECE, min_size=8, max_size=22, unique_by=lambda piece: piece["name"]).map(
    lambda rows: pieces(*rows)
)


def total(options, situation):
    pairs = (judge_pair(a.garment, b.garment, situation) for a, b in combinations(options, 2))
    return sum(option.points for option in options) + sum(
        found.points for findings in pairs for found in findings
    )


@settings(max_examples=300)
@given(CLOSETS, REQUESTS, SKIES)
def test_the_search_agrees_with_brute_force(closet, request, sky):
    (situation, short, *_), outfit, *_ = planned(closet, request, sky).checked()
    main = [option for option in outfit.chosen if option.garment.slot in MAIN]
    every_outfit = (choice for positions in layouts(short, situation) for choice in product(*positions))
    assert total(main, situation) == max(total(choice, situation) for choice in every_outfit)
    extras = product(*outfit.positions[len(main) :])
    assert outfit.points == max(total([*main, *choice], situation) for choice in extras)


@settings(max_examples=400)
@given(CLOSETS, REQUESTS, SKIES, st.integers(0, 4))
def test_the_trail_adds_up_and_cites_real_rules(closet, request, sky, kept):
    result = planned(closet, request, sky, wishes=Wishes(kept=tuple(piece.id for piece in closet[:kept])))
    (situation, *_), outfit, *_ = result.checked()
    made = tell(result).plan
    assert sum(found.points for found in outfit.findings(situation)) == outfit.points
    assert all(re.search(r" \[(\w+#R\d+)]$", line)[1] in RULES for line in made["reasoning"])
    for piece in made["outfit"]:
        assert any(line.startswith(f"{piece['name']}: {piece['reason']}.") for line in made["reasoning"])


@given(CLOSETS, REQUESTS, SKIES)
def test_the_order_of_the_closet_does_not_matter(closet, request, sky):
    assert plan(closet, request, sky)["outfit"] == plan(closet[::-1], request, sky)["outfit"]


class Scored(NamedTuple):
    points: int


def test_a_capped_search_still_answers_and_says_so():
    positions = [[Scored(points) for points in range(9, 0, -1)]] * 5

    def points(option):
        return option.points

    def no_two_alike(one, other):
        return -50 * (one == other)

    assert best_choice(positions, points, no_two_alike, 10_000)[1:] == (35, False)
    capped = best_choice(positions, points, no_two_alike, 3)
    assert capped.capped
    assert len(capped.choice) == 5
