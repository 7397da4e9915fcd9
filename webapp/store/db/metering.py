"""Estimate what each statement adds to the database, whichever table it writes to."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Engine, event

# Headers, numbers, index entries and half-empty pages.
_ROW_OVERHEAD = 300
# An ordinary edit rewrites rows of up to this size in place, which adds nothing.
_REWRITTEN_IN_PLACE = 4_096


def weight(row: Mapping[str, object]) -> int:
    sizes = (len(value) for value in row.values() if isinstance(value, str | bytes))
    return _ROW_OVERHEAD + sum(sizes)


def meter_writes(engine: Engine) -> None:
    def weigh(_cursor: object, _statement: str, _parameters: object, context: Any) -> None:
        if context.isinsert or context.isupdate:
            size = sum(map(weight, context.compiled_parameters))
            if context.isinsert or size > _REWRITTEN_IN_PLACE:
                connection = context.root_connection
                connection.execution_options(bytes_added=bytes_added(connection) + size)

    # Cheaper than `before_cursor_execute`, which turns on every event of a connection.
    for name in ("do_execute", "do_executemany"):
        event.listen(engine, name, weigh)


def bytes_added(connection: Connection) -> int:
    """By the statements since this connection was opened."""
    return int(connection.get_execution_options().get("bytes_added", 0))
