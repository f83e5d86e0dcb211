"""Save does what the import preview shows."""

import re

import pytest
from browsing import at_eight, serving, type_in_cell
from filling import photo
from playwright.sync_api import expect

from wearwhy.closet.import_preview import Draft
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.importing.files import File


@pytest.fixture
def user(visit):
    with serving(at_eight()) as url:
        user = visit(url)
        user.open("Closet")
        user.upload("Import a file", **{"c.txt": b"shirt\njeans\nboots"})
        yield user


def cell(user, row, column):
    return user.page.locator(f'#preview [data-row="{row}"][data-col="{column}"]').last


def from_menu(user, row, label):
    cell(user, row, 2).click()
    cell(user, row, 2).locator(".cell-menu-button").click()
    user.page.get_by_role("menuitem", name=label).click()
    user.settle()


def saved(user, person):
    user.tap("Save to my closet")
    return [item.name for item in person.wardrobe.items()]


def test_rows_deleted_and_added_with_the_menu(user, person):
    from_menu(user, 0, "Delete row")
    from_menu(user, 1, "Add row below")
    type_in_cell(user, 2, 2, "coat")
    user.page.keyboard.press("Enter")
    user.settle()
    assert saved(user, person) == ["jeans", "boots", "coat"]


def test_a_row_in_doubt_updates_a_piece_only_when_its_owner_says_so(user, person):
    user.tap("Save to my closet")
    user.upload("Import a file", **{"d.csv": b"name,colour\nshirt,red\nhat,red\nscarf,blue"})
    expect(user.page.locator(".doubt")).to_contain_text("It may be your “shirt”")
    user.tap(re.compile("Same piece"))
    assert saved(user, person) == ["shirt", "jeans", "boots", "hat", "scarf"]
    assert person.wardrobe.items()[0].color == "red"


def test_ticks_outlast_a_reload(user, person):
    for row in (0, 1, 0):
        with user.acting():
            cell(user, row, 1).locator("input").click()
    user.visit(user.page.url)
    user.open("Closet")
    expect(cell(user, 1, 1).locator("input")).not_to_be_checked()
    assert saved(user, person) == ["shirt", "boots"]


def test_typing_goes_on_while_photos_arrive(user, person):
    user.page.route("**/run/**", lambda route: None)  # The first photo is held up until typing has begun.
    with user.page.expect_file_chooser() as chooser:
        user.button("Add photos").click()
    files = {"hat.png": photo("red"), "scarf.png": photo("blue")}
    chooser.value.set_files(
        [{"name": n, "mimeType": "image/png", "buffer": data} for n, data in files.items()]
    )
    type_in_cell(user, 0, 5, "dark")
    user.page.unroute("**/run/**")
    user.settle()
    assert len(Draft(person).waiting()) > 3
    user.page.keyboard.type(" green")
    user.page.keyboard.press("Enter")
    expect(user.page.locator("#preview")).to_contain_text("Check 5 pieces")
    assert saved(user, person) == ["shirt", "jeans", "boots", "Hat", "Scarf"]
    assert person.wardrobe.items()[0].color == "dark green"


def test_a_second_photo_does_not_replace_the_first(person):
    person.wardrobe.add([Item("a", "navy blazer")])
    draft = Draft(person)
    draft.add_photo(File("navy blazer.png", photo("navy")))
    draft.add_photo(File("navy blazer (2).png", photo("blue")))
    second, first = draft.waiting()
    assert "Another photo" in second.doubt
    with pytest.raises(InputError, match="has a photo already"):
        draft.join(second.item.id, "a")
    picture = draft.closet.pictures_of(first.item.id)
    assert draft.save() == (1, 1)
    assert draft.own.pictures_of("a") == picture
