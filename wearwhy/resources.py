"""Finds the read-only data and prompts, in a clone or in an installed wheel."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
DATA = _ROOT / "data"


@cache
def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / name).read_text(encoding="utf-8"))


@cache
def read_prompt(name: str) -> str:
    return (_ROOT / "prompts" / f"{name}.txt").read_text(encoding="utf-8").strip()
