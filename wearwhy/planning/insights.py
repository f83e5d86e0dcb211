"""What a closet's history and colours say about it."""

from collections import Counter
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from wearwhy.core.coverage import dress, grid
from wearwhy.core.freshness import FORGOTTEN_DAYS
from wearwhy.core.gaps import Gap
from wearwhy.core.garment import WORN, Color, Piece, Status
from wearwhy.core.situation import Profile, Situation
from wearwhy.core.weather import Unit
from wearwhy.language.colors import PLAIN_COLORS
from wearwhy.lazy import remembered
from wearwhy.steps.inputs import Sources

_SHOWN = 6


class Cell(NamedTuple):
    sky: str
    situation: Situation
    gaps: list[Gap]


class Insights(NamedTuple):
    most_worn: list[tuple[Piece, int]]  # with wears
    least_worn: list[tuple[Piece, int]]
    forgotten: list[tuple[Piece, int]]  # with days unworn
    best_value: list[tuple[Piece, float]]  # with cost per wear
    dearest: list[tuple[Piece, float]]
    colors: list[tuple[Color, int]]


def _in_use(closet: tuple[Piece, ...]) -> tuple[Piece, ...]:
    """What is in the wash will be back."""
    kept = (
        piece for piece in closet if piece.status in (Status.READY, Status.LAUNDRY) and piece.slot in WORN
    )
    return tuple(
        replace(piece, status=Status.READY) if piece.status is Status.LAUNDRY else piece for piece in kept
    )


def coverage(sources: Sources) -> list[Cell]:
    return _cells((_in_use(sources.closet().pieces), sources.profile(), sources.now.date(), sources.unit))


@remembered(16)
def _cells(asked: tuple[tuple[Piece, ...], Profile, date, Unit]) -> list[Cell]:
    return [Cell(sky, situation, dress(situation)[1]) for sky, situation in grid(*asked)]


def insights(closet: tuple[Piece, ...], today: date) -> Insights:
    pieces = sorted(_in_use(closet), key=lambda piece: (-piece.worn_count, piece.name))
    rested = [(piece, (today - piece.last_worn).days) for piece in pieces if piece.last_worn]
    costs = sorted(
        ((p, p.price / p.worn_count) for p in pieces if p.price and p.worn_count), key=lambda entry: entry[1]
    )
    colors = [piece.garment.color for piece in pieces if piece.garment.color]
    examples = {color.shade: color for color in PLAIN_COLORS}
    return Insights(
        most_worn=[(piece, piece.worn_count) for piece in pieces[:_SHOWN] if piece.worn_count],
        least_worn=[(piece, piece.worn_count) for piece in pieces[::-1][:_SHOWN]],
        forgotten=sorted(
            (entry for entry in rested if entry[1] >= FORGOTTEN_DAYS), key=lambda entry: -entry[1]
        )[:_SHOWN],
        best_value=costs[:_SHOWN],
        dearest=costs[_SHOWN:][::-1][:_SHOWN],
        colors=[
            (examples[shade], count)
            for shade, count in Counter(color.shade for color in colors).most_common()
        ],
    )
