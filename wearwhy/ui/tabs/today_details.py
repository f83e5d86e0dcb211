"""The parts of Today that follow the outfit: the replies, the reasons, the steps and the other looks."""

import html
from typing import NamedTuple

import gradio as gr
from pydantic import TypeAdapter

from wearwhy.chat.acts import Act, Say, Undo
from wearwhy.chat.conversation import Offer, Other
from wearwhy.chat.links import link_to
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.chat.session import PageChat
from wearwhy.chat.timeline import timeline_of
from wearwhy.explain.narrator import Retold, retell
from wearwhy.explain.trace import trace_json
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.person.learned_taste import Tastes
from wearwhy.stylist.palette import RATING_POINTS
from wearwhy.stylist.situation import Complaint
from wearwhy.ui.controls import Updates, button, card, decoded, display, fold, heading, hidden, labelled, row
from wearwhy.ui.gate import KEPT_DAYS, Gate
from wearwhy.ui.render import Pictures, block, part, render
from wearwhy.ui.shelf import Shelf, ShelfRow
from wearwhy.ui.transfers import on_download

MOST_PIECES = 16
FEELINGS = {"Too cold": Complaint.TOO_COLD, "Just right": None, "Too warm": Complaint.TOO_WARM}
_OFFERS = 7
_EXAMPLES = ("Dinner date tonight", "Interview tomorrow", "Wedding on Saturday", "Gym", "Errands in the rain")


class Screen(NamedTuple):
    """What these parts were drawn for."""

    on: str
    pieces: list[str]
    offers: list[Act | None]
    link: str
    labels: list[str]


SCREEN = TypeAdapter(Screen)


