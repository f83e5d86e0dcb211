"""The database is one whole file, and deleting leaves nothing beside it."""

import os
import pty
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from filling import fill_everything, from_dump
from helpers import NOW, ROOT, ask, write

from wearwhy.api import the_owner
from wearwhy.cli import main
from wearwhy.closet.transfer import export
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.person.account import Person
from wearwhy.wiring import connect

FILE = "wearwhy.sqlite3"
SAVES_AND_WAITS = """
import time
from wearwhy.person.account import Person
from wearwhy.clothes.items import Item
from wearwhy.wiring import connect
person = Person(connect())
person.wardrobe.add([Item(str(n), f"shirt {n}") for n in range(546)])
print(flush=True)
time.sleep(60)
"""
LEAVES_A_LOG = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.executescript("PRAGMA journal_mode = WAL; UPDATE pieces SET name = 'only in the log'")
os._exit(0)
"""


def python(*arguments, **options):
    return subprocess.Popen(
        [sys.executable, *arguments], env=os.environ | {"PYTHONPATH": str(ROOT)}, **options
    )


def run(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    return stopped.value.code


def names_in(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [name for (name,) in connection.execute("SELECT name FROM pieces")]


def holding(home, text):
    return [path.name for path in home.rglob("*") if path.is_file() and text in path.read_bytes()]


def save(*names):
    with the_owner(NOW) as person:
        person.wardrobe.add([Item(name, name) for name in names])
        write("backup.zip", export(person, "backup.zip"))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_the_file_alone_holds_everything_however_the_program_stops(home, stop):
    with python("-c", SAVES_AND_WAITS, stdout=subprocess.PIPE) as running:
        running.stdout.readline()
        running.send_signal(stop)
    assert len(names_in(shutil.copy(home / FILE, "copy"))) == 546


def test_a_write_ahead_log_is_taken_into_the_file(home):
    save("shirt")
    python("-c", LEAVES_A_LOG, home / FILE).wait()
    with the_owner(NOW) as person:
        person.wardrobe.add([Item("b", "hat")])
        assert names_in(shutil.copy(home / FILE, "copy")) == ["only in the log", "hat"]


def test_the_log_of_a_database_moved_aside_is_kept_out_of_the_new_one_until_all_is_deleted(home):
    save("shirt", "jeans")
    python("-c", LEAVES_A_LOG, home / FILE).wait()
    (home / FILE).rename("old")
    assert (run("import", "backup.zip"), names_in(home / FILE)) == (0, ["shirt", "jeans"])
    assert holding(home, b"only in the log")
    with the_owner(NOW) as person:
        person.erase()
    assert holding(home, b"only in the log") == []


def test_a_running_server_follows_a_restore_into_a_new_file(home, person):
    save("shirt")
    person.wardrobe.add([Item("b", "hat")])
    (home / FILE).rename("old")
    run("import", "backup.zip")
    person.wardrobe.add([Item("c", "boots")])
    assert (names_in(home / FILE), names_in("old")) == (["shirt", "boots"], ["shirt", "hat"])


@pytest.mark.parametrize("demo", [False, True])
def test_deleting_after_a_migration_leaves_nothing(home, demo):
    path = from_dump(home, "1_full").rename(home / ("demo.sqlite3" if demo else FILE))
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA secure_delete = OFF")
        connection.execute("UPDATE pieces SET notes = 'secret'")
        connection.execute("CREATE TABLE freed AS SELECT ? AS text", ("secret" * 200_000,))
        connection.execute("DROP TABLE freed")
    services = connect(demo=demo)
    with closing(services.database):
        person, other = Person(services, now=NOW), Person(services, "other", now=NOW)
        other.wardrobe.add([Item("a", "hat")])
        person.wardrobe.losses.delete(person.wardrobe.own, person.wardrobe.items()[0])
        assert len(holding(home, b"secret")) == 2
        person.erase()
        assert (holding(home, b"secret"), names_in(path)) == ([], ["hat"])


def test_deleting_leaves_nothing_of_any_kind_of_data(home, person):
    fill_everything(person, "secret")
    person.erase()
    assert holding(home, b"secret") == []


@pytest.mark.parametrize("name", ["closet.csv", "saved.zip", "saved.json"])
def test_an_export_replaces_a_file_only_when_there_are_pieces(name, person, capsys):
    write(name, "mine")
    assert run("export", name) == 2
    person.wardrobe.wear(["w01"], NOW.date())
    assert (run("export", name), Path(name).read_text()) == (2, "mine")
    assert "left alone" in capsys.readouterr().err
    assert run("export", f"new {name}") == 0
    save("shirt")
    assert run("export", name) == 0
    assert Path(name).read_bytes() != b"mine"


@pytest.mark.parametrize(("answer", "code", "status"), [(b"n\n", 2, Status.LENT), (b"y\n", 0, Status.READY)])
def test_a_restore_asks_at_a_terminal_though_its_output_is_piped(person, answer, code, status):
    save("shirt")
    person.wardrobe.set_status(["shirt"], Status.LENT)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    with python("-m", "wearwhy", "import", "backup.zip", stdin=terminal, stdout=subprocess.PIPE) as running:
        running.communicate()
    for end in (keyboard, terminal):
        os.close(end)
    assert (running.returncode, person.wardrobe.items()[0].status) == (code, status)


def test_an_empty_database_file_is_refused(home):
    home.mkdir()
    (home / "wearwhy.sqlite3").touch()
    assert "damaged" in ask()["error"]


def test_a_demo_shows_no_path_when_its_folder_cannot_be_used(home):
    home.write_text("a file where the folder should be")
    with pytest.raises(InputError, match="cannot be used") as raised:
        Person(connect(demo=True), "ann").save_profile({"place": "Lisbon"})
    assert str(home) not in str(raised.value)
