"""What was lately deleted, edited or replaced, kept so that each can be put back."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.store.diary import Diary
from wearwhy.store.owners import LOSSES, Owner
from wearwhy.store.pieces import Picture, PictureRole, StoredCloset
from wearwhy.stylist.looks import Entry

MOST_KEPT = 20
_KEPT_FOR = timedelta(days=7)
_EDITED = (
    "name",
    "type",
    "color",
    "formality",
    "season",
    "material",
    "tags",
    "set_name",
    "price",
    "notes",
    "status",
)


class Loss(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    id: str = Field(default_factory=lambda: secrets.token_hex(8))
    what: str  # completes "Undo …"
    day: date
    closet: str  # Deleting the last piece brings the sample back, so it may not be the one showing.
    piece: str = ""  # that was deleted, or that lost these pictures
    pictures: dict[PictureRole, Picture] = {}
    removed: list[Entry] = []
    recorded: list[str] = []  # the entries that took their place
    edits: dict[str, dict[str, tuple[Any, Any]]] = {}  # by piece and field, the value before and after


_FORMAT = TypeAdapter(list[Loss])


class Losses:
    def __init__(self, owner: Owner, today: date) -> None:
        self._owner, self._today = owner, today

    def listed(self) -> list[Loss]:
        """The latest first."""
        return [loss for loss in self._stored() if self._today - loss.day <= _KEPT_FOR]

    def expire(self) -> None:
        if any(self._today - loss.day > _KEPT_FOR for loss in self._stored()):
            with self._owner.change():
                self._keep(self.listed())

    def _stored(self) -> list[Loss]:
        with suppress(ValidationError):
            return _FORMAT.validate_json(self._owner.read_json(LOSSES))
        return []

    def delete(self, closet: StoredCloset, item: Item) -> None:
        with self._owner.change():
            closet.delete(item.id)
            self._add(
                Loss(what=f"deleting “{item.name}”", day=self._today, closet=closet.name, piece=item.id)
            )

    def set_pictures(self, closet: StoredCloset, item: Item, pictures: Mapping[PictureRole, Picture]) -> bool:
        """Gives whether the piece lost a photo by it."""
        with self._owner.change():
            old = closet.pictures_of(item.id)
            closet.set_pictures(item.id, pictures)
            if lost := old.get(PictureRole.PHOTO) not in (None, pictures.get(PictureRole.PHOTO)):
                what = f"{'replacing' if pictures else 'removing'} the photo of “{item.name}”"
                self._add(Loss(what=what, day=self._today, closet=closet.name, piece=item.id, pictures=old))
        return lost

    @contextmanager
    def watching(self, closet: StoredCloset, what: str) -> Iterator[list[Entry]]:
        """One change to the diary. Afterwards, the list holds the entries that it took out."""
        removed: list[Entry] = []
        with self._owner.change():
            before = {entry.id: entry for entry in Diary(closet).entries()}
            yield removed
            after = {entry.id for entry in Diary(closet).entries()}
            removed += [entry for entry in before.values() if entry.id not in after]
            if removed:
                new = list(after.difference(before))
                self._add(Loss(what=what, day=self._today, closet=closet.name, removed=removed, recorded=new))

    @contextmanager
    def editing(self, closet: StoredCloset, what: str) -> Iterator[None]:
        """One change to the fields of any number of pieces."""
        with self._owner.change():
            before = {item.id: item for item in closet.items()}
            yield
            edits = {item.id: edit for item in closet.items() if (edit := _edit(before[item.id], item))}
            if edits:
                self._add(Loss(what=what, day=self._today, closet=closet.name, edits=edits))

    def undo(self, loss_id: str) -> Loss:
        """A photo, a look or a later edit that has to give way becomes a loss in its turn."""
        with self._owner.change():
            losses = self.listed()
            if not (loss := next((loss for loss in losses if loss.id == loss_id), None)):
                raise InputError("That is undone already, or is too old to undo.")
            closet = StoredCloset(self._owner, loss.closet)
            if loss.piece and not loss.pictures:
                closet.undelete(loss.piece)
            self._keep([other for other in losses if other is not loss])
            if loss.pictures:
                if not (item := next((item for item in closet.items() if item.id == loss.piece), None)):
                    raise InputError("That piece is deleted; undo that first.")
                self.set_pictures(closet, item, loss.pictures)
            if loss.edits:
                self._unedit(closet, loss)
            if loss.removed:
                Diary(closet).take_back(loss.recorded)
                with self.watching(closet, "putting back an earlier look"):
                    for entry in loss.removed:
                        Diary(closet).record(entry)
        return loss

    def _unedit(self, closet: StoredCloset, loss: Loss) -> None:
        if loss.edits.keys() & closet.deleted():
            raise InputError("A piece in that edit is deleted; undo that first.")
        items, edited_since = [], False
        for item in closet.items():
            if edit := loss.edits.get(item.id):
                edited_since |= any(getattr(item, name) != after for name, (_, after) in edit.items())
                old = replace(item, **{name: before for name, (before, _) in edit.items()})
                items.append(replace(old, status=Status(old.status)))
        with self.editing(closet, "putting back earlier details") if edited_since else nullcontext():
            closet.update(items)

    def _add(self, loss: Loss) -> None:
        """Edits are counted apart, so that a run of them pushes out no deleted piece."""
        losses = [loss, *self.listed()]
        oldest = [other.id for other in losses if bool(other.edits) == bool(loss.edits)][MOST_KEPT:]
        self._keep([other for other in losses if other.id not in oldest])

    def _keep(self, losses: list[Loss]) -> None:
        """A deleted piece that none of these could bring back goes for good."""
        self._owner.write_json(LOSSES, _FORMAT.dump_json(losses).decode() if losses else None)
        wanted = {(loss.closet, loss.piece) for loss in losses}
        for name in self._owner.closet_names():
            closet = StoredCloset(self._owner, name)
            for piece_id in closet.deleted():
                if (name, piece_id) not in wanted:
                    closet.discard(piece_id)


def _edit(before: Item, after: Item) -> dict[str, tuple[Any, Any]]:
    pairs = {name: (getattr(before, name), getattr(after, name)) for name in _EDITED}
    return {name: (old, new) for name, (old, new) in pairs.items() if old != new}
