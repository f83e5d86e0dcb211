"""What a closet's history and colours say about it."""

from collections import Counter
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from wearwhy.brief import Sources
from wearwhy.clothes.colors import PLAIN_COLORS
from wearwhy.clothes.garment import WORN, Color, Piece, Status
from wearwhy.remembering import remembered
from wearwhy.stylist.coverage import dress, grid
from wearwhy.stylist.freshness import FORGOTTEN_DAYS
from wearwhy.stylist.gaps import Gap
from wearwhy.stylist.looks import Entry
from wearwhy.stylist.situation import NOT_TO_HAND, Complaint, Profile, Situation
from wearwhy.stylist.weather import Unit

SHOWN = 6
_OF_THE_DAY = (Complaint.IN_THE_WASH, Complaint.TOO_WARM, Complaint.TOO_COLD)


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
        most_worn=[(piece, piece.worn_count) for piece in pieces[:SHOWN] if piece.worn_count],
        least_worn=[(piece, piece.worn_count) for piece in pieces[::-1][:SHOWN]],
        forgotten=sorted(
            (entry for entry in rested if entry[1] >= FORGOTTEN_DAYS), key=lambda entry: -entry[1]
        )[:SHOWN],
        best_value=costs[:SHOWN],
        dearest=costs[SHOWN:][::-1][:SHOWN],
        colors=[
            (examples[shade], count)
            for shade, count in Counter(color.shade for color in colors).most_common()
        ],
    )


def always_turned_down(closet: tuple[Piece, ...], turned_down: list[Entry]) -> list[tuple[Piece, int]]:
    """With the number of days, two or more, on which each was turned down since it was last worn."""
    pieces = {piece.id: piece for piece in _in_use(closet)}
    own = (e for e in turned_down if e.reason.complaint not in _OF_THE_DAY and e.reason != NOT_TO_HAND)
    days = {(id, entry.look.day) for entry in own for id in entry.blamed if id in pieces}
    counts = Counter(id for id, day in sorted(days) if day > (pieces[id].last_worn or date.min))
    return [(pieces[id], count) for id, count in counts.most_common(SHOWN) if count > 1]
