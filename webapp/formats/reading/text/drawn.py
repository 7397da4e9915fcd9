"""Tables with bars between their cells: Markdown, and those drawn in ASCII or box characters."""

import html
import re
from itertools import groupby

from webapp.formats.file_words import author_in
from webapp.formats.reading import skipped
from webapp.formats.reading.blocks import levels_in
from webapp.formats.reading.cells import MARK, counts_up, is_number, is_rule, is_series
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import Row, Table, filled, lines_of, split
from webapp.formats.reading.text.lines import is_between_blocks, is_mostly_numbers, tokens_of
from webapp.formats.reading.text.spaced import split_at_spaces
from webapp.puzzle.caption import Words

_BARS = "│┃║┆┇┊┋╎╏¦"
_RULE = re.compile(r"[-=_~+|:.'*` \t\u2500-\u257f]*+")
_STROKE = re.compile(r"[-=_~]{2}|[\u2500-\u257f]|^[|: ]*+-[-|: ]*+$|[-=]\+")
_DOUBLED_HEADER = re.compile(r"(?=.{0,80}[^\W\d])\|\|(?>[^|]++\|\|)++")
"""Jira marks a header by doubling its bars."""
_STYLED = re.compile(
    r"(\*{1,3}|_{1,2}|`|\$)([^*_`$]+)\1|</?(?:b|i|em|strong|code|u)>|\\(?=[-#(+)])"
)
_HEADING = re.compile(r"(?:\s*+#{1,6} ++(.{1,400}+)\n\n)?(?:(?!\|)(.{1,450}+)\n\n)?(?=\|)")


def split_heading(text: str) -> tuple[Words, str]:
    """The caption of a Markdown document that is one table, and the rest of it."""
    match = _HEADING.match(text)
    if not match or "\n#" in text[match.end() :] or "|" in match[0].replace("\\|", ""):
        return Words(), text
    parts = match[1] or "", author_in(match[2]) if match[2] else ""
    if match[2] and not parts[1]:
        return Words(), text
    texts = (re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", part) for part in parts)
    return Words(*texts), text[match.end() :]


def drawn_tables(text: str, request: Request) -> list[Table]:
    for bar in _BARS:
        text = text.replace(bar, "|")
    if "|" not in text:
        return []
    lines = [line.strip() for line in lines_of(text)]
    barred = [line for line in lines if "|" in line and not _is_rule(line)]
    if not any(is_number(_unstyled(cell)) for line in barred for cell in line.split("|", 50)[:50]):
        numeric = (line for line in barred if (t := tokens_of(line)) and all(map(is_number, t)))
        if not any(line.startswith("|") for line in numeric):
            return []
    unbarred = (line for line in lines if "|" not in line)
    if not any(map(is_mostly_numbers, barred)) and any(map(is_mostly_numbers, unbarred)):
        return []  # The bar is in a title.
    blocks = [list(run) for has_text, run in groupby(lines, bool) if has_text]
    # Each table that has rules of its own stands alone; otherwise empty lines mean nothing.
    parts = [lines]
    if sum(any(map(_is_rule, b)) and not all(map(_is_rule, b)) for b in blocks) > 1:
        parts = [[]]
        for block in blocks:
            parts[-1] += block
            parts += [[]] * ("|" in "".join(block) or is_mostly_numbers(block[-1]))
    return [table for part in parts for table in _tables(part, request)]


def _tables(lines: list[str], request: Request) -> list[Table]:
    if any(_is_rule(line) and line[0] not in "-=|:_~─━═" for line in lines if line):
        lines = _without_numbers_outside(lines, request)
    barred = [line for line in lines if "|" in line and not _is_rule(line)]
    framed = [line for line in barred if any(map(is_number, tokens_of(line)))] or barred
    opens = all(line.startswith("|") for line in framed)
    closes = opens and all(line.endswith("|") for line in framed)
    bands: list[list[Row]] = [[]]
    for at, line in enumerate(lines):
        if _is_rule(line) and not _parts_levels(lines, at):
            bands.append([])
        else:
            bands[-1].append(_cells(line, opens, closes))
    bands = [band for band in bands if any(band)]
    ruled = [band for band in bands if any(len(row) > 1 for row in band)]
    if len(ruled) > 1 + (not any("+" in line or "─" in line for line in lines)):
        bands = [_without_padding(band) for band in bands]
    rows = [row for band in bands for row in band]
    tables = levels_in(rows, request)
    for table in tables:
        table.first_row_apart = len(ruled) == 2 and ruled[0][-1] is table.rows[0]
    return tables


def _parts_levels(lines: list[str], at: int) -> bool:
    """Whether a rule that meets no bar stands between two blocks of several rows."""
    return (
        is_rule(lines[at].replace(" ", ""))
        and "+" not in lines[at]
        and is_between_blocks(lines, at)
    )


def _cells(line: str, opens: bool, closes: bool) -> Row:
    if "|" not in line:
        names = line.split(None, 2_000)
        # Column names may stand over the frame without bars of their own.
        return [f"columns {line}"] if len(names) > 1 and is_series(names) else filled([line])
    if _DOUBLED_HEADER.fullmatch(line):
        line = line.replace("||", "|")
    if opens:
        line = line.removeprefix("|")
    cells = split(line.removesuffix("|") if closes else line, "|")
    styled = re.search(r"[*_`$<\\&]", line)
    row = list(map(_unstyled if styled else str.strip, cells))
    start = tokens_of(row[0])
    if len(row) == 1 and (sum(map(is_number, start)) > 1 or all(map(is_number, start[:1]))):
        return split_at_spaces(row[0]) or row  # A matrix has bars only at its sides.
    rest = split_at_spaces(row[1]) if len(row) == 2 and not is_number(row[1]) else []
    if len(rest) > 1 and (is_series(rest) or all(map(is_number, rest[:9]))):
        return [row[0] and f"{row[0]}:", *rest]  # An axis has one bar, after the labels.
    return row


def _unstyled(cell: str) -> str:
    text = html.unescape(_STYLED.sub(lambda match: match[2] or "", cell[:200]))
    return text.replace("−", "-").replace("–", "-").strip() + cell[200:].strip()


def _is_rule(line: str) -> bool:
    return bool(_STROKE.search(line[:2_000]) and _RULE.fullmatch(line))


def _without_padding(band: list[Row]) -> list[Row]:
    """A row drawn several lines tall has its values on one of them."""
    used = [row for row in band if any(row)]
    used = [row for row in used if not all(map(MARK.fullmatch, filled(row)))] or used
    return (used or band[:1]) if len(used) <= 1 else band


def _without_numbers_outside(lines: list[str], request: Request) -> list[str]:
    """Beside a frame with corners, numbers that count up or down are the rows' labels."""
    for pattern in r"(?<=\|) *+\d++$", r"^\d++ *+(?=\|.*\|$)":
        labels = [match[0].strip() for line in lines if (match := re.search(pattern, line))]
        if counts_up(labels) or counts_up(labels[::-1]):
            request.skip(skipped.row_labels, labels)
            lines = [re.sub(pattern, "", line) for line in lines]
    return lines
