"""What only a workbook can hold: far-off cells, repeats and hidden sheets."""

import io

import openpyxl
import pytest
from closet_files import read, xlsx
from filling import zipped
from helpers import TODAY

from wearwhy.errors import InputError
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.file_limits import DEMO_LIMITS
from wearwhy.importing.files import File


def test_a_piece_far_below_the_table_is_read_under_its_own_row_number():
    book, buffer = openpyxl.load_workbook(io.BytesIO(xlsx(A=[["name"], ["tee"]]))), io.BytesIO()
    book["A"]["A5000"] = "jeans"
    book.save(buffer)
    assert [(row.item.name, row.record.row) for row in read(buffer.getvalue()).rows] == [
        ("tee", 2),
        ("jeans", 5000),
    ]


def ods_of(tables, styles="", prologue=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    return zipped({"content.xml": f"{prologue}<office:document {spaces}>{styles}{tables}</office:document>"})


def ods_row(*cells, repeats=""):
    filled = "".join(
        f"<table:table-cell {repeats}><text:p>{cell}</text:p></table:table-cell>" for cell in cells
    )
    return f"<table:table-row>{filled}</table:table-row>"


def test_an_ods_cell_keeps_its_spaces_and_a_hidden_sheet_is_named():
    shown = f'<table:table table:name="A">{ods_row("name")}{ods_row("white<text:s/>tee")}</table:table>'
    hidden = f'<table:table table:name="B" table:style-name="h">{ods_row("hat")}</table:table>'
    style = '<style:style style:name="h"><style:table-properties table:display="false"/></style:style>'
    closet = read(ods_of(shown + hidden, style))
    assert [item.name for item in closet.items] == ["white tee"]
    assert closet.report.notes == ["The sheet B is hidden, so it was not read."]


@pytest.mark.parametrize(
    ("row", "prologue", "said"),
    [
        (ods_row("tee", repeats='table:number-columns-repeated="999999999"'), "", "limit of"),
        (ods_row("tee").replace("row>", 'row table:number-rows-repeated="999999999">', 1), "", "limit of"),
        (ods_row("&a;"), '<!DOCTYPE d [<!ENTITY a "tee">]>', "not a workbook"),
    ],
    ids=["columns", "rows", "entities"],
)
def test_a_small_workbook_that_stands_for_a_huge_one_is_refused(row, prologue, said):
    with pytest.raises(InputError, match=said):
        read(ods_of(f"<table:table>{row}</table:table>", prologue=prologue))


def test_a_demo_counts_a_workbooks_elements_before_it_parses_them():
    with pytest.raises(InputError, match="30,000 cells"):
        read_closet(File("c.ods", ods_of("<a/>" * 200_000), DEMO_LIMITS), TODAY)
