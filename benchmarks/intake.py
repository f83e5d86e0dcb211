"""Reading closets: blind files and names, and time and memory as a file grows."""

import tracemalloc

from helpers import FIXTURES, TODAY, labelled

from benchmarks.accuracy import share
from benchmarks.planning import random_items
from benchmarks.timing import milliseconds
from tests.importing.test_intake import misread_in
from wearwhy.clothes.items import Item, doubt_about, to_piece
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import File


def run():
    misread, files = misread_in(FIXTURES / "intake" / "held_out")
    yield f"held-out files read exactly: {share(files - len(misread), files)}"
    names = [(slots, Item("", name)) for slots, name in labelled("names_held_out.tsv")]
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
