"""Other looks for the same occasion: different, warmer or cooler, dressier or easier."""

from collections.abc import Iterator
from dataclasses import replace

from wearwhy.agent import make_plan
from wearwhy.brief import Sources
from wearwhy.clothes.garment import BASE, MAIN, Slot
from wearwhy.results import Planned
from wearwhy.stylist.findings import Topic
from wearwhy.stylist.situation import Hold, Slant
from wearwhy.stylist.thresholds import DRESS_CODES

OTHER_LOOKS = 2
_TRIES, _HARDEST_LEAN = 3, 6
_FAR_BEHIND = 9000  # points, for the day and together
_NEXT_SLANT = {None: Slant.UNWORN, Slant.UNWORN: Slant.BOLDER, Slant.BOLDER: None}
_AT_FAULT = {
    (1, 0): ("light_side", "thin_coat", "too_light"),
    (-1, 0): ("warm_side", "warm_cover", "too_heavy", "not_needed"),
    (0, 1): ("too_casual", "too_sporty", "relaxed_side"),
    (0, -1): ("dressy_side", "too_festive", "too_grand"),
}


def _main_ids(planned: Planned, slots: tuple[Slot, ...] = BASE) -> frozenset[str]:
    return frozenset(piece.id for piece in planned.checked().outfit.pieces if piece.slot in slots)


def _no_more_gaps(planned: Planned, start: Planned) -> bool:
    return len(planned.checked().gaps) <= len(start.checked().gaps)


def _merit(planned: Planned) -> int:
    findings = planned.checked().outfit.findings
    return sum(found.points for found in findings if found.topic not in (Topic.HISTORY, Topic.WISHES))


def other_looks(start: Planned, sources: Sources) -> Iterator[Planned]:
    """Each is good in its own right, and differs from the first and from the others in its main pieces. The
    next brings out what has gone unworn, and the one after is a little bolder."""
    brief, offered = start.resolved, {_main_ids(start)}
    slant = _NEXT_SLANT[brief.wishes.slant]
    # Once every piece has had its turn, they all get another.
    for seen in (brief.wishes.seen, frozenset[str]()):
        latest = start
        for _ in range(_TRIES):
            seen |= _main_ids(latest, (*BASE, Slot.SHOES))
            latest = make_plan(
                brief.wishing(replace(brief.wishes.holding(()), seen=seen, slant=slant)), sources
            )
            good = _no_more_gaps(latest, start) and _merit(latest) > _merit(start) - _FAR_BEHIND
            if good and _main_ids(latest) not in offered:
                offered.add(_main_ids(latest))
                slant = _NEXT_SLANT[slant]
                yield latest


def leaning(start: Planned, sources: Sources, warmer: int, dressier: int) -> Planned | None:
    """Leans harder until the outfit really moves that way; None if the closet cannot."""
    brief, code = start.resolved, start.checked().situation.code
    shifted = (code.dressier if dressier > 0 else code.easier) if dressier else None
    held, (old_warmth, old_polish) = brief.wishes.holding(start.look.pieces, Hold.STILL_ON), _measure(start)
    held = replace(held, kept=tuple(id for id in held.kept if not _pulls_back(start, id, warmer, dressier)))
    for force in range(1, _HARDEST_LEAN + 1):
        wishes = replace(held, warmer=held.warmer + warmer * force, dressier=held.dressier + dressier * force)
        planned = make_plan(
            replace(brief, wishes=wishes, code=DRESS_CODES[shifted] if shifted else brief.code), sources
        )
        warmth, polish = _measure(planned)
        moved = (not warmer or (warmth - old_warmth) * warmer > 0) and (
            not dressier or (polish - old_polish) * dressier > 0
        )
        if moved and _no_more_gaps(planned, start):
            return planned
    return None


def _pulls_back(start: Planned, piece_id: str, warmer: int, dressier: int) -> bool:
    """A piece that was asked for gives way if it is the very thing that is too warm, or too casual."""
    option = start.checked().shortlist.judged.get(piece_id)
    return option is not None and any(found.claim in _AT_FAULT[warmer, dressier] for found in option.findings)


def _measure(planned: Planned) -> tuple[int, float]:
    dressed = planned.checked()
    rack, rows = (
        dressed.situation.rack,
        [option.row for option in dressed.outfit.worn if option.garment.slot in MAIN],
    )
    warmth = sum(rack.garment(row).warmth * rack.heft[row] for row in rows)
    return warmth, round(2 * float(rack.dress[rows] @ rack.heft[rows]) / max(1, rack.heft[rows].sum())) / 2
