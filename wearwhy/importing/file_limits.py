"""How much a file may hold. Each limit is checked before the work that it bounds."""

from typing import NamedTuple

from wearwhy.errors import InputError

MEGABYTE = 1024 * 1024


class FileLimits(NamedTuple):
    upload_bytes: int  # of any file that is sent to the page
    table_bytes: int  # of a closet or listings, as text
    unpacked_bytes: int  # of a workbook or a calendar
    backup_bytes: int  # unpacked, with its photos
    record_bytes: int  # of a zipped backup, without its photos
    record_values: int
    pieces: int  # in a file, counting the rows that turn out not to be clothes
    listings: int
    cells: int
    yaml_values: int


OWN_LIMITS = FileLimits(
    upload_bytes=200 * MEGABYTE,
    table_bytes=20 * MEGABYTE,
    unpacked_bytes=100 * MEGABYTE,
    backup_bytes=1024 * MEGABYTE,
    record_bytes=256 * MEGABYTE,
    record_values=10_000_000,
    pieces=20_000,
    listings=100_000,
    cells=2_000_000,
    yaml_values=100_000,
)
DEMO_LIMITS = FileLimits(
    upload_bytes=12 * MEGABYTE,
    table_bytes=MEGABYTE // 2,
    unpacked_bytes=5 * MEGABYTE,
    backup_bytes=16 * MEGABYTE,
    record_bytes=5 * MEGABYTE,
    record_values=200_000,
    pieces=1000,
    listings=2000,
    cells=30_000,
    yaml_values=10_000,
)


def limits_for(demo: bool) -> FileLimits:
    return DEMO_LIMITS if demo else OWN_LIMITS


def check_bytes(name: str, size: int, most: int) -> None:
    if size > most:
        raise InputError(f"{name} is over the limit of {most / MEGABYTE:g} MB.")


def check_count(name: str, count: int, most: int, what: str) -> None:
    if count > most:
        raise InputError(f"{name} has more than the limit of {most:,} {what}.")


def json_values(data: bytes) -> int:
    """No fewer than parsing would make, each of which takes far more memory than its text."""
    return sum(map(data.count, (b"{", b"[", b",")))
