"""The page in Chromium, used as a person would."""

import json
import re
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import TABS, serving
from filling import fill_everything, ics, photo
from helpers import NOW
from playwright.sync_api import expect
from servers import CHAT, completion

from wearwhy.account.person import Person
from wearwhy.language.garments import Item
from wearwhy.wiring import connect


def at_eight():
    return replace(connect(), clock=lambda: NOW)


@pytest.fixture
def user(visit):
    with serving(at_eight()) as url:
        yield visit(url)


def test_plan_then_reject_a_piece_and_see_it_replaced(user):
    page = user.page
    user.tap("Plan today’s outfit")
    before, (shoes,) = user.wearing(), user.wearing("shoes")
    expect(page.locator(".steps tbody tr")).to_have_count(7)
    page.get_by_text("Not quite right?").click()
    page.get_by_role("checkbox", name=shoes).check()
    page.get_by_label("Too warm").check()
    user.tap("Regenerate")
    assert set(before) - set(user.wearing()) == {shoes}
    expect(page.locator(".changed")).to_contain_text(f"Out: {shoes}, you flagged it as: too warm")
    page.get_by_role("button", name="Rule text").click()
    page.locator(".rule summary", has_text="wishes#R1").click()
    expect(page.get_by_text("stays out of every slot until you start over").first).to_be_visible()


def test_five_turns_and_the_toggle_which_calls_nothing(groq, visit):
    def retell(request):
        facts = json.loads(request["messages"][1]["content"])
        return completion(f"Darling, wear the {' and the '.join(piece['name'] for piece in facts['wear'])}.")

    groq.replies[CHAT] = retell
    with serving(at_eight()) as url:
        user = visit(url)
        user.say("dinner date tonight, 18C")
        first = user.wearing()
        user.say("different shoes")
        assert len(set(first) ^ set(user.wearing())) == 2
        user.say("undo")
        assert user.wearing() == first
        user.say("why not my black jeans?")
        user.tap("Wear it anyway")
        assert user.wearing("bottom") == ["Black slim jeans"]
        expect(user.page.locator("#chat .message-row")).to_have_count(10)
        expect(user.page.locator(".narration")).to_contain_text(re.compile("Darling.*Black slim jeans"))
        calls, requests = len(groq.requests[CHAT]), len(user.requested)
        for button, shown, hidden in (
            ("Rule text", ".trail", ".narration"),
            ("Narration", ".narration", ".trail"),
        ):
            user.page.get_by_role("button", name=button).click()
            expect(user.page.locator(shown)).to_be_visible()
            expect(user.page.locator(hidden)).to_be_hidden()
        assert len(user.requested) == requests
        user.visit(url)
        assert (user.wearing("bottom"), len(groq.requests[CHAT])) == (["Black slim jeans"], calls)
        assert "gsk_secret" not in user.page.content()


def test_a_long_message_is_refused_and_kept_in_the_box(user):
    user.say("work " * 500)
    expect(user.page.locator("#chat")).to_contain_text("please keep it to 2,000")
    expect(user.page.locator("#ask input")).to_have_value("work " * 500)


def test_import_correct_save_edit_delete_and_undo(user):
    page = user.page
    user.open("Closet")
    user.upload("import", "closet", **{"c.csv": b"Item;Colour\nshirt;white\nold faithful;blue\n;red"})
    expect(page.locator(".notes")).to_contain_text("Row 4 was skipped: it has no name.")
    page.get_by_label("Type: not recognised").fill("jeans")
    user.upload("photos", "closet", **{"boots.png": photo()})
    user.tap("Save to my closet", "closet")
    expect(page.locator(".item .name")).to_have_text(["shirt", "old faithful", "Boots"])
    page.get_by_label("Search").fill("trousers")
    expect(page.locator(".item")).to_have_count(1)
    user.tap("old faithful", "closet")
    page.get_by_label("Price").fill("lots")
    user.tap("Save", "closet")
    expect(page.locator(".notice.failed")).to_contain_text("“lots” is not a price")
    expect(page.get_by_label("Price")).to_have_value("lots")
    user.tap("Delete", "closet")
    expect(page.locator(".item")).to_have_count(0)
    user.tap("Undo", "closet")
    assert b"old faithful,jeans,blue" in user.download("Export CSV")
    user.open("Today")
    assert user.wearing() == ["shirt", "old faithful", "Boots"]
    expect(page.locator(".piece img")).to_have_count(1)


