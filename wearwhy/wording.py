"""Small helpers for writing sentences."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, datetime, time


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def is_plural(noun: str) -> bool:
    return re.search("[^s]s$", noun) is not None


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def clock_time(moment: datetime | time) -> str:
    minutes = f":{moment.minute:02}" if moment.minute else ""
    return f"{moment.hour % 12 or 12}{minutes} {'am' if moment.hour < 12 else 'pm'}"


def day_name(day: date, today: date) -> str:
    nearby = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return nearby.get((day - today).days, f"on {day:%A} {day.day} {day:%B}")


def stem(phrase: str) -> str:
    """One key for a phrase, however it is spaced, accented or pluralised."""
    letters = re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", phrase).casefold())
    return re.sub(r"(?<=ss|ch|sh)es$|(?<=[^s])s$", "", letters)
