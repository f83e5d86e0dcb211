"""JSON and YAML, however their records are wrapped, grouped or keyed, as grids."""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from wearwhy.clothes.kinds import find_term
from wearwhy.clothes.labels import read_formality, read_seasons
from wearwhy.errors import InputError
from wearwhy.importing.file_limits import MEGABYTE, check_bytes, check_count
from wearwhy.importing.grids import Budget, Grid, GridLine, clean, lines_of
from wearwhy.importing.headings import is_label, is_shelf

_MAX_YAML_BYTES = MEGABYTE  # It is read a hundred times more slowly than JSON.
_MAX_DEPTH = 10
_SKIES = ("sunny", "rainy", "snowy", "windy", "cloudy", "rain", "snow", "sun", "wind", "wet", "dry")
_REFERENCE = re.compile(r"(?i)(?:id_?)?(?:list|category|group|type|section|folder|parent)(?:_?id)?")
_NAMING = ("name", "title", "type", "category")

FieldOf = Callable[[str], str]
Path = tuple[str, ...]
# A record, a row of cells, or free text.
Leaf = dict[str, Any] | list[Any] | str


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


def parse_yaml(text: str, name: str, most_values: int) -> Any:
    import yaml

    @cache
    def size(node: yaml.Node) -> int:
        """With its aliases written out."""
        if isinstance(node, yaml.MappingNode):
            return sum(size(key) + size(value) for key, value in node.value) + 1
        return sum(map(size, node.value)) + 1 if isinstance(node, yaml.SequenceNode) else 1

    check_bytes(f"{name}, as YAML,", len(text), _MAX_YAML_BYTES)
    check_count(name, sum(map(text.count, "\n,[{")), most_values, "values")
    try:
        nodes = list(yaml.compose_all(text, yaml.SafeLoader))
        if sum(map(size, nodes)) <= 2 * most_values:  # A key counts too.
            return list(map(yaml.SafeLoader("").construct_document, nodes))
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{name} is not valid YAML: {error.problem}{line}.") from None
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise InputError(f"{name} is not YAML that can be read: {str(error)[:80]}.") from None
    raise InputError(f"{name} has more than the limit of {most_values:,} values.")


def grids_in(tree: Any, field_of: FieldOf, budget: Budget) -> Iterator[Grid]:
    """A grid for each group of records, under the keys that lead to it. Records are numbered in order."""
    groups: dict[tuple[Path, type], list[tuple[int, Any]]] = {}
    counting = budget.afresh()
    try:
        for number, (path, leaf) in enumerate(_Walk(field_of).leaves(tree, ()), 1):
            counting.spend(1)
            groups.setdefault((path, type(leaf)), []).append((number, leaf))
    except RecursionError:
        raise InputError(f"{budget.file_name} is nested too deeply to be read.") from None
    _name_references([leaf for (_, form), leaves in groups.items() if form is dict for _, leaf in leaves])
    for (path, form), leaves in groups.items():
        if form is dict:
            keys = list(dict.fromkeys(key for _, record in leaves for key in record))
            rows = ((number, [_flat(record.get(key)) for key in keys]) for number, record in leaves)
            lines = lines_of(((number, [*row, None]) for number, row in rows), budget)
            yield Grid("", [GridLine(0, [*map(clean, keys), ""]), *lines], keyed=True, headings=path)
        elif form is list:
            yield Grid("", lines_of(leaves, budget), headings=path)
        else:
            text = "\n".join(text for _, text in leaves)
            yield Grid(
                "", lines_of(enumerate(([line] for line in text.split("\n")), 1), budget), headings=path
            )


def _name_references(records: list[dict[str, Any]]) -> None:
    """An app's export may give a piece's category or list as the id of another record."""
    names = {
        clean(r["id"]): r["name"]
        for r in records
        if "id" in r and isinstance(r.get("name"), str) and is_label(r["name"])
    }
    for record in records if names else ():
        for key in [key for key in record if _REFERENCE.fullmatch(key) and clean(record[key]) in names]:
            record.setdefault("group", names[clean(record.pop(key))])


def _is_plain(value: Any) -> bool:
    return not isinstance(value, dict | list)


def _is_a_piece(text: Any) -> bool:
    return isinstance(text, str) and find_term(text[:200]) is not None and not is_shelf(text)


def _is_a_circumstance(text: Any) -> bool:
    known = isinstance(text, str) and (read_seasons(text) or read_formality(text) or text in _SKIES)
    return bool(known) and len(text.split()) < 3 and not _is_a_piece(text)


