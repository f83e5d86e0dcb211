"""Find: a second-hand search, tried on against the closet."""

import textwrap
from typing import Any

import gradio as gr

from wearwhy.account.person import Person
from wearwhy.account.sources import sources_for
from wearwhy.chat.desk import Desk
from wearwhy.importing.files import File
from wearwhy.shop.catalogue import as_piece
from wearwhy.shop.fitting import OpenGap
from wearwhy.shop.market import common_styles
from wearwhy.shop.shopper import Shopper, catalogue_for, key_of_listing
from wearwhy.steps.trace import trace_json
from wearwhy.ui.actions import Action, Notice, perform
from wearwhy.ui.panels import Handlers
from wearwhy.ui.render import Pictures, render
from wearwhy.words import counted

_CAPTION_WIDTH = 50


def _search(person: Person, action: Action) -> None:
    Shopper(person).search(action.value or action.text("query"), sources_for(person))


def _gap_in(desk: Desk, slot: str) -> tuple[str, OpenGap | None]:
    search = next((gap["search"] for gap in desk.plan["gaps"] if gap["slot"] == slot), "")
    return search, OpenGap(situation=desk.workings().situation, slot=slot) if search else None


def _fill_gap(person: Person, action: Action) -> None:
    desk = Desk(person)
    search, gap = _gap_in(desk, action.value)
    Shopper(person).search(search, desk.sources, gap)


def _try_on(person: Person, action: Action) -> None:
    desk, shopper = Desk(person), Shopper(person)
    shopper.search(
        shopper.latest()[0], desk.sources, _gap_in(desk, shopper.latest_gap())[1], prefer=action.value
    )


def _bought(person: Person, action: Action) -> Notice:
    title = Shopper(person).bought(action.value)["title"]
    return Notice(f"“{title}” is now in {'the sample' if person.wardrobe.sample else 'your'} closet.")


def _load(person: Person, action: Action) -> Notice:
    count, report = Shopper(person).load_listings(action.file() if action.name == "load" else None)
    warnings = report.warnings
    more = f" And {len(warnings) - 5} more." if len(warnings) > 5 else ""
    return Notice(
        f"Loaded {counted(count, 'listing')}. {' '.join(warnings[:5])}{more}"
        if count
        else "Back to the sample listings."
    )


def _trace(person: Person, action: Action) -> Notice:
    _, session = Shopper(person).latest()
    return Notice(download=File("wearwhy-find-trace.json", trace_json(session["trace"] if session else [])))


HANDLERS: Handlers = {
    "search": _search,
    "gap": _fill_gap,
    "wish": lambda person, action: Shopper(person).wish_for(action.value),
    "forget": lambda person, action: Shopper(person).forget(action.value),
    "bought": _bought,
    "try_on": _try_on,
    "load": _load,
    "unload": _load,
    "trace": _trace,
}


def arrive_from_today(person: Person, action: Action) -> list[Any]:
    return [view(person, action, perform(HANDLERS, person, action)), gr.Tabs(selected="find")]


def view(person: Person, action: Action, notice: Notice) -> str:
    shopper, catalogue = Shopper(person), catalogue_for(person)
    text, session = shopper.latest()
    suggestion = session["outfit_suggestion"] if session else None
    wishlist = shopper.wishlist
    return render(
        "find.html",
        notice=notice,
        text=action.text("query") if notice.failed else text,
        session=session,
        worth={entry["id"]: entry for entry in session["worth"]} if session else {},
        picture=Pictures.for_plans(person, suggestion["outfits"] if suggestion else []),
        caption=textwrap.wrap((session and session["fit_card"]) or "", _CAPTION_WIDTH),
        wishlist=wishlist,
        wished=set(map(key_of_listing, wishlist)),
        key=key_of_listing,
        as_piece=as_piece,
        own_listings="listings" in person.owner.revisions(),
        count=len(catalogue.entries),
        trends=common_styles(session["query"]["size"] if session else None, catalogue),
    )
