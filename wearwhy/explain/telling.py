"""A plan's results, told once: as the public dict, the trail, the trace and a paragraph."""

from dataclasses import dataclass
from itertools import pairwise

from wearwhy.explain import step_records
from wearwhy.explain.faithfulness import Facts
from wearwhy.explain.gap_words import gap_reason, suggestion
from wearwhy.explain.narrator import facts_of
from wearwhy.explain.phrases import Line, Voice, reason_given
from wearwhy.explain.prose import paragraph
from wearwhy.explain.public_plan import (
    ColorFlag,
    ColorScore,
    Plan,
    PlanGap,
    PlanStep,
    blank_plan,
    occasion_part,
    piece_part,
    weather_part,
)
from wearwhy.explain.reasons import reason_for, what_goes_together
from wearwhy.explain.step_records import STEPS, StepRecord
from wearwhy.explain.trace import Call
from wearwhy.results import Dressed, Planned
from wearwhy.stylist.palette import color_score


@dataclass(frozen=True)
class Told:
    plan: Plan
    trail: list[Line]
    trace: list[Call]
    prose: str
    facts: Facts | None  # what a model may retell; None with no outfit

    @property
    def notices(self) -> list[str]:
        return [line.text for line in self.trail if line.mark in ("notice", "caution")]


def tell(planned: Planned) -> Told:
    rejected = planned.brief.wishes.rejected
    plan = blank_plan({piece_id: reason_given(why) for piece_id, why in rejected.items()})
    plan["error"], plan["warnings"] = planned.error, planned.warnings
    records, prose, facts = _opening(planned, plan), planned.error or "", None
    if dressed := planned.dressed:
        say = Voice(dressed.situation)
        reasons = [reason_for(option, dressed) for option in dressed.outfit.worn]
        together = what_goes_together(dressed.outfit)
        records += [
            step_records.closet_record(dressed.filtered, say),
            step_records.outfit_record(dressed, reasons, together, say),
            step_records.gaps_record(dressed, say),
            step_records.colors_record(dressed),
        ]
        plan["outfit"] = [
            piece_part(r.option, r.about_the_piece(say), dressed.alternatives[r.option.id]) for r in reasons
        ]
        _fill_in(plan, dressed, say)
        tips = [line.text for record in records for line in record.lines if line.mark in ("tip", "caution")]
        prose = paragraph(dressed, reasons, together, tips, say)
        facts = facts_of(plan, dressed, tips, list(map(say, together))) if reasons else None
    else:
        records.append(StepRecord("", prose, [], "error"))
    trail = [line for record in records for line in record.lines]
    plan["reasoning"] = list(map(str, trail))
    plan["steps"] = [
        PlanStep(step=number, name=name, status=record.status, output=record.output)
        for number, (name, record) in enumerate(zip(STEPS, records, strict=False), 1)
    ]
    return Told(plan, trail, _trace(records, planned.moments), prose, facts)


def _opening(planned: Planned, plan: Plan) -> list[StepRecord]:
    """Steps 1 to 3, as far as they got."""
    records = []
    if found := planned.determined:
        records.append(step_records.occasion_record(found))
        when = step_records.when_in_words(found.occasion, found.today)
        plan["occasion"] = occasion_part(found.occasion, when, step_records.time_in_words(found.occasion))
    if planned.profile:
        records.append(step_records.profile_record(planned.profile))
    if found and planned.conditions:
        records.append(step_records.weather_record(planned.conditions))
        plan["weather"] = weather_part(planned.conditions, found.occasion.start.date())
    return records


def _fill_in(plan: Plan, dressed: Dressed, say: Voice) -> None:
    if plan["occasion"]:
        plan["occasion"]["label"] = say.occasion
    plan["skipped"] = [piece.name for piece in dressed.situation.rejected]
    plan["gaps"] = [
        PlanGap(
            slot=gap.slot.value, reason=gap_reason(gap, say), suggestion=suggestion(gap), search=gap.search
        )
        for gap in dressed.gaps
    ]
    flags = [ColorFlag(id=piece_id, rating=rating) for piece_id, rating in dressed.ratings.items()]
    plan["color_score"] = ColorScore(score=color_score(dressed.ratings.values()), flags=flags)


def _trace(records: list[StepRecord], moments: list[float]) -> list[Call]:
    calls = []
    for (name, why_next), record, (start, end) in zip(
        STEPS.items(), records, pairwise(moments), strict=False
    ):
        why = {"error": "An error stops the plan.", "fallback": f"It fell back and carried on. {why_next}"}
        result, ms = f"{record.status}: {record.output}", round((end - start) * 1000, 2)
        calls.append(
            Call(
                call=name, input=record.given, result=result, ms=ms, why_next=why.get(record.status, why_next)
            )
        )
    return calls
