"""Reading a user's file safely: its size, its encoding, and what an archive unpacks to."""

import io
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from wearwhy.errors import InputError

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
# A few accents fit many code pages, so each one added here makes the others less sure.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "mac_roman", "cp932", "gb18030")
_NOT_TEXT = {b"%PDF": "a PDF", b"\x89PNG": "a picture", b"\xff\xd8\xff": "a picture", b"{\\rtf": "rich text"}
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    NotImplementedError,
    RuntimeError,
    ValueError,
)


class File(NamedTuple):
    name: str
    data: bytes

    @property
    def is_zip(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")


def read_file(path: str | Path, what: str, limit: int = MAX_FILE_BYTES) -> File:
    try:
        path = Path(path).expanduser()
        with path.open("rb") as stream:
            size = path.stat().st_size
            # Reading reserves all that it asks for, and a pipe has no size.
            too_big, limit = size > limit, min(limit, max(size, MAX_FILE_BYTES))
            file = File(path.name, b"" if too_big else stream.read(limit + 1))
    except FileNotFoundError:
        raise InputError(f"The {what} file {path} does not exist.") from None
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"The {what} file {path} cannot be read: {cause}.") from None
    if too_big or len(file.data) > limit:
        raise InputError(f"The {what} file {file.name} is over the limit of {limit // MEGABYTE} MB.")
    return file


def check_size(file: File) -> None:
    if len(file.data) > MAX_FILE_BYTES:
        raise InputError(f"{file.name} is over the limit of {MAX_FILE_BYTES // MEGABYTE} MB.")


def text_of(file: File) -> str:
    check_size(file)
    for magic, kind in _NOT_TEXT.items():
        if file.data.startswith(magic):
            raise InputError(f"{file.name} is {kind}, where a table or text is needed.")
    text = _decoded(file.data).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x00\x1a")
    if any(character < "\t" or "\x0e" <= character < "\x1a" for character in text[:4000]) or "\x00" in text:
        raise InputError(f"{file.name} is not a text file, or is damaged.")
    if not text.strip():
        raise InputError(f"{file.name} is empty.")
    return text


def _decoded(data: bytes) -> str:
    import chardet

    # All of it is examined, as the first accent may come late.
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES, compat_names=False)
    return data.decode(found["encoding"] or "utf-8", errors="replace")


@contextmanager
def unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _ZIP_FAULTS:
        raise InputError(f"{name} is a damaged or locked archive.") from None


def archive_in(name: str, source: BinaryIO | Path, limit: int) -> zipfile.ZipFile:
    """The reader stops at each member's stated size, so the sum of those bounds what is unpacked."""
    archive = zipfile.ZipFile(source)
    if sum(member.file_size for member in archive.infolist()) > limit:
        raise InputError(f"{name} unpacks to more than the limit of {limit // MEGABYTE} MB.")
    return archive


@contextmanager
def open_archive(file: File, limit: int = MAX_UNPACKED_BYTES) -> Iterator[zipfile.ZipFile]:
    with unpacking(file.name):
        yield archive_in(file.name, io.BytesIO(file.data), limit)


@contextmanager
def replacing(path: str | Path) -> Iterator[BinaryIO]:
    """A stream for a file that only its owner can read. An older one gives way once it is whole."""
    target = Path(path).expanduser()
    try:
        if target.exists() and not target.is_file():
            with target.open("wb") as device:
                yield device
            return
        handle, draft = tempfile.mkstemp(".part", f".{target.name[:100]}", target.parent)
        try:
            with os.fdopen(handle, "wb") as stream:
                yield stream
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"The file {target} cannot be written: {error.strerror}.") from None


def write_file(path: str | Path, data: bytes) -> None:
    with replacing(path) as stream:
        stream.write(data)
