"""A trip's activities, placed on its days."""

from datetime import date, datetime, time, timedelta, tzinfo

from wearwhy.reading.trips import Outing, Trip
from wearwhy.stylist.situation import Occasion
from wearwhy.stylist.thresholds import DRESS_CODES
from wearwhy.wording import capital

_FREE_DAY = Outing("casual", DRESS_CODES["casual"].label, DRESS_CODES["casual"], (), 0, None)


def itinerary(trip: Trip, zone: tzinfo | None) -> list[Occasion]:
    """Work goes on weekdays first and the rest on weekends; a day left free is casual."""
    booked: dict[tuple[date, str], Outing] = {}
    for outing in sorted(trip.activities, key=lambda one: (one.day is None, one.times)):
        code = outing.code
        part = "morning" if code.kind == "gym" else "evening" if code.hours[0] >= 18 else "day"
        free = [day for day in trip.days if (day, part) not in booked]
        if not free:
            free, part = trip.days, outing.id
        free.sort(key=lambda day: (day != outing.day, (day.weekday() > 4) == (code.kind == "work")))
        booked |= {(day, part): outing for day in free[: outing.times]}
    booked = {(day, "day"): _FREE_DAY for day in trip.days} | booked
    # Nobody goes out to eat in ski trousers or a swimsuit.
    for day in [day for (day, _), outing in booked.items() if outing.id in ("ski", "beach")][::3]:
        booked.setdefault((day, "evening"), _FREE_DAY._replace(label="the evening"))
    occasions = []
    for (day, part), outing in booked.items():
        hours = outing.code.hours
        if part == "morning":
            hours = (7, 8)
        elif outing.code.id == "casual":
            hours = (19, 22) if part == "evening" else (9, 18) if (day, "evening") in booked else hours
        start, end = (datetime.combine(day, time(), zone) + timedelta(hours=hour) for hour in hours)
        title = outing.label if outing.themes or outing.id == "casual" else outing.code.label
        occasions.append(Occasion(outing.code, capital(title), start, end, themes=outing.themes))
    return sorted(occasions, key=lambda occasion: occasion.start)
