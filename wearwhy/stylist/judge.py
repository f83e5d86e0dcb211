"""Runs the rules on each piece, for one situation."""

from dataclasses import replace

from wearwhy.clothes.garment import BASE, Garment, Piece, Slot, Trait
from wearwhy.stylist.options import Option
from wearwhy.stylist.rules.book import Effect, Finding, PairScores, apply_rules, garment_rules, piece_rules
from wearwhy.stylist.rules.purposes import Fit, fit_of
from wearwhy.stylist.situation import Situation
from wearwhy.stylist.stack import excludes


class Judge:
    """Each cut of garment is weighed only once."""

    def __init__(self, situation: Situation) -> None:
        self._situation, self._rules = situation, piece_rules(situation)
        self._garment_rules = garment_rules(situation)
        self._by_cut: dict[Garment, tuple[list[Finding], Effect]] = {}

    def __call__(
        self, piece: Piece, place: Slot | None = None, *, enough: Effect = Effect.EXCLUDED
    ) -> Option:
        """In its own place on the body, unless another is given.

        Once its cut is found `enough` at fault, all that is still asked is whether it is available.
        """
        situation, fit = self._situation, fit_of(piece, self._situation)
        place = place or self._place(piece, fit)
        worn = piece if place is piece.garment.slot else replace(piece, garment=piece.garment.placed(place))
        if (known := self._by_cut.get(cut := worn.cut)) is None:
            findings = self._garment_rules(cut)
            known = self._by_cut[cut] = (
                findings,
                max([found.effect for found in findings], default=Effect.SCORES),
            )
        findings, gravest = known
        if fit:
            findings = [found for found in findings if not _waived(found, cut, fit)]
        is_out = gravest >= enough and not fit and piece.id not in situation.wishes.insisted
        rules = self._rules[Slot.OTHER if is_out else place]
        return Option(piece, worn.garment, findings + apply_rules(rules, worn, worn.garment, situation))

    def _place(self, piece: Piece, fit: Fit) -> Slot:
        garment = piece.garment
        if garment.slot is Slot.OTHER:
            at_home = garment.has(Trait.LOUNGE) and garment.worn_as is Slot.SHOES and self._situation.at_home
            called_for = (
                fit
                or at_home
                or (piece.id in self._situation.wishes.insisted and not garment.has(Trait.UNDERWEAR))
            )
            socks = Slot.ACCESSORY if fit is Fit.ONLY and garment.kind == "socks" else Slot.OTHER
            return garment.worn_as if called_for and garment.worn_as else socks
        tie = garment.in_set
        return tie.place if tie and not tie.apart and tie.place is not Slot.OTHER else garment.slot


def best_beside(pieces: list[Piece], others: list[Piece], situation: Situation) -> Option | None:
    """The one that suits the day, and whichever of the others it could be worn with."""
    judge, pair = Judge(situation), PairScores(situation)

    def demerit(option: Option) -> tuple[Effect, int, str]:
        company = (other.garment for other in others if not excludes(other.garment, option.garment))
        return (
            option.effect,
            -option.points - sum(pair(other, option.garment) for other in company),
            option.name,
        )

    return min(map(judge, pieces), key=demerit, default=None)


def _waived(found: Finding, garment: Garment, fit: Fit) -> bool:
    """What is made for the day outranks formality. Its own gear outranks the weather, and tradition the
    heat."""
    if found.points >= 0 and not found.effect:
        return False
    if found.chapter == "formality":
        return found.rule != "formality#R2" or fit is Fit.ONLY or garment.has(Trait.TRADITIONAL)
    if found.chapter == "accessory":
        return fit is Fit.ONLY or not garment.has(Trait.COLD, Trait.SUN, Trait.FOUL_WEATHER)
    if found.chapter == "weather" and found.claim == "for_foul_weather":
        return True
    festive = garment.has(Trait.TRADITIONAL) and found.claim == "too_heavy" and garment.slot in BASE
    its_own = fit is Fit.ONLY and not garment.has(Trait.LOUNGE, Trait.SLEEP)
    return found.chapter == "weather" and bool(found.effect) and (its_own or festive)
