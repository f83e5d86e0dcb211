"""Short-lived JSON values, in memory and optionally on disk so that separate commands share them."""

import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from cachetools import TLRUCache


class Cache:
    def __init__(self, folder: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self._folder, self._clock, self._lock = folder, clock, Lock()
        self._memory: TLRUCache[str, Any] = TLRUCache(512, lambda key, entry, now: entry[0], clock)

    def get(self, key: str) -> Any:
        """None when it is missing or has expired."""
        with self._lock:
            if key not in self._memory and self._folder and self._folder.exists():
                self._memory[key] = self._on_disk(lambda disk: disk.get(key)) or (0, None)
            return self._memory.get(key, (0, None))[1]

    def put(self, key: str, value: Any, seconds: float) -> None:
        with self._lock:
            self._memory[key] = entry = (self._clock() + seconds, value)
            if self._folder:
                self._on_disk(lambda disk: disk.set(key, entry, seconds))

    def clear(self) -> None:
        with self._lock:
            self._memory.clear()
            if self._folder:
                shutil.rmtree(self._folder, ignore_errors=True)

    def _on_disk(self, use: Callable[[Any], Any]) -> Any:
        """Opened for each use, as another command may erase the folder. A fault only makes things slower."""
        import diskcache

        with suppress(Exception), diskcache.Cache(self._folder, timeout=1, disk=diskcache.JSONDisk) as disk:
            return use(disk)
