"""Trap depth: how long a knight who has already lost can go on without knowing it."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from webapp.puzzle.analysis.survival import DEAD, arrival_table, diagonals, gains, healthiest_moves
from webapp.puzzle.analysis.winning import Turn, turns_off
from webapp.puzzle.solver import Solution, Table

# Turns followed in one sweep: enough to share NumPy's overhead, few enough to stay in the cache.
_BATCH = 32


@dataclass(frozen=True)
class Trap:
    """At depth 0, `route` and `turn` are None."""

    depth: int
    route: str | None = None
    """The moves from A1 to the last room that he enters alive."""
    turn: int | None = None
    """The index in `route` of the losing turn."""


def deepest_trap(solution: Solution) -> Trap:
    """The earliest of the deepest traps."""
    grid = solution.level.grid
    losing = [
        turn
        for turn in turns_off(solution)
        if -grid.item(turn.room) < turn.health < solution.need.item(turn.room)
    ]
    if not losing:
        return Trap(0)
    gain = gains(grid)
    # One sweep for the best of all turns shows how far any gets, which rules most of them out.
    [horizon] = _last_diagonals(gain, losing, merged=True)
    depth, deepest = 0, losing[0]
    for first in range(0, len(losing), _BATCH):
        batch = [turn for turn in losing[first : first + _BATCH] if horizon - turn.step > depth]
        if not batch:
            break
        for turn, last in zip(batch, _last_diagonals(gain, batch), strict=True):
            if last - turn.step > depth:
                depth, deepest = last - turn.step, turn
    return Trap(depth, _trap_route(solution, deepest, depth), deepest.step)


def _last_diagonals(gain: Table, turns: list[Turn], merged: bool = False) -> list[int]:
    """The last anti-diagonal that he can enter alive after each turn, or after any of them."""
    flat = gain.reshape(-1)
    lanes = 1 if merged else len(turns)
    behind = np.full((lanes, gain.shape[0] + 1), DEAD)  # By lane, then by row + 1.
    last = np.zeros(lanes, np.int64)
    entering = {turn.step + 1: (0 if merged else lane, turn) for lane, turn in enumerate(turns)}
    sweep = enumerate(diagonals(*gain.shape))
    for diagonal, (top, end, rooms) in islice(sweep, turns[0].step + 1, None):
        health = np.maximum(behind[:, top:end], behind[:, top + 1 : end + 1])
        if diagonal in entering:
            lane, turn = entering[diagonal]
            health[lane, turn.room[0] - top] = max(turn.health, health[lane, turn.room[0] - top])
        health += np.ascontiguousarray(flat[rooms])
        dead = health < 1
        np.putmask(health, dead, DEAD)
        behind[:, top + 1 : end + 1] = health
        alive = ~dead.all(axis=1)
        last[alive] = diagonal
        if diagonal > turns[-1].step and not alive.any():
            break
    return list(map(int, last))


def _trap_route(solution: Solution, turn: Turn, depth: int) -> str:
    row, column = turn.room
    beyond = solution.level.grid[row : row + depth, column : column + depth]
    arrival = arrival_table(beyond, turn.health)
    rows, columns = np.nonzero(arrival + gains(beyond) > 0)
    farthest = (rows + columns).argmax()
    onward = healthiest_moves(beyond, arrival, int(rows[farthest]), int(columns[farthest]))
    return (solution.route or "")[: turn.step] + turn.move + onward
