"""Tells the rows of rooms from the titles, headers and remarks around and between them."""

import re
from itertools import groupby

from webapp.formats.reading import doubts, skipped
from webapp.formats.reading.cells import (
    LETTER,
    MARK,
    TOTAL,
    are_labels,
    is_answer,
    is_number,
    is_phrase,
    is_rule,
    is_series,
    is_word,
)
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import Row, Table, filled, usual
from webapp.puzzle.addresses import Room

_SAMPLE_ROWS, _SAMPLE_CELLS = 200, 40
_MOST_ABOVE = 30  # Each level that is cut from a table gets its own copy of these rows.
_MEANS_ROOMS = re.compile(r"[^\W_]|#")
"""Without any of these, a row is only punctuation: a brace, or a placeholder for a header."""
_SHORT_HEADING = re.compile(
    r"(?:[-=*_~]{2,} ?)?(?:#{1,6} ?|[№(\[])?(?:[A-Za-z]?\d{1,4}|[A-Za-z])[)\].:]?(?: ?[-=*_~]{2,})?"
)
"""Such as "#2", "2)", "b." or "== 2 ==". Those that can be read as a number are left for later."""
_ANSWER_LABEL = re.compile(
    r"(?:result|answer|output|expected|(?:min(?:imum)?|least)[ _](?:health|hp)|答案|结果)\W?", re.I
)
_ANY_LABEL = re.compile(r"[^\W\d][^\d:=]{1,40}[:=]")


def tables_in(rows: list[Row], request: Request, corner: Room | None = None) -> list[Table]:
    """Each run of rows between rows of text."""
    tables: list[Table] = []
    above: list[Row] = []
    texts: list[str] = []
    for is_text, run in groupby(range(len(rows)), _Judge(rows).is_text):
        indices = list(run)
        near = above[-_MOST_ABOVE:]
        table = Table(rows, above=near, corner=corner).cut(slice(indices[0], indices[-1] + 1))
        used = list(filter(any, table.rows))
        if is_text or (used and tables and _is_answer(used, above[-1], tables[-1], request)):
            if tables and not above and is_series(filled(used[0])):
                tables[-1].above = [used[0], *(tables[-1].above or [])]  # A header underneath.
            above += used
            texts += [" ".join(filled(row)) for row in used]
        elif used:
            tables.append(table)
            above = []
    request.skip(skipped.lines, texts if tables else [])
    return tables


def _is_answer(rows: list[Row], label: Row, before: Table, request: Request) -> bool:
    """Whether it is a lone number after a level, under a word like "out" and not like "Level 2"."""
    is_lone = len(rows) == 1 and is_answer(rows[0]) and len(before.rows[0] + before.rows[-1]) > 2
    if not is_lone or re.search(r"\d", "".join(label)):
        return False
    return request.choose(doubts.NUMBER_AFTER_LEVEL, "answer") == "answer"


class _Judge:
    """Decides which rows are text. In doubt a row is rooms, so that a typo is refused by room."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows
        sample = [cells for row in rows if any(map(is_number, (cells := filled(row))[:4]))]
        sample = sample[-_SAMPLE_ROWS:]
        self._span = usual(sorted(map(len, sample), reverse=True))
        full = [cells for cells in sample if len(cells) == self._span]
        self._is_labelled = 2 * sum(is_word(cells[0]) for cells in full) > len(full)
        self._dash_is_zero = any(cell[0] == "(" for cells in sample for cell in cells)

    def is_text(self, index: int) -> bool:
        row = self._rows[index]
        cells = filled(row)
        if cells and (self._is_heading(index, cells) or self._is_summary(index, cells)):
            return True
        if cells and not _MEANS_ROOMS.search("".join(cells)):
            is_zeros = self._dash_is_zero and set(cells) == {"-"}
            # A dash in each column may stand for rooms.
            is_dashes = len(cells) <= self._span <= len(row) and max(map(len, cells)) < 3
            if is_rule("".join(cells).replace(" ", "")) and not is_dashes:
                return True
            goes_on = self._has_rooms(index + 1) or cells[0] in ("...", "…")
            return not is_zeros and not (self._has_rooms(index - 1) and goes_on)
        if not cells or (len(cells) > 1 and not LETTER.search("".join(cells))):
            return False
        named = cells[cells[0] == "#" : _SAMPLE_CELLS]
        if any(map(is_number, named)):
            return self._is_detail(index, cells)
        has_phrase = any(map(is_phrase, named))
        is_header = len(cells) > 1 and (is_series(cells) or is_series(cells[1:]))
        if not self._has_rooms(index - 1):
            all_words = not has_phrase and bool(named) and all(map(is_word, named))
            fits = all_words and (is_header or len(cells) >= self._span - 1)
            return has_phrase or fits or (is_header and len(cells) > 2)
        before, is_inside = self._rows[index - 1], self._has_rooms(index + 1)
        if are_labels(cells) and not is_inside:
            return True
        if len(row) == len(before):
            is_indented = row.index(cells[0]) > before.index(filled(before)[0])
            is_remark = not is_inside and has_phrase and all(" " in cell for cell in cells)
            if (is_indented and not is_remark) or (self._is_labelled and is_inside):
                return is_header
        return is_header or (has_phrase and (len(cells) != self._span or len(row) != len(before)))

    def _is_heading(self, index: int, cells: Row) -> bool:
        """Whether it is a level's number or letter, alone over wider rows."""
        text = " ".join(cells[:4])
        if self._span < 2 or not _SHORT_HEADING.fullmatch(text) or MARK.fullmatch(text):
            return False
        # "(2)" and "2." are numbers, and a letter among blank cells may be a slip for one.
        may_be_room = is_number(cells[0]) and not re.fullmatch(r"\d+\)", text)
        may_be_room |= text.isalnum() and len(self._rows[index]) > 1
        return not may_be_room and any(map(self._has_rooms, range(index + 1, index + 4)))

    def _is_summary(self, index: int, cells: Row) -> bool:
        """Whether it is a line under a level that begins with a label, like "Result:, 9, 4"."""
        label = cells[0]
        if not is_phrase(label) or not any(map(self._has_rooms, range(index - 5, index))):
            return False
        if TOTAL.fullmatch(label) or _ANSWER_LABEL.fullmatch(label):
            return True
        if self._has_rooms(index + 1) or self._is_labelled:
            return False
        # In a row of full width, "boss: -9" is a room with a slip in it.
        is_label = _ANY_LABEL.fullmatch if len(cells) == self._span else _ANY_LABEL.match
        return bool(is_label(label))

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
