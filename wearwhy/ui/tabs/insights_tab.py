"""Insights: what is worn, what is forgotten or turned down, and where the closet falls short."""

import gradio as gr

from wearwhy.clothes.garment import Status
from wearwhy.explain.lessons import times
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.planning.insights import SHOWN, always_turned_down, coverage, insights
from wearwhy.stylist.coverage import SKIES
from wearwhy.stylist.thresholds import KINDS
from wearwhy.ui.controls import Updates, display
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, part, render
from wearwhy.ui.shelf import Shelf, ShelfRow

_LETTING_GO = {"Donated": Status.DONATED, "Sold": Status.SOLD, "Never suggest": Status.NEVER}


class InsightsTab:
    def __init__(self, gate: Gate, tab: gr.Tab) -> None:
        self.gate = gate
        self.unloved, self.shown = Shelf("unloved", SHOWN, list(_LETTING_GO)), display(elem_id="insights")
        outputs = [self.shown, *self.unloved.outputs]
        gate.listen("insights", [tab.select], self._draw, outputs)
        self.unloved.listen(gate, self._let_go, outputs)

    def _let_go(self, person: Person, which: int, piece_id: str) -> Updates:
        person.wardrobe.set_status([piece_id], list(_LETTING_GO.values())[which])
        return self._draw(person) | self.gate.tell("It keeps its history, and Closet can bring it back.")

    def _draw(self, person: Person) -> Updates:
        sources, wardrobe = sources_for(person), person.wardrobe
        pieces = sources.closet().pieces
        found, unloved = (
            insights(pieces, person.today),
            always_turned_down(pieces, wardrobe.diary.turned_down()),
        )
        shown = [
            *found.most_worn,
            *found.least_worn,
            *found.forgotten,
            *found.best_value,
            *found.dearest,
            *unloved,
        ]
        picture = Pictures(wardrobe.showing, (piece for piece, _ in shown))
        rows = [
            ShelfRow(part("unloved", piece, picture, times(days)), piece.name, piece.id)
            for piece, days in unloved
        ]
        return self.unloved.show(rows, part("title", "Always turned down: let them go?") if rows else "") | {
            self.shown: render(
                "insights.html",
                found=found,
                picture=picture,
                cells={
                    (cell.sky, cell.situation.occasion.code.kind): cell.gaps for cell in coverage(sources)
                },
                skies=sorted(
                    ((name, sky.summary(sources.unit), sky) for name, sky in SKIES.items()),
                    key=lambda row: -row[2].low_f,
                ),
                kinds=KINDS,
                sample=wardrobe.sample,
                currency=person.currency,
            )
        }
