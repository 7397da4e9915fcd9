"""A level: an immutable grid of rooms with a caption and notes. Whatever exists is legal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from webapp.language import say, say_count, say_in
from webapp.puzzle.addresses import Area, Room, address
from webapp.puzzle.caption import NOTES, Caption, Words, check_note, check_text
from webapp.puzzle.errors import Refusal, quoted

MAX_SIDE = 1_000
MAX_VALUE = 1_000_000_000

WALL = -(2**31)
"""What a grid holds for a wall."""

Grid = NDArray[np.int32]
Places = NDArray[np.intp]
"""Rooms by their index in a flattened grid."""
Rows = list[list[int | None]]

_MOST_TOUCHED_ROOMS = 512


class _Descent(NamedTuple):
    """Levels of one origin can differ only in rooms that were touched on the way from it."""

    origin: object
    """A mere token, so that no level keeps an earlier grid in memory."""
    touched: frozenset[int]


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
        self._check_ends_and_words()
        object.__setattr__(self, "grid", np.ascontiguousarray(self.grid, dtype=np.int32))
        self.grid.flags.writeable = False

    def _check_ends_and_words(self) -> None:
        for room in (0, 0), (self.rows - 1, self.columns - 1):
            self.check_room(room, self.grid.item(room))
        for name, text in self.caption._asdict().items():
            check_text(name, text)
        for name in NOTES:
            check_note(name, getattr(self, name))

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

    @property
    def largest(self) -> int:
        """The largest size of a value, whatever its sign. Walls do not count."""
        return int(self._largest_by_row.max())

    def check_room(self, room: Room, value: int) -> None:
        if value == WALL and room in ((0, 0), (self.rows - 1, self.columns - 1)):
            raise Refusal(
                say("{room} is the knight's room and cannot be a wall", room=address(*room))
                if room == (0, 0)
                else say("{room} is the princess's room and cannot be a wall", room=address(*room))
            )

    def with_grid(self, grid: Grid) -> "Level":
        return replace(self, grid=grid)

    def with_caption(self, caption: Caption) -> "Level":
        return replace(self, title=caption.title, author=caption.author)

    def with_words(self, words: Words) -> "Level":
        return _descendant(self.grid, Words(*words), self._descent, self._largest_by_row)

    def with_rooms(self, places: ArrayLike, values: ArrayLike) -> "Level":
        """For a few rooms. Checking and comparing the result then looks at no others."""
        grid, places = self.grid.copy(), np.asarray(places, np.intp)
        grid.put(places, values)
        origin, touched = self._descent
        # The caches weigh a level by its rooms, so what it keeps beside them must stay small.
        if len(touched) + len(places) > min(self.size // 100, _MOST_TOUCHED_ROOMS):
            return self.with_grid(grid)
        rows, largest = places // self.columns, self._largest_by_row.copy()
        largest[rows] = _largest_by_row(grid[rows])
        if largest.max() > MAX_VALUE:
            _check_values(grid)  # It names the room.
        descent = _Descent(origin, touched.union((places % self.size).tolist()))
        return _descendant(grid, self.words, descent, largest)

    def differences(self, other: "Level") -> Places | None:
        """The rooms whose values differ, in order; None if the shapes do."""
        if self.grid.shape != other.grid.shape:
            return None
        if self._descent.origin is not other._descent.origin:
            return np.flatnonzero(self.grid != other.grid)
        return self._touched_differences(other)

    def _touched_differences(self, other: "Level") -> Places:
        places = np.array(sorted(self._descent.touched | other._descent.touched), np.intp)
        changed: Places = places[self.grid.take(places) != other.grid.take(places)]
        return changed

    def to_rows(self) -> Rows:
        """Nested lists, with None for a wall."""
        rows: Rows = self.grid.tolist()
        for row in np.flatnonzero((self.grid == WALL).any(axis=1)):
            rows[row] = [None if value == WALL else value for value in rows[row]]
        return rows

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Level) or self.words != other.words:
            return False
        if self._descent.origin is other._descent.origin:
            return not len(self._touched_differences(other))
        return np.array_equal(self.grid, other.grid)

    @cached_property
    def _descent(self) -> _Descent:
        return _Descent(object(), frozenset())

    @cached_property
    def _largest_by_row(self) -> Grid:
        return _largest_by_row(self.grid)


def _descendant(grid: Grid, words: Words, descent: _Descent, largest_by_row: Grid) -> Level:
    """A level whose values are already checked, made without a pass over them."""
    level = object.__new__(Level)
    vars(level).update(words._asdict(), grid=grid, _descent=descent, _largest_by_row=largest_by_row)
    level._check_ends_and_words()
    grid.flags.writeable = False
    return level


def _largest_by_row(grid: Grid) -> Grid:
    """In 32 bits the size of WALL is WALL again, so a wall is never the largest."""
    largest: Grid = np.abs(grid).max(axis=1)
    return largest


def check_size(rows: int, columns: int) -> None:
    if rows < 1:
        raise Refusal(say("A level needs at least one row"))
    if rows > MAX_SIDE:
        raise Refusal(
            say("A level has at most {limit} rows, not {rows}", limit=MAX_SIDE, rows=rows)
        )
    if columns < 1:
        raise Refusal(say("A level needs at least one column"))
    if columns > MAX_SIDE:
        raise Refusal(
            say(
                "A level has at most {limit} columns, not {columns}",
                limit=MAX_SIDE,
                columns=columns,
            )
        )


def grid_from_rows(rows: Sequence[Sequence[int | None]]) -> Grid:
    """A checked rectangle of rooms. Unlike a level, it may have walls in its corners."""
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list | tuple | np.ndarray):
            raise Refusal(say("Row {row} is not a list of rooms", row=str(number)))
    width = len(rows[0]) if len(rows) else 0
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise Refusal(
                say_count(
                    "Row {row} has {count} room, not {wanted}",
                    "Row {row} has {count} rooms, not {wanted}",
                    len(row),
                    row=str(number),
                    wanted=width,
                )
            )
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


def out_of_range(subject: str) -> str:
    """The subject is a room's address, or a text in quotes."""
    return say("{subject} is outside ±{limit}", subject=subject, limit=MAX_VALUE)


def size_of(rows: int, columns: int) -> str:
    return say_in("a size", "{rows} × {columns}", rows=rows, columns=columns)


def _unusual_value(value: object, row: int, column: int) -> int:
    if value is None:
        return WALL
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise Refusal(
            say(
                "{room}: {text} is not a whole number",
                room=address(row, column),
                text=quoted(value),
            )
        )
    if abs(int(value)) > MAX_VALUE:
        raise Refusal(out_of_range(address(row, column)))
    return int(value)


def _check_values(grid: Grid) -> None:
    if grid.max() <= MAX_VALUE and grid.min() >= -MAX_VALUE:
        return
    outside = (grid > MAX_VALUE) | ((grid < -MAX_VALUE) & (grid != WALL))
    if outside.any():
        raise Refusal(out_of_range(address(*divmod(int(outside.argmax()), grid.shape[1]))))


EXAMPLE = Level.from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
