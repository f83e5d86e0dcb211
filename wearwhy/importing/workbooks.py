"""The visible sheets of an xlsx, xls or ods workbook, as grids."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from itertools import pairwise

from wearwhy.errors import InputError
from wearwhy.importing.file_limits import DEMO_LIMITS
from wearwhy.importing.files import File, check_size, open_archive, unpacked
from wearwhy.importing.grids import Budget, Grid, lines_of

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_FAR_ROWS, _FAR_COLUMNS = 1000, 60
_XLSX_CELL = re.compile(
    rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,7})"[^<>/]*>(?:[^<]++|<(?!/?(?:\w+:)?c[ >]))*+</(?:\w+:)?c>'
)
_ODS_REPEAT = re.compile(rb"""number-(rows|columns)-repeated=["'](\d{1,12})["']""")


def is_workbook(file: File) -> bool:
    return file.is_zip or file.data.startswith(_OLD_EXCEL)


def read_workbook(file: File, budget: Budget, notes: list[str]) -> list[Grid]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    check_size(file)
    if file.limits is DEMO_LIMITS and not file.is_zip:  # Its extent is only known once it is in memory.
        raise InputError(f"This demo does not read old Excel files; save {file.name} as xlsx or CSV.")
    data, has_strikes = _drawn_in(file, notes) if file.is_zip else (file.data, False)
    grids = []
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            if sheet.visible != SheetVisibleEnum.Visible:
                notes.append(f"The sheet {sheet.name} is hidden, so it was not read.")
                continue
            rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for row, column in _struck_cells(data, sheet.name, len(rows)) if has_strikes and rows else ():
                rows[row][column] = f"~~{rows[row][column]}~~"
            if lines := lines_of(enumerate(rows, 1), budget):
                grids.append(Grid(sheet.name, lines, headings=(sheet.name,)))
    except (KeyboardInterrupt, SystemExit, InputError):
        raise
    except BaseException:  # The parser is Rust, and its panics are not Exceptions.
        raise InputError(
            f"{file.name} is not a workbook that can be read; save it as xlsx, ods or CSV."
        ) from None
    return grids if len(grids) > 1 else [grid._replace(name="") for grid in grids]


def _struck_cells(data: bytes, sheet: str, height: int) -> list[tuple[int, int]]:
    import openpyxl

    with warnings.catch_warnings(action="ignore"):
        rows = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)[sheet]
        rows.reset_dimensions()
        return [
            (y, x)
            for y, row in enumerate(rows.iter_rows(max_row=height))
            for x, cell in enumerate(row)
            if isinstance(cell.value, str) and cell.value and cell.font.strike
        ]


def _drawn_in(file: File, notes: list[str]) -> tuple[bytes, bool]:
    """The parser lays a sheet out in full, so one far-off cell would exhaust memory.

    Gives the workbook without that distance, and whether any of its text may be struck through.
    """
    copy, has_strikes = io.BytesIO(), False
    with open_archive(file) as archive, zipfile.ZipFile(copy, "w") as smaller:
        for name in dict.fromkeys(archive.namelist()):
            part, extent = unpacked(archive, archive.getinfo(name)), 0
            if name == "content.xml":
                part, extent = _with_short_gaps(part)
            elif name.startswith("xl/worksheets/") and name.endswith(".xml"):
                part, extent = _without_strays(part, notes)
            if extent > 4 * file.limits.cells:
                raise InputError(f"{file.name} has more than the limit of {file.limits.cells:,} cells.")
            has_strikes |= name == "xl/styles.xml" and bool(re.search(rb'<strike(?! val="[0f])', part))
            smaller.writestr(name, part)
    return copy.getvalue(), has_strikes


def _with_short_gaps(content: bytes) -> tuple[bytes, int]:
    def shortened(match: re.Match[bytes]) -> bytes:
        far = int(match[2]) > (_FAR_ROWS if match[1] == b"rows" else _FAR_COLUMNS)
        return b'number-%b-repeated="%d"' % (match[1], 3 if far else int(match[2]))

    def length(xml: bytes, tag: bytes, way: bytes) -> int:
        repeats = (int(count) - 1 for along, count in _ODS_REPEAT.findall(xml) if along == way)
        return xml.count(b"<table:table-" + tag) + sum(repeats)

    content = _ODS_REPEAT.sub(shortened, content)
    width = max(length(row, b"cell", b"columns") for row in content.split(b"</table:table-row>"))
    return content, width * length(content, b"row", b"rows")


def _without_strays(sheet: bytes, notes: list[str]) -> tuple[bytes, int]:
    def column(letters: bytes) -> int:
        return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))

    letters, rows = set(), set()
    for cell in _XLSX_CELL.finditer(sheet):
        letters.add(cell[1])
        rows.add(int(cell[2]))
    width, height = _reach(map(column, letters), _FAR_COLUMNS), _reach(rows, _FAR_ROWS)
    near, strays = {name for name in letters if column(name) <= width}, []

    def kept(cell: re.Match[bytes]) -> bytes:
        if cell[1] in near and int(cell[2]) <= height:
            return cell[0]
        strays.append((cell[1] + cell[2]).decode())
        return b""

    if near != letters or height < max(rows, default=0):
        sheet = _XLSX_CELL.sub(kept, sheet)
        more = f" and {len(strays) - 1:,} more" * (len(strays) > 1)
        notes.append(f"Far outside the table, and so not read: cell {strays[0]}{more}.")
    return sheet, width * height


def _reach(places: Iterable[int], far: int) -> int:
    """The last place before the first long gap."""
    ordered = sorted(places) or [0]
    return next((one for one, following in pairwise(ordered) if following - one > far), ordered[-1])
