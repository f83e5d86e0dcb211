"""Text in a closet file that is not a piece: headings, totals, sentences and other belongings."""

import re
from functools import lru_cache

from wearwhy.clothes.garment import Slot, Status
from wearwhy.clothes.kinds import TERMS, find_term
from wearwhy.clothes.labels import read_formality, read_seasons, read_slot
from wearwhy.importing.statuses import heading_status, phrases
from wearwhy.text import joined, key_of, plural, scan, spans, words_of

_TITLE, _TOTALS, _ASIDES, _PROSE = map(phrases, ("title", "totals", "asides", "prose"))
_THINGS = dict.fromkeys((form for thing in phrases("things") for form in (thing, plural(thing))), True)
_OTHER_CATEGORIES = phrases("other_categories")
_SHELVES = phrases("shelves")
_PICTURES = re.compile("[\u2190-\u21ff\u2300-\u27ff\u2b00-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]")
_SHELF_PARTS = re.compile(r"[,/&+]|\band\b| '?n'? ")
_A_VERB_FOLLOWS = re.compile(r"(?i)(?:for )?\w+s,? (?:are|there(?:['’]s| is| are)) \w")
_A_TALLY = re.compile(
    r"(?i)(?:about |~)?\d+[ -]?(?:ish )?(?:things|items|pieces|kept|owned|in all|in total)\b"
)
_LONGEST_HEADING = 8


def without_pictures(text: str) -> str:
    return text if text.isascii() else " ".join(_PICTURES.sub(" ", text).split())


def bare_heading(text: str) -> str:
    """Without its decoration, number or count: "== 2. TOPS (5) ==" is "TOPS"."""
    text = without_pictures(text[:200]).strip("#*=~-–—_:.[]<> ")
    text = re.sub(r"(?i)^(?:sheet ?\d+: |(?:all )?(?:my|our) )| (?:that )?i (?:own|have)$", "", text)
    text = re.sub(r"(?i),? (?:etc|(?:and|&|n) (?:stuff|such|things|so on))$", "", text)
    return re.sub(r"^\d+[.)] |\s*(?:\([^()]*\)|[-–—:] ?\d+(?: \w+)?)$", "", text).strip(": ")


@lru_cache(maxsize=4096)
def shelf_type(heading: str) -> str:
    """The type that a heading gives to what is under it: "Boots & shoes" gives shoes."""
    bare = bare_heading(heading.replace("_", " "))
    parts = [part.strip() for part in _SHELF_PARTS.split(bare)]
    if read_slot(bare) or (key_of(bare) in TERMS and len(bare.split()) == 1 and not is_label(bare)):
        return bare
    slots = [read_slot(part) or _plural_slot(part) for part in parts]
    if not slots[0] or len(words_of(bare)) > _LONGEST_HEADING // 2:
        return ""
    return bare if len(parts) == 1 and not read_slot(words_of(bare)[-1]) else slots[0].value


def _plural_slot(text: str) -> Slot | None:
    last = "".join(words_of(text)[-1:])
    term = find_term(text) if last.endswith(("s", "wear")) and not last.endswith("ss") else None
    return read_slot(last) if last.endswith(("s", "wear")) and read_slot(last) else term and term.garment.slot


@lru_cache(maxsize=4096)
def is_shelf(text: str) -> bool:
    """Whether it can only be a category. "Jeans" and "boots" may also be a piece."""
    if len(text) > 60:
        return False
    bare = bare_heading(text.replace("_", " "))
    parts = [part.strip() for part in _SHELF_PARTS.split(bare)]
    certain = [bool(read_slot(part)) or key_of(part) in _SHELVES for part in parts]
    return bool(read_slot(bare)) or (
        any(certain) and all(c or is_plural_kind(p) for c, p in zip(certain, parts, strict=True))
    )


def is_plural_kind(text: str) -> bool:
    key = key_of(bare_heading(text))
    return key.endswith("s") and not key.endswith("ss") and key in TERMS and not TERMS[key].weak


def is_label(text: str) -> bool:
    """Whether it heads a group by what it says, however it is set out."""
    bare = bare_heading(text)
    words = words_of(bare)
    if is_shelf(bare):
        return (
            bare.lower().endswith(("s", "wear", "ry"))
            or bare != text
            or text.isupper()
            or not find_term(bare)
        )
    if len(words) > _LONGEST_HEADING or ((term := find_term(bare)) and not term.weak):
        return False
    status = heading_status(bare)
    short = len(words) <= 3 and not term and (read_seasons(bare) or read_formality(bare))
    return bool(
        short
        or is_aside(bare)
        or _TITLE.intersection(words)
        or (not term and status and (len(words) < 4 or status is not Status.READY))
    )


def is_aside(heading: str) -> bool:
    """Whether what is under it is about clothes, and not a list of them."""
    words = words_of(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", bare_heading(heading)))
    ends = {joined(part) for part in (words, words[-1:], words[-2:], words[:1] * (words[:1] == ["outfit"]))}
    return len(words) <= _LONGEST_HEADING // 2 and not _ASIDES.isdisjoint(ends) and "order" not in words


def is_total(text: str) -> bool:
    """Also a note or an example that says so."""
    opening = re.split(r"[:(=\d$£€]| - ", text, maxsplit=1)[0]
    words = words_of(opening)
    counted = words[:1] in (["total"], ["subtotal"], ["example"], ["paid"], ["delivery"]) or words[-1:] in (
        ["total"],
        ["subtotal"],
    )
    counted = counted or bool(_A_TALLY.match(text))
    return key_of(opening) in _TOTALS or counted or words_of(text)[:2] == ["e", "g"]


def is_sentence(text: str) -> bool:
    """ "Jeans that I garden in" is a name, and "I garden in jeans" is not."""
    words = words_of(text[:400])
    first = next((start for start, _, key in spans(words) if key in TERMS), None)
    if first is None:
        return not find_term(text[:200]) and (
            (len(words) > 6 and not _is_in_title_case(text))
            or not _PROSE.isdisjoint(words)
            or text.endswith(("?", "!", ","))
        )
    narrated = (words[:1] == ["for"] and "i" in words[:4]) or bool(_A_VERB_FOLLOWS.match(text))
    return narrated or not _PROSE.isdisjoint(words[:first]) or text.endswith("?")


def _is_in_title_case(text: str) -> bool:
    return 2 * sum(word[0].isupper() for word in text.split()) > len(text.split())


def is_another_category(label: str) -> bool:
    return not _OTHER_CATEGORIES.isdisjoint(words_of(label)[:3]) and not find_term(label[:200])


def is_another_thing(name: str) -> bool:
    """Shoe polish and coat hangers are not worn."""
    words = words_of(re.split(r"[,(]| - |\b(?:with|for|from|in)\b", name, maxsplit=1)[0])
    things = [end for _, end, _ in scan(words, _THINGS)]
    if not things:
        return False
    worn = [
        (start, end)
        for start, end, key in spans(words)
        if key in TERMS and (TERMS[key].garment.slot is not Slot.OTHER or TERMS[key].garment.traits)
    ]
    is_the_head = all(end < things[-1] or (end == things[-1] and end - start == 1) for start, end in worn)
    return is_the_head and (things[-1] >= len(words) - 1 or not worn)
