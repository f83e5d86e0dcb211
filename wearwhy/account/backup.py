"""A full backup of one person, as JSON that is usually zipped. Restoring it gives back exactly that."""

import io
import json
import zipfile
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from wearwhy.account.calendars import Subscription
from wearwhy.account.person import Person
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import MAX_PIECES
from wearwhy.importing.files import MEGABYTE, File, open_archive
from wearwhy.importing.listings_file import Listing
from wearwhy.importing.photos import check_stored
from wearwhy.importing.samples import SAMPLES
from wearwhy.language.garments import Item
from wearwhy.language.profiles import read_profile
from wearwhy.language.routines import read_routine
from wearwhy.storage.closets import StoredCloset
from wearwhy.storage.wardrobe import DRAFT, OWN, free_id

FORMAT = 1
MAX_BACKUP_BYTES = 1024 * MEGABYTE
_MEMBER = "wearwhy-backup.json"
_MARK = b'"wearwhy_backup"'


class _Piece(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", allow_inf_nan=False)

    item: Item
    origin: str
    wears: list[date]
    photo: bytes | None


class Backup(BaseModel):
    wearwhy_backup: int
    closets: dict[str, Annotated[list[_Piece], Field(max_length=MAX_PIECES)]]
    documents: dict[str, Any]

    @property
    def items(self) -> list[Item]:
        return [piece.item for piece in self.closets.get(OWN, [])]


def _check_calendars(value: Any) -> None:
    for entry in TypeAdapter(list[Subscription]).validate_python([Subscription(**entry) for entry in value]):
        for moment in (entry.checked, entry.copied) if entry.address or entry.problem else ():
            datetime.fromisoformat(moment).astimezone()


def _of_type(kind: Any) -> Callable[[Any], object]:
    return lambda value: TypeAdapter(kind).validate_python(value, strict=True)


# The other documents are checked as they are loaded, and start afresh if they are unreadable.
_CHECKS: dict[str, Callable[[Any], object]] = {
    "profile": lambda value: read_profile(value, "the backup's profile"),
    "routine": read_routine,
    "calendars": _check_calendars,
    "calendar": _of_type(str),
    "draft notes": _of_type(list[str]),
    "sample": _of_type(str),
    "corrections": _of_type(dict[str, str]),
    "listings": _of_type(list[Listing]),
    "wishlist": _of_type(list[Listing]),
}


def make_backup(person: Person, *, zipped: bool = True) -> bytes:
    owner = person.owner
    with owner.database.snapshot():
        closets = {name: _pieces(StoredCloset(owner, name)) for name in owner.closet_names()}
        documents = {name: owner.read(name) for name in owner.revisions()}
    data = Backup(wearwhy_backup=FORMAT, closets=closets, documents=documents).model_dump_json().encode()
    if not zipped:
        return data
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MEMBER, data)
    return buffer.getvalue()


def _pieces(closet: StoredCloset) -> list[_Piece]:
    origins, wears = closet.origins(), dict[str, list[date]]()
    photos = closet.photos(origins)
    for piece_id, day in closet.wears():
        wears.setdefault(piece_id, []).append(day)
    return [
        _Piece(item=i, origin=origins[i.id], wears=wears.get(i.id, []), photo=photos.get(i.id))
        for i in closet.items()
    ]


def read_backup(file: File, limit: int = MAX_BACKUP_BYTES) -> Backup | None:
    """None if the file is not a backup at all."""
    data = file.data
    if file.is_zip:
        with open_archive(file, limit) as archive:
            data = archive.read(_MEMBER) if _MEMBER in archive.namelist() else b""
    if _MARK not in data[:100]:
        return None
    try:
        if json.loads(data)["wearwhy_backup"] > FORMAT:
            raise InputError(f"{file.name} is a backup from a newer Wearwhy; upgrade to restore it.")
        backup = Backup.model_validate_json(data)
        _check(backup)
    except InputError:
        raise
    except (ValidationError, ValueError, TypeError, LookupError, RecursionError):
        raise InputError(f"{file.name} is a damaged backup, so nothing was restored.") from None
    return backup


def _check(backup: Backup) -> None:
    for name, value in backup.documents.items():
        _CHECKS.get(name.partition("/")[0], bool)(value)
    for name, pieces in backup.closets.items():
        items = [piece.item for piece in pieces]
        if name not in (OWN, DRAFT, *SAMPLES) or len({item.id for item in items}) < len(items):
            raise ValueError(name)
        if not all(0 <= item.worn_count < 10**9 for item in items):
            raise ValueError(name)
        for piece in pieces:
            if piece.photo:
                check_stored(piece.photo)


def restore(person: Person, backup: Backup) -> None:
    """What the backup holds is put back as it was. Pieces that it does not hold are left alone."""
    with person.owner.change():
        for name, pieces in backup.closets.items():
            _restore_closet(StoredCloset(person.owner, name), pieces)
        for name, value in backup.documents.items():
            person.owner.write(name, value)


def _restore_closet(closet: StoredCloset, pieces: list[_Piece]) -> None:
    present = closet.origins()
    same = {piece.item.id for piece in pieces if present.get(piece.item.id) == piece.origin}
    # A piece whose id was taken got another when it was last restored.
    moved = [(piece_id, origin) for piece_id, origin in present.items() if piece_id not in same]
    taken, new, known, wears, photos = set(present), [], [], [], {}
    for piece in pieces:
        item = piece.item
        twin = None if item.id in same else next((entry for entry in moved if entry[1] == piece.origin), None)
        if twin:
            moved.remove(twin)
            item = replace(item, id=twin[0])
        if twin or item.id in same:
            known.append(item)
        else:
            item = replace(item, id=free_id(item, taken))
            new.append((item, piece.origin))
        wears += [(item.id, day) for day in piece.wears]
        photos[item.id] = piece.photo
    closet.add(new)
    closet.update(known)
    closet.log_wears(wears)
    for piece_id, photo in photos.items():
        if photo:
            closet.set_photo(piece_id, photo)
