"""A later file of the same closet."""

import pytest
from closet_files import FIRST, at_once
from helpers import TODAY

from wearwhy.closet.editing import edited
from wearwhy.closet.import_preview import Draft
from wearwhy.closet.transfer import export
from wearwhy.importing.files import File


def by_preview(person, text):
    Draft(person).add_file(File("c.csv", text.encode()))
    Draft(person).save()


def closet_of(person):
    return [(item.name, item.color, item.price, item.worn_count) for item in person.wardrobe.items()]


@pytest.mark.parametrize("bring", [at_once, by_preview])
class TestImportingAgain:
    def test_an_edited_file_changes_its_pieces_and_keeps_their_history(self, person, bring):
        bring(person, FIRST)
        person.wardrobe.wear([person.wardrobe.items()[0].id], TODAY)
        bring(person, FIRST.replace("10", "15").replace("50", "55") + "coat,grey,\n")
        assert closet_of(person) == [
            ("tee", "white", 15, 1),
            ("jeans", "blue", 55, 0),
            ("boots", "brown", 90, 0),
            ("coat", "grey", None, 0),
        ]

    def test_an_edited_export_does_not_count_its_wears_twice(self, person, bring):
        bring(person, FIRST)
        person.wardrobe.wear([person.wardrobe.items()[0].id], TODAY)
        bring(person, export(person, ".csv").decode().replace("tee,,white", "best tee,,cream"))
        assert closet_of(person) == [
            ("best tee", "cream", 10, 1),
            ("jeans", "blue", 50, 0),
            ("boots", "brown", 90, 0),
        ]

    def test_an_edit_made_here_outlives_the_same_file(self, person, bring):
        bring(person, FIRST)
        person.wardrobe.own.update([edited(person.wardrobe.items()[0], {"color": "pink", "price": "12"})])
        bring(person, FIRST)
        bring(person, "jeans\nboots")
        assert closet_of(person)[0] == ("tee", "pink", 12, 0)
        assert closet_of(person)[1] == ("jeans", "blue", 50, 0)

    def test_another_file_with_the_same_names_and_numbers_adds_its_own(self, person, bring):
        bring(person, "no,name,colour\n1,tee,white\n2,jeans,blue")
        bring(person, "no,name,colour\n1,scarf,red\n2,hat,grey\n3,tee,black")
        assert len(closet_of(person)) == 5


def test_the_preview_shows_what_is_new_changed_and_missing_before_saving(person):
    at_once(person, FIRST + "hat,red,5\n")
    draft = Draft(person)
    assert draft.add_file(File("c.csv", (FIRST.replace("50", "55") + "coat,grey,\n").encode())) == 2
    assert [(w.item.name, bool(w.about.replaces)) for w in draft.waiting()] == [
        ("jeans", True),
        ("coat", False),
    ]
    assert [item.name for item in draft.missing] == ["hat"]
    assert closet_of(person)[1] == ("jeans", "blue", 50, 0)
