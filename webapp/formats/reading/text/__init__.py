"""Finds the tables in text, by trying the readers from the most explicit form to the least."""

import re

from webapp.formats.reading.cells import is_number, is_phrase
from webapp.formats.reading.choices import Choice, Request
from webapp.formats.reading.decoding import with_plain_characters
from webapp.formats.reading.table import Table, filled, skipped
from webapp.formats.reading.text.delimited import delimited_tables
from webapp.formats.reading.text.drawn import drawn_tables, split_heading
from webapp.formats.reading.text.html import html_tables, page_text
from webapp.formats.reading.text.lists import list_tables
from webapp.formats.reading.text.markup import latex_tables, wiki_tables
from webapp.formats.reading.text.surroundings import (
    sections_of,
    split_comments,
    split_hash_lines,
    uncommented,
    without_quote_marks,
)

_ROW_OF_NUMBERS = re.compile(r"^[ \t]*+-?\d[-\d#,; \t]*+$", re.M)


def text_tables(text: str, request: Request) -> list[Table]:
    caption, text = split_heading(text)
    text = with_plain_characters(text)
    tables = html_tables(text, request)
    tables = tables or _in_or_outside_comments(
        without_quote_marks(page_text(text), request), request
    )
    for table in tables:
        table.words = table.words.otherwise(caption)
    return tables


def _in_or_outside_comments(text: str, request: Request) -> list[Table]:
    """Comments are skipped, unless only they hold rooms."""
    code, comments = split_comments(text)
    live, hash_lines = split_hash_lines(code)
    inside = uncommented("\n".join(comments + hash_lines))
    # A lone "# 1 2", or any such rows pasted onto the grid, begin with a wall.
    are_walls = not comments and not re.search(r"[^-#\d\s]", text)
    are_walls &= request.is_range or "\n" not in text.strip()
    if inside and not are_walls and not _holds_rooms(live) and _holds_rooms(inside):
        request.note("Read what is inside the comment.")
        return _in_sections(without_quote_marks(inside, request), request)
    if comments:
        request.note(skipped("comment", comments))
    return _in_sections(code, request)


def _holds_rooms(text: str) -> bool:
    try:
        return bool(_ROW_OF_NUMBERS.search(text)) or any(
            table.fault or _has_rooms(table) for table in _in_sections(text, Request())
        )
    except Choice:
        return True


def _in_sections(text: str, request: Request) -> list[Table]:
    sections = sections_of(text, request)
    found: list[tuple[Table, bool]] = []
    for section in sections:
        tables = _tables(section.text, request) if section.text.strip() else []
        found += [(table, section.is_marked) for table in tables]
        if not tables and section.text.strip() and len(sections) > 1:
            request.note(skipped("passage", [section.text]))
    if len(found) < 2 or not any(_has_rooms(table) for table, _ in found):
        return [table for table, _ in found]
    has_input = any(is_marked for _, is_marked in found)
    levels, strays = [], []
    for table, is_marked in found:
        if _is_stray(table, beside_input=has_input and not is_marked):
            strays.append(" ".join(filled(table.rows[0])))
        else:
            levels.append(table)
    if strays:
        request.note(skipped("line", strays))
    return levels


def _tables(text: str, request: Request) -> list[Table]:
    for reader in latex_tables, wiki_tables, list_tables, drawn_tables, delimited_tables:
        if tables := reader(text, request):
            return tables
    return []


def _is_stray(table: Table, beside_input: bool) -> bool:
    """Whether it is a line of prose such as "2 seconds", or a lone number beside the input."""
    rows = [filled(row) for row in table.rows if any(row)]
    if table.above is None or len(rows) != 1:
        return False
    return (beside_input and len(rows[0]) == 1) or (
        not _has_rooms(table) and any(map(is_phrase, rows[0]))
    )


def _has_rooms(table: Table) -> bool:
    """Whether most of its first cells are numbers, unlike those of prose or code."""
    cells = [cell for row in table.rows[:20] for cell in filled(row)[:20]]
    return 2 * sum(map(is_number, cells)) > len(cells)
