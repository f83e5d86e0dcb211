"""Words, phrases and typos."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

if TYPE_CHECKING:
    from spellchecker import SpellChecker

T = TypeVar("T")
_LONGEST_PHRASE = 5
_RAREST = 50
_SMALL_WORDS = frozenset({"a", "an", "at", "be", "i", "in", "is", "me", "so", "the", "to"})
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: n for n, word in enumerate(f"{_UNITS} sixteen seventeen eighteen nineteen".split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_NUMBER = "|".join(NUMBERS)
_SPELLED = re.compile(
    rf"\b(?:(?:a|{_NUMBER}) )?hundred(?: (?:and )?(?:{_NUMBER})(?:[ -](?:{_NUMBER}))?)?\b"
    rf"|\b(?:{_TENS.replace(' ', '|')})[ -](?:{'|'.join(list(NUMBERS)[1:10])})\b|\b(?:{_NUMBER})\b"
)


def fold(text: str) -> str:
    """Lower case, with no accents and with plain apostrophes and dashes."""
    if text.isascii():
        return text.lower()
    plain = text.translate(str.maketrans("’‘`´–—−º", "''''---°"))
    return "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c)).casefold()


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"'s\b|'", "", fold(text)))


def key_of(phrase: str) -> str:
    """A phrase with its spacing taken out, so that "roll-neck", "roll neck" and "rollneck" are one."""
    return joined(words_of(phrase))


def joined(words: Sequence[str]) -> str:
    # Small words stay apart, or "a wake" would be "awake" and "in formal" would be "informal".
    return "".join([f"{word} " if word in _SMALL_WORDS else word for word in words]).rstrip()


def spans(words: Sequence[str], longest: int = _LONGEST_PHRASE) -> Iterator[tuple[int, int, str]]:
    """Every short run of words, as start, end and key; the longest first at each start."""
    for start in range(len(words)):
        for end in range(min(len(words), start + longest), start, -1):
            yield start, end, joined(words[start:end])


def scan(
    words: Sequence[str], table: Mapping[str, T], longest: int = _LONGEST_PHRASE
) -> Iterator[tuple[int, int, T]]:
    """The table's phrases in the words, left to right, longest first and never overlapping."""
    reached = 0
    for start, end, key in spans(words, longest):
        run_together = end - start > 1 and words[end - 1] in ("is", "a")  # "The top is" names no topis.
        if start >= reached and key in table and not run_together:
            reached = end
            yield start, end, table[key]


def by_key(groups: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """Turns {meaning: phrases} into {key of a phrase: meaning}."""
    return {key_of(phrase): meaning for meaning, phrases in groups.items() for phrase in phrases}


def plural(word: str) -> str:
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def with_digits(text: str) -> str:
    """Writes spelt numbers as digits: "forty-five" becomes "45"."""

    def value(match: re.Match[str]) -> str:
        total = 0
        for word in re.split("[ -]", match[0]):
            total = max(total, 1) * 100 if word == "hundred" else total + NUMBERS.get(word, 0)
        return str(total)

    return _SPELLED.sub(value, text)


@cache
def _dictionary() -> "SpellChecker":
    from spellchecker import SpellChecker

    return SpellChecker()


def is_english(word: str) -> bool:
    """The dictionary's rarest entries are likelier to be typos of something common."""
    return bool(_dictionary()[word] > _RAREST)


def respelled(word: str, known: Sequence[str], shortest: int = 4) -> str:
    """The known word that a typo was meant to be. A real word is never a typo: "weeding" stays."""
    if len(word) < shortest or not word.isalpha():
        return word
    allowed = 1 if len(word) < 9 else 2
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=allowed, limit=8)
    # In a short word a changed letter makes a name as often as a typo, so only slips of order or length
    # count.
    if near and near[0][1] == 0:
        return word
    likely = [
        (distance, -len(match), match)
        for match, distance, _ in near
        if match[0] == word[0] and (len(word) > 5 or len(match) > len(word) or set(match) == set(word))
    ]
    return min(likely)[2] if likely and not is_english(word) else word
