"""Nested lists in any language: a level is a pair of brackets around rows in brackets."""

import re
from itertools import pairwise

from webapp.formats.reading import skipped
from webapp.formats.reading.cells import is_number, is_phrase, is_word
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import Row, Table, transposed
from webapp.formats.reading.text.lines import is_mostly_numbers
from webapp.formats.reading.text.lists.brackets import Group, bracket_tree
from webapp.formats.reading.text.lists.flat import flat_table, shaped_tables
from webapp.formats.reading.text.lists.literals import NOT_ONLY_ROWS, list_cells, yaml_tables
from webapp.language import say

_MAKER = r"(?:[A-Za-z_$@&#'`%][\w$@&#'`.:!* ]*+)?(?:<[\w<>:, ?.]*+)?"
_KEY = r"""(?:(?:["']?\w{1,12}["']? ?(?:=>|:|=)|-)\s*+)?"""
_METHOD = r"(?:\.\w++\s*+)?"
_BEFORE_ROW = re.compile(rf"{_METHOD}[\s,;|]*+{_KEY}{_MAKER}\s*+")
_AFTER_ROWS = re.compile(rf"{_METHOD}[\s,;|]*+(?:(?:dtype|device) ?= ?[\w.'\":]++\s*+)?")
_LIST_MAKER = re.compile(
    r"(?i)(?:^|[^\w>]|\b(?:c|qw|of)|(?:list|array|vec|seq|tuple|row)[\w<>]*+)$"
)
_LOOSE_NUMBER = re.compile(r"(?<![\w.])\d")
_ROW_NAME = re.compile(r"(?im)^\W{0,4}(?:row ?)?\d{1,4} ?[:=]|^[^\W\d]{3,20} \d{1,4}:?$")
_LINE_OF_TEXT = re.compile(r"\n[ ,;\t]*+[^\n]++\n")
_EMPTY = re.compile(r"\s*+[\[{][\[\]{}\s,]*+")
_SETTING = re.compile(r"(?m)^ *+[^\W\d][\w ]{0,30}+[:=] ?[^\0\s,;]++$|^\d++\s*+\Z")
_OPENS_LIST = re.compile(r"""[\[{(] *+[-+\d\[{("'#]|(?<![^\0-~])[\[{(] *+\n""")
"""A bracket before a value, or one that ends its line and is no part of a foreign word."""
_CHANGED = re.compile(r"\)?(?: ?\* ?[\d(]|\.T\b|\.transpose)")
_CHANGED_BY_CODE = say(
    "This code repeats or transposes the list, but code is not run here. Write the rows out"
)
_LISTS_AS_ROWS = say("Each list was read as a row.")
_UNBALANCED = say("The brackets do not match: the list may be cut short")


def list_tables(text: str, request: Request) -> list[Table]:
    if tables := yaml_tables(text):
        return tables
    if _EMPTY.fullmatch(text):
        return [Table([])]
    if "[,1]" in text:  # R prints its row and column numbers in brackets.
        return []
    # Parentheses around single numbers are an accountant's negatives, or marks.
    if not re.search(r"[\[{]|\(\s*+(?![\d,.' _]++\)|[KP]\))|\(\d++(?:, |,(?!\d{3})| \d)", text):
        return []
    root = bracket_tree(text)
    tables = shaped_tables(text) or _levels_in(root) or _loose_rows(root, text)
    if tables and tables[0].fault == _UNBALANCED and not _OPENS_LIST.search(text):
        return []  # The bracket is in a title.
    if tables and root.is_closed:
        return [Table([], fault=_UNBALANCED)]
    has_words = re.search(r"\w", "".join(root.gaps)) or any(map(_is_record, root.children))
    if tables and (has_words or ("#" in text and "# " in text)):
        request.note(say("Skipped the code or text around the list."))
    has_walls = any("#" in row for table in tables for row in table.rows)
    if has_walls and ("None" in text or "nil" in text):
        request.note(say("None and nil were read as walls."))
    for table in tables:
        table.is_code = True
    return tables


def _is_record(group: Group) -> bool:
    """Whether it is like {title: "Crypt", rooms: […]}, or a list of such."""
    inner = group.children[0] if group.opener == "[" and group.children else group
    return inner.opener == "{" and any(":" in gap for gap in inner.gaps)


def _levels_in(group: Group) -> list[Table]:
    rows = [row for child in group.children if (row := _row(child)) is not None]
    with_values = sum(map(_has_values, rows))
    if group.opener and 2 * with_values >= len(rows) > 0 and not _is_wrapper(group):
        gaps_fit = [bool(_BEFORE_ROW.fullmatch(gap)) for gap in group.gaps[:-1]]
        if _lists_rows(group, gaps_fit):
            only_rows = len(rows) == len(group.children) and all(gaps_fit)
            return [_level(group, rows, only_rows and bool(_AFTER_ROWS.fullmatch(group.gaps[-1])))]
    return [table for child in group.children if child.children for table in _levels_in(child)]


