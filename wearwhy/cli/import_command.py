"""`wearwhy import`: a closet file, a backup, a photo or a folder of photos."""

import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import typer

from wearwhy.cli import terminal
from wearwhy.closet.photographs import read_photo
from wearwhy.closet.transfer import Import, read_import, restore_would, save_import
from wearwhy.clothes.garment import Status
from wearwhy.clothes.items import Item, doubt_about, to_piece
from wearwhy.errors import InputError
from wearwhy.explain.public_plan import piece_part
from wearwhy.importing.columns import Report
from wearwhy.importing.file_limits import OWN_LIMITS
from wearwhy.importing.files import read_file
from wearwhy.importing.images import PHOTO_KINDS, PHOTO_SUFFIXES
from wearwhy.person.account import Person
from wearwhy.store.backup import Backup, zipped_backup
from wearwhy.store.updating import compare, in_words
from wearwhy.store.wardrobe import free_id
from wearwhy.stylist.options import Option
from wearwhy.wording import counted, listed


@dataclass
class Imported:
    report: Report
    items: list[tuple[Item, dict[str, str]]] = field(
        default_factory=list
    )  # each with its doubt, and its file
    added: int = 0
    changed: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)

    def as_json(self) -> dict[str, object]:
        return {
            "items": [_described(item) | more for item, more in self.items],
            "skipped": [entry._asdict() for entry in self.report.skipped],
            "added": self.added,
            "changed": self.changed,
            "missing": self.missing,
            "unrecognised": [item.name for item, _ in self.items if not to_piece(item).recognised],
            "notes": self.report.notes,
        }

    def lines(self, dry_run: bool) -> Iterator[str]:
        for item, _ in self.items:
            piece = to_piece(item)
            line = terminal.piece_line(
                piece_part(Option(piece, piece.garment, [])) | {"slot": piece.slot.value}
            )
            yield line if item.status is Status.READY else f"{line}  [{item.status}]"
        yield from (f"Changed: {change}" for change in self.changed)
        if self.missing:
            yield f"No longer in the file, and left as they are: {listed(self.missing)}."
        updated = f", {len(self.changed):,} changed" * bool(self.changed)
        outcome = "nothing was saved" if dry_run else f"{self.added:,} new{updated}"
        yield f"Read {counted(len(self.items), 'piece')}; {outcome}."

    @property
    def warnings(self) -> Iterator[str]:
        yield from self.report.warnings
        for item, more in self.items:
            name = more.get("file", f"“{item.name}”")
            if not to_piece(item).recognised:
                yield f"{name} is not recognised; give it a type to use it."
            elif more["doubt"]:
                yield f"{name} needs a look. {more['doubt']}."


def _described(item: Item) -> dict[str, object]:
    piece = to_piece(item)
    own = {"slot": piece.slot.value, "status": item.status.broadly.value}
    return {**piece_part(Option(piece, piece.garment, [])), **own}


def import_path(person: Person, name: str, dry_run: bool) -> Imported:
    path = Path(name).expanduser()
    if path.is_dir() or path.suffix.lower() in PHOTO_SUFFIXES:
        return _photos(person, path, dry_run)
    backup = zipped_backup(path.name, path) if path.is_file() and zipfile.is_zipfile(path) else None
    found = (
        Import([], Report(), backup)
        if backup
        else read_import(person, read_file(path, "closet", OWN_LIMITS.backup_bytes))
    )
    if found.backup:
        _confirm_restore(person, found.backup, dry_run)
    matches, guesses, missing, _ = compare(person.wardrobe.own, found.rows)
    items, added = (found.items, 0) if dry_run else save_import(person, found)
    kept_both = {row_id: f"{guess.question}; both are kept" for row_id, guess in guesses.items()}
    doubts = [kept_both.get(row.item.id, row.doubt) for row in found.rows] or list(map(doubt_about, items))
    return Imported(
        found.report,
        [(item, {"doubt": doubt}) for item, doubt in zip(items, doubts, strict=True)],
        added,
        [f"{m.saved.name}: {in_words(m.saved, m.updated)}" for m in matches.values() if m.changes],
        [item.name for item in missing],
    )


def _confirm_restore(person: Person, backup: Backup, dry_run: bool) -> None:
    """A script is told what changes, and a person at a terminal is asked too."""
    lines, overwrites = restore_would(person, backup)
    terminal.warn(lines if overwrites or dry_run else [])
    if overwrites and not dry_run and sys.stdin.isatty() and not typer.confirm("Restore it?", err=True):
        raise InputError("Nothing was restored.")


def _photos_in(folder: Path) -> list[Path]:
    visible = (
        path for path in folder.rglob("*") if not any(p[0] == "." for p in path.relative_to(folder).parts)
    )
    paths = sorted(path for path in visible if path.suffix.lower() in PHOTO_SUFFIXES and path.is_file())
    if not paths:
        raise InputError(f"The folder {folder} holds no {PHOTO_KINDS} photos.")
    return paths


def _photos(person: Person, source: Path, dry_run: bool) -> Imported:
    """Each is saved as it is read, so a folder that was interrupted can be imported again."""
    done, wardrobe, folder = Imported(Report()), person.wardrobe, source.is_dir()
    seen: dict[bytes, str] = {}
    taken = set(wardrobe.own.origins())
    paths = _photos_in(source) if folder else [source]
    with typer.progressbar(
        paths, label="Reading photos", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        for number, path in enumerate(bar, 1):
            name = path.relative_to(source).as_posix() if folder else path.name
            try:
                photo = read_photo(person, read_file(path, "photo"), [wardrobe.own], patient=True)
            except InputError as error:
                if not folder:
                    raise
                done.report.skip(number, str(error).rstrip("."))
                continue
            if (first := seen.setdefault(photo.digest, name)) != name:
                done.report.skip(number, f"{name} is the same photo as {first}")
                continue
            item = photo.known_as or photo.joins or replace(photo.item, id=free_id(photo.item, taken))
            if not (dry_run or photo.known_as):
                with person.owner.change():
                    added = [] if photo.joins else wardrobe.add([item])
                    wardrobe.own.set_pictures(item.id, photo.pictures)
                done.added += len(added)
            done.items.append((item, {"doubt": photo.doubt, "file": name}))
            done.report.notes += [note for note in photo.notes if note not in done.report.notes]
    return done
