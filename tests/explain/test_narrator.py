"""The real Groq SDK against a loopback server, and the faithfulness check."""

import json
import logging

import pytest
from helpers import BASICS, NOW, pieces, told, write
from servers import CHAT, HANG_UP, STALL, completion

from wearwhy.api import tell_plan
from wearwhy.explain.faithfulness import Facts, Named, unfaithful
from wearwhy.explain.narrator import retell
from wearwhy.explain.prose import short_name
from wearwhy.person.account import Person
from wearwhy.person.sources import Files, sources_for
from wearwhy.wiring import connect

GOOD = "At 20°C, your white shirt and navy chinos suit the office, and the loafers tie it together."


def narrate(made, model, visitor=""):
    return retell(made.facts, made.prose, model, visitor).narration


def error(status, code=""):
    return status, {"error": {"message": "Invalid gsk_secret_test_key", "code": code}}


def test_faithful_prose_is_shown(groq):
    groq.replies[CHAT] = completion(GOOD)
    assert narrate(told(BASICS), connect().model) == {"text": GOOD, "source": "llm", "note": ""}
    assert groq.requests[CHAT][0]["model"] == "openai/gpt-oss-20b"


def test_with_no_key_the_plain_sentences_say_how_to_turn_it_on():
    narration = narrate(told(BASICS), connect().model)
    assert narration["text"].startswith(
        "It’s 20°C, so for work wear the white shirt and the navy chinos, with the brown loafers."
    )
    assert "GROQ_API_KEY" in narration["note"]


@pytest.mark.parametrize(
    ("reply", "note"),
    [
        (error(401), "refused the key"),
        (error(404, "model_not_found"), "retired"),
        (error(400, "model_decommissioned"), "retired"),
        (error(429), "rate limit"),
        (error(413), "error 413"),
        (error(500), "error 500"),
        (STALL, "too long"),
        (HANG_UP, "could not be reached"),
        (b"<html>", "could not be read"),
        ({"choices": []}, "could not be read"),
        (completion(None), "empty"),
        (completion(GOOD, "length"), "cut off"),
        (completion(f"{GOOD} gsk_secret_test_key"), "could not be used"),
        (completion(f"{GOOD} Add a scarf."), "not in the plan"),
        (completion("Wear the white shirt and the loafers."), "left out"),
        (completion(GOOD.replace("navy", "green")), "colour"),
        (completion(GOOD.replace("20", "25")), "number"),
        (completion(GOOD.replace("°C", "°F")), "number"),
        (completion(f"{GOOD} It is very slimming."), "bodies"),
        (completion(json.dumps({"text": GOOD})), "plain prose"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_any_failure_gives_the_plain_sentences(groq, caplog, reply, note):
    caplog.set_level(logging.DEBUG)
    groq.replies[CHAT] = reply
    made, model = told(BASICS), connect().model
    model.deadline = 1 if reply == STALL else 30
    narration = narrate(made, model)
    assert (narration["text"], narration["source"]) == (made.prose, "rules")
    assert note in narration["note"]
    assert len(groq.requests[CHAT]) <= 1
    assert "gsk_secret" not in f"{narration} {caplog.text} {model!r}"


def test_the_model_is_told_no_title_and_no_place(groq, meteo, monkeypatch):
    monkeypatch.setenv("WEARWHY_LOCATION", "Lisbon")
    event = "DTSTART:20260310T090000\nSUMMARY:Meeting about Project Osprey\nDESCRIPTION:door code 4411"
    calendar = write("c.ics", f"BEGIN:VCALENDAR\nBEGIN:VEVENT\n{event}\nEND:VEVENT\nEND:VCALENDAR")
    narrate(
        tell_plan("", "", {}, sources_for(Person(connect(), now=NOW), Files(calendar=calendar))),
        connect().model,
    )
    sent = json.dumps(groq.requests[CHAT])
    assert "wear" in sent
    assert not [secret for secret in ("Osprey", "4411", "Lisbon", "38.7") if secret in sent]


@pytest.mark.parametrize("request_text", ["work", "dinner", "gala", "gym", "errands"])
@pytest.mark.parametrize("weather", ["-4C snow", "12C rain", "28C"])
def test_the_plain_sentences_pass_the_check_themselves(request_text, weather):
    made = tell_plan(request_text, weather, {"w38": ""}, sources_for(Person(connect(), now=NOW)))
    assert unfaithful(made.prose, made.facts) is None


def test_a_demo_past_its_limit_gives_plain_sentences_without_calling(groq):
    groq.replies[CHAT] = completion(GOOD)
    model = connect(demo=True).model
    notes = [narrate(told(BASICS), model, "ann")["note"] for _ in range(4)]
    assert notes[:3] == ["", "", ""]
    assert "used up" in notes[3]
    assert len(groq.requests[CHAT]) == 3


@pytest.mark.parametrize(
    ("remark", "passes"),
    [
        ("It keeps your legs warm.", True),
        ("It makes your legs look stumpy.", False),
        ("It is for the 2nd of January, 2 to 11.", True),
        ("It is for January 11.", False),
        ("It is for 2 to 10.", False),
    ],
)
def test_remarks_on_a_body_and_dates_are_checked(remark, passes):
    facts = Facts("a red dress, on Saturday 2 January from 2 pm to 11 pm", [Named("red dress")], [])
    assert (unfaithful(f"Wear the red dress. {remark}", facts) is None) is passes


@pytest.mark.parametrize(
    "name", ["charcoal suit (jacket + trousers)", "grey suit, a bit tight", "suit - navy"]
)
def test_a_remark_in_a_name_is_not_its_noun(name):
    closet = list(pieces(name, "white shirt"))
    assert short_name(closet[0], closet) == "suit"
