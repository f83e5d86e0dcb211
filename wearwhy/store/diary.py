"""The one record of what happened to a closet's looks: kept, worn, turned down and saved."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import Any

from pydantic import TypeAdapter

from wearwhy.store.pieces import StoredCloset
from wearwhy.stylist.looks import Entry, Look, Verb
from wearwhy.stylist.situation import Complaint, Occasion, Rejection

_OCCASION: TypeAdapter[Occasion | None] = TypeAdapter(Occasion | None)
_ENTRIES = """
SELECT diary.id, verb, day, occasion, request, words, complaint, diary.name, piece, blamed
FROM diary JOIN diary_pieces ON entry = number
    JOIN pieces ON (pieces.closet, pieces.id) = (diary.closet, piece) AND NOT deleted
WHERE diary.closet = (SELECT id FROM closets WHERE owner = ? AND name = ?) AND day BETWEEN ? AND ?
    AND verb LIKE ?
ORDER BY day, number, diary_pieces.rowid
"""


class Diary:
    def __init__(self, closet: StoredCloset) -> None:
        self._closet = closet

    def entries(self, first: date = date.min, last: date = date.max, verb: Verb | None = None) -> list[Entry]:
        """By day, then as they were recorded. Deleted pieces are left out."""
        rows = self._closet.rows(_ENTRIES, first.isoformat(), last.isoformat(), verb or "%")
        return [_entry(list(group)) for _, group in groupby(rows, key=lambda row: row[0])]

    def on(self, day: date) -> list[Entry]:
        return self.entries(day, day)

    def worn(self, since: date = date.min) -> list[Entry]:
        return self.entries(since, verb=Verb.WORN)

    def turned_down(self) -> list[Entry]:
        return self.entries(verb=Verb.TURNED_DOWN)

    def saved(self) -> list[Entry]:
        return self.entries(verb=Verb.SAVED)

    def record(self, entry: Entry) -> list[Entry] | None:
        """Gives the entries that it replaces, or None if it was there already."""
        look, reason = entry.look, entry.reason
        with self._closet.change() as (connection, closet):
            same_day = self.on(look.day)
            if any(other.id == entry.id for other in same_day):
                return None
            replaced = [other for other in same_day if entry.supersedes(other)]
            self.take_back([entry.id, *(other.id for other in replaced)])
            occasion = look.occasion and _OCCASION.dump_json(look.occasion).decode()
            values = (
                look.day.isoformat(),
                occasion,
                look.request,
                reason.words,
                reason.complaint,
                entry.name,
            )
            number = connection.execute(
                "INSERT INTO diary VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (closet, entry.id, entry.verb, *values),
            ).lastrowid
            parts = [*((piece, False) for piece in look.pieces), *((piece, True) for piece in entry.blamed)]
            connection.executemany(
                "INSERT OR IGNORE INTO diary_pieces SELECT ?, closet, id, ? FROM pieces "
                "WHERE closet = ? AND id = ?",
                [(number, blamed, closet, piece) for piece, blamed in parts],
            )
        return replaced

    def take_back(self, entry_ids: Iterable[str]) -> None:
        with self._closet.change() as (connection, closet):
            connection.executemany(
                "DELETE FROM diary WHERE closet = ? AND id = ?", [(closet, id) for id in entry_ids]
            )

    def unwear(self, piece_ids: Iterable[str], day: date) -> None:
        """Takes pieces out of that day's looks, and leaves the rest of each."""
        gone = set(piece_ids)
        with self._closet.change():
            for entry in self.on(day):
                if entry.verb is Verb.WORN and not gone.isdisjoint(entry.look.pieces):
                    self.take_back([entry.id])
                    if left := tuple(piece for piece in entry.look.pieces if piece not in gone):
                        self.record(Entry(Verb.WORN, replace(entry.look, pieces=left)))


def _entry(rows: list[Any]) -> Entry:
    entry_id, verb, day, occasion, request, words, complaint, name, *_ = rows[0]
    pieces, blamed = (tuple(row[-2] for row in rows if row[-1] == flag) for flag in (False, True))
    look = Look(pieces, date.fromisoformat(day), _OCCASION.validate_json(occasion or "null"), request)
    return Entry(
        Verb(verb), look, blamed, Rejection(words, complaint and Complaint(complaint)), name, entry_id
    )
