"""Solve a level from the solution of a nearly equal one. A change of need seldom spreads far."""

import heapq

from webapp.puzzle.level import WALL, Grid, Level
from webapp.puzzle.solver import (
    INFINITE,
    WALL_DAMAGE,
    Solution,
    Table,
    best_moves,
    health_along,
    route_rooms,
    solution_from,
    solve,
)

_ROOMS_PER_REVISIT = 400
"""At one revisit for this many rooms, giving up has wasted a small part of a whole sweep."""


def solve_from(known: Solution, level: Level, most_revisits: int | None = None) -> Solution:
    """The same answer as `solve(level)`, whatever `known` is."""
    budget = most_revisits or 50 + level.size // _ROOMS_PER_REVISIT
    places = known.level.differences(level)
    if places is not None and len(places) <= budget:
        need, changed = known.need.copy(), places.tolist()
        if _revisit(need, level.grid, changed, budget):
            return _rejoining(known, level, need, changed)
    return solve(level)


def _rejoining(known: Solution, level: Level, need: Table, changed: list[int]) -> Solution:
    """Past the last changed room no need is new, so a route that meets the known one follows it."""
    min_health = need.item(0)
    if known.route is None or min_health >= INFINITE:
        return solution_from(level, need)
    last_changed = max((sum(divmod(place, level.columns)) for place in changed), default=0)
    moves, row = "", 0
    for step, move in enumerate(best_moves(need)):
        if step >= last_changed and row == known.rooms[step][0]:
            break
        moves, row = moves + move, row + (move == "D")
    met, rooms = len(moves), route_rooms(moves)
    health = health_along(level, rooms, min_health)
    gain = health[met] - known.health[met]
    health += [left + gain for left in known.health[met + 1 :]]
    route = moves + known.route[met:]
    return Solution(level, need, min_health, route, rooms + known.rooms[met + 1 :], health)


def _revisit(need: Table, grid: Grid, changed: list[int], budget: int) -> bool:
    """Revisit rooms from the last to the first. False if the budget ran out."""
    rows, columns = grid.shape
    waiting = sorted(-place for place in changed)
    latest = None
    while waiting:
        place = -heapq.heappop(waiting)
        if place == latest:
            continue
        latest, budget = place, budget - 1
        if budget < 0:
            return False
        row, column = divmod(place, columns)
        right = need.item(place + 1) if column + 1 < columns else WALL_DAMAGE
        below = need.item(place + columns) if row + 1 < rows else WALL_DAMAGE
        onward = 1 if place == grid.size - 1 else min(right, below)
        value = grid.item(place)
        fresh = max(1, onward + (WALL_DAMAGE if value == WALL else -value))
        if fresh != need.item(place):
            need[row, column] = fresh
            if column:
                heapq.heappush(waiting, 1 - place)
            if row:
                heapq.heappush(waiting, columns - place)
    return True
