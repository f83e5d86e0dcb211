"""The command line. Results go to standard output and warnings to standard error; bad input exits with 2."""

import io
import json
import sys
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from wearwhy.api import read_moment, read_rejections, tell_plan, the_owner
from wearwhy.brief import Brief, Sources, read_brief
from wearwhy.cli import terminal
from wearwhy.cli.doctor import examine
from wearwhy.cli.import_command import import_path
from wearwhy.closet.transfer import write_export
from wearwhy.errors import InputError
from wearwhy.explain.narrator import retell
from wearwhy.explain.telling import Told
from wearwhy.explain.trace import trace_json
from wearwhy.importing.cells import read_date
from wearwhy.importing.files import replacing, write_file
from wearwhy.person.account import Person
from wearwhy.person.sources import Files, sources_for
from wearwhy.planning.packing import pack
from wearwhy.planning.week import as_calendar, load_pins, plan_week
from wearwhy.rating import rate_outfit
from wearwhy.shop.find_loop import find
from wearwhy.shop.shopper import catalogue_for, tools_for
from wearwhy.stylist.situation import Wishes
from wearwhy.wording import listed

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

Words = Annotated[
    list[str] | None, typer.Argument(metavar="REQUEST", help="In ordinary words.", show_default=False)
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Wardrobe = Annotated[str | None, typer.Option(metavar="FILE", help="A closet for this call only.")]
Profile = Annotated[str | None, typer.Option(metavar="FILE", help="A JSON profile for this call only.")]
Calendar = Annotated[str | None, typer.Option(metavar="FILE", help="An .ics file for this call only.")]
Now = Annotated[str | None, typer.Option(metavar="ISO", help="The time, such as 2026-03-10T08:00+01:00.")]
Weather = Annotated[str, typer.Option(metavar="TEXT", help="Such as 58F or '14C rain'.", show_default=False)]
Reject = Annotated[
    list[str] | None, typer.Option(metavar="ID[:REASON]", help="Leave a piece out. Repeatable.")
]
Narrate = Annotated[bool, typer.Option("--narrate", help="Add a paragraph of prose.")]


@app.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    host: Annotated[str | None, typer.Option(help="The address to listen on.  [default: 127.0.0.1]")] = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="[default: the first free from 7860]")
    ] = None,
    demo: Annotated[bool, typer.Option("--demo", help="Give each visitor a private sample closet.")] = False,
    share: Annotated[bool, typer.Option("--share", help="Make a public link. Implies --demo.")] = False,
) -> None:
    """What to wear from your own closet, and why. With no command, serves the app."""
    if context.invoked_subcommand is None:
        from wearwhy.ui.hosting import read_hosting

        hosting = read_hosting(host, port, demo=demo, share=share)
        from wearwhy.ui.page import launch

        launch(hosting)


@app.command("plan")
def plan_command(
    request: Words = None,
    wardrobe: Wardrobe = None,
    profile: Profile = None,
    calendar: Calendar = None,
    now: Now = None,
    weather: Weather = "",
    reject: Reject = None,
    narrate: Narrate = False,
    trace: Annotated[str | None, typer.Option(metavar="FILE", help="Save the trace as JSON.")] = None,
    as_json: Json = False,
) -> None:
    """Plan one outfit. With no request, the calendar and routine decide."""
    with the_owner(_moment(now)) as person:
        sources = sources_for(person, Files(wardrobe, profile, calendar))
        told = tell_plan(" ".join(request or ()), weather, _reasons(reject), sources)
        _narrate([told] * narrate, person)
    plan = told.plan
    if trace:
        write_file(trace, trace_json(told.trace))
    if as_json or not plan["error"]:
        terminal.show(as_json, plan, terminal.plan_lines(plan))
    if plan["error"]:
        raise InputError(plan["error"])
    terminal.warn(plan["warnings"])


