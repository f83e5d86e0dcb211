"""A full backup of one owner, as JSON that is usually zipped."""

import io
import json
import zipfile
from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wearwhy.core.diary import Entry, Look, Verb
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import MAX_PIECES
from wearwhy.importing.files import MEGABYTE, File, open_archive
from wearwhy.importing.photos import check_stored
from wearwhy.importing.samples import SAMPLES
from wearwhy.language.garments import Item
from wearwhy.storage.closets import Picture, Role, StoredCloset
from wearwhy.storage.diary import Diary
from wearwhy.storage.documents import check_document
from wearwhy.storage.owners import Owner
from wearwhy.storage.wardrobe import DRAFT, OWN

FORMAT = 2
MAX_BACKUP_BYTES = 1024 * MEGABYTE
_MEMBER = "wearwhy-backup.json"
_MARK = b'"wearwhy_backup"'


class BackedUp(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", allow_inf_nan=False)

    item: Item
    origin: str
    pictures: dict[Role, Picture]


class Backup(BaseModel):
    wearwhy_backup: int
    closets: dict[str, Annotated[list[BackedUp], Field(max_length=MAX_PIECES)]]
    diaries: dict[str, list[Entry]]
    documents: dict[str, Any]

    @property
    def items(self) -> list[Item]:
        return [piece.item for piece in self.closets.get(OWN, [])]


def make_backup(owner: Owner, *, zipped: bool = True) -> bytes:
    with owner.database.snapshot():
        closets = [StoredCloset(owner, name) for name in owner.closet_names()]
        backup = Backup(
            wearwhy_backup=FORMAT,
            closets={closet.name: _pieces(closet) for closet in closets},
            diaries={closet.name: Diary(closet).entries() for closet in closets},
            documents={name: owner.read(name) for name in owner.revisions()},
        )
    data = backup.model_dump_json().encode()
    if not zipped:
        return data
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MEMBER, data)
    return buffer.getvalue()


def _pieces(closet: StoredCloset) -> list[BackedUp]:
    origins = closet.origins()
    pictures = {role: closet.pictures(origins, role) for role in Role}
    return [
        BackedUp(
            item=item,
            origin=origins[item.id],
            pictures={role: found[item.id] for role, found in pictures.items() if item.id in found},
        )
        for item in closet.items()
    ]


def read_backup(file: File, limit: int = MAX_BACKUP_BYTES) -> Backup | None:
    """None if the file is not a backup at all."""
    data = file.data
    if file.is_zip:
        with open_archive(file, limit) as archive:
            names = [name for name in archive.namelist() if name.rpartition("/")[2] == _MEMBER]
            data = archive.read(names[0]) if names else b""
    if _MARK not in data:
        return None
    try:
        stored = json.loads(data)
        if stored["wearwhy_backup"] > FORMAT:
            raise InputError(f"{file.name} is a backup from a newer Wearwhy; upgrade to restore it.")
        backup = Backup.model_validate(_from_format_1(stored) if stored["wearwhy_backup"] == 1 else stored)
        _check(backup)
    except InputError:
        raise
    except (ValidationError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise InputError(f"{file.name} is a damaged backup, so nothing was restored.") from None
    return backup


def _check(backup: Backup) -> None:
    for name, value in backup.documents.items():
        check_document(name, value)
    if not backup.diaries.keys() <= backup.closets.keys() <= {OWN, DRAFT, *SAMPLES}:
        raise ValueError("an unknown closet")
    for name, pieces in backup.closets.items():
        items = [piece.item for piece in pieces]
        if len({item.id for item in items}) < len(items) or not all(0 <= i.worn_count < 10**9 for i in items):
            raise ValueError(name)
        for picture in (picture for piece in pieces for picture in piece.pictures.values()):
            check_stored(picture.data, picture.media_type)


def _from_format_1(stored: Any) -> Any:
    """Format 1 had a list of days for each piece, and kept its week in a document."""
    week, stored["diaries"] = stored["documents"].pop("week", {}), {}
    for name, pieces in stored["closets"].items():
        stored["diaries"][name] = list(_old_entries(pieces, week))
        for piece in pieces:
            piece["pictures"] = {Role.PHOTO: ("image/jpeg", piece["photo"])} if piece["photo"] else {}
    return stored


def _old_entries(pieces: list[Any], week: dict[str, Any]) -> Iterator[Entry]:
    worn: dict[str, list[str]] = {}
    for piece in pieces:
        for day in piece["wears"]:
            worn.setdefault(day, []).append(piece["item"]["id"])
    found = [(Verb.WORN, day, 0, ids) for day, ids in worn.items()]
    for day, pin in week.items():
        found += [(Verb.KEPT, day, number, ids) for number, ids in enumerate(pin["looks"]) if pin["kept"]]
        found.append((Verb.TURNED_DOWN, day, 0, pin["seen"]))
    owned = {piece["item"]["id"] for piece in pieces}
    for verb, day, number, ids in found:
        if not owned.isdisjoint(ids):
            # The same ids as the database's migration gives, so that restoring over it adds nothing.
            yield Entry(verb, Look(tuple(ids), date.fromisoformat(day)), id=f"{verb} {day} {number}")
