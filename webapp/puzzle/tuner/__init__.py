"""Change few rooms of a designer's level so that it does what she wishes."""

from contextlib import suppress
from functools import partial
from itertools import islice

import numpy as np

from webapp.language import say
from webapp.puzzle.level import MAX_VALUE, Grid, Level
from webapp.puzzle.search.budget import Budget, Exhausted, Impossible, NotFound, Progress
from webapp.puzzle.search.dice import Dice
from webapp.puzzle.solver import solve
from webapp.puzzle.tuner.advice import advice, impossible
from webapp.puzzle.tuner.exhaustive import decided
from webapp.puzzle.tuner.grading import graded
from webapp.puzzle.tuner.local_search import MAX_MENDED_ROOMS, mended
from webapp.puzzle.tuner.pruning import pruned, softened
from webapp.puzzle.tuner.ranges import ends, largest_change, modest, usual_range, within
from webapp.puzzle.tuner.sweeps import steered_grids
from webapp.puzzle.tuner.wish import Blocked, Goal, Wish, check_wish

__all__ = ["MAX_SECONDS", "Wish", "tune", "usual_range"]

MAX_SECONDS = 3.0

_WORK = 2_500_000
_POLISHING_WORK = 250_000
_POLISHING_ATTEMPTS = 80
_MOST_UNDONE = 6
_MOST_MENDING_STEPS = 20
_ATTEMPTS_BEFORE_ENUMERATING = 10
_HASTY_ATTEMPTS = 9


def tune(
    level: Level, wish: Wish, progress: Progress | None = None, seconds: float = MAX_SECONDS
) -> Level:
    """A level that the solver has checked against `wish`, or Impossible, or NotFound.

    Putting any changed room back breaks the wish. An end of the range that the wish leaves open
    is that of `usual_range`, unless the wish is impossible there.
    """
    check_wish(level, wish)
    budget = Budget(_WORK, seconds, progress)
    solution = solve(level)
    if solution.min_health is None:
        raise Impossible(
            say("The walls leave no route, and tuning never moves a wall"), say("Remove a wall")
        )
    goal = Goal(level, wish, wish.health or solution.min_health, *ends(level, wish))
    hasty = partial(_reach, budget=budget, most_attempts=_HASTY_ATTEMPTS)
    try:
        try:
            grid = _reach(goal, budget)
        except Blocked:
            if ends(level, wish, MAX_VALUE) == (goal.low, goal.high):
                raise
            goal = within(goal, MAX_VALUE)
            grid = modest(goal, _reach(goal, budget), hasty, budget)
            goal = within(goal, largest_change(goal, grid))
        if wish.grade:
            grid = graded(goal, grid, wish.grade, hasty, budget)
        return level.with_grid(grid)
    except Blocked as blocked:
        raise impossible(goal, blocked.cause) from None
    except Exhausted:
        raise NotFound(advice(goal)) from None
    finally:
        budget.finish()


def _reach(goal: Goal, budget: Budget, most_attempts: int | None = None) -> Grid:
    if goal.is_met(goal.level.grid):
        return goal.level.grid
    goal.check_in_reach()
    dice = Dice(0)
    grid = pruned(goal, _first_grid(goal, dice, budget, most_attempts), budget)
    with suppress(Exhausted):  # What follows only improves an answer that is already good.
        if goal.level.size <= MAX_MENDED_ROOMS:
            is_hasty = most_attempts or goal.wish.grade
            attempts = _HASTY_ATTEMPTS if is_hasty else _POLISHING_ATTEMPTS
            grid = _polished(goal, grid, dice, budget, attempts)
        grid = softened(goal, grid, budget)
    if not goal.is_met(grid):
        raise Exhausted
    return grid


def _first_grid(goal: Goal, dice: Dice, budget: Budget, most_attempts: int | None) -> Grid:
    for attempt, grid in enumerate(islice(steered_grids(goal, dice, budget), most_attempts), 1):
        if goal.is_met(grid):
            return grid
        found = None
        if attempt == _ATTEMPTS_BEFORE_ENUMERATING:
            found = decided(goal, budget)
        elif attempt % 4 == 0 and goal.level.size <= MAX_MENDED_ROOMS:
            found = mended(goal, goal.level.grid, _MOST_MENDING_STEPS, dice, budget)
        if found is not None:
            return found
    raise Exhausted


def _polished(goal: Goal, best: Grid, dice: Dice, budget: Budget, attempts: int) -> Grid:
    """Put some rooms back and mend the rest anew, keeping each result that is no worse."""
    original, enough = goal.level.grid, budget.used + _POLISHING_WORK
    for _ in range(attempts):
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
