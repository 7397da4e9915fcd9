"""Put back every changed room that the goal can do without.

Each route crosses each anti-diagonal once. Given the two best ways to each of its rooms and the
two best ways on, one anti-diagonal tells whether the goal is met, so a sweep can try every change
without solving the level again.
"""

import numpy as np

from webapp.puzzle.analysis.survival import DEAD, diagonals, gains, route_onward
from webapp.puzzle.analysis.winning import Mask
from webapp.puzzle.level import Grid
from webapp.puzzle.search.budget import Budget
from webapp.puzzle.search.stacks import pass_cost
from webapp.puzzle.solver import INFINITE, Table, route_rooms
from webapp.puzzle.tuner.wish import Goal


def pruned(goal: Goal, grid: Grid, budget: Budget) -> Grid:
    """From a grid that meets the goal, one in which putting any room back would not."""
    grid = grid.copy()
    while _sweep(goal, grid, budget, soften=False):
        pass
    return grid


def softened(goal: Goal, grid: Grid, budget: Budget) -> Grid:
    """Like `pruned`, but first bring each changed value as near to the original as it can be."""
    grid = grid.copy()
    _sweep(goal, grid, budget, soften=True)
    return pruned(goal, grid, budget)


def _sweep(goal: Goal, grid: Grid, budget: Budget, soften: bool) -> bool:
    """Change `grid` in place, and say whether anything changed."""
    pending = goal.changes(grid)
    budget.spend(6 * pass_cost(grid) + pending)
    values, originals = grid.reshape(-1), goal.level.grid.reshape(-1)
    gain = gains(grid).reshape(-1)
    onward = _two_least_onward(gain, *grid.shape)
    drawn = [] if goal.route is None else route_rooms(goal.route)
    drawn_onward, drawn_health = route_onward(grid, drawn), goal.health

    # By row + 1: the most health, the second most, and the most from one health less.
    behind = np.full((3, grid.shape[0] + 1), DEAD)
    behind[:, 1] = goal.health, DEAD, goal.health - 1 or DEAD
    progressed = False
    for diagonal, (top, end, rooms) in enumerate(diagonals(*grid.shape)):
        if not pending:
            break
        above, left = behind[:, top:end], behind[:, top + 1 : end + 1]
        door = np.maximum(above, left)
        np.maximum(door[1], np.minimum(above[0], left[0]), out=door[1])
        here = gain[rooms]
        changed = np.flatnonzero(values[rooms] != originals[rooms])
        if changed.size:
            pending -= changed.size
            wins_from = onward[diagonal][0] - door[0]
            winners = int(np.count_nonzero(here >= wins_from))
            most = _highest_values(goal, door, onward[diagonal], here >= wins_from)
            facts = changed, here[changed], originals[rooms][changed], wins_from[changed]
            for place, value, original, wins_at in zip(*(f.tolist() for f in facts), strict=True):
                winners -= value >= wins_at
                least = -INFINITE if winners else wins_at
                if drawn and drawn[diagonal][0] == top + place:
                    least = drawn_onward[diagonal] - drawn_health
                nearest = min(max(original, least), most.item(place))
                if nearest != original:
                    nearest = min(max(nearest, goal.low), goal.high) if soften else value
                if nearest != value:
                    values[rooms][place] = here[place] = nearest
                    progressed = True
                winners += nearest >= wins_at
        if drawn:
            drawn_health += grid.item(drawn[diagonal])
        door += here
        np.putmask(door, door < 1, DEAD)
        behind[:, top + 1 : end + 1] = door
    return progressed


def _highest_values(goal: Goal, door: Table, onward: Table, winning: Mask) -> Table:
    """For each room, the highest value at which nobody wins who must not."""
    too_high = onward[0] - door[2]
    if goal.unique:
        second_wins = np.minimum(onward[0] - door[1], onward[1] - door[0])
        too_high = np.minimum(too_high, np.where(winning, second_wins, onward[0] - door[0]))
    return np.asarray(too_high - 1)


def _two_least_onward(gain: Table, rows: int, columns: int) -> list[Table]:
    """By anti-diagonal, the health needed on leaving each room by the best two ways on."""
    ahead = np.full((2, rows + 1), 2 * INFINITE)
    ahead[0, rows] = 1
    tables = []
    for top, end, rooms in reversed(list(diagonals(rows, columns))):
        right, below = ahead[:, top:end], ahead[:, top + 1 : end + 1]
        onward = np.minimum(right, below)
        np.minimum(onward[1], np.maximum(right[0], below[0]), out=onward[1])
        tables.append(onward)
        ahead[:, top:end] = np.maximum(onward - gain[rooms], 1)
        ahead[:, end] = 2 * INFINITE
    return tables[::-1]
