"""What calendar programs write, and a calendar's later exports."""

from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest
from filling import ics
from helpers import TODAY

from wearwhy.importing.files import File
from wearwhy.importing.ics import calendar_text
from wearwhy.person.calendars import parsed

NEW_YORK = ZoneInfo("America/New_York")
GALA = "UID:g\nSUMMARY:Gala\nDTSTART:20260310T190000"
EASTERN = """BEGIN:VTIMEZONE
TZID:EST
BEGIN:STANDARD
DTSTART:20071104T020000
RRULE:FREQ=YEARLY;BYMONTH=11;BYDAY=1SU
TZOFFSETFROM:-0400
TZOFFSETTO:-0500
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:20070311T020000
RRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=2SU
TZOFFSETFROM:-0500
TZOFFSETTO:-0400
END:DAYLIGHT
END:VTIMEZONE
"""


def hours(*events, head="", day=TODAY, notes=0):
    calendar = parsed(File("c.ics", ics(*events, head=head)))
    found = {event.title: event.start.hour for event in calendar.events_on(day, NEW_YORK)}
    assert len(calendar.notes) == notes
    return found


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "", "/", "Europe", "Nowhere/Land"])
def test_a_floating_time_is_the_users_own_whatever_the_calendars_zone(zone):
    lunch = "SUMMARY:Lunch\nDTSTART:20260310T160000Z"
    assert hours(GALA, lunch, head=f"X-WR-TIMEZONE:{zone}\n") == {"Gala": 19, "Lunch": 12}


def test_a_repeat_in_utc_follows_the_calendars_clock_change():
    gym = "SUMMARY:Gym\nDTSTART:20260303T120000Z\nRRULE:FREQ=WEEKLY"
    assert hours(gym, head="X-WR-TIMEZONE:America/New_York\n") == {"Gym": 7}


@pytest.mark.parametrize("part", ["VLOCATION", "VRESOURCE", "PARTICIPANT"])
def test_a_part_inside_an_event_is_not_the_event(part):
    inner = f"BEGIN:{part}\nUID:hall\nSUMMARY:Hall\nBEGIN:VLOCATION\nUID:x\nEND:VLOCATION\nEND:{part}"
    assert hours(f"{inner}\n{GALA}") == {"Gala": 19}


def test_an_abbreviation_means_what_the_file_defines():
    assert hours("SUMMARY:Gym\nDTSTART;TZID=EST:20260310T070000", head=EASTERN) == {"Gym": 7}


def test_an_extra_date_before_the_start():
    event = "SUMMARY:Gym\nDTSTART:20260601T070000\nRDATE:20260701T070000,20260310T080000"
    assert hours(event) == {"Gym": 8}


@pytest.mark.parametrize("length", ["PT7200M", "PT432000S", "PT120H", "P5D"])
def test_a_duration_of_days_in_any_unit(length):
    event = f"SUMMARY:Fair\nDTSTART:20260305T090000\nDURATION:{length}"
    assert [len(hours(event, day=TODAY + timedelta(n))) for n in (0, 1)] == [1, 0]


@pytest.mark.parametrize("until", ["20260310", "20260310T220000"])
@pytest.mark.parametrize(
    "start", [":20260301T220000", ";TZID=America/New_York:20260301T220000", ":20260302T030000Z"]
)
def test_a_repeat_includes_its_last_day(start, until):
    event, head = f"SUMMARY:Gym\nDTSTART{start}\nRRULE:FREQ=DAILY;UNTIL={until}", "X-WR-TIMEZONE:US/Eastern\n"
    assert [hours(event, head=head, day=TODAY + timedelta(n)) for n in (0, 1)] == [{"Gym": 22}, {}]


def test_a_repeat_until_the_end_of_time():
    event = "SUMMARY:Gym\nDTSTART;TZID=America/New_York:20260301T220000\nRRULE:FREQ=DAILY;UNTIL=99991231"
    assert hours(event) == {"Gym": 22}


def invitation(title, host, **answers):
    guests = "".join(
        f"\nATTENDEE;PARTSTAT={answer}:mailto:{who}@example.com" for who, answer in answers.items()
    )
    event = f"UID:{title}\nSUMMARY:{title}\nDTSTART:20260310T190000\nSTATUS:CONFIRMED"
    return f"{event}\nORGANIZER:mailto:{host}@example.com{guests}"


def test_only_the_owners_own_refusal_drops_an_invitation():
    gala, dinner = invitation("Gala", "jo", me="DECLINED"), invitation("Dinner", "me", sam="DECLINED")
    assert hours(gala, dinner) == {"Dinner": 19}
    assert hours(gala, head="X-WR-CALNAME:Me@example.com\n") == {}
    assert hours(dinner, head="X-WR-CALNAME:me@example.com\n") == {"Dinner": 19}
    assert "example.com" not in calendar_text(File("c.ics", ics(gala, dinner)))


def test_a_refusal_by_someone_who_may_be_the_owner_is_mentioned():
    assert hours(invitation("Gala", "jo", me="DECLINED"), notes=1) == {"Gala": 19}


def test_one_declined_repeat_leaves_the_others():
    series = invitation("Gala", "jo", me="ACCEPTED") + "\nRRULE:FREQ=DAILY"
    once = invitation("Gala", "jo", me="DECLINED") + "\nRECURRENCE-ID:20260310T190000"
    days, head = (TODAY, date(2026, 3, 11)), "X-WR-CALNAME:me@example.com\n"
    assert [len(hours(series, once, head=head, day=day)) for day in days] == [0, 1]


def upload(person, name, titles, numbered=False):
    events = (
        f"UID:{number if numbered else title}\nSUMMARY:{title}\nDTSTART:20260310T190000"
        for number, title in enumerate(titles)
    )
    person.calendars.upload(File(name, ics(*events)))
    return ["".join(calendar.titles.values()) for calendar in person.calendars.opened([])]


@pytest.mark.parametrize(
    ("name", "titles"), [("cal (1).ics", "az"), ("cal(2).ics", ""), ("export of March.ics", "abz")]
)
def test_a_new_export_replaces_the_old_one(person, name, titles):
    upload(person, "cal.ics", "abc")
    assert upload(person, name, titles) == [titles]
    assert [entry.name for entry in person.calendars.listed()] == [name]


def test_other_calendars_stay_though_they_share_an_invitation_or_ids(person):
    upload(person, "work.ics", "abc")
    assert upload(person, "home.ics", "ayz") == ["abc", "ayz"]
    upload(person, "club.ics", "de", numbered=True)
    assert upload(person, "school.ics", "fg", numbered=True) == ["abc", "ayz", "de", "fg"]
    assert upload(person, "all.ics", "abcyz") == ["abcyz", "de", "fg"]


def test_a_name_that_was_given_up_can_be_used_by_another_calendar(person):
    upload(person, "cal.ics", "abc")
    upload(person, "cal (1).ics", "ab")
    assert upload(person, "cal.ics", "xy") == ["ab", "xy"]
