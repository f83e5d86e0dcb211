"""Short-lived JSON values, in memory and optionally on disk so that separate commands share them."""

import json
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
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
                row = self._on_disk("SELECT expires, json FROM entries WHERE key = ?", key)
                self._memory[key] = (row[0], json.loads(row[1])) if row else (0, None)
            return self._memory.get(key, (0, None))[1]

    def put(self, key: str, value: Any, seconds: float) -> None:
        with self._lock:
            expires = self._clock() + seconds
            self._memory[key] = expires, value
            self._on_disk("REPLACE INTO entries VALUES (?, ?, ?)", key, expires, json.dumps(value))

    def clear(self) -> None:
        with self._lock:
            self._memory.clear()
            if self._folder:
                shutil.rmtree(self._folder, ignore_errors=True)

    def _on_disk(self, statement: str, *values: object) -> Any:
        """Opened for each use, as another command may erase the folder. A fault only makes things slower."""
        if not self._folder:
            return None
        with suppress(sqlite3.Error, OSError, UnicodeError):
            self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            with closing(sqlite3.connect(self._folder / "replies.db", timeout=1)) as disk, disk:
                disk.execute("CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, expires, json)")
                disk.execute("DELETE FROM entries WHERE expires <= ?", [self._clock()])
                return disk.execute(statement, values).fetchone()
