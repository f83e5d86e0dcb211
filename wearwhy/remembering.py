"""Work that is done once, and then remembered."""

from collections.abc import Callable
from threading import Lock
from typing import Any, TypeVar

from cachetools import LRUCache, cached

T = TypeVar("T")


def remembered(
    size: int, weigh: Callable[[Any], int] | None = None
) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """By the first argument alone, which is a key that changes whenever the data does."""
    return cached(LRUCache(size, weigh), key=lambda key, *_: key, lock=Lock())
