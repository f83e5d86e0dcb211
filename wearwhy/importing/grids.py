"""Any spreadsheet, delimited text, JSON or plain list, as grids of text cells."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from wearwhy.errors import InputError
from wearwhy.importing.files import File, check_size, open_archive, text_of

_SEPARATORS = ",;\t|"
_CODE_FENCE = re.compile(r"(?m)^```\w*$")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_MAX_CELLS = 5_000_000
_MAX_DEPTH = 6
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad\u200e\u200f"))
# A leading apostrophe keeps a spreadsheet from running the cell; exports add one, and imports take it off.
FORMULA = re.compile(r"'*[=+\-@]")
GROUP = "group"

IsHeader = Callable[[str], bool]


class Line(NamedTuple):
    number: int
    cells: list[str]


class Grid(NamedTuple):
    name: str  # of the sheet, in a workbook of several
    lines: list[Line]  # without blank ones
    separator: str = ""  # of delimited text
    keyed: bool = False  # the first line is a header for certain


def read_grids(file: File, is_header: IsHeader, max_rows: int) -> list[Grid]:
    if file.is_zip or file.data.startswith(_OLD_EXCEL):
        grids = _workbook(file)
    else:
        text = _CODE_FENCE.sub("", text_of(file))  # as pasted from a chat
        grids = [_json(text, file.name, is_header) or _delimited(text, max_rows)]
    if sum(len(grid.lines) for grid in grids) > max_rows + 50:
        raise InputError(f"{file.name} has more than the limit of {max_rows:,} rows.")
    return [grid for grid in grids if grid.lines]


def clean(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    elif isinstance(value, datetime):
        value = value.date()
    text = "" if value is None else str(value)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE)).encode(errors="replace").decode()
    text = "\n".join(filter(None, (" ".join(line.split()) for line in text.replace("\x00", "").splitlines())))
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text


def _lines(rows: Iterator[tuple[int, list[Any]]]) -> list[Line]:
    return [Line(number, cells) for number, row in rows if any(cells := [clean(cell) for cell in row])]


def _workbook(file: File) -> list[Grid]:
    from python_calamine import CalamineWorkbook

    check_size(file)
    if file.is_zip:
        _check_extent(file)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        sheets = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names
        }
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # The parser is Rust, and its panics are not Exceptions.
        raise InputError(
            f"{file.name} is not a workbook that can be read; save it as xlsx, ods or CSV."
        ) from None
    filled = {name: lines for name, rows in sheets.items() if (lines := _lines(enumerate(rows, 1)))}
    return [Grid(name if len(filled) > 1 else "", lines) for name, lines in filled.items()]


def _check_extent(file: File) -> None:
    """The parser lays a sheet out in full, so one stray far-off cell could exhaust memory."""
    with open_archive(file) as archive:
        for name in archive.namelist():
            if name.startswith("xl/worksheets/") and name.endswith(".xml"):
                cells = re.findall(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>/]*>', archive.read(name))
                width = max((int(column, 36) for column in {column for column, _ in cells}), default=0)
                if width * max((int(row) for _, row in cells), default=0) > _MAX_CELLS * 8:
                    raise InputError(
                        f"{file.name} has cells far outside its table; delete them and save again."
                    )


def _delimited(text: str, max_rows: int) -> Grid:
    hint = re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE)
    if hint:
        text = "\n" + text[hint.end() :]
    separator = hint[1] if hint and hint[1] in _SEPARATORS else _separator(text)
    lines: list[Line] = []
    for number, row in _split(text, separator):
        cells = [clean(cell) for cell in row]
        if any(cells) and not (separator == "|" and all(re.fullmatch(r"[:-]*", cell) for cell in cells)):
            lines.append(Line(number, cells))
            if len(lines) > max_rows + 50:
                break
    return Grid("", lines, separator)


def _split(text: str, separator: str) -> list[tuple[int, list[str]]]:
    try:
        return list(
            enumerate(
                csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True), 1
            )
        )
    except csv.Error:
        # A stray quote would swallow the rows after it, so each line stands alone.
        return [(number, _split_line(line, separator)) for number, line in enumerate(text.split("\n"), 1)]


def _split_line(line: str, separator: str) -> list[str]:
    if line.count('"') % 2 or len(line) > csv.field_size_limit():
        return [cell.strip('" ') for cell in line.split(separator)]
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _separator(text: str) -> str:
    from clevercsv import Sniffer

    # The sample is short because the time taken grows with the square of a cell's length.
    dialect = Sniffer().sniff(text[:5000], delimiters=list(_SEPARATORS))
    return (dialect and dialect.delimiter) or ","


def _json(text: str, name: str, is_header: IsHeader) -> Grid | None:
    named_json = name.lower().endswith((".json", ".jsonl", ".ndjson"))
    if not named_json and not re.match(r'\s*(?:\[\s*[\[{"\]]|\{)', text):
        return None
    records = list(_records(parse_json(text, name), "", is_header, 0))
    columns = list(dict.fromkeys(key for record in records for key in record))
    if len(columns) * len(records) > _MAX_CELLS:
        raise InputError(f"{name} has too many different keys to be read as a list.")
    lines = [Line(n, [_flat(record.get(key)) for key in columns]) for n, record in enumerate(records, 1)]
    return Grid("", [Line(0, [clean(column) for column in columns]), *lines] if records else [], keyed=True)


def parse_json(text: str, name: str) -> Any:
    """Reads one document, or one a line."""
    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            return [json.loads(line) for line in text.split("\n") if line.strip()]
    except json.JSONDecodeError as error:
        raise InputError(f"{name} is not valid JSON: {error.msg.lower()} at line {error.lineno}.") from None
    except (RecursionError, ValueError):
        raise InputError(
            f"{name} is not JSON that can be read: it is nested too deeply or a number is too long."
        ) from None


def _records(node: Any, group: str, is_header: IsHeader, depth: int) -> Iterator[dict[str, Any]]:
    """Finds the records, however they are wrapped or grouped. The nearest group's name goes with them."""
    if depth > _MAX_DEPTH:
        return
    if isinstance(node, list):
        for child in node:
            if isinstance(child, dict | list):
                yield from _records(child, group, is_header, depth + 1)
            else:
                yield {"name": child if isinstance(child, str) else None, GROUP: group}
    elif isinstance(node, dict):
        plain = {key: value for key, value in node.items() if not isinstance(value, dict | list)}
        holds_records = any(
            isinstance(v, list) and any(isinstance(x, dict) for x in v) for v in node.values()
        )
        named = sum(map(is_header, plain))
        if (
            (depth and not node)
            or (plain and not holds_records and (named or depth))
            or (named > 1 and depth)
        ):
            nested = {
                k: v
                for value in node.values()
                if isinstance(value, dict)
                for k, v in value.items()
                if k != "name"
            }
            yield {GROUP: group} | nested | node
            return
        shelf = next((str(value) for key, value in plain.items() if depth and is_header(key)), "")
        for key, child in node.items():
            if isinstance(child, dict | list):
                yield from _records(child, shelf or key, is_header, depth + 1)


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        value = value.get("name") or value.get("amount") or value.get("value")
    parts = value if isinstance(value, list) else [value]
    plain = (part.get("name") if isinstance(part, dict) else part for part in parts)
    return ", ".join(clean(part) for part in plain if part is not None and not isinstance(part, list | dict))
