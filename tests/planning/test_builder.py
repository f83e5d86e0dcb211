"""Looks that a person puts together themselves."""

import pytest
from helpers import pieces, sources_of

from wearwhy.errors import InputError
from wearwhy.planning.builder import finished
from wearwhy.rating import rate, verdict_on

DOUBLES = ["blue jeans", "black jeans", "white sneakers", "black boots"]


def test_two_of_each_never_go_together():
    verdict, _, faults = verdict_on(rate(pieces(*DOUBLES), None, for_an_occasion=False, in_weather=False))
    assert verdict == "This is not ready to wear"
    assert sum("in one place on the body" in fault for fault in faults) == 2


def test_finishing_never_drops_a_chosen_piece_silently():
    sources = sources_of([*DOUBLES, "white t-shirt"])
    assert set(finished(DOUBLES[::2], "", sources).look.pieces) == {*DOUBLES[::2], "white t-shirt"}
    with pytest.raises(InputError, match="cannot be finished with blue jeans"):
        finished(DOUBLES[:2], "", sources)
