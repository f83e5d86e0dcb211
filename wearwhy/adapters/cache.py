"""Short-lived JSON values, in memory and optionally on disk so that separate commands share them."""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock, get_ident
from typing import Any

from cachetools import LRUCache


class Cache:
    def __init__(self, folder: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self._folder, self._clock = folder, clock
        self._memory: LRUCache[str, tuple[float, Any]] = LRUCache(512)
        self._lock = Lock()

    def get(self, key: str) -> Any:
        """None when it is missing or has expired."""
        with self._lock:
            expires, value = self._memory.get(key) or self._from_disk(key)
        return value if self._clock() < expires else None

    def put(self, key: str, value: Any, seconds: float) -> None:
        entry = (self._clock() + seconds, value)
        with self._lock:
            self._memory[key] = entry
        if path := self._path(key):
            # A cache that cannot be written only makes things slower.
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                draft = path.with_suffix(f".{os.getpid()}-{get_ident()}")
                draft.write_text(json.dumps(entry), encoding="utf-8")
                draft.replace(path)

    def clear(self) -> None:
        with self._lock:
            self._memory.clear()
            if self._folder:
                shutil.rmtree(self._folder, ignore_errors=True)

    def _from_disk(self, key: str) -> tuple[float, Any]:
        if path := self._path(key):
            with suppress(OSError, ValueError, TypeError):
                expires, value = json.loads(path.read_text(encoding="utf-8"))
                self._memory[key] = (float(expires), value)
                return self._memory[key]
        return 0.0, None

    def _path(self, key: str) -> Path | None:
        return self._folder and self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.json"
