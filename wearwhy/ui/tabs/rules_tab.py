"""How it decides: simulators that call the planner's own functions, and the rule book."""

from collections.abc import Callable
from typing import Any

import gradio as gr

from wearwhy.clothes.colors import PLAIN_COLORS
from wearwhy.clothes.garment import Trait
from wearwhy.errors import InputError
from wearwhy.explain.gap_words import gap_reason
from wearwhy.explain.phrases import Voice
from wearwhy.explain.rulebook import chapters
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.stylist.coverage import dress, typical
from wearwhy.stylist.freshness import FLOOR, freshness, penalties
from wearwhy.stylist.palette import RATING_POINTS, START_SCORE, SWATCHES, UNIVERSAL, color_score, palette_for
from wearwhy.stylist.thresholds import KINDS
from wearwhy.stylist.weather import Weather, degrees, to_fahrenheit
from wearwhy.ui.controls import Updates, card, display, heading, hidden
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block, render

_UNKNOWN_TONE = "not given"


_RANGES = {"wears": (0, 10), "days": (0, 40), "C": (-15, 38), "F": (5, 100)}


def _within(name: str, value: object) -> int:
    low, high = _RANGES[name]
    if not isinstance(value, int | float) or not low <= value <= high:
        raise InputError(f"Give a number from {low} to {high}.")
    return round(value)


def _freshness(person: Person, typed_wears: object, typed_days: object) -> str:
    wears, days = _within("wears", typed_wears), _within("days", typed_days)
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


def _layers(person: Person, typed: object, kind: str, rain: bool) -> str:
    sources = sources_for(person)
    felt = _within(sources.unit, typed)
    temp_f = felt if sources.unit == "F" else to_fahrenheit(felt)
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
        temp=degrees(temp_f, sources.unit),
    )


def _slider(name: str, value: int, label: str) -> tuple[gr.Slider, gr.Number]:
    """Handlers read the number beside it, as Gradio refuses what is typed beyond a slider's ends."""
    slider, number = gr.Slider(*_RANGES[name], value, step=1, label=label), gr.Number(value, visible="hidden")
    slider.change(None, slider, number, js="(value) => value")
    return slider, number


def _in_own_units(person: Person, shown: object) -> tuple[Any, str]:
    unit = sources_for(person).unit
    low, high = _RANGES[unit]
    slider = gr.update(
        minimum=low, maximum=high, value=8 if unit == "C" else 46, label=f"Felt temperature, °{unit}"
    )
    return gr.skip() if unit == shown else slider, unit


def build(gate: Gate, tab: gr.Tab) -> None:
    def simulate(draw: Callable[..., str], *controls: Any) -> None:
        def drawn(*given: Any) -> Updates:
            try:
                return {result: draw(*given)}
            except InputError as error:
                return {result: block("warnings", [str(error)])}

        result, triggers = display(), [tab.select, *(control.change for control in controls)]
        gate.listen(f"simulate{draw.__name__}", triggers, drawn, [result], controls, redraw=True)

    display(
        block("muted", "These rules choose every outfit. Try three of them here, or read them all below.")
    )
    with gr.Row():
        with card(min_width=300):
            heading("Freshness")
            simulate(
                _freshness,
                _slider("wears", 4, "Times worn")[1],
                _slider("days", 2, "Days since last worn")[1],
            )
        with card(min_width=300):
            heading("Colour score")
            tone = gr.Dropdown([_UNKNOWN_TONE, *SWATCHES], value=_UNKNOWN_TONE, label="Skin tone")
            names, worn = [color.name for color in PLAIN_COLORS], ["navy", "camel", "fuchsia"]
            simulate(_colors, tone, gr.Dropdown(names, value=worn, multiselect=True, label="Colours worn"))
        with card(min_width=300):
            heading("Layers by temperature")
            slider, felt = _slider("C", 8, "Felt temperature, °C")
            scale = [slider, hidden("C")]
            gate.listen(
                "units",
                [tab.select],
                lambda *given: dict(zip(scale, _in_own_units(*given), strict=True)),
                scale,
                scale[1:],
            )
            kind = gr.Dropdown(list(KINDS), value="work", label="Occasion")
            simulate(_layers, felt, kind, gr.Checkbox(label="Raining"))
    display(render("rulebook.html", chapters=chapters()))
