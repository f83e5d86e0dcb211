"""Week: seven days of looks, the calendars and routine behind them, and packing."""

from collections.abc import Callable
from datetime import date, timedelta

from wearwhy.account.person import Person
from wearwhy.account.schedule import Schedule
from wearwhy.account.sources import sources_for
from wearwhy.core.settings import DRESS_CODES
from wearwhy.errors import InputError
from wearwhy.importing.files import File
from wearwhy.importing.ics import Calendar
from wearwhy.planning.packing import Packing, pack
from wearwhy.planning.week import (
    Day,
    Pins,
    as_calendar,
    keep_day,
    load_pins,
    plan_week,
    replan_day,
    save_pins,
)
from wearwhy.steps.inputs import Brief
from wearwhy.ui.actions import Action, Notice
from wearwhy.ui.panels import Handlers
from wearwhy.ui.render import Pictures, render
from wearwhy.words import counted


def _week(person: Person) -> list[Day]:
    return plan_week(Brief(), sources_for(person), pins=load_pins(person))


def _on_a_day(change: Callable[[list[Day], Pins, date], Pins]) -> Callable[[Person, Action], None]:
    def handle(person: Person, action: Action) -> None:
        week = _week(person)
        for day in (day.date for day in week if str(day.date) == action.value):
            save_pins(person, change(week, load_pins(person), day))

    return handle


def _let_go(person: Person, action: Action | None = None) -> None:
    save_pins(person, {day: pin for day, pin in load_pins(person).items() if pin.kept})


def _added(person: Person, calendar: Calendar) -> Notice:
    _let_go(person)
    return Notice(f"Calendar added, with {counted(len(calendar), 'event')}.")


def _save_routine(person: Person, action: Action) -> Notice:
    person.calendars.set_routine(action.text("routine"))
    _let_go(person)
    return Notice("Routine saved.")


HANDLERS: Handlers = {
    "keep_day": _on_a_day(keep_day),
    "replan_day": _on_a_day(replan_day),
    "replan_week": _let_go,
    "export": lambda person, _: Notice(
        download=File("wearwhy-week.ics", as_calendar(_week(person), sources_for(person)))
    ),
    "upload": lambda person, action: _added(person, person.calendars.upload(action.file())),
    "subscribe": lambda person, action: _added(person, person.calendars.subscribe(action.text("address"))),
    "remove": lambda person, action: person.calendars.remove(action.value),
    "routine": _save_routine,
    "correct": lambda person, action: person.calendars.correct(action.value[:100], action.text("choice")),
}


def view(person: Person, action: Action, notice: Notice) -> str:
    sources, trip = sources_for(person), action.text("trip").strip()
    week = plan_week(Brief(), sources, pins=load_pins(person))
    packing: Packing | None = None
    trip_problem = ""
    try:
        packing = pack(trip, Brief(), sources) if trip else None
    except InputError as error:
        trip_problem = str(error)
    schedule = Schedule(person, person.now, lambda: person.wardrobe.sample, [])
    events = {
        event.series: event
        for ahead in reversed(range(7))
        for event in schedule.events(person.today + timedelta(ahead))
    }
    plans = [look.plan for day in week for look in day.looks] + [
        plan for day in (packing["days"] if packing else ()) for plan in day["plans"]
    ]
    return render(
        "week.html",
        notice=notice,
        week=week,
        warnings=list(dict.fromkeys(sources.warnings)),
        picture=Pictures.for_plans(person, plans),
        calendars=person.calendars.listed(),
        events=sorted(events.values(), key=lambda event: event.start),
        corrections=person.calendars.corrections,
        codes=DRESS_CODES.values(),
        routine=action.text("routine")
        if notice.failed and action.name == "routine"
        else schedule.routine_text,
        demo=person.services.demo,
        forecast=any(plan["weather"] and plan["weather"]["source"] == "forecast" for plan in plans),
        sample=person.wardrobe.sample,
        sample_routine=person.wardrobe.sample and person.calendars.routine is None,
        trip=trip,
        trip_problem=trip_problem,
        packing=packing,
    )
