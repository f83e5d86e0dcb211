"""What a chat message asks for, when there is a plan in hand."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto

from wearwhy.language.complaints import read_complaint
from wearwhy.language.mentions import Mention, find_mentions
from wearwhy.language.occasions import tidy
from wearwhy.language.text import words_of


class Command(StrEnum):
    UNDO = auto()
    START_OVER = auto()
    ANOTHER = auto()
    ALTERNATIVES = auto()
    WHY = auto()
    WEAR = auto()
    LAUNDRY_DONE = auto()
    PACK = auto()
    BOUGHT = auto()
    HISTORY = auto()
    THANKS = auto()
    SMALL_TALK = auto()


# Each must be the whole message, give or take courtesies.
_COMMANDS = {
    Command.UNDO: (
        r"undo(?: that| it| the last \w+)?|go back(?: to .*)?|back|revert|put it back|"
        r"(?:i preferred )?(?:the )?(?:previous|last) (?:1|one|look|outfit)(?: was better)?"
    ),
    Command.START_OVER: (
        r"(?:start|begin) (?:over|again|afresh|fresh|from scratch)|reset|restart|clear(?: all| everything)?|"
        r"new chat"
    ),
    Command.ANOTHER: (
        r"(?:an)?other(?: 1| one| option| outfit| look| idea| suggestion)?|(?:a )?(?:different|new) (?:one|"
        r"option|outfit|look)|(?:something|anything) (?:else|different|festive|fun|bold\w*|(?:less|"
        r"more) (?:boring|plain|fun|interesting|colou?rful))|(?:too )?boring|(?:try )?again|regenerate|"
        r"shuffle|"
        r"next|nope?|no|nah|meh|i (?:dont like|hate) (?:it|this|that)(?: outfit| look)?"
    ),
    Command.ALTERNATIVES: (
        r"(?:any |some |a few |what are my |the )?(?:other |more |three |3 )?(?:alternatives|options|looks|"
        r"ideas|outfits|choices)"
    ),
    Command.WEAR: (
        r"(?:ill |im |i will |i am |i )?(?:wear|wearing|wore|take|go with) (?:this|that|it)(?: one|"
        r" outfit)?(?: today)?|log (?:this|it|that)"
    ),
    Command.LAUNDRY_DONE: (
        r"(?:the |my )?(?:laundry|washing) (?:is )?done|(?:i )?did (?:the|my) (?:laundry|washing)"
    ),
    Command.PACK: r"(?:help me |what (?:should i|do i|to) |i need to )?pack(?:ing list)? for .*",
    Command.BOUGHT: r"i(?:ve)? (?:just )?bought (?:an?|some|new) (?!.*\b(?:for|to|wear)\b).*",
    Command.HISTORY: r"(?:what|when) did i (?:last )?wear.*",
    Command.THANKS: (
        r"(?:(?:thanks?|thank you|thx|ty|cheers|great|perfect|nice|lovely|cool|awesome|good|yes|yep|sure|bye|"
        r"goodbye|(?:i )?(?:love|like) (?:it|this|that)|(?:that )?looks? (?:good|great)|so much|a lot|lol|"
        r"haha|that works|sounds good|got it) ?)+"
    ),
    Command.SMALL_TALK: (
        r"(?:(?:hi+|hello|hey|hiya|howdy|yo|good (?:morning|afternoon|evening|night)|there|wearwhy|"
        r"how are you(?: doing| today)?|hows? it going|what up|whats up|sup|help(?: me)?|test(?:ing)?) ?)*"
    ),
}
_COURTESY = re.compile(
    r"^(?:(?:please|pls|ok|okay|hmm+|um+|actually|just|lets|(?:can|could) (?:you|i|we)(?: see| have| get)?|"
    r"(?:show|give) me|try(?= \w+ )) ?)+| (?:please|pls)$"
)
_CHANGE = re.compile(
    r"\b(?:different|another|other|new|swap|change|replace|switch|instead of|rather than)(?: \w+){0,2}$"
)
_DISLIKE = re.compile(
    r"\b(?:not|no|hate|dont (?:like|want)|do not (?:like|want)|lose|ditch|drop|remove|without|skip|take off|"
    r"sick of)(?: \w+)? (?:the|those|these|that|this)$"
)
_KEEP = re.compile(r"\b(?:keep|keeping|love|like|leave|lock|same)(?: (?:the|those|these|that|this|my))?$")
_A_JUDGEMENT = re.compile(
    r"^(?:is|are|isnt|arent|feels?|looks?|has|have|doesnt|dont|too|got|makes?|needs?)\b"
)
_A_VERB = re.compile(r"(?!(?:with|and|or|for|instead|please|to|on|in|under|over|today|tonight)\b)\w+ \w+")
_MISHAP = re.compile(r"\b(?:spil+(?:ed|t)|ripped|tore|stained|ruined|shrank)\b.* (?:my|the)$")
_PRAISE = re.compile(r"^(?:is|are|looks?) (?:\w+ )?(?:great|good|fine|perfect|nice|lovely|ok)\b")
_SOME = r"(?:(?:a bit|a little|much|way|even|slightly|far) )?"
_LEANS = {
    (
        "warmer",
        1,
    ): (
        r"warmer|cosier|cozier|more layers|not warm enough|too (?:cold|light|thin)|i'?(?:ll| will|"
        r"d) (?:be cold|freeze)|i(?:'?m| am) (?:cold|freezing)"
    ),
    (
        "warmer",
        -1,
    ): (
        r"cooler|lighter|fewer layers|less warm|too (?:warm|hot|heavy)|i'?(?:ll| will|d) (?:be hot|boil|"
        r"melt)|i(?:'?m| am) (?:hot|boiling)"
    ),
    (
        "dressier",
        1,
    ): (
        r"dressier|smarter|fancier|sharper|more (?:formal|dressy|elegant|professional|polished|dressed up)|"
        r"less casual|dress it up|too casual|not (?:formal|smart|dressy) enough"
    ),
    (
        "dressier",
        -1,
    ): (
        r"more (?:casual|relaxed|comfortable|comfy|laid back)|comfier|less (?:formal|dressy|fancy|smart)|"
        r"dress it down|tone it down|too (?:formal|dressy|fancy|smart)"
    ),
}

_IMPLIED = {
    "warmer": "too cold", "lighter": "too warm", "dressier": "too casual", "smarter": "too casual",
    "comfier": "uncomfortable", "more casual": "too formal", "less formal": "too formal",
}  # fmt: skip


@dataclass(frozen=True)
class Remark:
    command: Command | None = None
    about: Mention | None = None  # the piece that a "why" is about
    keep: tuple[Mention, ...] = ()
    swap: tuple[tuple[Mention, str], ...] = ()  # each with the reason, if one was given
    warmer: int = 0
    dressier: int = 0
    rest: str = ""  # what is left to read as a request

    @property
    def tweaks(self) -> bool:
        return bool(self.keep or self.swap or self.warmer or self.dressier)


def read_remark(text: str) -> Remark:
    sentence = tidy(text)
    bare = _COURTESY.sub("", " ".join(words_of(sentence))).strip()
    if re.match(r"(?:but |so |and )?(?:why|how come|explain|what wrong with|whats wrong with)\b", bare):
        garments = [mention for mention in find_mentions(sentence) if mention.noun]
        return Remark(Command.WHY, next(iter(garments or find_mentions(sentence)), None))
    if command := next((command for command, words in _COMMANDS.items() if re.fullmatch(words, bare)), None):
        return Remark(Command.THANKS if words_of(text) and not bare else command)
    keep: list[Mention] = []
    swap: list[tuple[Mention, str]] = []
    leans = {"warmer": 0, "dressier": 0}
    rest: list[str] = []
    for clause in re.split(
        r"[;!?]|[,.](?!\d)|\bbut\b|\band (?=keep|change|swap|different|no\b|make|the \w+ (?:is|are)\b)", text
    ):
        if _sort_mentions(clause, keep, swap):
            continue
        if swap and not swap[-1][1] and read_complaint(clause):
            swap[-1] = (swap[-1][0], clause.strip())
            continue
        for (name, way), words in _LEANS.items():
            clause, count = re.subn(
                rf"(?<!not )(?<!nothing )\b{_SOME}(?:{words})\b",
                " ",
                clause.replace("’", "'"),
                flags=re.IGNORECASE,
            )
            leans[name] += way * bool(count)
        rest.append(clause.strip())
    touched = keep or swap or any(leans.values())
    return Remark(
        None,
        None,
        tuple(keep),
        tuple(swap),
        leans["warmer"],
        leans["dressier"],
        ", ".join(filter(None, rest)) if touched else text,
    )


def _sort_mentions(clause: str, keep: list[Mention], swap: list[tuple[Mention, str]]) -> bool:
    """Whether the clause was about keeping or changing pieces."""
    found, last = len(keep) + len(swap), ""
    for mention in (mention for mention in find_mentions(tidy(clause)) if mention.noun):
        listed_on = last if re.search(r"\b(?:and|or)(?: the| my)?$", mention.before) else ""
        # "The shoes remind me of my ex" passes judgement; "the blazer with jeans" does not.
        subject = mention.before in ("the", "those", "these", "that", "this") and _A_VERB.match(mention.after)
        judged = (
            subject
            or _A_JUDGEMENT.match(mention.after)
            or read_complaint(mention.after)
            or _MISHAP.search(mention.before)
        )
        comparative = re.search(
            r"\b(?:warmer|lighter|dressier|smarter|comfier|more casual|less formal)$", mention.before
        )
        if _PRAISE.match(mention.after):
            last = "keep"
        elif (
            judged
            or comparative
            or listed_on == "swap"
            or _CHANGE.search(mention.before)
            or _DISLIKE.search(mention.before)
        ):
            last = "swap"
        elif listed_on == "keep" or _KEEP.search(mention.before):
            last = "keep"
        else:
            continue
        if last == "keep":
            keep.append(mention)
        else:
            swap.append((mention, _IMPLIED[comparative[0]] if comparative else _reason(clause, mention)))
    return len(keep) + len(swap) > found


def _reason(clause: str, mention: Mention) -> str:
    """In the user's own words: what follows the piece, less "is" or "because"."""
    if complaint := read_complaint(clause):
        return complaint.value
    after = re.split(rf"(?i)\b{mention.pattern.label.split()[-1]}\b", clause, maxsplit=1)[1:]
    said = re.sub(r"(?i)^\W*(?:is|are|because|as|since)\b", "", after[0]).strip(" :-") if after else ""
    return "" if re.match(r"(?i)(?:and|or|for|with|please|pls|instead|then)\b", said) else said
