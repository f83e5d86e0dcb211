"""Results as text for a terminal."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from datetime import date

from wearwhy.explain.public_plan import Plan, PlanPiece
from wearwhy.importing.listings_file import price_of
from wearwhy.planning.packing import Packing, as_text
from wearwhy.planning.week import WeekDay
from wearwhy.rating import Rating
from wearwhy.shop.find_loop import Session
from wearwhy.wording import capital, counted, listed

# A name from a file must not be able to send the terminal a command.
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def show(as_json: bool, result: object, lines: Iterable[str]) -> None:
    print(json.dumps(result, indent=2) if as_json else _CONTROLS.sub(" ", "\n".join(lines)))


def warn(messages: Iterable[str]) -> None:
    for message in dict.fromkeys(messages):
        print(" ".join(_CONTROLS.sub(" ", message).split("\n")), file=sys.stderr)


def piece_line(piece: PlanPiece) -> str:
    return f"  {piece['slot'].replace('_', '-'):<10} {piece['name']}  ({piece['id']})"


def _heading(plan: Plan) -> str:
    occasion, weather = plan["occasion"], plan["weather"]
    if not occasion or not weather:
        return ""
    return (
        f"{occasion['title']}, {occasion['when']}: "
        f"{weather['summary']}{' (an estimate)' * (weather['source'] == 'seasonal')}"
    )


def plan_lines(plan: Plan) -> Iterator[str]:
    yield from (capital(_heading(plan)), "", *map(piece_line, plan["outfit"]), "")
    if narration := plan.get("narration"):
        yield from (narration["text"], "")
    yield from (f"{number:>2}. {line}" for number, line in enumerate(plan["reasoning"], 1))


def rating_lines(rating: Rating) -> Iterator[str]:
    yield f"{rating['points'] or 0:+,} points"
    yield from (f"{found['points']:>+8,}  {found['text']} [{found['rule']}]" for found in rating["findings"])


def _day_lines(day: date, plans: Iterable[tuple[Plan, str]]) -> Iterator[str]:
    yield f"{day:%A} {day.day} {day:%B}"
    for plan, change in plans:
        yield f"  {capital(_heading(plan))}"
        yield (
            f"    {listed(piece['name'] for piece in plan['outfit']) or 'Nothing to wear'}. {change}"
        ).rstrip()
        yield from (f"    Gap: {gap['reason']} {gap['suggestion']}" for gap in plan["gaps"])
        if narration := plan.get("narration"):
            yield f"    {narration['text']}"
    yield ""


def week_lines(week: list[WeekDay]) -> Iterator[str]:
    for day in week:
        yield from _day_lines(day.date, ((look.plan, look.change) for look in day.looks))


def packing_lines(packing: Packing) -> Iterator[str]:
    for day in packing["days"]:
        yield from _day_lines(date.fromisoformat(day["date"]), ((plan, "") for plan in day["plans"]))
    where = f" for {packing['place']}" if packing["place"] else ""
    yield (
        f"Pack {counted(len(packing['checklist']), 'piece')}{where} (planned apart, these days take "
        f"{packing['pieces_if_planned_apart']}):"
    )
    yield from (f"  {line}" for line in as_text(packing))


def find_lines(session: Session) -> Iterator[str]:
    yield session["message"]
    for listing in session["results"][:8]:
        details = filter(
            None,
            (price_of(listing), listing["size"], listing["platform"], "sample listing" * listing["sample"]),
        )
        yield f"  {'*' if listing == session['chosen'] else ' '} {listing['title']} ({', '.join(details)})"
    check, suggestion = session["price_check"], session["outfit_suggestion"]
    for text in filter(
        None, (check and check["text"], suggestion and suggestion["text"], session["fit_card"])
    ):
        yield from ("", text)
    yield from ("", "Real stock:", *(f"  {site}: {address}" for site, address in session["links"].items()))
