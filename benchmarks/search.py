"""Searches of a loaded catalogue."""

from random import Random
from statistics import median

from benchmarks.timing import milliseconds
from wearwhy.shop.catalogue import Catalogue
from wearwhy.shop.shopper import sample_catalogue

QUERIES = [
    ((
        "vintage graphic tee"
    ), "M", 30), ("black dress", None, None), ("shoes", None, None), ("wool coat", None, 80),
    ("jeans", "W30 L30", None), ("lether boots", "8", None), ("vintage 90s", None, None), ("top", None, None),
]  # fmt: skip


def run():
    random, samples = Random(1), [entry.listing for entry in sample_catalogue().entries]
    for size in (5000, 50_000):
        listings = [
            random.choice(samples) | {"id": str(n), "price": random.randint(3, 150)} for n in range(size)
        ]
        catalogue = Catalogue(
            listing | {"title": f"Lot {listing['id']} {listing['title']}"} for listing in listings
        )
        took = [milliseconds(lambda q=query, c=catalogue: c.search(*q)) for query in QUERIES * 3]
        yield f"{size:,} listings: median {median(took):.1f} ms, slowest {max(took):.0f} ms"
