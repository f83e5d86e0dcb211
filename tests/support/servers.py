"""A loopback HTTP server that stands in for Open-Meteo, Groq, calendar feeds and the Hugging Face Hub."""

import json
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import parse_qsl, urlsplit

CHAT = "/openai/v1/chat/completions"
STALL = "stall"
HANG_UP = "hang up"
PLACES = {
    "lisbon": {"name": "Lisbon", "latitude": 38.72, "longitude": -9.13, "country": "Portugal"},
    "amsterdam": {"name": "Amsterdam", "latitude": 52.37, "longitude": 4.89, "country": "Netherlands"},
    "buenos aires": {"name": "Buenos Aires", "latitude": -34.61, "longitude": -58.38, "country": "Argentina"},
}


def forecast(celsius=lambda moment: 12, start=None, zone="UTC", offset=0, days=16, **constant):
    """A reply in Open-Meteo's shape, from local midnight on `start`."""
    start = start or datetime.now(UTC).date() - timedelta(1)
    hours = [datetime(start.year, start.month, start.day) + timedelta(hours=n) for n in range(24 * days)]
    hourly = {
        "time": [f"{hour:%Y-%m-%dT%H:%M}" for hour in hours],
        "apparent_temperature": list(map(celsius, hours)),
    }
    hourly |= {
        name: [value(hour) if callable(value) else value for hour in hours]
        for name, value in constant.items()
    }
    return {
        "timezone": zone,
        "utc_offset_seconds": offset,
        "hourly_units": {"apparent_temperature": "°C"},
        "hourly": hourly,
    }


def completion(text, finish_reason="stop"):
    message = {"role": "assistant", "content": text}
    choice = {"index": 0, "finish_reason": finish_reason, "message": message}
    return {"id": "1", "object": "chat.completion", "created": 0, "model": "test", "choices": [choice]}


def _geocode(query):
    place = PLACES.get(query["name"].lower())
    return {"results": [place]} if place else {"generationtime_ms": 0.1}


class Server:
    """`replies[path]` is a body, a (status, body) pair, STALL, HANG_UP, or a function of the request."""

    def __init__(self):
        self.replies = {"/search": _geocode, "/forecast": forecast()}
        self.requests = defaultdict(list)
        self.retry_after = 50
        self._closing = Event()
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                outer._answer(self, dict(parse_qsl(urlsplit(self.path).query)))

            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                in_lines = "ndjson" in self.headers.get("Content-Type", "")
                outer._answer(
                    self, list(map(json.loads, body.splitlines())) if in_lines else json.loads(body)
                )

            def log_message(self, *_):
                pass

        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def as_open_meteo(self):
        return {"WEARWHY_FORECAST_URL": f"{self.url}/forecast", "WEARWHY_GEOCODING_URL": f"{self.url}/search"}

    def _answer(self, handler, request):
        path = urlsplit(handler.path).path
        self.requests[path].append(request)
        reply = self.replies.get(path, (404, {}))
        reply = reply(request) if callable(reply) else reply
        if reply == STALL:
            self._closing.wait(60)
        if reply in (STALL, HANG_UP):
            return
        status, body = reply if isinstance(reply, tuple) else (200, reply)
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        with suppress(OSError):
            handler.send_response(status)
            handler.send_header(
                "Content-Type", "text/html" if isinstance(body, bytes) else "application/json"
            )
            handler.send_header("Content-Length", str(len(data)))
            handler.send_header("Retry-After", str(self.retry_after))
            handler.end_headers()
            handler.wfile.write(data)

    def __enter__(self):
        Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()
