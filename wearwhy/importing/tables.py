"""Finds the tables in a grid, stacked or side by side, and the headings over their rows."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest

from wearwhy.clothes.kinds import find_term
from wearwhy.importing.closet_columns import SCHEMA, columns_of, garment_share, guessed_columns, sample_of
from wearwhy.importing.columns import BLANKS, TITLE_ROWS, Record, Report, records_under
from wearwhy.importing.grids import Grid, GridLine
from wearwhy.importing.headings import is_label, is_plural_kind, is_sentence, is_shelf, is_total
from wearwhy.importing.notes import is_list_like, parts_of_note
from wearwhy.importing.statuses import heading_status
from wearwhy.text import key_of
from wearwhy.wording import listed

_DITTOS = frozenset({'"', "''", "”", "“", "〃", "ditto", "Ditto", "same", "Same", "as above", "^"})
_DAYS = ("day", "date", "outfit", "week", "weekday")


def records_in(grid: Grid, report: Report) -> Iterator[Record]:
    grid = _upright(grid)
    first = None if not grid.keyed and is_list_like(grid) else _first_header(grid)
    if first is None:
        yield from _without_a_header(grid, report)
        return
    lines = grid.lines
    later = [] if grid.keyed else [at for at in range(first + 1, len(lines)) if _is_another_header(lines[at])]
    starts = [0, *(_start_of_titles(lines, at) for at in later), len(lines)]
    for at, (start, end) in zip([first, *later], pairwise(starts), strict=True):
        if at != first:
            report.skip(lines[at].number, "it is a header", grid.name)
        elif at:
            report.notes.append(f"Rows above the header on row {lines[at].number} were read as a title.")
        for table, header in _side_by_side(grid._replace(lines=lines[start:end]), at - start):
            yield from _in_table(table, header, report)


def _upright(grid: Grid) -> Grid:
    """Some tables have a column for each piece, and the header down the side."""
    side = [SCHEMA.field_of(line.filled[0]) for line in grid.lines[:30]]
    if grid.keyed or len(grid.lines) > 30 or "name" not in side[:3] or len(set(side) - {""}) < 2:
        return grid
    lines = grid.lines[side.index("name") :]
    if sum(map(_names_a_piece, lines[0].filled)) < 2:
        return grid
    columns = zip_longest(*(line.cells for line in lines), fillvalue="")
    return grid._replace(
        lines=[GridLine(n, list(cells)) for n, cells in enumerate(columns, 1) if any(cells)], text=""
    )


def _names_a_piece(cell: str) -> bool:
    term = find_term(cell[:200])
    return bool(
        term and not (is_shelf(cell) or is_plural_kind(cell) or SCHEMA.column(cell) or is_label(cell))
    )


def _first_header(grid: Grid) -> int | None:
    if grid.keyed:
        return 0
    best, most, pieces = None, 0, 0
    for at, line in enumerate(grid.lines[:TITLE_ROWS]):
        cells = line.filled[:200]
        fields = {SCHEMA.field_of(cell) for cell in cells} - {""}
        groups = sum(bool(is_shelf(cell) or heading_status(cell)) for cell in cells)
        named = sum(map(_names_a_piece, cells))
        alone = len(cells) == 1 and at == 0 and SCHEMA.field_of(cells[0]) == "name" and not is_label(cells[0])
        plain = (
            len(cells) > 1
            and (named * 4 < len(cells) or (len(fields) > max(1, named) and bool(fields & SCHEMA.essential)))
            and (fields or groups > 1 or (groups and all(map(is_label, cells))))
        )
        merit = 2 * len(fields) + groups + 2 * bool(fields & SCHEMA.essential) if alone or plain else 0
        if merit > most:
            best, most = at, merit
        if (pieces := pieces + (named and not plain and not is_sentence(cells[0]))) > 1:
            break
    return best


def _is_another_header(line: GridLine) -> bool:
    known = [cell for cell in line.filled[:20] if SCHEMA.is_plainly_a_header(cell)]
    fields = set(map(SCHEMA.field_of, known))
    enough = len(fields) > 1 or (len(known) == 1 and "name" in fields and len(line.filled) > 1)
    holds_values = any(
        c not in known and (c[0].isdigit() or (find_term(c[:200]) and "(" not in c)) for c in line.filled[:20]
    )
    return enough and not holds_values and bool(fields & {"color", *SCHEMA.essential})


def _start_of_titles(lines: list[GridLine], header: int) -> int:
    above = lines[header - 1]
    titled = all(not _names_a_piece(cell) and not is_total(cell) for cell in above.filled)
    return header - (
        titled
        and (len(above.filled) == 1 or all(map(is_label, above.filled)))
        and not _is_another_header(above)
    )


def _side_by_side(grid: Grid, header_at: int) -> Iterator[tuple[Grid, list[str]]]:
    """Each table's body, under its own titles, with its header."""
    titles, (_, header), body = grid.lines[:header_at], grid.lines[header_at], grid.lines[header_at + 1 :]
    keys = list(map(key_of, header))
    holds_names = [
        at
        for at, cell in enumerate(header[:200])
        if not grid.keyed
        and (SCHEMA.field_of(cell) in ("name", "") or is_shelf(cell) or heading_status(cell))
        and garment_share(sample_of(body, at)) > (0.2 if is_shelf(cell) else 0.5)
    ]
    labelled = [at for at in holds_names if SCHEMA.field_of(header[at]) != "name"]
    twice = [at for at in holds_names if keys[at] == keys[holds_names[0]] or "" in keys[holds_names[0] : at]]
    has_its_own = any(SCHEMA.field_of(cell) in SCHEMA.essential for cell in header) and len(labelled) < len(
        holds_names
    )
    columns = twice if has_its_own else labelled
    if len(columns) < 2:
        yield grid._replace(lines=body, headings=(*grid.headings, *(t.filled[0] for t in titles))), header
        return
    lead = next(at for at, cell in enumerate(header) if cell)
    offset = max(0, columns[0] - lead) if has_its_own else 0
    plan = key_of(header[lead]) in _DAYS and not has_its_own
    for start, end in pairwise([*(at - offset for at in columns), max(len(header), columns[-1] + 1)]):
        above = [next(filter(None, t.cells[start:end] if len(t.filled) > 1 else t.cells), "") for t in titles]
        own = header[start:end]
        if not has_its_own:
            above, own = [*above, *["outfits"] * plan, own[0]], ["name", *own[1:]]
        lines = [GridLine(number, cells[start:end]) for number, cells in body if any(cells[start:end])]
        if not has_its_own and columns[0] > 0 and (rows := _filled_down(body, columns[0] - 1)):
            own, lines = (
                [*own, "group"],
                [GridLine(n, [*_padded(c, end - start), rows.get(n, "")]) for n, c in lines],
            )
        yield grid._replace(lines=lines, headings=(*grid.headings, *filter(None, above))), own


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


