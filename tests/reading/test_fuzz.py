"""Whatever is typed gets a reading or a clear refusal."""

from contextlib import suppress

from helpers import BASICS, NOW, TODAY, write
from hypothesis import given, settings
from hypothesis import strategies as st
from travelling import cases

from wearwhy import Chat
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.files import File
from wearwhy.reading.routines import anchored, read_routine
from wearwhy.reading.shopping import read_query
from wearwhy.reading.trip_dates import MAX_TRIP_DAYS
from wearwhy.reading.trips import form_of, read_trip, trip_in

ODD = [
    "0",
    "99",
    "31/2",
    "2026-13-45",
    "-",
    "×",
    "(",
    "<7>",
    "9999",
    "²",
    "ß",
    "İ",
    "25:61",
    "\n",
    "0.5",
    "$$",
]


def jumbles(*files, most=10):
    words = sorted({word for file in files for case in cases(file) for word in case["say"].split()})
    return st.lists(st.sampled_from(words) | st.sampled_from(ODD) | st.text(max_size=3), max_size=most).map(
        " ".join
    )


@settings(max_examples=1500)
@given(jumbles("reading/trips.jsonl"))
def test_trips(text):
    with suppress(InputError):
        trip = read_trip(text, TODAY)
        assert 1 <= len(trip.days) <= MAX_TRIP_DAYS
        assert trip_in(form_of(trip), TODAY).days == trip.days


@settings(max_examples=1000)
@given(jumbles("reading/routines.jsonl"))
def test_routines_and_searches(text):
    with suppress(InputError):
        assert all(
            habit.weekdays and habit.weekdays <= set(range(7))
            for habit in read_routine(anchored(text, TODAY))
        )
    assert (read_query(text)["max_price"] or 0) >= 0


@settings(max_examples=200)
@given(st.lists(jumbles("chat/loose_follow_ups.jsonl", most=7), max_size=3))
def test_messages(messages):
    chat = Chat(write("closet.txt", "\n".join(BASICS)), now=NOW, weather="14C")
    for message in ("work", *messages):
        turn = chat.say(message)
        assert turn["reply"] and turn["understood"] in ("all", "part", "none")


CELLS = [
    "name",
    "Tops",
    "SHOES:",
    "navy blazer",
    "jeans x2",
    "sold",
    "Total",
    "£20",
    "- [x]",
    "# Wishlist",
    "~~tee~~",
]
MARKS = [",", "\n", "\n", "\t", ";", "|", ": ", "\n  - ", '"', "{", "}", "[", "]", "---", "\n\n", "&a ", "*a"]


@settings(max_examples=1000)
@given(
    st.lists(st.sampled_from(CELLS + MARKS + ODD), max_size=25),
    st.sampled_from(["csv", "txt", "md", "yaml", "json"]),
)
def test_closet_shapes(parts, ending):
    with suppress(InputError):
        items = read_closet(File(f"closet.{ending}", "".join(parts).encode()), TODAY).items
        assert all(item.name for item in items) and len({item.id for item in items}) == len(items)
