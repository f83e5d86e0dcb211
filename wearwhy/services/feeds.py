"""Fetches a subscribed calendar. Its address is a secret, so no message here ever holds it whole."""

import logging
from urllib.parse import urlsplit

from wearwhy.errors import InputError
from wearwhy.importing.file_limits import MEGABYTE
from wearwhy.importing.files import MAX_FILE_BYTES, File
from wearwhy.services.background import in_background, wait_for

DEADLINE_SECONDS = 5
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")

# They log each request's path, which is the secret. A server's start would switch a disabled logger on again.
for _name in ("urllib3.connectionpool", "urllib3.connection"):
    logging.getLogger(_name).addFilter(lambda _: False)


def checked_address(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        scheme = "https" if parts.scheme in ("webcal", "webcals") else parts.scheme
        if parts.hostname and (scheme == "https" or (scheme == "http" and parts.hostname in _THIS_MACHINE)):
            return parts._replace(scheme=scheme).geturl()
    except ValueError:
        pass
    raise InputError("A calendar's address must start with https:// or webcal://.")


def masked(address: str) -> str:
    return f"{urlsplit(address).hostname}/…"


def fetch_feed(address: str, deadline: float = DEADLINE_SECONDS) -> File:
    try:
        return wait_for(in_background(lambda: _download(checked_address(address), deadline)), deadline)
    except TimeoutError:
        raise InputError(f"{masked(address)} did not answer within {deadline:g} seconds.") from None


def _download(address: str, deadline: float) -> File:
    import requests

    name, data = masked(address), bytearray()
    try:
        with requests.get(address, timeout=deadline + 1, stream=True) as response:
            if response.status_code != 200:
                raise InputError(f"{name} answered with error {response.status_code}.")
            for chunk in response.iter_content(MEGABYTE):
                data += chunk
                if len(data) > MAX_FILE_BYTES:
                    raise InputError(f"{name} is over the limit of {MAX_FILE_BYTES // MEGABYTE} MB.")
    except requests.RequestException:
        raise InputError(f"{name} could not be reached.") from None
    return File(name, bytes(data))
