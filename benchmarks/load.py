"""The demo under load, beside a Gradio app that does nothing, in the same run."""

import base64
import json
import os
import re
import secrets
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import median

import requests
from browsing import chromium, free_port
from helpers import ROOT
from servers import CHAT, STALL, Server

from benchmarks.heavy_files import heaviest
from benchmarks.timing import milliseconds, typical

VISITORS, TURNS, VISITS = 50, 12, 2000
ASKS = ("work", "dinner date tonight", "errands", "gym", "interview tomorrow", "wedding on saturday")
CLICK_TO_PAINT = """async (text) => {
  const box = document.querySelector("#ask input, #ask textarea");
  const board = document.querySelector("#board .html-container");
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((done) => setTimeout(done, 600));
  const anything = { subtree: true, childList: true, characterData: true };
  const changed = new Promise((done) => new MutationObserver(done).observe(board, anything));
  const start = performance.now();
  box.dispatchEvent(new KeyboardEvent("keypress", { key: "Enter", bubbles: true }));
  await changed;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


@contextmanager
def running(*command, **env):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with subprocess.Popen(
        [sys.executable, *command, str(port)], env=os.environ | env, stdout=subprocess.DEVNULL
    ) as process:
        try:
            for _ in range(300):
                with suppress(requests.ConnectionError):
                    requests.get(url, timeout=30)
                    break
                time.sleep(0.2)
            time.sleep(1)
            yield url, process.pid
        finally:
            process.kill()


class Caller:
    def __init__(self, url):
        self.url, self.http, self.token = f"{url}/gradio_api", requests.Session(), secrets.token_hex(24)
        self.http.trust_env = False

    def direct(self, listener, *data):
        reply = self.http.post(
            f"{self.url}/run/{listener}", json={"data": data, "session_hash": self.token}, timeout=60
        )
        return reply.text if reply.ok else ""

    def queued(self, data, listener=0):
        self.http.post(
            f"{self.url}/queue/join",
            json={"data": data, "fn_index": listener, "session_hash": self.token},
            timeout=60,
        )
        return (
            '"success":true'
            in self.http.get(f"{self.url}/queue/data?session_hash={self.token}", timeout=60).text
        )

    def plan(self, text):
        """As the page asks: for the outfit, then for its details."""
        outfit = self.direct("_say", self.token, "", text)
        return "data-slot" in outfit and bool(self.direct("_details", self.token, ""))

    def upload(self, config, button, name, data):
        """With the listener's other inputs as a fresh page has them."""
        listener = next(each for each in config["dependencies"] if each["api_name"] == f"_{button}")
        values = {part["id"]: part["props"].get("value") for part in config["components"]}
        sent = json.dumps([name, base64.b64encode(data).decode()])
        return self.direct(f"_{button}", self.token, sent, *map(values.get, listener["inputs"][2:]))

    def arrive(self):
        return "data-slot" in self.direct("_arrive", self.token, self.token, "")


def crowd(url, act):
    """Requests a second, and errors, with every visitor asking at once."""

    def visit(number):
        caller = Caller(url)
        return sum(not act(caller, ASKS[(number + turn) % len(ASKS)]) for turn in range(TURNS))

    with ThreadPoolExecutor(VISITORS) as pool:
        start = time.perf_counter()
        errors = sum(pool.map(visit, range(VISITORS)))
    return VISITORS * TURNS / (time.perf_counter() - start), errors


def click_to_paint(browser, url):
    page = browser.new_page()
    page.goto(url)
    page.wait_for_selector("#ask")
    page.wait_for_timeout(2000)
    # Not "work" first: on a weekday it is on the screen already, and nothing would be painted.
    took = median(page.evaluate(CLICK_TO_PAINT, text) for text in ASKS[::-1] * 3)
    page.close()
    return took


