"""Reading a user's file safely: its size, its encoding, and what an archive unpacks to."""

import io
import os
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from wearwhy.errors import InputError
from wearwhy.importing.file_limits import MEGABYTE as MEGABYTE
from wearwhy.importing.file_limits import OWN_LIMITS, FileLimits, check_bytes

MAX_FILE_BYTES = 20 * MEGABYTE
# A few accents fit many code pages, so each one added here makes the others less sure.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "cp1250", "cp1251", "mac_roman", "cp932", "gb18030")
# Shares of the likeliest encoding's confidence: for another to rival it, and for cp1252 to be possible.
_RIVAL, _POSSIBLE = 0.8, 0.45
_UNUSUAL_IN_THE_WEST = re.compile(
    r"[^\x00-\x7f\xa0£€‘’“”–—…•·®™©°½¼¾×ÄÉÖÜßàáâäçèéêëíîïñóôöúü]|[a-z][ÄÉÖÜ‘“”–—…•®™©£€°½¼¾][a-z]|[À-ÿ]{3}"
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\ufffe]")
_NOT_TEXT = {b"%PDF": "a PDF", b"\x89PNG": "a picture", b"\xff\xd8\xff": "a picture", b"{\\rtf": "rich text"}
# Its opening, or what is left to know it by when that is damaged.
_BACKUP = re.compile(rb'"wearwhy_backup"|"diaries":\s*\{|"origin":\s*"\w*",\s*"(?:pictures|wears)":')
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
    limits: FileLimits = OWN_LIMITS

    @property
    def is_zip(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")

    @property
    def is_json_backup(self) -> bool:
        """UTF-16 and UTF-32 spell its marks with zeros between the letters."""
        return not self.is_zip and bool(_BACKUP.search(self.data.replace(b"\x00", b"")))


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
    check_bytes(file.name, len(file.data), MAX_FILE_BYTES)


def text_of(file: File, notes: list[str] | None = None) -> str:
    check_size(file)
    for magic, kind in _NOT_TEXT.items():
        if file.data.startswith(magic):
            raise InputError(f"{file.name} is {kind}, where a table or text is needed.")
    text = decoded(file, notes).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x00\x1a")
    if _CONTROL.search(text, 0, 4000) or "\x00" in text:
        raise InputError(f"{file.name} is not a text file, or is damaged; save it as UTF-8.")
    if not text.strip():
        raise InputError(f"{file.name} is empty.")
    return text


def decoded(file: File, notes: list[str] | None = None) -> str:
    import chardet

    # All of it is examined, as the first accent may come late.
    guesses = chardet.detect_all(
        file.data, True, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES, compat_names=False
    )
    best = guesses[0]["confidence"]
    shares = {guess["encoding"] or "utf-8": guess["confidence"] / best if best else 1 for guess in guesses}
    try:
        texts = {name: file.data.decode(name) for name, share in shares.items() if share >= _POSSIBLE}
    except UnicodeDecodeError:
        raise InputError(f"{file.name} is not a text file, or is damaged; save it as UTF-8.") from None
    likely = [name for name in texts if shares[name] >= _RIVAL]
    # One £ or é is too little for the library to go on, and English files have no more.
    if "cp1252" in texts and not _UNUSUAL_IN_THE_WEST.search(texts["cp1252"]):
        likely = ["cp1252"]
    if len({texts[name] for name in likely}) > 1:
        raise InputError(f"The letters in {file.name} can be read in more than one way; save it as UTF-8.")
    if notes is not None and likely[0] not in _UNICODE and not file.data.isascii():
        notes.append(f"{file.name} was read as {likely[0]}. If any letter looks wrong, save it as UTF-8.")
    return texts[likely[0]]


@contextmanager
def unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _ZIP_FAULTS:
        raise InputError(f"{name} is a damaged or locked archive.") from None


def archive_in(name: str, source: BinaryIO | Path, limit: int) -> zipfile.ZipFile:
    """`unpacked` stops at each member's stated size, so the sum of those bounds what is unpacked."""
    archive = zipfile.ZipFile(source)
    if sum(member.file_size for member in archive.infolist()) > limit:
        raise InputError(f"{name} unpacks to more than the limit of {limit // MEGABYTE} MB.")
    return archive


def unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """`ZipFile.read` would unpack all that there is, and only then cut it to the stated size."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError  # The other methods cannot be stopped part of the way.
    with archive.open(member) as stream:
        return stream.read(member.file_size)


@contextmanager
def open_archive(file: File) -> Iterator[zipfile.ZipFile]:
    with unpacking(file.name):
        yield archive_in(file.name, io.BytesIO(file.data), file.limits.unpacked_bytes)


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
