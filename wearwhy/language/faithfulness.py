"""Checks a model's prose against the facts that it was given."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wearwhy.core.garment import MAIN, Piece, Slot
from wearwhy.core.rules.wishes import is_avoided
from wearwhy.language.colors import find_colors
from wearwhy.language.mentions import Mention, find_mentions
from wearwhy.language.text import fold, with_digits, words_of

_LONGEST = 1600
_BODY_NEGATIVE = re.compile(
    r"\b(?:hid(?:e|es|ing|den)|conceal\w*|disguis\w+|camouflag(?:es|ing)|slimm\w+|slims|slenderi[sz]\w+|minimi[sz]\w+|"
    r"flaws?|problem areas?|trouble spots?|fix(?:es|ing)?|unflattering|forgiving|fat|chubby|bulges?|tummy|belly|"
    r"love handles|muffin top|thinner|skinnier|(?:extra|few) (?:pounds|kilos)|(?:attention|the eye) away from|"
    r"distracts? from|downplay\w*|masks?|(?:wide|big|broad|heavy|thick|short) (?:hips|thighs|arms|legs|middle))\b"
)
_ABSENT = re.compile(
    r"\b(?:missing|gap|lack\w*|look(?:ing)? (?:out )?for|eye out|no|not|n't|without|need\w*|worth|could|would|consider|"
    r"shop\w*|find\w*|wish|list|invest\w*|buy\w*|skip\w*|left|leav\w+|flag\w*|reject\w*|instead|aside|swap\w*|"
    r"replac\w+|pass\w*|ruled|vetoed|dropp\w+|stays?|sits?|out|since you|because you|journey|hunt\w*)\b|n't\b"
)
# Nouns that are verbs or figures of speech too, so they name a garment only after a word such as "the".
_TWO_FACED = re.compile(r"(?:suit|tie|top|dress|watch|layer|ring|cap|coat|bottom|belt|boot|heel|knit|shade|slide|uniform|tight|sleeveless|pattern|print|accessory|accessorie|hat|bag)(?:e?s)?")
_DETERMINED = re.compile(r"\b(?:a|an|the|your|my|those|these|some|no)(?: (?!to\b|that\b|which\b|will\b|and\b)\w+){0,2}$")
_AS_A_VERB = re.compile(r"^(?:it|the|your|you|everything|things|them|all|of|off|up|down|together|nicely|well|a|an|choice|pick|half|code)\b")
_TEMPERATURE = re.compile(r"(-?\d+(?:\.\d+)?) ?(?:°|degrees) ?(c\b|f\b|celsius|fahrenheit)?")


class Facts(NamedTuple):
    text: str  # all that the model was told
    worn: Sequence[Piece]
    absent: Sequence[Piece] = ()  # gaps and rejections, which may be named as such
    required: Sequence[Piece] | None = None  # by default, the main pieces


def unfaithful(prose: str, facts: Facts) -> str | None:
    """The first fault, as a phrase that quotes none of the prose; None if there is none."""
    return next(_faults(fold(prose).replace("\u2011", "-").replace("\u2010", "-"), facts), None)


def _faults(prose: str, facts: Facts) -> Iterator[str]:
    told = fold(facts.text)
    if len(prose) > _LONGEST or prose.lstrip().startswith(("{", "[", "```")):
        yield "was not short, plain prose"
    if any(match[0] not in told for match in _BODY_NEGATIVE.finditer(prose)):
        yield "used wording about bodies that Wearwhy avoids"
    if not _numbers(prose) <= _numbers(told) or not all(_was_told(t, told) for t in _temperatures(prose)):
        yield "changed a number"
    for word in ("rain", "snow"):
        if word not in told and re.search(rf"(?<!no )(?<!without )\b{word}(?:s|y|ing)?\b", prose):
            yield "changed the weather"
    named: set[str] = set()
    for sentence in re.split(r"(?<=[.!?])\s+|\n", prose):
        yield from _garment_faults(sentence, facts, told, named)
    required = [piece for piece in facts.worn if piece.slot in MAIN] if facts.required is None else facts.required
    if any(piece.id not in named for piece in required):
        yield "left out a main piece"


def _numbers(text: str) -> set[float]:
    # "One" and "two" count things far more often than they report a figure.
    figures = with_digits(re.sub(r"\b(?:one|two)\b(?! degree| day| dollar)(?<!-one)(?<!-two)", "", text))
    return {float(number) for number in re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d):00|(?<=\d),(?=\d{3})", "", figures))}


def _temperatures(text: str) -> list[tuple[float, str]]:
    signed = re.sub(r"\b(?:minus|negative) ", "-", re.sub(r"(?<=[\dcf]) ?-(?=\d)", " to ", with_digits(text)))
    return [(float(value), unit[:1]) for value, unit in _TEMPERATURE.findall(signed.replace("-degree", " degrees"))]


def _was_told(temperature: tuple[float, str], told: str) -> bool:
    value, unit = temperature
    return any(value == given and unit in ("", given_unit) for given, given_unit in _temperatures(told))


def _garment_faults(sentence: str, facts: Facts, told: str, named: set[str]) -> Iterator[str]:
    as_absent = _ABSENT.search(sentence) is not None
    for piece in sorted([*facts.worn, *facts.absent], key=lambda piece: -len(piece.name)):
        # A name may hold any word at all, so one that is quoted whole is checked no further.
        spelt = r"\W+(?:s\W+)?".join(words_of(piece.name))
        if spelt and (match := re.search(rf"(\w+ )?\b{spelt}\b", sentence)):
            if piece not in facts.worn and not as_absent:
                yield "named a garment that is not in the plan"
            if any(color.hue != piece.garment.hue for color in find_colors(match[1] or "")):
                yield "changed a colour"
            named.add(piece.id)
            sentence = re.sub(rf"\b{spelt}\b", f" {piece.garment.kind or 'piece'} ", sentence)
    allowed = [*facts.worn, *(facts.absent if as_absent else ())]
    last: list[Piece] = []
    for mention in find_mentions(sentence):
        if not mention.noun:
            yield from _lone_color_faults(mention, last, allowed, told)
        elif not _figurative(mention):
            last = [piece for piece in allowed if _same_sort(mention, piece)]
            exact = [piece for piece in last if _described_truly(mention, piece)]
            if len(exact) == 1 or not _is_generic(mention):
                named.update(piece.id for piece in exact[:1] if all(other.id not in named for other in exact) or len(exact) == 1)
            if last and not exact:
                yield "changed a colour or material"
            elif not last and not _in_a_tip(mention, told, facts):
                yield "named a garment that is not in the plan"


def _is_generic(mention: Mention) -> bool:
    return mention.noun.startswith(("layer", "accessor"))


def _figurative(mention: Mention) -> bool:
    described = mention.pattern.label != mention.words[-1]
    if _is_generic(mention) or mention.noun.startswith(("pattern", "print")):
        return not described
    if mention.vague or _TWO_FACED.fullmatch(mention.noun):
        spoken_of = described or _DETERMINED.search(mention.before) or mention.noun in ("boots", "heels", "tights")
        verb = _AS_A_VERB.match(mention.after) and (mention.noun.endswith("s") or mention.after.startswith(("of", "choice", "pick", "half", "code")))
        return not spoken_of or bool(verb and mention.noun not in ("boots", "heels", "dress")) or mention.after.startswith("code")
    return False


def _same_sort(mention: Mention, piece: Piece) -> bool:
    sort = mention.pattern._replace(color="", material="")
    over = mention.noun.startswith("layer") and piece.slot is Slot.OUTERWEAR
    return over or is_avoided(piece.garment, sort) or mention.words[-1] in words_of(piece.name)


def _described_truly(mention: Mention, piece: Piece) -> bool:
    own = set(words_of(f"{piece.name} {piece.color_name}"))
    said, pattern, garment = set(mention.pattern.label.split()), mention.pattern, piece.garment
    shades = {shade for color in find_colors(f"{piece.name} {piece.color_name}") for shade in (color.hue, color.shade)}
    colored = not pattern.color or pattern.color in {garment.hue, garment.shade, *shades}
    woollen = pattern.material == "wool" and garment.material in ("merino", "cashmere", "tweed")
    return said <= own or (colored and (woollen or pattern.material in ("", garment.material) or pattern.material in own))


def _lone_color_faults(mention: Mention, last: list[Piece], allowed: list[Piece], told: str) -> Iterator[str]:
    if not mention.pattern.color:
        return
    predicated = last and re.search(r"(?:^|\b(?:is|are|comes?|\w+s|coat|shirt|skirt|jacket) )(?:in|is|are)(?: a)?(?: \w+)?$|\b(?:is|are)$", mention.before)
    as_color = mention._replace(pattern=mention.pattern._replace(material=""))
    if not any(_described_truly(as_color, piece) for piece in (last if predicated else allowed)):
        figurative = mention.pattern.label in ("sky", "coffee", "wine", "honey", "butter", "golden", "rose", "forest")
        if predicated or not (figurative or re.search(rf"\b{mention.pattern.label}\b", told)):
            yield "changed a colour"


def _in_a_tip(mention: Mention, told: str, facts: Facts) -> bool:
    """Such as the tights or the umbrella that the trail itself suggests."""
    is_absent = any(_same_sort(mention, piece) for piece in facts.absent)
    return not is_absent and re.search(rf"\b{mention.pattern.label}\b", told) is not None and mention.noun not in ("dress", "suit")
