"""The profile's standing limits, and its small bonuses of taste."""

from wearwhy.clothes.garment import BASE, CLOTHES, Garment, Piece, Slot, Trait
from wearwhy.clothes.selectors import has_any
from wearwhy.resources import read_toml
from wearwhy.stylist.rules.book import Effect, Verdict, excluded, garment_rule, piece_rule
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.thresholds import POINTS

_TASTE = read_toml("taste.toml")
FITS = {name: frozenset(features) for name, features in _TASTE["fit"].items()}
STYLES = {name: frozenset(features) for name, features in _TASTE["style"].items()}
BODY_SHAPES: dict[str, dict[str, str]] = _TASTE["body_shape"]

_PALETTE_VERDICTS = {
    "best": Verdict(POINTS.taste // 2, "best_colour"),
    "good": Verdict(POINTS.taste // 6, "good_colour"),
    "avoid": Verdict(-POINTS.taste // 2, "off_palette"),
}


def _bares_arms(garment: Garment) -> bool:
    return garment.slot is not Slot.BOTTOM and garment.has(
        Trait.SLEEVELESS, Trait.SHORT_SLEEVE, Trait.REVEALING
    )


def _bares_legs(garment: Garment) -> bool:
    hemmed = garment.has(Trait.DRESS, Trait.SKIRT) and not garment.has(Trait.LONG)
    return hemmed or garment.has(Trait.SHORT) or garment.kind in ("capris", "culottes")


@garment_rule("profile#R2", "Covered arms and legs", BASE)
def coverage(garment: Garment, situation: Situation) -> Verdict | None:
    """If your profile asks for covered arms or legs, pieces that bare them are left out. A closet with
    a hijab prefers covering pieces without being asked, at the gym too."""
    profile = situation.profile
    if profile.cover_arms and _bares_arms(garment):
        return excluded("bares_arms")
    if profile.cover_legs and _bares_legs(garment):
        return excluded("bares_legs")
    if situation.wears_hijab and not situation.at_home and (_bares_arms(garment) or _bares_legs(garment)):
        if situation.at_gym or garment.has(Trait.SHORT, Trait.REVEALING):
            return Verdict(-POINTS.blunder * 2, "bare_with_hijab", Effect.GAP)
        # A dress that its name says little of is likely to be one that its owner would wear.
        unsaid = garment.kind in ("dress", "skirt") and not _bares_arms(garment)
        return Verdict(-(POINTS.held if unsaid else POINTS.formality_step), "bare_with_hijab")
    return None


@garment_rule("taste#R1", "A natural choice")
def natural_choice(garment: Garment, situation: Situation) -> Verdict | None:
    """Each occasion has pieces that people reach for first, which win a tie."""
    code = situation.code
    at_home = garment.usual in code.right
    if has_any(garment, code.favours):
        return Verdict(2 + at_home, "natural_choice")
    return Verdict(1, "just_the_level") if at_home else None


@garment_rule("taste#R2", "Your fit", CLOTHES)
def fit(garment: Garment, situation: Situation) -> Verdict | None:
    """A piece in the fit that you prefer gets a small bonus."""
    preferred = situation.profile.fit
    if preferred in FITS and has_any(garment, FITS[preferred]):
        return Verdict(POINTS.taste, "your_fit", facts={"fit": preferred})
    return None


@garment_rule("taste#R3", "Your style")
def style(garment: Garment, situation: Situation) -> Verdict | None:
    """A piece in one of your styles gets a small bonus."""
    for name in situation.profile.styles:
        if name in STYLES and has_any(garment, STYLES[name]):
            return Verdict(POINTS.taste, "your_style", facts={"style": name})
    return None


@garment_rule("taste#R4", "Your shape", CLOTHES)
def body_shape(garment: Garment, situation: Situation) -> Verdict | None:
    """A cut that highlights, balances or supports your shape gets a small bonus."""
    for trait, benefit in BODY_SHAPES.get(situation.profile.body_shape, {}).items():
        if trait in garment.traits:
            return Verdict(POINTS.taste, "your_shape", facts={"benefit": benefit})
    return None


@piece_rule("taste#R5", "Your colours", when=lambda situation: situation.palette)
def palette(piece: Piece, situation: Situation) -> Verdict | None:
    """A piece in your palette gets a small bonus, and one outside it a small penalty."""
    if situation.palette is None:
        return None
    return _PALETTE_VERDICTS.get(situation.palette.rate(piece.garment.shade))
