"""Reading closets: blind files and names, and time and memory as a file grows."""

import json
import tracemalloc

from helpers import FIXTURES, TODAY, labelled

from benchmarks.accuracy import share
from benchmarks.planning import random_items
from benchmarks.timing import milliseconds
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item, doubt_about, to_piece
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import File, read_file

HELD_OUT = FIXTURES / "importing" / "held_out"


def counts_are_right(path, expected):
    pieces = map(to_piece, read_closet(read_file(path, "closet"), TODAY).items)
    owned = [piece for piece in pieces if piece.status in (Status.READY, Status.LAUNDRY)]
    shoes = sum(piece.slot == "shoes" for piece in owned)
    slippers = sum(piece.slot != "shoes" == piece.garment.worn_as for piece in owned)
    strays = any(word in piece.name for piece in owned for word in expected["absent"])
    return len(owned) == expected["owned"] and 0 <= expected["shoes"] - shoes <= slippers and not strays


def run():
    files = json.loads((HELD_OUT / "expected.json").read_text(encoding="utf-8"))
    right = sum(counts_are_right(HELD_OUT / name, expected) for name, expected in files.items())
    yield f"held-out files with the right counts: {share(right, len(files))}"
    names = [(slots, Item("", name)) for slots, name in labelled("clothes/typed_names_held_out.tsv")]
    wrong = [item for slots, item in names if to_piece(item).slot not in slots]
    silent = share(sum(not doubt_about(item) for item in wrong), len(names))
    yield f"typed names: right {share(len(names) - len(wrong), len(names))}; wrong with no doubt {silent}"
    for size in (500, 5000):
        rows = "".join(f"{item.name} {item.id},{item.worn_count}\n" for item in random_items(size, seed=size))
        file = File("closet.csv", f"name,wears\n{rows}".encode())
        took = milliseconds(lambda file=file: read_closet(file, TODAY))
        tracemalloc.start()
        read_closet(file, TODAY)
        yield f"{size:,} pieces: {took:.0f} ms, {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB"
        tracemalloc.stop()
