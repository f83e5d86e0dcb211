"""What is too large is refused by name, before the work that it would cost."""

import base64
import gc
import io
import json
import struct
import subprocess
import sys
import tracemalloc
import zipfile
from io import BytesIO

import openpyxl
import pytest
import requests
from browsing import serving
from closet_files import names_in, read, xlsx
from filling import fill_everything, ics, photo, zipped
from gradio_client import Client
from helpers import FIXTURES, NOW, ROOT, TODAY, write

from wearwhy.closet.transfer import read_import
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import MAX_PIECES, read_closet
from wearwhy.importing.file_limits import DEMO_LIMITS, MEGABYTE
from wearwhy.importing.files import File
from wearwhy.importing.listings_file import read_listings
from wearwhy.person.account import Person
from wearwhy.store.backup import make_backup, read_backup
from wearwhy.wiring import connect


@pytest.fixture
def visitor():
    return Person(connect(demo=True), "visitor", now=NOW)


def weekly(count, mark="a"):
    return ics(*(f"UID:{mark}{n}\nDTSTART:20240101T090000\nRRULE:FREQ=WEEKLY" for n in range(count)))


def backup_of(**documents):
    return json.dumps({"wearwhy_backup": 2, "closets": {}, "diaries": {}, "documents": documents})


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("c.csv", "name\n" + "tee\n" * 20_001, "20,000 pieces"),
        ("c.yaml", "- name: tee\n" * 340_000, "1 MB"),
        ("c.yaml", "- tee\n" * 150_000, "100,000 values"),
        ("c.json", "[" + "{}," * 3_000_000 + "{}]", "2,000,000 values"),
    ],
    ids=["pieces", "long YAML", "dense YAML", "JSON"],
)
def test_a_long_closet_is_refused_before_any_piece_is_read(name, text, said, monkeypatch):
    for parser in ("wearwhy.importing.rows.RowReader.rows", "yaml.compose_all", "json.loads"):
        monkeypatch.setattr(parser, None)
    with pytest.raises(InputError, match=f"limit of {said}"):
        read_closet(File(name, text.encode()), TODAY)


@pytest.mark.parametrize(("stated", "said"), [(1000 * MEGABYTE, "limit of 256 MB"), (100, "damaged")])
def test_a_backup_is_not_unpacked_beyond_its_limit_or_its_stated_size(stated, said):
    with zipfile.ZipFile(buffer := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("wearwhy-backup.json", b" " * 30 * MEGABYTE)
    data = bytearray(buffer.getvalue())
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, stated)
    tracemalloc.start()
    with pytest.raises(InputError, match=said):
        read_backup(File("backup.zip", bytes(data)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5 * MEGABYTE


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"tee\n" * 1001, "1,000 pieces"),
        (b"white tee " * 60_000, "0.5 MB"),
        (b"[" + b"{}," * 40_000 + b"{}]", "30,000 values"),
        (zipped({"xl/worksheets/sheet1.xml": " " * 6 * MEGABYTE}), "5 MB"),
        (b"\xd0\xcf\x11\xe0", "save c as xlsx"),
        (zipped({"wearwhy-backup.json": backup_of(x=[{}] * 150_000)}), "200,000 values"),
        (backup_of(listings=[{}] * 2001).encode(), "2,000 listings"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_visitors_file_or_pasted_list_has_the_demos_limits(visitor, data, said):
    with pytest.raises(InputError, match=said):
        read_import(visitor, File("c", data))


def test_a_visitors_listings_have_the_demos_limit():
    with pytest.raises(InputError, match="2,000 listings"):
        read_listings(File("l.csv", b"title,price\n" + b"tee,5\n" * 2001, DEMO_LIMITS))


def test_a_visitors_calendars_are_limited_together_and_in_a_backup(visitor, person):
    assert len(visitor.calendars.upload(File("a.ics", weekly(150), DEMO_LIMITS))) == 150
    with pytest.raises(InputError, match="150 events that repeat"):
        visitor.calendars.upload(File("b.ics", weekly(1, "b"), DEMO_LIMITS))
    assert [entry.name for entry in visitor.calendars.listed()] == ["a.ics"]
    person.calendars.upload(File("a.ics", weekly(151)))
    with pytest.raises(InputError, match="150 events that repeat"):
        read_import(visitor, File("backup.zip", make_backup(person.owner)))


def test_a_full_visitors_own_copy_comes_back(visitor):
    fill_everything(visitor, "mine")
    visitor.owner.write("x", "y" * 4 * MEGABYTE)
    assert read_backup(File("copy.zip", make_backup(visitor.owner), DEMO_LIMITS)).items


def test_the_demos_endpoints_and_requests_are_limited():
    with serving(demo=True) as url:
        client = Client(url, verbose=False)
        for endpoint in ("/plan", "/find"):
            assert "1,000 pieces" in client.predict("tee", closet="tee\n" * 1001, api_name=endpoint)["error"]
        for data in ([{}] * 20_000, ["a " * 600_000]):
            reply = requests.post(f"{url.rstrip('/')}/gradio_api/run/_say", json={"data": data}, timeout=30)
            assert reply.status_code == 413


def test_the_server_keeps_no_copy_of_the_files_that_it_was_sent():
    sent = json.dumps(["p.jpg", base64.b64encode(photo(form="JPEG").ljust(3 * MEGABYTE, b"\0")).decode()])
    with serving(demo=True) as url:
        config = requests.get(f"{url}/config", timeout=30).json()
        listener = next(each for each in config["dependencies"] if each["api_name"] == "_photo-files")
        values = {part["id"]: part["props"].get("value") for part in config["components"]}
        for visitor in "abcdef":
            if visitor == "b":  # The first has loaded the libraries.
                tracemalloc.start()
            data = [visitor * 32, sent, *map(values.get, listener["inputs"][2:])]
            body = {"data": data, "session_hash": visitor}
            assert requests.post(f"{url}/gradio_api/run/_photo-files", json=body, timeout=60).ok
        gc.collect()
        held = [trace for trace in tracemalloc.take_snapshot().traces if trace.size > 2 * MEGABYTE]
        tracemalloc.stop()
    assert len(held) < 5  # Those of the last request may not be freed yet.


def with_a_stray_cell():
    book, buffer = openpyxl.load_workbook(io.BytesIO(xlsx(A=[["name"], ["tee"], ["jeans"]]))), io.BytesIO()
    book["A"]["XFD1048576"] = "."
    book.save(buffer)
    return buffer.getvalue()


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.skipif(sys.platform != "linux", reason="The memory cap is Linux's.")
@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("c.xlsx", with_a_stray_cell(), "Read 2 pieces"),
        ("c.ods", (FIXTURES / "importing/workbooks/far_stray_cell.ods").read_bytes(), "Read 6 pieces"),
        ("c.txt", b"a\n" * 2_500_000, "limit of 20,000"),
        ("c.txt", b"tee," * 1_000_000, "limit of 20,000"),
        ("c.yaml", ALIASES.encode(), "limit of 100,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_awkward_files_under_a_memory_cap(name, data, said):
    capped = "from resource import *; setrlimit(RLIMIT_DATA, (2**30,) * 2); import wearwhy.__main__"
    command = [sys.executable, "-c", capped, "import", str(write(name, data)), "--dry-run"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
    assert said in done.stdout + done.stderr


def test_exactly_at_a_limit_is_allowed():
    assert len(read("name\n" + "tee\n" * MAX_PIECES).items) == MAX_PIECES
    assert names_in("name\n" + "a" * 196 + " tee\n" + "a" * 197 + " tee") == ["a" * 196 + " tee"]
