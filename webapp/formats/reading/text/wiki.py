"""MediaWiki tables, in which a row may take several lines."""

import re

from webapp.formats.reading.choices import Request
from webapp.formats.reading.layout import tables_in
from webapp.formats.reading.table import MAX_CELLS, MAX_LINES, Row, Table, check_count
from webapp.formats.reading.text.html import text_of
from webapp.puzzle.values import plain_text

_TABLE = re.compile(r"^\{\|.*+((?s:.*?))(^\|\}|\Z)", re.M)
_ROW_START = re.compile(r"^\|(?:-++(?: .*+)?$|\+ .*+)", re.M)
_CELL_START = re.compile(r"^[|!]|\|\||!!", re.M)


def wiki_tables(text: str, request: Request) -> list[Table]:
    if "{|" not in text:
        return []
    check_count(text.count("|") + text.count("!"), 2 * MAX_CELLS)
    tables = []
    for body, end in _TABLE.findall(text):
        lines = _ROW_START.split(body, MAX_LINES)
        check_count(len(lines), MAX_LINES)
        for table in tables_in([row for row in map(_cells, lines) if row], request):
            table.corner = None
            table.fault = "" if end else "The wiki table is cut short: it has no |}"
            tables.append(table)
    return tables


def _cells(line: str) -> Row:
    """A single bar inside a cell ends its attributes."""
    cells = [cell.rpartition("|")[2].strip("' \n") for cell in _CELL_START.split(line)[1:]]
    return [plain_text(text_of(cell)) for cell in cells] if "&" in line or "<" in line else cells
