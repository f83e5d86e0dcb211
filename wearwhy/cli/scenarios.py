"""Runs data/scenarios.toml, each in a database of its own, and compares with an earlier run."""

from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from wearwhy.api import tell_plan
from wearwhy.chat.session import PageChat
from wearwhy.cli.scenario_checks import Miss, Scenario, find_misses, plan_misses
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.importing.files import read_file, text_of
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.resources import DATA, read_toml
from wearwhy.shop.shopper import Shopper
from wearwhy.wiring import connect

BASELINE = DATA / "scenarios_baseline.json"
_NOW = datetime(2026, 3, 10, 8, tzinfo=ZoneInfo("Europe/Amsterdam"))


class Result(TypedDict):
    name: str
    passed: bool
    step: str | None
    detail: str | None


class ScenarioReport(TypedDict):
    total: int
    passed: int
    scenarios: list[Result]
    fixed: list[str]
    regressed: list[str]


def evaluate(earlier_run: Path | None = None) -> ScenarioReport:
    earlier = _passes_in(earlier_run or BASELINE)
    results = []
    with (
        TemporaryDirectory() as folder,
        closing((services := connect(env={"WEARWHY_HOME": folder})).database),
    ):
        for kind, scenarios in read_toml("scenarios.toml")["scenarios"].items():
            for scenario in scenarios:
                name = _name(kind, scenario)
                results.append(_result(name, kind, scenario, Person(services, name, now=_NOW)))
    return ScenarioReport(
        total=len(results),
        passed=sum(result["passed"] for result in results),
        scenarios=results,
        fixed=[r["name"] for r in results if r["passed"] and earlier.get(r["name"]) is False],
        regressed=[r["name"] for r in results if not r["passed"] and earlier.get(r["name"])],
    )


def _passes_in(path: Path) -> dict[str, bool]:
    file = read_file(path, "earlier run")
    try:
        return TypeAdapter(dict[str, bool]).validate_json(text_of(file))
    except ValidationError:
        raise InputError(f"{file.name} was not written by wearwhy eval --save.") from None


def _name(kind: str, scenario: Scenario) -> str:
    parts = [
        scenario.get("closet"),
        scenario.get("ask"),
        scenario.get("weather"),
        scenario.get("query"),
        *scenario.get("say", ()),
    ]
    return f"{kind}: {' / '.join(filter(None, parts))}"


def _result(name: str, kind: str, scenario: Scenario, person: Person) -> Result:
    try:
        miss = next(_misses(kind, scenario, person), None)
    except Exception as error:  # One crash must not hide the other results.
        miss = Miss("Crash", repr(error))
    return Result(name=name, passed=miss is None, step=miss and miss.step, detail=miss and miss.detail)


def _misses(kind: str, scenario: Scenario, person: Person) -> Iterator[Miss]:
    closets, closet = read_toml("scenarios.toml")["closets"], scenario.get("closet", "")
    if closet in closets:
        person.wardrobe.add([Item(name, name) for name in closets[closet]])
    elif closet:
        person.wardrobe.choose_sample(closet)
    if kind == "find":
        return find_misses(scenario, Shopper(person).search(scenario["query"], sources_for(person)))
    if kind == "plan":
        told = tell_plan(scenario["ask"], scenario.get("weather", ""), {}, sources_for(person))
        return plan_misses(scenario, told.plan)
    turns = [PageChat(person).say(message) for message in scenario["say"]]
    return plan_misses(
        scenario, turns[-1]["plan"], turns[-2]["plan"] if turns[1:] else None, turns[-1]["reply"]
    )


def report_lines(report: ScenarioReport) -> Iterator[str]:
    for result in report["scenarios"]:
        yield (
            f"pass  {result['name']}"
            if result["passed"]
            else f"FAIL  {result['name']}\n        at {result['step']}: {result['detail']}"
        )
    yield f"\n{report['passed']} of {report['total']} pass."
    yield f"Against the earlier run: {len(report['fixed'])} fixed, {len(report['regressed'])} regressed."
    yield from (f"  regressed: {name}" for name in report["regressed"])
