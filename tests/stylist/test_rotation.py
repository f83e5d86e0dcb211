"""What is worn comes round in turn."""

from itertools import pairwise

import pytest
from rotating import ten_workdays

from wearwhy.importing.samples import SAMPLES


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("weather", ["3C", "12C", "18C", "24C"])
def test_ten_workdays_rotate_the_tops(person, sample, weather):
    tops, suitable = ten_workdays(person.services, sample, weather)
    assert all(today != yesterday or today is None for today, yesterday in pairwise(tops))
    assert len(suitable & set(tops)) >= 0.7 * len(suitable) > 0
