"""Insights: what is worn, what is forgotten, and where the closet falls short."""

import gradio as gr

from wearwhy.account.person import Person
from wearwhy.account.sources import sources_for
from wearwhy.core.coverage import SKIES
from wearwhy.core.settings import KINDS
from wearwhy.planning.insights import coverage, insights
from wearwhy.ui.controls import display
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, render


def build(gate: Gate, tab: gr.Tab) -> None:
    shown = display(elem_id="insights")
    gate.listen("insights", [tab.select], lambda person: {shown: _view(person)}, [shown])


def _view(person: Person) -> str:
    sources = sources_for(person)
    found = insights(sources.closet().pieces, person.today)
    shown = [*found.most_worn, *found.least_worn, *found.forgotten, *found.best_value, *found.dearest]
    return render(
        "insights.html",
        found=found,
        picture=Pictures(person.wardrobe.showing, (piece for piece, _ in shown)),
        cells={(cell.sky, cell.situation.code.kind): cell.gaps for cell in coverage(sources)},
        skies=sorted(
            ((name, sky.summary(sources.unit), sky) for name, sky in SKIES.items()),
            key=lambda row: -row[2].low_f,
        ),
        kinds=KINDS,
        sample=person.wardrobe.sample,
    )
