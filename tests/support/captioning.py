"""Captions of sample finds, and how alike they are."""

import re
from itertools import combinations

from wearwhy import tools
from wearwhy.shop.shopper import sample_catalogue


def captions():
    listings = [entry.listing for entry in sample_catalogue().entries[::10]]
    return [(listing, tools.create_fit_card(tools.suggest_outfit(listing), listing)) for listing in listings]


def mean_overlap(texts):
    words = [set(re.findall(r"[\w$’]+", text.lower())) for text in texts]
    overlaps = [len(a & b) / len(a | b) for a, b in combinations(words, 2)]
    return sum(overlaps) / len(overlaps)