def _lists_pieces(records: list[Any]) -> bool:
    return any(isinstance(record, dict) and any(map(_is_a_piece, record.values())) for record in records[:20])


def _holds_more(value: Any) -> bool:
    """Whether it is records, groups or a text of many lines, and not one record's details."""
    if isinstance(value, dict):
        return any(is_shelf(str(k)) or _is_a_piece(k) or _holds_more(v) for k, v in value.items())
    if isinstance(value, list):
        return any(isinstance(part, dict) for part in value)
    return isinstance(value, str) and value.count("\n") > 2


class _Walk:
    def __init__(self, field_of: FieldOf) -> None:
        self._field_of = field_of

    def leaves(self, node: Any, path: Path) -> Iterator[tuple[Path, Leaf]]:
        if len(path) > _MAX_DEPTH:
            return
        if isinstance(node, dict):
            yield from self._in_mapping({clean(key): value for key, value in node.items()}, path)
        elif isinstance(node, list):
            for child in node:
                if _is_plain(child):
                    yield path, {"name": None if isinstance(child, bool) else child}
                elif isinstance(child, list) and len(node) > 1 and all(map(_is_plain, child)):
                    yield path, child
                else:
                    yield from self.leaves(child, (*path, "") if isinstance(child, list) else path)

    def _in_mapping(self, node: dict[str, Any], path: Path) -> Iterator[tuple[Path, Leaf]]:
        if self._is_record(node):
            yield path, _merged(node)
            return
        label = next((clean(v) for k, v in node.items() if _is_plain(v) and self._field_of(k) in _NAMING), "")
        for key, value in node.items():
            inside = (*path, label or key) if self._field_of(key) in _NAMING else (*path, key)
            if isinstance(value, dict) and (record := self._keyed_record(key, value)):
                yield (inside if record.pop("", None) else path), record
            elif (
                _is_a_piece(key) and isinstance(value, list) and value and all(map(_is_a_circumstance, value))
            ):
                yield path, {"name": key, "notes": value}
            elif not _is_plain(value):
                yield from self.leaves(value, inside)
            elif isinstance(value, str) and ("\n" in value.strip() or (is_shelf(key) and _is_a_piece(value))):
                yield inside, value
            elif _is_a_piece(key):
                counted = isinstance(value, int) and not isinstance(value, bool)
                yield (
                    path,
                    {
                        "name": key,
                        "quantity" if counted else "owned" if isinstance(value, bool) else "notes": value,
                    },
                )
            elif _is_a_piece(value) and not self._field_of(key):
                yield path, {"name": value}

    def _is_record(self, node: dict[Any, Any]) -> bool:
        fields = [self._field_of(str(key)) for key, value in node.items() if _is_plain(value)]
        named = any(_is_a_piece(value) for key, value in node.items() if self._field_of(str(key)) == "name")
        for key, value in node.items():
            holds_the_list = self._field_of(str(key)) == "name" or is_shelf(str(key))
            if isinstance(value, list) and (holds_the_list or (not named and _lists_pieces(value))):
                return False
            if not named and sum(map(bool, fields)) < 3 and _holds_more(value):
                return False
        pieces = sum(map(_is_a_piece, node.values()))
        return any(field in _NAMING for field in fields) or (pieces == 1 and len(fields) > 1 and any(fields))

    def _keyed_record(self, key: str, value: dict[Any, Any]) -> dict[str, Any] | None:
        """The key is the record's name, its id, or a heading such as "example", which is marked by ""."""
        record = _merged(value)
        has_name = any(self._field_of(own) in ("name", "title") for own in record)
        if has_name or not _is_a_piece(key):
            if not self._is_record(value):
                return None
            return record | {"": not any(map(str.isdigit, key)) and not _is_a_piece(key)}
        nested = any(_is_a_piece(part) for v in value.values() if isinstance(v, list) for part in v)
        return None if nested or _holds_more(value) else {"name": key.replace("_", " ")} | record


def _merged(record: dict[Any, Any]) -> dict[str, Any]:
    """With the fields of any mapping inside it, such as "attributes"."""
    inner = {k: v for value in record.values() if isinstance(value, dict) for k, v in value.items()}
    own = any(clean(key).lower() in ("name", "title") for key in record)
    return {clean(k): v for k, v in (inner | record).items() if k in record or not (own and k == "name")}


def _flat(value: Any) -> str:
    parts = value if isinstance(value, list) else [value]
    plain = (
        next((part[key] for key in ("name", "amount", "value", "label", "code") if key in part), None)
        if isinstance(part, dict)
        else part
        for part in parts
    )
    return ", ".join(clean(part) for part in plain if part is not None and _is_plain(part))
