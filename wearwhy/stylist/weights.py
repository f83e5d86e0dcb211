"""What each finding is worth, in points: a thousand to each unit of log odds. `make stylist` refits them."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from wearwhy.resources import DATA, read_toml
from wearwhy.stylist.attributes import PAIR_FAMILIES, family_of
from wearwhy.stylist.degrees import Reader
from wearwhy.stylist.findings import Array

FOLDER = DATA / "stylist"
WRITTEN: dict[str, int] = read_toml("stylist/written.toml")["claims"]
_ON_TOP: dict[str, int] = read_toml("stylist/written.toml")["on_top"]


class Columns:
    """Named attributes, as the columns of an array. One that is not among them counts for nothing."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = sorted(set(names))
        self.at = {name: at for at, name in enumerate(self.names)}

    def vector(self, attributes: Mapping[str, float]) -> Array:
        vector = np.zeros(len(self.names), np.float32)
        for name, value in attributes.items():
            if name in self.at:
                vector[self.at[name]] = value
        return vector

    def of_family(self, family: str) -> slice:
        own = [at for at, name in enumerate(self.names) if family_of(name) == family]
        return slice(own[0], own[-1] + 1) if own else slice(0)


@dataclass(frozen=True, eq=False)
class WeightGrid:
    """A number for each pair of names."""

    rows: Columns
    columns: Columns
    values: Array

    @classmethod
    def of(
        cls,
        cells: Iterable[tuple[str, str, float]],
        rows: Columns | None = None,
        columns: Columns | None = None,
    ) -> "WeightGrid":
        cells = list(cells)
        rows, columns = (
            rows or Columns(cell[0] for cell in cells),
            columns or Columns(cell[1] for cell in cells),
        )
        values = np.zeros((len(rows.names), len(columns.names)), np.float32)
        for row, column, value in cells:
            if row in rows.at and column in columns.at:
                values[rows.at[row], columns.at[column]] = value
        return cls(rows, columns, values)

    def row(self, name: str) -> Array:
        return self.rows.vector({name: 1}) @ self.values


@dataclass(frozen=True, eq=False)
class Weights:
    claims: Mapping[str, float]  # the points for one unit of each
    piece_reader: Reader
    day_reader: Reader
    piece_and_day: WeightGrid
    pairs: WeightGrid
    # A term is about how a piece differs from the usual one in its place, so that its sign means something.
    usual_piece: WeightGrid
    usual_in_pairs: WeightGrid
    usual_warmth: WeightGrid  # of each slot, and of the whole look, by the day's attributes

    @cached_property
    def pair_families(self) -> dict[str, slice]:
        return {family: self.pairs.rows.of_family(family) for family in PAIR_FAMILIES}


def read_weights(folder: Path) -> Weights:
    tables: dict[str, list[tuple[str, str, float]]] = defaultdict(list)
    with (folder / "terms.csv").open(encoding="utf-8", newline="") as file:
        for table, one, other, value in csv.reader(line for line in file if not line.startswith("#")):
            tables[table].append((one, other, float(value)))
    arrays = load_file(folder / "readers.safetensors")

    def reader(name: str, degrees: int) -> Reader:
        embedding, step, *rest = (
            arrays[f"{name} {part}"] for part in ("embedding", "step", "hidden_bias", "output", "output_bias")
        )
        return Reader(embedding, float(step[0]), rest[0], rest[1], rest[2], degrees)

    for_days = WeightGrid.of(tables["day"])
    paired = Columns(name for cell in tables["pair"] for name in cell[:2])
    return Weights(
        {claim: value + _ON_TOP.get(claim, 0) for claim, _, value in tables["claim"]} | WRITTEN,
        reader("piece", 2),
        reader("day", 1),
        for_days,
        WeightGrid.of([*tables["pair"], *((b, a, value) for a, b, value in tables["pair"])], paired, paired),
        WeightGrid.of(tables["usual piece"], columns=for_days.rows),
        WeightGrid.of(tables["usual in pairs"], columns=paired),
        WeightGrid.of(tables["usual warmth"], columns=for_days.columns),
    )


@cache
def shipped_weights() -> Weights:
    return read_weights(FOLDER)
