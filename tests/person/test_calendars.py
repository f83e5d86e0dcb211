"""Calendars, the routine, and what step 1 makes of them."""

import json
import logging
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from filling import ics, zipped
from helpers import NOW, TODAY, ask, trail, write
from servers import STALL

from wearwhy.chat.session import PageChat
from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.importing.files import File, read_file
from wearwhy.importing.ics import UNTITLED
from wearwhy.person.account import Person
from wearwhy.person.calendars import parsed
from wearwhy.reading.routines import read_routine
from wearwhy.services.feeds import checked_address, fetch_feed


def at(title, start, end=None, day="20260310"):
    return f"SUMMARY:{title}\nDTSTART:{day}T{start}00" + (f"\nDTEND:{day}T{end}00" if end else "")


def all_day(title):
    return f"SUMMARY:{title}\nDTSTART;VALUE=DATE:20260310"


def titles(data, day=TODAY):
    return [event.title for event in parsed(File("c.ics", data)).events_on(day, NOW.tzinfo)]


def test_real_exports(samples):
    for name, expected in json.loads((samples / "calendars/expected.json").read_text())["calendars"].items():
        calendar = parsed(read_file(samples / "calendars" / name, "calendar"))
        events = calendar.events_on(date.fromisoformat(expected["date"]), ZoneInfo(expected["timezone"]))
        found = [(e.title, str(e.start.date()) if e.all_day else e.start.isoformat()) for e in events]
        assert found == [
            (e["title"] or UNTITLED, e["start"]) for e in expected["events"] if not e["cancelled"]
        ], name
        assert calendar.notes == []


@pytest.mark.parametrize(
    ("events", "hour", "kind", "title"),
    [
        ([at("Dinner with Sam", 1900)], 8, "work", "work"),
        ([at("Dinner with Sam", 1900)], 18, "dinner", "Dinner with Sam"),
        ([at("Gym", "0700", "0800")], 6, "gym", "Gym"),
        ([at("Sam / Alex", "0900", 1000)], 9, "work", "Sam / Alex"),
        ([at("Sam / Alex", 1800)], 17, "casual", "Sam / Alex"),
        ([at("Job interview", 1400)], 8, "work", "Job interview"),
        ([at("Dentist", 1100, 1200)], 8, "work", "work"),
        ([all_day("Mum's birthday"), all_day("Bin day"), at("Pay gym fees", "0800")], 7, "work", "work"),
        ([all_day("Wedding anniversary")], 18, "casual", "Casual everyday"),
        ([all_day("Day off")], 8, "casual", "Day off"),
        ([all_day("Jo's wedding")], 8, "formal", "Jo's wedding"),
        ([all_day("Conference"), at("Yoga", 1200, 1300)], 12, "gym", "Yoga"),
        ([at("Gala", 1900) + "\nSTATUS:CANCELLED"], 18, "casual", "Casual everyday"),
    ],
)
def test_what_is_under_way_or_next(person, events, hour, kind, title):
    person.calendars.set_routine("weekdays 9–5: work")
    occasion = ask(None, calendar=write("c.ics", ics(*events)), now=NOW.replace(hour=hour))["occasion"]
    assert (occasion["kind"], occasion["title"]) == (kind, title)


def test_an_empty_day_is_casual_and_mentions_what_comes_next():
    plan = ask(None, calendar=write("c.ics", ics(at("Gala", 1900, day="20260313"))))
    assert (plan["occasion"]["source"], plan["steps"][0]["status"]) == ("default", "fallback")
    assert "Next comes “Gala”, on Friday 13 March" in trail(plan)


def test_half_past_midnight_in_amsterdam_on_a_utc_server(person):
    services = replace(person.services, clock=lambda: datetime(2026, 3, 9, 23, 30, tzinfo=UTC))
    visitor = Person(services, browser_zone=ZoneInfo("Europe/Amsterdam"))
    visitor.wardrobe.add([Item("a", "shirt")])
    visitor.calendars.upload(File("c.ics", ics(at("Gala", 1900, day="20260309"), at("Meeting", 1000))))
    assert PageChat(visitor).say("wear this")["plan"]["occasion"]["start"] == "2026-03-10T10:00:00+01:00"
    assert [entry.look.day for entry in visitor.wardrobe.diary.worn()] == [TODAY]
    visitor.save_profile({"timezone": "America/New_York"})
    assert Person(services, browser_zone=ZoneInfo("Europe/Amsterdam")).today == date(2026, 3, 9)


