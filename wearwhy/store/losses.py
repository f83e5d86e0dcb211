"""What was lately deleted or replaced, kept so that each can be put back."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date, timedelta

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.store.diary import Diary
from wearwhy.store.owners import LOSSES, Owner
from wearwhy.store.pieces import Picture, PictureRole, StoredCloset
from wearwhy.stylist.looks import Entry

MOST_KEPT = 20
_KEPT_FOR = timedelta(days=7)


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


_FORMAT = TypeAdapter(list[Loss])


class Losses:
    def __init__(self, owner: Owner, today: date) -> None:
        self._owner, self._today = owner, today

    def listed(self) -> list[Loss]:
        """The latest first."""
        with suppress(ValidationError):
            stored = _FORMAT.validate_json(self._owner.read_json(LOSSES))
            return [loss for loss in stored if self._today - loss.day <= _KEPT_FOR]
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

    def undo(self, loss_id: str) -> Loss:
        """A photo or a look that has to give way becomes a loss in its turn."""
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
            if loss.removed:
                Diary(closet).take_back(loss.recorded)
                with self.watching(closet, "putting back an earlier look"):
                    for entry in loss.removed:
                        Diary(closet).record(entry)
        return loss

    def _add(self, loss: Loss) -> None:
        self._keep([loss, *self.listed()][:MOST_KEPT])

    def _keep(self, losses: list[Loss]) -> None:
        """A deleted piece that none of these could bring back goes for good."""
        self._owner.write_json(LOSSES, _FORMAT.dump_json(losses).decode() if losses else None)
        wanted = {(loss.closet, loss.piece) for loss in losses}
        for name in self._owner.closet_names():
            closet = StoredCloset(self._owner, name)
            for piece_id in closet.deleted():
                if (name, piece_id) not in wanted:
                    closet.discard(piece_id)
