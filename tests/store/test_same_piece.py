"""Which rows of a file are pieces that the closet has already, and what they may change."""

from dataclasses import replace

import pytest
from helpers import TODAY

from wearwhy.closet.import_preview import PASTED, Draft
from wearwhy.closet.preview_questions import answers_to
from wearwhy.closet.transfer import export, read_import, save_import
from wearwhy.clothes.garment import Status
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.store.owners import Quota

SHEET = "name,colour,price\ntee,white,10\njeans,blue,50\nboots,brown,90\ncoat,grey,120\n"
NUMBERED = (
    "id,name,colour\nitem-001,tee,white\nitem-002,jeans,blue\nitem-003,boots,brown\nitem-004,coat,grey\n"
)


def preview(person, text, name="c.csv"):
    return Draft(person).add_file(File(name, text.encode()))


@pytest.fixture(params=["command line", "page"])
def bring(request, person):
    def imported(text):
        if request.param == "page":
            preview(person, text)
            Draft(person).save()
        else:
            save_import(person, read_import(person, File("c.csv", text.encode())))

    return imported


def column(person, *names):
    return [" ".join(str(getattr(item, name)) for name in names).strip() for item in person.wardrobe.items()]


def edit(person, place, **changes):
    person.wardrobe.own.update([replace(person.wardrobe.own.items()[place], **changes)])


@pytest.mark.parametrize(
    "second",
    [
        "item-001,scarf,red\nitem-002,skirt,black",
        "item-001,tee,red\nitem-002,jeans,black",
        "item-001,tee,red\nitem-002,jeans,blue\nitem-003,loafers,brown",
    ],
)
def test_another_file_with_the_same_numbers_overwrites_nothing(person, bring, second):
    bring(NUMBERED)
    person.wardrobe.wear(["item-001"], TODAY)
    before = person.wardrobe.items()
    for _ in range(2):
        bring(f"id,name,colour\n{second}")
        assert person.wardrobe.items()[:4] == before
        assert column(person, "worn_count")[4:] == ["0", "0"]


def test_a_numbered_sheet_can_rename_and_recolour_but_not_reuse_a_number(person, bring):
    rest = "item-005,scarf,red\nitem-006,hat,red\nitem-007,belt,tan\nitem-008,skirt,black\nitem-009,socks,red"
    bring(NUMBERED + rest)
    bring(NUMBERED.replace("white", "cream").replace("jeans", "best jeans").replace("coat", "dress") + rest)
    found = column(person, "color", "name")
    assert found[:4] + found[9:] == ["cream tee", "blue best jeans", "brown boots", "grey coat", "grey dress"]


def test_renumbered_and_reordered_twins_stay_apart(person, bring):
    bring("id,name,colour,price\n1,tee,white,10\n2,tee,white,20\n3,jeans,blue,50")
    before = person.wardrobe.items()
    bring("id,name,colour,price\n1,jeans,blue,50\n2,tee,white,10\n3,tee,white,20")
    assert person.wardrobe.items() == before


def test_a_namesake_in_another_colour_is_another_piece(person, bring):
    bring("name,colour\ntee,white\njeans,blue")
    for _ in range(2):
        bring("name,colour\ntee,red\njeans,blue")
        assert column(person, "color", "name") == ["white tee", "blue jeans", "red tee"]


@pytest.mark.parametrize(("same", "colors"), [(True, ["red"]), (False, ["white", "red"])])
def test_the_page_asks_about_a_namesake(person, same, colors):
    draft = Draft(person)
    preview(person, SHEET)
    draft.save()
    preview(person, SHEET.replace("white", "red"))
    (asked,) = draft.waiting()
    assert asked.doubt == "It may be your “tee” (colour white → red)"
    assert [answer.label for answer in answers_to(asked, [])] == ["Same piece", "Keep both", "Leave out"]
    draft.take_as_same(asked.item.id) if same else draft.correct({asked.item.id: {}})
    draft.save()
    assert [item.color for item in person.wardrobe.items() if item.name == "tee"] == colors
    assert preview(person, SHEET.replace("white", "red")) == 4


