"""The conversation. data/scenarios.toml holds many more exchanges."""

from dataclasses import replace

import pytest
from helpers import names

from wearwhy.chat import replies
from wearwhy.chat.desk import Desk
from wearwhy.chat.messages import say
from wearwhy.chat.replies import Reply
from wearwhy.chat.timeline import timeline_of
from wearwhy.core.garment import Status
from wearwhy.language.garments import Item


@pytest.fixture
def talk(person):
    """Each message goes through saving and loading, as it does on the page."""

    def send(*messages):
        for message in messages:
            desk = Desk(person)
            say(desk, message, lambda query: Reply(f"Shopping for {query}"))
            desk.save()
        return desk

    return send


def last(desk):
    return desk.state.messages[-1].text


def test_the_reply_says_what_was_understood(talk):
    reply = last(talk("interview on friday at 10, 50F, my navy blazer, no heels"))
    for part in ("an interview", "Friday 13 March from 10 am", "50°F", "Navy wool blazer", "No heels"):
        assert part in reply


def test_nothing_understood_assumes_casual_and_offers_the_five(talk):
    desk = talk("visiting the glassblowers")
    assert "assumed a casual day" in last(desk)
    assert [offer.value for offer in desk.state.offers] == ["casual", "work", "dinner", "formal", "gym"]


@pytest.mark.parametrize("text", ["hi there", "thanks!", "who are you?", "ok", "what's 2+2?"])
def test_small_talk_leaves_the_plan_alone(talk, text):
    before = talk("dinner, 20C").plan
    assert talk(text).plan == before
    assert last(talk(text)) in (replies.HELP, replies.THANKS)


def test_a_long_message_is_refused(talk):
    assert "2,001 characters" in last(talk("a" * 2001))


def test_a_swap_says_what_went_what_came_and_why(talk):
    before = names(talk("work, 18C").plan)
    desk = talk("the shoes are too formal")
    (went,), (came,) = desk.state.changes["went"], desk.state.changes["came"]
    assert went["why"] == "you flagged it as: too formal"
    assert came["why"]
    assert set(before) ^ set(names(desk.plan)) == {went["name"], came["name"]}


def test_undo_steps_back_one_change_at_a_time(talk):
    plans = [names(talk(message).plan) for message in ("work, 18C", "different shoes", "another option")]
    assert [names(talk("undo").plan) for _ in range(2)] == [plans[1], plans[0]]


def test_in_the_wash_lasts_until_the_laundry_is_done(talk, person):
    shoes = next(piece for piece in talk("work, 18C").plan["outfit"] if piece["slot"] == "shoes")
    talk("the shoes are in the wash", "start over")
    assert shoes["name"] not in names(talk("work, 18C").plan)
    assert shoes["name"] in names(talk("laundry done", "work, 18C").plan)
    talk("the shoes are in the wash", "undo")
    assert person.wardrobe.find([shoes["id"]])[0].status is Status.READY


def test_why_not_names_the_rule_that_excluded_it_and_offers_it_anyway(talk):
    desk = talk("work, 2C", "why not my yellow sundress?")
    assert last(desk) == "Yellow floral sundress was set aside: too light for 2°C. [weather#R6]"
    desk.keep(desk.state.offers[0].value)
    assert "Yellow floral sundress" in names(desk.plan)
    assert any(line.startswith("Caution") for line in desk.plan["reasoning"])


def test_why_not_gives_the_findings_by_which_it_lost(talk, person):
    person.wardrobe.add([Item(name, name) for name in ("white shirt", "red shirt", "green chinos")])
    reply = last(talk("work, 20C", "why not the red shirt"))
    assert "lost to white shirt by 3.6 points" in reply
    assert "red clashing with green. That is 3.6 points. [pairing#R1]" in reply.replace(
        "green clashing with red", "red clashing with green"
    )


def test_alternatives_differ_in_their_main_pieces(talk):
    desk = talk("work, 15C", "other looks")
    plans = [desk.plan, *(plan for _, plan in desk.state.looks)]
    mains = {
        frozenset(p["id"] for p in plan["outfit"] if p["slot"] in ("top", "bottom", "one_piece"))
        for plan in plans
    }
    assert len(mains) == len(plans) == 4


def test_a_closet_with_one_look_says_so(talk, person):
    person.wardrobe.add([Item(name, name) for name in ("shirt", "chinos", "loafers")])
    assert "no other look" in last(talk("work, 20C", "another option"))
    assert "Nothing warmer" in last(talk("warmer"))


def test_wearing_an_outfit_does_not_replace_it(talk, person):
    before = names(talk("work, 18C").plan)
    talk("wear this")
    person.save_profile({"sizes": "M"})
    assert names(Desk(person).plan) == before


def test_a_wish_to_buy_goes_shopping(talk):
    assert last(talk("vintage tee under $30")).startswith("Shopping")
    assert not last(talk("find me an outfit for work")).startswith("Shopping")


def test_undo_takes_back_a_wear_and_a_later_outfit_is_not_logged(talk, person):
    talk("work, 18C", "wear this")
    assert person.wardrobe.showing.wears()
    talk("undo", "interview tomorrow", "I'll wear it")
    assert person.wardrobe.showing.wears() == []


def test_too_cold_with_nothing_warmer_adds_a_layer(talk, person):
    person.wardrobe.add([Item(name, name) for name in ("wool jumper", "shirt", "cardigan", "jeans")])
    assert names(talk("errands, 13C", "the jumper is too cold").plan) == ["shirt", "jeans", "cardigan"]


def test_several_activities_in_one_message_make_a_timeline(talk):
    desk = talk("tomorrow: gym at 7, work at 9 and dinner at 7, 15C")
    looks = [
        (look.plan["occasion"]["kind"], look.plan["occasion"]["start"][8:16]) for look in timeline_of(desk)
    ]
    assert looks == [("gym", "11T07:00"), ("work", "11T09:00"), ("dinner", "11T19:00")]
    assert {look.plan["weather"]["temp_c"] for look in timeline_of(desk)} == {15}
    assert timeline_of(talk("dinner")) == []


def test_tapping_another_occasion_takes_its_hours(talk):
    desk = talk("visiting the glassblowers")
    desk.adopt(replace(desk.brief, code="dinner"))
    assert desk.plan["occasion"]["start"][11:16] == "19:00"
