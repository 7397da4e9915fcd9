"""Levels that are told apart only by their numbers, which stand over them or in a column."""

import re
from dataclasses import replace
from itertools import pairwise

from webapp.formats.reading.cells import counts_up, is_level_word, is_series, is_word
from webapp.formats.reading.choices import Request
from webapp.formats.reading.labels import text_header
from webapp.formats.reading.table import ALL, Row, Table, filled, skipped
from webapp.puzzle.errors import quoted
from webapp.puzzle.level import MAX_SIDE

_LONE_NUMBER = re.compile(r"\(?([0-9]{1,9})(?:\)|\.0*)?")


def split_at_level_numbers(table: Table, request: Request) -> list[Table]:
    """The levels without their numbers, or else the table as it is."""
    return _under_headings(table, request) or _beside_a_column(table, request) or [table]


def has_numbered_headings(table: Table) -> bool:
    """Whether lone numbers count its levels, from its first row on."""
    return _count_levels(_lone_numbers(table), table)


def _under_headings(table: Table, request: Request) -> list[Table]:
    """Lone numbers that count up from the top are headings. Others may as well be rows.

    For example, "1,," over "-4,2,-6" and then "2,," over "5,-7,-2" are two levels.
    """
    rows, numbers = table.rows, _lone_numbers(table)
    if not numbers:
        return []
    # On a sheet, blank cells make a whole row of it.
    is_whole_row = any(len(rows[at]) > 1 for at in numbers)
    default: str | None = "blocks"
    if not _count_levels(numbers, table):
        first = _first_row(table)
        has_heading = first in numbers
        if is_whole_row:
            after_gaps = (at for at in numbers if at > first and not any(rows[at - 1]))
            between = [at for at in after_gaps if any(rows[at + 1])]
        else:
            between = [at for at in numbers if at > first + 1 + has_heading]
        if not between:
            return []
        numbers = {at: numbers[at] for at in [first] * has_heading + between}
        default = "joined" if is_whole_row and not request.asks else None
    readings = {"blocks": "each heads a level", "joined": "each is a row of rooms"}
    cause = "Lone numbers stand between the rows"
    if request.wants("spacing") or request.choose(cause, readings, default) != "blocks":
        return []
    levels: list[Table] = []
    for heading, end in pairwise([-1, *numbers, len(rows)]):
        level = table.cut(slice(heading + 1, end))
        if heading >= 0:
            level.above = [*([] if levels else table.above or []), rows[heading]]
            level.notes.append(skipped("heading", filled(rows[heading])))
        levels += [level] * any(map(any, level.rows))
    return levels


def _lone_numbers(table: Table) -> dict[int, str]:
    """By row, each number that is alone in the first column, over a row that has several cells."""
    used = [(at, row, cells) for at, row in enumerate(table.rows) if (cells := filled(row))]
    return {
        at: number[1]
        for (at, row, cells), (_, below, cells_below) in pairwise(used)
        if len(cells) == 1 < len(cells_below)
        and (number := _LONE_NUMBER.fullmatch(cells[0]))
        and row.index(cells[0]) <= below.index(cells_below[0])
    }


def _count_levels(numbers: dict[int, str], table: Table) -> bool:
    is_headed = len(numbers) > 1 and _first_row(table) in numbers
    return is_headed and counts_up([str(int(number)) for number in numbers.values()], None)


def _first_row(table: Table) -> int:
    return next(at for at, row in enumerate(table.rows) if any(row))


def _beside_a_column(table: Table, request: Request) -> list[Table]:
    """A first column may say which level each row belongs to, and a second which row it is.

    For example, rows that begin "1,1", "1,2", "2,1" and "2,2" are two levels of two rows.
    """
    used = {at: row for at, row in enumerate(table.rows) if any(row)}
    first = next(iter(used.values()))
    left = first.index(filled(first)[0])
    if not all(left + 2 < len(row) < 2 * MAX_SIDE and not any(row[:left]) for row in used.values()):
        return []
    runs = _runs_by_name(used, left)
    names = [used[run[0]][left] for run in runs]
    if len(runs) == len(used) or len(set(names)) < len(names):
        return []
    has_row_numbers = all(counts_up([used[at][left + 1] for at in run]) for run in runs)
    labels = 1 + has_row_numbers
    header = text_header(table.cut(slice(min(used), None), slice(left, None)))
    is_named = bool(header) and not is_series(header)
    is_named = is_named and (is_level_word(header[0]) or is_series(header[labels:]))
    are_numbered = counts_up(names, None) or all(map(is_word, names))
    are_numbered &= min(map(len, runs)) > 1
    # Any one of these may be chance: a header, several levels, and rows that are counted.
    signs = is_named + (len(runs) > 1) + (has_row_numbers and (is_named or are_numbered))
    if signs < 2:
        return []
    default = "blocks" if is_named else None if header or request.asks else "joined"
    readings = {"blocks": "it numbers the levels", "joined": "it is rooms"}
    if request.choose("The first column may number the levels", readings, default) != "blocks":
        return []
    rooms = replace(table.cut(ALL, slice(left + labels, None)), above=[header[labels:]])
    levels = [rooms.cut(slice(run[0], run[-1] + 1)) for run in runs]
    for level, name in zip(levels, names, strict=True):
        level.name = quoted(name)
        level.notes += ["Skipped the column that numbers the rows."] * has_row_numbers
    return levels


def _runs_by_name(rows: dict[int, Row], column: int) -> list[list[int]]:
    """The rows' indices, in runs of one name. A name may be written only on its first row."""
    runs: list[list[int]] = []
    for at, row in rows.items():
        if not runs or row[column] not in ("", rows[runs[-1][0]][column]):
            runs.append([])
        runs[-1].append(at)
    return runs
