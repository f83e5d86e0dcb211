"""A demo's room for its visitors."""

import pytest

from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.store.owners import Owner, Quota, expire_owners
from wearwhy.store.wardrobe import Wardrobe


def test_a_flood_of_visitors_evicts_no_closet_and_a_full_demo_says_so(person):
    database, quota = person.services.database, Quota(500, 10, closets=2)
    ann, bob, late = (Wardrobe(Owner(database, name, quota), person.today) for name in ("ann", "bob", "late"))
    for wardrobe in (ann, bob):
        wardrobe.add([Item("a", "shirt")])
    for number in range(20):
        Owner(database, f"flood {number}", quota).write("sample", "menswear")
    expire_owners(database, 0, 5)
    assert len(database.rows("SELECT id FROM owners")) == 7
    with pytest.raises(InputError, match="no room"):
        late.add([Item("a", "shirt")])
    ann.add([Item("b", "jeans")])
    assert [len(wardrobe.own.items()) for wardrobe in (ann, bob, late)] == [2, 1, 0]
