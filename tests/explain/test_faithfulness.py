"""The check on a model's retelling, against labelled ones."""

from misses import each_case
from retelling import retellings

from wearwhy.explain.faithfulness import unfaithful

FAITHFUL, FAULTY = (
    {" ".join(text.split()): (text, facts) for text, facts in group}
    for group in retellings("explain/narrations.json")
)


@each_case("explain/faithful_retellings", FAITHFUL)
def test_a_faithful_retelling_passes(case):
    assert unfaithful(*case) is None


@each_case("explain/faulty_retellings", FAULTY)
def test_a_retelling_with_a_fault_is_caught(case):
    assert unfaithful(*case) is not None
