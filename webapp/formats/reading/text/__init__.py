"""Finds the tables in text, by trying the readers from the most explicit form to the least."""

import re

from webapp.formats.reading import skipped
from webapp.formats.reading.cells import is_number, is_phrase
from webapp.formats.reading.choices import Choice, Request
from webapp.formats.reading.decoding import with_plain_characters
from webapp.formats.reading.table import Table, filled
from webapp.formats.reading.text import surroundings
from webapp.formats.reading.text.delimited import delimited_tables
from webapp.formats.reading.text.drawn import drawn_tables, split_heading
from webapp.formats.reading.text.html import html_tables, page_text
from webapp.formats.reading.text.lists import list_tables
from webapp.formats.reading.text.markup import latex_tables, wiki_tables
from webapp.language import say

_ROW_OF_NUMBERS = re.compile(r"^[ \t]*+-?\d[-\d#,; \t]*+$", re.M)


def text_tables(text: str, request: Request) -> list[Table]:
    caption, text = split_heading(text)
    text = with_plain_characters(text)
    tables = html_tables(text, request) or _in_or_outside_comments(page_text(text), request)
    for table in tables:
        table.words = table.words.otherwise(caption)
    return tables


def _in_or_outside_comments(text: str, request: Request) -> list[Table]:
    """Comments are skipped, unless only they hold rooms."""
    text = surroundings.without_quote_marks(text, request)
    code, comments = surroundings.split_comments(text)
    live, inside = surroundings.split_hash_lines(code, comments)
    # A lone "# 1 2", or any such rows pasted onto the grid, begin with a wall.
    are_walls = not comments and not re.search(r"[^-#\d\s]", text)
    are_walls &= request.is_range or "\n" not in text.strip()
    if inside and not are_walls and not _holds_rooms(live) and _holds_rooms(inside):
        request.note(say("The rooms were found inside a comment."))
        return _in_sections(surroundings.without_quote_marks(inside, request), request)
    request.skip(skipped.comments, comments)
    return _in_sections(code, request)


def _holds_rooms(text: str) -> bool:
    try:
        return bool(_ROW_OF_NUMBERS.search(text)) or any(
            table.fault or _has_rooms(table) for table in _in_sections(text, Request())
        )
    except Choice:
        return True


def _in_sections(text: str, request: Request) -> list[Table]:
    sections = surroundings.sections_of(text, request)
    found: list[tuple[Table, bool]] = []
    for part, is_marked in (section for section in sections if section[0].strip()):
        tables = _tables(part, request)
        found += [(table, is_marked) for table in tables]
        request.skip(skipped.passages, [part] if not tables and len(sections) > 1 else [])
    if len(found) < 2 or not any(_has_rooms(table) for table, _ in found):
        return [table for table, _ in found]
    has_input = any(is_marked for _, is_marked in found)
    judged = [(table, _is_stray(table, has_input and not is_marked)) for table, is_marked in found]
    request.skip(skipped.lines, [" ".join(filled(t.rows[0])) for t, is_stray in judged if is_stray])
    return [table for table, is_stray in judged if not is_stray]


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
    is_prose = not _has_rooms(table) and any(map(is_phrase, rows[0]))
    return is_prose or (beside_input and len(rows[0]) == 1)


def _has_rooms(table: Table) -> bool:
    """Whether most of its first cells are numbers, unlike those of prose or code."""
    cells = [cell for row in table.rows[:20] for cell in filled(row)[:20]]
    return 2 * sum(map(is_number, cells)) > len(cells)
