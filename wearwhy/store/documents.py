"""Checks on the documents that a backup brings. The others are checked as they load, and start afresh if
they are unreadable."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter

from wearwhy.clothes.items import Item
from wearwhy.importing.listings_file import Listing
from wearwhy.reading.profiles import read_profile
from wearwhy.reading.routines import read_routine
from wearwhy.reading.trips import TripForm
from wearwhy.store.updating import EXPORTED, IMPORTED, IMPORTED_ROWS
from wearwhy.store.washing import WASHING, Washing


class Subscription(NamedTuple):
    key: str
    name: str
    address: str = ""  # empty for an upload
    checked: str = ""  # when a refresh was last tried
    copied: str = ""  # when one last worked
    problem: str = ""


TASTE, CONSENT = "taste", "model may read"


class TasteSettings(BaseModel):
    learning: bool = True
    forgotten: dict[str, date] = {}
    stated: dict[Annotated[str, Field(pattern=r"^\w+:\w*:.")], Annotated[int, Field(ge=-1, le=1)]] = {}


class DraftRow(NamedTuple):
    """What is known of a piece in the import preview, beside its own fields."""

    row: Item | None = None  # as it was read from a file
    replaces: Item | None = None  # the saved piece that it updates, as that was
    doubt: str = ""
    checked: bool = False  # its owner has answered for it
    kinds: tuple[str, ...] = ()  # that its photo may show, the likeliest first
    resembles: tuple[Item, Item] | None = None  # a saved piece that it may be: as it is, and as it would be
    source: str = ""  # the file that it is from, or the table that it was typed into
    record: str = IMPORTED  # the document that will remember its row
    left_out: bool = False
    edits: tuple[tuple[str, str], ...] = ()  # its owner's corrections, by field
    sent: tuple[str, tuple[str, ...]] = ("", ())  # the table that last changed it, and its cells there


class DraftFile(NamedTuple):
    rows: list[Item]
    notes: list[str]


DRAFT_ROWS = TypeAdapter(dict[str, DraftRow])
DRAFT_FILES = TypeAdapter(dict[str, DraftFile])


@dataclass(frozen=True)
class SavedTrip:
    form: TripForm
    ticked: list[str]
    assumed: list[str]


TRIP, SAVED_TRIP = "trip", TypeAdapter(SavedTrip)


def _check_calendars(value: Any) -> None:
    for entry in TypeAdapter(list[Subscription]).validate_python([Subscription(**entry) for entry in value]):
        for moment in (entry.checked, entry.copied) if entry.address or entry.problem else ():
            datetime.fromisoformat(moment).astimezone()


def _of_type(kind: Any) -> Callable[[Any], object]:
    return lambda value: TypeAdapter(kind).validate_python(value, strict=True)


_CHECKS: dict[str, Callable[[Any], object]] = {
    "profile": lambda value: read_profile(value, "the backup's profile"),
    "routine": read_routine,
    "calendars": _check_calendars,
    "calendar": _of_type(str),
    "draft notes": _of_type(list[str]),
    "draft rows": DRAFT_ROWS.validate_python,
    "draft files": DRAFT_FILES.validate_python,
    "draft missing": _of_type(list[str]),
    IMPORTED: IMPORTED_ROWS.validate_python,
    EXPORTED: IMPORTED_ROWS.validate_python,
    TASTE: TasteSettings.model_validate,
    TRIP: SAVED_TRIP.validate_python,
    "currency": _of_type(str),
    WASHING: Washing.model_validate,
    "sample": _of_type(str),
    "corrections": _of_type(dict[str, str]),
    "listings": _of_type(list[Listing]),
    "wishlist": _of_type(list[Listing]),
}


def check_document(name: str, value: object) -> None:
    _CHECKS.get(name.partition("/")[0], bool)(value)
