"""The whole day and the week."""

from datetime import timedelta
from itertools import pairwise

import icalendar
import pytest
from blunders import CLOSETS, closet_names, find_blunders
from filling import ics
from helpers import BASICS, TODAY, brief_of, names, sources_of, write
from servers import forecast

from wearwhy.brief import Brief
from wearwhy.importing.files import File
from wearwhy.person.account import Person
from wearwhy.person.sources import Files, sources_for
from wearwhy.planning.days import looks_on, plan_day
from wearwhy.planning.packing import pack
from wearwhy.planning.week import as_calendar, keep_day, load_pins, plan_week, replan_day
from wearwhy.stylist.looks import Entry, Verb
from wearwhy.wiring import connect

BUSY = ics(
    *(
        f"SUMMARY:{title}\nDTSTART:20260310T{hour}0000\nDURATION:PT{hours}H\nRRULE:FREQ=DAILY"
        for title, hour, hours in [
            ("Gym", "08", 1),
            ("Work", "09", 4),
            ("Client call", 13, 4),
            ("Dinner", 19, 3),
        ]
    )
)


@pytest.fixture
def sources(person, meteo, monkeypatch):
    """From frost to heat over the week, with rain on odd days."""
    monkeypatch.setenv("WEARWHY_LOCATION", "Amsterdam")
    meteo.replies["/forecast"] = forecast(
        lambda at: (at.day - 11) * 5 + at.hour / 3,
        TODAY,
        "Europe/Amsterdam",
        3600,
        days=8,
        precipitation=lambda at: at.day % 2,
    )

    def make(closet=None):
        wardrobe = closet and write("closet.txt", "\n".join(closet))
        return sources_for(
            Person(connect(), now=person.now), Files(wardrobe, calendar=write("busy.ics", BUSY))
        )

    return make


def outfits(week):
    return [[names(look.plan) for look in day.looks] for day in week]


def test_three_looks_each_with_its_own_weather_and_few_changes(sources):
    gym, work, dinner = plan_day(looks_on(TODAY + timedelta(4), sources()), Brief(), sources())
    assert [look.plan["occasion"]["kind"] for look in (gym, work, dinner)] == ["gym", "work", "dinner"]
    assert gym.plan["weather"]["low_f"] < work.plan["weather"]["low_f"] < dinner.plan["weather"]["low_f"]
    assert work.change == "A full change."
    assert len(set(names(work.plan)) & set(names(dinner.plan))) >= 2


def test_the_change_is_told_in_words(sources):
    closet = ["company polo shirt", "silk going-out top", "navy chinos", "loafers"]
    looks = plan_day(looks_on(TODAY, sources())[1:], brief_of(weather="25C"), sources_of(closet))
    assert looks[1].change == "Keep the chinos and shoes; swap the top."


def blunders_in(plans, closet):
    wet = [plan["weather"]["rain"] or plan["weather"]["snow"] for plan in plans]
    return [
        found
        for plan, is_wet in zip(plans, wet, strict=True)
        for found in find_blunders(plan, closet_names(closet), wet=is_wet)
    ]


@pytest.mark.parametrize("closet", CLOSETS)
def test_no_blunder_in_a_week_or_a_trip(sources, closet):
    given = sources(closet_names(closet))
    plans = [look.plan for day in plan_week(Brief(), given) for look in day.looks]
    trip = pack(
        "7 days in Lisbon, two work days, a wedding, a hike, the gym twice and 2 dinners", Brief(), given
    )
    assert blunders_in(plans + [plan for day in trip["days"] for plan in day["plans"]], closet) == []


def test_a_week_makes_one_call_and_labels_estimates(sources, meteo):
    week = plan_week(Brief(), sources(), days=10)
    assert [day.looks[0].plan["weather"]["source"] for day in week] == ["forecast"] * 8 + ["seasonal"] * 2
    assert len(meteo.requests["/forecast"]) == 1


def test_the_week_rotates_and_a_small_closet_does_not_run_out(sources):
    week = plan_week(brief_of(weather="20C"), sources([*BASICS, "blue shirt"]))
    worn = [names(day.looks[1].plan) for day in week]
    assert all(len(outfit) == 3 for outfit in worn)
    assert all(today[0] != tomorrow[0] for today, tomorrow in pairwise(worn))


def shown(week):
    return [look.planned.look for day in week for look in day.looks]


@pytest.mark.parametrize(("change", "moves"), [(replan_day, True), (keep_day, False)])
def test_keeping_or_re_planning_one_day_leaves_the_rest_alone(sources, person, change, moves):
    before = plan_week(Brief(), sources())
    change(person, shown(before), TODAY + timedelta(2))
    after = plan_week(Brief(), sources(), pins=load_pins(person))
    changed = [old != new for old, new in zip(outfits(before), outfits(after), strict=True)]
    assert changed == [moves and n == 2 for n in range(7)]


