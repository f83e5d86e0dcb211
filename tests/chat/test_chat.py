"""The conversation. data/scenarios.toml holds many more exchanges."""

import json
from datetime import timedelta

import pytest
from helpers import BASICS, NOW, TODAY, ask, ids, names, tap, worn, write

from wearwhy import Chat
from wearwhy.brief import Brief
from wearwhy.chat import replies
from wearwhy.chat.acts import DressFor, FollowLink, Keep, Reject, Say, SetWeather, Undo, Wear
from wearwhy.chat.session import PageChat
from wearwhy.chat.timeline import timeline_of
from wearwhy.cli import main
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.planning.week import keep_day, let_go_of_day, plan_week, replan_day
from wearwhy.stylist.looks import Verb
from wearwhy.stylist.situation import Complaint


@pytest.fixture
def talk(person):
    """Each message goes through saving and loading, as it does on the page."""
    return lambda *messages: [PageChat(person).say(message) for message in messages][-1]


@pytest.fixture
def desk(person):
    return lambda: PageChat(person).hand


def piece_in(turn, slot):
    return next(piece for piece in turn["plan"]["outfit"] if piece["slot"] == slot)


def own(person, *names):
    person.wardrobe.add([Item(name, name) for name in names])


def test_a_chat_on_a_file_stores_nothing_and_remembers_the_closet(home):
    closet = write("closet.txt", "\n".join([*BASICS, "blue shirt", "The Duke"]))
    chat = Chat(closet, now=NOW, weather="20C")
    first = chat.say("work today")
    assert (json.loads(json.dumps(first)), first["understood"]) == (first, "all")
    shirt = piece_in(first, "top")["name"]
    chat.say("the shirt is in the wash")
    chat.say("start over")
    assert shirt not in names(chat.say("work today")["plan"])
    assert chat.say("I'm wearing this")["reply"] == "Logged for today."
    assert Chat(closet, now=NOW, weather="20C").say("work today") == first
    assert not home.exists()


def test_a_chat_on_the_saved_closet_stores_what_the_page_would(person):
    chat = Chat(now=NOW, weather="14C")
    turn = chat.say("work today")
    shoes = piece_in(turn, "shoes")["name"]
    assert shoes not in names(chat.say(f"not the {shoes}")["plan"])
    turn = chat.say("wear the Mid-wash straight jeans")
    assert "Mid-wash straight jeans" in names(turn["plan"])
    chat.say("I'm wearing this")
    assert [entry.verb for entry in person.wardrobe.diary.entries()] == [Verb.TURNED_DOWN, Verb.WORN]
    assert worn(person) == [ids(turn["plan"])]
    assert Chat(now=NOW).say("undo")["understood"] == "none"
    chat.say("undo")
    assert worn(person) == []


def test_a_message_outranks_the_chats_weather():
    chat = Chat(now=NOW, weather="25C")
    assert [chat.say(text)["plan"]["weather"]["temp_c"] for text in ("work", "it's 5C", "dinner")] == [
        25,
        5,
        25,
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"wardrobe": "none.csv"}, "does not exist"), ({"weather": "purple"}, "not understood")],
)
def test_bad_input_to_a_chat_is_its_reply(options, cause):
    turn = Chat(now=NOW, **options).say("work")
    assert (turn["understood"], cause in turn["reply"], cause in turn["plan"]["error"]) == (
        "none",
        True,
        True,
    )


def test_the_reply_says_what_was_understood(talk):
    reply = talk("interview on friday at 10, 50F, my navy blazer, no heels")["reply"]
    for part in ("an interview", "Friday 13 March from 10 am", "50°F", "Navy wool blazer", "No heels"):
        assert part in reply


def test_nothing_understood_assumes_casual_and_offers_the_five(talk, desk):
    assert "assumed a casual day" in talk("visiting the glassblowers")["reply"]
    assert [offer.act.code for offer in desk().state.offers] == ["casual", "work", "dinner", "formal", "gym"]


@pytest.mark.parametrize("text", ["hi there", "thanks!", "who are you?", "ok", "what's 2+2?"])
def test_small_talk_leaves_the_plan_alone(talk, text):
    before, after = talk("dinner, 20C"), talk(text)
    assert after["plan"] == before["plan"]
    assert after["reply"] in (replies.HELP, replies.THANKS, replies.CANNOT_ANSWER)


def test_a_long_message_is_refused(talk):
    assert "2,001 characters" in talk("a" * 2001)["reply"]


def test_a_swap_says_what_went_what_came_and_why(talk, desk):
    before, after = talk("work, 18C"), talk("the shoes are too formal")
    (went,), (came,) = desk().state.banner.moves
    assert (went.why, bool(came.why)) == ("you flagged it as: too formal", True)
    assert set(names(before["plan"])) ^ set(names(after["plan"])) == {went.name, came.name}


def test_undo_steps_back_one_change_at_a_time(talk):
    plans = [talk(message)["plan"] for message in ("work, 18C", "different shoes", "another option")]
    assert [talk("undo")["plan"] for _ in range(2)] == [plans[1], plans[0]]


