"""A whole plan from a loaded closet, and the Closet tab of a large one."""

from datetime import timedelta
from random import Random
from statistics import median

import gradio as gr
from blunders import TRUTH
from helpers import NOW, TODAY, planned

from benchmarks.timing import milliseconds, typical
from wearwhy.api import the_owner
from wearwhy.clothes.colors import PLAIN_COLORS
from wearwhy.clothes.items import Item, read_garment
from wearwhy.clothes.sets import to_closet
from wearwhy.explain.telling import tell
from wearwhy.ui.gate import Gate
from wearwhy.ui.tabs.closet_tab import ClosetTab

REQUESTS = ("work", "dinner", "errands", "interview", "wedding", "gym")


def random_items(count, seed=1):
    """Everyday kinds in any of 30 shades, a fifth of them patterned, all with wear history."""
    random, kinds = Random(seed), [read_garment(name).kind for name in TRUTH]
    return [
        Item(
            str(number),
            (
                f"{random.choice(PLAIN_COLORS).name} {random.choice([''] * 8 + ['striped', 'floral'])} "
                f"{random.choice(kinds)}"
            ),
            worn_count=random.randint(1, 30),
            last_worn=TODAY - timedelta(random.randrange(120)),
        )
        for number in range(count)
    ]


def run():
    times = {}
    for size in (50, 500, 5000):
        pieces = to_closet(random_items(size))
        # No situation repeats, so no cache of an earlier plan can help.
        cases = [
            (request, f"{celsius}C {'rain' * (celsius % 2)}")
            for request in REQUESTS
            for celsius in range(-6, 33, 5)
        ]
        took = [milliseconds(lambda c=case, p=pieces: tell(planned(p, *c))) for case in cases]
        times[size] = median(took)
        yield f"{size:,} pieces: median {median(took):.1f} ms, slowest {max(took):.0f} ms"
    yield f"5,000 pieces take {times[5000] / times[500]:.1f} times as long as 500"
    with the_owner(NOW) as person:
        person.wardrobe.add(random_items(2000))
        with gr.Blocks():
            tab = ClosetTab(Gate(person.services), gr.Tab())
        took = typical(lambda: tab._draw(person, "blue shirt", "", ""))
        yield f"Closet tab, searching 2,000 pieces: {took:.0f} ms"
