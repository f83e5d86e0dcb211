"""Pieces that have been read from a file or a photo, and wait for their owner to confirm them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from wearwhy.account.editing import edited
from wearwhy.account.person import Person
from wearwhy.account.photographs import read_photo, suggested_names
from wearwhy.account.transfer import read_import
from wearwhy.core.garment import Status
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import fingerprint
from wearwhy.importing.files import File
from wearwhy.language.garments import Item, doubt_about
from wearwhy.storage.closets import StoredCloset
from wearwhy.storage.documents import DRAFT_ROWS, DraftRow
from wearwhy.storage.updating import compare, remember, with_edits
from wearwhy.storage.wardrobe import DRAFT, free_id

_NOTES, _ROWS, _MISSING = "draft notes", "draft rows", "draft missing"


class Waiting(NamedTuple):
    item: Item
    about: DraftRow

    @property
    def doubt(self) -> str:
        return "" if self.about.checked or self.about.replaces else self.about.doubt or doubt_about(self.item)


class Draft:
    def __init__(self, person: Person) -> None:
        self._person, self._owner, self.own = person, person.owner, person.wardrobe.own
        self.closet = StoredCloset(person.owner, DRAFT)

    def waiting(self) -> list[Waiting]:
        """The doubtful first."""
        about = self._about()
        found = [Waiting(item, about.get(item.id, DraftRow())) for item in self.closet.items()]
        return sorted(found, key=lambda one: not one.doubt)

    @property
    def notes(self) -> list[str]:
        return list(self._owner.read(_NOTES, []))

    @property
    def missing(self) -> list[Item]:
        """Saved pieces that the file used to hold, and no longer does."""
        ids = set(self._owner.read(_MISSING, []))
        return [item for item in self.own.items() if item.id in ids and item.status.owned] if ids else []

    def note(self, notes: list[str]) -> None:
        self._owner.write(_NOTES, list(dict.fromkeys([*self.notes, *notes])) or None)

    def drop(self, ids: list[str]) -> None:
        for piece_id in ids:
            self.closet.delete(piece_id)

    def _about(self) -> dict[str, DraftRow]:
        return DRAFT_ROWS.validate_python(self._owner.read(_ROWS, {}))

    def _describe(self, rows: Mapping[str, DraftRow]) -> None:
        about = self._about() | dict(rows)
        self._owner.write_json(_ROWS, DRAFT_ROWS.dump_json(about, exclude_defaults=True).decode())

    def add_file(self, file: File) -> int:
        """Gives the number of its pieces that the closet, or the draft, has already as they are."""
        found = read_import(self._person, file)
        if found.backup:
            raise InputError(f"{file.name} is a backup; restore it from the Profile tab.")
        with self._owner.change():
            (matches, missing), waiting = compare(self.own, found.rows), self.closet.origins()
            origins, taken, items, about = set(waiting.values()), set(waiting), [], {}
            for row in found.rows:
                match = matches.get(row.item.id)
                if fingerprint(row.item) not in origins and (not match or match.changes):
                    item = match.updated if match else row.item
                    item = replace(item, id=free_id(item, taken))
                    items.append((item, fingerprint(row.item)))
                    about[item.id] = DraftRow(row.item, match and match.saved, row.doubt)
            self.closet.add(items)
            self._describe(about)
            self._owner.write(_MISSING, [item.id for item in missing] or None)
            self._person.note_currency(found.rows)
            self.note(found.report.warnings)
        return len(found.rows) - len(items)

    def add_photo(self, file: File) -> None:
        photo = read_photo(self._person, file, [self.own, self.closet])
        if photo.known_as:
            self.note([f"{file.name} is here already, as “{photo.known_as.name}”."])
            return
        with self._owner.change():
            item = replace(photo.joins or photo.item, id=free_id(photo.item, set(self.closet.origins())))
            self.closet.add([(item, f"photo {item.id}")])
            self.closet.set_pictures(item.id, photo.pictures)
            self._describe({item.id: DraftRow(None, photo.joins, photo.doubt, kinds=photo.kinds)})
            self.note(list(photo.notes))

    def correct(self, changes: Mapping[str, Mapping[str, str]]) -> None:
        """By piece. With no changes to one, its owner has confirmed it as it is."""
        waiting = [one for one in self.waiting() if one.item.id in changes]
        with self._owner.change():
            items = [edited(one.item, changes[one.item.id]) for one in waiting]
            self.closet.update(items)
            self._describe(
                {
                    item.id: about._replace(doubt="", checked=not changes[item.id])
                    for (_, about), item in zip(waiting, items, strict=True)
                }
            )

    def join(self, piece_id: str, saved_id: str) -> None:
        """Makes a waiting photo the picture of a piece that is saved already."""
        saved = next((item for item in self.own.items() if item.id == saved_id), None)
        if saved is None or piece_id not in self.closet.pictured():
            raise InputError("Choose a photo, and the piece that it shows.")
        with self._owner.change():
            self.closet.update([replace(saved, id=piece_id)])
            self._describe({piece_id: DraftRow(replaces=saved)})

    def suggest_names(self) -> tuple[int, str]:
        """For the photos that are in doubt, else for all. Gives how many it named, and why it stopped."""
        pictured = self.closet.pictured()
        photos = [one for one in self.waiting() if one.item.id in pictured and not one.about.checked]
        ids = [one.item.id for one in photos if one.doubt] or [
            one.item.id for one in photos if not one.about.replaces
        ]
        names, problem = suggested_names(self._person, self.closet, ids)
        self.correct({piece_id: {"name": name} for piece_id, name in names.items()})
        self.correct({piece_id: {} for piece_id in names})
        return len(names), problem

    def archive_missing(self) -> int:
        self._person.wardrobe.set_status(ids := [item.id for item in self.missing], Status.ARCHIVED)
        return len(ids)

    def save(self) -> tuple[int, int]:
        """Gives how many were added, and how many updated."""
        with self._owner.change():
            about, saved = self._about(), {item.id: item for item in self.own.items()}
            new, ids = [], {}
            for item in self.closet.items():
                before = about.get(item.id, DraftRow()).replaces
                if before and before.id in saved:
                    saved[before.id], ids[item.id] = with_edits(saved[before.id], before, item), before.id
                else:
                    new.append(item)
            self.own.update(saved[piece_id] for piece_id in ids.values())
            pictured, updated = self.closet.pictured(), len(ids)
            origins = {key: value for key, value in self.closet.origins().items() if key not in pictured}
            pictures = {piece_id: self.closet.pictures_of(piece_id) for piece_id in pictured}
            self.discard()  # First, so that a demo's quota does not count each piece twice.
            added = self._person.wardrobe.add(new, origins=origins)
            ids |= {old.id: item.id for old, item in zip(new, added, strict=True)}
            for piece_id in pictured & ids.keys():
                self.own.set_pictures(ids[piece_id], pictures[piece_id])
            remember(self.own, {ids[key]: row for key in ids if (row := about.get(key, DraftRow()).row)})
        return len(new), updated

    def discard(self) -> None:
        with self._owner.change():
            self.closet.remove()
            for document in (_NOTES, _ROWS, _MISSING):
                self._owner.write(document, None)
