"""The exact figures that tell whether a level is a good puzzle."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from webapp.puzzle.addresses import Room
from webapp.puzzle.analysis import difficulty
from webapp.puzzle.analysis.shortcuts import SHORTCUTS, Strip
from webapp.puzzle.analysis.survival import arrival_table, onward_table
from webapp.puzzle.analysis.traps import Trap, deepest_trap
from webapp.puzzle.analysis.winning import Mask, count_winning_routes, route_through, turns_off
from webapp.puzzle.level import WALL, Level
from webapp.puzzle.solver import INFINITE, Solution, Table, health_along, route_rooms

UNBOUNDED = INFINITE
"""In `Analysis.tolerances`, an open high end; its negative is an open low end."""


class RunnerUp(NamedTuple):
    health: int
    route: str
    """A route other than the shown one that survives `health`."""


class Attempt(NamedTuple):
    """Where a shortcut leads, whether or not he lives."""

    start: Room
    """A1, unless it works backwards and meets a dead end."""
    route: str
    health: int | None
    """What the route takes; None at a dead end."""


class Analysis:
    """Each figure is computed when first read.

    Without a route, nothing wins, the greedy knight meets a dead end, the trap depth is 0,
    every tolerance is open, and shortcuts, effort and grade are None.
    """

    def __init__(self, solution: Solution) -> None:
        self.solution = solution

    @cached_property
    def winning_routes(self) -> int:
        """Counted up to MAX_COUNT."""
        return count_winning_routes(self.solution)

    @cached_property
    def unique(self) -> bool:
        return count_winning_routes(self.solution, cap=2) == 1

    @cached_property
    def winning_rooms(self) -> Mask:
        return self._arrival >= self.solution.need

    @cached_property
    def runner_up(self) -> RunnerUp | None:
        """Every other route turns off the shown one, and can then do no better than the need."""
        solution = self.solution
        need_at = solution.need.item
        turns = [turn for turn in turns_off(solution) if need_at(turn.room) < INFINITE]
        if not turns or solution.route is None or solution.min_health is None:
            return None
        turn = min(turns, key=lambda turn: need_at(turn.room) - turn.health)
        shortfall = max(need_at(turn.room) - turn.health, 0)
        route = route_through(solution, solution.route, turn)
        return RunnerUp(solution.min_health + shortfall, route)

    @cached_property
    def greedy(self) -> Attempt:
        return self.attempt("greedy")

    def attempt(self, shortcut: str) -> Attempt:
        strip = self._strip
        places = SHORTCUTS[shortcut](strip)
        route = "".join("R" if after == place + 1 else "D" for place, after in pairwise(places))
        arrives = len(places) == strip.route_length
        health = route_need(self.solution.level, route) if arrives else None
        return Attempt(divmod(places[0], strip.down), route, health)

    @cached_property
    def shortcuts(self) -> list[str] | None:
        """Those that win, the simplest first."""
        health = self.solution.min_health
        return (
            [name for name in SHORTCUTS if self.attempt(name).health == health] if health else None
        )

    @cached_property
    def effort(self) -> int | None:
        health = self.solution.min_health
        return health and difficulty.effort(self._strip, health)

    @cached_property
    def grade(self) -> str | None:
        health = self.solution.min_health
        return difficulty.grade(self._strip, health) if health else None

    @property
    def grading(self) -> tuple[str | None, int | None]:
        """The grade and the effort, if it `is_graded`."""
        return (self.grade, self.effort) if self.is_graded else (None, None)

    @property
    def is_graded(self) -> bool:
        """Whether shortcuts, effort and grade exist and are quick enough to work out."""
        solution = self.solution
        return bool(solution.min_health) and solution.level.size <= difficulty.MAX_GRADED_ROOMS

    @cached_property
    def trap(self) -> Trap:
        return deepest_trap(self.solution)

    def tolerance(self, room: Room) -> tuple[int | None, int | None]:
        """The lowest and highest value that keep the minimum health; None for an open end."""
        low, high = (ends.item(room) for ends in self.tolerances)
        return None if low == -UNBOUNDED else low, None if high == UNBOUNDED else high

    @cached_property
    def tolerances(self) -> tuple[Table, Table]:
        """The low ends and the high ends, ±UNBOUNDED where open. A wall's are both open."""
        solution = self.solution
        grid = solution.level.grid
        onward = onward_table(solution.need)

        # Lowering a room matters only if every winning route goes through it.
        low = np.full(grid.shape, -UNBOUNDED)
        rows, columns = np.nonzero(self.winning_rooms)
        alone = np.bincount(rows + columns)[rows + columns] == 1
        shared = rows[alone], columns[alone]
        low[shared] = onward[shared] - self._arrival[shared]

        # Raising it matters once it saves a knight who started with one health less.
        weaker = arrival_table(grid, (solution.min_health or 1) - 1)
        high = onward - weaker - 1
        high[(weaker < 1) | (onward >= INFINITE) | (grid == WALL)] = UNBOUNDED
        return low, high

    @cached_property
    def sensitive_rooms(self) -> tuple[Mask, Mask]:
        """Where lowering the value by 1 moves the answer, and where raising it by 1 does."""
        low, high = self.tolerances
        return low == self.solution.level.grid, high == self.solution.level.grid

    @cached_property
    def _arrival(self) -> Table:
        return arrival_table(self.solution.level.grid, self.solution.min_health or 0)

    @cached_property
    def _strip(self) -> Strip:
        return Strip.of(self.solution.level.grid)


def route_need(level: Level, route: str) -> int:
    """The least starting health that survives `route`, which meets no wall."""
    return 1 - min(0, *health_along(level, route_rooms(route), 0))
