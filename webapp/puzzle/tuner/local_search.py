"""Candidates with few changes: try many single changes at once, keep the best, repeat."""

import numpy as np
from numpy.typing import NDArray

from webapp.puzzle.addresses import Room
from webapp.puzzle.analysis.survival import arrival_table, onward_table, route_onward
from webapp.puzzle.analysis.winning import Mask
from webapp.puzzle.level import Grid
from webapp.puzzle.search.budget import Budget
from webapp.puzzle.search.dice import Dice
from webapp.puzzle.search.stacks import STACK_ROOMS, need_tables, pass_cost
from webapp.puzzle.solver import Table, need_table, route_rooms
from webapp.puzzle.tuner.wish import Goal

MAX_MENDED_ROOMS = 2_500
"""In a larger level, one stack holds too few changes to choose from."""


def mended(goal: Goal, grid: Grid, most_steps: int, dice: Dice, budget: Budget) -> Grid | None:
    """`grid` changed to meet the goal, or None. Each call takes another course."""
    if goal.is_met(grid):
        return grid
    whim = dice.fraction() ** 2
    for _ in range(most_steps):
        changes = dice.shuffled(_useful_changes(goal, grid))[: STACK_ROOMS // grid.size]
        budget.spend(8 * pass_cost(grid, len(changes)) + 4 * grid.size)
        if not changes:
            return None
        stack = np.repeat(grid[..., np.newaxis], len(changes), axis=2)
        for index, ((row, column), value) in enumerate(changes):
            stack[row, column, index] = value
        met, shortfall, excess = judge(goal, stack)
        if met.any():
            return stack[..., met.argmax()].copy()
        noise = np.array([1 + whim * dice.fraction() for _ in changes])
        grid = stack[..., np.lexsort((excess * noise, shortfall * noise))[0]].copy()
    return None


def judge(goal: Goal, stack: Grid) -> tuple[Mask, Table, NDArray[np.float64]]:
    """For each grid: whether it meets the goal, by how much health the knight who must win falls
    short, and a measure of the health that those who must lose have to spare."""
    need = need_tables(stack)
    needed = need[0, 0]
    if goal.route is not None:
        values = stack[tuple(np.transpose(route_rooms(goal.route)))]
        needed = 1 - np.minimum(values.cumsum(axis=0, dtype=np.int64).min(axis=0), 0)
    met = (need[0, 0] == goal.health) & (needed == goal.health)
    margins = np.maximum(arrival_table(stack, goal.losing_health) - need + 1, 0)
    if goal.unique:
        met &= np.count_nonzero(margins, axis=(0, 1)) == goal.level.rows + goal.level.columns - 1
    return met, np.maximum(needed - goal.health, 0), np.sqrt(margins).sum(axis=(0, 1))


def _useful_changes(goal: Goal, grid: Grid) -> list[tuple[Room, int]]:
    """Raise rooms while the knight who must win dies; then lower those of knights who must not."""
    need = need_table(grid)
    arrival = arrival_table(grid, goal.health)
    just_enough = onward_table(need) - arrival  # The value at which he only just wins through it.
    reached = arrival > 0
    falls_short = need[0, 0] > goal.health
    if goal.route is not None:
        rooms, health = route_rooms(goal.route), goal.health
        reached = np.zeros_like(reached)
        for room, needed in zip(rooms, route_onward(grid, rooms), strict=True):
            reached[room], just_enough[room] = True, needed - health
            health += grid.item(room)
            if falls_short := health < 1:
                break
    if falls_short:
        wanted = [(room, just_enough.item(room)) for room in _rooms(reached & goal.free)]
    else:
        rooms = _rooms((arrival_table(grid, goal.losing_health) >= need) & goal.free)
        wanted = [(room, ends.item(room)) for room in rooms for ends in (just_enough, goal.floor)]
    changes = dict.fromkeys((room, goal.allowed(room, value)) for room, value in wanted)
    return [(room, value) for room, value in changes if value != grid.item(room)]


def _rooms(mask: Mask) -> list[Room]:
    return [(row, column) for row, column in np.argwhere(mask).tolist()]
