"""Runs a script against this checkout or the last release, to compare the two."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "24a1ccc"


@contextmanager
def released_checkout() -> Iterator[Path]:
    """The release may need libraries that this one has dropped; the `fit` group has them."""
    with TemporaryDirectory() as folder:
        tree = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=tree, check=True)
        yield Path(folder)


def run_in(checkout: Path, script: Path, given: object) -> Any:
    """The script uses the public API alone. It reads JSON, and prints JSON."""
    command, environment = [sys.executable, "-P", str(script)], os.environ | {"PYTHONPATH": str(checkout)}
    done = subprocess.run(
        command, input=json.dumps(given), env=environment, stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout)
