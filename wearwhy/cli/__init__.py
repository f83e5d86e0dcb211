"""The command line."""

from wearwhy.cli.command_line import main

__all__ = ["main"]
