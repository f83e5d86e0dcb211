"""The public contract of run_agent."""

import json
import subprocess
import sys

import pytest
from helpers import NOW, ROOT, ask, gap_slots, names, trail, write

from wearwhy.explain.step_records import STEPS


def test_the_plan_has_the_promised_shape(home):
    plan = ask("dinner date tonight", weather="58F")
    assert json.loads(json.dumps(plan)) == plan == ask("dinner date tonight", weather="58F")
    assert plan["error"] is None
    assert {"kind": "dinner", "start": "2026-03-10T19:00:00+01:00", "source": "request"}.items() <= plan[
        "occasion"
    ].items()
    assert {"temp_f": 58, "temp_c": 14.4, "season": "spring", "source": "given"}.items() <= plan[
        "weather"
    ].items()
    assert [(step["step"], step["name"]) for step in plan["steps"]] == list(enumerate(STEPS, 1))
    assert all({"id", "name", "slot", "color"} <= piece.keys() for piece in plan["outfit"])
    assert [flag["id"] for flag in plan["color_score"]["flags"]] == [piece["id"] for piece in plan["outfit"]]
    assert plan["rejected_context"] == {"ids": [], "reasons": {}}
    assert not home.exists()


def test_the_temperature_stands_beside_outerwear():
    plan = ask(weather="50F")
    coat = next(piece["name"] for piece in plan["outfit"] if piece["slot"] == "outerwear")
    assert "50°F" in next(line for line in plan["reasoning"] if line.startswith(coat))


def test_a_rejection_opens_the_build_step_and_leaves_the_rest_alone():
    first = ask(weather="18C")
    shoes = next(piece for piece in first["outfit"] if piece["slot"] == "shoes")
    second = ask(weather="18C", rejected_ids=[shoes["id"]], rejection_reasons={shoes["id"]: "squeaky"})
    assert set(names(first)) - set(names(second)) == {shoes["name"]}
    assert second["reasoning"][4] == f"Skipping '{shoes['name']}' — you flagged it as: squeaky [wishes#R1]"
    assert second["rejected_context"] == {"ids": [shoes["id"]], "reasons": {shoes["id"]: "squeaky"}}


@pytest.mark.parametrize(
    ("reason", "old", "plain", "steered"),
    [
        ("too formal", "a dress shirt", "b dress shirt", "z knit polo"),
        ("too warm", "a shirt", "b shirt", "z sleeveless blouse"),
        ("too cold", "a shirt", "b shirt", "z cashmere sweater"),
        ("wrong color", "a blue shirt", "b blue shirt", "z white shirt"),
        ("uncomfortable", "a fitted shirt", "b fitted shirt", "z relaxed shirt"),
        ("in the wash", "a blouse", "b shirt", "z blouse"),
    ],
)
def test_reasons_steer_the_replacement(reason, old, plain, steered):
    closet = write("closet.csv", f"id,name\nold,{old}\n2,{plain}\n3,{steered}\n4,beige chinos\n")
    assert "[wishes#R4]" not in trail(ask(wardrobe=closet, weather="19C", rejected_ids=["old"]))
    plan = ask(wardrobe=closet, weather="19C", rejected_ids=["old"], rejection_reasons={"old": reason})
    assert names(plan)[0] == steered
    assert f"found {steered}. [wishes#R4]" in trail(plan)


@pytest.mark.parametrize(
    ("options", "step", "cause"),
    [
        ({"request": "x" * 2001}, 1, "2,000"),
        ({"request": "dinner on 30 February"}, 1, "not a date"),
        ({"request": "dinner at 25:00"}, 1, "not a time"),
        ({"request": "dinner on 4/5"}, 1, "day/month or month/day"),
        ({"request": 5}, 1, "`request` must be text"),
        ({"now": "today"}, 1, "`now` must be a datetime"),
        ({"request": None, "calendar": "none.ics"}, 1, "none.ics does not exist"),
        ({"calendar": "none.ics"}, 1, "none.ics does not exist"),
        ({"profile": "none.json"}, 2, "none.json does not exist"),
        ({"profile": "broken.json"}, 2, "not valid JSON"),
        ({"profile": "wrong.json"}, 2, "units should be"),
        ({"weather": "purple"}, 3, "“purple” is not understood"),
        ({"weather": "400C"}, 3, "400°C"),
        ({"wardrobe": "none.csv"}, 4, "none.csv does not exist"),
        ({"wardrobe": "."}, 4, "cannot be read"),
    ],
)
def test_bad_input_comes_back_as_the_failing_step(options, step, cause):
    write("broken.json", "{skin")
    write("wrong.json", '{"units": "K"}')
    plan = ask(
        options.get("request", "work"),
        **{name: value for name, value in options.items() if name != "request"},
    )
    assert cause in plan["error"]
    assert (plan["steps"][-1]["step"], plan["steps"][-1]["status"], plan["outfit"]) == (step, "error", [])


def test_the_samples_profile_and_week_apply_only_to_the_sample():
    assert ask(None)["occasion"]["source"] == "routine"
    plan = ask(None, wardrobe=write("mine.txt", "jeans"))
    assert [step["status"] for step in plan["steps"]] == [
        "fallback",
        "ok",
        "fallback",
        "ok",
        "ok",
        "gap_found",
        "fallback",
    ]
    assert (plan["occasion"]["kind"], plan["occasion"]["source"], plan["weather"]["place"]) == (
        "casual",
        "default",
        "",
    )


def test_a_profile_file_is_applied_and_its_oddities_named():
    plan = ask(
        profile=write(
            "me.json", '{"Skin Tone": "warm olive", "style": ["minimalist"], "shoe": 4}', "utf-8-sig"
        )
    )
    assert "olive palette" in plan["steps"][6]["output"]
    assert "minimal style" in trail(plan)
    assert "“shoe”" in plan["warnings"][0]


@pytest.mark.parametrize("request_text", ["errands", "dinner", "wedding"])
def test_dresses_filed_as_bottoms(samples, request_text):
    plan = ask(request_text, wardrobe=samples / "wardrobes/dresses_filed_as_bottoms.csv", weather="26C")
    assert gap_slots(plan) == ["shoes"]
    assert all((piece["slot"] == "one_piece") == ("Dress" in piece["name"]) for piece in plan["outfit"])
    assert request_text == "errands" or plan["outfit"][0]["slot"] == "one_piece"


def test_planning_imports_neither_gradio_nor_groq():
    script = f"""
import sys, wearwhy.cli
try:
    wearwhy.cli.main(["plan", "work", "--narrate", "--now", "{NOW.isoformat()}"])
finally:
    print(sorted({{"gradio", "groq"}} & set(sys.modules)))
"""
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True, cwd=ROOT
    )
    assert result.stdout.endswith("[]\n")
