"""Runs the named benchmarks, or all: python -m benchmarks [NAME…]."""

import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

NAMES = (
    "planning",
    "turns",
    "calendars",
    "search",
    "accuracy",
    "dressing",
    "intake",
    "photos",
    "taste",
    "trips",
    "load",
)
ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "tests" / "support")]

for name in list(os.environ):
    if name.startswith(("GROQ_", "WEARWHY_")) and name != "WEARWHY_SAMPLES":
        del os.environ[name]
for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"Choose from: {' '.join(NAMES)}")
    with TemporaryDirectory() as folder:
        os.environ.update(WEARWHY_HOME=folder, GRADIO_ANALYTICS_ENABLED="False")
        os.chdir(folder)
        print(f"\n{name}")
        for line in import_module(f"benchmarks.{name}").run():
            print(f"  {line}", flush=True)
        os.chdir(ROOT)
