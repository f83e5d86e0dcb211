"""Today: the request, the outfit and why."""

import html
import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

import gradio as gr

from wearwhy.account.person import Person
from wearwhy.adapters.files import File
from wearwhy.core.palette import RATING_POINTS
from wearwhy.core.situation import Complaint
from wearwhy.errors import InputError
from wearwhy.language.requests import MAX_CHARACTERS
from wearwhy.planner.plan import Plan
from wearwhy.shop.shopper import Shopper
from wearwhy.stylist import chat, replies
from wearwhy.stylist.chat import exchange
from wearwhy.stylist.conversation import Offer
from wearwhy.stylist.days import DayLook, plan_day
from wearwhy.stylist.desk import Desk
from wearwhy.stylist.narrator import narrate
from wearwhy.stylist.replies import Reply
from wearwhy.stylist.swaps import holding, ids_in
from wearwhy.ui.actions import Action, Notice, perform
from wearwhy.ui.gate import KEPT_DAYS, Gate
from wearwhy.ui.panels import panel
from wearwhy.ui.render import Pictures, render

EXAMPLES = [
    Offer(text, "say", text)
    for text in (
        "Dinner date tonight",
        "Interview tomorrow",
        "Wedding on Saturday",
        "Gym",
        "Errands in the rain",
    )
]


def build(gate: Gate, tab: gr.Tab, page: gr.Blocks) -> list[Any]:
    """Gives the panels whose buttons may lead to another tab."""
    with gr.Row(elem_id="today-top"):
        with gr.Column(scale=2, min_width=300, elem_id="talk"):
            box = gr.Textbox(
                label="Where are you off to?", placeholder="dinner date tonight", max_lines=1, elem_id="ask"
            )
            button = gr.Button(chat.PLAN_TODAY, variant="primary", elem_id="plan")
            offers = panel("offers")
            log = gr.Chatbot(
                label="Conversation",
                show_label=False,
                render_markdown=False,
                sanitize_html=True,
                buttons=[],
                height=None,
                max_height=440,
                elem_id="chat",
            )
            why = panel("why")
        with gr.Column(scale=3, min_width=300, elem_id="look"):
            board = panel("board", '<div class="ww"><p class="muted">Choosing an outfit…</p></div>')
            workings = panel("workings")
    query = gr.Textbox(visible=False)
    outputs = [board, why, workings, offers, log]

    def arrive(person: Person, action: Action, who_again: str, link: str) -> list[Any]:
        desk = Desk(person)
        _follow_link(desk, link)
        return [*_view(desk, action, Notice()), who_again]

    def say(person: Person, action: Action, text: str) -> list[Any]:
        desk, text = Desk(person), text if isinstance(text, str) else ""
        _say(desk, text)
        too_long = len(text) > MAX_CHARACTERS
        return [*_view(desk, action, Notice()), gr.skip() if too_long else ""]

    def act(person: Person, action: Action) -> list[Any]:
        desk = Desk(person)
        return _view(desk, action, perform(HANDLERS, desk, action))

    gate.listen(
        "_arrive",
        [page.load],
        arrive,
        [*outputs, gate.who],
        [gate.who, query],
        js="() => window.wearwhy.arrive()",
    )
    gate.listen("_say", [box.submit, button.click], say, [*outputs, box], [box])
    gate.listen("_today", [board.submit, workings.submit, offers.submit, tab.select], act, outputs)
    if gate.services.model:
        gate.listen("_narrate", [why.change], lambda person, _: _narrate(gate, person), [why], in_turn=False)
    return [board, offers]


def _follow_link(desk: Desk, link: object) -> None:
    """A link only ever plans. It is someone else's text, so it gives no commands."""
    asked = dict(parse_qsl(link.lstrip("?"))) if isinstance(link, str) else {}
    text, weather = asked.get("request", ""), asked.get("weather", "")
    if (text or weather) and (text, weather) != (desk.brief.text, desk.brief.weather):

        def plan() -> Reply:
            desk.adopt(replace(desk.fresh_brief(text), weather=weather), compare=False)
            return Reply(replies.understood(desk))

        exchange(desk, text or weather, plan)


