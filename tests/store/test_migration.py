"""Format 1, as the release that wrote it left it: a database and a backup."""

import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from filling import from_dump
from helpers import FIXTURES, NOW, ask, ids

from wearwhy.api import the_owner
from wearwhy.brief import Brief
from wearwhy.closet.transfer import read_import, restore_would, save_import
from wearwhy.clothes.garment import Status
from wearwhy.importing.files import read_file
from wearwhy.person.sources import sources_for
from wearwhy.planning.week import plan_week
from wearwhy.store.diary import Diary
from wearwhy.store.pieces import StoredCloset

BACKUP = FIXTURES / "store/format_1_backup.json"


def restore(person):
    save_import(person, read_import(person, read_file(BACKUP, "backup")))


@pytest.mark.parametrize("sources", [["database"], ["backup"], ["database", "backup"]], ids=" then ".join)
def test_everything_in_format_1_is_there(home, sources):
    if "database" in sources:
        from_dump(home, "1_full")
    with the_owner(NOW) as person:
        if "backup" in sources:
            restore(person)
        items = {item.id: item for item in person.wardrobe.items()}
        assert (len(items), items["p04"].status, items["p12"].status) == (12, Status.LAUNDRY, Status.ARCHIVED)
        assert (items["p08"].price, items["p08"].worn_count, items["p08"].last_worn) == (
            180,
            14,
            date(2026, 3, 9),
        )
        assert [
            (entry.look.day.day, sorted(entry.look.pieces)) for entry in person.wardrobe.diary.worn()
        ] == [
            (5, ["p01", "p05", "p08", "p09"]),
            (7, ["p03", "p06", "p10"]),
            (9, ["p04", "p05", "p08", "p09"]),
        ]
        assert Diary(StoredCloset(person.owner, "womenswear")).worn()[0].look.pieces == ("w01",)
        assert person.wardrobe.own.pictures(items)["p03"].data.startswith(b"\xff\xd8")
        assert [item.id for item in StoredCloset(person.owner, "draft").items()] == ["d01"]
        documents = json.loads(BACKUP.read_text(encoding="utf-8"))["documents"]
        assert all(person.owner.read(name) == value for name, value in documents.items() if name != "week")
        wednesday = plan_week(Brief(), sources_for(person))[1]
        assert wednesday.kept
        assert [ids(look.plan) for look in wednesday.looks] == [
            {"p01", "p05", "p08", "p09"},
            {"p03", "p11", "p08", "p10"},
        ]
    assert ids(ask("dinner tomorrow")) == {"p03", "p11", "p08", "p10"}


def test_the_old_database_is_copied_first(home):
    from_dump(home, "1_full")
    ask()
    with closing(sqlite3.connect(home / "wearwhy.format-1.sqlite3")) as copy:
        assert copy.execute("SELECT count(*) FROM wears").fetchone() == (12,)


def test_a_restore_says_what_it_would_overwrite(person):
    backup = read_import(person, read_file(BACKUP, "backup")).backup
    assert restore_would(person, backup) == (["Added: 12 pieces, and 6 looks in the diary."], False)
    restore(person)
    person.wardrobe.set_status(["p01"], Status.LENT)
    person.save_profile({"fit": "relaxed"})
    lines, overwrites = restore_would(person, backup)
    assert overwrites
    assert lines[1:] == [
        "Put back as in the backup, losing later edits: White cotton shirt.",
        "Replaced: your profile.",
    ]
