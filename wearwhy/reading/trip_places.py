"""The places that a trip goes to, however they are capitalised."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wearwhy.clothes.kinds import find_term
from wearwhy.reading.gazetteer import full_name, located
from wearwhy.reading.occasions import tidy
from wearwhy.reading.times import MONTH, WEEKDAY
from wearwhy.reading.trip_activities import is_an_activity
from wearwhy.resources import read_toml
from wearwhy.text import NUMBERS, fold, is_english

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*(?:['’]s\b)?")
_LONGEST = 4
_LEADS = re.compile(
    r"(?:^\W*|\b(?:in|to|then|visiting|around|round|via|through|across|for|trip|2) (?:the )?)$"
)
_PEOPLE = re.compile(
    r"\b(?:with|w/?|see(?:ing)?|my|our|meet(?:ing)?|uncle|aunt(?:ie)?|cousin|friend|sister|brother|mate|at) $"
)
_SOMEBODY = (
    r"(?: (?:&|and|\+) (?:[A-Z]\w+|I|me))?"
    r"(?: (?:are|is|will|gets?|wants?)\b(?! (?:cold|hot|warm))|['’]s\b|s? wedding)"
)
_PARTS_OF_NAMES = ("City", "Beach", "Island", "Islands", "Coast", "Valley", "Bay", "Springs", "Lake", "Park")
_LINKS = ("de", "del", "da", "do", "la", "of", "upon")


class NamedPlace(NamedTuple):
    name: str
    start: int
    end: int


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(read_toml("trips.toml")[name].split())


def _is_plain(word: str) -> bool:
    """It has another job in the sentence."""
    forms = {plain := fold(word), tidy(word)} if not located(word) else {plain := fold(word)}
    return plain.endswith("'s") or any(
        part in _words("filler")
        or part in NUMBERS
        or is_an_activity(part)
        or re.fullmatch(f"{MONTH}|{WEEKDAY}", part)
        for form in forms
        for part in (form, form.split("-")[0])
    )


def find_places(text: str) -> list[NamedPlace]:
    words, at = list(_WORD.finditer(text)), 0
    found: list[NamedPlace] = []
    while at < len(words):
        name = next(_names_at(text, words[at:], found), None)
        if (
            name
            and found
            and text[found[-1].end : name.start].strip() in ("", ",")
            and _is_region(name, found[-1])
        ):
            found[-1] = NamedPlace(f"{found[-1].name}, {name.name}", found[-1].start, name.end)
        elif name and found and text[found[-1].end : name.start] == " " and _is_region(found[-1], name):
            found[-1] = NamedPlace(f"{name.name}, {found[-1].name}", found[-1].start, name.end)
        elif name:
            found.append(name)
        at += sum(word.end() <= name.end for word in words[at:]) if name else 1
    return list({fold(place.name): place for place in found}.values())


def _is_region(name: NamedPlace, town: NamedPlace) -> bool:
    place = located(name.name)
    return "," not in town.name and (
        (len(name.name) == 2 and name.name.isupper()) or bool(place and place.region)
    )


def _names_at(text: str, words: list[re.Match[str]], earlier: list[NamedPlace]) -> Iterator[NamedPlace]:
    """The likeliest first."""
    start, before = words[0].start(), fold(text[: words[0].start()])
    if (_PEOPLE.search(before) and not before.endswith("at ")) or (
        earlier and re.search(r"\([^)]*$|\bnot $", before)
    ):
        return
    after = text[words[0].end() :]
    if re.match(_SOMEBODY, after) and not (
        re.search(r"\b(?:in|to) $", before) or (after.startswith(" wedding") and located(words[0][0]))
    ):
        return
    if earlier and re.match(r" (?:game|match|concert|gig)\b", after):
        return  # A team or a band, seen in the place that was named already.
    follows = bool(earlier) and re.fullmatch(
        r"(?:[\s,+&/>-]|and|then|\d+ \w+)*", fold(text[earlier[-1].end : start])
    )
    led = bool(_LEADS.search(before) or follows or (before.rstrip().endswith(",") and after[:1] in ",."))
    runs = [text[start : word.end()] for word in words[:_LONGEST]]
    runs = [run for run in runs if re.fullmatch(r"(?:[^\W\d_]|[ '’-]|(?<=\b[SsMF]t)\.)+", run)]
    known = next((run for run in reversed(runs) if _is_known(run, led, text[start + len(run) :])), "")
    proper = "" if text.isupper() or _PEOPLE.search(before) else _capitalised(runs)
    if known and proper.startswith(known) and not located(last := proper.split()[-1]):
        known = proper if last in _PARTS_OF_NAMES or not is_english(fold(last)) else known
    known = known or next((run for run in runs[1:] if led and _ends_like_a_name(run)), "")
    odd = not (is_english(fold(first := runs[0])) or _is_plain(first) or find_term(first)) and len(first) > 3
    mid_sentence = bool(re.search(r"[\w,] $", before))
    then = text[start + len(proper) :].split()[:1]
    stands_alone = not then or not then[0][0].islower() or _is_plain(then[0].strip(",."))
    believable = proper and (odd or " " in proper or (led and (mid_sentence or stands_alone)))
    unlisted = proper if believable and (led or odd) and (follows or not find_term(proper)) else ""
    if name := known or unlisted or (first if odd and led and not before.endswith("for ") else ""):
        shown = name.title() if name.islower() or (name.isupper() and len(name) > 3) else name
        yield NamedPlace(full_name(name) if full_name(name) != name else shown, start, start + len(name))
    elif earlier and follows and re.fullmatch("[A-Z]{2}", first) and not _is_plain(first):
        yield NamedPlace(first, start, start + 2)


def _is_known(run: str, led: bool, after: str) -> bool:
    place, plain = located(run), fold(run)
    if place is None or (" " not in run and _is_plain(run)):
        return False
    if plain in _words("ordinary") or (len(run) < 3 and full_name(run) == run):
        return led and (run[0].isupper() or bool(re.match(r"$|[,\d]| (?:in|for|next|this|from|\d)", after)))
    return " " in run or place.well_known or not is_english(plain) or led or run[0].isupper()


def _ends_like_a_name(run: str) -> bool:
    *first, last = run.split()
    return last.title() in _PARTS_OF_NAMES and last.lower() != "beach" and not any(map(_is_plain, first))


def _capitalised(runs: list[str]) -> str:
    name = ""
    for run in runs:
        word = run.split()[-1]
        if name and word in _LINKS:
            continue
        if not word[0].isupper() or (_is_plain(word) and not (name and word == "Beach")):
            break
        name = run
    return name
