"""How often the readers and the check are right. All labels but the retailer's are model-labelled."""

from captioning import captions, mean_overlap
from helpers import NOW, TODAY, brief_of, labelled
from retail import name_gives_the_slot, retailers_rows
from retelling import retellings
from rotating import ten_workdays

from wearwhy.api import the_owner
from wearwhy.clothes.items import read_garment
from wearwhy.explain.faithfulness import unfaithful
from wearwhy.importing.samples import SAMPLES
from wearwhy.person.sources import sources_for
from wearwhy.planning.packing import pack
from wearwhy.reading.requests import read_request

TRIPS = ("4 days from Friday, two work days and a dinner", "a week, a wedding, a hike and 2 dinners")


def share(right, total):
    return f"{right:,} of {total:,} ({right / total:.1%})"


def run():
    for fixture in ("reading/requests_held_out.tsv", "reading/requests.tsv"):
        codes = [(kinds, read_request(text, TODAY, "C").code) for kinds, text in labelled(fixture)]
        yield (
            f"occasions, {fixture}: "
            f"{share(sum((code.kind if code else 'casual') in kinds for kinds, code in codes), len(codes))}"
        )
    for fixture in ("clothes/shop_names_held_out.tsv", "clothes/shop_names.tsv"):
        cases = labelled(fixture)
        yield (
            f"slots, {fixture}: "
            f"{share(sum(read_garment(name).slot in slots for slots, name in cases), len(cases))}"
        )
    if rows := retailers_rows():
        yield f"slots, a retailer's names: {share(sum(map(name_gives_the_slot, rows)), len(rows))}"
    for fixture in ("explain/narrations_held_out.json", "explain/narrations.json"):
        good, bad = retellings(fixture)
        passed = share(sum(unfaithful(*case) is None for case in good), len(good))
        caught = share(sum(unfaithful(*case) is not None for case in bad), len(bad))
        yield f"faithfulness, {fixture}: good passed {passed}, bad caught {caught}"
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
