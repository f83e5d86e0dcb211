"""How often the readers and the check are right. All labels but the retailer's are model-labelled."""

import csv
import os
from pathlib import Path

from helpers import NOW, TODAY, brief_of, labelled
from retail import slot_accuracy

from tests.explain.test_narrator import pass_rates
from tests.shop.test_shop import captions, mean_overlap
from tests.store.test_store import ten_workdays
from wearwhy.api import the_owner
from wearwhy.clothes.items import read_garment
from wearwhy.importing.samples import SAMPLES
from wearwhy.person.sources import sources_for
from wearwhy.planning.packing import pack
from wearwhy.reading.requests import read_request

TRIPS = ("4 days from Friday, two work days and a dinner", "a week, a wedding, a hike and 2 dinners")


def share(right, total):
    return f"{right:,} of {total:,} ({right / total:.1%})"


def run():
    for fixture in (
        "requests_held_out.tsv",
        "requests_dev.tsv",
        "requests_more.tsv",
        "requests_most.tsv",
        "requests_hard.tsv",
        "requests_allusive.tsv",
    ):
        codes = [(kinds, read_request(text, TODAY, "C").code) for kinds, text in labelled(fixture)]
        yield (
            f"occasions, {fixture}: "
            f"{share(sum((code.kind if code else 'casual') in kinds for kinds, code in codes), len(codes))}"
        )
    for fixture in ("shop_names_held_out.tsv", "shop_names_dev.tsv"):
        cases = labelled(fixture)
        yield (
            f"slots, {fixture}: "
            f"{share(sum(read_garment(name).slot in slots for slots, name in cases), len(cases))}"
        )
    if folder := os.environ.get("WEARWHY_SAMPLES"):
        with Path(folder, "garment_names.csv").open(encoding="utf-8") as file:
            yield f"slots, a retailer's names: {share(*slot_accuracy(csv.DictReader(file)))}"
    for fixture in ("narrations_held_out.json", "narrations_more.json", "narrations.json"):
        good, bad = pass_rates(fixture)
        yield f"faithfulness, {fixture}: good passed {share(*good)}, bad caught {share(*bad)}"
    yield f"captions of 20 finds: mean word overlap {mean_overlap(text for _, text in captions()):.2f}"
    with the_owner(NOW) as person:
        for sample in SAMPLES:
            person.wardrobe.choose_sample(sample)
            for trip in TRIPS:
                packing = pack(trip, brief_of(weather="16C"), sources_for(person))
                yield (
                    f"{sample}, {trip}: {len(packing['checklist'])} pieces, against "
                    f"{packing['pieces_if_planned_apart']} apart"
                )
            weeks = [
                ten_workdays(person.services, sample, weather) for weather in ("3C", "12C", "18C", "24C")
            ]
            used = ", ".join(f"{len(suitable & set(tops))} of {len(suitable)}" for tops, suitable in weeks)
            yield f"{sample}, suitable tops worn in ten workdays at 3, 12, 18 and 24°C: {used}"
