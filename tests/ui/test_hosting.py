"""Passwords, the public endpoints, Spaces, and running from a wheel."""

import re
import subprocess
import sys
import zipfile
from importlib.metadata import packages_distributions

import pytest
import requests
from browsing import serving
from gradio_client import Client
from helpers import NOW, ROOT, ask, names, without_the_checkout

from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.ui.hosting import read_hosting


def test_listening_beyond_loopback_needs_a_password_or_a_demo(monkeypatch):
    with pytest.raises(InputError, match="WEARWHY_PASSWORD"):
        read_hosting("0.0.0.0", None, demo=False, share=False)
    assert read_hosting(None, None, demo=False, share=True).demo
    monkeypatch.setenv("WEARWHY_PASSWORD", "correct horse")
    assert not read_hosting("0.0.0.0", None, demo=False, share=False).demo


def test_the_password_guards_every_listener():
    with serving(password="correct horse") as url:
        for listener in ("_closet", "plan"):
            assert (
                requests.post(
                    f"{url}/gradio_api/run/{listener}", json={"data": ["x"]}, timeout=60
                ).status_code
                == 401
            )
        with pytest.raises(ValueError, match="login"):
            Client(url, auth=("me", "wrong"), verbose=False, analytics_enabled=False)
        client = Client(url, auth=("me", "correct horse"), verbose=False, analytics_enabled=False)
        assert client.predict("work", api_name="/plan")["outfit"]


def test_without_a_password_only_this_computers_page_is_answered():
    with serving() as url:
        headers = ({}, {"Host": "other.example"}, {"Origin": "https://other.example"})
        assert [requests.get(f"{url}/config", headers=h, timeout=60).status_code for h in headers] == [
            200,
            403,
            403,
        ]


def test_only_plan_and_find_are_advertised_and_a_demo_never_uses_the_owners_closet(person):
    expected = ask("dinner", weather="58F", rejection_reasons={"w26": "too red"})
    person.wardrobe.add([Item("a", "secret shirt")])
    with serving(demo=True) as url:
        client = Client(url, verbose=False, analytics_enabled=False)
        assert set(client.view_api(return_format="dict")["named_endpoints"]) == {"/plan", "/find"}
        plan = client.predict(
            request="dinner",
            weather="58F",
            now=NOW.isoformat(),
            rejections={"w26": "too red"},
            api_name="/plan",
        )
        assert plan == expected
        assert names(client.predict("work", closet="shirt\nchinos", api_name="/plan"))[:2] == [
            "shirt",
            "chinos",
        ]
        assert "ISO 8601" in client.predict("work", now="noon", api_name="/plan")["error"]
        assert client.predict("graphic tee size M", api_name="/find")["fit_card"]


def test_requirements_name_exactly_what_is_imported():
    def plain(name):
        return name.lower().replace("_", "-")

    source = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "wearwhy").rglob("*.py"))
    modules = set(re.findall(r"(?m)^\s*(?:import (\w+)[\w.]*$|from (\w+)[\w.]* import )", source))
    outside = {first or second for first, second in modules} - sys.stdlib_module_names - {"wearwhy"}
    imported = {plain(packages_distributions()[module][0]) for module in outside}
    assert imported | {"tzdata"} == set(re.findall(r"(?m)^[\w-]+", (ROOT / "requirements.txt").read_text()))


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.partition("/")[0].partition("-")[0] for name in wheel.namelist()} == {"wearwhy"}
        assert {"wearwhy/prompts/narrate.txt", "wearwhy/ui/static/page.js"} <= set(wheel.namelist())
        wheel.extractall(tmp_path / "site")
    python, env = without_the_checkout(tmp_path / "site")
    result = subprocess.run(
        [*python, "-m", "wearwhy", "find", "tee"], env=env, capture_output=True, text=True, check=True
    )
    assert "sample listing" in result.stdout
