"""Programs that follow the user docs of release 0.1.0 (commit 24a1ccc) keep working.

Loosen a test here only where users gain, and give the upgrade step in CHANGELOG.md.
It uses only public names, allows extra keys, and pins neither the outfit chosen nor any sentence's wording.
"""

import json
import os
import re
import runpy
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

import pytest
from helpers import NOW, ROOT, write

import wearwhy
from wearwhy import Plan, freshness, run_agent, tools
from wearwhy.cli import main

# Shapes: a dict needs at least its keys, [shape] is a list of that shape, a tuple is any one of its shapes,
# a type needs an instance, and anything else must be equal.
NUMBER = (int, float)
KINDS = ("casual", "work", "dinner", "formal", "gym")


def texts(keys):
    return dict.fromkeys(keys.split(), str)


OCCASION = texts("title start end dress_code label when") | {
    "kind": KINDS,
    "source": ("request", "calendar", "routine", "default"),
}
WEATHER = {
    **texts("season place summary"),
    **dict.fromkeys(("temp_f", "temp_c", "low_f", "high_f"), NUMBER),
    "rain": bool,
    "snow": bool,
    "source": ("given", "forecast", "seasonal"),
}
PIECE = texts("id name slot color kind formality reason")
GAP = texts("slot reason suggestion search")
PLAN = {
    "error": None,
    "occasion": OCCASION,
    "weather": WEATHER,
    "outfit": [PIECE],
    "steps": [texts("name output") | {"step": int, "status": ("ok", "fallback", "gap_found", "error")}],
    "reasoning": [str],
    "gaps": [GAP],
    "color_score": {"score": NUMBER, "flags": [{"id": str, "rating": ("best", "good", "neutral", "avoid")}]},
    "rejected_context": {"ids": [str], "reasons": dict},
    "skipped": [str],
    "warnings": [str],
}
FAILED = PLAN | {"error": str, "occasion": (None, OCCASION), "weather": (None, WEATHER)}
NARRATED = PLAN | {"narration": texts("text note") | {"source": ("llm", "rules")}}
LISTING = texts("id title size platform") | {"price": NUMBER}
SUGGESTION = {"text": str, "outfits": [PLAN]}
PRICE_CHECK = texts("verdict text") | {"median": (None, NUMBER), "compared": int}
TRENDS = {"styles": [str], "text": str}
TRACE = [texts("call input result why_next") | {"ms": NUMBER}]
FIND = texts("fit_card_note message") | {
    "query": dict,
    "results": [LISTING],
    "relaxed": [str],
    "chosen": (None, LISTING),
    "worth": list,
    "price_check": (None, PRICE_CHECK),
    "outfit_suggestion": (None, SUGGESTION),
    "fit_card": (None, str),
    "links": dict,
    "searches": int,
    "error": None,
    "trace": TRACE,
}
WEEK = {"days": [{"date": str, "plans": [PLAN], "changes": [str]}]}
PACK = {
    "place": str,
    "days": [{"date": str, "plans": [PLAN]}],
    "checklist": [PIECE],
    "gaps": [GAP],
    "pieces_if_planned_apart": int,
}
IMPORT = {
    "items": [PIECE],
    "skipped": [{"row": int, "reason": str}],
    "added": int,
    "unrecognised": [str],
    "notes": [str],
}
EVAL = {
    "total": int,
    "passed": int,
    "scenarios": [{"name": str, "passed": bool, "step": (None, str), "detail": (None, str)}],
    "fixed": [str],
    "regressed": [str],
}

NAMES = {
    "a1": "White oxford shirt",
    "a2": "Light blue shirt",
    "a3": "Grey t-shirt",
    "a4": "Navy chinos",
    "a5": "Grey wool trousers",
    "a6": "Brown loafers",
    "a7": "Black derbies",
    "a8": "Navy trench coat",
}
CLOSET = "id,name\n" + "".join(f"{key},{name}\n" for key, name in NAMES.items())
AT = f"--now {NOW.isoformat()}"
OWN = f"--wardrobe closet.csv --profile me.json {AT}"
BLAZER = {"id": "x", "title": "Navy wool blazer", "price": 40, "platform": "Vinted"}
PASSWORD = "a long password"


