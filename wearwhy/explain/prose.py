"""The plan as a paragraph of plain sentences, with no model."""

import re
from collections.abc import Iterator

from wearwhy.clothes.colors import COLORS
from wearwhy.clothes.garment import Piece, Role, Slot
from wearwhy.clothes.kinds import MATERIALS, TERMS
from wearwhy.explain.gap_words import gap_reason, suggestion
from wearwhy.explain.phrases import Voice, last_wear
from wearwhy.explain.reasons import Reason
from wearwhy.results import Dressed
from wearwhy.stylist.findings import Finding
from wearwhy.stylist.options import Option
from wearwhy.stylist.terms import for_the_day, history, personal, wishes
from wearwhy.text import key_of
from wearwhy.wording import capital, is_plural, listed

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
_GO_WITHOUT_SAYING = (wishes.held, personal.learned)
_GENERAL = (for_the_day.dress, wishes.mentioned)
_MERITS_TOLD = 2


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


def _in(worn: list[Option], *roles: Role) -> str:
    return listed(the(o.piece) for role in roles for o in worn if o.piece and o.role is role)


def outfit_phrase(worn: list[Option]) -> str:
    """The clothes and shoes, such as "the shirt and the chinos under the coat, with the boots"."""
    base, over = _in(worn, Role.MAIN), _in(worn, Role.OVER, Role.LAYER, Role.OUTER)
    if suit := next((o for o in worn if o.piece and o.garment.slot is Slot.SUIT), None):
        beneath = _in([o for o in worn if o is not suit], Role.MAIN, Role.OVER, Role.LAYER)
        base, over = " over ".join(filter(None, (_in([suit], Role.MAIN), beneath))), _in(worn, Role.OUTER)
    dressed = f"{base}{',' * bool(suit)} under {over}" if base and over else base or over
    under = _in(worn, Role.UNDER)
    besides = listed(filter(None, (under and f"{under} underneath", _in(worn, Role.SHOES))))
    return f"{dressed}, with {besides}" if dressed and besides else dressed or besides


def paragraph(
    dressed: Dressed, reasons: list[Reason], together: list[Finding], tips: list[str], say: Voice
) -> str:
    gaps = (f"{gap_reason(gap, say)} {suggestion(gap)}" for gap in dressed.gaps)
    return " ".join([*_sentences(dressed, reasons, together, say), *tips, *gaps])


def _sentences(dressed: Dressed, reasons: list[Reason], together: list[Finding], say: Voice) -> Iterator[str]:
    """What to wear, why it suits the day, why it goes together, and last any rest that decided."""
    situation, outfit = dressed.situation, dressed.outfit
    guess, clothes = "probably around " * (situation.weather.source == "seasonal"), outfit_phrase(outfit.worn)
    advice = f"wear {clothes}" if clothes else "there is nothing here to wear yet"
    yield f"It’s {guess}{situation.weather.summary(situation.unit)}, so for {say.occasion} {advice}."
    if situation.rejected:
        yield f"That leaves out {listed(map(the, situation.rejected))}, as you asked."
    in_gaps = [gap.nearest for gap in dressed.gaps]
    told = [r for r in reasons if r.option.role is not Role.ACCESSORY and r.option not in in_gaps]
    yield from _for_the_day(told, outfit.pieces, say)
    if together:
        yield f"What makes it work: {'; '.join(map(say, together))}."
    if extras := _in(outfit.worn, Role.ACCESSORY):
        yield f"Finish with {extras}."
    rested = (r for r in told if r.rule is history.rotation and r.option.piece)
    if turn := next(rested, None):
        piece = turn.option.piece
        assert piece is not None
        since = last_wear(piece.last_worn, situation.today) if piece.last_worn else "not worn yet"
        yield f"It is also the turn of {_subject([turn], outfit.pieces)}, {since}."


def _for_the_day(reasons: list[Reason], pieces: list[Piece], say: Voice) -> Iterator[str]:
    """Pieces with the same point to make share a sentence."""
    points: dict[str, list[Reason]] = {}
    for reason in reasons:
        merits = [f for f in reason.merits if f.rule not in _GO_WITHOUT_SAYING]
        particular = [found for found in merits if not _is_general(found)]
        weightiest = sorted(particular or merits[:1], key=lambda found: -found.points)[:_MERITS_TOLD]
        said = (listed(map(say, part)) for part in (weightiest, reason.drawbacks))
        if point := ", though ".join(filter(None, said)):
            points.setdefault(point, []).append(reason)
    for point, sharing in points.items():
        several = len(sharing) > 1 or is_plural(sharing[0].option.garment.kind)
        yield f"{capital(_subject(sharing, pieces))} {'are' if several else 'is'} {point}."


def _is_general(found: Finding) -> bool:
    """Most pieces of a good outfit share it."""
    return found.rule in _GENERAL or found.claim == "made_for_such_days"


def _subject(reasons: list[Reason], pieces: list[Piece]) -> str:
    return "the " + listed(short_name(r.option.piece, pieces) for r in reasons if r.option.piece)


def short_name(piece: Piece, pieces: list[Piece]) -> str:
    """Its noun alone, where its name holds that and no other piece's does."""
    last = re.split(r"(?<=\S)(?: ?\(|, | [-–—] )", piece.name.lower())[0].split()[-1]
    noun = last if key_of(last) in TERMS else re.split(r"[ -]", piece.garment.kind)[-1]
    named = [other for other in pieces if noun in other.name.lower().replace(",", " ").split()]
    return noun if named == [piece] and noun != "neck" else the(piece).removeprefix("the ")
