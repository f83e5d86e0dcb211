"""What each of Today's buttons, forms and links does to the plan in hand."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

from wearwhy.chat import messages as chat
from wearwhy.chat import replies
from wearwhy.chat.conversation import Offer
from wearwhy.chat.desk import Desk
from wearwhy.chat.messages import exchange
from wearwhy.chat.replies import Reply
from wearwhy.chat.timeline import timeline_of
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.planning.swaps import holding, ids_in
from wearwhy.shop.shopper import Shopper
from wearwhy.steps.trace import trace_json
from wearwhy.ui.actions import Action, Notice


def follow_link(desk: Desk, link: object) -> None:
    """A link only ever plans. It is someone else's text, so it gives no commands."""
    asked = dict(parse_qsl(link.lstrip("?"))) if isinstance(link, str) else {}
    text, weather = asked.get("request", ""), asked.get("weather", "")
    if (text or weather) and (text, weather) != (desk.brief.text, desk.brief.weather):

        def plan() -> Reply:
            desk.adopt(replace(desk.fresh_brief(text), weather=weather), compare=False)
            return Reply(replies.understood(desk))

        exchange(desk, text or weather, plan)


def send(desk: Desk, text: str) -> None:
    def shop(query: str) -> Reply:
        session = Shopper(desk.person).search(query, desk.sources)
        chosen, suggestion = session["chosen"], session["outfit_suggestion"]
        best = (
            f" The best is {chosen['title']}{' (a sample listing)' * chosen['sample']}. {suggestion['text']}"
            if chosen and suggestion
            else ""
        )
        return Reply(session["message"] + best, [Offer("See it in Find", "find", "")])

    chat.say(desk, text, shop)


def _tap(said: Callable[[str], str], change: Callable[[Desk, str], object]) -> Callable[[Desk, Action], None]:
    """A button on a piece, recorded as a turn of the conversation."""

    def handle(desk: Desk, action: Action) -> None:
        (item,) = desk.person.wardrobe.find([action.value])

        def answer() -> Reply:
            change(desk, item.id)
            return Reply(replies.what_changed(desk))

        exchange(desk, said(item.name), answer)

    return handle


def _regenerate(desk: Desk, action: Action) -> None:
    ids, reason = action.many("piece"), action.text("reason").strip() or action.text("complaint")
    if not ids:
        raise InputError("Tick at least one piece to change.")
    if action.text("never"):
        desk.never_suggest(ids)
    desk.reject(dict.fromkeys(ids, reason))


def _set_weather(desk: Desk, action: Action) -> None:
    place = action.line("place")
    if place != desk.person.profile.place:
        desk.person.save_profile({"place": place})
    desk.adopt(replace(desk.brief, weather=action.line("weather"), wishes=holding(desk.brief.wishes, ())))


def _set_code(desk: Desk, action: Action) -> None:
    def answer() -> Reply:
        desk.adopt(
            replace(desk.fresh_brief(desk.brief.text or action.value), code=action.value), compare=False
        )
        return Reply(replies.understood(desk))

    exchange(desk, action.value.replace("_", " ").capitalize(), answer)


def _pick(options: list[Any], action: Action) -> Any:
    if action.value not in map(str, range(len(options))):
        raise InputError("That look is no longer on offer.")
    return options[int(action.value)]


def _open_look(desk: Desk, action: Action) -> None:
    look = _pick(timeline_of(desk), action)
    desk.start(desk.brief.text, occasion=look.occasion, held=tuple(ids_in(look.plan)))


def _wear(desk: Desk, action: Action) -> Notice:
    desk.wear()
    return Notice("Logged for today. To log another day, use the wear log in Closet.", undo=("unwear", ""))


HANDLERS: dict[str, Callable[[Desk, Action], Notice | None]] = {
    "say": lambda desk, action: send(desk, action.value),
    "code": _set_code,
    "swap": _tap("Swap {}".format, lambda desk, piece_id: desk.reject({piece_id: ""})),
    "keep": _tap("Keep {}".format, lambda desk, piece_id: desk.keep(piece_id)),
    "release": lambda desk, action: desk.keep(action.value, on=False),
    "regenerate": _regenerate,
    "weather": _set_weather,
    "alternative": lambda desk, action: desk.adopt(_pick(desk.state.looks, action)[0]),
    "look": _open_look,
    "wear": _wear,
    "unwear": lambda desk, action: desk.unwear(),
    "trace": lambda desk, action: Notice(download=File("wearwhy-trace.json", trace_json(desk.state.trace))),
}