@pytest.fixture(autouse=True)
def files(home):
    write("closet.csv", CLOSET)
    write("other.csv", "id,name\nb1,Green polo shirt\nb2,Beige chinos\nb3,Tan loafers\n")
    write("tops.csv", "id,name\nt1,White shirt\n")
    write("messy.csv", "id,name,quantity\nc1,White shirt,1\nc2,Navy chinos,0\nc3,Zorblat,1\n")
    write("me.json", '{"skin_tone": "warm olive", "units": "C"}')
    write("lisbon.json", '{"place": "Lisbon"}')
    event = "BEGIN:VEVENT\nUID:1\nSUMMARY:Gym with Sam\nDTSTART:20260310T100000\nDTEND:20260310T110000\n"
    write("days.ics", f"BEGIN:VCALENDAR\nVERSION:2.0\n{event}END:VEVENT\nEND:VCALENDAR\n")
    blazers = "".join(f"l{n},Navy wool blazer,{n},{'SM'[n % 2]},preppy,Vinted\n" for n in range(1, 61))
    write("shop.csv", f"id,title,price,size,style_tags,platform\n{blazers}red,Red wool blazer,70,L,,eBay\n")
    write("bare.csv", "id,title,price\nonly,Navy wool blazer,30\n")


def misfits(value, shape, at="result"):
    if isinstance(shape, tuple):
        return min((misfits(value, option, at) for option in shape), key=len)
    if isinstance(shape, dict) and isinstance(value, dict):
        missing = [f"{at} has no {key}" for key in shape if key not in value]
        return missing or [m for key in shape for m in misfits(value[key], shape[key], f"{at}.{key}")]
    if isinstance(shape, list) and isinstance(value, list):
        return [m for n, entry in enumerate(value) for m in misfits(entry, shape[0], f"{at}[{n}]")]
    fits = isinstance(value, shape) if isinstance(shape, type) else value == shape
    return [] if fits else [f"{at} is {value!r}"]


def shaped(value, shape):
    assert misfits(value, shape) == []
    assert json.loads(json.dumps(value)) == value
    return value


def failed(plan):
    assert shaped(plan, FAILED)["error"]
    assert plan["steps"][-1]["status"] == "error"


def ask(request="work", **options):
    return shaped(run_agent(request, **{"now": NOW, "weather": "18C"} | options), PLAN)


def worn(*plans):
    ids = {piece["id"] for plan in plans for piece in plan["outfit"]}
    assert ids
    return ids


def plans_of(result):
    return [plan for day in result["days"] for plan in day["plans"]]


def uses_the_closet(*plans):
    """A find's own piece may be in them too."""
    return any(NAMES.get(piece["id"]) == piece["name"] for plan in plans for piece in plan["outfit"])


def stored(home):
    """SQLite's readers make an empty log and a -shm file, and neither holds data."""
    paths = (path for path in home.rglob("*") if path.is_file() and not path.name.endswith("-shm"))
    return {path: data for path in paths if (data := path.read_bytes())}


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    def json(self, shape):
        assert self.code == 0, self.err
        return shaped(json.loads(self.out), shape)


@pytest.fixture
def cli(capsys):
    def run(line, *more):
        code = 0
        capsys.readouterr()
        try:
            main([*line.split(), *more])
        except SystemExit as stop:
            code = stop.code or 0
        return Ran(code, *capsys.readouterr())

    return run


# Python


def test_freshness():
    assert freshness(worn_count=4, days_since_last=2) == freshness(4, 2) == 0.5


