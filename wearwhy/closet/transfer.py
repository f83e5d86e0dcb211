"""Getting a closet in and out: imports with a preview, and exports."""

import io
from contextlib import suppress
from dataclasses import dataclass
from typing import BinaryIO

from wearwhy.clothes.items import Item
from wearwhy.errors import InputError
from wearwhy.importing.closet_file import read_closet
from wearwhy.importing.columns import Report
from wearwhy.importing.file_limits import limits_for
from wearwhy.importing.files import File
from wearwhy.importing.rows import Row
from wearwhy.person.account import Person
from wearwhy.store.backup import Backup, read_backup, write_backup
from wearwhy.store.exports import closet_csv
from wearwhy.store.restoring import difference, restore
from wearwhy.store.updating import EXPORTED, compare, remember
from wearwhy.wording import counted, listed

_NAMES_SHOWN = 8


@dataclass(frozen=True)
class Import:
    rows: list[Row]
    report: Report
    backup: Backup | None = None

    @property
    def items(self) -> list[Item]:
        return self.backup.items if self.backup else [row.item for row in self.rows]


def read_import(person: Person, file: File) -> Import:
    file = file._replace(limits=limits_for(person.services.demo))
    if backup := read_backup(file):
        return Import([], Report(), backup)
    closet = read_closet(file, person.today)
    if not closet.items and not closet.report.skipped:
        raise InputError(f"{file.name} has no pieces in it.")
    return Import(closet.rows, closet.report)


def save_import(person: Person, found: Import) -> tuple[list[Item], int]:
    """All of it or none. Gives the pieces under their saved ids, and how many were new."""
    if found.backup:
        before = len(person.wardrobe.own.origins())
        restore(person.owner, found.backup)
        return found.items, len(person.wardrobe.own.origins()) - before
    with person.owner.change():
        own = person.wardrobe.own
        matches, _, _, record = compare(own, found.rows)
        new = [item for item in found.items if item.id not in matches]
        saved = {old.id: item for old, item in zip(new, person.wardrobe.add(new), strict=True)}
        saved |= {row_id: match.updated for row_id, match in matches.items()}
        own.update(match.updated for match in matches.values() if match.changes)
        person.note_currency(found.rows)
        rows = {item.id: item for item in new} | {row_id: match.row for row_id, match in matches.items()}
        remember(own, {saved[row_id].id: row for row_id, row in rows.items()}, record)
    return [saved[item.id] for item in found.items], len(new)


def restore_would(person: Person, backup: Backup) -> tuple[list[str], bool]:
    """What restoring would do, and whether any of that overwrites something."""
    found = difference(person.owner, backup)
    names = [item.name for item in found.overwritten]
    names[_NAMES_SHOWN:] = [f"{len(names) - _NAMES_SHOWN} more"] if len(names) > _NAMES_SHOWN else []
    losses = [
        names and f"Put back as in the backup, losing later edits: {listed(names)}.",
        found.replaced_documents and f"Replaced: your {listed(found.replaced_documents)}.",
        found.replaced_entries and f"Replaced in the diary: {counted(found.replaced_entries, 'look')}.",
    ]
    gains = (
        f"Added: {counted(len(found.added), 'piece')}, and {counted(found.new_entries, 'look')} in the diary."
    )
    left = found.untouched and f"Left alone: {counted(found.untouched, 'piece')} that it does not hold."
    return [line for line in (gains, *losses, left) if isinstance(line, str)], any(losses)


def export(person: Person, file_name: str) -> bytes:
    write_export(person, file_name, buffer := io.BytesIO())
    return buffer.getvalue()


def write_export(person: Person, file_name: str, stream: BinaryIO) -> None:
    """A .csv is the pieces; anything else is a full backup."""
    extension = file_name.lower().rpartition(".")[2]
    if extension in ("xlsx", "xls", "ods", "tsv", "txt", "pdf"):
        raise InputError(
            f"Wearwhy does not write .{extension}; use .csv for a spreadsheet, or .zip for a full backup."
        )
    if extension == "csv":
        stream.write(closet_csv(items := person.wardrobe.items()))
        if not person.wardrobe.sample:
            with suppress(InputError):  # A full disk or quota must not keep a closet in.
                remember(person.wardrobe.own, {item.id: item for item in items}, EXPORTED)
    else:
        write_backup(person.owner, stream, zipped=extension != "json")
