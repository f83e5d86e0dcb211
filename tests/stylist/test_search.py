"""The search is exact on a small closet, and the trail tells the truth about it."""

import re
from datetime import timedelta
from itertools import combinations, product

import numpy as np
import pytest
from blunders import TRUTH, closet_names
from helpers import TODAY, pieces, plan, planned
from hypothesis import given, settings
from hypothesis import strategies as st

from wearwhy.clothes.garment import Slot
from wearwhy.explain.telling import tell
from wearwhy.stylist.book import RULES
from wearwhy.stylist.outfit import Contest, outfit_of
from wearwhy.stylist.rack import BLANK
from wearwhy.stylist.scoring import LookScores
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


def every_look(contest):
    """Each layout, finished in every way that is allowed."""
    looks = np.array(
        [
            (*choice, BLANK)[:6] + (BLANK,) * (5 - len(choice))
            for ways in contest.layouts()
            for choice in product(*ways)
        ]
    )
    for rows in contest.extras:
        lines, added = np.nonzero(contest.may_finish(looks, rows))
        looks = np.column_stack([looks[lines], np.array([BLANK, *rows])[added]])
    owners = np.sort(contest.rack.owners[looks])
    return looks[~((np.diff(owners) == 0) & (owners[:, 1:] >= 0)).any(1)]


@settings(max_examples=300)
@given(CLOSETS, REQUESTS, SKIES)
def test_the_search_agrees_with_brute_force(closet, request, sky):
    dressed = planned(closet, request, sky).checked()
    contest, scores = Contest(dressed.shortlist), dressed.shortlist.scores
    looks = every_look(contest)
    within = np.searchsorted(contest.rows, looks)
    in_pairs = sum(contest.pairs.points[one, other] for one, other in combinations(within.T, 2))
    totals = scores.points[looks].sum(1) + in_pairs + LookScores(looks, scores.day).points
    assert dressed.outfit.points == totals.max()


@settings(max_examples=400)
@given(CLOSETS, REQUESTS, SKIES, st.integers(0, 4))
def test_the_trail_adds_up_and_cites_real_rules(closet, request, sky, kept):
    result = planned(closet, request, sky, wishes=Wishes(kept=tuple(piece.id for piece in closet[:kept])))
    dressed = result.checked()
    made = tell(result).plan
    assert dressed.outfit.points == Contest(dressed.shortlist).best_looks().points[0]
    assert all(re.search(r" \[(\w+#R\d+)]$", line)[1] in RULES for line in made["reasoning"])
    for piece in made["outfit"]:
        assert any(line.startswith(f"{piece['name']}: {piece['reason']}.") for line in made["reasoning"])


@given(CLOSETS, REQUESTS, SKIES)
def test_the_order_of_the_closet_does_not_matter(closet, request, sky):
    assert plan(closet, request, sky)["outfit"] == plan(closet[::-1], request, sky)["outfit"]


def test_an_alternative_is_worth_what_the_look_with_it_would_be():
    dressed = planned(closet_names("office"), "work", "12C").checked()
    outfit, scores = dressed.outfit, dressed.shortlist.scores
    for option in outfit.worn:
        others = dressed.alternatives[option.id]
        swapped = [[one.row if row == option.row else row for row in outfit.rows] for one in others]
        assert [outfit_of(rows, scores).points - outfit.points for rows in swapped] == pytest.approx(
            [one.points for one in others], abs=5
        )
        assert [one.points for one in others] == sorted((min(0, one.points) for one in others), reverse=True)
    assert len(dressed.alternatives[outfit.in_slot(Slot.SHOES).id]) > 1
