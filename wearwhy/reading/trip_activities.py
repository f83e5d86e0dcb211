"""What a trip is for, and how often: "two work days and a dinner on Friday"."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from wearwhy.reading.activities import read_themes
from wearwhy.reading.occasions import read_occasion
from wearwhy.reading.trip_dates import Moment, moments
from wearwhy.resources import read_toml
from wearwhy.stylist.themes import Flag, theme
from wearwhy.stylist.thresholds import DRESS_CODES, DressCode

_CLAUSE = re.compile(r"(?:(?![,;:.!+&()]|\b(?:and|with|plus|including|incl|then|but)\b| - ).)+")
_DENIED = re.compile(
    r"\b(?:no|not|without|zero|0|(?:won|don|can|isn)'?t|off|away from)\b(?: (?!just|only)\w+){0,2} $"
)
_DAILY = re.compile(r"\b(?:every|each|both|daily|nightly|everyday|all (?:\d+ )?days)\b(?! other)")
_DESCRIBED = r"(?:(?!in |to |at |for |the |from |on |nights? |weeks? |days? )[a-z-]+ ){0,2}"
_COUNT_AFTER = (
    r" (?:(?:on|for) )?(?:x ?(\d\d?)|(\d\d?) ?(?:x|times|days?|mornings?"
    r"|afternoons?|of (?:the|those|them)))\b"
)
_OTHER_OCCASIONS = ("party", "ceremony")


class Activity(NamedTuple):
    id: str
    label: str
    code: DressCode
    themes: tuple[str, ...] = ()
    share: float = 0  # of the days, when no number is given
    times: int | None = None
    moment: Moment | None = None


def _rows() -> dict[str, dict[str, Any]]:
    return dict(read_toml("trips.toml")["activities"])


@cache
def _cues() -> re.Pattern[str]:
    groups = (f"(?P<{name}>{row['cues'].replace('|' + chr(10), '')})" for name, row in _rows().items())
    return re.compile(rf"\b(?:{'|'.join(groups)})\b")


def is_an_activity(word: str) -> bool:
    return _cues().fullmatch(word) is not None


def read_activities(text: str) -> list[Activity]:
    """The sentence has its places taken out, so that Palm Beach is no day at the beach."""
    found: dict[str, Activity] = {}
    dated = moments(text)
    for words, start, end, _ in dated:
        text = text[:start] + "#" * len(words) + text[end:]
    for at, clause in enumerate(_CLAUSE.finditer(text)):
        moment = next((m for m in dated if clause.start() <= m.start < clause.end()), None)
        leaving = moment and re.search(r"\b(?:from|starting|leaving|arriving) $", text[: moment.start])
        its_day = (
            moment if not leaving and (at or (moment and text[: moment.start].endswith("on "))) else None
        )
        for activity in _in_a_clause(clause[0].strip()):
            earlier = found.get(activity.id, activity)
            found[activity.id] = activity._replace(
                times=earlier.times or activity.times, moment=earlier.moment or its_day
            )
    if "wedding" in found and "formal" in found and not found["formal"].times:
        found["wedding"] = found["wedding"]._replace(
            label="black-tie wedding", code=DRESS_CODES["black_tie_wedding"]
        )
        del found["formal"]
    return list(found.values())


def unread_occasions(text: str) -> Iterator[str]:
    """Clauses that name something to dress up for, and gave no activity."""
    for clause in (match[0].strip(" _") for match in _CLAUSE.finditer(text)):
        reading = read_occasion(clause)
        dressed = reading.code and reading.code.kind != "casual" and reading.emphatic
        if dressed and not _cues().search(clause) and not any(_any_other(clause)):
            yield clause


def _in_a_clause(clause: str) -> Iterator[Activity]:
    cues = list(_cues().finditer(clause))
    for at, cue in enumerate(cues):
        following = cues[at + 1] if at + 1 < len(cues) else None
        describes = following and following.start() == cue.end() + 1 and following.lastgroup == "dinner"
        before, after = clause[cues[at - 1].end() if at else 0 : cue.start()], clause[cue.end() :]
        if (
            _DENIED.search(clause[: cue.start()])
            or re.match(r" (?:\w+ ){0,2}(?:cancell?ed|called off)", after)
            or (describes and cue.lastgroup == "work")
        ):
            continue
        if at and cue.lastgroup == "dinner" and not before.strip():
            if cues[at - 1].lastgroup != "work":
                continue  # A gala dinner is the gala.
            before = clause[: cue.start()]
        name = str(cue.lastgroup)
        row = _rows()[name]
        themes = (row["theme"],) if "theme" in row else ()
        activity = Activity(
            name, row.get("label", name), DRESS_CODES[row["code"]], themes, row.get("share", 0)
        )
        yield _counted(activity, before, cue[0], after)
    if not cues:
        yield from _any_other(clause)


def _any_other(clause: str) -> Iterator[Activity]:
    reading = read_occasion(clause)
    code, themes = read_themes(clause, reading)
    sport = next((name for name in themes if Flag.SPORT in theme(name).flags or name == "spa"), "")
    if code and (sport or (code.id in _OTHER_OCCASIONS and (reading.emphatic or code.id in clause))):
        label = theme(sport).label.removeprefix("a ") if sport else code.id
        number = re.match(r"(\d\d?) (?!nights?|days? in|weeks?)", clause)
        yield Activity(sport or code.id, label, code, themes, times=int(number[1]) if number else None)


def _counted(activity: Activity, before: str, cue: str, after: str) -> Activity:
    days = r"(?:(?:full |whole )?(?:days?|mornings?|rounds?) (?:of |in |at |on )?(?:the )?)?"
    number = re.match(
        _COUNT_AFTER,
        after,
    ) or re.search(rf"(?<![\d#])(\d\d?) ?[x×]? {days}{_DESCRIBED}$", before)
    if number:
        return activity._replace(times=int(number[number.lastindex or 0]))
    if _DAILY.search(f"{before} {after[:20]}"):
        return activity._replace(share=2)
    if re.search(r"\b(?:twice|couple)\b", before + after[:12]):
        return activity._replace(times=2)
    once = re.search(rf"\ban? {days}{_DESCRIBED}$", before) and not re.search(
        r"\b(?:lot|bit|week|few)", before
    )
    single = not cue.endswith(("ing", "s")) and not re.match(r" (?:trip|hol|vac|week|break|thing)", after)
    if re.search(r"\bonce\b", after) or (
        once and (single or " day " in before) and (activity.id != "work" or "day" in before + after[:5])
    ):
        return activity._replace(times=1)
    return activity._replace(share=activity.share or 0.3 * bool(re.search(r"s\b", cue)))
