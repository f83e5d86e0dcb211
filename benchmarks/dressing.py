"""How often the planner dresses a case rightly, and the chat does what was said."""

import os
from pathlib import Path
from statistics import median
from time import perf_counter

from chatting import CLOSET, changes_the_plan, play
from helpers import FIXTURES, pieces
from styling import faults, read_cases

from benchmarks.accuracy import share
from fitting.harmony import one_of_four
from fitting.stylist.corpus import FOLDER
from wearwhy import rate_outfit
from wearwhy.reading.messages import read_message
from wearwhy.reading.targets import Names


def run():
    for fixture in (FIXTURES / "styling_held_out.jsonl", FOLDER / "cases.jsonl"):
        cases = read_cases(fixture)
        yield f"{fixture.name}: {share(sum(not faults(case) for case in cases), len(cases))}"
    if folder := os.environ.get("WEARWHY_SAMPLES"):
        right, asked = one_of_four(Path(folder), lambda names: rate_outfit(names)["points"])
        yield f"one of four: {share(round(right), asked)}"
    for fixture in (
        "chat/follow_ups_held_out.jsonl",
        "chat/loose_follow_ups.jsonl",
        "chat/plain_follow_ups.jsonl",
    ):
        turns = [play(case) for case in read_cases(FIXTURES / fixture)]
        right = sum(not failed for _, failed in turns)
        silent = sum(bool(failed) and turn["understood"] == "all" for turn, failed in turns)
        yield f"{fixture}: right {share(right, len(turns))}; wrong with no doubt {share(silent, len(turns))}"
    for fixture in ("chat/off_topic_held_out.txt", "chat/off_topic.txt"):
        sentences = (FIXTURES / fixture).read_text(encoding="utf-8").splitlines()
        yield f"{fixture}: change the plan {share(sum(map(changes_the_plan, sentences)), len(sentences))}"
    yield _reading_time()


def _reading_time():
    closet = pieces(*CLOSET.read_text(encoding="utf-8").splitlines())
    names, times = Names(closet), []
    for case in read_cases(FIXTURES / "chat/follow_ups_held_out.jsonl"):
        started = perf_counter()
        read_message(case["say"], names, closet[:4])
        times.append(1000 * (perf_counter() - started))
    return f"reading a message: median {median(times):.1f} ms, slowest {max(times):.0f} ms"
