"""Contest input: perhaps a test count, then for each level a size line and its rooms."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, groupby, takewhile

from webapp.formats.reading import doubts, skipped
from webapp.formats.reading.cells import counts_up, is_answer
from webapp.formats.reading.choices import Request
from webapp.formats.reading.rooms import raggedness
from webapp.formats.reading.table import Row, Table, in_rows, usual
from webapp.language import full_stop, say, say_count, sentences
from webapp.puzzle.level import MAX_SIDE, size_of

_SIZE_STYLES = ((2,), (1, 1), (1,))
"""How many numbers each line of a size has: "3 4", or "3" and "4", or "3" for a square."""
_READ_AS_COUNT = say("The first line was read as the number of levels.")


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
    if len(found) == 1 and not is_rectangle:
        return found.popitem()[1]
    shapes = {name: [_shape(table.rows) for table in tables] for name, tables in found.items()}
    if is_rectangle:
        shapes["rows"] = [_shape(lines)]
    return found.get(request.choose(doubts.first_line(shapes)), [])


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
            alone = [Table(lines[1:], [say("The first line was read as the number of rows.")])]
        elif len(blocks) == count and not any(raggedness(b, len(b[0])) for b in blocks):
            tests = [Table(block) for block in blocks]
    for table in tests:
        table.notes.insert(0, _READ_AS_COUNT)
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
            tables[-1].notes.append(say("Skipped the closing line of zeros."))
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
            tables[-1].notes.append(skipped.answers(answers))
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
    return Table(rows, [_size_note(len(rows), columns)])


@lru_cache(maxsize=256)
def _size_note(rows: int, columns: int) -> str:
    """One input may hold thousands of levels."""
    return say("The size was read as {size} (rows × columns).", size=size_of(rows, columns))


def _from_one_line(line: Row, request: Request) -> list[Table]:
    """A size and its rooms on one line. A size with a 1 in it is too easily met by chance."""
    for start in (0, 1) if line[0] == "1" else (0,):
        if not _is_size_and_rooms(line[start:]):
            continue
        rows, columns = map(int, line[start : start + 2])
        default = "rows" if min(rows, columns) == 1 else None
        if request.choose(doubts.first_numbers(rows, columns, len(line)), default) == "size":
            return [_sized(line[start + 2 :], columns)]
    return []


def _misfit(lines: list[Row], request: Request) -> list[Table]:
    """Say how the rooms differ from what seems to be their size line."""
    start = int(len(lines[0]) == 1 and len(lines[1]) == 2 and len(lines) > 2)
    if start and (tables := _levels(lines[1:], (2,))):
        fault = say(
            "The first line gives {stated} as the number of levels, but the text holds {found}",
            stated=lines[0][0],
            found=len(tables),
        )
        return [Table([], fault=fault)]
    size, body = lines[start], lines[start + 1 :]
    rows, columns = _positive(size[0]), _positive(size[-1])
    width = usual(map(len, body))
    has_labels = counts_up(size) and counts_up([line[0] for line in body])
    if len(size) != 2 or not rows * columns or (width == 2 != columns) or has_labels:
        return []
    if (len(body), width) == (columns, rows) and not raggedness(body, width):
        turned = request.choose(doubts.turned_size(rows, columns)) == "columns-first"
        return [_sized([cell for line in body for cell in line], rows if turned else columns)]
    cause = _size_fault(rows, columns, body)
    if not start and width != 2:
        as_rooms = say(
            "If the first line is meant as rooms, it has 2 and needs {wanted}", wanted=width
        )
        cause = sentences(full_stop(cause), as_rooms)
    return [Table([], fault=cause)]


def _size_fault(rows: int, columns: int, body: list[Row]) -> str:
    size = size_of(rows, columns)
    if max(rows, columns) > MAX_SIDE:
        return say(
            "The size is given as {size}, but a level has at most {limit} rows and columns",
            size=size,
            limit=MAX_SIDE,
        )
    for number, row in enumerate(body if len(body) == rows else [], 1):
        if len(row) != columns:
            return say_count(
                "The size is given as {size}, but row {row} has {count} room, not {wanted}",
                "The size is given as {size}, but row {row} has {count} rooms, not {wanted}",
                len(row),
                size=size,
                row=str(number),
                wanted=columns,
            )
    return say_count(
        "The size is given as {size}, but {count} line of rooms follows",
        "The size is given as {size}, but {count} lines of rooms follow",
        len(body),
        size=size,
    )


def _shape(rows: list[Row]) -> tuple[int, int]:
    return len(rows), len(rows[0])


def _positive(cell: str) -> int:
    return int(cell) if re.fullmatch("[1-9][0-9]{0,8}", cell) else 0
