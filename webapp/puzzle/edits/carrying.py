"""Restate an edit for today's grid, when rooms have moved since it was made."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from webapp.language import say
from webapp.puzzle.addresses import Area, Room
from webapp.puzzle.edits import (
    Add,
    Applied,
    Edit,
    Fill,
    Randomise,
    SetRooms,
    check_inside,
    with_open_ends,
)
from webapp.puzzle.edits.deeds import Deed, deed
from webapp.puzzle.edits.reshaping import (
    AXES,
    Delete,
    Insert,
    Overflow,
    Paste,
    Resize,
    Turn,
    check_line,
    cut_off,
)
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Grid, Level, check_size
from webapp.puzzle.moves import (
    GONE,
    Lines,
    Move,
    Shape,
    inverted,
    moved,
    placed,
    resizing,
    shape_after,
    traced,
)

_ONE_IS_GONE = {
    "room": say("That room was deleted in the meantime"),
    "row": say("That row was deleted in the meantime"),
    "column": say("That column was deleted in the meantime"),
}
_ALL_ARE_GONE = {
    "room": say("Those rooms were deleted in the meantime"),
    "row": say("Those rows were deleted in the meantime"),
    "column": say("Those columns were deleted in the meantime"),
}


class Conflict(Refusal):
    """Nothing is wrong with the edit but that the level has changed under it."""

    @property
    def details(self) -> dict[str, object]:
        return {"conflict": True}


def check_not_replaced(moves: Sequence[Move]) -> None:
    if any(move.replaces for move in moves):
        raise Conflict(say("The level was replaced in the meantime"))


def carried(edit: Edit, moves: Sequence[Move], today: Shape) -> Edit:
    """The edit that does to the same rooms what `edit` would have done before `moves`."""
    if not moves:
        return edit
    seen, lines = _retraced(moves, today)
    match edit:
        case Fill() | Add() | Randomise():
            check_inside(seen, edit.area)
            area, own = _find(edit.area, lines, today)
            return _only(own, area, replace(edit, area=area))
        case SetRooms():
            return _set_rooms(edit, seen, lines)
        case Paste():
            return _paste(edit, seen, lines, today)
        case Insert():
            check_line(seen, edit.axis, edit.before - 1)
            along = lines[AXES.index(edit.axis)]
            return Insert(AXES[along.axis], gap_before(along, edit.before), edit.count)
        case Delete():
            check_line(seen, edit.axis, edit.first + edit.count - 1)
            return _delete(edit, lines[AXES.index(edit.axis)])
        case Resize():
            return _resize(edit, lines, today)
        case Turn():
            # It names no room, and two quick turns must give what two slow ones do.
            return edit
        case _:
            raise Conflict(say("Rows or columns were moved in the meantime"))


def carried_area(area: Area, moves: Sequence[Move], today: Shape) -> Area:
    """The rectangle around what is left of its rooms."""
    seen, lines = _retraced(moves, today)
    check_inside(seen, area)
    return _find(area, lines, today)[0]


def _retraced(moves: Sequence[Move], today: Shape) -> tuple[Level, list[Lines]]:
    """A blank level of the shape that she saw, and where its rows and columns are now."""
    check_not_replaced(moves)
    shape = shape_after(today, inverted(moves))
    return Level.blank(*shape), traced(shape, moves)


def _gone(kind: str, count: int) -> Conflict:
    return Conflict((_ONE_IS_GONE if count == 1 else _ALL_ARE_GONE)[kind])


def _put(values: Grid, area: Area, lines: list[Lines], today: Shape) -> Grid:
    """Today's grid, blank but for `values` in the rooms that `area` named."""
    rows, columns = (
        each._replace(now=each.now[part]) for each, part in zip(lines, area.slices, strict=True)
    )
    return placed(values, rows, columns, today)


def _find(area: Area, lines: list[Lines], today: Shape) -> tuple[Area, NDArray[np.bool_]]:
    """The rectangle around what is left of `area`, and which of the rooms in it are its own."""
    own = _put(np.ones(area[2:], np.int32), area, lines, today) == 1
    if not own.any():
        raise _gone("room", area.rows * area.columns)
    rows, columns = (np.flatnonzero(own.any(axis)).tolist() for axis in (1, 0))
    around = Area(rows[0], columns[0], rows[-1] - rows[0] + 1, columns[-1] - columns[0] + 1)
    return around, own[around.slices]


def _only(own: NDArray[np.bool_], area: Area, edit: Edit) -> Edit:
    return edit if own.all() else _Skipping(edit, area, ~own)


def _set_rooms(edit: SetRooms, seen: Level, lines: list[Lines]) -> Edit:
    rows, columns = lines
    values: dict[Room, int] = {}
    for room, value in edit.values.items():
        check_inside(seen, Area(*room, 1, 1))
        row, column = rows.now.item(room[0]), columns.now.item(room[1])
        if GONE not in (row, column):
            values[(column, row) if rows.axis else (row, column)] = value
    if edit.values and not values:
        raise _gone("room", len(edit.values))
    return SetRooms(values)


