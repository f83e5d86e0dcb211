"""Whether a piece in a file is ready, out, gone or only wanted."""

import io
import json

import openpyxl
import pytest
from closet_files import read, xlsx
from helpers import TODAY, write
from openpyxl.styles import Font

from wearwhy.cli import main
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import File
from wearwhy.importing.statuses import remarked_status, stated_status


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


def test_a_note_that_a_piece_does_not_fit_is_a_doubt():
    file = File("closet.csv", b"name,notes\nmom jeans,too small\nblack jeans,my favourite\n")
    assert ["too small" in row.doubt for row in read_closet(file, TODAY).rows] == [True, False]
