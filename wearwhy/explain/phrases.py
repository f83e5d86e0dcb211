"""A finding in words, from data/phrases.toml."""

from string import Formatter
from typing import Any, Literal, NamedTuple

from wearwhy.explain.lessons import lesson_in_words
from wearwhy.resources import read_toml
from wearwhy.stylist.rules.book import Finding, Rule
from wearwhy.stylist.situation import Complaint, Rejection, Situation
from wearwhy.stylist.weather import degrees
from wearwhy.wording import counted

_PHRASES = read_toml("phrases.toml")
CLAIMS: dict[str, str] = _PHRASES["claims"]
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


def remedy(complaint: Complaint) -> str:
    return str(_PHRASES["remedies"][complaint])


def reason_given(rejection: Rejection) -> str:
    return rejection.words or _NO_REASON


class _Formatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        verb, _, noun = format_spec.partition(" ")
        if verb == "lesson":
            return lesson_in_words(value)
        if verb == "count":
            return counted(value, noun)
        return remedy(value) if verb == "remedy" else format(value, format_spec)


class Voice:
    """Words for the findings of one situation."""

    def __init__(self, situation: Situation | None) -> None:
        self.low = self.high = self.occasion = falling = ""
        if situation:
            temps = (situation.weather.low_f, situation.weather.high_f)
            self.low, self.high = (
                "home" if situation.at_home else degrees(temp_f, situation.unit) for temp_f in temps
            )
            self.occasion, falling = situation.code.label, situation.weather.falling
        self._day = {"low": self.low, "high": self.high, "occasion": self.occasion, "falling": falling}

    def __call__(self, found: Finding) -> str:
        if "{" not in (phrase := CLAIMS[found.claim] if found.claim else ""):
            return phrase
        garments = dict(zip(("it", "other"), found.garments, strict=False))
        facts = {**self._day, **garments, **(found.facts or {})}
        return _Formatter().vformat(phrase, (), facts) if ":" in phrase else phrase.format_map(facts)
