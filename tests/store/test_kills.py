"""A program that is killed as it writes changes nothing."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from filling import fill_everything, from_dump
from helpers import NOW, ROOT, write

from wearwhy.api import the_owner
from wearwhy.closet.transfer import export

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
