"""A chat turn on a large closet, beside the last release. As a script, it times some turns."""

import json
import sys
from datetime import datetime
from pathlib import Path
from statistics import median
from time import perf_counter

TURNS = [
    message
    for request in ("work", "dinner", "errands", "interview", "wedding", "gym")
    for celsius in range(-6, 33, 7)
    for message in (f"{request}, {celsius}C {'rain' * (celsius % 2)}", "different shoes")
]


def run():
    from helpers import NOW

    from benchmarks.planning import random_items
    from fitting.release import RELEASE, ROOT, released_checkout, run_in

    ours = {}
    with released_checkout() as release:
        for size in (50, 500, 5000):
            rows = [
                {
                    "id": one.id,
                    "name": one.name,
                    "worn_count": one.worn_count,
                    "last_worn": str(one.last_worn),
                }
                for one in random_items(size)
            ]
            (closet := Path("closet.json")).write_text(json.dumps(rows))
            given = [str(closet.resolve()), NOW.isoformat(), TURNS]
            ours[size], theirs = (run_in(checkout, Path(__file__), given) for checkout in (ROOT, release))
            share = f"{ours[size] / theirs:.2f} times {RELEASE}'s {theirs:.1f} ms"
            yield f"{size:,} pieces: {ours[size]:.1f} ms, {share}"
    yield f"5,000 pieces take {ours[5000] / ours[500]:.1f} times as long as 500"


def _median_turn(closet, now, turns):
    from wearwhy import Chat

    chat, times = Chat(closet, now=datetime.fromisoformat(now)), []
    for message in ("lunch, 15C", *turns):
        started = perf_counter()
        chat.say(message)
        times.append(1000 * (perf_counter() - started))
    return median(times[1:])


if __name__ == "__main__":
    print(_median_turn(*json.load(sys.stdin)))
