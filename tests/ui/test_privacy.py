"""Visitors to a demo cannot reach each other, and nobody's text becomes markup."""

import json
import re
import time
import zipfile
from io import BytesIO

import pytest
import requests
from browsing import TABS, as_visitor, free_port, serving
from filling import fill_everything
from helpers import ROOT
from playwright.sync_api import expect
from servers import CHAT, completion

from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.person.account import Person
from wearwhy.ui.gate import KEPT_DAYS, Gate
from wearwhy.wiring import connect

ANN, BOB = "a" * 48, "b" * 48


def everything_seen_by(visitor):
    seen = ""
    for name in TABS:
        visitor.open(name)
        seen += visitor.page.content()
    visitor.open("Profile")
    with zipfile.ZipFile(BytesIO(visitor.download("Download my data"))) as backup:
        return seen + backup.read(backup.namelist()[-1]).decode()


def test_two_browsers_see_only_their_own_also_after_a_restart(visit, person):
    fill_everything(person, "OWNERS")
    port, services = free_port(), connect(demo=True)
    with serving(services, demo=True, port=port) as url:
        ann, bob = visit(url), visit(url)
        fill_everything(as_visitor(services, ann.page.evaluate("localStorage['wearwhy-token']")), "ANNS")
        bob.say("dinner with BOBS friend")
        expect(bob.page.get_by_text(f"keeps it for {KEPT_DAYS} days at most")).to_be_visible()
        assert "ANNS" not in everything_seen_by(bob)
    with serving(connect(demo=True), demo=True, port=port) as url:
        for visitor, own in ((ann, "ANNS"), (bob, "BOBS")):
            visitor.visit(url)
            seen = everything_seen_by(visitor)
            assert [mark for mark in ("ANNS", "BOBS", "OWNERS") if mark in seen] == [own]
        ann.page.get_by_label("Yes, delete everything").check()
        ann.tap("Delete my data")
        assert not [
            file for file in services.database.path.parent.glob("demo*") if b"ANNS" in file.read_bytes()
        ]
    assert all(address.startswith((url, "data:", "blob:")) for address in ann.requested + bob.requested)


def test_a_closet_survives_a_reload_inside_another_sites_iframe(browser, server):
    with serving(demo=True) as url:
        server.replies["/host"] = (
            f'<!doctype html><iframe src="{url}" width="1200" height="800"></iframe>'.encode()
        )
        page = browser.new_page()
        page.goto(f"{server.url.replace('127.0.0.1', 'localhost')}/host")
        frame = page.frame_locator("iframe")
        frame.get_by_role("button", name="Interview tomorrow").click()
        expect(frame.locator("#pieces h2")).to_contain_text("An interview")
        page.reload()
        expect(frame.locator("#pieces h2")).to_contain_text("An interview")
        page.close()


def call(url, listener, *inputs, **body):
    body |= {"data": inputs, "session_hash": "s"}
    return requests.post(f"{url}/gradio_api/run/{listener}", json=body, timeout=60)


def test_calling_every_listener_directly_reaches_nobody_elses_data(person):
    services = connect(demo=True)
    fill_everything(person, "OWNERS")
    fill_everything(ann := as_visitor(services, ANN), "ANNS")
    before = ann.owner.revisions(), ann.wardrobe.own.revision(), person.owner.revisions()
    with serving(services, demo=True) as url:
        config = requests.get(f"{url}/config", timeout=60).json()
        kinds = {component["id"]: component["type"] for component in config["components"]}
        listeners = [
            one for one in config["dependencies"] if one["backend_fn"] and one["api_name"].startswith("_")
        ]
        assert len(listeners) > 40
        for listener in listeners:
            for text in ("0", '["0"]', '["own", "0", {}]'):
                blanks = {
                    "textbox": text,
                    "checkboxgroup": [],
                    "slider": 1,
                    "dataframe": {"headers": [], "data": []},
                }
                inputs = [blanks.get(kinds[id]) for id in listener["inputs"][1:]]
                reply = call(url, listener["api_name"], BOB, *inputs, trigger_id=listener["targets"][0][0])
                assert reply.ok, (listener["api_name"], reply.text)
                assert not re.search("ANNS|OWNERS", reply.text)
        for who in ("owner", "api", "../", ann.owner.name, f"{ANN[:-1]} UTC"):
            assert "ANNS" not in call(url, "_insights", who).text
        assert "ANNS" in call(url, "_insights", ANN).text
    assert (ann.owner.revisions(), ann.wardrobe.own.revision(), person.owner.revisions()) == before


