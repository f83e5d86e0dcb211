"""Checks a model's prose against the facts that it was given."""

import re
from collections.abc import Generator, Iterator
from itertools import chain
from typing import NamedTuple

from wearwhy.clothes.colors import COLORS, find_colors
from wearwhy.clothes.garment import Piece, Slot, Trait
from wearwhy.clothes.items import Item, to_piece
from wearwhy.clothes.kinds import TERMS
from wearwhy.explain.figures import figures_agree
from wearwhy.explain.retold_claims import CLAUSE, RetoldFacts, false_claims
from wearwhy.reading.mentions import Mention, find_mentions
from wearwhy.text import fold, words_of

_LONGEST = 1600
_BODY = "(?:hips|thighs|arms|legs|middle|shoulders|waist|stomach|frame|figure|body|chest|bust|calves|build)"
_BODY_NEGATIVE = re.compile(
    r"\b(?:hid(?:e|es|ing|den)|conceal\w*|disguis\w+|camouflag(?:es|ing)|slimm\w+|slims|slenderi[sz]\w+|minimi[sz]\w+|"
    r"flaws?|imperfections?|(?:problem|trouble) (?:areas?|spots?|zones?|bits)|unflattering|forgiving|fat|"
    r"chubby|plump|"
    r"pudgy|podgy|stocky|dumpy|frumpy|scrawny|bony|lanky|flabby|overweight|paunch|gut|flab|bulges?|lumps|tummy|belly|"
    r"love handles|muffin top|cellulite|wobbl\w+|jiggl\w+|out of shape|"
    r"holds? (?:you|it all) in|so (?:huge|big|large)|back in shape|sucks? in|"
    r"smooth\w* (?:out|over)|thinner|skinnier|leaner|(?:extra|few|ten|\d+) (?:pounds|kilos|"
    r"inches)|"
    r"(?:attention|the eye|focus) (?:away )?from|distracts? from|downplay\w*|masks?|put on weight|"
    r"weight (?:that )?you\S* (?:have )?(?:put on|gained|lost)|"
    r"extra weight|"
    r"(?:despite|(?:makes? up|compensates?) for|fix\w*|corrects?|shrinks?|covers? up) your|your (?:size|"
    r"weight)\b(?! is)|"
    r"looks? (?:less|smaller|narrower|taller|not so|a size)\b(?! formal| casual| dressy)|"
    r"(?:chunky|wide|wider|big|large|larger|narrow|heavy|heavier|thick|short|stubby|bulky|skinny|soft|sloping|"
    rf"flat) {_BODY})\b"
)
# Unkindness has endless wordings, so a body is spoken of only as the facts did, or as being kept comfortable.
_OF_THE_BODY = re.compile(
    r"\b(?:your|the|those)(?: \w+)? (hips|thighs|arms|legs|waistline|stomach|bum|butt|backside|bust|calves|"
    r"midsection|physique|cankles|chin)\b"
)
_OF_COMFORT = re.compile(r"\b(?:warm|co[sz]y|cool|dry|cold|chill|comf|toasty|breath|mov|free|bare|tights)")
# Figures of speech that hold a garment's or a colour's name.
_IDIOMS = re.compile(
    r"\b(?:(?:cherry )?on top|over the top|to boot|top to (?:toe|bottom)|top of|white stuff|in the bag|"
    r"natural (?:\w+ )?(?:partner|match|fit|pair\w*|choice|for)|like a blanket|"
    r"three.quarter.sleeve|suit of armou?r|to a tee|like a glove|"
    r"(?:a|to) sweat|"
    r"(?:until|till|to|at|past) midnight|shrugs? off|(?:slip|lace|button|zip)s? (?:on|into|up)\b|"
    r"(?:suit|tie|top|cap|dress|layer|wrap|watch|ring|belt)s? (?=(?:it|you|your|the|both|this|an?|them|"
    r"everything|things|all)\b)|"
    r"dress code|evening[ -](?:dress|wear)|black[ -]tie (?=event|affair|dress|wedding|evening|do\b)|"
    r"shades? (?:of|that|less|more))"
)
# These are verbs too, so they name a garment only when described, or after a word such as "the".
_TWO_FACED = re.compile(
    r"(?:suit|tie|top|dress|watch|ring|cap|coat|belt|wrap|knit|slip|bag|boot|heel|slide)(?:e?s)?"
)
_DETERMINED = re.compile(
    r"\b(?:the|your|my|an?|some|those|these)(?: (?!to\b|that\b|which\b|and\b|will\b|both\b)\w+)?$"
)
_ABSENT = re.compile(
    r"\b(?:missing|gap|lack\w*|look(?:ing)? (?:out )?for|(?:eyes?|look) ?(?:out|peeled)|no|none|not|nothing|"
    r"without|need\w*|"
    r"wants?|worth\w*|could|would|consider|shop\w*|find\w*|wish\w*|list|invest\w*|buy\w*|pick(?:ing)? up|"
    r"track down|hunt\w*|"
    r"treat yourself|future|next time|skip\w*|left|leav\w+|flag\w*|reject\w*|instead|rather than|aside|"
    r"swap\w*|replac\w+|"
    r"pass\w*|ruled|vetoed|(?:is|are) out|dropp\w+|turned down|stay\w*|sit\w*|rest\w*|bench\w*|at home|asked|"
    r"request\w*|"
    r"off the table|sav(?:e|ing)|waits?|another (?:day|night|time)|hanger|"
    r"(?:night|day|morning|evening) off|snag|weak link|nearest|strict\w*)\b|n't\b"
)
_PUT_ON = re.compile(
    r"\b(?:wear|(?:throw|pull|put|pop|slip) (?:on|the|your)|go(?:es)? (?:with|on)|grab|reach for|zip|"
    r"(?:step|change|swap|switch|slip) into|finish with)\b"
)
_PREDICATE = re.compile(r"\b(?:is|are|comes? in)(?: an?)?(?: \w+)?$|^ ?in(?: \w+)?$")
_NOT_ONLY_COLOURS = (
    "natural",
    "sky",
    "coffee",
    "wine",
    "honey",
    "butter",
    "golden",
    "rose",
    "forest",
    "cherry",
)


