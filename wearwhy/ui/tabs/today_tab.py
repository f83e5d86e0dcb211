"""Today: the chat, the outfit and its controls. Every change is an act, made on the look on the screen."""

from typing import Any

import gradio as gr
from pydantic import TypeAdapter

from wearwhy.chat.acts import Act, Choose, Felt, Keep, Reject, Save, Say, SetWeather, Undo, Wear
from wearwhy.chat.links import read_link
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.chat.session import PageChat
from wearwhy.chat.typed_messages import PLAN_TODAY
from wearwhy.person.account import Person
from wearwhy.reading.requests import MAX_CHARACTERS
from wearwhy.stylist.looks import Verb
from wearwhy.stylist.situation import Complaint
from wearwhy.ui.controls import (
    Updates,
    button,
    card,
    decoded,
    field,
    fold,
    hidden,
    labelled,
    reveal,
    row,
    text_in,
)
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, part
from wearwhy.ui.shelf import Shelf, ShelfRow
from wearwhy.ui.tabs.find_tab import Find
from wearwhy.ui.tabs.today_details import FEELINGS, MOST_PIECES, SCREEN, Details
from wearwhy.wording import capital, day_name

_ACT: TypeAdapter[Act] = TypeAdapter(Act)
_WORN, _KEPT = "✓ Worn", "✓ Kept"
_SWAP, _KEEP = range(2)
_UNDO, _FIND = range(2)


