"""An independent checker of the eight blunders that no plan may contain.

It shares no code or vocabulary with the planner: what it knows of clothes is the model-labelled table
fixtures/garment_truth.csv. The table flags only what is beyond dispute, so a piece is plainly wrong,
plainly suitable or arguable. An arguable piece may be worn with or without a gap, and never counts as an
alternative.

1. Two pieces in one place on the body, two accessories of one family, or a bottom with a one-piece or suit.
2. A missing piece with no gap, or a gap for what the outfit has or the closet could supply.
3. A rejected, laundry or archived piece.
4. Underwear, sleepwear or swimwear, other than hosiery and what is worn underneath.
5. Below 60°F, no outerwear and no gap.
6. A piece that is wrong for the temperature.
7. Suede or open shoes in rain or snow.
8. A piece that is wrong for the occasion.

A piece asked for by name is exempt from 4 and 6–8; the wording of its caution is not checked.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

FACTS = {
    "shorts": "bare legs, rompers included",
    "open": "open shoes",
    "suede": "suede shoes",
    "sleeveless": "a top or layer that leaves the arms bare",
    "summer_dress": "a summer-weight dress",
    "light_jacket": "too thin below freezing",
    "winter_coat": "warm enough below freezing",
    "heavy_knit": "a thick sweater or cardigan",
    "winter_accessory": "wrong in heat",
    "cold_gear": "an accessory that answers the cold",
    "always": "worn whatever the occasion or weather",
    "active": "activewear and nothing else",
    "sporty": "not strictly activewear, but no blunder at the gym",
    "casual": "wrong at a formal event",
    "evening": "wrong for work or errands",
    "tailored": "a coat that never goes over gym clothes",
    "needs_top": "a one-piece that does not cover the top",
    "airy": "arguable in the cold",
    "warm": "arguable in heat",
    "delicate": "shoes that are arguable in the wet",
    "rainproof": "made for the wet",
}
CLOSETS = ("minimalist", "office", "outdoorsy", "partygoer")
WHOLE = frozenset({"one_piece", "suit"})
BASE = WHOLE | {"top", "bottom"}

FREEZING_F, COLD_F, COAT_F, HOT_F = 32, 45, 60, 75

EVENING_EVENT = re.compile(r"\b(gala|(black|white)[- ]tie|ball|prom)\b", re.IGNORECASE)
PARTY = re.compile(r"\b(party|club|clubbing|cocktails?|night out)\b", re.IGNORECASE)
FUNERAL = re.compile(r"\b(funeral|memorial)\b", re.IGNORECASE)
ON_THE_LEGS = re.compile(r"tights|johns|leggings")
SOMBRE_COLOURS = ("black", "charcoal", "grey", "navy", "white")


@dataclass(frozen=True)
class Truth:
    """What is beyond dispute about one garment."""

    name: str
    slot: str
    family: str = ""
    facts: frozenset[str] = frozenset()
    suits: frozenset[str] = frozenset()
    closets: frozenset[str] = frozenset()

    def has(self, *facts: str) -> bool:
        """Whether any of these facts holds."""
        return not self.facts.isdisjoint(facts)


def _load() -> dict[str, Truth]:
    path = Path(__file__).parents[1] / "fixtures" / "garment_truth.csv"
    with path.open(encoding="utf-8", newline="") as file:
        return {
            row["name"]: Truth(
                row["name"],
                row["slot"],
                row["family"],
                *(frozenset(row[column].split()) for column in ("facts", "suits", "closets")),
            )
            for row in csv.DictReader(file)
        }


TRUTH: dict[str, Truth] = _load()


def closet_names(closet: str) -> list[str]:
    """The names of the pieces in one of CLOSETS."""
    if closet not in CLOSETS:
        raise ValueError(f"No closet is called {closet!r}; choose from {', '.join(CLOSETS)}.")
    return [name for name, piece in TRUTH.items() if closet in piece.closets]


def find_blunders(
    plan: Mapping,
    closet: Iterable[str],
    *,
    wet: bool = False,
    unavailable: Iterable[str] = (),
    asked: Iterable[str] = (),
    truth: Mapping[str, Truth] = TRUTH,
) -> list[str]:
    """One sentence, starting "Blunder N:", for each blunder in the plan.

    Raises ValueError for what cannot be judged, a failed plan or a name missing from `truth`, so that
    neither passes as clean.
    """
    if plan.get("error"):
        raise ValueError(f"The plan failed: {plan['error']}")
    owned, worn = list(closet), [piece["name"] for piece in plan["outfit"]]
    if unknown := sorted({*owned, *worn} - truth.keys()):
        raise ValueError(f"Nothing is known about: {', '.join(unknown)}.")
    unavailable = frozenset(unavailable)
    case = _Case(
        kind=plan["occasion"]["kind"],
        title=plan["occasion"].get("title") or "",
        low=plan["weather"]["low_f"],
        high=plan["weather"]["high_f"],
        wet=wet,
        worn=[_as_worn(truth[piece["name"]], piece.get("role")) for piece in plan["outfit"]],
        owned=frozenset(owned) - unavailable,
        available=[truth[name] for name in owned if name not in unavailable],
        asked=frozenset(asked),
        gaps=plan["gaps"],
    )
    found = [
        *_doubles(case),
        *_missing(case),
        *_needless_gaps(case),
        *_forbidden(case),
        *_unsuitable(case),
    ]
    return [f"Blunder {number}: {sentence}." for number, sentence in sorted(found)]


def _as_worn(piece: Truth, role: str | None) -> Truth:
    """A jumper over a shirt takes the layer's place, and what is underneath is not seen."""
    if role == "over" or (role == "layer" and piece.slot == "outerwear"):
        return replace(piece, slot="layer")
    if role == "under" or (role == "accessory" and "tights" in piece.name):
        return Truth(piece.name, f"under {piece.slot} {'legs' * bool(ON_THE_LEGS.search(piece.name))}")
    return piece


