"""The database file: opening, refusing, migrating, and one transaction for each change."""

import os
import sqlite3
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import RLock
from typing import Any

from filelock import FileLock

from wearwhy.errors import InputError
from wearwhy.store.migrations import MIGRATIONS

_APPLICATION_ID = int.from_bytes(b"Wear")
_PATIENCE_SECONDS = 20
_FOUND_SOUND: deque[object] = deque(maxlen=8)


class Database:
    """One connection, shared under a lock. Reading creates no file, and with no path there never is one."""

    def __init__(
        self, path: Path | None, migrations: Sequence[tuple[str, str]] = MIGRATIONS, *, discreet: bool = False
    ) -> None:
        """A `discreet` one keeps its path out of errors, which visitors may see."""
        self.path, self._migrations = path, migrations
        self._called = "The database" if discreet else f"The database {path}"
        self._connection: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None
        self._lock = RLock()

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._lock, self._explained():
            self._close_if_moved()
            if self._connection is None and not self._exists():
                return []
            return self._open().execute(query, values).fetchall()

    @contextmanager
    def change(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. A change inside another is part of it."""
        with self._lock, self._explained():
            self._close_if_moved()
            connection = self._open()
            if connection.in_transaction:
                yield connection
                return
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Several reads that see one state."""
        with self.change() if self._exists() else self._lock:
            yield

    def scrub(self) -> None:
        """Removes the copies and logs beside the file, where deleted data would otherwise linger."""
        if not (path := self.path):
            return
        with self._lock, self._explained():
            copies = [
                file
                for kind in ("format", "aside")
                for file in path.parent.glob(f"{path.stem}.{kind}-*.sqlite3*")
            ]
            # Deleting overwrites, but a migration may have left data in free pages.
            if copies or not self.rows("SELECT 1 FROM owners LIMIT 1"):
                self.rows("VACUUM")
            self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
            for file in copies:
                file.unlink(missing_ok=True)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except (sqlite3.OperationalError, OSError) as error:
            raise InputError(
                f"{self._called} cannot be used ({getattr(error, 'strerror', error)}); nothing was changed."
            ) from None
        except sqlite3.DatabaseError:
            raise self._damaged() from None

    def _exists(self) -> bool:
        return self.path is None or self.path.exists()

    def _close_if_moved(self) -> None:
        """A running server goes by the file's name, as a restore may have put another there."""
        if self.path and self._opened and self._connection and not self._connection.in_transaction:
            with suppress(FileNotFoundError):
                if os.path.samestat(self._opened, self.path.stat()):
                    return
            self.close()

    def _damaged(self) -> InputError:
        advice = "move it aside, then import a backup"
        return InputError(f"{self._called} is damaged or not Wearwhy's, and was left untouched; {advice}.")

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            if self.path:
                self._create_if_absent(self.path)
            connection = sqlite3.connect(
                self.path or ":memory:", _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare(connection)
            except BaseException:
                connection.close()
                raise
            self._connection, self._opened = connection, self.path.stat() if self.path else None
        return self._connection

    def _create_if_absent(self, path: Path) -> None:
        """It appears whole or not at all, so an empty file is one that has lost its contents."""
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not path.exists():
            with TemporaryDirectory(dir=path.parent, prefix=".new") as folder:
                (draft := Path(folder, path.name)).touch(mode=0o600)
                with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
                    self._migrate(connection, 0)
                with FileLock(path.with_suffix(".lock")):
                    if not path.exists():  # Another process may have been first.
                        _set_logs_aside(path)
                        draft.replace(path)
        if not path.stat().st_size:
            raise self._damaged()

    def _prepare(self, connection: sqlite3.Connection) -> None:
        version, application, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if version > len(self._migrations):
            raise InputError(
                f"{self._called} is from a newer Wearwhy (format {version}; this one reads up to "
                f"{len(self._migrations)}), and was left untouched; upgrade Wearwhy to open it."
            )
        if (tables and application != _APPLICATION_ID) or not self._is_sound(connection):
            raise self._damaged()
        connection.execute("PRAGMA secure_delete = ON")
        if version < len(self._migrations):
            self._migrate(connection, version)
        # With no write-ahead log, the file alone holds every change, however the program stops.
        with suppress(sqlite3.OperationalError):  # It has such a log, which another program has open.
            connection.execute("PRAGMA journal_mode = DELETE")
        connection.execute("PRAGMA foreign_keys = ON")

    def _is_sound(self, connection: sqlite3.Connection) -> bool:
        """The check reads the whole file, so it is not made again until that changes."""
        stat = self.path.stat() if self.path else None
        state = stat and (self.path, stat.st_size, stat.st_mtime_ns)
        known = _FOUND_SOUND.copy()  # Other threads append to it.
        if state not in known and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            return False
        _FOUND_SOUND.append(state)
        return True

    def _migrate(self, connection: sqlite3.Connection, found: int) -> None:
        if found and self.path:
            (kept := self.path.with_suffix(f".format-{found}.sqlite3")).touch(mode=0o600)
            with closing(sqlite3.connect(kept)) as copy:
                connection.backup(copy)
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Another process may have migrated while this one waited.
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            for _, script in self._migrations[version:]:
                for statement in script.split(";"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {max(version, len(self._migrations))}")
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")


def _set_logs_aside(path: Path) -> None:
    """They belong to a database that was moved away, which may need them, and would corrupt a new one."""
    aside = path.with_suffix(f".aside-{time.time_ns()}.sqlite3")
    for log in ("wal", "shm", "journal"):
        with suppress(FileNotFoundError):
            Path(f"{path}-{log}").rename(f"{aside}-{log}")
