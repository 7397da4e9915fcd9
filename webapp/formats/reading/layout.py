"""Tells the rows of rooms from the titles, headers and remarks around and between them."""

from itertools import groupby

from webapp.formats.reading.cells import LETTER, is_number, is_phrase, is_series, is_word
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import Row, Table, filled, skipped, usual
from webapp.puzzle.level import counted

_SAMPLE = 200


def tables_in(rows: list[Row], request: Request) -> list[Table]:
    """Each run of rows between rows of text. `corner` holds the index of its first row."""
    tables: list[Table] = []
    above: list[Row] = []
    texts: list[str] = []
    judge = _Judge(rows)
    for is_text, run in groupby(range(len(rows)), judge.is_text):
        indices = list(run)
        if is_text:
            above += [rows[index] for index in indices]
            texts += [" ".join(filled(rows[index])) for index in indices]
        elif any(any(rows[index]) for index in indices):
            found = rows[indices[0] : indices[-1] + 1]
            tables.append(Table(found, above=above, corner=(indices[0], 0)))
            above = []
    if texts and tables:
        request.note(skipped("line", texts))
    return tables


def without_gaps(table: Table, request: Request) -> list[Table]:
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


class _Judge:
    """Decides which rows are text. In doubt a row is rooms, so that a typo is refused by room."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows
        sample = [cells for row in rows if any(map(is_number, (cells := filled(row))[:4]))]
        sample = sample[-_SAMPLE:]
        self._span = usual(sorted(map(len, sample), reverse=True))
        full = [cells for cells in sample if len(cells) == self._span]
        self._is_labelled = 2 * sum(is_word(cells[0]) for cells in full) > len(full)

    def is_text(self, index: int) -> bool:
        row = self._rows[index]
        cells = filled(row)
        if not cells or (len(cells) > 1 and not LETTER.search("".join(cells))):
            return False
        if any(map(is_number, cells[cells[0] == "#" :])):
            return self._is_detail(index, cells)
        has_phrase = any(map(is_phrase, cells))
        is_header = len(cells) > 1 and (is_series(cells) or is_series(cells[1:]))
        if not self._has_rooms(index - 1):
            named = cells[cells[0] == "#" :]
            all_words = bool(named) and all(map(is_word, named))
            return has_phrase or (all_words and (is_header or len(cells) >= self._span - 1))
        before = self._rows[index - 1]
        if len(row) == len(before):
            is_indented = row.index(cells[0]) > before.index(filled(before)[0])
            if is_indented or (self._is_labelled and self._has_rooms(index + 1)):
                return is_header
        return is_header or (has_phrase and (len(cells) != self._span or len(row) != len(before)))

    def _is_detail(self, index: int, cells: Row) -> bool:
        """Whether it is a row like "Version, 2", which has a number and yet is text."""
        if not is_phrase(cells[0]) or sum(map(is_number, cells)) > 1 or len(cells) >= self._span:
            return False
        length = len(self._rows[index])
        return not any(
            self._has_rooms(near) and len(self._rows[near]) == length
            for near in (index - 1, index + 1)
        )

    def _has_rooms(self, index: int) -> bool:
        cells = filled(self._rows[index])[:4] if 0 <= index < len(self._rows) else []
        if cells and is_phrase(cells[0]) and not self._is_labelled:
            return False
        return any(map(is_number, cells)) and not (cells[0] == "#" and is_series(cells[1:]))
