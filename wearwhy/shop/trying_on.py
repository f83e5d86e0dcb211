"""Tries a listing on against the closet, in the real planner."""

from collections.abc import Iterator
from dataclasses import replace

from typing_extensions import TypedDict

from wearwhy.agent import make_plan
from wearwhy.brief import Brief, Sources
from wearwhy.clothes.garment import MAIN, Formality, Garment, Piece, Slot, Trait
from wearwhy.explain.phrases import faults_among
from wearwhy.explain.prose import in_sentence, outfit_phrase, the
from wearwhy.explain.public_plan import Plan
from wearwhy.explain.telling import tell
from wearwhy.importing.listings_file import Listing
from wearwhy.planning.insights import coverage
from wearwhy.reading.conditions import Stated
from wearwhy.results import Dressed, Planned
from wearwhy.shop.catalogue import as_piece
from wearwhy.stylist.coverage import dress, grid, with_piece
from wearwhy.stylist.findings import Topic
from wearwhy.stylist.options import Option
from wearwhy.stylist.scoring import PieceScores
from wearwhy.stylist.situation import Situation, Wishes
from wearwhy.wording import listed

_OUTFITS = 2
_PARTNERS = {
    Slot.TOP: "plain trousers or jeans, and simple shoes",
    Slot.BOTTOM: "a plain top, and shoes that are just as dressy",
    Slot.ONE_PIECE: "simple shoes, and a jacket when it is cool",
    Slot.SUIT: "a plain shirt and closed leather shoes",
    Slot.LAYER: "a fine top underneath, and plain trousers",
    Slot.OUTERWEAR: "simple separates, which let it set the tone",
    Slot.SHOES: "trousers or a skirt that are just as dressy",
}


class Suggestion(TypedDict):
    text: str
    outfits: list[Plan]  # empty when there is only general advice


class Worth(TypedDict):
    id: str
    closes_gap: bool | None  # None when the search did not start from a gap
    new_situations: list[str]
    goes_with: list[str]
    already_own: list[str]


class OpenGap(TypedDict):
    situation: Situation
    slot: str


def every_situation(sources: Sources) -> Iterator[tuple[str, Situation]]:
    return grid(sources.closet().pieces, sources.profile(), sources.now.date(), sources.unit)


def _at_its_best(piece: Piece, sources: Sources) -> list[Situation]:
    """For each occasion that the piece suits, the weather that it suits best; the best occasion first."""
    best: dict[str, tuple[tuple[int, int], Situation]] = {}
    for _, situation in every_situation(sources):
        option = _tried(piece, situation)
        about_the_day = (f.points for f in option.findings if f.topic not in (Topic.HISTORY, Topic.OUTFIT))
        merit = -option.effect - (not _is_at_ease(option, situation)), sum(about_the_day)
        if situation.code.kind not in best or merit > best[situation.code.kind][0]:
            best[situation.code.kind] = (merit, situation)
    ranked = sorted(best.values(), key=lambda entry: entry[0], reverse=True)
    return [situation for merit, situation in ranked if merit[0] == 0] or [ranked[0][1]]


def _plan_round(piece: Piece, situation: Situation, sources: Sources) -> Planned:
    closet, weather, occasion = sources.closet(), situation.weather, situation.occasion
    with_it = replace(sources, closet=lambda: closet._replace(pieces=(*closet.pieces, piece)), warnings=[])
    start, end = (moment.replace(tzinfo=sources.now.tzinfo) for moment in (occasion.start, occasion.end))
    brief = Brief(
        assumed=Stated(
            weather.low_f, weather.high_f, situation.unit, weather.rain, weather.snow, weather.windy
        ),
        occasion=replace(occasion, start=start, end=end),
        wishes=situation.wishes.for_a_new_occasion().keeping([piece.id]),
    )
    return make_plan(brief, with_it)


