"""Wear history: it breaks ties, and never outweighs formality or weather."""

from datetime import date
from functools import lru_cache

from wearwhy.clothes.garment import Piece, Slot
from wearwhy.stylist.freshness import RECENT_DAYS, freshness
from wearwhy.stylist.rules.book import Verdict, piece_rule
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.thresholds import LIMITS, POINTS


@lru_cache(maxsize=1024)
def _rest(days: int) -> int:
    """Steps of rest: one a day for three weeks, then one a week, then one a month, up to a year."""
    return min(days, 21) + min(max(days - 21, 0), 98) // 7 + min(max(days - 119, 0), 240) // 30


FULL_REST = _rest(365)


@lru_cache(maxsize=4096)
def _last_wear(points: int, last_worn: date, today: date) -> Verdict:
    days = (today - last_worn).days
    if days < 0:
        return Verdict(points, "planned_later", facts={"day": last_worn})
    return Verdict(points, {0: "worn_today", 1: "worn_yesterday"}.get(days, "rested"), facts={"days": days})


@piece_rule("freshness#R1", "Freshness")
def fresh(piece: Piece, situation: Situation) -> Verdict:
    """Freshness starts at 1.00, loses 0.0625 a wear up to four wears, and 0.25 more if the piece was worn
    under three days ago. It adds 0.4 × that score. The 0.40 floor is a guarantee that these penalties
    never reach: the lowest real score is 0.50."""
    if not piece.worn_count:
        return Verdict(POINTS.freshness, "unworn" if situation.has_history else "")
    days = situation.days_unworn(piece)
    return _worn(piece.worn_count, days if days is None else min(days, RECENT_DAYS))


@lru_cache(maxsize=1024)
def _worn(worn_count: int, days: int | None) -> Verdict:
    score = freshness(worn_count, days)
    return Verdict(round(POINTS.freshness * score), "freshness", facts={"score": score, "wears": worn_count})


@piece_rule("rotation#R1", "Rotation")
def rotation(piece: Piece, situation: Situation) -> Verdict:
    """Among equally right pieces, the one unworn for longest wins, and one worn in the last three days
    loses whatever taste says. It never outweighs formality, weather or a clearly better combination."""
    days = situation.days_unworn(piece)
    if days is None or piece.last_worn is None:
        return Verdict(0, "unworn" if situation.has_history and not piece.worn_count else "")
    full_rest = FULL_REST
    if piece.slot is Slot.LAYER and situation.felt.low_f < LIMITS.layer_below:
        # Layers are only compared with each other, or in the cold every shirt would lose to a jumper.
        longest = situation.longest_layer_rest
        full_rest = FULL_REST if longest is None else _rest(max(longest, days))
    points = POINTS.rotation_step * (full_rest - _rest(days)) + POINTS.recent * (days < RECENT_DAYS)
    return _last_wear(-points, piece.last_worn, situation.today)
