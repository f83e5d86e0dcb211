"""`rate_outfit` and `wearwhy rate`."""

import json

import pytest
from helpers import NOW

from fitting.harmony import one_of_four
from wearwhy import rate_outfit
from wearwhy.cli import main
from wearwhy.stylist.book import RULES

CLASSIC = ["navy blazer", "white tee", "dark jeans"]


def test_the_points_are_the_sum_of_findings_that_cite_real_rules():
    rating = rate_outfit([*CLASSIC, "the Duke"])
    assert rating["points"] == sum(found["points"] for found in rating["findings"])
    assert {found["rule"] for found in rating["findings"]} <= RULES.keys()
    assert (rating["unrecognised"], rating["error"]) == (["the Duke"], None)


def test_a_clash_rates_below_a_classic():
    clash = rate_outfit(["red floral blazer", "green striped tee", "orange joggers"])
    assert clash["points"] < 0 < rate_outfit(CLASSIC)["points"]


def test_a_missing_slot_is_a_fault_only_for_an_occasion():
    alone, for_work = rate_outfit(CLASSIC), rate_outfit(CLASSIC, "work", "20C", now=NOW)
    assert ["no shoes" in json.dumps(rating) for rating in (alone, for_work)] == [False, True]


@pytest.mark.parametrize("arguments", [([],), (None,), ([1],), (CLASSIC, 3), (CLASSIC, "work", "purple")])
def test_bad_input_comes_back_as_an_error(arguments):
    rating = rate_outfit(*arguments)
    assert (rating["points"], bool(rating["error"])) == (None, True)


def test_the_command_gives_the_same(capsys):
    with pytest.raises(SystemExit):
        main(["rate", *CLASSIC, "--json"])
    assert json.loads(capsys.readouterr().out) == rate_outfit(CLASSIC)


def test_it_picks_what_completes_outfits_that_it_was_not_fitted_on(samples):
    right, asked = one_of_four(samples, lambda names: rate_outfit(names)["points"])
    assert right >= 0.4 * asked