def style(listing: Listing, sources: Sources, gap: OpenGap | None = None) -> Suggestion:
    piece = as_piece(listing)
    situations = _at_its_best(piece, sources) if piece.recognised and piece.slot is not Slot.OTHER else []
    if gap:
        kind = gap["situation"].code.kind
        situations = [gap["situation"], *(other for other in situations if other.code.kind != kind)]
    distinct: dict[tuple[str, ...], Planned] = {}
    for planned in (_plan_round(piece, situation, sources) for situation in situations[:_OUTFITS]):
        if len(worn := planned.checked().outfit.pieces) > 1:
            distinct.setdefault(tuple(p.id for p in worn if p.slot is not Slot.ACCESSORY), planned)
    text = " ".join(_described(planned.checked(), piece) for planned in distinct.values())
    return Suggestion(
        text=text or _advice(piece), outfits=[tell(planned).plan for planned in distinct.values()]
    )


def _described(dressed: Dressed, piece: Piece) -> str:
    situation = dressed.situation
    setting = f"For {situation.code.label} at {situation.weather.summary(situation.unit)}"
    finish = f" Finish with {the(piece)}." if piece.slot is Slot.ACCESSORY else ""
    missing = listed(gap.search for gap in dressed.gaps)
    lacking = missing and f" Still missing: {missing}."
    return f"{setting}: {outfit_phrase(dressed.outfit.worn)}.{finish}{lacking}"


def _advice(piece: Piece) -> str:
    garment = piece.garment
    partners = _PARTNERS.get(garment.slot, "a simple outfit that leaves room for it")
    bold = garment.loud or (garment.color is not None and garment.color.mood != "neutral")
    colors = (
        "Keep the rest plain and neutral." if bold else "It leaves room for one colour or pattern elsewhere."
    )
    return (
        f"There is nothing in the closet to try it with, so in general: wear the {in_sentence(piece.name)} "
        f"with {partners}. {colors}"
    )


def worth(listing: Listing, sources: Sources, gap: OpenGap | None = None) -> Worth:
    piece = as_piece(listing)
    closes = None
    if gap:
        outfit, gaps = dress(with_piece(gap["situation"], piece))
        rivals = (Slot.ONE_PIECE, Slot.SUIT) if gap["slot"] in (Slot.ONE_PIECE, Slot.SUIT) else (gap["slot"],)
        closes = piece in outfit.pieces and all(left.slot not in rivals for left in gaps)
    partners = []
    for situation in _at_its_best(piece, sources)[:3] if piece.recognised else ():
        outfit, _ = dress(replace(with_piece(situation, piece), wishes=Wishes(kept=(piece.id,))))
        partners += [
            o.name for o in outfit.worn if o.id != piece.id and o.garment.slot in MAIN and not o.effect
        ]
    return Worth(
        id=listing["id"],
        closes_gap=closes,
        new_situations=new_situations(piece, sources),
        goes_with=list(dict.fromkeys(partners)),
        already_own=duplicates(piece, sources),
    )


def _tried(piece: Piece, situation: Situation) -> Option:
    return PieceScores(with_piece(situation, piece)).of_piece(piece.id)


def _is_at_ease(option: Option, situation: Situation) -> bool:
    garment = option.garment
    out_of_place = any(
        found.topic in (Topic.FORMALITY, Topic.PURPOSE) for found in faults_among(option.findings)
    )
    unsporting = (
        situation.at_gym
        and garment.usual is not Formality.ATHLETIC
        and not garment.has(Trait.TECHNICAL, Trait.SPORTY)
    )
    return not (option.effect or out_of_place or unsporting)


def suits(piece: Piece, situation: Situation) -> bool:
    """Of itself, and not for want of anything better."""
    return _is_at_ease(_tried(piece, situation), situation)


def new_situations(piece: Piece, sources: Sources) -> list[str]:
    return [
        f"{cell.situation.occasion.code.kind} {'in the' if cell.situation.weather.wet else 'when'} {cell.sky}"
        for cell in coverage(sources)
        if cell.gaps and suits(piece, cell.situation) and not dress(with_piece(cell.situation, piece))[1]
    ]


def duplicates(piece: Piece, sources: Sources) -> list[str]:
    closet = sources.closet().pieces
    return [p.name for p in closet if p.status.owned and _nearly_the_same(p.garment, piece.garment)][:3]


def _nearly_the_same(one: Garment, other: Garment) -> bool:
    cut = one.kind == other.kind or (
        one.shape == other.shape and one.usual == other.usual and one.warmth == other.warmth
    )
    return bool(one.kind and one.shade) and cut and one.shade == other.shade and one.loud == other.loud
