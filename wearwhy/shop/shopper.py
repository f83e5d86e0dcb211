"""One person's shopping: their catalogue, sizes, wishlist and latest find."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from wearwhy.brief import Sources
from wearwhy.clothes.garment import Slot
from wearwhy.clothes.items import read_garment
from wearwhy.errors import InputError
from wearwhy.explain.narrator import NO_KEY
from wearwhy.explain.public_plan import Narration
from wearwhy.importing.columns import Report
from wearwhy.importing.files import File, read_file
from wearwhy.importing.listings_file import Listing, read_listings
from wearwhy.person.account import Person
from wearwhy.reading.shopping import Query, read_query
from wearwhy.remembering import remembered
from wearwhy.resources import DATA
from wearwhy.shop.catalogue import Catalogue, as_item
from wearwhy.shop.find_loop import Session, Tools, find
from wearwhy.shop.fit_card import write_card
from wearwhy.shop.market import check_price
from wearwhy.shop.trying_on import OpenGap, Suggestion, style, worth

_MAX_WISHES = 200


@cache
def sample_catalogue() -> Catalogue:
    return Catalogue(read_listings(read_file(DATA / "samples" / "listings.csv", "listings"), sample=True)[0])


@remembered(4)
def _in_file(_digest: bytes, file: File) -> tuple[Catalogue, list[str]]:
    listings, report = read_listings(file)
    return Catalogue(listings), report.warnings


@remembered(8)
def _saved(_revision: str, person: Person) -> Catalogue:
    return Catalogue(person.owner.read("listings", []))


def catalogue_for(
    person: Person, path: str | Path | None = None, warnings: list[str] | None = None
) -> Catalogue:
    """A named file, else the person's own listings, else the samples."""
    if path is not None:
        file = read_file(path, "listings")
        catalogue, notes = _in_file(hashlib.sha256(file.data).digest(), file)
        (warnings if warnings is not None else []).extend(notes)
        return catalogue
    if revision := person.owner.revisions().get("listings"):
        return _saved(revision, person)
    return sample_catalogue()


def default_size(description: str, sizes: tuple[str, ...]) -> str | None:
    """From a profile such as "M, W30, shoes US 8": a shoe size for shoes, and a waist only for bottoms."""
    slot = read_garment(description).slot
    shoes = [size for size in sizes if "shoe" in size.lower()]
    if slot is Slot.SHOES:
        return (
            " / ".join(
                " ".join(word for word in size.split() if "shoe" not in word.lower()) for size in shoes
            )
            or None
        )
    clothes = [
        size
        for size in sizes
        if size not in shoes and (slot is Slot.BOTTOM or not size.lower().startswith("w"))
    ]
    return None if slot in (Slot.ACCESSORY, Slot.OTHER) else " / ".join(clothes) or None


def tools_for(person: Person, sources: Sources, catalogue: Catalogue, gap: OpenGap | None = None) -> Tools:
    def read(text: str) -> Query:
        query = read_query(text)
        query["size"] = query["size"] or default_size(query["description"], sources.profile().sizes)
        return query

    sources.closet()  # A closet that cannot be read is bad input, even if nothing is found.

    def card(outfit: Suggestion, listing: Listing) -> Narration:
        written = write_card(outfit, listing, person.services.model, person.owner.name)
        # A visitor can do nothing about a missing key.
        return {**written, "note": ""} if person.services.demo and written["note"] == NO_KEY else written

    return Tools(
        read_query=read,
        search_listings=catalogue.search,
        try_on=lambda listing: worth(listing, sources, gap),
        compare_price=lambda listing: check_price(listing, catalogue),
        suggest_outfit=lambda listing: style(listing, sources, gap),
        create_fit_card=card,
    )


class Shopper:
    def __init__(self, person: Person) -> None:
        self._person, self._owner = person, person.owner

    def search(self, text: str, sources: Sources, gap: OpenGap | None = None, prefer: str = "") -> Session:
        """`prefer` is the key of a listing to try on in place of the best match."""
        tools = tools_for(self._person, sources, catalogue_for(self._person), gap)
        ranked = tools.search_listings

        def preferring(
            description: str, size: str | None, price: float | None, least: float
        ) -> list[Listing]:
            return sorted(
                ranked(description, size, price, least), key=lambda listing: key_of_listing(listing) != prefer
            )

        session = find(text, replace(tools, search_listings=preferring))
        self._owner.write("find", {"text": text, "gap": gap and gap["slot"], "session": session})
        return session

    def latest(self) -> tuple[str, Session | None]:
        with suppress(ValidationError, TypeError, KeyError):
            stored = self._owner.read("find")
            return str(stored["text"]), _SESSION.validate_python(stored["session"])
        return "", None

    def latest_gap(self) -> str:
        stored = self._owner.read("find")
        return str(stored.get("gap")) if isinstance(stored, dict) else ""

    def load_listings(self, file: File | None) -> tuple[int, Report]:
        """None goes back to the samples."""
        listings, report = read_listings(file) if file else ([], Report())
        if file and not listings:
            raise InputError(f"{file.name} has no listings in it.")
        self._owner.write("listings", listings or None)
        return len(listings), report

    @property
    def wishlist(self) -> list[Listing]:
        return list(self._owner.read("wishlist", []))

    def wish_for(self, key: str) -> None:
        listing, wishes = self._shown(key), self.wishlist
        if listing not in wishes:
            if len(wishes) >= _MAX_WISHES:
                raise InputError(f"The wishlist holds {_MAX_WISHES} finds; remove one first.")
            self._owner.write("wishlist", [*wishes, listing])

    def forget(self, key: str) -> None:
        self._owner.write(
            "wishlist", [listing for listing in self.wishlist if key_of_listing(listing) != key] or None
        )

    def bought(self, key: str) -> Listing:
        """It joins the closet in view, so that it never replaces a sample."""
        listing = self._shown(key)
        with self._owner.change():
            if not self.owns(listing):
                self._person.wardrobe.add_to_showing([replace(as_item(listing), id="")])
            self.forget(key)
        return listing

    def owns(self, listing: Listing) -> bool:
        name = as_item(listing).name
        return any(
            piece.name == name and piece.status.owned for piece in self._person.wardrobe.closet().pieces
        )

    def _shown(self, key: str) -> Listing:
        _, session = self.latest()
        for listing in (*self.wishlist, *(session["results"] if session else ())):
            if key_of_listing(listing) == key:
                return listing
        raise InputError("That listing is no longer on the page; search again.")


def key_of_listing(listing: Listing) -> str:
    """Ids repeat from one catalogue to the next."""
    return hashlib.sha256(f"{listing['id']} {listing['title']}".encode()).hexdigest()[:12]


_SESSION = TypeAdapter(Session)
