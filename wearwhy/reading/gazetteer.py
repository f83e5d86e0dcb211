"""Towns, states and countries by name, for when there is no network."""

from functools import cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from wearwhy.resources import DATA, read_toml
from wearwhy.text import words_of

_COUNTRIES = ("england", "scotland", "wales")


class Located(NamedTuple):
    latitude: float
    well_known: bool
    region: bool  # a country or a state


@cache
def _places() -> dict[str, Located]:
    rows = (line.split("\t") for line in (DATA / "places.tsv").read_text(encoding="utf-8").splitlines()[1:])
    places = {name: Located(float(latitude), known != "0", known == "2") for name, latitude, known in rows}
    return places | {
        name: Located(at, True, name in _COUNTRIES) for name, at in read_toml("trips.toml")["regions"].items()
    }


def full_name(name: str) -> str:
    return str(read_toml("trips.toml")["names"].get(" ".join(words_of(name)), name))


def is_region(name: str) -> bool:
    known = _places().get(" ".join(words_of(full_name(name))))
    return bool(known and known.region)


def town_and_regions(name: str) -> list[str]:
    """With no comma, a region is a closing code or a known name: "Austin TX", "Perth Scotland"."""
    parts, words = [part.strip() for part in name.split(",") if part.strip()] or [name], name.split()
    if len(parts) == 1 and " ".join(words_of(name)) not in _places():
        for cut in range(1, len(words)):
            region = " ".join(words[cut:])
            if is_region(region) or (region.isalpha() and len(region) <= (3 if region.isupper() else 2)):
                parts = [" ".join(words[:cut]), region]
                break
    town, *regions = parts
    # LA is a city on its own, and a state after one.
    return [full_name(town), *(full_name(region) if is_region(region) else region for region in regions)]


def likely_meant(name: str) -> str:
    """The known place that is a slip or two away, if any."""
    typed = " ".join(words_of(name))
    near = process.extract(typed, list(_places()), scorer=OSA.distance, score_cutoff=1 + (len(typed) > 6))
    ranked = sorted((slips, not _places()[known].well_known, known) for known, slips, _ in near)
    return ranked[0][2] if ranked else ""


def located(name: str) -> Located | None:
    """ "Paris, Texas" is as far north as Texas, and "Perth, Scotland" as Scotland."""
    town, _, region = (_places().get(" ".join(words_of(full_name(part)))) for part in name.partition(","))
    return town if town and (region is None or abs(town.latitude - region.latitude) < 8) else region
