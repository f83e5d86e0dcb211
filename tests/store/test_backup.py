"""Exports: the CSV, and the full backup."""

import csv
import io
import json
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from closet_files import FIRST, at_once
from filling import fill_everything, ics, photo, zipped
from helpers import NOW, TODAY, write
from hypothesis import given, settings
from hypothesis import strategies as st

from wearwhy.cli import main
from wearwhy.closet.transfer import export, read_import, save_import
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.importing.files import File, replacing
from wearwhy.importing.images import prepared
from wearwhy.person.account import Person
from wearwhy.store.backup import make_backup, read_backup
from wearwhy.store.owners import SHOWN
from wearwhy.store.pieces import Picture
from wearwhy.wiring import connect

TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=12)
DAYS = st.dates(date(2020, 1, 1), TODAY)
ITEMS = st.builds(
    Item,
    TEXT.filter(bool),
    TEXT,
    type=TEXT,
    color=TEXT,
    tags=TEXT,
    notes=TEXT,
    price=st.none() | st.floats(0, 1e6),
    worn_count=st.integers(0, 99),
    last_worn=st.none() | DAYS,
    status=st.sampled_from(Status),
)
JPEG = Picture.jpeg(prepared(File("p.png", photo())))


def everything_of(person):
    """Every row that the database holds for them, straight from its tables."""
    rows, name = person.services.database.rows, person.owner.name
    queries = {
        "pieces": "SELECT c.name, t.* FROM pieces t",
        "pictures": "SELECT c.name, t.* FROM pictures t",
        "diary": "SELECT c.name, t.closet, t.id, verb, day, occasion, request, words, complaint, "
        "t.name, piece, blamed FROM diary t JOIN diary_pieces ON entry = number",
    }
    mine = " JOIN closets c ON c.id = t.closet WHERE owner = ?"
    tables = {
        table: sorted(((row[0], *row[2:]) for row in rows(query + mine, name)), key=repr)
        for table, query in queries.items()
    }
    return tables | {
        name: json.loads(text)
        for name, text in rows("SELECT name, json FROM documents WHERE owner = ?", name)
    }


def restored(data, services):
    other = Person(services, "restored", now=NOW)
    save_import(other, read_import(other, File("backup", data)))
    return other


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(ITEMS, st.lists(DAYS, max_size=3), st.booleans()),
        max_size=5,
        unique_by=lambda entry: entry[0].id,
    )
)
def test_backup_then_restore_is_the_identity(entries):
    with (
        TemporaryDirectory() as folder,
        closing((services := connect(env={"WEARWHY_HOME": folder})).database),
    ):
        person = Person(services, now=NOW)
        person.wardrobe.add(
            [item for item, _, _ in entries], {item.id: JPEG for item, _, pictured in entries if pictured}
        )
        for item, days, _ in entries:
            for day in days:
                person.wardrobe.wear([item.id], day)
        assert everything_of(restored(make_backup(person.owner), services)) == everything_of(person)


@pytest.mark.parametrize("file_name", ["backup.zip", "backup.json"])
def test_a_backup_holds_everything_that_is_stored(person, file_name):
    fill_everything(person, "mine")
    before, data = everything_of(person), export(person, file_name)
    del before[SHOWN]  # It lasts five days, and only rests a look.
    kinds = {name.partition("/")[0] for name, value in before.items() if value}
    assert kinds == {
        "pieces",
        "diary",
        "pictures",
        "profile",
        "routine",
        "calendars",
        "calendar",
        "corrections",
        "draft rows",
        "listings",
        "wishlist",
        "find",
        "conversation",
        "week as shown",
        "sample",
        "draft files",
    }
    assert everything_of(restored(data, person.services)) == before
    assert everything_of(restored(data, person.services)) == before


