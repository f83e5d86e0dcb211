"""Changes to the pieces of the look in hand. All of a message's edits are planned together."""

from dataclasses import dataclass, field, replace

from wearwhy.chat import wear_reject_undo
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.clothes.garment import BASE, MAIN, Piece, Slot, Status, Trait
from wearwhy.clothes.nouns import features_of
from wearwhy.reading.complaints import read_rejection
from wearwhy.reading.intents import GOING, Do, Intent
from wearwhy.reading.mentions import SEEN
from wearwhy.reading.targets import Scope, Target, place_of
from wearwhy.results import Dressed
from wearwhy.stylist.findings import Effect
from wearwhy.stylist.shortlist import best_beside
from wearwhy.stylist.situation import Avoid, Complaint, Hold, Rejection
from wearwhy.stylist.stack import excludes, stacks
from wearwhy.stylist.terms.wishes import REMEDIES
from wearwhy.wording import listed

_NEEDED = (*BASE, Slot.SHOES)
_WHOLE = (Slot.ONE_PIECE, Slot.SUIT)
# What an everyday word means when the outfit has nothing that strictly is one.
_LOOSELY = {
    **dict.fromkeys(("top", "shirt", "tophalf"), (Slot.TOP, Slot.ONE_PIECE)),
    **dict.fromkeys(("bottom", "bottoms", "bottomhalf", "trousers", "pants"), (Slot.BOTTOM, *_WHOLE)),
    **dict.fromkeys(("coat", "jacket"), (Slot.OUTERWEAR, Slot.LAYER)),
}
_PLACES = (Slot.TOP, Slot.BOTTOM, Slot.SHOES)
_BRIGHT = Avoid("a bright colour", frozenset({"bright"}))


def on_body(target: Target, worn: list[Piece]) -> list[Piece]:
    """“Change the top” of a dress means the dress."""
    if found := target.among(worn):
        return found
    described = target.sort is None or target.sort.color or target.sort.material
    slots = () if described else _LOOSELY.get(target.noun, ())
    return [piece for slot in slots for piece in worn if piece.slot is slot][:1]


