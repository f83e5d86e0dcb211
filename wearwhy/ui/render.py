"""Fills templates. Everything is escaped, except the pictures made here."""

import base64
import secrets
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from wearwhy.account.person import Person
from wearwhy.core.garment import Piece
from wearwhy.core.rules.book import RULES, Line
from wearwhy.explain.narrator import as_piece
from wearwhy.importing.listings_file import price_of
from wearwhy.steps.plan import Plan, PlanPiece
from wearwhy.ui.drawing import draw
from wearwhy.words import capital, clock_time, counted, listed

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
    # A fresh mark makes the browser redraw even when nothing else changed.
    return (
        '<div class="ww" '
        f'data-drawn="{secrets.token_hex(4)}">{_TEMPLATES.get_template(template).render(values)}</div>'
    )


def drawing(piece: Piece) -> Markup:
    garment = piece.garment
    return Markup(
        draw(garment.shape, garment.color.hex if garment.color else None, garment.pattern, piece.accent)
    )


class Pictures:
    """A piece's photo if it has one, else its drawing."""

    def __init__(self, pieces: Iterable[Piece], photos: dict[str, bytes] | None = None) -> None:
        self._pieces, self._photos = {piece.id: piece for piece in pieces}, photos or {}

    @classmethod
    def for_plans(cls, person: Person, plans: Iterable[Plan]) -> "Pictures":
        ids = {piece["id"] for plan in plans for piece in plan["outfit"]}
        pieces = (piece for piece in person.wardrobe.closet().pieces if piece.id in ids)
        return cls(pieces, person.wardrobe.showing.photos(ids))

    def __call__(self, piece: Piece | PlanPiece, in_svg: bool = False) -> Markup:
        known = piece if isinstance(piece, Piece) else self._pieces.get(piece["id"]) or as_piece(piece)
        if jpeg := self._photos.get(known.id):
            tag = '<image width="100%" height="100%" href="{}"/>' if in_svg else '<img alt="" src="{}">'
            return Markup(tag).format(f"data:image/jpeg;base64,{_base64(jpeg)}")
        return drawing(known)


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _cited(line: str) -> tuple[str, Markup]:
    """A trail line as its sentence and its rule's chip."""
    text, rule_id = Line.parse(line)
    return text, _chip(rule_id) if rule_id in RULES else Markup()


@cache
def _chip(rule_id: str) -> Markup:
    return Markup(_TEMPLATES.get_template("rule_chip.html").render(rule=RULES[rule_id]))


def _day(value: date | str) -> str:
    day = date.fromisoformat(value[:10]) if isinstance(value, str) else value
    return f"{day:%A} {day.day} {day:%B}"


_TEMPLATES.filters |= {
    "base64": _base64,
    "capital": capital,
    "cited": _cited,
    "clock": lambda value: clock_time(datetime.fromisoformat(value) if isinstance(value, str) else value),
    "counted": counted,
    "day": _day,
    "drawing": drawing,
    "listed": listed,
    "price": price_of,
    "spaced": lambda text: str(text).replace("_", " ").replace("one piece", "one-piece"),
}
