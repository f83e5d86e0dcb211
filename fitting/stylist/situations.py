"""A corpus's people and days, as the planner meets them."""

from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from fitting.stylist.corpus import LabelledDay, Wearer
from wearwhy.agent import make_plan, situation_for
from wearwhy.brief import Closet, Sources, read_brief
from wearwhy.clothes.garment import Piece
from wearwhy.clothes.items import Item
from wearwhy.clothes.sets import to_closet
from wearwhy.results import Planned
from wearwhy.services.forecasts import Outlook
from wearwhy.stylist.degrees import Reader
from wearwhy.stylist.situation import Profile, Situation
from wearwhy.stylist.weights import WRITTEN, WeightGrid, Weights

NOW = datetime(2026, 10, 14, 7, 30, tzinfo=ZoneInfo("UTC"))


@lru_cache(maxsize=2048)
def _closet(names: tuple[str, ...]) -> tuple[Piece, ...]:
    return to_closet(Item(name, name) for name in names)


def closet_of(wearer: Wearer) -> tuple[Piece, ...]:
    """A piece's id is its name."""
    return _closet(tuple(wearer.names))


def blank_weights(piece_reader: Reader, day_reader: Reader) -> Weights:
    nothing = WeightGrid.of([])
    return Weights(WRITTEN, piece_reader, day_reader, nothing, nothing, nothing, nothing, nothing)


def sources_of(wearer: Wearer, weights: Weights) -> Sources:
    closet = Closet(closet_of(wearer), "file")
    return Sources(
        NOW, "C", lambda: closet, Profile, lambda day: [], lambda place: Outlook(), weights=lambda: weights
    )


def situation_of(wearer: Wearer, day: LabelledDay, weights: Weights) -> Situation:
    sources = sources_of(wearer, weights)
    return situation_for(closet_of(wearer), read_brief(day.request, day.weather, sources), sources)


def plan_of(wearer: Wearer, day: LabelledDay, weights: Weights) -> Planned:
    sources = sources_of(wearer, weights)
    return make_plan(read_brief(day.request, day.weather, sources), sources)
