"""Spreadsheet addresses of rooms (B2) and of rectangles of rooms (A1:C3)."""

import re
from functools import lru_cache
from typing import NamedTuple

from webapp.language import say
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.plain_text import plain_text

Room = tuple[int, int]
"""Row and column, from 0."""

_ADDRESS = re.compile(r"([A-Za-z]{1,3})([1-9][0-9]{0,5})")


class Area(NamedTuple):
    """A rectangle of rooms."""

    top: int
    left: int
    rows: int
    columns: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + self.rows), slice(self.left, self.left + self.columns)

    def holds(self, room: Room) -> bool:
        return 0 <= room[0] - self.top < self.rows and 0 <= room[1] - self.left < self.columns

    def __str__(self) -> str:
        first = address(self.top, self.left)
        last = address(self.top + self.rows - 1, self.left + self.columns - 1)
        return first if first == last else f"{first}:{last}"


@lru_cache(maxsize=2048)
def column_name(column: int) -> str:
    prefix, letter = divmod(column, 26)
    return (column_name(prefix - 1) if prefix else "") + chr(ord("A") + letter)


def address(row: int, column: int) -> str:
    return f"{column_name(column)}{row + 1}"


def parse_address(text: str) -> Room:
    match = _ADDRESS.fullmatch(plain_text(text).strip())
    if not match:
        raise Refusal(say("{text} is not a room address such as B2", text=quoted(text)))
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]) - 1, column - 1


def parse_area(text: str) -> Area:
    """Read `B2` or `A1:C3`, with the corners in any order."""
    first, colon, last = plain_text(text).partition(":")
    rows, columns = zip(parse_address(first), parse_address(last if colon else first), strict=True)
    top, left = min(rows), min(columns)
    return Area(top, left, max(rows) - top + 1, max(columns) - left + 1)
