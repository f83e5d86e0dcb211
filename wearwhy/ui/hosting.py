"""Who may reach the page. Decided before Gradio is imported, so that a refusal is immediate."""

import ipaddress
from typing import NamedTuple

from wearwhy.errors import InputError
from wearwhy.wiring import settings

_SHORTEST_PASSWORD = 8


class Hosting(NamedTuple):
    host: str = "127.0.0.1"
    port: int | None = None
    demo: bool = False
    share: bool = False
    password: str = ""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def read_hosting(host: str | None, port: int | None, *, demo: bool, share: bool) -> Hosting:
    env = settings()
    on_spaces = "SPACE_ID" in env or env.get("SYSTEM") == "spaces"
    host = host or env.get("GRADIO_SERVER_NAME") or ("0.0.0.0" if on_spaces else "127.0.0.1")
    demo = demo or share or on_spaces
    if port is None and demo and "PORT" in env:
        if not (env["PORT"].isdecimal() and 0 < int(env["PORT"]) < 65536):
            raise InputError(f"PORT must be a number from 1 to 65535, not “{env['PORT'][:20]}”.")
        port = int(env["PORT"])
    hosting = Hosting(host, port, demo, share, env.get("WEARWHY_PASSWORD", ""))
    if hosting.password and len(hosting.password) < _SHORTEST_PASSWORD:
        raise InputError(f"WEARWHY_PASSWORD needs at least {_SHORTEST_PASSWORD} characters.")
    if not (hosting.demo or hosting.password or is_loopback(host)):
        raise InputError(
            f"Listening on {host} would open your closet to anyone on the network; set WEARWHY_PASSWORD, or "
            "add --demo."
        )
    return hosting
