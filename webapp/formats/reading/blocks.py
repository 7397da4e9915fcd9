"""Blank rows and columns inside a table: empty rooms, or the gaps between several levels."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, islice, pairwise
from math import isqrt

from webapp.formats.reading import doubts, skipped
from webapp.formats.reading.cells import MARK, is_phrase
from webapp.formats.reading.choices import Request
from webapp.formats.reading.layout import tables_in
from webapp.formats.reading.numbering import split_at_level_numbers
from webapp.formats.reading.rooms import without_answer
from webapp.formats.reading.table import (
    ALL,
    MAX_LINES,
    Row,
    Table,
    check_count,
    filled,
    in_rows,
)
from webapp.puzzle.addresses import Room
from webapp.puzzle.level import MAX_SIDE


def levels_in(rows: list[Row], request: Request, corner: Room | None = None) -> list[Table]:
    tables = tables_in(rows, request, corner)
    levels = (level for table in tables for level in split_into_levels(table, request))
    check_count(len(found := list(islice(levels, MAX_LINES + 1))), MAX_LINES)
    return found


def split_into_levels(table: Table, request: Request) -> Iterator[Table]:
    for part in split_at_level_numbers(table, request):
        for block in _stacked(without_answer(part, request), request):
            yield from _side_by_side(block, request)


def _stacked(table: Table, request: Request) -> list[Table]:
    spans = _runs(map(any, table.rows))
    blocks = [table.cut(span) for span in spans]
    joined = replace(table, rows=[row for row in table.rows if row])
    lengths = {len(row) for row in joined.rows}
    if not any(any(row[1:]) for row in table.rows) and (wrapped := _unwrapped(blocks, request)):
        return [wrapped]
    if len(blocks) < 2:
        return [joined]
    for block in blocks[1:]:
        block.above = []
    heights = [len(block.rows) for block in blocks]
    widths = [{len(filled(row)) for row in block.rows} for block in blocks]
    differ = min(heights) > 1 and max(map(len, widths)) == 1 < len(set[int]().union(*widths))
    if differ and len(lengths) > 1:
        return blocks
    has_blanks = any(row and not any(row) for row in table.rows[spans[0].start : spans[-1].stop])
    doubt = doubts.BLANK_ROWS if has_blanks else doubts.EMPTY_LINES
    # Rows that are merely double-spaced are no cause to ask.
    is_open = differ or (request.asks and max(heights) > 1 and max(lengths) > 1)
    reading = request.choose(doubt, None if is_open else "joined")
    if reading == "spacing":
        joined.rows, joined.corner = list(filter(any, table.rows)), None
    return blocks if reading == "blocks" else [joined]


def _unwrapped(blocks: list[Table], request: Request) -> Table | None:
    """A table copied one room to a line shows its rows by gaps, or is square."""
    cells = [row[0] for block in blocks for row in block.rows]
    width = len(blocks[0].rows) if len(blocks) > 1 else isqrt(len(cells))
    signs = (len(blocks) > 1) + bool(MARK.search(cells[0] + cells[-1]))
    fits = {len(block.rows) for block in blocks} == {width} or len(cells) == width**2
    if width < 2 or not fits or not (signs or request.asks or request.wants("wrapped")):
        return None
    doubt = doubts.one_room_a_line(len(cells) // width, width, has_blocks=len(blocks) > 1)
    default = ("joined", None, "wrapped")[signs]
    table = replace(blocks[0], rows=in_rows(cells, width), corner=None)
    return table if request.choose(doubt, default) == "wrapped" else None


def _side_by_side(table: Table, request: Request) -> list[Table]:
    """Blank columns may part levels, and set a legend off from its level."""
    rows = table.rows
    if len(set(map(len, rows))) != 1 or "" not in rows[0] or len(rows[0]) > 3 * MAX_SIDE:
        return [table]
    spans, legends = _runs(map(any, zip(*rows, strict=True))), []
    for end in -1, 0:
        # On the left, a phrase and a value may well be a row's label and its first room.
        while len(spans) > 1 and _is_legend([row[spans[end]] for row in rows], 1 - end):
            legends.append(spans.pop(end))
    if remarks := [cell for span in legends for row in rows for cell in row[span] if cell]:
        table.notes.append(skipped.remarks(remarks))
    reading, columns = "joined", [at for span in spans for at in range(span.start, span.stop)]
    if len(spans) > 1:
        default = "blocks" if _are_titled(spans, table.above or []) else "joined"
        is_open = request.asks and len(rows) > 1 and len(columns) > len(spans)
        reading = request.choose(doubts.BLANK_COLUMNS, None if is_open else default)
    if reading == "spacing":
        return [Table([[row[at] for at in columns] for row in rows], table.notes, above=[])]
    if reading == "joined":
        spans = [slice(columns[0], columns[-1] + 1) if legends else ALL]
    return [table.cut(ALL, span) for span in spans]


def _runs(is_filled: Iterable[bool]) -> list[slice]:
    groups = groupby(enumerate(is_filled), lambda item: item[1])
    runs = (list(run) for is_used, run in groups if is_used)
    return [slice(run[0][0], run[-1][0] + 1) for run in runs]


def _is_legend(rows: list[Row], most_cells: int) -> bool:
    """Whether each row is short and begins with a phrase, as "Health, 7" does."""
    used = filter(None, map(filled, rows))
    return all(len(cells) <= most_cells and is_phrase(cells[0]) for cells in used)


def _are_titled(spans: list[slice], above: list[Row]) -> bool:
    gaps = [slice(one.stop, other.start) for one, other in pairwise(spans)]
    return any(
        all(any(row[span]) for span in spans) and not any(any(row[gap]) for gap in gaps)
        for row in above[-3:]
    )
