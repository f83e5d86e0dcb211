"""The plan as a paragraph of plain sentences, with no model."""

import re
from collections.abc import Iterable, Iterator

from wearwhy.core.garment import BASE, Piece, Slot
from wearwhy.explain.gaps import gap_reason, suggestion
from wearwhy.explain.phrases import Voice
from wearwhy.explain.reasons import Reason
from wearwhy.language.colors import COLORS
from wearwhy.language.text import key_of
from wearwhy.language.vocabulary import MATERIALS, TERMS
from wearwhy.steps.results import Dressed
from wearwhy.words import is_plural, listed

_OPENERS = {
    "light",
    "dark",
    "pale",
    "mid",
    "deep",
    "bright",
    "vintage",
    "striped",
    "plain",
    "long",
    "slim",
    "soft",
}
_GO_WITHOUT_SAYING = {
    "right_level",
    "worn_today",
    "worn_yesterday",
    "planned_later",
    "freshness",
    "staying",
    "planned",
    "packed",
}


def in_sentence(name: str) -> str:
    """Lowers a name's first letter where that is only a list's capital, and not a brand's or an initial."""
    first, *others = re.split(r"[ -]", name)
    key = key_of(first)
    garment_word = key in TERMS and not TERMS[key].weak and "'" not in first
    ordinary = key in COLORS or key in MATERIALS or garment_word or key in _OPENERS
    title_case = bool(others) and others[-1][:1].isupper()
    return name[:1].lower() + name[1:] if ordinary and not title_case and first[1:].islower() else name


def the(piece: Piece) -> str:
    return "the " + re.sub(r"(?i)^(?:my|the|an?) ", "", in_sentence(piece.name))


def _in(pieces: Iterable[Piece], *slots: Slot) -> str:
    return listed(the(piece) for piece in pieces if piece.slot in slots)


def outfit_phrase(pieces: list[Piece]) -> str:
    """The clothes and shoes, such as "the shirt and the chinos under the coat, with the boots"."""
    base, over = _in(pieces, *BASE, Slot.OTHER), _in(pieces, Slot.LAYER, Slot.OUTERWEAR)
    dressed, shoes = f"{base} under {over}" if base and over else base or over, _in(pieces, Slot.SHOES)
    return f"{dressed}, with {shoes}" if dressed and shoes else dressed or shoes


def paragraph(dressed: Dressed, reasons: list[Reason], tips: list[str], say: Voice) -> str:
    gaps = (f"{gap_reason(gap, say)} {suggestion(gap)}" for gap in dressed.gaps)
    return " ".join([*_sentences(dressed, reasons, say), *tips, *gaps])


def _sentences(dressed: Dressed, reasons: list[Reason], say: Voice) -> Iterator[str]:
    situation, pieces = dressed.situation, dressed.outfit.pieces
    guess, clothes = "probably around " * (situation.weather.source == "seasonal"), outfit_phrase(pieces)
    advice = f"wear {clothes}" if clothes else "there is nothing here to wear yet"
    yield f"It’s {guess}{situation.weather.summary(situation.unit)}, so for {say.occasion} {advice}."
    if situation.rejected:
        yield f"That leaves out {listed(map(the, situation.rejected))}, as you asked."
    said, in_gaps = set(_GO_WITHOUT_SAYING), [gap.nearest for gap in dressed.gaps]
    for reason in reasons:
        piece = reason.option.piece
        if piece is None or piece.slot is Slot.ACCESSORY or reason.option in in_gaps:
            continue
        fresh = [found for found in reason.merits if found.claim not in said][-2:]
        said.update(found.claim for found in fresh)
        if point := ", though ".join(
            filter(None, (listed(map(say, part)) for part in (fresh, reason.drawbacks)))
        ):
            verb = "are" if is_plural(piece.garment.kind) else "is"
            yield f"The {short_name(piece, pieces)} {verb} {point}."
    if extras := _in(pieces, Slot.ACCESSORY):
        yield f"Finish with {extras}."


def short_name(piece: Piece, pieces: list[Piece]) -> str:
    """Its noun alone, where its name holds that and no other piece's does."""
    noun = re.split(r"[ -]", piece.garment.kind)[-1]
    named = [other for other in pieces if noun in other.name.lower().split()]
    return noun if named == [piece] and noun != "neck" else the(piece).removeprefix("the ")
