"""The real model, on real photos. It is downloaded once, which is the only time that tests leave loopback."""

import io
import json
import os
import shutil

import pytest
from browsing import serving
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from wearwhy.api import the_owner
from wearwhy.cli import main
from wearwhy.closet.import_preview import Draft
from wearwhy.clothes.items import Item, to_piece
from wearwhy.importing.files import File, read_file
from wearwhy.services.downloads import Download, NoModel
from wearwhy.store.pieces import PictureRole

SLOTS = {
    "dress_1": "one_piece",
    "pants_1": "bottom",
    "shoes_1": "shoes",
    "t-shirt_1": "top",
    "hat_1": "accessory",
}


@pytest.fixture(scope="session")
def weights():
    try:
        return Download(None).path(None)
    except NoModel as why:
        return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No photo model, as {why}.")


@pytest.fixture(autouse=True)
def with_the_model(weights, home, monkeypatch):
    monkeypatch.setenv("WEARWHY_MODELS", str(weights.parent))


def receipt():
    image, buffer = Image.new("RGB", (500, 900), "white"), io.BytesIO()
    for line in range(28):
        ImageDraw.Draw(image).text(
            (40, 30 + 30 * line), f"ITEM {line * 37} ........ {line}.99", "black", font_size=24
        )
    image.save(buffer, "JPEG")
    return buffer.getvalue()


def test_a_receipt_gets_a_question_and_no_name(person):
    Draft(person).add_photo(File("IMG_1.jpg", receipt()))
    (waiting,) = Draft(person).waiting()
    assert "does not look like" in waiting.doubt and not to_piece(Draft(person).closet.items()[0]).recognised


def test_a_folder_becomes_a_closet_despite_a_twin_and_a_bad_file(samples, tmp_path, capsys):
    (folder := tmp_path / "photos").mkdir()
    for number, name in enumerate([*SLOTS, "dress_1"]):
        shutil.copy(samples / "photos" / f"{name}.jpg", folder / f"IMG_{number:04}.jpg")
    (folder / "IMG_0009.jpg").write_bytes(b"not a photo")
    with pytest.raises(SystemExit, match="0"):
        main(["import", str(folder), "--json"])
    result = json.loads(capsys.readouterr().out)
    assert [item["slot"] for item in result["items"]] == list(SLOTS.values())
    assert (result["added"], "IMG_0009.jpg" in str(result["skipped"])) == (5, True)
    with the_owner() as person:
        own = person.wardrobe.own
        assert len(own.pictures(own.origins())) == len(own.pictures(own.origins(), PictureRole.CUTOUT)) == 5


def test_a_telling_file_name_outranks_the_picture_and_joins_a_typed_piece(samples, person):
    person.wardrobe.add([typed := Item("a", "Pink skirt", notes="from Gran", price=20.0)])
    Draft(person).add_photo(File("pink_skirt.jpg", read_file(samples / "photos/pants_1.jpg", "photo").data))
    Draft(person).save()
    assert (person.wardrobe.items(), person.wardrobe.own.pictured()) == (
        [typed],
        {"a"},
    )


def test_several_photos_on_the_page(samples, visit, person):
    photos = {
        f"IMG_{n}00.jpg": (samples / "photos" / f"{name}.jpg").read_bytes() for n, name in enumerate(SLOTS)
    }
    with serving() as url:
        user = visit(url)
        user.open("Closet")
        user.upload("Add photos", **photos)
        expect(user.page.get_by_text("Check 5 pieces before saving")).to_be_visible()
        user.settle()
        user.tap("Save to my closet")
        user.open("Today")
        expect(user.page.locator(".piece img").first).to_be_visible()
    assert len(person.wardrobe.own.pictured()) == 5
