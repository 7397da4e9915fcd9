"""Decide a small goal for certain, by trying every grid that could matter."""

from itertools import combinations
from math import comb, prod

import numpy as np

from webapp.language import say
from webapp.puzzle.addresses import Room
from webapp.puzzle.level import Grid
from webapp.puzzle.search.budget import Budget
from webapp.puzzle.search.stacks import MAX_ENUMERATED_ROOMS, every_grid
from webapp.puzzle.solver import route_rooms
from webapp.puzzle.tuner.local_search import judge
from webapp.puzzle.tuner.wish import Blocked, Goal

_MOST_ROUTES = 300
_MOST_FREE_ROOMS = 64


def decided(goal: Goal, budget: Budget) -> Grid | None:
    """A grid that meets the goal, or Blocked; None if there are too many to try."""

    def rooms_to_try(groups: list[list[Room]]) -> int:
        grids = sum(prod(_value_count(goal, room) for room in rooms) for rooms in groups)
        return grids * goal.level.size

    groups = min(_ways_to_cover(goal), key=rooms_to_try, default=None)
    if groups is None or rooms_to_try(groups) > MAX_ENUMERATED_ROOMS:
        return None
    for rooms in groups:
        choices = {
            room: sorted({goal.level.grid.item(room), *range(goal.low, goal.high + 1)})
            for room in rooms
        }
        for stack in every_grid(goal.floor, choices, budget):
            met, _, _ = judge(goal, stack)
            if met.any():
                return stack[..., met.argmax()].copy()
    raise Blocked(say("No change does everything that you asked for"))


def _ways_to_cover(goal: Goal) -> list[list[list[Room]]]:
    """Each way is groups of rooms to vary in turn, with the other rooms at their floor.

    A grid that meets the goal still does with every room off one winning route at its floor.
    """
    ways = []
    if np.count_nonzero(goal.free) <= _MOST_FREE_ROOMS:
        ways.append([[(row, column) for row, column in np.argwhere(goal.free).tolist()]])
    if routes := _possible_winners(goal):
        ways.append([[room for room in route_rooms(route) if goal.free[room]] for route in routes])
    return ways


def _possible_winners(goal: Goal) -> list[str]:
    """Empty if there are too many."""
    if goal.route is not None:
        return [goal.route]
    steps, downs = goal.level.rows + goal.level.columns - 2, goal.level.rows - 1
    if comb(steps, downs) > _MOST_ROUTES:
        return []
    return [
        "".join("D" if step in places else "R" for step in range(steps))
        for places in map(set, combinations(range(steps), downs))
    ]


def _value_count(goal: Goal, room: Room) -> int:
    return goal.high - goal.low + 1 + (not goal.low <= goal.level.grid.item(room) <= goal.high)