class Today:
    """The outfit is painted first. What is slower to draw follows, in `Details`."""

    def __init__(self, gate: Gate, tab: gr.Tab, tabs: gr.Tabs) -> None:
        self.gate, self.tab, self.tabs, self.details = gate, tab, tabs, Details(gate)
        self.on = gr.Textbox(visible="hidden")  # The id of the look on this screen.
        self.query = hidden()  # Of the link that the page was opened by.
        with gr.Row(elem_id="today-top"):
            with gr.Column(scale=2, min_width=300, elem_id="talk"):
                self.box = field("Where are you off to?", "dinner date tonight", elem_id="ask")
                self.send = gr.Button(PLAN_TODAY, variant="primary", elem_id="plan")
                self.details.lay_out_replies()
                self.details.lay_out_why()
                self.details.lay_out_flat_lay()
            with gr.Column(scale=3, min_width=300, elem_id="look"):
                with card(elem_id="board"):
                    self._lay_out_board()
                self.details.lay_out_workings()
        self.outputs = [*self.pieces.outputs, *self.alerts.outputs, self.wear, self.unwear, self.on]
        self.arrival = [*self.outputs, tabs]

    def _lay_out_board(self) -> None:
        self.pieces = Shelf("pieces", MOST_PIECES, ["Swap", "Keep"], part("muted", "Choosing an outfit…"))
        self.alerts = Shelf("alerts", 6, ["Undo", "Find one"])
        with row():
            self.wear, self.more = button("Wear this", "primary", elem_id="wear"), button("Other looks")
            self.unwear = button("", elem_id="unwear")
            self.save = button("Save look")
            self.details.lay_out_link()
        self.details.lay_out_others()
        with fold("Not quite right?"):
            self.details.lay_out_ticks()
            self.complaint = gr.Radio([(capital(why), why.value) for why in Complaint], label="Why?")
            self.words = field("In your own words")
            with row():
                self.regenerate = button("Regenerate", "primary")
                self.never = gr.Checkbox(label="Never suggest these", container=False)
        with fold("Place and weather"), row():
            self.place, self.weather = (
                field("Your place", "Lisbon, or 38.7,-9.1"),
                field("Try other weather", "14C rain, or 58F"),
            )
            self.update = button("Update")

    def connect(self, page: gr.Blocks, find: Find) -> None:
        self.find, gate, details, on = find, self.gate, self.details, self.on
        outputs, leaving = self.outputs, [*self.outputs, *find.arrival]
        form = [details.ticks, self.complaint, self.words, self.never]
        arriving, hello = [*outputs, gate.who, self.place, self.query], "() => window.wearwhy.arrive()"
        setting = [self.update.click, self.weather.submit, self.place.submit]
        self.arrived = gate.listen(
            "arrive", [page.load], self._arrive, arriving, [gate.who, hidden()], js=hello
        )
        gate.listen("today", [self.tab.select], self._come_back, [*outputs, self.place])
        gate.listen(
            "say", [self.box.submit, self.send.click], self._say, [*outputs, self.box], [on, self.box]
        )
        gate.listen("wear", [], self._wear, outputs, [on], among=[self.wear, self.unwear])
        gate.listen("save_look", [self.save.click], self._save, outputs, [on])
        details.yesterday.listen(gate, self._felt, outputs, [on])
        gate.listen("more", [self.more.click], self._more, outputs, [on])
        gate.listen("weather", setting, self._set_weather, outputs, [on, self.place, self.weather])
        gate.listen(
            "offer", [], self._offer, [*leaving, self.place], [on, details.screen], among=details.offers
        )
        self.pieces.listen(gate, self._on_a_piece, outputs, [on])
        far_from_the_outfit = [
            self.alerts.listen(gate, self._on_an_alert, leaving, [on]),
            gate.listen(
                "regenerate",
                [self.regenerate.click, self.words.submit],
                self._regenerate,
                [*outputs, *form],
                [details.screen, *form],
            ),
            details.others.listen(gate, self._choose, outputs, [on]),
            details.timeline.listen(gate, self._choose, outputs, [on]),
        ]
        reveal("board", far_from_the_outfit)
        details.follow(on)

    def _tap(self, person: Person, on: object, act: Act) -> Updates:
        chat = PageChat(person, text_in(on))
        turn = chat.tap(act)
        refused = turn["understood"] == "none" and turn["reply"]
        return self._draw(chat.hand) | (self.gate.tell(turn["reply"], failed=True) if refused else {})

    def _say(self, person: Person, on: object, text: str | None) -> Updates:
        chat = PageChat(person, text_in(on))
        chat.say(text or "")
        return self._draw(chat.hand) | ({} if len(text or "") > MAX_CHARACTERS else {self.box: ""})

    def catch_up(self, person: Person) -> Updates:
        chat = PageChat(person)
        chat.catch_up()
        return self._draw(chat.hand)

    def open(self, person: Person, query: object) -> Updates:
        link = read_link(text_in(query))
        drawn = self._tap(person, "", link) if link else self.catch_up(person)
        return drawn | {self.place: person.profile.place}

    def _come_back(self, person: Person) -> Updates:
        """A box that kept the old place would save it over one chosen in Profile."""
        return self.catch_up(person) | {self.place: person.profile.place}

    def _arrive(self, person: Person, who: str, query: object) -> Updates:
        return self.open(person, query) | {self.gate.who: who, self.query: text_in(query)}

    def _wear(self, person: Person, taking_back: int, on: object) -> Updates:
        return self._tap(person, on, Wear(not taking_back))

    def arrive_with(self, person: Person, act: Act) -> Updates:
        """From another tab."""
        return self._tap(person, "", act) | {self.tabs: gr.Tabs(selected="today")}

    def _save(self, person: Person, on: object) -> Updates:
        return self._tap(person, on, Save())

    def _felt(self, person: Person, which: int, _key: str, on: object) -> Updates:
        return self._tap(person, on, Felt(list(FEELINGS.values())[which]))

    def _set_weather(self, person: Person, on: object, place: object, weather: object) -> Updates:
        return self._tap(person, on, SetWeather(text_in(place), text_in(weather)))

    def _more(self, person: Person, on: object) -> Updates:
        return self._tap(person, on, Say("Other looks"))

    def _choose(self, person: Person, _which: int, key: str, on: object) -> Updates:
        return self._tap(person, on, Choose(key))

    def _offer(self, person: Person, place: int, on: object, screen: object) -> Updates:
        acts = decoded(SCREEN, screen).offers[place : place + 1]
        if acts and isinstance(acts[0], SetWeather):
            return self._tap(person, on, acts[0]) | {self.place: person.profile.place}
        return {} if not acts else self._tap(person, on, acts[0]) if acts[0] else self.find.arrive(person)

    def _on_a_piece(self, person: Person, which: int, key: str, on: object) -> Updates:
        keep = decoded(_ACT, key)
        return self._tap(
            person, on, Reject((keep.piece,)) if which == _SWAP and isinstance(keep, Keep) else keep
        )

    def _on_an_alert(self, person: Person, which: int, key: str, on: object) -> Updates:
        return (
            self._tap(person, on, Undo(key))
            if which == _UNDO
            else self.find.fill_gap(person, text_in(on), key)
        )

    def _regenerate(
        self,
        person: Person,
        screen: object,
        ticks: list[int] | None,
        why: str | None,
        words: str | None,
        never: Any,
    ) -> Updates:
        seen = decoded(SCREEN, screen)
        pieces = tuple(piece for at, piece in enumerate(seen.pieces) if at in (ticks or ()))
        drawn = self._tap(
            person,
            seen.on,
            Reject(pieces, Complaint(why) if why in list(Complaint) else None, words or "", bool(never)),
        )
        cleared: Updates = {self.details.ticks: [], self.complaint: None, self.words: "", self.never: False}
        return drawn if self.gate.notice in drawn else drawn | cleared

    def _draw(self, hand: LookInHand) -> Updates:
        person, plan, banner = hand.person, hand.told.plan, hand.state.banner
        picture, kept = Pictures.for_plans(person, [plan]), hand.brief.wishes.kept
        label = _wear_label(hand)
        mains = sum(piece["slot"] != "accessory" for piece in plan["outfit"])
        pieces = [
            ShelfRow(
                part("piece", piece, picture),
                piece["name"] + " (kept)" * (piece["id"] in kept),
                _ACT.dump_json(Keep(piece["id"], piece["id"] not in kept)).decode(),
                "extra" if piece["slot"] == "accessory" else f"of-{min(max(mains, 3), 6)}",
                pressed=(_KEEP,) * (piece["id"] in kept),
            )
            for piece in plan["outfit"]
        ]
        alerts = (
            [ShelfRow(part("changed", banner.moves), "this change", banner.change, without=(_FIND,))]
            if banner
            else []
        )
        alerts += [
            ShelfRow(part("gap", gap), gap["search"], gap["slot"], without=(_UNDO,)) for gap in plan["gaps"]
        ]
        return (
            self.pieces.show(pieces, part("board_header", plan, person.wardrobe.sample))
            | self.alerts.show(alerts)
            | {self.wear: label, self.unwear: labelled("Take back" * label.startswith("✓"))}
            | {self.on: hand.showing.id}
        )


def _wear_label(hand: LookInHand) -> str:
    look, today = hand.showing.look, hand.person.today
    if look is None or not look.pieces:
        return "Wear this"
    entry, day = hand.decided(look), day_name(look.day, today).removeprefix("on ")
    logged = entry if entry and entry.look.is_same_as(look) else None
    if look.day > today:
        return f"{_KEPT} for {day}" if logged else f"Keep for {day}"
    return f"{_WORN} {day}" if logged and logged.verb is Verb.WORN else "Wear this"
