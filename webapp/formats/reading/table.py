"""What every reader finds: a table of cells, still as text. And the limits on finding one."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from webapp.language import Parts, listed, say
from webapp.puzzle.addresses import Room
from webapp.puzzle.caption import Words
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import MAX_SIDE, size_of

Row = list[str]
"""Cells without spaces around them. An empty line has none; a blank row has only blank ones."""

NO_RESULT = "#formula"
"""The cell of a formula that was never calculated. The # keeps it from passing for a label."""
NO_VALUE = "#tile"
"""The cell of a Tiled tile that has no value."""
DATE = "yyyy mm dd"
"""The cell of any date. It passes for words, so it may stand in a title, and is in no language."""
ALL = slice(None)

MAX_CELLS = 2_500_000
MAX_IN_LINE = 1_100_000  # One line or list may hold a whole level.
MAX_LINES = 50_000

_ROW_MARKS = "\\begin", "\\\\", "\\cr", "\\tab", "{|", "\n|-\n", "\n- - ", ".reshape(", "matrix("
_RULE = re.compile(r"[-=_*~#+─━═ ]+")
_SINGLE_SPACED, _DOUBLE_SPACED = re.compile(r"(?<=.)\n."), re.compile(r"(?<=.)\n\n.")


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
    """The nearest rows of text over it; None if its format has neither headers nor blank edges."""
    first_row_apart: bool = False
    """Whether the first row is set off as a header is, though it may hold rooms."""
    either_decimal_mark: bool = False
    """Whether the separator hints that numbers may be written the European way."""
    is_code: bool = False
    """Whether nothing groups thousands outside quotes, so that 1.000 is 1."""
    corner: Room | None = None
    """The place of its first cell on a sheet."""
    sheet: str = ""
    """The name of its sheet."""

    def cut(self, rows: slice = ALL, columns: slice = ALL) -> "Table":
        """A part of it, which still knows its place on the sheet."""
        part = replace(self, rows=self.rows[rows], notes=self.notes[:])
        part.first_row_apart &= not rows.start
        if self.corner:
            part.corner = self.corner[0] + (rows.start or 0), self.corner[1] + (columns.start or 0)
        if columns != ALL:
            part.rows = [row[columns] for row in part.rows]
            part.above = [row[columns] for row in self.above or []]
        return part

    def title(self) -> str:
        """Its own, or the nearest line over it that looks like one."""
        lines = [cells[0] for row in self.above or [] if len(cells := filled(row)) == 1][::-1]
        lines = [line for line in lines if line != DATE and not _RULE.fullmatch(line)]
        lines.sort(key=lambda line: (line[0] != "#", line[-1] == "." or line.startswith("by ")))
        return self.words.title or "".join(lines[:1]).strip("# ")

    def heading(self) -> str:
        """For a list of levels."""
        return self.title() and quoted(self.title(), 60)

    def description(self) -> str:
        """The label of its button among several levels."""
        names = filled([self.name, heading := self.heading()])
        if not self.rows:
            if not names:
                return say("A level that cannot be read")
            return say("{name} (cannot be read)", name=Parts(names))
        size = size_of(len(self.rows), usual(map(len, self.rows)))
        if not heading:
            start = quoted(", ".join(filled(self.rows[0])[:4]))
            size = say("{size}, starting with {rooms}", size=size, rooms=start)
        return in_a_row(*names, size)


class Oversized(Refusal):
    """Past a limit on reading. Of several sheets, only that one is lost."""

    def __init__(self) -> None:
        super().__init__(
            say(
                "This is too large to read: a level has at most {limit} rows and columns",
                limit=MAX_SIDE,
            )
        )


def check_count(count: int, most: int) -> None:
    if count > most:
        raise Oversized


def check_marks(text: str) -> None:
    """Each of these costs a reader a step, so they are counted before any reader begins."""
    check_count(max(map(text.count, _ROW_MARKS)), 2 * MAX_LINES)
    check_count(max(map(text.count, "([{")), MAX_IN_LINE)
    check_count(max(map(text.count, "\n\t,;:&#\\|!\xa0\u202f\u2009")), MAX_CELLS)
    check_count(max(map(text.count, "<>")), 2 * MAX_CELLS)


def split(text: str, separator: str | None, most: int = MAX_IN_LINE) -> list[str]:
    check_count(len(parts := text.split(separator, most)), most)
    return parts


def lines_of(text: str) -> list[str]:
    """The lines, with one empty line for each run of them that is more than double spacing."""
    text = text.strip("\n")
    if "\n\n\n" in text and _DOUBLE_SPACED.search(text) and not _SINGLE_SPACED.search(text):
        text = text.replace("\n\n", "\n")
    return split(re.sub(r"\n[ \n]*\n", "\n\n", text), "\n", MAX_LINES)


def usual(counts: Iterable[int]) -> int:
    """The most common of `counts`, the earliest on a tie, or 0 if there are none."""
    return next((count for count, _ in Counter(counts).most_common(1)), 0)


def filled(row: Row) -> Row:
    return list(filter(None, row))


def filled_columns(rows: list[Row]) -> slice:
    """From the first column with a filled cell to the last. There must be one."""
    used = [(row, cells) for row in rows if (cells := filled(row))]
    left = min(row.index(cells[0]) for row, cells in used)
    right = max(len(row) - row[::-1].index(cells[-1]) for row, cells in used)
    return slice(left, right)


def in_rows(cells: Row, width: int) -> list[Row]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def transposed(rows: list[Row]) -> list[Row]:
    return [list(column) for column in zip(*rows, strict=True)]


def in_a_row(*details: str) -> str:
    return listed(*filter(None, details))
