"""Plans from a ten-year calendar."""

from datetime import timedelta

from filling import ics
from helpers import NOW, ask, write

from benchmarks.timing import milliseconds, typical


def run():
    start = NOW - timedelta(3650)
    once = (
        f"UID:{n}\nSUMMARY:Meeting {n}\nDTSTART:{start + timedelta(hours=n * 4.4):%Y%m%dT%H0000}"
        for n in range(19_950)
    )
    weekly = (
        f"UID:w{n}\nSUMMARY:Gym {n}\nDTSTART:{start + timedelta(n):%Y%m%d}T190000\nRRULE:FREQ=WEEKLY"
        for n in range(50)
    )
    large, small = (
        write("large.ics", ics(*once, *weekly)),
        write("small.ics", ics("SUMMARY:Meeting\nDTSTART:20260310T090000")),
    )
    yield f"a plan from a one-event calendar: {typical(lambda: ask(None, calendar=small)):.1f} ms"
    yield f"the first from 20,000 events: {milliseconds(lambda: ask(None, calendar=large)):.0f} ms"
    yield f"each one after: {typical(lambda: ask(None, calendar=large)):.1f} ms"
    frantic, plans = (
        write("frantic.ics", ics("SUMMARY:Tick\nDTSTART:20160101T000000\nRRULE:FREQ=SECONDLY")),
        [],
    )
    took = milliseconds(lambda: plans.append(ask(None, calendar=frantic)))
    yield f"an every-second rule: {took:.0f} ms, with the note: {plans[0]['warnings'][0]}"
