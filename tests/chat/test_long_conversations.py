"""A late turn carries no more than an early one."""

import pickle

from helpers import NOW

from wearwhy import Chat


def test_a_conversation_stops_growing():
    chat, sizes = Chat(now=NOW), []
    for _ in range(3):
        for message in ["work, 14C", "dinner, 12C"] * 20:
            chat.say(message)
        sizes.append(len(pickle.dumps(chat._state)))
    assert sizes[-1] < sizes[0] * 1.1


def test_changing_a_turns_plan_leaves_the_conversation_alone():
    chat = Chat(now=NOW)
    outfit = chat.say("work, 14C")["plan"]["outfit"]
    names = [piece["name"] for piece in outfit]
    outfit.clear()
    assert [piece["name"] for piece in chat.say("why?")["plan"]["outfit"]] == names
