"""The one place that reads settings and creates the clock, the clients and the database."""

import io
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from pathlib import Path

from dotenv import dotenv_values, find_dotenv
from platformdirs import user_data_path

from wearwhy.importing.files import File, decoded, read_file
from wearwhy.services.cache import Cache
from wearwhy.services.downloads import Download
from wearwhy.services.feeds import fetch_feed
from wearwhy.services.forecasts import FORECAST_URL, GEOCODING_URL, WeatherService
from wearwhy.services.groq_model import DEFAULT_MODEL, DEFAULT_VISION_MODEL, Allowance, LanguageModel
from wearwhy.services.rations import Rations
from wearwhy.store.database import Database


@dataclass(frozen=True)
class Services:
    database: Database
    weather: WeatherService
    model: LanguageModel | None  # None without a key
    fetch_feed: Callable[[str], File] | None  # None in a demo, which fetches no visitor's address
    clock: Callable[[], datetime]
    location: str
    demo: bool
    weights: Download  # of the model that reads photos
    rations: Rations | None  # None outside a demo


def settings() -> dict[str, str]:
    """The environment, over any .env file in or above the working folder."""
    text = decoded(read_file(path, "settings")) if (path := find_dotenv(usecwd=True)) else ""
    from_file = dotenv_values(stream=io.StringIO(text, newline=None))
    return {name: value.strip() for name, value in (from_file | dict(os.environ)).items() if value}


def connect(*, demo: bool = False, env: Mapping[str, str] | None = None) -> Services:
    env = settings() if env is None else env
    home = Path(env.get("WEARWHY_HOME") or user_data_path("wearwhy", appauthor=False)).expanduser()
    urls = env.get("WEARWHY_FORECAST_URL", FORECAST_URL), env.get("WEARWHY_GEOCODING_URL", GEOCODING_URL)
    model = None
    if key := env.get("GROQ_API_KEY"):
        names = env.get("GROQ_MODEL", DEFAULT_MODEL), env.get("GROQ_VISION_MODEL", DEFAULT_VISION_MODEL)
        model = LanguageModel(key, *names, env.get("GROQ_BASE_URL"), Allowance() if demo else None)
    return Services(
        # A demo never opens the owner's own database, and keeps visitors' places off the disk cache.
        database=Database(home / ("demo.sqlite3" if demo else "wearwhy.sqlite3"), discreet=demo),
        weather=_weather(*urls, None if demo else home / "cache"),
        model=model,
        fetch_feed=None if demo else fetch_feed,
        clock=lambda: datetime.now(UTC),
        location=env.get("WEARWHY_LOCATION", ""),
        demo=demo,
        weights=_download(env.get("WEARWHY_MODELS")),
        rations=Rations() if demo else None,
    )


_download = lru_cache(maxsize=8)(Download)


@lru_cache(maxsize=8)
def _weather(forecast_url: str, geocoding_url: str, folder: Path | None) -> WeatherService:
    return WeatherService(forecast_url, geocoding_url, Cache(folder))


def local_zone() -> tzinfo:
    """This computer's zone: the user's own on the command line, and the last resort on the page."""
    from tzlocal import get_localzone

    try:
        return get_localzone()
    except (KeyError, ValueError, OSError):
        return datetime.now().astimezone().tzinfo or UTC
