"""A gap in words."""

from wearwhy.clothes.garment import Slot
from wearwhy.explain.phrases import Voice
from wearwhy.stylist.gaps import Cause, Gap
from wearwhy.wording import listed


def suggestion(gap: Gap) -> str:
    return f"Look for {gap.wanted}."


def gap_reason(gap: Gap, say: Voice) -> str:
    spare = f" For the journey, take your warmest coat, {gap.spare_coat.name}." if gap.spare_coat else ""
    return _cause(gap, say) + spare


def _cause(gap: Gap, say: Voice) -> str:
    faults, shoes = list(dict.fromkeys(map(say, gap.objections))), gap.slot is Slot.SHOES
    if gap.cause is Cause.NO_EVENING_DRESS:
        return f"The closet has no gown or tuxedo for {say.occasion}, so this is the nearest to hand."
    if gap.cause is Cause.NOT_FORMAL:
        detail = f": the nearest, {gap.nearest.name}, is {listed(faults)}" if gap.nearest else ""
        return f"No dress or suit in the closet is right for {say.occasion}{detail}."
    if gap.nearest:
        return (
            f"Your nearest {gap.slot.label}, {gap.nearest.name}, {'are' if shoes else 'is'} {listed(faults)}."
        )
    if gap.slot is Slot.OUTERWEAR:
        if gap.cause is Cause.NONE_SUITS:
            return f"It feels like {say.low}, and none of your outerwear suits {say.occasion}."
        return f"It feels like {say.low}, and there is no outerwear to hand."
    noun = "shoes" if shoes else f"{gap.slot.label}s"
    if gap.cause is Cause.NONE_OWNED:
        return f"The closet has no {noun}."
    if gap.cause is Cause.NONE_TO_HAND:
        return f"Your {noun} are all {listed(faults, 'or')}."
    return f"None of your {noun} can be worn for {say.occasion}."