def test_the_server_serves_no_file_and_fetches_no_visitors_address(server):
    services, address = connect(demo=True), f"{server.url}/secret"
    with serving(services, demo=True) as url:
        for path in (
            f"file={services.database.path}",
            f"file={address}",
            f"proxy={address}",
            "a-later-route",
        ):
            assert (
                requests.get(f"{url}/gradio_api/{path}", allow_redirects=False, timeout=60).status_code == 403
            )
        assert requests.post(f"{url}/gradio_api/upload", files={"files": b"x"}, timeout=60).status_code == 403
        assert (
            call(url, "_say", BOB, "", {"path": address, "meta": {"_type": "gradio.FileData"}}).status_code
            == 400
        )
        assert "does not fetch" in call(url, "_subscribe", BOB, address).text
        moment = "2020-01-01T00:00+00:00"
        smuggled = [{"key": "k", "name": "n", "address": address, "checked": moment, "copied": moment}]
        as_visitor(services, BOB).owner.write("calendars", smuggled)
        assert call(url, "_week", BOB, "").ok
    assert not server.requests


def test_only_the_gate_makes_a_person_for_the_page():
    files = (ROOT / "wearwhy" / "ui").rglob("*.py")
    makers = [
        path.name
        for path in files
        if re.search(r"\b(?:Person|the_owner)\(", path.read_text(encoding="utf-8"))
    ]
    assert makers == ["gate.py"]


def test_a_visitor_has_a_quota_and_expires():
    services = connect(demo=True)
    ann = as_visitor(services, ANN)
    ann.wardrobe.add([Item("a", "shirt")])
    for too_much in (
        lambda: ann.wardrobe.add([Item("", "tee")] * 500),
        lambda: ann.owner.write("routine", "x" * 11_000_000),
    ):
        with pytest.raises(InputError, match="500 pieces and 10 MB"):
            too_much()
    for days, pieces in ((KEPT_DAYS - 1, 1), (KEPT_DAYS + 1, 0)):
        later = Gate(services, clock=lambda days=days: time.time() + days * 86_400)
        assert len(later.person(ANN).wardrobe.own.items()) == pieces


def test_markup_shows_as_text_in_every_view_and_causes_no_request(groq, visit):
    mark = '"><img src=/evil onerror=window.hit=1>![](/evil) ${7*7} {{7*7}} `'

    def retell(request):
        facts = json.loads(request["messages"][1]["content"])
        return completion(
            f"Wear {' and '.join(piece['name'] for piece in facts.get('wear', ()))}. <img src=/evil> "
            "![](/evil)"
        )

    groq.replies[CHAT] = retell
    services = connect()
    fill_everything(Person(services), mark)
    with serving(services) as url:
        user = visit(url)
        user.say(f"work, 10C {mark}")
        expect(user.page.locator(".narration")).to_contain_text(". <img src=/evil> ![](/evil)")
        expect(user.page.locator("#chat")).to_contain_text(f"work, 10C {mark}")
        user.say("why?")
        expect(user.page.locator("#why")).to_contain_text(f"you flagged it as: {mark}")
        for name in TABS:
            user.open(name)
            if name == "Closet":
                user.tap(re.compile("^Edit .*white shirt"))
                expect(user.page.get_by_label("Notes", exact=True)).to_have_value(mark)
            if name == "Profile":
                expect(user.page.get_by_role("textbox", name="Place")).to_have_value(mark)
            else:
                assert mark in user.text(), name
        assert user.page.evaluate("window.hit") is None
        assert not [address for address in user.requested if "evil" in address]
        expect(user.page.locator("img[src*=evil], a[href$=evil]")).to_have_count(0)


def test_a_closet_outlives_the_servers_disk_until_it_is_deleted(visit, tmp_path, monkeypatch):
    port = free_port()
    with serving(connect(demo=True), demo=True, port=port) as url:
        ann = visit(url)
        ann.open("Closet")
        ann.page.get_by_label("Type a name").fill("ANNS shirt")
        ann.tap("Add")
        while not ann.page.evaluate("window.keepsake.stamp()"):
            ann.settle()
    monkeypatch.setenv("WEARWHY_HOME", str(tmp_path / "a new disk"))
    with serving(connect(demo=True), demo=True, port=port) as url:
        ann.visit(url)
        expect(ann.page.locator(".piece .name")).to_have_text(["ANNS shirt"])
        ann.open("Profile")
        ann.page.get_by_label("Yes, delete everything").check()
        ann.tap("Delete my data")
        ann.visit(url)
        assert (ann.page.evaluate("window.keepsake.stamp()"), "ANNS" in ann.text()) == ("", False)
