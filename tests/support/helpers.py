"""Short ways to set a plan up."""

import csv
import os
import sys
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import requests

from wearwhy import run_agent
from wearwhy.agent import make_plan
from wearwhy.brief import Closet, Sources, read_brief
from wearwhy.chat.session import PageChat
from wearwhy.clothes.items import Item
from wearwhy.clothes.sets import to_closet
from wearwhy.explain.telling import tell
from wearwhy.services.forecasts import Outlook
from wearwhy.stylist.situation import Profile

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
NOW = datetime(2026, 3, 10, 8, 0, tzinfo=ZoneInfo("Europe/Amsterdam"))  # a Tuesday
TODAY = NOW.date()
BASICS = ["white shirt", "navy chinos", "brown loafers"]


def pieces(*entries):
    """Each entry is a name, which is also its id, or a dict of Item fields."""
    fields = [{"name": entry} if isinstance(entry, str) else entry for entry in entries]
    return to_closet(Item(**{"id": entry["name"]} | entry) for entry in fields)


def sources_of(closet, profile=None, occasions=lambda day: [], outlook=None, now=NOW):
    closet = closet if isinstance(closet, tuple) else pieces(*closet)
    return Sources(
        now,
        "C",
        lambda: Closet(closet, "file"),
        lambda: profile or Profile(),
        occasions,
        lambda place: outlook or Outlook(problem="it is a test"),
    )


def brief_of(request="", weather="", **settings):
    return replace(read_brief(request, weather, sources_of(())), **settings)


def planned(closet, request="work", weather="20C", profile=None, **brief):
    return make_plan(brief_of(request, weather, **brief), sources_of(closet, profile))


def told(*args, **options):
    return tell(planned(*args, **options))


def plan(*args, **options):
    return told(*args, **options).plan


def tap(person, act, on=""):
    return PageChat(person, on).tap(act)


def worn(person):
    """The diary's worn looks, as sets of ids."""
    return [set(entry.look.pieces) for entry in person.wardrobe.diary.worn()]


def ids(plan):
    return {piece["id"] for piece in plan["outfit"]}


def names(plan):
    return [piece["name"] for piece in plan["outfit"]]


def gap_slots(plan):
    return [gap["slot"] for gap in plan["gaps"]]


def trail(plan):
    return "\n".join(plan["reasoning"])


def write(name, text, encoding="utf-8"):
    path = Path(name).resolve()
    path.write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
    return path


def ask(request="work", **options):
    return run_agent(request, **{"now": NOW} | options)


def labelled(name):
    """The rows of a model-labelled fixture, as (acceptable labels, text)."""
    with (FIXTURES / name).open(encoding="utf-8") as file:
        rows = csv.reader((line for line in file if line[0] != "#"), delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(labels.split("|"), text) for labels, text in rows]


def without_the_checkout(folder):
    """A Python that has the requirements and `folder`, but not the editable install."""
    packages = Path(requests.__file__).parent.parent
    return [sys.executable, "-S"], os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (folder, packages)))}
