"""A person's learned taste, and their say over it."""

from datetime import timedelta

from wearwhy.person.account import Person
from wearwhy.remembering import remembered
from wearwhy.store.documents import TASTE, TasteSettings
from wearwhy.stylist.learning import Corrections, learn
from wearwhy.stylist.looks import Entry, Look, Verb
from wearwhy.stylist.situation import Complaint, Rejection
from wearwhy.stylist.taste import Taste
from wearwhy.stylist.thresholds import LEARNING


class Tastes:
    def __init__(self, person: Person) -> None:
        self._person = person

    @property
    def settings(self) -> TasteSettings:
        return TasteSettings.model_validate(self._person.owner.read(TASTE, {}))

    def learned(self) -> Taste:
        person, revision = self._person, self._person.wardrobe.showing.revision()
        if revision is None:  # An untouched sample has no diary.
            return Taste()
        return _learned((revision, person.today, person.owner.read_json(TASTE)), person)

    def _save(self, settings: TasteSettings) -> None:
        self._person.owner.write_json(TASTE, settings.model_dump_json(exclude_defaults=True))

    def switch(self, learning: bool) -> None:
        self._save(self.settings.model_copy(update={"learning": learning}))

    def forget(self, key: str, instead: int = 0) -> None:
        """`instead` is 1 if the person likes it, and −1 if they do not."""
        settings = self.settings
        settings.forgotten[key] = self._person.today
        settings.stated = {own: way for own, way in (settings.stated | {key: instead}).items() if way}
        self._save(settings)

    def unrated_yesterday(self) -> Look | None:
        entries = self._person.wardrobe.diary.on(self._person.today - timedelta(1))
        worn = [entry.look for entry in entries if entry.verb is Verb.WORN and len(entry.look.pieces) > 1]
        return worn[0] if worn and all(entry.verb is not Verb.FELT for entry in entries) else None


def felt(look: Look, complaint: Complaint | None) -> Entry:
    """With no complaint it was just right."""
    return Entry(Verb.FELT, look, reason=Rejection(complaint or "", complaint))


@remembered(64)
def _learned(_key: object, person: Person) -> Taste:
    settings, wardrobe = Tastes(person).settings, person.wardrobe
    if not settings.learning:
        return Taste()
    entries = wardrobe.diary.entries(person.today - timedelta(LEARNING.window_days))
    corrections = Corrections(settings.forgotten, settings.stated)
    return learn(entries, wardrobe.closet().pieces, person.today, corrections)
