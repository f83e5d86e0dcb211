"""Labelled retellings of plans, with the facts that they are checked against."""

import json
import re

from helpers import FIXTURES

from wearwhy.explain.faithfulness import Facts, Named
from wearwhy.explain.narrator import facts_text


def facts_of(plan):
    """The fixtures hold plans as JSON, so their facts are recovered from that."""
    lines = [line.removesuffix("]").rpartition(" [") for line in plan["reasoning"]]
    tips = [text for text, _, rule in lines if rule == "weather#R4" or text.startswith("Caution:")]
    spare = [name for gap in plan["gaps"] for name in re.findall(r"warmest coat, (.+)\.$", gap["reason"])]
    worn = [
        Named(p["name"], f"{p['slot']}, {p['kind']}", p["color"], p["slot"] != "accessory", p["reason"])
        for p in plan["outfit"]
    ]
    absent = [*plan["skipped"], *(gap["search"] for gap in plan["gaps"])]
    return Facts(facts_text(plan, tips), [*worn, *map(Named, spare)], list(map(Named, absent)))


def retellings(fixture):
    """The faithful ones and the faulty ones, each as (text, facts)."""
    good, bad = [], []
    for case in json.loads((FIXTURES / fixture).read_text(encoding="utf-8"))["cases"]:
        facts = facts_of(case["plan"])
        good += [(text, facts) for text in case["good"]]
        bad += [(entry["text"], facts) for entry in case["bad"]]
    return good, bad
