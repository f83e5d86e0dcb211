"""The stylist's side of the chat."""

from typing import Literal, NamedTuple

from wearwhy.chat.acts import DressFor, Say
from wearwhy.chat.conversation import Offer
from wearwhy.chat.desk import Desk
from wearwhy.core.settings import KINDS
from wearwhy.words import capital, listed

Understood = Literal["all", "part", "none"]

HELP = (
    "I pick an outfit from your closet and tell you why. Tell me where you’re going, such as “dinner date "
    "tonight”, then argue: “different shoes”, “warmer”, “why not my red dress?”"
)
THANKS = "Glad to help. Tap “Wear this” and I’ll keep your closet rotating."
OCCASIONS = [Offer(capital(kind), DressFor(kind)) for kind in KINDS]
FOLLOW_UPS = [
    Offer(text, Say(text)) for text in ("Another option", "Warmer", "More casual", "Dressier", "Why?")
]
_BASES = {"given": "as you said", "forecast": "forecast", "seasonal": "a seasonal estimate"}


class Reply(NamedTuple):
    text: str
    offers: list[Offer] = FOLLOW_UPS
    understood: Understood = "all"


def setting(desk: Desk) -> str:
    """The occasion and weather that the look in hand is for."""
    plan, wishes = desk.told.plan, desk.brief.wishes
    occasion, weather = plan["occasion"], plan["weather"]
    if not occasion or not weather:
        return plan["error"] or ""
    place = f" in {weather['place']}" if weather["place"] else ""
    kept = listed(piece["name"] for piece in plan["outfit"] if piece["id"] in wishes.kept)
    avoided = listed((avoid.label for avoid in wishes.avoid), "or")
    sky = f"{weather['summary']} ({_BASES[weather['source']]})"
    parts = (
        occasion["source"] in ("calendar", "routine")
        and f"“{occasion['title']}” is on your {occasion['source']}.",
        f"Dressing for {occasion['label']}, {occasion['when']}{place}: {sky}.",
        kept and f"Wearing {kept}.",
        avoided and f"No {avoided}.",
    )
    return " ".join([*(part for part in parts if isinstance(part, str) and part), *desk.told.notices])


def what_changed(desk: Desk) -> str:
    went, came = (listed(moved.name for moved in side) for side in desk.moves)
    gaps = [gap["reason"] for gap in desk.told.plan["gaps"] if went and not came]
    moves = (
        [went and f"Out: {went}.", came and f"In: {came}."] if desk.moves else ["The outfit stays as it is."]
    )
    return " ".join(filter(None, (*moves, *gaps, *desk.told.notices)))
