"""Towns, states and countries by name, for when there is no network."""

from functools import cache
from typing import NamedTuple

from wearwhy.language.text import words_of
from wearwhy.resources import DATA, read_toml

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


def located(name: str) -> Located | None:
    """ "Paris, Texas" is as far north as Texas, and "Perth, Scotland" as Scotland."""
    town, _, region = (_places().get(" ".join(words_of(full_name(part)))) for part in name.partition(","))
    return town if town and (region is None or abs(town.latitude - region.latitude) < 8) else region
