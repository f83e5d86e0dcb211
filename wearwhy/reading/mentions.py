"""Clothes that a sentence mentions: pieces to wear ("my camel skirt") and things to avoid ("no heels")."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from wearwhy.clothes.colors import COLORS
from wearwhy.clothes.garment import BASE, MAIN, Piece, Slot, Trait
from wearwhy.clothes.kinds import KINDS, MATERIALS, PATTERNS, TERMS, without_decoys
from wearwhy.clothes.nouns import BROAD_FEATURES, LOUD, NOUNS, features_of
from wearwhy.resources import read_toml
from wearwhy.stylist.situation import Avoid
from wearwhy.text import key_of, scan, words_of
from wearwhy.wording import stem

_QUALITIES = {
    word: frozenset(f"~{stem(term)}" if term.startswith("~") else term for term in meaning.split())
    for words, meaning in read_toml("labels.toml")["qualities"].items()
    for word in words.split()
}
ADJECTIVES = {key: key for key in (*COLORS, *MATERIALS, *PATTERNS)}
SPELLINGS = [key for key in (*BROAD_FEATURES, *COLORS, *KINDS) if key.isalpha()]
_RELATED_MATERIALS = {"wool": {"wool", "merino", "cashmere", "tweed"}, "leather": {"leather", "suede"}}
_BETWEEN_THINGS = frozenset(
    words_of("or and no not for with the a an my your in is are to on at of but that so as")
)
_AVOIDING = re.compile(
    r"\b(?:no|not|nothing|without|avoid|avoiding|hate|anything but|except|never|skip|ditch|lose|"
    r"sick (?:to death |and tired )?of|(?:scold|kill|murder|hate|moan|mad|upset|cross)\w*(?: \w+)? if i|"
    r"tired of|bored (?:of|with)|fed up (?:of|with)|no(?:body| one) (?:wears|is to wear|in)|"
    r"(?:dont|do not|cant|cannot|wont|rather not) (?:want|wanna|like|wear|do|feel like|fancy))"
    r"(?: (?:to|wear|wearing|in|a|an|any|anything|my|the|those|these|that|more|too|with|made|of|high|"
    r"please))*$"
)
_WEARING = re.compile(
    r"\b(?:my|something|wear|wearing|keep|keeping|use|using|include|including|style|styling|around|(?:in|with|want|"
    r"like|try|add) (?:a|an|the|some))"
    r"(?: (?!for|to|at|and|but|of)\w+){0,2}$"
)
_IN_COLOUR = re.compile(r"\b(?:be|go|come|dress|dressed|everyone|us|me|it) in$|\b(?:theme|colou?r|code) is$")
_SPOILT = re.compile(
    r"(?:(?:is|are|still|has|have|got|an?|all) )*(?:in the (?:wash|laundry|hamper)|at the (?:dry )?cleaner|"
    r"dirty|"
    r"stained|ripped|torn|wet|broken|lost|missing|hole|needs? (?:a )?wash|too |hurts?|dont fit|doesnt fit)"
)
_LAYERING = re.compile(
    r"(?:open |unbuttoned |on |layered )?(?:over|under|underneath|on top of) (?:a|an|the|my|it)\b"
)
_NEEDED = re.compile(
    r"\b(?:(?:fall|slip|slide)\w* down|lost|naked|never|cant \w+(?: out)?) without(?: \w+)?$"
)
_AN_ERRAND = re.compile(
    r"\b(?:dropping|drop|returning|return|buying|buy|picking|collecting|washing|ironing|mending|selling|lost)\b"
)
_DOUBTED = re.compile(r"\b(?:no|not|dont|doesnt|never|without|than|instead of|cant|hate)\b(?: \w+){0,6}$")
_NOTHING_BUT = re.compile(
    r"\b(?:all|only|entirely|nothing but|head to toe|top to toe|strictly|full|total|"
    r"every(?:one|body) (?:wears|is in|in))(?: in| wear| wearing)?$"
)
_ONLY = re.compile(r"only\b|as possible\b|(?:from )?(?:head|top) to toe|everything\b|all over\b")
_A_POP = re.compile(
    r"\b(?:pop|splash|hit|dash|bit|touch|burst) of colou?r\b"
    r"|\bsomething (?:bright|colou?rful)\b|\bone bright\b"
)
_ANY_OF_A_SLOT = frozenset({*MAIN, Slot.ACCESSORY, *LOUD, Trait.FITTED, Trait.HOOD}) - {Slot.SUIT}
_POINTING = frozenset({"my", "wear", "wearing"})
_ALWAYS_WORN = frozenset({Slot.TOP, Slot.BOTTOM, Slot.SHOES})
SEEN = frozenset({"clothes", Slot.SHOES, "bag", "hat", "scarf", "tie", "belt"})
_NOT_CLOTHES = re.compile(
    r"\b(?:on|up) top\b|black ?tie|white ?tie|"
    r"dress (?:code|up|down|me|rehearsal|relaxed)|(?:^|(?<=[,.] )|(?<=me )|(?<=please ))dress for|"
    r"(?:to|i|we) (?:dress|watch|suit|"
    r"top)|(?:full|highland|evening|fancy|national|traditional|ethnic|formal|morning) dress\b(?! shirt)|"
    r"my (?:personal )?trainer\b|my flat\b|the flat$|watch (?:the|a|my)|black belt|white coat ceremony"
)


class Mention(NamedTuple):
    pattern: Avoid
    words: tuple[str, ...]  # with any describing words before it, which may single out one piece
    before: str  # the clause up to it
    after: str
    noun: str  # empty for a colour or material alone
    vague: bool  # its noun has other meanings: "court", "shell", "body"

    @property
    def broad(self) -> bool:
        """A bare "top" or "shoes" is any that suits."""
        pattern = self.pattern
        return not (pattern.color or pattern.material) and not pattern.features.isdisjoint(_ANY_OF_A_SLOT)


class Clothes(NamedTuple):
    wear: tuple[Mention, ...]
    avoid: tuple[Avoid, ...]
    liked: tuple[Mention, ...]  # mentioned in passing
    rest: str  # the sentence without what to wear and avoid
    unopposed: str  # the sentence without what is not to be worn


def find_mentions(sentence: str) -> Iterator[Mention]:
    """Each run of colours and materials, with the garment that ends it if there is one."""
    for clause in re.split(r"[,;.!?]", _NOT_CLOTHES.sub(lambda match: "x" + key_of(match[0]), sentence)):
        words = words_of(clause)
        nouns = list(scan(without_decoys(words), NOUNS))
        # In "sweater dress" or "tuxedo loafers" only the last noun is the garment.
        heads = [span for span in nouns if not any(start == span[1] for start, _, _ in nouns)]
        taken = {at for start, end, _ in heads for at in range(start, end)}
        adjectives = list(scan(["·" if at in taken else word for at, word in enumerate(words)], ADJECTIVES))
        runs = [(start, end, key, True) for start, end, key in heads] + [
            (*span, False) for span in adjectives
        ]
        group: list[tuple[int, int, str, bool]] = []
        for span, following in zip(ordered := sorted(runs), [*ordered[1:], None], strict=False):
            group.append(span)
            joined = (
                following
                and following[0] - span[1] <= 3
                and _BETWEEN_THINGS.isdisjoint(words[span[1] : following[0]])
            )
            if span[3] or not joined:
                yield _mention(words, group)
                group = []


def _mention(words: list[str], group: list[tuple[int, int, str, bool]]) -> Mention:
    start, (_, end, last, is_noun) = group[0][0], group[-1]
    noun = last * is_noun
    pattern = describe(" ".join(words[start:end]), noun, [key for _, _, key, named in group if not named])
    before, after = " ".join(words[:start]), " ".join(words[end:])
    return Mention(pattern, tuple(words[max(0, start - 2) : end]), before, after, noun, is_vague(noun))


def describe(label: str, noun: str, adjectives: list[str]) -> Avoid:
    """The sort of piece that these keys name. The noun may be empty."""
    color = next((COLORS[key] for key in adjectives if key in COLORS), None)
    material = next((MATERIALS[key] for key in adjectives if key in MATERIALS), "")
    pattern = next((PATTERNS[key] for key in adjectives if key in PATTERNS), "")
    features = features_of(noun) if noun else frozenset([pattern] if pattern else ())
    if material and not features:
        features, material = frozenset(_RELATED_MATERIALS.get(material, [material])), ""
    shade = "" if color is None else color.hue if color.name in (color.hue, "gray") else color.shade
    return Avoid(label, features, shade, material, pattern=pattern if noun else "")


def is_vague(noun: str) -> bool:
    return bool(noun) and noun not in BROAD_FEATURES and TERMS[noun].weak


@cache
def read_clothes(sentence: str) -> Clothes:
    wear: list[Mention] = []
    avoid: list[Avoid] = []
    liked: list[Mention] = []
    rest, unopposed, last = sentence, _NOT_CLOTHES.sub(" ", sentence), None
    if _A_POP.search(sentence):
        wear.append(Mention(Avoid("a bright colour", frozenset({"bright"})), (), "", "", "", vague=False))
    for mention in find_mentions(sentence):
        pattern = mention.pattern
        layered = _LAYERING.match(mention.after) or re.search(
            r"\b(?:over|under|underneath)(?: \w+)?$", mention.before
        )
        if mention.broad and mention.noun and pattern.features <= _ALWAYS_WORN:
            continue  # Every outfit has them: "sort my shoes" asks for none, and "no stiff shoes" bars none.
        if mention.vague and _POINTING.isdisjoint(mention.before.split()[-2:]) and not layered:
            continue
        listed_on = last and re.fullmatch(
            rf"{last.before} ?{last.pattern.label} (?:or|nor|and|with|over|under)(?: \w+){{0,3}}",
            mention.before,
        )
        spoilt = _SPOILT.match(mention.after) or re.search(r"\b(?:wore|worn) (?:my|the)$", mention.before)
        singled_out = mention.noun and (
            pattern.color or pattern.material or layered or mention.before.endswith(" in")
        )
        spelt = r"\W+".join(pattern.label.split())
        # "No shorts, vests or sandals" goes on after its comma.
        goes_on = re.search(rf"\b{spelt}(?:, [\w ]+)* n?or\b", sentence)
        listed_on = listed_on or (last and not last.after and not mention.before and goes_on)
        if _NEEDED.search(mention.before):
            wear.append(mention)
        elif (
            spoilt
            or _AVOIDING.search(mention.before)
            or (
                listed_on
                and last
                and last.pattern in avoid
                and not _WEARING.search(mention.before[len(last.before) :])
            )
        ):
            avoid.append(pattern)
            unopposed = re.sub(rf"\b{spelt}\b", " ", unopposed)
        elif pattern.color and (_NOTHING_BUT.search(mention.before) or _ONLY.match(mention.after)):
            only = pattern.features if mention.noun else SEEN
            avoid.append(Avoid(pattern.label, only, pattern.color, other_colors=True))
            liked += [mention] * bool(mention.noun)
        elif _AN_ERRAND.search(mention.before) or _DOUBTED.search(mention.before):
            unopposed = re.sub(rf"\b{spelt}\b", " ", unopposed)
            continue
        elif (
            listed_on or singled_out or _WEARING.search(mention.before) or _IN_COLOUR.search(mention.before)
        ) and (
            (pattern.features and not (mention.broad and not _WEARING.search(mention.before)))
            or mention.before.endswith(("wear", "wearing", "something"))
            or (pattern.color and _IN_COLOUR.search(mention.before))
        ):
            wear.append(mention)
        else:
            liked += [mention] * bool(mention.noun and not mention.broad)
            continue
        last = mention
        rest = re.sub(rf"\b(?:(?:no|not|without|nothing|my) (?:\w+ )?)?{spelt}\b", " ", rest, count=1)
    avoid += _qualities_ruled_out(sentence)
    return Clothes(tuple(wear), tuple(avoid), tuple(liked), rest, unopposed)


def _qualities_ruled_out(sentence: str) -> Iterator[Avoid]:
    """“Nothing bulky” and “no slogans” name no garment."""
    for match in re.finditer(
        r"\b(?:nothing|no|anything) (?:too |that is |thats )?(\w+)(?: (?:or|nor) (\w+))?", sentence
    ):
        if match[0].startswith("anything") and not _DOUBTED.search(sentence[: match.start()]):
            continue
        yield from (Avoid(word, _QUALITIES[word]) for word in match.groups() if word in _QUALITIES)


def read_avoids(text: str) -> tuple[Avoid, ...]:
    """Reads a list that is all things to avoid, such as "no dresses, heels, orange"."""
    return tuple(mention.pattern for mention in find_mentions(text.lower()))


def matching(mention: Mention, pieces: Iterable[Piece]) -> list[Piece]:
    """The pieces that fit a mention best; several when it does not tell them apart."""
    pattern, said = mention.pattern, set(mention.pattern.label.split())
    scored: list[tuple[int, Piece]] = []
    for piece in pieces:
        if not mention.noun and piece.slot not in BASE:
            continue  # "Something blue" is not met by a blue umbrella.
        name = set(words_of(f"{piece.name} {piece.color_name}"))
        same_sort = pattern._replace(color="", material="").matches(piece.garment)
        if pattern.matches(piece.garment) or (said <= name and (same_sort or len(said) > 1)):
            scored.append((2 * len(name & set(mention.words)) + same_sort, piece))
    best = max((score for score, _ in scored), default=0)
    return [piece for score, piece in scored if score == best]
