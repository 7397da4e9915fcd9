"""Candidates that take a few sweeps at any size, but change more rooms than needed."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import count

import numpy as np

from webapp.puzzle.addresses import Room
from webapp.puzzle.analysis.survival import (
    DEAD,
    arrival_table,
    diagonals,
    gains,
    onward_table,
    route_onward,
)
from webapp.puzzle.level import WALL, Grid
from webapp.puzzle.search.budget import Budget
from webapp.puzzle.search.dice import Dice
from webapp.puzzle.search.stacks import pass_cost
from webapp.puzzle.solver import INFINITE, Table, need_table, route_rooms
from webapp.puzzle.tuner.wish import Goal


def steered_grids(goal: Goal, dice: Dice, budget: Budget) -> Iterator[Grid]:
    """Endless candidates, the likeliest first. Each may or may not meet the goal."""
    cost = pass_cost(goal.floor)
    budget.spend(2 * cost)
    kindest_need = need_table(goal.ceiling)
    guide = need_table(goal.level.grid)
    for attempt in count():
        budget.spend(5 * cost)
        if attempt == 1:
            if not goal.unique and goal.route is None:
                yield _bisected(goal, budget)
            guide = need_table(goal.floor)  # Its best route makes the most of locked rooms.
        route = goal.route
        if route is None:
            route = _route(goal, kindest_need, guide, dice, whim=attempt % 3 / 2 * (attempt > 1))
        grid = goal.level.grid.copy()
        if attempt % 2:
            budget.spend(4 * cost)
            _outdo_detours(goal, grid, route)
        _steer(goal, grid, route, dice, whim=dice.fraction() ** 2 * (attempt > 2))
        _fence(goal, grid, route)
        yield grid


def _route(goal: Goal, kindest_need: Table, guide: Table, dice: Dice, whim: float) -> str:
    """A route that can be made to survive the health. It follows `guide`, but for whims."""
    rows, columns = kindest_need.shape
    room, health, moves = (0, 0), goal.health, ""
    restlessness = dice.fraction() ** 2
    for _ in range(rows + columns - 2):
        health += goal.ceiling.item(room)
        ways = {
            move: (row, column)
            for move, row, column in (("R", room[0], room[1] + 1), ("D", room[0] + 1, room[1]))
            if row < rows and column < columns and kindest_need.item(row, column) <= health
        }
        if dice.fraction() >= whim:
            move = min(ways, key=lambda move: guide.item(ways[move]))
        elif moves[-1:] in ways and dice.fraction() > restlessness:
            move = moves[-1]
        else:
            move = dice.shuffled(ways)[0]
        room, moves = ways[move], moves + move
    return moves


def _outdo_detours(goal: Goal, grid: Grid, route: str) -> None:
    """Lower the route's rooms from their ceiling only as far as every detour stays worse.

    It changes most of them, but copes where locks or the range leave kind rooms beside the route.
    """
    rooms = route_rooms(route)
    best_case = goal.floor.copy()
    for room in rooms:
        best_case[room] = goal.ceiling[room]
    gain = gains(best_case).reshape(-1)
    # The forward pass from the princess, with health that cannot run out, sums the best way on.
    richest_on = (arrival_table(best_case[::-1, ::-1], INFINITE) - INFINITE).reshape(-1)[::-1]
    behind = np.full(grid.shape[0] + 1, DEAD)
    behind[1] = health = goal.health
    rest = sum(map(best_case.item, rooms))
    steps = zip(diagonals(*grid.shape), rooms, route_onward(best_case, rooms), strict=True)
    for (top, end, across), room, needed in steps:
        after = np.maximum(behind[top:end], behind[top + 1 : end + 1]) + gain[across]
        after[room[0] - top] = DEAD
        after[after < 1] = DEAD
        rest -= best_case.item(room)
        to_outdo = int((after + richest_on[across]).max()) + goal.unique - rest
        grid[room] = goal.allowed(room, max(needed, to_outdo) - health)
        health += grid.item(room)
        after[room[0] - top] = health
        behind[top + 1 : end + 1] = after


def _steer(goal: Goal, grid: Grid, route: str, dice: Dice, whim: float) -> None:
    """Change the route's rooms, earliest first, until it takes exactly the health."""
    rooms = route_rooms(route)
    least = _corner_values(goal, rooms)
    for room in rooms:
        if dice.fraction() < whim:
            floor, ceiling = goal.floor.item(room), goal.ceiling.item(room)
            wanted = ceiling if dice.fraction() < 0.5 else dice.roll(floor, ceiling)
            grid[room] = least[room] = goal.allowed(room, wanted)
        elif goal.unique and room in least:
            grid[room] = max(grid.item(room), least[room])
    health, too_easy = goal.health, goal.health > 1
    for room, needed in zip(rooms, route_onward(grid, rooms), strict=True):
        wanted = needed - health
        # Spare health keeps rivals alive, so a unique route is left with none.
        if wanted > grid.item(room) or too_easy or goal.unique:
            grid[room] = goal.allowed(room, max(wanted, least.get(room, wanted)))
        health += grid.item(room)
        too_easy &= health > 1


def _corner_values(goal: Goal, rooms: list[Room]) -> dict[Room, int]:
    """The least value for each corner at which the way round it can be made worse."""
    least = {}
    for before, room, after in zip(rooms, rooms[1:], rooms[2:], strict=False):
        other = before[0] + after[0] - room[0], before[1] + after[1] - room[1]
        if goal.unique and other != room and goal.floor.item(other) != WALL:
            least[room] = goal.allowed(room, goal.floor.item(other) + 1)
    return least


def _fence(goal: Goal, grid: Grid, route: str) -> None:
    """Floor each room off the route in which a knight who must not win could still win."""
    onward = onward_table(need_table(grid)).reshape(-1)
    values, floors, gain = grid.reshape(-1), goal.floor.reshape(-1), gains(grid).reshape(-1)
    behind = np.full(grid.shape[0] + 1, DEAD)
    behind[1] = goal.losing_health or DEAD
    for (top, end, rooms), (row, _) in zip(diagonals(*grid.shape), route_rooms(route), strict=True):
        door = np.maximum(behind[top:end], behind[top + 1 : end + 1])
        after = door + gain[rooms]
        winning = after >= onward[rooms]
        winning[row - top] = False
        if winning.any():
            np.copyto(values[rooms], floors[rooms], where=winning)
            after = np.where(winning, door + floors[rooms], after)
        after[after < 1] = DEAD
        behind[top + 1 : end + 1] = after


def _bisected(goal: Goal, budget: Budget) -> Grid:
    """Move room after room to its limit, and stop at the health.

    A change of 1 moves the minimum health by at most 1, so no health on the way is skipped.
    """
    original = goal.level.grid

    def health(grid: Grid) -> int:
        budget.spend(pass_cost(grid))
        return int(need_table(grid)[0, 0])

    sign = 1 if health(original) < goal.health else -1
    limit = goal.floor if sign == 1 else goal.ceiling

    def moved(rooms: int, next_by: int = 0) -> Grid:
        grid = original.copy()
        grid.flat[:rooms] = limit.flat[:rooms]
        if next_by:
            room = divmod(rooms, grid.shape[1])
            grid[room] = goal.allowed(room, grid.item(room) - sign * next_by)
        return grid

    target = sign * goal.health
    whole = bisect_left(range(original.size), target, key=lambda n: sign * health(moved(n + 1)))
    span = range(abs(limit.item(whole) - original.item(whole)))
    return moved(whole, bisect_left(span, target, key=lambda by: sign * health(moved(whole, by))))