def _filled_down(body: list[GridLine], at: int) -> dict[int, str]:
    """By row, the label that stands for it in a column of merged cells."""
    labels, label = {}, ""
    for number, cells in body:
        labels[number] = label = "".join(cells[at : at + 1]) or label
    return labels if label else {}


def _in_table(table: Grid, header: list[str], report: Report) -> Iterator[Record]:
    if not table.lines:
        return
    columns = columns_of(header, table.lines)
    fields = [column.field if column else "" for column in columns]
    if SCHEMA.essential.isdisjoint(fields):
        report.nameless.append(", ".join(filter(None, header[:8]))[:120])
        return
    table = table._replace(lines=list(_without_dittos(table.lines)))
    headings = _heading_rows(table, fields)
    body = [line for line in table.lines if line.number not in headings]
    may_merge = "name" in fields and not {"id", "set_name"} <= set(
        fields
    )  # In an export, a blank is a blank.
    merged = [
        _filled_down(body, at)
        for at, field in enumerate(fields)
        if field in ("type", "group", "") and may_merge and _is_merged(sample_of(body, at), body)
    ]
    above: dict[int, tuple[str, ...]] = {}
    under: tuple[str, ...] = ()
    for number, _ in table.lines:
        if number in headings:
            report.skip(number, f"“{headings[number][:60]}” is a heading", table.name)
            under = _beneath(under, headings[number])
        above[number] = under
    totals = {
        line.number
        for line in body
        if is_total(line.filled[0]) and not table.keyed and not any(map(_names_a_piece, line.filled[1:2]))
    }
    for number in totals:
        report.skip(number, "it is a total or a note", table.name)
    body = [line for line in body if line.number not in totals]
    for record in records_under(header, columns, table._replace(lines=body), report):
        own = (*above[record.row], *(labels.get(record.row, "") for labels in merged), record.first("group"))
        yield record._replace(headings=(*table.headings, *filter(None, own)), sheet=table.name)


