"""A level written as one flat list, whose shape is given by its lines or by the code."""

import re

from webapp.formats.reading.table import MAX_LINES, Row, Table, in_rows
from webapp.formats.reading.text.lists.literals import list_cells
from webapp.language import say, say_count
from webapp.puzzle.level import size_of

_DECLARED_SIZE = re.compile(r"\w ?\[(\d{1,4})(?:\] ?\[|, ?)(\d{1,4})\]")
_RESHAPED = re.compile(r"\[([^\[\]]*+)\]\)\.reshape\(\(?(\d{1,4}), ?(\d{1,4})\)")
_R_MATRIX = re.compile(r"\bmatrix\(\s*+(?:data ?= ?)?c\(([^()]*+)\)([^()]{0,200}+)\)")


def shaped_tables(text: str) -> list[Table]:
    """NumPy's reshape and R's matrix, which take a list and a size."""
    tables = []
    for content, rows, columns in _RESHAPED.findall(text) if ".reshape(" in text else []:
        tables.append(_shaped(list_cells(content), int(rows), int(columns)))
    for content, arguments in _R_MATRIX.findall(text) if "matrix(" in text else []:
        tables.append(_r_matrix(list_cells(content), arguments))
    return tables


def flat_table(content: str, text: str) -> Table:
    """A lone list: MATLAB's rows, a C array of a declared size, or else a single row."""
    if size := _DECLARED_SIZE.search(text.partition(content)[0]):
        return _shaped(list_cells(content), int(size[1]), int(size[2]))
    lines = re.split(r"[;\n][;\s]*+", content.strip(), maxsplit=MAX_LINES)
    rows = [row for line in lines if (row := list_cells(line))]
    if len(rows) > 1 and (";" in content or max(map(len, rows)) > 1):
        note = say("Each line break or semicolon in the list was read as the end of a row.")
        return Table(rows, [note], is_code=True)
    return Table([list_cells(content)], [say("The list was read as a single row.")], is_code=True)


def _r_matrix(cells: Row, arguments: str) -> Table:
    named = dict(re.findall(r"(nrow|ncol) ?= ?([1-9]\d{0,3})", arguments))
    unnamed = re.findall(r",\s*+([1-9]\d{0,3})", arguments)
    missing = [name for name in ("nrow", "ncol") if name not in named]
    named.update(zip(missing, unnamed, strict=False))
    size = {name: int(count) for name, count in named.items()}
    rows = size.get("nrow") or len(cells) // size.get("ncol", 1) or 1
    columns = size.get("ncol") or len(cells) // rows
    if not re.search(r"\bT(?:RUE)?\b", arguments):  # Without byrow, R fills column by column.
        cells = [cell for row in range(rows) for cell in cells[row::rows]]
    return _shaped(cells, rows, columns)


def _shaped(cells: Row, rows: int, columns: int) -> Table:
    size = size_of(rows, columns)
    if not cells or rows * columns != len(cells):
        fault = say_count(
            "The code declares {size}, but the list has {count} room",
            "The code declares {size}, but the list has {count} rooms",
            len(cells),
            size=size,
        )
        return Table([], fault=fault)
    note = say("The list was read as {size}, the size that the code declares.", size=size)
    return Table(in_rows(cells, columns), [note], is_code=True)
