"""Work that is done once, and then remembered."""

from collections.abc import Callable
from threading import Lock
from typing import Any, Generic, TypeVar

from cachetools import LRUCache, cached

T = TypeVar("T")


def remembered(
    size: int, weigh: Callable[[Any], int] | None = None
) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """By the first argument alone, which is a key that changes whenever the data does."""
    return cached(LRUCache(size, weigh), key=lambda key, *_: key, lock=Lock())


class cached_property(Generic[T]):
    """With no lock. Python 3.11's shares one among all instances, so visitors would queue."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value