def test_run_agent_by_keyword_and_position(home):
    arguments = {
        "request": "dinner date tonight",
        "wardrobe": "closet.csv",
        "profile": "me.json",
        "calendar": "days.ics",
        "now": NOW,
        "weather": "14C rain",
        "rejected_ids": ["a1"],
        "rejection_reasons": {"a1": "too formal"},
    }
    plan = shaped(run_agent(**arguments), PLAN)
    assert plan == run_agent(*arguments.values())
    assert plan == run_agent(
        **arguments | {n: Path(arguments[n]) for n in ("wardrobe", "profile", "calendar")}
    )
    assert set(PLAN) <= set(Plan.__annotations__)
    shaped(plan["occasion"], {"kind": "dinner", "source": "request"})
    start, end = (datetime.fromisoformat(plan["occasion"][key]) for key in ("start", "end"))
    assert (start.date(), start.utcoffset(), start < end) == (NOW.date(), NOW.utcoffset(), True)
    shaped(plan["weather"], {"temp_c": 14, "temp_f": pytest.approx(57.2), "rain": True, "snow": False})
    assert {flag["id"] for flag in plan["color_score"]["flags"]} <= worn(plan) <= set(NAMES) - {"a1"}
    shaped(plan["rejected_context"], {"reasons": {"a1": "too formal"}})
    assert (plan["rejected_context"]["ids"], plan["skipped"]) == (["a1"], [NAMES["a1"]])
    assert not any(NAMES["a2"].encode() in data for data in stored(home).values())
    assert not uses_the_closet(ask())


def test_every_argument_is_optional():
    for plan in (run_agent(), run_agent(*[None] * 8)):
        assert worn(shaped(plan, PLAN))
        assert abs(datetime.fromisoformat(plan["occasion"]["start"]).date() - date.today()).days <= 2


def test_no_wardrobe_means_what_is_saved(cli):
    cli("import closet.csv")
    assert worn(ask(wardrobe="other.csv")) <= {"b1", "b2", "b3"}
    assert worn(ask()) <= set(NAMES)


@pytest.mark.parametrize(
    ("text", "options", "kind", "source"),
    [
        *((kind, {}, kind, "request") for kind in KINDS),
        ("dinner", {"calendar": "days.ics"}, "dinner", "request"),
        (None, {"calendar": "days.ics", "wardrobe": "closet.csv"}, "gym", "calendar"),
        (None, {"wardrobe": "closet.csv"}, "casual", "default"),
        # The sample's routine and events apply with the sample closet, until a calendar is named.
        (None, {}, "work", "routine"),
        (None, {"now": NOW.replace(hour=18)}, KINDS, "calendar"),
        (None, {"now": NOW.replace(hour=18), "wardrobe": "closet.csv"}, "casual", "default"),
        (None, {"now": NOW.replace(hour=12), "calendar": "days.ics"}, "casual", "default"),
    ],
)
def test_occasion(text, options, kind, source):
    shaped(ask(text, **options)["occasion"], {"kind": kind, "source": source})


@pytest.mark.parametrize(
    ("text", "weather", "expected"),
    [
        ("work", "58F", {"source": "given", "temp_f": 58}),
        ("work", "-2C snow", {"source": "given", "temp_c": -2, "snow": True}),
        ("work, 9C and raining", None, {"source": "given", "temp_c": 9, "rain": True}),
        ("work", "2 to 12C", {"temp_c": 2, "low_f": pytest.approx(35.6), "high_f": pytest.approx(53.6)}),
        ("work", "25 to 30C", {"temp_c": 30, "low_f": 77, "high_f": 86}),
        ("work", None, {"source": "seasonal"}),
    ],
)
def test_weather(text, weather, expected):
    shaped(ask(text, weather=weather)["weather"], expected)


def test_the_forecast(meteo):
    weather = ask("work tomorrow", weather=None, now=None, profile="lisbon.json")["weather"]
    assert (weather["source"], weather["temp_c"], "Lisbon" in weather["place"]) == ("forecast", 12, True)


def test_the_samples_profile_applies_only_with_the_sample_closet(cli):
    def scores(**options):
        return [ask(kind, **options)["color_score"] for kind in KINDS]

    cli("export sample.csv")
    blank = write("blank.json", "{}")
    assert scores() != scores(profile=blank)
    assert scores(wardrobe="sample.csv") == scores(wardrobe="sample.csv", profile=blank)


def test_every_rating_is_given():
    colors = ("rust", "teal", "navy", "camel", "grey", "white", "lime", "yellow", "fuchsia")
    plans = [ask("casual", wardrobe=write("one.txt", f"{c} t-shirt"), profile="me.json") for c in colors]
    ratings = {flag["rating"] for plan in plans for flag in plan["color_score"]["flags"]}
    assert ratings == {"best", "good", "neutral", "avoid"}


