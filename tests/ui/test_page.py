"""The page in Chromium, used as a person would."""

import json
import re
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import TABS, at_eight, serving, type_in_cell
from filling import fill_everything, ics, photo
from helpers import NOW, worn
from playwright.sync_api import expect
from servers import CHAT, completion

from wearwhy.clothes.items import Item
from wearwhy.person.account import Person
from wearwhy.wiring import connect


@pytest.fixture
def user(visit):
    with serving(at_eight()) as url:
        yield visit(url)


def regenerate(user, piece, reason="Too warm", words=""):
    user.unfold("Not quite right?")
    user.page.get_by_role("checkbox", name=piece).check()
    user.page.get_by_label(reason).check()
    user.page.get_by_label("In your own words").fill(words)
    user.tap("Regenerate")


def worn_names(person):
    return [{item.name for item in person.wardrobe.find(list(look))} for look in worn(person)]


def notice(user):
    return expect(user.page.locator(".notice"))


def test_plan_then_reject_a_piece_and_see_it_replaced(user):
    page = user.page
    user.tap("Plan today’s outfit")
    before, (shoes,) = user.wearing(), user.wearing("shoes")
    expect(page.locator("#steps")).to_contain_text("7. Color Coordination Check")
    regenerate(user, shoes, words="they squeak")
    assert set(before) - set(user.wearing()) == {shoes}
    expect(page.locator(".changed")).to_contain_text(
        f"Out: {shoes}, you flagged it as: too warm; they squeak"
    )
    page.get_by_label("Rule text").check()
    page.locator(".rule summary", has_text="wishes#R1").click()
    expect(page.get_by_text("stays out of every slot until you start over").first).to_be_visible()
    user.tap("Wear this")
    user.tap("Undo this change")
    assert user.wearing() == before


def test_a_stale_tab_logs_the_outfit_on_its_own_screen(user, person):
    other = user.another_tab()
    user.say("another option")
    seen = set(other.wearing())
    other.tap("Wear this")
    assert worn_names(person) == [seen] != [set(user.wearing())]
    other.tap("Take back")
    assert worn_names(person) == []


@pytest.mark.parametrize("pause_ms", [0, 250])
def test_a_double_tap_has_one_effect(user, person, pause_ms):
    def twice(label):
        user.button(label).hover()
        with user.acting():
            for count in (1, 2):
                user.page.mouse.down(click_count=count if pause_ms else 1)
                user.page.mouse.up(click_count=count if pause_ms else 1)
                user.page.wait_for_timeout(pause_ms)

    before, (shoes,) = user.wearing(), user.wearing("shoes")
    twice(f"Swap {shoes}")
    assert (set(before) - set(user.wearing()), len(person.wardrobe.diary.entries())) == ({shoes}, 1)
    user.open("Closet")
    user.upload("Import a file", **{"c.txt": b"shirt\njeans"})
    twice("Save to my closet")
    user.page.get_by_label("Type a name").fill("boots")
    twice("Add")
    user.tap("Edit shirt")
    twice("Delete")
    assert [item.name for item in person.wardrobe.items()] == ["jeans", "boots"]
    user.tap("Undo deleting “shirt”")
    assert len(person.wardrobe.items()) == 3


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
            user.page.get_by_label(button).check()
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
    user.upload("Import a file", **{"c.csv": b"Item;Colour\nshirt;white\nold faithful;blue\n;red"})
    expect(page.locator(".notes")).to_contain_text("Row 4 was skipped: it has no name.")
    type_in_cell(user, 0, 4, "jeans")
    user.upload("Add photos", **{"torn.png": b"torn", "boots.png": photo()})
    expect(page.locator("#preview")).to_contain_text(re.compile("3 pieces.*torn.png is not", re.DOTALL))
    user.tap("Save to my closet")
    expect(page.locator(".item .name")).to_have_text(["shirt", "old faithful", "Boots"])
    page.get_by_label("Search", exact=True).fill("trousers")
    expect(page.locator(".item")).to_have_count(1)
    user.tap("Edit old faithful")
    page.get_by_label("Price").fill("lots")
    user.tap("Save")
    notice(user).to_contain_text("“lots” is not a price")
    expect(page.get_by_label("Price")).to_have_value("lots")
    user.tap("Delete")
    expect(page.locator(".item")).to_have_count(0)
    user.tap("Undo deleting “old faithful”")
    assert b"old faithful,jeans,blue" in user.download("Export CSV")
    user.open("Today")
    assert user.wearing() == ["shirt", "old faithful", "Boots"]
    expect(page.locator(".piece img")).to_have_count(1)