def _level(group: Group, rows: list[Row], holds_only_rows: bool) -> Table:
    table = Table(rows)
    if not group.is_closed or not all(child.is_closed for child in group.children):
        table.fault = _UNBALANCED
    elif not holds_only_rows:
        table.fault = NOT_ONLY_ROWS
    elif _CHANGED.match(group.trail):
        table.fault = _CHANGED_BY_CODE
    elif group.lead.endswith("cbind") and len({len(row) for row in rows}) == 1:
        table.rows = transposed(rows)
        table.notes.append(say("Each list in cbind was read as a column."))
    elif group.opener == "{" and ":" in group.gaps[0]:
        table.notes.append(_LISTS_AS_ROWS)
    elif rows[0] and all(cell.startswith(('"', "'")) and is_word(cell[1:-1]) for cell in rows[0]):
        table.notes.append(skipped.column_names([cell[1:-1] for cell in rows.pop(0)]))
    return table


def _lists_rows(group: Group, gaps_fit: list[bool]) -> bool:
    """Whether it is meant as a list of rows, and not as a block of code, a call or a record."""
    first, *others = group.children
    if any(child.opener != first.opener for child in others):
        return group.opener == "[" and all(gaps_fit)
    if group.opener == "{" and (":" in group.gaps[0][-3:] or any(";" in g for g in group.gaps)):
        return bool(others) and all(gaps_fit) and bool(re.match(r"\W*+(?:row)?\d", group.gaps[0]))
    if first.opener == "(" and not _LIST_MAKER.search(first.lead):
        return bool(others) and all(gaps_fit) and group.gaps[1].lstrip().startswith(",")
    if group.opener == "(" and not others and not _AFTER_ROWS.fullmatch(group.gaps[-1]):
        return bool(re.search(r"\bmatrix$", group.lead))
    return gaps_fit[0] or (group.opener == first.opener != "(" and bool(others))


def _row(group: Group) -> Row | None:
    """Its cells, if it has no brackets inside or only wraps a list that has none."""
    if _is_wrapper(group):
        return _row(group.children[0])
    if group.children:
        return None
    # Rust's vec![0; 3] repeats a value.
    return list_cells(group.gaps[0], semicolons=not group.lead.endswith("!"))


def _is_wrapper(group: Group) -> bool:
    """Whether it is a call such as Vec::from([1, 2]), which adds no depth."""
    return (
        group.opener == "("
        and len(group.children) == 1
        and not group.children[0].children
        and (group.children[0].opener != "(" or bool(re.search(r"new \w++<\w*+>$", group.lead)))
        and bool(re.search(r"[\w>]$", group.lead))
        and not re.search(r"(?:Of|\bof|asList|\bList|\bSeq)$", group.lead)
        and bool(_BEFORE_ROW.fullmatch(group.gaps[0]) and _AFTER_ROWS.fullmatch(group.gaps[1]))
    )


def _has_values(row: Row) -> bool:
    start = row[:20]
    return 2 * sum(map(is_number, start)) >= len(start) > 0


def _loose_rows(root: Group, text: str) -> list[Table]:
    """Rows in brackets with no brackets around them all, if the text has no other numbers."""
    groups = [group.children[0] if _is_wrapper(group) else group for group in root.children]
    if any(group.children for group in groups):
        return []
    rows = [(group, _row(group) or []) for group in groups]
    rows = [(group, row) for group, row in rows if _has_numbers(group, row)]
    outside = _SETTING.sub("", _ROW_NAME.sub("", "\0".join(root.gaps)))
    if not rows or _LOOSE_NUMBER.search(outside):
        return []
    bracketed = [g.gaps[0] for g, _ in rows if g.opener == "(" and "," not in g.gaps[0][-3:]]
    if sum(is_number(each.strip()) for each in bracketed) == len(rows):
        return []
    if not all(group.is_closed for group, _ in rows):
        return [Table([], fault=_UNBALANCED)]
    if len(rows) == 1:
        return [flat_table(rows[0][0].gaps[0], text)]
    if all(len(row) == 1 for _, row in rows) and len(rows) == len(groups):
        return [Table(_boxed_cells(root, [row[0] for _, row in rows]))]
    others = {group.opener for group in groups if not _has_values(_row(group) or [])}
    if len(rows) < len(groups) and rows[0][0].opener in others - {"("}:
        return [Table([_row(group) or [] for group in groups])]
    gaps = root.gaps[1:-1] if len(rows) == len(groups) else []
    starts = [at for at, gap in enumerate(gaps, 1) if _LINE_OF_TEXT.search(gap)]
    # A line of text before every row names it. Before only some, it parts levels.
    edges = [0, *(starts if len(starts) < len(gaps) else []), len(rows)]
    blocks = ([row for _, row in rows[start:end]] for start, end in pairwise(edges))
    return [Table(block, [_LISTS_AS_ROWS]) for block in blocks]


def _has_numbers(group: Group, row: Row) -> bool:
    """In MATLAB's [1 2; 3 4] no cell between semicolons is a number, and yet all pieces are."""
    if group.opener == "(" and "," not in group.gaps[0] and any(map(is_phrase, row[:20])):
        return False  # An aside in prose.
    return any(map(is_number, row[:20])) or is_mostly_numbers(group.gaps[0])


def _boxed_cells(root: Group, cells: Row) -> list[Row]:
    """In "[1][2]" on one line the brackets draw cells; in "[1], [2]" they make rows."""
    rows: list[Row] = []
    for gap, cell in zip(root.gaps, cells, strict=False):
        if not rows or "\n" in gap or "," in gap:
            rows.append([])
        rows[-1].append(cell)
    return rows
