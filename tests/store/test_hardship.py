"""Crowds, kills and bad disks: a clear refusal or the right result, and nothing lost."""

import os
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from filling import fill_everything
from helpers import NOW, ROOT, ask, write
from servers import PLACES

from tests.store.test_store import from_dump
from wearwhy.api import the_owner
from wearwhy.cli import main
from wearwhy.closet.transfer import export
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.importing.files import replacing
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.planning import swaps
from wearwhy.store.owners import Owner, Quota, expire_owners
from wearwhy.store.wardrobe import Wardrobe
from wearwhy.wiring import connect


def test_one_visitors_burst_of_towns_leaves_the_forecast_on_for_others(meteo):
    meteo.replies["/search"] = lambda asked: (
        (429, {}) if len(meteo.requests["/search"]) > 30 else {"results": [PLACES["lisbon"]]}
    )
    services = connect(demo=True)
    greedy, other = (sources_for(Person(services, name, now=NOW)) for name in "ab")
    with ThreadPoolExecutor(20) as pool:
        outlooks = list(pool.map(greedy.outlook, (f"Town {n}" for n in range(80))))
    assert sum("many places" in outlook.problem for outlook in outlooks) >= 60
    assert other.outlook("Amsterdam").forecast


def test_a_flood_of_visitors_evicts_no_closet_and_a_full_demo_says_so(person):
    database, quota = person.services.database, Quota(500, 10, closets=2)
    ann, bob, late = (Wardrobe(Owner(database, name, quota), person.today) for name in ("ann", "bob", "late"))
    for wardrobe in (ann, bob):
        wardrobe.add([Item("a", "shirt")])
    for number in range(20):
        Owner(database, f"flood {number}", quota).write("sample", "menswear")
    expire_owners(database, 0, 5)
    assert len(database.rows("SELECT id FROM owners")) == 7
    with pytest.raises(InputError, match="no room"):
        late.add([Item("a", "shirt")])
    ann.add([Item("b", "jeans")])
    assert [len(wardrobe.own.items()) for wardrobe in (ann, bob, late)] == [2, 1, 0]


def test_six_hundred_rejections_take_a_few_plans(monkeypatch):
    made, make_plan = [], swaps.make_plan
    monkeypatch.setattr(swaps, "make_plan", lambda *given: made.append(1) or make_plan(*given))
    rows = "\n".join(f"{n},{'shirt' if n % 2 else 'chinos'} {n}" for n in range(602))
    plan = ask(
        wardrobe=write("closet.csv", f"id,name\n{rows}"),
        rejected_ids=list(map(str, range(600))),
        weather="20C",
    )
    assert ({piece["id"] for piece in plan["outfit"]}, len(made)) == ({"600", "601"}, 7)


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


def test_an_empty_database_file_is_refused(home):
    home.mkdir()
    (home / "wearwhy.sqlite3").touch()
    assert "damaged" in ask()["error"]


def test_a_full_disk_leaves_the_old_file_and_no_part_of_the_new(tmp_path):
    write("backup.zip", "old")
    with pytest.raises(InputError, match="No space"), replacing("backup.zip") as stream:
        stream.write(b"half")
        raise OSError(28, "No space left on device")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("backup.zip", "old")]


def test_a_demo_shows_no_path_when_its_folder_cannot_be_used(home):
    home.write_text("a file where the folder should be")
    with pytest.raises(InputError, match="cannot be used") as raised:
        Person(connect(demo=True), "ann").save_profile({"place": "Lisbon"})
    assert str(home) not in str(raised.value)


KILLED_AT_COMMIT = """
import os, signal, sqlite3, sys
connect = sqlite3.connect
def doomed(*given, **options):
    connection = connect(*given, **options)
    connection.set_trace_callback(lambda sql: sql == "COMMIT" and os.kill(os.getpid(), signal.SIGKILL))
    return connection
sqlite3.connect = doomed
from wearwhy import Chat
from wearwhy.api import the_owner
from wearwhy.cli import main
exec(sys.argv[1])
"""


def contents(home):
    with closing(sqlite3.connect(home / "wearwhy.sqlite3")) as connection:
        return [*connection.iterdump(), *connection.execute("PRAGMA user_version")]


def killed(action):
    return subprocess.run(
        [sys.executable, "-c", KILLED_AT_COMMIT, action], env=os.environ | {"PYTHONPATH": str(ROOT)}
    ).returncode


@pytest.mark.parametrize(
    "action",
    [
        "main(['import', 'backup.zip'])",
        "main(['wear', '1', '2'])",
        "chat = Chat(weather='14C'); chat.say('work'); chat.say('wear this')",
        "with the_owner() as person: person.save_profile({'place': 'Oslo'})",
        "with the_owner() as person: person.calendars.set_routine('daily: gym')",
        "with the_owner() as person: person.erase()",
    ],
)
def test_a_kill_during_any_write_changes_nothing(home, action):
    with the_owner(NOW) as person:
        fill_everything(person, "mine")
        write("backup.zip", export(person, "backup.zip"))
        person.wardrobe.own.delete("6")
    before = contents(home)
    assert (killed(action), contents(home)) == (-signal.SIGKILL, before)


def test_a_kill_during_the_migration_leaves_format_1_whole(home):
    from_dump(home, "1_full")
    before = contents(home)
    assert (killed("main(['plan', 'work'])"), contents(home)) == (-signal.SIGKILL, before)
    with the_owner(NOW) as person:
        assert len(person.wardrobe.items()) == 12
