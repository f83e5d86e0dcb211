"""HTTP middleware that opens only the routes which the page and the endpoints use.

Gradio serves cached files to anyone with the address, and downloads any URL sent to it as a file.
The page sends and receives files inside its own events instead, so neither is open.

Gradio also keeps each session's last inputs and outputs, whole files too, and is slow to start a session.
The page reads nothing from one, so all its events share the same, which Delete my data replaces.
"""

import asyncio
import gc
import json
import re
import secrets
import string
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wearwhy.importing.file_limits import DEMO_LIMITS, json_values, limits_for
from wearwhy.ui.hosting import Hosting, is_loopback

_OPEN = re.compile(
    r"/(?:|config/?|login/?|logout|theme\.css|favicon\.ico|manifest\.json|robots\.txt|(?:assets|static)/.+)"
    r"|/(?:icon|preview)\.png"
    r"|/gradio_api/(?:info/?|openapi\.json|startup-events|app_id/?|login_check/?|token/?|user/?|cancel|reset/?"
    r"|queue/(?:join|data|status)|(?:run|api|call|heartbeat)/[\w/-]+)"
)
_NO_THIRD_PARTIES = (
    "default-src 'self' data: blob:; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; "
    "style-src 'self' 'unsafe-inline'; object-src 'none'"
)
_EVENT = re.compile(r"/gradio_api/(?:run|api)/.+")
_ERASING = re.compile(r"/gradio_api/(?:run|api)/_erase/?")
_QUEUED = re.compile(r"/gradio_api/(?:queue/join|call/.+)")
_NEW_SESSION_SECONDS = 0.5
_HEAVY_BYTES = 24_000  # more than any tap or message sends
_LONGEST_REST_SECONDS = 3
_BASE64 = f"{string.ascii_letters}{string.digits}+/".encode()


class OpenRoutes:
    def __init__(self, app: ASGIApp, hosting: Hosting) -> None:
        self._app, self._hosting = app, hosting
        self._most_bytes = limits_for(hosting.demo).upload_bytes * 3 // 2  # as base64
        self._heavy_turn = asyncio.Lock()
        self._session = secrets.token_hex()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        if not _OPEN.fullmatch(scope["path"]):
            answer = _refusal(403, "That address is not part of Wearwhy.")
        elif not self._is_welcome(Headers(scope=scope)):
            answer = _refusal(403, "This closet answers only to its own page on this computer.")
        elif scope["method"] != "POST":
            answer = self._app
        elif (body := await self._body(receive)) is None:
            answer = _refusal(413, "That request is too large.")
        else:
            async with self._turn_for(scope["path"], len(body)):
                if (answer := self._answer_to(body)) is self._app:
                    body = self._in_the_one_session(scope["path"], body)
                receive = _replayed(body, receive)
                del body  # Gradio makes its own copies, and one may be 16 MB.
                await answer(scope, receive, self._with_headers(send))
            return
        await answer(scope, receive, self._with_headers(send))

    def _answer_to(self, body: bytes) -> ASGIApp:
        if self._hosting.demo and _is_too_much_to_parse(body):
            return _refusal(413, "That is more text than this demo takes at once.")
        if _names_a_file(body):
            return _refusal(400, "Wearwhy serves and fetches no files by address.")
        return self._app

    def _in_the_one_session(self, path: str, body: bytes) -> bytes:
        if _ERASING.fullmatch(path):
            self._session = secrets.token_hex()
        with suppress(ValueError, TypeError, RecursionError):  # Gradio refuses what is not a JSON object.
            if _EVENT.fullmatch(path):
                return json.dumps(json.loads(body) | {"session_hash": self._session}).encode()
        return body

    @asynccontextmanager
    async def _turn_for(self, path: str, size: int) -> AsyncIterator[None]:
        """A demo does one costly thing at a time, and then leaves as long again to everybody's plans."""
        starts_a_session = bool(_QUEUED.fullmatch(path) or _ERASING.fullmatch(path))
        if not self._hosting.demo or (size < _HEAVY_BYTES and not starts_a_session):
            yield
            return
        async with self._heavy_turn:
            start = time.monotonic()
            gc.collect()  # Gradio's copies of the last request are held in cycles.
            yield
            rest = time.monotonic() - start + _NEW_SESSION_SECONDS * starts_a_session
            await asyncio.sleep(min(rest, _LONGEST_REST_SECONDS))

    def _is_welcome(self, headers: Headers) -> bool:
        """With no password, another site's page in the owner's browser must not reach the closet."""
        if self._hosting.demo or self._hosting.password:
            return True
        try:
            addresses = (f"//{headers.get('host', '')}", headers.get("origin", "//localhost"))
            return all(is_loopback(urlsplit(address).hostname or "") for address in addresses)
        except ValueError:
            return False

    async def _body(self, receive: Receive) -> bytes | None:
        body = bytearray()
        while len(body) <= self._most_bytes:
            message = await receive()
            body += message.get("body", b"")
            if not message.get("more_body"):
                return bytes(body)
        return None

    def _with_headers(self, send: Send) -> Send:
        async def sender(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = _NO_THIRD_PARTIES
                headers["Referrer-Policy"] = "same-origin"
            await send(message)

        return sender


def _refusal(status: int, why: str) -> ASGIApp:
    return JSONResponse({"error": why}, status)


def _is_too_much_to_parse(body: bytes) -> bool:
    """Only a file is long, and it comes as one run of base64, which is cheap to read."""
    rest = body.translate(None, _BASE64)
    return len(rest) > DEMO_LIMITS.table_bytes or json_values(rest) > DEMO_LIMITS.cells


def _names_a_file(body: bytes) -> bool:
    found = False

    def look(fields: dict[str, object]) -> None:
        nonlocal found
        found = found or "path" in fields

    with suppress(ValueError, RecursionError):  # The login form is not JSON.
        json.loads(body, object_hook=look)
    return found


def _replayed(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
