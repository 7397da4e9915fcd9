"""From the chosen table to a grid: every cell becomes a room, or is refused by its address."""

import numpy as np

from webapp.formats.reading.cells import MARK
from webapp.formats.reading.choices import Choice, Request
from webapp.formats.reading.labels import trim
from webapp.formats.reading.numbers import Values
from webapp.formats.reading.table import Row, Table, usual
from webapp.puzzle.addresses import address
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Grid, check_size, counted


def grid_of(table: Table, request: Request) -> Grid:
    if table.fault:
        raise Refusal(table.fault)
    if table.above is not None:
        trim(table, request)
    rows = table.rows
    width = usual(map(len, rows))
    if fault := raggedness(rows, width):
        raise Refusal(fault)
    check_size(len(rows), width)
    values = Values(table, request)
    grid = np.empty((len(rows), width), np.int32)
    for index, row in enumerate(rows):
        found: list[int] = []
        try:
            found.extend(map(values.__getitem__, row))
        except Refusal as refusal:
            cause = f"{_place(table, request, index, len(found))}: {refusal}"
            if isinstance(refusal, Choice):
                raise Choice(cause, refusal.option, refusal.choices) from None
            raise Refusal(cause) from None
        grid[index] = found
    request.notes += [*table.notes, *values.notes.values()]
    if values.has_marks:
        _check_marks(rows, request)
    _note_blanks(table, request)
    return grid


def raggedness(rows: list[Row], width: int) -> str:
    """The complaint about the first row of another width, if there is one."""
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            return f"Row {number} has {counted(len(row), 'room')}, not {width:,}"
    return ""


def _place(table: Table, request: Request, row: int, column: int) -> str:
    room = address(request.origin[0] + row, request.origin[1] + column)
    if table.corner in (None, (0, 0)):
        return room
    top, left = table.corner or (0, 0)
    return f"{room} (cell {address(top + row, left + column)} of the sheet)"


def _check_marks(rows: list[Row], request: Request) -> None:
    """A mark out of its corner means other rules, or a table that was not read as meant."""
    request.note("Skipped the (K) and (P) marks.")
    if request.is_range:
        return
    last = len(rows) - 1, len(rows[0]) - 1
    for index, row in enumerate(rows):
        for column, cell in enumerate(row if MARK.search("".join(row)) else ()):
            for mark in MARK.finditer(cell):
                who, home = ("knight", (0, 0)) if mark[1] else ("princess", last)
                if (index, column) != home:
                    raise Refusal(
                        f"{address(index, column)} is marked {mark[0]}, "
                        f"but the {who}'s room is {address(*home)}"
                    )


def _note_blanks(table: Table, request: Request) -> None:
    if count := sum(row.count("") for row in table.rows):
        index, row = next((index, row) for index, row in enumerate(table.rows) if "" in row)
        first = _place(table, request, index, row.index(""))
        request.note(
            f"Read {count:,} blank cells as empty rooms, the first at {first}."
            if count > 1
            else f"Read the blank cell at {first} as an empty room."
        )