def test_statuses_gaps_and_warnings():
    plan = ask(None, wardrobe="messy.csv", weather=None)
    assert {step["status"] for step in plan["steps"]} == {"ok", "fallback", "gap_found"}
    assert {"bottom", "shoes"} <= {gap["slot"] for gap in plan["gaps"]}
    assert plan["warnings"]
    write("bad.ics", Path("days.ics").read_text().replace("20260310T100000", "soon"))
    assert ask(None, calendar="bad.ics")["warnings"]


def test_each_reason_ends_in_a_rules_id():
    book = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    for plan in (ask(), ask(wardrobe="tops.csv"), ask(wardrobe="closet.csv", rejected_ids=["a1"])):
        assert plan["reasoning"]
        for line in plan["reasoning"]:
            rule = re.search(r"\[([\w-]+#R\d+)\]$", line)
            assert rule and f"`{rule[1]}`" in book, line


@pytest.mark.parametrize(
    "options",
    [
        {"request": 5},
        {"request": "dinner on 30 February"},
        {"wardrobe": "none.csv"},
        {"profile": "none.json"},
        {"calendar": "none.ics"},
        {"now": "today"},
        {"weather": "purple"},
        {"rejected_ids": 5},
        {"rejection_reasons": ["a1"]},
    ],
    ids=str,
)
def test_bad_input_comes_back_in_error(options):
    failed(run_agent(**{"request": "work", "now": NOW} | options))


# Shopping tools


def test_search_listings():
    found = tools.search_listings(description="blazer", size="M", max_price=9, listings="shop.csv")
    assert shaped(found, [LISTING]) == tools.search_listings("blazer", "M", 9, listings=Path("shop.csv"))
    assert sorted(listing["price"] for listing in found) == [1, 3, 5, 7, 9]
    assert len(tools.search_listings("blazer", None, None, listings="shop.csv")) == 50
    assert tools.search_listings("red wool blazer", listings="shop.csv")[0]["id"] == "red"
    assert shaped(tools.search_listings("graphic tee"), [LISTING])
    assert tools.search_listings("sandals", listings="shop.csv") == []


def test_suggest_outfit_and_create_fit_card():
    item = tools.search_listings("blazer", listings="shop.csv")[0]
    for outfit in (
        tools.suggest_outfit(item, "closet.csv"),
        tools.suggest_outfit(new_item=item, wardrobe=list(NAMES.values())),
        tools.suggest_outfit(item),
    ):
        assert shaped(outfit, SUGGESTION)["text"] and len(outfit["outfits"]) in (1, 2)
        assert all(item["title"] in [piece["name"] for piece in plan["outfit"]] for plan in outfit["outfits"])
    for card in (tools.create_fit_card(outfit, item), tools.create_fit_card(outfit=outfit, new_item=item)):
        assert "blazer" in card.lower() and "suggest_outfit" not in card
    advice = shaped(tools.suggest_outfit(item, []), SUGGESTION)
    assert advice["text"] and advice["outfits"] == []
    assert all("suggest_outfit" in tools.create_fit_card(nothing, item) for nothing in ("", None))


def test_compare_price():
    check = shaped(tools.compare_price(item=BLAZER, listings="shop.csv"), PRICE_CHECK)
    assert check == tools.compare_price(BLAZER, listings="shop.csv")
    assert (check["median"], check["compared"]) == (31, 61) and check["verdict"] != "too few to compare"
    shaped(tools.compare_price(BLAZER), PRICE_CHECK)
    shaped(tools.compare_price(BLAZER, listings="bare.csv"), PRICE_CHECK | {"verdict": "too few to compare"})


