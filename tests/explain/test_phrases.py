"""Every claim that a rule makes has words, and no words are left over."""

import ast

from helpers import ROOT

from wearwhy.clothes.garment import Status
from wearwhy.explain.phrases import CLAIMS, FITTED
from wearwhy.stylist import book
from wearwhy.stylist.situation import Hold
from wearwhy.stylist.weights import shipped_weights

TREES = [
    ast.parse(path.read_text(encoding="utf-8"))
    for pattern in ("stylist/**/*.py", "explain/*.py", "rating.py")
    for path in (ROOT / "wearwhy").glob(pattern)
]
# Where each of these takes its claim.
MAKERS = {"Found": 0, "Paired": 0, "Finding": 2}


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
    assert (made | set(Hold) | set(Status) | shipped_weights().claims.keys()) - {*CLAIMS, *FITTED} == {
        Status.READY
    }


def test_all_words_belong_to_a_claim():
    mentioned = {text for tree in TREES for node in ast.walk(tree) for text in texts(node)}
    assert set(CLAIMS) - mentioned - set(Hold) - set(Status) == set()


def test_every_claim_of_a_term_has_one_weight():
    terms = {
        rule.find.__name__
        for rule in (*book.PIECE_TERMS, *book.PAIRS_ON_ANY_DAY, *book.PAIRS_ON_THE_DAY, *book.LOOK_TERMS)
        if rule not in book.PAIR_LIMITS
    }
    made = {
        claim
        for tree in TREES
        for function in tree.body
        if getattr(function, "name", "") in terms and function.decorator_list
        for call in ast.walk(function)
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("Found", "Paired")
        and "Effect." not in ast.unparse(call)
        for claim in texts(call.args[0])
    }
    assert len(made) > 50
    assert made - shipped_weights().claims.keys() == set()