@app.command("rate")
def rate_command(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Each piece, in quotes.")],
    request: Annotated[str, typer.Option(metavar="TEXT", help="What it is for.", show_default=False)] = "",
    weather: Weather = "",
    profile: Profile = None,
    now: Now = None,
    as_json: Json = False,
) -> None:
    """Judge an outfit by its pieces' names: "navy blazer" "white tee" "dark jeans"."""
    rating = rate_outfit(names, request, weather, profile, _moment(now))
    if as_json or not rating["error"]:
        terminal.show(as_json, rating, terminal.rating_lines(rating))
    if rating["error"]:
        raise InputError(rating["error"])
    terminal.warn(f"“{name}” is not recognised, so it was not judged." for name in rating["unrecognised"])


@app.command("week")
def week_command(
    days: Annotated[int, typer.Option(help="How many days, from today.")] = 7,
    wardrobe: Wardrobe = None,
    profile: Profile = None,
    calendar: Calendar = None,
    now: Now = None,
    weather: Weather = "",
    reject: Reject = None,
    narrate: Narrate = False,
    ics: Annotated[str | None, typer.Option(metavar="FILE", help="Also save the week as a calendar.")] = None,
    as_json: Json = False,
) -> None:
    """Plan the days ahead, rotating the closet."""
    with the_owner(_moment(now)) as person:
        sources = sources_for(person, Files(wardrobe, profile, calendar))
        week = plan_week(
            _brief(weather, reject, sources), sources, days, [] if wardrobe else load_pins(person)
        )
        _narrate([look.told for day in week for look in day.looks] * narrate, person)
    if ics:
        write_file(ics, as_calendar(week, sources))
    result = [
        {
            "date": str(day.date),
            "plans": [look.plan for look in day.looks],
            "changes": [look.change for look in day.looks],
        }
        for day in week
    ]
    terminal.show(as_json, {"days": result}, terminal.week_lines(week))
    terminal.warn(sources.warnings)


@app.command("pack")
def pack_command(
    request: Words = None,
    wardrobe: Wardrobe = None,
    profile: Profile = None,
    now: Now = None,
    weather: Weather = "",
    reject: Reject = None,
    as_json: Json = False,
) -> None:
    """Pack for a trip: "4 days in Lisbon from Friday, two work days and a dinner"."""
    with the_owner(_moment(now)) as person:
        sources = sources_for(person, Files(wardrobe, profile))
        packing = pack(" ".join(request or ()), _brief(weather, reject, sources), sources)
    terminal.show(as_json, packing, terminal.packing_lines(packing))
    terminal.warn(sources.warnings)


@app.command("find")
def find_command(
    query: Words = None,
    listings: Annotated[str | None, typer.Option(metavar="FILE", help="Listings for this call only.")] = None,
    wardrobe: Wardrobe = None,
    profile: Profile = None,
    now: Now = None,
    as_json: Json = False,
) -> None:
    """Find a piece second-hand: "vintage graphic tee under $30, size M"."""
    with the_owner(_moment(now)) as person:
        sources = sources_for(person, Files(wardrobe, profile))
        session = find(
            " ".join(query or ()),
            tools_for(person, sources, catalogue_for(person, listings, sources.warnings)),
        )
    terminal.show(as_json, session, terminal.find_lines(session))
    terminal.warn(sources.warnings)


@app.command("import")
def import_command(
    file: Annotated[str, typer.Argument(help="A closet file, a backup, a photo or a folder of photos.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what was read, and save nothing.")] = False,
    as_json: Json = False,
) -> None:
    """Add pieces to the saved closet, update them from an edited file, or restore a backup."""
    with the_owner() as person:
        done = import_path(person, file, dry_run)
    terminal.show(as_json, done.as_json(), done.lines(dry_run))
    terminal.warn(done.warnings)


@app.command("export")
def export_command(
    file: Annotated[str, typer.Argument(help="A .csv of the pieces, or a .zip backup.")],
    as_json: Json = False,
) -> None:
    """Save the closet as CSV, or everything as a backup that `import` restores."""
    with the_owner() as person:
        with replacing(_safe_to_replace(person, file)) as stream:
            write_export(person, file, stream)
        if person.wardrobe.sample:
            terminal.warn(["You have no pieces of your own yet, so the closet in use is the sample."])
    terminal.show(as_json, {"file": file}, [f"Saved {file}."])


