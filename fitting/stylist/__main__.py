"""`make stylist`: refits data/stylist/. With --check it holds a fifth of the people out, and only reports."""

import csv
import sys
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from multiprocessing import Pool

import numpy as np
from safetensors.numpy import save_file

from fitting.stylist.contrasts import Contrasting, judged, picked
from fitting.stylist.corpus import FOLDER, Wearer, all_people, loose_pieces, loose_requests, styling_cases
from fitting.stylist.descent import descend
from fitting.stylist.design import Design, design_of
from fitting.stylist.judging import agreement
from fitting.stylist.readers import fit_readers
from fitting.stylist.situations import blank_weights
from fitting.stylist.usual import with_the_usual
from wearwhy.stylist import weights as shipped
from wearwhy.stylist.degrees import Reader
from wearwhy.stylist.weights import WRITTEN, Columns, WeightGrid, Weights

_FOLDS = 3
_STEPS = 30, 45
_HEAD = """\
# Made by `make stylist`, from model-labelled outfits. A row is a table, two names and a number.
# claim: the points for one unit of a claim. day: a piece's attribute on a day with an attribute.
# pair: an attribute of each of two pieces. The "usual" tables are averages, to measure a piece from.
"""


def read_bounds() -> dict[str, tuple[float, float]]:
    table = tomllib.loads((FOLDER / "bounds.toml").read_text(encoding="utf-8"))
    return (
        dict.fromkeys(table["either_way"].split(), (-inf, inf))
        | dict.fromkeys(table["for"].split(), (0, inf))
        | dict.fromkeys(table["against"].split(), (-inf, 0))
        | {claim: (least, inf) if least > 0 else (-inf, least) for claim, least in table["at_least"].items()}
    )


def _designs(group: tuple[Sequence[Wearer], Weights], contrasts: Contrasting) -> list[Design]:
    claims = Columns(read_bounds())
    found = (design_of(wearer, group[1], claims, contrasts) for wearer in group[0])
    return [design for design in found if design]


def fit(people: Sequence[Wearer]) -> Weights:
    """Each person is read by readers that have not seen them, so that the terms learn the readers' noise."""
    readers = fit_readers(people, loose_pieces(), loose_requests(), _FOLDS)
    blanks = [blank_weights(*pair) for pair in readers]
    weights = with_the_usual([(wearer, blanks[at % _FOLDS]) for at, wearer in enumerate(people)], blanks[-1])
    groups = [*(people[fold::_FOLDS] for fold in range(_FOLDS)), styling_cases()]
    designs: list[Design] = []
    for some, contrasts, steps in zip((groups[:-1], groups), (picked, judged), _STEPS, strict=True):
        read_by = (replace(weights, piece_reader=piece, day_reader=day) for piece, day in readers)
        with Pool(2) as pool:
            found = pool.map(partial(_designs, contrasts=contrasts), zip(some, read_by, strict=False), 1)
        designs += [design for group in found for design in group]
        weights = descend(designs, weights, read_bounds(), steps)
    return weights


def _cells(table: str, grid: WeightGrid) -> Iterator[tuple[str, str, str, str]]:
    values = np.triu(grid.values) if table == "pair" else grid.values
    for row, column in np.argwhere(values).tolist():
        yield table, grid.rows.names[row], grid.columns.names[column], f"{values[row, column]:.5g}"


def write(weights: Weights) -> None:
    grids = {
        "day": weights.piece_and_day,
        "pair": weights.pairs,
        "usual piece": weights.usual_piece,
        "usual in pairs": weights.usual_in_pairs,
        "usual warmth": weights.usual_warmth,
    }
    with (shipped.FOLDER / "terms.csv").open("w", encoding="utf-8", newline="") as file:
        file.write(_HEAD)
        rows = csv.writer(file, lineterminator="\n")
        rows.writerows(
            ("claim", name, "", round(points))
            for name, points in weights.claims.items()
            if name not in WRITTEN
        )
        rows.writerows(cell for table, grid in grids.items() for cell in _cells(table, grid))
    readers: dict[str, Reader] = {"piece": weights.piece_reader, "day": weights.day_reader}
    arrays = {
        f"{name} {part}": np.atleast_1d(getattr(reader, part))
        for name, reader in readers.items()
        for part in ("embedding", "step", "hidden_bias", "output", "output_bias")
    }
    save_file(arrays, shipped.FOLDER / "readers.safetensors")


if __name__ == "__main__":
    everyone = all_people()
    if "--check" in sys.argv:
        print(agreement(everyone[::5], fit([wearer for at, wearer in enumerate(everyone) if at % 5])))
    else:
        write(fit(everyone))
