"""Everything that one owner keeps. Every query here is bound to that owner."""

import json
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from wearwhy.errors import InputError
from wearwhy.importing.files import MEGABYTE
from wearwhy.store.database import Database

_USAGE = """
SELECT total(length(name) + length(type) + length(color) + length(formality) + length(season)
        + length(tags) + length(material) + length(notes) + length(set_name) + 100)
    + (SELECT total(length(data)) FROM pictures WHERE closet IN (SELECT id FROM closets WHERE owner = ?1))
    + (SELECT total(length(request) + length(words) + length(name) + 500) FROM diary
        WHERE closet IN (SELECT id FROM closets WHERE owner = ?1))
    + (SELECT total(length(json)) FROM documents WHERE owner = ?1)
FROM pieces WHERE closet IN (SELECT id FROM closets WHERE owner = ?1)
"""
_LARGEST_CLOSET = """
SELECT count(*) FROM pieces WHERE closet IN (SELECT id FROM closets WHERE owner = ?)
GROUP BY closet UNION SELECT 0 ORDER BY 1 DESC
"""
OWN = "own"  # the name of a person's own closet, beside their copies of samples
LOSSES = "losses"  # the document of what can be undone
SHOWN = "shown looks"
_KEEPERS = f"""
SELECT owner FROM closets WHERE name = '{OWN}' AND EXISTS (SELECT 1 FROM pieces WHERE closet = closets.id)
"""


class Quota(NamedTuple):
    pieces: int  # in any one closet: the preview and a copy of the sample are counted apart
    megabytes: int
    closets: int = 2000  # on the whole server


class Owner:
    def __init__(self, database: Database, name: str, quota: Quota | None = None) -> None:
        self.database, self.name, self.quota = database, name, quota
        self._changing = False

    @contextmanager
    def change(self) -> Iterator[sqlite3.Connection]:
        """One transaction, undone if it would go over the quota."""
        with self.database.change() as connection:
            if self._changing:
                yield connection
                return
            connection.execute(
                "INSERT INTO owners VALUES (?, ?) ON CONFLICT DO UPDATE SET seen_at = excluded.seen_at",
                (self.name, time.time()),
            )
            self._changing, newcomer = True, self.quota and not self._keeps_a_closet(connection)
            try:
                yield connection
            finally:
                self._changing = False
            if self.quota and newcomer and self._keeps_a_closet(connection):
                (closets,) = connection.execute(f"SELECT count(*) FROM ({_KEEPERS})").fetchone()
                if closets > self.quota.closets:
                    raise InputError("This demo has no room for another closet just now; nothing was saved.")
            if self.quota and self._is_over(self.quota, connection):
                self._forget_losses(connection)
                if self._is_over(self.quota, connection):
                    limits = f"{self.quota.pieces:,} pieces and {self.quota.megabytes} MB"
                    raise InputError(
                        f"That would go over this demo's limit of {limits}, so nothing was saved."
                    )

    def _is_over(self, quota: Quota, connection: sqlite3.Connection) -> bool:
        (pieces,) = connection.execute(_LARGEST_CLOSET, (self.name,)).fetchone()
        (size,) = connection.execute(_USAGE, (self.name,)).fetchone()
        return bool(pieces > quota.pieces or size > quota.megabytes * MEGABYTE)

    def _forget_losses(self, connection: sqlite3.Connection) -> None:
        """Or deleting would make no room."""
        connection.execute("DELETE FROM documents WHERE owner = ? AND name = ?", (self.name, LOSSES))
        connection.execute(
            "DELETE FROM pieces WHERE deleted AND closet IN (SELECT id FROM closets WHERE owner = ?)",
            (self.name,),
        )

    def _keeps_a_closet(self, connection: sqlite3.Connection) -> bool:
        return connection.execute(f"{_KEEPERS} AND owner = ?", (self.name,)).fetchone() is not None

    def read(self, document: str, default: Any = None) -> Any:
        value = json.loads(self.read_json(document))
        return default if value is None else value

    def read_json(self, document: str) -> str:
        rows = self.database.rows(
            "SELECT json FROM documents WHERE owner = ? AND name = ?", self.name, document
        )
        return str(rows[0][0]) if rows else "null"

    def write(self, document: str, value: Any) -> None:
        """None removes the document."""
        self.write_json(document, None if value is None else json.dumps(value))

    def write_json(self, document: str, text: str | None) -> None:
        with self.change() as connection:
            connection.execute("DELETE FROM documents WHERE owner = ? AND name = ?", (self.name, document))
            if text is not None:
                connection.execute(
                    "INSERT INTO documents VALUES (?, ?, ?, ?)",
                    (self.name, document, secrets.token_hex(8), text),
                )

    def revisions(self) -> dict[str, str]:
        """For each document, a token that changes whenever it does. Losses and shown looks change
        none of today's plans, and are in no backup."""
        return dict(
            self.database.rows(
                "SELECT name, revision FROM documents WHERE owner = ? AND name NOT IN (?, ?) ORDER BY name",
                self.name,
                LOSSES,
                SHOWN,
            )
        )

    def closet_names(self) -> list[str]:
        return [
            name
            for (name,) in self.database.rows(
                "SELECT name FROM closets WHERE owner = ? ORDER BY name", self.name
            )
        ]

    def erase(self) -> None:
        with self.database.change() as connection:
            connection.execute("DELETE FROM owners WHERE id = ?", (self.name,))
        self.database.scrub()


def expire_owners(database: Database, unseen_since: float, keep_at_most: int) -> None:
    """Removes those not seen lately, and beyond a head count the longest unseen of those with no closet."""
    with database.change() as connection:
        connection.execute(
            "DELETE FROM owners WHERE seen_at < ? OR id IN "
            f"(SELECT id FROM owners WHERE id NOT IN ({_KEEPERS}) ORDER BY seen_at DESC LIMIT -1 OFFSET ?)",
            (unseen_since, keep_at_most),
        )
    database.scrub()
