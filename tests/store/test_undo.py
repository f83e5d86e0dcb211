"""What is deleted or replaced is said, and can be put back."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest
import requests
from browsing import serving
from helpers import NOW
from playwright.sync_api import expect

from wearwhy.api import the_owner
from wearwhy.brief import everyday
from wearwhy.closet.transfer import export
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.reading.times import When
from wearwhy.store.backup import read_backup
from wearwhy.store.losses import MOST_KEPT, Losses
from wearwhy.store.owners import Owner, Quota
from wearwhy.store.pieces import Picture, PictureRole
from wearwhy.store.restoring import restore
from wearwhy.store.wardrobe import Wardrobe
from wearwhy.stylist.looks import Entry, Look, Verb

TODAY = NOW.date()
SHIRT, JEANS, BOOTS = Item("a", "shirt"), Item("b", "jeans"), Item("c", "boots")


@pytest.fixture
def wardrobe(person):
    person.wardrobe.add([SHIRT, JEANS, BOOTS])
    return person.wardrobe


def photo(data):
    return {PictureRole.PHOTO: Picture.jpeg(data), PictureRole.CUTOUT: Picture("image/png", data[::-1])}


def undo(wardrobe, back=0):
    return wardrobe.losses.undo(wardrobe.losses.listed()[back].id)


def test_every_deleted_piece_comes_back_in_any_order_with_its_photo_and_wears(wardrobe):
    wardrobe.own.set_pictures("a", photo(b"\xff\x00"))
    wardrobe.wear(["a", "b"], TODAY)
    before = wardrobe.items()
    for item in (SHIRT, JEANS, BOOTS):
        wardrobe.losses.delete(wardrobe.own, item)
    assert wardrobe.sample
    assert [undo(wardrobe, back).piece for back in (2, 0, 0)] == ["a", "c", "b"]
    assert (wardrobe.items(), wardrobe.own.pictures_of("a")) == (before, photo(b"\xff\x00"))


def test_undoing_twice_undoes_once(wardrobe):
    wardrobe.losses.delete(wardrobe.own, SHIRT)
    wardrobe.losses.delete(wardrobe.own, JEANS)
    with pytest.raises(InputError, match="undone already"):
        wardrobe.losses.undo(undo(wardrobe).id)
    assert wardrobe.items() == [JEANS, BOOTS]


def test_a_new_piece_does_not_take_the_id_of_a_deleted_one(wardrobe):
    wardrobe.losses.delete(wardrobe.own, SHIRT)
    wardrobe.add([Item("a", "hat")])
    undo(wardrobe)
    assert [item.name for item in wardrobe.items()] == ["shirt", "jeans", "boots", "hat"]


def test_a_restore_does_not_take_the_id_of_a_deleted_piece(person, wardrobe):
    other = Person(person.services, "other", now=NOW)
    other.wardrobe.add([Item("a", "hat")])
    wardrobe.losses.delete(wardrobe.own, SHIRT)
    restore(person.owner, read_backup(File("backup.zip", export(other, "backup.zip"))))
    undo(wardrobe)
    assert [item.name for item in wardrobe.items()] == ["shirt", "jeans", "boots", "hat"]


def test_neither_of_two_photos_is_lost(wardrobe):
    lost = [
        wardrobe.losses.set_pictures(wardrobe.own, SHIRT, photo(d)) for d in (b"\xff1", b"\xff1", b"\xff2")
    ]
    assert lost == [False, False, True]
    for data in (b"\xff1", b"\xff2"):
        undo(wardrobe)
        assert wardrobe.own.pictures_of("a") == photo(data)


@pytest.mark.parametrize("verb", [Verb.WORN, Verb.KEPT])
def test_a_look_comes_back_from_under_two_others_and_the_latest_is_not_lost(wardrobe, verb):
    first, *_, last = entries = [Entry(verb, Look((id,), TODAY, everyday(When(), NOW))) for id in "abc"]
    for entry in entries:
        with wardrobe.undoably("logging"):
            wardrobe.record(entry)
    assert len(wardrobe.losses.listed()) == 2
    undo(wardrobe, 1)
    assert [entry.id for entry in wardrobe.diary.entries()] == [first.id]
    undo(wardrobe)
    assert [entry.id for entry in wardrobe.diary.entries()] == [last.id]


def test_old_losses_go_for_good(person, wardrobe):
    for item in wardrobe.add([Item(str(n), f"hat {n}") for n in range(MOST_KEPT + 2)]):
        wardrobe.losses.delete(wardrobe.own, item)
    assert len(wardrobe.losses.listed()) == len(wardrobe.own.deleted()) == MOST_KEPT
    Losses(person.owner, TODAY + timedelta(8)).delete(wardrobe.own, SHIRT)
    assert list(wardrobe.own.deleted()) == ["a"]


def test_an_expired_loss_goes_at_the_next_visit_and_not_for_a_plan_of_a_later_day(person, wardrobe):
    wardrobe.losses.delete(wardrobe.own, SHIRT)
    later = NOW + timedelta(9)
    with the_owner(later):
        assert wardrobe.own.deleted()
    with serving(replace(person.services, clock=lambda: later)) as url:
        assert requests.post(
            f"{url}/gradio_api/run/_say", json={"data": ["a" * 32, "", "work"]}, timeout=30
        ).ok
    assert not wardrobe.own.deleted()


def edit(wardrobe, ids, **fields):
    with wardrobe.losses.editing(wardrobe.own, "editing"):
        wardrobe.own.update(replace(item, **fields) for item in wardrobe.find(ids))


def test_undoing_an_edit_puts_back_only_its_fields_and_loses_no_later_edit(wardrobe):
    edit(wardrobe, "ab", color="red", price=5.5, status=Status.LENT)
    edit(wardrobe, "a", notes="soft")
    edit(wardrobe, "b", color="blue")
    undo(wardrobe, 2)
    assert wardrobe.items() == [replace(SHIRT, notes="soft"), JEANS, BOOTS]
    undo(wardrobe)
    assert wardrobe.items()[1] == replace(JEANS, color="blue", price=5.5, status=Status.LENT)


def test_many_edits_push_out_no_deleted_piece(wardrobe):
    wardrobe.losses.delete(wardrobe.own, SHIRT)
    for number in range(MOST_KEPT + 2):
        edit(wardrobe, "b", notes=str(number))
    assert undo(wardrobe, MOST_KEPT).piece == "a"


def test_the_page_undoes_a_forms_edit_and_an_edit_of_several(visit, person):
    wardrobe = Person(person.services).wardrobe
    wardrobe.add([SHIRT, JEANS, BOOTS])
    with serving() as url:
        user = visit(url)
        user.open("Closet")
        user.tap("Edit shirt")
        user.page.locator("#editor").get_by_label("Name").fill("red shirt")
        user.tap("Save")
        user.unfold("Edit several")
        user.choose("Pieces", "All 3 found")
        user.page.get_by_label("To", exact=True).fill("lent")
        user.tap("Change them")
        assert {item.status for item in wardrobe.items()} == {Status.LENT}
        user.visit(url)
        user.open("Closet")
        user.tap("Undo changing the status of 3 pieces")
        user.tap("Undo editing “shirt”")
        assert wardrobe.items() == [SHIRT, JEANS, BOOTS]


def test_what_was_deleted_is_in_no_backup_and_goes_with_the_rest(person, wardrobe):
    wardrobe.losses.delete(wardrobe.own, SHIRT)
    assert b"shirt" not in export(person, "backup.json")
    person.erase()
    assert (wardrobe.losses.listed(), wardrobe.own.deleted()) == ([], {})


def test_losses_count_towards_a_quota_and_give_way_to_it(person):
    wardrobe = Wardrobe(Owner(person.services.database, "ann", Quota(pieces=10, megabytes=1)), TODAY)
    wardrobe.add([SHIRT, JEANS])
    for data in (b"1", b"2"):
        wardrobe.losses.set_pictures(wardrobe.own, SHIRT, photo(data * 200_000))
    with pytest.raises(InputError, match="limit"):
        wardrobe.own.set_pictures("b", photo(b"3" * 500_000))
    assert len(wardrobe.losses.listed()) == 1
    wardrobe.own.set_pictures("b", photo(b"3" * 200_000))
    assert wardrobe.losses.listed() == []


def test_the_page_says_each_loss_and_undoes_it_after_a_reload(visit, person):
    wardrobe = Person(person.services).wardrobe
    wardrobe.add([SHIRT, JEANS, BOOTS])
    wardrobe.record(Entry(Verb.SAVED, Look(("a", "b"), TODAY), name="Friday best"))
    with serving() as url:
        user = visit(url)
        notice = user.page.locator("#notice")
        user.open("Looks")
        user.tap("More Friday best")
        user.tap("Unsave")
        expect(notice).to_contain_text("Unsaved “Friday best”.")
        user.open("Closet")
        for name in ("shirt", "jeans"):
            user.tap(f"Edit {name}")
            user.tap("Delete")
            expect(notice).to_contain_text(f"Deleted “{name}”.")
        user.visit(url)
        user.open("Closet")
        user.tap("Undo that")
        assert wardrobe.items() == [SHIRT, BOOTS]
        user.tap("Undo deleting “jeans”")
        expect(user.page.locator(".item")).to_have_count(3)
        user.open("Looks")
        user.tap("Undo unsaving “Friday best”")
        expect(user.button("More Friday best")).to_be_visible()
        expect(user.page.locator("button.undo:visible")).to_have_count(0)


def test_the_page_says_when_a_look_replaces_another_and_puts_it_back(visit, person):
    wardrobe = Person(person.services).wardrobe
    wardrobe.add([SHIRT, JEANS, BOOTS, Item("d", "chinos")])
    for name, pieces in {"One": ("a", "b", "c"), "Two": ("a", "d", "c")}.items():
        wardrobe.record(Entry(Verb.SAVED, Look(pieces, TODAY), name=name))

    def kept():
        return [set(entry.look.pieces) for entry in wardrobe.diary.entries(verb=Verb.KEPT)]

    with serving() as url:
        user = visit(url, width=390)
        user.open("Looks")
        for name in ("One", "Two"):
            user.tap(f"More {name}")
            user.page.get_by_label("Put it on a day").fill("tomorrow")
            user.tap("Keep for that day")
        expect(user.page.locator("#notice")).to_contain_text("in place of the earlier look")
        user.open("Week")
        user.tap(re.compile(r"Keep \w+ \(kept\)"))
        assert kept() == []
        user.visit(url)
        user.open("Week")
        user.tap(re.compile("Undo letting go"))
        assert kept() == [{"a", "d", "c"}]
        user.tap("Undo keeping a look over another")
        assert kept() == [{"a", "b", "c"}]
