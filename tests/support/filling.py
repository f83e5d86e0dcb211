"""Fills every kind of thing that a person can store, with their own mark in each."""

import io
import json
import sqlite3
import zipfile
from contextlib import closing
from datetime import timedelta

from helpers import FIXTURES
from PIL import Image, ImageDraw

from wearwhy.chat.acts import Reject
from wearwhy.chat.session import PageChat
from wearwhy.closet.import_preview import Draft
from wearwhy.clothes.items import Item
from wearwhy.importing.files import File
from wearwhy.importing.images import prepared
from wearwhy.person.sources import sources_for
from wearwhy.planning.week import save_pins
from wearwhy.shop.shopper import Shopper, key_of_listing
from wearwhy.store.pieces import Picture, PictureRole
from wearwhy.stylist.looks import Entry, Look, Verb


def photo(garment="#1f2c4d", floor="#b58a55", form="PNG", **options):
    image, buffer = Image.new("RGB", (900, 600), floor), io.BytesIO()
    ImageDraw.Draw(image).rectangle((300, 130, 600, 470), garment)
    image.save(buffer, form, **options)
    return buffer.getvalue()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def ics(*events, head=""):
    body = "".join(f"BEGIN:VEVENT\n{event}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{head}{body}END:VCALENDAR\n".replace("\n", "\r\n").encode()


def fill_everything(person, mark):
    wardrobe, today = person.wardrobe, person.today
    wardrobe.choose_sample("menswear")
    wardrobe.wear(["m01"], today)
    names = ("white shirt", "blue shirt", "navy chinos", "wool coat", "brown loafers", "derbies", "whatsit")
    items = [
        Item(str(n), f"{mark} {name}", tags=mark, notes=mark, price=20.0) for n, name in enumerate(names)
    ]
    wardrobe.add(items, {"0": Picture.jpeg(prepared(File("photo.png", photo())))})
    wardrobe.own.set_picture("0", Picture("image/png", photo()), PictureRole.CUTOUT)
    wardrobe.wear(["0", "2"], today - timedelta(40))
    person.save_profile({"skin_tone": f"warm {mark}", "sizes": mark, "avoid": mark, "place": mark})
    event = f"UID:1\nSUMMARY:{mark} dinner\nDTSTART:{today:%Y%m%d}T233000\nRRULE:FREQ=DAILY"
    person.calendars.upload(File(f"{mark}.ics", ics(event, f"SUMMARY:{mark} broken")))
    person.calendars.set_routine(f"daily 00:01-23:00: work {mark.replace(':', '')}")
    person.calendars.correct("series", "gym")
    save_pins(person, [Look(("0",), today + timedelta(1))])
    wardrobe.record(Entry(Verb.SAVED, Look(("1", "2"), today), name=mark))
    shopper = Shopper(person)
    listing = dict.fromkeys(("size", "brand", "platform", "condition", "style_tags", "url"), mark)
    shopper.load_listings(
        File("l.json", json.dumps([listing | {"title": f"{mark} blazer", "price": 9}]).encode())
    )
    shopper.wish_for(key_of_listing(shopper.search(f"{mark} blazer", sources_for(person))["chosen"]))
    Draft(person).add_file(File("d.json", json.dumps([{"name": f"{mark} hat", "price": mark}]).encode()))
    PageChat(person).say(f"work {mark}")
    PageChat(person).tap(Reject(("5",), words=mark))


def from_dump(home, version):
    home.mkdir()
    with closing(sqlite3.connect(home / "wearwhy.sqlite3")) as connection:
        connection.executescript((FIXTURES / "store" / f"format_{version}.sql").read_text(encoding="utf-8"))
    return home / "wearwhy.sqlite3"
