"""An outfit as one picture, laid out as on a body."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from wearwhy.clothes.garment import Piece, Slot

_SIZE = 360
_MOST_AT_THE_SIDE = 4
# Left, top, width and height, with the body's centre line at 0.
Box = tuple[int, int, int, int]
_BODY: dict[Slot, Box] = {
    Slot.BOTTOM: (-85, 126, 170, 176),
    Slot.ONE_PIECE: (-125, 14, 250, 282),
    Slot.SUIT: (-125, 14, 250, 282),
    Slot.TOP: (-80, 4, 160, 150),
    Slot.SHOES: (-52, 280, 104, 78),
}


def flat_lay(pieces: Sequence[Piece], picture: Callable[[Piece, bool], Markup]) -> Markup:
    """Each slot's first piece is on the body. Other clothes lie to its left, and accessories to its right."""
    body: dict[Slot, Piece] = {}
    for piece in pieces:
        slot = piece.garment.worn_as or piece.slot
        if slot is Slot.SHOES or (slot in _BODY and body.keys().isdisjoint((Slot.ONE_PIECE, Slot.SUIT))):
            body.setdefault(slot, piece)
    rest = [piece for piece in pieces if piece not in body.values()]
    left = sorted(
        (p for p in rest if p.slot is not Slot.ACCESSORY), key=lambda p: p.slot is not Slot.OUTERWEAR
    )[:3]
    right = [piece for piece in rest if piece not in left][:_MOST_AT_THE_SIDE]
    centre = 180 + 62 * bool(left) - (32 if left else 36) * bool(right)
    side = 150 if len(left) < 3 else 116
    placed = [(piece, (0, 14 + at * (side - 2), side, side)) for at, piece in enumerate(left)]
    placed += [(body[slot], (centre + x, y, w, h)) for slot, (x, y, w, h) in _BODY.items() if slot in body]
    top = (_SIZE - 84 * len(right)) // 2
    placed += [(piece, (280, top + at * 84, 76, 76)) for at, piece in enumerate(right)]
    frame = Markup('<svg x="{}" y="{}" width="{}" height="{}"><title>{}</title>{}</svg>')
    return Markup(
        '<svg class="flat-lay" viewBox="0 0 {0} {0}" role="img" aria-label="{1}" xmlns="http://www.w3.org/2000/svg">'
        '<rect width="{0}" height="{0}" fill="#f3eee6"/>{2}</svg>'
    ).format(
        _SIZE,
        ", ".join(piece.name for piece in pieces) or "No pieces",
        Markup().join(frame.format(*box, piece.name, picture(piece, True)) for piece, box in placed),
    )
