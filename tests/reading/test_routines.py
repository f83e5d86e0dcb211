"""Routines as people write them."""

from misses import each_case
from travelling import cases, routine_outcome

ROUTINES = {" ".join(case["say"].split()): case for case in cases("reading/routines.jsonl")}


@each_case("reading/routines", ROUTINES)
def test_a_routine_is_read_right(case):
    assert routine_outcome(case) == "right"
