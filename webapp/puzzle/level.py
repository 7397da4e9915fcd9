"""A level: an immutable grid of rooms with a caption and notes. Whatever exists is legal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Integral

import numpy as np
from numpy.typing import NDArray

from webapp.puzzle.addresses import Area, Room, address
from webapp.puzzle.caption import NOTES, Caption, Words, check_note, check_text
from webapp.puzzle.errors import Refusal, quoted

MAX_SIDE = 1_000
MAX_VALUE = 1_000_000_000

WALL = -(2**31)
"""What a grid holds for a wall."""

Grid = NDArray[np.int32]
Rows = list[list[int | None]]

OUT_OF_RANGE = f"is outside ±{MAX_VALUE:,}"


@dataclass(frozen=True, eq=False)
class Level:
    """Takes over `grid`, which becomes read-only: copy it to make a changed level."""

    grid: Grid
    title: str = ""
    author: str = ""
    intro: str = ""
    """Shown before play."""
    epilogue: str = ""
    """Shown after a win."""

    def __post_init__(self) -> None:
        check_size(*self.grid.shape)
        _check_values(self.grid)
        for room in (0, 0), (self.rows - 1, self.columns - 1):
            self.check_room(room, self.grid.item(room))
        for name, text in self.caption._asdict().items():
            check_text(name, text)
        for name in NOTES:
            check_note(name, getattr(self, name))
        object.__setattr__(self, "grid", np.ascontiguousarray(self.grid, dtype=np.int32))
        self.grid.flags.writeable = False

    @classmethod
    def from_rows(
        cls,
        rows: Sequence[Sequence[int | None]],
        title: str = "",
        author: str = "",
        intro: str = "",
        epilogue: str = "",
    ) -> "Level":
        """Build a level from nested lists, with None for a wall."""
        return cls(grid_from_rows(rows), title, author, intro, epilogue)

    @classmethod
    def blank(cls, rows: int, columns: int) -> "Level":
        check_size(rows, columns)
        return cls(np.zeros((rows, columns), np.int32))

    @property
    def caption(self) -> Caption:
        return Caption(self.title, self.author)

    @property
    def words(self) -> Words:
        return Words(self.title, self.author, self.intro, self.epilogue)

    @property
    def has_notes(self) -> bool:
        return bool(self.intro or self.epilogue)

    @property
    def rows(self) -> int:
        return int(self.grid.shape[0])

    @property
    def columns(self) -> int:
        return int(self.grid.shape[1])

    @property
    def size(self) -> int:
        return int(self.grid.size)

    @property
    def area(self) -> Area:
        return Area(0, 0, self.rows, self.columns)

    def check_room(self, room: Room, value: int) -> None:
        if value == WALL and room in ((0, 0), (self.rows - 1, self.columns - 1)):
            who = "knight" if room == (0, 0) else "princess"
            raise Refusal(f"{address(*room)} is the {who}'s room and cannot be a wall")

    def with_grid(self, grid: Grid) -> "Level":
        return replace(self, grid=grid)

    def with_caption(self, caption: Caption) -> "Level":
        return replace(self, title=caption.title, author=caption.author)

    def with_words(self, words: Words) -> "Level":
        return Level(self.grid, *words)

    def to_rows(self) -> Rows:
        """Nested lists, with None for a wall."""
        rows: Rows = self.grid.tolist()
        for row in np.flatnonzero((self.grid == WALL).any(axis=1)):
            rows[row] = [None if value == WALL else value for value in rows[row]]
        return rows

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Level)
            and self.words == other.words
            and np.array_equal(self.grid, other.grid)
        )


def check_size(rows: int, columns: int) -> None:
    for count, name in (rows, "row"), (columns, "column"):
        if count < 1:
            raise Refusal(f"A level needs at least one {name}")
        if count > MAX_SIDE:
            raise Refusal(f"A level has at most {MAX_SIDE:,} {name}s, not {count:,}")


def grid_from_rows(rows: Sequence[Sequence[int | None]]) -> Grid:
    """A checked rectangle of rooms. Unlike a level, it may have walls in its corners."""
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list | tuple | np.ndarray):
            raise Refusal(f"Row {number} is not a list of rooms")
    width = len(rows[0]) if len(rows) else 0
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise Refusal(f"Row {number} has {counted(len(row), 'room')}, not {width}")
    check_size(len(rows), width)
    grid = np.empty((len(rows), width), np.int32)
    for index, row in enumerate(rows):
        grid[index] = [
            value
            if type(value) is int and -MAX_VALUE <= value <= MAX_VALUE
            else _unusual_value(value, index, column)
            for column, value in enumerate(row)
        ]
    return grid


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def a_level(rows: int, columns: int) -> str:
    """With the article that the size takes when it is read aloud."""
    article = "an" if rows in (11, 18) or str(rows).startswith("8") else "a"
    return f"{article} {rows} × {columns} level"


def _unusual_value(value: object, row: int, column: int) -> int:
    if value is None:
        return WALL
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise Refusal(f"{address(row, column)}: {quoted(value)} is not a whole number")
    if abs(int(value)) > MAX_VALUE:
        raise Refusal(f"{address(row, column)} {OUT_OF_RANGE}")
    return int(value)


def _check_values(grid: Grid) -> None:
    if grid.max() <= MAX_VALUE and grid.min() >= -MAX_VALUE:
        return
    outside = (grid > MAX_VALUE) | ((grid < -MAX_VALUE) & (grid != WALL))
    if outside.any():
        raise Refusal(f"{address(*divmod(int(outside.argmax()), grid.shape[1]))} {OUT_OF_RANGE}")


EXAMPLE = Level.from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
