"""What was learned of a person's taste, in words."""

from collections.abc import Mapping

from wearwhy.resources import read_toml
from wearwhy.stylist.taste import Attribute, Lesson
from wearwhy.stylist.weather import Unit
from wearwhy.text import plural

_WORDS = read_toml("phrases.toml")["attributes"]
_TIMES = {1: "once", 2: "twice", 3: "three times", 4: "four times", 5: "five times"}


def times(count: int) -> str:
    return _TIMES.get(count, f"{count} times")


def _several(kind: str) -> str:
    return kind if kind.endswith("s") and not kind.endswith("ss") else plural(kind)


def subject(about: Attribute, names: Mapping[str, str] | None = None) -> str:
    """With no names, a piece is "it"."""
    sort, value, occasion = about
    if sort == "piece":
        said = names.get(value, "a piece that has gone") if names else "it"
    elif sort in ("colours", "kinds"):
        said = " with ".join(_several(half) if sort == "kinds" else half for half in value.split("+"))
    else:
        said = (
            _several(value) if sort == "kind" else _WORDS.get(value) or _WORDS.get(sort, "{}").format(value)
        )
    return f"{said} for {_WORDS['occasions'][occasion]}" if occasion else said


def lesson_in_words(lesson: Lesson, names: Mapping[str, str] | None = None) -> str:
    what = subject(lesson.about, names)
    if lesson.stated:
        return f"you said that you {'like' if lesson.strength > 0 else 'dislike'} {what}"
    if lesson.strength > 0:
        return f"you have saved or praised {what} {times(lesson.praised)}"
    refused = f"it down{what[2:]}" if what.split()[0] == "it" and not names else f"down {what}"
    return f"you have turned {refused} {times(lesson.turned_down)}"


def evidence(lesson: Lesson) -> str:
    sure = "a little" if abs(lesson.strength) < 0.45 else "strongly"
    worn = f"Worn {times(lesson.worn)} all the same. " * bool(lesson.worn)
    return f"{worn}It counts {sure} {'in its favour' if lesson.strength > 0 else 'against it'}."


def comfort_in_words(shift: int, unit: Unit) -> str:
    by = f"{abs(shift)}°F" if unit == "F" else f"{max(1, round(abs(shift) / 1.8))}°C"
    felt, dressed = ("warm", "warmer") if shift > 0 else ("cold", "colder")
    return f"You have been too {felt}, so you are dressed as if it were {by} {dressed}."