def _without_dittos(lines: list[GridLine]) -> Iterator[GridLine]:
    above: list[str] = []
    for number, cells in lines:
        if not _DITTOS.isdisjoint(cells):
            cells = [up if cell in _DITTOS else cell for cell, up in zip_longest(cells, above, fillvalue="")]
        yield GridLine(number, above := cells)


def _beneath(headings: tuple[str, ...], heading: str) -> tuple[str, ...]:
    """Rows show no levels, so a category stays under "Wishlist" only if that had nothing else above it."""
    opened_with_status = headings and heading_status(headings[0]) and is_shelf(heading)
    return (headings[0], heading) if opened_with_status else (heading,)


def _is_merged(labels: list[str], body: list[GridLine]) -> bool:
    few = 0 < len(labels) <= 0.7 * min(len(body), 200) and len(set(labels)) == len(labels)
    return few and sum(bool(is_label(label) or is_plural_kind(label)) for label in labels) > len(labels) / 2


def _heading_rows(table: Grid, fields: list[str]) -> dict[int, str]:
    lines = table.lines
    found: dict[int, str] = {}
    dense = sum(len(line.filled) > 1 for line in lines) >= 0.6 * len(lines)
    for before, line, after in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        text, *rest = line.filled
        if table.keyed or after is None or is_total(text) or not all(map(_is_a_count, rest)):
            continue
        apart = before is None or line.number - before.number > 1
        shouted = text.isupper() and not any(cell.isupper() for cell in after.filled if find_term(cell))
        kind = is_plural_kind(text) and (shouted or (dense and _heads(text, after)))
        only_a_type = "name" not in fields and bool(rest)
        unknown = (
            dense and (apart or shouted) and not rest and not find_term(text[:200]) and not is_sentence(text)
        )
        if (
            (is_label(text) and (not rest or (is_shelf(text) and (apart or shouted))))
            or (kind and not rest)
            or unknown
        ):
            found |= {} if only_a_type else {line.number: text}
    return found


def _is_a_count(cell: str) -> bool:
    return cell.isdigit() or cell.lower() in ("false", *BLANKS)


def _heads(kind: str, line: GridLine) -> bool:
    own, other = find_term(kind), next(filter(None, map(find_term, line.filled)), None)
    return bool(own and len(line.filled) > 1 and (other is None or other.garment.slot is own.garment.slot))


def _without_a_header(grid: Grid, report: Report) -> Iterator[Record]:
    wide = [line for line in grid.lines if len(line.filled) > 1]
    if not is_list_like(grid) and len(wide) >= max(2, 0.6 * len(grid.lines)):
        columns = guessed_columns(wide)
        fields = [column.field for column in columns]
        if fields.count("name") == 1 or ("type" in fields and "name" not in fields):
            read_as = listed(f"column {at} as {field}" for at, field in enumerate(fields[:12], 1))
            report.notes.append(f"No header was understood, so the cells decided: {read_as}.")
            lines = grid.lines
            if not any(find_term(cell[:200]) for cell in lines[0].cells) and len(lines[0].filled) > 1:
                report.skip(lines[0].number, f"it looks like a header: {listed(lines[0].filled)}", grid.name)
                lines = lines[1:]
            yield from _in_table(grid._replace(lines=lines), fields, report)
            return
        headed = not any(map(_names_a_piece, wide[0].filled))
        if fields.count("name") > 1 and (headed or not grid.text or grid.separator == "\t"):
            yield from _in_columns(grid, report)
            return
        if not any(find_term(cell[:200]) for line in wide[:200] for cell in line.filled[:20]):
            report.nameless.append(", ".join(grid.lines[0].filled[:8])[:120])
            return
    yield from _in_note(grid, report)


def _in_columns(grid: Grid, report: Report) -> Iterator[Record]:
    """Lists that stand next to each other, each with its own headings."""
    for at in range(min(200, max(len(line.cells) for line in grid.lines))):
        lines = [
            GridLine(number, cells[at : at + 1]) for number, cells in grid.lines if any(cells[at : at + 1])
        ]
        if garment_share(sample_of(lines, 0)) > 0.3:
            top = (
                lines[0].cells
                if lines[0].number == grid.lines[0].number and not _names_a_piece(lines[0].cells[0])
                else []
            )
            column = Grid(grid.name, lines[len(top) :], headings=(*grid.headings, *top))
            yield from _in_note(column, report)


def _in_note(grid: Grid, report: Report) -> Iterator[Record]:
    for part in parts_of_note(grid, report):
        yield from [part] if isinstance(part, Record) else records_in(part, report) if part.lines else []
