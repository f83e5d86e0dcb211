"""Compares a result with a scenario's expectations, in step order, so the first miss is where it went
wrong."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from wearwhy.explain.public_plan import Plan
from wearwhy.explain.step_records import STEPS
from wearwhy.shop.find_loop import Session

Scenario = dict[str, Any]
_OCCASION, _, _WEATHER, _, _BUILD, _GAPS, _COLOR = STEPS


class Miss(NamedTuple):
    step: str
    detail: str


def _equal(step: str, scenario: Scenario, **actual: object) -> Iterator[Miss]:
    for name, value in actual.items():
        if name in scenario and scenario[name] != value:
            yield Miss(step, f"{name} is {value!r}, not {scenario[name]!r}")


def _matching(step: str, text: str, wanted: list[str | None], unwanted: str | None = None) -> Iterator[Miss]:
    for pattern in filter(None, wanted):
        if not re.search(pattern, text, re.IGNORECASE):
            yield Miss(step, f"no “{pattern}” in: {text[:200]}")
    if unwanted and (match := re.search(unwanted, text, re.IGNORECASE)):
        yield Miss(step, f"“{match[0]}” should not be in: {text[:200]}")


def plan_misses(
    scenario: Scenario, plan: Plan, before: Plan | None = None, reply: str = ""
) -> Iterator[Miss]:
    occasion, weather = plan["occasion"], plan["weather"]
    if plan["error"] or not occasion or not weather:
        yield Miss(plan["steps"][-1]["name"], plan["error"] or "")
        return
    start = datetime.fromisoformat(occasion["start"])
    yield from _equal(
        _OCCASION,
        scenario,
        kind=occasion["kind"],
        code=occasion["dress_code"],
        day=start.day,
        hour=start.hour,
    )
    yield from _equal(_WEATHER, scenario, temp_c=weather["temp_c"], wet=weather["rain"] or weather["snow"])
    worn = ", ".join(f"{piece['slot']}:{piece['name']}" for piece in plan["outfit"])
    yield from _matching(_BUILD, worn, scenario.get("wears", []), scenario.get("not"))
    for name, should_differ in (("changes", True), ("same", False)):
        old, new = (
            [p["id"] for p in one["outfit"] if p["slot"] == scenario.get(name)]
            for one in (before or plan, plan)
        )
        if name in scenario and (old != new) != should_differ:
            yield Miss(_BUILD, f"the {scenario[name]} {'stayed the same' if should_differ else 'changed'}")
    yield from _matching(
        _BUILD, " ".join(plan["reasoning"]), [scenario.get("says")], scenario.get("not_says")
    )
    yield from _equal(
        _GAPS, {"gaps": sorted(scenario.get("gaps", []))}, gaps=sorted(gap["slot"] for gap in plan["gaps"])
    )
    yield from _equal(_COLOR, scenario, score=plan["color_score"]["score"])
    yield from _matching("Reply", reply, [scenario.get("reply")])


def find_misses(scenario: Scenario, session: Session) -> Iterator[Miss]:
    if session["error"]:
        yield Miss(session["trace"][-1]["call"], session["error"])
    yield from _equal(
        "read_query", scenario, size=session["query"]["size"], price=session["query"]["max_price"]
    )
    titles = [listing["title"] for listing in session["results"]]
    yield from _equal(
        "search_listings", {"nothing": False} | scenario, nothing=not titles, relaxed=session["relaxed"]
    )
    yield from _matching("search_listings", "".join(titles[:1]), [scenario.get("first")])
    yield from _matching("search_listings", ", ".join(titles), [], scenario.get("not"))
    yield from _equal("create_fit_card", {"card": bool(titles)} | scenario, card=bool(session["fit_card"]))
