"""The closet that a person sees: their own once it has pieces, and until then a private sample."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from itertools import count

from wearwhy.brief import Closet
from wearwhy.clothes.garment import Piece, Status
from wearwhy.clothes.items import Item
from wearwhy.clothes.sets import to_closet
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import MAX_PIECES, fingerprint
from wearwhy.importing.samples import SAMPLES, sample_items
from wearwhy.remembering import remembered
from wearwhy.store.diary import Diary
from wearwhy.store.losses import Losses
from wearwhy.store.owners import OWN, Owner
from wearwhy.store.pieces import Picture, StoredCloset
from wearwhy.store.washing import WASHING, Washing
from wearwhy.stylist.looks import Entry, Look, Verb
from wearwhy.wording import listed

DRAFT = "draft"


class Wardrobe:
    def __init__(self, owner: Owner, today: date) -> None:
        self._owner, self._today = owner, today
        self.own, self.losses = StoredCloset(owner, OWN), Losses(owner, today)

    @property
    def sample(self) -> str | None:
        """The name of the sample that is showing; None once the person has pieces."""
        if self.own.has_pieces():
            return None
        chosen = self._owner.read("sample")
        return str(chosen if chosen in SAMPLES else SAMPLES[0])

    def choose_sample(self, name: str) -> None:
        self._owner.write("sample", name if name in SAMPLES else None)

    @property
    def showing(self) -> StoredCloset:
        return StoredCloset(self._owner, self.sample or OWN)

    @property
    def diary(self) -> Diary:
        return Diary(self.showing)

    def items(self, *, with_history: bool = True) -> list[Item]:
        stored = self.showing
        if stored.revision() is None:
            return list(sample_items(stored.name, self._today))
        return stored.items_with_history() if with_history else stored.items()

    def closet(self) -> Closet:
        stored, washing = self.showing, self.washing
        pieces = _pieces(stored.revision() or (stored.name, self._today), self)
        if washing:
            pieces = washing.applied(pieces, self.diary.worn(washing.since), self._today)
        return Closet(pieces, "saved" if stored.name == OWN else "sample")

    @property
    def washing(self) -> Washing | None:
        """None unless the person counts wears between washes."""
        stored = self._owner.read(WASHING)
        return Washing.model_validate(stored) if stored else None

    def count_wears(self, wears: dict[str, int] | None) -> None:
        """None switches it off."""
        washing = (self.washing or Washing(since=self._today)).model_copy(update={"wears": wears})
        self._owner.write_json(WASHING, None if wears is None else washing.model_dump_json())

    def find(self, ids: Sequence[str]) -> list[Item]:
        known = {item.id: item for item in self.items(with_history=False)}
        if missing := [piece_id for piece_id in ids if piece_id not in known]:
            raise InputError(
                f"No piece in the closet has the id {listed(missing, 'or')}; plans and exports show each id."
            )
        return [known[piece_id] for piece_id in ids]

    @contextmanager
    def changing(self) -> Iterator[StoredCloset]:
        """A sample is copied for its owner on the first change."""
        with self._owner.change():
            stored = self.showing
            if stored.revision() is None:
                stored.add((item, fingerprint(item)) for item in sample_items(stored.name, self._today))
            yield stored

    @contextmanager
    def undoably(self, what: str) -> Iterator[list[Entry]]:
        """A change to the diary, offered as "Undo WHAT" if it takes out entries, which fill the list."""
        with self.changing() as stored, self.losses.watching(stored, what) as removed:
            yield removed

    def has_one_like(self, item: Item) -> bool:
        """As it arrived, or as it has been edited since."""
        return fingerprint(item) in {*self.own.origins().values(), *map(fingerprint, self.own.items())}

    def add(
        self,
        items: Sequence[Item],
        photos: Mapping[str, Picture] | None = None,
        origins: Mapping[str, str] | None = None,
    ) -> list[Item]:
        """Adds to the person's own closet, all or none. Photos and origins are by the ids given."""
        with self._owner.change():
            if len(self.own.origins()) + len(items) > MAX_PIECES:
                raise InputError(
                    f"That would take the closet over the limit of {MAX_PIECES:,} pieces; nothing was added."
                )
            taken = self.own.taken_ids(map(fingerprint, items))
            added = [replace(item, id=free_id(item, taken)) for item in items]
            self.own.add(
                (new, (origins or {}).get(old.id) or fingerprint(old))
                for old, new in zip(items, added, strict=True)
            )
            for old, new in zip(items, added, strict=True):
                if photos and old.id in photos:
                    self.own.set_picture(new.id, photos[old.id])
        return added

    def add_to_showing(self, items: Sequence[Item]) -> list[Item]:
        """One new piece joins a sample, where `add` would replace the sample with it."""
        if not self.sample:
            return self.add(items)
        with self.changing() as stored:
            taken = stored.taken_ids(map(fingerprint, items))
            added = [replace(item, id=free_id(item, taken)) for item in items]
            stored.add((item, fingerprint(item)) for item in added)
        return added

    def set_status(self, ids: Sequence[str], status: Status) -> None:
        with self.changing() as stored:
            if status is Status.READY and (washing := self.washing):
                washing.washed |= dict.fromkeys({*ids} & {*self.with_status(Status.LAUNDRY)}, self._today)
                self._owner.write_json(WASHING, washing.model_dump_json())
            stored.update(replace(item, status=status) for item in self.find(ids))

    def with_status(self, status: Status) -> list[str]:
        return [piece.id for piece in self.closet().pieces if piece.status is status]

    def record(self, entry: Entry) -> list[Entry] | None:
        """Gives the entries that it replaces, or None if it was there already."""
        if entry.verb is Verb.WORN and entry.look.day > self._today:
            raise InputError(
                f"{entry.look.day} is in the future; log an outfit on or after the day it is worn."
            )
        with self.changing() as stored:
            return Diary(stored).record(entry)

    def wear(self, ids: Sequence[str], day: date) -> None:
        """Pieces with no plan behind them. Each counts once for a day, however often it is logged."""
        self.find(ids)
        self.record(Entry(Verb.WORN, Look(tuple(ids), day)))

    def unwear(self, ids: Sequence[str], day: date) -> None:
        with self.changing() as stored:
            Diary(stored).unwear(ids, day)

    def take_back(self, entry_ids: Iterable[str]) -> None:
        with self.changing() as stored:
            Diary(stored).take_back(entry_ids)


@remembered(64)
def _pieces(_revision: object, wardrobe: Wardrobe) -> tuple[Piece, ...]:
    return to_closet(wardrobe.items())


def free_id(item: Item, taken: set[str]) -> str:
    """The item's own id if it is free. The one returned is added to `taken`."""
    base = fingerprint(item)
    if item.id and item.id not in taken:
        chosen = item.id
    else:
        chosen = next(new for n in count(1) if (new := base if n == 1 else f"{base}-{n}") not in taken)
    taken.add(chosen)
    return chosen
