"""Rows of cells with spaces between them, where text and comments look much like rows."""

import re
from collections.abc import Iterable

from webapp.formats.reading import skipped
from webapp.formats.reading.blocks import split_into_levels
from webapp.formats.reading.cells import (
    LETTER,
    MARK,
    is_level_word,
    is_number,
    is_phrase,
    is_series,
)
from webapp.formats.reading.choices import Request
from webapp.formats.reading.layout import tables_in
from webapp.formats.reading.numbering import has_numbered_headings
from webapp.formats.reading.table import MAX_CELLS, Row, Table, check_count, split, usual
from webapp.formats.reading.text.contest import contest_tables

_LABEL = re.compile(r"[ \t]*+([^\W\d][\w ]{0,20}+:|\d{1,4}:(?= ))")
_QUOTED_OR_BARE = re.compile(r'"([^"]*+)"(?!\S)|(\S+)')
_AFTER_MARK = re.compile(rf"((?<!\S){MARK.pattern})\s++", re.I)
_BEFORE_MARK = re.compile(rf"(?<=\S)\s++(?={MARK.pattern}(?!\S))", re.I)
_SIZE = re.compile(r"\d+ [x×] \d+")
_NAMED_COLUMNS = re.compile(r"([^\W\d]{3,12}) [01](?> \1 \d++)++")


def spaced_tables(lines: list[str], request: Request) -> list[Table]:
    marks_lead = any(MARK.match(line.lstrip()) for line in lines)
    rows: list[Row] = []
    cells = 0
    for line in lines:
        rows.append(split_at_spaces(line, marks_lead))
        cells += len(rows[-1])
        check_count(cells, MAX_CELLS)
    width = usual(count for row in rows[::-1] if (count := _numbers_in(row)))
    rows = _without_comments(rows, request)
    for index, row in enumerate(rows):
        above = rows[index - 1] if index else []
        if _is_sentence(row, width) and not _goes_on(above, row):
            rows[index] = [" ".join(row)]
    return [level for table in tables_in(rows, request) for level in _levels(table, request)]


def _levels(table: Table, request: Request) -> Iterable[Table]:
    tests = contest_tables(table, request)
    # Under a level's number, a first row of two rooms looks like a size that does not fit.
    if tests and not (tests[0].fault and has_numbered_headings(table)):
        return tests
    return split_into_levels(table, request)


def split_at_spaces(line: str, marks_lead: bool = False) -> Row:
    """A (K) or (P) mark stays with the number before it, or after it if `marks_lead`."""
    label = _LABEL.match(line)
    rest = line[label.end() :] if label else line
    if "(" in rest:
        is_ahead = marks_lead or MARK.match(rest.lstrip())
        rest = _BEFORE_MARK.sub("", _AFTER_MARK.sub(r"\1", rest) if is_ahead else rest)
    cells = split(rest, None)
    if '"' in rest:
        cells = [match[2] or match[1].strip() for match in _QUOTED_OR_BARE.finditer(rest)]
    return [label[1], *cells] if label else cells


def _numbers_in(row: Row) -> int:
    return sum(map(is_number, row)) if LETTER.search("".join(row)) else len(row)


def _without_comments(rows: list[Row], request: Request) -> list[Row]:
    """A # that begins a row of the right width is a wall; otherwise it begins a comment."""
    kept: list[Row] = []
    comments = []
    first_width = next((len(row) for row in rows if row and is_number(row[0]) and row[0] != "#"), 0)
    width = 0
    for row in rows:
        if row[:1] == ["#"] and _is_comment(row, width, first_width):
            comments.append(" ".join(row))
            continue
        kept.append(row)
        if row and is_number(row[-1]) and not is_phrase(row[0]):
            width = len(row)
    request.skip(skipped.comments, comments)
    return kept


def _is_comment(row: Row, width_above: int, first_width: int) -> bool:
    has_words = _numbers_in(row) < len(row)
    if not width_above:
        return has_words or first_width not in (0, len(row))
    if len(row) == width_above:
        return False
    # A shorter row of numbers has more likely lost a room than been commented out.
    return has_words or len(row) in (1, width_above + 1)


def _goes_on(above: Row, row: Row) -> bool:
    """Whether words under a row of rooms are better refused as bad rooms than skipped."""
    if not len(row) == len(above) == _numbers_in(above) or not _numbers_in(row):
        return False
    return not any(is_level_word(cell) or cell.endswith((":", "=")) for cell in row)


def _is_sentence(row: Row, width: int) -> bool:
    if len(row) < 2 or not LETTER.search(line := " ".join(row).replace("×", "x")):
        return False
    if _SIZE.fullmatch(line) or _NAMED_COLUMNS.fullmatch(line):
        return True
    if not is_phrase(line) or is_series(row) or is_series(row[1:]):
        return len(row) == 2 and is_level_word(row[0])
    if is_phrase(row[0]) and _SIZE.search(line[:200]):
        return True
    numbers = _numbers_in(row)
    if numbers >= max(width, 2):
        return len(row) > 2 * numbers
    if len(row) == width and is_number(row[0]) and not row[0].endswith("."):
        return False
    if len(row) > 2 * numbers:
        return True
    return is_phrase(row[0]) and (len(row) != width or is_level_word(row[0]))
