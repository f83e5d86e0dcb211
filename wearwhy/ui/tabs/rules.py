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
from wearwhy.explain.rulebook import chapters
from wearwhy.language.colors import PLAIN_COLORS
from wearwhy.ui.actions import Action
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, render

_UNKNOWN_TONE = "not given"


def _freshness(person: Person, action: Action, wears: int, days: int) -> str:
    return render(
        "simulators.html",
        which="freshness",
        score=freshness(wears, days),
        lost=penalties(wears, days),
        floor=FLOOR,
    )


def _colors(person: Person, action: Action, tone: str, names: list[str]) -> str:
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


def _layers(person: Person, action: Action, celsius: float, kind: str, rain: bool) -> str:
    sources, temp_f = sources_for(person), to_fahrenheit(celsius)
    weather = Weather(temp_f, temp_f, rain=rain)
    outfit, gaps = dress(
        typical(
            kind or KINDS[0], weather, sources.closet().pieces, sources.profile(), person.today, sources.unit
        )
    )
    worn = [piece for piece in outfit.pieces if not piece.garment.family or piece.garment.has(Trait.COLD)]
    picture = Pictures((), person.wardrobe.showing.photos([piece.id for piece in worn]))
    return render(
        "simulators.html",
        which="layers",
        worn=worn,
        gaps=gaps,
        picture=picture,
        temps=[degrees(temp_f, "C"), degrees(temp_f, "F")],
    )


def build(gate: Gate, tab: gr.Tab) -> None:
    def simulator(title: str, handler: Callable[..., str], controls: Callable[[], list[Any]]) -> None:
        with gr.Column(min_width=300, elem_classes="simulator"):
            gr.HTML(f'<div class="ww"><h2>{title}</h2></div>', apply_default_css=False, js_on_load=None)
            inputs, result = controls(), gr.HTML(apply_default_css=False, js_on_load=None)
        triggers = [tab.select, *(control.change for control in inputs)]
        gate.listen(f"_simulate{handler.__name__}", triggers, handler, [result], inputs, latest_only=True)

    intro = "Fixed rules choose every outfit. Try three of them here, or read them all below."
    gr.HTML(f'<div class="ww"><p class="muted">{intro}</p></div>', apply_default_css=False, js_on_load=None)
    with gr.Row():
        simulator("Freshness", _freshness, lambda: [
            gr.Slider(0, 10, 4, step=1, label="Times worn"),
            gr.Slider(0, 40, 2, step=1, label="Days since last worn"),
        ])  # fmt: skip
        simulator("Colour score", _colors, lambda: [
            gr.Dropdown([_UNKNOWN_TONE, *SWATCHES], value=_UNKNOWN_TONE, label="Skin tone"),
            gr.Dropdown([c.name for c in PLAIN_COLORS], value=["navy", "camel", (
                "fuchsia"
            )], multiselect=True, label=(
                "Colours worn"
            )),
        ])  # fmt: skip
        simulator("Layers by temperature", _layers, lambda: [
            gr.Slider(-15, 38, 8, step=1, label="Felt temperature, °C"),
            gr.Dropdown(list(KINDS), value="work", label="Occasion"),
            gr.Checkbox(label="Raining"),
        ])  # fmt: skip
    gr.HTML(render("rulebook.html", chapters=chapters()), apply_default_css=False, js_on_load=None)