def _paste(edit: Paste, seen: Level, lines: list[Lines], today: Shape) -> Edit:
    """What overflows gets new lines beside the edge that she saw, and so overwrites nothing."""
    check_inside(seen, edit.selection)
    rooms, (top, left) = edit.repeated(), edit.selection[:2]
    fitting = rooms[: seen.rows - top, : seen.columns - left]
    rooms = fitting if edit.overflow == "clip" else rooms
    pasted, growth = Area(top, left, *rooms.shape), []
    area, own = _find(Area(top, left, *fitting.shape), lines, today)
    if rooms.shape != fitting.shape:
        rows, more_rows = _extended(lines[0], pasted.rows - fitting.shape[0])
        columns, more_columns = _extended(lines[1], pasted.columns - fitting.shape[1])
        lines, growth = [rows, columns], more_rows + more_columns
        today = shape_after(today, growth)
        if edit.overflow == "ask":
            raise Overflow(pasted, *today)
        area, own = _find(pasted, lines, today)
    rooms = _put(rooms, pasted, lines, today)[area.slices]
    paste = _only(own, area, Paste(area, rooms, notes=edit.notes))
    return _Growing(growth, paste) if growth else paste


def _extended(lines: Lines, count: int) -> tuple[Lines, list[Move]]:
    """With `count` more after the last of them, and the move that inserts those."""
    at = gap_before(lines, len(lines.now))
    new = np.arange(at, at + count)
    old = np.where(lines.now >= at, lines.now + count, lines.now)
    now = np.concatenate([old, new[::-1] if lines.is_mirrored else new])
    return lines._replace(now=now), [Move.along(lines.axis, at, added=count)] if count else []


def gap_before(lines: Lines, before: int) -> int:
    """Where the gap before a line is now: beside the nearest earlier line, or else a later one."""
    earlier, later = (part[part != GONE] for part in np.split(lines.now, [before]))
    if len(earlier):
        return int(earlier[-1]) + (not lines.is_mirrored)
    if len(later):
        return int(later[0]) + lines.is_mirrored
    raise _gone(AXES[lines.axis], len(lines.now))


def removals_of(lines: Lines, first: int, end: int) -> list[Move]:
    """One for each unbroken run. The last comes first, so that all name today's lines."""
    now = np.sort(lines.now[first:end])
    now = now[now != GONE]
    runs = np.split(now, np.flatnonzero(np.diff(now) > 1) + 1) if len(now) else []
    return [Move.along(lines.axis, run.item(0), removed=len(run)) for run in reversed(runs)]


def _delete(edit: Delete, lines: Lines) -> Edit:
    removals, axis = removals_of(lines, edit.first, edit.first + edit.count), AXES[lines.axis]
    shifts = [move.columns if lines.axis else move.rows for move in removals]
    if not shifts:
        raise _gone(edit.axis, edit.count)
    if len(shifts) == 1:
        return Delete(axis, shifts[0].at, shifts[0].removed)
    return _Splicing(removals, deed("delete", axis, sum(each.removed for each in shifts)))


def _resize(edit: Resize, lines: list[Lines], today: Shape) -> Edit:
    """A smaller side loses the lines that she cut off. A larger one grows to her number."""
    removals, least = [], [0, 0]
    for along, wanted in zip(lines, (edit.rows, edit.columns), strict=True):
        if wanted is not None and wanted != len(along.now):
            check_size(*((1, wanted) if along.axis else (wanted, 1)))
            removals += removals_of(along, wanted, len(along.now))
            least[along.axis] = wanted if wanted > len(along.now) else 0
    shrunk = shape_after(today, removals)
    rows, columns = map(max, shrunk, least)
    moves = removals + resizing(shrunk, (rows, columns))
    return _Splicing(moves, deed("resize", rows, columns), cut_off(removals))


@dataclass(frozen=True, eq=False)
class _Skipping(Edit):
    """An edit of a range that an insert has split."""

    edit: Edit
    area: Area
    newer: NDArray[np.bool_]

    def apply(self, level: Level) -> Applied:
        # They are blank meanwhile, so that no sum in them is refused.
        grid = level.grid.copy()
        grid[self.area.slices][self.newer] = 0
        changed, done, notices = self.edit.apply(level.with_grid(grid))
        grid = changed.grid.copy()
        np.copyto(grid[self.area.slices], level.grid[self.area.slices], where=self.newer)
        return Applied(level.with_grid(grid), deed("skipping", done), notices)


@dataclass(frozen=True)
class _Growing(Edit):
    """Inserts lines, and then pastes."""

    growth: list[Move]
    paste: Edit

    def apply(self, level: Level) -> Applied:
        return self.paste.apply(level.with_grid(moved(level.grid, self.growth)))

    def moves(self, before: Level, after: Level) -> list[Move]:
        return self.growth


@dataclass(frozen=True)
class _Splicing(Edit):
    """Removes and adds lines in several places."""

    splices: list[Move]
    done: Deed
    cautions: tuple[str, ...] = ()

    def apply(self, level: Level) -> Applied:
        return with_open_ends(level, moved(level.grid, self.splices), self.done)

    def warnings(self, before: Level, after: Level) -> tuple[str, ...]:
        return self.cautions

    def moves(self, before: Level, after: Level) -> list[Move]:
        return self.splices
