"""Blank rows and columns inside a table: empty rooms, or the gaps between several levels."""

from itertools import groupby, pairwise

from webapp.formats.reading.cells import is_phrase
from webapp.formats.reading.choices import Request
from webapp.formats.reading.layout import tables_in
from webapp.formats.reading.table import Row, Table, filled, skipped
from webapp.puzzle.level import MAX_SIDE, counted


def levels_in(rows: list[Row], request: Request) -> list[Table]:
    return [level for table in tables_in(rows, request) for level in split_at_gaps(table, request)]


def split_at_gaps(table: Table, request: Request) -> list[Table]:
    return [part for block in _stacked(table, request) for part in _side_by_side(block, request)]


def _stacked(table: Table, request: Request) -> list[Table]:
    """The table without its empty lines, or its blocks if gaps plainly part several levels."""
    top = table.corner[0] if table.corner else 0
    blocks: list[Table] = []
    for has_cells, run in groupby(enumerate(table.rows, top), lambda item: any(item[1])):
        if has_cells:
            indices, rows = zip(*run, strict=True)
            above = [] if blocks else table.above
            blocks.append(Table(list(rows), above=above, corner=(indices[0], 0)))
    if len(blocks) > 1 and _are_levels(blocks, request):
        return blocks
    if empty := table.rows.count([]):
        table.rows = [row for row in table.rows if row]
        if len(blocks) > 1:
            table.notes.append(
                f"Dropped {counted(empty, 'gap')} of empty lines and read the rows as one level; "
                "the reading “blocks” takes them as several."
            )
    return [table]


def _are_levels(blocks: list[Table], request: Request) -> bool:
    if request.wants("blocks"):
        return True
    widths = [{len(filled(row)) for row in block.rows} for block in blocks]
    if any(len(block.rows) < 2 for block in blocks) or any(len(each) > 1 for each in widths):
        return False
    if len(set[int]().union(*widths)) == 1:
        return False
    if len({len(row) for block in blocks for row in block.rows}) > 1:
        return True
    readings = {"blocks": "each block is a level", "joined": "one level with empty rooms"}
    return request.choose("Blank rows part blocks of different widths", readings) == "blocks"


def _side_by_side(table: Table, request: Request) -> list[Table]:
    """Blank columns part levels that each have a title, and set a legend off from its level."""
    spans = _filled_spans(table.rows)
    if len(spans) < 2 or request.wants("joined"):
        return [table]
    legends = []
    for end in -1, 0:
        # On the left, a phrase and a value may well be a row's label and its first room.
        while len(spans) > 1 and _is_legend([row[spans[end]] for row in table.rows], 1 - end):
            legends.append(spans.pop(end))
    if not request.wants("blocks") and not _are_titled(spans, table.above or []):
        spans = [slice(spans[0].start, spans[-1].stop)]
        if not legends:
            return [table]
    remarks = [cell for span in legends for row in table.rows for cell in row[span] if cell]
    notes = [*table.notes, skipped("side remark", remarks)] if remarks else table.notes
    top, left = table.corner or (0, 0)
    return [
        Table(
            [row[span] for row in table.rows],
            notes[:],
            above=[row[span] for row in table.above or []],
            corner=(top, left + span.start),
        )
        for span in spans
    ]


def _filled_spans(rows: list[Row]) -> list[slice]:
    """The runs of columns that are not blank; none if the rows differ in length."""
    if len(set(map(len, rows))) != 1 or "" not in rows[0] or len(rows[0]) > 3 * MAX_SIDE:
        return []
    is_filled = list(map(any, zip(*rows, strict=True)))
    runs = (
        list(run) for used, run in groupby(range(len(is_filled)), is_filled.__getitem__) if used
    )
    return [slice(run[0], run[-1] + 1) for run in runs]


def _is_legend(rows: list[Row], most_cells: int) -> bool:
    """Whether each row is short and begins with a phrase, as "Health, 7" does."""
    return all(
        len(cells) <= most_cells and is_phrase(cells[0]) for row in rows if (cells := filled(row))
    )


def _are_titled(spans: list[slice], above: list[Row]) -> bool:
    gaps = [slice(one.stop, other.start) for one, other in pairwise(spans)]
    return any(
        all(any(row[span]) for span in spans) and not any(any(row[gap]) for gap in gaps)
        for row in above[-3:]
    )
