"""Files as other programs save them: their text, backups among them, and what exports leave in a cell."""

import csv
import io
import re
from pathlib import Path

import pytest
from filling import fill_everything, zipped
from helpers import TODAY

from wearwhy.closet.transfer import export, read_import
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import File
from wearwhy.store.exports import closet_csv
from wearwhy.wiring import settings

CLOSETS = {
    "cp1252": ["Crêpe blouse", "Men’s chinos", "Bouclé jacket", "Blue jeans"],
    "mac_roman": ["Weiße Bluse", "Grüner Pullover", "Mütze", "Blue jeans"],
    "cp1250": ["Biała koszula", "Żółty sweter", "Spódnica", "Płaszcz wełniany"],
    "cp1251": ["Белая рубашка", "Синие джинсы", "Пальто", "Blue jeans"],
    "cp932": ["白いシャツ", "青いジーンズ", "黒のブーツ", "Blue jeans"],
    "gb18030": ["白衬衫", "蓝色牛仔裤", "黑色靴子", "Blue jeans"],
}


@pytest.mark.parametrize("page", CLOSETS)
@pytest.mark.parametrize("unicode", ["", "utf-8", "utf-16", "utf-32"])
def test_a_closet_keeps_its_letters_and_a_guess_is_said(page, unicode):
    text = "name,price\r\n" + "".join(f"{name},20\r\n" for name in CLOSETS[page])
    closet = read_closet(File("closet.csv", text.encode(unicode or page)), TODAY)
    assert [item.name for item in closet.items] == CLOSETS[page]
    assert any("save it as UTF-8" in note for note in closet.report.notes) == (not unicode)


def test_bytes_that_do_not_decode_are_refused_and_never_replaced():
    with pytest.raises(InputError, match="save it as UTF-8"):
        read_closet(File("closet.csv", "name\nCrêpe blouse\n".encode("utf-16") + b"\x00\xd8a\x00"), TODAY)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_settings_are_read_as_windows_saves_them(encoding):
    Path(".env").write_bytes("WEARWHY_LOCATION=Łódź\r\nGROQ_MODEL=m\r\n".encode(encoding))
    assert (settings()["WEARWHY_LOCATION"], settings()["GROQ_MODEL"]) == ("Łódź", "m")


def test_an_empty_settings_file_is_no_fault():
    Path(".env").touch()
    assert "WEARWHY_LOCATION" not in settings()


@pytest.fixture
def backup(person):
    fill_everything(person, "écru")
    return export(person, "backup.json").decode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_resaved_backup_is_the_same_backup(person, backup, encoding):
    original, resaved = (read_import(person, File("b.json", backup.encode(e))) for e in ("utf-8", encoding))
    assert resaved.backup.model_dump() == original.backup.model_dump()


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace("wearwhy_backup", "wearwhy_bXckup").encode(),
        lambda text: text[: len(text) // 2].encode("utf-16"),
        lambda text: text[40 : text.index('"diaries"')].encode(),
        lambda text: text.encode("cp1252", "replace"),
        lambda text: zipped({"wearwhy-backup.json": "{}"}),
    ],
    ids=["its mark", "cut short", "both ends lost", "a code page", "emptied"],
)
def test_a_damaged_backup_is_refused(person, backup, damage):
    with pytest.raises(InputError, match="damaged backup"):
        read_import(person, File("backup.txt", damage(backup)))


def test_a_backup_named_as_a_closet_is_not_read_as_one(backup):
    with pytest.raises(InputError, match="is a backup"):
        read_closet(File("backup.json", backup.encode("utf-16")), TODAY)


@pytest.mark.parametrize(
    "note", ["=1+1", "soft;=1+1", "soft; @SUM(1)", 'a;"=1', "a;'=1", "a\n-1+1", "a; it's b"]
)
def test_no_separator_starts_a_formula_and_importing_takes_the_guard_off(note):
    data = closet_csv([Item("1", "White tee", notes=note)])
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
        assert not [cell for row in rows for cell in row if re.match(r" *[=+\-@]", cell)]
    assert read_closet(File("closet.csv", data), TODAY).items[0].notes == note
