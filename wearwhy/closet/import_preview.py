"""Pieces that have been read from a file or a photo, and wait for their owner to confirm them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from wearwhy.closet.editing import edited
from wearwhy.closet.photographs import Suggested, read_photo, suggested_names
from wearwhy.closet.transfer import read_import
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item, doubt_about
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import fingerprint
from wearwhy.importing.files import File
from wearwhy.importing.rows import Row
from wearwhy.person.account import Person
from wearwhy.store.documents import DRAFT_FILES, DRAFT_ROWS, DraftFile, DraftRow
from wearwhy.store.pieces import StoredCloset
from wearwhy.store.same_piece import Pairing
from wearwhy.store.updating import EXPORTED, IMPORTED, Comparison, compare, remember, said_in, with_edits
from wearwhy.store.wardrobe import DRAFT, free_id

PASTED = "The list"
_NOTES, _ROWS, _MISSING, _FILES = "draft notes", "draft rows", "draft missing", "draft files"
_COPY_OR_EXTENSION = re.compile(r"( ?\(\d+\))?(\.\w+)?( again)*$")


class Waiting(NamedTuple):
    item: Item
    about: DraftRow

    @property
    def doubt(self) -> str:
        settled = self.about.checked or self.about.replaces or self.about.left_out
        return "" if settled else self.about.doubt or doubt_about(self.item)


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
        of_files = (note for file in self._files().values() for note in file.notes)
        return list(dict.fromkeys([*of_files, *self._owner.read(_NOTES, [])]))

    @property
    def missing(self) -> list[Item]:
        """Saved pieces that the file used to hold, and no longer does."""
        ids = set(self._owner.read(_MISSING, []))
        return [item for item in self.own.items() if item.id in ids and item.status.owned] if ids else []

    def note(self, notes: list[str]) -> None:
        self._owner.write(_NOTES, list(dict.fromkeys([*self._owner.read(_NOTES, []), *notes])) or None)

    def mark(self, marks: Mapping[str, Mapping[str, Any]]) -> None:
        """By piece, new values for what is known of it."""
        about = self._about()
        self._describe({key: about[key]._replace(**marks[key]) for key in marks.keys() & about.keys()})

    def _files(self) -> dict[str, DraftFile]:
        return DRAFT_FILES.validate_python(self._owner.read(_FILES, {}))

    def _about(self) -> dict[str, DraftRow]:
        return DRAFT_ROWS.validate_python(self._owner.read(_ROWS, {}))

    def _describe(self, rows: Mapping[str, DraftRow]) -> None:
        present = self.closet.origins()
        about = {key: row for key, row in (self._about() | dict(rows)).items() if key in present}
        self._owner.write_json(_ROWS, DRAFT_ROWS.dump_json(about, exclude_defaults=True).decode())

    def _put(self, source: str, rows: Iterable[Waiting]) -> None:
        """In place of all that came from there."""
        for one in self.waiting():
            if one.about.source == source:
                self.closet.discard(one.item.id)
        taken = set(self.closet.origins())
        placed = [(replace(item, id=free_id(item, taken)), about) for item, about in rows]
        self.closet.add((item, fingerprint(about.row or item)) for item, about in placed)
        self._describe({item.id: about._replace(source=source) for item, about in placed})

    def add_file(self, file: File) -> int:
        """Gives the number of its pieces that the closet, or the draft, has already."""
        found = read_import(self._person, file)
        if found.backup:
            raise InputError(f"{file.name} is a backup; restore it from the Profile tab.")
        with self._owner.change():
            files, comparison = self._files(), compare(self.own, found.rows)
            pairings = {name: Pairing(found.rows, earlier.rows) for name, earlier in files.items()}
            replaced = next((name for name in files if _corrects(file.name, name, pairings[name])), "")
            source = replaced or file.name
            while not replaced and source in files:
                source += " again"
            before, elsewhere = self._paired(source, pairings)
            offers = []
            for row in found.rows:
                if other := elsewhere.get(row.item.id):
                    self._fill_in(other.item, row)
                elif offer := _offer(row, comparison, before.get(row.item.id)):
                    offers.append(offer)
            self._put(source, offers)
            said = [f"{file.name} replaced its earlier preview."] * bool(replaced)
            files[source] = DraftFile(found.items, said + found.report.warnings)
            self._owner.write_json(_FILES, DRAFT_FILES.dump_json(files, exclude_defaults=True).decode())
            self._owner.write(_MISSING, [item.id for item in comparison.missing] or None)
            unchanged = {m.saved.id: m.row for m in comparison.matches.values() if not m.changes}
            remember(self.own, unchanged, comparison.record)
            self._person.note_currency(found.rows)
        return len(found.rows) - len(offers)

    def _paired(
        self, source: str, pairings: Mapping[str, Pairing]
    ) -> tuple[dict[str, Waiting], dict[str, Waiting]]:
        """By a new row's id, what waits for it from that source, and what plainly does from the others."""
        waiting = {(one.about.source, one.about.row.id): one for one in self.waiting() if one.about.row}
        before, elsewhere = {}, {}
        for name, pairing in pairings.items():
            for row_id, earlier in pairing.pairs.items():
                if (one := waiting.get((name, earlier.id))) and name == source:
                    before[row_id] = one
                elif one and row_id not in pairing.guessed:
                    elsewhere[row_id] = one
        return before, {key: one for key, one in elsewhere.items() if key not in before}

    def _fill_in(self, item: Item, row: Row) -> None:
        blanks = {name: cell for name, cell in said_in(row).items() if getattr(item, name) in (None, "")}
        self.closet.update([replace(item, **blanks)])

    def add_typed(self, table: str, rows: Sequence[tuple[Mapping[str, str], bool]]) -> None:
        """All the rows that have been added to one table by hand, each with whether it is left out."""
        with self._owner.change():
            if self.closet.revision():  # Or it has been saved since.
                typed = [Waiting(edited(Item("", ""), cells), DraftRow(left_out=out)) for cells, out in rows]
                self._put(table, typed)

    def without_photos(self) -> list[Item]:
        """Saved pieces that have no photo, and are not about to get one."""
        waiting, about = self.closet.pictured(), self._about()
        promised = {row.replaces.id for key, row in about.items() if key in waiting and row.replaces}
        pictured = self.own.pictured() | promised
        return [item for item in self.own.items() if item.id not in pictured]

    def add_photo(self, file: File) -> None:
        photo = read_photo(self._person, file, [self.own, self.closet])
        if photo.known_as:
            self.note([f"{file.name} is here already, as “{photo.known_as.name}”."])
            return
        if photo.joins and photo.joins not in self.without_photos():
            doubt = f"Another photo is for your “{photo.joins.name}”, so this one is a new piece"
            photo = photo._replace(joins=None, doubt=doubt)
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
            self._describe({item.id: _corrected(about, changes[item.id]) for item, about in waiting})

    def take_as_same(self, piece_id: str) -> None:
        """Makes a row update the saved piece that it resembles."""
        with self._owner.change():
            for item, about in (_as_same(one) for one in self.waiting() if one.item.id == piece_id):
                self.closet.update([item])
                self._describe({item.id: about})

    def join(self, piece_id: str, saved_id: str) -> None:
        """Makes a waiting photo the picture of a piece that is saved already."""
        saved = next((item for item in self.own.items() if item.id == saved_id), None)
        if saved is None or piece_id not in self.closet.pictured():
            raise InputError("Choose a photo, and the piece that it shows.")
        if saved not in self.without_photos():
            raise InputError(f"“{saved.name}” has a photo already, and a piece holds only one.")
        with self._owner.change():
            self.closet.update([replace(saved, id=piece_id)])
            self._describe({piece_id: DraftRow(replaces=saved)})

    def photos_to_name(self) -> list[str]:
        """Those that are in doubt, else all."""
        photos = self._unchecked_photos()
        return [one.item.id for one in photos if one.doubt] or [
            one.item.id for one in photos if not one.about.replaces
        ]

    def suggest_names(self, ids: list[str]) -> Suggested:
        """Photos that have since been answered for, saved or discarded are passed over."""
        unchecked = {one.item.id for one in self._unchecked_photos()}
        suggested = suggested_names(self._person, self.closet, [id for id in ids if id in unchecked])
        self.correct({piece_id: {"name": name} for piece_id, name in suggested.names.items()})
        self.correct({piece_id: {} for piece_id in suggested.names})
        return suggested

    def _unchecked_photos(self) -> list[Waiting]:
        pictured = self.closet.pictured()
        return [one for one in self.waiting() if one.item.id in pictured and not one.about.checked]

    def archive_missing(self) -> int:
        self._person.wardrobe.set_status(ids := [item.id for item in self.missing], Status.ARCHIVED)
        return len(ids)

    def save(self) -> tuple[int, int]:
        """Gives how many were added, and how many updated."""
        with self._owner.change():
            about, saved = self._about(), {item.id: item for item in self.own.items()}
            new, ids = [], {}
            pictured, has_photo = self.closet.pictured(), self.own.pictured()
            for item in self.closet.items():
                known = about.get(item.id, DraftRow())
                if known.left_out:
                    continue
                before = known.replaces
                if before and before.id in saved and not (item.id in pictured and before.id in has_photo):
                    saved[before.id], ids[item.id] = with_edits(saved[before.id], before, item), before.id
                else:
                    new.append(item)
            self.own.update(saved[piece_id] for piece_id in ids.values())
            updated = len(ids)
            origins = {key: value for key, value in self.closet.origins().items() if key not in pictured}
            pictures = {piece_id: self.closet.pictures_of(piece_id) for piece_id in pictured}
            self.discard()  # First, so that a demo's quota does not count each photo twice.
            added = self._person.wardrobe.add(new, origins=origins)
            ids |= {old.id: item.id for old, item in zip(new, added, strict=True)}
            for piece_id in pictured & ids.keys():
                self.own.set_pictures(ids[piece_id], pictures[piece_id])
            for record in (IMPORTED, EXPORTED):
                rows = {key: known.row for key, known in about.items() if known.record == record}
                remember(self.own, {ids[key]: row for key, row in rows.items() if row and key in ids}, record)
        return len(new), updated

    def discard(self) -> None:
        with self._owner.change():
            self.closet.remove()
            for document in (_NOTES, _ROWS, _MISSING, _FILES):
                self._owner.write(document, None)


