"""With a key and the person's leave, a model reads what the grammar could not. It never chooses."""

import json
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wearwhy.chat.acts import Say
from wearwhy.chat.answers import QUESTIONS
from wearwhy.chat.closet_news import NEWS, PAST
from wearwhy.chat.conversation import Offer
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.chat.replies import Reply
from wearwhy.clothes.garment import Piece
from wearwhy.reading.conditions import Stated, read_remark_on_weather
from wearwhy.reading.intents import Do, Intent, Understanding
from wearwhy.reading.requests import read_request
from wearwhy.reading.targets import Target
from wearwhy.reading.times import When, read_when
from wearwhy.resources import read_prompt
from wearwhy.services.groq_model import ModelError
from wearwhy.text import fold, words_of

ALLOW, REFUSE = "Use the model", "Don’t use the model"
_QUESTION = (
    "May I send messages that I cannot follow, with the names of your pieces, to a language model at Groq? "
    "You can change your mind in Profile."
)
_MOST_PIECES, _MOST_ACTS = 150, 8
_ON_PIECES = (Do.WEAR, Do.SWAP, Do.DROP, Do.KEEP, Do.CLOSET)
_VALUES = {
    Do.LEAN: ("warmer", "cooler", "dressier", "easier"),
    Do.CLOSET: tuple(news for news in NEWS if news not in PAST),
    Do.ASK: tuple(question for question in QUESTIONS if question not in ("need", "partners")),
}


class _Act(BaseModel):
    model_config = ConfigDict(extra="forbid")

    act: Literal[
        "wear", "swap", "drop", "keep", "lean", "when", "weather", "occasion", "closet", "ask", "praise"
    ]
    ids: list[str]
    new_ids: list[str]
    value: str


class _Reading(BaseModel):
    model_config = ConfigDict(extra="forbid")

    acts: list[_Act]
    unread: str = Field(description="Any words of the message that ask for something else")


def consent_given_in(hand: LookInHand, text: str) -> str:
    """The command that a plain yes or no stands for, straight after the question."""
    asked = any(offer.label == ALLOW for offer in hand.state.offers)
    return {"yes": "model on", "no": "model off"}.get(" ".join(words_of(text)), "") * asked


def with_a_question(hand: LookInHand, text: str, reply: Reply) -> Reply:
    """It is asked once. Saying nothing is saying no."""
    if hand.person.services.model is None or hand.person.lets_a_model_read is not None:
        return reply
    hand.person.let_a_model_read(False)
    hand.mark_current()
    hand.state.waiting = text if reply.understood == "none" else ""
    offers = [Offer(label, Say(label)) for label in (ALLOW, REFUSE)]
    return reply._replace(text=f"{reply.text} {_QUESTION}", offers=[*offers, *reply.offers])


def read_again(hand: LookInHand, text: str, worn: list[Piece]) -> Understanding | None:
    """None after a failure, a limit, or a reply that does not hold up."""
    model = hand.person.services.model
    if model is None or not hand.person.lets_a_model_read:
        return None
    said = set(words_of(text))
    nearest = sorted(
        hand.names.closet, key=lambda piece: (piece not in worn, said.isdisjoint(words_of(piece.name)))
    )
    pieces = {f"p{number}": piece for number, piece in enumerate(nearest[:_MOST_PIECES], 1)}
    groups = (("wearing", True), ("closet", False))
    facts = {name: {id: p.name for id, p in pieces.items() if (p in worn) is on} for name, on in groups}
    with suppress(ModelError, ValidationError, ValueError):
        question = json.dumps({**facts, "message": text}, ensure_ascii=False)
        reply = model.ask(
            hand.person.owner.name, read_prompt("read_message"), question, schema=_Reading.model_json_schema()
        )
        reading = _Reading.model_validate_json(reply)
        intents = tuple(_checked(act, pieces, text, hand) for act in reading.acts)
        unread = (reading.unread,) if reading.unread.strip() and reading.unread in text else ()
        return Understanding(intents, unread=unread) if 0 < len(intents) <= _MOST_ACTS else None
    return None


def _checked(act: _Act, pieces: dict[str, Piece], text: str, hand: LookInHand) -> Intent:
    """Raises ValueError for an act that this closet and this message do not bear out."""
    do, today = Do(act.act), hand.sources.now.date()
    if not pieces.keys() >= {*act.ids, *act.new_ids} or (do in _ON_PIECES and not act.ids):
        raise ValueError(act)
    targets, others = (
        tuple(Target(pieces[id].name, (pieces[id],), noun=pieces[id].name) for id in ids)
        for ids in (act.ids, act.new_ids)
    )
    if do in _VALUES:
        if act.value not in _VALUES[do]:
            raise ValueError(act)
        return Intent(do, act.value, targets, others)
    readable = {
        Do.WHEN: lambda: read_when(fold(act.value), today) != When(),
        Do.WEATHER: lambda: read_remark_on_weather(act.value, hand.unit) != Stated(),
        Do.OCCASION: lambda: read_request(act.value, today, hand.unit).code is not None,
    }
    if do in readable and not readable[do]():
        raise ValueError(act)
    return Intent(do, "", targets, others if do is Do.SWAP else (), fold(act.value) if do in readable else "")
