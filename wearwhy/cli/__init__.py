"""The command line."""

from wearwhy.cli.commands import main

__all__ = ["main"]
