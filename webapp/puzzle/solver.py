"""The least starting health, and the shown route."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from webapp.puzzle.addresses import Room
from webapp.puzzle.level import WALL, Grid, Level

Table = NDArray[np.int64]

INFINITE = 2**49
"""A need of this much or more means that walls cut the room off from the princess."""

# A wall is a demon that no route's orbs (at most 2e12) can bring below INFINITE, yet
# 2,000 of them fit in an int64. So the sweep needs no special case for walls.
WALL_DAMAGE = 2 * INFINITE


@dataclass(frozen=True, eq=False)
class Solution:
    """Without a route, `min_health` and `route` are None and the lists are empty."""

    level: Level
    need: Table
    min_health: int | None
    route: str | None
    rooms: list[Room]
    """The rooms of the shown route, in order."""
    health: list[int]
    """His health after each of those rooms."""

    @cached_property
    def bottlenecks(self) -> list[Room]:
        return [room for room, left in zip(self.rooms, self.health, strict=True) if left == 1]


def minimum_health(rows: Sequence[Sequence[int | None]]) -> int | None:
    """The least starting health that rescues the princess, or None if walls leave no route.

    `rows` are lists of whole numbers, with None for a wall. A grid without rooms gives 0.
    Anything else that is not a level raises a ValueError that names the cause.
    """
    if all(isinstance(row, list | tuple) and not row for row in rows):
        return 0
    return solve(Level.from_rows(rows)).min_health


def solve(level: Level) -> Solution:
    return solution_from(level, need_table(level.grid))


def solution_from(level: Level, need: Table) -> Solution:
    min_health = int(need[0, 0])
    if min_health >= INFINITE:
        return Solution(level, need, None, None, [], [])
    route = best_route(need)
    rooms = route_rooms(route)
    return Solution(level, need, min_health, route, rooms, health_along(level, rooms, min_health))


def need_table(grid: Grid) -> Table:
    """The health needed at the door of each room; INFINITE or more where there is no way on.

    The rooms of one anti-diagonal depend only on the next, so each is one NumPy step.
    """
    rows, columns = grid.shape
    need = grid.astype(np.int64)
    if grid.min() == WALL:
        need[grid == WALL] = -WALL_DAMAGE
    flat = need.reshape(-1)  # Each value is overwritten by its room's need.
    stride = max(columns - 1, 1)
    ahead = np.full(rows + 1, WALL_DAMAGE)  # The needs of the next anti-diagonal, by row.
    ahead[rows - 1] = 1
    spare = np.full(rows + 1, WALL_DAMAGE)
    ones = np.ones(rows, np.int64)
    for diagonal in range(rows + columns - 2, -1, -1):
        top = diagonal - columns + 1 if diagonal >= columns else 0
        end = diagonal + 1 if diagonal < rows else rows
        first = top * columns + diagonal - top
        rooms = flat[first : first + (end - top - 1) * stride + 1 : stride]
        here = spare[top:end]
        np.minimum(ahead[top:end], ahead[top + 1 : end + 1], out=here)
        np.subtract(here, rooms, out=here)
        np.maximum(here, ones[top:end], out=here)
        rooms[:] = here
        ahead, spare = spare, ahead
        if diagonal == rows + columns - 2:
            spare[rows - 1] = WALL_DAMAGE  # Only the princess's room has a way out.
    return need


def best_route(need: Table, start: Room = (0, 0)) -> str:
    """From `start`, always step to the neighbour with the smaller need; right on a tie."""
    return "".join(best_moves(need, start))


def best_moves(need: Table, start: Room = (0, 0)) -> Iterator[str]:
    """The moves of `best_route`, each worked out only when it is asked for."""
    row, column = start
    last_row, last_column = need.shape[0] - 1, need.shape[1] - 1
    need_at = need.item
    while row < last_row and column < last_column:
        if need_at(row, column + 1) <= need_at(row + 1, column):
            yield "R"
            column += 1
        else:
            yield "D"
            row += 1
    yield from "R" * (last_column - column) + "D" * (last_row - row)


def route_rooms(moves: str) -> list[Room]:
    """The rooms that `moves` visit from A1, that room included."""
    rows = accumulate((move == "D" for move in moves), initial=0)
    return [(row, step - row) for step, row in enumerate(rows)]


def health_along(level: Level, rooms: Sequence[Room], start: int) -> list[int]:
    """His health after each of `rooms`, none of them a wall, whether or not he lives."""
    return list(accumulate(map(level.grid.item, rooms), initial=start))[1:]


def points_down(level: Level) -> NDArray[np.bool_]:
    """For each room, whether its signpost, the best way on, points down.

    From A1 they spell the shown route. A knight can still win exactly if he survives following
    them from where he stands, so they are all that a hint needs.
    """
    need = need_table(level.grid)
    down = np.zeros(need.shape, np.bool_)
    down[:-1, :-1] = need[1:, :-1] < need[:-1, 1:]
    down[:-1, -1] = True
    return down
