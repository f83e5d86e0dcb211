"""Closets as their owners keep them: shapes, statuses and doubts, importing again, and upkeep."""

import io
import json
import subprocess
import sys
import zipfile
from datetime import timedelta

import openpyxl
import pytest
from filling import zipped
from helpers import FIXTURES, ROOT, TODAY, write
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.styles import Font

from tests.importing.test_import import SAME_AS_CLEAN, names_in, read, xlsx
from wearwhy.cli import main
from wearwhy.closet.editing import edited
from wearwhy.closet.import_preview import Draft
from wearwhy.closet.preview_questions import answers_to
from wearwhy.closet.transfer import export, read_import, save_import
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item, doubt_about, to_piece
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import MAX_PIECES, read_closet
from wearwhy.importing.files import File, read_file
from wearwhy.importing.statuses import remarked_status, stated_status
from wearwhy.store.backup import read_backup
from wearwhy.store.washing import read_wears

FOLDERS = sorted((FIXTURES / "intake").iterdir())


def is_read_right(path, expected):
    pieces = map(to_piece, read_closet(read_file(path, "closet"), TODAY).items)
    owned = [piece for piece in pieces if piece.status in (Status.READY, Status.LAUNDRY)]
    counts = len(owned), sum(piece.slot == "shoes" for piece in owned)
    slippers = sum(piece.slot != "shoes" == piece.garment.worn_as for piece in owned)
    strays = any(word in piece.name for piece in owned for word in expected["absent"])
    return counts[0] == expected["owned"] and 0 <= expected["shoes"] - counts[1] <= slippers and not strays


def misread_in(folder):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    return [name for name, wanted in expected.items() if not is_read_right(folder / name, wanted)], len(
        expected
    )


@pytest.mark.parametrize(
    "folder", [f for f in FOLDERS if f.name != "held_out"], ids=lambda folder: folder.name
)
def test_files_as_people_keep_them(folder):
    known = json.loads((FIXTURES / "intake_misread.json").read_text(encoding="utf-8"))
    assert misread_in(folder)[0] == known.get(folder.name, [])


@pytest.mark.parametrize(
    ("cell", "status"),
    [
        ("washed", "ready"),
        ("not sold", "ready"),
        ("Lent once, back home now", "ready"),
        ("In the wash", "laundry"),
        ("not clean", "laundry"),
        ("Lent to Sam", "lent"),
        ("too small - resold", "sold"),
        ("Donated", "donated"),
        ("Returned to shop", "archived"),
        ("Want", "wishlist"),
        ("at the seaside", None),
    ],
)
def test_a_status_column(cell, status):
    assert stated_status(cell) == status


@pytest.mark.parametrize(
    "remark",
    ["lost a button", "want to wear it more", "hand wash", "sold my other boots", "replaces one I donated"],
)
def test_a_remark_about_something_else_is_no_status(remark):
    assert remarked_status(remark) is None


def test_the_command_line_gives_each_status_and_doubt(capsys):
    path = write("c.csv", "name,status\ntee,Sold\ncoat,wishlist\nboots,at the seaside\nwhatsit,\njeans,")
    with pytest.raises(SystemExit):
        main(["import", str(path), "--json"])
    items = json.loads(capsys.readouterr().out)["items"]
    assert [(item["status"], item["doubt"]) for item in items] == [
        ("archived", ""),
        ("wishlist", ""),
        ("ready", "The status “at the seaside” is not understood"),
        ("ready", "Not recognised"),
        ("ready", ""),
    ]


@pytest.mark.parametrize(
    ("name", "slot"),
    [
        ("Sorels", "shoes"),
        ("Keens", "shoes"),
        ("Rothy's", "shoes"),
        ("G-Shock", "accessory"),
        ("Spanx", "other"),
        ("red Banarasi", "one_piece"),
        ("Kanjeevaram", "one_piece"),
        ("shirt dress", "one_piece"),
        ("dress shirt", "top"),
    ],
)
def test_names_as_people_say_them(name, slot):
    assert (to_piece(Item("", name)).slot, doubt_about(Item("", name))) == (slot, "")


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


def at_once(person, text):
    save_import(person, read_import(person, File("c.csv", text.encode())))


def by_preview(person, text):
    Draft(person).add_file(File("c.csv", text.encode()))
    Draft(person).save()


def closet_of(person):
    return [(item.name, item.color, item.price, item.worn_count) for item in person.wardrobe.items()]


FIRST = "name,colour,price\ntee,white,10\njeans,blue,50\nboots,brown,90\n"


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


@pytest.mark.parametrize(
    ("name", "typed", "kind"),
    [
        ("navy shirt", "polo", "polo shirt"),
        ("oxford shirt", "polo", "polo shirt"),
        ("navy polo", "shirt", "shirt"),
        ("skinny jeans", "chinos", "chinos"),
        ("chelsea boots", "loafers", "loafers"),
        ("silk dress", "skirt", "skirt"),
        ("wool coat", "jacket", "jacket"),
    ],
)
def test_the_owners_type_always_wins(name, typed, kind):
    assert to_piece(edited(Item("", name), {"type": typed})).garment.kind == kind


