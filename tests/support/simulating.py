"""People whose taste is hidden from the product, and who use only `Chat`."""

from datetime import timedelta
from random import Random
from typing import NamedTuple

from helpers import NOW

from wearwhy import Chat
from wearwhy.api import the_owner
from wearwhy.clothes.items import Item, to_piece
from wearwhy.importing.samples import sample_items
from wearwhy.stylist.looks import Entry, Look, Verb


def having(**wanted):
    def is_disliked(garment, _look):
        return any(getattr(garment, name) in values for name, values in wanted.items())

    return is_disliked


def _navy_or_black_with_brown(garment, look):
    return garment.hue == "brown" and any(
        other.shade in ("navy", "black") and other.slot == "bottom" for other in look
    )


PEOPLE = {
    "green and purple": having(hue=("green", "purple", "red")),
    "blue": having(hue=("blue",)),
    "patterns and wool": lambda garment, _: garment.loud or garment.material in ("wool", "merino"),
    "some kinds": having(shape=("loafer", "heel", "turtleneck", "polo", "blazer", "skirt", "long_skirt")),
    "a pair of colours": _navy_or_black_with_brown,
}


class Day(NamedTuple):
    rejections: int
    tops: list[str]
    whims: int  # of those rejections, the ones that no taste explains


class Simulated:
    def __init__(self, sample, dislikes, noise=0.0):
        self.dislikes, self._noise, self._random, self.now = dislikes, noise, Random(1), NOW
        with the_owner(NOW) as owner:
            owner.erase()
            items = [
                Item(item.id, item.name, item.type, item.color) for item in sample_items(sample, NOW.date())
            ]
            self._garments = {item.id: to_piece(item).garment for item in owner.wardrobe.add(items)}

    def live(self, workdays):
        days = []
        while len(days) < workdays:
            self.now += timedelta(1)
            if self.now.weekday() < 5:
                days.append(self._dress())
        return days

    def _dress(self):
        chat = Chat(now=self.now, weather=f"{self._random.randint(10, 20)}C")
        outfit, rejections, whimsical = chat.say("work today")["plan"]["outfit"], 0, 0
        whims = {id for id in self._garments if self._random.random() < self._noise}
        while rejections < 25:
            look = [self._garments[piece["id"]] for piece in outfit]
            bad = [
                p
                for p, garment in zip(outfit, look, strict=True)
                if p["id"] in whims or self.dislikes(garment, look)
            ]
            if not bad:
                break
            whimsical += not self.dislikes(self._garments[bad[0]["id"]], look)
            outfit, rejections = chat.say(f"not the {bad[0]['name']}")["plan"]["outfit"], rejections + 1
        chat.say("I'm wearing this")
        tops = [piece["name"] for piece in outfit if piece["slot"] in ("top", "one_piece")]
        return Day(rejections, tops, whimsical)


def five_years_of_diary(person, days):
    ids, random = (
        [item.id for item in person.wardrobe.add(sample_items("womenswear", person.today))],
        Random(2),
    )
    with person.owner.change():
        for day in (person.today - timedelta(ago) for ago in range(days, 0, -1)):
            look = Look(tuple(random.sample(ids, 5)), day)
            person.wardrobe.record(Entry(Verb.WORN, look))
            if random.random() < 0.3:
                person.wardrobe.record(Entry(Verb.TURNED_DOWN, look, (random.choice(ids),)))
