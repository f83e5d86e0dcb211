"""The best readings of a message that was not sure, as buttons."""

from collections.abc import Iterator

from wearwhy.chat.acts import Say
from wearwhy.chat.closet_news import NEWS
from wearwhy.chat.conversation import Offer
from wearwhy.chat.look_in_hand import LookInHand
from wearwhy.clothes.garment import Piece
from wearwhy.reading.intents import Do, Intent, Understanding

_MOST = 4
_LEANS = {"easier": "more casual"}


def offers_for(understanding: Understanding, hand: LookInHand) -> list[Offer]:
    on = hand.showing.look.pieces if hand.showing.look else ()
    sentences = dict.fromkeys(said for guess in understanding.guesses for said in _plainly(guess, on))
    return [Offer(sentence, Say(sentence)) for sentence in list(sentences)[:_MOST]]


def stay_or_go(piece: Piece) -> list[Offer]:
    return [Offer(sentence, Say(sentence)) for sentence in _either_way(piece)]


def _either_way(piece: Piece) -> tuple[str, str]:
    return f"Swap the {piece.name}", f"Keep the {piece.name}"


def _plainly(guess: Intent, on: tuple[str, ...]) -> Iterator[str]:
    """Sentences that the grammar is sure of."""
    if guess.do is Do.LEAN:
        yield f"Make it {_LEANS.get(guess.value, guess.value)}"
    elif guess.do is Do.WHEN and guess.words:
        yield f"Make it {guess.words}"
    for target in (*guess.others, *guess.targets):
        worn = [piece for piece in target.pieces if piece.id in on]
        for piece in worn[:1] or target.pieces[:2] * bool(target.noun):
            if guess.do is Do.CLOSET and guess.value in NEWS:
                yield NEWS[guess.value][2].format(piece.name)
            elif worn:
                yield from _either_way(piece)
            else:
                yield f"Wear the {piece.name}"
