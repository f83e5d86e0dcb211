"""The looks that were on the screen in the last few days, so that one that was passed over can rest."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from wearwhy.store.owners import SHOWN, Owner
from wearwhy.stylist.looks import Look

_DAYS_KEPT = 5


class Shown(NamedTuple):
    closet: str
    day: date
    kind: str  # of occasion; each has one look a day, the last that was shown
    pieces: tuple[str, ...]


_FORMAT = TypeAdapter(list[Shown])


def shown_since(owner: Owner, today: date) -> list[Shown]:
    with suppress(ValidationError):
        return [
            one
            for one in _FORMAT.validate_json(owner.read_json(SHOWN))
            if today - one.day <= timedelta(_DAYS_KEPT)
        ]
    return []


def note_shown(owner: Owner, closet: str, look: Look) -> None:
    new, earlier = (
        Shown(closet, look.day, look.occasion.code.kind if look.occasion else "", look.pieces),
        shown_since(owner, look.day),
    )
    if new not in earlier:
        owner.write_json(
            SHOWN, _FORMAT.dump_json([*(one for one in earlier if one[:3] != new[:3]), new]).decode()
        )
