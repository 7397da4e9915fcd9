"""The forward pass: the most health with which the knight can reach each room alive."""

from collections.abc import Iterator, Sequence

import numpy as np

from webapp.puzzle.addresses import Room
from webapp.puzzle.level import WALL, Grid
from webapp.puzzle.solver import INFINITE, Table

DEAD = -4 * INFINITE
"""The health of a knight who cannot get there alive. No orb brings it near 0."""


def gains(grid: Grid) -> Table:
    """What each room adds to his health, with a wall as a demon that nobody survives."""
    return np.ascontiguousarray(np.where(grid == WALL, np.int64(DEAD), grid))


def diagonals(rows: int, columns: int) -> Iterator[tuple[int, int, slice]]:
    """Each anti-diagonal from A1 on: its top row, its end row and its slice of a flat grid."""
    stride = max(columns - 1, 1)
    for diagonal in range(rows + columns - 1):
        top, end = max(diagonal - columns + 1, 0), min(diagonal + 1, rows)
        first = top * columns + diagonal - top
        yield top, end, slice(first, first + (end - top - 1) * stride + 1, stride)


def arrival_table(grid: Grid, start: int) -> Table:
    """The most health that can arrive at each room's door from `start`, or DEAD.

    Grids stacked along a third axis give their tables stacked likewise.
    """
    rows, columns, *stacked = grid.shape
    arrival = gains(grid)
    flat = arrival.reshape(-1, *stacked)  # Each gain is overwritten by its room's arrival.
    behind = np.full((rows + 1, *stacked), DEAD)  # On leaving the last anti-diagonal, by row + 1.
    behind[1] = start if start > 0 else DEAD
    for top, end, rooms in diagonals(rows, columns):
        door = np.maximum(behind[top:end], behind[top + 1 : end + 1])
        after = door + flat[rooms]
        after[after < 1] = DEAD
        flat[rooms] = door
        behind[top + 1 : end + 1] = after
    return arrival


def onward_table(need: Table) -> Table:
    """The health needed on leaving each room; INFINITE or more where there is no way on."""
    onward = np.full_like(need, INFINITE)
    onward[:-1] = need[1:]
    np.minimum(onward[:, :-1], need[:, 1:], out=onward[:, :-1])
    onward[-1, -1] = 1
    return onward


def route_onward(grid: Grid, rooms: Sequence[Room]) -> list[int]:
    """The health needed on leaving each of `rooms`, to survive the rest of them."""
    needs = [1]
    for room in reversed(rooms[1:]):
        needs.append(max(needs[-1] - grid.item(room), 1))
    return needs[::-1]


def healthiest_moves(grid: Grid, arrival: Table, row: int, column: int) -> str:
    """The moves from A1 that bring the most health to the door of a room that he can reach."""
    moves = []
    while row or column:
        above = (row - 1, column)
        if row and (
            not column
            or (
                grid.item(above) != WALL
                and arrival.item(above) + grid.item(above) == arrival.item(row, column)
            )
        ):
            moves.append("D")
            row -= 1
        else:
            moves.append("R")
            column -= 1
    return "".join(reversed(moves))
