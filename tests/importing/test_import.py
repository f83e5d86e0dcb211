"""Closet files as people really save them."""

import json
from datetime import UTC, date

import pytest
from closet_files import CLEAN, SAME_AS_CLEAN, names_in, read
from filling import zipped
from helpers import TODAY
from hypothesis import given, settings
from hypothesis import strategies as st

from wearwhy.clothes.items import to_piece
from wearwhy.errors import InputError
from wearwhy.importing.cells import read_price
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import File, read_file, text_of
from wearwhy.importing.ics import Calendar, calendar_text
from wearwhy.importing.images import prepared
from wearwhy.importing.listings_file import read_listings
from wearwhy.store.backup import read_backup


@pytest.mark.parametrize("data", SAME_AS_CLEAN.values(), ids=SAME_AS_CLEAN)
def test_reads_the_same_as_a_clean_file(data):
    assert read(data).items == read(CLEAN).items
    assert [(item.name, item.price) for item in read(data).items] == [("Crêpe blouse", 45.5), ("Jeans", 1200)]
    assert read(data).report.skipped == []


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("white shirt\njeans", ["white shirt", "jeans"]),
        (
            "Tops:\n- white shirt\n* 2x tee\n\nSHOES\n1. old faithfuls",
            ["white shirt", "tee", "old faithfuls"],
        ),
        ("shirt, linen\njeans\nboots", ["shirt, linen", "jeans", "boots"]),
        ("white shirt, jeans, boots", ["white shirt", "jeans", "boots"]),
        ("Tops,Bottoms\nshirt,jeans\ntee,", ["shirt", "jeans", "tee"]),
        ("category,items\ntops,shirt; tee", ["shirt", "tee"]),
        ("top,sweater,green\nbottom,jeans,black", ["Green sweater", "Black jeans"]),
        ('name,notes\n"old" boots,"a, b" \n12" tee,"c\nd"', ["old boots", '12" tee']),
        ('{"tops": ["shirt"], "shoes": [{"name": "boots"}]}', ["shirt", "boots"]),
        ('{"name": "shirt"}\n{"name": "tee"}', ["shirt", "tee"]),
    ],
)
def test_layouts(text, found):
    assert names_in(text) == found


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_at_the_end_of_a_long_file(encoding):
    text = "white shirt\n" * 100_000 + "Crêpe blouse\n"
    assert text_of(File("long.txt", text.encode(encoding))) == text


@pytest.mark.parametrize("separator", ";\t")
def test_a_title_short_rows_and_commas_do_not_hide_the_separator(separator):
    text = "My closet, spring\n\nname;price;tags\nshirt;12,50;work, summer\njeans\nboots;40,00\n"
    assert names_in(text.replace(";", separator)) == ["shirt", "jeans", "boots"]


@pytest.mark.parametrize("rest", ["", "\n", "\njeans\n", '\n12" tee'])
def test_a_quote_left_open_is_refused_by_its_line(rest):
    with pytest.raises(InputError, match=r"Line 3 of closet\.csv opens a quote"):
        read(f'name\nshirt\n"old boots{rest}')


def test_every_row_is_imported_or_listed_with_a_reason():
    closet = read(
        "name,qty,status\nshirt,3,\n,1,\ncoat,0,\nhat,,wishlist\nblue, "
        "shirt,1,x\nname,qty,status\nwhatsit,,\nTotal,4,"
    )
    assert [(item.name, item.notes) for item in closet.items] == [
        ("shirt", "3 owned"),
        ("hat", ""),
        ("whatsit", ""),
    ]
    assert [row for row, _ in closet.report.skipped] == [3, 4, 6, 7, 9]
    assert not to_piece(closet.items[2]).recognised


