"""JSON with objects in it: a level with its `rooms`, records, test cases, or a Tiled map."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeGuard

from webapp.formats.reading import doubts, skipped
from webapp.formats.reading.cells import is_number, is_series
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import MAX_LINES, Table, check_count, transposed
from webapp.formats.reading.text.lines import is_mostly_numbers
from webapp.formats.reading.text.lists.brackets import MAX_DEPTH, MAX_LISTS, TOO_DEEP
from webapp.formats.reading.text.surroundings import sections_of
from webapp.formats.reading.text.tiled import map_tables
from webapp.language import say
from webapp.puzzle.caption import Words
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.plain_text import plain_text

_OBJECT = re.compile(r'(?>\[\s*+){0,3}+\{\s*+"')
_STRING = r'"(?>[^"\\\n]++|\\.)*+"?'
_COMMENT = re.compile(rf"({_STRING})|//.*|/\*(?s:.*?)(?:\*/|\Z)|^[ \t]*+#.*", re.M)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_LIST_OR_TABLE = re.compile(r"\[\s*+-?\d|<t[dh]\b")
_NEIGHBOURS = re.compile(r"\d[,;|&\s]++[-#\d]")
_GRID_KEYS = "rooms", "dungeon", "grid", "input"


def document_tables(text: str, request: Request) -> list[Table]:
    """None are found in plain nested lists or in broken JSON, which other readers take."""
    if "{" not in text or '"' not in text:
        return []
    check_count(text.count("[") + text.count("{"), 4 * MAX_LISTS)
    # Strings are put back as they are, so that a title may hold "//" or ",]".
    bare = _COMMENT.sub(r"\1", text, MAX_LISTS) if "/" in text or "#" in text else text
    documents, around = _documents_in(bare)
    if around:
        # A judge's Output may be JSON too, and is no level.
        sections = sections_of(bare, request.aside())
        documents, _ = _documents_in("\n".join(part for part, _ in sections))
    if not documents and '"tilesets"' in text and _OBJECT.match(text.lstrip()):
        raise Refusal(say("The Tiled map is damaged or cut short"))
    if any(map(_may_hold_rooms, around)):
        return []
    tables = [table for document in documents for table in _document_tables(document, request)]
    if not tables and len(documents) == 1 and not around:
        return [_named_lists(documents[0], request)]
    if tables and (around or len(bare) < len(text)):
        request.note(say("Skipped the comments or text around the JSON."))
    return tables


def _may_hold_rooms(text: str) -> bool:
    """Numbers side by side may be rooms, unless they are in a sentence like "Try 3, 4 or 5:"."""
    rows = "\n".join(filter(is_mostly_numbers, text.split("\n", MAX_LINES)))
    return bool(_LIST_OR_TABLE.search(text) or _NEIGHBOURS.search(rows))


def _documents_in(text: str) -> tuple[list[object], list[str]]:
    """The objects and lists of objects, and the texts around them. Nothing if one is broken."""
    text, decoder = _LAST_COMMA.sub(r"\1", text, MAX_LISTS), json.JSONDecoder(parse_float=str)
    documents, around, end = [], [], 0
    while start := _OBJECT.search(text, end):
        around.append(text[end : start.start()])
        try:
            document, end = decoder.raw_decode(text, start.start())
        except RecursionError:
            raise Refusal(TOO_DEEP) from None
        except ValueError:
            return [], []
        documents.append(document)
    return documents, [part for part in [*around, text[end:]] if part.strip()]


def _document_tables(document: object, request: Request) -> list[Table]:
    if isinstance(document, dict) and "layers" in document and "tilesets" in document:
        return map_tables(document, request)
    return list(_tables_in(document, "", 0))


def _named_lists(document: object, request: Request) -> Table:
    """An object of lists: data frames write columns so, and people write rows."""
    lists = list(document.values()) if isinstance(document, dict) else []
    if len(lists) < 2 or not all(map(_is_row, lists)):
        return Table(
            [], fault=say("This JSON holds no level. A level is a list of rows of numbers")
        )
    rows = [list(map(_cell, each)) for each in lists]
    if len(set(map(len, rows))) == 1 and request.choose(doubts.NAMED_LISTS) != "rows":
        rows = transposed(rows)
    return Table(rows, [say("Skipped the names of the lists.")], is_code=True)


def _tables_in(value: object, name: str, depth: int) -> Iterator[Table]:
    if depth > MAX_DEPTH:
        raise Refusal(TOO_DEEP)
    if isinstance(value, dict):
        yield from _tables_in_object(value, depth)
    elif _is_grid(value):
        yield Table([list(map(_cell, row)) for row in value], name=name, is_code=True)
    elif isinstance(value, list) and _are_records(value):
        names = list(value[0])
        rows = [[_cell(record[key]) for key in names] for record in value]
        yield Table(rows, [skipped.column_names(names)], name, is_code=True)
    elif isinstance(value, list) and not any(map(_is_row, value)):
        for item in value:
            yield from _tables_in(item, name, depth + 1)


def _tables_in_object(fields: dict[str, Any], depth: int) -> Iterator[Table]:
    """A well-known key wins over other grids, such as the winning rooms of an analysis."""
    keys = [key for key in _GRID_KEYS if _is_grid(fields.get(key))] or list(fields)
    texts = {key: fields[key] for key in Words._fields if isinstance(fields.get(key), str)}
    for key in keys:
        for table in _tables_in(fields[key], quoted(key), depth + 1):
            table.words = table.words.otherwise(Words(**texts))
            if len(fields) > len(texts) + 1:
                table.notes.append(_only_field_note(quoted(key)))
            yield table


@lru_cache(maxsize=64)
def _only_field_note(name: str) -> str:
    """One input may hold thousands of levels."""
    return say("Only the field {name} was read.", name=name)


def _is_grid(value: Any) -> TypeGuard[list[list[object]]]:
    is_nested = isinstance(value, list) and all(isinstance(row, list) for row in value)
    return is_nested and any(map(_is_row, value))


def _is_row(value: object) -> bool:
    return isinstance(value, list) and any(is_number(_cell(cell)) for cell in value[:20])


def _are_records(items: list[Any]) -> bool:
    """Whether they are objects whose keys name columns, as in {"A": 1, "B": 2}."""
    if not items or not all(isinstance(item, dict) for item in items):
        return False
    return is_series(list(items[0])) and all(item.keys() == items[0].keys() for item in items)


def _cell(value: object) -> str:
    if type(value) is int:
        return str(value)
    if isinstance(value, list | dict):
        return "[…]"
    return "#" if value is None else plain_text(str(value)).strip()
