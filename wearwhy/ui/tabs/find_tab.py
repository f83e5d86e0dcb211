"""Find: a second-hand search, tried on against the closet."""

import textwrap

import gradio as gr

from wearwhy.chat.session import PageChat
from wearwhy.clothes.garment import Status
from wearwhy.errors import InputError
from wearwhy.explain.trace import trace_json
from wearwhy.importing.files import File
from wearwhy.importing.listings_file import Listing
from wearwhy.person.account import Person
from wearwhy.person.sources import sources_for
from wearwhy.shop.catalogue import as_piece
from wearwhy.shop.market import common_styles
from wearwhy.shop.shopper import Shopper, catalogue_for, key_of_listing
from wearwhy.shop.trying_on import OpenGap
from wearwhy.ui.controls import (
    Updates,
    button,
    card,
    display,
    field,
    fold,
    heading,
    hidden,
    labelled,
    number_in,
    row,
    text_in,
)
from wearwhy.ui.gate import Gate
from wearwhy.ui.render import Pictures, block, part, render
from wearwhy.ui.shelf import Shelf, ShelfRow
from wearwhy.ui.tabs.find_verdict import ShouldIBuy
from wearwhy.ui.transfers import on_download, on_file
from wearwhy.wording import counted, listed

_CAPTION_WIDTH = 50
_SHOWN = 10
_WARNINGS_SHOWN = 5
_EXAMPLES = (
    "vintage graphic tee under $30, size M",
    "wool overcoat, eighty bucks tops",
    "black ankle boots size 8",
)
_WISH, _FORGET, _TRY_ON, _BOUGHT = range(4)
_LABELS = ("Add to wishlist", "✓ On wishlist", "Try it on", "I bought it")
_NO_WISHES = "Nothing yet. Search, or tap “Find one” beside a gap on Today."


