"""Keeps each step's record, trail lines and trace as the plan is made."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from wearwhy.core.rules.book import Line
from wearwhy.steps.plan import Plan, PlanStep, StepStatus
from wearwhy.steps.trace import Trace

T = TypeVar("T")
STEP_NAMES = (
    "Determine Occasion",
    "Load Style Profile",
    "Check Weather",
    "Filter Wardrobe",
    "Build Outfit",
    "Check for Wardrobe Gaps",
    "Color Coordination Check",
)
_WHY_NEXT = (
    "The profile comes before any network call.",
    "The weather is needed for the occasion's hours.",
    "Occasion and weather are known, so the closet can be filtered.",
    "What is left is weighed as whole outfits.",
    "The outfit may lack something.",
    "Colours are scored on the finished outfit.",
    "The plan is complete.",
)


class Outcome(NamedTuple, Generic[T]):
    value: T
    given: str
    output: str
    lines: Iterable[Line]
    status: StepStatus = "ok"


class StepLog:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.trace = plan, Trace()

    def __call__(self, outcome: Outcome[T]) -> T:
        self.plan["reasoning"] += map(str, outcome.lines)
        carried_on = "It fell back and carried on. " if outcome.status == "fallback" else ""
        self._record(
            outcome.status, outcome.given, outcome.output, carried_on + _WHY_NEXT[len(self.plan["steps"])]
        )
        return outcome.value

    def fail(self, cause: str) -> None:
        self.plan["error"] = cause
        self._record("error", "", cause, "An error stops the plan.")

    def _record(self, status: StepStatus, given: str, output: str, why_next: str) -> None:
        steps = self.plan["steps"]
        name = STEP_NAMES[len(steps)]
        steps.append(PlanStep(step=len(steps) + 1, name=name, status=status, output=output))
        self.trace.add(name, given, f"{status}: {output}", why_next)
