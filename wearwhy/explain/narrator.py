"""Lets a model retell the plan, and shows its prose only if it is faithful."""

import json
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from wearwhy.clothes.garment import MAIN
from wearwhy.explain.faithfulness import Facts, Named, unfaithful
from wearwhy.explain.public_plan import Narration, Plan
from wearwhy.resources import read_prompt
from wearwhy.results import Dressed
from wearwhy.services.groq_model import LanguageModel, ModelError

NO_KEY = "Written from the rules. Set GROQ_API_KEY to have a model retell it; the outfit stays the same."


class Retold(NamedTuple):
    text: str
    outcome: Literal["retold", "not asked", "failed", "unfaithful"]
    note: str = ""

    @property
    def narration(self) -> Narration:
        return Narration(
            text=self.text, source="llm" if self.outcome == "retold" else "rules", note=self.note
        )


def retell(
    facts: Facts | None,
    plain: str,
    model: LanguageModel | None,
    visitor: str = "",
    prompt: str = "narrate",
    also_check: Callable[[str], str | None] = lambda prose: None,
) -> Retold:
    """Any failure gives the plain text, with a short note."""
    if facts is None or model is None:
        return Retold(plain, "not asked", NO_KEY if facts else "")
    try:
        prose = " ".join(model.ask(visitor, read_prompt(prompt), facts.text).replace("**", "").split())
    except ModelError as error:
        return Retold(plain, "failed", f"Written from the rules, as {error}.")
    if fault := unfaithful(prose, facts) or also_check(prose):
        return Retold(plain, "unfaithful", f"Written from the rules, as the model’s version {fault}.")
    return Retold(prose, "retold")


def facts_text(plan: Plan, tips: list[str], together: Sequence[str] = ()) -> str:
    """No title, place, profile or rejection reason: only what is worn, and why."""
    occasion, weather = plan["occasion"], plan["weather"]
    told = {
        "occasion": occasion and occasion["label"],
        "when": occasion and occasion["when"],
        "weather": weather and weather["summary"] + " (an estimate)" * (weather["source"] == "seasonal"),
        "wear": [{"name": piece["name"], "why": piece["reason"]} for piece in plan["outfit"]],
        "together": together,
        "tips": tips,
        "missing": [f"{gap['reason']} {gap['suggestion']}" for gap in plan["gaps"]],
        "skipped": plan["skipped"],
    }
    return json.dumps({key: value for key, value in told.items() if value}, ensure_ascii=False)


def facts_of(plan: Plan, dressed: Dressed, tips: list[str], together: Sequence[str] = ()) -> Facts:
    spare = [gap.spare_coat.piece for gap in dressed.gaps if gap.spare_coat and gap.spare_coat.piece]

    def why(name: str, reason: str) -> str:
        return " ".join([reason, *(tip for tip in tips if name in tip)])

    worn = [
        Named.of(piece, required=piece.slot in MAIN, why=why(piece.name, part["reason"]))
        for piece, part in zip(dressed.outfit.pieces, plan["outfit"], strict=True)
    ]
    absent = [*map(Named.of, dressed.situation.rejected), *(Named(gap.search) for gap in dressed.gaps)]
    return Facts(facts_text(plan, tips, together), [*worn, *map(Named.of, spare)], absent)
