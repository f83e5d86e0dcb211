"""Serves the app on loopback, and drives it in a real Chromium."""

import os
import shutil
import socket
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from wearwhy.ui.hosting import Hosting
from wearwhy.ui.page import launch

PATIENCE_MS = 30_000
TABS = ("Week", "Closet", "Find", "Insights", "Profile", "How it decides", "Today")
expect.set_options(timeout=PATIENCE_MS)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(services=None, **hosting):
    port = hosting.pop("port", None) or free_port()
    page = launch(Hosting(port=port, **hosting), services, prevent_thread_lock=True, quiet=True)
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        page.close(verbose=False)


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed.")
    offline = [
        "--disable-background-networking",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=offline)
        yield browser
        browser.close()


class Visitor:
    """One browser context, with its own storage."""

    def __init__(self, browser, url, width=1280, **options):
        self.context = browser.new_context(viewport={"width": width, "height": 844}, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page, self.requested, self.errors = self.context.new_page(), [], []
        self.page.on("request", lambda request: self.requested.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("response", lambda reply: reply.status >= 400 and self.errors.append(reply.url))
        self.visit(url)

    def visit(self, url):
        self.page.goto(url)
        self.page.wait_for_selector("#board section")

    @contextmanager
    def redrawing(self, panel):
        drawn = self.page.locator(f"#{panel} .ww[data-drawn]")
        before = drawn.get_attribute("data-drawn") if drawn.count() else ""
        yield
        expect(drawn).not_to_have_attribute("data-drawn", before)

    def say(self, text):
        self.page.fill("#ask input", text)
        with self.redrawing("board"):
            self.page.keyboard.press("Enter")

    def tap(self, label, panel="board"):
        with self.redrawing(panel):
            self.page.get_by_role("button", name=label).first.click()

    def open(self, name):
        tab = self.page.get_by_role("tab", name=name)
        if not tab.is_visible():
            self.page.locator(".overflow-menu > button").click()
            tab = self.page.locator(".overflow-dropdown button", has_text=name)
        if name == "How it decides":
            tab.click()
            expect(self.page.locator(".figure")).to_have_count(3)
            return
        with self.redrawing("board" if name == "Today" else name.lower()):
            tab.click()

    def upload(self, act, panel, **files):
        payload = [
            {"name": name, "mimeType": "application/octet-stream", "buffer": data}
            for name, data in files.items()
        ]
        with self.redrawing(panel):
            self.page.set_input_files(f"input[data-act={act}]", payload)

    def download(self, label):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=label).first.click()
        return started.value.path().read_bytes()

    def wearing(self, slot=None):
        return self.page.locator(f".piece{f'[data-slot={slot}]' if slot else ''} .name").all_inner_texts()

    def text(self):
        return self.page.locator("body").inner_text()
