"""The costliest files that a demo accepts, each at its limits."""

import json
from datetime import date, timedelta
from itertools import cycle, islice, product

from filling import ics, photo, zipped

from wearwhy.importing.calendar_load import DEMO_EVENTS, DEMO_EVENTS_AT_ONCE
from wearwhy.importing.file_limits import DEMO_LIMITS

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
        *(f"UID:{day}\nSUMMARY:Lunch\nDTSTART:{day:%Y%m%d}T120000\nDESCRIPTION:{'x' * 900}" for day in days),
    )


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
    yield "a photo", "photo-files", "p.jpg", photo(form="JPEG").ljust(DEMO_LIMITS.upload_bytes, b"\0"), []
