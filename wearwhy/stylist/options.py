"""A piece as it might be worn: in which place on the body, and with what findings."""

from wearwhy.clothes.garment import BASE, Garment, Piece, Role, Slot
from wearwhy.stylist.findings import Effect, Finding

_SCORES = Effect.SCORES
_ROLES = {
    Slot.LAYER: Role.LAYER,
    Slot.OUTERWEAR: Role.OUTER,
    Slot.SHOES: Role.SHOES,
    Slot.ACCESSORY: Role.ACCESSORY,
}


class Option:
    """A judged piece, or (with no piece) a slot left empty. The garment's slot is where it would go on."""

    __slots__ = ("effect", "findings", "garment", "id", "name", "piece", "points", "row")

    def __init__(self, piece: Piece | None, garment: Garment, findings: list[Finding], row: int = 0) -> None:
        self.piece, self.garment, self.findings, self.row = piece, garment, findings, row
        self.id, self.name = (piece.id, piece.name) if piece else ("", "")
        self.points, self.effect = 0, _SCORES
        for finding in findings:
            self.points += finding.points
            if finding.effect > self.effect:
                self.effect = finding.effect

    @property
    def objection(self) -> Finding:
        """The gravest finding."""
        gravest = [finding for finding in self.findings if finding.effect is self.effect]
        return gravest[0] if len(gravest) == 1 else min(gravest, key=lambda finding: finding.points)

    @property
    def role(self) -> Role:
        slot = self.garment.slot
        if slot is Slot.OTHER:
            return Role.UNDER if self.garment.worn_as else Role.ACCESSORY
        if slot is Slot.LAYER and self.piece and self.piece.slot is Slot.TOP:
            return Role.OVER
        return Role.MAIN if slot in BASE else _ROLES[slot]

    @property
    def slot(self) -> Slot:
        """As a plan reports it: a jumper over a shirt is still a top, and so is a camisole under one."""
        if self.role is Role.OVER:
            return Slot.TOP
        return self.garment.worn_as or (Slot.ACCESSORY if self.role is Role.ACCESSORY else self.garment.slot)
