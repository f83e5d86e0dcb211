"""Pieces that have been read from a file or a photo, and wait for their owner to confirm them."""

from dataclasses import replace

from wearwhy.account.person import Person
from wearwhy.account.transfer import read_import
from wearwhy.adapters.model import ModelError
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import fingerprint
from wearwhy.importing.files import File
from wearwhy.importing.photos import garment_color, prepared
from wearwhy.language.colors import find_colors
from wearwhy.language.garments import Item, read_garment
from wearwhy.resources import read_prompt
from wearwhy.storage.closets import Picture, StoredCloset
from wearwhy.storage.wardrobe import DRAFT, free_id
from wearwhy.words import capital

UNNAMED = "Unnamed piece"
_NOTES = "draft notes"
_LONGEST_SUGGESTION = 60


class Draft:
    def __init__(self, person: Person) -> None:
        self._person, self._owner = person, person.owner
        self.closet = StoredCloset(person.owner, DRAFT)

    @property
    def notes(self) -> list[str]:
        return list(self._owner.read(_NOTES, []))

    def note(self, notes: list[str]) -> None:
        self._owner.write(_NOTES, list(dict.fromkeys([*self.notes, *notes])) or None)

    def drop(self, ids: list[str]) -> None:
        for piece_id in ids:
            self.closet.delete(piece_id)

    def add_file(self, file: File) -> int:
        """Gives the number of its pieces that the closet, or the draft, has already."""
        found = read_import(self._person, file)
        if found.backup:
            raise InputError(f"{file.name} is a backup; restore it from the Profile tab.")
        with self._owner.change():
            owned, waiting = self._person.wardrobe.already_owned(found.items), self.closet.origins()
            origins, taken = set(waiting.values()), set(waiting)
            new = [item for item in found.items if item.id not in owned and fingerprint(item) not in origins]
            self.closet.add((replace(item, id=free_id(item, taken)), fingerprint(item)) for item in new)
            self.note(found.report.warnings)
        return len(found.items) - len(new)

    def add_photo(self, file: File) -> None:
        jpeg = prepared(file)
        from_file_name = " ".join(file.name.rpartition(".")[0].replace("_", " ").split()).strip(
            "0123456789 "
        )[:80]
        name = capital(from_file_name) if read_garment(from_file_name).kind else UNNAMED
        item = Item("", name, color="" if find_colors(name) else garment_color(jpeg).name)
        with self._owner.change():
            item = replace(item, id=free_id(item, set(self.closet.origins())))
            self.closet.add([(item, f"photo {item.id}")])
            self.closet.set_picture(item.id, Picture.jpeg(jpeg))

    def suggest_name(self, piece_id: str) -> str:
        """The only time that a photo leaves this computer."""
        model, photo = self._person.services.model, self.closet.pictures([piece_id]).get(piece_id)
        if model is None or photo is None:
            raise InputError("Suggesting a name needs a photo and GROQ_API_KEY.")
        try:
            name = model.ask(
                self._owner.name, read_prompt("name_photo"), "Name this piece.", photo.data
            ).strip("\"'“”.* ")
        except ModelError as error:
            raise InputError(f"No name could be suggested, as {error}.") from None
        if len(name) > _LONGEST_SUGGESTION or "\n" in name or not read_garment(name).kind:
            raise InputError("The model did not recognise a garment; type its name.")
        item = next(item for item in self.closet.items() if item.id == piece_id)
        self.closet.update([replace(item, name=capital(name), color="" if find_colors(name) else item.color)])
        return name

    def save(self) -> int:
        with self._owner.change():
            items, origins = self.closet.items(), self.closet.origins()
            photos = self.closet.pictures(origins)
            self.discard()
            self._person.wardrobe.add(
                items, photos, {key: value for key, value in origins.items() if key not in photos}
            )
        return len(items)

    def discard(self) -> None:
        with self._owner.change():
            self.closet.remove()
            self._owner.write(_NOTES, None)
