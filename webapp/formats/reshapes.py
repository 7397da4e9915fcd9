"""A turn, or lines put in or cut out, as the few numbers that say where each room goes."""

import struct
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.puzzle.level import Grid

Shape = tuple[int, int]
Entries = NDArray[Any]
"""Rooms to set, each with a "place" and a "value"."""

_TRANSPOSE, _FLIP_ROWS, _FLIP_COLUMNS = 1, 2, 4
_LAYOUT = struct.Struct("<B6H")
SIZE = _LAYOUT.size


class Splice(NamedTuple):
    """At one place among the rows or the columns, some go and blank ones come."""

    at: int = 0
    removed: int = 0
    added: int = 0


class Reshape(NamedTuple):
    """First the turn, and then the splices."""

    turn: int = 0
    rows: Splice = Splice()
    columns: Splice = Splice()

    @classmethod
    def between(cls, start: Grid, goal: Grid) -> "Reshape":
        """The one that most likely led from one to the other. Any is right, with enough entries."""
        turns = [turn for turn in range(8) if _turned(start, turn).shape == goal.shape]
        if turns:
            return cls(min(turns, key=lambda turn: np.count_nonzero(_turned(start, turn) != goal)))
        return cls(0, _splice(start, goal), _splice(start.T, goal.T))

    @classmethod
    def from_bytes(cls, data: bytes) -> "Reshape":
        turn, *numbers = _LAYOUT.unpack(data)
        return cls(turn, Splice(*numbers[:3]), Splice(*numbers[3:]))

    def to_bytes(self) -> bytes:
        return _LAYOUT.pack(self.turn, *self.rows, *self.columns)

    def shape_after(self, shape: Shape) -> Shape:
        """A side is 0 if its splice does not fit."""
        sides = shape[::-1] if self.turn & _TRANSPOSE else shape
        rows, columns = (
            side - removed + added if at + removed <= side else 0
            for side, (at, removed, added) in zip(sides, (self.rows, self.columns), strict=True)
        )
        return rows, columns


def reshaped(grid: Grid, steps: Sequence[tuple[Reshape | None, Entries]]) -> Grid:
    """After each step's reshape and then its entries. However many there are, rooms move once.

    Going backwards, `rows` and `columns` say where each line of that moment ends up. Those that
    do not last go to a spare line, -1.
    """
    shape = grid.shape[0], grid.shape[1]
    for reshape, _ in steps:
        shape = reshape.shape_after(shape) if reshape else shape
    view = final = np.zeros((shape[0] + 1, shape[1] + 1), np.int32)
    rows, columns = (np.arange(side, dtype=np.int16) for side in shape)
    writes = []
    for reshape, entries in reversed(steps):
        if len(entries):
            down, across = np.divmod(entries["place"], len(columns))
            writes.append((view, rows[down], columns[across], entries["value"]))
        if reshape:
            rows = _before(rows, reshape.rows, reshape.turn & _FLIP_ROWS)
            columns = _before(columns, reshape.columns, reshape.turn & _FLIP_COLUMNS)
            if reshape.turn & _TRANSPOSE:
                view, rows, columns = view.T, columns, rows
    view[np.ix_(rows, columns)] = grid
    for view, down, across, values in reversed(writes):
        view[down, across] = values
    return final[:-1, :-1].copy()


def _before(lines: NDArray[np.int16], splice: Splice, flips: int) -> NDArray[np.int16]:
    at, removed, added = splice
    if removed or added:
        lines = np.concatenate([lines[:at], np.full(removed, -1, np.int16), lines[at + added :]])
    return lines[::-1] if flips else lines


def _turned(grid: Grid, turn: int) -> Grid:
    grid = grid.T if turn & _TRANSPOSE else grid
    return grid[:: -1 if turn & _FLIP_ROWS else 1, :: -1 if turn & _FLIP_COLUMNS else 1]


def _splice(start: Grid, goal: Grid) -> Splice:
    """Of rows, at the first that differs."""
    rows, columns = map(min, start.shape, goal.shape)
    differs = (start[:rows, :columns] != goal[:rows, :columns]).any(axis=1)
    at = int(differs.argmax()) if differs.any() else rows
    return Splice(at, len(start) - rows, len(goal) - rows)