def test_restoring_keeps_pieces_that_the_backup_lacks(person):
    person.wardrobe.add([Item("1", "shirt")])
    data, other = make_backup(person.owner), Person(person.services, "restored", now=NOW)
    other.wardrobe.add([Item("1", "hat")])
    for _ in range(2):
        assert [item.name for item in restored(data, person.services).wardrobe.items()] == ["hat", "shirt"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"wearwhy_backup": 3}, "newer"),
        ({"closets": {"own": [{"item": {}}]}}, "damaged"),
        ({"documents": {"wishlist": [{"title": 1}]}}, "damaged"),
        ({"documents": {"calendars": "x"}}, "damaged"),
        ({"documents": {"profile": {"units": "K"}}}, "units"),
    ],
)
def test_a_bad_backup_is_refused_whole(person, change, cause):
    data = json.dumps(json.loads(make_backup(person.owner, zipped=False)) | change).encode()
    with pytest.raises(InputError, match=cause):
        restored(data, person.services)


def test_csv_keeps_formulas_as_text_and_survives_a_round_trip(person):
    texts = [
        "=1+1 shirt",
        "+44 tee",
        "-ish hat",
        "@home jeans",
        "'=quoted tee",
        "'90s tee",
        'shirt; tee, "both"',
        "none",
    ]
    items = [
        Item(f"-{n}", text, tags=f"{text}!", notes=text, price=9.5, last_worn=TODAY)
        for n, text in enumerate(texts)
    ]
    person.wardrobe.add(
        [*items, replace(items[0], id="x", status=Status.ARCHIVED, worn_count=3, season="fall")]
    )
    data = export(person, "closet.csv")
    cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert read_import(person, File("closet.csv", data)).items == person.wardrobe.items()


def test_a_restore_gives_a_deleted_piece_its_wears_back_and_spares_later_choices(person):
    person.wardrobe.add([Item("a", "blazer"), Item("b", "jeans")])
    person.wardrobe.wear(["a", "b"], TODAY)
    person.let_a_model_read(True)
    person.calendars.upload(File("old.ics", ics()))
    backup = read_import(person, File("backup.zip", export(person, "backup.zip")))
    person.wardrobe.own.delete("a")
    person.let_a_model_read(False)
    person.calendars.upload(File("new.ics", ics()))
    save_import(person, backup)
    assert [set(entry.look.pieces) for entry in person.wardrobe.diary.worn()] == [{"a", "b"}]
    assert (person.lets_a_model_read, len(person.calendars.listed())) == (False, 2)


def test_an_export_never_lands_on_the_database_and_is_private(person, home, capsys):
    person.wardrobe.add([Item("a", "red\x1b[31m shirt")])
    with pytest.raises(SystemExit, match="2"):
        main(["export", str(home / "wearwhy.sqlite3")])
    assert "own database" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="0"):
        main(["export", "backup.zip"])
    assert Path("backup.zip").stat().st_mode & 0o077 == 0


def test_escape_bytes_never_reach_an_export(person):
    with pytest.raises(SystemExit, match="0"):
        main(["import", str(write("closet.txt", "red\x1b[31m shirt"))])
    assert b"\x1b" not in export(person, "closet.csv")


def test_a_full_disk_leaves_the_old_file_and_no_part_of_the_new(tmp_path):
    write("backup.zip", "old")
    with pytest.raises(InputError, match="No space"), replacing("backup.zip") as stream:
        stream.write(b"half")
        raise OSError(28, "No space left on device")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("backup.zip", "old")]


def test_a_backup_with_sorted_keys_or_zipped_again_in_a_folder(person):
    at_once(person, FIRST)
    ordered = json.dumps(json.loads(export(person, ".json")), sort_keys=True, indent=2).encode()
    with zipfile.ZipFile(io.BytesIO(export(person, ".zip"))) as archive:
        again = zipped(
            {"__MACOSX/._x": b""} | {f"x/{name}": archive.read(name) for name in archive.namelist()}
        )
    for data in (ordered, again):
        assert read_backup(File("b", data)).items == person.wardrobe.items()
