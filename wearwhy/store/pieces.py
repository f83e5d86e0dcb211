"""One closet of one owner: its pieces and their pictures."""

import json
import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields, replace
from datetime import date
from enum import StrEnum, auto
from typing import Any, NamedTuple

from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item
from wearwhy.store.owners import Owner

_FIELDS = [field.name for field in fields(Item)]
_MINE = "closet = (SELECT id FROM closets WHERE owner = ? AND name = ?)"
_LISTED = "(SELECT value FROM json_each(?))"


class PictureRole(StrEnum):
    PHOTO = auto()
    CUTOUT = auto()


class Picture(NamedTuple):
    media_type: str
    data: bytes

    @classmethod
    def jpeg(cls, data: bytes) -> "Picture":
        return cls("image/jpeg", data)


class StoredCloset:
    def __init__(self, owner: Owner, name: str) -> None:
        self.owner, self.name = owner, name

    def rows(self, query: str, *values: object) -> list[Any]:
        """The query's first two values are the owner and the closet's name."""
        return self.owner.database.rows(query, self.owner.name, self.name, *values)

    @contextmanager
    def change(self) -> Iterator[tuple[sqlite3.Connection, int]]:
        with self.owner.change() as connection:
            connection.execute(
                "INSERT INTO closets (owner, name, revision) VALUES (?, ?, ?) "
                "ON CONFLICT DO UPDATE SET revision = excluded.revision",
                (self.owner.name, self.name, secrets.token_hex(8)),
            )
            yield connection, self.rows("SELECT id FROM closets WHERE owner = ? AND name = ?")[0][0]

    def revision(self) -> str | None:
        """A token that changes with every change; None if the closet was never written."""
        rows = self.rows("SELECT revision FROM closets WHERE owner = ? AND name = ?")
        return rows[0][0] if rows else None

    def has_pieces(self) -> bool:
        return bool(self.rows(f"SELECT 1 FROM pieces WHERE {_MINE} AND NOT deleted LIMIT 1"))

    def items(self) -> list[Item]:
        """As they were entered, without what the diary adds."""
        rows = self.rows(
            f"SELECT {', '.join(_FIELDS)} FROM pieces WHERE {_MINE} AND NOT deleted ORDER BY rowid"
        )
        return [_item(dict(zip(_FIELDS, row, strict=True))) for row in rows]

    def items_with_history(self) -> list[Item]:
        rows = self.rows(
            "SELECT piece, count(DISTINCT day), max(day) FROM diary JOIN diary_pieces ON entry = number "
            f"WHERE diary.{_MINE} AND verb = 'worn' GROUP BY piece"
        )
        logged = {piece: (count, date.fromisoformat(day)) for piece, count, day in rows}

        def with_history(item: Item) -> Item:
            count, day = logged[item.id]
            return replace(
                item, worn_count=item.worn_count + count, last_worn=max(day, item.last_worn or day)
            )

        return [with_history(item) if item.id in logged else item for item in self.items()]

    def origins(self) -> dict[str, str]:
        """Each piece's fingerprint when it arrived, which editing does not change."""
        return dict(self.rows(f"SELECT id, origin FROM pieces WHERE {_MINE} AND NOT deleted"))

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
        """It is hidden, with its pictures and wears, until it is undeleted or discarded."""
        with self.change() as (connection, closet):
            connection.execute(
                "UPDATE pieces SET deleted = 1 WHERE closet = ? AND id = ?", (closet, piece_id)
            )

    def deleted(self) -> dict[str, str]:
        """The origin of each hidden piece."""
        return dict(self.rows(f"SELECT id, origin FROM pieces WHERE {_MINE} AND deleted"))

    def taken_ids(self, arriving: Iterable[str]) -> set[str]:
        """For pieces with these origins. A hidden piece keeps its id from any but itself."""
        origins = set(arriving)
        return {*self.origins(), *(id for id, origin in self.deleted().items() if origin not in origins)}

    def discard(self, piece_id: str) -> None:
        """For good, as if it had never been added."""
        with self.change() as (connection, closet):
            connection.execute("DELETE FROM pieces WHERE closet = ? AND id = ?", (closet, piece_id))

    def remove(self) -> None:
        with self.change() as (connection, closet):
            connection.execute("DELETE FROM closets WHERE id = ?", (closet,))

    def undelete(self, piece_id: str) -> None:
        with self.change() as (connection, closet):
            connection.execute(
                "UPDATE pieces SET deleted = 0 WHERE closet = ? AND id = ?", (closet, piece_id)
            )

    def pictures(self, piece_ids: Iterable[str], role: PictureRole = PictureRole.PHOTO) -> dict[str, Picture]:
        query = (
            f"SELECT piece, media_type, data FROM pictures WHERE {_MINE} AND role = ? AND piece IN {_LISTED}"
        )
        return {piece: Picture(*rest) for piece, *rest in self.rows(query, role, json.dumps(list(piece_ids)))}

    def piece_with_photo(self, data: bytes) -> str | None:
        query = f"SELECT piece FROM pictures WHERE {_MINE} AND length(data) = ? AND data = ?"
        present = self.origins()
        return next((piece for (piece,) in self.rows(query, len(data), data) if piece in present), None)

    def pictured(self) -> set[str]:
        return {piece for (piece,) in self.rows(f"SELECT piece FROM pictures WHERE {_MINE}")}

    def pictures_of(self, piece_id: str) -> dict[PictureRole, Picture]:
        query = f"SELECT role, media_type, data FROM pictures WHERE {_MINE} AND piece = ?"
        return {PictureRole(role): Picture(*rest) for role, *rest in self.rows(query, piece_id)}

    def set_pictures(self, piece_id: str, pictures: Mapping[PictureRole, Picture]) -> None:
        """In place of all that it had."""
        with self.change():
            for role in PictureRole:
                self.set_picture(piece_id, pictures.get(role), role)

    def set_picture(
        self, piece_id: str, picture: Picture | None, role: PictureRole = PictureRole.PHOTO
    ) -> None:
        with self.change() as (connection, closet):
            key = (closet, piece_id, role)
            connection.execute("DELETE FROM pictures WHERE closet = ? AND piece = ? AND role = ?", key)
            if picture:
                connection.execute("INSERT INTO pictures VALUES (?, ?, ?, ?, ?)", (*key, *picture))


def _item(row: dict[str, Any]) -> Item:
    last_worn = row["last_worn"] and date.fromisoformat(row["last_worn"])
    row.update(last_worn=last_worn, status=Status(row["status"]))
    return Item(**row)


def _values(item: Item) -> list[object]:
    plain = {"last_worn": item.last_worn and item.last_worn.isoformat(), "status": item.status.value}
    return [plain.get(name, getattr(item, name)) for name in _FIELDS]
