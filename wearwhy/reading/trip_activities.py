"""What a trip is for, and how often: "two work days and a dinner on Friday"."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wearwhy.reading.activities import read_themes
from wearwhy.reading.feasts import names_a_season
from wearwhy.reading.occasions import read_occasion
from wearwhy.reading.trip_dates import Moment, moments
from wearwhy.reading.vocabulary import find
from wearwhy.resources import read_toml
from wearwhy.stylist.themes import Flag, rows, theme
from wearwhy.stylist.thresholds import DRESS_CODES, DressCode
from wearwhy.text import fold

_PLAIN_CLAUSE = r"(?:(?![,;:.!+&()]|\b(?:and|with|plus|including|incl|then|but)\b| - ).)+"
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


class _Cue(NamedTuple):
    activity: str
    start: int  # in characters
    end: int


_USUAL = {
    name: Activity(
        name,
        row.get("label", name),
        DRESS_CODES[row["code"]],
        (row["theme"],) if "theme" in row else (),
        row.get("share", 0),
    )
    for name, row in read_toml("trips.toml")["activities"].items()
}


def _activity_of(name: str, code: DressCode, themes: tuple[str, ...]) -> Activity:
    own = Activity(name, theme(name).label.removeprefix("a "), code, themes)
    return next((one for one in _USUAL.values() if name in one.themes), own)


def _own() -> dict[str, Activity]:
    return {name: _activity_of(name, code, (name,)) for name in rows() if (code := theme(name).code)}


@cache
def _by_label() -> dict[str, Activity]:
    """The trip's form writes "2 × track and field", which must read back as what it was."""
    return {fold(one.label): one for one in (*_own().values(), *_USUAL.values())}


@cache
def _clauses() -> re.Pattern[str]:
    labels = "|".join(map(re.escape, _by_label()))
    return re.compile(rf" ?(\d\d?) × ({labels})(?: on [# ]+)?(?=,|$)|{_PLAIN_CLAUSE}")


def _cues(clause: str) -> list[_Cue]:
    words = list(re.finditer(r"\w+(?:'\w+)?|#+", clause))
    return [
        _Cue(hit.sense.trip, words[hit.start].start(), words[hit.end - 1].end())
        for hit in find([word[0].removesuffix("'s") for word in words], lambda sense: sense.trip)
        if hit.sense.trip != "none"
    ]


def is_an_activity(word: str) -> bool:
    return any(cue.end - cue.start == len(word) for cue in _cues(word))


def read_activities(text: str) -> list[Activity]:
    """The sentence has its places taken out, so that Palm Beach is no day at the beach."""
    found: dict[str, Activity] = {}
    dated = moments(text)
    for words, start, end, _ in dated:
        text = text[:start] + "#" * len(words) + text[end:]
    for at, clause in enumerate(_clauses().finditer(text)):
        moment = next((m for m in dated if clause.start() <= m.start < clause.end()), None)
        leaving = moment and re.search(r"\b(?:from|starting|leaving|arriving) $", text[: moment.start])
        its_day = (
            moment if not leaving and (at or (moment and text[: moment.start].endswith("on "))) else None
        )
        read = list(_in_a_clause(clause[0].strip()))
        if clause[2] and [one.id for one in read] != [(labelled := _by_label()[clause[2]]).id]:
            read = [labelled._replace(times=int(clause[1]))]
        for activity in read:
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
    for clause in (match[0].strip(" _") for match in _clauses().finditer(text)):
        reading = read_occasion(clause)
        dressed = reading.code and reading.code.kind != "casual" and reading.emphatic
        if dressed and not _cues(clause) and not any(_any_other(clause)):
            yield clause


def _in_a_clause(clause: str) -> Iterator[Activity]:
    cues = _cues(clause)
    for at, (name, start, end) in enumerate(cues):
        describes = any(other.activity == "dinner" and other.start == end + 1 for other in cues)
        before, after = clause[cues[at - 1].end if at else 0 : start], clause[end:]
        if (
            _DENIED.search(clause[:start])
            or re.match(r" (?:\w+ ){0,2}(?:cancell?ed|called off)", after)
            or (describes and name == "work")
        ):
            continue
        if at and name == "dinner" and not before.strip():
            if cues[at - 1].activity != "work":
                continue  # A gala dinner is the gala.
            before = clause[:start]
        yield _counted(_USUAL[name], before, clause[start:end], after)
    if not cues:
        yield from _any_other(clause)


def _any_other(clause: str) -> Iterator[Activity]:
    reading = read_occasion(clause)
    code, themes = read_themes(clause, reading)
    number = re.match(r"(\d\d?) (?!nights?|days? in|weeks?)", clause)
    times = int(number[1]) if number else None
    sport = next((name for name in themes if Flag.SPORT in theme(name).flags), "")
    outings = [name for name in themes if theme(name).code and Flag.HOME not in theme(name).flags]
    if code and sport:
        yield _activity_of(sport, code, themes)._replace(times=times)
    elif outings and not names_a_season(clause):  # "Over Halloween" only says when.
        yield _own()[outings[0]]._replace(times=times)
    elif code and code.id in _OTHER_OCCASIONS and (reading.emphatic or code.id in clause):
        yield Activity(code.id, code.id, code, themes, times=times)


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
