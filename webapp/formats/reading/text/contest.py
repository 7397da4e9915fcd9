"""Contest input: perhaps a test count, then for each level a size line and its rooms."""

import re
from collections.abc import Iterator
from itertools import chain, groupby, takewhile

from webapp.formats.reading.cells import counts_up, is_answer
from webapp.formats.reading.choices import Request
from webapp.formats.reading.rooms import raggedness
from webapp.formats.reading.table import Row, Table, in_rows, skipped, usual
from webapp.puzzle.level import MAX_SIDE, a_level, counted

_SIZE_STYLES = ((2,), (1, 1), (1,))
"""How many numbers each line of a size has: "3 4", or "3" and "4", or "3" for a square."""


def contest_tables(table: Table, request: Request) -> list[Table]:
    """The levels, or none if the lines are best read as plain rows."""
    lines = [row for row in table.rows if row]
    if request.wants("rows") or not _positive(lines[0][0]):
        return []
    if len(lines) == 1:
        return _from_one_line(lines[0], request)
    found = dict(_readings(table.rows, lines))
    if lines[2:] and lines[-2][1:] and is_answer(lines[-1]) and (found or len(lines[0]) == 2):
        lines.pop()
    is_rectangle = len({len(line) for line in lines}) == 1
    if not found:
        return [] if is_rectangle else _misfit(lines, request)
    if len(found) == 2 and [t.rows for t in found["size"]] == [t.rows for t in found["count"]]:
        del found["count"]
    heading = table.heading()
    for level in chain(*found.values()):
        level.name = heading
    descriptions = {name: _described(name, tables) for name, tables in found.items()}
    if is_rectangle:
        descriptions["rows"] = f"it is rooms, of {a_level(len(lines), len(lines[0]))}"
    if len(descriptions) == 1:
        return found.popitem()[1]
    other = "a row of rooms" if is_rectangle else "a test count"
    cause = f"The first line may be a size or {other}"
    return found.get(request.choose(cause, descriptions), [])


def _readings(rows: list[Row], lines: list[Row]) -> Iterator[tuple[str, list[Table]]]:
    count = _positive(lines[0][0]) if len(lines[0]) == 1 else 0
    sized = [_levels(lines, style) for style in _SIZE_STYLES]
    # Without a count, only "rows columns" is plain enough to begin a second level.
    sized = [tables for index, tables in enumerate(sized) if len(tables) == 1 or index == 0]
    alone = next(filter(None, sized), [])
    after_count = (_levels(lines[1:], style) for style in _SIZE_STYLES) if count else ()
    tests = next((tables for tables in after_count if len(tables) == count), [])
    if count == len(lines) - 1 and not tests and all(map(_is_size_and_rooms, lines[1:])):
        tests = [_sized(line[2:], int(line[1])) for line in lines[1:]]
    if count and not alone and not tests and len(lines[1]) > 1:
        after = rows[rows.index(lines[0]) + 1 :]
        blocks = [list(run) for is_used, run in groupby(after, bool) if is_used]
        width = len(lines[1])
        if len(lines) == count + 1 and not raggedness(lines[1:], width):
            alone = [Table(lines[1:], ["Read the first line as the number of rows."])]
        elif len(blocks) == count and not any(raggedness(b, len(b[0])) for b in blocks):
            tests = [Table(block) for block in blocks]
    for table in tests:
        table.notes.insert(0, "Read the first line as a test count.")
    if alone:
        yield "size", alone
    if tests:
        yield "count", tests


def _levels(lines: list[Row], style: tuple[int, ...]) -> list[Table]:
    """Sizes in this style with their rooms, if they account for every line."""
    tables: list[Table] = []
    at = 0
    while at < len(lines):
        head = lines[at : at + len(style)]
        if tables and at == len(lines) - 1 and head[0] == ["0"] * sum(style):
            tables[-1].notes.append("Skipped the closing line of zeros.")
            break
        if tuple(map(len, head)) != style:
            return []
        rows, columns = _positive(head[0][0]), _positive(head[-1][-1])
        at += len(style)
        used = _lines_of_rooms(lines, at, rows, columns)
        if not used:
            return []
        tables.append(_sized([cell for line in lines[at : at + used] for cell in line], columns))
        at += used
        answers = [line[-1] for line in takewhile(is_answer, lines[at : at + len(tables)])]
        # Where a size too is a lone number, only the last lines can be answers.
        may_answer = len(lines[at - 1]) > 1 and (style == (2,) or at + len(answers) == len(lines))
        if answers and may_answer:
            tables[-1].notes.append(skipped("expected answer", answers))
            at += len(answers)
    return tables


