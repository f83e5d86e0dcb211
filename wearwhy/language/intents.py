"""What sort of message it is, when it gives no occasion and no instruction."""

import re

from wearwhy.language.conditions import Stated, find_weather, without_temperatures
from wearwhy.language.occasions import tidy
from wearwhy.language.text import NUMBERS, words_of
from wearwhy.language.times import MONTHS, WEEKDAYS

_ABOUT_CLOTHES = re.compile(r"\b(?:wear|outfit|dress|clothes|put on|look|style|plan|suggest|attire)")
_A_QUESTION = re.compile(
    r"^(?:what|who|how|where|when|which|are you|is it|is this|do you|can you|tell me|write|sing)\b"
)
_SMALL_WORDS = {
    *WEEKDAYS,
    *words_of(
        """what should shall do can i we wear to for on plan my me an a the outfit today tomorrow tonight
        this morning afternoon evening dress please suggest something pick choose need help now about how
        next week weekend put and it is of day get dressed ready"""
    ),
}
_CIRCUMSTANCES = {
    *MONTHS,
    *words_of(
        """if make at in be will ill im its actually instead out outside going gonna weather forecast says oh
        wait sorry meant really very quite bit rather move moved same but am pm oclock noon night after with
        no not like looks"""
    ),
}


def is_off_topic(text: str) -> bool:
    """A question that is not about what to wear."""
    plain = " ".join(words_of(text))
    return (
        bool(_A_QUESTION.match(plain))
        and not _ABOUT_CLOTHES.search(plain)
        and not re.match(r"(?:what|how) about", plain)
    )


def is_about_the_plan(text: str) -> bool:
    """Such as "is this too much?" and "do I need an umbrella?"."""
    question = (
        r"(?:is|isnt|will|wont|would|does|do|should|am|are)\b.*\b(?:this|that|it|need|bring|take|be|sure|"
        r"look)\b"
    )
    return re.match(question, " ".join(words_of(text))) is not None


def is_elaboration(text: str) -> bool:
    return (
        re.match(
            r"(?:(?:oh|and|but|also|actually) )*(?:it|itll|there|well be|ill be|the)\b",
            " ".join(words_of(text)),
        )
        is not None
    )


def asks_for_an_outfit(text: str) -> bool:
    """Whether it names nothing but a day, as in "What should I wear tomorrow?"."""
    return set(words_of(tidy(text))) <= _SMALL_WORDS


def is_a_new_subject(text: str, place: str) -> bool:
    """Whether it says more than when, where and what the weather is."""
    words = (
        set(words_of(without_temperatures(tidy(text)))) - _SMALL_WORDS - _CIRCUMSTANCES - set(words_of(place))
    )
    plain = [
        word
        for word in words
        if word.isalpha() and word not in NUMBERS and find_weather(word, "C", alone=True) == Stated()
    ]
    return len(plain) > 1