def test_a_repeat_keeps_its_hour_across_a_clock_change():
    event = "SUMMARY:Gym\nDTSTART;TZID=W. Europe Standard Time:20260322T070000\nRRULE:FREQ=WEEKLY"
    plan = ask(None, calendar=write("c.ics", ics(event)), now=NOW.replace(day=29, hour=1))
    assert plan["occasion"]["start"] == "2026-03-29T07:00:00+02:00"


def test_moved_and_excluded_repeats():
    series = "UID:a\nSUMMARY:Gym\nDTSTART:20260301T070000Z\n"
    series += "RRULE:FREQ=DAILY;UNTIL=20260312T000000Z\nEXDATE:20260309T070000Z"
    moved = "UID:a\nSUMMARY:Late gym\nRECURRENCE-ID:20260310T070000Z\nDTSTART:20260420T190000Z"
    days = [date(2026, 3, 8), date(2026, 3, 9), TODAY, date(2026, 4, 20)]
    assert [titles(ics(series, moved), day) for day in days] == [["Gym"], [], [], ["Late gym"]]


def test_two_files_may_define_one_zone_name_differently():
    def start(offset):
        zone = (
            f"BEGIN:VTIMEZONE\nTZID:Custom\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:{offset}"
            f"\nTZOFFSETTO:{offset}\nEND:STANDARD\nEND:VTIMEZONE\n"
        )
        return (
            parsed(File("c", ics("DTSTART;TZID=Custom:20260310T120000", head=zone)))
            .events_on(TODAY, UTC)[0]
            .start.hour
        )

    assert (start("+0300"), start("-0500")) == (9, 17)


@pytest.mark.parametrize(
    "broken",
    [
        "",
        "DTSTART:soon",
        "DTSTART:20260310T990000",
        "DTSTART:20160101T000000\nRRULE:FREQ=SECONDLY",
        "DTSTART:20160101T000000\nRRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30",
        "DTSTART:20160101T000000\nRRULE:FREQ=DAILY;INTERVAL=0",
        "DTSTART:20160101T000000\nRRULE:FREQ=DAILY;INTERVAL=+0",
        "DTSTART:20160101T000000\nRRULE:FREQ=DAILY;BYMONTH=13",
        "DTSTART:20160101T000000\nRRULE:FREQ=DAILY;UNTIL=202603",
        "DTSTART:20160101T000000\nRRULE:FREQ=OFTEN",
    ],
)
def test_a_broken_event_is_skipped_with_a_note(broken):
    plan = ask(None, calendar=write("c.ics", ics(f"SUMMARY:Odd\n{broken}", at("Meeting", 1000))))
    assert plan["occasion"]["title"] == "Meeting"
    assert "“Odd” was skipped" in plan["warnings"][0]


def test_an_empty_rule_means_no_repeat():
    assert titles(ics(at("Gala", 1900) + "\nRRULE:")) == ["Gala"]


def test_googles_zip_folded_lines_and_alarms():
    alarm = "\nBEGIN:VALARM\nSUMMARY:Ring\nDURATION:PT5M\nEND:VALARM"
    folded = ics(at("Café", 1000) + alarm).replace("é".encode(), b"\xc3\r\n \xa9")
    assert titles(zipped({"a.ics": folded, "b.ics": ics(at("Gym", 1800)), "read me.txt": "x"})) == [
        "Café",
        "Gym",
    ]


def test_a_correction_holds_for_the_series(person):
    person.calendars.set_routine("")
    calendar = person.calendars.upload(
        File("c.ics", ics(f"UID:x\n{at('Thing with Jo', 1800)}\nRRULE:FREQ=DAILY"))
    )
    person.calendars.correct(calendar.events_on(TODAY, UTC)[0].series, "gym")
    assert ask(None, now=NOW + timedelta(3))["occasion"]["kind"] == "gym"


@pytest.mark.parametrize(
    ("line", "weekdays", "hours"),
    [
        ("weekdays 9–5: work", {0, 1, 2, 3, 4}, (9, 17)),
        ("Tue, Thu 7am: gym", {1, 3}, (7, 8)),
        ("Fri-Mon 22:00-06:00: night shift", {4, 5, 6, 0}, (22, 6)),
        ("Saturdays: dinner", {5}, (19, 22)),
        ("work Monday to Wednesday 8:30-4", {0, 1, 2}, (8, 16)),
        ("wed 7-9: dinner", {2}, (19, 21)),
        ("weekdays except Friday 9-5: work", {0, 1, 2, 3}, (9, 17)),
    ],
)
def test_routine_lines(line, weekdays, hours):
    (habit,) = read_routine(line)
    assert (habit.weekdays, (habit.start.hour, habit.end.hour)) == (weekdays, hours)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("9-5: work", "no days"),
        ("monthly on Monday: dinner", "calendar"),
        ("first Friday of the month dinner", "calendar"),
    ],
)
def test_a_bad_routine_line_is_named(person, line, cause):
    with pytest.raises(InputError, match=cause):
        person.calendars.set_routine(line)