@dataclass(frozen=True)
class _Case:
    kind: str
    title: str
    low: float
    high: float
    wet: bool
    worn: list[Truth]
    owned: frozenset[str]
    available: list[Truth]
    asked: frozenset[str]
    gaps: list[Mapping]

    def wearing(self, *slots: str) -> list[Truth]:
        return [piece for piece in self.worn if piece.slot in slots]

    def covering(self, slot: str) -> list[Truth]:
        """The worn pieces that fill a slot: a dress covers top and bottom, and a suit the bottom."""
        if slot == "top":
            return [piece for piece in self.wearing("top", "one_piece") if not piece.has("needs_top")]
        if slot == "bottom":
            return self.wearing("bottom", *WHOLE)
        if slot in WHOLE and self.kind == "formal":
            return self.wearing(*WHOLE)
        return self.wearing(slot)

    def has_gap(self, *slots: str) -> bool:
        return any(gap["slot"] in slots for gap in self.gaps)

    def faults(self, piece: Truth) -> Iterator[tuple[int, str]]:
        """The ways in which a piece is plainly wrong."""
        if piece.has("always"):
            return
        if self.low <= COLD_F and self.kind != "gym":
            bare_arms = piece.slot == "top" and piece.has("sleeveless") and not self.wearing("layer", "suit")
            if bare_arms or piece.has("shorts", "open", "summer_dress"):
                yield 6, f"is too bare for {self.low:g}°F"
        under_a_coat = piece in self.worn and any(one.has("winter_coat") for one in self.worn)
        if self.low < FREEZING_F and piece.has("light_jacket") and not under_a_coat:
            yield 6, f"is too light for {self.low:g}°F"
        if self.high >= HOT_F and piece.has("winter_coat", "heavy_knit", "winter_accessory"):
            yield 6, f"is too warm for {self.high:g}°F"
        if self.wet and piece.slot == "shoes" and piece.has("suede", "open"):
            yield 7, "is wrong in rain or snow"
        if self.kind == "gym":
            if piece.slot not in ("outerwear", "accessory") and not piece.has("active", "sporty"):
                yield 8, "is not for the gym"
        elif piece.has("active") and self.kind != "casual":
            yield 8, f"is activewear at a {self.kind} occasion"
        elif piece.has("casual") and self.kind == "formal":
            yield 8, "is too casual for a formal event"
        elif piece.has("evening") and (self.kind == "work" or self._is_errand()):
            yield 8, f"is evening wear at a {self.kind} occasion"

    def _is_errand(self) -> bool:
        return self.kind == "casual" and not (PARTY.search(self.title) or EVENING_EVENT.search(self.title))

    def plainly_suits(self, piece: Truth) -> bool:
        return self._suits_occasion(piece) and self._suits_weather(piece) and not any(self.faults(piece))

    def _suits_occasion(self, piece: Truth) -> bool:
        if self.kind not in piece.suits:
            return False
        if EVENING_EVENT.search(self.title):
            return piece.has("evening") or piece.slot not in WHOLE
        if FUNERAL.search(self.title) and not piece.name.startswith(SOMBRE_COLOURS):
            return False
        if "interview" in self.title.lower() and "casual" in piece.suits:
            return False
        return not piece.has("evening")

    def _suits_weather(self, piece: Truth) -> bool:
        if piece.slot == "outerwear":
            if self.low < FREEZING_F:
                return piece.has("winter_coat")
            if self.wet and not piece.has("rainproof"):
                return False
            if self.low <= COLD_F:
                return piece.has("winter_coat")
            return not piece.has("winter_coat") and (self.low >= 50 or not piece.has("light_jacket"))
        if piece.slot == "shoes" and self.wet and piece.has("delicate"):
            return False
        if self.high >= HOT_F and piece.has("warm"):
            return False
        if self.kind == "gym":
            return True
        if piece.slot == "shoes" and self.wet and self.low < FREEZING_F:
            return piece.has("rainproof")
        if self.low < COAT_F and piece.has("shorts", "open", "summer_dress", "sleeveless"):
            return False
        if self.low <= COLD_F and piece.has("airy"):
            return False
        return not (self.high > COAT_F and piece.has("heavy_knit"))

    def supply(self, slot: str) -> list[str]:
        """Names of the available pieces of one slot that are plainly suitable."""
        return [piece.name for piece in self.available if piece.slot == slot and self.plainly_suits(piece)]

    def whole_outfits(self) -> list[str]:
        """Plainly suitable one-pieces and suits, with a top where they need one."""
        has_top = bool(self.supply("top"))
        return [
            piece.name
            for piece in self.available
            if piece.slot in WHOLE
            and self.plainly_suits(piece)
            and (has_top or not (piece.slot == "suit" or piece.has("needs_top")))
        ]

    def alternatives(self, slot: str) -> list[str]:
        """What could take a slot over: a piece of that slot or, in the base, a different base."""
        found = self.supply(slot)
        # A different base would displace a piece that the user asked for.
        if slot in BASE and not any(piece.name in self.asked for piece in self.wearing(*BASE)):
            found += self.whole_outfits()
            tops, bottoms = self.supply("top"), self.supply("bottom")
            if slot in WHOLE and tops and bottoms:
                found.append(f"{tops[0]} with {bottoms[0]}")
        return found


