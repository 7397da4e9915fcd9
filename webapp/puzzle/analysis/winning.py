"""The routes that the knight survives from the minimum health.

Ties in the need table do not count them: spare health lets him take a worse turn and still win.
What does hold is that every prefix that keeps his health at or above the need extends to one.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.puzzle.addresses import Room
from webapp.puzzle.level import WALL
from webapp.puzzle.solver import Solution, best_route, health_along, route_rooms

MAX_COUNT = 1_000

Mask = NDArray[np.bool_]


class Turn(NamedTuple):
    """A move off a route, into a room that is not a wall."""

    step: int
    """How many moves come before it."""
    move: str
    room: Room
    health: int
    """His health at that room's door."""


def count_winning_routes(solution: Solution, cap: int = MAX_COUNT) -> int:
    """How many winning routes there are, or `cap` if there are more."""
    if solution.min_health is None:
        return 0
    rows, columns = solution.need.shape
    need_at, value_at = solution.need.item, solution.level.grid.item
    # By row, his health at the door after each winning prefix to the current anti-diagonal.
    doors = {0: [solution.min_health]}
    count = 1
    for diagonal in range(rows + columns - 2):
        if count >= cap:
            break
        reached: dict[int, list[int]] = {}
        for row, healths in doors.items():
            column = diagonal - row
            value = value_at(row, column)
            healths = sorted([health + value for health in healths])
            if column + 1 < columns:
                first = bisect_left(healths, need_at(row, column + 1))
                reached[row] = reached.get(row, []) + healths[first:]
            if row + 1 < rows:
                reached[row + 1] = healths[bisect_left(healths, need_at(row + 1, column)) :]
        doors = {row: healths for row, healths in reached.items() if healths}
        count = sum(map(len, doors.values()))
    return min(count, cap)


def winning_route(solution: Solution, index: int) -> str | None:
    """The shown route at index 0, then its rivals in a fixed order, up to MAX_COUNT in all."""
    if not 0 <= index < MAX_COUNT:
        return None
    return next(islice(_winning_routes(solution), index, None), None)


def turns_off(solution: Solution, route: str | None = None, first: int = 0) -> Iterator[Turn]:
    """Every turn off `route` (the shown one by default) after its `first` moves."""
    if solution.route is None or solution.min_health is None:
        return
    if route is None:
        route, rooms, healths = solution.route, solution.rooms, solution.health
    else:
        rooms = route_rooms(route)
        healths = health_along(solution.level, rooms, solution.min_health)
    grid = solution.level.grid
    rows, columns = grid.shape
    for step in range(first, len(route)):
        row, column = rooms[step]
        move, room = ("D", (row + 1, column)) if route[step] == "R" else ("R", (row, column + 1))
        if room[0] < rows and room[1] < columns and grid.item(room) != WALL:
            yield Turn(step, move, room, healths[step])


def route_through(solution: Solution, route: str, turn: Turn) -> str:
    """Follow `route`, take `turn`, and go on by the smaller need."""
    return route[: turn.step] + turn.move + best_route(solution.need, turn.room)


def _winning_routes(solution: Solution) -> Iterator[str]:
    """Each rival is one more winning turn off a route found before it."""
    if solution.route is None:
        return
    yield solution.route
    pending = [(solution.route, turns_off(solution))]
    for route, turns in pending:  # The list grows as it is read.
        for turn in turns:
            if turn.health >= solution.need.item(turn.room):
                rival = route_through(solution, route, turn)
                yield rival
                pending.append((rival, turns_off(solution, rival, turn.step + 1)))
