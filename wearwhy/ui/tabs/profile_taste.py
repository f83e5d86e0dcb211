"""What has been learned of a person's taste, for them to correct or forget."""

import gradio as gr

from wearwhy.explain.lessons import comfort_in_words, evidence, lesson_in_words
from wearwhy.person.account import Person
from wearwhy.person.learned_taste import Tastes
from wearwhy.person.sources import sources_for
from wearwhy.stylist.learning import COMFORT
from wearwhy.ui.controls import Updates, card, heading
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import part
from wearwhy.ui.shelf import Shelf, ShelfRow

_SHOWN = 12
_ANSWERS = {"I like it": 1, "I dislike it": -1, "Forget this": 0}
_LIKE, _DISLIKE = 0, 1


class Learned:
    def __init__(self, gate: Gate) -> None:
        with card():
            heading("What Wearwhy has learned")
            self.learning = gr.Checkbox(
                True, label="Learn from what I wear, save and turn down", container=False
            )
            self.lessons = Shelf("lessons", _SHOWN, list(_ANSWERS))
        self.outputs = [self.learning, *self.lessons.outputs]
        gate.listen("learning", [self.learning.input], self._switch, self.outputs, [self.learning])
        self.lessons.listen(gate, self._answer, self.outputs)

    def _switch(self, person: Person, learning: object) -> Updates:
        Tastes(person).switch(learning is True)
        return self.draw(person)

    def _answer(self, person: Person, which: int, key: str) -> Updates:
        if key in (row.key for row in _rows(person)):
            Tastes(person).forget(key, 0 if key == COMFORT else list(_ANSWERS.values())[which])
        return self.draw(person)

    def draw(self, person: Person) -> Updates:
        rows, learning = _rows(person), Tastes(person).settings.learning
        note = "Nothing yet. It learns as you turn pieces down, and save or praise looks." * (
            learning and not rows
        )
        note = note or f"The {_SHOWN} strongest of {len(rows)}." * (len(rows) > _SHOWN)
        return self.lessons.show(rows[:_SHOWN], part("muted", note)) | {self.learning: learning}


def _rows(person: Person) -> list[ShelfRow]:
    sources = sources_for(person)
    taste, names = sources.taste(), {piece.id: piece.name for piece in sources.closet().pieces}
    lessons = sorted(
        (*taste.lessons.values(), *taste.pairs.values()), key=lambda lesson: -abs(lesson.strength)
    )
    rows = []
    if taste.comfort:
        markup = part(
            "lesson", comfort_in_words(taste.comfort, sources.unit), "It fades unless it happens again."
        )
        rows.append(ShelfRow(markup, "comfort", COMFORT, without=(_LIKE, _DISLIKE)))
    for lesson in lessons:
        said, agreeing = lesson_in_words(lesson, names), _LIKE if lesson.strength > 0 else _DISLIKE
        rows.append(
            ShelfRow(
                part("lesson", f"{said}.", evidence(lesson)), said, lesson.about.key, without=(agreeing,)
            )
        )
    return rows
