"""Closet: the grid of pieces, editing, the wear log, and getting clothes in."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby, islice

from wearwhy.account.drafts import Draft
from wearwhy.account.person import Person
from wearwhy.account.transfer import export
from wearwhy.core.garment import Formality, Piece, Slot, Status
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.importing.photos import prepared
from wearwhy.importing.samples import SAMPLES
from wearwhy.language.garments import Item, to_piece
from wearwhy.language.mentions import is_a
from wearwhy.language.text import fold
from wearwhy.ui.actions import Action, Notice
from wearwhy.ui.forms import edited
from wearwhy.ui.panels import Handlers
from wearwhy.ui.render import Pictures, render
from wearwhy.ui.tabs import importing
from wearwhy.words import counted, listed

PAGE_SIZE = 48
_LOG_DAYS = 14


@dataclass(frozen=True)
class Page:
    shown: list[Piece]
    number: int
    last: int
    total: int

    @classmethod
    def of(cls, pieces: list[Piece], number: int) -> "Page":
        last = max(0, len(pieces) - 1) // PAGE_SIZE
        number = min(number, last)
        return cls(pieces[number * PAGE_SIZE : (number + 1) * PAGE_SIZE], number, last, len(pieces))


def _add(person: Person, action: Action) -> Notice:
    was_sample = person.wardrobe.sample
    if not action.line("name-new"):
        raise InputError("Type a name, such as “navy merino roll neck”.")
    new = edited(Item("", ""), action, "-new")
    twin = " You already had one of that name." if person.wardrobe.already_owned([new]) else ""
    (item,) = person.wardrobe.add([new])
    garment = to_piece(item).garment
    if not garment.kind:
        action.set("editing", item.id)
        return Notice(
            f"Added “{item.name}”, but it is not recognised. Give it a type so that it can be worn."
        )
    mine = " Your own closet now takes the sample’s place." if was_sample else ""
    return Notice(
        f"Added “{item.name}”: {garment.kind}, {garment.usual.label}.{mine}{twin}", undo=("delete", item.id)
    )


def _save(person: Person, action: Action) -> Notice:
    with person.wardrobe.changing() as stored:
        (item,) = person.wardrobe.find([action.text("editing")])
        stored.update([item := edited(item, action)])
    action.set("editing", "")
    return Notice(f"Saved “{item.name}”.")


def _delete(person: Person, action: Action) -> Notice:
    with person.wardrobe.changing() as stored:
        (item,) = person.wardrobe.find([action.value])
        stored.delete(item.id)
    action.set("editing", "")
    return Notice(f"Deleted “{item.name}”.", undo=("undelete", stored.name))


def _undelete(person: Person, action: Action) -> None:
    """Deleting the last piece brings the sample back, so the closet is named."""
    (person.wardrobe.own if action.value == person.wardrobe.own.name else person.wardrobe.showing).undelete()


def _set_photo(person: Person, action: Action) -> None:
    jpeg = prepared(action.file()) if action.name == "photo" else None
    with person.wardrobe.changing() as stored:
        (item,) = person.wardrobe.find([action.value])
        stored.set_photo(item.id, jpeg)


def _day_in(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError("Choose a date.") from None


def _wore(person: Person, action: Action) -> Notice:
    person.wardrobe.wear([action.value], day := _day_in(action.text("worn_on")))
    return Notice(f"Logged for {day}.")


def _unlog(person: Person, action: Action) -> None:
    """Takes a day's wears back, or moves them to another date."""
    wardrobe, day = person.wardrobe, _day_in(action.value)
    ids = [piece_id for piece_id, worn_on in wardrobe.showing.wears(since=day) if worn_on == day]
    with person.owner.change():
        wardrobe.unwear(ids, day)
        if action.name == "move_day":
            wardrobe.wear(ids, _day_in(action.text("moved_to")))


HANDLERS: Handlers = {
    **importing.HANDLERS,
    "add": _add,
    "edit": lambda _, action: action.set("editing", action.value),
    "page": lambda _, action: action.set("page", action.value),
    "filter": lambda _, action: action.set("page", "0"),
    "save": _save,
    "delete": _delete,
    "undelete": _undelete,
    "photo": _set_photo,
    "no_photo": _set_photo,
    "wore": _wore,
    "unlog_day": _unlog,
    "move_day": _unlog,
    "ready": lambda person, action: person.wardrobe.set_status([action.value], Status.READY),
    "laundry_done": lambda person, _: Notice(
        f"{counted(person.wardrobe.laundry_done(), 'piece')} back in the closet."
    ),
    "sample": lambda person, action: person.wardrobe.choose_sample(action.value),
    "export": lambda person, _: Notice(download=File("wearwhy-closet.csv", export(person, "closet.csv"))),
}


def _matches(piece: Piece, action: Action, words: list[str]) -> bool:
    garment, status = piece.garment, action.text("show")
    if status == "unrecognised":
        shown = not piece.recognised
    else:
        shown = piece.status == status if status else piece.status is not Status.ARCHIVED
    if not shown or action.text("slot") not in ("", piece.slot):
        return False
    text = (
        fold(f"{piece.name} {piece.color_name} {garment.kind} {garment.hue} {garment.material}")
        if words
        else ""
    )
    return all(word in text or is_a(garment, word) for word in words)


def view(person: Person, action: Action, notice: Notice) -> str:
    wardrobe, draft = person.wardrobe, Draft(person)
    pieces, order, words = wardrobe.closet().pieces, list(Slot), fold(action.text("search")).split()
    matching = sorted(
        (p for p in pieces if _matches(p, action, words)), key=lambda p: (p.recognised, order.index(p.slot))
    )
    page = Page.of(matching, action.number("page"))
    by_id = {piece.id: piece for piece in pieces}
    editing = by_id.get(action.text("editing"))
    days = groupby(wardrobe.showing.wears(), key=lambda wear: wear[1])
    waiting = {item.id: item for item in draft.closet.items()}
    draft_page = Page.of(
        sorted(map(to_piece, waiting.values()), key=lambda piece: piece.recognised),
        action.number("draft_page"),
    )
    return render(
        "closet.html",
        notice=notice,
        action=action,
        typed=action if notice.failed else Action(),
        page=page,
        picture=Pictures((), wardrobe.showing.photos([p.id for p in (*page.shown, editing) if p])),
        editing=editing,
        item=editing and wardrobe.find([editing.id])[0],
        sample=wardrobe.sample,
        samples=SAMPLES,
        washing=sum(piece.status is Status.LAUNDRY for piece in pieces),
        unrecognised=sum(not piece.recognised for piece in pieces),
        log=[
            (day, listed(by_id[piece_id].name for piece_id, _ in wears))
            for day, wears in islice(days, _LOG_DAYS)
        ],
        today=person.today,
        slots=order,
        formalities=list(Formality),
        draft=draft_page,
        draft_items=waiting,
        draft_notes=draft.notes,
        draft_photos=(photos := draft.closet.photos([piece.id for piece in draft_page.shown])),
        draft_picture=Pictures((), photos),
        can_suggest=person.services.model is not None,
    )
