"""Trims a table to its rooms: blank edges, a header of numbers, row labels, side remarks."""

import re

from webapp.formats.reading import doubts, skipped
from webapp.formats.reading.cells import TOTAL, are_labels, counts_up, is_number, is_series, is_word
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import ALL, Row, Table, filled, filled_columns, usual
from webapp.language import say
from webapp.puzzle.errors import quoted
from webapp.puzzle.level import MAX_SIDE, check_size

_CORNER = re.compile(r"|#|rows?|r|index|idx|id|no\.?|nr\.?|行号?|unnamed.*|.*[\\/].*", re.I)
_REMARK = re.compile(r"[-<=←( ]*+([^\W\d]\D*+\d*+\W*+)")
_MOST_EXTRA = 100
"""Rows or columns around the rooms."""


def trimmed(table: Table, request: Request) -> Table:
    if table.above is None:
        return table
    table = _without_blank_edges(table, request)
    longest = max(map(len, table.rows), default=0)
    if not table.rows or max(len(table.rows), longest) > MAX_SIDE + _MOST_EXTRA:
        check_size(len(table.rows), longest)
    if header := _numbered_header(table, request):
        request.note(say("Skipped the header {text}.", text=quoted(" ".join(filled(header)), 40)))
        table = table.cut(slice(1, None))
    header = header or text_header(table)
    width = min(map(len, table.rows))
    if extras := [" ".join(row[width:]) for row in table.rows if len(row) > width]:
        if not all(map(_REMARK.fullmatch, extras)):
            return table
        request.skip(skipped.remarks, extras)
        table = table.cut(ALL, slice(width))
    _split_off_labels(table, request)
    if len(table.rows[0]) > 1 and _has_labels(table, header, request):
        # A data frame writes an index of its own before the table's column of row numbers.
        is_twice = len(header) > 2 and is_word(header[1]) and _CORNER.fullmatch(header[1])
        labels = 2 if is_twice and counts_up([row[1] for row in table.rows]) else 1
        names = filled([" ".join(row[:labels]) for row in table.rows])
        request.skip(skipped.row_labels, names or [""])
        table, header = table.cut(ALL, slice(labels, None)), header[labels:]
    return _without_blank_edges(_without_remarks(table, header, request), request)


def _without_blank_edges(table: Table, request: Request) -> Table:
    used = [index for index, row in enumerate(table.rows) if any(row)]
    if not used:
        return Table([])
    columns = filled_columns(table.rows)
    inner = table.cut(slice(used[0], used[-1] + 1), columns)
    # On a sheet, what lies around the table is no part of what the user wrote.
    is_named = any(any(row[columns.stop :]) for row in (table.above or [])[-1:])
    if inner.rows != table.rows and (is_named or not table.corner):
        request.note(say("Skipped blank rows or columns at the edges."))
    return inner


def _numbered_header(table: Table, request: Request) -> Row:
    """The first row, if it numbers the columns; with a blank corner if it lacks one."""
    first, *rest = table.rows
    header = ["", *first] if len(first) == usual(map(len, rest)) - 1 else first
    corner, side = header[0], [row[0] for row in rest if any(row)]
    has_corner = not is_number(corner) or (corner == "#" and not request.is_range)
    default = None if table.first_row_apart else "no-header"
    if has_corner and counts_up(header[1:]) and (counts_up(side) or all(map(is_word, side))):
        default = "header" if counts_up(side) or _CORNER.fullmatch(corner) else None
        if default and (corner or header is not first or not counts_up(side)):
            return header if rest and not request.wants("no-header") else []  # It cannot be rooms.
        # The corner may be the label of a first row that counts up by chance.
        if not default and (is_series([corner, *side]) or is_series(text_header(table)[1:])):
            default = "no-header"
    elif not request.wants("header") and (len(header) < 2 or not counts_up(header)):
        return []
    return header if rest and request.choose(doubts.HEADER, default) == "header" else []


def text_header(table: Table) -> Row:
    """The row above that names every column, with a blank corner if it lacks one."""
    width = len(table.rows[0])
    # Over two columns, a lone "A" or "1" is a heading, unless the first column numbers the rows.
    may_lack_corner = width > 2 or counts_up([row[0] for row in table.rows if row], None)
    headers = []
    for row in table.above or []:
        lacks_corner = may_lack_corner and len(row) == width - 1
        if lacks_corner and is_series(row) and (width > 2 or len(row[0]) < 3):
            headers.append(["", *row])
        elif len(row) == width and all(row[1:]) and (width > 1 or row[0]):
            headers.append(row)
    series = [header for header in headers if is_series(header) or is_series(header[1:])]
    return (series or headers or [[]])[-1]


def _split_off_labels(table: Table, request: Request) -> None:
    """In "top: 4, -7" no comma parts the label from the first room."""
    firsts = [row[0].rpartition(":") for row in table.rows]
    is_labelled = all(is_word(label) and room for label, _, room in firsts)
    if is_labelled and any(is_number(room.strip()) for _, _, room in firsts):
        request.skip(skipped.row_labels, [label for label, _, _ in firsts])
        for row, (_, _, room) in zip(table.rows, firsts, strict=True):
            row[0] = room.strip()


def _has_labels(table: Table, header: Row, request: Request) -> bool:
    if request.wants("labels", "no-labels"):
        return not request.wants("no-labels")
    side = [row[0].removesuffix(".0") for row in table.rows if any(row)]
    if all(map(is_word, side)):
        return not is_series(header) if header else are_labels(side)
    default = None
    if not header or is_series(header):
        default, is_doubtful = "no-labels", len(side) + bool(header) > 2 and counts_up(side)
    elif is_series(header[1:]) or _CORNER.fullmatch(header[0]):
        default = "labels" if counts_up(side, None) else None
        is_doubtful = all(map(is_number, filled(side)))
    else:
        is_doubtful = len(side) > 1 and counts_up(side)
    return is_doubtful and request.choose(doubts.LABELS, default) == "labels"


def _without_remarks(table: Table, header: Row, request: Request) -> Table:
    """Columns of text at the sides go if they are labels, or set apart by a header or a blank."""
    rows, width = table.rows, len(table.rows[0])

    def has_number(column: int) -> bool:
        return any(is_number(row[column]) for row in rows)

    left = next(filter(has_number, range(width)[:_MOST_EXTRA]), 0)
    right = next(filter(has_number, range(width - 1, left, -1)[:_MOST_EXTRA]), left) + 1
    if len(header) == right > left + 1 and TOTAL.fullmatch(header[-1]):
        right -= 1
        request.note(say("Skipped the column {name}.", name=quoted(header[-1])))
    elif right < width and (beside := filled([row[right] for row in rows])):
        is_named = header and not is_series(header[: right + 1]) and all(map(is_word, beside))
        ends = [_REMARK.match(" ".join(row[right:])) for row in rows if any(row[right:])]
        if not is_named and not are_labels([end[1] if end else "" for end in ends]):
            right = width
    if left and any(row[left - 1] for row in rows):
        left = 0
    if remarks := [cell for row in rows for cell in row[:left] + row[right:] if cell]:
        request.skip(skipped.remarks, remarks)
        return table.cut(ALL, slice(left, right))
    return table
