"""Scores styling cases: a closet, a request, and what must and must not be worn."""

import json
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from helpers import names, pieces, sources_of

from wearwhy.api import tell_plan

NOW = datetime(2026, 10, 14, 7, 30, tzinfo=ZoneInfo("UTC"))


def read_cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def plan_for(case):
    yesterday = {"worn_count": 1, "last_worn": NOW.date() - timedelta(1)}
    closet = pieces(
        *({"name": name} | (yesterday if name in case.get("worn", ()) else {}) for name in case["closet"])
    )
    return tell_plan(case["request"], case["weather"], {}, sources_of(closet, now=NOW)).plan


def faults(case):
    worn = set(names(plan_for(case)))
    return [
        *(f"lacks {' or '.join(group)}" for group in case.get("wear", ()) if worn.isdisjoint(group)),
        *(f"wears {name}" for name in case.get("never", ()) if name in worn),
        *(f"splits {pair}" for pair in case.get("together", ()) if len(worn.intersection(pair)) == 1),
        *(f"pairs {pair}" for pair in case.get("apart", ()) if worn.issuperset(pair)),
    ]
