"""Scores chat cases: after some set-up messages, one more must pass checks on the plan before and after."""

from copy import deepcopy
from functools import cache

from helpers import FIXTURES
from styling import NOW

from wearwhy import Chat
from wearwhy.store.database import Database

CLOSET = FIXTURES / "chat" / "closet.txt"


def _names(plan, slot=None):
    return sorted(piece["name"] for piece in plan["outfit"] if slot in (None, piece["slot"]))


def _state(plan):
    weather = plan["weather"]
    return _names(plan), plan["occasion"]["kind"], plan["occasion"]["start"][:10], weather["summary"]


def _holds(check, before, turn):
    (name, *wanted), after = check, turn["plan"]
    return {
        "unchanged": lambda: _state(before) == _state(after),
        "has": lambda: not set(wanted).isdisjoint(_names(after)),
        "lacks": lambda: set(wanted).isdisjoint(_names(after)),
        "changed": lambda: all(_names(before, slot) != _names(after, slot) for slot in wanted),
        "same": lambda: all(_names(before, slot) == _names(after, slot) for slot in wanted),
        "empty": lambda: not any(_names(after, slot) for slot in wanted),
        "filled": lambda: all(_names(after, slot) for slot in wanted),
        "different": lambda: _names(before) != _names(after),
        "kind": lambda: after["occasion"]["kind"] in wanted,
        "day": lambda: after["occasion"]["start"][:10] in wanted,
        "temp": lambda: wanted[0] <= after["weather"]["temp_c"] <= wanted[1],
        "reply": lambda: any(str(word).lower() in turn["reply"].lower() for word in wanted),
    }[name]()


def _branch(chat):
    """A chat that carries on from this one, and leaves it as it is."""
    memory = Database(None)
    chat._memory._open().backup(memory._open())
    return deepcopy(chat, {id(chat._memory): memory})


@cache
def _after(setup, closet):
    """The chat and its plan. Set-ups are most of the turns and cases share them, so each is played once."""
    *earlier, last = setup
    chat = _branch(_after(tuple(earlier), closet)[0]) if earlier else Chat(closet, now=NOW, weather="14C dry")
    return chat, chat.say(last)["plan"]


def play(case, closet=CLOSET):
    """The last turn, and the checks that it fails."""
    chat, before = _after(tuple(case["setup"]), closet)
    turn = _branch(chat).say(case["say"])
    return turn, [check for check in case["checks"] if not _holds(check, before, turn)]


def changes_the_plan(sentence):
    return bool(play({"setup": ["work today"], "say": sentence, "checks": [["unchanged"]]})[1])
