"""A range copied from a spreadsheet, in which every cell has its place, blank or not."""

import re

from webapp.formats.reading import doubts
from webapp.formats.reading.cells import is_number, is_phrase
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import Row, Table, filled
from webapp.formats.reading.text.delimited import split_at
from webapp.puzzle.level import MAX_SIDE

_STRUCTURE = re.compile(r"[\[{<|\\]|//|\w\(|[\u2500-\u257f]|^.{0,12}\(K\)\n")
_INNER_SEPARATOR = re.compile(r"[\w#)][ ,;]++[-+\w#]|[,;]$|^[,;]")


def copied_table(text: str, request: Request) -> Table | None:
    """None if the text is in some other form, or was copied with its headers."""
    if _STRUCTURE.search(text) or text.count("\n") > MAX_SIDE:
        return None
    rows = [split_at(line, "\t") for line in text.removesuffix("\n").split("\n")]
    if len({len(row) for row in rows}) > 1 or _has_headers(rows):
        return None
    if len(rows[0]) > 1:
        # Lines that are only indented with tabs have their own separators.
        indented = all(len(filled(row)) <= 1 for row in rows)
        cells = (cell for row in rows for cell in row)
        if indented and any(_INNER_SEPARATOR.search(c) and not is_number(c) for c in cells):
            return None
        return Table(rows)
    return Table(rows) if _is_column(filled([row[0] for row in rows]), request) else None


def _has_headers(rows: list[Row]) -> bool:
    """Whether the first row, or every row's first cell, is text beside a block of numbers."""
    edges = rows[0], [row[0] for row in rows]
    texts = [filled(e) for e in edges if e.count("") < 2 and not any(map(is_number, e))]
    return min(map(len, edges)) > 1 and any(len(t) > 1 or any(map(is_phrase, t)) for t in texts)


def _is_column(cells: Row, request: Request) -> bool:
    """Whether each line is one cell, though "1,200" could be two."""
    parted = [cell for cell in cells if _INNER_SEPARATOR.search(cell)]
    if not all(map(is_number, parted)):
        return False
    if not all(re.fullmatch(r"\W{0,2}\d++(?:(?>[, ]\d{3})++[.\d]*+|,0++)\W?", c) for c in parted):
        return False
    widths = {len(re.findall("[, ]", cell)) for cell in cells}
    if not parted or len(widths) > 1 or any(re.search(r"[, ]0\d\d", cell) for cell in parted):
        return True
    return request.choose(doubts.one_room_or_several(parted[0])) == "column"