class Named(NamedTuple):
    name: str
    type: str = ""
    color: str = ""
    required: bool = False  # the prose must name it
    why: str = ""

    @classmethod
    def of(cls, piece: Piece, *, required: bool = False, why: str = "") -> "Named":
        return cls(piece.name, f"{piece.slot}, {piece.garment.kind}", piece.color_name, required, why)

    @property
    def piece(self) -> Piece:
        return to_piece(Item(self.name, self.name, self.type, self.color))


class Facts(NamedTuple):
    text: str  # all that the model was told
    worn: list[Named]
    absent: list[Named]  # gaps and rejections, which may be named as such


class _Known(NamedTuple):
    text: str
    worn: list[Piece]
    required: list[Piece]
    absent: list[Piece]


def unfaithful(prose: str, facts: Facts) -> str | None:
    """The first fault, as a phrase that quotes none of the prose; None if there is none."""
    worn, absent = ([named.piece for named in group] for group in (facts.worn, facts.absent))
    required = [piece for piece, named in zip(worn, facts.worn, strict=True) if named.required]
    plain = fold(prose).replace("\u2010", "-")
    told = [
        RetoldFacts(named.name, piece.garment.kind, named.why)
        for named, piece in zip(facts.worn, worn, strict=True)
    ]
    faults = chain(
        _faults(plain, _Known(facts.text, worn, required, absent)),
        false_claims(plain, fold(facts.text), told, [named.name for named in facts.absent]),
    )
    return next(faults, None)


