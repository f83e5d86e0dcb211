"""The preview asks about each doubt."""

from wearwhy.closet.import_preview import Draft
from wearwhy.closet.preview_questions import answers_to
from wearwhy.clothes.items import to_piece
from wearwhy.importing.files import File


def test_doubts_come_first_and_one_tap_settles_each(person):
    draft = Draft(person)
    draft.add_file(File("c.csv", b"name,status\ntee,\nwhatsit,\nboots,at the seaside\nlofers,"))
    for name, label in (("whatsit", "Shoes"), ("boots", "Wishlist"), ("lofers", "That’s right")):
        first = draft.waiting()[0]
        assert (first.item.name, bool(first.doubt)) == (name, True)
        (answer,) = (answer for answer in answers_to(first, []) if answer.label == label)
        draft.correct({first.item.id: answer.changes})
    assert [(to_piece(w.item).slot, w.item.status, w.doubt) for w in draft.waiting()] == [
        ("top", "ready", ""),
        ("shoes", "ready", ""),
        ("shoes", "wishlist", ""),
        ("shoes", "ready", ""),
    ]
