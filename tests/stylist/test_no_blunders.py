"""No plan holds a blunder, as judged by a checker that shares nothing with the planner."""

from dataclasses import replace

import pytest
from blunders import CLOSETS, TRUTH, closet_names, find_blunders
from helpers import FIXTURES, TODAY, pieces, plan
from hypothesis import given, settings
from hypothesis import strategies as st
from sample_truth import SAMPLE_TRUTH

from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import to_piece
from wearwhy.importing.samples import SAMPLES, sample_items
from wearwhy.stylist.situation import Rejection, Wishes

REQUESTS = [
    "errands",
    "work",
    "interview",
    "dinner",
    "pizza night",
    "wedding",
    "funeral",
    "gala",
    "gym",
    "hike",
]
SKIES = [
    f"{celsius}C {sky}" for celsius in range(-10, 36, 3) for sky in ("dry", "snow" if celsius < 1 else "rain")
]


def blunders_over_the_grid(closet, truth=TRUTH):
    owned = [piece.name for piece in closet]
    return [
        f"{request}, {sky}: {blunder}"
        for request in REQUESTS
        for sky in SKIES
        for blunder in find_blunders(plan(closet, request, sky), owned, wet="dry" not in sky, truth=truth)
    ]


@pytest.mark.parametrize("closet", CLOSETS)
def test_name_only_closets(closet):
    assert blunders_over_the_grid(pieces(*closet_names(closet))) == []


@pytest.mark.parametrize("closet", ["student", "tailored", "modest"])
def test_other_styles_of_closet_are_wholly_recognised_and_dressed(closet):
    owned = pieces(*(FIXTURES / "closets" / f"{closet}.txt").read_text(encoding="utf-8").splitlines())
    assert [piece.name for piece in owned if not piece.recognised] == []
    assert [
        sky for sky in SKIES for request in ("errands", "dinner") if plan(owned, request, sky)["gaps"]
    ] == []


@pytest.mark.parametrize("sample", SAMPLES)
def test_sample_closets(sample):
    assert blunders_over_the_grid(tuple(map(to_piece, sample_items(sample, TODAY))), SAMPLE_TRUTH) == []


@settings(max_examples=1500)
@given(
    owned=st.lists(st.sampled_from(sorted(TRUTH)), unique=True, max_size=30),
    request=st.sampled_from(REQUESTS),
    sky=st.sampled_from(SKIES),
    out=st.tuples(st.integers(0, 3), st.integers(0, 3)),
)
def test_random_closets(owned, request, sky, out):
    rejected, washing = owned[: out[0]], owned[out[0] : sum(out)]
    closet = tuple(replace(p, status=Status.LAUNDRY) if p.id in washing else p for p in pieces(*owned))
    made = plan(closet, request, sky, wishes=Wishes(rejected=dict.fromkeys(rejected, Rejection("no"))))
    assert find_blunders(made, owned, wet="dry" not in sky, unavailable=rejected + washing) == []


@pytest.mark.parametrize("request_text", ["errands", "work", "gala", "gym"])
def test_empty_and_one_piece_closets(request_text):
    for owned in ([], *([name] for name in TRUTH)):
        assert find_blunders(plan(owned, request_text, "3C rain"), owned, wet=True) == [], owned