def test_trends():
    trends = shaped(tools.trends(size="M", listings="shop.csv"), TRENDS)
    assert trends == tools.trends("M", listings="shop.csv") and trends["styles"] == ["preppy"]
    assert shaped(tools.trends(), TRENDS)["styles"]
    for size, listings in (("L", "shop.csv"), (None, "bare.csv")):
        assert shaped(tools.trends(size, listings=listings), TRENDS)["styles"] == []


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("search_listings", {"description": "blazer", "listings": "none.csv"}),
        ("suggest_outfit", {"new_item": {"price": 4}, "wardrobe": "closet.csv"}),
        ("suggest_outfit", {"new_item": BLAZER, "wardrobe": "none.csv"}),
        ("create_fit_card", {"outfit": 5, "new_item": BLAZER}),
        ("create_fit_card", {"outfit": "With chinos.", "new_item": {"price": 4}}),
        ("compare_price", {"item": BLAZER | {"price": "a lot"}}),
        ("compare_price", {"item": BLAZER, "listings": "none.csv"}),
        ("trends", {"listings": "none.csv"}),
    ],
)
def test_a_tool_raises_value_error_for_bad_input(tool, arguments):
    with pytest.raises(ValueError):
        getattr(tools, tool)(**arguments)


def test_the_result_types_are_importable():
    types = {"Listing": LISTING, "Suggestion": SUGGESTION, "PriceCheck": PRICE_CHECK, "Trends": TRENDS}
    assert all(set(shape) <= set(getattr(tools, name).__annotations__) for name, shape in types.items())


@pytest.mark.parametrize(
    ("script", "module", "names"),
    [
        ("agent.py", wearwhy, "Plan freshness run_agent"),
        ("tools.py", tools, "search_listings suggest_outfit create_fit_card compare_price trends"),
    ],
    ids=["agent", "tools"],
)
def test_a_checkouts_modules_hold_the_same_names(script, module, names):
    found = runpy.run_path(str(ROOT / script))
    assert all(found[name] is getattr(module, name) for name in names.split())


def test_a_checkouts_scripts_run():
    def output(script, *arguments):
        return subprocess.check_output([sys.executable, ROOT / script, *arguments], encoding="utf-8")

    shaped(json.loads(output("agent.py", "interview", "--json")), PLAN)
    assert "search_listings" in output("tools.py")


# Command line


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("", "host port demo share"),
        ("plan", "json wardrobe profile calendar now weather reject narrate trace"),
        ("week", "json wardrobe profile calendar now weather reject narrate days ics"),
        ("pack", "json wardrobe profile now weather reject"),
        ("find", "json listings wardrobe profile now"),
        ("import", "json dry-run"),
        ("export", "json"),
        ("wear", "json date undo"),
        ("eval", "json compare save"),
    ],
)
def test_help_lists_each_flag(cli, command, flags):
    ran = cli(f"{command} --help")
    assert ran.code == 0
    assert set(flags.split()) <= set(re.findall(r"--([\w-]+)", ran.out))


def test_plan(cli):
    flags = f"{OWN} --calendar days.ics --weather 14C --reject a3 --trace trace.json --json"
    plan = cli(f"plan {flags}", "--reject", "a1:too formal", "dinner tonight").json(PLAN)
    rejected = ["a3", "a1"], {"a1": "too formal"}
    assert plan == run_agent("dinner tonight", "closet.csv", "me.json", "days.ics", NOW, "14C", *rejected)
    assert shaped(json.loads(Path("trace.json").read_bytes()), TRACE)
    shaped(cli(f"plan {flags}").json(PLAN)["occasion"], {"source": "calendar", "title": "Gym with Sam"})
    narration = cli(f"plan work {flags} --narrate").json(NARRATED)["narration"]
    assert narration["text"] and narration["source"] == "rules"


def test_a_model_narrates(cli, groq):
    message = {"role": "assistant", "content": "Wear the green polo shirt, beige chinos and tan loafers."}
    reply = {"choices": [{"index": 0, "finish_reason": "stop", "message": message}]}
    groq.replies["/openai/v1/chat/completions"] = reply
    plan = cli(f"plan casual --wardrobe other.csv --weather 22C {AT} --narrate --json").json(NARRATED)
    shaped(plan["narration"], {"source": "llm", "text": message["content"]})