def test_a_kept_day_survives_changes_round_it(sources, person):
    before = plan_week(Brief(), sources())
    keep_day(person, shown(before), TODAY + timedelta(1))
    person.wardrobe.wear(before[1].looks[1].planned.look.pieces, TODAY)
    after = plan_week(Brief(), sources())
    assert (outfits(after)[1], after[1].kept) == (outfits(before)[1], True)


def test_the_week_exports_as_a_calendar(sources):
    given = sources(["shirt; BEGIN:VEVENT", "chinos"])
    events = icalendar.Calendar.from_ical(as_calendar(plan_week(Brief(), given), given)).walk("VEVENT")
    assert [event["DTSTART"].dt for event in events] == [TODAY + timedelta(n) for n in range(7)]
    assert "Work + Client call: shirt; BEGIN:VEVENT and chinos" in events[0]["DESCRIPTION"]


def test_the_week_shows_what_was_worn_today(person):
    person.wardrobe.wear(["w01", "w17", "w39"], TODAY)
    today = plan_week(brief_of(weather="20C"), sources_for(person), 1, load_pins(person))[0]
    assert names(today.looks[0].plan)[:3] == [
        "White cotton shirt",
        "Navy tailored trousers",
        "Cognac leather loafers",
    ]


def week_of(person, **moved):
    later = Person(person.services, now=person.now.replace(**moved))
    return plan_week(brief_of(weather="14C"), sources_for(later), 3, load_pins(later))


def event(title, start, hours=1, day="20260310"):
    return f"UID:{title}\nSUMMARY:{title}\nDTSTART:{day}T{start}00\nDURATION:PT{hours}H"


@pytest.mark.parametrize("hour", [14, 22])
def test_today_is_still_kept_later_on(person, hour):
    person.calendars.set_routine("weekdays 9-5: work")
    person.calendars.upload(File("c.ics", ics()))
    before = week_of(person)
    keep_day(person, shown(before), TODAY)
    after = week_of(person, hour=hour)
    assert (after[0].kept, outfits(after)[0]) == (True, outfits(before)[0])


@pytest.mark.parametrize(
    ("routine", "added"), [("weekdays 9-5: work", event("Board meeting", 1400)), ("", event("Dinner", 1900))]
)
def test_a_kept_look_outlasts_a_new_event(person, routine, added):
    person.calendars.set_routine(routine)
    person.calendars.upload(File("c.ics", ics()))
    before = week_of(person)
    keep_day(person, shown(before), TODAY)
    person.calendars.upload(File("c.ics", ics(added)))
    after = week_of(person)
    assert (after[0].kept, outfits(after)[0][0]) == (True, outfits(before)[0][0])


def test_the_dinner_look_is_worn_under_dinner(person):
    person.calendars.set_routine("weekdays 9-5: work; daily 7pm: dinner")
    person.calendars.upload(File("c.ics", ics()))
    dinner = week_of(person)[0].looks[1]
    person.wardrobe.record(Entry(Verb.WORN, dinner.planned.look))
    work, worn = week_of(person)[0].looks
    assert names(worn.plan) == names(dinner.plan)
    assert (work.planned.checked().situation.wishes.settled, worn.plan["occasion"]["kind"]) == (
        None,
        "dinner",
    )


def test_a_corrected_event_gets_a_new_look_after_a_re_plan(person):
    person.calendars.set_routine("")
    calendar = person.calendars.upload(File("c.ics", ics(event("Dinner", 1900))))
    replan_day(person, shown(week_of(person)), TODAY)
    person.calendars.correct(*calendar.series, "gym")
    plan = week_of(person)[0].looks[0].plan
    assert {piece["formality"] for piece in plan["outfit"] if piece["slot"] == "shoes"} == {"athletic"}


def test_two_calendars_of_one_name_both_stay_and_a_newer_export_replaces(person):
    for events in ([event("Gym", 1800)], [event("Dinner", 1900)], [event("Gym", 1700), event("Gala", 2000)]):
        person.calendars.upload(File("calendar.ics", ics(*events)))
    assert [entry.name for entry in person.calendars.listed()] == ["calendar.ics", "calendar.ics (2)"]
    assert [len(calendar) for calendar in person.calendars.opened([])] == [2, 1]


@pytest.mark.parametrize(
    ("added", "time"),
    [(event("Interview", 1000), "at 10 am"), ("SUMMARY:Conference\nDTSTART;VALUE=DATE:20260310", "all day")],
)
def test_a_look_shows_its_events_own_time(person, added, time):
    person.calendars.set_routine("weekdays 9-5: work")
    person.calendars.upload(File("c.ics", ics(added)))
    occasion = week_of(person)[0].looks[0].plan["occasion"]
    assert occasion["time"] == time and occasion["when"].endswith(time)
