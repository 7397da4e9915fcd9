"""Edits that may change the grid's shape or move its rooms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from webapp.language import say
from webapp.puzzle.addresses import Area, column_name
from webapp.puzzle.edits import Applied, Edit, check_inside, with_open_ends
from webapp.puzzle.edits.deeds import REPLACE, Deed, deed
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import MAX_SIDE, Grid, Level, check_size, size_of
from webapp.puzzle.moves import REPLACEMENT, Move, Shift, reduced, resizing

Axis = Literal["row", "column"]
AXES: tuple[Axis, Axis] = "row", "column"

TURNS: dict[str, Callable[[Grid], Grid]] = {
    "transpose": np.transpose,
    "flip-across": np.fliplr,
    "flip-down": np.flipud,
    "rotate-right": lambda grid: np.rot90(grid, -1),
    "rotate-left": np.rot90,
}


class Overflow(Refusal):
    """A paste that would fit a larger grid."""

    def __init__(self, pasted: Area, rows: int, columns: int) -> None:
        super().__init__(say("{size} rooms do not fit there", size=size_of(*pasted[2:])))
        self.grown = (rows, columns) if max(rows, columns) <= MAX_SIDE else None

    @property
    def details(self) -> dict[str, object]:
        return {"overflow": True, "grown": self.grown}


@dataclass(frozen=True)
class Resize(Edit):
    """A side that is None stays as it is."""

    moves_rooms = True

    rows: int | None
    columns: int | None

    def apply(self, level: Level) -> Applied:
        rows = level.rows if self.rows is None else self.rows
        columns = level.columns if self.columns is None else self.columns
        grid = _resized(level.grid, rows, columns)
        return with_open_ends(level, grid, deed("resize", rows, columns))

    def warnings(self, before: Level, after: Level) -> tuple[str, ...]:
        return cut_off(self.moves(before, after))

    def moves(self, before: Level, after: Level) -> list[Move]:
        return resizing(before.grid.shape, after.grid.shape)


@dataclass(frozen=True)
class Insert(Edit):
    moves_rooms = True

    axis: Axis
    before: int
    count: int

    def apply(self, level: Level) -> Applied:
        axis = int(self.axis == "column")
        shape = list(level.grid.shape)
        check_line(level, self.axis, self.before - 1)
        shape[axis] += self.count
        check_size(*shape)
        grid = np.insert(level.grid, [self.before] * self.count, 0, axis)
        return Applied(level.with_grid(grid), deed("insert", self.axis, self.count))

    def moves(self, before: Level, after: Level) -> list[Move]:
        return [Move.along(AXES.index(self.axis), self.before, added=self.count)]


@dataclass(frozen=True)
class Delete(Edit):
    moves_rooms = True

    axis: Axis
    first: int
    count: int

    def apply(self, level: Level) -> Applied:
        axis = int(self.axis == "column")
        end = self.first + self.count
        check_line(level, self.axis, end - 1)
        grid = np.delete(level.grid, slice(self.first, end), axis)
        check_size(*grid.shape)
        if self.count > 1:
            return with_open_ends(level, grid, deed("delete", self.axis, self.count))
        line = _heading(self.axis, self.first)
        return with_open_ends(level, grid, deed("delete-one", self.axis, line))

    def moves(self, before: Level, after: Level) -> list[Move]:
        return [Move.along(AXES.index(self.axis), self.first, removed=self.count)]


@dataclass(frozen=True)
class Turn(Edit):
    moves_rooms = True

    how: str

    def apply(self, level: Level) -> Applied:
        return with_open_ends(level, TURNS[self.how](level.grid).copy(), deed("turn", self.how))

    def moves(self, before: Level, after: Level) -> list[Move]:
        rows = Shift(mirror=after.rows if self.how in ("flip-down", "rotate-left") else 0)
        columns = Shift(mirror=after.columns if self.how in ("flip-across", "rotate-right") else 0)
        return [Move(rows, columns, transposes=not self.how.startswith("flip"))]


@dataclass(frozen=True, eq=False)
class Paste(Edit):
    """As in a spreadsheet, the rooms repeat over a selection that is a multiple of their size."""

    selection: Area
    rooms: Grid
    overflow: Literal["ask", "grow", "clip"] = "ask"
    notes: tuple[str, ...] = ()

    def apply(self, level: Level) -> Applied:
        check_inside(level, self.selection)
        rooms = self.repeated()
        pasted = Area(self.selection.top, self.selection.left, *rooms.shape)
        rows = max(level.rows, pasted.top + pasted.rows)
        columns = max(level.columns, pasted.left + pasted.columns)
        if self.overflow == "ask" and (rows, columns) != level.grid.shape:
            raise Overflow(pasted, rows, columns)
        grid = _resized(level.grid, rows, columns) if self.overflow == "grow" else level.grid.copy()
        target = grid[pasted.slices]
        target[:] = rooms[: target.shape[0], : target.shape[1]]
        applied = with_open_ends(level, grid, deed("paste", Area(*pasted[:2], *target.shape)))
        return applied._replace(notices=self.notes + applied.notices)

    def moves(self, before: Level, after: Level) -> list[Move]:
        return resizing(before.grid.shape, after.grid.shape)

    def repeated(self) -> Grid:
        down, rows_over = divmod(self.selection.rows, self.rooms.shape[0])
        across, columns_over = divmod(self.selection.columns, self.rooms.shape[1])
        return self.rooms if rows_over or columns_over else np.tile(self.rooms, (down, across))


@dataclass(frozen=True)
class Replace(Edit):
    """A title, author or note that the new level lacks stays as it was."""

    moves_rooms = True
    relies_on_layout = False

    level: Level
    deed: Deed = REPLACE

    def apply(self, level: Level) -> Applied:
        words = self.level.words.otherwise(level.words)
        return Applied(self.level.with_words(words), self.deed)


@dataclass(frozen=True, eq=False)
class Revert(Edit):
    """Go back to an earlier version. It replaces the level only if rooms have moved since."""

    relies_on_layout = False

    level: Level
    moves_since: Sequence[Move]

    def apply(self, level: Level) -> Applied:
        return Applied(self.level, deed("restore"))

    def moves(self, before: Level, after: Level) -> list[Move]:
        return [REPLACEMENT] if reduced(self.moves_since) else []


def check_line(level: Level, axis: Axis, index: int) -> None:
    if index >= level.grid.shape[AXES.index(axis)]:
        raise Refusal(say("There is no {line}", line=_lines(axis, index, index + 1)))


def cut_off(moves: Sequence[Move]) -> tuple[str, ...]:
    """The warning for a new size, if its moves remove any lines."""
    shifts = sorted(move.rows for move in moves), sorted(move.columns for move in moves)
    lines = [
        _lines(axis, shift.at, shift.at + shift.removed)
        for axis, along in zip(AXES, shifts, strict=True)
        for shift in along
        if shift.removed
    ]
    if not lines:
        return ()
    return (say("The new size cut off {lines}. Undo brings the rooms back.", lines=lines),)


def _resized(grid: Grid, rows: int, columns: int) -> Grid:
    check_size(rows, columns)
    resized = np.zeros((rows, columns), np.int32)
    kept = grid[:rows, :columns]
    resized[: kept.shape[0], : kept.shape[1]] = kept
    return resized


def _heading(axis: Axis, index: int) -> str:
    return str(index + 1) if axis == "row" else column_name(index)


def _lines(axis: Axis, start: int, end: int) -> str:
    first, last = _heading(axis, start), _heading(axis, end - 1)
    if first == last:
        return (
            say("row {row}", row=first) if axis == "row" else say("column {column}", column=first)
        )
    if axis == "row":
        return say("rows {first} to {last}", first=first, last=last)
    return say("columns {first} to {last}", first=first, last=last)
