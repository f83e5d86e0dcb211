"""What a message takes from the turn before it: an answer to "Which jeans?", or an "it"."""

from dataclasses import replace

from wearwhy.chat.acts import Say
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.reading.intents import Do, Intent, Understanding
from wearwhy.reading.targets import Scope, Target
from wearwhy.text import words_of

_IDLE = frozenset(words_of("the my one ones pair of them oh sorry i mean meant it is s was please"))
_ORDINALS = {"first": 0, "second": 1, "last": -1}


def choices_made(hand: LookInHand, text: str) -> list[str]:
    """The sentences behind the buttons that these words pick out."""
    choices = [
        (words_of(offer.label), offer.act.text)
        for offer in hand.state.offers
        if isinstance(offer.act, Say) and hand.names.called(words_of(offer.label))
    ]
    said = set(words_of(text)) - _IDLE
    if not choices or not said:
        return []
    if said <= {"both", "all"}:
        return [sentence for _, sentence in choices]
    if len(said) == 1 and (place := _ORDINALS.get(min(said))) is not None:
        return [choices[place][1]]
    named = [sentence for name, sentence in choices if said <= set(name)]
    return named if len(named) == 1 else []


def with_it_resolved(hand: LookInHand, understanding: Understanding, text: str) -> Understanding:
    """After a question about a piece, or news of one, "use it" and "got it back" mean that piece."""
    if any(intent.value == "bought" for intent in understanding.intents):
        return understanding
    pieces = [piece for piece in hand.names.closet if piece.id in hand.state.spoken_of]
    topic = tuple(Target(piece.name, (piece,), noun=piece.name) for piece in pieces)
    off = hand.showing.look is not None and not any(piece.id in hand.look.pieces for piece in pieces)

    def resolved(intent: Intent) -> Intent:
        if (intent.do, intent.value) == (Do.COMMAND, "wear") and off and "it" in words_of(text):
            return Intent(Do.WEAR, targets=topic)
        pointing = intent.targets and all(target.scope is Scope.IT for target in intent.targets)
        return (
            replace(intent, targets=topic)
            if pointing and intent.do in (Do.WEAR, Do.ADD, Do.CLOSET)
            else intent
        )

    intents = tuple(map(resolved, understanding.intents)) if topic else understanding.intents
    named = (
        target.pieces for intent in intents if intent.do in (Do.ASK, Do.CLOSET) for target in intent.targets
    )
    hand.state.spoken_of = [pieces[0].id for pieces in named if len(pieces) == 1]
    return replace(understanding, intents=intents)
