"""The photo model's weights: from a folder, or downloaded by name the first time that a photo needs them."""

import time
from concurrent.futures import Future
from pathlib import Path
from threading import Lock
from typing import Any

from wearwhy.errors import Busy
from wearwhy.services.background import in_background, wait_for

MODEL = "facebook/dinov2-small"
REVISION = "ed25f3a31f01632728cabb09d1542f84ab7b0056"  # The photo heads were fitted on these weights.
_FILE, _BYTES = "model.safetensors", 88_249_960
_RETRY_SECONDS = 300


class NoModel(Exception):
    """The message says why, and is safe to show."""


class Download:
    def __init__(self, folder: str | None) -> None:
        self._folder, self._lock = folder, Lock()
        self._work: Future[Path] | None = None
        self._started, self._bytes = 0.0, 0

    def path(self, patience: float | None) -> Path:
        """Raises Busy if it is still downloading after that many seconds, and NoModel if it cannot be had."""
        with self._lock:
            failed = self._work and self._work.done() and self._work.exception()
            if self._work is None or (failed and time.monotonic() - self._started > _RETRY_SECONDS):
                self._work, self._started = in_background(self._fetch), time.monotonic()
            elif isinstance(failed, NoModel):  # Raised again, it would keep every caller's photo in memory.
                raise NoModel(*failed.args)
        try:
            return wait_for(self._work, patience)
        except TimeoutError:
            raise Busy(
                "Fetching the model that reads photos: 88 MB, only this once.", self._bytes / _BYTES
            ) from None

    def _fetch(self) -> Path:
        if self._folder == "off":
            raise NoModel("reading photos is switched off here")
        if self._folder:
            folder = Path(self._folder).expanduser()
            found = sorted(path for path in folder.rglob("*.safetensors") if path.stat().st_size == _BYTES)
            if not found:
                raise NoModel(f"the folder WEARWHY_MODELS does not hold {MODEL}")
            return found[0]
        return self._downloaded()

    def _downloaded(self) -> Path:
        from huggingface_hub import hf_hub_download
        from huggingface_hub.utils.tqdm import tqdm

        class Counting(tqdm):
            def update(bar, count: Any = 1) -> Any:
                self._bytes += int(count)
                return super().update(count)

        try:
            return Path(hf_hub_download(MODEL, _FILE, revision=REVISION, tqdm_class=Counting))
        except Exception:  # Its own words are about proxies and caches.
            raise NoModel(f"{MODEL} could not be downloaded from Hugging Face") from None
