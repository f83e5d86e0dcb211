"""How the page shows elsewhere: in a chat app's preview of its link, and on a phone's home screen."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wearwhy.ui.render import STATIC, part

_MANIFEST = {
    "name": "Wearwhy",
    "short_name": "Wearwhy",
    "start_url": "./",
    "display": "standalone",
    "background_color": "#f3eee6",
    "theme_color": "#f3eee6",
    "icons": [{"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}],
}
_PICTURES = {"/icon.png": "icon.png", "/favicon.ico": "icon.png", "/preview.png": "preview.png"}
_GRADIOS_TAGS = re.compile(rb'<meta\s+(?:property="og:|name="twitter:)[^>]*>')


class Previews:
    """Gradio sets a page's own tags with a script, which a chat app does not run."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"] if scope.get("method") == "GET" else ""
        if path == "/manifest.json":
            await JSONResponse(_MANIFEST, media_type="application/manifest+json")(scope, receive, send)
        elif path in _PICTURES:
            await FileResponse(STATIC / _PICTURES[path])(scope, receive, send)
        else:
            await self._app(scope, receive, _tagged(Request(scope), send) if path == "/" else send)


def _tagged(request: Request, send: Send) -> Send:
    scheme, host = (
        request.headers.get(f"x-forwarded-{name}", "").split(",")[0] for name in ("proto", "host")
    )
    tags = part("preview_tags", f"{scheme or request.url.scheme}://{host or request.url.netloc}").encode()

    async def sender(message: Message) -> None:
        if message["type"] == "http.response.start":
            del MutableHeaders(scope=message)["content-length"]
        elif body := message.get("body"):
            message["body"] = _GRADIOS_TAGS.sub(b"", body).replace(b"<head>", b"<head>" + tags, 1)
        await send(message)

    return sender
