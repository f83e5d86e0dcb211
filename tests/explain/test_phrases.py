"""Every claim that a rule makes has words, and no words are left over."""

import ast

from helpers import ROOT

from wearwhy.clothes.garment import Status
from wearwhy.explain.phrases import CLAIMS
from wearwhy.stylist.situation import Hold

TREES = [
    ast.parse(path.read_text(encoding="utf-8"))
    for pattern in ("core/**/*.py", "explain/*.py", "rating.py")
    for path in (ROOT / "wearwhy").glob(pattern)
]
# Where each of these takes its claim.
MAKERS = {"Verdict": 1, "unsuitable": 1, "blunder": 0, "excluded": 0, "never_together": 0, "Finding": 2}


def texts(node):
    if isinstance(node, ast.IfExp):
        return texts(node.body) | texts(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def test_every_claim_has_words():
    calls = [node for tree in TREES for node in ast.walk(tree) if isinstance(node, ast.Call)]
    made = {
        claim
        for call in calls
        if (name := getattr(call.func, "id", "")) in MAKERS
        for claim in texts(call.args[MAKERS[name]])
    }
    assert len(made) > 50
    assert (made | set(Hold) | set(Status)) - set(CLAIMS) <= {"", Status.READY}


def test_all_words_belong_to_a_claim():
    mentioned = {text for tree in TREES for node in ast.walk(tree) for text in texts(node)}
    assert set(CLAIMS) - mentioned - set(Hold) - set(Status) == set()