def test_a_piece_goes_in_the_wash_after_its_wears_and_comes_back(person):
    wardrobe = person.wardrobe
    wardrobe.add([Item("t", "tee"), Item("j", "jeans"), Item("c", "coat")])
    wardrobe.count_wears(read_wears("jeans 3"))
    person.owner.write("washing", person.owner.read("washing") | {"since": str(TODAY - timedelta(9))})
    for days_ago, washing in ((0, []), (1, ["t"]), (2, ["t"]), (3, ["t", "j"])):
        wardrobe.wear(["t", "j", "c"], TODAY - timedelta(days_ago))
        assert wardrobe.with_status(Status.LAUNDRY) == washing
    wardrobe.unwear(["j"], TODAY - timedelta(3))
    wardrobe.set_status(["t"], Status.READY)
    assert wardrobe.with_status(Status.LAUNDRY) == []
    with pytest.raises(InputError, match="“lots 3” is not a kind"):
        read_wears("lots 3")


def test_struck_out_rows_have_gone_and_hidden_sheets_are_named():
    book, buffer = (
        openpyxl.load_workbook(io.BytesIO(xlsx(A=[["name"], ["tee"], ["jeans"]], B=[["hat"]]))),
        io.BytesIO(),
    )
    book["A"]["A3"].font, book["B"].sheet_state = Font(strike=True), "hidden"
    book.save(buffer)
    closet = read(buffer.getvalue())
    assert [(item.name, item.status) for item in closet.items] == [("tee", "ready"), ("jeans", "archived")]
    assert closet.report.notes == ["The sheet B is hidden, so it was not read."]


def with_a_stray_cell():
    book, buffer = openpyxl.load_workbook(io.BytesIO(xlsx(A=[["name"], ["tee"], ["jeans"]]))), io.BytesIO()
    book["A"]["XFD1048576"] = "."
    book.save(buffer)
    return buffer.getvalue()


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.skipif(sys.platform != "linux", reason="The memory cap is Linux's.")
@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("c.xlsx", with_a_stray_cell(), "Read 2 pieces"),
        ("c.ods", (FIXTURES / "intake/examples/20_far_stray_cell.ods").read_bytes(), "Read 6 pieces"),
        ("c.txt", b"a\n" * 2_500_000, "limit of 20,000"),
        ("c.txt", b"tee," * 1_000_000, "limit of 20,000"),
        ("c.yaml", ALIASES.encode(), "limit of 100,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_awkward_files_under_a_memory_cap(name, data, said):
    capped = "from resource import *; setrlimit(RLIMIT_DATA, (2**30,) * 2); import wearwhy.__main__"
    command = [sys.executable, "-c", capped, "import", str(write(name, data)), "--dry-run"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
    assert said in done.stdout + done.stderr


def test_exactly_at_a_limit_is_allowed():
    assert len(read("name\n" + "tee\n" * MAX_PIECES).items) == MAX_PIECES
    assert names_in("name\n" + "a" * 196 + " tee\n" + "a" * 197 + " tee") == ["a" * 196 + " tee"]


def test_a_backup_with_sorted_keys_or_zipped_again_in_a_folder(person):
    at_once(person, FIRST)
    ordered = json.dumps(json.loads(export(person, ".json")), sort_keys=True, indent=2).encode()
    with zipfile.ZipFile(io.BytesIO(export(person, ".zip"))) as archive:
        again = zipped(
            {"__MACOSX/._x": b""} | {f"x/{name}": archive.read(name) for name in archive.namelist()}
        )
    for data in (ordered, again):
        assert read_backup(File("b", data)).items == person.wardrobe.items()


FRAGMENTS = [
    *"\n\n\n,,\t|:#-*[]{}\"'~>",
    "  ",
    "name",
    "Tops",
    "wishlist",
    "white tee",
    "jeans",
    "sold",
    "3",
    "x",
    "---",
    "total",
]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40), st.sampled_from(["c.csv", "c.md", "c.yaml"]))
def test_no_shape_of_closet_raises(fragments, name):
    try:
        assert all(item.name and item.id for item in read("".join(fragments), name).items)
    except InputError as error:
        assert name in str(error)


def test_yaml_reads_the_same_as_json():
    text = "items:\n- {name: Crêpe blouse, color: écru, price: 45.5, last_worn: 2026-03-01}\n"
    text += "- {name: Jeans, color: blue, price: 1200}"
    assert read(text, "c.yml").items == read(SAME_AS_CLEAN["JSON"]).items


def test_comments_above_a_short_table_do_not_make_it_a_note():
    text = (
        "# Exported: 2020-05-27\n# Source: my phone\nname,type,color\nOxford,shirt,white\n501s,jeans,navy\n"
    )
    items = read_closet(File("closet.csv", text.encode()), TODAY).items
    assert [(item.name, item.color) for item in items] == [("Oxford", "white"), ("501s", "navy")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "TOPS\nnavy polo\ntrousers etc:\nblue Acne Rivers",
            {"navy polo": "top", "blue Acne Rivers": "bottom"},
        ),
        (
            "ok so dresses: black slip, floral wrap\ntee",
            {"black slip": "one_piece", "floral wrap": "one_piece"},
        ),
        ("chinos - one beige one olive\ntee", {"beige chinos": "bottom", "olive chinos": "bottom"}),
        ("2 pairs navy scrubs\ntee", {"navy scrubs": "one_piece"}),
    ],
)
def test_a_list_as_it_is_spoken(text, expected):
    pieces = map(to_piece, read_closet(File("closet.txt", text.encode()), TODAY).items)
    assert {piece.name: piece.slot for piece in pieces if piece.name != "tee"} == expected


def test_a_note_that_a_piece_does_not_fit_is_a_doubt():
    file = File("closet.csv", b"name,notes\nmom jeans,too small\nblack jeans,my favourite\n")
    assert ["too small" in row.doubt for row in read_closet(file, TODAY).rows] == [True, False]
