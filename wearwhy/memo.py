"""Remembers what is slow to read, under a key that changes whenever the data does."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")


class Memo(Generic[T]):
    def __init__(self, size: int) -> None:
        self._known: LRUCache[Hashable, T] = LRUCache(size)
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            if key in self._known:
                return self._known[key]
        # Made outside the lock, so one person's large file holds up nobody else.
        value = make()
        with self._lock:
            self._known[key] = value
        return value
