"""Closet files as their owners keep them: each piece is read, by name and in its slot, and nothing else."""

import json
import re
from collections import Counter
from functools import cache

from helpers import FIXTURES, TODAY
from misses import each_case

from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import to_piece
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import read_file

FOLDER = FIXTURES / "importing"
EXPECTED = {
    f"{labels.stem}/{file}": Counter((name, slots) for slots, names in pieces.items() for name in names)
    for labels in sorted(FOLDER.glob("*.json"))
    for file, pieces in json.loads(labels.read_text(encoding="utf-8")).items()
}


@cache
def owned(file):
    pieces = map(to_piece, read_closet(read_file(FOLDER / file, "closet"), TODAY).items)
    return [piece for piece in pieces if piece.status in (Status.READY, Status.LAUNDRY)]


@cache
def pattern(name):
    """What is in square brackets may be left out."""
    return re.compile(re.escape(name).replace(r"\[", "(?:").replace(r"\]", ")?"), re.IGNORECASE)


@each_case(
    "importing/pieces",
    {f"{file}: {name}": (file, name, slots) for file in EXPECTED for name, slots in EXPECTED[file]},
)
def test_a_piece_is_read_by_its_name_and_in_its_slot(case):
    file, name, slots = case
    found = [str(piece.slot) for piece in owned(file) if pattern(name).fullmatch(piece.name)]
    assert len(found) == EXPECTED[file][name, slots] and set(found) <= set(slots.split("|")), found


@each_case("importing/strays", {file: file for file in EXPECTED})
def test_nothing_else_is_read_as_owned(file):
    names = [pattern(name) for name, _ in EXPECTED[file]]
    strays = [piece.name for piece in owned(file) if not any(name.fullmatch(piece.name) for name in names)]
    assert not strays, strays


def test_every_file_has_its_labels():
    files = [path for path in FOLDER.glob("*/*") if path.parent.name != "held_out"]
    assert {path.relative_to(FOLDER).as_posix() for path in files} == set(EXPECTED)
