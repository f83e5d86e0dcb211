"""The slots that a retailer's article types stand for. Model-labelled; every other type is an accessory."""

import csv
import os
from pathlib import Path

from wearwhy.clothes.items import read_garment

_TYPES = {
    "top": "Kurtas, Kurtis, Shirts, Sweaters, Sweatshirts, Tops, Tshirts, Tunics, Kurta Sets",
    "bottom": "Capris, Churidar, Jeans, Jeggings, Leggings, Patiala, Rain Trousers, Salwar, "
    "Salwar and Dupatta, Shorts, Skirts, Track Pants, Trousers",
    "one_piece": "Clothing Set, Dresses, Jumpsuit, Kurta Sets, Lehenga Choli, Rompers, Sarees, Tracksuits",
    "layer": "Blazers, Nehru Jackets, Shrug, Waistcoat",
    "outerwear": "Jackets, Nehru Jackets, Rain Jacket",
    "shoes": "Booties, Casual Shoes, Flats, Flip Flops, Formal Shoes, Heels, Sandals, "
    "Sports Sandals, Sports Shoes",
    "other": "Key chain, Mobile Pouch, Socks, Swimwear, Tablet Sleeve, "
    "Travel Accessory, Trolley Bag, Wallets, Water Bottle",
}


def retailers_rows():
    """The outside sample's rows, or none without it."""
    if not (folder := os.environ.get("WEARWHY_SAMPLES")):
        return []
    with Path(folder, "garment_names.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def name_gives_the_slot(row):
    """An unrecognised name is wrong."""
    slots = [slot for slot, types in _TYPES.items() if row["articleType"] in types.split(", ")]
    garment = read_garment(row["productDisplayName"])
    return bool(garment.kind) and garment.slot in (slots or ["accessory"])