def _faults(prose: str, facts: _Known) -> Iterator[str]:
    told = fold(facts.text)
    if len(prose) > _LONGEST or prose.lstrip().startswith(("{", "[", "```")):
        yield "was not short, plain prose"
    parts = (_OF_THE_BODY.findall(clause) for clause in CLAUSE.split(prose) if not _OF_COMFORT.search(clause))
    if any(words not in told for words in chain(_BODY_NEGATIVE.findall(prose), *parts)):
        yield "used wording about bodies that Wearwhy avoids"
    if not figures_agree(prose, told):
        yield "changed a number"
    reader = _Reader(facts, told)
    for sentence in re.split(r"(?<=[.!?])\s+|\n", prose):
        yield from reader.faults(sentence)
    if any(
        piece.id not in reader.named and not _alluded_to(piece, _IDIOMS.sub(" ", prose), facts)
        for piece in facts.required
    ):
        yield "left out a main piece"


class _Reader:
    """Follows the garments through the prose, and notes which pieces have been named."""

    def __init__(self, facts: _Known, told: str) -> None:
        self._facts, self._told = facts, told
        self.named: set[str] = set()
        self._last: list[Piece] = []

    def faults(self, sentence: str) -> Iterator[str]:
        self._last = []
        sentence = yield from self._whole_names(sentence)
        for clause in CLAUSE.split(sentence):
            as_absent = _ABSENT.search(clause) or (_ABSENT.search(sentence) and not _PUT_ON.search(clause))
            allowed = [*self._facts.worn, *(self._facts.absent if as_absent else ())]
            if "\0" in clause and not as_absent:
                yield "named a garment that is not in the plan"
            for mention in find_mentions(
                _IDIOMS.sub(" xx ", clause).replace("black belt", "black plain belt")
            ):
                yield from (
                    self._garment(mention, allowed) if mention.noun else self._lone_color(mention, allowed)
                )

    def _whole_names(self, sentence: str) -> Generator[str, None, str]:
        """A name may hold any word at all, so one that is quoted whole is checked no further."""
        for piece in sorted([*self._facts.worn, *self._facts.absent], key=lambda piece: -len(piece.name)):
            spelt = r"\W*(?:s\W+)?".join(words_of(piece.name))
            if spelt and (match := re.search(rf"(\w+ )?\b{spelt}\b", sentence)):
                if (
                    any(color.hue != piece.garment.hue for color in find_colors(match[1] or ""))
                    and piece in self._facts.worn
                ):
                    yield "changed a colour"
                self.named.add(piece.id)
                stand_in = f" {piece.garment.kind} xx " if piece in self._facts.worn else " \0 "
                sentence = re.sub(rf"\b{spelt}\b", stand_in, sentence)
        return sentence

    def _garment(self, mention: Mention, allowed: list[Piece]) -> Iterator[str]:
        if _is_figurative(mention):
            return
        self._last = [piece for piece in allowed if _same_sort(mention, piece)]
        exact = [piece for piece in self._last if _described_truly(mention, piece)]
        closest = sorted(exact, key=lambda piece: not mention.pattern.matches(piece.garment))
        self.named.update(piece.id for piece in closest[:1])
        if self._last and not exact:
            yield "changed a colour or material"
        elif (
            not self._last
            and not self._in_a_tip(mention)
            and (not mention.vague or re.search(r"\b(?:the|your|an?|with|some|add)$", mention.before))
        ):
            yield "named a garment that is not in the plan"

    def _lone_color(self, mention: Mention, allowed: list[Piece]) -> Iterator[str]:
        if not mention.pattern.color:
            return
        predicated = self._last and _PREDICATE.search(mention.before)
        as_color = mention._replace(pattern=mention.pattern._replace(material=""))
        if not any(_described_truly(as_color, piece) for piece in (self._last if predicated else allowed)):
            label = mention.pattern.label
            if predicated or not (label in _NOT_ONLY_COLOURS or re.search(rf"\b{label}\b", self._told)):
                yield "changed a colour"

    def _in_a_tip(self, mention: Mention) -> bool:
        """Such as the tights or the umbrella that the trail itself suggests."""
        kind = TERMS[mention.noun].garment.kind if mention.noun in TERMS else mention.noun
        kind = "tuxedo" if kind == "dinner jacket" else kind
        worn_now = kind not in ("tights", "umbrella") and _PUT_ON.search(mention.before)
        is_absent = worn_now or any(_same_sort(mention, piece) for piece in self._facts.absent)
        return (
            not is_absent
            and mention.noun not in ("dress", "suit")
            and re.search(rf"\b(?:{kind}|{mention.noun})\b", self._told) is not None
        )


