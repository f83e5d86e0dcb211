"""Forgets what has been worked out from people's closets, calendars and messages."""

import re
import sys


def empty_caches() -> None:
    """They are found, not listed, so that a new one is not missed. The unbounded hold only shipped data."""
    modules = [module for name, module in sys.modules.copy().items() if name.startswith("wearwhy.")]
    values = [value for module in modules for value in vars(module).copy().values()]
    ours = [value for value in values if type(value).__module__.startswith("wearwhy.")]
    values += [value for holder in ours for value in getattr(holder, "__dict__", {}).copy().values()]
    for value in values:
        if callable(value) and hasattr(value, "cache_clear"):
            settings: dict[str, object] = getattr(value, "cache_parameters", dict)()
            if settings.get("maxsize", 1) is not None:
                value.cache_clear()
    re.purge()  # Some patterns are made from the names of pieces.