def test_a_habit_with_no_occasion_is_marked_as_a_guess():
    assert [(habit.code.id, habit.guessed) for habit in read_routine("weekdays 9-5: stuff")] == [
        ("work", True)
    ]


def test_every_other_week_keeps_its_step_when_it_is_saved_again(person):
    person.calendars.set_routine("every other Tuesday 7pm: dinner")
    Person(person.services, now=NOW + timedelta(8)).calendars.set_routine(person.calendars.routine)
    (habit,) = read_routine(person.calendars.routine)
    assert [habit.falls_on(TODAY + timedelta(weeks=n)) for n in range(4)] == [True, False, True, False]


@pytest.mark.parametrize(
    ("rule", "on"),
    [("DAILY", [1, 1, 1]), ("DAILY;INTERVAL=3", [1, 0, 0]), ("DAILY;UNTIL=19500101", [0, 0, 0])],
)
def test_a_repeat_from_long_ago_is_restarted_in_step(rule, on):
    first = TODAY - timedelta(3 * 15_000)
    data = ics(f"{at('Gym', 1800, 1900, day=f'{first:%Y%m%d}')}\nRRULE:FREQ={rule}")
    assert [len(titles(data, TODAY + timedelta(n))) for n in range(3)] == on


def test_a_feed_is_cached_refreshed_and_outlives_a_failure_without_showing_its_address(
    person, server, caplog
):
    caplog.set_level(logging.DEBUG)
    person.calendars.set_routine("")
    path = "/private-s3cret/basic.ics"
    server.replies[path] = ics(at("Meeting", 1500))
    person.calendars.subscribe(server.url + path)
    server.replies[path] = ics(at("Interview", 1500))
    assert [ask(None, now=NOW + timedelta(minutes=n))["occasion"]["title"] for n in (5, 31)] == [
        "Meeting",
        "Interview",
    ]
    server.replies[path] = (500, {})
    plans = [ask(None, now=NOW + timedelta(minutes=n)) for n in (62, 63)]
    assert plans[1]["occasion"]["title"] == "Interview"
    assert "error 500. The copy from 10 March, 08:31 is used." in plans[1]["warnings"][0]
    assert len(server.requests[path]) == 3
    assert "s3cret" not in f"{plans} {caplog.text} {person.calendars.listed()[0].name}"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(STALL, "did not answer"), (b"x" * (21 * 1024 * 1024), "20 MB")],
    ids=["slow", "large"],
)
def test_a_feed_has_a_time_and_a_size_limit(server, reply, cause):
    server.replies["/feed"] = reply
    with pytest.raises(InputError, match=cause):
        fetch_feed(f"{server.url}/feed", deadline=0.3 if reply == STALL else 30)


def test_only_secure_addresses_are_taken():
    assert checked_address(" webcal://calendar.example/a?b ") == "https://calendar.example/a?b"
    for address in ("http://calendar.example/a", "file:///a.ics", "calendar"):
        with pytest.raises(InputError, match="https"):
            checked_address(address)


@pytest.mark.parametrize(
    ("line", "hours"),
    [
        ("sat: run 5k in 28:30", (7, 8)),
        ("weekdays: work 40 hrs", (9, 17)),
        ("weekdays: work, fortnightly review", (9, 17)),
    ],
)
def test_a_routine_saved_in_format_1_means_what_it_did(line, hours):
    (habit,) = read_routine(line)
    assert ((habit.start.hour, habit.end.hour), habit.fortnightly_from) == (hours, None)


def test_the_last_repeat_of_a_long_event_runs_to_its_end():
    event = "SUMMARY:Course\nDTSTART;VALUE=DATE:20260206\nDTEND;VALUE=DATE:20260212"
    event += "\nRRULE:FREQ=WEEKLY;INTERVAL=4;UNTIL=20260306"
    assert titles(ics(event)) == ["Course"]


@pytest.mark.parametrize("line", ["weds 7pm five a side", "weds 7pm 5-a-side", "5 a side wednesdays at 7"])
def test_five_a_side_keeps_its_evening(line):
    (habit,) = read_routine(line)
    assert (habit.start.hour, habit.title.lower()) == (19, "five-a-side")
