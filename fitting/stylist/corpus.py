"""Reads the model-labelled corpora in this folder. README.md gives their forms."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).parent
USE_LETTERS = "hsocwnebut"
Look = tuple[str, ...]


class LabelledPiece(NamedTuple):
    name: str
    slot: str
    dress: float
    warmth: float
    uses: str


class Labels(NamedTuple):
    dress: float
    uses: str
    needs: list[str]


class Verdict(NamedTuple):
    """A judge's word on a look: W, worn as it comes; C, worn after one change; or N."""

    grade: str
    look: Look
    corrected: Look = ()
    cause: str = ""

    def __str__(self) -> str:
        parts = (self.grade, "; ".join(self.look), "; ".join(self.corrected), self.cause)
        return " | ".join(parts[: 2 if self.grade == "W" else 4])


class Case(NamedTuple):
    """What must and must not be worn, in place of a whole pick."""

    wear: list[list[str]]
    never: list[str]
    together: list[list[str]]
    apart: list[list[str]]

    def allows(self, names: set[str]) -> bool:
        return (
            not any(names.isdisjoint(group) for group in self.wear)
            and names.isdisjoint(self.never)
            and all(len(names.intersection(pair)) != 1 for pair in self.together)
            and not any(names.issuperset(pair) for pair in self.apart)
        )


@dataclass
class LabelledDay:
    request: str
    weather: str
    labels: Labels | None = None
    pick: Look = ()
    verdicts: list[Verdict] = field(default_factory=list)
    case: Case | None = None


@dataclass
class Wearer:
    about: str
    names: list[str]
    pieces: list[LabelledPiece]
    days: list[LabelledDay]


def fields_of(line: str) -> list[str]:
    return [part.strip() for part in line.split("|")]


def look_of(text: str) -> Look:
    return tuple(name.strip() for name in text.split(";") if name.strip())


def _piece(line: str) -> LabelledPiece:
    name, slot, dress, warmth, uses = fields_of(line)
    return LabelledPiece(name, slot, float(dress), float(warmth), uses)


def _labels(dress: str, uses: str, needs: str) -> Labels:
    return Labels(float(dress), uses, needs.split())


def read_people(path: Path) -> list[Wearer]:
    people: list[Wearer] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        parts = fields_of(line)
        if line.startswith("#"):
            people.append(Wearer(line.lstrip("# "), [], [], []))
        elif line.startswith(" ") and parts[0] in ("W", "C", "N"):
            grade, look, corrected, cause = (*parts, "", "")[:4]
            people[-1].days[-1].verdicts.append(Verdict(grade, look_of(look), look_of(corrected), cause))
        elif len(parts) == 6:
            people[-1].days.append(LabelledDay(parts[0], parts[1], _labels(*parts[2:5]), look_of(parts[5])))
        elif len(parts) == 5:
            people[-1].pieces.append(_piece(line))
            people[-1].names.append(parts[0])
        elif line.strip() not in ("", "CLOSET", "DAYS"):
            raise ValueError(f"{path.name} has a line of no known form: {line}")
    return people


def all_people() -> list[Wearer]:
    return [wearer for path in sorted((FOLDER / "people").glob("*.txt")) for wearer in read_people(path)]


def _lines(name: str) -> list[str]:
    return [line for line in (FOLDER / name).read_text(encoding="utf-8").splitlines() if line.strip()]


def loose_pieces() -> list[LabelledPiece]:
    return list(map(_piece, _lines("pieces.txt")))


def loose_requests() -> list[LabelledDay]:
    rows = map(fields_of, _lines("requests.txt"))
    return [LabelledDay(request, "18C", _labels(*labels)) for request, *labels in rows]


def styling_cases() -> list[Wearer]:
    def wearer(row: dict[str, Any]) -> Wearer:
        case = Case(*(row.get(name, []) for name in Case._fields))
        return Wearer("", row["closet"], [], [LabelledDay(row["request"], row["weather"], case=case)])

    return [wearer(json.loads(line)) for line in _lines("cases.jsonl")]
