"""The builder: pick pieces, read the verdict, and have the rest planned."""

from collections.abc import Callable
from typing import Any

import gradio as gr
from pydantic import TypeAdapter

from wearwhy.agent import determine_occasion, situation_for
from wearwhy.brief import read_brief
from wearwhy.clothes.garment import Piece
from wearwhy.errors import InputError
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.planning.builder import WAYS, finished, ways_to_wear
from wearwhy.rating import MOST_PIECES, rate, verdict_on
from wearwhy.reading.saved_looks import MAX_LOOK_NAME
from wearwhy.stylist.looks import Entry, Look, Verb
from wearwhy.text import key_of
from wearwhy.ui.controls import Updates, button, card, decoded, display, field, heading, picker, row, text_in
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block, part
from wearwhy.ui.shelf import Shelf, ShelfRow
from wearwhy.ui.tabs.closet_editor import day_in
from wearwhy.ui.undoing import in_place_of
from wearwhy.wording import capital, day_name

_MOST_LISTED = 2000
_WAY = TypeAdapter(tuple[list[str], str])


class Builder:
    def __init__(self, gate: Gate) -> None:
        self.gate = gate
        with card(elem_id="builder"):
            heading("Build a look")
            with row():
                self.pieces = picker("Pieces to wear", multiselect=True, scale=3)
                self.request = field("What for?", "optional: work, 14C")
            self.verdict = display()
            with row():
                self.finish, self.show_ways = (
                    button("Finish this for me", "primary"),
                    button("Three ways to wear it"),
                )
            self.ways = Shelf("ways", WAYS, ["Use this"])
            with row():
                self.name, self.save = field("Call it", "Friday best"), button("Save this look")
                self.day, self.log = field("I wore it", "today, or yesterday"), button("Log it")

    def connect(self, tab: gr.Tab, draw: Callable[..., Updates], shown: list[Any], view: list[Any]) -> None:
        gate, chosen = self.gate, [self.pieces, self.request]

        def record(
            person: Person,
            logging: int,
            ids: object,
            request: object,
            name: object,
            day: object,
            *rest: object,
        ) -> Updates:
            told = _log(person, ids, request, day) if logging else _save(person, ids, request, text_in(name))
            return draw(person, *rest) | gate.tell(told)

        gate.listen("builder", [tab.select], self._list_pieces, [self.pieces], redraw=True)
        judging = [self.pieces.change, self.request.submit, self.request.blur]
        gate.listen("verdict", judging, self._judge, [self.verdict], chosen, redraw=True)
        gate.listen("finish", [self.finish.click], self._finish, [self.pieces], chosen)
        gate.listen("three_ways", [self.show_ways.click], self._three_ways, self.ways.outputs, chosen[:1])
        self.ways.listen(gate, self._use, chosen)
        gate.listen(
            "record_look",
            [],
            record,
            shown,
            [*chosen, self.name, self.day, *view],
            among=[self.save, self.log],
        )

    def _list_pieces(self, person: Person) -> Updates:
        owned = [
            piece for piece in person.wardrobe.closet().pieces if piece.status.owned and piece.recognised
        ]
        return {self.pieces: gr.update(choices=[(piece.name, piece.id) for piece in owned[:_MOST_LISTED]])}

    def _judge(self, person: Person, ids: object, request: object) -> Updates:
        if not ids:
            return {self.verdict: ""}
        pieces, words = _chosen(person, ids), text_in(request)
        situation = (
            situation_for(pieces, read_brief(words, "", sources := sources_for(person)), sources)
            if words
            else None
        )
        findings = rate(pieces, situation, for_an_occasion=bool(words), in_weather=bool(words))
        picture = Pictures(person.wardrobe.showing, pieces)
        return {self.verdict: block("verdict", pieces, picture, *verdict_on(findings))}

    def _finish(self, person: Person, ids: object, request: object) -> Updates:
        kept = [piece.id for piece in _chosen(person, ids)] if ids else []
        return {self.pieces: list(finished(kept, text_in(request), sources_for(person)).look.pieces)}

    def _three_ways(self, person: Person, ids: object) -> Updates:
        piece, rows = _chosen(person, ids)[0], []
        for planned in ways_to_wear(piece, sources_for(person)):
            worn, situation = planned.checked().outfit.pieces, planned.checked().situation
            label = f"{situation.code.label}, {situation.weather.summary(situation.unit)}"
            key = _WAY.dump_json(([own.id for own in worn], label)).decode()
            rows.append(
                ShelfRow(
                    part("saved_look", capital(label), worn, Pictures(person.wardrobe.showing, worn)),
                    label,
                    key,
                )
            )
        return self.ways.show(rows, part("line", f"With {piece.name}:"))

    def _use(self, _person: Person, _which: int, key: str) -> Updates:
        return dict(zip((self.pieces, self.request), decoded(_WAY, key), strict=True))


def _chosen(person: Person, ids: object) -> tuple[Piece, ...]:
    by_id = {piece.id: piece for piece in person.wardrobe.closet().pieces}
    pieces = tuple(by_id[id] for id in map(text_in, ids if isinstance(ids, list) else ()) if id in by_id)
    if not 0 < len(pieces) <= MOST_PIECES:
        raise InputError(f"Choose from 1 to {MOST_PIECES} pieces from the list.")
    return pieces


def _look(person: Person, ids: object, request: object) -> Look:
    pieces, words, sources = (
        tuple(piece.id for piece in _chosen(person, ids)),
        text_in(request),
        sources_for(person),
    )
    occasion = determine_occasion(read_brief(words, "", sources), sources).occasion if words else None
    return Look(pieces, occasion.start.date() if occasion else person.today, occasion, words)


def _save(person: Person, ids: object, request: object, name: str) -> str:
    if not name:
        raise InputError("Give the look a name.")
    look, name = _look(person, ids, request), name[:MAX_LOOK_NAME]
    for entry in person.wardrobe.diary.saved():
        if key_of(entry.name) == key_of(name) and set(entry.look.pieces) != set(look.pieces):
            raise InputError(f"Another look is called “{entry.name}”; choose a new name.")
    person.wardrobe.record(Entry(Verb.SAVED, look, name=name))
    return f"Saved as “{name}”."


def _log(person: Person, ids: object, request: object, day: object) -> str:
    look = _look(person, ids, request).moved_to(day_in(day, person))
    with person.wardrobe.undoably("logging a look over another") as replaced:
        person.wardrobe.record(Entry(Verb.WORN, look))
    return f"Logged for {day_name(look.day, person.today).removeprefix('on ')}{in_place_of(replaced)}."