@dataclass
class Edits:
    dressed: Dressed
    wanted: list[Piece] = field(default_factory=list)
    staying: list[Piece] = field(default_factory=list)  # named, so that they are not part of "the rest"
    pinned: list[Piece] = field(default_factory=list)  # asked for, and on already: any other wish outranks it
    released: set[str] = field(default_factory=set)
    rejections: dict[str, Rejection] = field(default_factory=dict)
    avoid: list[Avoid] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    replacements: list[Piece] = field(default_factory=list)  # for pieces that the day does not call for
    the_rest_goes: bool = False

    @property
    def worn(self) -> list[Piece]:
        return self.dressed.outfit.pieces

    def take(self, intent: Intent) -> None:
        stack = self._stack_named_in(intent)
        if intent.value == "bright":
            bright = tuple(p for p in self.dressed.situation.closet if _BRIGHT.matches(p.garment))
            self._wear(Target(_BRIGHT.label, bright), as_well=False)
        for target in intent.targets:
            if target.scope is Scope.PIECES:
                self._take_for(target, intent, stack)
            elif intent.do in GOING:
                self.the_rest_goes = True
        for other in (other for other in intent.others if other.scope is Scope.PIECES):
            if intent.do is Do.ADD and not stack:
                break  # "Loafers over boots" is a preference.
            self._wear(
                other,
                as_well=intent.do is Do.ADD or not intent.targets,
                anew=bool(intent.targets),
                stack=stack,
            )
        self.the_rest_goes |= intent.value == "rest" or (intent.do is Do.SWAP and not intent.targets)

    def _stack_named_in(self, intent: Intent) -> frozenset[str]:
        """ "This over that" names the whole stack, so a top that was on is not part of it."""
        if intent.do is not Do.ADD or self._cannot_stack(intent):
            return frozenset()
        return frozenset(piece.id for target in (*intent.targets, *intent.others) for piece in target.pieces)

    def _cannot_stack(self, intent: Intent) -> bool:
        pairs = (
            (a, b) for one in intent.targets for a in one.pieces for two in intent.others for b in two.pieces
        )
        return all(excludes(a.garment, b.garment) and not stacks(a.garment, b.garment) for a, b in pairs)

    def _take_for(self, target: Target, intent: Intent, stack: frozenset[str]) -> None:
        if intent.do in (Do.PRAISE, Do.NOTHING):
            self.staying += on_body(target, self.worn)
        elif intent.do is Do.ONLY and target.sort and target.sort.color:
            kinds = target.sort.features if target.noun else SEEN
            self.avoid.append(Avoid(target.label, kinds, target.sort.color, other_colors=True))
        elif intent.value == "not only" and target.sort:
            self._break_up(target.sort)
        elif intent.do is Do.DROP:
            self._drop(target, intent)
        elif intent.do in (Do.SWAP, Do.REJECT):
            self._swap(target, intent)
        elif intent.do is Do.KEEP and (on := on_body(target, self.worn)):
            self.wanted += on
        elif intent.do is Do.KEEP and not target.definite:
            return  # "Don't switch me to shorts"
        elif intent.value in _PLACES and not target.noun:
            there = tuple(piece for piece in target.pieces if piece.slot == intent.value)
            self._wear(target._replace(pieces=there, definite=True), as_well=False)
        else:
            self._wear(target, as_well=intent.do is Do.ADD or intent.value == "top", stack=stack)

    def _break_up(self, colour: Avoid) -> None:
        """ "Not all black" asks for one main piece in another colour, and bans nothing."""
        closet = self.dressed.situation.closet
        others = tuple(p for p in closet if p.slot in BASE and not colour.matches(p.garment))
        if not any(piece in others for piece in self.worn):
            self._wear(Target("another colour", others), as_well=False)

    def _wear(
        self, target: Target, *, as_well: bool, anew: bool = False, stack: frozenset[str] = frozenset()
    ) -> None:
        """With `anew`, "the other one" and "black ones" cannot be what is on already."""
        staying = [piece for piece in target.among(self.worn) if piece.id not in self.rejections]
        pieces = [p for p in target.pieces if not (anew and p.id in self.rejections)]
        if not target.noun and not target.definite and not as_well:
            pieces = [piece for piece in pieces if piece.slot in BASE] or pieces
            staying = [piece for piece in staying if piece in pieces]
        if not (piece := next(iter(staying), None) or self._best(pieces)):
            other = "else " * bool(target.pieces)
            self.missed.append(f"Nothing {other}in the closet matches “{target.label}”.")
            return
        rivals = [one for one in self.worn if one != piece and excludes(one.garment, piece.garment)]
        asked_for = self.dressed.situation.wishes.kept
        as_well |= any(one.id in asked_for and _knit_and_collar(piece, one) for one in rivals)
        if as_well and piece.slot is Slot.TOP and any(stacks(piece.garment, one.garment) for one in rivals):
            partners = [rival for rival in rivals[:1] if rival.id not in self.rejections]
            if stack and stack.isdisjoint(partner.id for partner in partners):
                self.released.update(partner.id for partner in partners)
            else:
                self.wanted += partners
        else:
            self.released.update(rival.id for rival in rivals)
        (self.pinned if staying and not as_well else self.wanted).append(piece)

    def _swap(self, target: Target, intent: Intent) -> None:
        on = on_body(target, self.worn)
        if on and any(other.pieces == tuple(on) for other in intent.others):
            return  # It is on already.
        if lacking := [
            other.label for other in intent.others if other.scope is Scope.PIECES and not other.pieces
        ]:
            self.missed.append(f"Nothing in the closet matches “{lacking[0]}”.")
            return
        named = on or (list(target.pieces) if len(target.pieces) == 1 and intent.do is Do.REJECT else [])
        if not named and intent.do is Do.REJECT and target.sort:
            self.avoid.append(target.sort)
        elif not named and not intent.others:
            self.missed.append(f"The outfit has no {target.label} to change.")
        elif not target.definite and intent.do is Do.REJECT and target.sort and not _is_a_slot(target):
            self.avoid.append(target.sort)
        for piece in named if not target.noun or len(target.label.split()) == 1 else named[:1]:
            why = read_rejection(intent.words, Complaint(intent.value) if intent.value else None)
            self.rejections[piece.id] = why
            if intent.do is Do.SWAP and not intent.others and piece.slot not in (*BASE, Slot.SHOES):
                self._replace(piece, why)
            elif intent.do is Do.SWAP and not intent.others and piece.slot is Slot.SUIT and not intent.value:
                self._replace(piece, why, quietly=True)

    def _replace(self, piece: Piece, why: Rejection, *, quietly: bool = False) -> None:
        """The day may not call for a tie at all, but "another tie" does."""
        situation = self.dressed.situation
        alike = [
            other
            for other in situation.closet
            if place_of(other) == place_of(piece)
            and other != piece
            and other.status is Status.READY
            and other.id not in situation.wishes.rejected
        ]
        better = [o for o in alike if why.complaint and REMEDIES[why.complaint](o.garment, piece.garment)]
        same_kind = [other for other in alike if other.garment.shape == piece.garment.shape]
        chosen_by_hand = piece.id in situation.wishes.kept or piece.slot is not Slot.OUTERWEAR
        if chosen_by_hand and (best := self._best(better or same_kind * (piece.slot is Slot.LAYER) or alike)):
            self.replacements.append(best)
        elif not alike and not quietly:
            self.missed.append(f"There is nothing else to take the place of {piece.name}.")

    def _drop(self, target: Target, intent: Intent) -> None:
        on = on_body(target, self.worn) if target.definite else target.among(self.worn)
        optional = [piece for piece in on if piece.slot not in _NEEDED]
        if target.definite and target.noun:
            named = on or (target.pieces if len(target.pieces) == 1 else ())
            self.rejections |= {piece.id: read_rejection(intent.words) for piece in named}
        elif target.sort is None:
            self.rejections |= {piece.id: read_rejection(intent.words) for piece in target.pieces}
        if optional and target.noun and (target.definite or target.sort is None):
            self.avoid += map(_its_place, optional)
        elif (
            target.sort
            and not (_is_a_slot(target) and target.definite)
            and not (on and _is_particular(target))
        ):
            self.avoid.append(target.sort)

    def _best(self, pieces: list[Piece]) -> Piece | None:
        best = best_beside(pieces, self.worn, self.dressed.situation)
        return best.piece if best else None

    @property
    def contradicted(self) -> list[Piece]:
        """Told both to stay and to go, so the message was misread."""
        return [piece for piece in self.wanted if piece.id in self.rejections]

    def apply(self, hand: LookInHand) -> None:
        allowed = (p for p in self.replacements if not any(avoid.matches(p.garment) for avoid in self.avoid))
        unasked = [p for p in allowed if not any(excludes(p.garment, one.garment) for one in self.wanted)]
        undisputed = [
            piece
            for piece in self.pinned
            if piece.id not in self.released and not any(avoid.matches(piece.garment) for avoid in self.avoid)
        ]
        wanted = [piece for piece in (*undisputed, *self.wanted, *unasked) if piece.id not in self.rejections]
        if self.the_rest_goes:
            going = (p for p in self.worn if p not in (*wanted, *self.staying) and p.slot in MAIN)
            self.rejections |= {piece.id: Rejection() for piece in going if self._has_a_stand_in(piece)}
        if not (wanted or self.rejections or self.avoid):
            return
        wishes = hand.brief.wishes
        ruled_out = {p.id for p in self.worn if any(avoid.matches(p.garment) for avoid in self.avoid)}
        kept = tuple(id for id in wishes.kept if id not in ruled_out and id not in self.released)
        standing = [
            a for a in wishes.avoid if a.other_colors or not any(a.matches(p.garment) for p in wanted)
        ]
        wishes = replace(wishes, kept=kept, avoid=tuple(dict.fromkeys((*standing, *self.avoid))))
        wear_reject_undo.reject(
            hand, self.rejections, wishes.keeping([piece.id for piece in wanted]), Hold.PLANNED
        )

    def _has_a_stand_in(self, piece: Piece) -> bool:
        slots = BASE if piece.slot in _WHOLE else (piece.slot,)
        judged = self.dressed.shortlist.judged.values()
        return any(o.piece != piece and o.garment.slot in slots and o.effect < Effect.GAP for o in judged)

    def said(self) -> str:
        ruled_out = listed((avoid.label for avoid in self.avoid if not avoid.other_colors), "or")
        only = listed(avoid.label for avoid in self.avoid if avoid.other_colors)
        return " ".join(filter(None, (ruled_out and f"No {ruled_out}, then.", only and f"All {only}, then.")))


def _knit_and_collar(*pieces: Piece) -> bool:
    """Asking for a jumper, having asked for a shirt, asks for both."""
    knits = [p for p in pieces if p.garment.has(Trait.PULLOVER) and not p.garment.has(Trait.HIGH_NECK)]
    return len(knits) == 1 and any(piece.garment.has(Trait.COLLAR) for piece in pieces)


def _is_a_slot(target: Target) -> bool:
    return target.sort is not None and not target.sort.features.isdisjoint(set(MAIN) - {Slot.SUIT})


def _is_particular(target: Target) -> bool:
    """ "Lose the black jeans" leaves the blue ones, where "lose the jeans" does not."""
    return bool(
        target.noun and target.definite and target.sort and (target.sort.color or target.sort.material)
    )


def _its_place(piece: Piece) -> Avoid:
    if piece.slot is Slot.ACCESSORY:
        return Avoid(piece.garment.family, frozenset({piece.garment.family}))
    if piece.slot is Slot.OUTERWEAR:
        return Avoid("coat", features_of("coat"))
    return Avoid(
        piece.garment.kind, frozenset({Slot.LAYER if piece.slot is Slot.LAYER else piece.garment.kind})
    )
