"""Dresses people through the public API alone, so that any release can be asked: JSON in, JSON out."""

import json
import os
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from datetime import UTC, datetime, timedelta
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from wearwhy import Chat, Plan, run_agent
from wearwhy.cli import main

NOW = datetime(2026, 10, 14, 7, 30, tzinfo=UTC)
Days = list[tuple[str, str]]


def _names(plan: Plan) -> list[str]:
    return [piece["name"] for piece in plan["outfit"]]


def mornings(closet: Path, days: Days, others: int) -> list[list[list[str]]]:
    """For each day, its look with nothing worn yet, and then other looks for as long as there are any."""
    found = []
    for request, weather in days:
        looks = [_names(run_agent(request, closet, now=NOW, weather=weather))]
        if others:
            chat = Chat(closet, now=NOW, weather=weather)
            chat.say(request)
            turns = [chat.say("another option") for _ in range(others)]
            looks += [_names(turn["plan"]) for turn in turns if turn["understood"] == "all"]
        found.append(looks)
    return found


def in_a_row(closet: Path, days: Days) -> list[list[list[str]]]:
    """Each day, they wear what is offered."""
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()), suppress(SystemExit):
        main(["import", str(closet)])
    found = []
    for number, (request, weather) in enumerate(days):
        chat = Chat(now=NOW + timedelta(number), weather=weather)
        found.append([_names(chat.say(request)["plan"])])
        chat.say("I'm wearing this")
    return found


if __name__ == "__main__":
    asked, results = json.load(sys.stdin), []
    for names, days in asked["people"]:
        with TemporaryDirectory() as folder:
            os.environ["WEARWHY_HOME"] = folder
            (closet := Path(folder, "closet.json")).write_text(json.dumps([{"name": name} for name in names]))
            results.append(
                in_a_row(closet, days) if asked["in_a_row"] else mornings(closet, days, asked["others"])
            )
    json.dump(results, sys.stdout)
