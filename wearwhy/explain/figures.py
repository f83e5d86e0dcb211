"""The figures in a piece of prose, each with what it measures."""

import re

from wearwhy.reading.times import MONTHS
from wearwhy.text import with_digits

_NUMBER = r"\d+(?:\.\d+)?"
_SPANS = {"week": 7, "month": 30}
_ROUGHLY = 0.2
_LARGEST_COUNT = 12
_MONTH = "|".join(MONTHS)


def _plain(text: str) -> str:
    text = with_digits(re.sub(r"\bone\b(?<!-one)(?! degree)", "", text))
    text = re.sub(r"\ba (?=(?:week|month) ago)", "1 ", text)
    text = re.sub(r"(?<=\d):00|(?<=\d),(?=\d{3})", "", text).replace("-degree", " degree")
    text = re.sub(r"(?<=[\dcf]) ?-(?=\d)", " to ", text)
    text = re.sub(r"(\d+) (?:degrees )?below (?:zero|0|freezing)", r"-\1 degrees", text)
    return re.sub(r"\b(?:minus|negative) (\d+)(?: degrees)?", r"-\1 degrees", text)


def _temperatures(text: str) -> set[tuple[float, str]]:
    found = re.findall(rf"(-?{_NUMBER}) ?(?:°|degrees?) ?(c\b|f\b|celsius|fahrenheit)?", text)
    return {(float(value), unit[:1]) for value, unit in found}


def day_counts(text: str) -> set[float]:
    return {float(value) for value in re.findall(rf"({_NUMBER})[ -]days?\b", text)}


def _clock_times(text: str) -> set[tuple[str, str]]:
    return set(re.findall(r"(\d[\d:]*) ?([ap])\.?m\b", text))


def _dates(text: str) -> set[tuple[str, str]]:
    day = r"\b(\d{1,2})(?:st|nd|rd|th)?\b"
    month_first = re.findall(rf"\b({_MONTH}) (?:the )?{day}(?! ?(?:[ap]\.?m|°|degree))", text)
    return {*re.findall(rf"{day} (?:of )?({_MONTH})\b", text), *(pair[::-1] for pair in month_first)}


def figures_agree(prose: str, told: str) -> bool:
    """Both are folded. A small count ("all three") is free, and "four months" may stand for 120 days."""
    prose, told = _plain(prose), _plain(told)
    known = _temperatures(told)
    if not _temperatures(prose) <= known | {(value, "") for value, _ in known} or not day_counts(
        prose
    ) <= day_counts(told):
        return False
    if not (_clock_times(prose) <= _clock_times(told) and _dates(prose) <= _dates(told)):
        return False
    for count, unit in re.findall(r"(\d+) (week|month)s?\b", prose):
        if not any(abs(int(count) * _SPANS[unit] - days) <= _ROUGHLY * days for days in day_counts(told)):
            return False
    given = {float(number) for number in re.findall(_NUMBER, told)}
    measured = re.finditer(
        rf"([$£€₹]|\b(?:at|from|until|till) |(?<=\d) to )?({_NUMBER})"
        r"( ?(?:[ap]\.?m\b|o'clock|%|dollars|bucks))?",
        prose,
    )
    return all(
        float(m[2]) in given or (float(m[2]) <= _LARGEST_COUNT and not m[1] and not m[3]) for m in measured
    )