def _is_figurative(mention: Mention) -> bool:
    noun, described = mention.noun, bool(mention.pattern.color or mention.pattern.material)
    if noun in TERMS and TERMS[noun].garment.kind in ("household item", "wallet", "luggage"):
        return True
    if noun.startswith(("layer", "accessor", "pattern", "print")) or noun == "tight":
        return not described
    spoken_of = described or noun in ("boots", "heels") or _DETERMINED.search(mention.before)
    return bool(_TWO_FACED.fullmatch(noun)) and not spoken_of


def _same_sort(mention: Mention, piece: Piece) -> bool:
    garment = piece.garment
    if mention.pattern._replace(color="", material="").matches(garment) or mention.words[-1] in words_of(
        piece.name
    ):
        return True
    if mention.noun not in TERMS:
        return mention.noun.startswith("layer") and piece.slot is Slot.OUTERWEAR
    said = TERMS[mention.noun].garment
    if piece.slot is Slot.SUIT:
        return said.kind in ("jacket", "blazer", "trousers", "dress trousers")
    rainwear = said.kind == "raincoat" and garment.has(Trait.WATERPROOF)
    # Loose synonyms share a silhouette: "tee" for a training top, "lace-ups" for oxfords.
    alike = (
        said.shape.removeprefix("long_") == garment.shape.removeprefix("long_")
        and said.family == garment.family
    )
    return said.slot is piece.slot and (alike or rainwear or mention.vague)


def _described_truly(mention: Mention, piece: Piece) -> bool:
    own = set(words_of(f"{piece.name} {piece.color_name}"))
    said, pattern, garment = set(mention.pattern.label.split()), mention.pattern, piece.garment
    shades = {
        shade
        for color in find_colors(f"{piece.name} {piece.color_name}")
        for shade in (color.hue, color.shade)
    }
    colored = not pattern.color or pattern.color in {garment.hue, garment.shade, *shades}
    woollen = pattern.material == "wool" and garment.material in ("merino", "cashmere", "tweed")
    patterned = pattern.pattern in ("", garment.pattern) or (pattern.pattern == "print" and garment.loud)
    return said <= own or (
        colored
        and patterned
        and (woollen or pattern.material in ("", garment.material) or pattern.material in own)
    )


def _alluded_to(piece: Piece, prose: str, facts: _Known) -> bool:
    """By a word that only its name has, as in "the navy sheath" or "camel pleats"."""

    def stems(text: str) -> set[str]:
        return {
            re.sub(r"(?:ed|s)$", "", word) for word in words_of(text) if word not in COLORS and len(word) > 3
        }

    nicknames = {Slot.SUIT: r"two.piece|\w+ tailoring", Slot.ONE_PIECE: r"\w+ number"}
    if (nickname := re.search(nicknames.get(piece.slot, "$^"), prose)) and (
        find_colors(nickname[0]) or "piece" in nickname[0]
    ):
        return True
    others = stems(" ".join(other.name for other in (*facts.worn, *facts.absent) if other is not piece))
    return bool(
        (
            stems(piece.name)
            - others
            - {"dres", "long", "light", "dark", "high", "tailor", "rain", "snow", "suit"}
        )
        & stems(prose)
    )
