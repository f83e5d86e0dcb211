"""Messages about saved looks, and about how a day's look felt."""

import re
from collections.abc import Iterable

from wearwhy.stylist.situation import Complaint
from wearwhy.text import words_of

MAX_LOOK_NAME = 60
_SAVING = re.compile(
    r"(?i)\W*(?:(?:love it|perfect|great|nice|ok|okay|please|pls|can you|could you|let'?s)\W+)*"
    r"(?:save|remember|bookmark|favou?rite) (?:this|it|that|the (?=look|outfit))(?: ?(?:look|outfit|one))?"
    r"(?:\W+(?:as|and call it|call it|under|named?(?: it)?)\W+(?:my )?(.+?)"
    r"| for (?:later|next time))?(?:\W+please)?\W*"
)
_FELT = re.compile(
    r"\b(?:i was|i felt|i got|was)\b(?: \w+){0,3}? (cold|freezing|chilly|warm|hot|boiling|sweating)\b"
)
_OF_A_LOOK = frozenset({"look", "outfit", "fit"})
_FILLER = frozenset({"my", "the", "a", *_OF_A_LOOK})
_AGAINST = frozenset({"not", "no", "dont", "delete", "forget", "remove", "than", "except", "without"})


def name_to_save_as(text: str) -> str | None:
    """Empty if the message gives no name, and None if it does not ask to save the look."""
    match = _SAVING.fullmatch(text[:200])
    return match and (match[1] or "").strip("\"'“” ")[:MAX_LOOK_NAME]


def look_named_in(text: str, names: Iterable[str]) -> str | None:
    """ "My interview outfit" names one, and so does "wear Friday best". A bare "interview" does not."""
    words, found = words_of(text), []
    for name in names if _AGAINST.isdisjoint(words) else ():
        own = [word for word in words_of(name) if word not in _FILLER]
        for at in (at for at in range(len(words)) if own and words[at : at + len(own)] == own):
            before, after = words[:at], words[at + len(own) :]
            mine = not {"my", "saved", "the"}.isdisjoint(before[-2:]) and not _OF_A_LOOK.isdisjoint(after[:1])
            found += [name] * (mine or (before == ["wear"] and not after) or words == words_of(f"my {name}"))
    return max(found, key=len, default=None)


def felt_yesterday(text: str) -> Complaint | None:
    plain = " ".join(words_of(text))
    match = _FELT.search(plain) if "yesterday" in plain and len(plain.split()) < 11 else None
    if not match or {"it", "not", "wasnt", "today"}.intersection(plain.split()):
        return None
    return Complaint.TOO_COLD if match[1] in ("cold", "freezing", "chilly") else Complaint.TOO_WARM
