"""Runs slow outside calls so that a caller can stop waiting."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """Socket timeouts cover neither DNS nor a trickled reply, and a pool's threads would delay exit."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


def wait_for(future: Future[T], seconds: float | None) -> T:
    """Raises TimeoutError, or whatever the work raised."""
    return future.result(seconds)
