"""Levels that are told apart only by their numbers, which stand over them or in a column."""

import re
from dataclasses import replace
from itertools import pairwise

from webapp.formats.reading import doubts, skipped
from webapp.formats.reading.cells import counts_up, is_level_word, is_series, is_word
from webapp.formats.reading.choices import Request
from webapp.formats.reading.labels import text_header
from webapp.formats.reading.table import ALL, Row, Table, filled, filled_columns
from webapp.language import say
from webapp.puzzle.errors import quoted
from webapp.puzzle.level import MAX_SIDE

_LONE_NUMBER = re.compile(r"\(?([0-9]{1,9})(?:\)|\.0*)?(?:[Ee]\+?0+)?")
_ROW_WORD = re.compile(r"r|row|y|line|行号?", re.I)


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
    elif is_whole_row and _has_blank_rooms(rows, numbers):
        default = None if request.asks else "joined"
    if request.wants("spacing") or request.choose(doubts.LONE_NUMBERS, default) != "blocks":
        return []
    levels: list[Table] = []
    for heading, end in pairwise([-1, *numbers, len(rows)]):
        level = table.cut(slice(heading + 1, end))
        if heading >= 0:
            level.above = [*([] if levels else table.above or []), rows[heading]]
            level.notes.append(skipped.headings(filled(rows[heading])))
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


def _has_blank_rooms(rows: list[Row], headings: dict[int, str]) -> bool:
    """Whether a level's rows differ in how many cells they fill, so a lone number may be a row."""
    levels = (rows[heading + 1 : end] for heading, end in pairwise([*headings, len(rows)]))
    return any(len({len(filled(row)) for row in level} - {0}) > 1 for level in levels)


def _beside_a_column(table: Table, request: Request) -> list[Table]:
    """A column may say which level each row belongs to, and another which row it is.

    For example, rows that begin "1,1", "1,2", "2,1" and "2,2" are two levels of two rows.
    """
    if request.wants("labels", "no-labels") and not request.wants("levels"):
        return []
    if not all(2 < len(row) < 2 * MAX_SIDE for row in table.rows if any(row)):
        return []
    table, header = _with_numbers_first(table)
    used = {at: row for at, row in enumerate(table.rows) if any(row)}
    if min(map(len, used.values())) < 3:
        return []
    runs = _runs_by_name(used)
    names = [used[run[0]][0] for run in runs]
    if len(runs) == len(used) or len(set(names)) < len(names):
        return []
    has_row_numbers = all(counts_up([used[at][1] for at in run]) for run in runs)
    are_names = counts_up(names, None) or all(map(is_word, names))
    if header and is_level_word(header[0]) and (len(runs) > 1 or has_row_numbers):
        default = "levels" if are_names or all(map(str.isdecimal, names)) else None
    elif not has_row_numbers or not are_names or min(map(len, runs)) < 2:
        return []
    elif is_series(header[2:]) and not is_series(header):
        default = "levels"
    elif len(runs) > 1:
        default = None if request.asks else "no-levels"
    else:
        return []
    if request.choose(doubts.LEVEL_COLUMN, default) != "levels":
        return []
    labels = 1 + has_row_numbers
    rooms = replace(table.cut(ALL, slice(labels, None)), above=[header[labels:]])
    levels = [rooms.cut(slice(run[0], run[-1] + 1)) for run in runs]
    for level, name in zip(levels, names, strict=True):
        level.name = name and quoted(name)
        level.notes += [say("Skipped the column of row numbers.")] * has_row_numbers
    return levels


def _with_numbers_first(table: Table) -> tuple[Table, Row]:
    """The used columns and their header, with those headed "level" and "row" moved to the front."""
    table = table.cut(ALL, filled_columns(table.rows))
    header = text_header(table.cut(slice(_first_row(table), None)))
    order = sorted(
        range(len(header)),
        key=lambda at: (not is_level_word(header[at]), not _ROW_WORD.fullmatch(header[at])),
    )
    is_even = all(len(row) == len(header) for row in table.rows if row)
    if order == sorted(order) or not is_even or not is_level_word(header[order[0]]):
        return table, header
    header, *rows = ([row[at] for at in order] if row else [] for row in [header, *table.rows])
    return replace(table, rows=rows, corner=None), header


def _runs_by_name(rows: dict[int, Row]) -> list[list[int]]:
    """The rows' indices, in runs of one name. A name may be written only on its first row."""
    runs: list[list[int]] = []
    for at, row in rows.items():
        if not runs or row[0] not in ("", rows[runs[-1][0]][0]):
            runs.append([])
        runs[-1].append(at)
    return runs
