"""What is learned from the diary, and saved looks."""

from datetime import timedelta

import pytest
from helpers import NOW, TODAY, ask, ids, names, trail
from simulating import PEOPLE, Simulated

from wearwhy import Chat
from wearwhy.closet.transfer import export, read_import, save_import
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item
from wearwhy.importing.files import File
from wearwhy.person.learned_taste import Tastes
from wearwhy.person.sources import sources_for
from wearwhy.planning.builder import finished, ways_to_wear
from wearwhy.stylist.looks import Entry, Look, Verb
from wearwhy.stylist.situation import Complaint, Rejection
from wearwhy.stylist.taste import Taste

CLOSET = ["green shirt", "green blouse", "green polo", "white shirt", "navy chinos", "brown loafers"]


@pytest.fixture
def owner(person):
    person.wardrobe.add([Item(name, name) for name in CLOSET])
    person.wardrobe.wear(["white shirt"], TODAY - timedelta(3))
    return person


def turn_down(person, *pieces, why=None):
    entries = [
        Entry(
            Verb.TURNED_DOWN,
            Look((piece, "navy chinos"), TODAY - timedelta(ago)),
            (piece,),
            Rejection("", why),
        )
        for ago, piece in enumerate(pieces, 1)
    ]
    for entry in entries:
        person.wardrobe.record(entry)
    return [entry.id for entry in entries]


def top(request="work"):
    return names(ask(request, weather="20C"))[0]


def test_a_dislike_spreads_to_its_colour_outweighs_rotation_and_is_said(owner):
    assert top().startswith("green")
    turn_down(owner, "green shirt", "green polo", "green shirt")
    assert top() == "white shirt"
    assert "turned down green" in trail(ask(weather="20C"))
    assert top("work in my green blouse") == "green blouse"


@pytest.mark.parametrize("why", [Complaint.IN_THE_WASH, Complaint.TOO_WARM])
def test_a_reason_that_is_not_taste_teaches_no_dislike(owner, why):
    turn_down(owner, "green shirt", "green polo", "green shirt", why=why)
    assert top().startswith("green")


def test_an_undo_unlearns_and_so_does_time(owner):
    before = Tastes(owner).learned()
    entries = turn_down(owner, "green shirt", "green polo", "green shirt")
    assert "turned down" not in trail(ask(weather="20C", now=NOW + timedelta(400)))
    owner.wardrobe.take_back(entries)
    assert Tastes(owner).learned() == before


def test_learning_can_be_switched_off_and_that_is_in_the_backup(owner):
    turn_down(owner, "green shirt", "green polo", "green shirt")
    Tastes(owner).switch(False)
    backup = File("backup.zip", export(owner, "backup.zip"))
    owner.erase()
    save_import(owner, read_import(owner, backup))
    assert Tastes(owner).learned() == Taste() and top().startswith("green")
    Tastes(owner).switch(True)
    assert top() == "white shirt"


def test_having_been_cold_yesterday_is_remembered(owner):
    owner.wardrobe.wear(["white shirt", "navy chinos"], TODAY - timedelta(1))
    assert Chat(now=NOW, weather="20C").say("I was freezing yesterday")["understood"] == "all"
    assert Tastes(owner).learned().comfort != 0 and Tastes(owner).unrated_yesterday() is None


def test_a_saved_look_comes_back_by_name_and_is_repaired(owner):
    chat = Chat(now=NOW, weather="20C")
    saved = ids(chat.say("work in my green polo")["plan"])
    chat.say("save this as Friday best")
    later = NOW + timedelta(1)
    assert ids(Chat(now=later, weather="20C").say("my Friday best outfit")["plan"]) == saved
    owner.wardrobe.set_status(["green polo"], Status.LAUNDRY)
    repaired = ids(Chat(now=later, weather="20C").say("my Friday best outfit")["plan"])
    assert saved - repaired == {"green polo"} and len(repaired) == len(saved)


def test_the_builder_finishes_a_look_and_gives_three_ways(person):
    sources = sources_for(person)
    assert {"w01", "w17"} < set(finished(["w01", "w17"], "work, 14C", sources).look.pieces)
    ways = [frozenset(way.look.pieces) for way in ways_to_wear(sources.closet().pieces[0], sources)]
    assert len(set(ways)) == 3 and all("w01" in way for way in ways)


def test_a_person_who_never_says_why_is_soon_understood():
    days = Simulated("womenswear", PEOPLE["green and purple"]).live(20)
    first, second = (sum(day.rejections for day in half) for half in (days[:10], days[10:]))
    assert second <= max(1, first / 4) and len({top for day in days[10:] for top in day.tops}) >= 5
