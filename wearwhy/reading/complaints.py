"""What a reason for rejecting a piece means."""

import re

from wearwhy.stylist.situation import Complaint, Rejection
from wearwhy.text import fold

_MEANINGS = {
    Complaint.IN_THE_WASH: (
        r"in the (?:wash|laundry|hamper)|laundry|dirty|stained|spil+(?:ed|t)|needs? (?:a )?wash|(?:the|"
        r"dry) ?cleaners?|"
        r"being washed"
    ),
    Complaint.TOO_CASUAL: (
        r"too (?:casual|informal|scruffy|sloppy|sporty|relaxed)|not (?:formal|smart|dressy|fancy) enough|"
        r"underdressed"
    ),
    Complaint.TOO_FORMAL: (
        r"too (?:formal|dressy|fancy|smart|stuffy|corporate|posh|dressed up)|not casual enough|overdressed"
    ),
    Complaint.TOO_COLD: r"too (?:cold|thin|light(?! a colou?r)|chilly|summery)|not warm enough|freez",
    Complaint.TOO_WARM: r"too (?:warm|hot|heavy|thick|wintry)|sweat(?:y|ing)?\b|overheat",
    Complaint.WRONG_COLOR: r"colou?r|too (?:bright|dark|pale)|shade",
    Complaint.UNCOMFORTABLE: (
        r"uncomf|not comf|itch|scratch|hurts?\b|too (?:tight|stiff)|pinch|rubs?\b|blister"
    ),
}


def read_complaint(reason: str) -> Complaint | None:
    text = fold(reason)
    return next(
        (complaint for complaint, words in _MEANINGS.items() if re.search(rf"(?<!not )\b(?:{words})", text)),
        None,
    )


def read_rejection(words: str, ticked: Complaint | None = None) -> Rejection:
    """A reason that was ticked and the person's own words are both kept."""
    said = "; ".join(dict.fromkeys(filter(None, (ticked, " ".join(words.split())))))
    return Rejection(said, ticked or read_complaint(words))