def test_in_the_wash_lasts_until_the_laundry_is_done(talk, person):
    shoes = piece_in(talk("work, 18C"), "shoes")
    talk("the shoes are in the wash", "start over")
    assert shoes["name"] not in names(talk("work, 18C")["plan"])
    assert shoes["name"] in names(talk("laundry done", "work, 18C")["plan"])
    talk("the shoes are in the wash", "undo")
    assert person.wardrobe.find([shoes["id"]])[0].status is Status.READY


def test_why_not_says_what_excluded_it_and_offers_it_anyway(talk, desk, person):
    reply = talk("work, 2C", "why not my yellow sundress?")["reply"]
    assert reply == "Yellow floral sundress was set aside: too light for 2°C."
    plan = tap(person, desk().state.offers[0].act)["plan"]
    assert "Yellow floral sundress" in names(plan)
    assert any(line.startswith("Caution") for line in plan["reasoning"])


def test_why_not_gives_the_findings_by_which_it_lost(talk, person):
    own(person, "white shirt", "red shirt", "green chinos")
    reply = talk("work, 20C", "why not the red shirt")["reply"]
    assert "lost to white shirt:" in reply
    assert "red clashing with green" in reply or "green clashing with red" in reply


def test_alternatives_differ_in_their_main_pieces(talk, desk):
    plans = [talk("work, 15C", "other looks")["plan"], *(other.plan for other in desk().state.others)]
    mains = {
        frozenset(p["id"] for p in plan["outfit"] if p["slot"] in ("top", "bottom", "one_piece"))
        for plan in plans
    }
    assert len(mains) == len(plans) == 3


def test_a_closet_with_one_look_says_so(talk, person):
    own(person, "shirt", "chinos", "loafers")
    assert "no other look" in talk("work, 20C", "another option")["reply"]
    assert "Nothing warmer" in talk("warmer")["reply"]


def test_wearing_an_outfit_does_not_replace_it(talk, person):
    before = talk("work, 18C", "wear this")["plan"]
    person.save_profile({"sizes": "M"})
    assert ids(talk("thanks")["plan"]) == ids(before) == ids(ask("work", weather="18C"))


def test_a_wish_to_buy_goes_shopping(talk):
    assert "listing" in talk("vintage tee under $30")["reply"]
    assert "listing" not in talk("find me an outfit for work")["reply"]


def test_undo_takes_back_a_wear_and_a_later_outfit_is_kept_for_its_day(talk, person):
    talk("work, 18C", "wear this")
    assert worn(person)
    talk("undo", "interview tomorrow", "I'll wear it")
    assert [(e.verb, e.look.day) for e in person.wardrobe.diary.entries()] == [
        (Verb.KEPT, TODAY + timedelta(1))
    ]


def test_too_cold_with_nothing_warmer_adds_a_layer(talk, person):
    own(person, "wool jumper", "shirt", "cardigan", "jeans")
    assert names(talk("errands, 13C", "the jumper is too cold")["plan"]) == ["shirt", "jeans", "cardigan"]


def test_several_activities_in_one_message_make_a_timeline(talk, desk):
    talk("tomorrow: gym at 7, work at 9 and dinner at 7, 15C")
    plans = [other.plan for other in timeline_of(desk())]
    looks = [(plan["occasion"]["kind"], plan["occasion"]["start"][8:16]) for plan in plans]
    assert looks == [("gym", "11T07:00"), ("work", "11T09:00"), ("dinner", "11T19:00")]
    assert {plan["weather"]["temp_c"] for plan in plans} == {15}
    talk("dinner")
    assert timeline_of(desk()) == []


def test_tapping_another_occasion_takes_its_hours(talk, person):
    talk("visiting the glassblowers")
    assert tap(person, DressFor("dinner"))["plan"]["occasion"]["start"][11:16] == "19:00"


def test_a_stale_screen_logs_its_own_look(talk, desk, person):
    seen, on = talk("work, 18C"), desk().showing.id
    talk("different shoes", "another option")
    assert ids(tap(person, Wear(), on)["plan"]) == ids(seen["plan"])
    assert worn(person) == [ids(seen["plan"])]


@pytest.mark.parametrize("act", [Wear(), Say("I'm wearing this"), Reject(("w01",))])
def test_a_screen_from_another_conversation_changes_nothing(talk, person, act):
    talk("work, 18C")
    assert tap(person, act, "yesterdays")["understood"] == "none"
    assert person.wardrobe.diary.entries() == []


def test_undoing_dinner_leaves_the_work_look_whole(talk, person):
    own(person, *BASICS, "silk dress")
    work, dinner = talk("work, 20C", "wear this"), talk("dinner, 20C", "wear this")
    assert "brown loafers" in ids(work["plan"]) & ids(dinner["plan"])
    assert person.wardrobe.closet().pieces[2].worn_count == 1
    tap(person, Wear(False))
    assert worn(person) == [ids(work["plan"])]


