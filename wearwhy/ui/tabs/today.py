"""Today: the request, the outfit and why."""

import html
from typing import Any

import gradio as gr

from wearwhy.account.person import Person
from wearwhy.chat import messages as chat
from wearwhy.chat.conversation import Offer
from wearwhy.chat.desk import Desk
from wearwhy.chat.timeline import timeline_of
from wearwhy.core.palette import RATING_POINTS
from wearwhy.core.situation import Complaint
from wearwhy.errors import InputError
from wearwhy.explain.narrator import narrate
from wearwhy.language.requests import MAX_CHARACTERS
from wearwhy.planning.swaps import ids_in
from wearwhy.steps.plan import Plan
from wearwhy.ui.actions import Action, Notice, perform
from wearwhy.ui.gate import KEPT_DAYS, Gate
from wearwhy.ui.panels import panel
from wearwhy.ui.render import Pictures, render
from wearwhy.ui.tabs.today_actions import HANDLERS, follow_link, send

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
        follow_link(desk, link)
        return [*_view(desk, action, Notice()), who_again]

    def say(person: Person, action: Action, text: str) -> list[Any]:
        desk, text = Desk(person), text if isinstance(text, str) else ""
        send(desk, text)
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
        gate.listen("_narrate", [why.submit], lambda person, _: _narrate(gate, person), [why], in_turn=False)
    return [board, offers]


def _view(desk: Desk, action: Action, notice: Notice) -> list[Any]:
    person, plan, state = desk.person, desk.plan, desk.state
    timeline, worn = timeline_of(desk), {(piece_id, person.today) for piece_id in ids_in(plan)}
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
    asking = desk.person.services.model and plan["outfit"] and not desk.state.narration
    return render("why.html", plan=plan, narration=narration, asking=asking)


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
