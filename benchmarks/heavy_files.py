"""The costliest files that a demo accepts, each at its limits."""

import io
import json
from datetime import date, timedelta
from itertools import cycle, islice, product

import pillow_heif
from filling import ics, zipped
from PIL import Image

from wearwhy.importing.calendar_load import DEMO_EVENTS, DEMO_EVENTS_AT_ONCE
from wearwhy.importing.file_limits import DEMO_LIMITS
from wearwhy.importing.files import File
from wearwhy.importing.images import DEMO_COSTLY_BYTES, prepared

KINDS = ("shirt", "jeans", "boots", "coat", "jumper", "skirt", "loafers", "scarf")
COLOURS = ("navy", "white", "olive", "black", "red")


def names(count):
    pairs = islice(cycle(product(COLOURS, KINDS)), count)
    return [f"{colour} {kind} no. {number}" for number, (colour, kind) in enumerate(pairs)]


def calendar():
    daily = DEMO_EVENTS_AT_ONCE
    days = (date(1990, 1, 1) + timedelta(n) for n in range(DEMO_EVENTS - daily))
    return ics(
        *(
            f"UID:r{n}\nSUMMARY:Meeting {n}\nDTSTART:20240101T{8 + n // 60:02}{n % 60:02}00\nRRULE:FREQ=DAILY"
            for n in range(daily)
        ),
        *(f"UID:{day}\nSUMMARY:Lunch\nDTSTART:{day:%Y%m%d}T120000\nDESCRIPTION:{'x' * 1500}" for day in days),
    )


PHOTOS = (
    ("a 50-megapixel JPEG", "JPEG", "RGB", (8160, 6120), {}),
    ("a 13-megapixel progressive JPEG", "JPEG", "CMYK", (4160, 3120), {"progressive": True}),
    ("a 13-megapixel PNG", "PNG", "RGBA", (4160, 3120), {}),
    ("a 6-megapixel WebP", "WEBP", "RGBA", (3000, 2000), {"method": 0}),
    ("a 6-megapixel AVIF", "AVIF", "RGBA", (3000, 2000), {"speed": 10, "subsampling": "4:4:4"}),
    ("a 24-megapixel HEIC", "HEIF", "RGB", (5712, 4284), {"enc_params": {"preset": "ultrafast"}}),
)


def photo(form, mode, size, options):
    pillow_heif.register_heif_opener()
    Image.new(mode, size, (30, 40, 80, 200)[: len(mode)]).save(saved := io.BytesIO(), form, **options)
    plain = form == "JPEG" and not options
    data = saved.getvalue().ljust(DEMO_LIMITS.upload_bytes if plain else DEMO_COSTLY_BYTES, b"\0")
    prepared(File(form, data), demo=True)  # The page would only note a refusal, and the run would look light.
    return data


def heaviest():
    """What each is, its button, name and bytes, and the listeners that then work on it."""
    plans = [("_say", "", day) for day in ("today", "tomorrow", "saturday")]
    closet = "name,notes\n" + "".join(f"{name},{'soft and warm ' * 33}\n" for name in names(500))
    listings = "title,price,description\n" + "".join(
        f"{name},20,{'hardly worn ' * 18}\n" for name in names(DEMO_LIMITS.listings)
    )
    pieces = "".join(f"- name: {name}\n" for name in names(DEMO_LIMITS.pieces))
    empties = [{}] * (DEMO_LIMITS.record_values // 2 - 20)
    backup = {"wearwhy_backup": 2, "closets": {}, "diaries": {}, "documents": {"unknown": empties}}
    yield "a calendar", "calendar-file", "c.ics", calendar(), [*plans, ("_refresh_week",)]
    yield "a closet", "closet-file", "c.csv", closet.encode(), []
    yield "a YAML closet", "closet-file", "c.yaml", pieces.encode(), []
    yield "listings", "listings-file", "l.csv", listings.encode(), []
    yield "a backup", "restore", "b.zip", zipped({"wearwhy-backup.json": json.dumps(backup)}), plans
    for what, *kind in PHOTOS:
        yield what, "photo-files", "photo", photo(*kind), []
