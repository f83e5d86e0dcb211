"""Simulated people with hidden likes and dislikes, who use only `Chat`, on workdays."""

from datetime import timedelta

from helpers import NOW
from simulating import PEOPLE, Simulated, five_years_of_diary

from benchmarks.timing import typical
from wearwhy import run_agent
from wearwhy.api import the_owner


def run():
    totals, whims = [0, 0], [0, 0]
    for sample in ("womenswear", "menswear"):
        for name, dislikes in PEOPLE.items():
            days = Simulated(sample, dislikes, noise=0.02).live(20)
            first, second = (sum(day.rejections for day in half) for half in (days[:10], days[10:]))
            tops = len({top for day in days[10:] for top in day.tops})
            totals = [totals[0] + first, totals[1] + second]
            whims = [sum(day.whims for day in days[at * 10 :][:10]) + whims[at] for at in range(2)]
            yield f"{sample}, {name}: {first} rejections, then {second}; {tops} different tops"
        person = Simulated(sample, PEOPLE["green and purple"])
        person.live(20)
        person.dislikes = PEOPLE["blue"]
        after = [day.rejections for day in person.live(20)]
        yield f"{sample}, a change of taste: {sum(after[:10])} rejections, then {sum(after[10:])}"
    yield f"in all: {totals[0]} rejections, then {totals[1]} ({totals[1] / totals[0]:.0%})"
    first, second = (total - whim for total, whim in zip(totals, whims, strict=True))
    yield f"less the whims: {first}, then {second} ({second / first:.0%})"
    times = []
    for fill in (False, True):
        with the_owner(NOW) as owner:
            owner.erase()
            five_years_of_diary(owner, days=5 * 365 if fill else 0)
        times.append(typical(lambda: run_agent("work", weather="14C", now=NOW + timedelta(hours=1)), 61))
    yield f"a plan with five years of diary: {times[1]:.1f} ms, against {times[0]:.1f} ms"
