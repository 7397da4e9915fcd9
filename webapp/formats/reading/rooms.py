"""From the chosen table to a grid: every cell becomes a room, or is refused by its address."""

import re
from contextlib import suppress

import numpy as np

from webapp.formats.reading import doubts, skipped
from webapp.formats.reading.cells import MARK, is_answer
from webapp.formats.reading.choices import Request
from webapp.formats.reading.labels import trimmed
from webapp.formats.reading.numbers import Values
from webapp.formats.reading.table import Row, Table, filled, usual
from webapp.language import say, say_count
from webapp.puzzle.addresses import address
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Grid, Level, check_size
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
            place = _place(table, request, index, len(found))
            refusal.args = (say("{room}: {cause}", room=place, cause=refusal.message),)
            raise
        grid[index] = found
    request.notes += values.notes.values()
    if values.has_marks:
        _check_marks(rows, request)
    if count := sum(row.count("") for row in rows):
        at = next(index for index, row in enumerate(rows) if "" in row)
        first = _place(table, request, at, rows[at].index(""))
        request.note(
            say_count(
                "The blank cell at {room} was read as an empty room.",
                "{count} blank cells were read as empty rooms, the first at {room}.",
                count,
                room=first,
            )
        )
    return grid


def raggedness(rows: list[Row], width: int) -> str:
    """The complaint about the first row of another width, if there is one."""
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            return _wrong_length(number, len(row), width)
    return ""


def _wrong_length(number: int, length: int, width: int) -> str:
    return say_count(
        "Row {row} has {count} room, not {wanted}",
        "Row {row} has {count} rooms, not {wanted}",
        length,
        row=str(number),
        wanted=width,
    )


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
        request.skip(skipped.answers, [last[-1]])
        return rest
    doubt = doubts.short_last_row(_wrong_length(len(used) + 1, 1, width))
    return rest if request.choose(doubt) == "answer" else table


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
    if not top + left:
        return room
    return say(
        "{room} (cell {cell} of the sheet)", room=room, cell=address(top + row, left + column)
    )


def _check_marks(rows: list[Row], request: Request) -> None:
    """A mark out of its corner means other rules, or a table that was not read as meant."""
    request.note(say("Skipped the (K) and (P) marks."))
    last = len(rows) - 1, len(rows[0]) - 1
    for index, row in enumerate([] if request.is_range else rows):
        for column, cell in enumerate(row if MARK.search("".join(row)) else ()):
            for mark in MARK.finditer(cell):
                if (index, column) != ((0, 0) if mark[1] else last):
                    raise Refusal(_misplaced(mark, address(index, column), address(*last)))


def _misplaced(mark: re.Match[str], room: str, last: str) -> str:
    if mark[1]:
        return say("{room} is marked {mark}, but the knight's room is A1", room=room, mark=mark[0])
    return say(
        "{room} is marked {mark}, but the princess's room is {last}",
        room=room,
        mark=mark[0],
        last=last,
    )