def _corrects(name: str, earlier_name: str, pairing: Pairing) -> bool:
    """Whether a file is a new version of one that is waiting: it has its name, or most of its rows."""
    if name != PASTED and len({_COPY_OR_EXTENSION.sub("", own) for own in (name, earlier_name)}) == 1:
        return bool(pairing.pairs)
    if earlier_name.startswith(PASTED) and pairing.unpaired:
        return False  # What was pasted is kept nowhere else.
    return 2 * (len(pairing.pairs) - len(pairing.guessed)) > len(pairing.pairs) + len(pairing.unpaired)


def _offer(row: Row, comparison: Comparison, earlier: Waiting | None) -> Waiting | None:
    """What a row puts in the preview, with its owner's work on the row that it corrects."""
    item, about = row.item, DraftRow(row.item, doubt=row.doubt, record=comparison.record)
    if match := comparison.matches.get(item.id):
        item, about = match.updated, about._replace(row=match.row, replaces=match.saved)
    elif guess := comparison.guesses.get(item.id):
        about = about._replace(doubt=guess.question, resembles=(guess.saved, guess.updated))
    if earlier and (old := earlier.about).row:
        edits = {name: text for name, text in old.edits if getattr(about.row, name) == getattr(old.row, name)}
        checked = old.checked and fingerprint(old.row) == fingerprint(row.item)
        about = about._replace(edits=tuple(edits.items()), left_out=old.left_out, checked=checked)
        item = edited(item, edits) if edits else item
        if about.resembles and old.replaces and old.replaces.id == about.resembles[0].id:
            return _as_same(Waiting(item, about))
    return None if item == about.replaces else Waiting(item, about)


def _as_same(waiting: Waiting) -> Waiting:
    item, about = waiting
    saved, updated = about.resembles or (None, item)
    item = replace(with_edits(updated, about.row or item, item), id=item.id)
    return Waiting(item, about._replace(replaces=saved, resembles=None, doubt=""))


def _corrected(about: DraftRow, changes: Mapping[str, str]) -> DraftRow:
    """Correcting a cell does not answer whether it is a saved piece."""
    doubt = about.doubt if about.resembles and changes else ""
    return about._replace(
        doubt=doubt, checked=not changes, edits=tuple({**dict(about.edits), **changes}.items())
    )
