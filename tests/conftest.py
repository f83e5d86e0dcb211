import os
import socket
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from servers import Server

os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

_resolve = socket.getaddrinfo


def pytest_addoption(parser):
    parser.addoption("--rewrite-misses", action="store_true", help="Rewrite the lists in tests/known_misses.")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty data folder, no settings, and no way off this machine."""

    def loopback_only(host, *rest, **options):
        if host not in ("127.0.0.1", "localhost", "::1", None):
            raise socket.gaierror(f"Tests reach loopback only, not {host}.")
        return _resolve(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    for name in list(os.environ):
        if (
            name.startswith(("GROQ_", "WEARWHY_", "SPACE_")) and name != "WEARWHY_SAMPLES"
        ) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("WEARWHY_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("WEARWHY_MODELS", "off")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def samples():
    if not os.environ.get("WEARWHY_SAMPLES"):
        pytest.skip("Set WEARWHY_SAMPLES to the folder of outside sample files.")
    return Path(os.environ["WEARWHY_SAMPLES"])


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def meteo(server, monkeypatch):
    """A loopback Open-Meteo that the product is pointed at."""
    for name, value in server.as_open_meteo().items():
        monkeypatch.setenv(name, value)
    return server


@pytest.fixture
def groq(server, monkeypatch):
    """A loopback Groq that the product is pointed at."""
    monkeypatch.setenv("GROQ_API_KEY", "gsk_secret_test_key")
    monkeypatch.setenv("GROQ_BASE_URL", server.url)
    return server


@pytest.fixture
def person():
    from helpers import NOW

    from wearwhy.api import the_owner

    with the_owner(NOW) as owner:
        yield owner


@pytest.fixture(scope="module")
def browser():
    from browsing import chromium

    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens a new browser context at an address. Its page must finish with no error."""
    from browsing import Visitor

    visitors = []

    def open_context(url, **options):
        visitors.append(Visitor(browser, url, **options))
        return visitors[-1]

    yield open_context
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
