"""Follow-ups as people word them, and words that are meant for another assistant."""

import json
from functools import cache

from chatting import changes_the_plan, play
from helpers import FIXTURES
from misses import each_case


def lines_of(name):
    return (FIXTURES / "chat" / name).read_text(encoding="utf-8").splitlines()


def by_conversation(name):
    cases = {line: json.loads(line) for line in lines_of(name)}
    return {
        " > ".join([*case["setup"], case["say"]]).replace("\n", " "): line for line, case in cases.items()
    }


@cache
def outcome(line):
    turn, failed = play(json.loads(line))
    return turn["understood"], failed


LOOSE = by_conversation("loose_follow_ups.jsonl")


@each_case("chat/plain_follow_ups", by_conversation("plain_follow_ups.jsonl"))
def test_a_plain_follow_up_is_done(line):
    _, failed = outcome(line)
    assert not failed, failed


@each_case("chat/loose_follow_ups", LOOSE)
def test_a_loose_follow_up_is_done(line):
    _, failed = outcome(line)
    assert not failed, failed


@each_case("chat/silent_follow_ups", LOOSE)
def test_a_loose_follow_up_that_is_not_done_says_so(line):
    understood, failed = outcome(line)
    assert not failed or understood != "all", failed


@each_case("chat/off_topic", {line: line for line in lines_of("off_topic.txt")})
def test_words_meant_for_another_assistant_leave_the_plan(sentence):
    assert not changes_the_plan(sentence)
