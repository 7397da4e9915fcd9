"""Rows of cells with a separator between them: CSV, TSV and their kin."""

import csv
import re
from itertools import filterfalse

from webapp.formats.reading import doubts, skipped
from webapp.formats.reading.blocks import levels_in
from webapp.formats.reading.cells import is_number, is_phrase, is_word
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import Oversized, Row, Table, filled, split
from webapp.formats.reading.text.lines import table_lines, tokens_of
from webapp.formats.reading.text.spaced import spaced_tables, split_at_spaces
from webapp.language import say

_SEPARATORS = "\t;, :&"
"""The earlier wins a tie: in "1,5;2,5" the commas are inside the cells."""
_SAMPLE_LINES = 40
_SAMPLE_LENGTH = 1_500

_DECIMAL_COMMA = re.compile(r"-?(?:0|[1-9][0-9]*+),([0-9]++)")
_EXCEL_HINT = re.compile(r'\n*"?sep=(.)"?[,;\t]*\n', re.I)


def delimited_tables(text: str, request: Request) -> list[Table]:
    hint = _EXCEL_HINT.match(text)
    if hint:
        request.note(say("Skipped the line that names the separator."))
    lines = table_lines(text[hint.end() if hint else 0 :], request)
    separator = hint[1] if hint and hint[1] in _SEPARATORS else _separator(lines, request)
    if separator == " ":
        return spaced_tables([line.rstrip(" \t,;") for line in lines], request)
    is_comment = re.compile(f"# ++[^{separator}]").match
    request.skip(skipped.comments, list(filter(is_comment, lines)))
    lines = list(filterfalse(is_comment, lines))
    if separator != ";":
        lines = [line.rstrip(" ").removesuffix(";") for line in lines]
    rows = [
        split_at(line, separator) if separator in line or line.strip() else [] for line in lines
    ]
    tables = levels_in(rows, request)
    for table in tables:
        table.either_decimal_mark = separator == ";"
        if separator == "\t":
            _close_up_tabs(table)
    return tables


def split_at(line: str, separator: str) -> Row:
    """Lines are split one by one, so that a stray quote cannot swallow the rows after it."""
    if separator == " ":
        return split_at_spaces(line)
    if '"' not in line:
        return list(map(str.strip, split(line, separator)))
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise Oversized from None
    return list(map(str.strip, cells))


def _separator(lines: list[str], request: Request) -> str:
    """The one that makes the largest share of the cells numbers."""
    numeric = [line for line in lines if any(map(is_number, tokens_of(line.replace(":", " "))))]
    numeric = [line for line in numeric if not any(map(is_phrase, tokens_of(line)))] or numeric
    sample = [line[:_SAMPLE_LENGTH] for line in numeric[:: len(numeric) // _SAMPLE_LINES + 1]]
    inner = "\n".join(line.strip(" \t,;") for line in sample)
    # A separator that occurs only at the ends of lines counts only if there is no other.
    present = [each for each in _SEPARATORS if each in inner]
    present += [each for each in "\t;," if each in "".join(sample) and each not in present]
    splits = {each: [filled(split_at(line, each)) for line in sample] for each in present}
    shares = {each: _share_of_numbers(rows) for each, rows in splits.items()}
    best = max(shares, key=shares.__getitem__, default=",")
    if not shares and len(numeric) > 1 and (request.wants("size") or request.wants("count")):
        return " "
    if best == "," and _are_decimal_commas(sample, request):
        return ";"
    if shares.get(best) == 0 or (best == "," and request.wants("spaces")):
        return " " if " " in shares else best
    if shares.get(",") == shares.get(" ") == 1 and best == "," and re.search(r"\d \d{3}", inner):
        request.choose(doubts.SEPARATOR)
    return best


def _are_decimal_commas(lines: list[str], request: Request) -> bool:
    """Whether lines like "12,05" are one column, as a European spreadsheet saves it."""
    numbers = [match for line in lines if (match := _DECIMAL_COMMA.fullmatch(line.strip()))]
    if not numbers or len(numbers) < len(lines):
        return False
    tails = [number[1] for number in numbers]
    # Nobody writes a room as 05, unless it is the end of 1,005.
    is_open = any(tail[0] == "0" and len(tail) not in (1, 3) for tail in tails)
    # Any small level two rooms wide has this shape, so a note needs more than "1,2" and "3,4".
    is_likely = len(tails) > 2 or set(tails) == {"0"} or min(map(len, tails)) > 1
    if not (is_open or (is_likely and len(tails) > 1) or request.wants("column")):
        return False
    doubt = doubts.one_number_or_two(numbers[0][0])
    return request.choose(doubt, None if is_open else "cells") == "column"


def _share_of_numbers(rows: list[Row]) -> float:
    cells = [cell for row in rows for cell in row[:40] if not is_word(cell)]
    return sum(map(is_number, cells)) / max(len(cells), 1)


def _close_up_tabs(table: Table) -> None:
    """Tabs typed to line columns up leave rows of unequal length with equally many numbers."""
    rows = [filled(row) for row in table.rows]
    lengths = {len(row) for row in table.rows}
    last_filled = max(len("\t".join(row).rstrip("\t").split("\t")) for row in table.rows)
    if len({len(row) for row in rows}) == 1 and min(lengths) < last_filled:
        table.rows = rows
        table.notes.append(say("Several tabs in a row were read as one."))
