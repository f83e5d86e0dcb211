"""The words of a message that point at clothes, and which pieces of a closet they could mean."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from wearwhy.clothes.colors import COLORS
from wearwhy.clothes.garment import Piece
from wearwhy.clothes.kinds import TERMS
from wearwhy.clothes.nouns import NOUNS
from wearwhy.reading.mentions import ADJECTIVES, describe, is_vague
from wearwhy.stylist.situation import Avoid
from wearwhy.text import is_english, key_of, scan, words_of
from wearwhy.wording import stem

_LONGEST = 8
_STAND_INS = frozenset(
    {"one", "ones", "pair", "thing", "stuff", "coloured", "colored", "version", "colour", "color"}
)
_JOINERS = frozenset({"in", "of"})
_NOT_A_NAME = frozenset(words_of("a an and the my with for from to on in of i it is no not or one pair"))
_POINTING = frozenset({"the", "my", "this", "that", "these", "those", "your", "same", "other"})


class Scope(Enum):
    PIECES = auto()
    IT = auto()  # whatever was last spoken of
    REST = auto()
    ALL = auto()


class Target(NamedTuple):
    label: str
    pieces: tuple[Piece, ...] = ()  # all that it could mean, the closest first
    sort: Avoid | None = None  # what it describes, owned or not
    noun: str = ""  # empty for "the blue one"
    definite: bool = True  # "the boots", and not "boots"
    scope: Scope = Scope.PIECES
    loosely: tuple[Piece, ...] = ()  # of its hue, for when none of `pieces` is of the sort meant
    exact: bool = True  # false where `pieces` are only the nearest thing
    every: bool = False  # "all my shoes"

    def among(self, pieces: Sequence[Piece]) -> list[Piece]:
        ids = {piece.id for piece in pieces}
        return [piece for piece in self.pieces if piece.id in ids]

    def beside(self, other: "Target", worn: Sequence[Piece]) -> "Target":
        """In "swap the tie for the green one", only ties are meant."""
        places = {place_of(piece) for piece in other.among(worn) or other.pieces}
        close, loose = ([p for p in group if place_of(p) in places] for group in (self.pieces, self.loosely))
        alike = tuple(close or loose)
        return self._replace(pieces=alike, noun=self.noun or other.noun) if alike else self


def place_of(piece: Piece) -> tuple[str, str]:
    return piece.slot, piece.garment.family


def _runs_on(said: list[str], nouns: list[tuple[int, int, str]], following: Sequence[str]) -> bool:
    """In "white shirt grey trousers" the grey is not the shirt's, as it is in "make the shirt grey"."""
    if not nouns or nouns[-1][1] == len(said):
        return False
    described_already = nouns[-1][0] > 0
    return described_already or any(start == 0 for start, _, _ in scan(following, NOUNS))