def test_wearing_again_replaces_the_occasions_look_and_undo_restores_it(talk, person):
    first, second = talk("work, 18C", "wear this"), talk("different shoes", "wear this")
    assert (worn(person), "in place of" in second["reply"]) == ([ids(second["plan"])], True)
    talk("undo")
    assert worn(person) == [ids(first["plan"])]


@pytest.mark.parametrize("later", ["wear this", "wear the Gold pendant necklace", "warmer"])
def test_a_banners_undo_takes_back_its_own_rejection(talk, desk, person, later):
    shoes = piece_in(talk("work, 18C"), "shoes")["id"]
    talk("different shoes")
    change = desk().state.banner.change
    talk(later)
    logged, kept = worn(person), desk().brief.wishes.kept
    plan = tap(person, Undo(change))["plan"]
    assert (shoes in ids(plan), plan["skipped"]) == (True, [])
    assert (worn(person), desk().brief.wishes.kept) == (logged, kept)
    assert Verb.TURNED_DOWN not in [entry.verb for entry in person.wardrobe.diary.entries()]


def test_never_suggest_can_be_undone(talk, person):
    shoes = piece_in(talk("work, 18C"), "shoes")["id"]
    tap(person, Reject((shoes,), for_good=True))
    assert person.wardrobe.with_status(Status.NEVER) == [shoes]
    assert shoes in ids(talk("undo")["plan"])
    assert person.wardrobe.with_status(Status.NEVER) == []


def test_a_ticked_reason_and_own_words_are_both_kept(talk, person):
    shoes = piece_in(talk("work, 18C"), "shoes")["id"]
    plan = tap(person, Reject((shoes,), Complaint.TOO_WARM, "and they squeak"))["plan"]
    assert plan["rejected_context"]["reasons"] == {shoes: "too warm; and they squeak"}
    assert person.wardrobe.diary.entries()[0].reason == ("too warm; and they squeak", Complaint.TOO_WARM)


def test_the_latest_word_on_the_weather_holds(talk, person):
    talk("work, 12C")
    assert tap(person, SetWeather("", "25C"))["plan"]["weather"]["temp_c"] == 25
    assert talk("it's 5C")["plan"]["weather"]["temp_c"] == 5


@pytest.mark.parametrize(
    "act", [Say("different shoes"), Say("another option"), Say("undo"), Keep("w01"), Wear()]
)
def test_the_same_act_on_the_same_screen_is_done_once(talk, desk, person, act):
    talk("work, 18C", "warmer", "dressier")
    on = desk().showing.id
    once, state, entries = tap(person, act, on), desk().state, person.wardrobe.diary.entries()
    assert tap(person, act, on)["plan"] == once["plan"]
    assert (desk().state, person.wardrobe.diary.entries()) == (state, entries)


def test_a_link_is_followed_once(talk, person):
    tap(person, link := FollowLink("dinner", "12C"))
    swapped = talk("different shoes")
    assert tap(person, link)["plan"] == swapped["plan"]
    talk("work")
    assert tap(person, link)["plan"]["occasion"]["kind"] == "dinner"


def test_a_look_kept_in_the_week_is_todays_and_the_command_lines(person, capsys):
    def looks():
        return [look.planned.look for day in plan_week(Brief(), sources_for(person)) for look in day.looks]

    day = TODAY + timedelta(2)
    replan_day(person, looks(), day)
    keep_day(person, shown := looks(), day)
    kept = [set(look.pieces) for look in shown if look.day == day]
    person.wardrobe.wear(sorted(kept[0]), TODAY)
    with pytest.raises(SystemExit):
        main(["week", "--json", "--now", NOW.isoformat()])
    assert list(map(ids, json.loads(capsys.readouterr().out)["days"][2]["plans"])) == kept
    chat = PageChat(Person(person.services, now=NOW + timedelta(2)))
    chat.catch_up()
    assert ids(chat.hand.told.plan) == kept[0]


def test_a_kept_piece_that_goes_in_the_wash_is_replaced_alone(talk, person):
    kept = talk("work tomorrow, 18C", "wear this")
    shoes = piece_in(kept, "shoes")
    person.wardrobe.set_status([shoes["id"]], Status.LAUNDRY)
    plan = ask("work tomorrow", weather="18C")
    assert ids(kept["plan"]) - ids(plan) == {shoes["id"]}
    assert f"Your look had {shoes['name']}, which is in the wash. [wishes#R9]" in plan["reasoning"]


def test_a_stale_week_leaves_a_look_that_was_kept_elsewhere(talk, person):
    shown = [look.planned.look for day in plan_week(Brief(), sources_for(person)) for look in day.looks]
    talk("wedding tomorrow at 9pm, 18C", "wear this")
    day = TODAY + timedelta(1)
    keep_day(person, shown, day)
    let_go_of_day(person, shown, day)
    assert [entry.look.occasion.code.id for entry in person.wardrobe.diary.on(day)] == ["wedding"]
