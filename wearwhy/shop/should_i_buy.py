"""Whether a piece in a shop would earn its place in this closet."""

from dataclasses import replace
from typing import NamedTuple

from wearwhy.brief import Sources
from wearwhy.clothes.garment import Piece, Slot, Trait
from wearwhy.clothes.items import MAX_NAME, Item, to_piece
from wearwhy.errors import InputError
from wearwhy.shop.trying_on import duplicates, every_situation, new_situations, suits
from wearwhy.stylist.coverage import dress, with_piece
from wearwhy.stylist.situation import Wishes
from wearwhy.wording import capital, counted, listed

_SHOWN = 3
_PLENTY = 3


class NewLook(NamedTuple):
    setting: str
    pieces: tuple[Piece, ...]


class Purchase(NamedTuple):
    answer: str
    reasons: list[str]
    looks: list[NewLook]


def judge_purchase(name: str, sources: Sources) -> Purchase:
    piece = to_piece(Item("in-the-shop", capital(name[:MAX_NAME])))
    if not piece.recognised:
        raise InputError("Name the garment too, such as “green corduroy jacket”.")
    looks, new, owned = (
        _good_looks(piece, sources),
        new_situations(piece, sources),
        duplicates(piece, sources),
    )
    reasons = [
        f"It makes at least {counted(len(looks), 'good outfit')} with what you own."
        if looks
        else "It makes no whole outfit with what you own."
    ]
    reasons += [f"It lets you dress for {listed(new)}."] * bool(new)
    reasons += [f"You already own nearly the same: {listed(owned)}."] * bool(owned)
    closet = sources.closet().pieces
    alike = [p.name for p in closet if p.status.owned and p.garment.kind == piece.garment.kind][:_SHOWN]
    reasons += [f"Of the same kind, you have {listed(alike)}."] * (bool(alike) and not owned)
    if piece.slot is Slot.OTHER or (piece.garment.has(Trait.SPECIAL) and not looks):
        return Purchase("It is not worn in everyday outfits, so I cannot say.", reasons[1:], [])
    answer = (
        "Worth it."
        if new
        else "Probably not."
        if owned or not looks
        else "It would earn its place."
        if len(looks) >= _PLENTY
        else "Only if you love it."
    )
    return Purchase(answer, reasons, looks[:_SHOWN])


def _good_looks(piece: Piece, sources: Sources) -> list[NewLook]:
    """Whole outfits in which nothing is out of place, each as unlike the others as it can be."""
    looks: dict[frozenset[str], NewLook] = {}
    for sky, situation in every_situation(sources):
        if suits(piece, situation):
            wishes = Wishes(kept=(piece.id,), seen=frozenset().union(*looks))
            outfit, gaps = dress(replace(with_piece(situation, piece), wishes=wishes))
            if not gaps and not any(option.effect for option in outfit.worn):
                mains = frozenset(one.id for one in outfit.pieces if one.slot is not Slot.ACCESSORY)
                looks.setdefault(
                    mains, NewLook(f"{capital(situation.code.label)}, {sky}", tuple(outfit.pieces))
                )
    return list(looks.values())
