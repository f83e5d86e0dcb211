"""The stylist's side of the chat."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wearwhy.chat.acts import DressFor, Say
from wearwhy.chat.conversation import Offer
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.stylist.thresholds import KINDS
from wearwhy.wording import capital, listed

Understood = Literal["all", "part", "none"]

HELP = (
    "I pick an outfit from your closet and tell you why. Tell me where you’re going, such as “dinner date "
    "tonight”, then argue: “different shoes”, “warmer”, “why not my red dress?”"
)
CANNOT_ANSWER = f"I can’t help with that one, so nothing has changed. {HELP}"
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


@dataclass
class Outcome:
    """The sentences of a reply: what was done, and what was not."""

    done: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    partly: bool = False

    def add(self, reply: Reply) -> None:
        self.partly |= reply.understood == "part"
        (self.missed if reply.understood == "none" else self.done).append(reply.text)
        self.offers += reply.offers * (reply.offers is not FOLLOW_UPS)

    @property
    def reply(self) -> Reply:
        understood: Understood = (
            "all" if not (self.missed or self.partly) else "part" if self.done else "none"
        )
        return Reply(" ".join([*self.done, *self.missed]), self.offers or FOLLOW_UPS, understood)


def did_you_mean(offers: list[Offer]) -> str:
    return f"Did you mean {listed((f'“{offer.label}”' for offer in offers), 'or')}?"


def sky(hand: LookInHand) -> str:
    weather = hand.told.plan["weather"]
    return f"{weather['summary']} ({_BASES[weather['source']]})." if weather else ""


def occasion_and_sky(hand: LookInHand) -> str:
    occasion, weather = hand.told.plan["occasion"], hand.told.plan["weather"]
    if not occasion or not weather:
        return hand.told.plan["error"] or ""
    place = f" in {weather['place']}" if weather["place"] else ""
    scheduled = occasion["source"] in ("calendar", "routine")
    source = f"“{occasion['title']}” is on your {occasion['source']}. " * scheduled
    return f"{source}Dressing for {occasion['label']}, {occasion['when']}{place}: {sky(hand)}"


def setting(hand: LookInHand) -> str:
    """The occasion, weather and wishes that the look in hand is for."""
    wishes = hand.brief.wishes
    kept = listed(piece["name"] for piece in hand.told.plan["outfit"] if piece["id"] in wishes.kept)
    avoided = listed((avoid.label for avoid in wishes.avoid if not avoid.other_colors), "or")
    parts = (occasion_and_sky(hand), kept and f"Wearing {kept}.", avoided and f"No {avoided}.")
    return " ".join([*filter(None, parts), *hand.told.notices])


def what_changed(hand: LookInHand) -> str:
    went, came = (listed(moved.name for moved in side) for side in hand.moves)
    gaps = [gap["reason"] for gap in hand.told.plan["gaps"] if went and not came]
    moves = (
        [went and f"Out: {went}.", came and f"In: {came}."] if hand.moves else ["The outfit stays as it is."]
    )
    return " ".join(filter(None, (*moves, *gaps, *hand.new_notices)))