def test_edits_survive_a_search_a_paste_and_a_change_of_tab(user, person):
    page = user.page
    user.open("Profile")
    page.get_by_label("Never wear").fill("orange")
    user.open("Closet")
    user.upload("Import a file", **{"c.txt": b"old faithful\nshirt"})
    user.tap("Edit Ivory silk blouse")
    page.get_by_label("Notes", exact=True).fill("from Gran")
    type_in_cell(user, 0, 4, "jeans")
    page.get_by_label("Search", exact=True).fill("wool")
    user.unfold("Paste a list")
    page.get_by_label("One piece a line").fill("boots")
    user.tap("Preview")
    user.open("Profile")
    expect(page.get_by_label("Never wear")).to_have_value("orange")
    user.open("Closet")
    expect(page.get_by_label("Notes", exact=True)).to_have_value("from Gran")
    page.locator('#preview [data-row="1"][data-col="1"] input').last.uncheck()
    user.tap("Save to my closet")
    assert [(item.name, item.type) for item in person.wardrobe.items()] == [
        ("old faithful", "jeans"),
        ("boots", ""),
    ]


def test_a_restore_says_what_will_change_and_asks(person, user):
    person.wardrobe.add([Item("a", "shirt")])
    user.open("Profile")
    backup = user.download("Download my data")
    person.wardrobe.own.update([Item("a", "best shirt")])
    user.upload("Restore a backup", **{"b.zip": backup})
    expect(user.page.locator("#restoring")).to_contain_text("losing later edits: best shirt")
    assert person.wardrobe.items()[0].name == "best shirt"
    user.tap("Restore it")
    assert person.wardrobe.items()[0].name == "shirt"


def test_upload_a_calendar_and_see_its_week(user):
    user.open("Week")
    events = ("SUMMARY:Jo's wedding\nDTSTART:20260314T140000", "SUMMARY:Thing\nDTSTART:20260311T180000")
    user.upload("Upload a calendar", **{"mine.ics": ics(*events)})
    days = user.page.locator(".day")
    expect(days).to_have_count(7)
    expect(days.nth(4)).to_contain_text(re.compile("Saturday 14 March.*Jo's wedding.*dress", re.DOTALL))
    user.unfold("Correct an event’s occasion")
    user.choose("Event", "Thing")
    user.choose("It is", "A workout")
    user.tap("Correct every repeat")
    expect(days.nth(1)).to_contain_text("running")
    assert user.download("Export .ics").count(b"BEGIN:VEVENT") == 7


def test_a_day_kept_in_the_week_is_what_today_shows(user):
    before = user.wearing()
    user.open("Week")
    user.tap("Re-plan Tuesday")
    user.tap("Keep Tuesday")
    kept = user.page.locator(".day .names").first.text_content()
    user.open("Today")
    assert user.wearing() == [name.strip() for name in kept.split("·")] != before


def test_from_a_gap_to_a_fit_card(user):
    user.say("gym, 3C")
    user.tap(re.compile("Find one"))
    expect(user.page.locator(".listing.chosen")).to_contain_text(
        re.compile("sample listing.*Closes the gap", re.DOTALL)
    )
    expect(user.page.locator(".fit-card")).to_contain_text("$")
    assert user.download("Download picture").startswith(b"\x89PNG")
    user.tap(re.compile("I bought it"))
    user.open("Today")
    expect(user.page.locator(".gap")).to_have_count(0)


def test_the_profile_shows_in_the_trail_and_the_simulators_are_live(user):
    user.open("Profile")
    user.page.get_by_label("Deep cool").check()
    user.page.get_by_label("Never wear").fill("skirts")
    user.tap("Save profile")
    user.open("Today")
    expect(user.page.locator("#steps")).to_contain_text(re.compile("Deep cool skin tone.*no skirts"))
    user.open("How it decides")
    user.page.get_by_label("range slider for Times worn").press("Home")
    expect(user.page.locator(".figure").first).to_have_text("1.00")


