"""Lets a model retell the plan, and shows its prose only if it is faithful."""

import json
import re
from collections.abc import Callable

from wearwhy.adapters.model import Model, ModelError
from wearwhy.core.garment import MAIN, Piece
from wearwhy.explain.faithfulness import Facts, unfaithful
from wearwhy.explain.prose import plain_narration, tips
from wearwhy.language.garments import Item, to_piece
from wearwhy.resources import read_prompt
from wearwhy.steps.plan import Narration, Plan, PlanPiece

NO_KEY = "Written from the rules. Set GROQ_API_KEY to have a model retell it; the outfit stays the same."


def narrate(plan: Plan, model: Model | None, visitor: str = "") -> Narration:
    plain = plain_narration(plan)
    if plan["error"] or not plan["outfit"]:
        return Narration(text=plain, source="rules", note="")
    return retell(model, visitor, "narrate", facts_of(plan), plain)


def retell(
    model: Model | None,
    visitor: str,
    prompt: str,
    facts: Facts,
    plain: str,
    also_check: Callable[[str], str | None] = lambda prose: None,
) -> Narration:
    """Any failure gives the plain text, with a short note."""
    if model is None:
        return Narration(text=plain, source="rules", note=NO_KEY)
    try:
        prose = " ".join(re.sub(r"\*\*", "", model.ask(visitor, read_prompt(prompt), facts.text)).split())
    except ModelError as error:
        return Narration(text=plain, source="rules", note=f"Written from the rules, as {error}.")
    if fault := unfaithful(prose, facts) or also_check(prose):
        return Narration(
            text=plain, source="rules", note=f"Written from the rules, as the model’s version {fault}."
        )
    return Narration(text=prose, source="llm", note="")


def as_piece(piece: PlanPiece) -> Piece:
    return to_piece(Item(piece["id"], piece["name"], f"{piece['slot']}, {piece['kind']}", piece["color"]))


def facts_of(plan: Plan) -> Facts:
    """No title, place, profile or rejection reason: only what is worn, and why."""
    occasion, weather = plan["occasion"], plan["weather"]
    told = {
        "occasion": occasion and occasion["label"],
        "when": occasion and occasion["when"],
        "weather": weather
        and weather["summary"] + (" (an estimate)" if weather["source"] == "seasonal" else ""),
        "wear": [{"name": piece["name"], "why": piece["reason"]} for piece in plan["outfit"]],
        "tips": tips(plan),
        "missing": [f"{gap['reason']} {gap['suggestion']}" for gap in plan["gaps"]],
        "skipped": plan["skipped"],
    }
    spare_coats = [
        name for gap in plan["gaps"] for name in re.findall(r"warmest coat, (.+)\.$", gap["reason"])
    ]
    absent = [*plan["skipped"], *(gap["search"] for gap in plan["gaps"])]
    worn = [as_piece(piece) for piece in plan["outfit"]]
    return Facts(
        json.dumps({key: value for key, value in told.items() if value}, ensure_ascii=False),
        worn=[*worn, *(to_piece(Item(f"spare {name}", name)) for name in spare_coats)],
        required=[piece for piece in worn if piece.slot in MAIN],
        absent=[to_piece(Item(f"absent {name}", name)) for name in absent],
    )