def test_week(cli):
    flags = f"{OWN} --calendar days.ics --weather 14C --reject a1:itchy --narrate --ics week.ics --json"
    week = cli(f"week --days 2 {flags}").json(WEEK)
    assert [day["date"] for day in week["days"]] == ["2026-03-10", "2026-03-11"]
    plans = shaped(plans_of(week), [NARRATED | {"weather": {"temp_c": 14}}])
    assert plans[0]["occasion"]["title"] == "Gym with Sam"
    assert worn(*plans) <= set(NAMES) - {"a1"}
    assert "BEGIN:VEVENT" in Path("week.ics").read_text(encoding="utf-8")
    assert len(cli(f"week {OWN} --json").json(WEEK)["days"]) == 7


def test_pack(cli, meteo):
    trip = cli(f"pack {OWN} --weather 14C --reject a1:itchy --json", "2 days in Lisbon from Friday").json(
        PACK
    )
    assert (trip["place"], [day["date"] for day in trip["days"]]) == ("Lisbon", ["2026-03-13", "2026-03-14"])
    plans = shaped(plans_of(trip), [{"weather": {"temp_c": 14}}])
    assert worn(*plans) <= {piece["id"] for piece in trip["checklist"]} <= set(NAMES) - {"a1"}


def test_find(cli):
    def find(query):
        return cli(f"find --listings shop.csv {OWN} --json", query).json(FIND)

    found = find("blazer under $9, size M")
    assert found["chosen"] in found["results"] and len(found["results"]) == 5
    assert all(found[key] for key in ("worth", "price_check", "fit_card", "links", "message", "trace"))
    assert uses_the_closet(*found["outfit_suggestion"]["outfits"])
    assert (found["relaxed"], find("blazer, size XXL")["relaxed"]) == ([], ["size"])
    nothing = find("sandals")
    assert not any(nothing[key] for key in ("results", "chosen", "outfit_suggestion", "fit_card"))


def test_import_and_export(cli):
    dry = cli("import messy.csv --dry-run --json").json(IMPORT)
    assert [piece["id"] for piece in dry["items"]] == ["c1", "c3"]
    assert (dry["added"], len(dry["skipped"]), dry["unrecognised"]) == (0, 1, ["Zorblat"])
    assert [cli("import messy.csv --json").json(IMPORT)["added"] for _ in range(2)] == [2, 0]
    for name in ("out.csv", "out.zip", "out.json"):
        cli(f"export {name} --json").json({"file": name})
        assert cli(f"import {name} --dry-run --json").json(IMPORT)["items"] == dry["items"]


def test_wear(cli):
    def is_logged():
        cli("export out.csv")
        return "2026-03-09" in Path("out.csv").read_text(encoding="utf-8")

    cli("import closet.csv")
    for flag, logged in (("", True), ("--undo", False)):
        result = cli(f"wear a1 a4 --date 2026-03-09 {flag} --json").json({"date": "2026-03-09", "ids": list})
        assert (result["ids"], is_logged()) == (["a1", "a4"], logged)
    today = cli("wear a1 --json").json({"date": str})["date"]
    assert abs(date.fromisoformat(today) - date.today()).days <= 1


def test_eval(cli, monkeypatch):
    report = cli("eval --save run.json --json").json(EVAL)
    passing = [scenario["name"] for scenario in report["scenarios"] if scenario["passed"]]
    assert (report["total"], report["passed"]) == (len(report["scenarios"]), len(passing))
    assert passing and report["regressed"] == []
    write("worse.json", json.dumps({passing[0]: False}))
    assert cli("eval --compare worse.json --json").json(EVAL)["fixed"] == passing[:1]
    write("report.json", json.dumps(report))
    assert cli("eval --compare report.json").code == 2

    def no_database(*_, **__):
        raise RuntimeError("This makes the scenarios that store something fail.")

    monkeypatch.setattr(sqlite3, "connect", no_database)
    ran = cli("eval --compare run.json --json")
    assert ran.code == 1 and shaped(json.loads(ran.out), EVAL)["regressed"]


@pytest.mark.parametrize(
    "line",
    [
        "plan work --wardrobe tops.csv",  # only gaps
        "week --days 1",
        "pack 2 days from Friday",
        "find blazer",
        "import closet.csv",
        "export out.csv",
        "wear a1",
    ],
)
def test_a_result_goes_to_standard_output_and_exits_with_0(cli, line):
    cli("import closet.csv")
    ran = cli(line)
    assert ran.code == 0 and ran.out.strip()


