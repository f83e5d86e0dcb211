"""Builds the page from its tabs, and launches it."""

import ctypes
import gc
import secrets
import sys
from contextlib import suppress
from typing import Any

import gradio as gr
from starlette.middleware import Middleware

from wearwhy.chat.warm_up import warm_up
from wearwhy.errors import InputError
from wearwhy.importing.file_limits import MEGABYTE, limits_for
from wearwhy.ui import endpoints
from wearwhy.ui.browser_copy import BrowserCopy
from wearwhy.ui.controls import display
from wearwhy.ui.gate import Gate
from wearwhy.ui.hosting import Hosting
from wearwhy.ui.link_previews import Previews
from wearwhy.ui.open_routes import OpenRoutes
from wearwhy.ui.render import STATIC, render
from wearwhy.ui.tabs import rules_tab
from wearwhy.ui.tabs.closet_tab import ClosetTab
from wearwhy.ui.tabs.find_tab import Find
from wearwhy.ui.tabs.insights_tab import InsightsTab
from wearwhy.ui.tabs.looks_tab import Looks
from wearwhy.ui.tabs.profile_tab import ProfileTab
from wearwhy.ui.tabs.today_tab import Today
from wearwhy.ui.tabs.week_tab import Week
from wearwhy.wiring import Services, connect

# Enough that handlers which wait on a slow service leave threads for everyone else.
_THREADS = 400
# A plan waits this long for a busy thread after each of its queries; Python's own 5 ms adds up to seconds.
_TURN_SECONDS = 0.0001
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from malloc.h


def build_page(services: Services) -> gr.Blocks:
    with gr.Blocks(title="Wearwhy", analytics_enabled=False, fill_width=True) as page:
        gate = Gate(services)
        gate.sweep()
        display(render("masthead.html"))
        with gr.Tabs() as tabs:
            with gr.Tab("Today", id="today") as tab:
                today = Today(gate, tab, tabs)
            with gr.Tab("Week", id="week") as tab:
                week = Week(gate, tab)
            with gr.Tab("Closet", id="closet") as tab:
                ClosetTab(gate, tab)
            with gr.Tab("Looks", id="looks") as tab:
                Looks(gate, tab, today)
            with gr.Tab("Find", id="find") as tab:
                find = Find(gate, tab, tabs)
            with gr.Tab("Insights", id="insights") as tab:
                InsightsTab(gate, tab)
            with gr.Tab("Profile", id="profile") as tab:
                ProfileTab(gate, tab)
            with gr.Tab("How it decides", id="rules") as tab:
                rules_tab.build(gate, tab)
        today.connect(page, find)
        week.connect(gate, find)
        if gate.demo:
            BrowserCopy(gate, today)
        endpoints.build(gate)
    assert isinstance(page, gr.Blocks)
    return page


def launch(hosting: Hosting, services: Services | None = None, **options: Any) -> gr.Blocks:
    services = services or connect(demo=hosting.demo)
    services.database.rows("SELECT 1")  # A newer or damaged database is refused before serving.

    def knows_the_password(_name: str, password: str) -> bool:
        return secrets.compare_digest(password.encode(), hosting.password.encode())

    page = build_page(services)
    warm_up(services)
    gc.freeze()  # Gradio's own objects are many and permanent, so collections can skip them.
    if hosting.demo:
        sys.setswitchinterval(_TURN_SECONDS)
        _give_memory_back()
    scripts = ("page.js", "keepsake.js") if hosting.demo else ("page.js",)
    script = "".join((STATIC / name).read_text(encoding="utf-8") for name in scripts)
    script = script.replace("__MEGABYTES__", str(limits_for(hosting.demo).upload_bytes // MEGABYTE))
    try:
        page.launch(
            server_name=hosting.host,
            server_port=hosting.port,
            share=hosting.share,
            auth=knows_the_password if hosting.password else None,
            auth_message="Any name will do. The password is the one in WEARWHY_PASSWORD.",
            theme=_theme(),
            css_paths=sorted(STATIC.glob("*.css")),
            head=f"<script>{script}</script>",
            footer_links=["api"],
            max_threads=_THREADS,
            state_session_capacity=1,  # OpenRoutes puts all visitors in one.
            ssr_mode=False,
            mcp_server=False,
            pwa=False,
            enable_monitoring=False,
            run_history=False,
            app_kwargs={"middleware": [Middleware(OpenRoutes, hosting=hosting), Middleware(Previews)]},
            **options,
        )
    except OSError:
        raise InputError(
            f"Cannot listen on {hosting.host}, port {hosting.port or 7860}; try another --host or --port."
        ) from None
    return page


def _give_memory_back() -> None:
    """Otherwise glibc keeps what an upload has used, and does so for each thread."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, MEGABYTE)
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)


def _theme() -> gr.themes.Base:
    """System fonts, so that the page asks nobody else for any."""
    fonts = [gr.themes.Font(name) for name in ("Inter", "ui-sans-serif", "system-ui", "sans-serif")]
    return gr.themes.Base(
        primary_hue="orange",
        neutral_hue="stone",
        radius_size="lg",
        font=fonts,
        font_mono=[gr.themes.Font("monospace")],
    )
