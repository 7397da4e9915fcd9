"""Solve a level from the solution of a nearly equal one. A change of need seldom spreads far."""

import heapq

import numpy as np

from webapp.puzzle.level import WALL, Grid, Level
from webapp.puzzle.solver import WALL_DAMAGE, Solution, Table, solution_from, solve

_ROOMS_PER_REVISIT = 400
"""At one revisit for this many rooms, giving up has wasted a small part of a whole sweep."""


def solve_from(known: Solution, level: Level, most_revisits: int | None = None) -> Solution:
    """The same answer as `solve(level)`, whatever `known` is."""
    budget = most_revisits or 50 + level.size // _ROOMS_PER_REVISIT
    if known.level.grid.shape == level.grid.shape:
        changed = np.flatnonzero(known.level.grid != level.grid)
        if len(changed) <= budget:
            need = known.need.copy()
            if _revisit(need, level.grid, changed.tolist(), budget):
                return solution_from(level, need)
    return solve(level)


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
