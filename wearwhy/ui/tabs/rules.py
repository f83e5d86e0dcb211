"""How it decides: simulators that call the planner's own functions, and the rule book."""

from collections.abc import Callable
from typing import Any

import gradio as gr

from wearwhy.account.person import Person
from wearwhy.account.sources import sources_for
from wearwhy.core.coverage import dress, typical
from wearwhy.core.freshness import FLOOR, freshness, penalties
from wearwhy.core.garment import Trait
from wearwhy.core.palette import RATING_POINTS, START_SCORE, SWATCHES, UNIVERSAL, color_score, palette_for
from wearwhy.core.settings import KINDS
from wearwhy.core.weather import Weather, degrees, to_fahrenheit
from wearwhy.explain.gaps import gap_reason
from wearwhy.explain.phrases import Voice
from wearwhy.explain.rulebook import chapters
from wearwhy.language.colors import PLAIN_COLORS
from wearwhy.ui.controls import card, display, heading
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block, render

_UNKNOWN_TONE = "not given"


def _freshness(person: Person, wears: int, days: int) -> str:
    return render(
        "simulators.html",
        which="freshness",
        score=freshness(wears, days),
        lost=penalties(wears, days),
        floor=FLOOR,
    )


def _colors(person: Person, tone: str, names: list[str]) -> str:
    palette = palette_for(tone or "") or UNIVERSAL
    rated = [(color, palette.rate(color.shade)) for color in PLAIN_COLORS if color.name in (names or ())]
    score = color_score(rating for _, rating in rated)
    return render(
        "simulators.html",
        which="colors",
        palette=palette,
        rated=rated,
        score=score,
        start=START_SCORE,
        points=RATING_POINTS,
    )


def _layers(person: Person, celsius: float, kind: str, rain: bool) -> str:
    sources, temp_f = sources_for(person), to_fahrenheit(celsius)
    weather = Weather(temp_f, temp_f, rain=bool(rain))
    situation = typical(
        kind or KINDS[0], weather, sources.closet().pieces, sources.profile(), person.today, sources.unit
    )
    outfit, gaps = dress(situation)
    worn = [piece for piece in outfit.pieces if not piece.garment.family or piece.garment.has(Trait.COLD)]
    picture = Pictures(person.wardrobe.showing, worn)
    return render(
        "simulators.html",
        which="layers",
        worn=worn,
        gaps=[gap_reason(gap, Voice(situation)) for gap in gaps],
        picture=picture,
        temps=[degrees(temp_f, "C"), degrees(temp_f, "F")],
    )


def build(gate: Gate, tab: gr.Tab) -> None:
    def simulate(draw: Callable[..., str], *controls: Any) -> None:
        result, triggers = display(), [tab.select, *(control.change for control in controls)]
        name = f"simulate{draw.__name__}"
        gate.listen(name, triggers, lambda *given: {result: draw(*given)}, [result], controls, redraw=True)

    display(
        block("muted", "Fixed rules choose every outfit. Try three of them here, or read them all below.")
    )
    with gr.Row():
        with card(min_width=300):
            heading("Freshness")
            wears = gr.Slider(0, 10, 4, step=1, label="Times worn")
            simulate(_freshness, wears, gr.Slider(0, 40, 2, step=1, label="Days since last worn"))
        with card(min_width=300):
            heading("Colour score")
            tone = gr.Dropdown([_UNKNOWN_TONE, *SWATCHES], value=_UNKNOWN_TONE, label="Skin tone")
            names, worn = [color.name for color in PLAIN_COLORS], ["navy", "camel", "fuchsia"]
            simulate(_colors, tone, gr.Dropdown(names, value=worn, multiselect=True, label="Colours worn"))
        with card(min_width=300):
            heading("Layers by temperature")
            celsius = gr.Slider(-15, 38, 8, step=1, label="Felt temperature, °C")
            kind = gr.Dropdown(list(KINDS), value="work", label="Occasion")
            simulate(_layers, celsius, kind, gr.Checkbox(label="Raining"))
    display(render("rulebook.html", chapters=chapters()))
