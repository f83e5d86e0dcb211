"""The slots that a retailer's article types stand for. Model-labelled; every other type is an accessory."""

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


def slot_accuracy(rows):
    """How many names alone give the right slot, and of how many. An unrecognised name is wrong."""
    results = []
    for row in rows:
        slots = [slot for slot, types in _TYPES.items() if row["articleType"] in types.split(", ")] or [
            "accessory"
        ]
        garment = read_garment(row["productDisplayName"])
        results.append(bool(garment.kind) and garment.slot in slots)
    return sum(results), len(results)
