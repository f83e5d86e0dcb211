"""What has been worn and shown lately. It chooses among good outfits."""

from collections.abc import Iterator
from datetime import date

import numpy as np

from wearwhy.clothes.garment import BASE, MAIN, Piece, Slot
from wearwhy.stylist.day import Day
from wearwhy.stylist.findings import Array, Facts, Found, Paired, Topic, rule
from wearwhy.stylist.freshness import COUNTED_WEARS, RECENT_DAYS, freshness
from wearwhy.stylist.rack import Rack

_HALF_RESTED_DAYS = 9
_MORE_OVER_A_WEEKEND = 0.6  # so that Friday's top does not come back on Monday
_MORE_FOR_YESTERDAY = 0.3  # so that two tops take turns, though both were worn lately
_AS_GOOD_TO_CLEARLY_LESS = (600, 1100)  # points
_MORE_LEEWAY_FOR_A_TOP = 450  # the same one again shows most
_NEVER = 100_000


def days_unworn(rack: Rack, day: Day) -> Array:
    """To the occasion. A piece that was never worn has rested for ever."""
    then = day.situation.day.toordinal()
    worn = rack.by_piece([piece.last_worn.toordinal() if piece.last_worn else 0 for piece in rack.closet])
    return np.where(worn > 0, np.maximum(then - worn, 0), _NEVER)


def _rotates(rack: Rack, day: Day) -> Array:
    """How much a row's history counts. What is on already has none, and nor has cold gear."""
    counts: Array = rack.prominence * ~rack.among(day.wishes.held) * ~rack["accessory & cold"]
    return counts


def _against_its_fellows(amount: Array, rack: Rack, day: Day) -> Array:
    """The day's own kit takes turns only with other kit, so the most rested of it in each slot loses
    nothing. At a formal event, dresses and suits are that kit."""
    amount = amount.copy()
    its_own = day.made_for.either | (rack["one_piece & !casual, suit"] & (day.code.kind == "formal"))
    for slot in MAIN if its_own.any() else ():
        if (kit := its_own & rack[slot.value]).any():
            amount[kit] -= amount[kit].min()
    return amount


def _last_wear(piece: Piece, today: date) -> Facts:
    return {"worn": (piece.last_worn, today)}


@rule("freshness#R1", Topic.HISTORY, "Freshness")
def fresh(rack: Rack, day: Day) -> Iterator[Found]:
    """Freshness starts at 1.00, loses 0.0625 a wear up to four wears, and 0.25 more if the piece was worn
    under three days ago. It adds 0.4 × that score. The 0.40 floor is a guarantee that these penalties
    never reach: the lowest real score is 0.50."""
    if day.situation.has_history:
        wears = np.minimum(rack.by_piece([piece.worn_count for piece in rack.closet]), COUNTED_WEARS).astype(
            int
        )
        table = np.array(
            [[freshness(count, days) for days in (RECENT_DAYS, 0)] for count in range(COUNTED_WEARS + 1)]
        )
        scores, filled = table[wears, (days_unworn(rack, day) < RECENT_DAYS) * 1], ~rack["none"]
        yield Found(
            "freshness",
            scores * filled,
            facts=lambda at: {"score": scores[at], "wears": rack.piece(at).worn_count},
        )
        yield Found("fresh_by_default", filled)


@rule("rotation#R1", Topic.HISTORY, "Rotation")
def rotation(rack: Rack, day: Day) -> Iterator[Found]:
    """Among equally right pieces, the one unworn for longest wins, and one worn in the last three days loses
    whatever taste says. It never outweighs formality, weather, the day's own kit or a clearly better
    combination."""
    if day.situation.has_history:
        days, counts = days_unworn(rack, day), _rotates(rack, day)
        tired = np.where(days < _NEVER, _HALF_RESTED_DAYS / (days + _HALF_RESTED_DAYS), 0)
        tired += _MORE_OVER_A_WEEKEND * (days <= RECENT_DAYS + 1) * rack["upper"]
        lately = (days < RECENT_DAYS) + _MORE_FOR_YESTERDAY * (days <= 1)
        for claim, amount in (("rested", tired), ("worn_lately", lately)):
            yield Found(
                claim,
                _against_its_fellows(amount * counts, rack, day),
                facts=lambda at: _last_wear(rack.piece(at), day.situation.today),
            )


@rule("rotation#R5", Topic.HISTORY, "Only among good pieces")
def among_the_good(rack: Rack, day: Day, suits: Array, history: Array) -> Iterator[Found]:
    """A piece that suits the day clearly less than its slot's best, or is not of the dress code's level when
    that one is, gains nothing by being rested."""
    levelled = np.zeros(len(suits))
    right = rack[", ".join(f"can be:{level.key}" for level in sorted(day.code.right))] | day.made_for.either
    for slot in (*BASE, Slot.SHOES, Slot.OUTERWEAR):
        if (own := rack[slot.value]).any():
            short_by = suits[own].max() - suits[own] - _MORE_LEEWAY_FOR_A_TOP * (slot is Slot.TOP)
            behind = np.interp(short_by, _AS_GOOD_TO_CLEARLY_LESS, (0, 1))
            behind[~right[own] & right[own][suits[own].argmax()]] = 1
            levelled[own] = behind * np.minimum(history[own][behind == 0].max() - history[own], 0)
    yield Found("rest_is_no_merit", levelled)


@rule("rotation#R2", Topic.HISTORY, "A look that was passed over rests")
def passed_over(rack: Rack, day: Day) -> Iterator[Found]:
    """The main pieces of a look that was shown and not worn rest for a few days."""
    situation = day.situation
    if shown := [look for look in situation.recent if not look.worn and look.day < situation.day]:
        amount = sum(rack.among(look.pieces) * 0.7 ** ((situation.day - look.day).days - 1) for look in shown)
        yield Found(
            "passed_over",
            _against_its_fellows(amount * rack["base"] * _rotates(rack, day) * rack.heft, rack, day),
        )


@rule("rotation#R3", Topic.HISTORY, "New combinations")
def worn_together(rack: Rack, day: Day) -> Iterator[Paired]:
    """A top that was worn in the last fortnight comes back with another bottom, and a dress with other
    shoes."""
    if worn := [rack.among(look.pieces) for look in day.situation.recent if look.worn]:
        free = ~rack.among(day.wishes.held) & ~day.made_for.either[rack.rows]
        members = np.array(worn, np.float32)
        together = members.T @ members > 0
        yield Paired("worn_together", rack["top"] & free, rack["lower"], together)
        yield Paired("worn_together", rack["whole"] & free, rack["shoes"], together)


@rule("rotation#R4", Topic.HISTORY, "No look twice")
def same_look(rack: Rack, looks: Array, day: Day) -> Iterator[Found]:
    """A look that was worn in the last fortnight waits, unless it is the day's own kit."""
    if (worn := [look.pieces for look in day.situation.recent if look.worn]) and not day.wishes.held:
        main = rack["base, layer, shoes"]
        same = [(rack.among(pieces) | ~main)[looks].all(1) for pieces in worn]
        yield Found("same_look", np.any(same, 0) & ~(day.made_for.either & rack["base"])[looks].any(1))
