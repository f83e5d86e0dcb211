"""Tries a listing on against the closet, in the real planner."""

from dataclasses import replace

from typing_extensions import TypedDict

from wearwhy.agent import make_plan
from wearwhy.core.coverage import dress, grid, with_piece
from wearwhy.core.garment import MAIN, Garment, Piece, Slot, Status
from wearwhy.core.rules.book import Judge
from wearwhy.core.shortlist import Option
from wearwhy.core.situation import Situation, Wishes
from wearwhy.explain.prose import in_sentence, outfit_phrase
from wearwhy.importing.listings_file import Listing
from wearwhy.planning.insights import coverage
from wearwhy.shop.catalogue import as_piece
from wearwhy.steps.inputs import Brief, Sources
from wearwhy.steps.plan import Plan
from wearwhy.words import listed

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


def _at_its_best(piece: Piece, sources: Sources) -> list[Situation]:
    """For each occasion that the piece suits, the weather that it suits best; the best occasion first."""
    best: dict[str, tuple[tuple[int, int], Situation]] = {}
    for _, situation in grid(sources.closet().pieces, sources.profile(), sources.now.date(), sources.unit):
        option = Option(piece, piece.garment, Judge(situation)(piece))
        out_of_place = any(found.points < 0 for found in option.findings if found.rule == "formality#R1")
        merit = (
            -option.effect - out_of_place,
            sum(
                f.points
                for f in option.findings
                if f.points < 0 or f.rule.startswith(("taste#R1", "formality"))
            ),
        )
        if situation.code.kind not in best or merit > best[situation.code.kind][0]:
            best[situation.code.kind] = (merit, situation)
    ranked = sorted(best.values(), key=lambda entry: entry[0], reverse=True)
    return [situation for merit, situation in ranked if merit[0] == 0] or [ranked[0][1]]


def _plan_round(piece: Piece, situation: Situation, sources: Sources) -> Plan:
    closet, weather = sources.closet(), situation.weather
    with_it = replace(sources, closet=lambda: closet._replace(pieces=(*closet.pieces, piece)), warnings=[])
    start, end = (
        moment.replace(tzinfo=sources.now.tzinfo)
        for moment in (situation.occasion.start, situation.occasion.end)
    )
    brief = Brief(
        weather=weather.stated(situation.unit),
        occasion=replace(situation.occasion, start=start, end=end),
        wishes=Wishes(rejected=situation.wishes.rejected, kept=(piece.id,)),
    )
    return make_plan(brief, with_it).plan


def style(listing: Listing, sources: Sources, gap: OpenGap | None = None) -> Suggestion:
    piece = as_piece(listing)
    situations = _at_its_best(piece, sources) if piece.recognised and piece.slot is not Slot.OTHER else []
    if gap:
        situations = [
            gap["situation"],
            *(other for other in situations if other.code.kind != gap["situation"].code.kind),
        ]
    plans = [
        plan
        for situation in situations[:_OUTFITS]
        if len((plan := _plan_round(piece, situation, sources))["outfit"]) > 1
    ]
    if not plans:
        return Suggestion(text=_advice(piece), outfits=[])
    plans = list(
        {
            str([p["id"] for p in plan["outfit"] if p["slot"] != "accessory"]): plan
            for plan in reversed(plans)
        }.values()
    )[::-1]
    return Suggestion(text=" ".join(_described(plan, piece) for plan in plans), outfits=plans)


def _described(plan: Plan, piece: Piece) -> str:
    occasion, weather = plan["occasion"], plan["weather"]
    setting = f"For {occasion['label']} at {weather['summary']}" if occasion and weather else "Try"
    finish = f" Finish with the {in_sentence(piece.name)}." if piece.slot is Slot.ACCESSORY else ""
    missing = listed(gap["search"] for gap in plan["gaps"])
    return f"{setting}: {outfit_phrase(plan['outfit'])}.{finish}" + (
        f" Still missing: {missing}." if missing else ""
    )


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
    undressed = (cell for cell in coverage(sources) if cell.gaps)
    new = [
        f"{cell.situation.code.kind} {'in the' if cell.situation.weather.wet else 'when'} {cell.sky}"
        for cell in undressed
        if not dress(with_piece(cell.situation, piece))[1]
    ]
    partners = []
    for situation in _at_its_best(piece, sources)[:3] if piece.recognised else ():
        outfit, _ = dress(replace(with_piece(situation, piece), wishes=Wishes(kept=(piece.id,))))
        partners += [
            o.name for o in outfit.worn if o.id != piece.id and o.garment.slot in MAIN and not o.effect
        ]
    owned = [
        p.name
        for p in sources.closet().pieces
        if p.status is not Status.ARCHIVED and _nearly_the_same(p.garment, piece.garment)
    ]
    return Worth(
        id=listing["id"],
        closes_gap=closes,
        new_situations=new,
        goes_with=list(dict.fromkeys(partners)),
        already_own=owned[:3],
    )


def _nearly_the_same(one: Garment, other: Garment) -> bool:
    cut = one.kind == other.kind or (
        one.shape == other.shape and one.usual == other.usual and one.warmth == other.warmth
    )
    return bool(one.kind and one.shade) and cut and one.shade == other.shade and one.loud == other.loud
