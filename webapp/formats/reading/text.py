"""Finds the tables in text, by trying the readers from the most explicit form to the least."""

import re

from webapp.formats.reading.cells import is_mostly_numbers
from webapp.formats.reading.choices import Request
from webapp.formats.reading.decoding import with_plain_characters
from webapp.formats.reading.delimited import delimited_tables
from webapp.formats.reading.drawn import drawn_tables, split_heading
from webapp.formats.reading.latex import latex_tables
from webapp.formats.reading.lists import list_tables
from webapp.formats.reading.markup import html_tables, page_text
from webapp.formats.reading.surroundings import (
    sections_of,
    split_comments,
    uncommented,
    without_hash_lines,
    without_quote_marks,
)
from webapp.formats.reading.table import Table, filled, skipped

_NUMERIC_LINE = re.compile(r"^[^\d\n]*+\d.*", re.M)
_PAIR_OF_BRACKETS = re.compile(r"[\[{(][^\[\]{}()]{0,40}[\[{(][\s@]*+-?\d++\s*+[,\]}; ]")
_MOST_LINES_TRIED = 2_000


def text_tables(text: str, request: Request) -> list[Table]:
    title, author, text = split_heading(text)
    text = without_quote_marks(with_plain_characters(text), request) if "<t" not in text else text
    tables = html_tables(with_plain_characters(text), request) if "<" in text else []
    tables = tables or _in_or_outside_comments(page_text(with_plain_characters(text)), request)
    for table in tables:
        table.title, table.author = table.title or title, author
    return tables


def _in_or_outside_comments(text: str, request: Request) -> list[Table]:
    """Comments are skipped, unless only they hold numbers."""
    code, comments = split_comments(text)
    live = without_hash_lines(code)
    if len(live) < len(text) and not _holds_numbers(live):
        inside = without_quote_marks(uncommented(text), request)
        # A lone "# 1 2", or any such rows pasted onto the grid, begin with a wall.
        may_be_walls = not comments and not re.search(r"[^-#\d\s]", text)
        if _holds_numbers(inside) and not (
            may_be_walls and (request.is_range or "\n" not in text.strip())
        ):
            request.note("Read what is inside the comment.")
            return _in_sections(inside, request)
    if comments:
        request.note(skipped("comment", comments))
    return _in_sections(code, request)


def _in_sections(text: str, request: Request) -> list[Table]:
    sections = sections_of(text, request)
    found: list[tuple[Table, bool]] = []
    for section in sections:
        tables = _tables(section.text, request) if section.text.strip() else []
        found += [(table, section.is_marked) for table in tables]
        if not tables and section.text.strip() and len(sections) > 1:
            request.note(skipped("passage", [section.text]))
    if not any(is_marked for _, is_marked in found):
        return [table for table, _ in found]
    # Beside a marked input, a stray number in the prose is no second level.
    strays = [table for table, is_marked in found if not is_marked and _is_stray(table)]
    if strays:
        request.note(skipped("line", [" ".join(filled(table.rows[0])) for table in strays]))
    return [table for table, is_marked in found if is_marked or not _is_stray(table)]


def _tables(text: str, request: Request) -> list[Table]:
    for reader in latex_tables, list_tables, drawn_tables, delimited_tables:
        if tables := reader(text, request):
            return tables
    return []


def _is_stray(table: Table) -> bool:
    return table.above is not None and sum(len(filled(row)) for row in table.rows) == 1


def _holds_numbers(text: str) -> bool:
    lines = zip(_NUMERIC_LINE.finditer(text), range(_MOST_LINES_TRIED), strict=False)
    return any(is_mostly_numbers(line[0]) for line, _ in lines) or bool(
        _PAIR_OF_BRACKETS.search(text)
    )
