"""One closet of one owner: its pieces, their photos and the wear log."""

import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from datetime import date
from typing import Any

from wearwhy.core.garment import Status
from wearwhy.language.garments import Item
from wearwhy.storage.owners import Owner

_FIELDS = [field.name for field in fields(Item)]
_MINE = "closet = (SELECT id FROM closets WHERE owner = ? AND name = ?)"


class StoredCloset:
    def __init__(self, owner: Owner, name: str) -> None:
        self.owner, self.name = owner, name

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self.owner.database.rows(query, self.owner.name, self.name, *values)

    @contextmanager
    def change(self) -> Iterator[tuple[sqlite3.Connection, int]]:
        with self.owner.change() as connection:
            connection.execute(
                "INSERT INTO closets (owner, name, revision) VALUES (?, ?, ?) "
                "ON CONFLICT DO UPDATE SET revision = excluded.revision",
                (self.owner.name, self.name, secrets.token_hex(8)),
            )
            yield connection, self._rows("SELECT id FROM closets WHERE owner = ? AND name = ?")[0][0]

    def revision(self) -> str | None:
        """A token that changes with every change; None if the closet was never written."""
        rows = self._rows("SELECT revision FROM closets WHERE owner = ? AND name = ?")
        return rows[0][0] if rows else None

    def has_pieces(self) -> bool:
        return bool(self._rows(f"SELECT 1 FROM pieces WHERE {_MINE} AND NOT deleted LIMIT 1"))

    def items(self) -> list[Item]:
        """As they were entered, without the wear log."""
        rows = self._rows(
            f"SELECT {', '.join(_FIELDS)} FROM pieces WHERE {_MINE} AND NOT deleted ORDER BY rowid"
        )
        return [_item(dict(zip(_FIELDS, row, strict=True))) for row in rows]

    def items_with_history(self) -> list[Item]:
        rows = self._rows(f"SELECT piece, count(*), max(day) FROM wears WHERE {_MINE} GROUP BY piece")
        logged = {piece: (count, date.fromisoformat(day)) for piece, count, day in rows}

        def with_history(item: Item) -> Item:
            count, day = logged[item.id]
            return replace(
                item, worn_count=item.worn_count + count, last_worn=max(day, item.last_worn or day)
            )

        return [with_history(item) if item.id in logged else item for item in self.items()]

    def origins(self) -> dict[str, str]:
        """Each piece's fingerprint when it arrived, which editing does not change."""
        return dict(self._rows(f"SELECT id, origin FROM pieces WHERE {_MINE} AND NOT deleted"))

    def add(self, items: Iterable[tuple[Item, str]]) -> None:
        """Takes each item with its origin."""
        with self.change() as (connection, closet):
            rows = [(closet, *_values(item), origin) for item, origin in items]
            connection.executemany(
                "DELETE FROM pieces WHERE closet = ? AND id = ? AND deleted", [row[:2] for row in rows]
            )
            marks = ", ".join("?" * (len(_FIELDS) + 2))
            connection.executemany(
                f"INSERT INTO pieces (closet, {', '.join(_FIELDS)}, origin) VALUES ({marks})", rows
            )

    def update(self, items: Iterable[Item]) -> None:
        with self.change() as (connection, closet):
            settings = ", ".join(f"{name} = ?" for name in _FIELDS)
            rows = [(*_values(item), closet, item.id) for item in items]
            connection.executemany(f"UPDATE pieces SET {settings} WHERE closet = ? AND id = ?", rows)

    def delete(self, piece_id: str) -> None:
        """The latest deletion can be undone; the one before it goes for good."""
        with self.change() as (connection, closet):
            connection.execute("DELETE FROM pieces WHERE closet = ? AND deleted", (closet,))
            connection.execute(
                "UPDATE pieces SET deleted = 1 WHERE closet = ? AND id = ?", (closet, piece_id)
            )

    def remove(self) -> None:
        with self.change() as (connection, closet):
            connection.execute("DELETE FROM closets WHERE id = ?", (closet,))

    def undelete(self) -> None:
        with self.change() as (connection, closet):
            connection.execute("UPDATE pieces SET deleted = 0 WHERE closet = ?", (closet,))

    def wears(self, since: date = date.min) -> list[tuple[str, date]]:
        """The latest first."""
        kept = "SELECT id FROM pieces WHERE closet = wears.closet AND id = wears.piece AND NOT deleted"
        rows = self._rows(
            (
                f"SELECT piece, day FROM wears WHERE {_MINE} AND day >= ? AND EXISTS ({kept}) ORDER BY day "
                "DESC, piece"
            ),
            since.isoformat(),
        )
        return [(piece, date.fromisoformat(day)) for piece, day in rows]

    def log_wears(self, wears: Iterable[tuple[str, date]]) -> None:
        with self.change() as (connection, closet):
            rows = [(closet, piece, day.isoformat()) for piece, day in wears]
            connection.executemany("INSERT OR IGNORE INTO wears VALUES (?, ?, ?)", rows)

    def unlog_wears(self, wears: Iterable[tuple[str, date]]) -> None:
        with self.change() as (connection, closet):
            rows = [(closet, piece, day.isoformat()) for piece, day in wears]
            connection.executemany("DELETE FROM wears WHERE closet = ? AND piece = ? AND day = ?", rows)

    def photos(self, piece_ids: Iterable[str]) -> dict[str, bytes]:
        query = f"SELECT piece, jpeg FROM photos WHERE {_MINE} AND piece = ?"
        with_photos = {piece for (piece,) in self._rows(f"SELECT piece FROM photos WHERE {_MINE}")}
        return dict(
            row for piece_id in piece_ids if piece_id in with_photos for row in self._rows(query, piece_id)
        )

    def set_photo(self, piece_id: str, jpeg: bytes | None) -> None:
        with self.change() as (connection, closet):
            connection.execute("DELETE FROM photos WHERE closet = ? AND piece = ?", (closet, piece_id))
            if jpeg:
                connection.execute("INSERT INTO photos VALUES (?, ?, ?)", (closet, piece_id, jpeg))


def _item(row: dict[str, Any]) -> Item:
    last_worn = row["last_worn"] and date.fromisoformat(row["last_worn"])
    row.update(last_worn=last_worn, status=Status(row["status"]))
    return Item(**row)


def _values(item: Item) -> list[object]:
    plain = {"last_worn": item.last_worn and item.last_worn.isoformat(), "status": item.status.value}
    return [plain.get(name, getattr(item, name)) for name in _FIELDS]
