"""The database, and what is kept in it."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest
from filling import from_dump
from helpers import NOW, ROOT, TODAY, ask, names, worn, write

from wearwhy.api import the_owner
from wearwhy.closet.transfer import read_import, save_import
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.store.database import Database
from wearwhy.store.migrations import MIGRATIONS


def import_text(person, text):
    return save_import(person, read_import(person, File("closet.csv", text.encode())))[1]


def owned(person):
    return [item.name for item in person.wardrobe.items()]


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_database_of_each_format_opens_whole(home, version):
    from_dump(home, version)
    with the_owner(NOW) as person:
        shirt, boots = person.wardrobe.items()
        assert (shirt.name, shirt.price, shirt.worn_count, shirt.last_worn) == (
            "Écru shirt",
            45.5,
            3,
            date(2026, 3, 9),
        )
        assert boots.status is Status.LAUNDRY
        assert person.wardrobe.own.pictures([shirt.id]) == {shirt.id: ("image/jpeg", b"\xff\xd8")}
        assert (person.profile.skin_tone, person.calendars.routine) == ("warm olive", "weekdays 9-5: work")
        assert person.owner.read("wishlist")[0]["title"] == "Wool coat"
    assert ask(None)["occasion"]["title"] == "Interview"


def test_migrating_makes_a_copy_first_and_a_failed_one_changes_nothing(home):
    path = from_dump(home, 1)
    with pytest.raises(InputError):
        Database(
            path, [*MIGRATIONS, ("broken", "ALTER TABLE pieces ADD size TEXT; DROP TABLE nothing")]
        ).rows("SELECT 1")
    with closing(Database(path, [*MIGRATIONS, ("sizes", "ALTER TABLE pieces ADD size TEXT")])) as database:
        assert database.rows("SELECT count(*), size FROM pieces") == [(2, None)]
    with closing(sqlite3.connect(home / "wearwhy.format-1.sqlite3")) as copy:
        assert copy.execute(
            "SELECT * FROM pragma_user_version, (SELECT count(*) FROM pieces)"
        ).fetchone() == (1, 2)


@pytest.mark.parametrize("fault", ["newer", "garbage", "overwritten", "foreign"])
def test_a_newer_or_damaged_database_is_refused_untouched(home, fault):
    path = from_dump(home, 1)
    if fault in ("newer", "foreign"):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(
                "PRAGMA user_version = 99" if fault == "newer" else "PRAGMA application_id = 5"
            )
    else:
        path.write_bytes(
            path.read_bytes()[: 8192 * (fault == "overwritten")].ljust(path.stat().st_size, b"x")
        )
    before = path.read_bytes()
    assert ("newer Wearwhy" if fault == "newer" else "damaged") in ask()["error"]
    with the_owner() as person, pytest.raises(InputError, match="left untouched"):
        import_text(person, "shirt")
    assert path.read_bytes() == before


def test_a_process_killed_during_an_import_leaves_none_of_it(person):
    import_text(person, "boots")
    script = """
import os, signal, sys
from wearwhy.store.pieces import StoredCloset
from wearwhy.cli import main
add = StoredCloset.add
StoredCloset.add = lambda *arguments: (add(*arguments), os.kill(os.getpid(), signal.SIGKILL))
main(["import", sys.argv[1]])
"""
    file = write("big.txt", "\n".join(f"shirt {n} {'x' * 150}" for n in range(15_000)))
    assert subprocess.run([sys.executable, "-c", script, file], cwd=ROOT, check=False).returncode == -9
    assert owned(person) == ["boots"]


def test_several_programs_can_write_at_once():
    def add(number):
        with the_owner(NOW) as person:
            return import_text(person, f"shirt {number}")

    with ThreadPoolExecutor(8) as pool, the_owner(NOW) as person:
        assert sum(pool.map(add, range(24))) == len(owned(person)) == 24


def test_the_sample_shows_until_there_are_pieces_and_never_mixes(person):
    person.wardrobe.wear(["w01"], TODAY)
    import_text(person, "shirt")
    assert (owned(person), worn(person)) == (["shirt"], [])
    assert names(ask()) == ["shirt"]
    assert len(owned(Person(person.services, "someone else", now=NOW))) > 40


def test_importing_twice_adds_nothing_even_after_an_edit(person):
    text = "id,name\n1,shirt\n2,leggings\n3,leggings"
    assert import_text(person, text) == 3
    person.wardrobe.own.update([replace(person.wardrobe.find(["1"])[0], name="best shirt")])
    assert import_text(person, text) == 0
    assert import_text(person, "id,name\n1,hat") == 1
    assert owned(person) == ["best shirt", "leggings", "leggings", "hat"]


def test_a_wear_is_logged_once_and_can_be_back_dated_or_undone(person):
    wardrobe = person.wardrobe
    wardrobe.add([Item("a", "shirt", worn_count=2)])
    for day in (TODAY, TODAY, TODAY - timedelta(5)):
        wardrobe.wear(["a"], day)
    assert [(item.worn_count, item.last_worn) for item in wardrobe.items()] == [(4, TODAY)]
    wardrobe.unwear(["a"], TODAY)
    assert [(item.worn_count, item.last_worn) for item in wardrobe.items()] == [(3, TODAY - timedelta(5))]
    for ids, day in ((["a", "nope"], TODAY), (["a"], TODAY + timedelta(1))):
        with pytest.raises(InputError):
            wardrobe.wear(ids, day)
    assert len(worn(person)) == 1


@pytest.mark.parametrize("status", [Status.LAUNDRY, Status.ARCHIVED, Status.NEVER])
def test_a_piece_that_is_out_stays_out_and_keeps_its_history(person, status):
    person.wardrobe.add([Item("a", "shirt")])
    person.wardrobe.wear(["a"], TODAY)
    person.wardrobe.set_status(["a"], status)
    assert names(ask()) == []
    person.wardrobe.set_status(["a"], Status.READY)
    assert (names(ask()), person.wardrobe.items()[0].worn_count) == (["shirt"], 1)


def test_a_deletion_can_be_undone_with_its_history(person):
    person.wardrobe.add([Item("a", "shirt"), Item("b", "hat")])
    person.wardrobe.wear(["a"], TODAY)
    person.wardrobe.own.delete("a")
    assert (owned(person), worn(person)) == (["hat"], [])
    person.wardrobe.own.undelete("a")
    assert worn(person) == [{"a"}]
