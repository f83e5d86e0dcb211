"""Reads a file of second-hand listings, through the same reader as closets."""

import re
from collections.abc import Iterator

from typing_extensions import TypedDict

from wearwhy.clothes.items import MAX_NAME
from wearwhy.clothes.labels import split_labels
from wearwhy.errors import InputError
from wearwhy.importing.cells import read_price
from wearwhy.importing.columns import Record, Report, Schema, records_under
from wearwhy.importing.file_limits import check_count
from wearwhy.importing.files import File
from wearwhy.importing.formats import read_grids
from wearwhy.wording import counted

_NO = ("no", "n", "false", "0", "-", "unsold")
_GONE = re.compile(
    r"(?i)(?<!not )\b(?:sold|ended|reserved|unavailable|not available|out of stock|expired|inactive"
    r"|removed)\b"
)
_MARKED_SOLD = re.compile(r"^\W*SOLD\b|(?i:[(\[*-] ?sold\W*$|^[(\[]sold)")
_SCHEMA = Schema("listings", essential=("title",))


class Listing(TypedDict):
    id: str
    title: str
    price: float
    currency: str
    description: str
    category: str
    size: str
    condition: str
    colors: list[str]
    style_tags: list[str]
    brand: str
    platform: str
    url: str
    sample: bool  # invented, and not for sale


def read_listings(file: File, *, sample: bool = False) -> tuple[list[Listing], Report]:
    report = Report()
    listings: dict[str, Listing] = {}
    sold = 0
    for record in _records(file, report):
        if _is_gone(record):
            sold += 1
            continue
        try:
            listing = _listing(record, sample)
        except ValueError as error:
            report.skip(record.row, str(error))
            continue
        if listings.setdefault(listing["id"], listing) is not listing:
            report.skip(record.row, f"the id {listing['id']} is used twice")
    if sold:
        report.notes.append(f"Left out as sold or no longer for sale: {counted(sold, 'listing')}.")
    check_count(file.name, len(listings), file.limits.listings, "listings")
    if not listings and report.skipped:
        raise InputError(
            f"{file.name} has no listing that can be read; in row {report.skipped[0].row}, "
            f"{report.skipped[0].reason}."
        )
    return list(listings.values()), report


def _is_gone(record: Record) -> bool:
    sold, available = (record.first(name).lower() for name in ("sold", "available"))
    marked = _GONE.search(record.first("status")) or _MARKED_SOLD.search(record.first("title"))
    return (
        bool(marked) or sold not in ("", *_NO) or available in _NO or record.first("price").lower() == "sold"
    )


def _records(file: File, report: Report) -> Iterator[Record]:
    for grid in read_grids(file, _SCHEMA, file.limits.listings, report):
        header_at = _SCHEMA.header_at(grid)
        if header_at is not None:
            header, body = grid.lines[header_at].cells, grid._replace(lines=grid.lines[header_at + 1 :])
            for record in records_under(header, list(map(_SCHEMA.column, header)), body, report):
                yield record._replace(values=record.values | {"group": list(grid.headings[-1:])})
        elif grid.name:
            report.notes.append(f"The sheet {grid.name} has no title column, so it was not read.")
        else:
            raise InputError(f"{file.name} needs a header with “title” and “price” columns.")


def _listing(record: Record, sample: bool) -> Listing:
    title, price, url = record.first("title").replace("\n", " "), record.first("price"), record.first("url")
    if not title or len(title) > MAX_NAME:
        raise ValueError(f"its title is over {MAX_NAME} characters" if title else "it has no title")
    try:
        amount = read_price(price)
    except ValueError:
        raise ValueError(f"its price “{price[:30]}” is not a price" if price else "it has no price") from None
    symbols = {"€": "€|EUR", "£": "£|GBP", "₹": "₹|INR"}
    return Listing(
        id=record.first("id") or f"row-{record.row}",
        title=title,
        price=amount,
        currency=next((symbol for symbol, spelt in symbols.items() if re.search(spelt, price)), "$"),
        description=record.first("description")[:2000],
        category=record.joined("category")[:MAX_NAME],
        size=record.first("size")[:MAX_NAME],
        condition=record.first("condition"),
        colors=split_labels(record.joined("colors")[:MAX_NAME]),
        style_tags=split_labels(record.joined("style_tags")[:2000]),
        brand=record.first("brand"),
        platform=record.first("platform"),
        url=url if url.startswith(("https://", "http://")) else "",
        sample=sample,
    )


def price_of(listing: Listing, amount: float | None = None) -> str:
    return f"{listing['currency']}{listing['price'] if amount is None else amount:,.2f}".removesuffix(".00")
