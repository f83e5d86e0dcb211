"""The one-tap answers to a doubt about a piece in the import preview."""

from typing import NamedTuple

from wearwhy.closet.import_preview import Waiting
from wearwhy.closet.photographs import renamed
from wearwhy.clothes.garment import Piece, Status
from wearwhy.clothes.items import doubt_about, read_garment, to_piece
from wearwhy.clothes.kinds import rival_kinds
from wearwhy.wording import capital

MOST_ANSWERS = 8
_TYPES = {
    "Top": "top",
    "Bottom": "bottom",
    "Dress": "dress",
    "Layer": "layer",
    "Coat": "outerwear",
    "Shoes": "shoes",
    "Accessory": "accessory",
}
_STATUSES = {"I have it": Status.READY, "Wishlist": Status.WISHLIST, "Gone": Status.ARCHIVED}


class QuickAnswer(NamedTuple):
    label: str
    changes: dict[str, str] | None = None  # None leaves the piece out, unless it is a saved one
    joins: str = ""
    same: bool = False  # it is the saved piece that it resembles


def answers_to(waiting: Waiting, without_photos: list[Piece]) -> list[QuickAnswer]:
    item, about = waiting
    garment = to_piece(item).garment
    agreeing = [QuickAnswer("That’s right", {})] * bool(garment.kind and waiting.doubt)
    if about.resembles:
        found = [QuickAnswer("Same piece", same=True), QuickAnswer("Keep both", {})]
    elif about.kinds:
        slots = {garment.slot, read_garment(about.kinds[0]).slot}
        twins = [p for p in without_photos if p.slot in slots and p.garment.hue in ("", garment.hue)]
        twins.sort(key=lambda piece: (piece.garment.shape != garment.shape, not piece.garment.hue))
        found = [
            *agreeing,
            *(
                QuickAnswer(f"My {piece.name[:22]}", joins=piece.id)
                for piece in twins[: 1 if garment.kind else 0]
            ),
            *(
                QuickAnswer(capital(kind), {"name": renamed(item, kind)})
                for kind in about.kinds
                if kind != garment.kind
            ),
        ]
    elif not garment.kind:
        found = [QuickAnswer(label, {"type": kind}) for label, kind in _TYPES.items()]
    elif about.doubt and about.doubt != doubt_about(item):
        found = [QuickAnswer(label, {"status": status}) for label, status in _STATUSES.items()]
    else:
        found = [
            *agreeing,
            *(QuickAnswer(capital(r.kind), {"type": r.kind}) for r in rival_kinds(item.name)[:2]),
        ]
    return [*found[: MOST_ANSWERS - 1], QuickAnswer("Leave out")]
