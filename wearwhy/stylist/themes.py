"""Activities, jobs, traditions, dress codes and moods. data/themes/needs.toml explains the notation."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import Any, NamedTuple

from wearwhy.clothes.garment import BASE, Formality, Garment, formalities
from wearwhy.clothes.selectors import Selector, features, selects
from wearwhy.resources import DATA, read_toml
from wearwhy.stylist.thresholds import DRESS_CODES, DressCode

_LEAST_GEAR = 2


class Flag(StrEnum):
    HOME = auto()
    TOP_HALF = auto()
    INDOORS = auto()
    EXPOSED = auto()
    BAREFOOT = auto()
    NO_COAT = auto()
    SPORT = auto()
    MATCHING = auto()
    EVENING = auto()
    LAYERS = auto()
    COVERED = auto()
    UNHEATED = auto()
    GLARE = auto()
    LINED = auto()
    OWN_COLOURS = auto()


class Need(NamedTuple):
    """What one theme itself asks for, with its own words for why."""

    wants: tuple[Selector, ...]
    prefers: tuple[Selector, ...]
    shuns: tuple[Selector, ...]
    dislikes: tuple[Selector, ...]
    good: str
    bad: str


@dataclass(frozen=True, eq=False)
class Theme:
    id: str
    label: str
    code: DressCode | None
    dress: tuple[Formality, ...]
    only: tuple[Selector, ...]
    kit: tuple[Selector, ...]
    needs: tuple[Need, ...]
    flags: frozenset[Flag]


def listed_in(row: dict[str, Any], name: str) -> list[str]:
    return [" ".join(part.split()) for part in row.get(name, "").split(",") if part.strip()]


@cache
def rows() -> dict[str, dict[str, Any]]:
    files = sorted((DATA / "themes").glob("*.toml"))
    return {name: row for file in files for name, row in read_toml(f"themes/{file.name}").items()}


def _lineage(name: str) -> Iterator[dict[str, Any]]:
    yield rows()[name]
    for parent in listed_in(rows()[name], "like"):
        yield from _lineage(parent)


def _selectors(row: dict[str, Any], name: str) -> tuple[Selector, ...]:
    return Selector.read_all(row.get(name, ""))


def _need(row: dict[str, Any]) -> Need:
    wants, prefers, shuns, dislikes = (_selectors(row, name) for name in Need._fields[:4])
    good, bad = row.get("good", f"right for {row['label']}"), row.get("bad", f"wrong for {row['label']}")
    return Need(wants, prefers, shuns, dislikes, good, bad)


@cache
def theme(name: str) -> Theme:
    own, *_ = lineage = list(_lineage(name))
    return Theme(
        name,
        own["label"],
        DRESS_CODES.get(own.get("code", "")),
        formalities(own.get("dress", "")),
        only=tuple(selector for row in lineage for selector in _selectors(row, "only")),
        kit=tuple(selector for row in lineage for selector in _selectors(row, "kit")),
        needs=tuple(dict.fromkeys(map(_need, lineage))),
        flags=frozenset(Flag(flag) for row in lineage for flag in listed_in(row, "flags")),
    )


@cache
def _single_purpose() -> dict[str, list[tuple[Selector, str]]]:
    """Each `only` selector, filed under the rarest sort of term that it requires."""
    index = defaultdict(list)
    for row in rows().values():
        for selector in _selectors(row, "only"):
            key = max(selector.required, key=lambda term: (term.startswith("~"), len(term), term))
            index[key].append((selector, row["label"]))
    return dict(index)


@lru_cache(maxsize=32768)
def purpose_of(garment: Garment) -> str:
    """What it is made for alone, or nothing."""
    described, index = features(garment), _single_purpose()
    found = (
        label
        for term in described & index.keys()
        for selector, label in index[term]
        if selects([selector], described)
    )
    return min(found, default="")


@cache
def _jobs() -> dict[str, tuple[Selector, ...]]:
    return {name: _selectors(row, "implied_by") for name, row in rows().items() if "implied_by" in row}


@lru_cache(maxsize=32768)
def _jobs_of(garment: Garment) -> tuple[str, ...]:
    return tuple(name for name, gear in _jobs().items() if selects(gear, features(garment)))


def job_implied_by(garments: Sequence[Garment]) -> str:
    """Someone with scrubs and few office clothes means scrubs by "work"."""
    gear = Counter(name for garment in garments for name in _jobs_of(garment))
    name, count = next(iter(gear.most_common(1)), ("", 0))
    office = sum(g.usual is Formality.BUSINESS and g.slot in BASE for g in garments) if count else 0
    return name if count >= max(_LEAST_GEAR, office) else ""


def tailored(code: DressCode, themes: tuple[Theme, ...]) -> DressCode:
    """The dress code as an activity or tradition changes it."""
    leading = next((one for one in themes if one.dress), None)
    flags = {flag for one in themes for flag in one.flags}
    if Flag.HOME in flags and Flag.TOP_HALF not in flags and code.kind == "work" and not code.sharp:
        code = replace(DRESS_CODES["casual"], label="working at home")
    if Flag.OWN_COLOURS in flags:
        code = replace(code, quiet=False, no_white=False)
    if leading is None:
        return code
    right = frozenset(leading.dress)
    if right == {Formality.ATHLETIC}:
        return replace(DRESS_CODES["gym"], label=leading.label)
    easy = min(right) <= Formality.CASUAL
    base = DRESS_CODES["casual"] if easy and (code.kind != "dinner" or Formality.ATHLETIC in right) else code
    sharp = base.sharp and min(right) >= Formality.BUSINESS
    kind = "casual" if base.kind == "gym" else base.kind
    return replace(
        base,
        kind=kind,
        label=leading.label,
        right=right,
        sharp=sharp,
        quiet=code.quiet,
        sober=code.sober,
        no_white=code.no_white,
    )
