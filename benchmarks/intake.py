"""Reading closets: blind files and names, and time and memory as a file grows."""

import tracemalloc

from helpers import FIXTURES, TODAY
from test_intake import misread_in

from benchmarks.accuracy import share
from benchmarks.planning import random_items
from benchmarks.timing import milliseconds
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import File


def run():
    misread, files = misread_in(FIXTURES / "intake" / "held_out")
    yield f"held-out files read exactly: {share(files - len(misread), files)}"
    for size in (500, 5000):
        rows = "".join(f"{item.name} {item.id},{item.worn_count}\n" for item in random_items(size, seed=size))
        file = File("closet.csv", f"name,wears\n{rows}".encode())
        took = milliseconds(lambda file=file: read_closet(file, TODAY))
        tracemalloc.start()
        read_closet(file, TODAY)
        yield f"{size:,} pieces: {took:.0f} ms, {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB"
        tracemalloc.stop()
