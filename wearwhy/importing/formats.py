"""Any spreadsheet, delimited text, JSON, YAML or note, as grids."""

import re

from wearwhy.errors import InputError
from wearwhy.importing.columns import Report, Schema
from wearwhy.importing.file_limits import check_bytes, check_count
from wearwhy.importing.files import File, text_of
from wearwhy.importing.grids import Budget, Grid, delimited
from wearwhy.importing.trees import grids_in, parse_json, parse_yaml
from wearwhy.importing.workbooks import is_workbook, read_workbook

_FENCED = re.compile(r"\s*```(\w*)\n(.*)\n```\s*", re.DOTALL)  # as pasted from a chat
_OPENS_AS_JSON = re.compile(r'\s*(?:\[\s*(?:[{"]|\[\s*["\[{\d]|]\s*$)|\{)')


def read_grids(file: File, schema: Schema, max_rows: int, report: Report) -> list[Grid]:
    budget, form = Budget(file.name, max_rows, file.limits.cells), file.name.lower().rpartition(".")[2]
    if is_workbook(file):
        return read_workbook(file, budget, report.notes)
    check_bytes(file.name, len(file.data), file.limits.table_bytes)
    if file.is_json_backup:
        raise InputError(f"{file.name} is a backup, not a list; restore it instead.")
    text = text_of(file, report.notes)
    if (fenced := _FENCED.fullmatch(text)) and "```" not in fenced[2]:
        form, text = fenced[1] or form, fenced[2]
    if form in ("yaml", "yml"):
        grids = list(grids_in(parse_yaml(text, file.name, file.limits.yaml_values), schema.field_of, budget))
    elif form in ("json", "jsonl", "ndjson") or _OPENS_AS_JSON.match(text):
        check_count(file.name, text.count("{") + text.count("["), file.limits.cells, "values")
        grids = list(grids_in(parse_json(text, file.name), schema.field_of, budget))
    else:
        grids = [delimited(text, budget)]
    return [grid for grid in grids if grid.lines]
