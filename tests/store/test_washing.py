"""Wears are counted towards the wash."""

from datetime import timedelta

import pytest
from helpers import TODAY

from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.store.washing import read_wears


def test_a_piece_goes_in_the_wash_after_its_wears_and_comes_back(person):
    wardrobe = person.wardrobe
    wardrobe.add([Item("t", "tee"), Item("j", "jeans"), Item("c", "coat")])
    wardrobe.count_wears(read_wears("jeans 3"))
    person.owner.write("washing", person.owner.read("washing") | {"since": str(TODAY - timedelta(9))})
    for days_ago, washing in ((0, []), (1, ["t"]), (2, ["t"]), (3, ["t", "j"])):
        wardrobe.wear(["t", "j", "c"], TODAY - timedelta(days_ago))
        assert wardrobe.with_status(Status.LAUNDRY) == washing
    wardrobe.unwear(["j"], TODAY - timedelta(3))
    wardrobe.set_status(["t"], Status.READY)
    assert wardrobe.with_status(Status.LAUNDRY) == []
    with pytest.raises(InputError, match="“lots 3” is not a kind"):
        read_wears("lots 3")
