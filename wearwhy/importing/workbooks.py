"""The visible sheets of an xlsx, xls or ods workbook, as grids.

calamine lays a sheet out in full, so that one far-off cell exhausts memory. It is therefore kept for the
formats that nothing else reads, and xlsx and ods are read a row at a time.
"""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import Any, NamedTuple
from xml.etree import ElementTree

from wearwhy.errors import InputError
from wearwhy.importing.file_limits import DEMO_LIMITS, check_count
from wearwhy.importing.files import File, check_size, open_archive, unpacked
from wearwhy.importing.grids import Budget, Grid, lines_of

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_XLSX = b"schemas.openxmlformats.org/spreadsheetml"
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_ROWS_OF_A_SHEET = 2**20
_ELEMENTS_A_CELL = 5
_WIDEST_GAP = 60

FilledRow = tuple[int, dict[int, object]]  # its number, and its values by column


class Sheet(NamedTuple):
    name: str
    visible: bool
    rows: Iterable[FilledRow]


def is_workbook(file: File) -> bool:
    return file.is_zip or file.data.startswith(_OLD_EXCEL)


def read_workbook(file: File, budget: Budget, notes: list[str]) -> list[Grid]:
    check_size(file)
    grids = []
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl names each feature that it passes over.
            for name, visible, rows in _sheets(file):
                if not visible:
                    notes.append(f"The sheet {name} is hidden, so it was not read.")
                elif lines := lines_of(_laid_out(rows, budget.afresh()), budget):
                    grids.append(Grid(name, lines, headings=(name,)))
    except (KeyboardInterrupt, SystemExit, InputError):
        raise
    except BaseException:  # calamine is Rust, and its panics are not Exceptions.
        raise InputError(
            f"{file.name} is not a workbook that can be read; save it as xlsx, ods or CSV."
        ) from None
    return grids if len(grids) > 1 else [grid._replace(name="") for grid in grids]


def _laid_out(rows: Iterable[FilledRow], budget: Budget) -> Iterator[tuple[int, list[object]]]:
    """At one width, with any long run of empty columns shortened."""
    filled = []
    for number, values in rows:
        budget.spend(len(values))
        filled.append((number, values))
    used = sorted({column for _, values in filled for column in values})
    steps = (after - before for before, after in pairwise([-1, *used]))
    ends = list(accumulate(step if step <= _WIDEST_GAP else 2 for step in steps))
    places = {column: end - 1 for column, end in zip(used, ends, strict=True)}
    for number, values in filled:
        cells: list[object] = [""] * ends[-1]
        for column, value in values.items():
            cells[places[column]] = value
        yield number, cells


def _sheets(file: File) -> Iterator[Sheet]:
    parts = _parts_of(file) if file.is_zip else {}
    if "content.xml" in parts:
        return _ods_sheets(parts["content.xml"], file)
    if _XLSX in parts.get("xl/workbook.xml", b""):
        return _xlsx_sheets(parts, file)
    if file.limits is DEMO_LIMITS:
        raise InputError(f"This demo reads only xlsx and ods workbooks; save {file.name} as xlsx or CSV.")
    return _other_sheets(file)


def _parts_of(file: File) -> dict[str, bytes]:
    """Parsed, an element takes far more memory than its text, and an entity may stand for any number."""
    with open_archive(file) as archive:
        parts = {member.filename: unpacked(archive, member) for member in archive.infolist()}
    elements = sum(part.count(b"<") - part.count(b"</") for part in parts.values())
    check_count(file.name, elements // _ELEMENTS_A_CELL, file.limits.cells, "cells")
    if any(b"<!ENTITY" in part.replace(b"\x00", b"") for part in parts.values()):
        raise ValueError("No spreadsheet writes entities.")
    return parts


def _xlsx_sheets(parts: dict[str, bytes], file: File) -> Iterator[Sheet]:
    import openpyxl

    # openpyxl would unpack a part past its stated size, so it is given the parts as they were checked.
    with zipfile.ZipFile(checked := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    with_blanks = Budget(file.name, 2 * _ROWS_OF_A_SHEET, 10 * file.limits.cells)

    def filled(rows: Iterable[Iterable[Any]]) -> Iterator[FilledRow]:
        for number, row in enumerate(map(tuple, rows), 1):
            with_blanks.spend(len(row))
            if values := {at: _xlsx_value(cell) for at, cell in enumerate(row) if _holds_a_value(cell)}:
                yield number, values

    for sheet in openpyxl.load_workbook(checked, read_only=True, data_only=True, keep_links=False):
        sheet.reset_dimensions()  # Some programs state them wrongly.
        yield Sheet(sheet.title, sheet.sheet_state == "visible", filled(sheet.iter_rows()))


def _holds_a_value(cell: Any) -> bool:
    return cell.value not in (None, "") and cell.data_type != "e"


def _xlsx_value(cell: Any) -> object:
    from openpyxl.utils.escape import unescape

    if not isinstance(cell.value, str):
        return cell.value
    text = unescape(cell.value)
    return f"~~{text}~~" if cell.has_style and cell.font.strike else text


def _ods_sheets(content: bytes, file: File) -> Iterator[Sheet]:
    document = ElementTree.fromstring(content)
    hiding = {
        style.get(f"{_STYLE}name")
        for style in document.iterfind(f".//{_STYLE}table-properties[@{_TABLE}display='false']/..")
    }
    for table in document.iter(f"{_TABLE}table"):
        visible = table.get(f"{_TABLE}style-name") not in hiding
        yield Sheet(table.get(f"{_TABLE}name", ""), visible, _ods_rows(table, file))


def _ods_rows(table: ElementTree.Element, file: File) -> Iterator[FilledRow]:
    for numbers, row in _repeated(table.iter(f"{_TABLE}table-row"), "rows"):
        values: dict[int, object] = {}
        for columns, cell in _repeated(row, "columns"):
            if (value := _ods_value(cell)) != "":
                check_count(file.name, len(values) + len(columns), file.limits.cells, "cells")
                values |= dict.fromkeys(columns, value)
        if values:
            yield from ((number + 1, values) for number in numbers)


def _repeated(
    elements: Iterable[ElementTree.Element], way: str
) -> Iterator[tuple[range, ElementTree.Element]]:
    """Each with the places that it fills."""
    start = 0
    for element in elements:
        places = range(start, start + int(element.get(f"{_TABLE}number-{way}-repeated", 1)))
        yield places, element
        start = places.stop


def _ods_value(cell: ElementTree.Element) -> object:
    if number := cell.get(f"{_OFFICE}value"):
        return float(number)
    if day := cell.get(f"{_OFFICE}date-value"):
        return day.partition("T")[0]
    if tick := cell.get(f"{_OFFICE}boolean-value"):
        return tick.lower() == "true"
    for space in (*cell.iter(f"{_TEXT}s"), *cell.iter(f"{_TEXT}tab"), *cell.iter(f"{_TEXT}line-break")):
        space.text = " "
    return "\n".join("".join(paragraph.itertext()) for paragraph in cell.iterfind(f"{_TEXT}p"))


def _other_sheets(file: File) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    def filled(name: str) -> Iterator[FilledRow]:
        for number, row in enumerate(book.get_sheet_by_name(name).to_python(skip_empty_area=False), 1):
            if values := {at: value for at, value in enumerate(row) if value != ""}:
                yield number, dict(values)

    book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
    for sheet in book.sheets_metadata:
        yield Sheet(sheet.name, sheet.visible == SheetVisibleEnum.Visible, filled(sheet.name))