def test_warnings_go_to_standard_error(cli):
    ran = cli("plan work --wardrobe messy.csv --json")
    assert ran.json(PLAN)["warnings"][0] in ran.err


@pytest.mark.parametrize("flag", ["", "--json"])
@pytest.mark.parametrize(
    "line",
    [
        *(
            f"{command} {bad}"
            for command in ("plan work", "week", "pack 2 days from Friday", "find blazer")
            for bad in ("--wardrobe none.csv", "--profile none.json", "--now soon")
        ),
        "plan --calendar none.ics",
        "plan --weather purple",
        "plan --no-such-flag",
        "week --days 0",
        "pack",
        "find",
        "find blazer --listings none.csv",
        "import none.csv",
        "export",
        "wear no-such-id",
        "wear w01 --date soon",
        "eval --compare none.json",
        "no-such-command",
    ],
)
def test_bad_input_exits_with_2(cli, line, flag):
    ran = cli(f"{line} {flag}")
    assert ran.code == 2 and ran.err.strip()


def test_a_failed_plan_is_still_json(cli):
    failed(json.loads(cli("plan --weather purple --json").out))


# HTTP


@contextmanager
def served(password=""):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    env = os.environ | {"GRADIO_ANALYTICS_ENABLED": "False", "GRADIO_SERVER_NAME": "127.0.0.1"}
    command = [sys.executable, ROOT / "app.py", "--port", str(port)]
    with subprocess.Popen(command, env=env | ({"WEARWHY_PASSWORD": password} if password else {})) as app:
        try:
            for _ in range(900):
                assert app.poll() is None, "app.py stopped."
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            app.kill()


@pytest.mark.parametrize("password", ["", PASSWORD], ids=["open", "password"])
def test_endpoints(cli, home, password):
    from gradio_client import Client

    def plan(*values, **named):
        return client.predict(*values, **named, api_name="/plan")

    def find(*values, **named):
        return client.predict(*values, **named, api_name="/find")

    cli("import other.csv")
    with served(password) as url:
        quiet = {"verbose": False, "analytics_enabled": False}
        for wrong in (None, ("me", "not the password")) if password else ():
            with pytest.raises(ValueError):
                Client(url, auth=wrong, **quiet)
        client = Client(url, auth=("me", password) if password else None, **quiet)
        try:
            before = stored(home)
            owners = shaped(plan(request="work", weather="58F"), PLAN | {"weather": {"temp_f": 58}})
            assert worn(owners) <= {"b1", "b2", "b3"}
            shaped(plan(), PLAN)
            named = {"request": "dinner tonight", "weather": "14C", "closet": CLOSET, "now": NOW.isoformat()}
            named["rejections"] = reasons = {"a1": "too formal"}
            expected = ask("dinner tonight", weather="14C", wardrobe="closet.csv", rejection_reasons=reasons)
            assert plan(**named) == plan(*named.values()) == expected
            as_a_path = shaped(plan(closet=str(Path("closet.csv").resolve())), (PLAN, FAILED))
            assert not uses_the_closet(as_a_path)
            for bad in ({"weather": "purple"}, {"now": "soon"}):
                failed(plan(**bad))

            query = "wool coat under $80"
            found = shaped(find(query=query), FIND)
            assert found["results"] and found["results"] == cli("find --json", query).json(FIND)["results"]
            assert "b2" in worn(*found["outfit_suggestion"]["outfits"])
            for found in (find(query, CLOSET), find(query=query, closet=CLOSET)):
                assert uses_the_closet(*shaped(found, FIND)["outfit_suggestion"]["outfits"])
            assert shaped(find(query=""), {"error": str})["error"]
            assert stored(home) == before
        finally:
            client.close()


def test_a_link_opens_on_a_plan(cli, visit):
    from playwright.sync_api import expect

    cli("import closet.csv")
    with served() as url:
        page = visit(f"{url}/?request=dinner+tonight&weather=12C").page
        for shown in (r"12\s*°C|54\s*°F", "dinner tonight", "|".join(NAMES.values())):
            expect(page.locator("body")).to_contain_text(re.compile(shown, re.I), use_inner_text=True)
        page.close()
