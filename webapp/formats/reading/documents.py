"""JSON objects that say what they hold: a level with its `rooms`, or a Tiled map."""

import json
import re
from decimal import Decimal
from typing import Any

from webapp.formats.reading.brackets import MAX_LISTS
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import MAX_CELLS, Table, check_count
from webapp.formats.reading.tiled import map_tables
from webapp.puzzle.errors import Refusal
from webapp.puzzle.values import plain_text

_OBJECT = re.compile(r'\s*+\{\s*+"')
_GRID_KEYS = "rooms", "dungeon", "grid"


def document_tables(text: str, request: Request) -> list[Table]:
    """None are found in other JSON, which is left to the reader of nested lists."""
    document = _parsed(text) if _OBJECT.match(text) else None
    if document is None:
        if _OBJECT.match(text) and '"tilesets"' in text:
            raise Refusal("The Tiled map is damaged or cut short")
        return []
    if "layers" in document and "tilesets" in document:
        return map_tables(document, request)
    keys = [key for key in _GRID_KEYS if _is_grid(document.get(key))]
    texts = {key: document[key] for key in ("title", "author") if type(document.get(key)) is str}
    if others := [key for key in document if key not in (*keys, *texts)]:
        if keys:
            request.note(
                f"Read only “{'” and “'.join(keys)}”, not the {len(others):,} other fields."
            )
    return [
        Table(
            [list(map(_cell, row)) for row in document[key]],
            name=key,
            title=texts.get("title", ""),
            author=texts.get("author", ""),
        )
        for key in keys
    ]


def _parsed(text: str) -> dict[str, Any] | None:
    check_count(text.count(","), MAX_CELLS)
    check_count(text.count("[") + text.count("{"), 4 * MAX_LISTS)
    try:
        document: dict[str, Any] = json.loads(text, parse_float=Decimal)
    except RecursionError:
        raise Refusal("The JSON is nested too deeply") from None
    except (ValueError, ArithmeticError):
        return None
    return document


def _is_grid(value: object) -> bool:
    return isinstance(value, list) and all(
        isinstance(row, list) and not any(isinstance(cell, list) for cell in row[:1])
        for row in value
    )


def _cell(value: object) -> str:
    if isinstance(value, Decimal):
        return f"{value:e}"  # So that 1.000 cannot be taken for a thousand.
    if isinstance(value, list | dict):
        return "[…]"
    return "#" if value is None else plain_text(str(value)).strip()