def _say(desk: Desk, text: str) -> None:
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
    look = _pick(_timeline(desk), action)
    desk.start(occasion=look.occasion, held=tuple(ids_in(look.plan)))


def _wear(desk: Desk, action: Action) -> Notice:
    desk.wear()
    return Notice("Logged for today. To log another day, use the wear log in Closet.", undo=("unwear", ""))


HANDLERS: dict[str, Callable[[Desk, Action], Notice | None]] = {
    "say": lambda desk, action: _say(desk, action.value),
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
    "trace": lambda desk, action: Notice(
        download=File("wearwhy-trace.json", json.dumps(desk.state.trace, indent=2).encode())
    ),
}


def _timeline(desk: Desk) -> list[DayLook]:
    """Today's looks, when the schedule is what is being dressed for and it holds more than one."""
    brief = desk.brief
    if (
        brief.text
        or brief.amendments
        or desk.plan["error"]
        or len(desk.sources.occasions(desk.person.today)) < 2
    ):
        return []
    pinned = [] if brief.occasion else [ids_in(desk.plan)]
    looks = plan_day(desk.person.today, desk.fresh_brief(""), desk.sources, pinned)
    return looks if len(looks) > 1 else []


def _view(desk: Desk, action: Action, notice: Notice) -> list[Any]:
    person, plan, state = desk.person, desk.plan, desk.state
    timeline, worn = _timeline(desk), {(piece_id, person.today) for piece_id in ids_in(plan)}
    try:
        desk.save()
    except InputError as error:
        notice = Notice(str(error), failed=True)
    picture = Pictures.for_plans(
        person, [plan, *(look.plan for look in timeline), *(other for _, other in state.looks)]
    )
    workings = render(
        "workings.html",
        plan=plan,
        timeline=timeline,
        picture=picture,
        trace=state.trace,
        points=RATING_POINTS,
    )
    board = render(
        "board.html",
        plan=plan,
        state=state,
        notice=notice,
        typed=action if notice.failed else Action(),
        picture=picture,
        place=person.profile.place,
        sample=person.wardrobe.sample,
        kept_days=KEPT_DAYS if person.services.demo else None,
        worn=bool(worn) and worn <= set(person.wardrobe.showing.wears(since=person.today)),
        complaints=list(Complaint),
    )
    offers = render("offers.html", offers=state.offers or EXAMPLES, state=state)
    messages = [
        {"role": role, "content": [{"type": "text", "text": html.escape(text, quote=False)}]}
        for role, text in state.messages
    ]
    return [board, _why(desk), workings, offers, messages]


def _why(desk: Desk) -> str:
    plan = desk.plan
    narration = desk.state.narration or narrate(plan, None)
    if desk.person.services.model and plan["outfit"] and not desk.state.narration:
        narration["note"] = "Asking the model to retell this…"
    return render("why.html", plan=plan, narration=narration)


_ASKING: dict[str, Plan] = {}


def _narrate(gate: Gate, person: Person) -> Any:
    """Asks once for each plan, without holding the person's turn, and drops prose for a plan since
    changed."""
    name = person.owner.name
    with gate.turn_of(person):
        state = Desk(person).state
        plan = state.plan
        if plan is None or state.narration or _ASKING.get(name) == plan:
            return gr.skip()
        _ASKING[name] = plan
    narration = narrate(plan, person.services.model, name)
    with gate.turn_of(person):
        if _ASKING.get(name) is plan:
            del _ASKING[name]
        desk = Desk(person)
        if desk.state.plan != plan:
            return gr.skip()
        desk.state.narration = narration
        desk.save()
        return _why(desk)