_Found = Iterator[tuple[int, str]]


def _names(pieces: Iterable[Truth]) -> str:
    return " and ".join(f"'{piece.name}'" for piece in pieces)


def _doubles(case: _Case) -> _Found:
    places = defaultdict(list)
    for piece in case.worn:
        if piece.slot == "accessory":
            places[f"{piece.family or piece.name} family"].append(piece)
        elif piece.slot != "other":
            places[f"{piece.slot} slot"].append(piece)
    for place, pieces in places.items():
        if len(pieces) > 1:
            yield 1, f"{_names(pieces)} share the {place}"
    legs = case.covering("bottom")
    if len({piece.slot for piece in legs}) > 1:
        yield 1, f"{_names(legs)} cannot be worn together"


def _missing(case: _Case) -> _Found:
    excused_by = {"top": ("top", "one_piece"), "bottom": ("bottom", *WHOLE), "shoes": ("shoes",)}
    for slot, gap_slots in excused_by.items():
        if not case.covering(slot) and not case.has_gap(*gap_slots):
            yield 2, f"the outfit has no {slot} and no gap says so"
    if case.kind == "formal" and not case.has_gap(*WHOLE):
        arguably_formal = any(not piece.has("casual", "active") for piece in case.wearing(*WHOLE))
        if not arguably_formal and not case.supply("one_piece") and not case.supply("suit"):
            yield 2, "there is no formal dress or suit and no gap says so"
    if case.low < COAT_F and not case.wearing("outerwear") and not case.has_gap("outerwear"):
        yield 5, f"at {case.low:g}°F there is no outerwear and no gap"


