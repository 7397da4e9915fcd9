"""Change few rooms of a designer's level so that it does what she wishes."""

from contextlib import suppress

import numpy as np

from webapp.puzzle.level import MAX_VALUE, WALL, Grid, Level
from webapp.puzzle.search.budget import Budget, Exhausted, Impossible, NotFound, Progress
from webapp.puzzle.search.dice import Dice
from webapp.puzzle.solver import solve
from webapp.puzzle.tuner.exhaustive import decided
from webapp.puzzle.tuner.local_search import MAX_MENDED_ROOMS, mended
from webapp.puzzle.tuner.pruning import pruned, softened
from webapp.puzzle.tuner.sweeps import steered_grids
from webapp.puzzle.tuner.wish import Goal, Wish, check_wish

__all__ = ["MAX_SECONDS", "Wish", "tune", "usual_range"]

MAX_SECONDS = 3.0

_WORK = 2_500_000
_POLISHING_WORK = 250_000
_POLISHING_ATTEMPTS = 80
_MOST_UNDONE = 6
_MOST_MENDING_STEPS = 20
_ATTEMPTS_BEFORE_ENUMERATING = 10


def usual_range(level: Level) -> tuple[int, int]:
    """From the level's lowest value to its highest, and at least -9 to 9."""
    values = level.grid[level.grid != WALL]
    return min(int(values.min()), -9), max(int(values.max()), 9)


def tune(
    level: Level, wish: Wish, progress: Progress | None = None, seconds: float = MAX_SECONDS
) -> Level:
    """A level that the solver has checked against `wish`, or Impossible, or NotFound.

    Putting any changed room back breaks the wish. An end of the range that the wish leaves open
    is that of `usual_range`, unless the wish is impossible there.
    """
    check_wish(level, wish)
    budget = Budget(_WORK, seconds, progress)
    current_health = solve(level).min_health
    if current_health is None:
        raise Impossible("walls leave no route, and the tuner moves no walls", "Remove a wall")
    *narrower, widest = _ranges(level, wish)
    health = wish.health or current_health
    try:
        for low, high in narrower:
            with suppress(Impossible):
                return level.with_grid(_reach(Goal(level, wish, health, low, high), budget))
        return level.with_grid(_reach(Goal(level, wish, health, *widest), budget))
    finally:
        budget.finish()


def _ranges(level: Level, wish: Wish) -> list[tuple[int, int]]:
    low = -MAX_VALUE if wish.low is None else wish.low
    high = MAX_VALUE if wish.high is None else wish.high
    usual_low, usual_high = usual_range(level)
    usual = (
        min(usual_low, high) if wish.low is None else low,
        max(usual_high, low) if wish.high is None else high,
    )
    return list(dict.fromkeys([usual, (low, high)]))


def _reach(goal: Goal, budget: Budget) -> Grid:
    if goal.is_met(goal.level.grid):
        return goal.level.grid
    goal.check_in_reach()
    dice = Dice(0)
    try:
        grid = pruned(goal, _first_grid(goal, dice, budget), budget)
    except Exhausted:
        raise NotFound(goal.advice()) from None
    with suppress(Exhausted):  # What follows only improves an answer that is already good.
        if goal.level.size <= MAX_MENDED_ROOMS:
            grid = _polished(goal, grid, dice, budget)
        grid = softened(goal, grid, budget)
    if not goal.is_met(grid):
        raise NotFound(goal.advice())
    return grid


def _first_grid(goal: Goal, dice: Dice, budget: Budget) -> Grid:
    candidates, attempt = steered_grids(goal, dice, budget), 0
    while not goal.is_met(grid := next(candidates)):
        attempt += 1
        found = None
        if attempt == _ATTEMPTS_BEFORE_ENUMERATING:
            found = decided(goal, budget)
        elif attempt % 4 == 0 and goal.level.size <= MAX_MENDED_ROOMS:
            found = mended(goal, goal.level.grid, _MOST_MENDING_STEPS, dice, budget)
        if found is not None:
            return found
    return grid


def _polished(goal: Goal, best: Grid, dice: Dice, budget: Budget) -> Grid:
    """Put some rooms back and mend the rest anew, keeping each result that is no worse."""
    original, enough = goal.level.grid, budget.used + _POLISHING_WORK
    for _ in range(_POLISHING_ATTEMPTS):
        changed = dice.shuffled(map(int, np.flatnonzero(best != original)))
        if len(changed) == 1 or budget.used > enough:
            break
        undone = changed[: dice.roll(2, _MOST_UNDONE)]
        start = best.copy()
        start.flat[undone] = original.flat[undone]
        grid = mended(goal, start, len(undone) + 1, dice, budget)
        if grid is not None and goal.changes(grid := pruned(goal, grid, budget)) <= len(changed):
            best = grid
    return best