def test_a_link_opens_on_its_plan_once_and_gives_no_commands(visit, person):
    with serving(at_eight()) as url:
        user = visit(link := f"{url}/?request=interview+tomorrow&weather=5C+rain")
        expect(user.page.locator("#pieces header")).to_contain_text(
            re.compile("An interview.*5°C with rain", re.DOTALL)
        )
        user.say("dressier shoes, and it's 12C")
        before = user.wearing(), user.page.locator("#chat").inner_text()
        for address in (user.page.url, link):
            user.visit(address)
            assert (user.wearing(), user.page.locator("#chat").inner_text()) == before
        user.visit(f"{url}/?request=wear+this")
    assert worn(person) == []


def test_on_a_phone_the_outfit_the_steps_and_every_tab_are_at_hand(visit):
    with serving(at_eight()) as url:
        user = visit(url, width=390)
        page, first_piece = user.page, user.page.locator(".piece .tile").first
        user.say("work")
        expect(first_piece).to_be_in_viewport(ratio=1)
        board, steps = (page.locator(part).bounding_box() for part in ("#board", "#steps"))
        assert 0 <= steps["y"] - board["y"] - board["height"] < 20
        regenerate(user, *user.wearing("shoes"))
        for result in (first_piece, page.locator(".changed")):
            expect(result).to_be_in_viewport(ratio=1)
        for name in TABS:
            user.open(name)
            expect(page.get_by_role("tab", name=name)).to_be_in_viewport(ratio=1)
            assert page.evaluate("document.documentElement.scrollWidth") <= 390, name