def megabytes(pid, measure="VmRSS"):
    return int(re.search(rf"{measure}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def beside_an_idle_app(url):
    with running(Path(__file__).with_name("idle_app.py")) as (idle, _):
        rounds = [
            (
                crowd(url, Caller.plan),
                crowd(idle, lambda caller, text: caller.queued([text])),
                crowd(idle, lambda caller, text: caller.direct("direct", text)),
            )
            for _ in range(3)
        ]
        ours, queued, direct = (median(rate for rate, _ in results) for results in zip(*rounds, strict=True))
        yield (
            f"{VISITORS} visitors at once: {ours:.0f} plans a second, "
            f"{sum(errors for (_, errors), _, _ in rounds)} errors"
        )
        yield (
            f"an idle app: {queued:.0f} a second (ours is {ours / queued:.0%}); with its queue off, "
            f"{direct:.0f} ({ours / direct:.0%})"
        )
        with chromium() as browser:
            outfit, paint = click_to_paint(browser, url), click_to_paint(browser, idle)
        yield (
            f"click to outfit {outfit:.0f} ms; the idle app's click to paint {paint:.0f} ms "
            f"({outfit / paint:.1f} times)"
        )


def while_others_are_stalled(url, services):
    services.replies |= {"/search": STALL, CHAT: STALL}
    bystander, waiting = Caller(url), [Caller(url) for _ in range(20)]
    calm = typical(lambda: bystander.plan("work"))
    for caller in waiting[:5]:
        caller.plan("work")
    with ThreadPoolExecutor(len(waiting)) as pool:
        on_groq = [pool.submit(milliseconds, lambda c=c: c.direct("_narrate", c.token)) for c in waiting[:5]]
        on_weather = [pool.submit(milliseconds, lambda c=c: c.plan("dinner in Lisbon")) for c in waiting[5:]]
        time.sleep(1.2)
        during = typical(lambda: bystander.plan("work"))
    waits = [max(future.result() for future in futures) / 1000 for futures in (on_groq, on_weather)]
    yield f"a bystander's plan: {calm:.0f} ms, and {during:.0f} ms while 20 others wait on stalled services"
    yield f"the longest waits: {waits[0]:.1f} s on Groq, {waits[1]:.1f} s on the weather service"


def beside_the_heaviest_files(url, pid):
    """One visitor sends a file and uses it, again and again with no pause, while another plans."""
    bystander = Caller(url)
    config = bystander.http.get(f"{url}/config", timeout=60).json()

    def send(button, name, data, uses):
        for _ in range(3):
            visitor = Caller(url)
            reply = visitor.upload(config, button, name, data)
            assert reply and "the limit of" not in reply, (name, reply[-300:])
            for listener, *inputs in uses:
                assert visitor.direct(listener, visitor.token, *inputs), listener

    def call_the_api():
        for _ in range(6):
            assert Caller(url).queued(["work", "", "", "", None], endpoint)

    endpoint = next(each["id"] for each in config["dependencies"] if each["api_name"] == "plan")
    nuisances = [(what, partial(send, *file)) for what, *file in heaviest()]
    for what, nuisance in [*nuisances, ("calls to /plan", call_the_api)]:
        calm, during = typical(lambda: bystander.plan("work"), 15), []
        with ThreadPoolExecutor(1) as pool:
            sending = pool.submit(nuisance)
            while not sending.done():
                during.append(milliseconds(lambda: bystander.plan("work")))
            sending.result()
        yield (
            f"beside {what}: a plan takes {median(during):.0f} ms, {median(during) / calm:.1f} times "
            f"{calm:.0f} ms (the longest {max(during):.0f} ms); peak memory {megabytes(pid, 'VmHWM'):.0f} MB"
        )


def run():
    with Server() as services:
        env = services.as_open_meteo() | {
            "WEARWHY_LOCATION": "52.4,4.9",
            "GROQ_API_KEY": "test",
            "GROQ_BASE_URL": services.url,
        }
        with running(ROOT / "app.py", "--demo", "--port", **env, WEARWHY_MODELS="off") as (url, pid):
            yield from beside_the_heaviest_files(url, pid)
        with running(ROOT / "app.py", "--demo", "--port", **env) as (url, pid):
            crowd(url, Caller.plan)
            yield f"memory with {VISITORS} visitors: {megabytes(pid):.0f} MB"
            yield from beside_an_idle_app(url)
            memory = [megabytes(pid)]
            with ThreadPoolExecutor(8) as pool:
                for _ in range(4):
                    assert all(pool.map(lambda _: Caller(url).arrive(), range(VISITS // 4)))
                    memory.append(megabytes(pid))
            yield (
                f"memory every {VISITS // 4} of {VISITS:,} visits: "
                f"{', '.join(f'{size:.0f}' for size in memory)} MB"
            )
            yield f"forecast calls for all of them: {len(services.requests['/forecast'])}"
            yield from while_others_are_stalled(url, services)
