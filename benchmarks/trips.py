"""Held-out trips and routine lines."""

from collections import Counter

from travelling import cases, routine_outcome, trip_outcome

from benchmarks.accuracy import share


def run():
    for name, outcome in (("trips", trip_outcome), ("routines", routine_outcome)):
        counts = Counter(map(outcome, cases(f"reading/{name}_held_out.jsonl")))
        right, silent = (share(counts[how], counts.total()) for how in ("right", "silent"))
        yield f"{name}: right {right}; silently wrong {silent}"
