"""A record of each call: its input, result and time, and why the next was chosen."""

import json
from time import perf_counter

from typing_extensions import TypedDict


class Call(TypedDict):
    call: str
    input: str
    result: str
    ms: float
    why_next: str


def trace_json(calls: list[Call]) -> bytes:
    return json.dumps(calls, indent=2).encode()


class Trace:
    def __init__(self) -> None:
        self.calls: list[Call] = []
        self._since = perf_counter()

    def add(self, call: str, given: str, result: str, why_next: str) -> None:
        """Its time runs from the end of the call before."""
        now = perf_counter()
        self.calls.append(
            Call(
                call=call,
                input=given,
                result=result,
                ms=round((now - self._since) * 1000, 2),
                why_next=why_next,
            )
        )
        self._since = now
