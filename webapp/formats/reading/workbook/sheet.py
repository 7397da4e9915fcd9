"""The cells of one worksheet, streamed from its XML."""

import re
from functools import cache

from webapp.formats.reading.table import DATE, MAX_CELLS, NO_RESULT, Oversized, Row, check_count
from webapp.formats.reading.workbook.archive import Archive, Attributes, local
from webapp.puzzle.addresses import Room, parse_address
from webapp.puzzle.level import MAX_SIDE

CELL_LENGTH = 12  # That of the longest room.
_MOST_ROWS = 3 * MAX_SIDE


class Sheet:
    """Call `read`; then `rows` is the rectangle around all filled cells, from `corner`.

    The part with the shared strings is read in the same way, and adds them to `strings`.
    """

    def __init__(self, strings: list[str], date_styles: set[str], is_stale: bool) -> None:
        """A workbook is stale if it asks to be calculated when it is opened."""
        self.rows: list[Row] = []
        self.corner: Room = 0, 0
        self.hides_cells = False
        self.zero_formulas: list[Room] = []
        """Libraries that cannot calculate save 0 for every formula."""
        self._strings, self._date_styles, self._is_stale = strings, date_styles, is_stale
        self._filled: dict[int, tuple[list[int], Row]] = {}
        self._row, self._column, self._length = -1, -1, 0
        self._attributes: Attributes = {}
        self._pieces: list[str] = []
        self._in_value = self._has_formula = self._in_phonetics = False

    def read(self, archive: Archive, part: str) -> None:
        archive.parse(part, self._start, self._end, self._text)
        if not self._filled:
            return
        top, bottom = min(self._filled), max(self._filled)
        left = min(min(columns) for columns, _ in self._filled.values())
        width = max(max(columns) for columns, _ in self._filled.values()) - left + 1
        check_count((bottom - top + 1) * max(width, MAX_CELLS // _MOST_ROWS), MAX_CELLS)
        self.corner = top, left
        for index in range(top, bottom + 1):
            self.rows.append([""] * width)
            for column, cell in zip(*self._filled.pop(index, ([], [])), strict=True):
                self.rows[-1][column - left] = cell
        for row, column in self.zero_formulas if self._is_stale else ():
            self.rows[row - top][column - left] = NO_RESULT

    def _start(self, tag: str, attributes: Attributes) -> None:
        tag = local(tag) if ":" in tag else tag
        if tag in ("c", "si"):
            letters = attributes.get("r", "").rstrip("0123456789")
            self._column = _column_of(letters) if letters else self._column + 1
            self._attributes = attributes
            self._pieces = []
            self._has_formula = False
        elif tag in ("v", "t"):
            self._in_value = not self._in_phonetics
        elif tag == "f":
            self._has_formula = True
        elif tag == "rPh":
            self._in_phonetics = True
        elif tag in ("row", "col"):
            self.hides_cells |= attributes.get("hidden") in ("1", "true")
            if tag == "row":
                self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1

    def _text(self, text: str) -> None:
        if self._in_value:
            self._pieces.append(text)
            self._length += len(text)
            check_count(self._length, MAX_CELLS * CELL_LENGTH)

    def _end(self, tag: str) -> None:
        self._in_value = False
        if tag == "v":
            return
        tag = local(tag) if ":" in tag else tag
        if tag == "rPh":
            self._in_phonetics = False
        elif tag == "si":
            self._strings.append("".join(self._pieces).strip())
            check_count(len(self._strings), MAX_CELLS // 2)
        elif tag == "c" and (cell := self._cell()):
            if self._row not in self._filled:
                self._filled[self._row] = [], []
            columns, cells = self._filled[self._row]
            columns.append(self._column)
            cells.append(cell)
            if len(cells) > _MOST_ROWS or len(self._filled) > _MOST_ROWS or self._row < 0:
                raise Oversized

    def _cell(self) -> str:
        text = "".join(self._pieces).strip()
        kind = self._attributes.get("t", "n")
        if not text:
            return NO_RESULT if self._has_formula and kind != "str" else ""
        if self._has_formula and text == "0":
            self.zero_formulas.append((self._row, self._column))
            return text
        self._is_stale &= not self._has_formula
        if kind == "s":
            return self._strings[int(text)]
        if kind == "b":
            return "TRUE" if text == "1" else "FALSE"
        if kind == "d" or (kind == "n" and self._attributes.get("s") in self._date_styles):
            return DATE
        return _shown(text) if kind == "n" and "." in text else text


def _shown(number: str) -> str:
    """The 15 digits that a spreadsheet shows, so that a formula's 2.9999999999999996 is 3."""
    text = f"{float(number):.15g}"
    # A fourth decimal keeps 1.234 from being taken for a thousand.
    return text + "0" if re.search(r"\.\d{3}$", text) else text


@cache
def _column_of(letters: str) -> int:
    return parse_address(f"{letters}1")[1]
