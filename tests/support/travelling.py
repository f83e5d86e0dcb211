"""Scores trips and routines against their labelled readings."""

import json
from datetime import date
from pathlib import Path

from wearwhy.errors import InputError
from wearwhy.reading.gazetteer import full_name
from wearwhy.reading.routines import anchored, read_routine
from wearwhy.reading.trips import read_trip
from wearwhy.text import words_of

WRITTEN_ON = date(2026, 10, 14)
LABELLED = {"wedding", "work", "hike", "gym", "beach", "funeral", "dinner", "ski", "interview", "formal"}
DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


def cases(name):
    lines = (Path(__file__).parents[1] / "fixtures" / name).read_text(encoding="utf-8").splitlines()
    return list(map(json.loads, lines))


def trip_outcome(case):
    """ "right", "silent", or "said" where it is wrong and names its doubt about that very part."""
    try:
        trip = read_trip(case["say"], WRITTEN_ON)
    except InputError:
        return "right" if case["days"] is None and case["start"] is None else "said"
    notes, found = (
        " ".join(trip.assumed),
        [words_of(place) for place in dict.fromkeys(trip.places.values()) if place],
    )
    wanted = [words_of(full_name(place)) for place in case["places"]]
    counts = {one.id: one.times for one in trip.activities if one.id in LABELLED}
    faults = {
        "No place": len(found) != len(wanted)
        or any(a[: len(b)] != b[: len(a)] for a, b in zip(found, wanted, strict=True)),
        "No start": not str(trip.days[0]).startswith(case["start"] or ""),
        "No length": case["days"] not in (None, len(trip.days)),
        "not understood": counts.keys() != case["activities"].keys()
        or any(
            times and counts[name] != min(times, len(trip.days)) for name, times in case["activities"].items()
        ),
    }
    wrong = [doubt for doubt in faults if faults[doubt]]
    notes += " No start, No length" * ("Check the dates" in notes)
    return "right" if not wrong else "said" if all(doubt in notes for doubt in wrong) else "silent"


def routine_outcome(case):
    try:
        habits = read_routine(anchored(case["say"], WRITTEN_ON))
    except InputError:
        return "said"

    def agrees(habit, label):
        times = (f"{habit.start:%H:%M}", f"{habit.end:%H:%M}")
        return (
            habit.weekdays == {DAYS.index(day) for day in label["days"]}
            and all(
                said in (None, read) for said, read in zip((label["start"], label["end"]), times, strict=True)
            )
            and (habit.code.kind, 1 + bool(habit.fortnightly_from)) == (label["kind"], label["every"])
        )

    if len(habits) == len(case["habits"]) and all(map(agrees, habits, case["habits"])):
        return "right"
    return "said" if any(habit.guessed for habit in habits) else "silent"
