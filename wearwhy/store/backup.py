"""A full backup of one owner: a ZIP of JSON and pictures, or JSON with the pictures inside it."""

import io
import json
import zipfile
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from datetime import date
from pathlib import Path
from typing import Annotated, Any, BinaryIO

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.importing.calendar_load import check_load
from wearwhy.importing.closet_file import MAX_PIECES
from wearwhy.importing.file_limits import OWN_LIMITS, FileLimits, check_bytes, check_count, json_values
from wearwhy.importing.files import MAX_FILE_BYTES, File, archive_in, unpacked, unpacking
from wearwhy.importing.images import check_stored
from wearwhy.importing.samples import SAMPLES
from wearwhy.store.diary import Diary
from wearwhy.store.documents import check_document
from wearwhy.store.owners import OWN, Owner
from wearwhy.store.pieces import Picture, PictureRole, StoredCloset
from wearwhy.store.wardrobe import DRAFT
from wearwhy.stylist.looks import Entry, Look, Verb

FORMAT = 2
_MEMBER = "wearwhy-backup.json"


class BackedUp(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", allow_inf_nan=False)

    item: Item
    origin: str
    pictures: dict[PictureRole, Picture] = {}
    files: dict[PictureRole, tuple[str, str]] = {}  # in a ZIP: each picture's media type, and its path there


class Backup(BaseModel):
    wearwhy_backup: int
    closets: dict[str, Annotated[list[BackedUp], Field(max_length=MAX_PIECES, fail_fast=True)]]
    diaries: dict[str, Annotated[list[Entry], Field(fail_fast=True)]]
    documents: dict[str, Any]
    _unzip: Callable[[str], bytes] | None = None

    @property
    def items(self) -> list[Item]:
        return [piece.item for piece in self.closets.get(OWN, [])]

    def pictures_of(self, piece: BackedUp) -> dict[PictureRole, Picture]:
        """They are unpacked as they are asked for, so that memory does not grow with their number."""
        if self._unzip is None and piece.files:
            raise InputError("This is one file from a backup, without its photos; import the whole ZIP.")
        unzip = self._unzip
        return piece.pictures | {
            role: Picture(kind, unzip(path)) for role, (kind, path) in piece.files.items() if unzip
        }


def make_backup(owner: Owner, *, zipped: bool = True) -> bytes:
    write_backup(owner, buffer := io.BytesIO(), zipped=zipped)
    return buffer.getvalue()


def write_backup(owner: Owner, stream: BinaryIO, *, zipped: bool = True) -> None:
    with owner.database.snapshot(), zipfile.ZipFile(stream, "w") if zipped else nullcontext() as archive:
        closets = [StoredCloset(owner, name) for name in owner.closet_names()]
        backup = Backup(
            wearwhy_backup=FORMAT,
            closets={closet.name: list(_pieces(closet, archive)) for closet in closets},
            diaries={closet.name: Diary(closet).entries() for closet in closets},
            documents={name: owner.read(name) for name in owner.revisions()},
        )
        if archive:
            archive.writestr(_MEMBER, backup.model_dump_json(), zipfile.ZIP_DEFLATED)
        else:
            stream.write(backup.model_dump_json().encode())


def _pieces(closet: StoredCloset, archive: zipfile.ZipFile | None) -> Iterator[BackedUp]:
    origins, pictured = closet.origins(), closet.pictured()
    for number, item in enumerate(closet.items(), 1):
        piece = BackedUp(item=item, origin=origins[item.id])
        for role, picture in closet.pictures_of(item.id).items() if item.id in pictured else ():
            if archive:
                path = f"pictures/{closet.name}-{number}-{role}.{picture.media_type.partition('/')[2]}"
                archive.writestr(path, picture.data)
                piece.files[role] = picture.media_type, path
            else:
                piece.pictures[role] = picture
        yield piece


def read_backup(file: File) -> Backup | None:
    """None if the file is not a backup at all."""
    if file.is_zip:
        return zipped_backup(file.name, io.BytesIO(file.data), file.limits)
    return _parsed(file, None) if file.is_json_backup else None


def zipped_backup(name: str, source: BinaryIO | Path, limits: FileLimits = OWN_LIMITS) -> Backup | None:
    """It may have been unzipped, and zipped again inside a folder."""

    def unzip(path: str, most: int = MAX_FILE_BYTES) -> bytes:
        with unpacking(name):
            member = archive.getinfo(folders[0] + path)
            check_bytes(f"Unpacked, {path[:80]} in {name}", member.file_size, most)
            return unpacked(archive, member)

    with unpacking(name):
        archive = archive_in(name, source, limits.backup_bytes)
    folders = [
        path.removesuffix(_MEMBER) for path in archive.namelist() if path.rpartition("/")[2] == _MEMBER
    ]
    return _parsed(File(name, unzip(_MEMBER, limits.record_bytes), limits), unzip) if folders else None


def _parsed(file: File, unzip: Callable[[str], bytes] | None) -> Backup:
    check_count(file.name, json_values(file.data), file.limits.record_values, "values")
    try:
        stored = json.loads(file.data)
        if stored["wearwhy_backup"] > FORMAT:
            raise InputError(f"{file.name} is a backup from a newer Wearwhy; upgrade to restore it.")
        backup = Backup.model_validate(_from_format_1(stored) if stored["wearwhy_backup"] == 1 else stored)
        backup._unzip = unzip
        _check(backup, file.limits)
    except InputError:
        raise
    except (ValidationError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise InputError(f"{file.name} is a damaged backup, so nothing was restored.") from None
    return backup


def _check(backup: Backup, limits: FileLimits) -> None:
    documents = backup.documents
    check_count("The backup", len(documents.get("listings", ())), limits.listings, "listings")
    for name, value in documents.items():
        check_document(name, value)
    keys = [entry["key"] for entry in documents.get("calendars", ())]
    if len(set(keys)) < len(keys):
        raise ValueError("a calendar twice")
    check_load([documents.get(f"calendar/{key}", "") for key in keys], limits)
    if not backup.diaries.keys() <= backup.closets.keys() <= {OWN, DRAFT, *SAMPLES}:
        raise ValueError("an unknown closet")
    for name, pieces in backup.closets.items():
        items = [piece.item for piece in pieces]
        if len({item.id for item in items}) < len(items) or not all(0 <= i.worn_count < 10**9 for i in items):
            raise ValueError(name)
        for picture in (picture for piece in pieces for picture in backup.pictures_of(piece).values()):
            check_stored(picture.data, picture.media_type)


def _from_format_1(stored: Any) -> Any:
    """Format 1 had a list of days for each piece, and kept its week in a document."""
    week, stored["diaries"] = stored["documents"].pop("week", {}), {}
    for name, pieces in stored["closets"].items():
        stored["diaries"][name] = list(_old_entries(pieces, week))
        for piece in pieces:
            piece["pictures"] = {PictureRole.PHOTO: ("image/jpeg", piece["photo"])} if piece["photo"] else {}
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
