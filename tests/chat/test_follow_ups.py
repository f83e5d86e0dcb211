"""The chat does what was said, or says that it did not."""

import json
from datetime import timedelta

import pytest
from chatting import CLOSET
from helpers import NOW, TODAY, brief_of, ids, names, tap, worn
from servers import CHAT, completion

from wearwhy import Chat
from wearwhy.chat.acts import Say, Undo, Wear
from wearwhy.chat.session import PageChat
from wearwhy.clothes.garment import Status
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.planning.week import plan_week
from wearwhy.reading.conditions import read_weather
from wearwhy.reading.matcher import expand
from wearwhy.shop.shopper import Shopper
from wearwhy.wiring import connect

UNCLEAR = "the chelsea boots are calling my name"


@pytest.fixture
def chat():
    made = Chat(CLOSET, now=NOW, weather="14C")
    for message in (
        "work today",
        "wear the white dress shirt",
        "wear the beige chinos",
        "wear the brown brogues",
    ):
        made.plan = made.say(message)["plan"]
    return made


def test_patterns_expand():
    assert expand("[a] (b|c (d|e))") == ["a b", "a c d", "a c e", "b", "c d", "c e"]


def test_when_unsure_it_changes_nothing_and_offers_its_reading(person):
    before = PageChat(person).say("work, 14C, no boots")["plan"]
    chat = PageChat(person)
    turn = chat.say("those ankle boots are calling my name")
    assert (turn["understood"], turn["plan"], "Did you mean" in turn["reply"]) == ("none", before, True)
    assert "Black leather ankle boots" in names(tap(person, chat.hand.state.offers[0].act)["plan"])


def test_it_does_the_part_that_is_sure_and_names_the_rest(chat):
    turn = chat.say("wear the loafers. Dave thinks the navy blazer has history")
    assert "tan suede loafers" in names(turn["plan"])
    assert (turn["understood"], "“Dave thinks the navy blazer has history”" in turn["reply"]) == (
        "part",
        True,
    )


