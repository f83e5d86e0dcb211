"""Looks to set against each other: a pick against its neighbours, a look that a judge would wear against one
that they would not, and a case's allowed looks against the rest."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fitting.stylist.corpus import Case, LabelledDay, Labels, Look, Wearer
from wearwhy.clothes.garment import Slot
from wearwhy.stylist.findings import Effect
from wearwhy.stylist.outfit import Contest
from wearwhy.stylist.rack import EMPTY, Rack, position_of
from wearwhy.stylist.shortlist import Shortlist, rows_as_worn
from wearwhy.stylist.stack import excludes

Rows = frozenset[int]
_RIVALS, _OTHER_BASES = 8, 5
_OF_A_CORRECTION, _OF_A_CASE, _OF_A_BAD_LOOK = 0.6, 0.8, 1.5


class Contrast(NamedTuple):
    good: list[Rows]  # any of them would do
    bad: list[Rows]
    weight: float = 1


Contrasting = Callable[[Wearer, LabelledDay, Shortlist], Iterator[Contrast]]


def rows_of(look: Look, rack: Rack) -> Rows | None:
    """None where the planner could not make such a look, as when it does not recognise a main piece."""
    by_name = {piece.id: piece for piece in rack.closet}
    pieces = [by_name[name] for name in look if name in by_name and by_name[name].recognised]
    rows = frozenset(
        row for row in rows_as_worn(pieces, rack).values() if not rack["under & !base_layer & !swim"][row]
    )
    barefoot = (
        any(not by_name[name].recognised for name in look if name in by_name)
        and not rack["shoes"][list(rows)].any()
    )
    return rows if _is_dressed(rows, rack) and not barefoot else None


def _is_dressed(rows: Rows, rack: Rack) -> bool:
    worn = list(rows)
    return bool(rack["whole"][worn].any() or (rack["top"][worn].any() and rack["lower"][worn].any()))


def completed(rows: Rows, rack: Rack) -> list[int]:
    """With the empty row that the rules about a missing layer look for."""
    return [*rows, *[EMPTY[Slot.LAYER]] * (not rack["layer, suit"][list(rows)].any())]


def neighbours(pick: Rows, short: Shortlist) -> Iterator[Rows]:
    """Each swap, removal and addition, and a one-piece or suit against separates."""
    scores, rack = short.scores, short.scores.rack
    idle = (scores.effects >= Effect.EXCLUDED) & rack["private, under, special"]
    owners, positions = rack.owners, rack.numbered(position_of)
    others = np.flatnonzero(~rack["none"] & ~idle & ~np.isin(owners, owners[list(pick)]))
    yield from (pick - {row} for row in pick if not rack["base"][row])
    tops, bottoms = (others[rack[slot][others]][:_OTHER_BASES].tolist() for slot in ("top", "bottom"))
    for row in others.tolist():
        rivals = {
            own
            for own in pick
            if positions[own] == positions[row] or excludes(rack.garment(own), rack.garment(row))
        }
        if _is_dressed(look := pick - rivals | {row}, rack):
            yield look
        elif not rack["top"][row]:
            yield from (look | {top} for top in tops if rack["lower"][row])
        elif row in tops:
            yield from (look | {bottom} for bottom in bottoms[:1])
    for row in (row for row in pick if rack["moved & pullover"][row]):
        yield frozenset(own for own in pick - {row} if not rack["top"][own]) | {
            rack.hangers.own_rows[owners[row]]
        }


def rivals(short: Shortlist) -> list[Rows]:
    """The planner's best few, and its best with each other piece."""
    rack, seen, found = short.scores.rack, set[int](), []
    for at, line in enumerate(Contest(short).best_looks(1000).choices.tolist()):
        look = frozenset(row for row in line if not rack["none, under & !base_layer & !swim"][row])
        if at < _RIVALS or not look <= seen:
            found.append(look)
            seen |= look
    return found


def _unlike(one: Labels | None, other: Labels | None) -> bool:
    return bool(one and other and (abs(one.dress - other.dress) >= 2 or set(one.uses).isdisjoint(other.uses)))


def picked(wearer: Wearer, day: LabelledDay, short: Shortlist) -> Iterator[Contrast]:
    """Picks for unlike days count too. Each hangs together, and might otherwise win on any day."""
    rack = short.scores.rack
    if pick := rows_of(day.pick, rack):
        far = {rows_of(one.pick, rack) for one in wearer.days if _unlike(one.labels, day.labels)}
        yield Contrast([pick], sorted(set(neighbours(pick, short)) - {pick}, key=sorted))
        yield Contrast([pick], sorted((look for look in far if look and look != pick), key=sorted))


def judged(wearer: Wearer, day: LabelledDay, short: Shortlist) -> Iterator[Contrast]:
    rack = short.scores.rack
    if day.case:
        yield from _for_a_case(day.case, short)
    looks = [(one.grade, rows_of(one.look, rack), rows_of(one.corrected, rack)) for one in day.verdicts]
    worn = dict.fromkeys(look for grade, look, _ in looks if look and grade == "W")
    for grade, look, corrected in looks:
        if grade != "W" and look and look not in worn:
            gravity = _OF_A_BAD_LOOK if grade == "N" else 1
            if corrected and corrected != look:
                yield Contrast([corrected], [look], gravity * _OF_A_CORRECTION)
            yield from (Contrast([good], [look], gravity / len(worn)) for good in worn if good != corrected)


def _for_a_case(case: Case, short: Shortlist) -> Iterator[Contrast]:
    rack, free = short.scores.rack, rivals(short)
    points = short.scores.points
    short.scores.points = points + 30_000 * rack.among(name for group in case.wear for name in group[:1])
    led = rivals(replace(short, allowed=short.allowed & ~rack.among(case.never)))
    short.scores.points = points
    looks = sorted({*free, *led}, key=sorted)
    allowed = [case.allows({rack.piece(row).name for row in look}) for look in looks]
    if any(allowed) and not all(allowed):
        good, bad = (
            [look for look, fine in zip(looks, allowed, strict=True) if fine is way] for way in (True, False)
        )
        yield Contrast(good, bad, _OF_A_CASE)
