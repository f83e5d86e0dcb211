"""A demo's visitor, when the server loses its disk or the page is in another site's frame."""

from browsing import as_visitor, free_port, serving
from playwright.sync_api import expect

from wearwhy.clothes.items import Item
from wearwhy.wiring import connect


def behind(visitor, services):
    return as_visitor(services, visitor.page.evaluate("localStorage['wearwhy-token']"))


def copied(visitor, url):
    visitor.visit(url)
    visitor.page.wait_for_function(
        "window.keepsake.stamp().then((stamp) => (window.held = stamp)), window.held"
    )


def test_a_link_opens_on_the_closet_that_comes_back(visit, tmp_path, monkeypatch):
    port = free_port()
    with serving(services := connect(demo=True), demo=True, port=port) as url:
        ann = visit(url)
        behind(ann, services).wardrobe.add([Item("", "ANNS shirt")])
        copied(ann, url)
    monkeypatch.setenv("WEARWHY_HOME", str(tmp_path / "a new disk"))
    with serving(connect(demo=True), demo=True, port=port) as url:
        ann.visit(f"{url}/?code=interview&weather=5C+rain&__theme=light")
        expect(ann.page.locator(".piece .name")).to_have_text(["ANNS shirt"])
        expect(ann.page.locator("#pieces h2")).to_contain_text("An interview")
        assert ann.page.url == f"{url}/?__theme=light"


def test_the_copy_holds_the_settings_of_someone_on_the_sample(visit, tmp_path, monkeypatch):
    port, routine = free_port(), "Mondays 18:00 gym"
    with serving(services := connect(demo=True), demo=True, port=port) as url:
        ann = visit(url)
        assert ann.page.evaluate("window.keepsake.stamp()") == ""
        person = behind(ann, services)
        person.save_profile({"place": "38.7,-9.1"})
        person.owner.write("routine", routine)
        copied(ann, url)
    monkeypatch.setenv("WEARWHY_HOME", str(tmp_path / "a new disk"))
    with serving(services := connect(demo=True), demo=True, port=port) as url:
        ann.visit(url)
        expect(ann.page.locator("#notice")).to_contain_text("Your settings are back")
        person = behind(ann, services)
        assert (person.profile.place, person.owner.read("routine")) == ("38.7,-9.1", routine)
        ann.unfold("Place and weather")
        expect(ann.page.get_by_label("Your place").first).to_have_value("38.7,-9.1")


def test_only_a_framed_page_offers_its_direct_address(browser, server):
    with serving(demo=True) as url:
        frame = f'<!doctype html><iframe src="{url}/?code=interview" width="100%" height="800"></iframe>'
        server.replies["/host"] = frame.encode()
        page = browser.new_page()
        page.goto(f"{server.url.replace('127.0.0.1', 'localhost')}/host")
        with page.context.expect_page() as opened:
            page.frame_locator("iframe").get_by_role("link", name="in its own tab").click()
        expect(opened.value.locator("#pieces h2")).to_contain_text("An interview")
        expect(opened.value.locator("#direct")).to_have_count(0)
        page.context.close()
