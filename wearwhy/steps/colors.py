"""Step 7: the outfit's colours, against the skin tone."""

from wearwhy.core.garment import Piece
from wearwhy.core.palette import UNIVERSAL, Rating
from wearwhy.core.situation import Situation


def check_colors(pieces: list[Piece], situation: Situation) -> dict[str, Rating]:
    palette, wanted = situation.palette or UNIVERSAL, situation.profile.use_palette
    return {piece.id: palette.rate(piece.garment.shade) if wanted else "neutral" for piece in pieces}
