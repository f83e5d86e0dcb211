"""What is worn comes round in turn."""

from datetime import timedelta
from itertools import islice, pairwise

import pytest
from helpers import BASICS, NOW, TODAY, planned, sources_of
from rotating import ten_workdays

from wearwhy import Chat
from wearwhy.explain.changes import what_sets_it_apart
from wearwhy.importing.samples import SAMPLES
from wearwhy.planning.other_looks import other_looks
from wearwhy.stylist.situation import Wishes


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("weather", ["3C", "12C", "18C", "24C"])
def test_ten_workdays_rotate_the_tops(person, sample, weather):
    tops, suitable = ten_workdays(person.services, sample, weather)
    assert all(today != yesterday or today is None for today, yesterday in pairwise(tops))
    assert len(suitable & set(tops)) >= 0.7 * len(suitable) > 0


def main_pieces(turn):
    return frozenset(p["id"] for p in turn["plan"]["outfit"] if p["slot"] not in ("accessory", "outerwear"))


@pytest.mark.parametrize("sample", SAMPLES)
def test_no_look_comes_twice_in_ten_days(person, sample):
    person.wardrobe.choose_sample(sample)
    looks = []
    for ahead in range(10):
        chat = Chat(now=NOW + timedelta(ahead), weather="14C")
        looks.append(main_pieces(chat.say("work today")))
        chat.say("I'm wearing this")
    assert len(set(looks)) == 10


def test_a_look_that_was_passed_over_rests(person):
    def leading(ahead):
        outfit = Chat(now=NOW + timedelta(ahead), weather="18C").say("work today")["plan"]["outfit"]
        return outfit[0]["id"]

    first = leading(0)
    assert leading(0) == first
    assert first not in (leading(1), leading(2))


def test_after_wearing_it_a_swap_changes_only_that_piece(person):
    chat = Chat(now=NOW, weather="18C")
    before = {piece["id"]: piece["slot"] for piece in chat.say("dinner tonight")["plan"]["outfit"]}
    chat.say("I'm wearing this")
    after = {piece["id"]: piece["slot"] for piece in chat.say("different shoes")["plan"]["outfit"]}
    assert [slot for _, slot in before.items() ^ after.items()] == ["shoes", "shoes"]


def test_the_second_look_brings_out_the_unworn_and_the_third_is_bolder():
    def rested(name, days):
        return {"name": name, "worn_count": 1, "last_worn": TODAY - timedelta(days)}

    closet = [
        *(rested(name, 20) for name in ("white shirt", "blue shirt", "grey shirt", "red striped shirt")),
        *(rested(name, 20) for name in BASICS[1:]),
    ]
    closet.append(rested("beige shirt", 45))
    first = planned(closet, wishes=Wishes(held=frozenset(["white shirt"])))
    others = islice(other_looks(first, sources_of(closet)), 2)
    assert [what_sets_it_apart(look.checked().outfit) for look in others] == [
        "Long unworn: beige shirt.",
        "A little bolder: red striped shirt.",
    ]
