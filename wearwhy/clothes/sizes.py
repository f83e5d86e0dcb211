"""Sizes, matched by token and never by substring."""

import re

from wearwhy.text import fold

ANY_LETTER = "one size"
_LETTERS = ("xxxs", "xxs", "xs", "s", "m", "l", "xl", "xxl", "xxxl", "xxxxl")
_WORDS = {"small": "s", "sm": "s", "medium": "m", "med": "m", "large": "l", "lg": "l"}
_REGIONS = ("us", "uk", "eu", "au")
_NUMBER = r"\d\d?(?:\.\d)?"


def size_tokens(text: str) -> frozenset[str]:
    """“S/M” gives s and m; “W30 L30” gives w30 and l30; “US 8” gives “us 8”. Brackets are remarks."""
    plain = fold(text)
    plain = re.sub(r"\(.*?\)", " ", plain).strip() or plain
    if re.search(r"one[ -]?size|free size|\bos(?:fa|fm)?\b|o/s", plain):
        return frozenset({ANY_LETTER})
    plain = re.sub(
        r"\b(?:wo)?men'?s\b|'s\b",
        " ",
        re.sub(r"(?<=\d),(?=\d)| ?(?:1/2|1⁄2)", lambda m: "." if m[0] == "," else ".5", plain),
    )
    plain = re.sub(r"(?<=\d) ?reg(?:ular)?\b|(?<=\d) r\b", "r", plain)
    plain = re.sub(r"\b(\d\d) ?x ?(\d\d)\b", r"w\1 l\2", plain)
    plain = re.sub(
        r"\b(\d\d)\"? ?(w|l|waist)\b|\b(waist|w|l) ?(\d\d)(?=\b|l)",
        lambda m: f" {(m[2] or m[3])[0]}{m[1] or m[4]} ",
        plain,
    )
    plain = re.sub(r"\b((?:extra[ -]?|x-?)+)(small|large)", lambda m: "x" * m[1].count("x") + m[2][0], plain)
    plain = re.sub(r"\b([2-4])x([ls]?)\b", lambda m: "x" * int(m[1]) + (m[2] or "l"), plain)
    region = "|".join(_REGIONS)
    tokens = set()
    for match in re.finditer(
        rf"\b(?:({region})r? ?({_NUMBER})|[wl]\d\d|({_NUMBER})[rst]?(?: ?({region})\b(?! ?\d))?|[a-z]+)\b",
        plain,
    ):
        word = _WORDS.get(match[0], match[0])
        if number := match[2] or match[3]:
            tokens.add(f"{match[1] or match[4] or ''} {float(number):g}".strip())
        elif word in _LETTERS or word[1:].isdigit():
            tokens.add(word)
    return frozenset(tokens)


def fits(wanted: frozenset[str], offered: frozenset[str]) -> bool:
    lengths = [{token for token in tokens if re.fullmatch(r"l\d\d", token)} for tokens in (wanted, offered)]
    if all(lengths) and lengths[0] != lengths[1]:
        return False
    main = wanted - lengths[0] or wanted
    return any(_same(one, other) for one in main for other in offered)


def _same(wanted: str, offered: str) -> bool:
    if wanted == offered:
        return True
    if offered == ANY_LETTER:
        return wanted in _LETTERS
    # A bare 8 is "US 8" and a bare 30 is "W30", but UK 8 is not US 8.
    bare, full = sorted((wanted, offered), key=len)
    return bare[0].isdigit() and re.sub(r"^(?:[a-z]{2} |w)", "", full) == bare
