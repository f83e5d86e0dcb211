"""Photos, and the preview in which they and imports wait."""

import io

import pillow_heif
import pytest
from filling import photo
from PIL import Image
from servers import CHAT, completion

from wearwhy.closet.import_preview import Draft
from wearwhy.closet.photographs import UNNAMED
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.importing.images import garment_color, prepared

ORIENTATION, GPS = 0x0112, 0x8825


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
def test_a_photo_is_turned_upright_shrunk_and_stripped(form):
    pillow_heif.register_heif_opener()
    exif = Image.Exif()
    exif[ORIENTATION], exif[GPS] = 6, {1: "N", 2: (52.0, 22.0, 0.0)}
    jpeg = prepared(File("photo", photo(form=form, exif=exif.tobytes())))
    image = Image.open(io.BytesIO(jpeg))
    assert (image.format, image.size, dict(image.getexif())) == ("JPEG", (373, 560), {})
    assert garment_color(jpeg).shade == "navy"


@pytest.mark.parametrize(
    ("garment", "floor", "hue"),
    [("#c42b30", "#777", "red"), ("#f5f5f5", "#6b4630", "white"), ("#111", "#eee", "black")],
)
def test_the_colour_is_the_garments_and_not_the_floors(garment, floor, hue):
    assert garment_color(prepared(File("photo", photo(garment, floor)))).hue == hue


def test_too_many_pixels_are_refused():
    buffer = io.BytesIO()
    Image.new("1", (8000, 7000)).save(buffer, "PNG")
    with pytest.raises(InputError, match="50 megapixels"):
        prepared(File("huge.png", buffer.getvalue()))


def test_a_demo_takes_a_phones_24_megapixel_heic_and_no_png_as_large():
    pillow_heif.register_heif_opener()
    image = Image.new("RGB", (5712, 4284), "navy")
    image.save(heic := io.BytesIO(), "HEIF", enc_params={"preset": "ultrafast"})
    assert Image.open(io.BytesIO(prepared(File("a.heic", heic.getvalue()), demo=True))).size == (560, 420)
    image.save(png := io.BytesIO(), "PNG", compress_level=1)
    with pytest.raises(InputError, match="over 13 megapixels"):
        prepared(File("a.png", png.getvalue()), demo=True)


@pytest.mark.parametrize(
    ("form", "size", "options", "most"),
    [("WEBP", (3000, 2100), {"method": 0}, 6), ("JPEG", (4400, 3000), {"progressive": True}, 13)],
)
def test_only_a_demo_refuses_a_photo_that_is_costly_to_decode(form, size, options, most):
    Image.new("RGB", size, "navy").save(saved := io.BytesIO(), form, **options)
    assert prepared(File("a", saved.getvalue()))
    with pytest.raises(InputError, match=f"over {most} megapixels"):
        prepared(File("a", saved.getvalue()), demo=True)


def test_a_photo_goes_to_the_model_only_when_asked_and_waits_to_be_confirmed(groq, person):
    groq.replies[CHAT] = completion("navy wool jumper")
    draft = Draft(person)
    draft.add_photo(File("IMG_0042.png", photo()))
    (item,) = draft.closet.items()
    assert (item.name, item.color, groq.requests[CHAT]) == (UNNAMED, "navy", [])
    assert draft.suggest_names(draft.photos_to_name()) == ({item.id: "Navy wool jumper"}, [], None)
    assert groq.requests[CHAT][0]["model"] == "qwen/qwen3.8-27b"
    assert person.wardrobe.sample
    assert draft.save() == (1, 0)
    assert [item.name for item in person.wardrobe.items()] == ["Navy wool jumper"]
    assert person.wardrobe.own.pictures([item.id])


def test_a_suggestion_that_is_no_garment_is_dropped(groq, person):
    groq.replies[CHAT] = completion("none")
    Draft(person).add_photo(File("a.png", photo()))
    assert Draft(person).suggest_names(Draft(person).photos_to_name()) == ({}, [], None)
    assert Draft(person).closet.items()[0].name == UNNAMED