def test_asking_for_what_is_not_owned_takes_nothing_off(chat):
    turn = chat.say("swap the brogues for my sandals")
    assert (turn["understood"], names(turn["plan"])) == ("none", names(chat.plan))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("do I need an umbrella?", "No umbrella"),
        ("is it going to rain?", "no rain"),
        ("is the shirt too casual?", "white dress shirt: right for work"),
        ("would the joggers be too casual for the office?", "too sporty for work"),
        ("does the red flannel go with the green striped tie?", "green clashing with red"),
        (
            "how many chinos do I have?",
            "You have 3 for “chinos”: beige chinos, olive chinos and navy chinos.",
        ),
        ("when did I last wear the navy suit?", "no wear logged"),
        ("what haven't I worn?", "navy suit (never)"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(chat, question, answer):
    turn = chat.say(question)
    assert (answer in turn["reply"], turn["understood"], turn["plan"]) == (True, "all", chat.plan), turn[
        "reply"
    ]


@pytest.mark.parametrize(
    ("news", "status"),
    [
        ("I lent the navy blazer to a friend", Status.LENT),
        ("I sold the navy blazer", Status.ARCHIVED),
        ("the navy blazer is at the dry cleaners", Status.LAUNDRY),
    ],
)
def test_news_of_a_piece_is_stored_and_can_be_undone(person, news, status):
    PageChat(person).say(news)
    assert [item.name for item in person.wardrobe.find(person.wardrobe.with_status(status))] == [
        "Navy wool blazer"
    ]
    assert "closet is as it was" in PageChat(person).say("undo")["reply"]
    assert person.wardrobe.with_status(status) == []


def test_a_purchase_joins_the_closet_as_typed_and_can_be_undone(person):
    before = person.wardrobe.items()
    PageChat(person).say("work")
    PageChat(person).say("I bought a COS camel coat yesterday")
    assert [item.name for item in person.wardrobe.items()[len(before) :]] == ["COS camel coat"]
    assert PageChat(person).say("I bought a house")["understood"] == "none"
    PageChat(person).say("undo")
    assert person.wardrobe.items() == before


def test_an_earlier_wear_is_logged_once_the_piece_is_beyond_doubt(person):
    chat = PageChat(person)
    assert chat.say("I wore the jeans yesterday")["reply"].startswith("Which jeans")
    assert worn(person) == []
    tap(person, chat.hand.state.offers[1].act)
    assert [entry.look.day for entry in person.wardrobe.diary.worn()] == [TODAY - timedelta(1)]


def test_a_caution_is_given_once(chat):
    replies = [chat.say(text)["reply"] for text in ("wear the running shoes", "wear the olive chinos")]
    assert ["Caution" in reply for reply in replies] == [True, False]


def test_new_weather_overtakes_a_wish_and_says_so(chat):
    chat.say("wear the khaki shorts")
    turn = chat.say("it's 2C")
    assert ("khaki shorts" in names(turn["plan"]), "You had asked for khaki shorts" in turn["reply"]) == (
        False,
        True,
    )


@pytest.mark.parametrize("home", ["", "Amsterdam"])
def test_a_mistyped_place_is_reported(meteo, person, home):
    person.save_profile({"place": home})
    chat = Chat(CLOSET, now=NOW)
    chat.say("work")
    turn = chat.say("in Lisbn")
    assert ("“Lisbn”" in turn["reply"], turn["understood"]) == (True, "part")


@pytest.mark.parametrize(
    ("text", "low", "high", "rain"),
    [
        ("18C feels like 5C", 41, 41, False),
        ("18C, feels like 5", 41, 41, False),
        ("high 25C low 5C", 41, 77, False),
        ("H:77 L:41", 41, 77, False),
        ("18C (64F)", 64.4, 64.4, False),
        ("18C, 0% chance of rain", 64.4, 64.4, False),
        ("18C, 80% chance of rain", 64.4, 64.4, True),
        ("41F, rain 20%", 41, 41, False),
        ("41F wind chill 30", 30, 30, False),
        ("10C dropping to 5", 41, 50, False),
    ],
)
def test_weather_as_people_quote_it(chat, text, low, high, rain):
    stated = read_weather(text, "C")
    assert (stated.low_f, stated.high_f, bool(stated.rain)) == (low, high, rain)
    weather = chat.say(text)["plan"]["weather"]
    assert (weather["low_f"], weather["high_f"], weather["rain"]) == (low, high, rain)


def test_an_undo_leaves_alone_what_was_changed_again_since(person):
    chat = PageChat(person)
    chat.say("I lent the navy blazer")
    (blazer,) = person.wardrobe.with_status(Status.LENT)
    person.wardrobe.set_status([blazer], Status.ARCHIVED)
    tap(person, Undo(chat.hand.state.changes[-1].id))
    assert person.wardrobe.with_status(Status.ARCHIVED) == [blazer]


def test_a_stale_undo_does_not_bring_back_a_look_over_a_newer_one(person):
    for message in ("work, 18C", "wear this", "different shoes", "wear this"):
        (chat := PageChat(person)).say(message)
    change = chat.hand.state.changes[-1].id
    tap(person, Say("another option"))
    tap(person, Wear())
    latest = worn(person)
    tap(person, Undo(change))
    assert worn(person) == latest


def test_undo_typed_on_a_stale_screen_leaves_the_other_screens_change(person):
    (first := PageChat(person)).say("work, 18C")
    first.say("different shoes")
    stale = first.hand.showing.id
    PageChat(person).say("dinner, 18C")
    PageChat(person).say("wear this")
    tap(person, Say("undo"), stale)
    assert len(worn(person)) == 1


def reading(*acts, unread=""):
    def reply(request):
        facts = json.loads(request["messages"][1]["content"])
        ids = {name: id for id, name in (facts["wearing"] | facts["closet"]).items()}
        full = [
            {"act": act, "ids": [ids.get(name, name) for name in named], "new_ids": [], "value": value}
            for act, named, value in acts
        ]
        return completion(json.dumps({"acts": full, "unread": unread}))

    return reply


@pytest.fixture
def keyed(groq):
    made = Chat(CLOSET, now=NOW, weather="14C")
    made.say("work today")
    made.plan = made.say("wear the brown brogues")["plan"]
    return made


def test_the_model_reads_only_with_leave_which_is_asked_for_once(groq, keyed):
    groq.replies[CHAT] = reading(("wear", ["brown chelsea boots"], ""))
    assert ["May I send" in keyed.say(UNCLEAR)["reply"] for _ in range(2)] == [True, False]
    assert groq.requests[CHAT] == []
    keyed.say("use the model")
    assert "brown chelsea boots" in names(keyed.say(UNCLEAR)["plan"])
    assert groq.requests[CHAT][-1]["response_format"]["json_schema"]["strict"]
    asked = len(groq.requests[CHAT])
    keyed.say("wear the loafers")
    keyed.say("stop using the model")
    keyed.say(UNCLEAR)
    assert len(groq.requests[CHAT]) == asked


def test_a_yes_sends_the_message_that_was_waiting(groq, keyed):
    groq.replies[CHAT] = reading(("wear", ["brown chelsea boots"], ""))
    keyed.say(UNCLEAR)
    assert "brown chelsea boots" in names(keyed.say("yes")["plan"])


@pytest.mark.parametrize(
    "reply",
    [
        (429, {"error": {"message": "slow down"}}),
        completion("Sure! Wear the boots."),
        reading(),
        reading(("wear", ["p999"], "")),
        reading(("wear", [], "")),
        reading(("delete", ["navy suit"], "")),
        reading(("weather", [], "purple")),
        reading(("weather", [], "900C")),
        reading(("lean", [], "sideways")),
    ],
)
def test_a_bad_reading_falls_back_to_asking(groq, keyed, reply):
    groq.replies[CHAT] = reply
    keyed.say("use the model")
    turn = keyed.say(UNCLEAR)
    assert (turn["understood"], turn["plan"], "Did you mean" in turn["reply"]) == ("none", keyed.plan, True)


def test_a_visitor_to_a_demo_is_never_told_to_set_a_key():
    visitor = Person(connect(demo=True), "ann", now=NOW)
    session = Shopper(visitor).search("vintage tee", sources_for(visitor))
    assert (bool(session["fit_card"]), "GROQ" in json.dumps(session)) == (True, False)


@pytest.mark.parametrize(
    "message",
    [
        "I sold my black chinos",
        "I almost sold the navy blazer",
        "I never sold the navy blazer",
        "I wish I bought a red coat",
        "my sister bought a blue coat",
        "I bought a scarf for my mum",
        "I bought a coffee",
        "I had pizza for dinner last night",
        "my sister is getting married next year",
        "what's the weather in Tokyo?",
    ],
)
def test_what_did_not_happen_here_changes_neither_closet_nor_plan(chat, message):
    turn = chat.say(message)
    assert (turn["understood"], turn["plan"]) == ("none", chat.plan)


def test_several_purchases_are_several_pieces_and_the_new_one_can_be_worn(person):
    before = len(person.wardrobe.items())
    PageChat(person).say("work, 14C")
    PageChat(person).say("I bought a black and white scarf and red Ganni loafers")
    added = [item.name for item in person.wardrobe.items()[before:]]
    assert added == ["Black and white scarf", "Red Ganni loafers"]
    assert "Red Ganni loafers" in names(PageChat(person).say("wear the new loafers")["plan"])
    assert "Teal cardigan" in names(
        PageChat(person).say("I got a new teal cardigan and I want to wear it")["plan"]
    )
    assert worn(person) == []


@pytest.mark.parametrize(
    ("answer", "washed"), [("the olive ones", 1), ("the last one", 1), ("all of them", 3)]
)
def test_it_takes_the_answer_to_its_own_question(answer, washed):
    chat = Chat(CLOSET, now=NOW, weather="14C")
    chat.say("gym")
    assert chat.say("my chinos are dirty")["reply"].startswith("Which chinos")
    assert chat.say(answer)["reply"].count("In the wash") == washed


def test_a_wear_logged_by_mistake_comes_out_of_the_diary(person):
    PageChat(person).say("I wore the navy blazer yesterday")
    assert len(worn(person)) == 1
    PageChat(person).say("I didn't wear the navy blazer")
    assert worn(person) == []


def test_it_means_the_piece_just_spoken_of(chat):
    chat.say("why not the red flannel?")
    assert any("flannel" in name for name in names(chat.say("ok use it")["plan"]))
    chat.say("I lent the navy blazer to Sam")
    assert chat.say("got it back")["reply"].startswith("Back in the closet: navy blazer")


def test_a_ban_can_be_lifted(chat):
    chat.say("no black")
    assert chat.say("black is ok")["reply"] == "No longer ruled out: black."


@pytest.mark.parametrize(
    ("first", "then", "start"),
    [
        ("wedding on Saturday", "I'm the best man", "2026-03-14"),
        ("hiking on 20 October", "not hiking, just shopping", "2026-10-20"),
        ("wedding on Saturday", "no it's Sunday", "2026-03-15"),
        ("wedding on Saturday", "gym", "2026-03-10"),
        ("gym at 6", "what about tomorrow?", "2026-03-11T18"),
    ],
)
def test_a_correction_keeps_the_day_and_hour_that_it_does_not_mention(chat, first, then, start):
    chat.say(first)
    assert chat.say(then)["plan"]["occasion"]["start"].startswith(start)


@pytest.mark.parametrize("question", ["what am I wearing tomorrow?", "what should I wear tomorrow?"])
def test_tomorrows_look_is_the_one_in_the_week(person, question):
    plan = Chat(now=NOW, weather="10C").say(question)["plan"]
    week = plan_week(brief_of(weather="10C"), sources_for(person), 2)
    assert ids(plan) in [ids(look.plan) for look in week[1].looks]


def test_flat_shoes_are_any_with_no_heel():
    chat = Chat(now=NOW, weather="10C")
    chat.say("funeral on Thursday")
    assert "Cognac leather loafers" in names(chat.say("flat shoes please")["plan"])


def test_the_brides_sister_is_a_guest():
    assert "your own" not in Chat(now=NOW).say("wedding on Saturday, I am the bride's sister")["reply"]


@pytest.mark.parametrize(
    "message", ["go back to the first outfit", "I preferred the original", "the first one was better"]
)
def test_the_first_look_comes_back_past_several_changes(message):
    chat = Chat(now=NOW, weather="10C")
    first = ids(chat.say("work")["plan"])
    for change in ("swap the shoes", "another option", "swap the coat"):
        last = ids(chat.say(change)["plan"])
    assert (ids(chat.say(message)["plan"]), ids(chat.say("undo")["plan"])) == (first, last)


def test_going_back_to_the_first_look_leaves_the_wash_alone():
    chat = Chat(now=NOW, weather="10C")
    washed = names(chat.say("work")["plan"])[0]
    chat.say(f"the {washed} is in the wash")
    turn = chat.say("go back to the first outfit")
    assert (washed in names(turn["plan"]), turn["understood"]) == (False, "part")


@pytest.mark.parametrize(
    "message",
    [
        "the navy blazer is at the cleaners until monday",
        "my navy blazer is in the wash, it'll be dry tomorrow",
        "I lent the navy blazer to Sam, getting it back on friday",
    ],
)
def test_the_day_that_a_piece_comes_back_does_not_move_the_occasion(message):
    chat = Chat(now=NOW, weather="10C")
    before, after = (chat.say(text)["plan"] for text in ("wedding on saturday, 9C rain", message))
    assert (after["occasion"], after["weather"]) == (before["occasion"], before["weather"])
    assert "Navy wool blazer" not in names(after)


@pytest.mark.parametrize("message", ["actually it is over zoom", "it's a video call"])
def test_an_interview_on_video_is_still_the_interview(message):
    chat = Chat(now=NOW, weather="10C")
    before, after = (chat.say(text)["plan"] for text in ("job interview tomorrow 11am", message))
    assert (after["occasion"], "outerwear" in [piece["slot"] for piece in after["outfit"]]) == (
        before["occasion"],
        False,
    )


def chat_on(tmp_path, *closet):
    (path := tmp_path / "closet.txt").write_text("\n".join(closet), encoding="utf-8")
    return Chat(wardrobe=path, now=NOW, weather="18C")


def test_not_all_black_asks_for_one_other_colour_and_bans_none(tmp_path):
    chat = chat_on(tmp_path, "black tee", "green tee", "black jeans", "black sneakers")
    chat.say("errands, all black")
    wanted = ["green tee", "black jeans", "black sneakers"]
    assert [names(chat.say("not all black")["plan"]) for _ in range(2)] == [wanted, wanted]


def test_one_top_over_another_is_the_whole_stack(tmp_path):
    chat = chat_on(tmp_path, "white oxford shirt", "grey tee", "red flannel shirt", "jeans", "sneakers")
    for message in ("errands", "wear the oxford shirt"):
        chat.say(message)
    made = chat.say("put the flannel over the grey tee")["plan"]
    assert set(names(made)) == {"grey tee", "red flannel shirt", "jeans", "sneakers"}


def test_a_time_with_an_unknown_word_says_that_the_occasion_is_assumed(tmp_path):
    assert "assumed the occasion" in chat_on(tmp_path, "tee", "jeans").say("shindiggery tonight")["reply"]


def test_disliking_how_a_piece_looks_never_puts_it_on(tmp_path):
    chat = chat_on(tmp_path, "tee", "jeans", "sneakers", "loafers")
    for message in ("errands", "wear the sneakers"):
        chat.say(message)
    assert "loafers" not in names(chat.say("I hate how the loafers look with that")["plan"])
    assert "sneakers" not in names(chat.say("I can't stand how the sneakers look")["plan"])


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("New Year's Eve party, 30F, wear the red dress", "dinner"),
        ("temple with my mom Sunday, 45F", "casual"),
    ],
)
def test_another_occasion_on_another_day_starts_afresh(message, kind):
    chat = Chat(now=NOW)
    chat.say("5k run tomorrow 6am, 25F")
    assert chat.say(message)["plan"]["occasion"]["kind"] == kind


def test_the_weather_of_an_unknown_plan_on_another_day_changes_nothing():
    chat = Chat(now=NOW)
    before, turn = chat.say("wedding saturday 18C")["plan"], chat.say("shindiggery at my tio's sunday, 28C")
    assert (turn["plan"]["weather"], turn["understood"]) == (before["weather"], "none")


def test_a_piece_is_known_by_an_odd_first_word(tmp_path):
    chat = chat_on(tmp_path, "red flannel", "Ramones shirt", "jeans", "sneakers")
    for message in ("errands", "wear the flannel"):
        chat.say(message)
    assert "Ramones shirt" in names(chat.say("wear the ramones")["plan"])
