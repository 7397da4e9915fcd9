"""Trims a table to its rooms: blank edges, a header of numbers, row labels, side remarks."""

import re

from webapp.formats.reading.cells import counts_up, is_number, is_series, is_word
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import Row, Table, filled, skipped, usual
from webapp.puzzle.errors import quoted
from webapp.puzzle.level import MAX_SIDE, check_size

_CORNER = re.compile(r"|#|rows?|r|index|idx|id|no\.?|nr\.?|行号?|unnamed.*|.*[\\/].*", re.I)
_TOTAL = re.compile(r"(?:row |grand )?(?:totals?|sum)\W?|合计|总计", re.I)
_MOST_EXTRA = 100
"""Rows or columns around the rooms."""


def trim(table: Table, request: Request) -> None:
    _drop_blank_edges(table)
    longest = max(map(len, table.rows), default=0)
    if max(len(table.rows), longest) > MAX_SIDE + _MOST_EXTRA:
        check_size(len(table.rows), longest)
    if not table.rows:
        return
    header = _numbered_header(table, request) or _text_header(table)
    if len({len(row) for row in table.rows}) > 1:
        return
    _split_off_labels(table)
    *rooms, last = table.rows
    has_total = bool(rooms and _TOTAL.fullmatch(last[0]))
    if has_total:
        table.rows = rooms
        table.notes.append(f"Skipped the row {quoted(last[0])}.")
    if _has_labels(table, header, request):
        table.notes.append(skipped("row label", filled([row[0] for row in table.rows]) or [""]))
        _keep_columns(table, 1, None)
        header = header[1:]
    _drop_remarks(table, header)
    _drop_blank_edges(table)


def _drop_blank_edges(table: Table) -> None:
    used = [index for index, row in enumerate(table.rows) if any(row)]
    if not used:
        table.rows = []
        return
    rows = table.rows[used[0] : used[-1] + 1]
    left = min(row.index(next(filter(None, row))) for row in rows if any(row))
    right = max(len(row) - row[::-1].index(filled(row)[-1]) for row in rows if any(row))
    # On a sheet, what lies around the table is no part of what the user wrote.
    trimmed = len(rows) < len(table.rows) or left or right < max(map(len, rows))
    is_named = any(any(row[right:]) for row in (table.above or [])[-1:])
    if trimmed and (is_named or not table.corner):
        table.notes.append("Dropped blank rows or columns at the edges.")
    table.first_row_apart &= used[0] == 0
    table.rows = rows
    _move_corner(table, used[0], 0)
    _keep_columns(table, left, right)


def _keep_columns(table: Table, left: int, right: int | None) -> None:
    for row in table.rows:
        row[:] = row[left:right]
    table.above = [row[left:right] for row in table.above or []]
    _move_corner(table, 0, left)


def _move_corner(table: Table, down: int, right: int) -> None:
    if table.corner:
        table.corner = table.corner[0] + down, table.corner[1] + right


def _numbered_header(table: Table, request: Request) -> Row:
    """Take off a first row that numbers the columns, and return it."""
    first, *rest = table.rows
    if not rest or request.wants("no-header"):
        return []
    header = ["", *first] if len(first) == usual(map(len, rest)) - 1 else first
    if not request.wants("header") and not _numbers_columns(header, table, request):
        return []
    table.notes.append(f"Skipped the header {quoted(' '.join(filled(first)), 40)}.")
    table.rows = rest
    _move_corner(table, 1, 0)
    return header


def _numbers_columns(header: Row, table: Table, request: Request) -> bool:
    corner, *numbers = header
    side = [row[0] for row in table.rows[1:] if any(row)]
    has_corner = not is_number(corner) or (corner == "#" and not request.is_range)
    if has_corner and counts_up(numbers) and (counts_up(side) or all(map(is_word, side))):
        if counts_up(side) or _CORNER.fullmatch(corner):
            return True
        # The corner may be the label of a first row that counts up by chance.
        if is_series([corner, *side]) or is_series(_text_header(table)[1:]):
            return False
    elif len(header) < 2 or not counts_up(header):
        return False
    elif not table.first_row_apart:
        if len(header) > 3 or header[:3] == ["0", "1", "2"]:
            table.notes.append("Read the first row as rooms; the reading “header” skips it.")
        return False
    readings = {"header": "it numbers the columns", "no-header": "it is rooms"}
    return request.choose("The first row may be a header or rooms", readings) == "header"


def _text_header(table: Table) -> Row:
    """The row above that names every column, with a blank corner if it lacks one."""
    width = len(table.rows[0])
    headers = []
    for row in table.above or []:
        if len(row) == width - 1 and is_series(row) and (width > 2 or len(row[0]) < 3):
            headers.append(["", *row])
        elif len(row) == width and all(row[1:]) and (width > 1 or row[0]):
            headers.append(row)
    series = [header for header in headers if is_series(header) or is_series(header[1:])]
    return (series or headers or [[]])[-1]


def _split_off_labels(table: Table) -> None:
    """In "top: 4, -7" no comma parts the label from the first room."""
    firsts = [row[0].rpartition(":") for row in table.rows]
    is_labelled = all(is_word(label) and room for label, _, room in firsts)
    if is_labelled and any(is_number(room.strip()) for _, _, room in firsts):
        table.notes.append(skipped("row label", [label for label, _, _ in firsts]))
        for row, (_, _, room) in zip(table.rows, firsts, strict=True):
            row[0] = room.strip()


def _has_labels(table: Table, header: Row, request: Request) -> bool:
    side = [row[0].removesuffix(".0") for row in table.rows if any(row)]
    if len(table.rows[0]) < 2 or request.wants("no-labels"):
        return False
    if request.wants("labels"):
        return True
    named_from_second = bool(header) and (is_series(header[1:]) or not header[0])
    if all(map(is_word, side)):
        if header:
            return not is_series(header)
        return len(set(side)) == len(side) > 1
    if not header or is_series(header):
        return False
    if named_from_second or _CORNER.fullmatch(header[0]):
        if counts_up(side, None):
            return True
    elif len(side) < 2 or not counts_up(side):
        return False
    if not all(map(is_number, filled(side))):
        return False
    readings = {"labels": "it numbers the rows", "no-labels": "it is rooms"}
    return request.choose("The first column may be labels or rooms", readings) == "labels"


def _drop_remarks(table: Table, header: Row) -> None:
    """Drop the columns of text at either side that a header or a blank column sets apart."""
    width = len(table.rows[0])
    numeric = (index for index in range(width) if any(is_number(row[index]) for row in table.rows))
    left = next(numeric, 0)
    right = width
    while right > left + 1 and not any(is_number(row[right - 1]) for row in table.rows):
        right -= 1
    if len(header) == right > left + 1 and _TOTAL.fullmatch(header[-1]):
        right -= 1
        table.notes.append(f"Skipped the column {quoted(header[-1])}.")
    elif right < width and any(row[right] for row in table.rows):
        is_named = bool(header) and not is_series(header[: right + 1])
        if not is_named or not all(is_word(row[right]) for row in table.rows if row[right]):
            right = width
    if left and any(row[left - 1] for row in table.rows):
        left = 0
    remarks = [cell for row in table.rows for cell in row[:left] + row[right:] if cell]
    if remarks:
        table.notes.append(skipped("side remark", remarks))
        _keep_columns(table, left, right)
