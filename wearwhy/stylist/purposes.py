"""Which pieces are made for the day, and which are made for something else alone."""

from typing import NamedTuple

import numpy as np

from wearwhy.clothes.garment import Garment, Trait
from wearwhy.clothes.kinds import KINDS
from wearwhy.clothes.selectors import Selector
from wearwhy.stylist.degrees import USES
from wearwhy.stylist.findings import Array, Facts
from wearwhy.stylist.rack import Rack
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.themes import purpose_of

_GEAR_BY_NAME = {"swim", "sleep", "safety", "high_vis"}
_LIKELY = 0.5


class MadeFor(NamedTuple):
    gear: Array  # made for this day alone
    kit: Array  # just right for it, and worn otherwise too
    let_out: Array  # made for one purpose, which this day may well be

    @property
    def either(self) -> Array:
        either: Array = self.gear | self.kit
        return either


def _is_single_purpose(garment: Garment) -> bool:
    special = garment.has(Trait.SPECIAL) and not (garment.kind == "choli" and garment.in_set)
    return special or bool(garment.kind and purpose_of(garment))


def single_purpose(rack: Rack) -> Array:
    return rack.each(_is_single_purpose)


def _names_gear(selector: Selector) -> bool:
    """A theme's everyday kit does not bring out another activity's gear."""
    return any(term[0] == "~" or term in _GEAR_BY_NAME or term in KINDS for term in selector.required)


def made_for(rack: Rack, situation: Situation) -> MadeFor:
    alone, worn = single_purpose(rack), rack["worn, under & swim"]
    gear, kit = np.zeros_like(worn), np.zeros_like(worn)
    for theme in situation.themes:
        named = rack[tuple(selector for selector in theme.kit if _names_gear(selector))]
        gear = gear | rack[theme.only] | (named & alone)
        kit = kit | named | (rack[theme.kit] & ~alone & ~rack["private"])
    swimming = rack["under & swim"] & np.isin(rack.owners, rack.owners[(gear | kit) & rack["swim"]])
    gear, kit, uses = (
        gear & ~rack["swim & !special"],
        kit | swimming | (gear & rack["swim"]),
        situation.degrees.uses,
    )
    let_out = (
        (rack["swim"] & (uses["beach"] > _LIKELY))
        | (rack["lounge & shoes"] & situation.at_home)
        | (alone & rack.having(f"~{word}" for word in situation.wishes.hints))
        | (alone & (rack.uses[:, USES.index("uniform")] > _LIKELY) & (uses["uniform"] > _LIKELY))
        | _rest_of_their_sets(rack, situation)
    )
    return MadeFor(gear & worn, kit & ~gear & worn, let_out & worn)


def _rest_of_their_sets(rack: Rack, situation: Situation) -> Array:
    """Asking for a scrub top or a bikini top lets the other half out too."""
    asked = (situation.by_id[id].garment.in_set for id in situation.wishes.insisted if id in situation.by_id)
    return rack.among(other for part in asked if part and not part.apart for other, _ in part.others)


def theme_of(rack: Rack, at: int, situation: Situation) -> Facts:
    its_rows = rack.owners == rack.owners[at]
    return {
        "theme": next(one.label for one in situation.themes if (rack[(*one.only, *one.kit)] & its_rows).any())
    }