def test_today_works_by_keyboard(user, person):
    page, (shoes,) = user.page, user.wearing("shoes")

    def press(control, key="Enter"):
        for _ in range(80):
            if control.evaluate("(control) => control === document.activeElement"):
                break
            page.keyboard.press("Tab")
        expect(control).to_be_focused()
        page.keyboard.press(key)
        user.settle()

    press(user.button("Plan today’s outfit"))
    press(user.button(f"Swap {shoes}"))
    (second,) = user.wearing("shoes")
    expect(user.button(f"Swap {second}")).to_be_focused()
    press(user.button(re.compile("Not quite right")))
    press(page.get_by_role("checkbox", name=second), "Space")
    press(page.get_by_label("Too formal"), "Space")
    press(user.button("Regenerate"))
    assert user.wearing("shoes") not in ([shoes], [second])
    press(user.button("Wear this"))
    assert worn_names(person) == [set(user.wearing())]
    press(page.get_by_label("Rule text"), "Space")
    expect(page.locator(".trail")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(visit, scheme):
    services = at_eight()
    fill_everything(Person(services), "my")
    with serving(services) as url:
        user, faults = visit(url, color_scheme=scheme), []
        user.page.get_by_label("Rule text").check()
        for name in TABS:
            user.open(name)
            if name == "Closet":
                user.tap("Edit my white shirt")
            user.page.evaluate(
                "document.querySelectorAll('.ww details').forEach((fold) => (fold.open = true))"
            )
            violations = (
                Axe()
                .run(user.page, context={"include": ["#today-top", ".tabitem"], "exclude": [".table-wrap"]})
                .response["violations"]
            )
            faults += [
                (name, v["id"], v["nodes"][0]["html"])
                for v in violations
                if v["impact"] in ("serious", "critical")
            ]
    assert faults == []


def test_two_thousand_pieces_are_shown_a_page_at_a_time(person, user):
    person.wardrobe.add([Item(str(n), f"shirt {n}") for n in range(2000)])
    user.open("Closet")
    user.tap("Next →")
    expect(user.page.locator(".item .name").first).to_have_text("shirt 48")
    expect(user.page.locator(".item")).to_have_count(48)


def test_a_second_slow_tap_on_wear_leaves_the_look_logged(user, person):
    user.tap("Wear this")
    user.tap("✓ Worn today")
    assert len(worn_names(person)) == 1


def test_a_set_is_made_in_the_closet_and_edits_survive_opening_another_piece(user, person):
    user.open("Closet")
    for name in ("Navy wool blazer", "Navy tailored trousers"):
        user.tap(f"Edit {name}")
        user.page.get_by_label("Set", exact=True).fill("Navy suit")
    user.tap("Save")
    expect(user.page.get_by_text("Set: Navy suit")).to_have_count(2)
    assert sum(bool(piece.garment.in_set) for piece in person.wardrobe.closet().pieces) >= 2


def test_a_trip_is_corrected_and_keeps_its_ticks_on_their_own_items(user):
    page = user.page
    user.open("Week")
    page.get_by_label("Where, when and what for?").fill("3 days in Rome from Friday")
    user.tap("Pack")
    with user.acting():
        page.get_by_role("checkbox", name="Sleepwear").check()
    page.get_by_label("What for", exact=True).fill("a wedding, 1 beach day")
    user.tap("Correct")
    user.visit(page.url)
    user.open("Week")
    expect(page.get_by_label("What for", exact=True)).to_have_value("1 × wedding, 1 × beach")
    assert page.locator("#packed label:has(input:checked)").all_inner_texts() == ["Sleepwear"]


def test_every_match_can_be_reached(user):
    user.open("Find")
    user.upload(
        "Load a listings file",
        **{"l.csv": ("title,price\n" + "".join(f"Tee {n},{n}\n" for n in range(1, 32))).encode()},
    )
    user.page.get_by_label("What are you after?").fill("tee")
    user.tap("Search")
    for more in (21, 11, 1):
        user.tap(f"{more} more")
    expect(user.page.locator("#results")).to_contain_text("Tee 31")


def test_a_copied_link_carries_the_follow_ups(visit):
    with serving(replace(connect(demo=True), clock=lambda: NOW), demo=True) as url:
        user = visit(url, permissions=["clipboard-read", "clipboard-write"])
        for message in ("work, 14C", "swap the shoes", "tomorrow", "not the top"):
            user.say(message)
        user.button("Copy link").click()
        friend = visit(user.page.evaluate("navigator.clipboard.readText()"))
        assert friend.wearing() == user.wearing()
        expect(friend.page.locator("#board")).to_contain_text("Tomorrow")


def test_a_number_beyond_a_slider_gets_an_answer_in_the_persons_units(user, person):
    person.save_profile({"units": "F"})
    user.open("How it decides")
    user.page.get_by_label("number input for Felt temperature, °F").fill("500")
    expect(user.page.get_by_text("Give a number from 5 to 100.")).to_be_visible()


def test_a_look_is_saved_and_shown_in_looks(user):
    user.say("work, 14C")
    user.tap("Save look")
    user.open("Looks")
    assert user.wearing()[0] in user.page.locator("#saved .flat-lay").first.get_attribute("aria-label")


def test_a_saved_look_that_is_put_on_a_day_says_what_it_loses(user):
    user.say("dinner tonight, 12C")
    shoes = user.wearing("shoes")[0]
    user.tap("Save look")
    user.say(f"the {shoes} are in the wash")
    user.open("Looks")
    user.page.get_by_role("button", name="More").first.click()
    user.page.get_by_label("Put it on a day").fill("tomorrow")
    user.tap("Keep for that day")
    expect(user.page.locator("#notice")).to_contain_text(re.compile(f"it loses .*{shoes}"))


def test_a_cooks_closet_has_insights_and_its_wishes_are_in_find(user):
    user.open("Closet")
    user.upload(
        "Import a file", **{"c.txt": b"chef coat\nchef pants\ntee\njeans\nvans\nneed to buy: snow boots"}
    )
    user.tap("Save to my closet")
    user.open("Insights")
    expect(user.page.locator(".coverage td")).to_have_count(30)
    user.open("Find")
    expect(user.page.get_by_text("Wished for in your closet: snow boots.")).to_be_visible()


def test_the_newest_reply_is_in_view(user):
    for message in ("work", "dinner", "gym", "errands", "wedding", "interview", "funeral", "brunch"):
        user.say(f"{message} tomorrow, 12C")
    expect(user.page.locator("#chat .message").last).to_be_in_viewport(ratio=0.9)