@app.command("wear")
def wear_command(
    ids: Annotated[list[str], typer.Argument(metavar="ID...")],
    date: Annotated[str, typer.Option(metavar="D", help="Such as 2026-03-09 or yesterday.")] = "today",
    undo: Annotated[bool, typer.Option("--undo", help="Take these wears back.")] = False,
    as_json: Json = False,
) -> None:
    """Log pieces as worn, once for the day."""
    with the_owner() as person:
        try:
            day = read_date(date, person.today) or person.today
        except ValueError as error:
            raise InputError(f"The date “{date}” {error}.") from None
        names = listed(item.name for item in person.wardrobe.find(ids))
        (person.wardrobe.unwear if undo else person.wardrobe.wear)(ids, day)
    terminal.show(
        as_json, {"ids": ids, "date": str(day)}, [f"{'Unlogged' if undo else 'Logged'} for {day}: {names}."]
    )


@app.command("doctor")
def doctor_command(as_json: Json = False) -> None:
    """Try the data folder, the forecast and the key for real. Exits with 1 if one fails."""
    with the_owner() as person:
        checks = list(examine(person))
    terminal.show(as_json, {"checks": checks}, (f"{c['status']:<7}{c['name']}: {c['text']}" for c in checks))
    raise typer.Exit(int(any(check["status"] == "failed" for check in checks)))


@app.command("eval")
def eval_command(
    compare: Annotated[
        Path | None, typer.Option(metavar="FILE", help="An earlier run.  [default: the one shipped]")
    ] = None,
    save: Annotated[str | None, typer.Option(metavar="FILE", help="Save this run.")] = None,
    as_json: Json = False,
) -> None:
    """Run the fixed scenarios. Exits with 1 if one that passed earlier now fails."""
    from wearwhy.cli.scenarios import evaluate, report_lines

    report = evaluate(compare)
    if save:
        write_file(
            save, json.dumps({r["name"]: r["passed"] for r in report["scenarios"]}, indent=0).encode() + b"\n"
        )
    terminal.show(as_json, report, report_lines(report))
    raise typer.Exit(bool(report["regressed"]))


def _moment(text: str | None) -> datetime | None:
    return None if text is None else read_moment(text)


def _reasons(rejections: list[str] | None) -> dict[str, str]:
    return {piece_id: reason for piece_id, _, reason in (text.partition(":") for text in rejections or ())}


def _brief(weather: str, rejections: list[str] | None, sources: Sources) -> Brief:
    return read_brief("", weather, sources).wishing(Wishes(read_rejections(_reasons(rejections))))


def _safe_to_replace(person: Person, path: str) -> str:
    database, target = person.services.database.path, Path(path).expanduser().resolve()
    if database and target.parent == database.resolve().parent and ".sqlite3" in target.name:
        raise InputError(f"{path} is Wearwhy's own database; choose another name.")
    if person.wardrobe.sample and target.is_file() and target.stat().st_size:
        raise InputError(
            f"{path} exists, and this data folder has no pieces of yours to replace it with, so it was left "
            "alone. To bring it in, use `wearwhy import`; to export anyway, choose a new name."
        )
    return path


def _narrate(plans: list[Told], person: Person) -> None:
    """After one failure the model is not waited for again."""
    model = person.services.model
    for told in plans:
        retold = retell(told.facts, told.prose, model)
        told.plan["narration"] = retold.narration
        terminal.warn([retold.note] if model and retold.note else [])
        model = None if retold.outcome == "failed" else model


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        sys.exit(app(arguments, prog_name="wearwhy", standalone_mode=False) or 0)
    except InputError as error:
        terminal.warn([str(error)])
    except typer.TyperException as error:
        terminal.warn([f"{error.format_message()} See wearwhy --help."])
    sys.exit(2)