class Names:
    """A closet, by the words of its pieces' names."""

    def __init__(self, closet: Sequence[Piece]) -> None:
        self.closet = closet
        self.by_word: dict[str, set[int]] = defaultdict(set)
        self._whole: dict[str, list[Piece]] = defaultdict(list)
        for at, piece in enumerate(closet):
            words = words_of(piece.name)
            self._whole[" ".join(words)].append(piece)
            for word in (*words, *words_of(piece.color_name)):
                self.by_word[stem(word)].add(at)
        self.spellings = sorted({word for name in self._whole for word in name.split()})

    def called(self, words: Sequence[str]) -> list[Piece]:
        return self._whole.get(" ".join(words), [])

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, Target]]:
        """Left to right, the longest first."""
        known = {at for table in (NOUNS, ADJECTIVES) for a, b, _ in scan(words, table) for at in range(a, b)}
        named = {
            at for at, word in enumerate(words) if word not in _NOT_A_NAME and stem(word) in self.by_word
        }
        start = 0
        while start < len(words):
            reach = start
            while reach < min(len(words), start + _LONGEST) and (
                reach in known or reach in named or (reach > start and words[reach] in _STAND_INS | _JOINERS)
            ):
                reach += 1
            ends = [
                end for end in range(len(words), start, -1) if end <= reach or self.called(words[start:end])
            ]
            found = ((end, target) for end in ends if (target := self._target(words, start, end)))
            end, target = next(found, (start + 1, None))
            if target:
                yield start, end, target
            start = end

    def _target(self, words: Sequence[str], start: int, end: int) -> Target | None:
        label, whole = " ".join(words[start:end]), self.called(words[start:end])
        said = [word for word in words[start:end] if word not in _STAND_INS and word not in _JOINERS]
        definite = not _POINTING.isdisjoint(words[max(0, start - 2) : start])
        stands_in = words[end - 1] in _STAND_INS
        nouns = list(scan(said, NOUNS))
        if not whole and (
            not said or words[end - 1] in _JOINERS or _runs_on(said, nouns, words[end : end + 2])
        ):
            return None
        if words[end - 1] in ("one", "ones") and nouns and not whole:
            # The "knit" of "the knit one" describes, where "jacket, one more thing" is two thoughts.
            named = self._with_all(said)
            describes = any(words_of(piece.name)[-1] != said[-1] for piece in named)
            return Target(label, tuple(named), definite=definite) if describes else None
        first, last, noun = nouns[-1] if nouns else (0, 0, "")
        rest = [*said[:first], *said[last:]]
        adjectives = list(scan(rest, ADJECTIVES))
        others = [word for at, word in enumerate(rest) if not any(a <= at < b for a, b, _ in adjectives)]
        sort = describe(label, noun, [key for _, _, key in adjectives]) if nouns or adjectives else None
        meant = whole or self._matching(said, others, sort, noun)
        pieces = meant or self._nearly(others, sort, noun)
        if not pieces:
            # What is not owned is still worth naming, if it is plainly a garment.
            plain = sort and not others and last in (0, len(said)) and len(nouns) < 2 and not is_vague(noun)
            return Target(label, (), sort, noun, definite) if plain and len(adjectives) < 3 else None
        pointed_at = whole or stands_in or definite or len(said) > 1
        if is_vague(noun) and not (pointed_at or stem(said[-1]) in self.by_word):
            return None
        if not (sort or whole or stands_in or self._is_a_nickname(said, pieces, definite)):
            return None
        hue = (
            COLORS[colors[0]].hue
            if not noun and (colors := [k for *_, k in adjectives if k in COLORS])
            else None
        )
        loosely = tuple(piece for piece in self.closet if piece.garment.hue == hue)
        every = not {"all", "both", "every"}.isdisjoint(words[max(0, start - 3) : start])
        target = Target(label, tuple(pieces), None if others else sort, noun, definite or bool(whole))
        return target._replace(loosely=loosely, exact=bool(meant), every=every)

    def _matching(self, said: list[str], others: list[str], sort: Avoid | None, noun: str) -> list[Piece]:
        """By the words of a name where those will do, else by colour, cloth and kind."""
        by_name, by_others = (self._with_all(words) for words in (said, others))
        described = [piece for piece in by_others if sort and sort.matches(piece.garment)]
        if noun and described and sort:
            # "Shirt" is in "t-shirt", and "trousers" takes in chinos.
            exact = [piece for piece in described if piece in by_name]
            return exact if exact and (sort.color or sort.material) else described
        loosely = [piece for piece in described if piece not in by_name]
        return by_name if by_name and len(said) > 1 else by_name + loosely

    def _nearly(self, others: list[str], sort: Avoid | None, noun: str) -> list[Piece]:
        """A "raincoat" may be filed as a rain jacket: the same silhouette will do."""
        if sort is None or noun not in TERMS or is_vague(noun):
            return []
        shape, any_kind = TERMS[noun].garment.shape, sort._replace(features=frozenset())
        return [p for p in self._with_all(others) if p.garment.shape == shape and any_kind.matches(p.garment)]

    def _with_all(self, words: list[str]) -> list[Piece]:
        if not words:
            return list(self.closet)
        places = set.intersection(*(self.by_word.get(stem(word), set()) for word in words))
        return [self.closet[at] for at in sorted(places)]

    @staticmethod
    def _is_a_nickname(said: list[str], pieces: list[Piece], definite: bool) -> bool:
        """ "The Sambas" and "chelseas" are, and "the rain" and "the gym" are not."""
        word = said[-1]
        in_kind = any(stem(word) in map(stem, words_of(piece.garment.kind)) for piece in pieces)
        capitalised = any(word.title() in piece.name.split()[1:] for piece in pieces)
        if in_kind and word.endswith("s"):
            return True
        if not definite or key_of(word) != word:
            return False
        return capitalised or (len(word) > 4 and word.isalpha() and not is_english(word))
