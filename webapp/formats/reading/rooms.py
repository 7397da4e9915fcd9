"""From the chosen table to a grid: every cell becomes a room, or is refused by its address."""

import re
from contextlib import suppress

import numpy as np

from webapp.formats.reading.cells import MARK, is_answer
from webapp.formats.reading.choices import Request
from webapp.formats.reading.labels import trimmed
from webapp.formats.reading.numbers import Values
from webapp.formats.reading.table import Row, Table, filled, usual
from webapp.puzzle.addresses import address
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Grid, Level, check_size, counted
from webapp.puzzle.solver import solve

_KNIGHT, _PRINCESS = (re.compile(rf"\[?(?<![(A-Za-z]){who}(?![A-Za-z])[\]:]?") for who in "KP")
_MOST_SOLVED = 10_000


def grid_of(table: Table, request: Request) -> Grid:
    if table.fault:
        raise Refusal(table.fault)
    request.notes += table.notes
    table = trimmed(table, request)
    rows = _with_marks_bracketed(table.rows)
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
            refusal.args = (f"{_place(table, request, index, len(found))}: {refusal}",)
            raise
        grid[index] = found
    request.notes += values.notes.values()
    if values.has_marks:
        _check_marks(rows, request)
    if count := sum(row.count("") for row in rows):
        at = next(index for index, row in enumerate(rows) if "" in row)
        first = _place(table, request, at, rows[at].index(""))
        several = f"Read {count:,} blank cells as empty rooms, the first at {first}."
        request.note(several if count > 1 else f"Read the blank cell at {first} as an empty room.")
    return grid


def raggedness(rows: list[Row], width: int) -> str:
    """The complaint about the first row of another width, if there is one."""
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            return f"Row {number} has {counted(len(row), 'room')}, not {width:,}"
    return ""


def without_answer(table: Table, request: Request) -> Table:
    """A lone number under wider rows is their answer if it is right or stands apart. Else ask."""
    *used, end = (index for index, row in enumerate(table.rows) if any(row))
    last, rest = table.rows[end], table.cut(slice(end))
    if not used or not is_answer(last) or (width := len(filled(table.rows[used[-1]]))) < 2:
        return table
    health, answer = None, int(re.sub(r"\D", "", "".join(last)))
    if end * width <= _MOST_SOLVED:
        with suppress(Refusal):
            rooms = Table(list(filter(None, rest.rows)), above=rest.above)
            health = solve(Level(grid_of(rooms, request.aside()))).min_health
    is_padded = "" in last
    if (is_padded and not health == answer > 1) or (len(used) < 2 and health != answer):
        return table
    if not is_padded and (health == answer or end > used[-1] + 1 or len(last) > 1):
        request.skip("expected answer", [last[-1]])
        return rest
    readings = {"answer": "it is the expected answer", "no-answer": "it is a row of rooms"}
    cause = f"Row {len(used) + 1} has 1 room, not {width:,}"
    return rest if request.choose(cause, readings) == "answer" else table


def _with_marks_bracketed(rows: list[Row]) -> list[Row]:
    """A bare K is a mark only with a P in the far corner: alone, 6K may be six thousand."""
    start, end = (" ".join(cells) for cells in (rows[0][:2], rows[-1][-2:])) if rows else ("", "")
    if _KNIGHT.search(start[:200]) and _PRINCESS.search(end[:200]):
        # Where spaces part the cells, each mark has come apart from its number.
        is_apart = "K" in rows[0][:2] and "P" in rows[-1][-2:]
        if is_apart and (rows[0][0] != "K" or len(rows[0]) > min(map(len, rows))):
            rows[0][:2], rows[-1][-2:] = [start], [end]
        rows[0][0] = _KNIGHT.sub("(K)", rows[0][0])
        rows[-1][-1] = _PRINCESS.sub("(P)", rows[-1][-1])
    return rows


def _place(table: Table, request: Request, row: int, column: int) -> str:
    room = address(request.origin[0] + row, request.origin[1] + column)
    top, left = table.corner or (0, 0)
    return f"{room} (cell {address(top + row, left + column)} of the sheet)" if top + left else room


def _check_marks(rows: list[Row], request: Request) -> None:
    """A mark out of its corner means other rules, or a table that was not read as meant."""
    request.note("Skipped the (K) and (P) marks.")
    last = len(rows) - 1, len(rows[0]) - 1
    for index, row in enumerate([] if request.is_range else rows):
        for column, cell in enumerate(row if MARK.search("".join(row)) else ()):
            for mark in MARK.finditer(cell):
                who, home = ("knight", (0, 0)) if mark[1] else ("princess", last)
                if (index, column) != home:
                    place = f"{address(index, column)} is marked {mark[0]}"
                    raise Refusal(f"{place}, but the {who}'s room is {address(*home)}")
