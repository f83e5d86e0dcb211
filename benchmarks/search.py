"""Searches of a catalogue, and the first search of a large file."""

from random import Random
from statistics import median

from helpers import NOW

from benchmarks.timing import milliseconds
from wearwhy.api import the_owner
from wearwhy.importing.files import File
from wearwhy.person.sources import sources_for
from wearwhy.shop.shopper import Shopper, catalogue_for, sample_catalogue

QUERIES = (
    "vintage graphic tee",
    "black dress",
    "shoes",
    "wool coat",
    "jeans",
    "lether boots",
    "vintage 90s",
    "top",
)


def run():
    return map(searching, (5000, 100_000))


def searching(size):
    random, samples = Random(1), [entry.listing for entry in sample_catalogue().entries]
    listings = enumerate(random.choices(samples, k=size))
    rows = (f'{n},"{one["title"]} lot {n}",{random.randint(3, 150)},"{one["size"]}"\n' for n, one in listings)
    file = File("listings.csv", "".join(["id,title,price,size\n", *rows]).encode())
    with the_owner(NOW) as person:
        shopper = Shopper(person)
        loading = milliseconds(lambda: shopper.load_listings(file))
        first = milliseconds(lambda: shopper.search("wool coat under $80", sources_for(person)))
        took = [milliseconds(lambda q=query: catalogue_for(person).search(q)) for query in QUERIES]
    return (
        f"{size:,} listings: loaded in {loading / 1000:.1f} s, first search {first / 1000:.1f} s; "
        f"other garments, median {median(took):.0f} ms and slowest {max(took):.0f} ms"
    )