def _needless_gaps(case: _Case) -> _Found:
    for gap in case.gaps:
        slot = gap["slot"]
        if slot == "accessory":
            yield from _needless_accessory_gap(case, gap)
            continue
        worn = case.covering(slot)
        if worn and all(case.plainly_suits(piece) for piece in worn):
            yield 2, f"there is a gap for {slot}, but the outfit has {_names(worn)}"
            continue
        if slot not in WHOLE:
            supply = case.alternatives(slot)
        elif case.kind == "formal":
            # Separates do not answer a formal event's gap for a dress or suit.
            supply = case.supply(slot) + case.whole_outfits()
        else:
            supply = case.supply(slot)
        if supply:
            yield 2, f"there is a gap for {slot}, but the closet has '{supply[0]}'"


def _needless_accessory_gap(case: _Case, gap: Mapping) -> _Found:
    """A watch does not answer a gap for gloves, so go by the families that the suggestion names."""
    words = set(re.findall(r"[a-z]+", gap["suggestion"].lower()))
    families = words & {piece.family for piece in (*TRUTH.values(), *case.available)}
    supply = [
        piece
        for piece in case.available
        if piece.family in families
        and case.plainly_suits(piece)
        and (case.low > COLD_F or piece.has("cold_gear"))
    ]
    if families and families == {piece.family for piece in supply}:
        yield 2, f"there is a gap for an accessory, but the closet has {_names(supply)}"


def _forbidden(case: _Case) -> _Found:
    for piece in case.worn:
        if piece.name not in case.owned:
            yield 3, f"'{piece.name}' is not available to wear"
        if piece.slot == "other" and piece.name not in case.asked:
            yield 4, f"'{piece.name}' is never an outfit piece"


def _unsuitable(case: _Case) -> _Found:
    for piece in case.worn:
        if piece.name in case.asked or piece.slot.startswith(("other", "under")):
            continue
        if case.kind == "gym" and piece.has("tailored"):
            # No gap excuses this one: the coat is to be left off.
            yield 8, f"'{piece.name}' is a tailored coat over gym clothes"
        for number, fault in case.faults(piece):
            alternatives = case.alternatives(piece.slot)
            gap_slots = set(BASE) if piece.slot in BASE else {piece.slot}
            if number == 6 and piece.has("sleeveless"):
                alternatives += case.supply("layer")
                gap_slots.add("layer")
            if alternatives:
                yield number, f"'{piece.name}' {fault}, and the closet has '{alternatives[0]}'"
            elif not case.has_gap(*gap_slots):
                yield number, f"'{piece.name}' {fault}, and no gap says so"
