"""What every reader finds: a table of cells, still as text. And the limits on finding one."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from webapp.puzzle.addresses import Room
from webapp.puzzle.caption import Words
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import MAX_SIDE, counted

Row = list[str]
"""Cells without spaces around them. An empty line has none; a blank row has only blank ones."""

NO_RESULT = "#formula"
"""The cell of a formula that was never calculated. The # keeps it from passing for a label."""

MAX_CELLS = 2_500_000
MAX_LINES = 50_000
TOO_LARGE = f"This is too large to read: a level has at most {MAX_SIDE:,} rows and columns"

_LINE = re.compile(r"([^\n]*)\n(?:[ \n]*\n)?")


@dataclass
class Table:
    """One of the levels in the input. Its faults count only if it is the one chosen."""

    rows: list[Row]
    notes: list[str] = field(default_factory=list)
    name: str = ""
    """Where it was found, to tell it from the others."""
    words: Words = field(default_factory=Words)
    fault: str = ""
    """Why it cannot be read, if that is already known."""
    above: list[Row] | None = None
    """The rows of text over it; None if its format has neither headers nor blank edges."""
    first_row_apart: bool = False
    """Whether the first row is set off as a header is, though it may hold rooms."""
    either_decimal_mark: bool = False
    """Whether the separator hints that numbers may be written the European way."""
    is_code: bool = False
    """Whether nothing groups thousands outside quotes, so that 1.000 is 1."""
    corner: Room | None = None
    """The place of its first cell on a sheet."""

    def description(self) -> str:
        parts = [self.name] if self.name else []
        if self.rows:
            start = ", ".join([cell for cell in self.rows[0] if cell][:4])
            parts.append(f"{counted(len(self.rows), 'row')} starting {quoted(start)}")
        return ": ".join(parts) or "unreadable"


def check_count(count: int, most: int) -> None:
    if count > most:
        raise Refusal(TOO_LARGE)


def lines_of(text: str) -> list[str]:
    """The lines, with one empty line for each run of them."""
    lines: list[str] = []
    for match in _LINE.finditer(text.strip("\n") + "\n"):
        lines.append(match[1])
        if match.end() > match.end(1) + 1:
            lines.append("")
        check_count(len(lines), MAX_LINES)
    return lines


def usual(counts: Iterable[int]) -> int:
    """The most common of `counts`, the earliest on a tie, or 0 if there are none."""
    return next((count for count, _ in Counter(counts).most_common(1)), 0)


def filled(row: Row) -> Row:
    return list(filter(None, row))


def in_rows(cells: Row, width: int) -> list[Row]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def transposed(rows: list[Row]) -> list[Row]:
    return [list(column) for column in zip(*rows, strict=True)]


def skipped(what: str, texts: list[str]) -> str:
    """A note that quotes the first few of some skipped texts."""
    shown = ", ".join(quoted(text.strip(), 40) for text in texts[:3])
    return f"Skipped {counted(len(texts), what)}: {shown}{', …' if len(texts) > 3 else ''}."
