"""Sets are chosen as one."""

from wearwhy.clothes.garment import BASE, CLOTHES, Garment, Piece, Slot, Status, Trait
from wearwhy.clothes.selectors import Selector, features, selects
from wearwhy.resources import read_toml
from wearwhy.stylist.rules.book import (
    Effect,
    Verdict,
    daily_pair_rule,
    excluded,
    never_together,
    pair_rule,
    piece_rule,
)
from wearwhy.stylist.rules.pairing import LOWER
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.themes import Flag
from wearwhy.stylist.thresholds import POINTS

_BELONGINGS = [
    tuple(Selector.read_all(row.get(key, "")) for key in ("piece", "with", "takes"))
    for row in read_toml("sets.toml")["belongs"]
]


@piece_rule("sets#R1", "A set needs its parts", when=lambda situation: situation.has_sets)
def whole(piece: Piece, situation: Situation) -> Verdict | None:
    """A set is left out while a part that it needs is in the wash or away, unless the closet says that its
    parts may be worn apart. A suit in two parts counts as a suit."""
    tie = piece.garment.in_set
    if tie is None:
        return None
    needed = (situation.by_id.get(part) for part, place in tie.others if place in CLOTHES)
    if not tie.apart and (away := next((p for p in needed if p and p.status is not Status.READY), None)):
        return Verdict(-POINTS.blunder, "part_away", Effect.GAP, {"part": away})
    if tie.place is Slot.OTHER and (not tie.apart or piece.garment.kind == "choli"):
        return excluded("only_with_its_set")
    if (
        tie.noun == "suit"
        and (situation.code.kind == "formal" or situation.code.sharp)
        and tie.place in CLOTHES
    ):
        return Verdict(
            POINTS.formal_pieces if situation.code.kind == "formal" else POINTS.held, "half_a_suit"
        )
    return None


@daily_pair_rule("sets#R2", "Sets stay together", CLOTHES, CLOTHES, sees_empty=True, only_for_sets=True)
def together(one: Garment, other: Garment, situation: Situation) -> Verdict | None:
    """The parts of a set are worn together, and parts of two suits never mix. A part that you rule out or
    reject frees the rest."""
    if one.in_set and other.in_set and one.in_set.id == other.in_set.id:
        return Verdict(
            POINTS.quibble * 2,
            "matching_parts" if one.in_set.apart else "one_set",
            facts={"set": one.in_set.noun},
        )
    if (
        one.in_set
        and other.in_set
        and one.in_set.noun == other.in_set.noun == "suit"
        and Slot.TOP not in (one.slot, other.slot)
    ):
        return never_together("two_suits")
    if _parts_from(one, other, situation) or _parts_from(other, one, situation):
        return Verdict(-POINTS.blunder * 2, "set_split")
    two_sets = one.in_set and other.in_set and {one.slot, other.slot} == {Slot.TOP, Slot.BOTTOM}
    return Verdict(-POINTS.stretch, "set_split") if two_sets and one.hue != other.hue else None


def _parts_from(part: Garment, rival: Garment, situation: Situation) -> bool:
    """Whether the rival stands where another part of the set should."""
    tie = part.in_set
    sharp = tie is not None and tie.noun == "suit" and situation.code.kind == "formal"
    wanted = sharp or Flag.MATCHING in situation.flags or part.kind == "choli"
    if tie is None or (tie.apart and not wanted):
        return False
    whole = rival.slot in (Slot.ONE_PIECE, Slot.SUIT) and not rival.has(Trait.NEEDS_TOP)
    return any(
        (place is rival.slot or (whole and place in BASE)) and id not in situation.ruled_out
        for id, place in tie.others
    )


@pair_rule("sets#R3", "Pieces that belong together", [Slot.TOP, Slot.SHOES, Slot.ACCESSORY], LOWER)
def belonging(extra: Garment, lower: Garment) -> Verdict | None:
    """Zori and an obi go with a kimono, and ghillie brogues with a kilt, and not with other clothes. Hiking
    boots go with clothes that one could walk in."""
    own, other = features(extra), features(lower)
    for piece, partners, takes in _BELONGINGS:
        if selects(piece, own):
            if selects(takes, other):
                return Verdict(POINTS.steer, "belong_together") if extra.slot is Slot.SHOES else None
            return None if selects(partners, other) else Verdict(-POINTS.kit, "at_odds")
    return None
