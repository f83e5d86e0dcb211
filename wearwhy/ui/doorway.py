"""HTTP middleware that opens only the routes which the page and the endpoints use.

Gradio serves cached files to anyone with the address, and downloads any URL sent to it as a file.
The page sends and receives files inside its own events instead, so neither is open.
"""

import json
import re
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wearwhy.importing.files import MEGABYTE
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


def upload_megabytes(demo: bool) -> int:
    """The owner may restore a backup with photos; every other file has a lower limit of its own."""
    return 20 if demo else 200


class Doorway:
    def __init__(self, app: ASGIApp, hosting: Hosting) -> None:
        self._app, self._hosting = app, hosting
        self._most_bytes = upload_megabytes(hosting.demo) * MEGABYTE * 3 // 2  # as base64

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        refusal, headers = None, Headers(scope=scope)
        if not _OPEN.fullmatch(scope["path"]):
            refusal = 403, "That address is not part of Wearwhy."
        elif not self._is_welcome(headers):
            refusal = 403, "This closet answers only to its own page on this computer."
        elif scope["method"] == "POST":
            body = await self._body(receive)
            if body is None:
                refusal = 413, "That request is too large."
            elif _names_a_file(body):
                refusal = 400, "Wearwhy serves and fetches no files by address."
            else:
                receive = _replayed(body, receive)
        if refusal:
            await JSONResponse({"error": refusal[1]}, refusal[0])(scope, receive, send)
        else:
            await self._app(scope, receive, self._with_headers(send))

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
