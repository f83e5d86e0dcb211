"""A finding in words, from data/phrases.toml."""

from collections.abc import Iterable
from datetime import date
from string import Formatter
from typing import Any, Literal, NamedTuple

from wearwhy.explain.lessons import lesson_in_words
from wearwhy.resources import read_toml
from wearwhy.stylist.findings import Finding, Rule
from wearwhy.stylist.situation import Complaint, Rejection, Situation
from wearwhy.stylist.thresholds import POINTS
from wearwhy.stylist.weather import degrees
from wearwhy.wording import counted

_PHRASES = read_toml("phrases.toml")
CLAIMS: dict[str, str] = _PHRASES["claims"]
FITTED: dict[str, list[str]] = _PHRASES["fitted"]
UNSAID = frozenset(_PHRASES["unsaid"])
_NO_REASON = "(no reason given)"

# A notice is repeated in the chat's reply, a tip in the narration, and a caution in both.
Mark = Literal["", "notice", "tip", "caution"]


class Line(NamedTuple):
    """A sentence of the trail."""

    text: str
    rule: str
    mark: Mark = ""

    def __str__(self) -> str:
        return f"{self.text} [{self.rule}]"


def line(rule: Rule, text: str, mark: Mark = "") -> Line:
    return Line(text, rule.id, mark)


def is_fitted(claim: str) -> bool:
    """It may count either way, and has only general words for each."""
    return claim in FITTED


def is_said(found: Finding) -> bool:
    return found.claim not in UNSAID


def faults_among(findings: Iterable[Finding], least: int = POINTS.fault) -> list[Finding]:
    """Broken limits, and what counts against by that much in plain words; the gravest first."""
    plain = (
        f for f in findings if f.effect or (f.points <= -least and is_said(f) and not is_fitted(f.claim))
    )
    return sorted(plain, key=lambda found: (-found.effect, found.points))


def last_wear(last_worn: date, today: date) -> str:
    days = (today - last_worn).days
    if days < 0:
        return f"already down for {last_worn:%A}"
    return {0: "worn today", 1: "worn yesterday"}.get(days, f"last worn {days} days ago")


def remedy(complaint: Complaint) -> str:
    return str(_PHRASES["remedies"][complaint])


def reason_given(rejection: Rejection) -> str:
    return rejection.words or _NO_REASON


class _Formatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        verb, _, noun = format_spec.partition(" ")
        if verb == "lesson":
            return lesson_in_words(value)
        if verb == "last_wear":
            return last_wear(*value)
        if verb == "use":
            return str(_PHRASES["uses"][value])
        if verb == "count":
            return counted(value, noun)
        return remedy(value) if verb == "remedy" else format(value, format_spec)


class Voice:
    """Words for the findings of one situation."""

    def __init__(self, situation: Situation | None) -> None:
        self.low = self.high = self.occasion = falling = ""
        self.today = situation.today if situation else date.min
        if situation:
            temps = (situation.weather.low_f, situation.weather.high_f)
            self.low, self.high = (
                "home" if situation.at_home else degrees(temp_f, situation.unit) for temp_f in temps
            )
            self.occasion, falling = situation.code.label, situation.weather.falling
        self._day = {"low": self.low, "high": self.high, "occasion": self.occasion, "falling": falling}

    def __call__(self, found: Finding) -> str:
        phrase = FITTED[found.claim][found.points < 0] if is_fitted(found.claim) else CLAIMS[found.claim]
        if "{" not in phrase:
            return phrase
        garments = dict(zip(("it", "other"), found.garments, strict=False))
        facts = {**self._day, **garments, **(found.facts or {})}
        return _Formatter().vformat(phrase, (), facts) if ":" in phrase else phrase.format_map(facts)
