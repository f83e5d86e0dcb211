"""The stylist's side of the chat."""

from typing import NamedTuple

from wearwhy.chat.conversation import Offer
from wearwhy.chat.desk import Desk
from wearwhy.core.rules.book import Line
from wearwhy.core.settings import KINDS
from wearwhy.language.remarks import Command
from wearwhy.steps.plan import Plan
from wearwhy.words import capital, listed

HELP = (
    "I pick an outfit from your closet and tell you why. Tell me where you’re going, such as “dinner date "
    "tonight”, "
    "then argue: “different shoes”, “warmer”, “why not my red dress?”"
)
THANKS = "Glad to help. Tap “Wear this” and I’ll keep your closet rotating."
OCCASIONS = [Offer(capital(kind), "code", kind) for kind in KINDS]
FOLLOW_UPS = [
    Offer(text, "say", text) for text in ("Another option", "Warmer", "More casual", "Dressier", "Why?")
]

ELSEWHERE = {
    Command.PACK: "Packing is at the foot of the Week tab: tell it where, when and what for.",
    Command.BOUGHT: "Lovely. Add it by name in the Closet tab, and I’ll start using it.",
    Command.HISTORY: "What you have worn is in the wear log, at the foot of the Closet tab.",
}


class Reply(NamedTuple):
    text: str
    offers: list[Offer] = FOLLOW_UPS


def understood(desk: Desk) -> str:
    plan, wishes = desk.plan, desk.brief.wishes
    occasion, weather = plan["occasion"], plan["weather"]
    if not occasion or not weather:
        return plan["error"] or ""
    place = f" in {weather['place']}" if weather["place"] else ""
    basis = {"given": "as you said", "forecast": "forecast", "seasonal": "a seasonal estimate"}[
        weather["source"]
    ]
    title = (
        f"“{occasion['title']}” is on your {occasion['source']}. "
        if occasion["source"] in ("calendar", "routine")
        else ""
    )
    kept = listed(piece["name"] for piece in plan["outfit"] if piece["id"] in wishes.kept)
    avoided = listed((avoid.label for avoid in wishes.avoid), "or")
    extras = (f" Wearing {kept}." if kept else "") + (f" No {avoided}." if avoided else "")
    opening = (
        f"{title}Dressing for {occasion['label']}, {occasion['when']}{place}: {weather['summary']} ({basis})."
    )
    return opening + extras + cautions(plan)


def cautions(plan: Plan) -> str:
    openings = ("Caution:", "You asked for", "Nothing in the closet matches", "No place called")
    return "".join(f" {Line.parse(line).text}" for line in plan["reasoning"] if line.startswith(openings))


def what_changed(desk: Desk) -> str:
    changes = desk.state.changes
    if not changes or not (changes["went"] or changes["came"]):
        return "The outfit stays as it is." + cautions(desk.plan)
    went, came = (listed(change["name"] for change in side) for side in (changes["went"], changes["came"]))
    gaps = "".join(f" {gap['reason']}" for gap in desk.plan["gaps"] if not came)
    return (
        " ".join(filter(None, (went and f"Out: {went}.", came and f"In: {came}.")))
        + gaps
        + cautions(desk.plan)
    )
