"""Change few rooms of a designer's level so that it does what she wishes."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice

import numpy as np

from webapp.puzzle.analysis import route_need
from webapp.puzzle.level import MAX_VALUE, WALL, Grid, Level
from webapp.puzzle.search.budget import Budget, Exhausted, Impossible, NotFound, Progress
from webapp.puzzle.search.dice import Dice
from webapp.puzzle.search.stacks import pass_cost
from webapp.puzzle.solver import solve
from webapp.puzzle.tuner.advice import advice, impossible
from webapp.puzzle.tuner.exhaustive import decided
from webapp.puzzle.tuner.grading import graded
from webapp.puzzle.tuner.local_search import MAX_MENDED_ROOMS, mended
from webapp.puzzle.tuner.pruning import pruned, softened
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
_OTHER_ROUTES = 20
_WIDENING = 4
_NARROWINGS = 5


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
    solution = solve(level)
    if solution.min_health is None:
        raise Impossible("walls leave no route, and the tuner moves no walls", "Remove a wall")
    goal = Goal(level, wish, wish.health or solution.min_health, *_ends(level, wish, 0))
    try:
        try:
            grid = _reach(goal, budget)
        except Blocked:
            if _ends(level, wish, MAX_VALUE) == (goal.low, goal.high):
                raise
            goal = _within(goal, MAX_VALUE)
            goal, grid = _widened(goal, budget)
        if wish.grade:
            grid = _with_grade(goal, grid, wish.grade, budget)
        return level.with_grid(grid)
    except Blocked as reason:
        raise impossible(goal, reason) from None
    except Exhausted:
        raise NotFound(advice(goal)) from None
    finally:
        budget.finish()


def remarks(level: Level, wish: Wish, tuned: Level) -> list[str]:
    """What the tuner had to give up, of all that it keeps unless it must not."""
    said, (low, high) = [], _ends(level, wish, 0)
    values = tuned.grid[tuned.grid != level.grid].tolist()
    least, most = min([low, *values]), max([high, *values])
    if (least, most) != (low, high):
        said.append(
            f"Values from {low:,} to {high:,} cannot do it, "
            f"so the range was widened to run from {least:,} to {most:,}."
        )
    if wish.grade and wish.route is None:
        route = solve(level).route or ""
        if route_need(tuned, route) != solve(tuned).min_health:
            said.append("No way was found to keep the route, so another one wins.")
    return said


def _with_grade(goal: Goal, grid: Grid, grade: str, budget: Budget) -> Grid:
    """Unless she gave a route, the shown one gets most of the budget, and then others are tried."""
    goal.check_in_reach()
    if goal.route is not None:
        return graded(goal, grid, grade, budget, _WORK)
    dice = Dice(0)
    shown, easiest = (solve(Level(each.copy())).route or "" for each in (goal.level.grid, grid))
    others = ("".join(dice.shuffled(shown)) for _ in range(_OTHER_ROUTES))
    for route in dict.fromkeys([shown, easiest, *others]):
        on_route = Goal(
            goal.level, replace(goal.wish, route=route), goal.health, goal.low, goal.high
        )
        most_work = budget.used + (_WORK * 3 // 5 if route == shown else _WORK // 12)
        with suppress(Blocked, Exhausted):
            start = _reach(on_route, budget, _HASTY_ATTEMPTS)
            return graded(on_route, start, grade, budget, most_work)
    raise Exhausted


def _ends(level: Level, wish: Wish, magnitude: int) -> tuple[int, int]:
    """The range, with each end that the wish leaves open at least that far from 0."""
    usual_low, usual_high = usual_range(level)
    low = min(usual_low, -magnitude) if wish.low is None else wish.low
    high = max(usual_high, magnitude) if wish.high is None else wish.high
    return (min(low, high), high) if wish.low is None else (low, max(low, high))


def _within(goal: Goal, magnitude: int) -> Goal:
    return Goal(goal.level, goal.wish, goal.health, *_ends(goal.level, goal.wish, magnitude))


def _widened(widest: Goal, budget: Budget) -> tuple[Goal, Grid]:
    """Widen by steps until it works, then narrow again while that takes no more changes."""

    def attempt(magnitude: int) -> tuple[Goal, Grid] | None:
        budget.spend(3 * pass_cost(widest.floor))
        with suppress(Blocked, Exhausted):
            return (goal := _within(widest, magnitude)), _reach(goal, budget, _HASTY_ATTEMPTS)
        return None

    widest.check_in_reach()
    narrow, wide = 0, max(map(abs, usual_range(widest.level)))
    while not (best := attempt(wide)) and wide < MAX_VALUE:
        narrow, wide = wide, min(wide * _WIDENING, MAX_VALUE)
    best = best or (widest, _reach(widest, budget))
    with suppress(Exhausted):
        for _ in range(_NARROWINGS):
            middle = (narrow + wide) // 2
            found = attempt(middle)
            if found and widest.changes(found[1]) <= widest.changes(best[1]):
                best, wide = found, middle
            else:
                narrow = middle
    return best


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
