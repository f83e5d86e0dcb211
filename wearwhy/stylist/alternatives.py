"""What else could take one piece's place in a look, with the rest unchanged."""

from typing import NamedTuple

import numpy as np

from wearwhy.stylist.findings import Finding
from wearwhy.stylist.options import Option
from wearwhy.stylist.outfit import Outfit
from wearwhy.stylist.rack import position_of
from wearwhy.stylist.scoring import LookScores, PieceScores
from wearwhy.stylist.stack import excludes
from wearwhy.stylist.thresholds import POINTS

_MOST = 6


class Alternative(NamedTuple):
    row: int
    piece_id: str
    points: int  # against the look as it is
    whole_findings: list[Finding]  # of the look that it makes


def alternatives(outfit: Outfit, scores: PieceScores) -> dict[str, list[Alternative]]:
    """For each piece that is worn, by id, the best first. None breaks a limit that the piece itself keeps."""
    rack, pairs, look = scores.rack, outfit.pairs, np.array(outfit.rows)
    rivals = pairs.rack.rows[~np.isin(pairs.rack.owners, [-1, *rack.owners[look]])]
    positions = rack.numbered(position_of)
    same_place = (positions[look][:, None] == positions[rivals]) & (rack.owners[look] >= 0)[:, None]
    places, swapped = np.nonzero(same_place & (scores.effects[rivals] <= scores.effects[look][:, None]))
    looks = np.tile(look, (len(places) + 1, 1))
    looks[np.arange(len(places)), places] = rivals[swapped]
    within = np.searchsorted(pairs.rack.rows, looks)
    wholes = LookScores(looks, scores.day)
    points = (
        scores.points[looks].sum(1)
        + pairs.points[within[:, :, None], within[:, None, :]].sum((1, 2)) // 2
        + wholes.points
    )
    found: dict[str, list[Alternative]] = {option.id: [] for option in outfit.worn}
    for at in np.argsort(-points[:-1], kind="stable").tolist():
        row, own, margin = int(rivals[swapped[at]]), outfit.chosen[places[at]], int(points[at] - points[-1])
        if (
            len(found[own.id]) < _MOST
            and margin > -POINTS.never_together // 2
            and _has_room(row, own, outfit, scores)
        ):
            found[own.id].append(Alternative(row, rack.piece(row).id, margin, wholes.findings(at)))
    return found


def _has_room(row: int, own: Option, outfit: Outfit, scores: PieceScores) -> bool:
    garment = scores.rack.garment(row)
    clash = any(excludes(garment, other.garment) for other in outfit.worn if other is not own)
    return not clash and garment.covers_both == own.garment.covers_both