def test_a_colour_given_here_is_not_a_blank_to_fill(person, bring):
    bring("tee\njeans\nboots")
    edit(person, 0, color="white")
    bring("name,colour\ntee,red\njeans,blue\nboots,")
    assert column(person, "color", "name") == ["white tee", "blue jeans", "boots", "red tee"]


def test_another_list_neither_contradicts_nor_clears_a_piece(person, bring):
    bring(SHEET)
    before = person.wardrobe.items()
    bring("name,colour,price\ntee,white,35\njeans,blue,\nhat,red,5\nscarf,red,5\nbelt,tan,5")
    assert person.wardrobe.items()[:4] == before
    assert column(person, "name")[4:] == ["tee", "hat", "scarf", "belt"]


@pytest.mark.parametrize("first", ["name,colour\ntee,\ntee,\njeans,", "tee\ntee\njeans"])
def test_filling_in_colours_changes_every_row(person, bring, first):
    bring(first)
    bring("name,colour\njeans,blue\ntee,white\ntee,black")
    assert column(person, "color", "name") == ["white tee", "black tee", "blue jeans"]


@pytest.mark.parametrize("first", [SHEET, NUMBERED])
def test_edits_to_an_export_arrive_and_later_edits_here_stay(person, bring, first):
    bring(first)
    edit(person, 0, status=Status.LENT)
    edit(person, 1, notes="from Gran")
    sheet = export(person, ".csv").decode()
    edit(person, 2, name="best boots")
    bring(sheet.replace("lent", "ready").replace("from Gran", "").replace("grey", ""))
    expected = ["white tee ready", "blue jeans ready", "brown best boots ready", "coat ready"]
    assert column(person, "color", "name", "status", "notes") == expected
    bring(first)
    assert column(person, "color", "name", "status", "notes") == expected


def test_a_type_cleared_in_an_export_is_not_filled_from_the_row_above(person, bring):
    bring("name,type\ntee,Tops\nold faithful,Jeans\nboots,")
    bring(export(person, ".csv").decode().replace("Jeans", ""))
    assert column(person, "type") == ["Tops", "", ""]


def test_a_shorter_file_does_not_make_an_old_one_look_edited(person, bring):
    bring(SHEET)
    edit(person, 0, price=12.0)
    bring("tee\njeans")
    bring(SHEET)
    assert column(person, "price") == ["12.0", "50.0", "90.0", "120.0"]


@pytest.mark.parametrize("name", ["c.csv", "c (1).csv", "final.csv"])
def test_a_corrected_file_replaces_its_preview_and_keeps_the_work_on_it(person, name):
    draft = Draft(person)
    preview(person, SHEET + "hat,red,lots\nwhatsit,,")
    ids = {one.item.name: one.item.id for one in draft.waiting()}
    draft.correct({ids["jeans"]: {"name": "best jeans"}})
    draft.mark({ids["boots"]: {"left_out": True}})
    corrected = SHEET.replace("white", "cream").replace("50", "55") + "hat,red,5"
    assert (preview(person, corrected, name), draft.notes) == (0, [f"{name} replaced its earlier preview."])
    draft.save()
    assert column(person, "color", "name", "price") == [
        "cream tee 10.0",
        "blue best jeans 55.0",
        "grey coat 120.0",
        "red hat 5.0",
    ]


@pytest.mark.parametrize("names", [("a.csv", "b.csv"), (PASTED, PASTED)])
def test_two_lists_wait_side_by_side(person, names):
    preview(person, "name,colour\ntee,white\njeans,blue", names[0])
    assert preview(person, "name,colour\ntee,red\njeans,blue", names[1]) == 1
    Draft(person).save()
    assert column(person, "color", "name") == ["white tee", "blue jeans", "red tee"]


def test_a_demo_counts_neither_the_sample_nor_the_preview(person):
    def shirts(count, more=""):
        return "name,notes\n" + "\n".join(f"shirt {n},{more}" for n in range(count))

    person.owner.quota = Quota(500, 10)
    person.wardrobe.wear(["w01"], TODAY)
    for text in (shirts(480), shirts(500, "ironed")):
        preview(person, text)
        Draft(person).save()
    assert column(person, "notes") == ["ironed"] * 500
    preview(person, "hat")
    with pytest.raises(InputError, match="500 pieces"):
        Draft(person).save()
