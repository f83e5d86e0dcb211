"""A photo as a piece: its name, its pictures, and any doubt. Words that came with it outrank the picture."""

import hashlib
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from wearwhy.clothes.colors import find_colors
from wearwhy.clothes.items import Item, read_garment
from wearwhy.clothes.kinds import find_term
from wearwhy.errors import Busy, InputError
from wearwhy.importing.files import File
from wearwhy.importing.images import garment_color, prepared
from wearwhy.person.account import Person
from wearwhy.resources import read_prompt
from wearwhy.services.downloads import NoModel
from wearwhy.services.groq_model import ModelError
from wearwhy.store.pieces import Picture, PictureRole, StoredCloset
from wearwhy.store.same_piece import with_name
from wearwhy.wording import capital, is_plural

if TYPE_CHECKING:
    from wearwhy.photos.outline import Outline
    from wearwhy.photos.recognition import Seen

UNNAMED = "Unnamed piece"
_LONGEST_SUGGESTION = 60
_PATIENCE_SECONDS = 1.5
_FROM_A_CAMERA = re.compile(
    r"(?i)\b(?:img|dsc\w?|pxl|image|photo|picture|screenshot|whatsapp|copy|at|\w*\d{3,}\w*|\d\d?$)\b"
)
_ONE_AT_A_TIME = Lock()  # It bounds memory, and leaves a core for other people's plans.


class Framing(Enum):
    CUT_OUT = "Cut out"
    CROP = "Tidy crop"
    WHOLE = "Whole photo"


class Photo(NamedTuple):
    item: Item
    pictures: dict[PictureRole, Picture]
    doubt: str = ""
    kinds: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    known_as: Item | None = None  # the piece that has this very photo already
    joins: Item | None = None  # a piece of that name that has none

    @property
    def digest(self) -> bytes:
        return hashlib.sha256(self.pictures[PictureRole.PHOTO].data).digest()


class Suggested(NamedTuple):
    names: dict[str, str]
    unasked: list[str]
    refusal: ModelError | None = None


class _Look(NamedTuple):
    seen: "Seen | None" = None
    outline: "Outline | None" = None
    note: str = ""


@contextmanager
def _turn(patient: bool) -> Iterator[None]:
    if not _ONE_AT_A_TIME.acquire(timeout=-1 if patient else _PATIENCE_SECONDS):
        raise Busy("Other photos are being read; yours is next.")
    try:
        yield
    finally:
        _ONE_AT_A_TIME.release()


def _look(person: Person, jpeg: bytes, patient: bool = False) -> _Look:
    try:
        weights = person.services.weights.path(None if patient else _PATIENCE_SECONDS)
    except NoModel as why:
        return _Look(note=f"Photos give only their colour, as {why}.")
    from wearwhy.photos.recognition import reader_for

    with _turn(patient):
        return _Look(*reader_for(weights)(jpeg))


def _picture(photo: Picture, outline: "Outline", framing: Framing) -> Picture:
    from PIL import Image

    from wearwhy.photos.outline import cropped, cut_out

    image = Image.open(io.BytesIO(photo.data))
    return (
        Picture("image/webp", cut_out(image, outline))
        if framing is Framing.CUT_OUT
        else Picture.jpeg(cropped(image, outline))
    )


def _pictures(photo: Picture, look: _Look) -> dict[PictureRole, Picture]:
    if not (look.outline and look.seen and look.seen.familiar):
        return {PictureRole.PHOTO: photo}
    framing = Framing.CUT_OUT if look.outline.trusted else Framing.CROP
    return {PictureRole.PHOTO: photo, PictureRole.CUTOUT: _picture(photo, look.outline, framing)}


def _prepared(person: Person, file: File, patient: bool = False) -> Picture:
    with _turn(patient):
        person.ration("photos")
        return Picture.jpeg(prepared(file, demo=person.services.demo))


def pictures_from(person: Person, file: File) -> dict[PictureRole, Picture]:
    photo = _prepared(person, file)
    return _pictures(photo, _look(person, photo.data))


def framed(person: Person, photo: Picture, framing: Framing) -> Picture | None:
    """What to show in place of the photo, which is always kept."""
    if framing is Framing.WHOLE:
        return None
    person.ration("photos")
    look = _look(person, photo.data)
    if look.outline is None:
        raise InputError(look.note)
    return _picture(photo, look.outline, framing)


def read_photo(
    person: Person, file: File, closets: Sequence[StoredCloset], *, patient: bool = False
) -> Photo:
    """The first closet is the person's own."""
    photo, said = _prepared(person, file, patient), _words_in(file.name)
    for closet in closets:
        if twin := closet.piece_with_photo(photo.data):
            item = next(item for item in closet.items() if item.id == twin)
            return Photo(item, {PictureRole.PHOTO: photo}, known_as=item)
    seen, _, note = look = _look(person, photo.data, patient)
    term = find_term(said)
    telling = term is not None and not term.respelt and not (term.weak and seen and seen.sure)
    color = "" if find_colors(said) else seen.color if seen else garment_color(photo.data).name
    read = Photo(Item("", UNNAMED, color=color), _pictures(photo, look), notes=(note,) * bool(note))
    if telling:
        pictured = closets[0].pictured()
        named = with_name(said, (item for item in closets[0].items() if item.id not in pictured))
        return read._replace(item=Item("", capital(said), color=color), joins=named)
    if seen is None:
        return read._replace(doubt="Not recognised")
    if not seen.familiar:
        return read._replace(doubt="This does not look like the clothes that I know", kinds=seen.kinds)
    color = color or find_colors(said)[0].name
    item = Item("", capital(" ".join(filter(None, (color, seen.pattern, seen.kinds[0])))), color=color)
    doubt = "" if seen.sure else f"It could also be {'' if is_plural(seen.kinds[1]) else 'a '}{seen.kinds[1]}"
    slot = read_garment(seen.kinds[0]).slot
    kinds = tuple(kind for kind in seen.kinds if not seen.sure or read_garment(kind).slot is slot)
    return read._replace(item=item, doubt=doubt, kinds=kinds)


def _words_in(file_name: str) -> str:
    """ "navy_blazer (2).jpg" says "navy blazer", and "IMG_0042.jpg" nothing."""
    words = re.sub(
        r"[_.+]|%20|\(\d+\)|(?<!\bt)(?<!\bv)-", " ", file_name.rpartition(".")[0], flags=re.IGNORECASE
    )
    return " ".join(_FROM_A_CAMERA.sub(" ", words.strip()).split())[:80]


def renamed(item: Item, kind: str) -> str:
    """A photo's name, for another kind."""
    old = read_garment(item.name).kind
    described = item.name.lower().removesuffix(old) if old and item.name.lower().endswith(old) else item.color
    return capital(f"{described.strip()} {kind}".strip())


def suggested_names(person: Person, closet: StoredCloset, ids: list[str]) -> Suggested:
    """The only time that photos leave this computer. It stops at the first refusal."""
    model = person.services.model
    names: dict[str, str] = {}
    if model is None:
        raise InputError("Suggesting names needs a Groq key.")
    for at, piece_id in enumerate(ids):
        photo = closet.pictures([piece_id])[piece_id]
        try:
            name = model.ask(person.owner.name, read_prompt("name_photo"), "Name this piece.", photo.data)
        except ModelError as error:
            return Suggested(names, ids[at:], error)
        name = name.strip("\"'“”.* ")
        if len(name) <= _LONGEST_SUGGESTION and "\n" not in name and read_garment(name).kind:
            names[piece_id] = capital(name)
    return Suggested(names, [])