def _lines_of_rooms(lines: list[Row], at: int, rows: int, columns: int) -> int:
    """How many lines hold the rooms: a line for each row, one for all, or one for each room."""
    for count, width in (rows, columns), (1, rows * columns), (rows * columns, 1):
        if 0 < count <= len(lines) - at and all(len(lines[at + n]) == width for n in range(count)):
            return count
    return 0


def _is_size_and_rooms(line: Row) -> bool:
    return len(line) > 2 and _positive(line[0]) * _positive(line[1]) == len(line) - 2


def _sized(cells: Row, columns: int) -> Table:
    rows = in_rows(cells, columns)
    return Table(rows, [f"Read the size as {counted(len(rows), 'row')} of {columns:,}."])


def _from_one_line(line: Row, request: Request) -> list[Table]:
    """A size and its rooms on one line. A size with a 1 in it is too easily met by chance."""
    for start in (0, 1) if line[0] == "1" else (0,):
        if not _is_size_and_rooms(line[start:]):
            continue
        rows, columns = map(int, line[start : start + 2])
        readings = {
            "size": f"they are the size, {rows} × {columns}",
            "rows": f"they are rooms, of a 1 × {len(line)} level",
        }
        default = "rows" if min(rows, columns) == 1 else None
        if request.choose("The first numbers may be a size or rooms", readings, default) == "size":
            return [_sized(line[start + 2 :], columns)]
    return []


def _misfit(lines: list[Row], request: Request) -> list[Table]:
    """Say how the rooms differ from what seems to be their size line."""
    start = int(len(lines[0]) == 1 and len(lines[1]) == 2 and len(lines) > 2)
    if start and (tables := _levels(lines[1:], (2,))):
        cause = f"The test count is {lines[0][0]}, but there are {counted(len(tables), 'level')}"
        return [Table([], fault=cause.replace("are 1 ", "is 1 "))]
    size, body = lines[start], lines[start + 1 :]
    rows, columns = _positive(size[0]), _positive(size[-1])
    width = usual(map(len, body))
    has_labels = counts_up(size) and counts_up([line[0] for line in body])
    if len(size) != 2 or not rows * columns or (width == 2 != columns) or has_labels:
        return []
    if (len(body), width) == (columns, rows) and not raggedness(body, width):
        readings = {
            "columns-first": f"{counted(columns, 'row')} of {rows}, as the lines are",
            "size": f"{counted(rows, 'row')} of {columns}, as the size says",
        }
        cause = f"The size line says {rows} × {columns}, but the rooms are {columns} × {rows}"
        turned = request.choose(cause, readings) == "columns-first"
        return [_sized([cell for line in body for cell in line], rows if turned else columns)]
    if max(rows, columns) > MAX_SIDE:
        problem = f"a level has at most {MAX_SIDE:,} rows and columns"
    elif len(body) == rows:
        problem = raggedness(body, columns).lower()
    else:
        problem = f"it is followed by {counted(sum(map(len, body)), 'room')}"
        problem += f" in {counted(len(body), 'line')}"
    cause = f"The size line says {rows:,} × {columns:,}, but {problem}"
    if not start and width != 2:
        cause += f". If that line is rooms, row 1 has 2 rooms, not {width:,}"
    return [Table([], fault=cause)]


def _described(name: str, tables: list[Table]) -> str:
    first = tables[0].rows
    shape = a_level(len(first), len(first[0]))
    what = "the size" if name == "size" else "a test count"
    return f"it is {what}, for {shape if len(tables) == 1 else counted(len(tables), 'level')}"


def _positive(cell: str) -> int:
    return int(cell) if re.fullmatch("[1-9][0-9]{0,8}", cell) else 0