def test_upload_a_calendar_and_see_its_week(user):
    user.open("Week")
    events = ("SUMMARY:Jo's wedding\nDTSTART:20260314T140000", "SUMMARY:Thing\nDTSTART:20260311T180000")
    user.upload("upload", "week", **{"mine.ics": ics(*events)})
    days = user.page.locator(".day")
    expect(days).to_have_count(7)
    expect(days.nth(4)).to_contain_text(re.compile("Saturday 14 March.*Jo's wedding.*dress", re.DOTALL))
    user.page.get_by_text("Correct an event’s occasion").click()
    user.page.get_by_label("Thing").select_option("gym")
    expect(days.nth(1)).to_contain_text("running")
    assert user.download("Export .ics").count(b"BEGIN:VEVENT") == 7


def test_from_a_gap_to_a_fit_card(user):
    user.say("gym, 3C")
    user.tap("Find one", "find")
    expect(user.page.locator(".listing.chosen")).to_contain_text(
        re.compile("sample listing.*Closes the gap", re.DOTALL)
    )
    expect(user.page.locator(".fit-card")).to_contain_text("$")
    assert user.download("Download picture").startswith(b"\x89PNG")
    user.tap("I bought it", "find")
    user.open("Today")
    expect(user.page.locator(".gap")).to_have_count(0)


def test_the_profile_shows_in_the_trail_and_the_simulators_are_live(user):
    user.open("Profile")
    user.page.get_by_label("Deep cool").check()
    user.page.get_by_label("Never wear").fill("skirts")
    user.tap("Save profile", "profile")
    user.open("Today")
    expect(user.page.locator(".steps")).to_contain_text(re.compile("Deep cool skin tone.*no skirts"))
    user.open("How it decides")
    user.page.get_by_label("range slider for Times worn").press("Home")
    expect(user.page.locator(".figure").first).to_have_text("1.00")


def test_a_link_opens_on_its_plan_and_gives_no_commands(visit, person):
    with serving(at_eight()) as url:
        user = visit(f"{url}/?request=interview+tomorrow&weather=5C+rain")
        expect(user.page.locator(".board header")).to_contain_text(
            re.compile("An interview.*5°C with rain", re.DOTALL)
        )
        user.visit(f"{url}/?request=wear+this")
    assert person.wardrobe.showing.wears() == []


def test_on_a_phone_the_outfit_is_on_the_first_screen_and_nothing_overflows(visit):
    with serving(at_eight()) as url:
        user = visit(url, width=390)
        user.say("work")
        expect(user.page.locator(".piece .tile").first).to_be_in_viewport(ratio=1)
        for name in TABS:
            user.open(name)
            assert user.page.evaluate("document.documentElement.scrollWidth") <= 390, name


def test_it_works_by_keyboard(user):
    (shoes,) = user.wearing("shoes")
    user.page.locator("#ask input").focus()
    for _ in range(40):
        user.page.keyboard.press("Tab")
        if user.page.evaluate("document.activeElement.ariaLabel") == f"Swap {shoes}":
            break
    with user.redrawing("board"):
        user.page.keyboard.press("Enter")
    assert user.wearing("shoes") != [shoes]
    assert user.page.evaluate("document.activeElement.closest('#board') !== null")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_our_markup(visit, scheme):
    services = at_eight()
    fill_everything(Person(services), "my")
    with serving(services) as url:
        user, faults = visit(url, color_scheme=scheme), []
        user.page.get_by_role("button", name="Rule text").click()
        for name in TABS:
            user.open(name)
            if name == "Closet":
                user.tap("my white shirt", "closet")
            user.page.evaluate(
                "document.querySelectorAll('.ww details').forEach((fold) => (fold.open = true))"
            )
            violations = Axe().run(user.page, context=".ww").response["violations"]
            faults += [
                (name, v["id"], v["nodes"][0]["html"])
                for v in violations
                if v["impact"] in ("serious", "critical")
            ]
    assert faults == []


def test_two_thousand_pieces_are_shown_a_page_at_a_time(person, user):
    person.wardrobe.add([Item(str(n), f"shirt {n}") for n in range(2000)])
    user.open("Closet")
    user.tap("Next", "closet")
    expect(user.page.locator(".item .name").first).to_have_text("shirt 48")
    expect(user.page.locator(".item")).to_have_count(48)
