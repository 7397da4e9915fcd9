"""The range of changed values: the usual one, and how far it is widened if that cannot do."""

from contextlib import suppress

import numpy as np

from webapp.puzzle.level import WALL, Grid, Level
from webapp.puzzle.search.budget import Budget, Exhausted
from webapp.puzzle.search.stacks import pass_cost
from webapp.puzzle.tuner.wish import Blocked, Goal, Reach, Wish

_WIDENING = 4
_NARROWINGS = 5


def usual_range(level: Level) -> tuple[int, int]:
    """From the level's lowest value to its highest, and at least -9 to 9."""
    values = level.grid[level.grid != WALL]
    return min(int(values.min()), -9), max(int(values.max()), 9)


def ends(level: Level, wish: Wish, magnitude: int = 0) -> tuple[int, int]:
    """The range, with each end that the wish leaves open at least that far from 0."""
    usual_low, usual_high = usual_range(level)
    low = min(usual_low, -magnitude) if wish.low is None else wish.low
    high = max(usual_high, magnitude) if wish.high is None else wish.high
    return (min(low, high), high) if wish.low is None else (low, max(low, high))


def within(goal: Goal, magnitude: int) -> Goal:
    return Goal(goal.level, goal.wish, goal.health, *ends(goal.level, goal.wish, magnitude))


def largest_change(goal: Goal, grid: Grid) -> int:
    """How far from 0 the changed values go."""
    return int(np.abs(grid[grid != goal.level.grid]).max(initial=0))


def modest(widest: Goal, grid: Grid, reach: Reach, budget: Budget) -> Grid:
    """`grid`, unless its values dwarf the level's own and smaller ones are soon found.

    The range widens by steps until it works, and then narrows while that takes no more changes.
    """

    def attempt(magnitude: int) -> Grid | None:
        budget.spend(3 * pass_cost(grid))
        with suppress(Blocked, Exhausted):
            return reach(within(widest, magnitude))
        return None

    narrow, wide = 0, max(map(abs, usual_range(widest.level)))
    largest = largest_change(widest, grid)
    if largest <= _WIDENING * wide + widest.health:
        return grid
    with suppress(Exhausted):
        while (found := attempt(wide)) is None:
            narrow, wide = wide, wide * _WIDENING
            if wide >= largest:
                return grid
        grid = found
        for _ in range(_NARROWINGS):
            found = attempt(middle := (narrow + wide) // 2)
            if found is not None and widest.changes(found) <= widest.changes(grid):
                grid, wide = found, middle
            else:
                narrow = middle
    return grid