def test_an_ambiguous_date_is_named_unless_its_column_settles_it():
    alone = read("name,last worn\nshirt,03/02/2026")
    assert alone.items[0].last_worn is None
    assert "“03/02/2026” could be day/month or month/day" in alone.report.notes[0]
    assert read("name,last worn\nshirt,03/02/2026\ntee,25/01/2026").items[0].last_worn == date(2026, 2, 3)
    assert read("name,last worn\nshirt,03/02/2026\ntee,1/25/2026").items[0].last_worn == date(2026, 3, 2)


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("1,299", 1299),
        ("12,5", 12.5),
        ("1 234,50 kr", 1234.5),
        ("£.99", 0.99),
        ("0.125", 0.125),
        ("20,-", 20),
        ("2.25E+01", 22.5),
        ("４５．５", 45.5),
    ],
)
def test_prices(text, price):
    assert read_price(text) == price


@pytest.mark.parametrize("price", ["-5", "#DIV/0!", "10-20"])
def test_a_bad_cell_is_named_and_the_piece_kept(price):
    closet = read(f"name,price,worn\nshirt,{price},lots")
    assert (closet.items[0].price, len(closet.report.notes)) == (None, 2)


def test_a_tag_may_say_that_a_piece_is_out():
    assert [
        item.status for item in read("name,tags\na tee,laundry\nb tee,old;archived\nc tee,acid wash").items
    ] == ["laundry", "archived", "ready"]


def test_several_colours_and_hex():
    first, second = map(to_piece, read('name,colors\nstriped tee,"[""navy"", ""white""]"\ntee,#b01c34').items)
    assert (first.garment.shade, first.accent, second.garment.hue) == ("navy", "#fafaf7", "red")


def test_ids_are_distinct_and_do_not_depend_on_order():
    ids = [item.id for item in read("id,name\n7,tee\n7,hat\n,jeans\n,jeans").items]
    assert len(set(ids)) == 4
    assert {item.id for item in read("name\na tee\njeans").items} == {
        item.id for item in read("name\njeans\na tee").items
    }


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"%PDF-1.7", "is a PDF"),
        (b"\x01\x02\x03", "not a text file"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b'[{"name": ', "not valid JSON"),
        (b"foo,bar\n1,2", "first row is: foo, bar"),
        (b"name\n" + b"tee\n" * 20_001, "20,000"),
        (b"a" * (20 * 1024 * 1024 + 1), "20 MB"),
        (zipped({"xl/a.xml": b"0" * 101 * 1024 * 1024}), "unpacks to more than"),
        (b"a\n" * 2_500_000, "20,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


OPENINGS = [
    b"",
    (b"name,price,last worn\n"),
    b"title,price\n",
    b"[",
    b'{"wearwhy_backup":',
    b"PK\x03\x04",
    b"\xff\xfe",
    b"\xff\xd8\xff",
    b"BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20260310",
    SAME_AS_CLEAN["xlsx"][:-30],
]
JSON = st.recursive(
    st.none() | st.floats() | st.text(max_size=8) | st.just("shirt"),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "price", "type", "x", "last_worn"]), inner)
    ),
)


@settings(max_examples=1000)
@given(
    st.sampled_from(OPENINGS),
    st.binary(max_size=80)
    | st.text('tee ,;"\n\t1./-:', max_size=60).map(str.encode)
    | JSON.map(lambda v: json.dumps(v).encode()),
)
def test_the_readers_never_raise_on_arbitrary_bytes(opening, rest):
    def calendar(file):
        return Calendar(calendar_text(file)).events_on(TODAY, UTC)

    for reader in (lambda file: read_closet(file, TODAY), read_listings, read_backup, prepared, calendar):
        try:
            reader(File("any", opening + rest))
        except InputError as error:
            assert "any" in str(error)


@pytest.mark.parametrize(
    ("name", "count", "skipped"),
    [
        ("headerless.csv", 16, 0),
        ("list_per_cell.csv", 31, 0),
        (("semicolons_typos.csv"), 10, 0),
        ("nested.json", 14, 0),
        ("spanish_headers.csv", 11, 0),
        ("no_colours.csv", 62, 0),
        ("wishlist_quantities.json", 17, 0),
        ("dresses_filed_as_bottoms.csv", 15, 0),
    ],
)
def test_other_peoples_closets(samples, name, count, skipped):
    closet = read_closet(read_file(samples / "wardrobes" / name, "closet"), TODAY)
    assert (len(closet.items), len(closet.report.skipped)) == (count, skipped)
    assert all(to_piece(item).recognised for item in closet.items)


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
