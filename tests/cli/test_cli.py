"""The command line."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import NOW, ROOT, ask, write

from wearwhy.cli import main
from wearwhy.cli.scenario_checks import plan_misses
from wearwhy.explain.rulebook import as_markdown

AT = ("--now", NOW.isoformat())


@pytest.fixture
def run(capsys):
    def command(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return stopped.value.code, json.loads(out) if "--json" in arguments else out, err

    return command


def test_plan_gives_the_same_dict_as_run_agent(run):
    code, plan, _ = run(
        "plan",
        "work",
        "--weather",
        "-5C snow",
        "--reject",
        "w38:too warm: really",
        "--narrate",
        "--trace",
        "t.json",
        "--json",
        *AT,
    )
    assert plan.pop("narration")["source"] == "rules"
    assert (code, plan) == (0, ask(weather="-5C snow", rejection_reasons={"w38": "too warm: really"}))
    assert len(json.loads(Path("t.json").read_text())) == 7


def test_warnings_go_to_standard_error_and_names_cannot_drive_the_terminal(run):
    code, out, err = run("plan", "work", "--wardrobe", write("c.csv", "name,price\n\x1b[31mshirt,lots\n,5"))
    assert (code, "\x1b" in out, len(err.splitlines())) == (0, False, 2)


@pytest.mark.parametrize(
    "arguments",
    [
        ["plan", ("--wardrobe"), "none.csv"],
        ["plan", "--now", "noon"],
        ["plan", "--nope"],
        ["week", "--days", "0"],
        ["week", "--days", "x"],
        ["pack", "Lisbon"],
        ["find"],
        ["find", "tee", ("--listings"), "none.csv"],
        ["wear", "nope"],
        ["wear", "w01", "--date", "01/02/2026"],
        ["import", "none.csv"],
        ["export", ("no/folder.csv")],
        ["export", "a.xlsx"],
        ["eval", "--compare", "none.json"],
        ["--host", "0.0.0.0"],
        ["dance"],
    ],
    ids=" ".join,
)
def test_bad_input_exits_2_with_one_line(run, arguments):
    code, out, err = run(*arguments)
    assert (code, out, len(err.splitlines())) == (2, "", 1)


def test_import_wear_export(run, home):
    file = write("c.csv", "id,name\na,Navy shirt\nb,Swimsuit\nc,")
    _, dry, _ = run("import", file, "--dry-run", "--json")
    assert not home.exists()
    assert {"id": "a", "slot": "top", "color": "navy", "formality": "smart_casual"}.items() <= dry["items"][
        0
    ].items()
    assert (dry["items"][1]["slot"], dry["skipped"]) == ("other", [{"row": 4, "reason": "it has no name"}])
    assert [run("import", file, "--json")[1]["added"] for _ in range(2)] == [2, 0]
    assert run("wear", "a", "--date", "2026-03-01")[0] == run("export", "out.csv")[0] == 0
    assert "a,Navy shirt,,,,,,,,1,2026-03-01,ready" in Path("out.csv").read_text()


def test_week_pack_and_find(run):
    _, week, _ = run("week", "--days", 2, "--json", *AT)
    assert [(day["date"], len(day["plans"])) for day in week["days"]] == [
        ("2026-03-10", 2),
        ("2026-03-11", 2),
    ]
    assert "[ ] " in run("pack", "2 days in Lisbon", "--weather", "20C", *AT)[1]
    _, found, _ = run("find", "vintage graphic tee under $30, size M", "--json")
    assert found["query"] == {"description": "vintage graphic tee", "size": "M", "max_price": 30}
    assert "sample listing" in run("find", "tee")[1]


def test_eval_has_no_regressions_and_compares_with_an_earlier_run(run):
    write("earlier.json", '{"plan: work / 20C": false}')
    code, report, _ = run("eval", "--compare", "earlier.json", "--json")
    assert (code, report["fixed"]) == (0, ["plan: work / 20C"])
    assert len({scenario["name"] for scenario in report["scenarios"]}) == report["total"] >= 100


def test_eval_names_the_first_step_that_went_wrong():
    plan = ask("dinner", weather="20C")
    assert next(plan_misses({"kind": "work", "wears": ["tiara"]}, plan)).step == "Determine Occasion"
    assert next(plan_misses({"kind": "dinner", "wears": ["tiara"]}, plan)).step == "Build Outfit"


@pytest.mark.parametrize(
    ("script", "says"),
    [(["agent.py", "interview"], "Dressing for an interview"), (["tools.py"], "Nothing: an empty list")],
)
def test_the_top_level_scripts(script, says):
    assert (
        says
        in subprocess.run(
            [sys.executable, *script], cwd=ROOT, capture_output=True, text=True, check=True
        ).stdout
    )


def test_settings_come_from_a_dot_env_file(monkeypatch, tmp_path, run):
    monkeypatch.delenv("WEARWHY_HOME")
    write(".env", f"WEARWHY_HOME={tmp_path / 'elsewhere'}\n")
    run("wear", "w01")
    assert (tmp_path / "elsewhere/wearwhy.sqlite3").exists()


def test_the_rule_book_in_the_docs_is_current():
    assert (ROOT / "docs/rules.md").read_text(encoding="utf-8").strip() == as_markdown(), "Run make docs."