class Find:
    def __init__(self, gate: Gate, tab: gr.Tab, tabs: gr.Tabs) -> None:
        self.gate, self.tabs, self.first_wish, self.page = gate, tabs, hidden(), hidden("0")
        with card():
            heading("Find it second-hand")
            with row():
                self.query, search = field("What are you after?", _EXAMPLES[0]), button("Search", "primary")
            with row() as self.examples:
                examples = [button(text, "chip") for text in _EXAMPLES]
            self.message = display()
        with gr.Row(visible=False, elem_id="found") as self.found:
            with card(min_width=320):
                heading("Is it worth buying?")
                self.results = Shelf("results", _SHOWN, _LABELS)
                with row():
                    self.turns = [button(""), button("")]
            with card(min_width=320):
                self.fit_card = display()
                with row():
                    button("Download picture", "primary").click(
                        None, js="() => window.wearwhy.savePicture('svg.fit-card', 'wearwhy-fit-card.png')"
                    )
        ShouldIBuy(gate)
        with fold("Trace"):
            self.trace = display()
            with row():
                on_download(gate, "find_trace", button("Download trace"), _trace_file)
        with gr.Row():
            with card(min_width=320):
                heading("Wishlist")
                self.wishes = Shelf("wishes", _SHOWN, _LABELS)
                with row():
                    self.more = button("")
            with card(min_width=320):
                self.listings = display()
                with row():
                    load, self.unload = button("Load a listings file", elem_id="listings-file"), button("")
        parts = [
            self.query,
            self.examples,
            self.message,
            self.found,
            self.fit_card,
            self.trace,
            self.listings,
        ]
        outputs = [
            *parts,
            self.more,
            self.first_wish,
            self.page,
            *self.turns,
            self.unload,
            *self.results.outputs,
            *self.wishes.outputs,
        ]
        self.arrival = [*outputs, tabs]
        gate.listen("find", [tab.select], self._draw, outputs)
        gate.listen(
            "search",
            [search.click, self.query.submit],
            self._search,
            outputs,
            [self.query],
            waiting="Searching…",
        )
        gate.listen("turn", [], self._turn, outputs, [self.page], among=self.turns)
        gate.listen(
            "example", [], lambda person, at: self._search(person, _EXAMPLES[at]), outputs, among=examples
        )
        gate.listen("unload", [self.unload.click], lambda person: self._load(person, None), outputs)
        gate.listen("more_wishes", [self.more.click], self._draw, outputs, [self.first_wish])
        self.results.listen(gate, self._on_a_listing, outputs, [self.page])
        self.wishes.listen(gate, self._on_a_listing, outputs, [self.page])
        on_file(gate, load, self._load, outputs)

    def arrive(self, person: Person) -> Updates:
        return self._draw(person) | {
            self.query: Shopper(person).latest()[0],
            self.tabs: gr.Tabs(selected="find"),
        }

    def fill_gap(self, person: Person, on: str, slot: str) -> Updates:
        search, gap = _gap_in(person, on, slot)
        if gap is None:
            raise InputError("That outfit no longer has this gap.")
        Shopper(person).search(search, sources_for(person), gap)
        return self.arrive(person)

    def search_for(self, person: Person, words: str) -> Updates:
        Shopper(person).search(text_in(words), sources_for(person))
        return self.arrive(person)

    def _turn(self, person: Person, onwards: int, page: object) -> Updates:
        return self._draw(person, page=max(0, number_in(page) + (1 if onwards else -1)))

    def _search(self, person: Person, query: object) -> Updates:
        Shopper(person).search(text_in(query), sources_for(person))
        return self._draw(person) | {self.query: text_in(query)}

    def _on_a_listing(self, person: Person, which: int, key: str, page: object) -> Updates:
        shopper, told = Shopper(person), {}
        if which == _TRY_ON:
            gap = _gap_in(person, "", shopper.latest_gap())[1]
            shopper.search(shopper.latest()[0], sources_for(person), gap, prefer=key)
        elif which == _BOUGHT:
            title = shopper.bought(key)["title"]
            told = self.gate.tell(
                f"“{title}” is now in {'the sample' if person.wardrobe.sample else 'your'} closet."
            )
        else:
            (shopper.wish_for if which == _WISH else shopper.forget)(key)
        return self._draw(person, page=0 if which == _TRY_ON else number_in(page)) | told

    def _load(self, person: Person, file: File | None) -> Updates:
        count, report = Shopper(person).load_listings(file)
        warnings = report.warnings
        if len(warnings) > _WARNINGS_SHOWN:
            warnings[_WARNINGS_SHOWN:] = [f"And {len(warnings) - _WARNINGS_SHOWN} more."]
        said = (
            " ".join([f"Loaded {counted(count, 'listing')}.", *warnings])
            if count
            else "Back to the sample listings."
        )
        return self._draw(person) | self.gate.tell(said)

    def _draw(self, person: Person, first_wish: object = "", page: int = 0) -> Updates:
        shopper, catalogue = Shopper(person), catalogue_for(person)
        session, wishlist, own = (
            shopper.latest()[1],
            shopper.wishlist[::-1],
            "listings" in person.owner.revisions(),
        )
        matches, chosen = (session["results"], session["chosen"]) if session else ([], None)
        page = page if page * _SHOWN < len(matches) else 0
        results, later = matches[page * _SHOWN :][:_SHOWN], len(matches[(page + 1) * _SHOWN :])
        worth = {entry["id"]: entry for entry in session["worth"]} if session else {}
        keys = list(map(key_of_listing, wishlist))
        start = keys.index(text_in(first_wish)) if first_wish in keys else 0

        def listing(entry: Listing, *, found: bool) -> ShelfRow:
            key, on_card = key_of_listing(entry), found and entry == chosen
            if found and shopper.owns(entry):
                markup = part("listing", entry, as_piece(entry), None, on_card) + part(
                    "muted", "In your closet."
                )
                return ShelfRow(markup, entry["title"], key, without=(_WISH, _FORGET, _TRY_ON, _BOUGHT))
            markup = part(
                "listing", entry, as_piece(entry), worth.get(entry["id"]) if found else None, on_card
            )
            without = (_WISH if key in keys else _FORGET, *(() if found and not on_card else (_TRY_ON,)))
            return ShelfRow(markup, entry["title"], key, without=without)

        wishes = [listing(entry, found=False) for entry in wishlist[start : start + _SHOWN]]
        wanted = [item.name for item in person.wardrobe.own.items() if item.status is Status.WISHLIST]
        above = f"Wished for in your closet: {listed(wanted)}." if wanted else _NO_WISHES * (not wishes)
        trends = common_styles(session["query"]["size"] if session else None, catalogue)
        return (
            self.results.show([listing(entry, found=True) for entry in results])
            | self.wishes.show(wishes, part("muted", above) if above else "")
            | {
                self.page: str(page),
                self.turns[0]: labelled("Earlier matches" if page else ""),
                self.turns[1]: labelled(f"{later} more" if later else ""),
                self.examples: gr.update(visible=session is None),
                self.found: gr.update(visible=bool(results)),
                self.message: block("search_message", session),
                self.fit_card: _fit_card(person),
                self.trace: block("trace", session["trace"] if session else []),
                self.listings: block("listings", own, len(catalogue.entries), trends["text"]),
                self.unload: labelled("Back to the samples" if own else ""),
                self.more: labelled("More wishes" if len(wishlist) > _SHOWN else ""),
                self.first_wish: "".join(keys[start + _SHOWN :][:1]),
            }
        )


def _gap_in(person: Person, on: str, slot: str) -> tuple[str, OpenGap | None]:
    hand = PageChat(person).hand
    dressed = hand.plan_of(hand.named(on) or hand.showing).checked()
    gap = next((gap for gap in dressed.gaps if gap.slot == slot), None)
    return (gap.search, OpenGap(situation=dressed.situation, slot=slot)) if gap else ("", None)


def _fit_card(person: Person) -> str:
    session = Shopper(person).latest()[1]
    if not (session and session["fit_card"] and session["chosen"] and session["outfit_suggestion"]):
        return ""
    picture = Pictures.for_plans(person, session["outfit_suggestion"]["outfits"])
    caption = textwrap.wrap(session["fit_card"], _CAPTION_WIDTH)
    return render(
        "fit_card.html", session=session, found=as_piece(session["chosen"]), picture=picture, caption=caption
    )


def _trace_file(person: Person) -> File:
    session = Shopper(person).latest()[1]
    return File("wearwhy-find-trace.json", trace_json(session["trace"] if session else []))