class Details:
    def __init__(self, gate: Gate) -> None:
        self.gate, self.screen = gate, hidden()
        self._asking: set[tuple[str, str]] = set()

    def lay_out_replies(self) -> None:
        with row(elem_id="offers"):
            self.offers = [button("", "chip") for _ in range(_OFFERS)]
        self.log = gr.Chatbot(
            label="Conversation",
            show_label=False,
            render_markdown=False,
            latex_delimiters=[],
            buttons=[],
            height=None,
            max_height=300,
            elem_id="chat",
        )

    def lay_out_why(self) -> None:
        with card(elem_id="why"):
            with row():
                heading("Why")
                voices = [("Narration", "prose"), ("Rule text", "rules")]
                voice = gr.Radio(
                    voices,
                    value="prose",
                    label="Voice",
                    container=False,
                    elem_id="voice",
                    scale=0,
                    min_width=220,
                )
            self.why = display()
        voice.change(None, voice, js="(voice) => { document.body.dataset.voice = voice; }")

    def lay_out_flat_lay(self) -> None:
        self.yesterday = Shelf("yesterday", 1, list(FEELINGS))
        with card(elem_id="flat-lay"):
            self.flat_lay = display()
            with row():
                saving = "() => window.wearwhy.savePicture('#flat-lay .flat-lay', 'wearwhy-outfit.png')"
                button("Download picture").click(None, js=saving)

    def lay_out_link(self) -> None:
        copy = button("Copy link", elem_id="copy")
        copy.click(None, self.screen, js="(screen) => window.wearwhy.copyLink(JSON.parse(screen)[3])")

    def lay_out_others(self) -> None:
        self.others = Shelf("others", 3, ["Choose"])

    def lay_out_ticks(self) -> None:
        # By place, all of which are choices from the start, so a tick is valid even after a restart.
        self.ticks = gr.CheckboxGroup([("…", at) for at in range(MOST_PIECES)], label="Which pieces?")

    def lay_out_workings(self) -> None:
        self.small_print = display(elem_id="small-print")
        with card(elem_id="steps"):
            heading("The seven steps")
            self.steps = gr.Dataframe(
                headers=["Step", "Status", "Result"],
                label="The seven steps",
                show_label=False,
                type="array",
                interactive=False,
                wrap=True,
                column_widths=["33%", "22%", "45%"],
                buttons=[],
                max_height=900,
            )
            with fold("Trace"):
                self.trace = display()
                with row():
                    on_download(self.gate, "trace", button("Download trace"), _trace_file)
        self.timeline = Shelf("timeline", 6, ["Open"])
        self.colors = display(elem_id="colors")

    def follow(self, on: gr.Textbox) -> None:
        shelves = [*self.others.outputs, *self.timeline.outputs, *self.yesterday.outputs]
        parts = [self.screen, self.why, self.ticks, self.steps, self.trace, self.small_print, self.colors]
        outputs = [*parts, self.flat_lay, *shelves, *self.offers, self.log]
        drawn = self.gate.listen("details", [on.change], self._draw, outputs, [self.screen], redraw=True)
        if self.gate.has_model:
            self.gate.listen("narrate", [drawn.then], self._narrate, [self.why], redraw=True, in_turn=False)

    def _draw(self, person: Person, before: object) -> Updates:
        chat = PageChat(person)
        hand, state = chat.hand, chat.hand.state
        if state.told is None:
            return {}
        if state.timeline is None and timeline_of(hand):
            chat.save()
        plan, timeline, offers = state.told.plan, timeline_of(hand), _offers(hand)
        picture = Pictures.for_plans(person, (plan, *(other.plan for other in (*state.others, *timeline))))
        ids, labels = [piece["id"] for piece in plan["outfit"]], [offer.label for offer in offers]
        screen = Screen(hand.showing.id, ids, [offer.act for offer in offers], link_to(hand), labels)
        old = decoded(SCREEN, before) if before else None
        updates: Updates = {
            self.screen: SCREEN.dump_json(screen).decode(),
            self.why: self._why(hand),
            self.log: [
                {"role": role, "content": html.escape(text, quote=False)} for role, text in state.messages
            ],
            self.steps: [
                [f"{s['step']}. {s['name']}", s["status"].replace("_", " "), s["output"]]
                for s in plan["steps"]
            ],
            self.trace: block("trace", state.told.trace),
            self.small_print: block(
                "small_print", plan, person.wardrobe.sample, self.gate.demo and KEPT_DAYS
            ),
            self.flat_lay: block("flat_lay", plan, picture),
            self.colors: block("color_score", plan, RATING_POINTS),
        }
        if old is None or old.pieces != ids:
            updates[self.ticks] = gr.update(
                choices=[(p["name"], at) for at, p in enumerate(plan["outfit"])], value=[]
            )
        if old is None or old.labels != labels:
            updates |= dict(zip(self.offers, map(labelled, labels + [""] * _OFFERS), strict=False))
        return (
            updates
            | self.yesterday.show(_yesterday(person))
            | self.others.show(
                [
                    ShelfRow(part("strip", o.plan, picture, o.change), f"look {n}", o.id)
                    for n, o in enumerate(state.others, 1)
                ]
            )
            | self.timeline.show(
                [_later(other, picture) for other in timeline], part("title", "The whole day")
            )
        )

    def _why(self, hand: LookInHand) -> str:
        told, retold = hand.told, hand.state.retold
        if retold is None:
            asking = self.gate.has_model and told.facts
            note = "Asking the model to retell this…" if asking else "Written from the rules."
            retold = (
                Retold(told.prose, "not asked", note)
                if asking or self.gate.demo
                else retell(told.facts, told.prose, None)
            )
        return render("why.html", trail=told.trail, retold=retold)

    def _narrate(self, person: Person) -> Updates:
        """Asks once for a plan, without holding the person's turn. Prose for an old plan is dropped."""
        with self.gate.turn_of(person):
            state = PageChat(person).hand.state
            told = state.told
            if told is None or told.facts is None or state.retold:
                return {}
            if (question := (person.owner.name, told.facts.text)) in self._asking:
                return {}
            self._asking.add(question)
        retold = retell(told.facts, told.prose, person.services.model, person.owner.name)
        with self.gate.turn_of(person):
            self._asking.discard(question)
            chat = PageChat(person)
            if chat.hand.state.told is None or chat.hand.told.facts != told.facts:
                return {}
            chat.hand.state.retold = retold
            chat.save()
        return {self.why: self._why(chat.hand)}


def _offers(hand: LookInHand) -> list[Offer]:
    state = hand.state
    if not state.messages:
        return [Offer(text, Say(text)) for text in _EXAMPLES]
    undo = [Offer("Undo", Undo(change.id)) for change in state.changes[-1:]]
    return [*state.offers[: _OFFERS - 2], *undo, Offer("Start over", Say("Start over"))]


def _yesterday(person: Person) -> list[ShelfRow]:
    look = Tastes(person).unrated_yesterday()
    pieces = [piece for piece in person.wardrobe.closet().pieces if piece.id in look.pieces] if look else []
    return (
        [
            ShelfRow(
                part("yesterday", pieces, Pictures(person.wardrobe.showing, pieces)), "yesterday", "yesterday"
            )
        ]
        if pieces
        else []
    )


def _later(other: Other, picture: Pictures) -> ShelfRow:
    occasion = other.plan["occasion"]
    return ShelfRow(
        part("look", other.plan, picture, other.change), occasion["title"] if occasion else "", other.id
    )


def _trace_file(person: Person) -> File:
    told = PageChat(person).hand.state.told
    return File("wearwhy-trace.json", trace_json(told.trace if told else []))
