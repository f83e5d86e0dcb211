"""Makes closet files, and reads them."""

import io
import json
from datetime import date

import openpyxl
from filling import zipped
from helpers import TODAY

from wearwhy.closet.transfer import read_import, save_import
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import File

CLEAN = "name,color,price,last_worn\nCrêpe blouse,écru,45.50,2026-03-01\nJeans,blue,1200,\n"


ROWS = [
    ["name", "color", "price", "last_worn"],
    ["Crêpe blouse", "écru", 45.5, date(2026, 3, 1)],
    ["Jeans", "blue", 1200],
]


def read(data, name="closet.csv"):
    return read_closet(File(name, data if isinstance(data, bytes) else data.encode()), TODAY)


def names_in(data, name="closet.csv"):
    return [item.name for item in read(data, name).items]


def xlsx(**sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def ods():
    def cell(text):
        return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in ROWS)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = (
        "<office:body><office:spreadsheet><table:table "
        f'table:name="A">{rows}</table:table></office:spreadsheet></office:body>'
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


SAME_AS_CLEAN = {
    **{
        encoding: CLEAN.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman")
    },
    "fenced": f"```csv\n{CLEAN}```\n",
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", " , "),
    "decimal commas": "sep=;\n"
    + CLEAN.replace(",", ";").replace("45.50", "45,50 €").replace("1200", "1.200,00 €"),
    "currency": CLEAN.replace("45.50", "$45.50").replace("1200", '"$1,200"'),
    "title and blank rows": f"My closet, spring\n\n,,,\n{CLEAN}\n,,,\n",
    "other words": CLEAN.replace("name,color,price,last_worn", "ITEM NAME,Colour,Cost (£),dateLastWorn"),
    "spelt dates": CLEAN.replace("2026-03-01", "1st March 2026"),
    "decomposed accents": CLEAN.replace("ê", "e\u0302"),
    "Markdown": (
        "|name|color|price|last_worn|\n|---|---|--:|---|\n|Crêpe "
        "blouse|écru|45.50|2026-03-01|\n|Jeans|blue|1200||"
    ),
    "xlsx": xlsx(Clothes=[["My closet"], [], *ROWS], Budget=[["rent", 900]]),
    "ods": ods(),
    "JSON": json.dumps(
        {"version": 2, "items": [dict(zip(ROWS[0], row, strict=False)) for row in ROWS[1:]]}, default=str
    ),
}


def at_once(person, text):
    save_import(person, read_import(person, File("c.csv", text.encode())))


FIRST = "name,colour,price\ntee,white,10\njeans,blue,50\nboots,brown,90\n"
