"""Fills templates. Everything is escaped, except the pictures made here."""

import base64
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from wearwhy.clothes.garment import Piece
from wearwhy.explain.faithfulness import Named
from wearwhy.explain.public_plan import Plan, PlanPiece
from wearwhy.importing.listings_file import price_of
from wearwhy.person.account import Person
from wearwhy.store.pieces import PictureRole, StoredCloset
from wearwhy.stylist.book import RULES
from wearwhy.ui.drawing import draw
from wearwhy.ui.flat_lay import flat_lay
from wearwhy.wording import capital, clock_time, counted, listed

STATIC = Path(__file__).parent / "static"


class _Templates(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Plans are dicts, and Jinja would first look for each key as an attribute, which is slow."""
        return obj[attribute] if type(obj) is dict and attribute in obj else super().getattr(obj, attribute)


_TEMPLATES = _Templates(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def render(template: str, **values: object) -> str:
    return f'<div class="ww">{_TEMPLATES.get_template(template).render(values)}</div>'


@cache
def _macros() -> dict[str, Any]:
    names = ("parts", "today", "week", "closet", "find", "profile", "looks")
    return {
        name: macro
        for file in names
        for name, macro in vars(_TEMPLATES.get_template(f"{file}.html").module).items()
    }


def part(name: str, *values: object) -> Markup:
    """One of the templates' macros."""
    return Markup(_macros()[name](*values))


def block(name: str, *values: object) -> str:
    return f'<div class="ww">{part(name, *values)}</div>'


def drawing(piece: Piece) -> Markup:
    garment = piece.garment
    return Markup(
        draw(garment.shape, garment.color.hex if garment.color else None, garment.pattern, piece.accent)
    )


class Pictures:
    """A piece's cut-out or photo if it has one, else its drawing."""

    def __init__(self, closet: StoredCloset, pieces: Iterable[Piece]) -> None:
        self._pieces = {piece.id: piece for piece in pieces}
        cutouts = closet.pictures(self._pieces, PictureRole.CUTOUT)
        self.photos = closet.pictures(self._pieces.keys() - cutouts.keys()) | cutouts

    @classmethod
    def for_plans(cls, person: Person, plans: Iterable[Plan]) -> "Pictures":
        ids = {piece["id"] for plan in plans for piece in plan["outfit"]}
        return cls(
            person.wardrobe.showing, (piece for piece in person.wardrobe.closet().pieces if piece.id in ids)
        )

    def _piece(self, piece: Piece | PlanPiece) -> Piece:
        if isinstance(piece, Piece):
            return piece
        named = Named(piece["name"], f"{piece['slot']}, {piece['kind']}", piece["color"])
        return self._pieces.get(piece["id"]) or named.piece

    def together(self, pieces: Iterable[Piece | PlanPiece]) -> Markup:
        return flat_lay(list(map(self._piece, pieces)), self)

    def __call__(self, piece: Piece | PlanPiece, in_svg: bool = False) -> Markup:
        piece = self._piece(piece)
        if photo := self.photos.get(piece.id):
            tag = '<image width="100%" height="100%" href="{}"/>' if in_svg else '<img alt="" src="{}">'
            return Markup(tag).format(
                f"data:{photo.media_type};base64,{base64.b64encode(photo.data).decode()}"
            )
        return drawing(piece)


@cache
def _chip(rule_id: str) -> Markup:
    return Markup(_TEMPLATES.get_template("rule_chip.html").render(rule=RULES[rule_id]))


def _day(value: date | str) -> str:
    day = date.fromisoformat(value[:10]) if isinstance(value, str) else value
    return f"{day:%A} {day.day} {day:%B}"


_TEMPLATES.filters |= {
    "capital": capital,
    "chip": _chip,
    "clock": lambda value: clock_time(datetime.fromisoformat(value) if isinstance(value, str) else value),
    "counted": counted,
    "day": _day,
    "drawing": drawing,
    "listed": listed,
    "price": price_of,
    "spaced": lambda text: str(text).replace("_", " ").replace("one piece", "one-piece"),
}
