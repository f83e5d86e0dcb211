"""A line in which short jobs take turns.

Python runs one thread at a time anyway, and finishing each job before the next is about a quarter
quicker than interleaving fifty. Nobody waits for a job that is long, or that waits on something itself.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event, Lock
from typing import NamedTuple

_PATIENCE_SECONDS = 0.04


class _Ticket(NamedTuple):
    started: Event
    done: Event


_held: ContextVar[_Ticket | None] = ContextVar("ticket", default=None)


class Line:
    def __init__(self) -> None:
        self._last: _Ticket | None = None
        self._lock = Lock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        mine = _Ticket(Event(), Event())
        with self._lock:
            ahead, self._last = self._last, mine
        if ahead:
            ahead.started.wait()
            ahead.done.wait(_PATIENCE_SECONDS)
        mine.started.set()
        _held.set(mine)
        try:
            yield
        finally:
            step_aside()


def step_aside() -> None:
    """Lets the next job start."""
    if ticket := _held.get():
        ticket.done.set()
