"""Putting a backup back, and saying first what that would change."""

from dataclasses import replace
from typing import Any, NamedTuple

from wearwhy.clothes.items import Item
from wearwhy.store.backup import BackedUp, Backup
from wearwhy.store.diary import Diary
from wearwhy.store.documents import CONSENT
from wearwhy.store.owners import OWN, Owner
from wearwhy.store.pieces import PictureRole, StoredCloset
from wearwhy.store.same_piece import by_origin
from wearwhy.store.updating import EXPORTED, IMPORTED
from wearwhy.store.wardrobe import free_id
from wearwhy.stylist.looks import Entry

_WORTH_ASKING_ABOUT = ("profile", "routine", "calendars", "corrections", "listings", "wishlist", "taste")


class Difference(NamedTuple):
    added: list[Item]
    overwritten: list[Item]  # as they are now
    untouched: int
    new_entries: int
    replaced_entries: int
    replaced_documents: list[str]


def difference(owner: Owner, backup: Backup) -> Difference:
    own, pieces = StoredCloset(owner, OWN), backup.closets.get(OWN, [])
    present, ids = {item.id: item for item in own.items()}, _ids_here(own, pieces)
    overwritten = []
    for piece in pieces:
        if now := present.get(ids[piece.item.id]):
            photo = backup.pictures_of(piece).get(PictureRole.PHOTO)
            if now != replace(piece.item, id=now.id) or (
                photo and photo != own.pictures([now.id]).get(now.id, photo)
            ):
                overwritten.append(now)
    recorded = {entry.id: entry for entry in Diary(own).entries()}
    new = [entry for entry in backup.diaries.get(OWN, []) if entry.id not in recorded]
    days = {entry.look.day for entry in new}
    return Difference(
        added=[piece.item for piece in pieces if ids[piece.item.id] not in present],
        overwritten=overwritten,
        untouched=len(present.keys() - ids.values()),
        new_entries=len(new),
        replaced_entries=sum(
            any(entry.supersedes(old) for entry in new) for old in recorded.values() if old.look.day in days
        ),
        replaced_documents=[
            name
            for name in _WORTH_ASKING_ABOUT
            if name in backup.documents and owner.read(name) not in (None, backup.documents[name])
        ],
    )


def restore(owner: Owner, backup: Backup) -> None:
    """What the backup holds is put back as it was. Pieces that it does not hold are left alone."""
    own_ids: dict[str, str] = {}
    with owner.change():
        for name, pieces in backup.closets.items():
            closet = StoredCloset(owner, name)
            present, ids = closet.origins(), _ids_here(closet, pieces)
            items = [(replace(piece.item, id=ids[piece.item.id]), piece) for piece in pieces]
            closet.add((item, piece.origin) for item, piece in items if item.id not in present)
            closet.update(item for item, _ in items if item.id in present)
            for item, piece in items:
                if pictures := backup.pictures_of(piece):
                    closet.set_pictures(item.id, pictures)
            _restore_diary(Diary(closet), backup.diaries.get(name, []), ids)
            own_ids = ids if name == OWN else own_ids
        for name, value in backup.documents.items():
            owner.write(name, _merged(name, value, owner.read(name), own_ids))


def _restore_diary(diary: Diary, entries: list[Entry], ids: dict[str, str]) -> None:
    """An entry that lost a piece when that was deleted gets it back."""
    recorded = {entry.id: {*entry.look.pieces, *entry.blamed} for entry in diary.entries()}
    for entry in entries:
        worn, blamed = (
            tuple(ids[id] for id in part if id in ids) for part in (entry.look.pieces, entry.blamed)
        )
        if entry.id in recorded and recorded[entry.id] < {*worn, *blamed}:
            diary.take_back([entry.id])
        diary.record(replace(entry, look=replace(entry.look, pieces=worn), blamed=blamed))


def _merged(name: str, backed_up: Any, present: Any, ids: dict[str, str]) -> Any:
    if name in (IMPORTED, EXPORTED):
        return (present or {}) | {ids[id]: row for id, row in backed_up.items() if id in ids} or None
    if name == "calendars":
        return list({entry["key"]: entry for entry in (*(present or ()), *backed_up)}.values())
    return present if name == CONSENT and present else backed_up


def _ids_here(closet: StoredCloset, pieces: list[BackedUp]) -> dict[str, str]:
    """A piece whose id is taken gets another, and keeps that one if it is restored again."""
    ids = by_origin({piece.item.id: piece.origin for piece in pieces}, closet.origins())
    taken = closet.taken_ids(piece.origin for piece in pieces)
    return ids | {piece.item.id: free_id(piece.item, taken) for piece in pieces if piece.item.id not in ids}
