"""What a copied link carries, and what it leaves out."""

from urllib.parse import unquote_plus

import pytest
from helpers import NOW

from wearwhy.chat.links import link_to, read_link
from wearwhy.chat.session import PageChat
from wearwhy.clothes.items import Item
from wearwhy.person.account import Person


def link_after(person, *messages):
    for message in messages:
        PageChat(person).say(message)
    return link_to(PageChat(person).hand)


def opened(person, query):
    chat = PageChat(Person(person.services, "friend", now=NOW))
    return chat.tap(read_link(query)), chat.hand


def essentials(desk):
    occasion, wishes = desk.look.occasion, desk.brief.wishes
    return (
        (occasion.code, occasion.start, occasion.end, {*occasion.themes, *wishes.moods}),
        ([avoid._replace(label="") for avoid in wishes.avoid], wishes.warmer, wishes.dressier),
        (desk.told.plan["weather"]["summary"], set(desk.look.pieces)),
    )


@pytest.mark.parametrize(
    "messages",
    [
        ["interview at Zorblax tomorrow, 12C rain, do not tell my boss"],
        ["dinner with Zorblax tonight, 12C", "make it 9pm", "no black", "no heels"],
        ["hiking on Saturday morning with Zorblax, 8C and windy", "no trousers"],
        ["dinner in Zorblax on Friday, no red zorblax dress, nothing bulky", "it will rain"],
        ["party tonight at 10pm, all black, 15C"],
        ["work tomorrow, 14C", "something cosy", "warmer", "dressier", "no coat"],
        ["zorblax, 20C"],
    ],
)
def test_a_link_carries_the_plan_and_not_the_words(person, messages):
    query = link_after(person, *messages)
    assert not {"zorblax", "boss"} & set(
        unquote_plus(query).lower().replace("=", " ").replace("&", " ").split()
    )
    turn, theirs = opened(person, query)
    assert turn["understood"] == "all"
    assert essentials(theirs) == essentials(PageChat(person).hand)


def test_a_link_to_a_scheduled_look_has_its_hours_and_not_its_title(person):
    person.wardrobe.add([Item("", name) for name in ("white shirt", "dark jeans", "loafers")])
    person.owner.write("routine", "every day 19:30-21:45 dinner with Zorblax")
    query = link_after(person, "Plan today’s outfit")
    assert "Zorblax" in PageChat(person).hand.look.occasion.title and "zorblax" not in query.lower()
    assert essentials(opened(person, query)[1])[0] == essentials(PageChat(person).hand)[0]


def test_a_place_is_carried_only_if_it_is_on_the_map(meteo, person):
    assert "place=Lisbon" in link_after(person, "dinner in Lisbon tomorrow")
    assert "place" not in link_after(person, "wedding in Zorblax on Saturday")


def test_a_link_with_its_request_in_words_opens(person):
    turn, desk = opened(person, "request=dinner+at+8pm%2C+no+black&weather=12C&code=work&day=2099-01-02")
    assert (desk.look.occasion.code.id, f"{desk.look.occasion.start:%F %R}") == ("work", "2099-01-02 20:00")
    assert "No black" in turn["reply"]


@pytest.mark.parametrize(
    "damage", ["code=wo", "themes=hik", "hours=1900", "hours=2500-2600", "avoid=red", "lean=x", "lean=1"]
)
def test_a_damaged_link_says_so(person, damage):
    turn, _ = opened(person, f"code=work&{damage}")
    assert "damaged" in turn["reply"] and turn["understood"] == "none"
