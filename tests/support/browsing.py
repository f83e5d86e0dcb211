"""Serves the app on loopback, and drives it in a real Chromium."""

import os
import shutil
import socket
from contextlib import contextmanager
from dataclasses import replace

import pytest
from helpers import NOW
from playwright.sync_api import expect, sync_playwright

from wearwhy.ui.gate import Gate
from wearwhy.ui.hosting import Hosting
from wearwhy.ui.page import launch
from wearwhy.wiring import connect

PATIENCE_MS = 30_000
TABS = ("Week", "Closet", "Looks", "Find", "Insights", "Profile", "How it decides", "Today")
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
    """One browser context, with its own storage; or, given a context, another tab in it."""

    def __init__(self, browser, url, width=1280, context=None, **options):
        self.context = context or browser.new_context(viewport={"width": width, "height": 844}, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page, self.requested, self.errors, self._waiting = self.context.new_page(), [], [], set()
        self.page.on("request", self._asked)
        self.page.on("requestfinished", lambda request: self._waiting.discard(request))
        self.page.on("requestfailed", lambda request: self._waiting.discard(request))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("response", lambda reply: reply.status >= 400 and self.errors.append(reply.url))
        self.visit(url)

    def _asked(self, request):
        self.requested.append(request.url)
        if "/run/" in request.url:
            self._waiting.add(request)

    def settle(self):
        """Waits until one listener has led to no other."""
        while True:
            asked = len(self.requested)
            self.page.evaluate("new Promise((done) => setTimeout(() => requestAnimationFrame(done), 200))")
            if not self._waiting and len(self.requested) == asked:
                return

    @contextmanager
    def acting(self):
        with self.page.expect_response(lambda reply: "/run/" in reply.url):
            yield
        self.settle()

    def visit(self, url):
        self.page.goto(url)
        self._waiting.clear()
        self.page.wait_for_selector("#offers button:visible")
        self.settle()

    def another_tab(self):
        return Visitor(None, self.page.url, context=self.context)

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=isinstance(label, str)).first

    def say(self, text):
        self.page.fill("#ask input", text)
        with self.acting():
            self.page.keyboard.press("Enter")

    def tap(self, label):
        with self.acting():
            self.button(label).click()

    def unfold(self, label):
        self.page.get_by_role("button", name=label).first.click()

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label, exact=True).click()
        self.page.get_by_role("option", name=option).first.click()

    def open(self, name):
        with self.acting():
            self.page.get_by_role("tab", name=name).click()

    def upload(self, label, **files):
        with self.page.expect_file_chooser() as chooser:
            self.button(label).click()
        with self.acting():
            chooser.value.set_files(
                [
                    {"name": name, "mimeType": "application/octet-stream", "buffer": data}
                    for name, data in files.items()
                ]
            )

    def download(self, label):
        with self.page.expect_download() as started:
            self.button(label).click()
        return started.value.path().read_bytes()

    def wearing(self, slot=None):
        return self.page.locator(f".piece{f'[data-slot={slot}]' if slot else ''} .name").all_inner_texts()

    def text(self):
        return self.page.locator("body").inner_text()


def at_eight():
    return replace(connect(), clock=lambda: NOW)


def type_in_cell(user, row, column, text):
    user.page.locator(f'#preview [data-row="{row}"][data-col="{column}"]').last.dblclick()
    editor = user.page.locator("#preview textarea:focus")  # It opens a frame or two after the click.
    editor.press_sequentially(text)
    expect(editor).to_have_value(text)


def as_visitor(services, token):
    return Gate(services).person(f"{token} UTC")
