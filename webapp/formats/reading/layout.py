"""Tells the rows of rooms from the titles, headers and remarks around and between them."""

from itertools import groupby

from webapp.formats.reading.cells import LETTER, is_number, is_phrase, is_series, is_word
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import Row, Table, filled, skipped, usual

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
            fits = all_words and (is_header or len(cells) >= self._span - 1)
            return has_phrase or fits or (is_header and len(cells) > 2)
        before = self._rows[index - 1]
        if len(row) == len(before):
            is_indented = row.index(cells[0]) > before.index(filled(before)[0])
            is_inside = self._has_rooms(index + 1)
            is_remark = not is_inside and has_phrase and all(" " in cell for cell in cells)
            if (is_indented and not is_remark) or (self._is_labelled and is_inside):
                return is_header
        return is_header or (has_phrase and (len(cells) != self._span or len(row) != len(before)))

    def _is_detail(self, index: int, cells: Row) -> bool:
        """Whether it is a row like "Version, 2", which has a number and yet is text."""
        if not is_phrase(cells[0]) or sum(map(is_number, cells)) > 1 or len(cells) >= self._span:
            return False
        row = self._rows[index]
        beside = [
            self._has_rooms(near) and len(self._rows[near]) == len(row)
            for near in (index - 1, index + 1)
        ]
        # A spreadsheet pads it to the table's width, so only its shape sets it apart.
        is_pair = row[:2] == cells and not self._is_labelled
        return not any(beside) or (is_pair and not all(beside))

    def _has_rooms(self, index: int) -> bool:
        cells = filled(self._rows[index])[:4] if 0 <= index < len(self._rows) else []
        if cells and is_phrase(cells[0]) and not self._is_labelled:
            return False
        return any(map(is_number, cells)) and not (cells[0] == "#" and is_series(cells[1:]))
